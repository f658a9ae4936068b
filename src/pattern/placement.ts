import { type Board, createBoard } from '../board/board';
import { checkInteger, checkOptions } from '../support/checks';
import { forEachRun } from './cells';
import { insidesOf, type Pattern } from './pattern';
import type { RunCursor } from './runs';

/** Where a pattern goes on a board. */
export interface Placement {
  /** The board's width. Default: just enough for the frame. */
  width?: number | undefined;
  /** The board's height. Default: just enough for the frame. */
  height?: number | undefined;
  /** The column of the frame's left edge. Default: centred. */
  x?: number | undefined;
  /** The row of the frame's top edge. Default: centred. */
  y?: number | undefined;
}

export const PLACEMENT_OPTIONS = ['width', 'height', 'x', 'y'];

/** Whether every live cell lands on a board of this size, with the frame's top left at (x, y). */
export function fitsAt(pattern: Pattern, x: number, y: number, width: number, height: number): boolean {
  const { bounds, frame } = insidesOf(pattern);
  if (!bounds) return true;
  const [left, top] = [x + Number(bounds.x - frame.x), y + Number(bounds.y - frame.y)];
  return left >= 0 && top >= 0 && left + Number(bounds.width) <= width && top + Number(bounds.height) <= height;
}

/** Where the frame starts along one axis. A header may be far too large, so a frame that does not fit centres its cells. */
function centred(pattern: Pattern, start: 'x' | 'y', size: 'width' | 'height', room: number): number {
  const { bounds, frame } = insidesOf(pattern);
  const box = bounds && pattern[size] > room ? bounds : frame;
  return Math.floor((room - Number(box[size])) / 2) - Number(box[start] - frame[start]);
}

/** Writes runs in reading order on an empty board that holds them all, once they are moved by (dx, dy). */
export function writeRuns(run: RunCursor, dx: number, dy: number, { cells, width }: Board): void {
  const bytes = new DataView(cells.buffer);
  while (run.next()) {
    const start = (run.y + dy) * width + (run.x + dx);
    const end = (start + (run.end - run.x)) | 0;
    cells.fill(run.state, start, end);
    run.writeSteps(bytes, end);
  }
}

/**
 * The pattern's frame as a board, or the pattern centred (or put at `x`, `y`) on a board of the size given.
 *
 * @example
 * const board = boardFromPattern(parsePattern(patterns.glider), { width: 32, height: 16 });
 * @throws {RangeError} rather than lose a live cell.
 */
export function boardFromPattern(pattern: Pattern, placement: Placement = {}): Board<ArrayBuffer> {
  insidesOf(pattern);
  checkOptions('boardFromPattern', placement, PLACEMENT_OPTIONS);
  for (const axis of ['x', 'y'] as const) if (placement[axis] !== undefined) checkInteger(axis, placement[axis]);
  const {
    width = Math.max(pattern.width + (placement.x ?? 0), 1),
    height = Math.max(pattern.height + (placement.y ?? 0), 1),
    x = centred(pattern, 'x', 'width', width),
    y = centred(pattern, 'y', 'height', height),
  } = placement;
  const board = createBoard(width, height);
  if (!fitsAt(pattern, x, y, width, height)) {
    throw new RangeError(
      `a ${pattern.width}×${pattern.height} pattern at (${x}, ${y}) does not fit a ${width}×${height} board`,
    );
  }
  const { body } = insidesOf(pattern);
  if ('runs' in body) {
    const [dx, dy] = [x + (body.originX - pattern.x), y + (body.originY - pattern.y)];
    writeRuns(body.runs.cursor(), dx, dy, board);
  } else {
    forEachRun(pattern, (left, row, length, state) => {
      const start = (y + row) * width + x + left;
      board.cells.fill(state, start, start + length);
    });
  }
  return board;
}

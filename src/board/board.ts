import { checkCallback, checkInteger, isBytes, wrongKind } from '../support/checks';

/**
 * Plain data, like `ImageData`: cell (x, y) is `cells[y * width + x]`.
 * 0 is dead, 1 is alive, and 2 and up are a rule's further states.
 * Boards that flatlife makes are `Board<ArrayBuffer>`: they own their buffer, so it can be transferred.
 */
export interface Board<Backing extends ArrayBufferLike = ArrayBufferLike> {
  /** How many cells a row has. */
  readonly width: number;
  /** How many rows there are. */
  readonly height: number;
  /** The state of each cell, row by row from the top left. */
  readonly cells: Uint8Array<Backing>;
}

/** A board, or a bare array that stands for a board 32 wide. */
export type BoardLike = Board | Uint8Array;

const BARE_WIDTH = 32;
export const MAX_CELLS = 1 << 28;

export function checkSize(width: number, height: number): void {
  if (Number.isInteger(width) && Number.isInteger(height) && width > 0 && height > 0 && width * height <= MAX_CELLS)
    return;
  checkInteger('width', width, 1);
  checkInteger('height', height, 1);
  throw new RangeError(`${width}×${height} is too large; a board has at most ${MAX_CELLS} cells`);
}

function notABoard(name: string, value: { cells?: unknown; toBoard?: unknown } | undefined): TypeError {
  const cells = value?.cells;
  if (typeof cells === 'function') return new TypeError(`${name} is a pattern; make it a board with boardFromPattern`);
  if (value?.toBoard) return new TypeError(`${name} is a world; give its toBoard()`);
  if (cells) return wrongKind(`${name}.cells`, cells, 'a Uint8Array');
  return wrongKind(name, value, 'a Uint8Array, or { width, height, cells: Uint8Array }');
}

/** The cells of a board, once its shape is checked. Allocates nothing. */
export function cellsOf(board: BoardLike, name = 'board'): Uint8Array {
  if (ArrayBuffer.isView(board) && isBytes(board)) {
    if (!board.length || board.length % BARE_WIDTH) {
      throw new RangeError(
        `${name} has ${board.length} cells; a bare array holds rows of 32: pass { width, height, cells }`,
      );
    }
    checkSize(BARE_WIDTH, board.length / BARE_WIDTH);
    return board;
  }
  if (!isBytes(board?.cells)) throw notABoard(name, board);
  const { width, height, cells } = board;
  checkSize(width, height);
  if (cells.length !== width * height) {
    throw new RangeError(`${name} has ${cells.length} cells; ${width}×${height} takes ${width * height}`);
  }
  return cells;
}

export function widthOf(board: BoardLike): number {
  return ArrayBuffer.isView(board) ? BARE_WIDTH : board.width;
}

/** Either kind of board as a checked `Board` over the same cells. */
export function asBoard(board: BoardLike): Board {
  const cells = cellsOf(board);
  const width = widthOf(board);
  return { width, height: cells.length / width, cells };
}

/** The cells of a board to write to, which must be of the given size. */
export function targetCells(into: BoardLike, width: number, height: number, name = 'into'): Uint8Array {
  const cells = cellsOf(into, name);
  const intoWidth = widthOf(into);
  if (intoWidth !== width || cells.length !== width * height) {
    throw new RangeError(`${name} is ${intoWidth}×${cells.length / intoWidth}; it takes a ${width}×${height} board`);
  }
  return cells;
}

/**
 * A board of up to 2^28 cells. It is empty, or has the state that `stateAt` gives for each place, asked in reading order.
 *
 * @example
 * const empty = createBoard(64, 48);
 * const disc = createBoard(9, 9, (x, y) => (Math.hypot(x - 4, y - 4) < 4.5 ? 1 : 0));
 */
export function createBoard(width = 32, height = 16, stateAt?: (x: number, y: number) => number): Board<ArrayBuffer> {
  checkSize(width, height);
  checkCallback('the third argument of createBoard', stateAt);
  const cells = new Uint8Array(width * height);
  for (let y = 0, index = 0; stateAt && y < height; y++) {
    for (let x = 0; x < width; x++, index++) {
      const state = stateAt(x, y);
      // Only a state comes back from a byte as it went in, so the message is put together only for a fault.
      if (typeof state === 'number') cells[index] = state;
      if (cells[index] !== state) checkInteger(`the state at (${x}, ${y})`, state, 0, 255);
    }
  }
  return { width, height, cells };
}

/**
 * A rectangle of cells, a byte each, inside a margin that shows what lies around it. Every cell then finds its
 * neighbours at fixed offsets. Cell (x, y) is `cells[origin + y * stride + x]`, in the margin too.
 */
export interface Field {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  readonly origin: number;
  readonly cells: Uint8Array;
}

export function createField(width: number, height: number, margin: number): Field {
  const stride = width + 2 * margin;
  const cells = new Uint8Array(stride * (height + 2 * margin));
  return { width, height, stride, origin: margin * stride + margin, cells };
}

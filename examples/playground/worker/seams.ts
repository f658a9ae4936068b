// Cutting a board with joined edges open, so that what lies across a seam stays in one piece.

import {
  type Board,
  createBoard,
  cropPattern,
  type Edges,
  type Pattern,
  patternFromCells,
  translatePattern,
} from 'flatlife';
import { fitsIn } from '../boxes';

type Axis = 'x' | 'y';

/** What happens to a cell that crosses the seam at the end of an axis. */
interface Join {
  readonly axis: Axis;
  readonly isMirrored?: boolean;
  readonly shift?: number | undefined;
}

/** Cells with this many empty lines between them do not touch. */
const APART = 3;
/** More cells than this on a sphere are taken for a soup, which no cut leaves whole. */
const MAX_CELLS_TO_UNFOLD = 4096;

/** A plain join comes last, since cutting there would move the line about which the other one mirrors. */
function joinsOf(edges: Edges): Join[] {
  if (edges === 'cross-surface') return (['x', 'y'] as const).map((axis) => ({ axis, isMirrored: true }));
  const joined = edges === 'torus' || edges === 'klein-bottle' ? { kind: edges } : edges;
  if (typeof joined !== 'object') return [];
  const { kind, twist = 'vertical', shiftX, shiftY } = joined as Extract<Edges, { kind: unknown }>;
  const isMirrored = kind === 'klein-bottle';
  return (isMirrored ? twist === 'horizontal' : shiftX)
    ? [{ axis: 'y', isMirrored, shift: shiftX }, { axis: 'x' }]
    : [{ axis: 'x', isMirrored, shift: shiftY }, { axis: 'y' }];
}

/** The first line after the widest gap, or 0 if nothing lies across the seam. */
function bestCut(isUsed: Uint8Array): number {
  const used = [...isUsed.keys()].filter((line) => isUsed[line]);
  const gaps = used.map((line, i) => line - 1 - (i ? used[i - 1] : used[used.length - 1] - isUsed.length));
  const widest = gaps.indexOf(Math.max(...gaps));
  return widest > 0 && gaps[0] < APART && gaps[widest] >= APART ? used[widest] : 0;
}

/** The board as it is seen from a cut further along one axis, and how far along that is. */
function rolled({ width, height, cells }: Board, { axis, isMirrored, shift = 0 }: Join): [Board, number] {
  const [lines, length, lineStep, cellStep] = axis === 'x' ? [width, height, 1, width] : [height, width, width, 1];
  const isUsed = new Uint8Array(lines);
  for (let i = 0; i < cells.length; i++) if (cells[i]) isUsed[Math.floor(i / lineStep) % lines] = 1;
  const cut = bestCut(isUsed);
  if (!cut) return [{ width, height, cells }, 0];

  const across = (along: number) => (((isMirrored ? -1 - along - shift : along + shift) % length) + length) % length;
  const result = createBoard(width, height);
  for (let line = 0; line < lines; line++) {
    const to = ((line + lines - cut) % lines) * lineStep;
    for (let along = 0; along < length; along++)
      result.cells[to + along * cellStep] = cells[line * lineStep + (line < cut ? across(along) : along) * cellStep];
  }
  return [result, cut];
}

/** A sphere is a square folded along its diagonal. The half below that can be laid against either of its seams. */
function unfolded(board: Board): Pattern {
  const asItIs = cropPattern(board);
  if (asItIs.population > MAX_CELLS_TO_UNFOLD) return asItIs;
  const cells = [...asItIs.cells()];
  if (cells.some(({ x, y }) => Math.abs(x - y) <= APART)) return asItIs;
  const last = board.width - 1;
  const isAcross = (distance: (at: number) => number) =>
    (['x', 'y'] as const).every((axis) => cells.some((cell) => distance(cell[axis]) < APART));
  const relaid = (to: (x: number, y: number) => { x: number; y: number }) =>
    patternFromCells(
      cells.map((cell) => (cell.x < cell.y ? { ...cell, ...to(cell.x, cell.y) } : cell)),
      { rule: 'AnyStates' },
    );
  const result = isAcross((at) => at)
    ? relaid((x, y) => ({ x: y, y: -1 - x }))
    : isAcross((at) => last - at) && relaid((x, y) => ({ x: 2 * last + 1 - y, y: x }));
  return result && fitsIn(result, board) ? result : asItIs;
}

/** The board's cells on the plane. Along the axes given, those just past a seam lie beyond the far edge. */
export function unrolled(board: Board, edges: Edges, axes: readonly Axis[]): Pattern {
  if (edges === 'sphere') return unfolded(board);
  const cuts = { x: 0, y: 0 };
  let result = board;
  for (const join of joinsOf(edges)) if (axes.includes(join.axis)) [result, cuts[join.axis]] = rolled(result, join);
  return translatePattern(cropPattern(result), cuts.x, cuts.y);
}

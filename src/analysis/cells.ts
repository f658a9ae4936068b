// A set of cells as a sorted list of numbers, each of which packs y, x and the state, in that order of weight.
// Sorting then gives reading order, moving is an addition, and comparing two sets is one pass.

import { forEachRun } from '../pattern/cells';
import { createPattern, type Details, type Pattern } from '../pattern/pattern';
import { Runs } from '../pattern/runs';

export type Cells = readonly number[];

const COLUMN = 2 ** 8;
const ROW = 2 ** 31;
/** Cells lie no further than this from the origin, along either axis, so that they pack into 53 bits. */
export const MAX_COORDINATE = 4_000_000;

/** A place, or a move from one place to another. Add a state to make a cell. */
export const placeAt = (x: number, y: number): number => y * ROW + x * COLUMN;
export const xOf = (cell: number): number => (cell << 1) >> 9;
export const yOf = (cell: number): number => Math.floor(cell / ROW + 0.5);
export const stateOf = (cell: number): number => cell & (COLUMN - 1);
export const placeOf = (cell: number): number => cell - stateOf(cell);

/** Sorts cells in place. */
export function sorted(cells: number[]): Cells {
  const inOrder = new Float64Array(cells).sort();
  for (let i = 0; i < cells.length; i++) cells[i] = inOrder[i];
  return cells;
}

export const moved = (cells: Cells, move: number): Cells => cells.map((cell) => cell + move);

export function together(parts: readonly Cells[]): Cells {
  if (parts.length === 1) return parts[0];
  const cells: number[] = [];
  for (const part of parts) for (const cell of part) cells.push(cell);
  return sorted(cells);
}

/** Whether `b` is `a` after this move. */
export function areSame(a: Cells, b: Cells, move = 0): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] + move !== b[i]) return false;
  return true;
}

/**
 * Makes a test of whether all of these cells are present after a move. It looks first at the cell that was last
 * missing, so that what is nearly always nearly there is still turned down at once.
 */
export function matcherOf(cells: Cells, isPresent: (cell: number) => boolean): (move: number) => boolean {
  let lastMissing = 0;
  return (move) => {
    for (let count = 0; count < cells.length; count++, lastMissing = (lastMissing + 1) % cells.length) {
      if (!isPresent(cells[lastMissing] + move)) return false;
    }
    return true;
  };
}

/** The cells of `a` that are not in `b`. */
export function without(a: Cells, b: Cells): Cells {
  let next = 0;
  return a.filter((cell) => {
    while (next < b.length && b[next] < cell) next++;
    return b[next] !== cell;
  });
}

/** A pattern's cells, counted from (x, y). */
export function cellsFromPattern(pattern: Pattern, x: number, y: number): Cells {
  const cells: number[] = [];
  const corner = placeAt(pattern.x - x, pattern.y - y);
  forEachRun(pattern, (column, row, length, state) => {
    for (let i = 0; i < length; i++) cells.push(corner + placeAt(column + i, row) + state);
  });
  return cells;
}

/** The pattern of cells that count from (x, y). */
export function patternOf(cells: Cells, x: number, y: number, details: Details): Pattern {
  const runs = new Runs();
  for (const cell of cells) runs.add(xOf(cell), yOf(cell), 1, stateOf(cell));
  return createPattern({ runs, originX: x, originY: y }, details);
}

import { checkInteger } from '../support/checks';
import { type BoardLike, cellsOf, widthOf } from './board';

/**
 * Where cell (x, y) lies in a board's `cells`. At width 32 that is `(y << 5) + x`. It checks no bounds.
 *
 * @example
 * board.cells[cellIndex(3, 2, board.width)] = 1;
 */
export function cellIndex(x: number, y: number, width = 32): number {
  return width === 32 ? (y << 5) + x : y * width + x;
}

/**
 * What to add to a cell's index to reach its neighbours, in reading order. At width 32: −33, −32, −31, −1, 1, 31, 32, 33.
 *
 * @example
 * const around = neighbourOffsets(board.width).map((offset) => board.cells[index + offset]);
 */
export function neighbourOffsets(width = 32): number[] {
  checkInteger('width', width, 1);
  return [-width - 1, -width, 1 - width, -1, 1, width - 1, width, width + 1];
}

export function checkInside(x: number, y: number, width: number, height: number): void {
  checkInteger('x', x, 0, width - 1);
  checkInteger('y', y, 0, height - 1);
}

function checkedIndex(cells: Uint8Array, width: number, x: number, y: number): number {
  checkInside(x, y, width, cells.length / width);
  return cellIndex(x, y, width);
}

/**
 * The state of cell (x, y). Throws outside the board.
 *
 * @example
 * const isAlive = getCell(board, 3, 2) === 1;
 */
export function getCell(board: BoardLike, x: number, y: number): number {
  const cells = cellsOf(board);
  return cells[checkedIndex(cells, widthOf(board), x, y)];
}

/**
 * Sets cell (x, y) to a state from 0 to 255, in place. Throws outside the board.
 *
 * @example
 * setCell(board, 3, 2, 1);
 */
export function setCell(board: BoardLike, x: number, y: number, state: number): void {
  const cells = cellsOf(board);
  cells[checkedIndex(cells, widthOf(board), x, y)] = checkInteger('state', state, 0, 255);
}

/**
 * How many cells are not 0.
 *
 * @example
 * const isExtinct = population(step(board)) === 0;
 */
export function population(board: BoardLike): number {
  const cells = cellsOf(board);
  let count = 0;
  // Adding 255 carries into bit 8 for every state but 0, with no branch to mispredict on a soup.
  for (let i = 0; i < cells.length; i++) count += (cells[i] + 255) >> 8;
  return count;
}

/** How many of these cells are in each of the states from 0 to 255. */
export function histogram(cells: Uint8Array): number[] {
  const counts = new Int32Array(256);
  for (let i = 0; i < cells.length; i++) counts[cells[i]]++;
  return Array.from(counts);
}

/**
 * How many cells are in each state, from 0 up to the highest that the board has.
 *
 * @example
 * const [empty, trees = 0, fires = 0] = countStates(forest);
 */
export function countStates(board: BoardLike): number[] {
  const counts = histogram(cellsOf(board));
  while (!counts[counts.length - 1]) counts.pop();
  return counts;
}

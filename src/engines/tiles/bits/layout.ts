// A packed tile is 32×32 cells. Each plane of each generation is 32 words, a row each, with column x at bit x.
// Vector i holds rows i, i + 8, i + 16 and i + 24, so the rows above and below are simply the vectors either side.

import { CELLS } from '../record';

export const SIDE = 32;
export const VECTORS = 8;
export const ODD_COLUMNS = 0xaaaaaaaa | 0;

/** Where row `y` lies in its plane. */
export function wordOfRow(y: number): number {
  return ((y & 7) << 2) | (y >> 3);
}

/** Where in a record the planes of the even (0) or the odd (1) generation start. */
export function cellsStart(planes: number, parity: number): number {
  return CELLS + parity * planes * SIDE;
}

/** How many bytes into a record a vector of the even generation lies. */
export function vectorOffset(plane: number, vector: number): number {
  return 4 * (CELLS + plane * SIDE + 4 * vector);
}

/** All ones if row `y` of a tile is an odd row of the plane, on which tiles start at y = 1. */
export function oddRowBits(y: number): number {
  return (y & 1) - 1;
}

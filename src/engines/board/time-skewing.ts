// Several generations for each trip through memory, on a packed board too large for the cache.
//
// A pass goes down the rows a block at a time. It takes each block through every generation of the pass while the block
// is in the cache, each generation a row higher than the last, since that is as far as its neighbours are known. It keeps
// clear of the first and last rows, by one more row in each generation, so what it covers is a trapezoid in space and
// time. The wedge between the end of one trapezoid and the start of the next is filled in afterwards, a generation at a
// time. On one thread there is one of each, and the wedge wraps round from the last rows to the first. Two buffers are
// enough throughout: a row is overwritten only when nothing needs its state of two generations before.

import type { BandLayout } from '../../kernels/bands/layout';

/** The height of a block, and of a wedge at its thinnest. It covers the rows by which the last band may fall short. */
export const BLOCK_ROWS = 8;
export const MAX_GENERATIONS_A_PASS = 16;

/** Wedges this many rows apart touch none of the same rows. */
export const MIN_SKEWED_ROWS = 64;

/** The board must pass the cache, its wedge must be a small part of it, and a block must be worth a call. */
export function paysToSkew({ rows, stride, planeBytes }: BandLayout): boolean {
  return planeBytes > 1 << 18 && rows >= 2 * MIN_SKEWED_ROWS && stride >= 512;
}

/** What a pass does to a board. `ahead` counts generations from the board's own. */
export interface Skewable {
  /** Fills the side ghosts that the block from this row on reads. */
  fillSides(ahead: number, top: number): void;
  /** Fills the ghosts above and below the board, once those at the sides of its first and last rows are filled. */
  fillEnds(ahead: number): void;
  /** Takes these rows on by one generation. */
  sweep(ahead: number, top: number, bottom: number): void;
}

export function sweepTrapezoid(board: Skewable, start: number, end: number, generations: number): void {
  for (let front = start + BLOCK_ROWS; front < end - BLOCK_ROWS; front += BLOCK_ROWS) {
    for (let ahead = 0; ahead < generations; ahead++) {
      const top = Math.max(front - ahead, start + BLOCK_ROWS + ahead);
      const bottom = Math.min(front + BLOCK_ROWS, end - BLOCK_ROWS) - ahead;
      if (top >= bottom) break;
      board.fillSides(ahead, top);
      board.sweep(ahead, top, bottom);
    }
  }
}

/** The wedge between a trapezoid with this end and one with this start. */
export function sweepWedge(board: Skewable, end: number, start: number, generations: number): void {
  for (let ahead = 0; ahead < generations; ahead++) {
    const half = BLOCK_ROWS + ahead;
    for (let out = 0; out < half; out += BLOCK_ROWS) {
      board.fillSides(ahead, end - out - BLOCK_ROWS);
      board.fillSides(ahead, start + out);
    }
    if (!start) board.fillEnds(ahead);
    board.sweep(ahead, end - half, end);
    board.sweep(ahead, start, start + half);
  }
}

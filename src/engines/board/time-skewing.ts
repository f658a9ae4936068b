// Several generations for each trip through memory, on a packed board too large for the cache.
//
// A pass goes down the rows a block at a time. It takes each block through every generation of the pass while the block
// is in the cache, each generation a row higher than the last, since that is as far as its neighbours are known. It keeps
// clear of the first and last rows, by one more row in each generation, because their ghosts come from far away. Those
// two wedges are filled in afterwards, a generation at a time. Two buffers are enough throughout: a row is overwritten
// only when nothing needs its state of two generations before.

import type { BandLayout } from '../../kernels/bands/layout';

/** The height of a block, and of a wedge at its thinnest. It covers the rows by which the last band may fall short. */
export const BLOCK_ROWS = 8;
export const MAX_GENERATIONS_A_PASS = 16;

/** The board must pass the cache, its wedges must not meet, and a block must be worth a call. */
export function paysToSkew({ rows, stride, planeBytes }: BandLayout): boolean {
  return planeBytes > 1 << 18 && rows >= 128 && stride >= 512;
}

/** What a pass does to a board. `ahead` counts generations from the board's own. */
export interface Skewable {
  /** Fills the side ghosts that the block from this row on reads. */
  fillSides(ahead: number, top: number): void;
  fillAllGhosts(): void;
  /** Takes these rows on by one generation. */
  sweep(ahead: number, top: number, bottom: number): void;
  /** Makes the next generation the board's own. */
  swap(): void;
}

export function runSkewedPass(board: Skewable, rows: number, generations: number): void {
  for (let front = BLOCK_ROWS; front < rows - BLOCK_ROWS; front += BLOCK_ROWS) {
    for (let ahead = 0; ahead < generations; ahead++) {
      const top = Math.max(front - ahead, BLOCK_ROWS + ahead);
      const bottom = Math.min(front + BLOCK_ROWS, rows - BLOCK_ROWS) - ahead;
      if (top >= bottom) break;
      board.fillSides(ahead, top);
      board.sweep(ahead, top, bottom);
    }
  }
  for (let wedge = BLOCK_ROWS; wedge < BLOCK_ROWS + generations; wedge++) {
    board.fillAllGhosts();
    board.sweep(0, 0, wedge);
    board.sweep(0, rows - wedge, rows);
    board.swap();
  }
}

// Several generations for each trip through memory, on a board too large for the cache.
//
// A wave goes down the rows a block at a time. It takes each block through every generation of the pass while the block
// is in the cache, each generation a row higher than the last, since that is as far as its neighbours are known. The
// wave keeps clear of the first and last rows, by one more row in each generation, because their ghosts come from far
// away. Those two wedges are filled in afterwards, a generation at a time. Two buffers are enough throughout: a row is
// overwritten only when nothing needs its state of two generations before.

import type { Layout } from './layout';
import type { Move } from './moves';
import type { PackedEngine } from './packed-engine';

/** The height of a block, and of a wedge at its thinnest. It covers the rows by which the last band may fall short. */
const BLOCK_ROWS = 8;
const MAX_GENERATIONS = 16;

/** Of the moves for plain edges, those that fill the side ghosts that one block reads. None, if waves would not pay. */
export function sidesOfBlock({ rows, stride, planeBytes }: Layout, ghosts: readonly Move[]): Move[] {
  // The wedges must not meet, and a block must be worth a call.
  if (planeBytes <= 1 << 18 || rows < 128 || stride < 512) return [];
  return ghosts
    .filter(({ pairs, targetStride }) => pairs === rows && targetStride === stride)
    .map((move) => ({ ...move, pairs: BLOCK_ROWS + 2, bits: 0xff, take: move.take && 0xff, set: move.set && 0xff }));
}

function runWave(engine: PackedEngine, generations: number): void {
  const { layout, moves } = engine.plan;
  const { rows, stride } = layout;
  for (let front = BLOCK_ROWS; front < rows - BLOCK_ROWS; front += BLOCK_ROWS) {
    for (let ahead = 0; ahead < generations; ahead++) {
      const top = Math.max(front - ahead, BLOCK_ROWS + ahead);
      const bottom = Math.min(front + BLOCK_ROWS, rows - BLOCK_ROWS) - ahead;
      if (top >= bottom) break;
      engine.fillGhosts(
        (ahead % 2 ? engine.nextCells : engine.cells) + (top - 1) * stride,
        moves.ringEnd,
        moves.sidesEnd,
      );
      engine.sweep(ahead, top, bottom);
    }
  }
  for (let wedge = BLOCK_ROWS; wedge < BLOCK_ROWS + generations; wedge++) {
    engine.fillGhosts(engine.cells, 0, moves.ghostsEnd);
    engine.sweep(0, 0, wedge);
    engine.sweep(0, rows - wedge, rows);
    engine.swap();
  }
}

/** Runs as many of the generations as it pays to run in waves, and says how many that was. */
export function advanceInWaves(engine: PackedEngine, generations: number): number {
  const { ringEnd, sidesEnd } = engine.plan.moves;
  let done = 0;
  while (ringEnd < sidesEnd && generations - done > 1) {
    const count = Math.min(generations - done, MAX_GENERATIONS);
    runWave(engine, count);
    done += count;
  }
  return done;
}

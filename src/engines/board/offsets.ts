// The engine to learn from, ZX-Life's: a byte a cell, and eight numbers to add to an index to reach its neighbours.

import { plainSweep } from '../../kernels/bytes/plain';
import type { Automaton } from '../../rules/automaton';
import { ByteEngine, type FieldSweep } from './byte-engine';
import type { EngineFactory } from './engine';

/**
 * A Life-like rule. A word holds four cells side by side, and the word at each offset holds that neighbour of all four.
 * No count passes 8, so nothing carries from one byte to the next, and one sum of eight words counts for four cells.
 */
function countingSweep({ birth, survival }: NonNullable<Automaton['counts']>): FieldSweep {
  // A cell's fate is the bit at its count of neighbours, or 16 higher if it is alive.
  const fates = birth | (survival << 16);
  return ({ words: cells, width, height, stride, origin }, { words: next }) => {
    const [northWest, north, northEast] = [-stride - 1, -stride, -stride + 1];
    const [west, east] = [-1, 1];
    const [southWest, south, southEast] = [stride - 1, stride, stride + 1];
    // The rows are taken as one long row. What is computed for the ghosts between them is never used.
    for (let i = origin, end = origin + (height - 1) * stride + width; i < end; i += 4) {
      const counts =
        cells.getInt32(i + northWest, true) +
        cells.getInt32(i + north, true) +
        cells.getInt32(i + northEast, true) +
        cells.getInt32(i + west, true) +
        cells.getInt32(i + east, true) +
        cells.getInt32(i + southWest, true) +
        cells.getInt32(i + south, true) +
        cells.getInt32(i + southEast, true);
      const cases = counts | (cells.getInt32(i, true) << 4);
      // A shift looks only at the low five bits of its distance.
      const first = (fates >> cases) & 1;
      const second = (fates >> (cases >> 8)) & 1;
      const third = (fates >> (cases >> 16)) & 1;
      const fourth = (fates >> (cases >> 24)) & 1;
      next.setInt32(i, first | (second << 8) | (third << 16) | (fourth << 24), true);
    }
  };
}

/** A rule that minds which neighbours are alive. The nine slide along the row, taking in one column at a time. */
function slidingSweep(lookup: Uint8Array): FieldSweep {
  return ({ cells, width, height, stride, origin }, { cells: next }) => {
    const column = (i: number) =>
      (+(cells[i - stride] === 1) << 6) | (+(cells[i] === 1) << 3) | +(cells[i + stride] === 1);
    let nine = (column(origin - 1) << 1) | column(origin);
    for (let i = origin, end = origin + (height - 1) * stride + width; i < end; i++) {
      nine = ((nine << 1) & 0b110_110_110) | column(i + 1);
      next[i] = lookup[(cells[i] << 9) | nine];
    }
  };
}

/** Any other rule has its program interpreted, or its function called. */
export const createOffsetsEngine: EngineFactory = (rule, edges) => {
  const { counts, lookup } = rule;
  const createSweep = () => (counts ? countingSweep(counts) : lookup ? slidingSweep(lookup()) : plainSweep(rule));
  return new ByteEngine(rule, edges, { name: 'offsets', createSweep });
};

// The Amstrad CPC's way, with no second board: bit 0 of a cell is its state now, and bit 7 its state next.

import type { Field } from '../../../board/field';
import type { Tabulated } from '../../../rules/automaton';
import { BEYOND_LIFE } from '../../../rules/families';
import type { Engine, EngineFactory } from '../engine';
import { ownSweepEngine } from '../other-families';
import { FieldEngine, type WordField } from './field-engine';

export const NOW = 0x01;
export const NEXT = 0x80;

/** The first pass: reads bit 0 around each cell and sets its bit 7, which must be clear. */
function computePass({ cells, width, height, stride, origin }: Field, lookup: Uint8Array): void {
  const column = (i: number) => ((cells[i - stride] << 6) | (cells[i] << 3) | cells[i + stride]) & 0b001_001_001;
  // The neighbourhood slides along the rows, taking in one column at a time.
  let nine = (column(origin - 1) << 1) | column(origin);
  for (let i = origin, end = origin + (height - 1) * stride + width; i < end; i++) {
    nine = ((nine << 1) & 0b110_110_110) | column(i + 1);
    const now = (nine >> 4) & 1;
    cells[i] = now | (lookup[(now << 9) | nine] << 7);
  }
}

/** The second pass: bit 7 becomes bit 0, four cells at a time. */
function commitPass({ cells, words }: WordField): void {
  for (let i = 0, end = cells.length - 3; i < end; i += 4) {
    words.setInt32(i, (words.getInt32(i, true) >> 7) & 0x01010101, true);
  }
}

export const createCpcEngine: EngineFactory = (rule, edges) => {
  if (rule.states > 2) return `it takes two-state rules, and this has ${rule.states} states`;
  // A rule that is no table reads whole bytes, so its results need a field of their own.
  if (BEYOND_LIFE && !rule.lookup) return ownSweepEngine('cpc', rule, edges) as Engine;
  const lookup = (rule as Tabulated).lookup();
  const sweep = (field: WordField) => {
    computePass(field, lookup);
    commitPass(field);
  };
  return new FieldEngine({ name: 'cpc', states: 2, edges, sweep, isInPlace: true });
};

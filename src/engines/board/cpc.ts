// The Amstrad CPC's way, with no second board: bit 0 of a cell is its state now, and bit 7 its state next.

import type { Field } from '../../board/board';
import { plainSweep } from '../../kernels/bytes/plain';
import { ByteEngine, type WordField } from './byte-engine';
import type { EngineFactory } from './engine';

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
  const lookup = rule.lookup?.();
  // Without a lookup a sweep reads whole bytes, so its results need a field of their own.
  if (!lookup) return new ByteEngine(rule, edges, { name: 'cpc', createSweep: () => plainSweep(rule) });
  const sweep = (field: WordField) => {
    computePass(field, lookup);
    commitPass(field);
  };
  return new ByteEngine(rule, edges, { name: 'cpc', createSweep: () => sweep, isInPlace: true });
};

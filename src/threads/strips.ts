// How a board is shared out: among how many threads, and in which strips of rows.

import { countPassing } from '../support/arithmetic';
import type { Extent, Strip } from './job';

/** A layout's rows, and its edge map. That is a table of moves or of fills, which are alike in their first five fields. */
export interface Rows {
  readonly count: number;
  readonly stride: number;
  /** The address, as the table counts them, at which the first row starts with its ghosts. */
  readonly start: number;
  /** A thread needs this many rows to repay the waiting between rounds. */
  readonly leastForThread: number;
  /** A strip of this many loses little to the work at its ends. */
  readonly enoughForStrip: number;
  readonly table: Uint8Array;
  readonly recordBytes: number;
  readonly ghosts: Extent;
  readonly ring: Extent;
}

/** Small strips even out unequal cores, and a board whose parts are unequally busy. More than this gain nothing. */
const MAX_STRIPS_A_THREAD = 16;

export function threadsFor({ count, leastForThread }: Rows, most: number): number {
  return Math.max(Math.min(Math.floor(count / leastForThread), most), 1);
}

/** The words of these records, with each run cut down to its targets from the address `low` up to `high`. */
function clipped({ table, recordBytes }: Rows, [start, end]: Extent, low: number, high: number): number[] {
  const view = new DataView(table.buffer, table.byteOffset);
  const words: number[] = [];
  for (let at = start; at < end; at += recordBytes) {
    const field = (index: number) => view.getInt32(at + 4 * index, true);
    const [target, targetStride, count] = [field(0), field(1), field(4)];
    const countBelow = (limit: number) =>
      target < limit ? countPassing(count, (i) => target + i * targetStride < limit) : 0;
    const skipped = countBelow(low);
    const kept = countBelow(high) - skipped;
    if (!kept) continue;
    words.push(target + skipped * targetStride, targetStride, field(2) + skipped * field(3), field(3), kept);
    for (let index = 5; index < recordBytes / 4; index++) words.push(field(index));
  }
  return words;
}

/**
 * Equally many strips for each thread, and the words of their tables, which are to lie at `address`. Every byte that
 * the edge map writes belongs to one strip, so no two threads write the same.
 */
export function cutIntoStrips(rows: Rows, threads: number, address: number): { strips: Strip[]; words: number[] } {
  const each = Math.max(Math.min(Math.floor(rows.count / threads / rows.enoughForStrip), MAX_STRIPS_A_THREAD), 1);
  const count = threads * each;
  const words: number[] = [];
  const strips = Array.from({ length: count }, (_, strip) => {
    const [top, bottom] = [strip, strip + 1].map((i) => Math.floor((rows.count * i) / count));
    const low = top ? rows.start + top * rows.stride : -Infinity;
    const high = bottom < rows.count ? rows.start + bottom * rows.stride : Infinity;
    const add = (records: Extent): Extent => {
      const start = address + 4 * words.length;
      for (const word of clipped(rows, records, low, high)) words.push(word);
      return [start, address + 4 * words.length];
    };
    return { top, bottom, ghosts: add(rows.ghosts), ring: add(rows.ring) };
  });
  return { strips, words };
}

// Finds the parts of a field that can see a cell. Under a wide rule most of a field is often empty, and stays so.

import type { Field } from '../../../board/board';
import { lowestBit } from '../../../support/arithmetic';
import { once } from '../../../support/cache';
import type { VectorMemory } from '../../memory';
import * as i32 from '../../wasm/i32';
import { type Code, doWhile, int } from '../../wasm/instructions';
import { compile, type Definition } from '../../wasm/module';
import * as v128 from '../../wasm/v128';
import { allBytes } from './lanes';

/** A bit for each column of the widest rectangle, with its margins. */
export const OCCUPANCY_BYTES = 4096;
/** A field is cut into bands of at least this many rows. */
const BAND = 32;

/** Writes a bit for each column from the address `top` on: whether it has a cell in these rows. */
const survey: Definition = (locals, bits, top, stride, width, height) => {
  const [x, at, rowsLeft] = Array.from({ length: 3 }, locals.int);
  // Four vectors at a time are a whole line of the cache.
  const seen = Array.from({ length: 4 }, locals.vector);
  const takeRow = seen.map((cells, i) => cells.set(v128.or(cells, v128.load(at, 16 * i))));
  const bitsOf = (cells: Code) => v128.topBits8(v128.not(v128.equal8(cells, allBytes(0))));
  const surveyColumns = [
    [at.set(i32.add(top, x)), rowsLeft.set(height), seen.map((cells) => cells.set(allBytes(0)))],
    doWhile(rowsLeft, takeRow, at.increase(stride), rowsLeft.increase(int(-1))),
    seen.map((cells, i) => i32.storePair(i32.add(bits, i32.shiftRight(x, int(3))), bitsOf(cells), 2 * i)),
  ];
  return [doWhile(i32.less(x, width), surveyColumns, x.increase(int(64))), x];
};

/** Clears a rectangle, and spills past it to whole vectors. */
const clear: Definition = (locals, row, stride, width, rowsLeft) => {
  const x = locals.int();
  const clearRow = [
    x.set(int(0)),
    doWhile(i32.less(x, width), v128.store(i32.add(row, x), allBytes(0)), x.increase(int(16))),
  ];
  return [doWhile(rowsLeft, clearRow, row.increase(stride), rowsLeft.increase(int(-1))), x];
};

const occupancyModule = /* @__PURE__ */ once(() => compile({ survey, clear }));

/** A rectangle of a field, and the columns outside which it sees only empty space, as a kernel's `start` takes them. */
export type RectangleVisitor = (
  left: number,
  top: number,
  width: number,
  height: number,
  first: number,
  end: number,
) => void;

/** Clears the results in some columns of a field, and visits rectangles that cover all of them within reach of a cell. */
export function forEachOccupied(
  memory: VectorMemory,
  bits: number,
  reach: number,
  { cells, height, stride, origin }: Field,
  results: Uint8Array,
  column: number,
  width: number,
  visit: RectangleVisitor,
): void {
  const { clear, survey } = memory.link(occupancyModule());
  const { bytes } = memory;
  const margins = 2 * reach;
  const stop = width + margins;
  const firstCell = cells.byteOffset + origin + column - reach * (stride + 1);
  const firstResult = results.byteOffset + origin + column;
  // Each rectangle starts by summing its margins, so a band is taller than they are.
  for (let top = 0, band = Math.max(BAND, 2 * margins); top < height; top += band) {
    const rows = Math.min(band, height - top);
    clear(firstResult + top * stride, stride, width, rows);
    survey(bits, firstCell + top * stride, stride, stop, rows + margins);
    // Columns count from the margin's left, so a cell in column x is seen by the results from x − margins to x.
    let first = 0;
    let end = 0;
    for (let x = 0, at = bits; x < stop || first < end; x += 16, at += 2) {
      const occupied = x < stop ? bytes[at] | (bytes[at + 1] << 8) : 0;
      if (occupied) {
        if (first === end) first = x + lowestBit(occupied);
        end = x + 32 - Math.clz32(occupied);
      } else if (first < end && x >= end + margins) {
        // No vector of results sees both these cells and any still to be found.
        const left = Math.max(first - margins, 0) & ~15;
        const right = Math.min((end + 15) & ~15, width);
        if (left < right) visit(column + left, top, right - left, rows, (first - left) & ~15, end - left);
        first = end;
      }
    }
  }
}

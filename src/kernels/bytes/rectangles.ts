// The loops round a sweep, on either target. A rectangle of bytes is an address, a stride, a width and a height, and no
// width or height is 0.

import { once } from '../../support/cache';
import type { Memory, VectorMemory } from '../memory';
import * as i32 from '../wasm/i32';
import { type Code, doWhile, either, int, whileLoop } from '../wasm/instructions';
import { compile, type Definition, type Locals, type Variable } from '../wasm/module';
import * as v128 from '../wasm/v128';

/**
 * A fill copies one rectangle of a field to another. In memory it is six 32-bit fields: the target and its stride, the
 * source and its stride, the height and the width. A negative source is `-1 - state`, for a fixed state.
 */
export const FILL_WORDS = 6;

export interface RectangleKernels {
  /** Runs the fills that lie from the address `first` up to `end`, on the field at `cells`. */
  fill(first: number, end: number, cells: number): unknown;
  count(at: number, stride: number, width: number, height: number, state: number): number;
  highest(at: number, stride: number, width: number, height: number): number;
}

const fill: Definition = (locals, next, end, cells) => {
  const fields = Array.from({ length: FILL_WORDS }, locals.int);
  const [target, targetStride, source, sourceStride, rowsLeft, width] = fields;
  const [x, last, fixed] = [locals.int(), locals.int(), locals.vector()];
  /** The last piece of a row overlaps the one before it. */
  const inPiecesOf = (size: number, put: Code) => [
    last.set(i32.subtract(width, int(size))),
    doWhile(
      rowsLeft,
      [x.set(int(0)), whileLoop(i32.less(x, last), put, x.increase(int(size))), x.set(last), put],
      [target.increase(targetStride), source.increase(sourceStride), rowsLeft.increase(int(-1))],
    ),
  ];
  const [to, from] = [i32.add(target, x), i32.add(source, x)];
  const inPieces = (vector: Code, word: Code, byte: Code) =>
    either(
      i32.atLeast(width, int(16)),
      inPiecesOf(16, v128.store(to, vector)),
      either(i32.atLeast(width, int(4)), inPiecesOf(4, i32.store(to, word)), inPiecesOf(1, i32.storeByte(to, byte))),
    );
  const copy = [source.increase(cells), inPieces(v128.load(from), i32.load(from), i32.loadByte(from))];
  const fix = [
    fixed.set(v128.splat8(i32.xor(source, int(-1)))),
    inPieces(fixed, v128.lane32(fixed, 0), v128.lane32(fixed, 0)),
  ];
  return [
    whileLoop(
      i32.less(next, end),
      fields.map((field, index) => field.set(i32.load(next, 4 * index))),
      target.increase(cells),
      either(i32.less(source, int(0)), fix, copy),
      next.increase(int(4 * FILL_WORDS)),
    ),
    next,
  ];
};

/** Visits a rectangle's bytes a vector at a time, with a mask of the lanes that lie in it. */
function overVectors(
  locals: Locals,
  [row, stride, width, rowsLeft]: Variable[],
  visit: (bytes: Code, mask: Code) => Code,
): Code {
  const [x, lastMask] = [locals.int(), locals.vector()];
  const bytes = v128.load(i32.add(row, x));
  const lanes = v128.constant(Array.from({ length: 16 }, (_, i) => i));
  return [
    lastMask.set(v128.greater8(v128.splat8(i32.and(width, int(15))), lanes)),
    doWhile(
      rowsLeft,
      x.set(int(0)),
      whileLoop(i32.less(i32.add(x, int(15)), width), visit(bytes, v128.splat8(int(-1))), x.increase(int(16))),
      [visit(bytes, lastMask), row.increase(stride), rowsLeft.increase(int(-1))],
    ),
  ];
}

const count: Definition = (locals, row, stride, width, height, state) => {
  const sums = locals.vector();
  const ones = (bytes: Code, mask: Code) =>
    v128.and(v128.equal8(bytes, v128.splat8(state)), v128.and(mask, v128.splat8(int(1))));
  return [
    overVectors(locals, [row, stride, width, height], (bytes, mask) =>
      sums.set(v128.add32(sums, v128.addPairs16(v128.addPairs8(ones(bytes, mask))))),
    ),
    [0, 1, 2, 3].map((lane) => v128.lane32(sums, lane)).reduce(i32.add),
  ];
};

const highest: Definition = (locals, row, stride, width, height) => {
  const most = locals.vector();
  const turned = (by: number) =>
    v128.shuffle(
      most,
      most,
      Array.from({ length: 16 }, (_, i) => i + by),
    );
  return [
    overVectors(locals, [row, stride, width, height], (bytes, mask) =>
      most.set(v128.max8(most, v128.and(bytes, mask))),
    ),
    [8, 4, 2, 1].map((by) => most.set(v128.max8(most, turned(by)))),
    i32.and(v128.lane32(most, 0), int(0xff)),
  ];
};

const rectangleModule = /* @__PURE__ */ once(() => compile({ fill, count, highest }));

export function vectorRectangles(memory: VectorMemory): RectangleKernels {
  return memory.link(rectangleModule());
}

/** A call to copy a line of bytes costs as much as this many done singly. */
export const LONG_LINE = 24;

export function plainRectangles({ bytes, view }: Memory): RectangleKernels {
  return {
    fill(first, end, cells) {
      for (let next = first; next < end; next += 4 * FILL_WORDS) {
        let target = cells + view.getInt32(next, true);
        const targetStride = view.getInt32(next + 4, true);
        const origin = view.getInt32(next + 8, true);
        const sourceStride = view.getInt32(next + 12, true);
        const width = view.getInt32(next + 20, true);
        for (let rows = view.getInt32(next + 16, true), source = cells + origin; rows > 0; rows--) {
          if (origin < 0) for (let x = 0; x < width; x++) bytes[target + x] = ~origin;
          else if (width > LONG_LINE) bytes.copyWithin(target, source, source + width);
          else for (let x = 0; x < width; x++) bytes[target + x] = bytes[source + x];
          target += targetStride;
          source += sourceStride;
        }
      }
    },
    count(start, stride, width, height, state) {
      let total = 0;
      for (let y = 0, row = start; y < height; y++, row += stride) {
        // Only a byte of 0 borrows, and there is no branch to mispredict.
        for (let at = row; at < row + width; at++) total += ((bytes[at] ^ state) - 1) >>> 31;
      }
      return total;
    },
    highest(start, stride, width, height) {
      let most = 0;
      for (let y = 0, row = start; y < height; y++, row += stride) {
        for (let at = row; at < row + width; at++) if (bytes[at] > most) most = bytes[at];
      }
      return most;
    },
  };
}

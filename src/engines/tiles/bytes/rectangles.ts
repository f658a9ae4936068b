// Copying and comparing rectangles of bytes in one buffer, with vectors if they can be had. A rectangle is an address
// and a stride. Widths are multiples of 16, and no width or height is 0.

import type { Memory, VectorMemory } from '../../../kernels/memory';
import * as i32 from '../../../kernels/wasm/i32';
import { doWhile, int, returnWith, when } from '../../../kernels/wasm/instructions';
import { compile, type Definition } from '../../../kernels/wasm/module';
import * as v128 from '../../../kernels/wasm/v128';
import { lowestBit } from '../../../support/arithmetic';
import { once } from '../../../support/cache';
import { type Area, heightOf, NOWHERE, widthOf } from '../area';

export interface Rectangles {
  readonly bytes: Uint8Array;
  copy(from: number, fromStride: number, to: number, toStride: number, width: number, height: number): void;
  /**
   * Compares lines of `length` vectors, which may be rows or columns: vectors lie `along` apart, and lines `onward`.
   * It returns the number of the first line that differs times 2^16, plus a bit for each lane that does; or 0.
   */
  firstDifference(
    a: number,
    aAlong: number,
    aOnward: number,
    b: number,
    bAlong: number,
    bOnward: number,
    length: number,
    lines: number,
  ): number;
}

const copy: Definition = (locals, from, fromStride, to, toStride, width, height) => {
  const x = locals.int();
  const copyVector = v128.store(i32.add(to, x), v128.load(i32.add(from, x)));
  const row = [x.set(int(0)), doWhile(i32.less(x, width), copyVector, x.increase(int(16)))];
  return [doWhile(height, row, from.increase(fromStride), to.increase(toStride), height.increase(int(-1))), x];
};

const firstDifference: Definition = (locals, a, aAlong, aOnward, b, bAlong, bOnward, length, lines) => {
  const [line, inA, inB, rest] = Array.from({ length: 4 }, locals.int);
  const [difference, zero] = [locals.vector(), locals.vector()];
  const compareVector = difference.set(v128.or(difference, v128.xor(v128.load(inA), v128.load(inB))));
  const lanes = v128.topBits8(v128.not(v128.equal8(difference, zero)));
  const compareLine = [
    [inA.set(a), inB.set(b), rest.set(length)],
    doWhile(rest, compareVector, inA.increase(aAlong), inB.increase(bAlong), rest.increase(int(-1))),
    when(v128.anyTrue(difference), returnWith(i32.or(i32.shiftLeft(line, int(16)), lanes))),
  ];
  const nextLine = [a.increase(aOnward), b.increase(bOnward), line.increase(int(1))];
  return [doWhile(i32.less(line, lines), compareLine, nextLine), int(0)];
};

function plainOperations(bytes: Uint8Array): Pick<Rectangles, 'copy' | 'firstDifference'> {
  return {
    copy(from, fromStride, to, toStride, width, height) {
      for (let y = 0; y < height; y++) {
        bytes.copyWithin(to + y * toStride, from + y * fromStride, from + y * fromStride + width);
      }
    },
    firstDifference(a, aAlong, aOnward, b, bAlong, bOnward, length, lines) {
      for (let line = 0; line < lines; line++) {
        let lanes = 0;
        for (let i = 0; i < length; i++) {
          const inA = a + line * aOnward + i * aAlong;
          const inB = b + line * bOnward + i * bAlong;
          for (let lane = 0; lane < 16; lane++) lanes |= +(bytes[inA + lane] !== bytes[inB + lane]) << lane;
        }
        if (lanes) return (line << 16) | lanes;
      }
      return 0;
    },
  };
}

const rectangleModule = /* @__PURE__ */ once(() => compile({ copy, firstDifference }));

export function createRectangles(memory: Memory | VectorMemory): Rectangles {
  const { bytes } = memory;
  return { bytes, ...('link' in memory ? memory.link(rectangleModule()) : plainOperations(bytes)) };
}

/**
 * Where two rectangles differ that stand for this area. It closes in from each side, and so never looks at the inside
 * of what it finds.
 */
export function differingArea(
  { firstDifference }: Rectangles,
  area: Area,
  a: number,
  aStride: number,
  b: number,
  bStride: number,
): Area {
  const vectors = widthOf(area) >> 4;
  const height = heightOf(area);
  const fromTop = firstDifference(a, 16, aStride, b, 16, bStride, vectors, height);
  if (!fromTop) return NOWHERE;
  const aFoot = a + (height - 1) * aStride;
  const bFoot = b + (height - 1) * bStride;
  const above = fromTop >> 16;
  const below = firstDifference(aFoot, 16, 0 - aStride, bFoot, 16, 0 - bStride, vectors, height) >> 16;
  const aHead = a + above * aStride;
  const bHead = b + above * bStride;
  const rows = height - above - below;
  const last = 16 * (vectors - 1);
  const fromLeft = firstDifference(aHead, aStride, 16, bHead, bStride, 16, rows, vectors);
  const fromRight = firstDifference(aHead + last, aStride, -16, bHead + last, bStride, -16, rows, vectors);
  return {
    left: area.left + 16 * (fromLeft >> 16) + lowestBit(fromLeft),
    top: area.top + above,
    right: area.right - 16 * (fromRight >> 16) - Math.clz32(fromRight << 16),
    bottom: area.bottom - below,
  };
}

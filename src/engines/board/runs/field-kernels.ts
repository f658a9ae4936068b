// The loops round a wide rule's sweep, for a field that lies in WebAssembly's memory. In JavaScript each would take
// longer to warm up than a short run takes in all.

import * as i32 from '../../../kernels/wasm/i32';
import { doWhile, int, whileLoop } from '../../../kernels/wasm/instructions';
import { compile, type Definition, type Exports, link } from '../../../kernels/wasm/module';
import * as v128 from '../../../kernels/wasm/v128';
import { once } from '../../../support/cache';

/** Copies `count` rows of `breadth` bytes, which is a word or more. The last word of a row overlaps the one before it. */
const copyBand: Definition = (locals, to, toStride, from, fromStride, count, breadth) => {
  const [x, last] = [locals.int(), locals.int()];
  const copyWord = i32.store(i32.add(to, x), i32.load(i32.add(from, x)));
  const copyRow = [x.set(int(0)), whileLoop(i32.less(x, last), copyWord, x.increase(int(4))), x.set(last), copyWord];
  return [
    last.set(i32.subtract(breadth, int(4))),
    doWhile(count, copyRow, to.increase(toStride), from.increase(fromStride), count.increase(int(-1))),
    count,
  ];
};

/** How many bytes are not 0 in a rectangle. */
const countAlive: Definition = (locals, row, stride, width, rowsLeft) => {
  const [x, total, sums] = [locals.int(), locals.int(), locals.vector()];
  const alive = v128.min8(v128.load(i32.add(row, x)), v128.splat8(int(1)));
  const countRow = [
    x.set(int(0)),
    whileLoop(
      i32.less(i32.add(x, int(15)), width),
      sums.set(v128.add32(sums, v128.addPairs16(v128.addPairs8(alive)))),
      x.increase(int(16)),
    ),
    whileLoop(
      i32.less(x, width),
      total.increase(i32.unequal(i32.loadByte(i32.add(row, x)), int(0))),
      x.increase(int(1)),
    ),
  ];
  return [
    doWhile(rowsLeft, countRow, row.increase(stride), rowsLeft.increase(int(-1))),
    [0, 1, 2, 3].map((lane) => total.increase(v128.lane32(sums, lane))),
    total,
  ];
};

export type FieldKernels = Exports<'copyBand' | 'countAlive'>;

const fieldModule = /* @__PURE__ */ once(() => compile({ copyBand, countAlive }));

export const fieldKernelsIn = (memory: WebAssembly.Memory): FieldKernels => link(memory, fieldModule());

import * as i32 from '../../../kernels/wasm/i32';
import { type Code, int, when, whileLoop } from '../../../kernels/wasm/instructions';
import type { Definition } from '../../../kernels/wasm/module';
import * as v128 from '../../../kernels/wasm/v128';
import { VECTOR_BYTES } from '../packed/layout';
import { MOVE_BYTES } from '../packed/moves';

export const runMoves: Definition = (locals, move, end, cells, alive) => {
  const fields = Array.from({ length: MOVE_BYTES / 4 }, locals.int);
  const [target, targetStride, source, sourceStride, count, turn, keep, takeHigh, takeLow, set] = fields;
  const masked = (vector: Code, mask: Code) => v128.and(vector, v128.splat32(mask));
  const inStepsOf = (size: number, load: typeof v128.load, store: typeof v128.store) => {
    const parts = [
      masked(load(target), keep),
      masked(v128.shiftLeft32(load(source), turn), takeHigh),
      masked(v128.shiftRight32(load(source), i32.subtract(int(8), turn)), takeLow),
      masked(v128.splat32(alive), set),
    ];
    return whileLoop(
      i32.atLeast(count, int(size)),
      store(target, parts.reduce(v128.or)),
      target.increase(i32.multiply(targetStride, int(size))),
      source.increase(i32.multiply(sourceStride, int(size))),
      count.increase(int(-size)),
    );
  };
  return [
    whileLoop(
      i32.less(move, end),
      fields.map((field, index) => field.set(i32.load(move, 4 * index))),
      target.increase(cells),
      source.increase(cells),
      when(
        i32.and(i32.equal(targetStride, int(1)), i32.equal(sourceStride, int(1))),
        inStepsOf(VECTOR_BYTES, v128.load, v128.store),
      ),
      inStepsOf(1, v128.loadByte, v128.storeByte),
      move.increase(int(MOVE_BYTES)),
    ),
    int(0),
  ];
};

// The base case of byte leaves: each cell walks the rule's decision diagram.

import * as i32 from '../../../kernels/wasm/i32';
import { type Code, doWhile, either, int, when } from '../../../kernels/wasm/instructions';
import * as v128 from '../../../kernels/wasm/v128';
import { type Walk, walkCells } from '../../plane/walk';
import type { Base } from './kernel';
import { RULE_DATA, read, SCRATCH } from './layout';

/** The 8×8 cells, the same a generation on, and the walks' keys. */
const FIRST = SCRATCH;
const SECOND = FIRST + 64;
const KEYS = SECOND + 64;

export function diagramBase(walk: Walk): Base {
  return {
    leafLevel: 2,
    leafWords: 4,
    data: walk.table,
    step: (locals, nw, ne, sw, se, result, generations, _phase) => {
      const [table, source, corner, out] = Array.from({ length: 4 }, locals.int);
      /** One generation of the square inside these rings. */
      const generation = (rings: number, to: Code, outStride: number) => {
        const [side, first] = [8 - 2 * rings, 9 * (rings - 1)];
        return [
          corner.set(i32.add(source, int(first))),
          out.set(to),
          doWhile(
            i32.less(corner, i32.add(source, int(first + 8 * side))),
            walkCells(locals, walk, side, { table, keys: int(KEYS), corner, stride: 8, out }),
            corner.increase(int(8)),
            out.increase(int(outStride)),
          ),
        ];
      };
      const join = (west: Code, east: Code, at: number) =>
        [0, 2].map((y) =>
          v128.store(int(at), v128.pick(v128.load(west), v128.load(east), [y, y + 4, y + 1, y + 5]), 8 * y),
        );
      const keepMiddle = [0, 1, 2, 3].map((y) => i32.store(result, read(FIRST + 18 + 8 * y), 4 * y));
      return [
        [join(nw, ne, FIRST), join(sw, se, FIRST + 32)],
        table.set(read(RULE_DATA)),
        source.set(int(FIRST)),
        when(i32.equal(generations, int(2)), generation(1, int(SECOND + 9), 8), source.set(int(SECOND))),
        either(generations, generation(2, result, 4), keepMiddle),
        int(0),
      ];
    },
  };
}

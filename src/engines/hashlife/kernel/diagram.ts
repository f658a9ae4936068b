// The base case of byte leaves: each cell walks the rule's decision diagram. The walks of a row are laid out side by
// side, so that their loads are in flight together.

import * as i32 from '../../../kernels/wasm/i32';
import { type Code, doWhile, int, when } from '../../../kernels/wasm/instructions';
import type { Diagram } from '../../../rules/automaton';
import type { Base } from './kernel';
import { RULE_DATA, read, SCRATCH } from './layout';

/** The 8×8 cells, and the same a generation on. */
const FIRST = SCRATCH;
const SECOND = SCRATCH + 64;

export function diagramBase({ variableOrder, root, table }: Diagram): Base {
  return {
    leafLevel: 2,
    leafWords: 4,
    data: table,
    step: (locals, nw, ne, sw, se, result, generations, _phase) => {
      const [diagram, source, row, out] = [locals.int(), locals.int(), locals.int(), locals.int()];
      const walks = Array.from({ length: 6 }, () => locals.int());
      const follow = (place: Code, state: Code) =>
        i32.load(i32.add(diagram, i32.shiftLeft(i32.add(place, state), int(2))));
      /** One generation of the square inside these rings. */
      const generation = (from: Code, rings: number, to: Code, stride: number) => {
        const cells = walks.slice(0, 8 - 2 * rings);
        return [
          row.set(from),
          out.set(to),
          doWhile(
            i32.less(row, i32.add(from, int(8 * cells.length))),
            variableOrder.map(([dx, dy], depth) =>
              cells.map((walk, x) =>
                walk.set(follow(depth ? walk : int(root), i32.loadByte(row, 9 * rings + 8 * dy + x + dx))),
              ),
            ),
            cells.map((walk, x) => i32.storeByte(out, walk, x)),
            row.increase(int(8)),
            out.increase(int(stride)),
          ),
        ];
      };
      const gather = (leaf: Code, quadrant: number) =>
        [0, 1, 2, 3].map((y) =>
          i32.store(int(0), i32.load(leaf, 4 * y), FIRST + 32 * (quadrant >> 1) + 4 * (quadrant & 1) + 8 * y),
        );
      return [
        [nw, ne, sw, se].map(gather),
        diagram.set(read(RULE_DATA)),
        source.set(int(FIRST)),
        when(i32.equal(generations, int(2)), generation(source, 1, int(SECOND + 9), 8), source.set(int(SECOND))),
        when(generations, generation(source, 2, result, 4)),
        when(
          i32.isZero(generations),
          [0, 1, 2, 3].map((y) => i32.store(result, read(FIRST + 18 + 8 * y), 4 * y)),
        ),
        int(0),
      ];
    },
  };
}

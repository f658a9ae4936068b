// The base case of bit leaves on vectors. Vector i of a plane holds rows i, i + 8, i + 16 and i + 24 of the 32×32 cells,
// so the rows above and below are simply the vectors either side.

import { compileCircuit } from '../../../kernels/circuit';
import { Block } from '../../../kernels/wasm/block';
import * as i32 from '../../../kernels/wasm/i32';
import { type Code, int, when, whileLoop } from '../../../kernels/wasm/instructions';
import type { Locals } from '../../../kernels/wasm/module';
import * as v128 from '../../../kernels/wasm/v128';
import type { CircuitProgram } from '../../../program/circuit';
import { ODD_COLUMNS, PLANE_WORDS } from '../bit-leaves';
import type { Base } from './kernel';
import { SCRATCH } from './layout';

const loadRows = (vector: number) => v128.load(int(0), SCRATCH + 16 * vector);
const storeRows = (vector: number, value: Code) => v128.store(int(0), value, SCRATCH + 16 * vector);

/** One generation, in place. The vectors stay in memory, since there are too few registers for them. */
function generation(locals: Locals, circuit: CircuitProgram): Code {
  const block = new Block(locals);
  const rowsAt = (plane: number, i: number) => {
    const rows = block.let(loadRows(plane * PLANE_WORDS + (i & 7)));
    return i === (i & 7) ? rows : block.let(v128.pick(rows, rows, i < 0 ? [3, 0, 1, 2] : [1, 2, 3, 0]));
  };
  for (let i = 0; i < PLANE_WORDS; i++) {
    compileCircuit(block, circuit, {
      load(input) {
        if (input.kind === 'parity') return v128.splat32(int(input.of === 'x' ? ODD_COLUMNS : (i & 1) - 1));
        const rows = rowsAt(input.plane, i + input.dy);
        return input.dx ? block.let((input.dx < 0 ? v128.shiftLeft32 : v128.shiftRight32)(rows, int(1))) : rows;
      },
      store(plane, bits) {
        // A block loads nothing twice, so what is read before it is overwritten stays as it was for later rows.
        rowsAt(plane, i);
        block.code.push(storeRows(plane * PLANE_WORDS + i, bits));
      },
    });
  }
  return block.code;
}

export function circuitBase(phases: readonly CircuitProgram[]): Base {
  const words = phases[0].encoding.length * PLANE_WORDS;
  const forEachFourWords = (code: (word: number) => Code) => Array.from({ length: words / 4 }, (_, i) => code(4 * i));
  return {
    leafLevel: 4,
    leafWords: words,
    step: (locals, nw, ne, sw, se, result, generations, phase) => {
      const [north, south] = [locals.vector(), locals.vector()];
      const join = (word: number, half: number) => {
        const lanes = [0, 8, 1, 9, 2, 10, 3, 11].map((lane) => lane + 4 * half);
        return [
          north.set(v128.pick(v128.load(nw, 4 * word), v128.load(ne, 4 * word), lanes)),
          south.set(v128.pick(v128.load(sw, 4 * word), v128.load(se, 4 * word), lanes)),
          storeRows(word + 2 * half, v128.pick(north, south, [0, 2])),
          storeRows(word + 2 * half + 1, v128.pick(north, south, [1, 3])),
        ];
      };
      const middles = (word: number) =>
        v128.shiftRight32(v128.pick(loadRows(word), loadRows(word + 1), [1, 2, 5, 6]), int(8));
      const keepMiddle = (word: number) =>
        v128.store(result, v128.pick(middles(word), middles(word + 2), [0, 2, 4, 6, 8, 10, 12, 14]), 4 * word);
      const [even, odd] = phases.map((circuit) => generation(locals, circuit));
      const eitherPhase = odd && [when(i32.isZero(phase), even), when(phase, odd), phase.set(i32.isZero(phase))];
      return [
        forEachFourWords((word) => [join(word, 0), join(word, 1)]),
        whileLoop(generations, eitherPhase ?? even, generations.increase(int(-1))),
        forEachFourWords(keepMiddle),
        int(0),
      ];
    },
  };
}

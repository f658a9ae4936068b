import { Block } from '../../../kernels/wasm/block';
import * as i32 from '../../../kernels/wasm/i32';
import { type Code, doWhile, int, whileLoop } from '../../../kernels/wasm/instructions';
import type { Definition } from '../../../kernels/wasm/module';
import * as v128 from '../../../kernels/wasm/v128';
import type { CellInput, Input, Logic } from '../../../program/logic';
import { BEYOND_LIFE } from '../../../rules/families';
import { VECTOR_BYTES } from '../packed/layout';
import { TERMS } from '../packed/terms';

/** Taller blocks share more row sums, but past about this many gates they only make more code to compile. */
const GATES_A_BLOCK = 400;
const TALLEST_BLOCK = 8;

/** The next planes of one vector of cells, from whatever it asks to read. */
type Cell = (code: Block, read: (input: Input) => Code) => Code[];

/**
 * One generation. It goes through memory in order, a block of several rows at a time, a vector wide.
 * `prepare` may add code that runs once, before that.
 */
function sweepBlocks(tallest: number, prepare: (start: Block, terms: Code) => Cell): Definition {
  return (locals, columns, rows, stride, planeBytes, cells, nextCells, oddBands, terms) => {
    const x = locals.int();
    const start = new Block(locals);
    const cell = prepare(start, terms);

    const block = (height: number): Code => {
      const code = new Block(locals);
      const inPlane = (address: Code, plane: number) =>
        plane ? code.let(i32.add(address, i32.multiply(planeBytes, int(plane))), 'int') : address;
      const below = (address: Code) => code.let(i32.add(address, stride), 'int');
      // Loads start from the byte to the left, because an instruction's offset cannot be negative.
      let above: Code = code.let(i32.subtract(i32.add(cells, x), i32.add(stride, int(1))), 'int');
      let target: Code = code.let(i32.add(nextCells, x), 'int');
      for (let row = 0; row < height; row++, above = below(above), target = below(target)) {
        const lines = [above, below(above), below(below(above))];
        const outputs = cell(code, (input) => {
          if (BEYOND_LIFE && input === 'odd-column') return start.let(v128.splat32(int(0xff00ff00 | 0)));
          if (BEYOND_LIFE && input === 'odd-row') return code.let(v128.splat8(i32.xor(oddBands, int(-(row % 2)))));
          const { dx, dy, plane } = input as CellInput;
          return code.let(v128.load(inPlane(lines[dy + 1], plane), dx + 1));
        });
        const stores = outputs.map((output, plane) => v128.store(inPlane(target, plane), output));
        code.code.push(stores);
      }
      return code.code;
    };

    const inBlocksOf = (height: number) =>
      whileLoop(
        i32.atLeast(rows, int(height)),
        x.set(int(0)),
        doWhile(i32.less(x, columns), block(height), x.increase(int(VECTOR_BYTES))),
        cells.increase(i32.multiply(stride, int(height))),
        nextCells.increase(i32.multiply(stride, int(height))),
        rows.increase(int(-height)),
        oddBands.set(i32.xor(oddBands, int(-(height % 2)))),
      );

    return [start.code, tallest > 1 ? inBlocksOf(tallest) : [], inBlocksOf(1), int(0)];
  };
}

export function sweepCircuit({ inputs, circuit }: Logic): Definition {
  const tallest = Math.min(Math.floor(GATES_A_BLOCK / circuit.gates.length), TALLEST_BLOCK);
  return sweepBlocks(tallest, () => (code, read) => code.circuit(circuit, inputs.map(read)));
}

/** Any Life-like rule, from its terms. */
export const sweepCounts: Definition = /* @__PURE__ */ sweepBlocks(1, (start, terms) => (code, read) => {
  const at = (dx: number, dy: number) => read({ dx, dy, plane: 0 });
  const [and, xor] = [v128.and, v128.xor].map((gate) => (a: Code, b: Code) => code.let(gate(a, b)));
  const sum = (a: Code, b: Code, c: Code) => [xor(xor(a, b), c), xor(and(a, b), and(xor(a, b), c))];

  const [above, row, below] = [-1, 0, 1].map((dy) => sum(at(-1, dy), at(1, dy), at(0, dy)));
  const [ones, carry] = sum(above[0], row[0], below[0]);
  const [pairs, pairsCarry] = sum(above[1], row[1], below[1]);
  const twosCarry = and(pairs, carry);
  const signals = [at(0, 0), ones, xor(pairs, carry), xor(pairsCarry, twosCarry), and(pairsCarry, twosCarry)];

  /** The 2^level terms from `first` on, which differ in the lowest `level` signals. */
  const polynomial = (level: number, first: number): Code => {
    if (!level) return start.let(v128.splat32(i32.shiftRightSigned(i32.shiftLeft(terms, int(31 - first)), int(31))));
    const [low, middle] = [polynomial(level - 1, first), first + (1 << (level - 1))];
    return middle < TERMS ? xor(low, and(signals[level - 1], polynomial(level - 1, middle))) : low;
  };
  return [polynomial(signals.length, 0)];
});

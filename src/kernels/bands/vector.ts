// The band layout's kernels in WebAssembly: 128 cells a vector, which is sixteen columns of eight bands.

import { bitInput, type CircuitProgram } from '../../program/circuit';
import { getOrCreate } from '../../support/cache';
import { compileCircuit, type VectorLayout } from '../circuit';
import { Block } from '../wasm/block';
import * as i32 from '../wasm/i32';
import { type Code, doWhile, drop, int, select, when, whileLoop } from '../wasm/instructions';
import { call, compile, type Definition, type Module, type Variable } from '../wasm/module';
import * as v128 from '../wasm/v128';
import { type BandProgram, COEFFICIENTS, type Kernels, MOVE_BYTES } from './kernels';
import { BANDS, VECTOR_BYTES } from './layout';

/** Taller blocks share more row sums, but past about this many gates they only make more code to compile. */
const GATES_A_BLOCK = 400;
const TALLEST_BLOCK = 8;

/** Adds the code for one vector of cells. */
type Cell = (code: Block, layout: VectorLayout) => void;

/**
 * One generation. It goes through memory in order, a block of several rows at a time, a vector wide.
 * `prepare` may add code that runs once, before that.
 */
function sweepBlocks(tallest: number, prepare: (start: Block, coefficients: Code) => Cell): Definition {
  return (locals, columns, rows, stride, planeBytes, cells, nextCells, oddBands, coefficients) => {
    const x = locals.int();
    const start = new Block(locals);
    const cell = prepare(start, coefficients);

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
        const results = target;
        cell(code, {
          load(input) {
            if (input.kind === 'bit')
              return code.let(v128.load(inPlane(lines[input.dy + 1], input.plane), input.dx + 1));
            if (input.of === 'x') return start.let(v128.splat32(int(0xff00ff00 | 0)));
            return code.let(v128.splat8(i32.xor(oddBands, int(-(row % 2)))));
          },
          store: (plane, bits) => code.code.push(v128.store(inPlane(results, plane), bits)),
        });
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

function sweepCircuit(circuit: CircuitProgram): Definition {
  const tallest = Math.min(Math.floor(GATES_A_BLOCK / circuit.body.gates.length), TALLEST_BLOCK);
  return sweepBlocks(tallest, () => (code, layout) => compileCircuit(code, circuit, layout));
}

/** Any Life-like rule, from its coefficients. */
const sweepCounts: Definition = /* @__PURE__ */ sweepBlocks(1, (start, coefficients) => (code, { load, store }) => {
  const at = (dx: number, dy: number) => load(bitInput([dx, dy], 0));
  const [and, xor] = [v128.and, v128.xor].map((gate) => (a: Code, b: Code) => code.let(gate(a, b)));
  const sum = (a: Code, b: Code, c: Code) => [xor(xor(a, b), c), xor(and(a, b), and(xor(a, b), c))];

  const [above, row, below] = [-1, 0, 1].map((dy) => sum(at(-1, dy), at(1, dy), at(0, dy)));
  const [ones, carry] = sum(above[0], row[0], below[0]);
  const [pairs, pairsCarry] = sum(above[1], row[1], below[1]);
  const twosCarry = and(pairs, carry);
  const signals = [at(0, 0), ones, xor(pairs, carry), xor(pairsCarry, twosCarry), and(pairsCarry, twosCarry)];

  /** The sum of the 2^level products from `first` on, which differ in the lowest `level` signals. */
  const polynomial = (level: number, first: number): Code => {
    if (!level)
      return start.let(v128.splat32(i32.shiftRightSigned(i32.shiftLeft(coefficients, int(31 - first)), int(31))));
    const [low, middle] = [polynomial(level - 1, first), first + (1 << (level - 1))];
    return middle < COEFFICIENTS ? xor(low, and(signals[level - 1], polynomial(level - 1, middle))) : low;
  };
  store(0, polynomial(signals.length, 0));
});

// A vector of the board holds sixteen cells, a byte each. Eight vectors, one from each band, make one of each plane.

/** Code for one vector of each band and plane, given their addresses. It may raise `highest` to the states that it sees. */
type Visit = (code: Block, bands: Code[], planes: Code[], highest: Variable) => Code;

const everyByte = (value: number) => v128.splat8(int(value));

/** A kernel that visits every vector of some staged rows, and says whether it saw a state that the rule lacks. */
function overRows({ states, encoding }: BandProgram, visit: Visit): Definition {
  return (locals, length, count, stride, planeBytes, cells, staging, pitch) => {
    const [x, highest, code] = [locals.int(), locals.vector(), new Block(locals)];
    const spaced = (first: Code, gap: Code, howMany: number): Code[] =>
      howMany ? [code.let(first, 'int'), ...spaced(i32.add(code.let(first, 'int'), gap), gap, howMany - 1)] : [];
    const bands = spaced(i32.add(staging, x), pitch, BANDS);
    const each = visit(code, bands, spaced(i32.add(cells, x), planeBytes, encoding.length), highest);
    return [
      doWhile(
        count,
        x.set(int(0)),
        doWhile(i32.less(x, length), code.code, each, x.increase(int(VECTOR_BYTES))),
        staging.increase(length),
        cells.increase(stride),
        count.increase(int(-1)),
      ),
      v128.anyTrue(v128.subtractSaturating8(highest, everyByte(states - 1))),
    ];
  };
}

function packRows(program: BandProgram): Definition {
  return overRows(program, (code, bands, planes, highest) => {
    const cells: Code[] = bands.map((band) => code.let(v128.load(band)));
    const stores = program.encoding.map(({ mask, value }, plane) => {
      const bitOf = (band: Code) =>
        v128.and(v128.equal8(v128.and(band, everyByte(mask)), everyByte(value)), everyByte(1));
      const bits = program.states > 2 ? cells.map(bitOf) : cells;
      return v128.store(
        planes[plane],
        bits.reduce((low, bit, k) => v128.or(low, v128.shiftLeft32(bit, int(k)))),
      );
    });
    return [stores, highest.set([...cells, highest].reduce(v128.max8))];
  });
}

function unpackRows(program: BandProgram): Definition {
  return overRows(program, (code, bands, planes) =>
    bands.map((band, k) => {
      const values = program.encoding.map(({ value }, plane) => {
        const bit = v128.and(v128.shiftRight32(code.let(v128.load(planes[plane])), int(k)), everyByte(1));
        return value === 1 ? bit : v128.multiply16(bit, v128.splat32(int(value * 0x10001)));
      });
      return v128.store(band, values.reduce(v128.or));
    }),
  );
}

const runMoves: Definition = (locals, move, end, cells, mask, value) => {
  const fields = Array.from({ length: MOVE_BYTES / 4 }, locals.int);
  const [target, targetStride, source, sourceStride, count, turn, keep, takeHigh, takeLow, set, state] = fields;
  const masked = (vector: Code, bits: Code) => v128.and(vector, v128.splat32(bits));
  const inStepsOf = (size: number, load: typeof v128.load, store: typeof v128.store) => {
    const parts = [
      masked(load(target), keep),
      masked(v128.shiftLeft32(load(source), turn), takeHigh),
      masked(v128.shiftRight32(load(source), i32.subtract(int(8), turn)), takeLow),
      v128.splat32(set),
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
      set.set(select(i32.equal(i32.and(state, mask), value), set, int(0))),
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

/** See `Kernels`. On a small board, calls into WebAssembly take longer than the work, so this makes one of them all. */
const roundTrip: Definition = (
  locals,
  columns,
  rows,
  stride,
  planeBytes,
  cells,
  staging,
  pitch,
  nextCells,
  ghostsEnd,
  coefficients,
) => [
  [
    call(locals, 'pack', columns, rows, stride, planeBytes, cells, staging, pitch),
    call(locals, 'move', int(0), ghostsEnd, cells, int(1), int(1)),
    call(locals, 'sweepEven', columns, rows, stride, planeBytes, cells, nextCells, int(0), coefficients),
    call(locals, 'unpack', columns, rows, stride, planeBytes, nextCells, staging, pitch),
  ].reduce(i32.or),
  // A last vector that is not whole has spilt into the next band.
  when(
    i32.and(columns, int(VECTOR_BYTES - 1)),
    drop(call(locals, 'unpack', int(1), int(1), stride, planeBytes, nextCells, staging, pitch)),
  ),
];

const modules = /* @__PURE__ */ new WeakMap<BandProgram, Module<keyof Kernels>>();

function compileProgram(program: BandProgram): Module<keyof Kernels> {
  const sweeps = program.circuits?.map(sweepCircuit) ?? [sweepCounts];
  const others = { pack: packRows(program), unpack: unpackRows(program), move: runMoves, roundTrip };
  const definitions = { sweepEven: sweeps[0], ...(sweeps.length > 1 && { sweepOdd: sweeps[1] }), ...others };
  return compile(definitions as Record<keyof Kernels, Definition>);
}

export function bandModule(program: BandProgram): Module<keyof Kernels> {
  return getOrCreate(modules, program, compileProgram);
}

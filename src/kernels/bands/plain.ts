// The band layout's kernels in plain JavaScript: 32 cells a word, which is four columns of eight bands.

import type { CircuitProgram } from '../../program/circuit';
import { BATCH, interpretCircuit, type WordLayout } from '../circuit';
import type { Memory } from '../memory';
import {
  type BandProgram,
  coefficientsOf,
  type Kernels,
  MOVE_BYTES,
  type RowKernel,
  type SweepKernel,
} from './kernels';

/** Columns are walked this many rows at a time, so that the next column finds the rows still in the cache. */
const BLOCK_ROWS = 64;
const LIFE_COEFFICIENTS = /* @__PURE__ */ coefficientsOf({ birth: 0b1000, survival: 0b1100 });

/** The sum of the four products from `first` on, which differ in `centre` and `ones`. Its branches go the same way for every word. */
function fourProducts(coefficients: number, first: number, centre: number, ones: number): number {
  let sum = coefficients & (1 << first) ? -1 : 0;
  if (coefficients & (2 << first)) sum ^= centre;
  if (coefficients & (4 << first)) sum ^= ones;
  if (coefficients & (8 << first)) sum ^= centre & ones;
  return sum;
}

/** Life-like rules, written out, since without `eval` JavaScript can only interpret a derived circuit. */
function sweepLifeLike(
  view: DataView,
  columns: number,
  rows: number,
  stride: number,
  cells: number,
  nextCells: number,
  coefficients: number,
): void {
  const toNext = (nextCells - cells - stride) | 0;
  const isLife = coefficients === LIFE_COEFFICIENTS;
  for (let top = 0; top < rows; top += BLOCK_ROWS) {
    const end = (cells + (Math.min(top + BLOCK_ROWS, rows) + 1) * stride) | 0;
    for (let x = 0; x < columns; x += 4) {
      // Each row is summed once, and serves as the row below, the cell's own row and the row above in turn.
      let [aboveOnes, aboveTwos, rowOnes, rowTwos, centre] = [0, 0, 0, 0, 0];
      const start = (cells + (top + 1) * stride + x) | 0;
      for (let at = (start - 2 * stride) | 0; at < end; at = (at + stride) | 0) {
        const west = view.getInt32((at - 1) | 0, true);
        const south = view.getInt32(at, true);
        const east = view.getInt32((at + 1) | 0, true);
        const belowOnes = west ^ east ^ south;
        const belowTwos = (west & east) | ((west ^ east) & south);
        if (at >= start) {
          const ones = aboveOnes ^ rowOnes ^ belowOnes;
          const carry = (aboveOnes & rowOnes) | ((aboveOnes ^ rowOnes) & belowOnes);
          const pairs = aboveTwos ^ rowTwos ^ belowTwos;
          const pairsCarry = (aboveTwos & rowTwos) | ((aboveTwos ^ rowTwos) & belowTwos);
          const twos = pairs ^ carry;
          const fours = pairsCarry ^ (pairs & carry);
          const next = isLife
            ? (fours ^ twos) & (fours ^ ones) & (ones | centre)
            : fourProducts(coefficients, 0, centre, ones) ^
              (twos & fourProducts(coefficients, 4, centre, ones)) ^
              (fours &
                (fourProducts(coefficients, 8, centre, ones) ^ (twos & fourProducts(coefficients, 12, centre, ones)))) ^
              (pairsCarry & ~fours & fourProducts(coefficients, 16, centre, ones));
          view.setInt32((at + toNext) | 0, next, true);
        }
        aboveOnes = rowOnes;
        aboveTwos = rowTwos;
        rowOnes = belowOnes;
        rowTwos = belowTwos;
        centre = south;
      }
    }
  }
}

function sweepCounts({ view }: Memory): SweepKernel {
  return (columns, rows, stride, _planeBytes, cells, nextCells, _oddBands, coefficients) =>
    sweepLifeLike(view, columns, rows, stride, cells, nextCells, coefficients);
}

/** Any rule. The planes are treated as one long row: what is computed for the bytes between rows is never used. */
function sweepCircuit({ view }: Memory, circuit: CircuitProgram): SweepKernel {
  return (_columns, rows, stride, planeBytes, cells, nextCells, oddBands) => {
    let done = 0;
    let words = 0;
    const layout: WordLayout = {
      load(input, wires, wire) {
        const count = words;
        if (input.kind === 'bit') {
          const start = cells + done + input.plane * planeBytes + input.dy * stride + input.dx;
          for (let i = 0; i < count; i++) wires[wire + i] = view.getInt32(start + 4 * i, true);
        } else if (input.of === 'x') wires.fill(0xff00ff00, wire, wire + count);
        else {
          const firstRow = Math.imul(oddBands, 0x01010101);
          for (let i = 0; i < count; i++) wires[wire + i] = firstRow ^ -(((done + 4 * i) / stride) & 1);
        }
      },
      store(plane, wires, wire) {
        const count = words;
        for (let i = 0, at = nextCells + done + plane * planeBytes; i < count; i++, at += 4)
          view.setInt32(at, wires[wire + i], true);
      },
    };
    for (; done < rows * stride; done += 4 * BATCH) {
      words = Math.min(BATCH, (rows * stride - done) >> 2);
      interpretCircuit(circuit, layout, words);
    }
  };
}

// A word of the board holds four cells, a byte each. Eight words, one from each band, make one of each plane.

/** 1 in each byte that is 0. */
function zeroBytes(word: number): number {
  return (~(((word & 0x7f7f7f7f) + 0x7f7f7f7f) | word) >>> 7) & 0x01010101;
}

function packRows({ bytes, view }: Memory, { states, encoding }: BandProgram): RowKernel {
  return (length, count, stride, planeBytes, cells, staging, pitch) => {
    let seen = 0;
    for (let plane = 0; plane < encoding.length; plane++) {
      const mask = Math.imul(encoding[plane].mask, 0x01010101);
      const value = Math.imul(encoding[plane].value, 0x01010101);
      for (let row = 0; row < count; row++) {
        for (let x = 0; x < length; x += 4) {
          let bits = 0;
          for (let band = 0, at = staging + row * length + x; band < 8; band++, at += pitch) {
            const word = view.getInt32(at, true);
            bits |= (states === 2 ? word : zeroBytes((word & mask) ^ value)) << band;
            seen |= word;
          }
          view.setInt32(cells + plane * planeBytes + row * stride + x, bits, true);
        }
      }
    }
    if (states === 2) return seen & ~0x01010101;
    for (let start = staging; start < staging + 8 * pitch; start += pitch) {
      for (let at = start; at < start + count * length; at++) if (bytes[at] >= states) return 1;
    }
    return 0;
  };
}

function unpackRows({ view }: Memory, { encoding }: BandProgram): RowKernel {
  return (length, count, stride, planeBytes, cells, staging, pitch) => {
    for (let row = 0; row < count; row++) {
      for (let x = 0; x < length; x += 4) {
        for (let plane = 0; plane < encoding.length; plane++) {
          const bits = view.getInt32(cells + plane * planeBytes + row * stride + x, true);
          const { value } = encoding[plane];
          for (let band = 0, at = staging + row * length + x; band < 8; band++, at += pitch) {
            const part = Math.imul((bits >> band) & 0x01010101, value);
            view.setInt32(at, plane ? view.getInt32(at, true) | part : part, true);
          }
        }
      }
    }
  };
}

function runMoves({ bytes, view }: Memory): Kernels['move'] {
  const field = (move: number, index: number) => view.getInt32(move + 4 * index, true);
  return (first, end, cells, mask, value) => {
    for (let move = first; move < end; move += MOVE_BYTES) {
      let target = cells + field(move, 0);
      const targetStride = field(move, 1);
      let source = cells + field(move, 2);
      const sourceStride = field(move, 3);
      let count = field(move, 4);
      const turn = field(move, 5);
      const keep = field(move, 6);
      const takeHigh = field(move, 7);
      const takeLow = field(move, 8);
      const set = (field(move, 10) & mask) === value ? field(move, 9) : 0;
      for (; count >= 4 && targetStride === 1 && sourceStride === 1; count -= 4, target += 4, source += 4) {
        const word = view.getInt32(source, true);
        const moved = ((word << turn) & takeHigh) | ((word >> (8 - turn)) & takeLow);
        view.setInt32(target, (view.getInt32(target, true) & keep) | moved | set, true);
      }
      for (; count > 0; count--, target += targetStride, source += sourceStride) {
        const byte = bytes[source];
        bytes[target] = (bytes[target] & keep) | ((byte << turn) & takeHigh) | ((byte >> (8 - turn)) & takeLow) | set;
      }
    }
  };
}

export function plainKernels(memory: Memory, program: BandProgram): Kernels {
  const [sweepEven, sweepOdd] = program.circuits?.map((circuit) => sweepCircuit(memory, circuit)) ?? [
    sweepCounts(memory),
  ];
  return {
    sweepEven,
    sweepOdd,
    pack: packRows(memory, program),
    unpack: unpackRows(memory, program),
    move: runMoves(memory),
  };
}

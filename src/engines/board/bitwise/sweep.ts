import { BATCH, runBatch, signalStart, wiresFor } from '../../../kernels/interpreter';
import { FIRST_INPUT } from '../../../program/gates';
import type { CellInput, Logic } from '../../../program/logic';
import { BEYOND_LIFE } from '../../../rules/families';
import type { SweepKernel } from '../packed/kernels';
import { termsOf } from '../packed/terms';
import type { Store } from '../packed/workspace';

/** Columns are walked this many rows at a time, so that the next column finds the rows still in the cache. */
const BLOCK_ROWS = 64;
const LIFE_TERMS = /* @__PURE__ */ termsOf({ birth: 0b1000, survival: 0b1100 });

/** The four terms from `first` on, which differ in `centre` and `ones`. Its branches go the same way for every word. */
function fourTerms(terms: number, first: number, centre: number, ones: number): number {
  let sum = terms & (1 << first) ? -1 : 0;
  if (terms & (2 << first)) sum ^= centre;
  if (terms & (4 << first)) sum ^= ones;
  if (terms & (8 << first)) sum ^= centre & ones;
  return sum;
}

/** Life-like rules, written out, since without `eval` JavaScript can only interpret a derived circuit. */
function sweepTerms(
  view: DataView,
  columns: number,
  rows: number,
  stride: number,
  cells: number,
  nextCells: number,
  terms: number,
): void {
  const toNext = (nextCells - cells - stride) | 0;
  const isLife = terms === LIFE_TERMS;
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
            : fourTerms(terms, 0, centre, ones) ^
              (twos & fourTerms(terms, 4, centre, ones)) ^
              (fours & (fourTerms(terms, 8, centre, ones) ^ (twos & fourTerms(terms, 12, centre, ones)))) ^
              (pairsCarry & ~fours & fourTerms(terms, 16, centre, ones));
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

export function sweepCounts({ view }: Store): SweepKernel {
  return (columns, rows, stride, _planeBytes, cells, nextCells, _oddBands, terms) =>
    sweepTerms(view, columns, rows, stride, cells, nextCells, terms);
}

/** Any rule. The planes are treated as one long row: what is computed for the bytes between rows is never used. */
export function sweepCircuit({ view }: Store, { inputs, circuit }: Logic): SweepKernel {
  return (_columns, rows, stride, planeBytes, cells, nextCells, oddBands) => {
    const wires = wiresFor(circuit);
    for (let done = 0; done < rows * stride; done += 4 * BATCH) {
      const words = Math.min(BATCH, (rows * stride - done) >> 2);
      for (let index = 0; index < inputs.length; index++) {
        const input = inputs[index];
        const wire = signalStart(FIRST_INPUT + index);
        if (BEYOND_LIFE && input === 'odd-column') wires.fill(0xff00ff00, wire, wire + words);
        else if (BEYOND_LIFE && input === 'odd-row') {
          const firstRow = Math.imul(oddBands, 0x01010101);
          for (let i = 0; i < words; i++) wires[wire + i] = firstRow ^ -(((done + 4 * i) / stride) & 1);
        } else {
          const { dx, dy, plane } = input as CellInput;
          const start = cells + done + plane * planeBytes + dy * stride + dx;
          for (let i = 0; i < words; i++) wires[wire + i] = view.getInt32(start + 4 * i, true);
        }
      }
      runBatch(circuit, wires, words);
      for (let plane = 0; plane < circuit.outputs.length; plane++) {
        const wire = signalStart(circuit.outputs[plane]);
        for (let i = 0, at = nextCells + done + plane * planeBytes; i < words; i++, at += 4) {
          view.setInt32(at, wires[wire + i], true);
        }
      }
    }
  };
}

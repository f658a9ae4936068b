import { once } from '../../support/cache';
import type { Sweep } from '../automaton';
import { CELLS, RESULTS, SUMS, sweepInBlocks, WORKSPACE_BYTES } from './blocks';
import { type Counting, nextState } from './counting';
import type { Term } from './sums';

const workspace = /* @__PURE__ */ once(() => new ArrayBuffer(WORKSPACE_BYTES));

/** Counts below this are looked up, which has no branch to mispredict. */
const MAX_TABULATED = 1 << 16;

function weigh(cells: Uint8Array, stateWeights: Uint8Array, sums: Int32Array, end: number): void {
  for (let i = 0; i < end; i++) sums[i] = stateWeights[cells[i]];
}

function runSum(sums: Int32Array, step: number, end: number): void {
  for (let i = step; i < end; i++) sums[i] += sums[i - step];
}

/** Counts a row. Four terms to a pass is twice as fast as one. */
function addTerms(counts: Int32Array, sums: Int32Array, row: number, stride: number, terms: readonly Term[]): void {
  const at = (term: number) => (terms[term] ? row + terms[term][1] * stride + terms[term][0] : row);
  const weight = (term: number) => terms[term]?.[2] ?? 0;
  counts.fill(0);
  for (let i = 0; i < terms.length; i += 4) {
    // V8 keeps these as integers only if each is a constant of its own, and ends in `| 0`.
    const a = at(i) | 0;
    const b = at(i + 1) | 0;
    const c = at(i + 2) | 0;
    const d = at(i + 3) | 0;
    const p = weight(i) | 0;
    const q = weight(i + 1) | 0;
    const r = weight(i + 2) | 0;
    const s = weight(i + 3) | 0;
    for (let x = 0; x < counts.length; x++) {
      const half = Math.imul(sums[a + x], p) + Math.imul(sums[b + x], q);
      counts[x] += half + Math.imul(sums[c + x], r) + Math.imul(sums[d + x], s);
    }
  }
}

/** Running sums in plain JavaScript. */
export function plainSweep(rule: Counting): Sweep {
  const { directions, terms } = rule.sums();
  const { reach } = rule.neighbourhood;
  const [bytes, words] = [new Uint8Array(workspace()), new Int32Array(workspace())];
  const [cells, results, sums] = [bytes.subarray(CELLS), bytes.subarray(RESULTS), words.subarray(SUMS / 4)];
  const stateWeights = new Uint8Array(256);
  stateWeights.set(rule.stateWeights);
  const [least, most] = rule.extent;
  // The next state of a dead cell for each count, and then that of a live one.
  const tabulated = Math.min(most - least + 1, MAX_TABULATED);
  const table = new Uint8Array(2 * tabulated).fill(2 % rule.states, tabulated);
  rule.thrivesOn.forEach((spans, cell) => {
    const fates = table.subarray(cell * tabulated, (cell + 1) * tabulated);
    for (const [first, last] of spans) fates.fill(1, Math.max(first - least, 0), last + 1 - least);
  });

  const decide = (counts: Int32Array, row: number, first: number, step: number) => {
    for (let x = first; x < counts.length; x += step) {
      const cell = cells[row + x];
      const entry = counts[x] - least;
      results[row + x] =
        cell < 2 && entry < tabulated ? table[cell * tabulated + entry] : nextState(rule, cell, counts[x]);
    }
  };

  // No field lies in this workspace, so a block always goes from CELLS to RESULTS.
  return sweepInBlocks(reach, bytes, (stride) => (_from, _to, width, height, end, parity) => {
    weigh(cells, stateWeights, sums, end);
    for (const [dx, dy] of directions) runSum(sums, dy * stride + dx, end);
    const counts = new Int32Array(width);
    for (let y = 0; y < height; y++) {
      const row = (y + reach) * stride + reach;
      terms.forEach((list, oddness) => {
        addTerms(counts, words, SUMS / 4 + row, stride, list);
        decide(counts, row, (parity + y + oddness) % terms.length, terms.length);
      });
    }
  });
}

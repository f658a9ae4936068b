// A program's inputs in plain JavaScript, a row at a time.

import type { Field } from '../../../board/board';
import type { Input, SumInput } from '../../../program/program';
import { FURTHEST_SHIFT, planCount, planSums, type SumTerm, termsAfter } from '../../../program/sums';
import type { Corner } from '../sweep';

/** Reads one input of a rectangle's cells. `corner` is that of the rectangle. */
export interface InputReader {
  start?(rectangle: Field): void;
  /** Adds the value of each cell in row `y` to its key. */
  addRow(keys: Int32Array, rectangle: Field, y: number, corner: Corner): void;
}

function addBytes(keys: Int32Array, bytes: Uint8Array, start: number, width: number): void {
  for (let x = 0; x < width; x++) keys[x] += bytes[start + x];
}

/** Adds up terms for every `step`th cell of a row. Four terms to a pass is twice as fast as one. */
function addTerms(
  keys: Int32Array,
  sums: Int32Array,
  row: number,
  pitch: number,
  terms: readonly SumTerm[],
  first: number,
  step: number,
  width: number,
): void {
  const at = (term: number) => (terms[term] ? row + terms[term][1] * pitch + terms[term][0] : row);
  const weight = (term: number) => terms[term]?.[2] ?? 0;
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
    for (let x = first; x < width; x += step) {
      const half = Math.imul(sums[a + x], p) + Math.imul(sums[b + x], q);
      keys[x] += half + Math.imul(sums[c + x], r) + Math.imul(sums[d + x], s);
    }
  }
}

function byRunningSums({ stencil, least }: SumInput, weights: Int32Array): InputReader {
  const { directions, terms } = planSums(stencil);
  const { reach } = stencil;
  const border = reach + FURTHEST_SHIFT;
  let sums = new Int32Array(0);
  return {
    start({ cells, width, height, stride, origin }) {
      const pitch = width + 2 * border;
      const end = pitch * (height + 2 * border);
      if (sums.length < end) sums = new Int32Array(end);
      const weighed = sums;
      for (let y = -reach; y < height + reach; y++) {
        const row = origin + y * stride;
        for (let x = -reach, at = (y + border) * pitch + border; x < width + reach; x++) {
          weighed[at + x] = weights[cells[row + x]];
        }
      }
      for (const [dx, dy] of directions) {
        for (let step = dy * pitch + dx, i = step; i < end; i++) weighed[i] += weighed[i - step];
      }
    },
    addRow(keys, { width }, y, corner) {
      const pitch = width + 2 * border;
      for (let x = 0; least && x < width; x++) keys[x] -= least;
      for (let oddness = 0; oddness < terms.length; oddness++) {
        const first = (corner.x ^ corner.y ^ y ^ oddness) & (terms.length - 1);
        addTerms(keys, sums, (y + border) * pitch + border, pitch, terms[oddness], first, terms.length, width);
      }
    },
  };
}

/** Each cell takes the sum under its own list of weights. */
function byOwnState(readers: readonly InputReader[], listOfState: readonly number[]): InputReader {
  let sums = new Int32Array(0);
  return {
    start(rectangle) {
      if (sums.length < rectangle.width) sums = new Int32Array(rectangle.width);
      for (const reader of readers) reader.start?.(rectangle);
    },
    addRow(keys, rectangle, y, corner) {
      const { cells, width, stride, origin } = rectangle;
      readers.forEach((reader, list) => {
        reader.addRow(sums.fill(0), rectangle, y, corner);
        for (let x = 0, at = origin + y * stride; x < width; x++)
          keys[x] += sums[x] & -(listOfState[cells[at + x]] === list);
      });
    },
  };
}

function byMatching({ stencil, least }: SumInput, matches: readonly number[]): InputReader {
  const terms = termsAfter(stencil, []);
  const [wanted, weights] = [Uint8Array.from(matches), Int32Array.from(terms, ([, , weight]) => weight)];
  const offsets = new Int32Array(terms.length);
  return {
    start({ stride }) {
      offsets.set(terms.map(([dx, dy]) => dy * stride + dx));
    },
    addRow(keys, { cells, width, stride, origin }, y) {
      for (let x = 0, at = origin + y * stride; x < width; x++, at++) {
        const state = wanted[cells[at]];
        let sum = -least | 0;
        for (let i = 0; i < offsets.length; i++)
          sum = (sum + (weights[i] & (((cells[at + offsets[i]] ^ state) - 1) >> 31))) | 0;
        keys[x] += sum;
      }
    },
  };
}

export function createInputReader(input: Input): InputReader {
  if (input.kind === 'sum') {
    const { lists, listOfState, matches } = planCount(input.stencil, input.stateWeights);
    if (matches) return byMatching(input, matches);
    const readers = lists.map((weights) => byRunningSums(input, weights));
    return readers.length > 1 ? byOwnState(readers, listOfState) : readers[0];
  }
  return {
    addRow(keys, { cells, width, stride, origin }, y, corner) {
      const row = origin + y * stride;
      if (input.kind === 'cell') addBytes(keys, cells, row + input.dy * stride + input.dx, width);
      else if (input.kind === 'layer') addBytes(keys, (corner.layers as Uint8Array[])[input.layer], row, width);
      else for (let x = 0; x < width; x++) keys[x] += (input.of === 'x' ? corner.x ^ x : corner.y ^ y) & 1;
    },
  };
}

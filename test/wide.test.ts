// Wide rules as a user meets them: on boards, and with or without vectors.

import fc from 'fast-check';
import { step } from 'flatlife';
import { expect, test } from 'vitest';
import { holds, seeds } from './support/arbitraries';
import { expectSameBoard } from './support/cells';
import { runBuilt } from './support/processes';
import { LETTERS, wideRules, wideSoup } from './wide-oracle';

const wrap = (value, side) => ((value % side) + side) % side;

/** Each edge policy, and what it shows at a place outside a board. */
const EDGES = [
  ['dead-outside', () => 0],
  ['alive-outside', () => 1],
  ['torus', ({ width, height, cells }, x, y) => cells[wrap(y, height) * width + wrap(x, width)]],
  [
    (x, y, width, height) => (x < 0 ? null : [Math.min(x, width - 1), wrap(y, height)]),
    ({ width, height, cells }, x, y) => (x < 0 ? 0 : cells[wrap(y, height) * width + Math.min(x, width - 1)]),
  ],
];

function stepped(board, rule, outside, generations) {
  const { width, height, cells } = board;
  const stateAt = (x, y) => (x >= 0 && x < width && y >= 0 && y < height ? cells[y * width + x] : outside(board, x, y));
  if (!generations) return board;
  const next = cells.map((_, i) => rule.next(stateAt, i % width, Math.floor(i / width)));
  return stepped({ width, height, cells: next }, rule, outside, generations - 1);
}

// The triangular grid needs even sides to be a torus.
const evenSides = fc.integer({ min: 1, max: 12 }).map((half) => 2 * half);

test.each(LETTERS)('N%s runs on boards, even those smaller than its range', (letter) => {
  const edgeCases = fc.constantFrom(...EDGES);
  holds(
    6,
    wideRules(letter, 5),
    evenSides,
    evenSides,
    seeds,
    edgeCases,
    (rule, width, height, seed, [edges, outside]) => {
      const board = wideSoup(width, height, seed, rule.states);
      const expected = stepped(board, rule, outside, 2);
      for (const engine of ['simd', 'offsets']) {
        expectSameBoard(step(board, { rule: rule.text, edges, engine, generations: 2 }), expected);
      }
    },
  );
});

test('step and the plane count with vectors, and give the same cells where there are none', () => {
  const source = `
    import { createUniverse, randomBoard, step } from 'flatlife';
    let calls = 0;
    if (globalThis.WebAssembly) {
      const { Instance } = WebAssembly;
      WebAssembly.Instance = function (...parts) {
        const { exports } = new Instance(...parts);
        const counted = (name) => ({ [name]: (...operands) => (calls++, exports[name](...operands)) });
        return { exports: { ...exports, ...counted('rows') } };
      };
    }
    const board = randomBoard({ width: 150, height: 100, seed: 1 });
    const onPlane = (rule) => {
      const universe = createUniverse(board, { rule });
      universe.advance(3);
      return universe.toBoard();
    };
    const runs = ['5,55,70,55,70', 'R9,C3,S140-290,B150-290,NC', 'R2,C2,S15-19,B17-20,NL'].flatMap((rule) =>
      [() => step(board, { rule, generations: 3 }), () => onPlane(rule)].map((run) => {
        calls = 0;
        return { cells: run().cells.join(''), usedVectors: calls >= 3 };
      }),
    );
    console.log(JSON.stringify(runs));`;
  const [withThem, without] = [[], ['--no-expose-wasm']].map((flags) => JSON.parse(runBuilt(source, flags)));
  expect(withThem.map(({ usedVectors }) => usedVectors)).toEqual(Array(6).fill(true));
  expect(withThem.filter(({ cells }) => cells.includes('1'))).toHaveLength(6);
  expect(without).toEqual(withThem.map(({ cells }) => ({ cells, usedVectors: false })));
});

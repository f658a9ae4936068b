import fc from 'fast-check';
import {
  createBoard,
  createSimulation,
  defineBlockRule,
  defineRule,
  elementaryRule,
  engineNames,
  population,
  step,
} from 'flatlife';
import { describe, expect, test } from 'vitest';
import { ANY_RULES } from './support/any-rules';
import { EDGES, holds, seeds, soup } from './support/arbitraries';
import { expectSameBoard } from './support/cells';
import { oracle } from './support/oracle';

const widths = fc.constantFrom(1, 2, 3, 4, 6, 14, 15, 16, 18, 33, 34);
const heights = fc.constantFrom(1, 2, 4, 7, 8, 10, 17, 18, 24);

function isServed({ reach, isBlock, isTriangular, varies }, edges, width, height) {
  const { kind = edges, shiftX = 0, shiftY = 0 } = edges;
  if (kind === 'sphere' || kind === 'cross-surface') return reach === 1 && !isBlock && !isTriangular;
  if (kind === 'klein-bottle') return !isBlock && !isTriangular;
  if (kind !== 'torus' || !isBlock) return true;
  return [width, height, shiftX, shiftY].every((n) => n % 2 === 0) && !(varies && (shiftX || shiftY));
}

/** The board from each engine that takes the rule. The others must say why they do not. */
function fromEachEngine(board, options) {
  return engineNames.flatMap((engine) => {
    try {
      return [step(board, { ...options, engine })];
    } catch (error) {
      expect(engine).not.toBe('offsets');
      expect(error.message).toMatch(
        new RegExp(`^engine "${engine}" cannot run .*(two-state|no small circuit|cell by cell)`),
      );
      return [];
    }
  });
}

describe.each(Object.entries(ANY_RULES))('%s rules', (_, rules) => {
  test('every engine follows the oracle under every edge policy, or the grid is refused by name', () => {
    const policies = fc.tuple(...Object.values(EDGES));
    holds(9, rules, policies, widths, heights, seeds, fc.nat(3), (made, policyList, someWidth, height, seed, from) => {
      for (const edges of policyList) {
        if (made.isBlock && made.varies && typeof edges === 'function') continue;
        const width = edges === 'sphere' ? height : someWidth;
        const board = soup(width, height, seed, made.states);
        const layers = made.layersFor?.(width, height, seed);
        const options = { rule: made.rule, edges, generations: 3, from, seed, layers };
        if (!isServed(made, edges, width, height)) {
          expect(() => step(board, options)).toThrow(`${width}×${height} board with ${edges.kind ?? edges} edges`);
          continue;
        }
        const expected = oracle(board, made, edges, 3, from, { seed, layers });
        for (const result of fromEachEngine(board, options)) expectSameBoard(result, expected);
      }
    });
  });

  test('a simulation is set, read, counted and copied as its board is', () => {
    holds(5, rules, seeds, fc.nat(255), (made, seed, state) => {
      const board = soup(22, 18, seed, made.states);
      const layers = made.layersFor?.(22, 18, seed);
      const simulation = createSimulation(board, { rule: made.rule, edges: 'torus', generation: 1, seed, layers });
      simulation.set(21, 9, state % made.states);
      board.cells[9 * 22 + 21] = state % made.states;
      simulation.advance();
      const copy = simulation.copy();
      simulation.clear();
      copy.advance();
      const expected = oracle(board, made, 'torus', 2, 1, { seed, layers });
      expectSameBoard(copy.toBoard(), expected);
      expect([copy.population, copy.get(3, 17)]).toEqual([population(expected), expected.cells[17 * 22 + 3]]);
    });
  });
});

const turning = defineBlockRule({ states: 3, next: ([nw, ne, sw, se]) => [sw, nw, se, ne] });

describe.each(['bitwise', 'simd'])('%s agrees with offsets', (engine) => {
  const expectAgreement = (board, options) =>
    expectSameBoard(step(board, { ...options, engine }), step(board, { ...options, engine: 'offsets' }));

  test('on a long board, which it cuts sideways', () => {
    const policies = fc.oneof(...Object.values(EDGES).filter((each) => each !== EDGES.sphere));
    const sizes = fc.constantFrom([4096, 1], [4099, 2], [4225, 7], [270_001, 1]);
    holds(10, sizes, policies, fc.constantFrom('B3/S23', '345/2/4'), seeds, ([width, height], edges, rule, seed) => {
      const board = soup(width, height, seed, rule === 'B3/S23' ? 2 : 4);
      expectAgreement(board, { rule, edges, generations: 2 });
      const simulation = createSimulation(board, { rule, edges, engine });
      simulation.advance();
      simulation.set(width - 1, 0, 1);
      expect([simulation.population, simulation.get(width - 1, 0)]).toEqual([population(simulation.toBoard()), 1]);
    });
    expectAgreement(soup(4100, 6, 1, 3), { rule: turning, edges: 'torus', generations: 3, from: 1 });
    expectAgreement(soup(5000, 1, 1), { rule: elementaryRule(30), edges: 'torus', generations: 9 });
  });
});

// One generation at a time goes without time skewing.
test.each([
  ['B3/S23', 2, 'torus', 1033, 29],
  ['B36/S23', 2, 'alive-outside', 1040, 24],
  ['WireWorld', 4, 'dead-outside', 1025, 5],
  [turning, 3, 'torus', 1034, 27],
])(
  'a large board comes through time skewing as it does a generation at a time: %#',
  (rule, states, edges, height, generations) => {
    const [board, { cells: some }] = [createBoard(2050, height), soup(10_007, 1, 5, states)];
    for (let at = 0; at < board.cells.length; at += some.length)
      board.cells.set(some.subarray(0, board.cells.length - at), at);
    const simulation = createSimulation(board, { rule, edges, generation: 1 });
    for (let done = 0; done < generations; done++) simulation.advance();
    const inWaves = step(board, { rule, edges, generations, from: 1 });
    expect(Buffer.compare(inWaves.cells, simulation.toBoard().cells)).toBe(0);
  },
);

test('an edge function is asked as far out as the rule reaches, past the board’s own width', () => {
  const asked = new Set();
  const edges = (x, y) => {
    asked.add(`${x},${y}`);
    return null;
  };
  step(createBoard(2, 3), { rule: 'R5,C0,M1,S34..58,B34..45,NM', edges });
  expect([asked.size, asked.has('-5,-5'), asked.has('6,7')]).toEqual([12 * 13 - 6, true, true]);
});

test('chance is the same on every engine that runs it, in a copy, and however the run is cut', () => {
  const rule = defineRule({ states: 2, varying: true, next: (cell, _, { random }) => cell ^ +(random() < 0.3) });
  const board = createBoard(20, 10);
  const whole = step(board, { rule, seed: 7, from: 2, generations: 5 });
  expectSameBoard(step(board, { rule, seed: 7, from: 2, generations: 5, engine: 'cpc' }), whole);
  const simulation = createSimulation(board, { rule, seed: 7, generation: 2 });
  simulation.advance(2);
  const copy = simulation.copy();
  copy.advance(3);
  expect(copy.seed).toBe(7);
  expectSameBoard(copy.toBoard(), whole);
  expect(step(board, { rule, from: 2, generations: 5 })).not.toEqual(whole);
});

test.each([
  ['a torus', 'torus'],
  ['a cylinder', (x, y, width, height) => (y < 0 || y >= height ? null : [(x + width) % width, y])],
])('a block that swaps its columns by chance loses no cell across the seam of %s', (_, edges) => {
  const next = ([nw, ne, sw, se], { random }) => (random() < 0.5 ? [ne, nw, se, sw] : [nw, ne, sw, se]);
  const rule = defineBlockRule({ states: 2, varying: true, next });
  const board = soup(6, 40, 3);
  expect(population(step(board, { rule, edges, from: 0, generations: 40 }))).toBe(population(board));
});

describe('a rule’s own function', () => {
  const failingAt = (fatal) =>
    defineRule({
      states: 2,
      varying: true,
      next(cell, _, { x, y, generation }) {
        if (generation === fatal && x === 5 && y === 2) throw new Error('no');
        return 1 - cell;
      },
    });

  test.each(['offsets', 'cpc'])('may throw on %s, and leaves a board as it was and a world whole', (engine) => {
    const [board, rule] = [soup(8, 4, 1), failingAt(3)];
    expect(() => step(board, { rule, engine, from: 0, generations: 5, into: board })).toThrow(/\(5, 2\)/);
    expect(board).toEqual(soup(8, 4, 1));
    const simulation = createSimulation(board, { rule, engine });
    expect(() => simulation.advance(5)).toThrow(/\(5, 2\)/);
    expect(simulation.generation).toBe(3);
    expectSameBoard(simulation.toBoard(), step(board, { rule, engine, from: 0, generations: 3 }));
  });

  test('may call step, under that very rule and size', () => {
    const rule = defineRule({
      states: 2,
      varying: true,
      next(cell, _, { generation }) {
        if (generation === 0) step(createBoard(8, 4), { rule, from: 9 });
        step(createBoard(8, 4), { engine: 'simd' });
        return 1 - cell;
      },
    });
    expect(step(soup(8, 4, 1), { rule, from: 0, generations: 2 })).toEqual(soup(8, 4, 1));
  });

  test('and an edge function may call step', () => {
    const board = soup(9, 9, 2);
    const edges = (x, y, width, height) => {
      step(soup(9, 9, 4), { engine: 'simd' });
      return [(x + width) % width, (y + height) % height];
    };
    expect(step(board, { edges, engine: 'simd' })).toEqual(step(board, { edges: 'torus' }));
  });

  test('is never taken for another of the same name', () => {
    const [empty, full] = [0, 1].map((state) => defineRule({ name: 'Life', states: 2, next: () => state }));
    const counts = [empty, full, empty].map((rule) => population(step(soup(8, 4, 1), { rule, engine: 'simd' })));
    expect(counts).toEqual([0, 32, 0]);
  });
});

test.each([
  ['B3/S23', 'simd'],
  ['345/2/4', 'simd'],
  ['WireWorld', 'simd'],
  [turning, 'simd'],
  ['R5,C0,M1,S34..58,B34..45,NM', 'simd'],
  [defineRule({ states: 2, varying: true, next: (cell) => cell }), 'offsets'],
])('auto takes the fastest engine for rule %#', (rule, engine) => {
  expect(createSimulation(createBoard(), { rule }).engine).toBe(engine);
});

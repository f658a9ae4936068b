// Making, counting and painting boards of several states.

import {
  countStates,
  createBoard,
  createSimulation,
  createUniverse,
  formatPattern,
  parsePattern,
  randomBoard,
  step,
} from 'flatlife';
import { describe, expect, test } from 'vitest';
import { listed, listedBoard } from './support/cells';

const FOUR_STATES = '345/2/4';

describe('createBoard from a function', () => {
  test('takes each state from its place', () => {
    expect([...createBoard(3, 2, (x, y) => 250 * y + x).cells]).toEqual([0, 1, 2, 250, 251, 252]);
  });

  test.each([
    [256, RangeError],
    [-1, RangeError],
    [0.5, RangeError],
    [NaN, RangeError],
    [true, TypeError],
    [1n, TypeError],
    [undefined, TypeError],
  ])('refuses %s, and names the place', (state, kind) => {
    const make = () => createBoard(3, 2, (x, y) => (x === 2 && y === 1 ? state : 0));
    expect(make).toThrow(kind);
    expect(make).toThrow('the state at (2, 1)');
  });
});

describe('randomBoard with weights', () => {
  test.each([[[1]], [[0, 3]], [[5, 0, 2, 1, 0]], [Array.from({ length: 256 }, (_, state) => state % 3)]])(
    'gives the states in proportion %#',
    (weights) => {
      const counts = countStates(randomBoard({ width: 300, height: 300, weights, seed: 1 }));
      const total = weights.reduce((sum, weight) => sum + weight);
      expect(counts.length).toBe(weights.findLastIndex(Boolean) + 1);
      for (const [state, count] of counts.entries()) {
        const expected = (90_000 * weights[state]) / total;
        expect(Math.abs(count - expected)).toBeLessThanOrEqual(4 * Math.sqrt(expected));
      }
    },
  );

  test('two weights give the board of their density', () => {
    expect(randomBoard({ weights: [3, 1], seed: 7, margin: 2 })).toEqual(
      randomBoard({ density: 0.25, seed: 7, margin: 2 }),
    );
  });

  test.each([
    [{ weights: [1, 1], density: 0.5 }, 'both density and weights'],
    [{ weights: [] }, 'the length of weights is 0'],
    [{ weights: [0, 0] }, 'the sum of weights is 0'],
    [{ weights: [1, -1] }, 'weights[1] is -1'],
    [{ weights: [1, '1'] }, 'weights[1] is "1"'],
    [{ weights: 3 }, 'weights is 3'],
  ])('refuses %j', (options, message) => expect(() => randomBoard(options)).toThrow(message));
});

test("countStates goes up to a board's highest state, and through all of a simulation's", () => {
  const board = createBoard(5, 1, (x) => [2, 0, 2, 0, 0][x]);
  expect(countStates(board)).toEqual([3, 0, 2]);
  expect(countStates(new Uint8Array(64))).toEqual([64]);
  expect(createSimulation(board, { rule: FOUR_STATES }).countStates()).toEqual([3, 0, 2, 0]);
});

describe.each([
  { state: 3 },
  { state: 0 },
  { replace: true },
  { replace: true, state: 2 },
  { replace: true, state: 0 },
])('place with %j', (options) => {
  const ground = randomBoard({ width: 20, height: 12, weights: [1, 1, 1, 1], seed: 1 });
  const brush = randomBoard({ width: 7, height: 5, weights: [3, 1, 1], seed: 2 });
  const painted = (under, source, left, top, [wrapsX, wrapsY] = []) =>
    createBoard(under.width, under.height, (x, y) => {
      const column = wrapsX ? (x - left + under.width) % under.width : x - left;
      const row = wrapsY ? (y - top + under.height) % under.height : y - top;
      const isInFrame = column >= 0 && column < source.width && row >= 0 && row < source.height;
      const own = isInFrame ? source.cells[row * source.width + column] : 0;
      if (own) return options.state ?? own;
      return isInFrame && options.replace ? 0 : under.cells[y * under.width + x];
    });

  test.each(['dead-outside', 'torus'])('on a simulation with %s edges', (edges) => {
    const simulation = createSimulation(ground, { rule: FOUR_STATES, edges });
    simulation.place(brush, 16, -2, options);
    expect(simulation.toBoard()).toEqual(painted(ground, brush, 16, -2, [edges === 'torus', edges === 'torus']));
  });

  test.each(['tiles', 'hashlife'])('on %s, with a small source and a large one', (engine) => {
    const wide = randomBoard({ width: 400, height: 300, weights: [20, 1, 1, 1], seed: 3 });
    for (const source of [brush, randomBoard({ width: 380, height: 200, weights: [1, 20], seed: 4 })]) {
      const universe = createUniverse(wide, { rule: FOUR_STATES, engine, generation: 9 });
      universe.place(source, 5, 3, options);
      const cells = universe.toBoard({ x: 0, y: 0, width: 400, height: 300 }).cells;
      expect(Buffer.compare(cells, painted(wide, source, 5, 3).cells)).toBe(0);
      expect([universe.generation, universe.engine]).toEqual([9n, engine]);
    }
  });

  test('round a tube, from a macrocell pattern', () => {
    const universe = createUniverse(parsePattern(`x = 0, y = 0, rule = ${FOUR_STATES}:T0,12\n!`));
    universe.place(ground, 0, -6);
    const tree = parsePattern(formatPattern(brush, 'macrocell', { rule: FOUR_STATES }));
    universe.place(tree, 4, 4, options);
    expect(listed(universe.toPattern())).toEqual(listedBoard(painted(ground, brush, 4, 10, [false, true]), 0, -6));
  });
});

test('place replaces a vast frame at no cost for its area', () => {
  const vast = parsePattern('x = 4000000000, y = 4000000000\no!');
  for (const world of [createUniverse(randomBoard({ seed: 1 })), createSimulation(randomBoard({ seed: 1 }))]) {
    world.place(vast, 0, 0, { replace: true });
    expect([Number(world.population), world.get(0, 0)]).toEqual([1, 1]);
  }
});

test('a place that is refused changes nothing', () => {
  const ground = randomBoard({ width: 8, height: 8, seed: 1 });
  for (const world of [createUniverse(ground), createSimulation(ground)]) {
    expect(() => world.place(ground, 0, 0, { state: 2 })).toThrow('state is 2; it takes a whole number from 0 to 1');
    expect(() => world.place(ground, 0, 0, { replace: 1 })).toThrow(TypeError);
    expect(() => world.place(ground, 0, 0, { erase: true })).toThrow('place has no option "erase"');
    expect(world.toBoard({ x: 0, y: 0, width: 8, height: 8 })).toEqual(ground);
  }
  const cramped = createUniverse(ground, { engine: 'tiles', maxMemory: 8192 });
  expect(() => cramped.place(randomBoard({ width: 250, height: 250, seed: 2 }), 0, 0, { replace: true })).toThrow(
    RangeError,
  );
  expect(listed(cramped.toPattern())).toEqual(listedBoard(ground));
});

test('a brush may have states that the rule lacks', () => {
  const simulation = createSimulation(createBoard(2, 1));
  simulation.place(
    createBoard(1, 1, () => 200),
    1,
    0,
    { state: 1 },
  );
  expect([...simulation.toBoard().cells]).toEqual([0, 1]);
});

test('place refuses to wrap a vast frame', () => {
  const vast = parsePattern('x = 4000000000, y = 4000000000\no!');
  const torus = createSimulation(createBoard(), { edges: 'torus' });
  const tube = createUniverse(parsePattern('x = 0, y = 0, rule = B3/S23:T0,12\n!'));
  for (const world of [torus, tube]) expect(() => world.place(vast, 0, 0, { replace: true })).toThrow('too large');
});

test("an edge function's number is a state", () => {
  const board = randomBoard({ seed: 1 });
  expect(step(board, { edges: () => 1 })).toEqual(step(board, { edges: 'alive-outside' }));
  expect(step(board, { edges: () => 0 })).toEqual(step(board));
  for (const state of [-1, 0.5, 256]) expect(() => step(board, { edges: () => state })).toThrow(RangeError);
});

// Rules with `inputs`, `chance` and layers at their doors. test/engines-any-rule.test.ts holds their cells to the oracle.

import {
  createBoard,
  createSimulation,
  createUniverse,
  createWorld,
  defineBlockRule,
  defineRule,
  formatRuleFile,
  identify,
  parsePattern,
  parseRuleFile,
  patterns,
  population,
  ruleDifference,
  settle,
  step,
} from 'flatlife';
import { describe, expect, test } from 'vitest';
import { ANY_RULES } from './support/any-rules';
import { holds, seeds, soup } from './support/arbitraries';
import { drawn, expectSameBoard } from './support/cells';
import { chanceAt, oracle } from './support/oracle';
import { runBuilt } from './support/processes';

const ENGINES = ['offsets', 'simd'];
const same = (cell) => cell;
const life = (states) =>
  defineRule({ states, inputs: { n: { count: 1 } }, next: (cell, { n }) => +(n === 3 || (n === 2 && cell === 1)) });

test.each([
  [{ a: { total: 1 } }, TypeError, 'inputs.a has no option "total"'],
  [{ a: {} }, TypeError, 'inputs.a has no kind'],
  [{ a: { count: 1, sum: same } }, TypeError, 'inputs.a has count and sum'],
  [{ a: { at: [0, 1], over: 'moore' } }, TypeError, 'only count and sum take over'],
  [{ a: { count: 3 } }, RangeError, 'inputs.a.count is 3'],
  [{ a: { count: [0, 7] } }, RangeError, 'inputs.a.count is 7'],
  [{ a: { count: (cell) => cell + 1 } }, RangeError, 'inputs.a.count(2) is 3'],
  [{ a: { sum: (state) => state / 2 } }, RangeError, 'inputs.a.sum(1) is 0.5'],
  [{ a: { sum: [0, 1, 2] } }, TypeError, 'a function from a state'],
  [{ a: { sum: (state) => state.no.such } }, Error, 'inputs.a.sum threw for state 0'],
  [{ a: { sum: (state) => (state > 1 ? 1e9 : state) } }, RangeError, 'inputs.a can take'],
  [{ a: { at: [0, 501] } }, RangeError, 'inputs.a.at[1] is 501'],
  [{ a: { layer: 257 } }, RangeError, 'inputs.a.layer is 257'],
  [{ a: { parity: 'z' } }, RangeError, 'inputs.a.parity is "z"'],
  [{ a: { count: 1, over: { shape: 'disc', range: 2 } } }, RangeError, 'inputs.a.over.shape is "disc"'],
  [{ a: { count: 1, over: { shape: 'row', range: 2, inner: 2 } } }, RangeError, 'inputs.a.over.inner is 2'],
  [{ a: { count: 1, over: [[1, 0, 0.5]] } }, RangeError, 'the weight of inputs.a.over[0] is 0.5'],
  [
    {
      a: {
        count: 1,
        over: Array.from({ length: 11_000 }, (_, i) => [i % 110, Math.floor(i / 110), 1 + ((i * i) % 9973)]),
      },
    },
    RangeError,
    'inputs.a is too intricate',
  ],
  [Object.fromEntries(Array.from({ length: 65 }, (_, i) => [i, { count: 1 }])), RangeError, 'up to 64'],
  [[{ count: 1 }], TypeError, 'inputs is'],
])('bad inputs %# are refused by name', (inputs, kind, message) => {
  const define = () => defineRule({ states: 3, inputs, next: same });
  expect(define).toThrow(kind);
  expect(define).toThrow(message);
});

describe.each(ENGINES)('on %s', (engine) => {
  const run = (board, rule, more) => step(board, { rule, engine, from: 0, into: board, ...more });

  test.each([3, 200, 256])('under %d states, a failing case is an error only when a board reaches it', (states) => {
    const next = (cell, { ones, twos }) => (ones + twos > 8 || !(ones + twos + cell) || twos === 3 ? Number.NaN : cell);
    const rule = defineRule({ states, inputs: { ones: { count: 1 }, twos: { count: 2 } }, next });
    const board = createBoard(21, 5, () => 1);
    expectSameBoard(
      run(board, rule),
      createBoard(21, 5, () => 1),
    );
    board.cells.fill(2, 18, 21);
    const before = structuredClone(board);
    expect(() => run(board, rule)).toThrow(/^next returned NaN for cell 1 with inputs \{ ones: 5, twos: 3 \}/);
    expect(board).toEqual(before);
  });

  test('a simulation that reaches a failing case is whole, at the generation before', () => {
    const cause = new Error('no');
    const next = (cell, _, { chance }) => {
      if (cell === 4 && chance(0.5)) throw cause;
      return Math.min(cell + 1, 4);
    };
    const simulation = createSimulation(createBoard(40, 3), {
      rule: defineRule({ states: 5, chance: true, inputs: {}, next }),
      engine,
    });
    expect(() => simulation.advance(9)).toThrow(expect.objectContaining({ cause }));
    expect([simulation.generation, simulation.countStates()]).toEqual([4, [0, 0, 0, 0, 120]]);
  });

  test.each([
    [(_, __, { x }) => +(x > 1), /reads x, which takes varying: true/],
    [(_, __, { chance }) => +chance(Number.NaN), /cell 0 with inputs \{ n: 0 \}.*chance was given NaN/],
    [
      (_, __, { chance }) => {
        for (;;) chance(0.5);
      },
      /calls chance without end/,
    ],
  ])('a wrong use of chance is named: %#', (next, message) => {
    const attempt = () =>
      run(createBoard(4, 4), defineRule({ states: 2, chance: true, inputs: { n: { count: 1 } }, next }));
    expect(attempt).toThrow(expect.objectContaining({ name: 'RangeError', message: expect.stringMatching(message) }));
  });

  test.each([
    [
      'any number of draws',
      false,
      { n: { count: 1 } },
      (cell, { n }, { chance }) => (chance(0.8) ? again(cell + 1, { n }, { chance }) : (cell + n) % 256),
    ],
    [
      'a table that is filled as needed',
      true,
      { n: { sum: same }, m: { count: 0 } },
      (cell, { n, m }) => (cell + n + m) % 256,
    ],
    [
      'too many cases for any table',
      false,
      { n: { sum: same }, m: { at: [1, 0] } },
      (cell, { n, m }) => (cell + n * m) % 256,
    ],
    ['a function that changes its inputs', true, { n: { count: 0 } }, (cell, inputs) => (cell + ++inputs.n) % 256],
  ])('%s', (name, compiled, inputs, next) => {
    const rule = defineRule({ states: 256, inputs, chance: name.includes('draws'), next });
    const nextAt = (at, site) => {
      const around = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].flatMap((dx) => (dx || dy ? at(dx, dy) : [])));
      const read = ({ count, sum }) =>
        sum
          ? around.reduce((a, b) => a + b)
          : count === undefined
            ? at(1, 0)
            : around.filter((state) => state === count).length;
      return next(at(0, 0), Object.fromEntries(Object.entries(inputs).map(([key, input]) => [key, read(input)])), {
        chance: chanceAt(site),
      });
    };
    expect(rule.compiled).toBe(compiled);
    expectSameBoard(
      run(soup(35, 9, 1, 256), rule, { generations: 2 }),
      oracle(soup(35, 9, 1, 256), { nextAt }, 'dead-outside', 2),
    );
  });

  test('a draw is decided by all 32 bits of its hash', () => {
    const board = createBoard(64, 1);
    let drawn = 0;
    const next = (cell, _, { x, random }) => {
      if (x === 37) drawn = random();
      return cell;
    };
    step(board, { rule: defineRule({ states: 2, varying: true, next }), from: 0 });
    const lives = (p) =>
      step(board, {
        rule: defineRule({ states: 2, chance: true, inputs: {}, next: (_, __, { chance }) => +chance(p) }),
        engine,
        from: 0,
      }).cells[37];
    expect([lives(drawn), lives(drawn + 2 ** -40)]).toEqual([0, 1]);
  });

  test('a board wider than a kernel takes at once has no seams', () => {
    const inputs = { near: { count: 1, over: { shape: 'diamond', range: 3 } }, x: { parity: 'x' } };
    const next = (_, { near, x }, { chance }) => +chance((near + x) / 25);
    const board = soup(16_500, 2, 3);
    const diamond = [-3, -2, -1, 0, 1, 2, 3]
      .flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]))
      .filter(([dx, dy]) => (dx || dy) && Math.abs(dx) + Math.abs(dy) <= 3);
    const nextAt = (at, site) =>
      next(0, { near: diamond.filter((tap) => at(...tap)).length, x: site.x & 1 }, { chance: chanceAt(site) });
    expectSameBoard(
      step(board, { rule: defineRule({ states: 2, chance: true, inputs, next }), engine, from: 0 }),
      oracle(board, { nextAt }, 'dead-outside'),
    );
  });
});

function again(cell, { n }, { chance }) {
  return chance(0.8) ? again(cell + 1, { n }, { chance }) : (cell + n) % 256;
}

describe('layers', () => {
  const rule = defineRule({
    name: 'Paint',
    states: 4,
    inputs: { ink: { layer: 4 }, wet: { layer: 2 } },
    next: (cell, { ink, wet }) => (wet ? ink : cell),
  });
  const layers = () => ({ wet: drawn('OO.'), ink: drawn('123') });

  test.each([
    [undefined, TypeError, 'layers.ink is missing'],
    [{ ink: drawn('123') }, TypeError, 'layers.wet is missing'],
    [{ ...layers(), dry: drawn('...') }, TypeError, 'layers.dry is unused'],
    [{ ...layers(), ink: drawn('12') }, RangeError, 'layers.ink is 2×1; it takes a 3×1 board'],
    [{ ...layers(), wet: drawn('.2.') }, RangeError, 'layers.wet is 2 at (1, 0)'],
    [{ ...layers(), wet: [1, 0, 0] }, TypeError, 'layers.wet is'],
    [[drawn('...')], TypeError, 'layers is'],
  ])('bad ones %# are refused by name', (given, kind, message) => {
    for (const run of [step, createSimulation, settle]) {
      expect(() => run(drawn('...'), { rule, layers: given })).toThrow(kind);
      expect(() => run(drawn('...'), { rule, layers: given })).toThrow(message);
    }
  });

  test('step reads them afresh, and a simulation keeps a copy through clear, copy and toPattern', () => {
    const given = layers();
    const simulation = createSimulation(drawn('...'), { rule, layers: given });
    expect(step(drawn('...'), { rule, layers: given })).toEqual(drawn('12.'));
    given.ink.cells.fill(3);
    expect(step(drawn('...'), { rule, layers: given })).toEqual(drawn('33.'));
    simulation.clear();
    const worlds = [
      simulation.copy(),
      createWorld(simulation.toPattern()),
      simulation.copy({ layers: { wet: drawn('.OO') } }),
      simulation.copy({ rule: life(4) }),
    ];
    for (const world of worlds) world.advance();
    expect(worlds.map((world) => world.toBoard())).toEqual(['12.', '12.', '.23', '...'].map(drawn));
    expect(settle(drawn('...'), { rule, layers: layers() })).toMatchObject({ kind: 'still-life', generation: 1 });
    expect(() => createUniverse(drawn('O'), { rule })).toThrow('layers');
  });
});

test('a rule with inputs runs on the plane as on a board', () => {
  holds(25, ANY_RULES.inputs, seeds, ({ inputs, states, reach }, seed) => {
    if (Object.values(inputs).some(({ layer }) => layer)) return;
    // Only cells change, so that empty space stays empty.
    const rule = defineRule({
      states,
      inputs,
      next: (cell, { a, b = 0 }) => cell && Math.abs(cell + a + 3 * b) % states,
    });
    const start = soup(40, 20, seed, states);
    const simulation = createSimulation(start, { rule });
    simulation.advance(3);
    for (const engine of reach > 1 ? ['tiles'] : ['tiles', 'hashlife']) {
      const universe = createUniverse(start, { rule, engine });
      universe.advance(3);
      expectSameBoard(universe.toBoard({ x: 0, y: 0, width: 40, height: 20 }), simulation.toBoard());
    }
  });
});

test('Life by a count is Life: as a circuit, in a rule file and in the analyses', () => {
  expect(createSimulation(createBoard(), { rule: life(6), engine: 'bitwise' }).engine).toBe('bitwise');
  expect(ruleDifference(life(2), 'Life')).toBeNull();
  expect(ruleDifference(parseRuleFile(formatRuleFile(life(6))), life(6))).toBeNull();
  expect(identify(parsePattern(patterns.glider), { rule: life(2) }).apgcode).toBe('xq4_153');
  const wide = defineRule({
    states: 2,
    inputs: { n: { count: 1, over: { shape: 'square', range: 2 } } },
    next: (cell, { n }) => +(cell ? n >= 6 && n <= 10 : n === 8),
  });
  expect(ruleDifference(wide, 'R2,C2,S6-10,B8')).toBeNull();
});

test('rules that differ only in odd generations are told apart', () => {
  const inputs = { n: { count: 1 }, odd: { parity: 'generation' } };
  const inTurn = defineRule({
    states: 2,
    inputs,
    next: (cell, { n, odd }) => +(n === 3 || n === (cell ? 2 : odd ? 6 : 3)),
  });
  expect(ruleDifference(inTurn, 'B3/S23|B36/S23')).toBeNull();
  for (const rule of [inTurn, 'B3/S23|B36/S23'])
    expect(ruleDifference(rule, 'Life')).toMatchObject({ generation: 1, first: 1, second: 0 });
});

test('without WebAssembly, the cells are the same', () => {
  const source = `import { createSimulation, defineRule, randomBoard } from 'flatlife';
    const inputs = { ahead: { count: (cell) => (cell + 1) % 5, over: { shape: 'square', range: 6 } }, soil: { layer: 2 } };
    const rule = defineRule({ states: 5, chance: true, inputs, next: (cell, { ahead, soil }, { chance }) => (cell + chance((ahead + soil) / 60)) % 5 });
    const [board, soil] = [[1, 1, 1, 1, 1], [1, 1]].map((weights) => randomBoard({ width: 50, height: 30, weights, seed: 1 }));
    const simulation = createSimulation(board, { rule, layers: { soil }, edges: 'torus' });
    simulation.advance(9);
    console.log(simulation.engine, simulation.toBoard().cells.join(''));`;
  expect(runBuilt(source, ['--no-expose-wasm'])).toBe(runBuilt(source).replace('simd', 'offsets'));
});

describe('a function that depends on more than its arguments', () => {
  const flickers = () => +(Math.random() < 1 / 200);

  test.each([
    ['2 states', () => defineRule({ states: 2, next: (cell) => cell | flickers() })],
    ['6 states', () => defineRule({ states: 6, next: (cell) => cell || flickers() })],
    [
      'inputs',
      () => defineRule({ states: 3, inputs: { n: { count: 1 } }, next: (cell, { n }) => (n ? cell : flickers()) }),
    ],
    [
      'a probability',
      () => defineRule({ states: 2, chance: true, next: (_, __, { chance }) => +chance(0.5 + flickers() / 9) }),
    ],
    ['a rare chance', () => defineRule({ states: 3, next: (cell) => (cell === 1 && Math.random() < 1e-9 ? 2 : cell) })],
    ['a count', () => defineRule({ states: 9, inputs: { n: { count: () => +(Math.random() < 0.5) } }, next: same })],
    ['a block', () => defineBlockRule({ states: 2, next: (block) => (flickers() ? [1, 0, 0, 1] : block) })],
    ['a large block', () => defineBlockRule({ states: 99, next: (block) => (flickers() ? [1, 0, 0, 1] : block) })],
  ])('is refused when its rule is made: %s', (_, define) => {
    expect(define).toThrow(/(gave two answers|calls Math.random).*chance: true.*varying: true/);
  });

  const CHANGED = /changed its answer.*copy\(\{ rule \}\)/;
  const sliding = (options) => {
    const slider = { least: 2 };
    const count = (seen) => seen.n ?? seen.filter((state) => state === 1).length;
    return [slider, defineRule({ ...options, next: (cell, seen) => (count(seen) >= slider.least ? 1 : cell) })];
  };

  test.each([{ states: 2 }, { states: 4 }, { states: 6, inputs: { n: { count: 1 } } }, { states: 2, chance: true }])(
    'is an error once a kept answer has changed: %j',
    (options) => {
      const [slider, rule] = sliding(options);
      const simulation = createSimulation(drawn('OO ..'), { rule });
      simulation.advance();
      slider.least = 3;
      expect(() => simulation.advance()).toThrow(CHANGED);
      expect(() => step(drawn('OO ..'), { rule, from: 0 })).toThrow(CHANGED);
      expect(simulation.generation).toBe(1);
    },
  );

  test.each([100, 333, 1500])('is found when a threshold of %i moves by one, among thousands of cases', (least) => {
    const inputs = { n: { count: 1, over: { shape: 'square', range: 20 } } };
    const rule = defineRule({ states: 3, inputs, next: (cell, { n }) => (!cell && n >= least ? 1 : cell) });
    const simulation = createSimulation(createBoard(), { rule });
    least++;
    expect(() => {
      for (let i = 0; i < 100; i++) simulation.advance();
    }).toThrow(CHANGED);
  });

  test('is found on the board when the rule has too many cases to ask at once', () => {
    let answer = 0;
    const inputs = { east: { at: [1, 0] }, south: { at: [0, 1] } };
    const next = (cell, { east, south }) => (cell === 201 && east === 201 && south === 201 ? 201 + answer : 0);
    const board = createBoard(64, 64, () => 201);
    const simulation = createSimulation(board, { rule: defineRule({ states: 256, inputs, next }), edges: 'torus' });
    simulation.advance();
    answer = 1;
    expect(() => simulation.advance()).toThrow(CHANGED);
  });

  test('is an error under count or sum too', () => {
    let prey = 1;
    const rule = defineRule({ states: 3, inputs: { n: { count: (cell) => (cell + prey) % 3 } }, next: same });
    prey = 2;
    expect(() => step(drawn('O'), { rule })).toThrow('inputs.n.count has changed its answer for state 0');
  });

  test('is followed where no answer is kept, and an error where one is', () => {
    const [slider, rule] = sliding({ states: 6 });
    const universe = createUniverse(drawn('OO'), { rule });
    slider.least = 3;
    expect(population(step(drawn('OO ..'), { rule }))).toBe(2);
    expect(() => universe.advance()).toThrow(CHANGED);
    expect(() => settle(drawn('OO'), { rule })).toThrow(CHANGED);
    expect(() => createSimulation(drawn('OO'), { rule, detectCycles: true }).advance()).toThrow(CHANGED);
  });

  test('is an error in an edge function too', () => {
    let isOpen = false;
    const edges = (x, y) => (isOpen && x === 9 && y === 4 ? 1 : null);
    const simulation = createSimulation(createBoard(9, 9), { edges });
    step(createBoard(9, 9), { edges });
    isOpen = true;
    expect(() => simulation.advance()).toThrow('edges has changed its answer for (9, 4)');
    expect(() => step(createBoard(9, 9), { edges })).toThrow('edges has changed');
  });
});

test.each([
  ['neighbours', { varying: true }, (seen) => seen[3]],
  ['inputs', { varying: true, inputs: { west: { at: [-1, 0] } } }, (seen) => seen.west],
])('a function of %s may run boards under its own rule, and finds its arguments as they were', (_, options, westOf) => {
  let isInside = false;
  const rule = defineRule({
    states: 9,
    ...options,
    next(_cell, seen, context) {
      if (!isInside) {
        isInside = true;
        // More engines than there are memories to share.
        for (let width = 3; width < 11; width++)
          step(soup(width, 3, 5, 9), { rule, from: 7, engine: options.inputs ? 'simd' : 'auto' });
        isInside = false;
      }
      return (westOf(seen) + context.x + +(context.random() < 0.5)) % 9;
    },
  });
  const nextAt = (at, site) => (at(-1, 0) + site.x + +chanceAt(site)(0.5)) % 9;
  const simulation = createSimulation(soup(6, 3, 1, 9), { rule });
  simulation.advance(2);
  expectSameBoard(simulation.toBoard(), oracle(soup(6, 3, 1, 9), { nextAt }, 'dead-outside', 2));
});

test.each(['WireWorld', '345/2/4', 'JvN29', 'R2,C4,S3-9,B5-7,NW1111111111110111111111111,0123'])(
  'an edge function may give any state of %s',
  (rule) => {
    const edges = (x, y) => (x + 2 * y + 99) % 4;
    const board = soup(19, 11, 2, 4);
    const framed = createBoard(23, 15, (x, y) =>
      x < 2 || y < 2 || x > 20 || y > 12 ? edges(x - 2, y - 2) : board.cells[(y - 2) * 19 + x - 2],
    );
    const { cells } = step(framed, { rule });
    const expected = createBoard(19, 11, (x, y) => cells[(y + 2) * 23 + x + 2]);
    for (const engine of ENGINES) expectSameBoard(step(board, { rule, edges, engine }), expected);
    expect(() => step(board, { rule, edges: () => 29 })).toThrow(/edges gave 29 .* a state from 0 to \d+/);
  },
);

test('a cyclic rule that is too large for Golly’s trees is saved as a table', () => {
  const inputs = { ahead: { count: (cell) => (cell + 1) % 16 } };
  const rule = defineRule({ states: 16, inputs, next: (cell, { ahead }) => (ahead > 1 ? (cell + 1) % 16 : cell) });
  const file = formatRuleFile(rule);
  expect(file).toContain('@TABLE');
  expect(ruleDifference(parseRuleFile(file), rule)).toBeNull();
});

test('a built-in rule, or a function without inputs, is saved as a tree however many states it has', () => {
  const northward = defineRule({ states: 12, neighbourhood: 'von-neumann', next: (_, neighbours) => neighbours[0] });
  for (const rule of ['JvN29', northward]) expect(formatRuleFile(rule)).toContain('@TREE');
});

test('the longest sum that the limits allow runs on vectors as in plain JavaScript', () => {
  const over = Array.from({ length: 101 ** 2 }, (_, i) => [
    (i % 101) - 50,
    Math.floor(i / 101) - 50,
    1 + ((i * i) % 97),
  ]);
  const inputs = { total: { sum: (state) => state, over } };
  const rule = defineRule({ states: 256, inputs, next: (_, { total }) => total & 255 });
  const board = createBoard(8, 8, (x, y) => 31 * x + y);
  const [vectors, plain] = ['simd', 'offsets'].map((engine) => step(board, { rule, engine, edges: 'torus' }));
  expect(vectors).toEqual(plain);
  expect(() => defineRule({ states: 256, inputs: { ...inputs, again: inputs.total }, next: same })).toThrow('in all');
});

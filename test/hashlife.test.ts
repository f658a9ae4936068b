// The HashLife engine by itself, under every kind of rule that it takes, with and without WebAssembly.

import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { createBoard, createUniverse, formatPattern, parsePattern, patterns, randomBoard, step } from '../src';
import { MOORE_TAPS } from '../src/board/neighbourhood';
import { BitLeaves } from '../src/engines/hashlife/bit-leaves';
import { ByteLeaves } from '../src/engines/hashlife/byte-leaves';
import { HashLifeEngine, hashLifeObjection } from '../src/engines/hashlife/engine';
import { HashLife } from '../src/engines/hashlife/hashlife';
import { Accelerator } from '../src/engines/hashlife/kernel/accelerator';
import { StallDetector } from '../src/engines/hashlife/stall-detector';
import { OutOfRoom } from '../src/engines/plane/engine';
import { claimMemory, SHARED_BYTES } from '../src/kernels/memory';
import { createPattern, patternFromBoard } from '../src/pattern/pattern';
import { createNodeTable } from '../src/pattern/tree';
import { binaryEncoding, bitInput, PARITIES } from '../src/program/circuit';
import { evaluate, FIRST_INPUT, NetworkBuilder } from '../src/program/gates';
import { siteAt, UNIFORM } from '../src/rules/automaton';
import { resolveRule } from '../src/rules/rule';
import { holds, seeds, soup } from './support/arbitraries';
import { expectSameBoard, listed } from './support/cells';

const ROOMY = 2 ** 28;
const LIFE = resolveRule('B3/S23');
const [gun, acorn] = [patterns.gosperGun, patterns.acorn].map((text) => parsePattern(text));

const createHashLifeEngine = (...settings) => new HashLifeEngine(...settings);

/** Another copy of the engine, which has found out what it can have while `WebAssembly` was this. */
async function engineUnder(webAssembly, findOut) {
  vi.resetModules();
  const { HashLifeEngine: Engine } = await import('../src/engines/hashlife/engine');
  const create = (...settings) => new Engine(...settings);
  vi.stubGlobal('WebAssembly', webAssembly);
  findOut(create);
  vi.unstubAllGlobals();
  return create;
}

const CREATORS = {
  'with WebAssembly': createHashLifeEngine,
  'without it': await engineUnder(undefined, (create) => create(LIFE, ROOMY, 0n)),
};

function holding(pattern, { rule = LIFE, maxBytes = ROOMY, generation = 0n, create = createHashLifeEngine } = {}) {
  const engine = create(rule, maxBytes, generation);
  engine.stamp(pattern, 0n, 0n);
  return engine;
}

const cellsOf = (engine, dx = 0, dy = 0) => listed(createPattern({ tree: engine.toTree() }, {}), dx, dy);
const asTree = (pattern) => parsePattern(formatPattern(pattern, 'macrocell'));

function windowOf(engine, x, y, width, height, zoom = 0) {
  const board = createBoard(width, height);
  engine.draw(BigInt(x), BigInt(y), zoom, board);
  return board;
}

const NINE = [[0, 0], ...MOORE_TAPS];
const OPERATIONS = { and: (a, b) => a & b, or: (a, b) => a | b, xor: (a, b) => a ^ b, andNot: (a, b) => a & ~b };
const indices = fc.nat({ max: 999 });

/** Gates that read any plane of any neighbour and the parity of the place, differently in each phase. */
function circuitOf(planes, cells, gates) {
  const inputs = cells.map(([tap, plane]) => bitInput(NINE[tap % 9], plane % planes));
  const network = new NetworkBuilder(inputs.length + 2);
  const anyCell = inputs.map((_, i) => FIRST_INPUT + i).reduce((a, b) => network.add('or', a, b));
  const signals = Array.from({ length: inputs.length + 2 }, (_, i) => FIRST_INPUT + i);
  for (const [operation, a, b] of gates)
    signals.push(network.add(operation, signals[a % signals.length], signals[b % signals.length]));
  const outputs = signals.slice(-planes).map((signal) => network.add('and', signal, anyCell));
  return {
    encoding: binaryEncoding(1 << planes),
    inputs: [...inputs, ...PARITIES],
    body: network.finish(outputs),
  };
}

const wirings = fc.tuple(
  fc.array(fc.tuple(indices, indices), { minLength: 1, maxLength: 6 }),
  fc.array(fc.tuple(fc.constantFrom('xor', ...Object.keys(OPERATIONS)), indices, indices), { minLength: 4 }),
);

const circuitRules = fc
  .tuple(fc.integer({ min: 1, max: 3 }), fc.array(wirings, { minLength: 1, maxLength: 2 }))
  .map(([planes, phases]) => {
    const circuits = phases.map(([cells, gates]) => circuitOf(planes, cells, gates));
    return {
      ...UNIFORM,
      name: 'gates',
      states: 1 << planes,
      phases: phases.length,
      lattice: 2,
      taps: MOORE_TAPS,
      circuit: (phase) => circuits[phase],
      next(cell, neighbours, { x, y, generation }) {
        const { inputs, body } = circuits[generation];
        const stateAt = (index) => (index === 4 ? cell : neighbours[index > 4 ? index - 1 : index]);
        const bits = inputs.slice(0, -2).map(({ dx, dy, plane }) => (stateAt(3 * dy + dx + 4) >> plane) & 1);
        const outputs = evaluate(body, [0, 1, ...bits, x & 1, y & 1], (gate, a, b) => OPERATIONS[gate](a, b));
        return outputs.reduce((state, bit, plane) => state | (bit << plane), 0);
      },
    };
  });

/** A weighted sum of some neighbours decides, so that the diagram has a row for each sum so far. */
const diagramRules = fc
  .tuple(fc.constantFrom(2, 5, 256), fc.shuffledSubarray(MOORE_TAPS, { minLength: 1 }), seeds)
  .map(([states, taps, seed]) => {
    const SUMS = 11;
    const variableOrder = [...taps, [0, 0]];
    const answers = randomBoard({ width: SUMS, height: 1, seed }).cells.map((on, sum) => (on * (sum && -sum)) & 0xff);
    const added = (sum, depth, state) => (sum + (depth + 1) * state) % SUMS;
    const table = new Int32Array(variableOrder.length * SUMS * states).map((_, i) => {
      const depth = Math.floor(i / states / SUMS);
      const sum = added(Math.floor(i / states) % SUMS, depth, i % states);
      return depth === taps.length ? answers[sum] % states : ((depth + 1) * SUMS + sum) * states;
    });
    const next = (cell, around) =>
      answers[[...around, cell].reduce((sum, s, depth) => added(sum, depth, s), 0)] % states;
    return { ...UNIFORM, name: 'sums', states, taps, next, diagram: () => ({ variableOrder, root: 0, table }) };
  });

const RULES = {
  "Life's family": fc.constantFrom('B3/S23', 'B2-a/S12', '345/2/5', 'B2/S34H').map((text) => resolveRule(text)),
  'any circuit': circuitRules,
  'a diagram': diagramRules,
  'only next, by phase and place': circuitRules.map(({ circuit, ...rule }) => rule),
};

/** One generation of a board whose top left is (x, y), by asking about every cell but those of the outer ring. */
function askedAboutEachCell({ width, height, cells }, rule, x, y, generation) {
  const next = createBoard(width, height);
  const [site, neighbours] = [siteAt(generation % rule.phases), new Uint8Array(rule.taps.length)];
  const offsets = rule.taps.map(([dx, dy]) => dy * width + dx);
  for (let row = 1; row < height - 1; row++) {
    for (let column = 1, at = row * width + 1; column < width - 1; column++, at++) {
      let any = cells[at];
      for (let tap = 0; tap < offsets.length; tap++) any |= neighbours[tap] = cells[at + offsets[tap]];
      [site.x, site.y] = [x + column, y + row];
      if (any) next.cells[at] = rule.next(cells[at], neighbours, site);
    }
  }
  return next;
}

const places = fc.oneof(fc.integer({ min: -40, max: 40 }), fc.integer({ min: -(2 ** 52), max: 2 ** 52 }));
const runs = fc.record({
  seed: seeds,
  x: places,
  y: places,
  start: fc.nat({ max: 3 }),
  counts: fc.array(fc.nat({ max: 20 }), { minLength: 1, maxLength: 3 }),
  maxBytes: fc.constantFrom(ROOMY, 2 ** 17),
  budget: fc.constantFrom(Infinity, 0, 20_000),
});

describe.each(Object.entries(CREATORS))('%s', (_, create) => {
  test.each(Object.entries(RULES))('follows a wide enough board under %s', (_name, rules) => {
    holds(25, rules, runs, (rule, { seed, x, y, start, counts, maxBytes, budget }) => {
      const margin = counts.reduce((sum, count) => sum + count, 1);
      const engine = create(rule, maxBytes, BigInt(start));
      engine.stamp(patternFromBoard(soup(9, 7, seed, rule.states)), BigInt(x), BigInt(y));
      const window = [x - margin, y - margin, 9 + 2 * margin, 7 + 2 * margin] as const;
      let [board, generation] = [windowOf(engine, ...window), start];
      for (const count of counts) {
        for (const end = generation + count; generation < end; generation++)
          board = askedAboutEachCell(board, rule, window[0], window[1], generation);
        while (engine.generation < generation) engine.advance(BigInt(generation) - engine.generation, budget);
        expectSameBoard(windowOf(engine, ...window), board);
        expect(engine.population()).toBe(BigInt(board.cells.filter(Boolean).length));
      }
    });
  });
});

const BY_BYTES = { ...resolveRule('345/2/5'), circuit: undefined, diagram: undefined };

describe.each([
  ['bit', resolveRule('345/2/5')],
  ['byte', BY_BYTES],
])('cells in %s leaves', (_, rule) => {
  const soups = fc
    .tuple(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: 40 }), seeds)
    .map(([width, height, seed]) => patternFromBoard(soup(width, height, seed, 5), { rule: '345/2/5' }));

  test('are stamped anywhere, from runs or a tree, over what is there', () => {
    const nudges = fc.integer({ min: -20, max: 20 });
    holds(40, soups, soups, places, places, nudges, fc.boolean(), (bottom, top, x, y, nudge, fromTree) => {
      const engine = createHashLifeEngine(rule, ROOMY, 0n);
      const expected = new Map();
      for (const [pattern, dx, dy] of [
        [bottom, x, y],
        [top, x + nudge, y - nudge],
      ]) {
        engine.stamp(fromTree ? asTree(pattern) : pattern, BigInt(dx), BigInt(dy));
        for (const cell of listed(fromTree ? asTree(pattern) : pattern, dx, dy)) expected.set(cell.split('=')[0], cell);
      }
      expect(cellsOf(engine)).toEqual([...expected.values()].sort());
    });
  });

  test('are stamped past where numbers are exact', () => {
    const far = fc.bigInt({ min: -(2n ** 70n), max: 2n ** 70n });
    holds(10, soups, far, far, (pattern, x, y) => {
      const [there, back] = [0, 1].map(() => createHashLifeEngine(rule, ROOMY, 0n));
      there.stamp(pattern, x, y);
      back.stamp(createPattern({ tree: there.toTree() }, {}), -x, -y);
      expect(cellsOf(back)).toEqual(listed(pattern));
    });
  });

  test('pass whole through patches, a copy, get and set', () => {
    const near = fc.integer({ min: -(2 ** 30), max: 2 ** 30 });
    holds(15, soups, near, near, (pattern, x, y) => {
      const [engine, loaded] = [0n, 7n].map((generation) => createHashLifeEngine(rule, ROOMY, generation));
      for (const cell of pattern.cells()) engine.set(cell.x + x, cell.y + y, cell.state);
      const patches = [];
      engine.forEachPatch((column, row, cells) => patches.unshift([column, row, cells.slice()]));
      loaded.load((visit) => patches.map((patch) => visit(...patch)));
      const copy = loaded.copy();
      loaded.clear();

      expect([cellsOf(copy), copy.generation]).toEqual([listed(pattern, x, y), 7n]);
      expect(copy.countSquares(4)).toBe(patches.length);
      for (const [column, row, cells] of patches)
        expect(windowOf(copy, 16 * column, 16 * row + 1, 16, 16).cells).toEqual(cells);
      for (const cell of pattern.cells()) expect(copy.get(cell.x + x, cell.y + y)).toBe(cell.state);
    });
  });

  test('have exact bounds, and are drawn at any zoom', () => {
    const corners = fc.integer({ min: -20, max: 0 });
    holds(25, soups, corners, corners, fc.integer({ min: 1, max: 7 }), (pattern, x, y, zoom) => {
      const [engine, cells] = [holding(pattern, { rule }), [...pattern.cells()]];
      fc.pre(cells.length > 0);
      const expected = createBoard(32, 32);
      for (const cell of cells) expected.cells[((cell.y - y) >> zoom) * 32 + ((cell.x - x) >> zoom)] = 1;
      expectSameBoard(windowOf(engine, x, y, 32, 32, zoom), expected);
      const box = engine.bounds();
      const ends = (axis) => [Math.min, Math.max].map((end) => BigInt(end(...cells.map((cell) => cell[axis]))));
      expect([box.x, box.x + box.width - 1n, box.y, box.y + box.height - 1n]).toEqual([...ends('x'), ...ends('y')]);
    });
  });

  test('take a run of 2^27 in a few kilobytes', () => {
    const engine = holding(parsePattern(`x = 1, y = 1\n3b${2 ** 27}o!`), { rule, maxBytes: 2 ** 16 });
    expect(engine.copy().population()).toBe(2n ** 27n);
    expect([2, 3, 2 ** 27 + 2, 2 ** 27 + 3].map((x) => engine.get(x, 0))).toEqual([0, 1, 1, 0]);
  });
});

test('objects only to a rule that varies or reaches far', () => {
  expect(hashLifeObjection(BY_BYTES)).toBeUndefined();
  expect(hashLifeObjection({ ...LIFE, varies: true })).toMatch(/varies/);
  expect(hashLifeObjection({ ...LIFE, reach: 2 })).toMatch(/reaches/);
});

describe('the kernel', () => {
  /** How often JavaScript did what the kernel should. */
  function plainCallsIn(action) {
    const spies = [
      vi.spyOn(HashLife.prototype, 'wholeLeap'),
      vi.spyOn(HashLife.prototype, 'shortLeap'),
      vi.spyOn(BitLeaves.prototype, 'run'),
      vi.spyOn(ByteLeaves.prototype, 'run'),
    ];
    action();
    const calls = spies.map((spy) => spy.mock.calls.length);
    vi.restoreAllMocks();
    return calls;
  }

  test('runs all of a leap, whole or short', () => {
    expect(plainCallsIn(() => holding(acorn).advance(5207n, Infinity))).toEqual([0, 0, 0, 0]);
  });

  test('walks a diagram', () => {
    const table = Int32Array.of(2, 4, 0, 1, 1, 0);
    const variableOrder = [MOORE_TAPS[0], [0, 0]];
    const next = (cell, [neighbour]) => cell ^ neighbour;
    const rule = {
      ...UNIFORM,
      states: 2,
      taps: [variableOrder[0]],
      next,
      diagram: () => ({ variableOrder, root: 0, table }),
    };
    const engine = holding(patternFromBoard(soup(200, 200, 1)), { rule });
    expect(plainCallsIn(() => engine.advance(64n, Infinity))[3]).toBeLessThan(1000);
  });

  test('gives the same cells while engines take turns in the shared memories, outgrow it, or are refused another', async () => {
    const starts = [20, 22, 24, 26, 28, 30, 100, 560].map((side) => patternFromBoard(soup(side, side, side)));
    const runInTurns = (create) => {
      const engines = starts.map((start) => holding(start, { create }));
      for (let turn = 0; turn < 4; turn++) for (const engine of engines) engine.advance(100n, Infinity);
      const hasOwnMemory = engines.map(({ store }) => store.nodes.records.buffer.byteLength > 2 ** 26);
      return { hasOwnMemory, boards: engines.map((engine) => windowOf(engine, -110, -110, 780, 780)) };
    };
    const moves = vi.spyOn(Accelerator.prototype, 'evict');
    const granted = runInTurns(createHashLifeEngine);
    expect(moves.mock.calls.length).toBeGreaterThan(3);
    vi.restoreAllMocks();

    const { Memory } = WebAssembly;
    function SmallMemory({ initial }) {
      if (initial > 1000) throw new RangeError('no memory');
      return new Memory({ initial });
    }
    let refused: typeof granted;
    await engineUnder(Object.create(WebAssembly, { Memory: { value: SmallMemory } }), (create) => {
      refused = runInTurns(create);
    });

    expect([granted, refused].map(({ hasOwnMemory }) => hasOwnMemory.indexOf(true))).toEqual([7, -1]);
    starts.forEach((start, i) => {
      const board = createBoard(780, 780);
      for (const { x, y } of start.cells()) board.cells[(y + 110) * 780 + x + 110] = 1;
      const expected = step(board, { generations: 400 });
      for (const { boards } of [granted, refused]) expectSameBoard(boards[i], expected);
    });
  });

  test.each(['hashlife', 'tiles'])('leaves a shared memory all zeros, on %s', (engine) => {
    for (const rule of ['B3/S23', '345/2/5']) createUniverse(soup(300, 300, 1), { engine, rule }).advance(77);
    const memories = Array.from({ length: 10 }, () => claimMemory({ evict() {} }, 1));
    const zeros = Buffer.alloc(SHARED_BYTES);
    expect([...new Set(memories)].filter(({ bytes }) => !zeros.equals(bytes))).toHaveLength(0);
  });

  test('takes no memory of its own for a small universe', () => {
    for (let i = 0; i < 10; i++) holding(gun).advance(1n, Infinity);
    const memories = vi.spyOn(WebAssembly, 'Memory');
    const engines = Array.from({ length: 500 }, () => holding(gun));
    for (const engine of engines) engine.advance(300n, Infinity);
    expect(new Set(engines.map((engine) => engine.population()))).toEqual(new Set([86n]));
    expect(memories).not.toHaveBeenCalled();
    vi.restoreAllMocks();
  });
});

test.each(Object.entries(CREATORS))('%s, a budget interrupts a leap, and no work is done twice', (_, create) => {
  const [whole, cut] = [0, 1].map(() => holding(acorn, { create }));
  whole.advance(1024n, Infinity);
  const budget = whole.work / 100;
  let calls = 0;
  for (; cut.generation === 0n; calls++) {
    const before = cut.work;
    cut.advance(1024n, budget);
    expect(cut.work - before).toBeLessThan(4 * budget);
  }
  expect(calls).toBeGreaterThan(40);
  expect([cut.work, cut.generation, cellsOf(cut)]).toEqual([whole.work, 1024n, cellsOf(whole)]);
});

describe("a rule's own function", () => {
  const calling = (also) => ({
    ...UNIFORM,
    states: 2,
    taps: MOORE_TAPS,
    next(...question) {
      also();
      return LIFE.next(...question);
    },
  });
  const expected = holding(acorn);
  expected.advance(64n, Infinity);

  test('may throw, and the run goes on from where it was', () => {
    let calls = 0;
    const fail = () => {
      if (++calls === 5000) throw new Error('mine');
    };
    const engine = holding(acorn, { rule: calling(fail) });
    expect(() => engine.advance(64n, Infinity)).toThrow('mine');
    expect([engine.generation, cellsOf(engine)]).toEqual([0n, listed(acorn)]);
    engine.advance(64n, Infinity);
    expect(cellsOf(engine)).toEqual(cellsOf(expected));
  });

  test('may read its universe and run others, but not change its own', () => {
    let calls = 0;
    const meddle = () => {
      if (++calls % 2000) return;
      holding(gun).advance(100n, Infinity);
      holding(gun, { rule: calling(() => {}) }).advance(2n, Infinity);
      expect([engine.population(), windowOf(engine, -9, -9, 1, 1, 50).cells[0]]).toEqual([7n, 1]);
      for (const change of [() => engine.set(0, 0, 1), () => engine.clear(), () => engine.advance(1n, Infinity)])
        expect(change).toThrow(/cannot change or advance the universe/);
    };
    const engine = holding(acorn, { rule: calling(meddle) });
    engine.advance(64n, Infinity);
    expect(calls).toBeGreaterThan(4000);
    expect(cellsOf(engine)).toEqual(cellsOf(expected));
  });
});

describe('a memory cap', () => {
  test('refuses a stamp that does not fit, and keeps the cells', () => {
    const engine = holding(gun, { maxBytes: 2 ** 15 });
    const large = patternFromBoard(soup(400, 400, 1));
    for (const pattern of [large, asTree(large)]) expect(() => engine.stamp(pattern, 1n, 1n)).toThrow(OutOfRoom);
    expect(cellsOf(engine)).toEqual(listed(gun));
  });

  test('bounds what is built on the way to moving a deep tree', () => {
    // Each level has 200 nodes, of any four below. Off its grid, nearly every square of that is different.
    const table = createNodeTable();
    const picks = fc.sample(fc.noBias(fc.nat({ max: 199 })), { numRuns: 4 * 200 * 30, seed: 1 });
    let below = Array.from({ length: 200 }, (_, i) => i % 5);
    for (let level = 1; level <= 30; level++)
      below = below.map(() => table.intern(...picks.splice(-4).map((pick) => below[pick])));
    const deep = createPattern({ tree: { table, node: below[0], level: 30 } }, {});
    const engine = holding(deep, { rule: resolveRule('345/2/5'), maxBytes: 1e6 });
    const population = engine.population();
    expect(() => engine.stamp(deep, 1n, 1n)).toThrow(/maxMemory of 1000000 bytes/);
    expect(engine.population()).toBe(population);
  });

  test('gives up on a run that could never end, however it is cut, and leaves it whole', () => {
    const engine = holding(gun, { maxBytes: 2 ** 17 });
    const run = () => {
      while (engine.work < 3e9) engine.advance(2n ** 80n - engine.generation, 1e7);
    };
    expect(run).toThrow(OutOfRoom);
    expect(engine.work).toBeLessThan(1.5e9);
    const roomy = holding(gun);
    roomy.advance(engine.generation, Infinity);
    expect(engine.population()).toBe(roomy.population());
    // It was not for want of room for a single generation.
    engine.advance(1000n, Infinity);
    expect(engine.generation).toBe(roomy.generation + 1000n);
  });

  /** After how many seconds a run is given up, if within a minute. It fills its memory 20 times a second. */
  function secondsToRefusal(generations, doneAt, populationAt) {
    const detector = new StallDetector(0, generations);
    for (let fill = 1; fill <= 1200; fill++) {
      if (detector.isStalled(fill * 5e7, generations - BigInt(doneAt(fill)), BigInt(populationAt(fill))))
        return fill / 20;
    }
    return Infinity;
  }

  test('is patient for as long as there is reason to be', () => {
    const steady = (fill) => 1000 * fill;
    const chaotic = (fill) => 1000 + 100 * (fill % 3);
    expect(secondsToRefusal(2n ** 60n, steady, steady)).toBeLessThan(1);
    expect(secondsToRefusal(2n ** 24n, steady, steady)).toBe(Infinity);
    expect(secondsToRefusal(2n ** 60n, steady, chaotic)).toBe(21);
    expect(secondsToRefusal(2n ** 999n, (fill) => 2 ** (fill >> 1), steady)).toBe(21);
  });
});

test('a tree as deep as a file may be is moved, run and copied', () => {
  const levels = Array.from({ length: 1019 }, (_, i) => `${i + 4} ${i + 1} 0 0 ${i + 1}`);
  const engine = createHashLifeEngine(LIFE, ROOMY, 0n);
  engine.stamp(parsePattern(`[M2]\n$$$..***$\n${levels.join('\n')}\n`), 1n, 1n);
  engine.advance(2n ** 200n + 1n, Infinity);
  expect(engine.copy().population()).toBe(3n * 2n ** 1019n);
});

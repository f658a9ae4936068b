// The plane's engines, and the ways between them, against a board whose edge the cells cannot reach.

import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import {
  createBoard,
  createSimulation,
  createUniverse,
  defineBlockRule,
  defineRule,
  formatPattern,
  parsePattern,
  patterns,
  population,
  step,
} from '../src';
import { onPlane } from '../src/engines/plane/background';
import { Plane } from '../src/engines/plane/plane';
import { EngineSelector } from '../src/engines/plane/selector';
import { Trend } from '../src/engines/plane/trend';
import { Tube } from '../src/engines/plane/tube';
import { BitTiles } from '../src/engines/tiles/bits/bit-tiles';
import { createTiles, TileEngine } from '../src/engines/tiles/engine';
import { asPattern } from '../src/pattern/pattern';
import { publicRule, resolveRule } from '../src/rules/rule';
import { FAMILIES, hasNoB0, holds, seeds, soup } from './support/arbitraries';
import { drawn, expectSameBoard, listed } from './support/cells';
import { runBuilt } from './support/processes';

const lopsided = (states, neighbourhood) =>
  defineRule({
    states,
    neighbourhood,
    next: (cell, around) => around.reduce((sum, state, i) => sum + state * (i + 1), cell) % states,
  });
const named = (...rules) => fc.constantFrom(...rules).map((rule) => resolveRule(rule));
const family = (name) => FAMILIES[name].filter(hasNoB0).map(({ text }) => resolveRule(text));

const RULES = {
  Life: named('B3/S23', 'B36/S23', 'B3/S2-i34q'),
  MAP: family('MAP'),
  Generations: family('Generations'),
  'many-state': named('WireWorld', 'LifeHistory', lopsided(3), lopsided(23)),
  block: named(
    'M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15',
    defineBlockRule({ states: 5, next: ([nw, ne, sw, se]) => [sw, nw, se, ne] }),
  ),
  wide: named(
    'R3,C3,S6-10,B8-10,ND',
    'R2,C2,S6-10,B8-10',
    'R1,C2,S3-5,B4-5,NL',
    lopsided(4, [
      [2, 1],
      [-3, 0],
    ]),
  ),
};

/** Even, so that a board's top left is as a rule on a lattice expects. */
const corners = fc
  .oneof(fc.integer({ min: -40, max: 40 }), fc.integer({ min: -(2 ** 51), max: 2 ** 51 }))
  .map((n) => 2 * n);
const turns = fc.array(
  fc.record({
    generations: fc.nat(14),
    changesEngine: fc.boolean(),
    edits: fc.array(fc.tuple(fc.nat(40), fc.nat(40), fc.nat(255)), { maxLength: 3 }),
  }),
  { minLength: 2, maxLength: 5 },
);

describe.each(Object.entries(RULES))('under %s rules', (_, rules) => {
  test('tiles, HashLife and a run that changes between them follow a board, with edits in between', () => {
    holds(10, rules, seeds, corners, corners, turns, (rule, seed, x, y, steps) => {
      const margin = 2 * Math.ceil((rule.reach * steps.reduce((sum, turn) => sum + turn.generations, 1)) / 2);
      const start = soup(37, 35, seed, rule.states);
      const side = 42 + 2 * margin;
      const board = createSimulation(createBoard(side, side), { rule: publicRule(rule) });
      board.place(start, margin, margin);
      const planes = (rule.reach > 1 ? ['tiles'] : ['tiles', 'hashlife', 'auto']).map((choice) => {
        const plane = Plane.holding(asPattern(createBoard()), { rule, choice, maxBytes: 2 ** 28 }, 0n);
        plane.stamp(asPattern(start), BigInt(x), BigInt(y));
        return plane;
      });
      for (const { generations, changesEngine, edits } of steps) {
        if (changesEngine) planes[2]?.changeEngine();
        for (const [column, row, state] of edits) {
          board.set(margin + column, margin + row, state % rule.states);
          for (const plane of planes) plane.set(x + column, y + row, state % rule.states);
        }
        board.advance(generations);
        for (const plane of planes) {
          plane.advance(BigInt(generations), Infinity);
          const seen = createBoard(side, side);
          plane.engine.draw(BigInt(x - margin), BigInt(y - margin), 0, seen);
          expectSameBoard(seen, board.toBoard());
          expect(plane.engine.population()).toBe(BigInt(board.population));
        }
      }
    });
  });
});

const gun = parsePattern(patterns.gosperGun);
const glider = parsePattern(patterns.glider);

describe('tiles', () => {
  test('wake from sleep when a cell is edited or a glider arrives, and count in every generation', () => {
    holds(8, seeds, fc.array(fc.tuple(fc.nat(150), fc.nat(150)), { minLength: 4, maxLength: 4 }), (seed, places) => {
      const [tiles, hashLife] = ['tiles', 'hashlife'].map((engine) => createUniverse(soup(150, 150, seed), { engine }));
      for (const universe of [tiles, hashLife]) universe.advance(2000);
      for (const [x, y] of places) {
        for (const universe of [tiles, hashLife]) universe.place(glider, x, y);
        for (let done = 0; done < 41; done++) {
          for (const universe of [tiles, hashLife]) universe.advance();
          expect(tiles.population).toBe(hashLife.population);
        }
        expect(tiles.bounds).toEqual(hashLife.bounds);
      }
      expect(listed(tiles.toPattern())).toEqual(listed(hashLife.toPattern()));
    });
  });

  test.each(['B3/S23', 'B2/S', '345/2/4', 'M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15'])(
    'in their thousands follow a board under %s, in whatever order they lie in memory',
    (name) => {
      const [side, margin, size] = [200, 40, 1480];
      const places = Array.from({ length: 49 }, (_, i) => [i % 7, Math.floor(i / 7)].map((n) => margin + side * n));
      holds(1, seeds, fc.shuffledSubarray(places, { minLength: 40, maxLength: 40 }), (seed, order) => {
        const rule = resolveRule(name);
        const board = createSimulation(createBoard(size, size), { rule: name });
        const engine = new TileEngine(rule, createTiles(rule, 2 ** 30), 0n);
        const { tiles } = engine;
        const piece = soup(side, side, seed);
        // Blank tiles come first, so that those made during the run can take their places.
        for (let i = 1; i < 1000; i++) tiles.fill(8 - 64 * i, 8, 1, 0);
        for (const [x, y] of order) {
          board.place(piece, x, y);
          engine.stamp(asPattern(piece), BigInt(x), BigInt(y));
        }
        for (const generations of [3, 16, 1, 16]) {
          board.advance(generations);
          engine.advance(BigInt(generations), Infinity);
          tiles.atlas.freeIdle((tile) => tiles.isBlank(tile));
        }
        const seen = createBoard(size, size);
        engine.draw(0n, 0n, 0, seen);
        expectSameBoard(seen, board.toBoard());
      });
    },
  );

  test('follow an edit that turns time back, after which nothing seems to change', () => {
    const gliderAfter = (generations) => {
      const universe = createUniverse(undefined, { engine: 'tiles' });
      universe.place(glider, 26, 8);
      universe.advance(generations);
      return universe;
    };
    for (let generation = 2; generation < 30; generation++) {
      const [universe, earlier] = [generation, generation - 2].map(gliderAfter);
      for (let y = 0; y < 32; y++) for (let x = 16; x < 48; x++) universe.set(x, y, earlier.get(x, y));
      for (const each of [universe, earlier]) each.advance(9);
      expect(listed(universe.toPattern())).toEqual(listed(earlier.toPattern()));
    }
  });

  test('take a soup anywhere, over what is there, as HashLife does', () => {
    holds(6, seeds, corners, corners, fc.nat(40), (seed, x, y, offset) => {
      const [tiles, hashLife] = ['tiles', 'hashlife'].map((engine) => {
        const universe = createUniverse(undefined, { engine });
        universe.place(soup(131, 101, seed), x, y);
        universe.advance(3);
        universe.place(parsePattern(`#CXRLE Pos=-7,5\n${'3$5b100o2bo$'.repeat(50)}!`), x + offset, y - offset);
        universe.advance(3);
        return universe;
      });
      expect(tiles.bounds).toEqual(hashLife.bounds);
      expectSameBoard(tiles.toBoard(), hashLife.toBoard());
    });
  });

  test('tell apart places that differ only in their high bits', () => {
    const places = Array.from({ length: 400 }, (_, i) => [
      ((i % 20) - 10) * 2 ** 37,
      (Math.floor(i / 20) - 10) * 2 ** 45,
    ]);
    const universe = createUniverse(undefined, { engine: 'tiles' });
    for (const [x, y] of places) universe.place(glider, x, y);
    universe.advance(800);
    expect(listed(universe.toPattern())).toEqual(places.flatMap(([x, y]) => listed(glider, x + 200, y + 200)).sort());
  });

  test('count rightly after runs of any length, which go several generations to a call', () => {
    holds(10, seeds, fc.array(fc.nat(90), { minLength: 8, maxLength: 8 }), (seed, runs) => {
      const [tiles, hashLife] = ['tiles', 'hashlife'].map((engine) => createUniverse(soup(20, 20, seed), { engine }));
      for (const generations of runs.flatMap((run) => [run, 1])) {
        expect(tiles.population).toBe(hashLife.population);
        for (const universe of [tiles, hashLife]) universe.advance(generations);
      }
      expect(listed(tiles.toPattern())).toEqual(listed(hashLife.toPattern()));
    });
  });

  test('that all sleep run any number of generations', () => {
    const universe = createUniverse(drawn('OOO'), { engine: 'tiles' });
    universe.advance(10n ** 30n + 1n);
    expect([universe.generation, universe.bounds]).toEqual([10n ** 30n + 1n, { x: 1, y: -1, width: 1, height: 3 }]);
  });

  test('are freed behind a spaceship', () => {
    const universe = createUniverse(glider, { engine: 'tiles', maxMemory: 16_384 });
    universe.advance(100_000);
    expect(universe.bounds).toEqual({ x: 25_000, y: 25_000, width: 3, height: 3 });
  });

  test('stay whole at their true generation when they do not fit, and a stamp that does not fit changes nothing', () => {
    const universe = createUniverse(gun, { engine: 'tiles', maxMemory: 32_768 });
    expect(() => universe.place(soup(400, 400, 1), 0, 0)).toThrow(/maxMemory of 32768 bytes/);
    expect(() => universe.advance(100_000)).toThrow(/maxMemory of 32768 bytes; it stays at generation \d+$/);
    const roomy = createUniverse(gun, { engine: 'hashlife' });
    roomy.advance(universe.generation);
    expect(universe.generation).toBeGreaterThan(1000n);
    expect(listed(universe.toPattern())).toEqual(listed(roomy.toPattern()));
  });

  test('refuse a run that would take days', () => {
    const engine = new TileEngine(resolveRule('B3/S23'), createTiles(resolveRule('B3/S23'), 2 ** 30), 0n);
    engine.stamp(glider, 0n, 0n);
    // Dearer tiles bring the moment of judgement forward.
    vi.spyOn(engine.tiles, 'tileCost', 'get').mockReturnValue(1e6);
    expect(() => engine.advance(2n ** 40n, Infinity)).toThrow(/days/);
  });

  test('stay whole when a rule throws, and then run on rightly', () => {
    let calls = -Infinity;
    const next = (cell, around) => {
      if (++calls === 5000) throw new Error('not now');
      return (cell + around[0] + 2 * around[1]) % 200;
    };
    const options = {
      rule: defineRule({
        states: 200,
        neighbourhood: [
          [2, 0],
          [0, -2],
          [1, 1],
        ],
        next,
      }),
    };
    const [universe, undisturbed] = [0, 1].map(() => createUniverse(soup(150, 150, 1, 200), options));
    undisturbed.advance(6);
    universe.advance(3);
    calls = 0;
    expect(() => universe.advance(3)).toThrow(/not now/);
    expect(universe.generation).toBe(3n);
    universe.advance(3);
    expectSameBoard(universe.toBoard(), undisturbed.toBoard());
  });

  test('step by vectors, in the shared memory and in one of their own', () => {
    const plainStep = vi.spyOn(BitTiles.prototype, 'stepTile');
    const [small, large] = [1, 20_000].map((blinkers) => {
      const universe = createUniverse(undefined, { engine: 'tiles' });
      for (let i = 0; i < 3 * blinkers; i++) universe.set(9 + (i % 3), 9 + 32 * Math.floor(i / 3), 1);
      return universe;
    });
    for (const universe of [small, large, small.copy(), large.copy(), small]) universe.advance();
    expect([small.get(9, 9), large.get(10, 8), large.population]).toEqual([1, 1, 60_000n]);
    expect(plainStep).not.toHaveBeenCalled();
    plainStep.mockRestore();
  });

  test('give the same cells without WebAssembly', () => {
    const source = `import { createUniverse, formatPattern, randomBoard } from 'flatlife';
      for (const rule of ['B3/S23', 'B017/S1', '345/2/5', 'WireWorld', 'M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15', 'Bosco']) {
        const universe = createUniverse(randomBoard({ width: 70, height: 50, seed: 1 }), { rule, engine: 'tiles' });
        universe.advance(47);
        console.log(universe.population, formatPattern(universe.toPattern(), 'rle'));
      }`;
    expect(runBuilt(source, ['--no-expose-wasm'])).toBe(runBuilt(source));
  });
});

describe('decision diagrams', () => {
  const rules = [
    lopsided(17, 'von-neumann'),
    lopsided(18, 'von-neumann'),
    lopsided(20, [
      [2, 1],
      [-3, 0],
    ]),
  ];

  test('step soups on tiles as on a board, while their rules take turns', () => {
    const worlds = rules.map((rule) => {
      const start = soup(150, 130, 5, rule.states);
      const board = createSimulation(createBoard(210, 190), { rule });
      board.place(start, 30, 30);
      return [board, createUniverse(start, { rule, engine: 'tiles' })];
    });
    for (const [board, universe] of [...worlds, ...worlds]) {
      for (const world of [board, universe]) world.advance(4);
      expectSameBoard(universe.toBoard({ x: -30, y: -30, width: 210, height: 190 }), board.toBoard());
    }
  });
});

test.each([0.5, 1, 2])('a trend forecasts work that grows as the generations to the power %d', (power) => {
  const trend = new Trend();
  for (let done = 0; done < 100; done++) trend.add(1, (done + 1) ** power - done ** power);
  expect(trend.forecast(900)).toBeCloseTo(1000 ** power - 100 ** power, 3);
});

describe('auto', () => {
  const engineAfter = (source, generations) => {
    const universe = createUniverse(source);
    universe.advance(generations);
    return universe.engine;
  };

  test('leaves a young soup on tiles, and gives a gun or an old soup to HashLife', () => {
    expect(engineAfter(soup(400, 400, 1), 500)).toBe('tiles');
    expect(engineAfter(soup(100, 100, 1), 2 ** 30)).toBe('hashlife');
    expect(engineAfter(gun, 2 ** 20)).toBe('hashlife');
  });

  /** What a run costs, as a share of what tiles would, if HashLife's cost grows as a power of the generations. */
  function costOfAuto(firstEngine, hashLifeShare, power) {
    const [generations, count, tileCost] = [2 ** 16, 1000, 50];
    const tilesAlone = generations * count * tileCost;
    const tiles = { awake: count, atlas: { count }, side: 32, tileCost, maxTiles: Infinity, population: () => count };
    let total = 0;
    const create = (name, generation) => {
      const costUpTo = (end) => {
        const share = Number(end - generation) / generations;
        return tilesAlone * (name === 'tiles' ? share : hashLifeShare * share ** power);
      };
      const engine = {
        name,
        generation,
        tiles,
        work: 0,
        population: () => count,
        countSquares: () => count,
        countChanging: () => count / 1.25,
      };
      engine.advance = (wanted, budget) => {
        const steps =
          name === 'tiles' ? BigInt(Math.min(Number(wanted), Math.ceil(budget / count / tileCost))) : wanted;
        const due = costUpTo(engine.generation + steps) - engine.work;
        const isDone = name === 'tiles' || due <= budget;
        total += isDone ? due : budget + 1;
        engine.work += isDone ? due : budget + 1;
        if (isDone) engine.generation += steps;
      };
      return engine;
    };
    const plane = { engine: create(firstEngine, 0n) };
    plane.changeEngine = () => {
      plane.engine = create(plane.engine.name === 'tiles' ? 'hashlife' : 'tiles', plane.engine.generation);
      return true;
    };
    new EngineSelector(plane, tiles).runTo(BigInt(generations), Infinity);
    return total / tilesAlone;
  }

  test.each(['tiles', 'hashlife'])('stays within 1.3 times the better engine, starting on %s', (engine) => {
    for (const power of [0.5, 0.75, 1]) {
      for (const share of [0.001, 0.1, 0.2, 0.3, 0.5, 0.8, 1, 1.2, 1.5, 2, 3, 5, 10, 50]) {
        expect(costOfAuto(engine, share, power) / Math.min(share, 1), `${share} ${power}`).toBeLessThan(1.3);
      }
    }
  });

  test('goes back to tiles for chaos that is run a generation at a time', () => {
    const universe = createUniverse(gun);
    universe.advance(2 ** 20);
    universe.clear();
    universe.place(soup(200, 200, 1), 0, 0);
    expect(universe.engine).toBe('hashlife');
    for (let done = 0; done < 50; done++) universe.advance();
    expect(universe.engine).toBe('tiles');
  });

  test('starts a large, thin pattern on HashLife if its rule is only a diagram, and there is room to spare', () => {
    const rule = lopsided(17, 'von-neumann');
    const thin = parsePattern(`x = 0, y = 0\n${'o99b'.repeat(5000)}!`);
    expect(createUniverse(thin, { rule }).engine).toBe('hashlife');
    expect(createUniverse(thin, { rule, maxMemory: 2 ** 24 }).engine).toBe('tiles');
    expect(createUniverse(thin, { rule: 'WireWorld' }).engine).toBe('tiles');
    expect(createUniverse(soup(100, 100, 1, 17), { rule }).engine).toBe('tiles');
  });

  test('gives HashLife what tiles have no room for', () => {
    const blocks = parsePattern(`${`${'2o2b'.repeat(200)}$`.repeat(2)}2$`.repeat(200));
    expect(() => createUniverse(blocks, { maxMemory: 65_536, engine: 'tiles' })).toThrow(/maxMemory/);
    expect(createUniverse(blocks, { maxMemory: 65_536 }).population).toBe(160_000n);
  });
});

test('auto gives the same cells, or stops whole, under any memory cap', () => {
  holds(12, seeds, fc.integer({ min: 4096, max: 150_000 }), fc.nat(1500), (seed, maxMemory, generations) => {
    const [capped, roomy] = [maxMemory, undefined].map((cap) => createUniverse(soup(16, 16, seed), { maxMemory: cap }));
    try {
      capped.advance(generations);
    } catch (error) {
      expect(error.message).toContain(`maxMemory of ${maxMemory} bytes; it stays at generation ${capped.generation}`);
    }
    roomy.advance(capped.generation);
    expect(listed(capped.toPattern())).toEqual(listed(roomy.toPattern()));
  });
});

describe.each(['tiles', 'hashlife'])('B0 on %s', (engine) => {
  const critters = 'M15,14,13,3,11,5,6,1,7,9,10,2,12,4,8,0';
  const rules = fc.oneof(
    FAMILIES.MAP.filter((rule) => !hasNoB0(rule) && rule.states === 2).map(({ text }) => text),
    fc.constantFrom('B017/S1', 'B0123478/S01234678', critters, ...(engine === 'tiles' ? ['R2,C2,S3-9,B0,5-8'] : [])),
  );

  test('holds the differences from the background of a torus in its true states', () => {
    holds(20, rules, seeds, fc.nat(3), fc.array(fc.nat(6), { maxLength: 3 }), (rule, seed, generation, counts) => {
      const universe = createUniverse(soup(20, 20, seed), { rule, engine, generation });
      const trueStates = () => {
        const board = universe.toBoard({ x: -40, y: -40, width: 100, height: 100 });
        return { ...board, cells: board.cells.map((difference) => difference ^ universe.background) };
      };
      for (const generations of counts) {
        const expected = step(trueStates(), { rule, edges: 'torus', generations, from: Number(universe.generation) });
        universe.advance(generations);
        expectSameBoard(trueStates(), expected);
      }
    });
  });
});

test('the background is alive for ever if a full neighbourhood survives, and otherwise in odd generations', () => {
  expect(['B3/S23', 'B0/S8', 'B0/S'].map((rule) => onPlane(resolveRule(rule)).background)).toEqual([
    [0, 0],
    [1, 1],
    [0, 1],
  ]);
});

describe('a tube', () => {
  const emptyTube = (rule, suffix) => parsePattern(`x = 0, y = 0, rule = ${rule}:${suffix}\n!`);

  test('runs as a board that is long enough', () => {
    const rules = fc.constantFrom('B3/S23', '345/2/4', 'R2,C2,S6-10,B8-10', 'B2-a/S12');
    const girths = fc.constantFrom(1, 2, 3, 14, 31, 32, 33, 64, 70);
    holds(40, rules, fc.constantFrom('T', 'P'), fc.boolean(), girths, seeds, (rule, letter, isUpright, girth, seed) => {
      const universe = createUniverse(emptyTube(rule, isUpright ? `${letter}${girth},0` : `${letter}0,${girth}`));
      const [width, height] = isUpright ? [girth, 160] : [160, girth];
      const [x, y] = [-(width >> 1), -(height >> 1)];
      const edges = letter === 'T' ? 'torus' : 'dead-outside';
      const board = createSimulation(createBoard(width, height), { rule, edges });
      const start = soup(20, 20, seed);
      universe.place(start, -9, -12);
      board.place(start, -9 - x, -12 - y);
      for (const world of [universe, board]) world.advance(25);
      expectSameBoard(universe.toBoard({ x, y, width, height }), board.toBoard());
      expect(universe.population).toBe(BigInt(population(board.toBoard())));
    });
  });

  const workOf = (plane, generations) => {
    const before = plane.engine.work;
    plane.advance(generations, Infinity);
    return plane.engine.work - before;
  };
  const tubeHolding = (rule, suffix, stamps) => {
    const automaton = resolveRule(rule);
    const tube = new Tube(emptyTube('B3/S23', suffix).grid, automaton);
    const plane = Plane.holding(
      asPattern(createBoard()),
      { rule: automaton, choice: 'auto', maxBytes: 2 ** 28, tube },
      0n,
    );
    for (const [cells, x, y] of stamps) plane.stamp(asPattern(cells), BigInt(x), BigInt(y));
    return plane;
  };

  test.each([
    ['blocks on a seam', 'B3/S23', 'T0,50', drawn('OO\nOO'), (i) => [5 * i, 24]],
    ['blinkers on an upright seam', 'B3/S23', 'T64,0', drawn('OOO'), (i) => [30, 5 * i]],
    ['cells that would give birth beyond a dead edge', 'B3/S0123', 'P0,50', drawn('O.O\nOOO'), (i) => [7 * i, 23]],
    ['blocks under a wide rule', 'R2,C2,S3,B20', 'T0,50', drawn('OO\nOO'), (i) => [6 * i, 24]],
  ])('lets %s sleep', (_, rule, suffix, cells, placeOf) => {
    const plane = tubeHolding(
      rule,
      suffix,
      Array.from({ length: 100 }, (_, i) => [cells, ...placeOf(i)]),
    );
    plane.advance(100n, Infinity);
    const before = plane.engine.population();
    expect(before).toBeGreaterThanOrEqual(300n);
    expect(workOf(plane, 10n ** 30n)).toBe(0);
    expect(plane.engine.population()).toBe(before);
  });

  test('steps only the part of a seam where something moves', () => {
    const blocks = Array.from({ length: 1000 }, (_, i) => [drawn('OO\nOO'), -50 - 5 * i, 24]);
    const [alone, withBlocks] = [[], blocks].map((stamps) =>
      tubeHolding('B3/S23', 'T0,50', [[glider, 0, 0], ...stamps]),
    );
    for (const plane of [alone, withBlocks]) plane.advance(10n, Infinity);
    expect(workOf(withBlocks, 400n)).toBeLessThan(1.2 * workOf(alone, 400n));
    expect(withBlocks.engine.population()).toBe(4005n);
  });

  test('wakes across its seam, and counts in every generation, as a board does', () => {
    const rules = fc.constantFrom('B3/S23', '23/3/3', 'R2,C2,S5-9,B7-8');
    holds(12, rules, fc.boolean(), fc.integer({ min: 24, max: 100 }), seeds, (rule, isUpright, girth, seed) => {
      const universe = createUniverse(emptyTube(rule, isUpright ? `T${girth},0` : `T0,${girth}`));
      const [width, height] = isUpright ? [girth, 1000] : [1000, girth];
      const [x, y] = [-(width >> 1), -(height >> 1)];
      const board = createSimulation(createBoard(width, height), { rule, edges: 'torus' });
      for (const along of [-30, 25, 0]) {
        const [left, top] = isUpright ? [x - 6, along] : [along, y - 6];
        universe.place(soup(12, 12, seed + along + 30), left, top);
        board.place(soup(12, 12, seed + along + 30), left - x, top - y);
        for (let generation = 0; generation < 70; generation++) {
          for (const world of [universe, board]) world.advance();
          expect(Number(universe.population)).toBe(board.population);
        }
      }
      expectSameBoard(universe.toBoard({ x, y, width, height }), board.toBoard());
    });
  });

  test('refuses a run that would take days', () => {
    const plane = tubeHolding('B3/S23', 'T0,50', [[glider, 0, 0]]);
    // Dearer tiles bring the moment of judgement forward.
    vi.spyOn(plane.engine.tiles, 'tileCost', 'get').mockReturnValue(1e5);
    expect(() => plane.advance(2n ** 40n, 1.1e9)).toThrow(/days/);
  });

  test('keeps its grid in a copy and in a file', () => {
    const universe = createUniverse(parsePattern('x = 3, y = 3, rule = B3/S23:T0,5\nbo$2bo$3o!')).copy({
      rule: 'HighLife',
    });
    universe.advance(20);
    expect(universe.grid).toEqual({ width: 0, height: 5, edges: 'torus' });
    expect(formatPattern(universe.toPattern(), 'rle')).toBe(
      '#CXRLE Pos=4,-1 Gen=20\nx = 3, y = 3, rule = B36/S23:T0,5\nbo$2bo$3o!\n',
    );
  });

  test.each([
    [() => createUniverse(emptyTube('B3/S23', 'T0,5')).set(0, 3, 1), /y is 3; .* from -2 to 2/],
    [() => createUniverse(parsePattern('x = 0, y = 0, rule = B3/S23:P2,0\n3o!')), /outside its tube :P2,0/],
    [() => createUniverse(emptyTube('B3/S23', 'T0,5'), { engine: 'hashlife' }), /"hashlife" cannot run .* tube/],
    [() => createUniverse(emptyTube('M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15', 'T0,5')), /:T0,5 is an odd way round/],
  ])('refuses %s', (call, message) => {
    expect(call).toThrow(message);
  });
});

test.each([1, 2, 31, 32, 33, 64, 255, 256])('a soup of runs %i long reaches tiles whole, from any column', (length) => {
  // With the gap, a run takes an odd number of columns, so 32 of them start at each place in a word.
  const period = length + 1 + (length % 2);
  const board = createBoard(33 * period, 128);
  board.cells.set(board.cells.map((_, i) => +(i % period < length)));
  const universe = createUniverse(parsePattern(formatPattern(board, 'rle')), { engine: 'tiles' });
  expectSameBoard(universe.toBoard({ x: 0, y: 0, width: board.width, height: board.height }), board);
});

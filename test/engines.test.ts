import fc from 'fast-check';
import { cellIndex, createBoard, createSimulation, neighbourOffsets, population, step } from 'flatlife';
import { describe, expect, test } from 'vitest';
import { EDGES, FAMILIES, heights, holds, seeds, soup, widths } from './support/arbitraries';
import { drawn, expectSameBoard } from './support/cells';
import { countingRule, LIFE, oracle } from './support/oracle';

const ENGINES = ['offsets', 'cpc', 'bitwise', 'simd'];
const enginesFor = (rule) => ENGINES.filter((engine) => engine !== 'cpc' || rule.states === 2);

describe.each(Object.entries(FAMILIES))('%s rules', (_, rules) => {
  test.each(Object.entries(EDGES))('every engine follows the oracle with %s edges', (_, policies) => {
    holds(5, rules, policies, widths, heights, seeds, (rule, edges, width, height, seed) => {
      const board = soup(edges === 'sphere' ? height : width, height, seed, rule.states);
      const expected = oracle(board, rule, edges, 3);
      for (const engine of enginesFor(rule))
        expectSameBoard(step(board, { rule: rule.text, edges, engine, generations: 3 }), expected);
    });
  });

  test('every engine gets all 512 neighbourhoods right', () => {
    const nines = Array.from({ length: 512 }, (_, bits) => [...bits.toString(2).padStart(9, '0')].map(Number));
    const board = { width: 3, height: 3 * 512, cells: Uint8Array.from(nines.flat()) };
    holds(6, rules, (rule) => {
      for (const engine of enginesFor(rule)) {
        const { cells } = step(board, { rule: rule.text, engine });
        expect(nines.map((_, i) => cells[9 * i + 4] === 1)).toEqual(nines.map(rule.livesNext));
      }
    });
  });
});

describe.each(ENGINES)('%s', (engine) => {
  const policies = fc.oneof(...Object.values(EDGES).filter((each) => each !== EDGES.sphere));

  test('runs Life at every size around a boundary', () => {
    holds(60, policies, widths, heights, seeds, (edges, width, height, seed) => {
      const board = soup(width, height, seed);
      expectSameBoard(step(board, { edges, engine, generations: 2 }), oracle(board, LIFE, edges, 2));
    });
  });

  test('n steps are one step of n, and a simulation', () => {
    holds(
      20,
      FAMILIES['Life-like'],
      policies,
      widths,
      heights,
      seeds,
      fc.nat(12),
      ({ text }, edges, width, height, seed, n) => {
        const options = { rule: text, edges, engine };
        const board = soup(width, height, seed);
        const simulation = createSimulation(board, options);
        let stepped = board;
        for (let done = 0; done < n; done++) {
          stepped = step(stepped, options);
          simulation.advance();
        }
        expectSameBoard(step(board, { ...options, generations: n }), stepped);
        expectSameBoard(simulation.toBoard(), stepped);
        expect(simulation.population).toBe(population(stepped));
      },
    );
  });

  test('shifts, turns and mirrors commute with a step on a torus', () => {
    const remap = (board, width, height, source) => ({
      width,
      height,
      cells: board.cells.map(
        (_, i) => board.cells[cellIndex(...source(i % width, Math.floor(i / width)), board.width)],
      ),
    });
    const moves = [
      (board) => remap(board, board.width, board.height, (x, y) => [(x + 5) % board.width, (y + 3) % board.height]),
      (board) => remap(board, board.height, board.width, (x, y) => [y, board.height - 1 - x]),
      (board) => remap(board, board.width, board.height, (x, y) => [board.width - 1 - x, y]),
    ];
    holds(
      10,
      fc.oneof(FAMILIES['Life-like'], FAMILIES.isotropic),
      widths,
      heights,
      seeds,
      ({ text }, width, height, seed) => {
        const next = (board) => step(board, { rule: text, edges: 'torus', engine });
        const board = soup(width, height, seed);
        for (const move of moves) expectSameBoard(next(move(board)), move(next(board)));
      },
    );
  });

  test('does not update cells while it is still counting them', () => {
    expectSameBoard(step(drawn('... OOO ...'), { engine }), drawn('.O. .O. .O.'));
  });

  test('does not take the end of a row for the start of the next', () => {
    expectSameBoard(step(drawn('.... O... O... O... ....'), { engine }), drawn('.... .... OO.. .... ....'));
  });

  test('joins the corners of a torus', () => {
    const block = drawn('O...O ..... ..... ..... O...O');
    expectSameBoard(step(block, { engine, edges: 'torus' }), block);
  });
});

test.each([
  [500, 499, 'whole'],
  [1001, 555, 'in pieces'],
  [300_000, 1, 'in pieces of a row'],
  [3, 40_000, 'a band at a time'],
])('the packed engines agree with offsets on %i×%i, which they take %s', (width, height) => {
  for (const rule of [LIFE, countingRule([2], [3, 4, 5], '', 5)]) {
    const board = soup(width, height, 7, rule.states);
    const run = (engine) => step(board, { rule: rule.text, edges: 'klein-bottle', generations: 2, engine });
    const expected = run('offsets');
    for (const engine of ['bitwise', 'simd']) expectSameBoard(run(engine), expected);
  }
});

test('stepping a small board again and again, which simd does in one call, follows the oracle and checks the cells', () => {
  const policies = fc.oneof(...Object.values(EDGES).filter((each) => each !== EDGES.sphere));
  const rules = fc.oneof(FAMILIES['Life-like'], FAMILIES.Generations);
  holds(
    25,
    rules,
    policies,
    fc.constantFrom(16, 21, 32),
    fc.constantFrom(1, 9, 16),
    seeds,
    (rule, edges, width, height, seed) => {
      const options = { rule: rule.text, edges, engine: 'simd' };
      const board = soup(width, height, seed, rule.states);
      const expected = oracle(board, rule, edges, 3);
      for (let done = 0; done < 3; done++) step(board, { ...options, into: board });
      expectSameBoard(board, expected);
      if (rule.states < 256)
        expect(() => step({ ...board, cells: board.cells.with(-1, rule.states) }, options)).toThrow('has states');
    },
  );
});

// A Life-like rule gets a circuit of its own only after some work, so the small boards above never reach it.
test('a Life-like rule runs on alike once simd has compiled its circuit', () => {
  holds(3, FAMILIES['Life-like'], seeds, (rule, seed) => {
    const options = { rule: rule.text, engine: 'simd', edges: 'alive-outside' };
    step(createBoard(1024, 1024), { ...options, generations: 64 });
    const board = soup(35, 73, seed);
    expectSameBoard(step(board, { ...options, generations: 3 }), oracle(board, rule, 'alive-outside', 3));
  });
});

test('one array may be boards of different shapes in turn', () => {
  const { cells } = soup(600, 200, 3);
  for (const [width, height] of [
    [600, 200],
    [200, 600],
    [500, 240],
    [600, 200],
  ]) {
    const board = { width, height, cells };
    expectSameBoard(step(board, { engine: 'simd' }), step(board, { engine: 'offsets' }));
  }
});

test('shift and multiply indexing agree', () => {
  holds(100, fc.nat(31), fc.nat(2 ** 23 - 1), (x, y) => {
    expect([cellIndex(x, y), (y << 5) + x]).toEqual([y * 32 + x, y * 32 + x]);
  });
  expect(cellIndex(3, 2, 78)).toBe(159);
  expect(neighbourOffsets()).toEqual([-33, -32, -31, -1, 1, 31, 32, 33]);
});

// Right answers by paths that ordinary patterns and rules seldom take.

import {
  analyse,
  census,
  createBoard,
  createSimulation,
  createUniverse,
  defineRule,
  formatPattern,
  identify,
  measure,
  parsePattern,
  parseRuleFile,
  patternFromCells,
  patterns,
  randomBoard,
  ruleDifference,
  samePattern,
  separate,
  summarise,
} from 'flatlife';
import { describe, expect, test } from 'vitest';
import { FoldingBuilder, inputSignals } from '../src/program/folding';
import { FALSE, TRUE } from '../src/program/gates';
import { drawn, listed } from './support/cells';
import { filledSquare } from './support/trees';

test('patterns of one population and size differ by where their runs lie, or by a state', () => {
  expect(samePattern(drawn('O. .O'), drawn('.O O.'), { upTo: 'position' })).toBe(false);
  expect(samePattern(drawn('O. .O'), drawn('O. .2'), { upTo: 'position' })).toBe(false);
});

test('a simulation counts each of many states', () => {
  const simulation = createSimulation(drawn('O99 .O3'), { rule: '23/3/12' });
  expect(simulation.countStates()).toEqual([1, 2, 0, 1, 0, 0, 0, 0, 0, 2, 0, 0]);
});

test('HashLife reads a cell far outside its tree as dead', () => {
  const universe = createUniverse(
    createBoard(64, 64, () => 1),
    { engine: 'hashlife' },
  );
  expect([universe.get(1, 1), universe.get(2 ** 40 + 1, 1)]).toEqual([1, 0]);
});

test('a universe on tiles moves to HashLife to take a huge pattern', () => {
  const universe = createUniverse(parsePattern(patterns.block));
  expect(universe.engine).toBe('tiles');
  universe.place(filledSquare(30), 2 ** 30, 0);
  expect([universe.engine, universe.population]).toEqual(['hashlife', 2n ** 60n + 4n]);
});

describe('a function that fails on a case', () => {
  const lifeUnless = (fails) => {
    const next = (cell, { live }) => {
      if (fails({ cell, live })) throw new Error('not meant for this');
      return +(live === 3 || (cell === 1 && live === 2));
    };
    return defineRule({ states: 2, inputs: { live: { count: 1 } }, next });
  };
  const rule = lifeUnless(({ live }) => live === 8);
  const glider = parsePattern(patterns.glider);

  test('is analysed like any other, so long as no cell meets that case', () => {
    for (const analysis of [identify, measure, analyse]) expect(analysis(glider, { rule })).toEqual(analysis(glider));
    expect(separate(glider, { rule })).toMatchObject([{ name: 'glider' }]);
    expect(() => identify(drawn('OOO OOO OOO'), { rule })).toThrow(/not meant for this/);
  });

  test('keeps together the parts of an object that would meet it alone', () => {
    const tableOnTable = drawn('O..O OOOO .... OOOO O..O');
    expect(separate(tableOnTable, { rule: lifeUnless(({ cell, live }) => !cell && live === 3) })).toHaveLength(1);
  });

  test('has a digest of its own in a census', () => {
    const digestOf = (each) => census({ seed: 'a', soups: 0, rule: each }).ruleDigest;
    expect(digestOf(lifeUnless(({ live }) => live === 8))).toBe(digestOf(rule));
    expect(digestOf(lifeUnless(({ live }) => live === 7))).not.toBe(digestOf(rule));
  });
});

test('weights may be a typed array, whose sum need not fit it', () => {
  expect(randomBoard({ weights: Uint8Array.of(200, 100, 100), seed: 1 })).toEqual(
    randomBoard({ weights: [2, 1, 1], seed: 1 }),
  );
});

test('a pattern that never returns is summed up as unknown', () => {
  expect(summarise(identify(parsePattern(patterns.rPentomino), { limit: 8 }))).toMatch(/^unknown: /);
});

test('a pattern too wide for an apgcode is still identified', () => {
  const blinkers = patternFromCells([0, 1, 2, 20_000, 20_001, 20_002].map((x) => [x, 0]));
  expect(identify(blinkers)).toEqual({ kind: 'oscillator', period: 2, dx: 0, dy: 0, apgcode: null });
  expect(analyse(blinkers).objects).toEqual([{ apgcode: 'xp2_7', name: 'blinker', count: 2 }]);
});

test('Life 1.05 keeps rows that lie in different blocks', () => {
  const pattern = patternFromCells([
    [0, 0],
    [200, 1],
    [0, 2],
  ]);
  expect(listed(parsePattern(formatPattern(pattern, 'life105')))).toEqual(listed(pattern));
});

test('MCell’s descriptions are kept as comments', () => {
  expect(parsePattern('#MCell 4\n#D A lone cell\n#L A').comments).toEqual(['A lone cell']);
});

test('in a table, a line of commas is passed over, and a new state that is also a variable’s name is a state', () => {
  const ruleOf = (lines) => parseRuleFile(`n_states:3\nneighborhood:vonNeumann\nsymmetries:none\n${lines}`);
  expect(ruleDifference(ruleOf('var 2={0,1}\n,,\n0,1,0,0,0,2'), ruleOf('0,1,0,0,0,2'))).toBeNull();
});

test('a gate whose answer is plain is never added', () => {
  const gates = new FoldingBuilder(1);
  const [input] = inputSignals(1, 0);
  const cases = [
    ['andNot', input, input, FALSE],
    ['andNot', FALSE, input, FALSE],
    ['andNot', input, TRUE, FALSE],
    ['andNot', input, FALSE, input],
    ['or', input, TRUE, TRUE],
    ['and', input, TRUE, input],
  ];
  for (const [operation, a, b, answer] of cases) expect(gates.add(operation, a, b)).toBe(answer);
});

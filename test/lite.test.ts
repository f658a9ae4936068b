import fc from 'fast-check';
import * as main from 'flatlife';
import { expect, test } from 'vitest';
import * as lite from '../dist/lite.js';
import { LIFE_NAMES } from '../src/rules/names';
import { EDGES, FAMILIES, heights, holds, seeds, soup, widths } from './support/arbitraries';
import { expectSameBoard } from './support/cells';
import { oracle } from './support/oracle';

test.each(Object.entries(FAMILIES))('every engine follows the oracle under %s rules', (_, rules) => {
  holds(12, rules, fc.oneof(...Object.values(EDGES)), widths, heights, seeds, (rule, edges, width, height, seed) => {
    const board = soup(edges === 'sphere' ? height : width, height, seed, rule.states);
    const expected = oracle(board, rule, edges, 3);
    for (const engine of lite.engineNames.filter((name) => name !== 'cpc' || rule.states === 2)) {
      const options = { rule: rule.text, edges, engine };
      expectSameBoard(lite.step(lite.step(board, { ...options, generations: 2 }), options), expected);
    }
  });
});

test('every name in Life’s family means what it does in the main entry', () => {
  for (const [name, spelling] of Object.entries(LIFE_NAMES)) {
    const expected = main.parseRule(spelling).name;
    expect([lite.parseRule(name).name, main.parseRule(name).name]).toEqual([expected, expected]);
  }
});

test('a rule from it runs in the main entry', () => {
  const board = soup(20, 20, 1, 4);
  const universes = [lite, main].map(({ parseRule }) => main.createUniverse(board, { rule: parseRule('345/2/4') }));
  for (const universe of universes) universe.advance(9);
  expectSameBoard(universes[0].toBoard(), universes[1].toBoard());
});

test('a rule that the main entry has made runs in it', () => {
  const [board, rule] = [soup(20, 20, 1, 4), main.parseRule('WireWorld')];
  expectSameBoard(lite.step(board, { rule }), main.step(board, { rule }));
});

test.each([
  ['a name', 'WireWorld'],
  ['a notation', 'R5,C0,M1,S34..58,B34..45,NM'],
  ['a copy of a function’s rule', { ...main.defineRule({ states: 3, next: (cell) => cell }) }],
  ['a function by Life’s name', { name: 'B3/S23', states: 2, next: () => 1 }],
])('it refuses %s from another family, and says where to go', (_, rule) => {
  expect(() => lite.step(soup(8, 8, 1), { rule })).toThrow('import from flatlife');
});

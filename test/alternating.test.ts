import {
  createSimulation,
  createUniverse,
  createWorld,
  formatPattern,
  formatRuleFile,
  identify,
  ParseError,
  parsePattern,
  parseRule,
  randomBoard,
  samePattern,
  step,
} from 'flatlife';
import { describe, expect, test } from 'vitest';
import { step as liteStep } from '../dist/lite.js';

const soup = (side) => randomBoard({ width: side, height: side, density: 0.4, seed: 5 });

/** The two rules by hand, a generation at a time. */
function inTurns(board, rule, { from, generations, edges }) {
  const halves = rule.split('|');
  let now = board;
  for (let generation = from; generation < from + generations; generation++)
    now = step(now, { rule: halves[generation % 2], edges, from: generation });
  return now;
}

test.each([
  ['b3s23 | HighLife', 'B3/S23|B36/S23', 2],
  ['Star Wars|B2/S34/4', '345/2/4|34/2/4', 4],
  ['LifeHistory|HighLifeHistory', 'LifeHistory|B36/S23History', 7],
  ['Life|23/3', 'B3/S23', 2],
])('%s is %s', (text, name, states) => {
  expect([parseRule(text), parseRule(name)]).toMatchObject(Array(2).fill({ name, states }));
});

test.each([
  ['Life|Seeds|Life', 'more than two'],
  ['Life|', '"", which is no rule'],
  ['Life|B9/S', '"B9/S", which counts 9'],
  ['Life|Star Wars', 'of 2 and 4 states'],
  ['Life|Bosco', 'two families'],
  ['LifeHistory|345/2/7', 'two families'],
])('%s is refused', (text, reason) => {
  expect(() => parseRule(text)).toThrow(ParseError);
  expect(() => parseRule(text)).toThrow(reason);
});

const UNBOUNDED = [
  'B3/S23|B36/S23',
  'B2-a/S12|B2/S34H',
  '345/2/4|23/3/4',
  'LifeHistory|B36/S23History',
  'LifeSuper|B36/S23Super',
  'R2,C2,S5-9,B6-8,NM|R3,C2,S4-9,B5-6,N+',
  'R1,C2,S2-3,B3,NM|R2,C2,S6-12,B8-10,NL',
  'M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15|M0,2,8,12,1,10,9,11,4,6,5,14,3,7,13,15',
];

describe.each([...UNBOUNDED, 'B03/S23|B3/S23', 'B3/S23|B017/S1'])('%s', (rule) => {
  const engines = ['auto', 'offsets'];
  if (parseRule(rule).states === 2) engines.push('cpc');
  if (!/^R|Super/.test(rule)) engines.push('bitwise');
  test.each(engines)('takes turns on a board under %s, from either parity', (engine) => {
    for (const [from, edges] of [
      [0, 'torus'],
      [3, 'dead-outside'],
    ]) {
      const expected = inTurns(soup(20), rule, { from, generations: 5, edges });
      expect(step(soup(20), { rule, engine, edges, from, generations: 5 })).toEqual(expected);
      const simulation = createSimulation(soup(20), { rule, engine, edges, generation: from });
      for (const generations of [1, 4]) simulation.advance(generations);
      expect(simulation.toBoard()).toEqual(expected);
    }
  });
});

describe.each(UNBOUNDED)('%s', (rule) => {
  test.each(rule.startsWith('R') ? ['tiles'] : ['tiles', 'hashlife'])('takes turns on the plane under %s', (engine) => {
    const universe = createUniverse(soup(12), { rule, engine });
    const window = { x: -28, y: -28, width: 68, height: 68 };
    const expected = inTurns(universe.toBoard(window), rule, { from: 0, generations: 7, edges: 'dead-outside' });
    for (const generations of [1, 6]) universe.advance(generations);
    expect(universe.toBoard(window)).toEqual(expected);
  });
});

test.each(['rle', 'macrocell'])(
  'a world that is saved as %s in an odd generation goes on with the second rule',
  (format) => {
    const world = createUniverse(soup(12), { rule: 'B3/S23|B36/S23' });
    world.advance(3);
    const resumed = createWorld(parsePattern(formatPattern(world.toPattern(), format)));
    for (const each of [world, resumed]) each.advance(5);
    expect(samePattern(resumed.toPattern(), world.toPattern())).toBe(true);
  },
);

test('a period counts the turns of both rules', () => {
  const under = (rle, rule) => identify(parsePattern(rle), { rule });
  expect(under('bo$2bo$3o!', 'Life|HighLife')).toMatchObject({ kind: 'spaceship', period: 4 });
  // The first rule leaves a lone cell as it is, and the second does not.
  expect(under('o!', 'B/S0|B/S').kind).not.toBe('still-life');
});

test('what cannot take turns says so', () => {
  const rule = 'B3/S23|B36/S23';
  expect(() => step(soup(4), { rule })).toThrow('from');
  expect(() => formatRuleFile(rule)).toThrow('odd and even generations');
  expect(() => createUniverse(soup(4), { rule: 'B3/S23|B03/S23' })).toThrow('B0');
  expect(() => liteStep(soup(4), { rule, from: 0 })).toThrow('import from flatlife');
});

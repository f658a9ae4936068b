// What a release gave its users keeps its meaning. Each release adds to these answers and files, and none ever changes.

import { createHash } from 'node:crypto';
import {
  census,
  createWorld,
  defineBlockRule,
  defineRule,
  formatRuleFile,
  mergeCensuses,
  parsePattern,
  randomBoard,
  step,
} from 'flatlife';
import { describe, expect, test } from 'vitest';
import { fromFragment } from '../examples/playground/worker/link';
import censuses from './data/censuses.json';
import links from './data/link-v2-worlds.json';
import savedFiles from './data/saved-files.json';
import storedTable from './data/stored-table-2.json?raw';
import { INTRICATE_TABLE } from './rule-tables';

const digest = ({ cells }) => createHash('sha1').update(cells).digest('hex').slice(0, 12);

/** All that a world is, and its cells twenty generations on. */
function futureOf(world) {
  const { width, height, edges, seed, generation } = world;
  world.advance(20);
  return { rule: world.rule.name, width, height, edges, seed, generation, later: digest(world.toBoard()) };
}

describe('a seed gives the draws of 1.2.0', () => {
  const seed = 2 ** 40 + 1;

  test.each([
    [[5, 0, 2, 1], '8020475d0344'],
    [[0.1, 0.7, 0.2], 'b5f747ab4be0'],
    [Array.from({ length: 256 }, (_, state) => state % 3), '03fdd5428297'],
  ])('to a random board with weights (%#)', (weights, expected) => {
    expect(digest(randomBoard({ width: 70, height: 9, weights, seed, margin: 1 }))).toBe(expected);
  });

  // In each, whether a later draw is made depends on an earlier one.
  const cell = (state, _, { chance }) => (chance(0.3) ? (state + 1) % 3 : chance(0.5) ? state : +chance(0.01));
  const inputs = { ones: { count: 1 } };
  const counting = (state, { ones }, { chance }) => (chance(ones / 9) ? 2 : state && chance(0.6) ? 1 : 0);
  const block = ([nw, ne, sw, se], { chance }) =>
    chance(0.3) ? [sw, nw, se, ne] : chance(0.5) ? [ne, se, nw, sw] : [nw, ne, sw, se];

  test.each([
    ['a cell', () => defineRule({ states: 3, chance: true, neighbourhood: 'von-neumann', next: cell }), '49accc42d2fb'],
    ['a cell with inputs', () => defineRule({ states: 3, chance: true, inputs, next: counting }), 'feb2f02ef8ec'],
    ['a block', () => defineBlockRule({ states: 3, chance: true, next: block }), 'e967a79eae95'],
  ])('to the chance of %s', (_, make, expected) => {
    const board = randomBoard({ width: 70, height: 10, seed: 1 });
    const options = { rule: make(), edges: 'torus', seed, from: 2 ** 32 - 2, generations: 5 };
    for (const engine of ['auto', 'offsets']) expect(digest(step(board, { ...options, engine }))).toBe(expected);
  });
});

/** A file only names a function's rule, and has a seed only under a rule with chance. */
const FUNCTIONS = {
  Flicker: defineRule({
    states: 2,
    name: 'Flicker',
    chance: true,
    inputs: {},
    next: (cell, _, { chance }) => cell ^ chance(0.1),
  }),
};

test.each(savedFiles.filter(({ resumes }) => resumes))(
  '$about, as $release saved it in $format, goes on as it did',
  ({ text, resumes }) => {
    const world = createWorld(parsePattern(text), { rule: FUNCTIONS[resumes.rule] });
    expect(futureOf(world)).toEqual(resumes);
  },
);

test.each(links)('$about, as the playground of $release linked to it, goes on as it did', async ({ link, resumes }) => {
  expect(futureOf((await fromFragment(link)).world)).toEqual(resumes);
});

test('a stored clone of a table that has no tree runs, and is written as it was', () => {
  const rule = JSON.parse(storedTable, (_, value) =>
    value?.int32 ? Int32Array.from(value.int32) : value?.uint8 ? Uint8Array.from(value.uint8) : value,
  );
  const board = { width: 3, height: 3, cells: Uint8Array.of(200, 255, 0, 9, 0, 9, 0, 255, 200) };
  expect([...step(board, { rule }).cells]).toEqual([200, 255, 0, 9, 9, 9, 0, 255, 200]);
  expect(formatRuleFile(rule)).toBe(INTRICATE_TABLE.replace('@TABLE', '\n@TABLE'));
});

describe('a stored census', () => {
  const lives = (cell, alive) => +(alive === 3 || (alive === 2 && cell === 1));
  const firstEight = (cell, around) =>
    lives(
      cell,
      around.slice(0, 8).reduce((sum, state) => sum + state),
    );
  const moore = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy])).filter(([dx, dy]) => dx || dy);
  const own = (options) => defineRule({ states: 2, name: 'Mine', ...options });

  /** One for each way in which a digest is made, or left out. */
  const RULES = {
    'an alternating rule': () => 'B3/S23|B3/S238',
    'a 3×3 function': () => own({ next: firstEight }),
    'a wider function': () => own({ neighbourhood: [...moore, [2, 0]], next: firstEight }),
    'a function with inputs': () =>
      own({
        inputs: { alive: { count: 1 }, far: { at: [2, 0] }, odd: { parity: 'generation' } },
        next: (cell, { alive }) => lives(cell, alive),
      }),
  };

  test.each(censuses)('that $release took under $about merges with a new one', ({ about, stored }) => {
    const options = { rule: RULES[about](), seed: 'stored' };
    const later = census({ ...options, first: 1, soups: 1 });
    expect(later.ruleDigest).toBe(stored.ruleDigest);
    expect(mergeCensuses([stored, later])).toEqual(census({ ...options, soups: 2 }));
  });
});

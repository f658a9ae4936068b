import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import {
  createSimulation,
  defineRule,
  elementaryRule,
  formatPattern,
  formatRuleFile,
  parsePattern,
  parseRule,
  parseRuleFile,
  ruleDifference,
  xorshift32,
} from 'flatlife';
import { describe, expect, test } from 'vitest';
import { randomTable, SPELLINGS, SYMMETRIES } from '../rule-tables';
import { holds, seeds } from '../support/arbitraries';
import { listed } from '../support/cells';
import { scratchFolder } from '../support/processes';
import { bgolly, GOLLY_DATA } from './bgolly';

const folder = scratchFolder();

/** Every state is common, and in some rows few cells are alive. */
function soupOf(side, states, seed) {
  const random = xorshift32(seed);
  const cell = (_, i) => ((random() >>> 8) % 4 < Math.floor(i / side) % 4 ? 0 : (random() >>> 8) % states);
  return { width: side, height: side, cells: Uint8Array.from({ length: side * side }, cell) };
}

/** Runs a soup on a torus here under `rule`, and in Golly under `name`. */
function expectAsInGolly(rule, name, algorithm, { side = 40, seed = 1, generations = 2 } = {}) {
  const soup = formatPattern(soupOf(side, rule.states, seed), 'rle', { rule: '/2/256' });
  const under = (text, rule) => text.replace(/rule = [^:\n]*/, `rule = ${rule}`);
  const file = soup.replace(/rule = .*/, `$&:T${side},${side}`);
  const [input, output] = [join(folder, 'in.rle'), join(folder, 'out.mc')];
  writeFileSync(input, under(file, name));
  bgolly('-q', '-q', '-a', algorithm, '-s', `${folder}/`, '-m', generations, '-i', 1, '-o', output, input);
  const simulation = createSimulation(parsePattern(file), { rule });
  simulation.advance(generations);
  expect(listed(simulation.toPattern())).toEqual(listed(parsePattern(readFileSync(output))));
}

function expectFileAsInGolly(rule, text, options) {
  const name = /^@RULE (\S+)/.exec(text)[1];
  writeFileSync(join(folder, `${name}.rule`), text);
  expectAsInGolly(rule, name, 'RuleLoader', options);
}

describe.each(Object.entries(SYMMETRIES))('random %s tables', (neighbourhood, symmetries) => {
  test.each(symmetries)('with symmetry %s run as in Golly', (symmetry) => {
    holds(8, seeds, fc.integer({ min: 2, max: 5 }), (seed, states) => {
      const text = randomTable(neighbourhood, symmetry, states, seed);
      expectFileAsInGolly(parseRuleFile(text), text, { seed });
    });
  });
});

test.each(SPELLINGS)('a file with $about is written so that Golly runs it', ({ text, gollyLoads }) => {
  const rule = parseRuleFile(text);
  expectFileAsInGolly(rule, formatRuleFile(rule));
  writeFileSync(join(folder, 'AsTyped.rule'), text);
  const asTyped = () => expectAsInGolly(rule, 'AsTyped', 'RuleLoader');
  if (gollyLoads) asTyped();
  else expect(asTyped).toThrow();
});

test('AnimatedPixelArt, which is too intricate for a tree, runs as in Golly', () => {
  const zip = readFileSync(join(GOLLY_DATA, 'Patterns/Other-Rules/animated-pixel-art-sample.zip'));
  const rule = parseRuleFile(unzipSync(zip)['AnimatedPixelArt.rule']);
  expectFileAsInGolly(rule, formatRuleFile(rule), { generations: 4 });
});

test.each(['JvN29', 'Nobili32', 'Hutton32'])('%s runs as in Golly', (name) => {
  expectAsInGolly(parseRule(name), name, 'JvN', { side: 400, generations: 3 });
});

test.each([22, 30, 110, 184])('Wolfram’s rule %d runs as in Golly, in one dimension and in two', (number) => {
  for (const rule of [parseRule(`W${number}`), elementaryRule(number)]) expectAsInGolly(rule, rule.name, 'HashLife');
});

const weighted = (states) => (cell, around) => around.reduce((sum, state, i) => sum + state * (i + 1), cell) % states;

test.each([
  ['Life', () => parseRule('Life')],
  ['Generations', () => parseRule('B2-a/S12/40')],
  ['isotropic hexagonal', () => parseRule('B2o/S2m34H')],
  ['WireWorld', () => parseRule('WireWorld')],
  ['History', () => parseRule('B2/S34HHistory')],
  ['Super', () => parseRule('LifeSuper')],
  ['Hutton32', () => parseRule('Hutton32')],
  ['a function', () => defineRule({ states: 4, next: weighted(4), name: 'Odds & ends' })],
  [
    'a function of its own neighbours',
    () =>
      defineRule({
        states: 9,
        next: weighted(9),
        neighbourhood: [
          [1, 1],
          [0, -1],
        ],
      }),
  ],
  ['a table', () => parseRuleFile(randomTable('hexagonal', 'rotate3', 4, 7))],
])('Golly runs the file that we write for %s', (_, make) => {
  const rule = make();
  expectFileAsInGolly(rule, formatRuleFile(rule).replace(/^@RULE /, '$&My'), { side: 80 });
});

describe('Golly’s own rule files', () => {
  const read = (name) => readFileSync(join(GOLLY_DATA, 'Rules', name), 'latin1');
  const names = readdirSync(join(GOLLY_DATA, 'Rules')).filter((name) => /(?<!-shared)\.rule$/.test(name));

  test.each(names)('%s runs as in Golly', (name) => {
    expectFileAsInGolly(parseRuleFile(read(name)), read(name).replace(/^@RULE /, '$&My'));
  });

  test.each(['Life', 'WireWorld', 'BriansBrain', 'StarWars', 'Caterpillars', 'LifeHistory'])(
    '%s is the rule of that name',
    (name) => {
      expect(ruleDifference(name, parseRuleFile(read(`${name}.rule`)))).toBeNull();
    },
  );
});

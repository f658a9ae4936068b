import fc from 'fast-check';
import { createSimulation, createUniverse, formatPattern, parsePattern, parseRule } from 'flatlife';
import { describe, expect, test } from 'vitest';
import { FAMILIES, hasNoB0, holds, seeds, soup } from '../support/arbitraries';
import { listed } from '../support/cells';
import { algorithmFor, cellsInGolly, runInGolly } from './bgolly';

const sides = fc.integer({ min: 1, max: 20 });
const shifts = fc.integer({ min: -25, max: 25 }).map((shift) => (shift < 0 ? `${shift}` : `+${shift}`));

const GRIDS = {
  plane: (w, h) => `:P${w},${h}`,
  torus: (w, h) => `:T${w},${h}`,
  'torus shifted along x': (w, h, shift) => `:T${w}${shift},${h}`,
  'torus shifted along y': (w, h, shift) => `:T${w},${h}${shift}`,
  'Klein bottle': (w, h) => `:K${w},${h}`,
  'Klein bottle twisted the other way': (w, h) => `:K${w}*,${h}`,
  'Klein bottle shifted along x': (w, h, shift) => `:K${w}*${shift},${h}`,
  'Klein bottle shifted along y': (w, h, shift) => `:K${w},${h}*${shift}`,
  'cross-surface': (w, h) => `:C${w},${h}`,
  sphere: (w) => `:S${w}`,
};

/** The rule goes in as the test spelt it, and not as we would. */
const fileOf = (board, rule, suffix) =>
  formatPattern(board, 'rle', { rule: rule.text }).replace(/rule = .*/, `rule = ${rule.text}${suffix}`);

describe.each(Object.entries(FAMILIES))('%s rules run as in Golly', (_, allRules) => {
  // Golly runs B0 against a flashing background, so its cells are not true states.
  const rules = allRules.filter(hasNoB0);

  test.each(Object.entries(GRIDS))('on a %s', (name, suffixOf) => {
    holds(
      8,
      rules,
      sides,
      sides,
      shifts,
      seeds,
      fc.integer({ min: 1, max: 12 }),
      (rule, width, height, shift, seed, generations) => {
        const file = fileOf(
          soup(width, name === 'sphere' ? width : height, seed, rule.states),
          rule,
          suffixOf(width, height, shift),
        );
        const theirs = parsePattern(runInGolly(file, algorithmFor(rule.states), generations));
        for (const engine of ['offsets', 'bitwise', 'simd', ...(rule.states === 2 ? ['cpc'] : [])]) {
          const simulation = createSimulation(parsePattern(file), { engine });
          simulation.advance(generations);
          const ours = simulation.toPattern();
          expect([listed(ours), ours.grid, ours.rule]).toEqual([listed(theirs), theirs.grid, theirs.rule]);
        }
      },
    );
  });

  test('on the unbounded plane', () => {
    holds(12, rules, seeds, fc.integer({ min: 1, max: 70 }), (rule, seed, generations) => {
      const file = fileOf(soup(20, 17, seed, rule.states), rule, '');
      const universe = createUniverse(parsePattern(file));
      universe.advance(generations);
      expect(listed(universe.toPattern())).toEqual(
        listed(parsePattern(runInGolly(file, algorithmFor(rule.states), generations))),
      );
    });
  });
});

test('rules have Golly’s canonical spelling', () => {
  holds(60, fc.oneof(FAMILIES.isotropic, FAMILIES.hexagonal, FAMILIES.Generations).filter(hasNoB0), (rule) => {
    const written = runInGolly(fileOf(soup(3, 3, 1), rule, ''), algorithmFor(rule.states), 0, 'rle');
    expect(parseRule(rule.text).name).toBe(/rule = (.*)/.exec(written)[1]);
  });
});

describe('each program reads what the other wrote', () => {
  const places = fc.integer({ min: -90, max: 20 });
  const positions = (pattern) =>
    listed(pattern)
      .map((cell) => cell.split('=')[0])
      .sort();

  // Golly does not read Life 1.06 or matrices.
  test.each(['rle', 'plaintext', 'life105', 'macrocell'])('Golly reads our %s', (format) => {
    const rules =
      format === 'rle' || format === 'macrocell'
        ? fc.oneof(FAMILIES['Life-like'], FAMILIES.Generations)
        : FAMILIES['Life-like'];
    holds(
      15,
      rules.filter(hasNoB0),
      fc.integer({ min: 4, max: 120 }),
      seeds,
      places,
      places,
      (rule, width, seed, x, y) => {
        const universe = createUniverse(undefined, { rule: rule.text });
        universe.place(soup(width, 9, seed, rule.states), x, y);
        const text = formatPattern(universe.toPattern(), format, {
          name: 'A name',
          author: 'An author',
          comments: ['3o!\n***', 'o'.repeat(30_000)],
        });
        const algorithm = algorithmFor(rule.states);
        expect(cellsInGolly(text, algorithm)).toEqual(positions(parsePattern(text)));
        const back = parsePattern(runInGolly(text, algorithm, 0));
        // To Golly, plaintext's !Rule: line is a comment.
        const ruleInGolly = format === 'plaintext' ? 'B3/S23' : parsePattern(text).rule;
        expect([listed(back), back.rule]).toEqual([listed(parsePattern(text)), ruleInGolly]);
      },
    );
  });

  test('we read Golly’s RLE', () => {
    holds(20, FAMILIES.Generations.filter(hasNoB0), seeds, (rule, seed) => {
      const file = fileOf(soup(90, 9, seed, rule.states), rule, '');
      const ours = createUniverse(parsePattern(file)).toPattern();
      expect(listed(parsePattern(runInGolly(file, 'Generations', 0, 'rle')), ours.x, ours.y)).toEqual(listed(ours));
    });
  });

  test('a pattern with no Pos lies on a grid where Golly puts it', () => {
    const sizes = fc.integer({ min: 0, max: 14 });
    holds(40, sizes, sizes, fc.constantFrom('T12,9', 'P9,12', 'T0,11', 'T11,0'), (x, y, grid) => {
      const text = `x = ${x}, y = ${y}, rule = B3/S23:${grid}\nbo$2bo$3o!\n`;
      expect(positions(parsePattern(text))).toEqual(cellsInGolly(text, 'HashLife'));
    });
  });
});

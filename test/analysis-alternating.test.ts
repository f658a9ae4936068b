import {
  analyse,
  census,
  createUniverse,
  defineRule,
  identify,
  measure,
  parsePattern,
  patternFromCells,
  patterns,
  separate,
  soupPattern,
  transformPattern,
} from 'flatlife';
import { expect, test } from 'vitest';
import { drawn, listed } from './support/cells';

function after(source, generations, options) {
  const universe = createUniverse(source, options);
  universe.advance(generations);
  return universe.toPattern();
}

test.each(['block', 'blinker', 'glider', 'pulsar'])(
  'a %s that both rules treat alike is what it is in Life',
  (name) => {
    const pattern = parsePattern(patterns[name]);
    const identity = identify(pattern);
    for (const generation of [0, 1]) {
      const start = after(pattern, 0, { rule: 'B3/S23|B38/S23', generation });
      expect(measure(start)).toEqual({ ...measure(pattern), minRule: null, maxRule: null });
      expect(analyse(start)).toEqual(analyse(pattern));
      expect(separate(start)).toMatchObject([identity]);
    }
  },
);

test('an object that needs its phase has an even period, and a code that shows an even generation', () => {
  // The first rule surrounds a lone cell, and the second clears the ring away.
  const options = { rule: 'B1/S0|B/S8' };
  const identity = { kind: 'oscillator', period: 2, dx: 0, dy: 0, apgcode: 'xp2_1' };
  const odd = after(drawn('O'), 1, options);
  expect(identify(drawn('O'), options)).toEqual(identity);
  expect(identify(odd)).toEqual(identity);
  expect(separate(odd)).toMatchObject([identity]);
  expect(measure(odd)).toMatchObject({ mod: 2, minPopulation: 1, maxPopulation: 9, heat: 8, volatility: 8 / 9 });
  expect(identify(after(drawn('O'), 0, { ...options, generation: 1 })).kind).toBe('extinct');
});

test('codes follow the symmetries that both rules have', () => {
  const hexagonal = { rule: 'B2/S34H|B2/S3H' };
  expect(identify(drawn('O. .O'), hexagonal).apgcode).toBe(identify(drawn('OO'), hexagonal).apgcode);
  const wide = { rule: 'R2,C0,S2-24,B,NM|R2,C0,S2-20,B,NM' };
  const shape = patternFromCells([
    [0, 0],
    [1, 0],
    [0, 2],
  ]);
  const identity = identify(shape, wide);
  expect(identity.kind).toBe('still-life');
  expect(identify(transformPattern(shape, 'rotate-90'), wide)).toEqual(identity);
});

test('cells that neither rule sees are apart', () => {
  expect(separate(drawn('..O ... O..'), { rule: 'B/S0H|B/S01H' })).toHaveLength(2);
  expect(separate(drawn('.O O.'), { rule: 'B/S0H|B/S01H' })).toHaveLength(2);
});

test.each(['B3/S23|B36/S23', 'B2/S34H|B2/S3H', 'B3/S23|B3/S2'])(
  'under %s, the census, analyse and a plain run agree',
  (rule) => {
    for (let first = 0; first < 8; first++) {
      const soup = soupPattern(`each${first}`);
      const { objects, lifespan, population } = analyse(soup, { rule });
      expect(census({ seed: 'each', first, soups: 1, rule }).objects).toMatchObject(objects);
      expect(after(soup, lifespan, { rule }).population).toBe(BigInt(population));
      const ash = after(soup, lifespan + 101, { rule });
      const parts = separate(ash);
      expect(parts.flatMap(({ pattern }) => listed(after(pattern, 7))).sort()).toEqual(listed(after(ash, 7)));
      for (const { pattern, name, ...identity } of parts) expect(identify(pattern)).toEqual(identity);
      expect(parts.map(({ apgcode }) => apgcode).sort()).toEqual(
        objects.flatMap(({ apgcode, count }) => Array(count).fill(apgcode)).sort(),
      );
    }
  },
);

test.each([
  ['B3/S23|B36/S23', 1, (cell, { alive, odd }) => alive === 3 || alive === (cell ? 2 : odd ? 6 : 3)],
  [
    'R2,C0,S4-8,B7-8,NM|R2,C0,S4-7,B7-8,NM',
    2,
    (cell, { alive, odd }) => alive >= (cell ? 4 : 7) && alive <= 8 - (cell & odd),
  ],
])('%s has the same census when it is written with inputs', (name, range, lives) => {
  const inputs = { alive: { count: 1, over: { shape: 'square', range } }, odd: { parity: 'generation' } };
  const rule = defineRule({ states: 2, inputs, next: (cell, numbers) => +lives(cell, numbers) });
  const [named, own] = [name, rule].map((rule) => census({ seed: 'inputs', soups: 12, rule }).objects);
  expect(named.length).toBeGreaterThan(1);
  expect(own).toEqual(named);
});

test('under a rule that tells odd columns from even, a ship has returned only after an even move', () => {
  const inputs = { west: { at: [-1, 0] }, odd: { parity: 'x' } };
  const rule = defineRule({ states: 2, inputs, next: (_, { west }) => west });
  const motion = { kind: 'spaceship', period: 2, dx: 2, dy: 0 };
  expect(measure(drawn('O'), { rule })).toMatchObject({ ...motion, apgcode: null, heat: 2, minRule: null });
  expect(analyse(drawn('O'), { rule })).toMatchObject(motion);
});

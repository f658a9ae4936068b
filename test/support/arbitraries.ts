import fc from 'fast-check';
import { xorshift32 } from 'flatlife';
import hensel from '../data/hensel.json';
import { countingRule, SHAPES } from './oracle';

/** Checks a property with a fixed seed, so that a run can be repeated. */
export function holds(runs, ...arbitrariesThenTest) {
  const numRuns = runs * Number(process.env.FLATLIFE_SOAK ?? 1);
  fc.assert(fc.property(...arbitrariesThenTest), { numRuns, seed: Number(process.env.FLATLIFE_SEED ?? 1970) });
}

const counts = (most) => fc.subarray(Array.from({ length: most + 1 }, (_, count) => count));

const countingRules = (shape = '', states = fc.constant(2)) =>
  fc
    .tuple(counts(SHAPES[shape].length), counts(SHAPES[shape].length), states)
    .map(([birth, survival, many]) => countingRule(birth, survival, shape, many));

const CLOCKWISE_FROM_NORTH = [1, 2, 5, 8, 7, 6, 3, 0];
const CLASSES = { 0: [0], ...hensel.classes, 8: [255] };

const henselRules = (states = fc.constant(2)) =>
  fc
    .tuple(fc.subarray(Object.keys(CLASSES)), fc.subarray(Object.keys(CLASSES)), states)
    .map(([birth, survival, many]) => {
      const spell = (names) =>
        names
          .toSorted()
          .join('')
          .replace(/(\d)(?:[a-z]\1)*[a-z]/g, (run, digit) => digit + run.replace(/\d/g, ''));
      const livesNext = (nine) => {
        const ring = CLOCKWISE_FROM_NORTH.reduce((sum, place, bit) => sum + (nine[place] << bit), 0);
        return (nine[4] ? survival : birth).some((name) => CLASSES[name].includes(ring));
      };
      return {
        text: many > 2 ? `${spell(survival)}/${spell(birth)}/${many}` : `B${spell(birth)}/S${spell(survival)}`,
        states: many,
        livesNext,
      };
    });

const mapRules = (states = fc.constant(2)) =>
  fc
    .tuple(fc.constantFrom('', 'H', 'V'), fc.uint8Array({ minLength: 64, maxLength: 64 }), states)
    .map(([shape, all, many]) => {
      const places = shape === 'H' && many === 2 ? [7, 8, 3, 4, 5, 0, 1] : [...SHAPES[shape], 4].sort();
      const bytes = all.subarray(0, 2 ** places.length / 8);
      const livesNext = (nine) => {
        const entry = Number.parseInt(places.map((place) => nine[place]).join(''), 2);
        return ((bytes[entry >> 3] >> (7 - (entry & 7))) & 1) === 1;
      };
      return {
        text: `MAP${btoa(String.fromCharCode(...bytes)).replaceAll('=', '')}${many > 2 ? `/${many}` : ''}`,
        states: many,
        livesNext,
      };
    });

const manyStates = fc.oneof(fc.integer({ min: 3, max: 9 }), fc.constantFrom(16, 17, 129, 255, 256));

export const FAMILIES = {
  'Life-like': fc.oneof(countingRules(), fc.constant(countingRule([3], [2, 3]))),
  hexagonal: countingRules('H'),
  'von Neumann': countingRules('V'),
  isotropic: henselRules(),
  MAP: mapRules(),
  Generations: fc.oneof(
    countingRules('', manyStates),
    countingRules('H', manyStates),
    henselRules(manyStates),
    mapRules(manyStates),
  ),
};

export const hasNoB0 = (rule) => !rule.livesNext(Array(9).fill(0));

/** A soup with some of every kind of state. */
export function soup(width, height, seed, states = 2) {
  const random = xorshift32(seed);
  const cell = () =>
    states > 2 && random() % 4 === 0 ? states - 1 - (random() % Math.min(states, 130)) : +((random() >>> 8) % 100 < 45);
  return { width, height, cells: Uint8Array.from({ length: width * height }, cell) };
}

export const seeds = fc.integer({ min: 1, max: 2 ** 31 - 1 });

/** Either side of each word and vector boundary, with and without the two ghosts. */
export const widths = fc.constantFrom(1, 2, 3, 4, 5, 13, 14, 15, 16, 17, 30, 31, 32, 33, 63, 64, 65, 127, 128, 129);
/** Either side of whole bands, and of whole blocks of rows. */
export const heights = fc.constantFrom(1, 2, 3, 7, 8, 9, 15, 16, 17, 23, 25, 63, 64, 65, 73);

const shifts = fc.integer({ min: -70, max: 70 });

export const EDGES = {
  'dead-outside': fc.constant('dead-outside'),
  'dead-border': fc.constant('dead-border'),
  'alive-outside': fc.constant('alive-outside'),
  torus: fc.constant('torus'),
  'klein-bottle': fc.constant('klein-bottle'),
  'cross-surface': fc.constant('cross-surface'),
  sphere: fc.constant('sphere'),
  'shifted and twisted': shifts.chain((shift) =>
    fc.constantFrom(
      { kind: 'torus', shiftX: shift },
      { kind: 'torus', shiftY: shift },
      { kind: 'klein-bottle', twist: 'horizontal' },
      { kind: 'klein-bottle', twist: 'horizontal', shiftX: shift },
      { kind: 'klein-bottle', twist: 'vertical', shiftY: shift },
    ),
  ),
  custom: fc.tuple(fc.nat(9), fc.nat(9), fc.integer({ min: 2, max: 40 })).map(
    ([a, b, gap]) =>
      (x, y, width, height) =>
        (x + y + 2) % gap ? [Math.abs((x + 1) * a + y + 1) % width, Math.abs((y + 1) * b + x + 1) % height] : null,
  ),
};

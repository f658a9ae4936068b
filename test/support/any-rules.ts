// Random rules of the kinds that Life's family does not cover. Each is `{ rule, states, nextAt }`: what the library is
// given, and the same rule as the oracle takes it. `reach`, `isBlock`, `isTriangular` and `varies` say what grids serve it,
// and `layersFor(width, height, seed)` makes its layers.

import fc from 'fast-check';
import { defineBlockRule, defineRule, parseRuleFile } from 'flatlife';
import { seeds, soup } from './arbitraries';
import { chanceAt } from './oracle';

const range = (reach) => Array.from({ length: 2 * reach + 1 }, (_, i) => i - reach);
const square = (reach) => range(reach).flatMap((dy) => range(reach).map((dx) => [dx, dy]));
const around = (isCounted) => square(1).filter(([dx, dy]) => (dx || dy) && isCounted(dx, dy));

const NAMED = {
  moore: around(() => true),
  'von-neumann': around((dx, dy) => !dx || !dy),
  hexagonal: around((dx, dy) => dx !== -dy),
};

/** A number that looks unrelated to those it is made from. */
const jumble = (seed, numbers) =>
  numbers.reduce((hash, n) => Math.imul(hash ^ (hash >>> 13) ^ n, 0x2c1b3c6d), seed) >>> 9;

const offset = (reach) => fc.integer({ min: -reach, max: reach });
const lists = (reach) => fc.array(fc.tuple(offset(reach), offset(reach)), { minLength: 1, maxLength: 4 });

function ownRule(neighbourhood, states, varies, next) {
  const taps = NAMED[neighbourhood] ?? neighbourhood;
  return {
    rule: defineRule({ states, neighbourhood, varying: varies, next }),
    states,
    varies,
    reach: Math.max(1, ...taps.flat().map(Math.abs)),
    nextAt: (at, site) =>
      next(
        at(0, 0),
        taps.map((tap) => at(...tap)),
        site,
      ),
  };
}

/** These are simple enough to become circuits. */
const simpleFunctions = fc
  .tuple(fc.oneof(fc.constantFrom(...Object.keys(NAMED)), lists(1)), fc.integer({ min: 2, max: 3 }), fc.nat(2))
  .map(([neighbourhood, states, least]) =>
    ownRule(neighbourhood, states, false, (cell, neighbours) =>
      neighbours.filter((state) => state === (cell + 1) % states).length > least ? (cell + 1) % states : neighbours[0],
    ),
  );

const jumbledFunctions = (varies) =>
  fc
    .tuple(fc.oneof(fc.constant('von-neumann'), lists(1), lists(4), lists(80)), fc.constantFrom(2, 3, 5, 200), seeds)
    .map(([neighbourhood, states, seed]) =>
      ownRule(neighbourhood, states, varies, (cell, neighbours, site) => {
        const where = varies ? [site.x, site.y, site.generation] : [];
        return jumble(seed, [cell, ...neighbours, ...where]) % states;
      }),
    );

/** Up to three draws, each with a probability that depends on all before it. Some are certain, or finer than a byte. */
function withDraws(hash, chance, kinds) {
  let outcome = hash % kinds;
  for (let draw = 0; draw < 3 && jumble(outcome, [draw]) % 4; draw++) {
    const p = [0, 1, 0.5, 0.3, 0.002, 0.9][jumble(outcome + 1, [draw]) % 6];
    outcome = jumble(outcome, [+chance(p)]);
  }
  return outcome;
}

const chanceFunctions = fc
  .tuple(
    fc.oneof(fc.constant('von-neumann'), lists(1), lists(3)),
    fc.constantFrom(2, 3, 200),
    fc.constantFrom(3, 500),
    seeds,
  )
  .map(([neighbourhood, states, kinds, seed]) => {
    const taps = NAMED[neighbourhood] ?? neighbourhood;
    const next = (cell, neighbours, { chance }) =>
      withDraws(jumble(seed, [cell, ...neighbours]), chance, kinds) % states;
    return {
      rule: defineRule({ states, neighbourhood, chance: true, next }),
      states,
      reach: Math.max(1, ...taps.flat().map(Math.abs)),
      nextAt: (at, site) =>
        next(
          at(0, 0),
          taps.map((tap) => at(...tap)),
          { chance: chanceAt(site) },
        ),
    };
  });

const IS_WITHIN = {
  square: () => true,
  diamond: (x, y, r) => Math.abs(x) + Math.abs(y) <= r,
  circle: (x, y, r) => Math.hypot(x, y) < r + 0.5,
  hexagon: (x, y, r) => Math.abs(x - y) <= r,
  row: (_, y) => y === 0,
};

function placesOf(over) {
  if (!over.shape) return NAMED[over] ?? over;
  const holds = ([x, y], r) => Math.max(Math.abs(x), Math.abs(y)) <= r && IS_WITHIN[over.shape](x, y, r);
  return square(over.range).filter((place) => holds(place, over.range) && !holds(place, over.inner));
}

const neighbourhoods = fc.oneof(
  fc.constantFrom(...Object.keys(NAMED)),
  fc
    .tuple(fc.constantFrom(...Object.keys(IS_WITHIN)), fc.constantFrom(1, 2, 3, 4), fc.nat(3))
    .map(([shape, range, inner]) => ({ shape, range, inner: inner % range })),
  fc.array(fc.tuple(offset(2), offset(2), fc.constantFrom(1, 1, -1, 3, 300)), { maxLength: 5 }),
);

const inputsFor = (states) => {
  const state = fc.nat(states - 1);
  const counted = fc.oneof(
    state,
    fc.array(state, { maxLength: 3 }),
    state.map((by) => (cell) => (cell + by) % states),
    fc.constant((cell) => [cell % 2, states - 1]),
  );
  const worths = fc.constantFrom(
    (s) => s,
    (s) => (s % 3) - 1,
    (s) => 10 * s - 7,
    (s) => (s > 1 ? 999 : s),
  );
  return fc.oneof(
    { weight: 3, arbitrary: fc.record({ count: counted, over: neighbourhoods }) },
    { weight: 2, arbitrary: fc.record({ sum: worths, over: neighbourhoods }) },
    fc.record({ at: fc.tuple(offset(2), offset(2)) }),
    fc.record({ layer: fc.constantFrom(1, 2, 5) }),
    fc.record({ parity: fc.constantFrom('x', 'y', 'generation') }),
  );
};

/** What each kind of input means. */
function readerOf(name, { count, sum, at: place, layer, parity, over }) {
  if (place) return (at) => at(...place);
  if (layer) return (_, { x, y, width, layers }) => layers[name].cells[y * width + x];
  if (parity) return (_, site) => site[parity] & 1;
  const places = placesOf(over);
  return (at) => {
    const counted = [typeof count === 'function' ? count(at(0, 0)) : count].flat();
    const worth = sum ?? ((state) => +counted.includes(state));
    return places.reduce((total, [dx, dy, weight = 1]) => total + weight * worth(at(dx, dy)), 0);
  };
}

/** A coarse rule sees its inputs only in a few classes, so that its table is small enough for vectors. */
const inputRules = (hasChance) =>
  fc
    .constantFrom(2, 2, 3, 5, 17, 40, 256)
    .chain((states) =>
      fc.tuple(fc.constant(states), fc.array(inputsFor(states), { minLength: 1, maxLength: 3 }), fc.boolean(), seeds),
    )
    .map(([states, list, isCoarse, seed]) => {
      const inputs = Object.fromEntries(list.map((input, i) => ['abc'[i], input]));
      const seen = (value) => (isCoarse ? Math.min(Math.abs(value), 3) + (value > 9 ? 1 : 0) : value);
      const next = (cell, { a, b = 0, c = 0 }, context) => {
        const hash = jumble(seed, [cell, seen(a), seen(b), seen(c)]);
        return (hasChance ? withDraws(hash, context.chance, isCoarse ? 4 : 500) : hash) % states;
      };
      const readers = Object.entries(inputs).map(([name, input]) => [name, readerOf(name, input)]);
      const places = list.flatMap(({ at, over }) => (at ? [at] : over ? placesOf(over) : []));
      const layers = Object.entries(inputs).filter(([, { layer }]) => layer);
      return {
        rule: defineRule({ states, inputs, chance: hasChance, next }),
        inputs,
        states,
        reach: Math.max(1, ...places.flatMap(([dx, dy]) => [Math.abs(dx), Math.abs(dy)])),
        layersFor: (width, height, first) =>
          Object.fromEntries(
            layers.map(([name, { layer }], i) => [
              name,
              { width, height, cells: soup(width, height, first, 256).cells.map((state) => (state + i) % layer) },
            ]),
          ),
        nextAt: (at, site) =>
          next(at(0, 0), Object.fromEntries(readers.map(([name, read]) => [name, read(at, site)])), {
            chance: chanceAt(site),
          }),
      };
    });

const blockRules = (varies, hasChance = false) =>
  fc.tuple(fc.constantFrom(2, 2, 3, 4, 9, 50), seeds).map(([states, seed]) => {
    const next = (block, site) => {
      const where = varies ? [site.x, site.y, site.generation] : [];
      const drawn = hasChance ? [withDraws(jumble(seed, block), site.chance, 500)] : [];
      return block.map((_, corner) => jumble(seed + corner, [...block, ...where, ...drawn]) % states);
    };
    const nextAt = (at, { x, y, generation, width, height, edges, seed: ofRun }) => {
      const [right, down] = [(x + generation) % 2, (y + generation) % 2];
      const block = [at(-right, -down), at(1 - right, -down), at(-right, 1 - down), at(1 - right, 1 - down)];
      const onBoard = (place, side) => ((edges.kind ?? edges) === 'torus' ? (place + side) % side : place);
      const site = { x: onBoard(x - right, width), y: onBoard(y - down, height), generation, seed: ofRun };
      return next(block, { ...site, chance: chanceAt(site) })[2 * down + right];
    };
    return {
      rule: defineBlockRule({ states, varying: varies, chance: hasChance, next }),
      states,
      varies: varies || hasChance,
      reach: 1,
      isBlock: true,
      nextAt,
    };
  });

/** A table's order: the centre, then clockwise from north. */
const TABLE_TAPS = {
  vonNeumann: [
    [0, 0],
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
  ],
  Moore: [
    [0, 0],
    [0, -1],
    [1, -1],
    [1, 0],
    [1, 1],
    [0, 1],
    [-1, 1],
    [-1, 0],
    [-1, -1],
  ],
};

/** In a line, null stands for any state. */
const tables = fc
  .tuple(fc.constantFrom('vonNeumann', 'Moore'), fc.constantFrom(2, 3, 4, 7, 20))
  .chain(([shape, states]) => {
    const taps = TABLE_TAPS[shape];
    const state = fc.nat(states - 1);
    const wanted = fc.oneof(fc.constant(null), fc.constant(null), fc.constant(null), fc.nat(1), state);
    const line = fc.tuple(fc.tuple(...taps.map(() => wanted)), state);
    return fc.array(line, { minLength: 3, maxLength: 8 }).map((lines) => {
      const text = [
        `@RULE Random\n@TABLE\nn_states:${states}\nneighborhood:${shape}\nsymmetries:none`,
        ...taps.map((_, i) => `var any${i}={${Array.from({ length: states }, (_, each) => each)}}`),
        ...lines.map(([inputs, result]) => `${inputs.map((input, i) => input ?? `any${i}`)},${result}`),
      ].join('\n');
      const nextAt = (at) =>
        lines.find(([inputs]) => inputs.every((input, i) => input === null || input === at(...taps[i])))?.[1] ??
        at(0, 0);
      return { rule: parseRuleFile(text), states, reach: 1, nextAt };
    });
  });

const WIDE_SHAPES = {
  M: () => true,
  N: (x, y, r) => Math.abs(x) + Math.abs(y) <= r,
  C: (x, y, r) => x * x + y * y <= r * r + r,
  L: (x, y, r) => Math.abs(x) <= (y < 0 ? 2 * r + 1 + y : 2 * r - y),
};

const wideRules = fc
  .tuple(
    fc.constantFrom(...Object.keys(WIDE_SHAPES)),
    fc.integer({ min: 1, max: 3 }),
    fc.constantFrom(2, 2, 5),
    fc.nat(3),
  )
  .map(([shape, r, states, nudge]) => {
    const isTriangular = shape === 'L';
    const taps = square(2 * r).filter(
      ([x, y]) => (x || y) && Math.abs(y) <= r && (isTriangular || Math.abs(x) <= r) && WIDE_SHAPES[shape](x, y, r),
    );
    const least = Math.max(Math.floor(taps.length / 3) - nudge, 1);
    const [mostToBeBorn, mostToSurvive] = [Math.floor(taps.length / 2), Math.floor(taps.length / 2) + 1];
    const nextAt = (at, { x, y }) => {
      const flip = isTriangular && (x + y) % 2 ? -1 : 1;
      const [state, count] = [at(0, 0), taps.filter(([dx, dy]) => at(dx, flip * dy) === 1).length];
      if (state < 2 && count >= least && count <= (state ? mostToSurvive : mostToBeBorn)) return 1;
      return state && (state + 1) % states;
    };
    const rule = `R${r},C${states},S${least}-${mostToSurvive},B${least}-${mostToBeBorn},N${shape}`;
    return { rule, states, reach: isTriangular ? 2 * r : r, isTriangular, nextAt };
  });

export const ANY_RULES = {
  'simple function': simpleFunctions,
  'jumbled function': jumbledFunctions(false),
  'varying function': jumbledFunctions(true),
  'function with chance': chanceFunctions,
  inputs: inputRules(false),
  'inputs with chance': inputRules(true),
  block: blockRules(false),
  'block with chance': blockRules(false, true),
  'varying block': blockRules(true),
  table: tables,
  wide: wideRules,
};

// Whatever a rule offers the engines must give the same cells as its `next`.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { defineBlockRule, defineRule, parseRuleFile, xorshift32 } from '../src';
import { createField } from '../src/board/board';
import { createEngine } from '../src/engines/board/choose';
import { decode, encode } from '../src/program/circuit';
import { evaluate } from '../src/program/gates';
import { siteAt } from '../src/rules/automaton';
import { resolveRule } from '../src/rules/rule';
import { holds, seeds } from './support/arbitraries';
import { plainSweep, vectorSweep } from './support/sweeps';

const GATES = { and: (a, b) => a & b, or: (a, b) => a | b, xor: (a, b) => a ^ b, andNot: (a, b) => a & ~b };

/** Checks every offer on a random field, and says which there were. */
function checkOffers(ruleLike, seed = 1) {
  const rule = resolveRule(ruleLike);
  const random = xorshift32(seed);
  const from = createField(23, 14, rule.reach);
  from.cells.set(from.cells.map(() => ((random() >>> 8) % 3 ? (random() >>> 8) % rule.states : random() >>> 31)));
  const corner = { ...siteAt(seed % 4, seed), x: rule.varies ? 16 * (seed % 5) : (seed % 5) - 2, y: (seed % 3) - 1 };
  const [circuit, diagram, lookup] = [
    rule.circuit?.(corner.generation % rule.phases),
    rule.diagram?.(corner),
    rule.lookup?.(),
  ];
  const swept = (sweep) => {
    const to = createField(23, 14, rule.reach);
    sweep(from, to, corner);
    return (_, index) => to.cells[index];
  };

  const ways = {
    plain: swept(plainSweep(rule)),
    vectors: vectorSweep(rule) && swept(vectorSweep(rule)),
    diagram:
      diagram &&
      rule.lattice === 1 &&
      ((at) => diagram.variableOrder.reduce((node, tap) => diagram.table[node + at(...tap)], diagram.root)),
    lookup:
      lookup &&
      ((at) =>
        lookup[
          [-1, 0, 1]
            .flatMap((y) => [-1, 0, 1].map((x) => at(x, y)))
            .reduce((sum, state) => 2 * sum + +(state === 1), at(0, 0))
        ]),
    circuit:
      circuit &&
      ((at, _, site) => {
        const bitOf = ({ dx, dy, plane }) => (encode(circuit.encoding, at(dx, dy)) >> plane) & 1;
        const inputs = circuit.inputs.map((input) => (input.kind === 'parity' ? site[input.of] & 1 : bitOf(input)));
        const outputs = evaluate(circuit.body, [0, 1, ...inputs], (operation, a, b) => GATES[operation](a, b));
        const bits = outputs.reduce((sum, bit, plane) => sum | (bit << plane), 0);
        const state = decode(circuit.encoding, bits);
        return encode(circuit.encoding, state) === bits ? state : 'planes that disagree';
      }),
  };
  const everyCell = (way) =>
    Array.from({ length: from.width * from.height }, (_, i) => {
      const [x, y] = [i % from.width, Math.floor(i / from.width)];
      const index = from.origin + y * from.stride + x;
      const at = (dx, dy) => from.cells[index + dy * from.stride + dx];
      return way(at, index, { ...corner, x: corner.x + x, y: corner.y + y });
    }).join();
  const expected = everyCell((at, _, site) =>
    rule.next(
      at(0, 0),
      Uint8Array.from(rule.taps, (tap) => at(...tap)),
      site,
    ),
  );
  const offered = Object.keys(ways).filter((name) => ways[name]);
  for (const name of offered) expect(everyCell(ways[name]), name).toBe(expected);
  return offered.join(' ');
}

const count = (neighbours, state) => neighbours.reduce((sum, each) => sum + +(each === state), 0);
const cyclic = (states, neighbourhood = 'moore') =>
  defineRule({
    states,
    neighbourhood,
    next: (cell, around) => (count(around, (cell + 1) % states) >= 2 ? (cell + 1) % states : cell),
  });
const counting = (states, more) =>
  defineRule({
    states,
    inputs: { ahead: { count: (cell) => (cell + 1) % states }, ...more },
    next: (cell, { ahead, x, turn }) => (ahead >= 2 && x === turn ? (cell + 1) % states : cell),
  });
const TABLE =
  'n_states:3\nneighborhood:Moore\nsymmetries:permute\nvar a={0,2}\n0,1,1,a,a,0,0,0,0,2\n2,1,2,a,0,0,0,0,0,1';
const turn = ([nw, ne, sw, se]) => [sw, nw, se, ne];

test.each([
  ['WireWorld', () => 'WireWorld', 'plain vectors diagram circuit'],
  ['History', () => 'LifeHistory', 'plain vectors diagram circuit'],
  ['hexagonal History', () => 'B2/S34HHistory', 'plain vectors diagram circuit'],
  ['Super', () => 'LifeSuper', 'plain vectors diagram'],
  ['Hutton32', () => 'Hutton32', 'plain vectors diagram'],
  ['a clone of a table', () => structuredClone(parseRuleFile(TABLE)), 'plain vectors diagram circuit'],
  ['Generations', () => '345/2/5', 'plain vectors lookup circuit'],
  ['isotropic hexagonal', () => 'B2o/S2m34H', 'plain vectors lookup circuit'],
  ['W30', () => 'W30', 'plain vectors lookup circuit'],
  ['Margolus', () => 'M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15', 'plain vectors circuit'],
  ['a function of 2 states', () => cyclic(2, 'hexagonal'), 'plain vectors lookup circuit'],
  ['a function of 3 states', () => cyclic(3), 'plain vectors diagram circuit'],
  ['a function of 6 states', () => cyclic(6, 'von-neumann'), 'plain vectors diagram circuit'],
  ['a function of 16 states', () => cyclic(16), 'plain'],
  [
    'a wide function',
    () =>
      cyclic(3, [
        [2, 1],
        [0, 0],
        [-3, 0],
        [2, 1],
        [0, 1],
        [1, 1],
        [-1, 2],
      ]),
    'plain vectors diagram',
  ],
  ['a count of 3 states', () => counting(3), 'plain vectors diagram circuit'],
  ['a count of 16 states', () => counting(16), 'plain vectors diagram'],
  [
    'a count by checkerboard',
    () => counting(2, { x: { parity: 'x' }, turn: { parity: 'generation' } }),
    'plain vectors circuit',
  ],
  ['wide rules in turn', () => 'R1,C2,S2-3,B3|R2,C2,S5-9,B7-8', 'plain vectors'],
  ['a block rule of 20 states', () => defineBlockRule({ states: 20, next: turn }), 'plain vectors'],
  ['a block rule of 3 states', () => defineBlockRule({ states: 3, next: turn }), 'plain vectors circuit'],
  ['a block rule of 200 states', () => defineBlockRule({ states: 200, next: turn }), 'plain'],
  [
    'chance',
    () => defineRule({ states: 9, varying: true, next: (_, __, { random }) => Math.floor(9 * random()) }),
    'plain',
  ],
  [
    'blocks with chance',
    () =>
      defineBlockRule({
        states: 3,
        varying: true,
        next: (block, { random }) => (random() < 0.5 ? turn(block) : block),
      }),
    'plain',
  ],
])('%s keeps its fast paths, and they agree', (_, make, offers) => {
  const rule = make();
  for (const seed of [1, 2, 3, 4]) expect(checkOffers(rule, seed)).toBe(offers);
});

/** A state that depends on all of `cells`, with no pattern to it. */
const scrambled = (seed, cells, states) =>
  (cells.reduce((hash, cell) => Math.imul(hash ^ (hash >>> 13) ^ (cell + 1), 0x2c1b3c6d), seed) >>> 12) % states;

test('random functions', () => {
  const taps = fc.array(fc.tuple(fc.integer({ min: -1, max: 1 }), fc.integer({ min: -1, max: 1 })), { maxLength: 6 });
  holds(40, fc.integer({ min: 2, max: 5 }), taps, seeds, fc.boolean(), (states, neighbourhood, seed, seesOneState) => {
    const seen = (around) => (seesOneState ? around.map((state) => +(state === seed % states)) : around);
    const next = (cell, around) => scrambled(seed + cell, seen(around), states);
    checkOffers(defineRule({ states, neighbourhood, next }), seed);
  });
});

test('random block rules', () => {
  holds(16, fc.integer({ min: 2, max: 4 }), seeds, (states, seed) => {
    const next = (block) => block.map((_, corner) => scrambled(seed + corner, block, states));
    checkOffers(defineBlockRule({ states, next }), seed);
  });
});

test.each([
  ['B3/S23', 'offsets', ['next', 'lookup', 'circuit']],
  ['B3/S23', 'bitwise', ['next', 'lookup', 'circuit']],
  ['B2-a/S12', 'offsets', ['next', 'circuit']],
  ['B2-a/S12', 'cpc', ['next', 'circuit', 'program']],
  ['R2,C0,M1,S3..5,B3..4,NM', 'offsets', ['next', 'taps']],
  ['R2,C0,M1,S3..5,B3..4,NM', 'simd', ['next', 'taps']],
])('%s runs on %s without its slower %j', (text, engine, slower) => {
  const asked = new Set();
  const watched = new Proxy(resolveRule(text), {
    get(rule, member) {
      const value = rule[member];
      if (typeof value === 'function') return (...values) => asked.add(member) && value(...values);
      return asked.add(member) && value;
    },
  });
  const made = createEngine(engine, watched, 'torus', 8, 8);
  made.load(new Uint8Array(64), []);
  made.advance(1);
  expect(slower.filter((member) => asked.has(member))).toEqual([]);
});

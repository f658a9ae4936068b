import fc from 'fast-check';
import {
  combinePatterns,
  createBoard,
  createUniverse,
  defineRule,
  identify,
  measure,
  parsePattern,
  patterns,
  translatePattern,
} from 'flatlife';
import { describe, expect, test } from 'vitest';
import { holds } from './support/arbitraries';
import { drawn, listed } from './support/cells';

const classic = (name) => parsePattern(patterns[name]);
const beside = (first, second) => combinePatterns(first, translatePattern(second, 40, 0), 'union');

function generationsOf(source, rule, count) {
  const universe = createUniverse(source, { rule });
  return Array.from({ length: count }, () => {
    universe.advance();
    return listed(universe.toPattern());
  });
}

describe('measure', () => {
  test('gives the well-known figures', () => {
    expect(measure(classic('glider'))).toEqual({
      ...identify(classic('glider')),
      mod: 2,
      minPopulation: 5,
      maxPopulation: 5,
      heat: 4,
      volatility: null,
      strictVolatility: null,
      minRule: 'B3aijn/S2ae3jnr',
      maxRule: 'B2ikn34-r5-n678/S0234-k5678',
    });
    const pulsar = { mod: 3, minPopulation: 48, maxPopulation: 72, heat: 128 / 3, volatility: 64 / 88 };
    expect(measure(classic('pulsar'))).toMatchObject(pulsar);
    expect(measure(parsePattern('xp15_4r4z4r4'))).toMatchObject({ heat: 22.4, volatility: 1 });
    expect(measure(classic('blinker'))).toMatchObject({ mod: 1, heat: 4, volatility: 0.8 });
    expect(measure(classic('block'))).toMatchObject({ mod: 1, heat: 0, volatility: 0, minRule: 'B/S3a' });
  });

  test('counts in strictVolatility only the cells that have the whole period', () => {
    expect(measure(beside(classic('pulsar'), classic('blinker')))).toMatchObject({
      period: 6,
      volatility: 68 / 93,
      strictVolatility: 0,
    });
    expect(measure(beside(classic('pulsar'), classic('block'))).strictVolatility).toBe(64 / 92);
  });

  test.each(['glider', 'lwss', 'pulsar'])('a %s runs the same at both ends of its range of rules', (name) => {
    const { minRule, maxRule } = measure(classic(name));
    for (const rule of [minRule, maxRule]) {
      expect(generationsOf(classic(name), rule, 8)).toEqual(generationsOf(classic(name), 'B3/S23', 8));
      expect(measure(classic(name), { rule })).toMatchObject({ minRule, maxRule });
    }
  });

  test.each([
    ['hexagonal', drawn('OO'), 'B2/S34H', { mod: 2, heat: 4 }],
    ['of three states', drawn('OO 22'), '/2/3', { mod: 1, heat: 6 }],
    ['with B0', classic('glider'), 'B0123478/S01234678', { mod: 2, heat: 4 }],
    ['alternating', classic('glider'), 'B3/S23|B36/S23', { mod: 2, heat: 4 }],
    ['wide', parsePattern('xq6_gsvvvvvvsgz37foggof73'), 'R5,C0,M1,S34..58,B34..45,NM', { period: 6 }],
    ['lopsided', drawn('O'), defineRule({ states: 2, next: (_, around) => around[3] }), { dx: 1, heat: 2 }],
  ])('a rule that is %s has figures, but no range of rules', (_, source, rule, figures) => {
    expect(measure(source, { rule })).toMatchObject({ ...figures, minRule: null, maxRule: null });
  });

  test('has no figures for what dies or does not return within the limits', () => {
    const none = { mod: null, minPopulation: null, heat: null, volatility: null, maxRule: null };
    expect(measure(drawn('O'))).toMatchObject({ kind: 'extinct', ...none });
    expect(measure(classic('glider'), { limit: 3 })).toMatchObject({ kind: 'unknown', ...none });
    expect(measure(classic('pulsar'), { maxPopulation: 71 })).toMatchObject({ kind: 'unknown', ...none });
    expect(() => measure(classic('glider'), { limits: 3 })).toThrow(/measure .*no option "limits"/);
  });

  test('gives only the populations of a pattern that is too large to list', () => {
    const doublings = Array.from({ length: 20 }, (_, i) => `${4 + i}${` ${1 + i}`.repeat(4)}`);
    const blinkers = parsePattern(['[M2]', '$$..***$', ...doublings].join('\n'));
    const population = 3 * 4 ** 20;
    expect(measure(blinkers)).toMatchObject({ period: 2, minPopulation: population, heat: null, mod: null });
  });

  test('a small pattern has the answer that it has on a universe, wherever and whenever it starts', () => {
    const billiards = 'M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15';
    const rules = fc.constantFrom('B3/S23', 'B2/S34H', 'B0/S', '/2/3', 'B2-a/S12|B3/S23', billiards);
    const places = fc.integer({ min: -3, max: 3 });
    holds(60, rules, fc.nat(511), places, places, fc.nat(1), (rule, bits, x, y, generation) => {
      const universe = createUniverse(undefined, { rule, generation });
      universe.place(
        createBoard(3, 3, (column, row) => (bits >> (3 * row + column)) & 1),
        x,
        y,
      );
      const pattern = universe.toPattern();
      expect(measure(pattern, { limit: 12 })).toEqual(measure(pattern, { limit: 12, maxMemory: 2 ** 24 }));
    });
  });
});

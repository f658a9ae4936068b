// The three ways in which a wide rule computes a field, each against the definition.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createField } from '../src/board/board';
import { planSums } from '../src/program/sums';
import { siteAt } from '../src/rules/automaton';
import { readNeighbourhood } from '../src/rules/wide/neighbourhoods';
import { readWideRule } from '../src/rules/wide/notation';
import { holds, seeds } from './support/arbitraries';
import { plainSweep, vectorSweep } from './support/sweeps';
import { LETTERS, sow, wideRule, wideRules } from './wide-oracle';

const read = (text) => readWideRule(text, expect.unreachable);
const cellByCell = (rule) => plainSweep({ states: rule.states, taps: rule.taps, next: rule.next });
const runningSums = (rule) => [plainSweep(rule), vectorSweep(rule)];

/** Compares every `spacing`th cell. */
function expectRight(oracle, sweeps, { width, height, seed, spare = 0, left = 0, top = 0, spacing = 1 }) {
  const from = createField(width, height, oracle.reach + spare);
  sow(from.cells, oracle.states, seed);
  const stateIn = (field) => (x, y) => field.cells[field.origin + (y - top) * field.stride + x - left];
  const places = Array.from({ length: Math.ceil((width * height) / spacing) }, (_, i) => [
    left + ((i * spacing) % width),
    top + Math.floor((i * spacing) / width),
  ]);
  const expected = places.map(([x, y]) => oracle.next(stateIn(from), x, y)).join();
  const results = sweeps.map((sweep) => {
    const to = createField(width, height, oracle.reach + spare);
    sweep(from, to, { ...siteAt(0), x: left, y: top });
    expect(places.map(([x, y]) => stateIn(to)(x, y)).join(), oracle.text).toBe(expected);
    return Buffer.concat(
      Array.from({ length: height }, (_, y) => to.cells.subarray(to.origin + y * to.stride).subarray(0, width)),
    );
  });
  expect(results.filter((result) => !result.equals(results[0]))).toHaveLength(0);
}

const fields = fc.record({
  width: fc.integer({ min: 1, max: 50 }),
  height: fc.integer({ min: 1, max: 9 }),
  seed: seeds,
  spare: fc.nat(3),
  left: fc.integer({ min: -9, max: 9 }),
  top: fc.constantFrom(0, -1, 2 ** 30 + 1),
});

test.each(LETTERS)('N%s counts as it is defined', (letter) => {
  holds(25, wideRules(letter, 9), fields, (oracle, field) => {
    const rule = read(oracle.text);
    expectRight(oracle, [cellByCell(rule), ...runningSums(rule)], field);
  });
});

test.each([
  ['M', 130, 'counts past 16 bits'],
  ['N', 100, 'a wide diamond'],
  ['C', 100, 'a wide circle'],
  ['G', 50, 'counts in millions'],
  ['W', 30, 'many weights'],
  ['L', 70, 'wide triangles'],
  ['+', 500, 'the longest range'],
])('N%s at range %i: %s', (letter, range) => {
  const oracle = wideRule(letter, range, 3, 12345);
  expectRight(oracle, runningSums(read(oracle.text)), { width: 150, height: 40, seed: 7, spacing: 149 });
});

test.each([
  [17_000, 40],
  [1001, 401],
  [3, 10_001],
])('a field of %i×%i is put together from rectangles', (width, height) => {
  const oracle = wideRule('L', 1, 2, 99);
  expectRight(oracle, runningSums(read(oracle.text)), { width, height, seed: 5, left: 1, spacing: 37 });
});

describe('at the limit of a lane', () => {
  const weighted = (weights) =>
    `NW${weights.map((weight) => (weight < 0 ? 128 - weight : weight).toString(16).padStart(2, '0')).join('')}`;
  const ones = (count, sign = 1) => Array(count).fill(sign);

  /** What becomes of a cell when it and all its neighbours are in this state. */
  function inUniform(text, state) {
    const rule = read(text);
    const [from, to] = [0, 1].map(() => createField(1, 1, rule.reach));
    from.cells.fill(state);
    return runningSums(rule).map((sweep) => {
      sweep(from, to, siteAt(0));
      return to.cells[to.origin];
    });
  }

  test.each([254, 255, 256, 257])('a count of %i is not taken for 0 or 1', (count) => {
    const neighbourhood = weighted([...ones(count), ...ones(289 - count, 0)]);
    expect(inUniform(`R8,C2,S0-1,B,${neighbourhood}`, 1)).toEqual([0, 0]);
    expect(inUniform(`R8,C2,S${count},B,${neighbourhood}`, 1)).toEqual([1, 1]);
  });

  test('a count past the last is not taken for 0', () => {
    const neighbourhood = `N@${'f'.repeat(63)}7${'0'.repeat(8)}`;
    expect(inUniform(`R8,C2,M1,S0..0,B256..256,${neighbourhood}`, 0)).toEqual([0, 0]);
    expect(inUniform(`R8,C2,M1,S0..0,B256..256,${neighbourhood}`, 1)).toEqual([0, 0]);
  });

  test('a negative count is not taken for a large one', () => {
    expect(inUniform(`R8,C2,S0-100,B,${weighted([...ones(100), ...ones(189, -1)])}`, 1)).toEqual([0, 0]);
    expect(inUniform(`R8,C2,S0-140,B,${weighted([...ones(140), ...ones(149, -1)])}`, 1)).toEqual([0, 0]);
  });
});

test.each([...'MNBD+X*#HA3LG'])('N%s takes as many terms at any range', (letter) => {
  const termsAt = (range) => planSums(readNeighbourhood(letter, '', range, expect.unreachable)).terms.flat().length;
  expect(termsAt(50)).toBe(termsAt(30));
  expect(termsAt(50)).toBeLessThanOrEqual({ M: 4, N: 8 }[letter] ?? 64);
});

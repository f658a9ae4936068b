// Wide rules on the plane, where tiles sweep only the area in which something may live.

import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { createBoard, createSimulation, createUniverse, defineRule } from '../src';
import { spreadOf } from '../src/engines/tiles/bytes/byte-tiles';
import { ScratchField } from '../src/engines/tiles/bytes/scratch-field';
import { resolveRule } from '../src/rules/rule';
import { holds, seeds } from './support/arbitraries';
import { expectSameBoard } from './support/cells';
import { LETTERS, wideRules, wideSoup } from './wide-oracle';

/** Soups lie near the origin, where four tiles meet. The board's corner has an even x + y, as the origin does. */
function expectAsOnBoard(rule, { reach, states }, soups, generations) {
  const half = 160 + reach * generations;
  const universe = createUniverse(undefined, { rule });
  const simulation = createSimulation(createBoard(2 * half, 2 * half), { rule });
  for (const { x, y, width, height, seed } of soups) {
    const soup = wideSoup(width, height, seed, states);
    universe.place(soup, x, y);
    simulation.place(soup, x + half, y + half);
    for (const world of [universe, simulation]) world.advance(Math.floor(generations / soups.length));
    expectSameBoard(universe.toBoard({ x: -half, y: -half, width: 2 * half, height: 2 * half }), simulation.toBoard());
    expect(Number(universe.population)).toBe(simulation.population);
  }
}

const [places, sides] = [fc.integer({ min: -150, max: 20 }), fc.integer({ min: 10, max: 140 })];
const soups = fc.array(fc.record({ x: places, y: places, width: sides, height: sides, seed: seeds }), {
  minLength: 1,
  maxLength: 2,
});
const keepsEmptySpace = (rule) => !rule.next(() => 0, 0, 0);

test.each(LETTERS)('N%s runs as on a board that is wide enough', (letter) => {
  holds(3, wideRules(letter, 5).filter(keepsEmptySpace), soups, (rule, some) => {
    expectAsOnBoard(rule.text, rule, some, 6);
  });
});

test.each([
  ['that shrinks', 'R20,C2,S760-1680,B800-1680', 20, 2],
  ['that grows at full reach', 'R17,C3,S0-300,B1-200,NC', 17, 3],
  ['that grows slowly', 'R30,C2,S300-900,B400-700,NN', 30, 2],
  ['on triangles', 'R9,C2,S150-290,B100-200,NL', 18, 2],
])('tiles share sweeps under a long-range rule %s', (_, rule, reach, states) => {
  holds(4, soups, (some) => expectAsOnBoard(rule, { reach, states }, some, 6));
});

test.each([
  ['R2,C3,S6-9,B7-8', 2, 3],
  ['B3/S23Super', 1, 26],
])('under %s a soup that comes in as one board runs alike, and so does one laid over it', (rule, reach, states) => {
  const soupAt = (x, y, seed) => ({ x, y, width: 280, height: 200, seed });
  expectAsOnBoard(rule, { reach, states }, [soupAt(-150, -131, 1), soupAt(-128, -127, 2)], 6);
  expectAsOnBoard(rule, { reach, states }, [soupAt(-128, -127, 3)], 3);
});

test('with B0 the plane holds differences from the background', () => {
  const rule = 'R3,C2,S15-25,B0-4,20-26';
  const soup = wideSoup(30, 30, 4, 2);
  const universe = createUniverse(undefined, { rule });
  universe.place(soup, -15, -15);
  universe.advance(4);
  const simulation = createSimulation(createBoard(80, 80), { rule, edges: 'torus' });
  simulation.place(soup, 25, 25);
  simulation.advance(4);
  expect(simulation.population).toBeGreaterThan(0);
  expectSameBoard(universe.toBoard({ x: -40, y: -40, width: 80, height: 80 }), simulation.toBoard());
});

test.each([
  ['5,34,45,34,58', 2],
  ['5,33,45,34,58', 3],
  ['R5,C2,S,B1', 5],
  ['R5,C2,S1,B', 0],
  ['R9,C2,S,B4,N3', 6],
  ['R2,C3,S,B9,NW1111111111110111111111111,012', 2],
])('under %s a birth lies at most %i outside the cells', (rule, spread) => {
  expect(spreadOf(resolveRule(rule))).toBe(spread);
});

test('a blob on the corner of four tiles takes one small sweep a generation, and none once it is still', () => {
  const rule = 'R40,C2,S100-5000,B5000,NC';
  const sweep = vi.spyOn(ScratchField.prototype, 'step');
  const universe = createUniverse(undefined, { rule });
  universe.place({ width: 32, height: 20, cells: new Uint8Array(640).fill(1) }, -16, -10);
  universe.advance(100);
  expect(universe.population).toBe(640n);
  expect(sweep.mock.calls.map(([{ left, top, right, bottom }]) => [right - left, bottom - top])).toEqual([
    [32, 20],
    [32, 20],
  ]);
});

test('a rule may itself run a universe', () => {
  const inner = () => {
    const universe = createUniverse(wideSoup(20, 20, 1, 2), { rule: 'R2,C2,S5-12,B7-9' });
    universe.advance();
  };
  const neighbourhood = Array.from({ length: 30 }, (_, i) => [(i % 5) - 2, 1 + Math.floor(i / 5)]);
  const results = [() => {}, inner].map((meanwhile) => {
    let isMade = false;
    const next = (cell, neighbours) => {
      if (cell && isMade) meanwhile();
      return neighbours[2];
    };
    const universe = createUniverse(wideSoup(8, 8, 2, 2), { rule: defineRule({ states: 2, neighbourhood, next }) });
    isMade = true;
    universe.advance(2);
    return universe.toBoard({ x: 0, y: -2, width: 8, height: 8 });
  });
  for (const result of results) expectSameBoard(result, wideSoup(8, 8, 2, 2));
});

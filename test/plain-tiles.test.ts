// Tiles where there is no WebAssembly, against the oracle. The library looks for it only when a world is first made.

import { createBoard, createUniverse, randomBoard } from 'flatlife';
import { expect, test, vi } from 'vitest';
import { expectSameBoard } from './support/cells';
import { countingRule, LIFE, oracle } from './support/oracle';

vi.stubGlobal('WebAssembly', undefined);

/** Larger than Life at range 2, which counts the middle cell. */
const wideRule = (text, isBorn, survives) => ({
  text,
  nextAt(at) {
    let count = 0;
    for (let dy = -2; dy <= 2; dy++) for (let dx = -2; dx <= 2; dx++) count += at(dx, dy);
    return +(at(0, 0) ? survives : isBorn)(count);
  },
});

const between = (least, most) => (count) => count >= least && count <= most;

test.each([
  LIFE,
  countingRule([2], [3, 4, 5], '', 4),
  wideRule('R2,C0,M1,S7..12,B7..9,NM', between(7, 9), between(7, 12)),
  wideRule('R2,C0,M1,S4..10,B0..8,NM', between(0, 8), between(4, 10)),
  {
    text: 'M0,8,4,12,2,10,6,14,1,9,5,13,3,11,7,15',
    // Each block makes half a turn.
    nextAt: (at, { x, y, generation }) => at((x ^ generation) & 1 ? -1 : 1, (y ^ generation) & 1 ? -1 : 1),
  },
])('a universe under $text, and a copy of it, follow the oracle across the corners of tiles', (rule) => {
  const soup = randomBoard({ width: 40, height: 40, margin: 12, seed: 1 });
  const universe = createUniverse(createBoard(1, 1), { rule: rule.text, engine: 'tiles' });
  universe.place(soup, -20, -20);
  universe.advance(3);
  const copy = universe.copy();
  const expected = oracle(soup, rule, 'torus', 6);
  expect(new Set(expected.cells).size).toBeGreaterThan(1);
  for (const world of [universe, copy]) {
    world.advance(3);
    expect(world.background).toBe(0);
    expectSameBoard(world.toBoard({ x: -20, y: -20, width: 40, height: 40 }), expected);
  }
});

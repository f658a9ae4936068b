// Large fields under wide rules, where a square's sweep skips empty space and a kernel goes a rectangle at a time.

import fc from 'fast-check';
import { createBoard, createSimulation, createUniverse, population, step } from 'flatlife';
import { expect, test } from 'vitest';
import { holds, seeds } from './support/arbitraries';
import { expectSameBoard } from './support/cells';
import { stateAt } from './support/oracle';
import { wideRules, wideSoup } from './wide-oracle';

const fraction = fc.double({ min: 0, max: 1, noNaN: true });
const sides = fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 60 }));
const blots = fc.array(fc.tuple(fraction, fraction, sides, sides, seeds), { minLength: 1, maxLength: 30 });

/** A board that is empty but for some soups, which may touch its edges. */
function blotted(width, height, states, some) {
  const board = createBoard(width, height);
  for (const [across, down, side, rows, seed] of some) {
    const soup = wideSoup(Math.min(side, width), rows, seed, states);
    const [x, y] = [Math.round(across * (width - soup.width)), Math.round(down * (height - rows))];
    for (let row = 0; row < rows; row++) {
      board.cells.set(soup.cells.subarray(row * soup.width, (row + 1) * soup.width), (y + row) * width + x);
    }
  }
  return board;
}

const spans = (most) => fc.tuple(fc.nat(most), fc.nat(most)).map((ends) => ends.sort((a, b) => a - b));
/** With the first few births, one cell in sight is enough, or even none. */
const squareRules = fc
  .constantFrom(2, 3, 5, 7, 8, 12, 20, 127, 128)
  .chain((range) =>
    fc.record({
      range: fc.constant(range),
      states: fc.constantFrom(2, 3, 40),
      birth: fc.oneof(fc.constantFrom([1, 1], [1, 3], [0, 2]), spans(3 * range * range)),
      survival: spans(3 * range * range),
    }),
  )
  .map((rule) => ({
    ...rule,
    text: `R${rule.range},C${rule.states},S${rule.survival.join('-')},B${rule.birth.join('-')}`,
  }));

/** One generation under such a rule, from a table of how many cells are alive above and to the left of each place. */
function nextBySquares(board, { range, states, birth, survival }, edges) {
  const { width, height, cells } = board;
  const side = 2 * range + 1;
  const across = width + side;
  const table = new Int32Array(across * (height + side));
  for (let y = 1; y < height + side; y++) {
    for (let x = 1, inRow = 0; x < across; x++) {
      inRow += +(stateAt(board, x - 1 - range, y - 1 - range, edges) === 1);
      table[y * across + x] = table[(y - 1) * across + x] + inRow;
    }
  }
  return createBoard(width, height, (x, y) => {
    if (edges === 'dead-border' && (!x || !y || x === width - 1 || y === height - 1)) return 0;
    const [cell, at] = [cells[y * width + x], y * across + x];
    const count =
      table[at + side * across + side] - table[at + side * across] - table[at + side] + table[at] - +(cell === 1);
    const [least, most] = [birth, survival][cell] ?? [];
    return count >= least && count <= most ? 1 : cell && (cell + 1) % states;
  });
}

const twiceBySquares = (board, rule, edges) => nextBySquares(nextBySquares(board, rule, edges), rule, edges);

const edgeCases = fc.constantFrom(
  'torus',
  'dead-outside',
  'alive-outside',
  'dead-border',
  { kind: 'klein-bottle' },
  { kind: 'torus', shiftY: 3 },
);

test('step, a simulation and its copy count squares as they are defined', () => {
  holds(25, squareRules, fc.integer({ min: 100, max: 400 }), edgeCases, blots, (rule, width, edges, some) => {
    const board = blotted(width, Math.ceil(40_000 / width), rule.states, some);
    const expected = twiceBySquares(board, rule, edges);
    expectSameBoard(step(board, { rule: rule.text, edges, generations: 2 }), expected);
    const simulation = createSimulation(board, { rule: rule.text, edges });
    simulation.advance();
    for (const world of [simulation.copy(), simulation]) {
      world.advance();
      expectSameBoard(world.toBoard(), expected);
      expect(world.population).toBe(population(expected));
    }
  });
});

test.each([
  [16, 900],
  [17, 900],
  [16_384, 12],
  [16_401, 12],
])('a board of %i×%i is swept to its edges', (width, height) => {
  const board = wideSoup(width, height, 3, 2);
  const rule = { range: 9, states: 2, birth: [175, 190], survival: [170, 185] };
  expectSameBoard(
    step(board, { rule: 'R9,C2,S170-185,B175-190', edges: 'torus' }),
    nextBySquares(board, rule, 'torus'),
  );
});

test.each(['N', 'C', 'L', 'G', 'W'])('under N%s, a board of many rectangles has no seams', (letter) => {
  const sizes = fc.constantFrom([802, 400], [18, 9000], [16_420, 14]);
  holds(2, wideRules(letter, 4), sizes, seeds, (rule, [width, height], seed) => {
    const board = wideSoup(width, height, seed, rule.states);
    const { cells } = step(board, { rule: rule.text, edges: 'torus' });
    const at = (x, y) => stateAt(board, x, y, 'torus');
    // The spacing is prime, and less than a row, so every row and nearly every column is tried.
    const wrong = [];
    for (let i = 0; i < cells.length; i += 17)
      if (cells[i] !== rule.next(at, i % width, Math.floor(i / width))) wrong.push(i);
    expect(wrong).toEqual([]);
  });
});

test('the plane counts squares as they are defined', () => {
  holds(
    10,
    squareRules.filter(({ birth }) => birth[0]),
    blots,
    (rule, some) => {
      const universe = createUniverse(blotted(300, 200, rule.states, some), { rule: rule.text });
      const margin = 2 * rule.range;
      const window = { x: -margin, y: -margin, width: 300 + 2 * margin, height: 200 + 2 * margin };
      const expected = twiceBySquares(universe.toBoard(window), rule, 'dead-outside');
      universe.advance(2);
      expectSameBoard(universe.toBoard(window), expected);
      expect(Number(universe.population)).toBe(population(expected));
    },
  );
});

test.each([0, 5, 299 * 301 - 1])('a state that the rule lacks is found at index %i', (index) => {
  const board = { width: 299, height: 301, cells: new Uint8Array(299 * 301 + 2).subarray(2) };
  board.cells[index] = 3;
  expect(() => createSimulation(board, { rule: 'R2,C3,S1,B1' })).toThrow('is 3');
});

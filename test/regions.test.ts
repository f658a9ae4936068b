import fc from 'fast-check';
import { createBoard, defineRule, findRegions, randomBoard, step } from 'flatlife';
import { expect, test } from 'vitest';
import { holds, seeds } from './support/arbitraries';
import { drawn } from './support/cells';

test('regions are numbered in reading order, and go on across joined edges', () => {
  const board = drawn('O..O .O.. ...O');
  const { labels, sizes } = findRegions(board);
  expect([...labels]).toEqual([0, -1, -1, 1, -1, 0, -1, -1, -1, -1, -1, 2]);
  expect(sizes).toEqual([2, 1, 1]);
  expect(findRegions(board, { neighbourhood: 'von-neumann' }).sizes).toEqual([1, 1, 1, 1]);
  expect(findRegions(board, { neighbourhood: 'von-neumann', edges: 'torus' }).sizes).toEqual([3, 1]);
  expect(findRegions(board, { state: 0 }).sizes).toEqual([8]);
  expect(findRegions(board, { edges: () => 1 }).sizes).toEqual(sizes);
});

const NEIGHBOURHOODS = ['moore', 'von-neumann', 'hexagonal', [[1, 0]], [[-2, 1]], [[0, 7]]];
const EDGES = [
  'dead-outside',
  'torus',
  'klein-bottle',
  'cross-surface',
  'sphere',
  { kind: 'torus', shiftY: 2 },
  (x, y, width) => (y === 0 || y === 1 ? [x < 0 ? width - 1 : 0, 1 - y] : null),
];

/** Each cell's neighbours are those that a lone live cell reaches in one step, which is how the engines see the edges. */
function floodFill(board, isMember, neighbourhood, edges) {
  const rule = defineRule({ states: 2, neighbourhood, next: (_, neighbours) => +neighbours.includes(1) });
  const lone = (index) => createBoard(board.width, board.height, (x, y) => +(y * board.width + x === index));
  const reached = Array.from(board.cells, (_, index) => step(lone(index), { rule, edges, engine: 'offsets' }).cells);
  const labels = Array.from(board.cells, () => -1);
  const fill = (cell, label) => {
    if (labels[cell] >= 0 || !isMember(board.cells[cell])) return 0;
    labels[cell] = label;
    return labels.reduce(
      (size, _, other) => size + (reached[cell][other] || reached[other][cell] ? fill(other, label) : 0),
      1,
    );
  };
  const sizes = [];
  for (const cell of labels.keys()) {
    const size = fill(cell, sizes.length);
    if (size) sizes.push(size);
  }
  return { labels: Int32Array.from(labels), sizes };
}

test('regions are those of a flood fill, under any neighbourhood and edges', () => {
  const states = fc.constantFrom(undefined, 0, 2);
  holds(
    150,
    seeds,
    states,
    fc.constantFrom(...NEIGHBOURHOODS),
    fc.constantFrom(...EDGES),
    (seed, state, neighbourhood, edges) => {
      fc.pre(typeof neighbourhood === 'string' || !['sphere', 'cross-surface'].includes(edges));
      const board = randomBoard({
        width: edges === 'sphere' ? 5 : 1 + (seed % 7),
        height: 5,
        weights: [3, 1, 2],
        seed,
      });
      const isMember = (own) => (state === undefined ? own > 0 : own === state);
      expect(findRegions(board, { state, neighbourhood, edges })).toEqual(
        floodFill(board, isMember, neighbourhood, edges),
      );
    },
  );
});

test('a corridor of half a million cells is one region', () => {
  const snake = createBoard(999, 999, (x, y) => +(x % 2 === 0 || y === (x % 4 === 1 ? 998 : 0)));
  expect(findRegions(snake, { neighbourhood: 'von-neumann' }).sizes).toEqual([500 * 999 + 499]);
});

test.each([
  [{ state: 256 }, 'state is 256'],
  [{ neighbourhood: 'round' }, 'neighbourhood is "round"'],
  [{ edges: 'sphere', neighbourhood: { shape: 'square', range: 2 } }, 'reaches past 3×3'],
  [{ edge: 'torus' }, 'no option "edge"'],
])('findRegions refuses %j', (options, message) => {
  expect(() => findRegions(createBoard(4, 4), options)).toThrow(message);
});

import fc from 'fast-check';
import { createBoard, defineRule, formatRuleFile, parseRuleFile, ruleLattice, toRgba } from 'flatlife';
import { expect, test } from 'vitest';
import { holds, seeds, soup } from './support/arbitraries';

const parity = (states, neighbourhood) =>
  defineRule({ states, neighbourhood, next: (_, around) => around.reduce((sum, state) => sum + state, 0) % states });
const table = (neighbourhood, line) =>
  parseRuleFile(`@RULE T\n@TABLE\nn_states:3\nneighborhood:${neighbourhood}\nsymmetries:none\n${line}`);
const asTree = (rule) => parseRuleFile(formatRuleFile(rule));
const square = Array.from({ length: 25 }, (_, i) => [(i % 5) - 2, Math.floor(i / 5) - 2]);

test.each([
  ...['B2/S34H', 'B/SH', 'B2o/S2m34H', '34/2/5H', 'MAPFgFoF2gXgH5oF4B+gH4A6A', 'B2/S34HHistory', 'B2/S34HSuper'],
  ...['R1,C2,S3-4,B2,NH', 'R7,C3,S9,B9,NH', 'R2,C2,S2,B2,NA', 'R2,C2,S2,B2,N3', 'R2,C2,S1,B1,N@000C00H'],
])('%s is hexagonal', (rule) => expect(ruleLattice(rule)).toBe('hexagonal'));

test.each([
  ...['Life', 'B/S', 'B2/S34V', 'B2a/S', '345/2/4', 'LifeHistory', 'WireWorld', 'W30'],
  ...['R2,C2,S2,B2', 'R2,C2,S2,B2,NN', 'R2,C2,S2,B2,NL', 'R2,C2,S1,B1,N@000C00'],
])('%s is square', (rule) => expect(ruleLattice(rule)).toBe('square'));

test('files and functions are hexagonal by their neighbours', () => {
  const hexagon = square.filter(([x, y]) => Math.abs(x - y) <= 2);
  const hexagonal = [
    table('hexagonal', '0,1,0,0,0,0,0,2'),
    ...['B2/S34H', '34/2/4H'].map(asTree),
    ...[2, 3, 40].map((states) => parity(states, 'hexagonal')),
    parity(3, hexagon),
  ];
  expect(hexagonal.map(ruleLattice)).toEqual(hexagonal.map(() => 'hexagonal'));
  const others = [table('vonNeumann', '0,1,0,0,0,2'), asTree('345/2/4'), parity(3, square), parity(3, [[0, 0]])];
  expect(others.map(ruleLattice)).toEqual(others.map(() => 'square'));
});

test('each pixel has the colour of the nearest cell, or of state 0 where that is off the board', () => {
  const palette = Array.from({ length: 256 }, (_, state) => [state, 0, 0]);
  const upTo = (max) => fc.integer({ min: 1, max });
  holds(30, upTo(6), upTo(6), fc.integer({ min: 2, max: 13 }), seeds, (w, h, scale, seed) => {
    const board = soup(w, h, seed, 256);
    const pitch = (scale * Math.sqrt(3)) / 2;
    const { width, height, data } = toRgba(board, { lattice: 'hexagonal', scale, palette });
    expect([width, height]).toEqual([Math.ceil((w + (h - 1) / 2) * scale), Math.round((h + 1 / 3) * pitch)]);
    const cells = Array.from({ length: 256 }, (_, i) => [(i % 16) - 5, (i >> 4) - 5]).map(([x, y]) => ({
      across: (x + (h - y) / 2) * scale - 0.5,
      down: (y + 2 / 3) * pitch - 0.5,
      state: x >= 0 && x < w && y >= 0 && y < h ? board.cells[y * w + x] : 0,
    }));
    const isRight = (pixel) => {
      const gaps = cells.map(
        ({ across, down }) => ((pixel % width) - across) ** 2 + (Math.floor(pixel / width) - down) ** 2,
      );
      const least = Math.min(...gaps);
      return cells.some(({ state }, i) => gaps[i] < least + 1e-6 && state === data[4 * pixel]);
    };
    expect([...Array(width * height).keys()].filter((pixel) => !isRight(pixel))).toEqual([]);
  });
});

test('no hexagon is lost at a scale of 1, and a lattice must be known', () => {
  const board = createBoard(7, 30);
  board.cells.fill(1);
  expect(toRgba(board, { lattice: 'hexagonal' }).data.filter((value, i) => i % 4 === 0 && value)).toHaveLength(210);
  expect(() => toRgba(board, { lattice: 'hex' })).toThrow('lattice is "hex"; it takes one of square, hexagonal');
});

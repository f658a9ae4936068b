// Rules that make a picture, with no chance in them.

import { defineRule, findRegions } from 'flatlife';
import { counted } from '../../words';
import { DARK, type Model } from './model';

export const SPIRAL_COLOURS = ['#22184a', '#3b4cc0', '#2a9fd6', '#52d6a8', '#e3f07a', '#f7a541', '#e0506e', '#7c2a86'];

export const spirals: Model = {
  family: 'Spirals',
  parameter: { label: 'Threshold', min: 3, max: 8, step: 1, value: 5 },
  rule(name, threshold) {
    const states = SPIRAL_COLOURS.length;
    const after = (cell: number) => (cell + 1) % states;
    return defineRule({
      name,
      states,
      palette: SPIRAL_COLOURS,
      inputs: { ahead: { count: after, over: { shape: 'square', range: 3 } } },
      next: (cell, { ahead }) => (ahead >= threshold ? after(cell) : cell),
    });
  },
};

export const spots: Model = {
  family: 'Spots',
  parameter: { label: 'Inhibition', min: 0.19, max: 0.4, step: 0.01, value: 0.26 },
  rule: (name, inhibition) =>
    defineRule({
      name,
      states: 2,
      palette: ['#2b1a10', '#f0b35a'],
      inputs: {
        near: { count: 1, over: { shape: 'circle', range: 3 } },
        far: { count: 1, over: { shape: 'circle', range: 7, inner: 3 } },
      },
      next: (cell, { near, far }) => +(cell + near > inhibition * far),
    }),
};

const SEVEN_ABOVE = [-3, -2, -1, 0, 1, 2, 3].map((dx) => [dx, -1] as const);

/** One-dimensional and totalistic, with time running down the board. Bit n of the code is what a sum of n gives. */
export const totalistic: Model = {
  family: 'Code',
  parameter: { label: 'Code', min: 0, max: 255, step: 1, value: 88 },
  layer: { name: 'isFirstRow', stateAt: (_, y) => +(y === 0) },
  rule: (name, code) =>
    defineRule({
      name,
      states: 2,
      inputs: { above: { count: 1, over: SEVEN_ABOVE }, isFirstRow: { layer: 2 } },
      next: (cell, { above, isFirstRow }) => (isFirstRow ? cell : (code >> above) & 1),
    }),
  describe: () => 'Each row follows from the one above, so draw on the first.',
};

const [FLOOR, ROCK] = [0, 1];
const [FREE, KEPT_OPEN, KEPT_SOLID] = [0, 1, 2];

export const cave: Model = {
  family: 'Cave',
  layer: {
    name: 'kept',
    palette: [DARK, '#1d3b4d', DARK],
    stateAt(x, y, { width, height }) {
      if (Math.min(x, y, width - 1 - x, height - 1 - y) < 2) return KEPT_SOLID;
      const [across, down] = [Math.abs(x + 0.5 - width / 2), Math.abs(y + 0.5 - height / 2)];
      const isRoom = Math.hypot(across - 0.36 * width, down) < 7;
      return isRoom || (down < 1 && across < 0.36 * width) ? KEPT_OPEN : FREE;
    },
  },
  rule: (name) =>
    defineRule({
      name,
      states: 2,
      stateNames: ['floor', 'rock'],
      palette: [DARK, '#8a7f72'],
      inputs: { rocks: { count: ROCK }, kept: { layer: 3 } },
      next(cell, { rocks, kept }) {
        if (kept !== FREE) return kept === KEPT_SOLID ? ROCK : FLOOR;
        return cell + rocks >= 5 ? ROCK : FLOOR;
      },
    }),
  describe(board) {
    const { sizes } = findRegions(board, { state: FLOOR, neighbourhood: 'von-neumann' });
    const largest = Array.from(sizes).reduce((most, size) => Math.max(most, size), 0);
    return `The floor is in ${counted(sizes.length, 'region')}, and the largest has ${counted(largest, 'cell')}.`;
  },
};

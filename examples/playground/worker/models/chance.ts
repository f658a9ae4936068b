// Models in which each cell takes its chance.

import { type Board, countStates, defineRule } from 'flatlife';
import { DARK, type Model } from './model';

export const [GROUND, TREE, FIRE] = [0, 1, 2];
const FOREST = { states: 3, stateNames: ['ground', 'tree', 'fire'], palette: [DARK, '#2f9e44', '#ff7b29'] };

export const forestFire: Model = {
  family: 'ForestFire',
  parameter: { label: 'Lightning per million', min: 0, max: 100, step: 1, value: 4 },
  hasChance: true,
  rule: (name, lightning) =>
    defineRule({
      ...FOREST,
      name,
      chance: true,
      inputs: { fires: { count: FIRE, over: 'von-neumann' } },
      next(cell, { fires }, { chance }) {
        if (cell === GROUND) return chance(0.004) ? TREE : GROUND;
        if (cell === FIRE) return GROUND;
        return fires > 0 || chance(lightning / 1e6) ? FIRE : TREE;
      },
    }),
};

/** 0 is a lake, and 1 to 3 ever richer land. */
export function fuelAt(x: number, y: number): number {
  const height =
    Math.sin(x / 19 + 1.5 * Math.sin(y / 23)) + Math.sin(y / 15 + 1.5 * Math.cos(x / 31)) + Math.sin((x - y) / 7) / 4;
  return [-1.1, -0.3, 0.5].filter((level) => height > level).length;
}

export const wildfire: Model = {
  family: 'Wildfire',
  parameter: { label: 'Dryness', min: 0, max: 1, step: 0.01, value: 0.6 },
  hasChance: true,
  layer: { name: 'fuel', stateAt: fuelAt, palette: ['#1c3f6e', '#4a4026', '#2c2a1a', '#151a12'] },
  rule: (name, dryness) =>
    defineRule({
      ...FOREST,
      name,
      chance: true,
      inputs: { fires: { count: FIRE }, fuel: { layer: 4 } },
      next(cell, { fires, fuel }, { chance }) {
        if (cell === GROUND) return chance(0.0004 * fuel * fuel) ? TREE : GROUND;
        if (cell === FIRE) return chance(0.4) ? GROUND : FIRE;
        return chance(1 - (1 - 5e-6) * (1 - 0.15 * dryness * fuel) ** fires) ? FIRE : TREE;
      },
    }),
};

export const [HEALTHY, ILL, IMMUNE] = [0, 1, 2];

const sharesOf = (board: Board) => countStates(board).map((count) => count / board.cells.length);
const percent = (share = 0) => share.toLocaleString('en', { style: 'percent', maximumFractionDigits: 1 });

export const epidemic: Model = {
  family: 'Epidemic',
  parameter: { label: 'Chance of infection', min: 0, max: 0.5, step: 0.005, value: 0.12 },
  hasChance: true,
  rule: (name, infection) =>
    defineRule({
      name,
      states: 3,
      stateNames: ['healthy', 'ill', 'immune'],
      palette: [DARK, '#ff5d5d', '#3d7bb8'],
      chance: true,
      inputs: { ill: { count: ILL } },
      next(cell, { ill }, { chance }) {
        if (cell === HEALTHY) return ill > 0 && chance(1 - (1 - infection) ** ill) ? ILL : HEALTHY;
        if (cell === ILL) return chance(0.15) ? IMMUNE : ILL;
        return chance(0.008) ? HEALTHY : IMMUNE;
      },
    }),
  describe(board) {
    const shares = sharesOf(board);
    return `${percent(shares[ILL])} are ill, and ${percent(shares[IMMUNE])} are immune.`;
  },
};

export const ising: Model = {
  family: 'Ising',
  parameter: { label: 'Temperature', min: 1, max: 4, step: 0.01, value: 2.2 },
  hasChance: true,
  rule: (name, temperature) =>
    defineRule({
      name,
      states: 2,
      stateNames: ['down', 'up'],
      palette: ['#1b2a4a', '#f2c879'],
      neighbourhood: 'von-neumann',
      chance: true,
      inputs: { up: { count: 1 }, x: { parity: 'x' }, y: { parity: 'y' }, turn: { parity: 'generation' } },
      next(spin, { up, x, y, turn }, { chance }) {
        // Neighbours must not flip together, so the two colours of a checkerboard take turns.
        if ((x + y) % 2 !== turn) return spin;
        const energyToFlip = 4 * ((spin ? up : 4 - up) - 2);
        return chance(1 / (1 + Math.exp(energyToFlip / temperature))) ? 1 - spin : spin;
      },
    }),
  describe: (board) => `The magnetisation is ${(1 - 2 * sharesOf(board)[0]).toFixed(3)}.`,
};

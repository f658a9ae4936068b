// The presets' own rules, which are functions. Links name them, so each must keep its name, its default parameter and
// its behaviour.

import { defineBlockRule, defineRule, type Rule } from 'flatlife';
import type { Parameter } from '../model';

export interface Model {
  readonly family: string;
  /** Its `value` is the default. */
  readonly parameter?: Omit<Parameter, 'family'>;
  /** It has chance, under which a board that comes back need not go on as before. */
  readonly needsBoard?: true;
  rule(name: string, parameter: number): Rule;
}

const DARK = '#10161e';

export const [AIR, SAND, WALL] = [0, 1, 2];

const sand: Model = {
  family: 'Sand',
  rule: (name) =>
    defineBlockRule({
      name,
      states: 3,
      stateNames: ['air', 'sand', 'wall'],
      palette: [DARK, '#e8c170', '#6b7f99'],
      next([nw, ne, sw, se]) {
        if (nw === SAND && sw === AIR) [nw, sw] = [sw, nw];
        if (ne === SAND && se === AIR) [ne, se] = [se, ne];
        // A grain that cannot fall slides down a slope.
        if (nw === SAND && ne === AIR && se === AIR) [nw, se] = [se, nw];
        if (ne === SAND && nw === AIR && sw === AIR) [ne, sw] = [sw, ne];
        return [nw, ne, sw, se];
      },
    }),
};

export const [GROUND, TREE, FIRE] = [0, 1, 2];

const forestFire: Model = {
  family: 'ForestFire',
  parameter: { label: 'Lightning per million', min: 0, max: 100, step: 1, value: 4 },
  needsBoard: true,
  rule: (name, lightning) =>
    defineRule({
      name,
      states: 3,
      stateNames: ['ground', 'tree', 'fire'],
      palette: [DARK, '#2f9e44', '#ff7b29'],
      neighbourhood: 'von-neumann',
      varying: true,
      next(cell, neighbours, { random }) {
        if (cell === GROUND) return random() < 0.004 ? TREE : GROUND;
        if (cell === FIRE) return GROUND;
        return neighbours.includes(FIRE) || random() < lightning / 1e6 ? FIRE : TREE;
      },
    }),
};

export const MODELS = [sand, forestFire];

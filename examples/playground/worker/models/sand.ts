// Things that fall. A block rule moves cells within each block of 2×2, so nothing is made or lost in moving.

import { defineBlockRule } from 'flatlife';
import { DARK, type Model } from './model';

export const [AIR, SAND, WALL, WATER, OIL, PLANT, FLAME, SMOKE] = [0, 1, 2, 3, 4, 5, 6, 7];

export const sand: Model = {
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

/** From the lightest to the heaviest. Walls and plants stay where they are. */
const BY_WEIGHT = [SMOKE, AIR, FLAME, OIL, WATER, SAND];

const sinksThrough = (cell: number, other: number) =>
  BY_WEIGHT.includes(other) && BY_WEIGHT.indexOf(cell) > BY_WEIGHT.indexOf(other);
const flows = (cell: number) => cell !== SAND && BY_WEIGHT.includes(cell);
const burns = (cell: number) => cell === OIL || cell === PLANT;

export const materials: Model = {
  family: 'Materials',
  parameter: { label: 'Chance of catching fire', min: 0, max: 1, step: 0.01, value: 0.5 },
  hasChance: true,
  rule: (name, catching) =>
    defineBlockRule({
      name,
      states: 8,
      stateNames: ['air', 'sand', 'wall', 'water', 'oil', 'plant', 'fire', 'smoke'],
      palette: [DARK, '#e8c170', '#6b7f99', '#3b82f6', '#8a5a3c', '#2f9e44', '#ff7b29', '#39424e'],
      chance: true,
      next(block, { chance }) {
        const hasFlame = block.includes(FLAME);
        const catches = hasFlame && block.some(burns) && chance(catching);
        const fades = (hasFlame || block.includes(SMOKE)) && chance(hasFlame ? 0.1 : 0.015);
        let [nw, ne, sw, se] = block.map((cell) => {
          if (catches && burns(cell)) return FLAME;
          if (cell === FLAME && (fades || block.includes(WATER))) return SMOKE;
          return cell === SMOKE && fades ? AIR : cell;
        });
        const isFalling = sinksThrough(nw, sw) || sinksThrough(ne, se);
        if (sinksThrough(nw, sw)) [nw, sw] = [sw, nw];
        if (sinksThrough(ne, se)) [ne, se] = [se, ne];
        if (isFalling) return [nw, ne, sw, se];
        if (sinksThrough(nw, ne) && sinksThrough(nw, se)) return [se, ne, sw, nw];
        if (sinksThrough(ne, nw) && sinksThrough(ne, sw)) return [nw, sw, ne, se];
        // A fluid that is swapped sideways in one block after another runs along until it finds its level.
        if (nw !== ne && flows(nw) && flows(ne) && chance(0.9)) [nw, ne] = [ne, nw];
        if (sw !== se && flows(sw) && flows(se) && chance(0.9)) [sw, se] = [se, sw];
        return [nw, ne, sw, se];
      },
    }),
};

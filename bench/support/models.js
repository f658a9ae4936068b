// Rules that games, models and pictures use. Each is written twice: `rule(parameter)` for flatlife, and
// `byHand(layout, layer)` as a generation of a hand-written loop, for which `tune(parameter)` fills in any table.

import { defineBlockRule, defineRule } from 'flatlife';
import { chance, countOfEight, eachCell, largeDisc, smallDisc, sumOfEight } from './hand-loops.js';

const [ASH, TREE, FIRE] = [0, 1, 2];
const [WELL, SICK, IMMUNE] = [0, 1, 2];

/** In order of weight. Wood and stone never move. */
const [FLAME, STEAM, AIR, OIL, WATER, SAND, WOOD] = [0, 1, 2, 3, 4, 5, 6];

function nextBlock([nw, ne, sw, se], { chance }) {
  if (sw === FLAME && (nw === OIL || nw === WOOD) && chance(0.4)) nw = FLAME;
  if (se === FLAME && ne === WATER && chance(0.5)) ne = STEAM;
  if (ne === FLAME && chance(0.05)) ne = AIR;
  if (nw === STEAM && chance(0.01)) nw = WATER;
  if (nw <= SAND && nw > sw) [nw, sw] = [sw, nw];
  else if (nw <= SAND && nw > se && nw > ne) [nw, se] = [se, nw];
  if (ne <= SAND && ne > se) [ne, se] = [se, ne];
  else if (ne <= SAND && ne > sw && ne > nw) [ne, sw] = [sw, ne];
  return sw !== se && sw < SAND && se < SAND && chance(0.8) ? [nw, ne, se, sw] : [nw, ne, sw, se];
}

/** The same in place, for the block whose top left is `cells[i]`. */
const sift = (cells, i, pitch) => {
  let nw = cells[i];
  let ne = cells[i + 1];
  let sw = cells[i + pitch];
  let se = cells[i + pitch + 1];
  if (sw === FLAME && (nw === OIL || nw === WOOD) && chance(0.4)) nw = FLAME;
  if (se === FLAME && ne === WATER && chance(0.5)) ne = STEAM;
  if (ne === FLAME && chance(0.05)) ne = AIR;
  if (nw === STEAM && chance(0.01)) nw = WATER;
  const left = nw;
  const right = ne;
  if (nw <= SAND && nw > sw) {
    nw = sw;
    sw = left;
  } else if (nw <= SAND && nw > se && nw > ne) {
    nw = se;
    se = left;
  }
  if (ne <= SAND && ne > se) {
    ne = se;
    se = right;
  } else if (ne <= SAND && ne > sw && ne > nw) {
    ne = sw;
    sw = right;
  }
  const flows = sw !== se && sw < SAND && se < SAND && chance(0.8);
  cells[i] = nw;
  cells[i + 1] = ne;
  cells[i + pitch] = flows ? se : sw;
  cells[i + pitch + 1] = flows ? sw : se;
};

const RISKS = new Float64Array(9);
/** Of a flip, by the neighbours that are up and then by the cell. */
const ODDS = new Float64Array(10);

const epidemic = {
  hasChance: true,
  parameters: [0.15],
  rule: (risk) =>
    defineRule({
      states: 3,
      chance: true,
      inputs: { sick: { count: SICK } },
      next(cell, { sick }, { chance }) {
        if (cell === WELL) return chance(1 - (1 - risk) ** sick) ? SICK : WELL;
        if (cell === SICK) return chance(0.25) ? IMMUNE : SICK;
        return chance(0.04) ? WELL : IMMUNE;
      },
    }),
  tune: (risk) => RISKS.set(RISKS.map((_, sick) => 1 - (1 - risk) ** sick)),
  byHand(layout) {
    const { pitch } = layout;
    return eachCell(layout, (cells, i) => {
      if (cells[i] === SICK) return chance(0.25) ? IMMUNE : SICK;
      if (cells[i] === IMMUNE) return chance(0.04) ? WELL : IMMUNE;
      const sick = countOfEight(cells, i, pitch, SICK);
      return sick > 0 && chance(RISKS[sick]) ? SICK : WELL;
    });
  },
};

export const MODELS = [
  {
    name: 'A cyclic rule of 16 states',
    rule: () =>
      defineRule({
        states: 16,
        inputs: { eaters: { count: (cell) => (cell + 1) % 16 } },
        next: (cell, { eaters }) => (eaters > 0 ? (cell + 1) % 16 : cell),
      }),
    byHand: (layout) =>
      eachCell(layout, (cells, i) => {
        const eater = (cells[i] + 1) & 15;
        return countOfEight(cells, i, layout.pitch, eater) ? eater : cells[i];
      }),
  },
  {
    name: 'A cyclic rule of range 3',
    reach: 3,
    rule: () =>
      defineRule({
        states: 8,
        inputs: { eaters: { count: (cell) => (cell + 1) % 8, over: { shape: 'square', range: 3 } } },
        next: (cell, { eaters }) => (eaters >= 5 ? (cell + 1) % 8 : cell),
      }),
    byHand: (layout) =>
      eachCell(layout, (cells, i) => {
        const { pitch } = layout;
        const eater = (cells[i] + 1) & 7;
        let eaters = 0;
        for (let j = i - 3 * pitch; j <= i + 3 * pitch; j += pitch) {
          eaters += +(cells[j - 3] === eater) + +(cells[j - 2] === eater) + +(cells[j - 1] === eater);
          eaters += +(cells[j] === eater);
          eaters += +(cells[j + 1] === eater) + +(cells[j + 2] === eater) + +(cells[j + 3] === eater);
        }
        return eaters >= 5 ? eater : cells[i];
      }),
  },
  {
    name: 'An excitable medium of 8 states',
    rule: () =>
      defineRule({
        states: 8,
        inputs: { excited: { count: 1 } },
        next: (cell, { excited }) => (cell > 0 || excited > 0 ? (cell + 1) % 8 : 0),
      }),
    byHand: (layout) =>
      eachCell(layout, (cells, i) => (cells[i] ? (cells[i] + 1) & 7 : +(countOfEight(cells, i, layout.pitch, 1) > 0))),
  },
  {
    name: 'Heat, in 256 states',
    rule: () =>
      defineRule({
        states: 256,
        inputs: { heat: { sum: (state) => state } },
        next: (_, { heat }) => (Math.floor(heat / 8) + 3) % 256,
      }),
    byHand: (layout) => eachCell(layout, (cells, i) => (sumOfEight(cells, i, layout.pitch) >> 3) + 3),
  },
  {
    name: 'A hodgepodge machine of 201 states',
    rule: () =>
      defineRule({
        states: 201,
        inputs: { healthy: { count: 0 }, ill: { count: 200 }, germs: { sum: (state) => state } },
        next(cell, { healthy, ill, germs }) {
          if (cell === 200) return 0;
          if (cell === 0) return Math.floor((8 - healthy - ill) / 2) + Math.floor(ill / 3);
          return Math.min(Math.floor((cell + germs) / (9 - healthy)) + 35, 200);
        },
      }),
    byHand: (layout) =>
      eachCell(layout, (cells, i) => {
        const { pitch } = layout;
        const cell = cells[i];
        if (cell === 200) return 0;
        const healthy = countOfEight(cells, i, pitch, 0);
        if (cell) return Math.min((((cell + sumOfEight(cells, i, pitch)) / (9 - healthy)) | 0) + 35, 200);
        const ill = countOfEight(cells, i, pitch, 200);
        return ((8 - healthy - ill) >> 1) + ((ill / 3) | 0);
      }),
  },
  {
    name: 'Stripes, from a disc and a ring',
    reach: 6,
    rule: () =>
      defineRule({
        states: 2,
        inputs: {
          near: { count: 1, over: { shape: 'circle', range: 2 } },
          far: { count: 1, over: { shape: 'circle', range: 6, inner: 2 } },
        },
        next: (cell, { near, far }) => (11 * (cell + near) > 2 * far ? 1 : 0),
      }),
    byHand(layout) {
      const { pitch } = layout;
      const before = new Int32Array(pitch * pitch + 1);
      const update = eachCell(layout, (_, i) => {
        const near = smallDisc(before, i, pitch);
        return +(11 * near > 2 * (largeDisc(before, i, pitch) - near));
      });
      return (from, to) => {
        for (let i = 0, sum = 0; i < from.length; i++) before[i + 1] = sum += from[i];
        return update(from, to);
      };
    },
  },
  {
    name: 'A forest fire',
    hasChance: true,
    rule: () =>
      defineRule({
        states: 3,
        neighbourhood: 'von-neumann',
        chance: true,
        next(cell, neighbours, { chance }) {
          if (cell === TREE) return neighbours.includes(FIRE) || chance(1e-4) ? FIRE : TREE;
          return cell === ASH && chance(0.01) ? TREE : ASH;
        },
      }),
    byHand: (layout) =>
      eachCell(layout, (cells, i) => {
        const { pitch } = layout;
        if (cells[i] !== TREE) return cells[i] === ASH && chance(0.01) ? TREE : ASH;
        const isLit =
          cells[i - pitch] === FIRE || cells[i - 1] === FIRE || cells[i + 1] === FIRE || cells[i + pitch] === FIRE;
        return isLit || chance(1e-4) ? FIRE : TREE;
      }),
  },
  {
    name: 'Fire on a terrain',
    hasChance: true,
    layer: { name: 'fuel', states: 4 },
    rule: () =>
      defineRule({
        states: 3,
        chance: true,
        inputs: { fires: { count: FIRE }, fuel: { layer: 4 } },
        next(cell, { fires, fuel }, { chance }) {
          if (cell === TREE) return chance(1e-4 + 0.1 * fires * fuel) ? FIRE : TREE;
          return cell === ASH && chance(0.02 * fuel) ? TREE : ASH;
        },
      }),
    byHand: (layout, fuel) =>
      eachCell(layout, (cells, i) => {
        if (cells[i] !== TREE) return cells[i] === ASH && chance(0.02 * fuel[i]) ? TREE : ASH;
        return chance(1e-4 + 0.1 * countOfEight(cells, i, layout.pitch, FIRE) * fuel[i]) ? FIRE : TREE;
      }),
  },
  {
    name: 'The Ising model, by checkerboard',
    hasChance: true,
    parameters: [2.5],
    rule: (temperature) =>
      defineRule({
        states: 2,
        neighbourhood: 'von-neumann',
        chance: true,
        inputs: {
          field: { sum: (state) => 2 * state - 1 },
          x: { parity: 'x' },
          y: { parity: 'y' },
          turn: { parity: 'generation' },
        },
        next: (cell, { field, x, y, turn }, { chance }) =>
          (x + y) % 2 === turn && chance(Math.exp(((2 - 4 * cell) * field) / temperature)) ? 1 - cell : cell,
      }),
    tune: (temperature) =>
      ODDS.set(ODDS.map((_, i) => Math.exp(((2 - 4 * (i & 1)) * (2 * (i >> 1) - 4)) / temperature))),
    // It visits only the half of the cells that may flip, and works in place.
    byHand({ side, pitch, first }) {
      return (cells, _, generation) => {
        for (let y = 0, row = first; y < side; y++, row += pitch) {
          for (let i = row + ((y + generation) & 1); i < row + side; i += 2) {
            const up = cells[i - pitch] + cells[i - 1] + cells[i + 1] + cells[i + pitch];
            cells[i] ^= +chance(ODDS[2 * up + cells[i]]);
          }
        }
        return cells;
      };
    },
  },
  {
    name: 'Sand, with 8 materials',
    hasChance: true,
    rule: () => defineBlockRule({ states: 8, chance: true, next: nextBlock }),
    // It works in place, and spares itself the blocks that cross the torus's seams.
    byHand:
      ({ side, pitch, first }) =>
      (cells, _, generation) => {
        const shift = generation & 1;
        for (let row = first + shift * pitch; row < first + (side - 1) * pitch; row += 2 * pitch) {
          for (let i = row + shift; i < row + side - 1; i += 2) sift(cells, i, pitch);
        }
        return cells;
      },
  },
  { ...epidemic, name: 'An epidemic' },
  {
    ...epidemic,
    name: 'The same at 50×50, with a new rule every 200 generations',
    side: 50,
    generations: 200,
    parameters: Array.from({ length: 20 }, (_, i) => 0.1 + i / 100),
  },
];

// An excitable medium, such as heart muscle or the Belousov–Zhabotinsky reaction: the rule, its colours and a start.

import { type Board, createBoard, defineRule } from 'flatlife';

const STATES = 40;
export const RESTING = 0;

/** A resting cell is likelier to fire the more of its neighbours have just fired. It then fades through every state. */
export const rule = defineRule({
  states: STATES,
  chance: true,
  inputs: { firing: { count: [1, 2, 3, 4], over: { shape: 'circle', range: 4 } } },
  next: (cell, { firing }, { chance }) => (cell === RESTING ? +chance((firing - 14) / 10) : (cell + 1) % STATES),
});

const NIGHT = [7, 6, 22];
/** A state and its colour. Those between are blended. */
const STOPS: [state: number, colour: number[]][] = [
  [RESTING, NIGHT],
  [1, [255, 250, 224]],
  [3, [255, 200, 105]],
  [7, [246, 104, 92]],
  [13, [170, 44, 130]],
  [21, [66, 28, 122]],
  [30, [20, 20, 68]],
  [STATES, NIGHT],
];

export const palette = Array.from({ length: STATES }, (_, state) => {
  const after = STOPS.findIndex(([stop]) => stop > state);
  const [start, from] = STOPS[after - 1];
  const [end, to] = STOPS[after];
  return from.map((channel, i) => Math.round(channel + ((to[i] - channel) * (state - start)) / (end - start)));
});

/** About how many cells a wave moves while a cell goes through its states. */
const WAVELENGTH = 90;

/** Spirals that are already turning, one somewhere in each square of a grid. */
export function spirals(width: number, height: number): Board {
  const spacing = Math.max(Math.sqrt(width * height) / 2.5, 3 * WAVELENGTH);
  const columns = Math.ceil(width / spacing);
  const rows = Math.ceil(height / spacing);
  const centres = Array.from({ length: columns * rows }, (_, i) => ({
    x: (((i % columns) + 0.15 + 0.7 * Math.random()) * width) / columns,
    y: ((Math.floor(i / columns) + 0.15 + 0.7 * Math.random()) * height) / rows,
    spin: ((i % columns) + Math.floor(i / columns)) % 2 ? 1 : -1,
  }));
  return createBoard(width, height, (x, y) => {
    let nearest = Number.POSITIVE_INFINITY;
    // The angles round all the centres are added up as a product of complex numbers, so the spirals meet with no seam.
    let real = 1;
    let imaginary = 0;
    for (const centre of centres) {
      const dx = x - centre.x;
      const dy = (y - centre.y) * centre.spin;
      nearest = Math.min(nearest, dx * dx + dy * dy);
      const turned = real * dx - imaginary * dy;
      imaginary = real * dy + imaginary * dx;
      real = turned;
    }
    const turns = Math.sqrt(nearest) / WAVELENGTH + Math.atan2(imaginary, real) / (2 * Math.PI);
    // The last cells to have faded are at rest, ready for the next wave.
    const age = Math.floor((Math.ceil(turns) - turns) * (STATES + 8));
    return age < STATES ? age : RESTING;
  });
}

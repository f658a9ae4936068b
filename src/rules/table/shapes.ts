// The neighbourhoods and symmetries that a table may name.

import type { Tap } from '../automaton';

/** How many equal turns of the ring of neighbours leave a line true, and whether its mirror image is true as well. */
type Symmetry = readonly [turns: number, mirrored: boolean];

export interface Shape {
  /** The neighbours in the order in which a line lists them. */
  readonly ring: readonly Tap[];
  readonly symmetries: Readonly<Record<string, Symmetry>>;
}

/** Every shape has these. `permute` is too many images to list, and is dealt with where lines are matched. */
const COMMON: Shape['symmetries'] = { none: [1, false], permute: [1, false] };

const N: Tap = [0, -1];
const NE: Tap = [1, -1];
const E: Tap = [1, 0];
const SE: Tap = [1, 1];
const S: Tap = [0, 1];
const SW: Tap = [-1, 1];
const W: Tap = [-1, 0];
const NW: Tap = [-1, -1];

export const SHAPES: Readonly<Record<string, Shape>> = {
  vonNeumann: {
    ring: [N, E, S, W],
    symmetries: { ...COMMON, rotate4: [4, false], rotate4reflect: [4, true], reflect_horizontal: [1, true] },
  },
  Moore: {
    ring: [N, NE, E, SE, S, SW, W, NW],
    symmetries: {
      ...COMMON,
      rotate4: [4, false],
      rotate8: [8, false],
      rotate4reflect: [4, true],
      rotate8reflect: [8, true],
      reflect_horizontal: [1, true],
    },
  },
  hexagonal: {
    ring: [N, E, SE, S, W, NW],
    symmetries: {
      ...COMMON,
      rotate2: [2, false],
      rotate3: [3, false],
      rotate6: [6, false],
      rotate6reflect: [6, true],
    },
  },
  // In a ring of two, half a turn is the mirror image.
  oneDimensional: { ring: [W, E], symmetries: { ...COMMON, reflect: [2, false] } },
};

/** For each image of a line, the place in the line that each place of the ring takes its states from. */
export function imagesOf(sides: number, [turns, mirrored]: Symmetry): number[][] {
  return (mirrored ? [1, sides - 1] : [1]).flatMap((direction) =>
    Array.from({ length: turns }, (_, turn) =>
      Array.from({ length: sides }, (_, place) => ((turn * sides) / turns + direction * place) % sides),
    ),
  );
}

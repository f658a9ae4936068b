// A rule table: transitions of the form cell, neighbours…, new state. The first that matches wins, and with none the
// cell stays. A table is compiled into a decision tree (./compile.ts) or, failing that, matched as it is (./match.ts).

import { imagesOfRing, type Tap } from '../../board/neighbourhood';
import { compareTaps } from '../tree/tree';

/** How many equal turns of the ring of neighbours leave a line true, and whether its mirror image is true as well. */
type Symmetry = readonly [turns: number, mirrored: boolean];

interface Shape {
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

/** The neighbourhoods and symmetries that a table may name. */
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

/** An item of a transition is a state, or this plus the index of a variable. */
export const FIRST_VARIABLE = 256;

export interface Variable {
  readonly name: string;
  /** In the order given, and each once. */
  readonly states: Uint8Array;
}

export interface Table {
  readonly states: number;
  /** A key of `SHAPES`, and one of that shape's symmetries. */
  readonly neighbourhood: string;
  readonly symmetry: string;
  readonly variables: readonly Variable[];
  /** The items of every transition, end to end. A new state that is a variable also stands earlier in its transition. */
  readonly transitions: Int32Array;
}

/** How a table's transitions lie over a neighbourhood. */
export interface Layout {
  /** The number of items in a transition. */
  readonly width: number;
  /** The neighbours, in the order in which a tree asks about them. */
  readonly taps: readonly Tap[];
  /** For each image of a transition under the symmetry, which of its items each tap must match. */
  readonly images: readonly (readonly number[])[];
  /** Under `permute` there is one image, whose items may be matched in any order. */
  readonly anyOrder: boolean;
}

export function layoutOf({ neighbourhood, symmetry }: Table): Layout {
  const { ring, symmetries } = SHAPES[neighbourhood];
  const taps = [...ring].sort(compareTaps);
  const images = imagesOfRing(ring.length, ...symmetries[symmetry]);
  return {
    width: ring.length + 2,
    taps,
    images: images.map((image) => taps.map((tap) => 1 + image[ring.indexOf(tap)])),
    anyOrder: symmetry === 'permute',
  };
}

export function statesOf({ variables }: Pick<Table, 'variables'>, item: number): Uint8Array {
  return item < FIRST_VARIABLE ? Uint8Array.of(item) : variables[item - FIRST_VARIABLE].states;
}

/**
 * The variables that stand twice in a transition, and so are the same state each time. Where two bindings match, the
 * earlier wins. Golly changes the first name of the alphabet fastest, so that one comes last here.
 */
export function boundVariables({ variables }: Table, items: Int32Array): number[] {
  const nameOf = (item: number) => variables[item - FIRST_VARIABLE].name;
  const repeats = items.filter((item, place) => item >= FIRST_VARIABLE && items.indexOf(item) < place);
  return [...new Set(repeats)].sort((a, b) => (nameOf(a) < nameOf(b) ? 1 : -1));
}

/** A transition with states in place of these variables, each way in turn. It goes no further where `mayMatch` says no. */
export function* bindingsOf(
  table: Table,
  items: Int32Array,
  bound: readonly number[],
  mayMatch: (items: Int32Array) => boolean = () => true,
): Generator<Int32Array> {
  if (!bound.length) return yield items;
  for (const state of statesOf(table, bound[0])) {
    const narrowed = items.map((item) => (item === bound[0] ? state : item));
    if (mayMatch(narrowed)) yield* bindingsOf(table, narrowed, bound.slice(1), mayMatch);
  }
}

// A rule table: transitions of the form cell, neighbours…, new state. The first that matches wins, and with none the
// cell stays. A table is compiled into a decision tree (./compile.ts) or, failing that, matched as it is (./match.ts).

import type { Tap } from '../automaton';
import { compareTaps } from '../tree/tree';
import { imagesOf, SHAPES } from './shapes';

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
  const images = imagesOf(ring.length, symmetries[symmetry]);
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

// A rule as the engines see it. An engine asks what a rule offers, and never what kind it is.

import type { Field } from '../board/field';
import type { Tap } from '../board/neighbourhood';
import type { Logic } from '../program/logic';
import type { Counting } from './wide/counting';

export type { Tap };

/** Where and when a cell is computed. Engines reuse one object, so a rule must not keep it. */
export interface Site {
  x: number;
  y: number;
  /** The generation that is being left. On the plane, only its phase. */
  generation: number;
  seed: number;
  /** The size of a board whose opposite edges are joined, else 0. What straddles a seam has one place by these. */
  wrapWidth: number;
  wrapHeight: number;
}

/**
 * Computes one generation of a field into another of the same shape. It reads the margin of `from` as deep as the rule
 * reaches, and may spoil the margin of `to`. `corner` is the site of cell (0, 0), and is left as it was.
 */
export type Sweep = (from: Field, to: Field, corner: Site) => void;

/** What every rule has. This alone is enough to run it. */
interface Behaviour {
  /** For people and files. Two rules may share one, so nothing is keyed on it. */
  readonly name: string;
  readonly states: number;
  /** The furthest that a tap lies along either axis, and at least 1. Ghosts, margins and leaps follow from it. */
  readonly reach: number;
  /** The rule is the same again after this many generations: 1, or 2 if it asks whether the generation is odd. */
  readonly phases: number;
  /** The same for places: 1, or 2 if it asks whether x or y is odd. */
  readonly lattice: number;
  /** Whether it may depend on all of its site, so that no two cells or generations need be alike. */
  readonly varies: boolean;
  /** The neighbours, without the cell itself. A wide rule may have a million, and lists them only when asked. */
  readonly taps: readonly Tap[];
  /** A cell's next state, given its neighbours' states in the order of `taps`. Only a user's own function throws. */
  next(cell: number, neighbours: Uint8Array, site: Site): number;
  /** What a file or a function gave. `appearanceOf` also knows the colours and names for rules of our own. */
  readonly palette?: readonly (readonly [red: number, green: number, blue: number])[] | undefined;
  readonly stateNames?: readonly string[] | undefined;
  /** Whether the states from 2 up only age, as under Generations. They are then drawn fading. */
  readonly decays?: boolean | undefined;
  /** The neighbours that its notation speaks of, as in ./life/table.ts, if they may be fewer than its taps. */
  readonly shape?: number | undefined;
  /** If it came from a file or a function, so that its name does not say what it does: see ./definition.ts. */
  readonly definition?: object | undefined;
}

/** A decision diagram, laid flat. From `at = root`, each tap in turn gives `at = table[at + state]`, and the last `at` is the next state. */
export interface Diagram {
  /** The cells in the order in which they are asked about, the cell itself among them. */
  readonly variableOrder: readonly Tap[];
  readonly root: number;
  readonly table: Int32Array;
}

/** Faster ways to the same answers. Each is worked out when first asked for, and then kept. */
interface Offers {
  /** If it is Life-like: the counts of neighbours, as bits 0 to 8, on which a cell is born and survives. */
  readonly counts?: { readonly birth: number; readonly survival: number } | undefined;
  /**
   * If it sees the 3×3 neighbourhood, and only whether each neighbour is in state 1: the next state at
   * `cell << 9 | nine`, where `nine` has a bit for each such cell, the middle too, in reading order from the high bit.
   */
  lookup?(): Uint8Array;
  /** If it fits a small circuit on the 3×3 neighbourhood. Whether it does, and the encoding, are the same in each phase. */
  logic?(phase: number): Logic | undefined;
  /** If all its cases are tabulated, and it is the same everywhere and always. */
  diagram?(): Diagram | undefined;
  /**
   * If many neighbourhoods are alike to it: folds one more neighbour into a number that starts at 0. Those that come to
   * the same number must be alike, which spares asking about each.
   */
  summarise?(summary: number, tap: number, state: number, site: Site): number;
  /** If it sees its neighbours only as one weighted sum: how it counts. */
  readonly counting?: Counting | undefined;
  /** If it has a better way over a field than `next` for each cell: one in plain JavaScript. */
  sweep?(): Sweep;
  /** The same with WebAssembly's vectors, where they can be had. */
  vectorSweep?(): Sweep | undefined;
}

export interface Automaton extends Behaviour, Offers {}

/** One of Life's family. */
export type Tabulated = Automaton & Required<Pick<Offers, 'lookup'>>;

/** Reads one way of writing rules. It returns undefined for another notation's text, and `refuse`s a fault in its own. */
export type Notation = (text: string, refuse: (reason: string) => never) => Automaton | undefined;

/** What a rule has that sees the 3×3 neighbourhood, and is the same everywhere and always. */
export const UNIFORM = { reach: 1, phases: 1, lattice: 1, varies: false } as const;

// biome-ignore format: laid out as they lie
export const MOORE_TAPS: readonly Tap[] = [
  [-1, -1], [0, -1], [1, -1],
  [-1,  0],          [1,  0],
  [-1,  1], [0,  1], [1,  1],
];

export function siteAt(generation: number, seed = 0): Site {
  return { x: 0, y: 0, generation, seed, wrapWidth: 0, wrapHeight: 0 };
}

// A rule as the engines see it. An engine asks what a rule offers, and never what kind it is.

import type { Tap } from '../board/neighbourhood';
import type { CircuitProgram } from '../program/circuit';
import type { Program, Table } from '../program/program';

/** Automata pass between copies of the library only at the same version, which changes with the shape of one. */
export const AUTOMATON_VERSION = 2;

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

/** What a rule depends on besides cells and parities. */
export interface Variation {
  readonly chance: boolean;
  readonly place: boolean;
  readonly time: boolean;
}

/** Whether no two generations need be alike. Draws differ in each. */
export function dependsOnTime(varies: Variation | false): boolean {
  return varies && (varies.chance || varies.time);
}

/** A board that a rule reads and never changes. */
export interface Layer {
  readonly name: string;
  readonly states: number;
}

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
  /** If its cells lie in blocks or are triangles, which must match across a board's seams. */
  readonly tiling?: 'blocks' | 'triangles' | undefined;
  /** False if equal neighbourhoods always go on alike, which the plane and the analyses need. */
  readonly varies: Variation | false;
  /** The neighbours, without the cell itself. A wide rule may have a million, and lists them only when asked. */
  readonly taps: readonly Tap[];
  /** A cell's next state, given its neighbours' states in the order of `taps`. Only a user's own function throws. */
  next(cell: number, neighbours: Uint8Array, site: Site): number;
  /** In the order in which its programs number them. Only a program reads these, and `next` takes them as empty. */
  readonly layers?: readonly Layer[] | undefined;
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

/** A decision diagram over cells, laid out as a program's is. */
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
  circuit?(phase: number): CircuitProgram | undefined;
  /** A program over cells of a byte each. */
  program?(phase: number): Program;
  /** If all its cases are tabulated. For a rule that asks whether place or time is odd, it holds at `site`. */
  diagram?(site?: Site): Diagram | undefined;
  /**
   * If many neighbourhoods are alike to it: folds one more neighbour into a number that starts at 0. Those that come to
   * the same number must be alike, which spares asking about each.
   */
  summarise?(summary: number, tap: number, state: number, site: Site): number;
  /** If it is a two-state rule seen as differences from a background, which is in these states in even and odd generations. */
  readonly differences?: { readonly of: Automaton; readonly background: readonly [number, number] } | undefined;
}

/** The answer to a case of a rule's program: a state, or a block. It throws if the user's function fails. */
export type Ask = (values: Int32Array, site: Site) => number;

/** A user's function of a cell and its neighbours, without the copying and checking that `next` does round it. */
export interface Callback {
  /** The neighbourhood as the user gave it, which may name a place twice, or the cell itself. */
  readonly taps: readonly Tap[];
  /** The function may change `neighbours`, throw, or give anything. */
  create(): (cell: number, neighbours: Uint8Array, site: Site) => unknown;
  blame(cell: number, neighbours: Uint8Array, site: Site, failure: { cause: unknown } | { answer: unknown }): Error;
}

/**
 * What a rule has that was made from a user's function. That function may itself run a board under the same rule, so
 * each sweep makes its own way to call it.
 */
interface UserFunction {
  /** Whether its answers are tabulated, now or as boards need them. */
  readonly compiled?: boolean | undefined;
  /** If it is compiled: its program with every answer in a table, however long that takes to fill. */
  tabulated?(phase: number): Program<Table>;
  createAsk?(): Ask;
  readonly callback?: Callback | undefined;
  /** Asks a few cases again, and throws if an answer has changed. Whatever keeps answers calls this before it runs. */
  recheck?(): void;
}

export interface Automaton extends Behaviour, Offers, UserFunction {}

/** Reads one way of writing rules. It returns undefined for another notation's text, and `refuse`s a fault in its own. */
export type Notation = (text: string, refuse: (reason: string) => never) => Automaton | undefined;

/** What a rule has that sees the 3×3 neighbourhood, and is the same everywhere and always. */
export const UNIFORM = { reach: 1, phases: 1, lattice: 1, varies: false } as const;

export function siteAt(generation: number, seed = 0): Site {
  return { x: 0, y: 0, generation, seed, wrapWidth: 0, wrapHeight: 0 };
}

/** A rule's answer, or −1 where the user's function fails. That is an error only if a board reaches the case. */
export function answerOrFault(rule: Automaton, cell: number, neighbours: Uint8Array, site: Site): number {
  try {
    return rule.next(cell, neighbours, site);
  } catch {
    return -1;
  }
}

/** The same rule with some members changed. Unlike a spread, this leaves `taps` unlisted until they are asked for. */
export function withMembers(rule: Automaton, members: Partial<Automaton>): Automaton {
  return Object.defineProperties(
    {},
    { ...Object.getOwnPropertyDescriptors(rule), ...Object.getOwnPropertyDescriptors(members) },
  ) as Automaton;
}

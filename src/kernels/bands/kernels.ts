// What the two packed engines do differently, and what they take from a rule.

import type { CircuitProgram, Encoding } from '../../program/circuit';
import type { Automaton } from '../../rules/automaton';
import { getOrCreate } from '../../support/cache';

/**
 * Copies `count` rows of `length` cells in each of the eight bands between the planes at `cells` and `staging`, where
 * they lie a byte a cell, each band `pitch` after the last. A row's last vector may spill into what follows it.
 * Packing gives a value other than 0 if a cell is in a state that the rule lacks.
 */
export type RowKernel = (
  length: number,
  count: number,
  stride: number,
  planeBytes: number,
  cells: number,
  staging: number,
  pitch: number,
) => unknown;

/**
 * Computes one generation of `rows` rows of bytes, whose ghosts and halo rows have been filled. `oddBands` is that of the
 * first row, and `coefficients` are those of a Life-like rule.
 */
export type SweepKernel = (
  columns: number,
  rows: number,
  stride: number,
  planeBytes: number,
  cells: number,
  nextCells: number,
  oddBands: number,
  coefficients: number,
) => unknown;

/**
 * Addresses are bytes in the memory that the kernels are for. `cells` is the address of a row's
 * first cell in plane 0, and each further plane lies `planeBytes` on.
 */
export interface Kernels {
  readonly pack: RowKernel;
  readonly unpack: RowKernel;
  /** Runs the moves that lie from `first` up to `end` on one plane, which has this test of a state. */
  readonly move: (first: number, end: number, cells: number, mask: number, value: number) => unknown;
  /** The sweep for even generations, and the one for odd if the rule has two phases. */
  readonly sweepEven: SweepKernel;
  readonly sweepOdd?: SweepKernel;
  /**
   * All of those at once, for one generation of a Life-like rule on a board that is staged whole and clears no ring. It
   * takes `pack`'s parameters, then `nextCells`, the end of the ghosts' moves and the coefficients, and gives `pack`'s result.
   */
  readonly roundTrip?: (...parameters: number[]) => unknown;
}

/** A rule as the packed engines run it. */
export interface BandProgram {
  readonly states: number;
  readonly encoding: Encoding;
  /** The planes that a cell reads of its neighbours. Only these need ghosts. */
  readonly seenPlanes: readonly number[];
  /** A circuit for each phase. With none, it adds up the nine cells, and applies the rule's coefficients. */
  readonly circuits?: readonly CircuitProgram[];
}

/** One program serves every Life-like rule, so that a new one has nothing to derive or compile. */
export const COUNTING: BandProgram = { states: 2, encoding: [{ mask: 1, value: 1 }], seenPlanes: [0] };

function deriveProgram(rule: Automaton): BandProgram | null {
  const circuits: CircuitProgram[] = [];
  for (let phase = 0; phase < rule.phases; phase++) {
    const circuit = rule.circuit?.(phase);
    if (!circuit) return null;
    circuits.push(circuit);
  }
  const inputs = circuits.flatMap((circuit) => circuit.inputs);
  const seen = inputs.flatMap((input) => (input.kind === 'bit' && (input.dx || input.dy) ? input.plane : []));
  return { states: rule.states, encoding: circuits[0].encoding, seenPlanes: [...new Set(seen)], circuits };
}

const programs = /* @__PURE__ */ new WeakMap<Automaton, BandProgram | null>();

/** The rule's own circuits, if it has any. This may call a user's function, which may itself run a board. */
export function circuitProgram(rule: Automaton): BandProgram | null {
  return getOrCreate(programs, rule, deriveProgram);
}

/** How many coefficients a Life-like rule has. */
export const COEFFICIENTS = 20;

/**
 * A Life-like rule in algebraic normal form, for the kernels that serve all such rules. Those add up the nine cells, into
 * the bits `ones`, `twos`, `fours` and `eight`. With `centre` that makes five signals, and any function of signals is an
 * exclusive or of some of their products. Bit i says whether to take the product of the signals that i has bits for,
 * `centre` lowest. As the sum is at most 9, only the first twenty can be 1.
 */
export function coefficientsOf({ birth, survival }: NonNullable<Automaton['counts']>): number {
  let coefficients = 0;
  for (let i = 0; i < COEFFICIENTS; i++) {
    // In case i the products that are 1 are its subsets. Its own makes up for what the others get wrong.
    let bit = i & 1 ? (survival << 1) >> (i >> 1) : birth >> (i >> 1);
    for (let subset = 0; subset < i; subset++) if ((subset & i) === subset) bit ^= coefficients >> subset;
    coefficients |= (bit & 1) << i;
  }
  return coefficients;
}

/**
 * A move is a strided run of bytes that fills ghosts. It turns the source's bits round by `turn`, so that those of one
 * band come to lie in another:
 *
 *     target = (target & keep) | ((source << turn) & takeHigh) | ((source >> (8 - turn)) & takeLow) | set
 *
 * In memory it is eleven 32-bit fields: the target and its stride, the source and its stride, the count, `turn`, `keep`,
 * `takeHigh`, `takeLow`, `set`, and the state whose planes take `set`.
 */
export const MOVE_BYTES = 44;

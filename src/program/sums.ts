// How a wide neighbourhood is summed in a few steps.
//
// Take a running sum of the cells along some direction. A cell is then the difference of two sums, so a weighted total
// of cells is also a weighted total of sums, whose weights are the differences of the old ones along that direction.
// Where the weights do not change, those are 0. After sums to the right and downwards, all that is left of a square
// is its four corners; after both diagonals, eight terms are left of a diamond; and a circle keeps two a column.
//
// This is exact for sums that wrap round at 2^8 or 2^16, so long as the total itself fits. Nor need a sum start from 0:
// whatever it brings along cancels in the differences.

import type { ShapeName, Tap } from '../board/neighbourhood';
import { getOrCreate } from '../support/cache';

/** A weight for each place round a cell. */
export interface Stencil {
  readonly reach: number;
  /** In reading order, in a square of side 2 × reach + 1. */
  readonly weights: Int32Array;
  /** Directions along which the weights seldom change, so that running sums save work. */
  readonly grain?: readonly Tap[] | undefined;
  /** Whether it is upside down for a cell whose x + y is odd. */
  readonly flips?: boolean;
}

export const DOWN: Tap = [0, 1];
export const RIGHT: Tap = [1, 0];
export const AXES: readonly Tap[] = [RIGHT, DOWN];
export const FALLING: Tap = [1, 1];
export const RISING: Tap = [-1, 1];

export const GRAIN_OF_SHAPE: Record<ShapeName, readonly Tap[]> = {
  square: AXES,
  diamond: [FALLING, RISING],
  circle: [DOWN],
  hexagon: [RIGHT, DOWN, FALLING],
  row: [RIGHT],
};

export function createStencil(
  reach: number,
  weightOf: (x: number, y: number) => number,
  grain?: readonly Tap[],
): Stencil {
  const weights = new Int32Array((2 * reach + 1) ** 2);
  for (let y = -reach, i = 0; y <= reach; y++) for (let x = -reach; x <= reach; x++) weights[i++] = weightOf(x, y);
  return { reach, weights, grain };
}

export function weightAt({ reach, weights }: Stencil, x: number, y: number): number {
  return Math.max(x, -x, y, -y) > reach ? 0 : weights[(y + reach) * (2 * reach + 1) + x + reach];
}

/** Visits each place that has a weight, in reading order. */
export function forEachWeight(
  { reach, weights }: Stencil,
  visit: (x: number, y: number, weight: number) => void,
): void {
  for (let y = -reach, i = 0; y <= reach; y++) {
    for (let x = -reach; x <= reach; x++, i++) if (weights[i]) visit(x, y, weights[i]);
  }
}

/** The running sum at this offset from a cell, times a weight. */
export type SumTerm = readonly [dx: number, dy: number, weight: number];

export interface Sums {
  /** A running sum is taken along each in turn. */
  readonly directions: readonly Tap[];
  /** The terms that add up to a total: a list for all cells, or one for even cells and one for odd. */
  readonly terms: readonly (readonly SumTerm[])[];
}

/** All the directions together move a term no further than this. */
export const FURTHEST_SHIFT = 4;

/** No rule may need more for each cell. That is as many as there are places within range 50. */
export const MAX_TERMS = 101 * 101;

/** The terms that are left after sums along these directions. It stops listing once there are too many. */
export function termsAfter(stencil: Stencil, directions: readonly Tap[], flip = 1): SumTerm[] {
  const middle = stencil.reach + FURTHEST_SHIFT;
  const side = 2 * middle + 1;
  const weights = new Int32Array(side * side);
  forEachWeight(stencil, (x, y, weight) => {
    weights[(middle + flip * y) * side + middle + x] = weight;
  });
  for (const [dx, dy] of directions) {
    for (let i = 0, ahead = dy * side + dx; ahead < weights.length; ) weights[i++] -= weights[ahead++];
  }
  const terms: SumTerm[] = [];
  for (let i = 0; i < weights.length && terms.length <= MAX_TERMS; i++) {
    if (weights[i]) terms.push([(i % side) - middle, Math.floor(i / side) - middle, weights[i]]);
  }
  return terms;
}

/** All the running sums in one pass: a cell's sum is its own value, and these terms of the sums before it. */
export function carriedTerms(directions: readonly Tap[]): SumTerm[] {
  return termsAfter({ reach: 0, weights: Int32Array.of(-1) }, directions).filter(([dx, dy]) => dx || dy);
}

/** About how many vector instructions a plan takes for each vector of cells. */
export function costOfSums({ directions, terms }: Sums): number {
  return terms.flat().length + (directions.length && 4 + 2 ** directions.length);
}

/** Past this the grain always wins, and trying the other ways takes time. */
const SHORT_REACH = 20;

const plans = /* @__PURE__ */ new WeakMap<Stencil, Sums>();

/** The cheapest way to sum: along the grain, down the columns, or cell by cell. */
export function planSums(stencil: Stencil): Sums {
  return getOrCreate(plans, stencil, ({ grain, reach, flips }) => {
    const ways = grain && reach > SHORT_REACH ? [grain] : [[], [DOWN], grain ?? [RIGHT]];
    const sides = flips ? [1, -1] : [1];
    return ways
      .map((directions) => ({ directions, terms: sides.map((flip) => termsAfter(stencil, directions, flip)) }))
      .reduce((best, other) => (costOfSums(other) < costOfSums(best) ? other : best));
  });
}

const countTaps = ({ weights }: Stencil) => weights.reduce((taps, weight) => taps + +(weight !== 0), 0);

export interface CountPlan {
  /** The different lists of weights, and which of them each state of the cell itself takes. */
  readonly lists: readonly Int32Array[];
  readonly listOfState: readonly number[];
  /** If it is cheaper to compare each neighbour with one state than to sum under every list: that state, for each. */
  readonly matches: readonly number[] | undefined;
}

/** The state that alone weighs anything, and weighs 1; or −1. */
export function onlyCounted(weights: Int32Array): number {
  return weights.reduce((total, weight) => total + weight, 0) === 1 ? weights.indexOf(1) : -1;
}

/** Each list after the first takes a plane of sums of its own, and a choice between the totals. */
const COST_OF_PLANE = 16;

const costOfLists = (stencil: Stencil, lists: number) =>
  lists * costOfSums(planSums(stencil)) + (lists - 1) * COST_OF_PLANE;

/** How to sum when the cell's own state may say what its neighbours weigh. */
export function planCount(stencil: Stencil, stateWeights: readonly Int32Array[]): CountPlan {
  const indices = new Map<string, number>();
  const lists: Int32Array[] = [];
  const listOfState = stateWeights.map((list) => getOrCreate(indices, list.join(), () => lists.push(list) - 1));
  const matches = stateWeights.map(onlyCounted);
  const isMatched =
    lists.length > 1 && !matches.includes(-1) && countTaps(stencil) <= costOfLists(stencil, lists.length);
  return { lists, listOfState, matches: isMatched ? matches : undefined };
}

export function costOfCount(stencil: Stencil, { lists, matches }: CountPlan): number {
  return matches ? countTaps(stencil) : costOfLists(stencil, lists.length);
}

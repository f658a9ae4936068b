// How a wide neighbourhood is counted in a few steps.
//
// Take a running sum of the cells along some direction. A cell is then the difference of two sums, so a weighted total
// of cells is also a weighted total of sums, whose weights are the differences of the old ones along that direction.
// Where the weights do not change, those are 0. After sums to the right and downwards, all that is left of a square
// is its four corners; after both diagonals, eight terms are left of a diamond; and a circle keeps two a column.
//
// This is exact for sums that wrap round at 2^8 or 2^16, so long as the count itself fits. Nor do rows need to end: a
// sum may run on from one into the next, because whatever it brings along cancels in the differences.

import type { Tap } from '../automaton';
import { DOWN, forEachWeight, type Neighbourhood } from './neighbourhoods';

/** The running sum at this offset from a cell, times a weight. */
export type Term = readonly [dx: number, dy: number, weight: number];

export interface Sums {
  /** A running sum is taken along each in turn. */
  readonly directions: readonly Tap[];
  /** The terms that add up to a count: a list for all cells, or one for even cells and one for odd. */
  readonly terms: readonly (readonly Term[])[];
}

/** All the directions together move a term no further than this. */
export const FURTHEST_SHIFT = 4;

/** No rule may need more for each cell. That is as many as there are places within range 50. */
export const MAX_TERMS = 101 * 101;

/** The terms that are left after sums along these directions. It stops listing once there are too many. */
function differences(neighbourhood: Neighbourhood, directions: readonly Tap[], flip = 1): Term[] {
  const middle = neighbourhood.reach + FURTHEST_SHIFT;
  const side = 2 * middle + 1;
  const weights = new Int32Array(side * side);
  forEachWeight(neighbourhood, (x, y, weight) => {
    weights[(middle + flip * y) * side + middle + x] = weight;
  });
  for (const [dx, dy] of directions) {
    for (let i = 0, ahead = dy * side + dx; ahead < weights.length; ) weights[i++] -= weights[ahead++];
  }
  const terms: Term[] = [];
  for (let i = 0; i < weights.length && terms.length <= MAX_TERMS; i++) {
    if (weights[i]) terms.push([(i % side) - middle, Math.floor(i / side) - middle, weights[i]]);
  }
  return terms;
}

/** All the running sums in one pass: a cell's sum is its own value, and these terms of the sums before it. */
export function carriedTerms(directions: readonly Tap[]): Term[] {
  return differences({ reach: 0, weight: () => -1 }, directions).filter(([dx, dy]) => dx || dy);
}

/** Past this the grain always wins, and trying the other ways takes time. */
const SHORT_REACH = 20;

/** The way to count with the fewest terms: along the grain, down the columns, or cell by cell. */
export function planSums(neighbourhood: Neighbourhood): Sums {
  const flips = neighbourhood.flips ? [1, -1] : [1];
  const cost = ({ directions, terms }: Sums) => terms.flat().length + 2 ** directions.length;
  const { grain, reach } = neighbourhood;
  const ways = grain && reach > SHORT_REACH ? [grain] : [[], [DOWN], ...(grain ? [grain] : [])];
  return ways
    .map((directions) => ({ directions, terms: flips.map((flip) => differences(neighbourhood, directions, flip)) }))
    .reduce((best, other) => (cost(other) <= cost(best) ? other : best));
}

import { forEachWeight, type Neighbourhood } from './neighbourhoods';
import type { Sums } from './sums';

/** The counts from one to the other, with both. */
export type Span = readonly [least: number, most: number];

/** A rule that only counts. A cell's count is the sum over its neighbourhood of each place's weight times its state's. */
export interface Counting {
  readonly states: number;
  readonly neighbourhood: Neighbourhood;
  /** States past the end of the list weigh nothing. */
  readonly stateWeights: readonly number[];
  /** How to count, which is worked out when first asked for. */
  sums(): Sums;
  /** The counts that can arise. */
  readonly extent: Span;
  /** The counts on which a dead cell is born, and a live one survives. Each list is in order, with no overlap. */
  readonly thrivesOn: readonly [birth: readonly Span[], survival: readonly Span[]];
}

export function extentOf(neighbourhood: Neighbourhood, stateWeights: readonly number[]): Span {
  let [least, most] = [0, 0];
  forEachWeight(neighbourhood, (_x, _y, weight) => {
    if (weight < 0) least += weight;
    else most += weight;
  });
  const heaviest = Math.max(...stateWeights);
  return [least * heaviest, most * heaviest];
}

/**
 * A cell is born only if its neighbours that are not 0 weigh at least this much. Where that is above 0, the rule's sweeps
 * also take a field in which the empty margin after one row is the margin before the next.
 */
export function weightForBirth({ stateWeights, thrivesOn: [birth] }: Counting): number {
  return stateWeights[0] ? 0 : (birth[0]?.[0] ?? Number.POSITIVE_INFINITY) / Math.max(...stateWeights);
}

function includes(spans: readonly Span[], count: number): boolean {
  for (let start = 0, end = spans.length; start < end; ) {
    const middle = (start + end) >> 1;
    if (count < spans[middle][0]) end = middle;
    else if (count > spans[middle][1]) start = middle + 1;
    else return true;
  }
  return false;
}

/** As under Generations, a live cell that does not survive ages through the other states, and nothing stops it. */
export function nextState({ states, thrivesOn }: Counting, cell: number, count: number): number {
  return cell < 2 && includes(thrivesOn[cell], count) ? 1 : cell && (cell + 1) % states;
}

import { MAX_COST } from './passes';

/** A submission aims to take this many milliseconds: short enough to leave a display its frames, and to abort soon. */
const AIM = 20;
/** Where a round trip itself is slow, a submission may take several of those, up to this. Watchdogs allow about 2 s. */
const LONGEST_AIM = 250;
const ROUND_TRIPS = 4;
const MAX_GROWTH = 4;

/** Finds how much work a submission should have, from how long the last ones took. GPUs differ a thousandfold. */
export class Pace {
  /** In instructions. A submission ends with the dispatch that reaches it. */
  budget = MAX_COST;
  #quickest = Number.POSITIVE_INFINITY;

  /** Takes note of a submission. One with no work measures the round trip. */
  record(cost: number, milliseconds: number): void {
    this.#quickest = Math.min(this.#quickest, milliseconds);
    const aim = Math.min(Math.max(AIM, ROUND_TRIPS * this.#quickest), LONGEST_AIM);
    const fitting = cost * Math.min(aim / milliseconds, MAX_GROWTH);
    // A short run that was quick says little of how much more would fit.
    this.budget = milliseconds > aim ? Math.min(this.budget, fitting || this.budget) : Math.max(this.budget, fitting);
  }
}

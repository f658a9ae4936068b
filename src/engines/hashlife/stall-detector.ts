// A run whose leaps are so short for want of memory that it would never end must not hang.
//
// Its pace so far does not settle that: chaos that crawls now may die down, and then the rest is free. So a run is
// given up soon only if it shows no sign of that, and otherwise after much longer. All of it is counted in work, so the
// verdict is the same on any machine.

/** A run is judged whenever it has done this much work and filled the memory this often. */
const CHECK_INTERVAL = 0.7e9;
const MIN_COLLECTIONS = 6;
/** A rest that would take this long at the last interval's pace is too far to go. */
const MAX_FORECAST = 3600e9;
/** How many checks in a row may find it too far, while there are signs of change. */
const MAX_CHECKS = 30;
/** Guns and machines lose fewer of their cells than this from a peak. Chaos loses more. */
const FALL = 32n;

export class StallDetector {
  private collections = 0;
  private checksTooFar = 0;
  private peak = 0n;
  private hasFallen = false;
  private leftHalfway: bigint | undefined;

  constructor(
    private workAtStart: number,
    private leftAtStart: bigint,
  ) {}

  /** Asked each time that the memory has filled. */
  isStalled(work: number, left: bigint, population: bigint): boolean {
    if (population > this.peak) this.peak = population;
    this.hasFallen ||= population < this.peak - this.peak / FALL;
    const spent = work - this.workAtStart;
    const progress = Math.min(spent / CHECK_INTERVAL, ++this.collections / MIN_COLLECTIONS);
    if (progress >= 0.5) this.leftHalfway ??= left;
    if (progress < 1) return false;

    const done = this.leftAtStart - left;
    const isTooFar = (Number(left) / Number(done)) * spent > MAX_FORECAST;
    const isQuickening = 4n * ((this.leftHalfway as bigint) - left) > 3n * done;
    const isChanging = this.hasFallen || isQuickening;
    this.checksTooFar = isTooFar ? this.checksTooFar + 1 : 0;
    this.workAtStart = work;
    this.leftAtStart = left;
    this.leftHalfway = undefined;
    this.collections = 0;
    this.peak = population;
    this.hasFallen = false;
    return isTooFar && (!isChanging || this.checksTooFar >= MAX_CHECKS);
  }
}

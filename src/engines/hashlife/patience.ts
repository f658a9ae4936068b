// A run whose leaps are so short for want of memory that it would never end must not hang.
//
// Its pace so far does not settle that: chaos that crawls now may die down, and then the rest is free. So a run is
// given up soon only if it shows no sign of that, and otherwise after much longer. All of it is counted in work, so the
// verdict is the same on any machine.

/** A run is judged whenever it has done this much work and filled the memory this often. */
const SPELL = 0.7e9;
const MIN_COLLECTIONS = 6;
/** A rest that would take this long at the last spell's pace is too far to go. */
const HOPELESS = 3600e9;
/** How many spells in a row may find it too far, while there are signs of change. */
const MAX_SPELLS = 30;
/** Guns and machines lose fewer of their cells than this from a peak. Chaos loses more. */
const FALL = 32n;

export class Patience {
  private collections = 0;
  private spellsTooFar = 0;
  private peak = 0n;
  private hasFallen = false;
  private leftHalfway: bigint | undefined;

  constructor(
    private workAtStart: number,
    private leftAtStart: bigint,
  ) {}

  /** Asked each time that the memory has filled. */
  isExhausted(work: number, left: bigint, population: bigint): boolean {
    if (population > this.peak) this.peak = population;
    this.hasFallen ||= population < this.peak - this.peak / FALL;
    const spent = work - this.workAtStart;
    const progress = Math.min(spent / SPELL, ++this.collections / MIN_COLLECTIONS);
    if (progress >= 0.5) this.leftHalfway ??= left;
    if (progress < 1) return false;

    const done = this.leftAtStart - left;
    const isTooFar = (Number(left) / Number(done)) * spent > HOPELESS;
    const isQuickening = 4n * ((this.leftHalfway as bigint) - left) > 3n * done;
    const isChanging = this.hasFallen || isQuickening;
    this.spellsTooFar = isTooFar ? this.spellsTooFar + 1 : 0;
    [this.workAtStart, this.leftAtStart, this.leftHalfway] = [work, left, undefined];
    [this.collections, this.peak, this.hasFallen] = [0, population, false];
    return isTooFar && (!isChanging || this.spellsTooFar >= MAX_SPELLS);
  }
}

/**
 * Forecasts what the rest of a run will cost. Work is taken to go on growing as the same power of the generations as it
 * has lately: 1 for a steady pattern, 2 for a gun on tiles, and near 0 once HashLife has seen all that a pattern does.
 */
export class Trend {
  generations = 0;
  work = 0;
  /** Two earlier totals. The older is from at most half as many generations. */
  private older = { generations: 0, work: 0 };
  private newer = this.older;

  add(generations: number, work: number): void {
    this.generations += generations;
    this.work += work;
    if (this.generations < 2 * this.newer.generations) return;
    this.older = this.newer;
    this.newer = { generations: this.generations, work: this.work };
  }

  /** Until it is, a forecast takes the pace to be steady. */
  get isKnown(): boolean {
    return this.older.generations > 0;
  }

  forecast(moreGenerations: number): number {
    const { generations, work, older } = this;
    const power = older.work ? Math.log(work / older.work) / Math.log(generations / older.generations) : 1;
    return work * ((1 + moreGenerations / generations) ** power - 1);
  }
}

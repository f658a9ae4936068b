/** Thrown out of a leap whose budget is spent. It is no `Error`, so throwing it takes no stack trace. */
export const OUT_OF_BUDGET = /* @__PURE__ */ Symbol('out of budget');

/**
 * Counts work in about nanoseconds. A node is charged when it is finished, and checked for when it is begun, so that
 * finding the way back into an interrupted leap is free, and the smallest budget gets somewhere.
 */
export class Meter {
  work = 0;
  limit = Infinity;

  check(): void {
    if (this.work > this.limit) throw OUT_OF_BUDGET;
  }
}

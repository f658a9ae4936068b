/** Keeps a rule's or an edge's own function from changing the world that is calling it, half way through a generation. */
export class RunGuard {
  #isRunning = false;

  check(method: string): void {
    if (this.#isRunning) {
      throw new TypeError(`${method} was called on a world that is advancing; call it once advance has returned`);
    }
  }

  /** Each call is followed by one to `leave`. A closure in their place would be garbage at every step. */
  enter(): void {
    this.check('advance');
    this.#isRunning = true;
  }

  leave(): void {
    this.#isRunning = false;
  }
}

/** Keeps a rule's or an edge's own function from changing the world that is calling it, half way through a generation. */
export class RunGuard {
  #isRunning = false;

  check(method: string): void {
    if (this.#isRunning) {
      throw new TypeError(`${method} was called on a world that is advancing; call it once advance has returned`);
    }
  }

  run(advance: () => void): void {
    this.check('advance');
    this.#isRunning = true;
    try {
      advance();
    } finally {
      this.#isRunning = false;
    }
  }
}

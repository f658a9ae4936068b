// How threads keep in step. Work comes in rounds, each with a task for every strip, and a round starts when the one
// before has ended. A thread takes its own strips first, whose rows its cache holds, and then any that nobody has begun.
// A round ends when its strips are done, and not when every thread has arrived. So a slow core does less of the work,
// and a thread that is waiting for a core holds nobody up.

/** Where each word lies. Those that are written in every round have a line of the cache each. */
export const CONTROL = {
  /** How many generations of this advance are done, and at which it ends. Only the end of a round lowers that. */
  progress: 0,
  end: 1,
  /** The calling thread sets the first, and a worker the second. */
  isAborted: 2,
  hasFault: 3,
  round: 16,
  stripsDone: 32,
  /** For each strip, the next round in which it can be taken. */
  claims: 48,
} as const;

/** About a tenth of a millisecond, which is what it would cost to sleep and be woken. */
const SPINS = 10_000;

export function createControl(strips: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(4 * (CONTROL.claims + strips)));
}

/** One thread's part in the rounds. Every thread goes through all of them, even those that have ended without it. */
export class Rounds {
  #round = 0;

  constructor(
    private readonly control: Int32Array,
    private readonly firstStrip: number,
  ) {}

  /** Returns when `each` has been called for every strip, and then `after`, on whichever threads. */
  run(each: (strip: number) => void, after?: () => void): void {
    const { control } = this;
    const strips = control.length - CONTROL.claims;
    const round = this.#round;
    const next = (round + 1) | 0;
    this.#round = next;
    for (let i = 0; i < strips; i++) {
      const strip = (this.firstStrip + i) % strips;
      const claim = CONTROL.claims + strip;
      // Unlike an exchange that fails, a load leaves the word in the other cores' caches.
      if (Atomics.load(control, claim) !== round || Atomics.compareExchange(control, claim, round, next) !== round)
        continue;
      each(strip);
      if (Atomics.add(control, CONTROL.stripsDone, 1) < strips - 1) continue;
      Atomics.store(control, CONTROL.stripsDone, 0);
      after?.();
      Atomics.store(control, CONTROL.round, next);
      Atomics.notify(control, CONTROL.round);
      return;
    }
    for (let spins = 0; Atomics.load(control, CONTROL.round) === round; spins++) {
      if (spins > SPINS) Atomics.wait(control, CONTROL.round, round);
    }
  }
}

// Notices a cycle while a world runs, by Nivasch's stack. The stack holds each generation whose hash is lower than all
// that came after it, which is a handful. The lowest hash in the cycle is never popped, so it is met again on the second
// time round: within a period of the cycle closing. A match is then proved, and the cycle's start found, on copies.

import type { Run } from '../../engines/board/runs/run';
import { type Cycle, cycleFrom, cycleStart } from './cycle';

export class CycleWatch {
  cycle: Cycle | null = null;
  private hashes: number[] = [];
  private generations: number[] = [];

  /** `origin` is a copy of the run where watching began, and is never advanced. */
  private constructor(
    private readonly origin: Run,
    private readonly phases: number,
  ) {}

  static from(run: Run, phases: number): CycleWatch {
    const watch = new CycleWatch(run.copy(), phases);
    watch.look(run);
    return watch;
  }

  advance(run: Run, generations: number): void {
    let left = generations;
    for (; left && !this.cycle; left--) {
      run.advance(1);
      this.look(run);
    }
    if (!this.cycle) return;
    // Whole turns of a known cycle need not be run.
    const rest = left % this.cycle.period;
    run.engine.generation += left - rest;
    run.advance(rest);
  }

  private look(run: Run): void {
    const { hashes, generations, origin } = this;
    const hash = run.hash();
    while (hashes.length && hashes[hashes.length - 1] > hash) {
      hashes.pop();
      generations.pop();
    }
    for (let i = hashes.length - 1; i >= 0 && hashes[i] === hash; i--) {
      const period = run.generation - generations[i];
      if (period % this.phases) continue;
      if (!origin.later(generations[i] - origin.generation).hasCellsOf(run)) continue;
      this.cycle = cycleFrom(cycleStart(origin, generations[i] - origin.generation, period), period);
      return;
    }
    hashes.push(hash);
    generations.push(run.generation);
  }

  copy(): CycleWatch {
    const twin = new CycleWatch(this.origin, this.phases);
    [twin.cycle, twin.hashes, twin.generations] = [this.cycle, [...this.hashes], [...this.generations]];
    return twin;
  }
}

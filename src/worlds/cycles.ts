// Finding the cycle that a bounded board ends in.

import type { Engine } from '../engines/board/engine';
import { type Automaton, dependsOnTime } from '../rules/automaton';
import { describe } from '../support/checks';

/** The boards that a bounded world comes to repeat for ever. */
export interface Cycle {
  /** The first generation that comes back. */
  readonly generation: number;
  /** How many generations that takes: 1 for an extinct board or a still life. */
  readonly period: number;
}

export function refuseVarying(owner: string, { name, varies }: Automaton): void {
  if (dependsOnTime(varies)) {
    throw new RangeError(
      `${owner} cannot take ${describe(name)}: under a varying rule, or one with chance, a board that comes back need not go on alike`,
    );
  }
}

/** A copy, this many generations on. */
export function later(run: Engine, generations: number): Engine {
  const copy = run.copy();
  copy.advance(generations);
  return copy;
}

/** Whether two runs must go on alike. */
export function isRepeat(a: Engine, b: Engine, phases: number): boolean {
  return (a.generation - b.generation) % phases === 0 && a.hasCellsOf(b);
}

/** The first generation that comes back after `period`. It is one of the `span` generations after `before`, or that one. */
export function cycleStart(before: Engine, span: number, period: number): Engine {
  let run = before;
  let ahead = later(before, period);
  if (run.hasCellsOf(ahead)) return run;
  // Two boards a period apart go forward together, in ever shorter strides, for as long as they differ.
  for (let stride = span; stride > 1; ) {
    stride = Math.ceil(stride / 8);
    for (;;) {
      const next = later(run, stride);
      const nextAhead = later(ahead, stride);
      if (next.hasCellsOf(nextAhead)) break;
      run = next;
      ahead = nextAhead;
    }
  }
  return later(run, 1);
}

/** A period is a whole number of rounds of the rule's phases, but a board that neither phase changes is still. */
export function cycleFrom(first: Engine, period: number): Cycle {
  const isStill = period === 2 && first.hasCellsOf(later(first, 1));
  return Object.freeze({ generation: first.generation, period: isStill ? 1 : period });
}

/**
 * Notices a cycle while a world runs, by Nivasch's stack. The stack holds each generation whose hash is lower than all
 * that came after it, which is a handful. The lowest hash in the cycle is never popped, so it is met again on the second
 * time round: within a period of the cycle closing. A match is then proved, and the cycle's start found, on copies.
 */
export class CycleWatch {
  cycle: Cycle | null = null;
  private hashes: number[] = [];
  private generations: number[] = [];

  /** `origin` is a copy of the run where watching began, and is never advanced. */
  private constructor(
    private readonly origin: Engine,
    private readonly phases: number,
  ) {}

  static from(run: Engine, phases: number): CycleWatch {
    const watch = new CycleWatch(run.copy(), phases);
    watch.look(run);
    return watch;
  }

  advance(run: Engine, generations: number): void {
    let left = generations;
    for (; left && !this.cycle; left--) {
      run.advance(1);
      this.look(run);
    }
    if (!this.cycle) return;
    // Whole turns of a known cycle need not be run.
    const rest = left % this.cycle.period;
    run.generation += left - rest;
    run.advance(rest);
  }

  private look(run: Engine): void {
    const { hashes, generations, origin } = this;
    const hash = run.hash();
    while (hashes.length && hashes[hashes.length - 1] > hash) {
      hashes.pop();
      generations.pop();
    }
    for (let i = hashes.length - 1; i >= 0 && hashes[i] === hash; i--) {
      const period = run.generation - generations[i];
      if (period % this.phases) continue;
      if (!later(origin, generations[i] - origin.generation).hasCellsOf(run)) continue;
      this.cycle = cycleFrom(cycleStart(origin, generations[i] - origin.generation, period), period);
      return;
    }
    hashes.push(hash);
    generations.push(run.generation);
  }

  copy(): CycleWatch {
    const twin = new CycleWatch(this.origin, this.phases);
    twin.cycle = this.cycle;
    twin.hashes = [...this.hashes];
    twin.generations = [...this.generations];
    return twin;
  }
}

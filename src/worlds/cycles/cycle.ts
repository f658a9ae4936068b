import type { Run } from '../../engines/board/runs/run';
import type { Automaton } from '../../rules/automaton';
import { describe } from '../../support/checks';

/** The boards that a bounded world comes to repeat for ever. */
export interface Cycle {
  /** The first generation that comes back. */
  readonly generation: number;
  /** How many generations that takes: 1 for an extinct board or a still life. */
  readonly period: number;
}

export function refuseVarying(owner: string, { name, varies }: Automaton): void {
  if (varies) {
    throw new RangeError(
      `${owner} cannot take ${describe(name)}: under a varying rule, a board that comes back need not go on alike`,
    );
  }
}

/** Whether two runs must go on alike. */
export function isRepeat(a: Run, b: Run, phases: number): boolean {
  return (a.generation - b.generation) % phases === 0 && a.hasCellsOf(b);
}

/** The first generation that comes back after `period`. It is one of the `span` generations after `before`, or that one. */
export function cycleStart(before: Run, span: number, period: number): Run {
  let [run, ahead] = [before, before.later(period)];
  if (run.hasCellsOf(ahead)) return run;
  // Two boards a period apart go forward together, in ever shorter strides, for as long as they differ.
  for (let stride = span; stride > 1; ) {
    stride = Math.ceil(stride / 8);
    for (;;) {
      const [next, nextAhead] = [run.later(stride), ahead.later(stride)];
      if (next.hasCellsOf(nextAhead)) break;
      [run, ahead] = [next, nextAhead];
    }
  }
  return run.later(1);
}

/** A period is a whole number of rounds of the rule's phases, but a board that neither phase changes is still. */
export function cycleFrom(first: Run, period: number): Cycle {
  const isStill = period === 2 && first.hasCellsOf(first.later(1));
  return Object.freeze({ generation: first.generation, period: isStill ? 1 : period });
}

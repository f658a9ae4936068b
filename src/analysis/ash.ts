// Runs a soup until it is shown to have settled.

import { OutOfRoom } from '../engines/plane/engine';
import type { Cells } from './cells';
import { EscapeRunner } from './escapees';
import type { Tracer, Track } from './orbits';
import type { Runner } from './runner';
import { rhythmOf, steadyFrom } from './series';
import { effortFor } from './survey';

/** The population is counted this often, since nearly all ash has a period that divides it. */
const STRIDE = 24;
/** How many counts in a row must stay the same before the ash is looked at. */
const CALM = 2;
/** From this many counts on, longer periods are looked for too. */
const PATIENCE = 48;
const LAST_GENERATION = 100_000;
/** A soup that has grown in step for this many counts is given up, as a gun or a puffer. */
const ENDLESS = 250;
/** For each 16×16 of a soup. It is a few times what Life's longest-lived need. */
const MAX_WORK = 2 ** 24;

/** For each 16×16 of a soup, Life's longest-lived stay well within this. What explodes soon passes it. */
const mostCellsAt = (generation: number) => Math.min(2000 + generation, 8000);

function runToAsh(tracer: Tracer, runner: Runner, squares: number): readonly Track[] | undefined {
  const soup = new EscapeRunner(tracer, runner);
  const counts = [soup.population()];
  for (let calm = 0, nextCalm = CALM, nextLook = PATIENCE; runner.generation < LAST_GENERATION; ) {
    soup.advance(STRIDE);
    const population = soup.population();
    if (population > squares * mostCellsAt(runner.generation) || runner.work > squares * MAX_WORK) break;
    if (population === counts[counts.length - 1]) calm++;
    else {
      calm = 0;
      nextCalm = CALM;
    }
    counts.push(population);

    if (calm === nextCalm) {
      const ash = soup.ash();
      if (ash) return ash;
      nextCalm *= 2;
    } else if (counts.length >= nextLook) {
      const rhythm = rhythmOf(counts);
      if (rhythm?.grows && counts.length - steadyFrom(counts, rhythm.period) > ENDLESS) break;
      const ash = rhythm && !rhythm.grows && soup.ash(effortFor(STRIDE * rhythm.period));
      if (ash) return ash;
      nextLook = counts.length * 1.5;
    }
  }
  return undefined;
}

/** What a soup settles into, if it does. `squares` is the size of its frame, in squares of 16×16. */
export function ashOf(tracer: Tracer, runner: Runner, soup: Cells, squares: number): readonly Track[] | undefined {
  try {
    runner.load(soup, 0);
    return runToAsh(tracer, runner, squares);
  } catch (error) {
    if (error instanceof OutOfRoom) return undefined;
    throw error;
  }
}

// Under an alternating rule, a shape is known to have returned only after an even number of generations. But most
// objects never meet a case in which the two rules differ. Such an object is the same whichever rule comes first, so its
// period may be odd, and its code may show any of its generations: a glider is xq4_153, as it is under either rule.

import { onPlane } from '../engines/plane/background';
import type { Automaton } from '../rules/automaton';
import { areSame, type Cells, placeAt } from './cells';
import type { Motion } from './identity';

/** A motion, and how many of the rule's phases the object tells apart. */
export interface PhasedMotion extends Motion {
  readonly phases: number;
}

/** A block rule and a flashing background have two phases too, but theirs show in the cells. */
export function alternates(rule: Automaton): boolean {
  const [even, odd] = onPlane(rule).background;
  return rule.phases === 2 && rule.lattice === 1 && even === odd;
}

/**
 * The motion of an object under an alternating rule. `frames` are its generations 0 to `period`, and `swapped` are the
 * same from a start in the other phase.
 */
export function alternatingMotion(
  { period, dx, dy }: Motion,
  frames: readonly Cells[],
  swapped: Iterable<Cells | undefined>,
): PhasedMotion {
  let age = 0;
  for (const cells of swapped) if (!cells || !areSame(cells, frames[age++])) return { period, dx, dy, phases: 2 };
  const isDoubled =
    period % 4 === 2 && dx % 2 === 0 && dy % 2 === 0 && areSame(frames[0], frames[period / 2], placeAt(dx / 2, dy / 2));
  return isDoubled ? { period: period / 2, dx: dx / 2, dy: dy / 2, phases: 1 } : { period, dx, dy, phases: 1 };
}

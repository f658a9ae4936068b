// What a periodic pattern is called: its kind, and its apgcode.

import { onPlane } from '../engines/plane/background';
import { writeWechsler } from '../formats/apgcode';
import type { Automaton } from '../rules/automaton';
import { areSame, type Cells, placeAt, xOf, yOf } from './cells';
import { orientedPoints, symmetriesOf } from './symmetry';

/** What a pattern is. */
export interface Identity {
  /** `extinct` if it dies out, and `unknown` if it neither does that nor returns to its own shape within the limits. */
  readonly kind: 'extinct' | 'still-life' | 'oscillator' | 'spaceship' | 'unknown';
  /** 1 for a still life or an extinct pattern, and 0 if `unknown`. */
  readonly period: number;
  /** How far it moves to the right in one period. */
  readonly dx: number;
  /** How far it moves down in one period. */
  readonly dy: number;
  /** Its canonical code. Null if `unknown`, above two states, under a block rule, or past 10,000 cells a side or 2^22 cells in all phases. */
  readonly apgcode: string | null;
}

export type Motion = Pick<Identity, 'period' | 'dx' | 'dy'>;

export const UNKNOWN = { kind: 'unknown', period: 0, dx: 0, dy: 0 } as const;
export const EXTINCT = { kind: 'extinct', period: 1, dx: 0, dy: 0 } as const;

const MAX_CODED_SIDE = 10_000;
/** A code or a measure looks at no more cells than this, in all phases together. */
export const MAX_LISTED_CELLS = 1 << 22;

/** A code tells neither states apart nor odd places from even ones. */
export const hasCodes = (rule: Automaton): boolean => rule.states === 2 && rule.lattice === 1;

export function kindOf({ period, dx, dy }: Motion): Identity['kind'] {
  return dx || dy ? 'spaceship' : period > 1 ? 'oscillator' : 'still-life';
}

/** The shortest code, then the first in order, over every phase and every orientation in which the rule is the same. */
function canonicalCode(rule: Automaton, frames: Iterable<Cells | undefined>): string | null {
  const symmetries = symmetriesOf(rule);
  let best = '';
  let cellsCoded = 0;
  for (const cells of frames) {
    if (!cells) return null;
    const xs = cells.map(xOf);
    const width = xs.reduce((a, b) => Math.max(a, b)) - xs.reduce((a, b) => Math.min(a, b)) + 1;
    cellsCoded += cells.length;
    const height = yOf(cells[cells.length - 1]) - yOf(cells[0]) + 1;
    if (cellsCoded > MAX_LISTED_CELLS || Math.max(width, height) > MAX_CODED_SIDE) return null;
    for (const symmetry of symmetries) {
      const code = writeWechsler(orientedPoints(symmetry, cells));
      if (!best || code.length < best.length || (code.length === best.length && code < best)) best = code;
    }
  }
  return best;
}

/** `frames` are its cells in each generation that a code may show, or undefined for one that is too large. */
export function identityOf(
  rule: Automaton,
  motion: Motion,
  population: number,
  frames: Iterable<Cells | undefined>,
): Identity {
  const { period, dx, dy } = motion;
  const kind = kindOf(motion);
  const prefix = kind === 'still-life' ? `xs${population}` : `x${kind === 'spaceship' ? 'q' : 'p'}${period}`;
  const code = hasCodes(rule) ? canonicalCode(rule, frames) : null;
  return { kind, period, dx, dy, apgcode: code && `${prefix}_${code}` };
}

// Under an alternating rule, a shape is known to have returned only after an even number of generations. But most
// objects never meet a case in which the two rules differ. Such an object is the same whichever rule comes first, so its
// period may be odd, and its code may show any of its generations: a glider is xq4_153, as it is under either rule.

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

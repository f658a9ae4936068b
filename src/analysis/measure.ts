// The figures by which Life's users describe an oscillator or a spaceship.

import type { BoardLike } from '../board/board';
import { onPlane } from '../engines/plane/background';
import type { Pattern } from '../pattern/pattern';
import type { Automaton } from '../rules/automaton';
import { areSame, type Cells, placeAt, placeOf, sorted, stateOf, together, without } from './cells';
import { type Cycle, findCycle, framesOf, type IdentifyOptions, identityOfOutcome } from './identify';
import type { Identity } from './identity';
import { ruleRangeOf } from './rule-range';
import { isometriesOfGrid, orientedPoints, symmetriesOf } from './symmetry';

/**
 * What a pattern is, and its figures. All are null if it is `'extinct'` or `'unknown'`, and all but the populations
 * if it has more than 2^22 cells in all phases together.
 */
export interface Measures extends Identity {
  /** The first generation at which the pattern has its own shape again, turned or flipped or not. A glider's is 2. */
  readonly mod: number | null;
  /** The fewest cells in any generation. */
  readonly minPopulation: number | null;
  /** The most cells in any generation. */
  readonly maxPopulation: number | null;
  /** The mean number of cells that change in a generation. A spaceship's is counted on the fixed grid. */
  readonly heat: number | null;
  /** Of the cells that are ever alive, the share that change. Null for a spaceship. */
  readonly volatility: number | null;
  /** Of the cells that are ever alive, the share whose own period is the whole period. Null for a spaceship. */
  readonly strictVolatility: number | null;
  /**
   * The isotropic rule with the fewest transitions under which every generation is the same. Null unless the pattern's
   * rule is isotropic, of two states, on the 3×3 neighbourhood, and without B0.
   */
  readonly minRule: string | null;
  /** The isotropic rule with the most such transitions, B0 apart. Null when `minRule` is. */
  readonly maxRule: string | null;
}

const NO_FIGURES = {
  mod: null,
  minPopulation: null,
  maxPopulation: null,
  heat: null,
  volatility: null,
  strictVolatility: null,
  minRule: null,
  maxRule: null,
};

function modOf({ rule, period, phases }: Cycle, frames: readonly Cells[]): number {
  const [start] = frames;
  const images = isometriesOfGrid(rule).map((isometry) =>
    sorted(orientedPoints(isometry, start).map(([x, y], i) => placeAt(x, y) + stateOf(start[i]))),
  );
  for (let age = phases; age < period; age += phases) {
    const cells = frames[age];
    if (period % age === 0 && images.some((image) => areSame(image, cells, placeOf(cells[0]) - placeOf(image[0]))))
      return age;
  }
  return period;
}

/** Each place that these cells lie in, once and in order. */
function placesOf(lists: readonly Cells[]): Cells {
  return together(lists)
    .map(placeOf)
    .filter((place, i, all) => !i || place !== all[i - 1]);
}

/** The cells that change from one generation to the next, in their new states. Those that die are in state 0. */
function changesBetween(before: Cells, after: Cells): Cells {
  return together([without(after, before), without(before.map(placeOf), after.map(placeOf))]);
}

function primeFactorsOf(number: number): number[] {
  const primes: number[] = [];
  for (let factor = 2; factor <= number; factor++) {
    if (number % factor === 0 && primes.every((prime) => factor % prime)) primes.push(factor);
  }
  return primes;
}

/** `changes` are those of each generation of an oscillator's period. */
function volatilitiesOf(start: Cells, changes: readonly Cells[]): Pick<Measures, 'volatility' | 'strictVolatility'> {
  const period = changes.length;
  const rotor = placesOf(changes);
  const everAlive = placesOf([start, rotor]);
  // A cell's own period is the whole one unless it divides period / p for some prime p.
  let strict = everAlive;
  for (const prime of primeFactorsOf(period)) {
    const unrepeated = placesOf(changes.map((cells, age) => without(cells, changes[(age + period / prime) % period])));
    strict = without(strict, without(strict, unrepeated));
  }
  return { volatility: rotor.length / everAlive.length, strictVolatility: strict.length / everAlive.length };
}

function hasRuleRange(rule: Automaton): boolean {
  const isOnLifesGrid = rule.states === 2 && rule.reach === 1 && rule.phases === 1;
  return isOnLifesGrid && symmetriesOf(rule).length === 8 && !onPlane(rule).background[1];
}

function figuresOf(cycle: Cycle): Partial<Measures> {
  const { rule, period, dx, dy, minPopulation, maxPopulation } = cycle;
  const frames = framesOf(cycle);
  if (!frames) return { minPopulation, maxPopulation };
  const changes = frames.slice(1).map((after, age) => changesBetween(frames[age], after));
  return {
    mod: modOf(cycle, frames),
    minPopulation,
    maxPopulation,
    heat: changes.reduce((sum, cells) => sum + cells.length, 0) / period,
    ...(!dx && !dy && volatilitiesOf(frames[0], changes)),
    ...(hasRuleRange(rule) && ruleRangeOf(frames)),
  };
}

/**
 * Identifies a pattern as {@link identify} does, and adds its heat, volatility and mod, the range of its population,
 * and the range of rules in which it works.
 *
 * @example
 * measure(parsePattern(patterns.glider)); // { kind: 'spaceship', period: 4, mod: 2, heat: 4, minRule: 'B3aijn/S2ae3jnr', … }
 */
export function measure(source: Pattern | BoardLike, options: IdentifyOptions = {}): Measures {
  const outcome = findCycle('measure', source, options);
  return { ...identityOfOutcome(outcome), ...NO_FIGURES, ...(typeof outcome === 'object' && figuresOf(outcome)) };
}

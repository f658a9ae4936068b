import type { BoardLike } from '../board/board';
import { onPlane } from '../engines/plane/background';
import { isSafeBox } from '../pattern/box';
import type { Pattern } from '../pattern/pattern';
import { checkPatternStates, ruleToRun } from '../pattern/rule';
import type { Automaton } from '../rules/automaton';
import type { RuleLike } from '../rules/rule';
import { checkBigCount, checkCallback, checkInteger, checkOptions } from '../support/checks';
import { createUniverse } from '../worlds/universe';
import type { Cells } from './cells';
import {
  alternates,
  alternatingMotion,
  EXTINCT,
  type Identity,
  identityOf,
  MAX_LISTED_CELLS,
  type PhasedMotion,
  UNKNOWN,
} from './identity';
import { onThePlane, refuseVaryingRule } from './subject';
import { SmallTrial, type Trial, UniverseTrial } from './trial';

/** Options of {@link identify} and {@link measure}. */
export interface IdentifyOptions {
  /** Default: the pattern's, or `'B3/S23'`. */
  rule?: RuleLike | undefined;
  /** How many generations to look ahead. Default 4096. */
  limit?: number | undefined;
  /** The search gives up on a pattern that explodes past this many cells. Default: 16 times those at the start, plus 65,536. */
  maxPopulation?: number | undefined;
  /** The most bytes that the run may take, as for {@link createUniverse}. */
  maxMemory?: number | undefined;
  /** Called now and then with the number of generations run so far. */
  onProgress?: ((generation: number) => void) | undefined;
}

const OPTIONS = ['rule', 'limit', 'maxPopulation', 'maxMemory', 'onProgress'];
const PROGRESS_EVERY = 64;
/** A pattern is small if it has no more cells than this, and cannot spread wider than this within the limit. */
const MAX_SMALL_CELLS = 1 << 12;
const MAX_SMALL_SIDE = 10_000;

/** One period of a pattern that returns to its own shape. */
export interface Cycle extends PhasedMotion {
  readonly rule: Automaton;
  /** That of the pattern as given. */
  readonly generation: bigint;
  readonly population: number;
  readonly minPopulation: number;
  readonly maxPopulation: number;
  /** Starts the pattern again, by default in its own generation. */
  readonly restart: (generation?: bigint) => Trial;
}

type Outcome = Cycle | 'extinct' | 'unknown';

/** The cells of generations 0 to `period`, both included. It ends in undefined if they are too many. */
function* framesFrom(trial: Trial, period: number): Generator<Cells | undefined> {
  for (let age = 0, total = 0; age <= period; age++) {
    if (age) trial.advance();
    if (age < period) total += trial.population;
    const cells = total <= MAX_LISTED_CELLS ? trial.cells() : undefined;
    yield cells;
    if (!cells) return;
  }
}

/** The cells of generations 0 to `period`, both included, unless they are too many. */
export function framesOf({ period, minPopulation, restart }: Cycle): Cells[] | undefined {
  if (period * minPopulation > MAX_LISTED_CELLS) return undefined;
  const frames = [...framesFrom(restart(), period)];
  return frames.every((cells) => !!cells) ? frames : undefined;
}

function withAlternation(cycle: Cycle): Cycle {
  const frames = alternates(cycle.rule) && framesOf(cycle);
  if (!frames) return cycle;
  const swapped = framesFrom(cycle.restart(cycle.generation + 1n), cycle.period);
  return { ...cycle, ...alternatingMotion(cycle, frames, swapped) };
}

/** Runs a pattern until it returns to its own shape, dies out or passes a limit. */
export function findCycle(caller: string, source: Pattern | BoardLike, options: IdentifyOptions): Outcome {
  checkOptions(caller, options, OPTIONS);
  const { limit = 4096, maxMemory, onProgress } = options;
  checkInteger('limit', limit, 0);
  checkCallback('onProgress', onProgress);
  const pattern = onThePlane(caller, source);
  const { maxPopulation = 16n * pattern.population + 65_536n } = options;
  const maxCells = Number(checkBigCount('maxPopulation', maxPopulation));
  const rule = ruleToRun(pattern, options.rule);
  refuseVaryingRule(caller, rule);
  const { phases, lattice, reach } = onPlane(rule).automaton;
  checkPatternStates(pattern, rule);

  const side = Math.max(pattern.width, pattern.height) + 2 * limit * reach;
  const isSmall = pattern.population <= MAX_SMALL_CELLS && side <= MAX_SMALL_SIDE && isSafeBox(pattern);
  // A small trial has no cap on its memory, and a callback might start another.
  const restart = (generation = pattern.generation): Trial =>
    isSmall && maxMemory === undefined && !onProgress
      ? new SmallTrial(pattern, rule, generation)
      : new UniverseTrial(createUniverse(pattern, { rule: options.rule, maxMemory, generation }));

  const trial = restart();
  const first = Number(pattern.population);
  if (!first) return 'extinct';
  let fewest = first;
  let most = first;
  for (let age = 1, stillFor = 0; age <= limit; age++) {
    trial.advance();
    if (age % PROGRESS_EVERY === 0) onProgress?.(age);
    const { population } = trial;
    if (!population) return 'extinct';
    if (population > maxCells || (age > 2 && trial.isAsleep)) break;
    fewest = Math.min(fewest, population);
    most = Math.max(most, population);
    const move = population === first && trial.displacement();
    if (!move) continue;
    const [dx, dy] = move;
    if (!dx && !dy) stillFor++;
    // The same shape has the same future only in the same phase of the rule, and the same way round among its blocks.
    if (age % phases || dx % lattice || dy % lattice) continue;
    const period = stillFor === age && age === rule.phases ? 1 : age;
    const { generation } = pattern;
    const populations = { population, minPopulation: fewest, maxPopulation: most };
    return withAlternation({ period, dx, dy, phases, rule, generation, restart, ...populations });
  }
  return 'unknown';
}

/** The cells of each generation of a period in which the rule is in its first phase, or undefined for too many. */
function* framesToCode({ generation, period, phases, restart }: Cycle): Generator<Cells | undefined> {
  const trial = restart();
  if (generation % BigInt(phases)) trial.advance();
  for (let age = 0; age < period; age++, trial.advance()) {
    if (age % phases === 0) yield trial.population <= MAX_LISTED_CELLS ? trial.cells() : undefined;
  }
}

export function identityOfOutcome(outcome: Outcome): Identity {
  if (outcome === 'extinct') return { ...EXTINCT, apgcode: 'xs0_0' };
  if (outcome === 'unknown') return { ...UNKNOWN, apgcode: null };
  return identityOf(outcome.rule, outcome, outcome.population, framesToCode(outcome));
}

/**
 * Runs a pattern on the unbounded plane until it returns to its own shape, and says what it is.
 *
 * @example
 * identify(parsePattern('bo$2bo$3o!')); // { kind: 'spaceship', period: 4, dx: 1, dy: 1, apgcode: 'xq4_153' }
 */
export function identify(source: Pattern | BoardLike, options: IdentifyOptions = {}): Identity {
  return identityOfOutcome(findCycle('identify', source, options));
}

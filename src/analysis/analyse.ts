import type { BoardLike } from '../board/board';
import { OutOfRoom } from '../engines/plane/engine';
import type { Pattern } from '../pattern/pattern';
import type { RuleLike } from '../rules/rule';
import { checkCallback, checkInteger, checkOptions } from '../support/checks';
import { type Fate, fateOf, growingFate, settledFate } from './fate';
import { History } from './history';
import { EXTINCT, UNKNOWN } from './identity';
import { type Periodicity, periodicityOf } from './series';
import { subjectOf } from './subject';
import { limitsFor, limitsUpTo } from './survey';

/** Options of {@link analyse}. */
export interface AnalyseOptions {
  /** Default: the pattern's, or `'B3/S23'`. */
  rule?: RuleLike | undefined;
  /** How many generations to look ahead, up to 10,000,000. Default 100,000. */
  limit?: number | undefined;
  /** It gives up on a pattern that explodes past this many cells. Default: 16 times those at the start, plus 65,536. */
  maxPopulation?: number | undefined;
  /** Called now and then with the number of generations run so far. */
  onProgress?: ((generation: number) => void) | undefined;
}

const DEFAULT_LIMIT = 100_000;
const MAX_LIMIT = 10_000_000;
/** Time is bounded too: a run may keep this many tiles awake up to its limit, and more if it starts large. */
const MAX_TILES = 500;
/** Proofs may cost as much work as the run itself, and this much more. */
const WORK_FOR_PROOFS = 2 ** 25;
/** The populations are looked over after this many generations, or a sixteenth of those so far if that is more. */
const MIN_WAIT = 16;
const PROGRESS_EVERY = 256;

function findFate(
  history: History,
  limit: number,
  maxPopulation: number,
  onProgress: AnalyseOptions['onProgress'],
): Fate | undefined {
  const { tracer } = history;
  const maxWork = Math.max(limit, DEFAULT_LIMIT) * (MAX_TILES + history.population / 32);
  const earlierWork = tracer.work;
  const provenFrom = ({ period, grows }: Periodicity) => {
    const canAfford = tracer.work - earlierWork < history.work + WORK_FOR_PROOFS;
    if (!grows) return settledFate(history, canAfford ? limitsFor(period) : undefined);
    return canAfford ? growingFate(history, period, limit - history.age) : undefined;
  };

  for (let nextLook = MIN_WAIT; history.population <= maxPopulation && history.work <= maxWork; history.step()) {
    const { age, population } = history;
    if (!population) return fateOf(history, age, EXTINCT);
    if (age && age % PROGRESS_EVERY === 0) onProgress?.(age);
    if (age === limit) return settledFate(history, limitsUpTo(limit));
    if (age < nextLook) continue;
    const periodicity = periodicityOf(history.populations);
    const fate = periodicity && provenFrom(periodicity);
    if (fate) return fate;
    // After a proof that has failed, the next waits longer.
    nextLook = age + Math.max(MIN_WAIT, age / (periodicity ? 2 : 16));
  }
  return undefined;
}

/**
 * Runs a pattern on the unbounded plane, and says what becomes of it: its lifespan and the objects that are left, or
 * the period of a gun or a puffer and what it makes. It answers `'unknown'` rather than guess.
 *
 * @example
 * analyse(parsePattern(patterns.rPentomino)); // { kind: 'stabilises', lifespan: 1103, population: 116, … }
 */
export function analyse(source: Pattern | BoardLike, options: AnalyseOptions = {}): Fate {
  checkOptions('analyse', options, ['rule', 'limit', 'maxPopulation', 'onProgress']);
  const { limit = DEFAULT_LIMIT, onProgress } = options;
  checkInteger('limit', limit, 0, MAX_LIMIT);
  checkCallback('onProgress', onProgress);
  const { tracer, cells, generation } = subjectOf('analyse', source, options.rule);
  const { maxPopulation = 16 * cells.length + 65_536 } = options;
  checkInteger('maxPopulation', maxPopulation, 0);
  const history = new History(tracer, cells, generation);
  try {
    const fate = findFate(history, limit, maxPopulation, onProgress);
    if (fate) return fate;
  } catch (error) {
    if (!(error instanceof OutOfRoom)) throw error;
  }
  return fateOf(history, history.age, UNKNOWN);
}

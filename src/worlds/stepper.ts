// `step` for any list of notations. It keeps a few engines between calls, so that stepping a board again makes and
// allocates nothing.

import { type BoardLike, cellsOf, targetCells, widthOf } from '../board/board';
import { checkEdges, type Edges, frozenEdges, sameEdges } from '../board/edges';
import { createEngine, type EngineChoice, loadEngine, recheck } from '../engines/board/choose';
import type { Engine } from '../engines/board/engine';
import { type Layers, layersFor } from '../engines/board/layers';
import { UPDATES_TO_REPAY_COMPILING } from '../engines/costs';
import { type Automaton, dependsOnTime } from '../rules/automaton';
import { LIFE, type Resolver, type RuleLike } from '../rules/resolver';
import { tallyUpTo } from '../support/cache';
import { checkInteger, checkOptions, describe } from '../support/checks';

/** How a bounded board runs. */
export interface RunOptions {
  /** Default `'B3/S23'`, Conway's Life. */
  rule?: RuleLike | undefined;
  /** Default `'dead-outside'`. */
  edges?: Edges | undefined;
  /** Default `'auto'`. All engines give identical cells. */
  engine?: EngineChoice | undefined;
  /** A board for each of the rule's layers, under its input's name, and of the same size as the one that runs. */
  layers?: Layers | undefined;
}

/** Options of {@link step}. */
export interface StepOptions extends RunOptions {
  /** How many generations to run, 0 or more. Default 1. */
  generations?: number | undefined;
  /** The board to write to and return, so that nothing is allocated. It may be the input. */
  into?: BoardLike | undefined;
  /** The generation that the board is at. A rule with blocks, chance or any other use for it needs it, and other rules ignore it. */
  from?: number | undefined;
  /** What a rule's chance depends on: a whole number, 0 or more. Default 0. */
  seed?: number | undefined;
}

/** An engine, and what it was made for. */
interface Stepper {
  readonly engine: Engine;
  readonly edges: Edges;
  readonly choice: EngineChoice;
  /** Whether a call is using it. A user's function may call `step`, which must then take another. */
  isBusy: boolean;
}

const STEPPERS_KEPT = 4;
/** An engine of more bytes than the first is kept only until a call for another, and one above the second is not kept. */
const LARGE = 8e6;
const HUGE = 64e6;

let steppers: Stepper[] = [];

function keptStepper(
  width: number,
  height: number,
  rule: Automaton,
  edges: Edges,
  choice: EngineChoice,
): Stepper | undefined {
  for (let i = 0; i < steppers.length; i++) {
    const old = steppers[i];
    const { edges: map, rule: oldRule } = old.engine;
    const isAlike = map.width === width && map.height === height && oldRule === rule && old.choice === choice;
    if (isAlike && !old.isBusy && sameEdges(old.edges, edges)) return old;
  }
}

/** A kept one, or else a new one. It checks the edges and the choice. */
function stepperFor(width: number, height: number, rule: Automaton, edges: Edges, choice: EngineChoice): Stepper {
  checkEdges(edges);
  const kept = keptStepper(width, height, rule, edges, choice);
  if (kept) return kept;
  const engine = createEngine(choice, rule, edges, width, height);
  const stepper = { engine, edges: frozenEdges(edges), choice, isBusy: false };
  steppers = steppers.filter((old) => old.engine.bytes <= LARGE).slice(0, STEPPERS_KEPT - 1);
  if (engine.bytes <= HUGE) steppers.unshift(stepper);
  return stepper;
}

const repaysCompiling = /* @__PURE__ */ tallyUpTo(UPDATES_TO_REPAY_COMPILING);
const LIFE_LIKE = {};
const TABLES = {};

/**
 * A simulation compiles at once, but a call to `step` may be all that a rule is ever asked. So `auto` leaves a rule on
 * `offsets` until it has done enough work. Rules that share kernels share a tally: Life-like ones, and users' tables.
 */
function engineToUse(asked: EngineChoice, rule: Automaton, updates: number): EngineChoice {
  const tallyKey = rule.counts ? LIFE_LIKE : rule.compiled && !rule.circuit ? TABLES : rule;
  // The cost of a cell grows with the square of the reach, or its side, so a wide rule soon repays.
  return asked === 'auto' && !repaysCompiling(tallyKey, updates * rule.reach ** 2) ? 'offsets' : asked;
}

/** The generation that a board may be taken to be at, when `step` is not told. */
function anyGeneration({ name, phases, varies }: Automaton): number {
  if (phases === 1 && !dependsOnTime(varies)) return 0;
  throw new TypeError(
    `rule ${describe(name)} depends on the generation, so step needs the option from, the one that the board is at; ` +
      'or use createSimulation, which counts',
  );
}

const STEP_OPTIONS = ['rule', 'edges', 'engine', 'generations', 'into', 'from', 'seed', 'layers'];
const NO_OPTIONS: StepOptions = {};

export function stepUnder(resolveRule: Resolver, board: BoardLike, options = NO_OPTIONS): BoardLike {
  const cells = cellsOf(board);
  const width = widthOf(board);
  const height = cells.length / width;
  checkOptions('step', options, STEP_OPTIONS);
  const { rule: ruleLike = LIFE, edges = 'dead-outside', engine: choice = 'auto', generations = 1, into } = options;
  const rule = resolveRule(ruleLike);
  const { from = anyGeneration(rule), seed = 0 } = options;
  checkInteger('from + generations', checkInteger('from', from, 0) + checkInteger('generations', generations, 0));
  checkInteger('seed', seed, 0);
  const layers = layersFor(rule, options.layers, width, height);
  const next = into === undefined ? new Uint8Array(cells.length) : targetCells(into, width, height);

  // Names that an earlier call has checked need no second look, which on a small board is much of the work.
  const stepper =
    (typeof edges === 'string' && keptStepper(width, height, rule, edges, choice)) ||
    stepperFor(width, height, rule, edges, engineToUse(choice, rule, cells.length * generations));
  const { engine } = stepper;
  recheck(engine);
  if (generations !== 1 || !engine.stepOnce?.(cells, next)) {
    loadEngine(engine, cells, layers, from, seed);
    stepper.isBusy = true;
    try {
      engine.advance(generations);
    } finally {
      stepper.isBusy = false;
    }
    engine.read(next);
  }
  return into ?? (board === cells ? next : { width, height, cells: next });
}

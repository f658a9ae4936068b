import { type Board, type BoardLike, cellsOf, targetCells, widthOf } from '../board/board';
import type { Edges } from '../board/edges';
import { type EngineChoice, loadEngine } from '../engines/board/choose';
import { anyGeneration } from '../engines/board/other-families';
import type { Automaton } from '../rules/automaton';
import { BEYOND_LIFE } from '../rules/families';
import { LIFE, type RuleLike, resolveRule } from '../rules/rule';
import { checkInteger, checkOptions } from '../support/checks';
import { keptStepper, stepperFor } from './step-cache';
import { engineToUse } from './step-policy';

/** How a bounded board runs. */
export interface RunOptions {
  /** Default `'B3/S23'`, Conway's Life. */
  rule?: RuleLike | undefined;
  /** Default `'dead-outside'`. */
  edges?: Edges | undefined;
  /** Default `'auto'`. All engines give identical cells. */
  engine?: EngineChoice | undefined;
}

/** Options of {@link step}. */
export interface StepOptions extends RunOptions {
  /** How many generations to run, 0 or more. Default 1. */
  generations?: number | undefined;
  /** The board to write to and return, so that nothing is allocated. It may be the input. */
  into?: BoardLike | undefined;
  /** The generation that the board is at. A block rule and a varying rule need it, and other rules ignore it. */
  from?: number | undefined;
  /** What a varying rule's `random` depends on: a whole number, 0 or more. Default 0. */
  seed?: number | undefined;
}

const STEP_OPTIONS = ['rule', 'edges', 'engine', 'generations', 'into', 'from', 'seed'];
const NO_OPTIONS: StepOptions = {};

/** The rule of the last call, if it was text. Looking it up again would be a tenth of a small board's step. */
let lastText: RuleLike | undefined;
let lastRule: Automaton;

function ruleFor(ruleLike: RuleLike): Automaton {
  if (typeof ruleLike !== 'string') return resolveRule(ruleLike);
  if (ruleLike !== lastText) [lastRule, lastText] = [resolveRule(ruleLike), ruleLike];
  return lastRule;
}

/**
 * The next generation of a board, of the kind that it was given: a bare array is a board 32 wide.
 * The input is left alone, unless it is also `into`.
 *
 * @example
 * cells = step(cells, { edges: 'torus' });
 * step(board, { rule: 'B36/S23', generations: 100, into: board });
 */
export function step<Into extends BoardLike>(board: BoardLike, options: StepOptions & { into: Into }): Into;
export function step(board: Uint8Array, options?: StepOptions): Uint8Array<ArrayBuffer>;
export function step(board: Board, options?: StepOptions): Board<ArrayBuffer>;
export function step(board: BoardLike, options?: StepOptions): Board<ArrayBuffer> | Uint8Array<ArrayBuffer>;
export function step(board: BoardLike, options = NO_OPTIONS): BoardLike {
  const cells = cellsOf(board);
  const width = widthOf(board);
  const height = cells.length / width;
  checkOptions('step', options, STEP_OPTIONS);
  const { rule: ruleLike = LIFE, edges = 'dead-outside', engine: choice = 'auto', generations = 1, into } = options;
  const rule = ruleFor(ruleLike);
  const { from = BEYOND_LIFE ? anyGeneration(rule) : 0, seed = 0 } = options;
  checkInteger('from + generations', checkInteger('from', from, 0) + checkInteger('generations', generations, 0));
  checkInteger('seed', seed, 0);
  const next = into === undefined ? new Uint8Array(cells.length) : targetCells(into, width, height);

  // Names that an earlier call has checked need no second look, which on a small board is much of the work.
  const stepper =
    (typeof edges === 'string' && keptStepper(width, height, rule, edges, choice)) ||
    stepperFor(width, height, rule, edges, engineToUse(choice, rule, cells.length * generations));
  const { engine } = stepper;
  if (generations !== 1 || !engine.stepOnce?.(cells, next)) {
    loadEngine(engine, rule, cells, width, from);
    stepper.isBusy = true;
    try {
      engine.advance(generations, seed);
    } finally {
      stepper.isBusy = false;
    }
    engine.read(next);
  }
  return into ?? (board === cells ? next : { width, height, cells: next });
}

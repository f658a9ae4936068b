// From a pattern and the options that `run` and `play` share to a world.

import { randomInt } from 'node:crypto';
import {
  type Board,
  createSimulation,
  createWorld,
  cropPattern,
  type Edges,
  type EngineChoice,
  formatPattern,
  type Layers,
  type Pattern,
  parsePattern,
  type Rule,
  randomBoard,
  type Simulation,
  type Universe,
  type UniverseEngine,
} from 'flatlife';
import { refuseAny } from './errors';
import type { ReadOptions } from './input/pattern';
import { EVERY_STATE, type GridSuffix, type RuleChoice, type RuleOptions } from './input/rule';
import type { Size } from './values';

export type AnyWorld = Simulation | Universe;

interface SharedOptions {
  size?: Size;
  density?: number;
  weights?: readonly number[];
  margin?: number;
  seed?: number;
  edges?: Edges | 'unbounded';
  engine?: EngineChoice | UniverseEngine;
  maxMemory?: number;
}

/** As they were typed. */
export interface WorldOptions extends SharedOptions, RuleOptions, ReadOptions {}

/** With the rule found, and its grid suffix turned into what that stands for. */
export interface Setup extends SharedOptions {
  rule?: Rule;
  /** Whether the rule needs a board and a seed. */
  varies?: boolean;
  layers?: Layers;
  /** Whether a random board has all the rule's states, unless it is told otherwise. */
  usesAllStates?: boolean;
  tube?: GridSuffix;
  detectCycles?: boolean;
}

export const PLANE_ENGINES: readonly UniverseEngine[] = ['hashlife', 'tiles'];

const isForPlane = (engine: Setup['engine']): engine is UniverseEngine => PLANE_ENGINES.some((name) => name === engine);

export function newSeed(): number {
  return randomInt(2 ** 32);
}

/** Whether a run depends on a seed that neither the user nor a saved board gives. */
export function needsSeed(pattern: Pattern | undefined, { seed, varies }: Setup): boolean {
  return seed === undefined && (!pattern || Boolean(varies && !pattern.grid));
}

export function setupOf(options: WorldOptions, { rule, grid, varies, layers, size, isModule }: RuleChoice): Setup {
  refuseAny(
    layers &&
      (options.edges === 'unbounded' || (grid && !(grid.width && grid.height))) &&
      'this rule reads layers, so it needs a bounded board',
  );
  const setup = { ...options, size: options.size ?? size, rule, varies, layers, usesAllStates: isModule };
  if (!grid) return setup;
  refuseAny((options.size || options.edges) && '--rule has a grid suffix, which already gives --size and --edges');
  const { width, height, edges } = grid;
  return width && height ? { ...setup, size: { width, height }, edges } : { ...setup, tube: grid };
}

export function randomOptionIn(options: SharedOptions): string | undefined {
  return (['density', 'weights', 'margin', 'seed'] as const).find((name) => options[name] !== undefined);
}

export function checkNothingRandom(options: SharedOptions, { varies }: RuleChoice): void {
  const misplaced = randomOptionIn(varies ? { ...options, seed: undefined } : options);
  if (misplaced) throw new Error(`--${misplaced} is for a random board; leave it out, or leave the pattern out`);
}

function onPlane(source: Pattern | Board, setup: Setup): AnyWorld {
  const { rule, edges, engine, maxMemory, tube, detectCycles, varies } = setup;
  refuseAny(varies && 'this rule depends on chance, place or time, so it needs a bounded board: add --size WxH');
  refuseAny(detectCycles && '--reseed needs a bounded board: add --size WxH');
  if (edges && edges !== 'unbounded') throw new Error('--edges needs a bounded board: add --size WxH');
  if (engine && engine !== 'auto' && !isForPlane(engine))
    throw new Error(`--engine ${engine} needs a bounded board: add --size WxH`);
  // Only a file puts cells on a tube.
  const placed = tube ? parsePattern(formatPattern(source, 'macrocell', { rule: EVERY_STATE + tube.suffix })) : source;
  return createWorld(placed, { rule, edges, engine, maxMemory });
}

function onBoard(source: Pattern | Board, size: Size | undefined, setup: Setup): AnyWorld {
  const { rule, layers, edges, engine, detectCycles, varies, seed } = setup;
  if (isForPlane(engine)) throw new Error(`--engine ${engine} runs the unbounded plane: add --edges unbounded`);
  refuseAny(
    varies && detectCycles && '--reseed cannot tell when a rule that depends on chance, place or time has settled',
  );
  return createWorld(source, { rule, layers, edges, engine, detectCycles, seed: varies ? seed : undefined, ...size });
}

const leavesBoard = ({ edges, tube }: Setup) => edges === 'unbounded' || tube !== undefined;

export function boardWorld(board: Board, setup: Setup): AnyWorld {
  return leavesBoard(setup) ? onPlane(board, setup) : onBoard(board, undefined, setup);
}

function weightsFor({ weights, density, rule, usesAllStates }: Setup): readonly number[] | undefined {
  const states = rule?.states ?? 2;
  if (weights && weights.length > states)
    throw new Error(`--weights has ${weights.length} numbers; ${rule?.name ?? 'Life'} has ${states} states`);
  return weights ?? (usesAllStates && density === undefined ? Array(states).fill(1) : undefined);
}

/** One seed serves the board and the rule's chance, so that one number repeats a run. */
export function randomWorld(setup: Setup): AnyWorld {
  const { size, density, margin, seed, tube } = setup;
  const { width, height } = size ?? { width: tube?.width || undefined, height: tube?.height || undefined };
  return boardWorld(randomBoard({ width, height, density, weights: weightsFor(setup), margin, seed }), setup);
}

/** A board, or with a side of 0 a tube. */
export interface Bounds extends Size {
  readonly edges: Edges;
  readonly seed?: number;
}

/** What a pattern runs on if nothing else is asked for, or undefined for the plane. */
export function boundsOf(pattern: Pattern): Bounds | undefined {
  const { grid } = pattern;
  if (!grid)
    return pattern.format === 'matrix' ? { width: pattern.width, height: pattern.height, edges: 'dead-outside' } : grid;
  try {
    // A saved simulation's comments may add to its grid, and only a simulation reads those.
    const empty = cropPattern(pattern, { x: 0, y: 0, width: 0, height: 0 });
    const { width, height, edges, seed } = createSimulation(empty, { rule: 'Life', generation: 0 });
    return { width, height, edges, seed };
  } catch {
    return grid;
  }
}

/** A pattern runs on the size given, or its own grid, or a matrix's own frame, or else the unbounded plane. */
export function patternWorld(pattern: Pattern, setup: Setup): AnyWorld {
  const { format, width, height, grid } = pattern;
  refuseAny(setup.size && leavesBoard(setup) && '--size makes a bounded board; leave it out, or --edges unbounded');
  const size = setup.size ?? (format === 'matrix' ? { width, height } : undefined);
  const isBounded = !leavesBoard(setup) && (size || (grid?.width && grid.height));
  return isBounded ? onBoard(pattern, size, setup) : onPlane(pattern, setup);
}

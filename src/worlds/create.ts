import type { BoardLike } from '../board/board';
import type { Edges } from '../board/edges';
import type { EngineChoice } from '../engines/board/choose';
import { engineNames } from '../engines/board/engine';
import type { UniverseEngine } from '../engines/plane/engine';
import { isTube } from '../engines/plane/tube';
import { latticeOrigin } from '../pattern/lattice';
import { asPattern, checkPatternOrBoard, isPattern, type Pattern, withDetails } from '../pattern/pattern';
import { ruleToRun } from '../pattern/rule';
import { translatePattern } from '../pattern/transform';
import type { RuleLike } from '../rules/rule';
import { checkOptions, describe } from '../support/checks';
import { createSimulation, type SimulationOptions } from './simulation';
import { createUniverse, UNIVERSE_OPTIONS, type Universe, type UniverseOptions } from './universe';
import type { Simulation } from './world';

/** Options of {@link createWorld}: those of a simulation, and those of a universe. */
export interface WorldOptions extends Omit<SimulationOptions, 'edges' | 'engine'>, Omit<UniverseOptions, 'engine'> {
  /** `'unbounded'` makes a universe of anything, and drops a pattern's grid. */
  edges?: Edges | 'unbounded' | undefined;
  /** Default `'auto'`. An engine of the other kind of world is an error. */
  engine?: EngineChoice | UniverseEngine | undefined;
}

const BOUNDED_ONLY = ['width', 'height', 'x', 'y', 'edges', 'seed', 'layers', 'detectCycles'];

/** What only a simulation takes, or only a universe, as an error would name it. */
function boundedOption(options: WorldOptions): string | undefined {
  const isBoundedEngine = engineNames.some((name) => name === options.engine);
  const [key] = Object.entries(options).find(([key, value]) => value !== undefined && BOUNDED_ONLY.includes(key)) ?? [];
  return key ? `the option ${key}` : isBoundedEngine ? `the engine ${describe(options.engine)}` : undefined;
}

function unboundedOption({ engine, maxMemory }: WorldOptions): string | undefined {
  if (engine === 'hashlife' || engine === 'tiles') return `the engine ${describe(engine)}`;
  return maxMemory === undefined ? undefined : 'the option maxMemory';
}

/** Under a block rule or on triangles, the cells move by one if that keeps their parity on the plane. */
function withoutGrid(pattern: Pattern, rule: RuleLike | undefined): Pattern {
  const [dx, dy] = latticeOrigin(pattern).map((origin) => origin & 1);
  const moved = (dx || dy) && ruleToRun(pattern, rule).lattice > 1 ? translatePattern(pattern, dx, dy) : pattern;
  return withDetails(moved, { grid: undefined });
}

function universeOf(source: Pattern | BoardLike, options: WorldOptions, remedy: string): Universe {
  const stray = boundedOption(options);
  if (stray) throw new TypeError(`${stray} is for a bounded board, and this world is unbounded; ${remedy}`);
  const { rule, generation, engine, maxMemory } = options;
  return createUniverse(source, { rule, generation, maxMemory, engine: engine as UniverseOptions['engine'] });
}

/**
 * The world that a board or a pattern asks for. It is a simulation for a board, a finite grid, or a given `width` and
 * `height`, and otherwise a universe. `edges: 'unbounded'` forces a universe. `kind` tells the two apart.
 *
 * @example
 * const world = createWorld(parsePattern(text));
 * world.advance(1000);
 * const saved = formatPattern(world.toPattern(), 'rle');
 */
export function createWorld(source: Pattern | BoardLike, options: UniverseOptions & { edges: 'unbounded' }): Universe;
export function createWorld(source: Pattern, options: UniverseOptions & { engine: UniverseEngine }): Universe;
export function createWorld(source: BoardLike, options?: SimulationOptions): Simulation;
export function createWorld(
  source: Pattern | BoardLike,
  options: SimulationOptions & { width: number; height: number },
): Simulation;
export function createWorld(source: Pattern | BoardLike, options?: WorldOptions): Simulation | Universe;
export function createWorld(source: Pattern | BoardLike, options: WorldOptions = {}): Simulation | Universe {
  checkPatternOrBoard(source);
  checkOptions('createWorld', options, [...UNIVERSE_OPTIONS, ...BOUNDED_ONLY]);
  if (options.edges === 'unbounded') {
    return universeOf(
      withoutGrid(asPattern(source), options.rule),
      { ...options, edges: undefined },
      "leave out that, or edges: 'unbounded'",
    );
  }
  const hasSize =
    !isPattern(source) || (source.grid && !isTube(source.grid)) || (options.width ?? options.height) !== undefined;
  if (!hasSize) return universeOf(source, options, 'add a width and a height');

  const stray = unboundedOption(options);
  if (stray)
    throw new TypeError(`${stray} is for the unbounded plane, and this world is bounded; add edges: 'unbounded'`);
  const { maxMemory: _, ...bounded } = options;
  return createSimulation(source, bounded as SimulationOptions);
}

import { asBoard, type Board, type BoardLike, createBoard, targetCells } from '../board/board';
import { type Background, onPlane } from '../engines/plane/background';
import { ENGINE_CHOICES, type UniverseEngine } from '../engines/plane/engine';
import { Plane, type PlaneSettings } from '../engines/plane/plane';
import { isTube, Tube } from '../engines/plane/tube';
import { type Box, NO_BOX, roundedBox } from '../pattern/box';
import { type Grid, gridSuffix } from '../pattern/grid';
import { asPattern, createPattern, type Details, insidesOf, type Pattern } from '../pattern/pattern';
import { checkPatternStates, detailsToKeep, ruleToRun } from '../pattern/rule';
import type { Automaton } from '../rules/automaton';
import { checkState, publicRule, type Rule, type RuleLike, resolveRule } from '../rules/rule';
import { checkBigCount, checkChoice, checkInteger, checkOptions, describe } from '../support/checks';
import { checkGenerations } from './generations';
import { type PlaceOptions, strokeOf } from './place';
import { strokeOnPlane } from './universe-place';
import { squaresOf, type ZoomedWindowOptions } from './universe-window';
import { RunGuard, type World } from './world';

/** Options of {@link createUniverse}. Each overrides what a pattern says. */
export interface UniverseOptions {
  /** Any rule that does not vary. Default: the pattern's, or `'B3/S23'`. */
  rule?: RuleLike | undefined;
  /** The generation to count from. Default: the pattern's, or 0. */
  generation?: number | bigint | undefined;
  /** Default `'auto'`, which moves between the two as the pattern changes. All give identical cells. */
  engine?: UniverseEngine | 'auto' | undefined;
  /** The most bytes that the engine may take, 4096 or more. Default 2^30. */
  maxMemory?: number | undefined;
}

export const UNIVERSE_OPTIONS = ['rule', 'generation', 'engine', 'maxMemory'];

/** The unbounded plane, or a tube: a grid with one infinite side. */
export interface Universe extends World<bigint> {
  /** Tells a universe from a simulation. */
  readonly kind: 'universe';
  /** The engine in use. */
  readonly engine: UniverseEngine;
  /** The state of empty space in this generation, which is 1 only under B0. Cells are differences from it. */
  readonly background: 0 | 1;
  /** Present only for a tube. */
  readonly grid: Grid | undefined;
  /** The smallest rectangle that holds every cell, rounded beyond 2^53, or null if there are none. */
  readonly bounds: Box | null;
  /**
   * Runs this many generations. Default 1.
   * @throws {RangeError} if it cannot fit in `maxMemory`. The universe stays usable, at the generation that it reports.
   */
  advance(generations?: number | bigint): void;
  /** A copy of a window of the plane, or of all its cells. */
  toBoard<Into extends BoardLike>(window: ZoomedWindowOptions & { into: Into }): Into;
  toBoard(window?: ZoomedWindowOptions): Board<ArrayBuffer>;
  /**
   * An independent universe with the same cells, generation and options, or with another rule.
   * @throws {RangeError} if `background` is 1, and would be 0 under the other rule.
   */
  copy(options?: { rule?: RuleLike | undefined }): Universe;
}

/** What a universe has for `advanceAsync`, of this build of the library or another. It is no part of the API. */
export interface Interruptible {
  /** Runs this many generations, or fewer if that takes more than about `budget` nanoseconds. */
  advanceWithin(generations: bigint, budget: number): void;
}

/** All that stays the same for a universe's life. */
interface Constants {
  readonly rule: Automaton;
  readonly background: Background;
  readonly settings: PlaneSettings;
  readonly details: Details;
  readonly options: UniverseOptions;
}

class UnboundedWorld implements Universe, Interruptible {
  readonly kind = 'universe';
  readonly rule: Rule;
  readonly grid: Grid | undefined;
  #plane: Plane;
  readonly #constants: Constants;
  readonly #guard = new RunGuard();

  constructor(plane: Plane, constants: Constants) {
    this.rule = publicRule(constants.rule);
    this.grid = constants.settings.tube?.grid;
    this.#plane = plane;
    this.#constants = constants;
    Object.freeze(this);
  }

  get engine(): UniverseEngine {
    return this.#plane.engine.name;
  }

  get generation(): bigint {
    return this.#plane.engine.generation;
  }

  get background(): 0 | 1 {
    return this.#constants.background[Number(this.generation & 1n)];
  }

  get population(): bigint {
    return this.#plane.engine.population();
  }

  get bounds(): Box | null {
    const bounds = this.#plane.engine.bounds();
    return bounds && roundedBox(bounds);
  }

  advance(generations: number | bigint = 1): void {
    this.advanceWithin(checkGenerations(generations), Infinity);
  }

  advanceWithin(generations: bigint, budget: number): void {
    this.#guard.enter();
    try {
      resolveRule(this.rule).recheck?.();
      this.#plane.advance(generations, budget);
    } finally {
      this.#guard.leave();
    }
  }

  get(x: number, y: number): number {
    return this.#plane.engine.get(checkInteger('x', x), checkInteger('y', y));
  }

  set(x: number, y: number, state: number): void {
    this.#guard.check('set');
    const { tube } = this.#constants.settings;
    checkState(this.rule, checkInteger('x', x), checkInteger('y', y), state);
    if (tube) checkInteger('xy'[tube.axis], tube.axis ? y : x, tube.first, tube.end - 1);
    this.#plane.set(x, y, state);
  }

  clear(): void {
    this.#guard.check('clear');
    this.#plane.clear();
  }

  place(source: Pattern | BoardLike, x: number, y: number, options?: PlaceOptions): void {
    this.#guard.check('place');
    const stroke = strokeOf(this.rule, source, x, y, options);
    this.#plane = strokeOnPlane(stroke, this.#plane, this.#constants.settings);
  }

  toBoard<Into extends BoardLike>(window: ZoomedWindowOptions & { into: Into }): Into;
  toBoard(window?: ZoomedWindowOptions): Board<ArrayBuffer>;
  toBoard(window: ZoomedWindowOptions = {}): BoardLike {
    const { engine } = this.#plane;
    const { x, y, width, height, zoom } = squaresOf(window, () => engine.bounds());
    const { into = createBoard(width, height) } = window;
    targetCells(into, width, height);
    engine.draw(x, y, zoom, asBoard(into));
    return into;
  }

  toPattern(): Pattern {
    const { generation, grid } = this;
    return createPattern({ tree: this.#plane.engine.toTree() }, { ...this.#constants.details, generation, grid });
  }

  copy(options: { rule?: RuleLike | undefined } = {}): Universe {
    checkOptions('copy', options, ['rule']);
    const constants = this.#constants;
    const rule = options.rule === undefined ? constants.rule : resolveRule(options.rule);
    if (rule === constants.rule) return universeOn(this.#plane.copy(), constants);
    if (this.background && !onPlane(rule).background[Number(this.generation & 1n)]) {
      throw new RangeError(
        `empty space is alive in generation ${this.generation} of ${describe(this.rule.name)}, and dead under ` +
          `${describe(rule.name)}, so no copy has the same cells; to take the differences from the background as live ` +
          'cells, use createUniverse(universe.toPattern(), { rule })',
      );
    }
    return createUniverse(this.toPattern(), { ...constants.options, rule: options.rule });
  }
}

/** The bundler renames a class that refers to itself, and this one's name shows in logs and stack traces. */
function universeOn(plane: Plane, constants: Constants): Universe {
  return new UnboundedWorld(plane, constants);
}

function tubeOf(pattern: Pattern, rule: Automaton): Tube | undefined {
  const { grid } = pattern;
  if (!grid) return undefined;
  if (!isTube(grid)) {
    throw new RangeError(
      `a pattern on the grid ${gridSuffix(grid)} cannot run on the unbounded plane; use createSimulation, or ` +
        "createWorld with edges: 'unbounded' to drop the grid",
    );
  }
  const tube = new Tube(grid, rule);
  const { x, y, width, height } = roundedBox(insidesOf(pattern).bounds ?? NO_BOX);
  if (tube.axis ? tube.holds(y, height) : tube.holds(x, width)) return tube;
  throw new RangeError(`the pattern has a cell outside its tube ${gridSuffix(grid)}`);
}

/**
 * The unbounded plane: empty, or holding a board at (0, 0), or a pattern with its rule and generation.
 * Soups run on it at vector speed, and guns, breeders and computers for billions of generations.
 *
 * @example
 * const universe = createUniverse(parsePattern(patterns.gosperGun));
 * universe.advance(10n ** 12n);
 */
export function createUniverse(
  source: Pattern | BoardLike = createBoard(1, 1),
  options: UniverseOptions = {},
): Universe {
  const pattern = asPattern(source);
  checkOptions('createUniverse', options, UNIVERSE_OPTIONS);
  const { generation = pattern.generation, engine = 'auto', maxMemory = 2 ** 30 } = options;
  const choice = checkChoice('engine', engine, ENGINE_CHOICES);
  const maxBytes = checkInteger('maxMemory', maxMemory, 4096);
  const start = checkBigCount('generation', generation);
  const rule = ruleToRun(pattern, options.rule);
  const { background, automaton } = onPlane(rule);
  const tube = tubeOf(pattern, rule);
  checkPatternStates(pattern, rule);
  const settings = { rule: automaton, choice, maxBytes, tube };
  const plane = Plane.holding(pattern, settings, start);
  const details = detailsToKeep(pattern, rule);
  return universeOn(plane, { rule, background, settings, details, options: { engine, maxMemory } });
}

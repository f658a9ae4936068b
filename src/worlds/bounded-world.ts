import type { Board, BoardLike } from '../board/board';
import { checkInside, population } from '../board/cells';
import type { Edges } from '../board/edges';
import { loadEngine, type RunConfig, recheck, startEngine } from '../engines/board/choose';
import { countStatesIn, type Engine, type EngineName } from '../engines/board/engine';
import { copyLayers, type Layers, namedLayers } from '../engines/board/layers';
import { type Grid, gridFor, gridStart } from '../pattern/grid';
import { type Details, type Pattern, patternFromBoard } from '../pattern/pattern';
import { BORDER_REMARK, edgesRemark, seedRemark } from '../pattern/remarks';
import { detailsToKeep } from '../pattern/rule';
import { dependsOnTime } from '../rules/automaton';
import { checkState, publicRule, type Rule, type RuleLike, resolveRule } from '../rules/rule';
import { checkInteger, checkOptions } from '../support/checks';
import { type Cycle, CycleWatch, refuseVarying } from './cycles';
import { type PlaceOptions, strokeOf, strokeOnBoard } from './place';
import { RunGuard, type Simulation, type WindowOptions, windowOf } from './world';

/** All that a simulation is made with, but for its cells and generation. */
interface SimulationConfig extends RunConfig {
  readonly width: number;
  readonly height: number;
  readonly detectCycles: boolean;
  /** The caption and the rule to give back in a pattern. */
  readonly caption: Details;
}

const NO_WINDOW: WindowOptions = {};

/** This lies outside the class, because the bundler renames a class that refers to itself, and logs show its name. */
export function boundedWorld(config: SimulationConfig, engine: Engine, watch?: CycleWatch): Simulation {
  return new BoundedWorld(config, engine, watch);
}

class BoundedWorld implements Simulation {
  readonly kind = 'simulation';
  readonly width: number;
  readonly height: number;
  readonly rule: Rule;
  readonly edges: Edges;
  readonly seed: number;
  readonly #config: SimulationConfig;
  readonly #engine: Engine;
  readonly #guard = new RunGuard();
  /** It starts with the first generation after an edit. */
  #watch: CycleWatch | undefined;

  constructor(config: SimulationConfig, engine: Engine, watch?: CycleWatch) {
    if (config.detectCycles) refuseVarying('detectCycles', config.rule);
    this.width = config.width;
    this.height = config.height;
    this.rule = publicRule(config.rule);
    this.edges = config.edges;
    this.seed = config.seed;
    this.#config = config;
    this.#engine = engine;
    this.#watch = watch;
    Object.freeze(this);
  }

  get engine(): EngineName {
    return this.#engine.name;
  }

  get generation(): number {
    return this.#engine.generation;
  }

  get population(): number {
    return this.width * this.height - this.#engine.count(0);
  }

  get cycle(): Cycle | null {
    return this.#watch?.cycle ?? null;
  }

  advance(count: number | bigint = 1): void {
    const engine = this.#engine;
    const generations = typeof count === 'bigint' ? Number(count) : count;
    checkInteger('generations', generations, 0, Number.MAX_SAFE_INTEGER - engine.generation);
    this.#guard.enter();
    try {
      recheck(engine, this.#config.detectCycles);
      if (this.#config.detectCycles) this.#watch ??= CycleWatch.from(engine, this.#config.rule.phases);
      if (this.#watch) this.#watch.advance(engine, generations);
      else engine.advance(generations);
    } finally {
      this.#guard.leave();
    }
  }

  get(x: number, y: number): number {
    checkInside(x, y, this.width, this.height);
    return this.#engine.get(x, y);
  }

  set(x: number, y: number, state: number): void {
    this.#guard.check('set');
    checkInside(x, y, this.width, this.height);
    checkState(this.rule, x, y, state);
    this.#watch = undefined;
    this.#engine.set(x, y, state);
  }

  clear(): void {
    this.#guard.check('clear');
    this.#watch = undefined;
    loadEngine(this.#engine, new Uint8Array(this.width * this.height), this.#config.layers, this.generation, this.seed);
  }

  place(source: Pattern | BoardLike, x: number, y: number, options?: PlaceOptions): void {
    this.#guard.check('place');
    const stroke = strokeOf(this.rule, source, x, y, options);
    strokeOnBoard(stroke, this, (column, row, state) => this.#engine.set(column, row, state));
    this.#watch = undefined;
  }

  countStates(): number[] {
    return countStatesIn(this.#engine);
  }

  copy(options: { rule?: RuleLike | undefined; layers?: Layers | undefined } = {}): Simulation {
    checkOptions('copy', options, ['rule', 'layers']);
    const old = this.#config;
    if (options.rule === undefined && options.layers === undefined)
      return boundedWorld(old, this.#engine.copy(), this.#watch?.copy());
    const rule = options.rule === undefined ? old.rule : resolveRule(options.rule);
    const { name, author, comments } = old.caption;
    const caption =
      options.rule === undefined ? old.caption : { ...detailsToKeep(undefined, rule), name, author, comments };
    const config = {
      ...old,
      rule,
      caption,
      layers: copyLayers(rule, options.layers, this.width, this.height, this.#layers()),
    };
    return boundedWorld(config, startEngine(this.toBoard(), this.generation, config));
  }

  #layers(): Layers {
    const { rule, layers, width, height } = this.#config;
    return namedLayers(rule, layers, width, height);
  }

  toBoard<Into extends BoardLike>(window: WindowOptions & { into: Into }): Into;
  toBoard(window?: WindowOptions): Board<ArrayBuffer>;
  toBoard(window = NO_WINDOW): BoardLike {
    const { x, y, into, target } = windowOf(this, window);
    this.#engine.readWindow(x, y, target);
    return into;
  }

  toPattern(): Pattern {
    const { rule, caption, edges, seed } = this.#config;
    const { board, grid, remarks } = this.#onGollyGrid();
    if (dependsOnTime(rule.varies) && seed) remarks.push(seedRemark(seed));
    const details = {
      ...caption,
      comments: [...(caption.comments ?? []), ...remarks],
      generation: BigInt(this.generation),
      grid,
      seed,
      layers: this.#layers(),
      edgeFunction: typeof edges === 'function' ? edges : undefined,
    };
    return patternFromBoard(board, details, gridStart(board.width), gridStart(board.height));
  }

  /** The cells on the nearest of Golly's grids, and remarks on what that grid leaves unsaid. */
  #onGollyGrid(): { board: Board; grid: Grid | undefined; remarks: string[] } {
    const { rule, width, height, edges } = this.#config;
    const board = this.toBoard();
    const grid = gridFor(edges, width, height);
    if (grid) return { board, grid, remarks: [] };
    // A dead border is a bounded plane one cell smaller all round, once its ring is dead, unless the rule depends on place.
    if (edges === 'dead-border' && width > 2 && height > 2 && rule.lattice === 1 && !rule.varies) {
      const inner = this.toBoard({ x: 1, y: 1, width: width - 2, height: height - 2 });
      if (population(inner) === population(board)) {
        return { board: inner, grid: gridFor('dead-outside', inner.width, inner.height), remarks: [BORDER_REMARK] };
      }
    }
    return { board, grid: gridFor('dead-outside', width, height), remarks: [edgesRemark(edges)] };
  }
}

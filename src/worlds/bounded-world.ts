import { type Board, type BoardLike, createBoard, targetCells } from '../board/board';
import { checkInside, histogram, population } from '../board/cells';
import type { Edges } from '../board/edges';
import type { EngineName } from '../engines/board/engine';
import type { Run } from '../engines/board/runs/run';
import { startRun, type Terms } from '../engines/board/runs/start';
import { type Grid, gridFor, gridStart } from '../pattern/grid';
import { type Details, type Pattern, patternFromBoard } from '../pattern/pattern';
import { BORDER_REMARK, edgesRemark, seedRemark } from '../pattern/remarks';
import { detailsToKeep } from '../pattern/rule';
import { checkState, publicRule, type Rule, type RuleLike, resolveRule } from '../rules/rule';
import { checkInteger, checkOptions } from '../support/checks';
import { type Cycle, refuseVarying } from './cycles/cycle';
import { CycleWatch } from './cycles/watch';
import { type PlaceOptions, strokeOf, strokeOnBoard } from './place';
import { RunGuard } from './run-guard';
import type { Simulation } from './simulation';
import { WINDOW_OPTIONS, type WindowOptions } from './world';

/** All that a simulation is made with, but for its cells and generation. */
export interface Setting extends Terms {
  readonly width: number;
  readonly height: number;
  readonly detectCycles: boolean;
  /** The caption and the rule to give back in a pattern. */
  readonly caption: Details;
}

const NO_WINDOW: WindowOptions = {};

export class BoundedWorld implements Simulation {
  readonly kind = 'simulation';
  readonly width: number;
  readonly height: number;
  readonly rule: Rule;
  readonly edges: Edges;
  readonly seed: number;
  readonly #setting: Setting;
  readonly #run: Run;
  readonly #guard = new RunGuard();
  /** It starts with the first generation after an edit. */
  #watch: CycleWatch | undefined;

  constructor(setting: Setting, run: Run, watch?: CycleWatch) {
    if (setting.detectCycles) refuseVarying('detectCycles', setting.rule);
    this.width = setting.width;
    this.height = setting.height;
    this.rule = publicRule(setting.rule);
    this.edges = setting.edges;
    this.seed = setting.seed;
    this.#setting = setting;
    this.#run = run;
    this.#watch = watch;
    Object.freeze(this);
  }

  get engine(): EngineName {
    return this.#run.engine.name;
  }

  get generation(): number {
    return this.#run.generation;
  }

  get population(): number {
    return this.#run.population();
  }

  get cycle(): Cycle | null {
    return this.#watch?.cycle ?? null;
  }

  advance(count: number | bigint = 1): void {
    const run = this.#run;
    const generations = typeof count === 'bigint' ? Number(count) : count;
    checkInteger('generations', generations, 0, Number.MAX_SAFE_INTEGER - run.generation);
    this.#guard.run(() => {
      if (this.#setting.detectCycles) this.#watch ??= CycleWatch.from(run, this.#setting.rule.phases);
      if (this.#watch) this.#watch.advance(run, generations);
      else run.advance(generations);
    });
  }

  get(x: number, y: number): number {
    checkInside(x, y, this.width, this.height);
    return this.#run.get(x, y);
  }

  set(x: number, y: number, state: number): void {
    this.#guard.check('set');
    checkInside(x, y, this.width, this.height);
    checkState(this.rule, x, y, state);
    this.#watch = undefined;
    this.#run.set(x, y, state);
  }

  clear(): void {
    this.#guard.check('clear');
    this.#watch = undefined;
    this.#run.engine.load(new Uint8Array(this.width * this.height));
  }

  place(source: Pattern | BoardLike, x: number, y: number, options?: PlaceOptions): void {
    this.#guard.check('place');
    const stroke = strokeOf(this.rule, source, x, y, options);
    strokeOnBoard(stroke, this, (column, row, state) => this.#run.set(column, row, state));
    this.#watch = undefined;
  }

  countStates(): number[] {
    return histogram(this.toBoard().cells).slice(0, this.rule.states);
  }

  copy(options: { rule?: RuleLike | undefined } = {}): Simulation {
    checkOptions('copy', options, ['rule']);
    if (options.rule === undefined) return new BoundedWorld(this.#setting, this.#run.copy(), this.#watch?.copy());
    const rule = resolveRule(options.rule);
    const { name, author, comments } = this.#setting.caption;
    const setting = { ...this.#setting, rule, caption: { ...detailsToKeep(undefined, rule), name, author, comments } };
    return new BoundedWorld(setting, startRun(this.toBoard(), this.generation, setting));
  }

  toBoard<Into extends BoardLike>(window: WindowOptions & { into: Into }): Into;
  toBoard(window?: WindowOptions): Board<ArrayBuffer>;
  toBoard(window = NO_WINDOW): BoardLike {
    checkOptions('toBoard', window, WINDOW_OPTIONS);
    const { x = 0, y = 0 } = window;
    checkInside(x, y, this.width, this.height);
    const { width = this.width - x, height = this.height - y } = window;
    checkInteger('width', width, 1, this.width - x);
    checkInteger('height', height, 1, this.height - y);
    const { into = createBoard(width, height) } = window;
    const cells = targetCells(into, width, height);
    this.#run.readWindow(x, y, { width, height, cells });
    return into;
  }

  toPattern(): Pattern {
    const { rule, caption, edges, seed } = this.#setting;
    const { board, grid, remarks } = this.#onGollyGrid();
    const details = {
      ...caption,
      comments: [...(caption.comments ?? []), ...remarks, ...(rule.varies && seed ? [seedRemark(seed)] : [])],
      generation: BigInt(this.generation),
      grid,
      seed,
      edgeFunction: typeof edges === 'function' ? edges : undefined,
    };
    return patternFromBoard(board, details, gridStart(board.width), gridStart(board.height));
  }

  /** The cells on the nearest of Golly's grids, and remarks on what that grid leaves unsaid. */
  #onGollyGrid(): { board: Board; grid: Grid | undefined; remarks: string[] } {
    const { rule, width, height, edges } = this.#setting;
    const board = this.toBoard();
    const grid = gridFor(edges, width, height);
    if (grid) return { board, grid, remarks: [] };
    // A dead border is a bounded plane one cell smaller all round, once its ring is dead, unless the rule minds the place.
    if (edges === 'dead-border' && width > 2 && height > 2 && rule.lattice === 1 && !rule.varies) {
      const inner = this.toBoard({ x: 1, y: 1, width: width - 2, height: height - 2 });
      if (population(inner) === population(board)) {
        return { board: inner, grid: gridFor('dead-outside', inner.width, inner.height), remarks: [BORDER_REMARK] };
      }
    }
    return { board, grid: gridFor('dead-outside', width, height), remarks: [edgesRemark(edges)] };
  }
}

// What a simulation on threads and one on a GPU share: the checks, and the order of calls. Each supplies a backend.

import { createSimulation } from 'flatlife';
import { type Board, type BoardLike, createBoard } from '../board/board';
import { histogram } from '../board/cells';
import type { EdgeMap } from '../board/edge-map';
import type { Edges } from '../board/edges';
import { edgeMapFor, recheck, startEngine } from '../engines/board/choose';
import { copyLayers } from '../engines/board/layers';
import { insidesOf, isPattern, type Pattern } from '../pattern/pattern';
import { PLACEMENT_OPTIONS } from '../pattern/placement';
import type { Diagram, Program, Ranges, Table } from '../program/program';
import type { Automaton } from '../rules/automaton';
import { publicRule, type Rule, resolveRule } from '../rules/rule';
import { checkInteger, checkOptions, describe, wrongKind } from '../support/checks';
import type { AdvanceAsyncOptions } from './advance';
import { type PlaceOptions, strokeOf, strokeOnBoard } from './place';
import type { SimulationOptions } from './simulation';
import { type WindowOptions, windowOf } from './world';

/** The options that an {@link AsyncSimulation} shares with an ordinary one. */
export type AsyncSimulationOptions = Omit<SimulationOptions, 'engine' | 'detectCycles'>;

/** `Symbol.asyncDispose`, for a program whose own types know it. */
type AsyncDispose = SymbolConstructor extends { asyncDispose: infer Key extends symbol } ? Key : never;

/**
 * A bounded world that runs away from the calling thread, and has the cells that an ordinary simulation would. Calls take
 * effect in the order in which they were made, so one need not be awaited before the next. They reject, and never throw.
 */
export interface AsyncSimulation extends Record<AsyncDispose, () => Promise<void>> {
  /** How many cells a row has. */
  readonly width: number;
  /** How many rows there are. */
  readonly height: number;
  /** The rule that it runs. */
  readonly rule: Rule;
  /** The generation that the cells are at. During an `advance`, one that they have reached. */
  readonly generation: number;
  /**
   * Runs this many generations, fewer than 2^53. Default 1. Aborting `signal` rejects with its reason, and leaves the
   * world whole, at the generation that it reports.
   *
   * @example
   * await world.advance(1e6, { signal: AbortSignal.timeout(5000) });
   */
  advance(generations?: number | bigint, options?: Pick<AdvanceAsyncOptions, 'signal'>): Promise<void>;
  /** A copy of a window, or of everything. */
  toBoard<Into extends BoardLike>(window: WindowOptions & { into: Into }): Promise<Into>;
  toBoard(window?: WindowOptions): Promise<Board<ArrayBuffer>>;
  /** Stamps the live cells, as a simulation's `place` does. The source is copied at once. */
  place(pattern: Pattern | BoardLike, x: number, y: number, options?: PlaceOptions): Promise<void>;
  /** How many cells are in each of the rule's states, from 0 up. */
  countStates(): Promise<number[]>;
  /** Frees what it runs on, once the calls before it are done. Later calls reject. `await using` calls this. */
  close(): Promise<void>;
}

/** What stays the same throughout a run. All of it is checked, and none of it is the caller's to change. */
export interface Setup {
  readonly width: number;
  readonly height: number;
  readonly rule: Automaton;
  readonly edges: Edges;
  readonly edgeMap: EdgeMap;
  readonly seed: number;
  readonly layers: readonly Uint8Array[];
}

export type Signal = AdvanceAsyncOptions['signal'];

/** Where the cells are kept and stepped. It trusts its arguments, and has one call at a time. */
export interface Backend {
  readonly generation: number;
  /**
   * Runs 1 or more generations. It stops short, with the board whole, soon after the signal is aborted, or before a
   * generation in which a cell meets a fault. It rejects only if the backend itself has failed.
   */
  advance(generations: number, signal: Signal): Promise<void>;
  /** Copies the window whose top left is (x, y), and whose size is `into`'s. */
  readWindow(x: number, y: number, into: Board): Promise<void> | void;
  /** Calls `paint` once. The last `set` for a cell counts. If `paint` throws, it has set none. */
  edit(paint: (set: (x: number, y: number, state: number) => void) => void): Promise<void> | void;
  /** If it has a quicker way than to read the board. */
  countStates?(): Promise<number[]> | number[];
  /** It is called once, and even after a failure. */
  close(): Promise<void> | void;
}

const OPTIONS = ['rule', 'edges', 'generation', 'seed', 'layers', ...PLACEMENT_OPTIONS];

/** A compiled rule's program for one phase, which needs no call to the user's function. */
export function compiledProgram(rule: Automaton, phase: number): Program<Table | Diagram | Ranges> {
  return (rule.tabulated?.(phase) ?? rule.program?.(phase)) as Program<Table | Diagram | Ranges>;
}

function checkCompiled(owner: string, rule: Automaton): void {
  if (rule.program && rule.compiled !== false) return;
  throw new RangeError(
    `rule ${describe(rule.name)} is not compiled, so ${owner} cannot run it; use createSimulation, or define the rule ` +
      'with inputs that have fewer cases, and with chance in place of varying',
  );
}

/**
 * Checks the arguments of `owner`, whose `ownOptions` are left to it, and copies what they hold. Call it before any
 * `await`, so that the caller may change the board as soon as it has a promise.
 */
export function prepareRun(
  owner: string,
  source: Pattern | BoardLike,
  options: AsyncSimulationOptions,
  ownOptions: readonly string[],
): { setup: Setup; board: Board<ArrayBuffer>; generation: number } {
  checkOptions(owner, options, [...OPTIONS, ...ownOptions]);
  const shared = Object.fromEntries(Object.entries(options).filter(([key]) => OPTIONS.includes(key)));
  // It is imported by the package's name, so that an entry carries no second copy of what reads patterns and rule files.
  const plain = createSimulation(source, shared);
  const { width, height, edges, seed, generation } = plain;
  const rule = resolveRule(plain.rule);
  checkCompiled(owner, rule);
  const kept = isPattern(source) ? insidesOf(source).details.layers : undefined;
  const layers = copyLayers(rule, options.layers, width, height, kept);
  const setup = { width, height, rule, edges, edgeMap: edgeMapFor(rule, edges, width, height), seed, layers };
  return { setup, board: plain.toBoard(), generation };
}

/** Where the symbol is missing, compilers of `await using` look for this one. */
const ASYNC_DISPOSE: typeof Symbol.asyncDispose = Symbol.asyncDispose ?? Symbol.for('Symbol.asyncDispose');

export class QueuedSimulation implements AsyncSimulation {
  readonly width: number;
  readonly height: number;
  readonly rule: Rule;
  readonly #setup: Setup;
  readonly #backend: Backend;
  /** Settles, and never rejects, when every call so far is done. */
  #queue: Promise<unknown> = Promise.resolve();
  #closed: Promise<void> | undefined;

  constructor(setup: Setup, backend: Backend) {
    this.width = setup.width;
    this.height = setup.height;
    this.rule = publicRule(setup.rule);
    this.#setup = setup;
    this.#backend = backend;
    Object.freeze(this);
  }

  get generation(): number {
    return this.#backend.generation;
  }

  /** Runs a task after those before it, whether they failed or not. */
  protected enqueue<Result>(method: string, task: () => Promise<Result> | Result): Promise<Result> {
    if (this.#closed) throw new TypeError(`${method} was called on a simulation that is closed`);
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    return result;
  }

  async advance(count: number | bigint = 1, options: { signal?: Signal } = {}): Promise<void> {
    const generations = checkInteger('generations', typeof count === 'bigint' ? Number(count) : count, 0);
    checkOptions('advance', options, ['signal']);
    const { signal } = options;
    if (signal !== undefined && typeof signal?.aborted !== 'boolean')
      throw wrongKind('signal', signal, 'an AbortSignal');
    await this.enqueue('advance', async () => {
      checkInteger('generations', generations, 0, Number.MAX_SAFE_INTEGER - this.generation);
      if (signal?.aborted) throw signal.reason;
      recheck({ rule: this.#setup.rule, edges: this.#setup.edgeMap });
      const end = this.generation + generations;
      if (generations) await this.#backend.advance(generations, signal);
      if (this.generation < end) throw signal?.aborted ? signal.reason : await this.#errorOfFault();
    });
  }

  /** An engine on this thread puts the faulty case to the user's function, and so meets its error. */
  async #errorOfFault(): Promise<unknown> {
    const board = await this.#readAll();
    try {
      startEngine(board, this.generation, { ...this.#setup, choice: 'auto' }).advance(1);
    } catch (error) {
      return error;
    }
    return new TypeError(
      `rule ${describe(this.rule.name)} failed on a case when it was compiled, and now answers it; define the rule again`,
    );
  }

  async #readAll(): Promise<Board> {
    const board = createBoard(this.width, this.height);
    await this.#backend.readWindow(0, 0, board);
    return board;
  }

  toBoard<Into extends BoardLike>(window: WindowOptions & { into: Into }): Promise<Into>;
  toBoard(window?: WindowOptions): Promise<Board<ArrayBuffer>>;
  async toBoard(window: WindowOptions = {}): Promise<BoardLike> {
    const { x, y, into, target } = windowOf(this, window);
    await this.enqueue('toBoard', () => this.#backend.readWindow(x, y, target));
    return into;
  }

  async place(source: Pattern | BoardLike, x: number, y: number, options?: PlaceOptions): Promise<void> {
    const stroke = strokeOf(this.rule, source, x, y, options);
    await this.enqueue('place', () => this.#backend.edit((set) => strokeOnBoard(stroke, this.#setup, set)));
  }

  async countStates(): Promise<number[]> {
    return this.enqueue(
      'countStates',
      async () => this.#backend.countStates?.() ?? histogram((await this.#readAll()).cells).slice(0, this.rule.states),
    );
  }

  close(): Promise<void> {
    this.#closed ??= this.enqueue('close', () => this.#backend.close());
    return this.#closed;
  }

  [ASYNC_DISPOSE](): Promise<void> {
    return this.close();
  }
}

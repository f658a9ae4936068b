import { type Board, type BoardLike, createBoard, targetCells } from '../board/board';
import { checkInside } from '../board/cells';
import type { Edges } from '../board/edges';
import type { EngineName } from '../engines/board/engine';
import type { Layers } from '../engines/board/layers';
import type { Pattern } from '../pattern/pattern';
import type { Rule, RuleLike } from '../rules/rule';
import { checkInteger, checkOptions } from '../support/checks';
import type { Cycle } from './cycles';
import type { PlaceOptions } from './place';

/** The part of a world to copy. What is left out reaches to the edge of a simulation, or of a universe's cells. */
export interface WindowOptions {
  /** The window's left column. */
  x?: number | undefined;
  /** The window's top row. */
  y?: number | undefined;
  /** How many columns it has. */
  width?: number | undefined;
  /** How many rows it has. */
  height?: number | undefined;
  /** The board to write to and return, which must be of the result's size. */
  into?: BoardLike | undefined;
}

export const WINDOW_OPTIONS = ['x', 'y', 'width', 'height', 'into'];

/** The checked window of a bounded world of this size, and the board that it is to be copied to. */
export function windowOf(world: { width: number; height: number }, window: WindowOptions) {
  checkOptions('toBoard', window, WINDOW_OPTIONS);
  const { x = 0, y = 0 } = window;
  checkInside(x, y, world.width, world.height);
  const { width = world.width - x, height = world.height - y } = window;
  checkInteger('width', width, 1, world.width - x);
  checkInteger('height', height, 1, world.height - y);
  const { into = createBoard(width, height) } = window;
  return { x, y, into, target: { width, height, cells: targetCells(into, width, height) } };
}

/** What a simulation and a universe share. The first counts in numbers, and the second in bigints. */
export interface World<Count extends number | bigint> {
  /** The generation that the cells are at. Only `advance` changes it. */
  readonly generation: Count;
  /** How many cells are not 0. */
  readonly population: Count;
  /** The rule that it runs. To change it, use `copy({ rule })`. */
  readonly rule: Rule;
  /** Runs this many generations. Default 1. */
  advance(generations?: number): void;
  /** The state of cell (x, y). */
  get(x: number, y: number): number;
  /** Sets cell (x, y) to one of the rule's states. */
  set(x: number, y: number, state: number): void;
  /** Kills every cell. The generation stays. */
  clear(): void;
  /**
   * Stamps the live cells, with the frame's top left at (x, y).
   * Past a simulation's edge they wrap on a torus, and are otherwise dropped.
   *
   * @example
   * world.place(parsePattern(patterns.glider), 10, 10);
   * world.place(brush, x, y, { state: 0 }); // an eraser in the brush's shape
   */
  place(pattern: Pattern | BoardLike, x: number, y: number, options?: PlaceOptions): void;
  /** A copy of a window, or of everything. */
  toBoard<Into extends BoardLike>(window: WindowOptions & { into: Into }): Into;
  toBoard(window?: WindowOptions): Board<ArrayBuffer>;
  /** The cells, rule and generation as a pattern. A simulation's has Golly's coordinates and grid, and resumes with its edges and seed. */
  toPattern(): Pattern;
}

/** A bounded world that keeps its board packed between calls. It counts from its top left, and throws outside itself. */
export interface Simulation extends World<number> {
  /** Tells a simulation from a universe. */
  readonly kind: 'simulation';
  /** How many cells a row has. */
  readonly width: number;
  /** How many rows there are. */
  readonly height: number;
  /** What lies beyond the board. */
  readonly edges: Edges;
  /** The engine in use. */
  readonly engine: EngineName;
  /** What a rule's chance depends on. */
  readonly seed: number;
  /**
   * With `detectCycles`, the cycle that the board has entered since it was last edited, known within a period of its
   * closing. Otherwise null.
   */
  readonly cycle: Cycle | null;
  /** Runs this many generations, fewer than 2^53. Default 1. */
  advance(generations?: number | bigint): void;
  /** How many cells are in each of the rule's states, from 0 up. */
  countStates(): number[];
  /** An independent simulation with the same cells, generation and options, under this rule or another. Layers that are not given are kept. */
  copy(options?: { rule?: RuleLike | undefined; layers?: Layers | undefined }): Simulation;
}

/** Keeps a rule's or an edge's own function from changing the world that is calling it, half way through a generation. */
export class RunGuard {
  #isRunning = false;

  check(method: string): void {
    if (this.#isRunning) {
      throw new TypeError(`${method} was called on a world that is advancing; call it once advance has returned`);
    }
  }

  /** Each call is followed by one to `leave`. A closure in their place would be garbage at every step. */
  enter(): void {
    this.check('advance');
    this.#isRunning = true;
  }

  leave(): void {
    this.#isRunning = false;
  }
}

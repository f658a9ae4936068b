import type { Board, BoardLike } from '../board/board';
import type { Pattern } from '../pattern/pattern';
import type { Rule } from '../rules/rule';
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

import type { Board, BoardLike } from '../board/board';
import { resolveRule } from '../rules/rule';
import { type StepOptions, stepUnder } from './stepper';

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
export function step(board: BoardLike, options?: StepOptions): BoardLike {
  return stepUnder(resolveRule, board, options);
}

import type { RuleLike } from '../rules/rule';
import { checkInteger, checkOptions, checkText, wrongKind } from '../support/checks';
import { bodyOf } from './body';
import { type Cell, createPattern, type Pattern } from './pattern';
import { checkOwnStates, detailsOfRule } from './rule';
import { Runs } from './runs';

/** A cell as {@link patternFromCells} takes it. Its state is 1 unless it says otherwise. */
export type CellLike =
  { readonly x: number; readonly y: number; readonly state?: number | undefined } | readonly number[];

/** Options of {@link patternFromCells}. */
export interface PatternFromCellsOptions {
  /** A string may end in a grid suffix. Default `'B3/S23'`. */
  rule?: RuleLike | undefined;
  /** The name that a file made from the pattern gives. */
  name?: string | undefined;
}

function checkCell(cell: CellLike): Cell {
  const isList = Array.isArray(cell);
  if (typeof cell !== 'object' || !cell || (isList && cell.length > 3))
    throw wrongKind('a cell', cell, '{ x, y, state } or [x, y]');
  const { x, y, state = 1 } = isList ? { x: cell[0], y: cell[1], state: cell[2] } : (cell as Partial<Cell>);
  // Adding 0 turns −0 into 0.
  return {
    x: checkInteger("a cell's x", x) + 0,
    y: checkInteger("a cell's y", y) + 0,
    state: checkInteger("a cell's state", state, 0, 255),
  };
}

/**
 * A pattern of these cells, each `{ x, y, state }` or `[x, y]`, in any order. Of two in one place, the later counts.
 *
 * @example
 * const blinker = patternFromCells([[0, 0], [1, 0], [2, 0]]);
 * @throws {RangeError} for a state that a given rule lacks.
 */
export function patternFromCells(cells: Iterable<CellLike>, options: PatternFromCellsOptions = {}): Pattern {
  if (typeof cells !== 'object' || !cells?.[Symbol.iterator])
    throw wrongKind('cells', cells, 'an array or other iterable of { x, y, state } or [x, y]');
  checkOptions('patternFromCells', options, ['rule', 'name']);
  const { rule, name } = options;
  if (name !== undefined) checkText('name', name);
  const details = { name, ...(rule === undefined ? {} : detailsOfRule(rule)) };

  const runs = new Runs();
  const sorted = Array.from(cells, checkCell).sort((a, b) => a.y - b.y || a.x - b.x);
  sorted.forEach(({ x, y, state }, i) => {
    if (state && (sorted[i + 1]?.x !== x || sorted[i + 1].y !== y)) runs.add(x, y, 1, state);
  });
  const pattern = createPattern(bodyOf(runs), details);
  if (rule !== undefined) checkOwnStates(pattern);
  return pattern;
}

// Which cells `place` gives which state, for every kind of world.

import { type BoardLike, MAX_CELLS } from '../board/board';
import { type Edges, joinedSources, joinsOf } from '../board/edges';
import { mapStates } from '../pattern/body';
import { type Box, bigBox, isSafeBox } from '../pattern/box';
import { forEachRun, levelToHold } from '../pattern/cells';
import { cropPattern } from '../pattern/crop';
import { asPattern, createPattern, insidesOf, type Pattern } from '../pattern/pattern';
import { checkPatternStates } from '../pattern/rule';
import { createNodeTable } from '../pattern/tree';
import type { Rule } from '../rules/rule';
import { checkFlag, checkInteger, checkOptions } from '../support/checks';

/** Options of a world's `place`. */
export interface PlaceOptions {
  /** The state to paint wherever the source is live, so that 0 makes it an eraser. Default: each cell's own. */
  state?: number | undefined;
  /** Whether to copy the source's whole frame, dead cells too. Default false. */
  replace?: boolean | undefined;
}

/** One call of `place`: the cells under `erase` die, and then those of `paint` are laid on. Each frame goes at (x, y). */
export interface Stroke {
  readonly x: number;
  readonly y: number;
  readonly erase: Pattern | undefined;
  readonly paint: Pattern | undefined;
}

/** The same frame, with every live cell in this state, which is not 0. */
function inState(pattern: Pattern, state: number): Pattern {
  const { body, frame } = insidesOf(pattern);
  return createPattern(
    mapStates(body, (old) => old && state),
    {},
    frame,
  );
}

/** A box that is full of live cells. It is a tree, so its area costs nothing. */
function solidPattern(box: Box): Pattern {
  const table = createNodeTable();
  const level = levelToHold(bigBox(box));
  let node = 1;
  for (let below = 0; below < level; below++) node = table.intern(node, node, node, node);
  return cropPattern(createPattern({ tree: { table, node, level } }, {}), box);
}

/** Checks the arguments of `place`. The result is immutable, so it may wait its turn while the source changes. */
export function strokeOf(
  rule: Rule,
  source: Pattern | BoardLike,
  x: number,
  y: number,
  options: PlaceOptions = {},
): Stroke {
  const pattern = asPattern(source);
  checkInteger('x', x);
  checkInteger('y', y);
  checkOptions('place', options, ['state', 'replace']);
  const { state, replace = false } = options;
  checkFlag('replace', replace);
  if (state === undefined) checkPatternStates(pattern, rule);
  else checkInteger('state', state, 0, rule.states - 1);
  if (replace && !isSafeBox(pattern))
    throw new RangeError('the frame reaches beyond 2^53; replace takes one within it');

  const frame = replace ? solidPattern(pattern) : undefined;
  if (state === 0) return { x, y, erase: frame ?? pattern, paint: undefined };
  return { x, y, erase: frame, paint: state === undefined ? pattern : inState(pattern, state) };
}

/**
 * Calls `set` for each cell of a bounded board that a stroke changes, and the last call for a cell counts. Past an edge,
 * cells wrap on a torus and are otherwise dropped. If it throws, it has set none.
 */
export function strokeOnBoard(
  { x, y, erase, paint }: Stroke,
  { width, height, edges }: { width: number; height: number; edges: Edges },
  set: (x: number, y: number, state: number) => void,
): void {
  const joins = joinsOf(edges);
  const torus = joins?.kind === 'torus' && joins;
  const widest = erase ?? paint;
  if (torus && widest && (widest.population > MAX_CELLS || !isSafeBox({ ...widest, x, y }))) {
    throw new RangeError(`the pattern is too large to wrap round a torus, which takes ${MAX_CELLS} cells within 2^53`);
  }
  const indexOf = torus ? joinedSources(torus, width, height) : (column: number, row: number) => row * width + column;
  const setRun = (left: number, row: number, length: number, state: number) => {
    for (let column = left; column < left + length; column++) {
      const index = indexOf(x + column, y + row);
      set(index % width, Math.floor(index / width), state);
    }
  };
  const window = torus ? undefined : { x: -x, y: -y, width, height };
  if (erase) forEachRun(erase, (left, row, length) => setRun(left, row, length, 0), window);
  if (paint) forEachRun(paint, setRun, window);
}

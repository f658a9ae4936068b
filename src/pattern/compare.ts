import type { BoardLike } from '../board/board';
import { checkChoice, checkOptions } from '../support/checks';
import type { RunsBody } from './body';
import { treeOf } from './cells';
import { asPattern, insidesOf, type Pattern } from './pattern';
import { trimmed } from './quadtree';
import { ORIENTATIONS, transformPattern, turnsSideways } from './transform';
import { createNodeTable, rearranged } from './tree';

/** Options of {@link samePattern}. */
export interface SamePatternOptions {
  /** What may differ: `'position'`, or `'orientation'` and position too. Default: nothing. */
  upTo?: 'position' | 'orientation' | undefined;
}

function sameRuns(first: RunsBody, second: RunsBody): boolean {
  if (first.runs.count !== second.runs.count) return false;
  const [a, b] = [first.runs.cursor(), second.runs.cursor()];
  let start: { ax: number; ay: number; bx: number; by: number } | undefined;
  while (a.next() && b.next()) {
    start ??= { ax: a.x, ay: a.y, bx: b.x, by: b.y };
    const liesAlike = a.x - start.ax === b.x - start.bx && a.y - start.ay === b.y - start.by;
    if (!liesAlike || a.end - a.x !== b.end - b.x || a.state !== b.state) return false;
  }
  return true;
}

/** Whether two patterns have the same cells, once one is moved on to the other. */
function sameShape(a: Pattern, b: Pattern): boolean {
  const [first, second] = [insidesOf(a), insidesOf(b)];
  if (!first.bounds || !second.bounds || a.population !== b.population) return a.population === b.population;
  if (first.bounds.width !== second.bounds.width || first.bounds.height !== second.bounds.height) return false;
  if ('runs' in first.body && 'runs' in second.body) return sameRuns(first.body, second.body);
  // Runs are the cheaper to move.
  if ('runs' in first.body) return sameShape(b, a);
  const table = createNodeTable();
  const moved = treeOf(b, first.bounds.x - second.bounds.x, first.bounds.y - second.bounds.y);
  const [one, other] = [first.body.tree, moved].map((tree) => trimmed(table, rearranged(tree, undefined, table), 1));
  return one.node === other.node;
}

/**
 * Whether two patterns or boards have the same cells in the same states. Frames, rules and names do not count.
 *
 * @example
 * samePattern(glider, transformPattern(glider, 'flip-x'), { upTo: 'orientation' }); // true
 */
export function samePattern(a: Pattern | BoardLike, b: Pattern | BoardLike, options: SamePatternOptions = {}): boolean {
  const [first, second] = [asPattern(a), asPattern(b)];
  checkOptions('samePattern', options, ['upTo']);
  const { upTo } = options;
  if (upTo !== undefined) checkChoice('upTo', upTo, ['position', 'orientation']);
  const [here, there] = [insidesOf(first).bounds, insidesOf(second).bounds];
  if (!here || !there || first.population !== second.population) return first.population === second.population;
  if (!upTo && (here.x !== there.x || here.y !== there.y)) return false;
  if (upTo !== 'orientation') return sameShape(first, second);
  return ORIENTATIONS.some(
    (how) =>
      here.width === (turnsSideways(how) ? there.height : there.width) &&
      sameShape(first, transformPattern(second, how)),
  );
}

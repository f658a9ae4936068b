import type { BoardLike } from '../board/board';
import { checkChoice } from '../support/checks';
import { bodyOf, type RunsBody } from './body';
import { type BigBox, isSafeBox, roundedBox, union } from './box';
import { treeOf } from './cells';
import { asPattern, createPattern, insidesOf, isPattern, type Pattern } from './pattern';
import { child } from './quadtree';
import { isRemark } from './remarks';
import { Runs } from './runs';
import { createNodeTable, NodeMemo, paddedTree, type Tree } from './tree';

/** The ways in which {@link combinePatterns} lays one pattern on another. */
export type Combination = 'union' | 'intersection' | 'difference' | 'xor';

type Combine = (a: number, b: number) => number;

const COMBINATIONS: Record<Combination, Combine> = {
  union: (a, b) => b || a,
  intersection: (a, b) => b && a,
  difference: (a, b) => (b ? 0 : a),
  xor: (a, b) => (a && b ? 0 : a || b),
};

/** What is left of a body's runs, in the plane's own coordinates. After the last, `y` is infinite. */
class RunQueue {
  x = 0;
  y = 0;
  end = 0;
  state = 0;
  private readonly run;

  constructor(private readonly body: RunsBody) {
    this.run = body.runs.cursor();
    this.dropUpTo(0);
  }

  /** Drops the first run's cells before a column. */
  dropUpTo(x: number): void {
    const { run, body } = this;
    if (x < this.end) this.x = x;
    else if (!run.next()) this.y = Infinity;
    else {
      this.x = body.originX + run.x;
      this.y = body.originY + run.y;
      this.end = body.originX + run.end;
      this.state = run.state;
    }
  }

  startIn(y: number): number {
    return this.y === y ? this.x : Infinity;
  }
}

function combinedRuns(first: RunsBody, second: RunsBody, combine: Combine): Runs {
  const runs = new Runs();
  const [a, b] = [new RunQueue(first), new RunQueue(second)];
  for (let y = Math.min(a.y, b.y); y < Infinity; y = Math.min(a.y, b.y)) {
    const x = Math.min(a.startIn(y), b.startIn(y));
    const hasA = a.startIn(y) === x;
    const hasB = b.startIn(y) === x;
    const end = Math.min(hasA ? a.end : a.startIn(y), hasB ? b.end : b.startIn(y));
    const state = combine(hasA ? a.state : 0, hasB ? b.state : 0);
    if (state) runs.add(x, y, end - x, state);
    if (hasA) a.dropUpTo(end);
    if (hasB) b.dropUpTo(end);
  }
  return runs;
}

function combinedTrees(first: Tree, second: Tree, combine: Combine): Tree {
  const level = Math.max(first.level, second.level);
  const [one, other] = [paddedTree(first, level), paddedTree(second, level)];
  const table = createNodeTable();
  const pairs = new NodeMemo('combining', one.table, other.table);
  const combined = (a: number, b: number, size: number): number => {
    if (!size) return combine(a, b);
    return pairs.get([a, b, 0, 0], () => {
      const part = (quadrant: number) =>
        combined(child(one.table, a, quadrant), child(other.table, b, quadrant), size - 1);
      return table.intern(part(0), part(1), part(2), part(3));
    });
  };
  return { table, node: combined(one.node, other.node, level), level };
}

/** The smallest frame that holds both. One with no area does not count. */
function bothFrames(a: BigBox, b: BigBox): BigBox {
  if (!b.width || !b.height) return a;
  return a.width && a.height ? union(a, b) : b;
}

/**
 * Two patterns or boards, each where it lies, as one. Where both have a cell, `'union'` takes the second's state and
 * `'intersection'` the first's. The rule, grid, edges and generation are the first's, or the second's if the first is a board.
 *
 * @example
 * const pair = combinePatterns(glider, translatePattern(glider, 10, 0), 'union');
 * @throws {RangeError} if two trees would make one that is out of all proportion to them.
 */
export function combinePatterns(a: Pattern | BoardLike, b: Pattern | BoardLike, how: Combination): Pattern {
  const patterns = [asPattern(a), asPattern(b)];
  const combine = COMBINATIONS[checkChoice('how', how, Object.keys(COMBINATIONS) as Combination[])];
  const [first, second] = patterns.map(insidesOf);
  const { rule, ruleFile, ownRule, grid, generation, edgeFunction, layers, seed, comments } = (
    isPattern(a) ? first : second
  ).details;
  const details = {
    rule,
    ruleFile,
    ownRule,
    grid,
    generation,
    edgeFunction,
    layers,
    seed,
    comments: comments?.filter(isRemark) ?? [],
  };
  const frame = combine(0, 1) ? bothFrames(first.frame, second.frame) : first.frame;
  const body =
    'runs' in first.body && 'runs' in second.body && isSafeBox(roundedBox(frame))
      ? bodyOf(combinedRuns(first.body, second.body, combine))
      : { tree: combinedTrees(treeOf(patterns[0]), treeOf(patterns[1]), combine) };
  return createPattern(body, details, frame);
}

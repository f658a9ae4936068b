// The two forms that a pattern's cells take, and what is worked out about them once, when the pattern is made.

import { type BigBox, isSafeBox, roundedBox } from './box';
import { boundsOf } from './quadtree';
import { Runs } from './runs';
import { createNodeTable, FIRST_NODE, nodeCopier, type Tree, treeFolder } from './tree';

/** Sorted runs. They count from an origin, so that a reader can place them last, and moving them costs nothing. */
export interface RunsBody {
  readonly runs: Runs;
  readonly originX: number;
  readonly originY: number;
}

/** Runs, or a tree, which has its own position. */
export type Body = RunsBody | { readonly tree: Tree };

/** Runs that count from the plane's own origin. */
export function bodyOf(runs: Runs): RunsBody {
  return { runs, originX: 0, originY: 0 };
}

/** The cells in other states. `change` must leave 0 as it is, and may give 0 for another state. */
export function mapStates(body: Body, change: (state: number) => number): Body {
  if ('tree' in body) {
    const table = createNodeTable();
    return { tree: { ...body.tree, table, node: nodeCopier(body.tree.table, table, change)(body.tree.node) } };
  }
  const runs = new Runs();
  body.runs.forEach((x, y, length, state) => {
    if (change(state)) runs.add(x, y, length, change(state));
  });
  return { ...body, runs };
}

export interface Summary {
  /** The live cells' own bounds, which the frame may exceed. */
  readonly bounds: BigBox | null;
  readonly population: bigint;
  readonly highestState: number;
}

function summaryOfTree(tree: Tree): Summary {
  const { records, recordLength } = tree.table;
  const count = Math.max(tree.node + 1, FIRST_NODE);
  const populations = new Float64Array(count).fill(1, 1, FIRST_NODE);
  const highest = new Uint8Array(count);
  for (let state = 0; state < FIRST_NODE; state++) highest[state] = state;
  // A node's children always have lower ids, so one pass does it.
  for (let node = FIRST_NODE; node < count; node++) {
    const nw = records[node * recordLength];
    const ne = records[node * recordLength + 1];
    const sw = records[node * recordLength + 2];
    const se = records[node * recordLength + 3];
    populations[node] = populations[nw] + populations[ne] + populations[sw] + populations[se];
    highest[node] = Math.max(highest[nw], highest[ne], highest[sw], highest[se]);
  }
  const exactly = () =>
    treeFolder(
      tree.table,
      (state): bigint => (state ? 1n : 0n),
      (nw, ne, sw, se) => nw + ne + sw + se,
    )(tree.node);
  return {
    population: Number.isSafeInteger(populations[tree.node]) ? BigInt(populations[tree.node]) : exactly(),
    highestState: highest[tree.node],
    bounds: boundsOf(tree.table, tree, 0, () => 0),
  };
}

function summaryOfRuns({ runs, originX, originY }: RunsBody): Summary {
  const run = runs.cursor();
  if (!run.next()) return { population: 0n, highestState: 0, bounds: null };
  const { left, right, lastY, cells, highestState } = runs;
  const bounds = {
    x: BigInt(originX) + BigInt(left),
    y: BigInt(originY) + BigInt(run.y),
    width: BigInt(right) - BigInt(left),
    height: BigInt(lastY) - BigInt(run.y) + 1n,
  };
  if (!isSafeBox(roundedBox(bounds)))
    throw new RangeError('the cells reach beyond 2^53; only a macrocell file holds such a pattern');
  if (Number.isSafeInteger(cells)) return { population: BigInt(cells), highestState, bounds };
  let population = 0n;
  do population += BigInt(run.end - run.x);
  while (run.next());
  return { population, highestState, bounds };
}

export function summaryOf(body: Body): Summary {
  return 'tree' in body ? summaryOfTree(body.tree) : summaryOfRuns(body);
}

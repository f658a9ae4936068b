// The two forms that a pattern's cells take, and what is worked out about them once, when the pattern is made.

import { type BigBox, isSafeBox, roundedBox } from './box';
import { boundsOf } from './quadtree';
import type { Runs } from './runs';
import { FIRST_NODE, type Tree, treeFolder } from './tree';

/** Sorted runs. They count from an origin, so that a reader can place them last, and moving them costs nothing. */
export interface RunsBody {
  readonly runs: Runs;
  readonly originX: number;
  readonly originY: number;
}

/** Runs, or a tree, which has its own position. */
export type Body = RunsBody | { readonly tree: Tree };

export interface Survey {
  /** The live cells' own bounds, which the frame may exceed. */
  readonly bounds: BigBox | null;
  readonly population: bigint;
  readonly highestState: number;
}

function surveyTree(tree: Tree): Survey {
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

function surveyRuns({ runs, originX, originY }: RunsBody): Survey {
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

export function survey(body: Body): Survey {
  return 'tree' in body ? surveyTree(body.tree) : surveyRuns(body);
}

// Brings a pattern's cells into a universe. They go straight into its own tables, so that its memory cap holds them.

import { movedRuns } from '../../pattern/body';
import { type BigBox, movedBox, NO_BOX } from '../../pattern/box';
import { insidesOf, type Pattern } from '../../pattern/pattern';
import { child, paddedTo, type Root } from '../../pattern/quadtree';
import type { RunsBody } from '../../pattern/survey';
import { paddedTree, type Tree } from '../../pattern/tree';
import type { HashLife } from './hashlife';
import type { Leaves } from './leaves';
import { memoised, type OfFour } from './memo';
import { moved } from './move';
import { rootFromRuns } from './runs';

function setIfInDraft(leaves: Leaves, x: number, y: number, state: number): void {
  if ((x | y) >>> leaves.level === 0) leaves.setInDraft(x, y, 1, state);
}

function movedTree(life: HashLife, source: Tree, dx: bigint, dy: bigint): Root {
  const { leaves } = life;
  const tree = paddedTree(source, leaves.level);
  const { records, recordLength } = tree.table;
  const drawPart = (node: number, half: number, x: number, y: number) => {
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const part = records[node * recordLength + quadrant];
      if (!part) continue;
      const left = x + (quadrant & 1) * half;
      const top = y + (quadrant >> 1) * half;
      if (half > 1) drawPart(part, half >> 1, left, top);
      else setIfInDraft(leaves, left, top, part);
    }
  };
  return moved(life, { ...tree, draw: (node, x, y) => drawPart(node, leaves.side / 2, x, y) }, dx, dy);
}

function placedRuns(life: HashLife, body: RunsBody, box: BigBox, dx: bigint, dy: bigint): Root {
  const near = movedRuns(body, box, dx, dy);
  if (near) return rootFromRuns(life, near, movedBox(box, dx, dy));

  // Numbers are not exact out there, so the nodes are made where the runs themselves lie, and then moved.
  const { nodes, leaves } = life;
  const [x, y] = [BigInt(body.originX), BigInt(body.originY)];
  const root = rootFromRuns(life, { runs: body.runs, originX: 0, originY: 0 }, movedBox(box, -x, -y));
  const draw = (leaf: number, left: number, top: number) =>
    leaves.forEachCell(leaf, (column, row, state) => setIfInDraft(leaves, left + column, top + row, state));
  return moved(life, { ...root, table: nodes, draw }, x + dx, y + dy);
}

/** The pattern's live cells, moved by (dx, dy), over the root's. */
export function withPattern(life: HashLife, root: Root, pattern: Pattern, dx: bigint, dy: bigint): Root {
  const { nodes, leaves } = life;
  const { body, bounds } = insidesOf(pattern);
  const stamp = 'tree' in body ? movedTree(life, body.tree, dx, dy) : placedRuns(life, body, bounds ?? NO_BOX, dx, dy);
  if (!root.node) return stamp;
  const overlay = (bottom: number, top: number) => (bottom && top ? merge(bottom, top, 0, 0, 0) : bottom || top);
  const merge: OfFour = memoised(life, (bottom, top) => {
    if (top < 0) return leaves.overlay(bottom, top);
    const part = (quadrant: number) => overlay(child(nodes, bottom, quadrant), child(nodes, top, quadrant));
    return nodes.intern(part(0), part(1), part(2), part(3));
  });
  const level = Math.max(root.level, stamp.level);
  return { node: overlay(paddedTo(nodes, root, level).node, paddedTo(nodes, stamp, level).node), level };
}

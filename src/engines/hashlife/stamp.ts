// Brings a pattern's cells into a universe. They go straight into its own tables, so that its memory cap holds them.

import type { RunsBody } from '../../pattern/body';
import { type BigBox, movedBox, NO_BOX } from '../../pattern/box';
import { movedRuns } from '../../pattern/cells';
import { insidesOf, type Pattern } from '../../pattern/pattern';
import { child, paddedTo, type Root, trimmed } from '../../pattern/quadtree';
import { paddedTree, type Tree } from '../../pattern/tree';
import { bitLength } from '../../support/arithmetic';
import type { QuadTable } from '../../support/record-table';
import type { Leaves } from './leaves';
import { rootFromRuns } from './runs';
import type { OfFour, Store } from './store';

/** A tree, and a way to draw one of its nodes of a leaf's size on the draft, with its top left at (x, y). */
interface Source extends Root {
  readonly table: QuadTable;
  draw(node: number, x: number, y: number): void;
}

/**
 * The source moved by any distance, in the universe's own tables. A node of the answer is a window on four neighbouring
 * nodes of the source, and at each level every window lies at the same offset in its four.
 */
function moved(store: Store, { table, node, level: top, draw }: Source, dx: bigint, dy: bigint): Root {
  const { nodes, leaves } = store;
  const rootLevel = Math.max(top, ...[dx, dy].map((d) => bitLength(d < 0n ? -d : d) + 1)) + 1;
  const corner = [dx, dy].map((d) => (1n << BigInt(rootLevel - 1)) + d - (1n << BigInt(top - 1)));
  const bitsOf = (value: bigint) => [...BigInt.asUintN(rootLevel, value).toString(2)].reverse().map(Number);
  const [offsetX, offsetY] = corner.map((start) => bitsOf(-start));
  const [leafX, leafY] = corner.map((start) => Number(BigInt.asUintN(leaves.level, -start)));
  const [lowestX, lowestY] = [offsetX.indexOf(1), offsetY.indexOf(1)];

  const copies = new Int32Array(table.count);
  const copied = (source: number, level: number): number => {
    if (!source || copies[source]) return copies[source];
    let copy: number;
    if (level === leaves.level) {
      leaves.startDraft(0);
      draw(source, 0, 0);
      copy = leaves.intern();
    } else {
      const part = (quadrant: number) => copied(child(table, source, quadrant), level - 1);
      copy = nodes.intern(part(0), part(1), part(2), part(3));
    }
    if (source > 0) copies[source] = copy;
    return copy;
  };
  const windowOn: OfFour = (nw, ne, sw, se, level) => {
    // A window that is in line with the nodes does not reach their neighbours.
    const [east, south] = [level > lowestX ? -1 : 0, level > lowestY ? -1 : 0];
    return !east && !south ? copied(nw, level) : remember(nw, ne & east, sw & south, se & east & south, level);
  };
  const remember = store.memoised((nw, ne, sw, se, level) => {
    const four = [nw, ne, sw, se];
    if (level === leaves.level) {
      leaves.startDraft(0);
      for (let i = 0; i < 4; i++)
        if (four[i]) draw(four[i], (i & 1) * leaves.side - leafX, (i >> 1) * leaves.side - leafY);
      return leaves.intern();
    }
    const at = (x: number, y: number) => child(table, four[(y & 2) + (x >> 1)], (y & 1) * 2 + (x & 1));
    const part = (x: number, y: number) => windowOn(at(x, y), at(x + 1, y), at(x, y + 1), at(x + 1, y + 1), level - 1);
    const [x, y] = [offsetX[level - 1] ?? 0, offsetY[level - 1] ?? 0];
    return nodes.intern(part(x, y), part(x + 1, y), part(x, y + 1), part(x + 1, y + 1));
  });

  // The source lies in two by two windows of its own size. These climb to the root together.
  const [across, down] = [+(top > lowestX), +(top > lowestY)];
  let block = [0, 1, 2, 3].map((i) => {
    const sourceAt = (x: number, y: number) => ((i & 1) + x === across && (i >> 1) + y === down ? node : 0);
    return windowOn(sourceAt(0, 0), sourceAt(1, 0), sourceAt(0, 1), sourceAt(1, 1), top);
  });
  const [cornerX, cornerY] = corner.map(bitsOf);
  for (let level = top; level < rootLevel; level++) {
    const at = (x: number, y: number) => ((x | y) & ~1 ? 0 : block[2 * y + x]);
    block = block.map((_, i) => {
      const [x, y] = [2 * (i & 1) - (cornerX[level] ?? 0), 2 * (i >> 1) - (cornerY[level] ?? 0)];
      return nodes.intern(at(x, y), at(x + 1, y), at(x, y + 1), at(x + 1, y + 1));
    });
  }
  return trimmed(nodes, { node: block[0], level: rootLevel }, leaves.level + 1);
}

function setIfInDraft(leaves: Leaves, x: number, y: number, state: number): void {
  if ((x | y) >>> leaves.level === 0) leaves.setInDraft(x, y, 1, state);
}

function movedTree(store: Store, source: Tree, dx: bigint, dy: bigint): Root {
  const { leaves } = store;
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
  return moved(store, { ...tree, draw: (node, x, y) => drawPart(node, leaves.side / 2, x, y) }, dx, dy);
}

function placedRuns(store: Store, body: RunsBody, box: BigBox, dx: bigint, dy: bigint): Root {
  const near = movedRuns(body, box, dx, dy);
  if (near) return rootFromRuns(store, near, movedBox(box, dx, dy));

  // Numbers are not exact out there, so the nodes are made where the runs themselves lie, and then moved.
  const { nodes, leaves } = store;
  const [x, y] = [BigInt(body.originX), BigInt(body.originY)];
  const root = rootFromRuns(store, { runs: body.runs, originX: 0, originY: 0 }, movedBox(box, -x, -y));
  const draw = (leaf: number, left: number, top: number) =>
    leaves.forEachCell(leaf, (column, row, state) => setIfInDraft(leaves, left + column, top + row, state));
  return moved(store, { ...root, table: nodes, draw }, x + dx, y + dy);
}

/** The pattern's live cells, moved by (dx, dy), over the root's. */
export function withPattern(store: Store, root: Root, pattern: Pattern, dx: bigint, dy: bigint): Root {
  const { nodes, leaves } = store;
  const { body, bounds } = insidesOf(pattern);
  const stamp =
    'tree' in body ? movedTree(store, body.tree, dx, dy) : placedRuns(store, body, bounds ?? NO_BOX, dx, dy);
  if (!root.node) return stamp;
  const overlay = (bottom: number, top: number) => (bottom && top ? merge(bottom, top, 0, 0, 0) : bottom || top);
  const merge: OfFour = store.memoised((bottom, top) => {
    if (top < 0) return leaves.overlay(bottom, top);
    const part = (quadrant: number) => overlay(child(nodes, bottom, quadrant), child(nodes, top, quadrant));
    return nodes.intern(part(0), part(1), part(2), part(3));
  });
  const level = Math.max(root.level, stamp.level);
  return { node: overlay(paddedTo(nodes, root, level).node, paddedTo(nodes, stamp, level).node), level };
}

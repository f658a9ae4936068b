// A universe's cells in other forms: patches, a pattern's tree, and another universe's tables.

import { child, type Root } from '../../pattern/quadtree';
import { createNodeTable, nodeFromCells, type Tree } from '../../pattern/tree';
import type { QuadTable } from '../../support/record-table';
import { PATCH_LEVEL, PATCH_SIDE, type Patches, type PatchVisitor, rootOverPatches } from '../plane/engine';
import type { Store } from './store';

export function rootFromPatches({ nodes, leaves }: Store, patches: Patches): Root {
  const build = (cells: Uint8Array, corner: number, side: number): number => {
    if (side === leaves.side) {
      leaves.draftFromPatch(cells, corner);
      return leaves.intern();
    }
    const half = side >> 1;
    const south = corner + half * PATCH_SIDE;
    return nodes.intern(
      build(cells, corner, half),
      build(cells, corner + half, half),
      build(cells, south, half),
      build(cells, south + half, half),
    );
  };
  return rootOverPatches(nodes, patches, (cells) => build(cells, 0, PATCH_SIDE));
}

/** The root must be larger than a patch. */
export function forEachPatch({ nodes, leaves }: Store, root: Root, visit: PatchVisitor): void {
  const cells = new Uint8Array(PATCH_SIDE ** 2);
  const walk = (node: number, level: number, column: number, row: number) => {
    if (!node) return;
    if (level === PATCH_LEVEL) cells.fill(0);
    if (node < 0) {
      const corner = ((row << level) & (PATCH_SIDE - 1)) * PATCH_SIDE + ((column << level) & (PATCH_SIDE - 1));
      leaves.forEachCell(node, (x, y, state) => {
        cells[corner + y * PATCH_SIDE + x] = state;
      });
    } else {
      for (let i = 0; i < 4; i++) walk(child(nodes, node, i), level - 1, 2 * column + (i & 1), 2 * row + (i >> 1));
    }
    if (level === PATCH_LEVEL) visit(column, row, cells);
  };
  // The root is centred, so it starts half a node before 0.
  walk(root.node, root.level, -0.5, -0.5);
}

/** How many of the nodes of a level have cells. It is no lower than the leaves'. */
export function countSquares({ nodes }: Store, root: Root, squareLevel: number): number {
  const counts = new Map<number, number>();
  const count = (node: number, level: number): number => {
    if (!node || level <= squareLevel) return node ? 1 : 0;
    // Small nodes are counted faster than they are looked up.
    const isLarge = level > squareLevel + 2;
    let sum = (isLarge && counts.get(node)) || 0;
    if (sum) return sum;
    for (let quadrant = 0; quadrant < 4; quadrant++) sum += count(child(nodes, node, quadrant), level - 1);
    if (isLarge) counts.set(node, sum);
    return sum;
  };
  return count(root.node, root.level);
}

/** How many of the nodes of a level differ between two nodes of a higher one. */
export function countDiffering(store: Store, a: number, b: number, levelsDown: number): number {
  if (a === b || !levelsDown) return +(a !== b);
  let sum = 0;
  for (let i = 0; i < 4; i++)
    sum += countDiffering(store, child(store.nodes, a, i), child(store.nodes, b, i), levelsDown - 1);
  return sum;
}

/** Copies the root's nodes, and no others, into a table. */
function copyInto(table: QuadTable, { nodes, leaves }: Store, root: Root, copyLeaf: (leaf: number) => number): Root {
  // Leaves are numbered down from −1, and nodes up from 1.
  const copies = new Int32Array(leaves.count + nodes.count);
  const copy = (node: number): number => {
    if (!node) return 0;
    const part = (quadrant: number) => copy(child(nodes, node, quadrant));
    copies[leaves.count + node] ||= node < 0 ? copyLeaf(node) : table.intern(part(0), part(1), part(2), part(3));
    return copies[leaves.count + node];
  };
  return { node: copy(root.node), level: root.level };
}

export function exportTree(store: Store, root: Root): Tree {
  const { leaves } = store;
  const table = createNodeTable();
  const exportLeaf = (leaf: number) => nodeFromCells(table, leaves.level, (x, y) => leaves.stateAt(leaf, x, y));
  return { table, ...copyInto(table, store, root, exportLeaf) };
}

/** The same cells in another universe under the same rule. */
export function copyRoot(from: Store, root: Root, { nodes, leaves }: Store): Root {
  return copyInto(nodes, from, root, (leaf) => {
    leaves.startDraft(leaf, from.leaves);
    return leaves.intern();
  });
}

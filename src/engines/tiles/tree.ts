import { createNodeTable, nodeFromCells, type Tree } from '../../pattern/tree';
import { getOrCreate } from '../../support/cache';
import { PATCH_SIDE, type Patches } from '../plane/engine';

const PATCH_LEVEL = 4;

interface Square {
  readonly column: number;
  readonly row: number;
  readonly node: number;
}

/** Patches as a tree. Squares pair up level by level, until those that are left meet at the origin. */
export function treeFromPatches(patches: Patches): Tree {
  const table = createNodeTable();
  let squares: Square[] = [];
  patches((column, row, cells) => {
    squares.push({ column, row, node: nodeFromCells(table, PATCH_LEVEL, (x, y) => cells[y * PATCH_SIDE + x]) });
  });
  for (let level = PATCH_LEVEL + 1; ; level++) {
    // A root is centred, so its children are numbered −1 and 0.
    const isRoot = squares.every(({ column, row }) => column >= -1 && column <= 0 && row >= -1 && row <= 0);
    const parents = new Map<string, { column: number; row: number; quarters: [number, number, number, number] }>();
    for (const square of squares) {
      const [x, y] = [square.column + +isRoot, square.row + +isRoot];
      const [column, row] = [Math.floor(x / 2), Math.floor(y / 2)];
      const parent = getOrCreate(parents, `${column} ${row}`, () => ({ column, row, quarters: [0, 0, 0, 0] }));
      parent.quarters[2 * (y - 2 * row) + x - 2 * column] = square.node;
    }
    squares = Array.from(parents.values(), ({ column, row, quarters }) => ({
      column,
      row,
      node: table.intern(...quarters),
    }));
    if (isRoot) return { table, level, node: squares[0]?.node ?? 0 };
  }
}

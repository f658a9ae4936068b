// A pattern as a shared quadtree of cells, in which 2^60 cells cost no more than the distinct nodes among them.

import { bitLength } from '../support/arithmetic';
import { QuadTable } from '../support/record-table';
import { child, children, NW, paddedTo, type Root, trimmed } from './quadtree';

/** A node of level 0 is its cell's state, so other ids start above every state. */
export const FIRST_NODE = 256;

export interface Tree extends Root {
  readonly table: QuadTable;
}

export function createNodeTable(): QuadTable {
  return new QuadTable(4, Infinity, FIRST_NODE);
}

/** A function that folds a node from its cells up, visiting each distinct node once. */
export function treeFolder<Value>(
  table: QuadTable,
  ofState: (state: number) => Value,
  ofChildren: (nw: Value, ne: Value, sw: Value, se: Value) => Value,
): (node: number) => Value {
  const values = new Array<Value>(table.count);
  const fold = (node: number): Value => {
    if (node < FIRST_NODE) return ofState(node);
    const at = node * table.recordLength;
    const { records } = table;
    values[node] ??= ofChildren(fold(records[at]), fold(records[at + 1]), fold(records[at + 2]), fold(records[at + 3]));
    return values[node];
  };
  return fold;
}

/** A function that copies a node from one table into another, and may change the state of each cell on the way. */
export function nodeCopier(
  from: QuadTable,
  to: QuadTable,
  change = (state: number) => state,
): (node: number) => number {
  return treeFolder(from, change, (nw, ne, sw, se) => to.intern(nw, ne, sw, se));
}

/** A copy in `table`, or in one of its own, with each node's children taken from the quadrants that `from` lists. */
export function rearranged(tree: Tree, from: readonly number[] = [0, 1, 2, 3], table = createNodeTable()): Tree {
  const copy = treeFolder(
    tree.table,
    (state) => state,
    (...quarters) => table.intern(quarters[from[0]], quarters[from[1]], quarters[from[2]], quarters[from[3]]),
  );
  return { table, node: copy(tree.node), level: tree.level };
}

/** The same cells under a root of this level or more. Padding adds nodes, so it is done to a copy. */
export function paddedTree(tree: Tree, level: number): Tree {
  if (tree.level >= level) return tree;
  const copy = rearranged(tree);
  return { table: copy.table, ...paddedTo(copy.table, copy, level) };
}

/** The node of this level whose cells `stateAt` gives, counting from its top left. */
export function nodeFromCells(table: QuadTable, level: number, stateAt: (x: number, y: number) => number): number {
  const build = (half: number, x: number, y: number): number => {
    if (!half) return stateAt(x, y);
    const next = half >> 1;
    return table.intern(
      build(next, x, y),
      build(next, x + half, y),
      build(next, x, y + half),
      build(next, x + half, y + half),
    );
  };
  return build(1 << (level - 1), 0, 0);
}

/** The reverse: visits each cell of a small node that is not 0. */
export function forEachCellIn(
  table: QuadTable,
  node: number,
  level: number,
  visit: (x: number, y: number, state: number) => void,
): void {
  const walk = (part: number, half: number, x: number, y: number) => {
    if (!part) return;
    if (!half) return visit(x, y, part);
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      walk(child(table, part, quadrant), half >> 1, x + (quadrant & 1) * half, y + (quadrant >> 1) * half);
    }
  };
  walk(node, 1 << (level - 1), 0, 0);
}

/** Real patterns meet some tens of new squares for each node that they have. A file made for it can meet millions. */
const FREE_ENTRIES = 1 << 19;
const ENTRIES_A_NODE = 64;

const ANSWER = 4;

/** Of the 4×4 children of a square of four nodes, the square of four whose top left is the one at (x, y). */
export function innerSquare(table: QuadTable, square: readonly number[], x: number, y: number): number[] {
  const at = (column: number, row: number) =>
    child(table, square[(row & 2) + (column >> 1)], (row & 1) * 2 + (column & 1));
  return [at(x, y), at(x + 1, y), at(x, y + 1), at(x + 1, y + 1)];
}

/** A number for each different set of four nodes, worked out once. Four empty nodes give 0. */
export class NodeMemo {
  private readonly answers = new QuadTable(ANSWER + 1, Infinity, 1);
  private readonly limit: number;

  /** It refuses to grow out of proportion to the trees that it works on. `doing` names the work, for that message. */
  constructor(
    private readonly doing: string,
    ...sources: QuadTable[]
  ) {
    this.limit = sources.reduce((sum, { count }) => sum + ENTRIES_A_NODE * count, FREE_ENTRIES);
  }

  get(nodes: readonly number[], compute: () => number): number {
    const { answers } = this;
    const firstNew = answers.count;
    const id = answers.intern(nodes[0], nodes[1], nodes[2], nodes[3]);
    if (id > this.limit) {
      throw new RangeError(
        `${this.doing} this pattern would take over ${this.limit} nodes, far more than its tree has; crop it first`,
      );
    }
    if (id === firstNew) {
      // The table may move while this runs.
      const answer = compute();
      answers.records[id * answers.recordLength + ANSWER] = answer;
    }
    return child(answers, id, ANSWER);
  }
}

/**
 * The tree moved by any distance, in a table of its own. Each node of the result is a window on a square of four old
 * ones, so a tree whose nodes stand beside each other in many ways can grow enormously, and `NodeMemo` sets a limit.
 */
export function shifted(tree: Tree, dx: bigint, dy: bigint): Tree {
  const level = Math.max(tree.level, ...[dx, dy].map((d) => bitLength(d < 0n ? -d : d) + 1)) + 1;
  const { table: source, node: root } = paddedTree(tree, level + 1);
  // The binary digits, lowest first, of where the new root starts within the padded old one.
  const [offsetX, offsetY] = [dx, dy].map((d) => [...((1n << BigInt(level - 1)) - d).toString(2)].reverse());
  const lowestBit = Math.min(offsetX.indexOf('1'), offsetY.indexOf('1'));
  const table = createNodeTable();
  const copy = nodeCopier(source, table);
  const windows = new NodeMemo('moving', source);

  // The node of level `size` that lies in a square of four such, at the offset's low `size` bits from its corner.
  const windowIn = (square: readonly number[], size: number): number => {
    if (size <= lowestBit) return copy(square[NW]);
    return windows.get(square, () => {
      const [left, top] = [+(offsetX[size - 1] === '1'), +(offsetY[size - 1] === '1')];
      const part = (x: number, y: number) => windowIn(innerSquare(source, square, x, y), size - 1);
      return table.intern(part(left, top), part(left + 1, top), part(left, top + 1), part(left + 1, top + 1));
    });
  };
  const node = windowIn(children(source, root), level);
  return { table, ...trimmed(table, { node, level }, 1) };
}

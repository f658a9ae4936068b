// Between a pattern's two bodies, runs and trees. Both ways go through rows of nodes that are themselves kept as runs,
// so that a long run costs its logarithm, and no more than a row of each level is held at once.

import type { QuadTable } from '../support/record-table';
import type { Box } from './box';
import { blockAt, child, FIRST_ROW } from './quadtree';
import { doubled, Runs, type RunVisitor } from './runs';
import { createNodeTable, type Tree } from './tree';

/** A row of nodes from left to right, as a first column, an end and a node for each stretch that is not empty. */
export type Row = number[];
const FIELDS = 3;

/** Adds a stretch of one node at the end of a row. */
export function append(row: Row, start: number, end: number, node: number): void {
  const last = row.length - FIELDS;
  if (last >= 0 && row[last + 1] === start && row[last + 2] === node) row[last + 1] = end;
  else if (node) row.push(start, end, node);
}

/** Reads a row from left to right. */
class RowCursor {
  private at = 0;

  constructor(private readonly row: Row) {}

  nodeAt(x: number): number {
    const { row } = this;
    while (this.at < row.length && row[this.at + 1] <= x) this.at += FIELDS;
    return this.at < row.length && row[this.at] <= x ? row[this.at + 2] : 0;
  }

  /** The first column after `x`, the one last asked for, whose node may differ. */
  nextChange(x: number): number {
    const { row, at } = this;
    if (at === row.length) return Infinity;
    return row[at] > x ? row[at] : row[at + 1];
  }
}

/** The row of the next level that two rows make. */
function paired(table: QuadTable, upperRow: Row, lowerRow: Row): Row {
  const upper = new RowCursor(upperRow);
  const lower = new RowCursor(lowerRow);
  const nextChange = (column: number) => Math.floor(Math.min(upper.nextChange(column), lower.nextChange(column)) / 2);
  const parents: Row = [];
  for (let x = nextChange(-Infinity); x < Infinity; ) {
    const nw = upper.nodeAt(2 * x);
    const sw = lower.nodeAt(2 * x);
    const end = Math.max(nextChange(2 * x), x + 1);
    append(parents, x, end, table.intern(nw, upper.nodeAt(2 * x + 1), sw, lower.nodeAt(2 * x + 1)));
    x = end;
  }
  return parents;
}

/**
 * The centred root that lies `level` levels above some rows of nodes, and must hold them. `fill` puts their nodes in,
 * asking for the rows from the top down.
 */
export function nodeOverRows(table: QuadTable, level: number, fill: (rowAt: (y: number) => Row) => void): number {
  // Each level fills a pair of rows, and hands it up as one when a row of another pair arrives.
  const pairs = Array.from({ length: level }, () => ({ y: 0, rows: [[], []] as Row[] }));
  const handUp = (from: number) => {
    const { y, rows } = pairs[from];
    if (!rows[0].length && !rows[1].length) return;
    rowsFor(from + 1, y)[y & 1] = paired(table, rows[0], rows[1]);
    pairs[from].rows = [[], []];
  };
  const rowsFor = (at: number, y: number) => {
    // The root's two rows, −1 and 0, are a pair whatever their numbers say.
    if (at < level - 1 && pairs[at].y !== Math.floor(y / 2)) {
      handUp(at);
      pairs[at].y = Math.floor(y / 2);
    }
    return pairs[at].rows;
  };
  fill((y) => rowsFor(0, y)[y & 1]);
  for (let at = 0; at < level - 1; at++) handUp(at);
  const [south, north] = pairs[level - 1].rows.map((row) => new RowCursor(row));
  return table.intern(north.nodeAt(-1), north.nodeAt(0), south.nodeAt(-1), south.nodeAt(0));
}

/** Sorted runs, moved by (dx, dy) to safe coordinates, as a tree of this level, which must hold them. */
export function treeFromRuns(runs: Runs, dx: number, dy: number, level: number): Tree {
  const table = createNodeTable();
  const node = nodeOverRows(table, level, (rowAt) => {
    for (const run = runs.cursor(); run.next(); )
      rowAt(run.y + dy - FIRST_ROW).push(run.x + dx, run.end + dx, run.state);
  });
  return { table, node, level };
}

/** Visits a tree's runs inside a box with safe coordinates, in reading order. */
export function forEachRunOfTree({ table, node, level }: Tree, box: Box, visit: RunVisitor): void {
  const right = box.x + (box.width - 1);
  const top = box.y - FIRST_ROW;
  const bottom = top + (box.height - 1);
  // The rows from the root down to the one in hand, end to end. The root is centred, so it starts half a node before 0.
  let stack = new Float64Array(64 * FIELDS);
  stack.set([-0.5, 0.5, node]);

  /** Puts the north or south children of the row from `first` to `stop` after it, and returns where they stop. */
  const halve = (first: number, stop: number, south: number, firstColumn: number, endColumn: number): number => {
    let next = stop;
    for (let at = first; at < stop; at += FIELDS) {
      const west = child(table, stack[at + 2], 2 * south);
      const east = child(table, stack[at + 2], 2 * south + 1);
      const end = Math.min(2 * stack[at + 1], endColumn);
      for (let x = Math.max(2 * stack[at], firstColumn); x < end; ) {
        const part = (x - 2 * stack[at]) & 1 ? east : west;
        const partEnd = west === east ? end : x + 1;
        if (next > stop && stack[next - 2] === x && stack[next - 1] === part) stack[next - 2] = partEnd;
        else if (part) {
          if (next === stack.length) stack = doubled(stack);
          stack[next++] = x;
          stack[next++] = partEnd;
          stack[next++] = part;
        }
        x = partEnd;
      }
    }
    return next;
  };

  const split = (first: number, stop: number, row: number, size: number) => {
    if (size === 0) {
      for (let at = first; at < stop; at += FIELDS)
        visit(stack[at], row + FIRST_ROW, stack[at + 1] - stack[at], stack[at + 2]);
      return;
    }
    for (let south = 0; south < 2; south++) {
      const childRow = 2 * row + south;
      if (childRow < blockAt(top, size - 1) || childRow > blockAt(bottom, size - 1)) continue;
      const next = halve(first, stop, south, blockAt(box.x, size - 1), blockAt(right, size - 1) + 1);
      if (next > stop) split(stop, next, childRow, size - 1);
    }
  };
  split(0, FIELDS, -0.5, level);
}

export function runsFromTree(tree: Tree, box: Box): Runs {
  const runs = new Runs();
  forEachRunOfTree(tree, box, (x, y, length, state) => runs.add(x, y, length, state));
  return runs;
}

import type { Board } from '../../board/board';
import type { BigBox } from '../../pattern/box';
import { append, nodeOverRows } from '../../pattern/convert';
import type { Pattern } from '../../pattern/pattern';
import type { Root } from '../../pattern/quadtree';
import type { Tree } from '../../pattern/tree';
import { bitLength } from '../../support/arithmetic';
import { getOrCreate } from '../../support/cache';
import type { QuadTable } from '../../support/record-table';

/** The ways to run the unbounded plane. Both give identical cells. */
export type UniverseEngine = 'hashlife' | 'tiles';

export const ENGINE_CHOICES = ['auto', 'hashlife', 'tiles'] as const;

export const PATCH_LEVEL = 4;
export const PATCH_SIDE = 1 << PATCH_LEVEL;

/**
 * Patches are the plain form in which engines hand cells to one another: 16×16 bytes in reading order, lying where a
 * tree's squares do. The top left of one is (16 × `column`, 16 × `row` + 1). The array is reused between calls.
 */
export type PatchVisitor = (column: number, row: number, cells: Uint8Array) => void;

/** Visits each patch that has cells, once, in any order. */
export type Patches = (visit: PatchVisitor) => void;

/** Patches as a tree in this table, given the node that each one makes. */
export function rootOverPatches(table: QuadTable, patches: Patches, nodeOf: (cells: Uint8Array) => number): Root {
  const rows = new Map<number, { column: number; node: number }[]>();
  let furthest = 0;
  patches((column, row, cells) => {
    getOrCreate(rows, row, () => []).push({ column, node: nodeOf(cells) });
    furthest = Math.max(furthest, column, -1 - column, row, -1 - row);
  });
  const levels = bitLength(BigInt(furthest)) + 1;
  const node = nodeOverRows(table, levels, (rowAt) => {
    for (const [y, found] of [...rows].sort(([a], [b]) => a - b)) {
      const row = rowAt(y);
      for (const patch of found.sort((a, b) => a.column - b.column))
        append(row, patch.column, patch.column + 1, patch.node);
    }
  });
  return { node, level: PATCH_LEVEL + levels };
}

/**
 * The cells of a plane, in whatever form the engine likes, under a rule that leaves empty space empty. It trusts its
 * arguments. What does not fit in its memory throws `OutOfRoom`, and then, as when a rule throws, the cells are whole
 * and at `generation`.
 */
export interface PlaneEngine {
  readonly name: UniverseEngine;
  readonly generation: bigint;
  /** A running total of what stepping has cost, in about nanoseconds. It is counted, not timed, so that runs repeat. */
  readonly work: number;
  /** Runs this many generations, or fewer, even none, if `work` grows by more than `budget` on the way. */
  advance(generations: bigint, budget: number): void;
  get(x: number, y: number): number;
  set(x: number, y: number, state: number): void;
  clear(): void;
  /** Lays the pattern's live cells, moved by (dx, dy), over those that are there. */
  stamp(pattern: Pattern, dx: bigint, dy: bigint): void;
  /** Takes the cells of another engine. This one is empty. */
  load(patches: Patches): void;
  /** HashLife's cells must lie within 2^31 of the origin. */
  forEachPatch(visit: PatchVisitor): void;
  population(): bigint;
  bounds(): BigBox | null;
  /** Fills a board from the window whose top left is (x, y), with a cell for each square of 2^zoom. */
  draw(x: bigint, y: bigint, zoom: number, into: Board): void;
  toTree(): Tree;
  copy(): PlaneEngine;
}

/** An engine has reached its memory cap, or the end of the coordinates that it can hold. */
export class OutOfRoom extends RangeError {}

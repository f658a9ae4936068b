// Draws a window of the plane on a board, one cell for each square of 2^zoom, visiting only the nodes that it shows.

import type { Board } from '../../board/board';
import { blockAt, child, FIRST_ROW, type Root } from '../../pattern/quadtree';
import type { Store } from './store';

/** Where a node lies, along one axis, with respect to the line between two squares. The values are masks of squares. */
const BEFORE = 0b01;
const AFTER = 0b10;
const ACROSS = 0b11;

/** Of four squares, as bits in reading order, the ones that a node touches. */
const squaresAt = (alongX: number, alongY: number) =>
  (alongY & BEFORE ? alongX : 0) | (alongY & AFTER ? alongX << 2 : 0);

/**
 * Squares start at the window's corner, not at the tree's, so a node of their size lies across four of them.
 * The function returned says which of the four have cells, given where the lines between them cut every such node.
 */
function occupancyFinder({ nodes, leaves }: Store, zoom: number, cutX: bigint, cutY: bigint): (node: number) => number {
  const [bitsX, bitsY] = [cutX, cutY].map((cut) =>
    Array.from({ length: zoom }, (_, bit) => Number((cut >> BigInt(bit)) & 1n)),
  );
  const [leafCutX, leafCutY] = [cutX, cutY].map((cut) => Number(cut % BigInt(leaves.side)));
  const childSide = (side: number, half: number, cutHalf: number) =>
    side !== ACROSS || half === cutHalf ? side : half < cutHalf ? BEFORE : AFTER;
  const known = new Map<number, number>();

  const inLeaf = (leaf: number, alongX: number, alongY: number) => {
    let found = 0;
    for (let y = 0; y < leaves.side; y++) {
      const row = leaves.occupiedRow(leaf, y);
      const sides =
        alongX !== ACROSS ? row && alongX : (row & ((1 << leafCutX) - 1) ? BEFORE : 0) | (row >> leafCutX ? AFTER : 0);
      found |= squaresAt(sides, alongY !== ACROSS ? alongY : y < leafCutY ? BEFORE : AFTER);
    }
    return found;
  };
  const find = (node: number, level: number, alongX: number, alongY: number): number => {
    const possible = squaresAt(alongX, alongY);
    if (!node || (alongX !== ACROSS && alongY !== ACROSS)) return node && possible;
    if (level === leaves.level) return inLeaf(node, alongX, alongY);
    const key = node * 16 + possible;
    let found = known.get(key) ?? 0;
    if (found) return found;
    for (let quadrant = 0; quadrant < 4 && found !== possible; quadrant++) {
      const [x, y] = [
        childSide(alongX, quadrant & 1, bitsX[level - 1]),
        childSide(alongY, quadrant >> 1, bitsY[level - 1]),
      ];
      found |= find(child(nodes, node, quadrant), level - 1, x, y);
    }
    known.set(key, found);
    return found;
  };
  return (node) => find(node, zoom, cutX ? ACROSS : AFTER, cutY ? ACROSS : AFTER);
}

/** The root must be of a higher level than the zoom. The window's corner, in squares, must be within 2^53. */
export function drawWindow(
  store: Store,
  root: Root,
  x: bigint,
  y: bigint,
  zoom: number,
  { width, height, cells }: Board,
): void {
  const { nodes, leaves } = store;
  // A block is the node at which the walk stops: a leaf, or one as large as a square.
  const blockLevel = Math.max(zoom, leaves.level);
  const corner = [x, y - BigInt(FIRST_ROW)];
  const [firstColumn, firstRow] = corner.map((start) => Number(start >> BigInt(blockLevel)));
  const [cutX, cutY] = corner.map((start) => BigInt.asUintN(blockLevel, start));
  const lastColumn = firstColumn + Number((cutX + (BigInt(width) << BigInt(zoom)) - 1n) >> BigInt(blockLevel));
  const lastRow = firstRow + Number((cutY + (BigInt(height) << BigInt(zoom)) - 1n) >> BigInt(blockLevel));

  const put = (column: number, row: number, state: number) => {
    if (column >= 0 && column < width && row >= 0 && row < height) cells[row * width + column] = state;
  };
  const [leafX, leafY] = [Number(cutX), Number(cutY)];
  const drawLeaf = (leaf: number, column: number, row: number) => {
    for (let dy = 0; dy < leaves.side; dy++) {
      for (let bits = leaves.occupiedRow(leaf, dy); bits; bits &= bits - 1) {
        const dx = 31 - Math.clz32(bits & -bits);
        const state = zoom || leaves.states === 2 ? 1 : leaves.stateAt(leaf, dx, dy);
        put((column * leaves.side + dx - leafX) >> zoom, (row * leaves.side + dy - leafY) >> zoom, state);
      }
    }
  };
  const occupancy = occupancyFinder(store, blockLevel, cutX, cutY);
  const drawSquares = (node: number, column: number, row: number) => {
    const found = occupancy(node);
    for (let square = 0; square < 4; square++)
      if ((found >> square) & 1) put(column - 1 + (square & 1), row - 1 + (square >> 1), 1);
  };

  const walk = (node: number, level: number, column: number, row: number) => {
    if (level === blockLevel)
      return (zoom < leaves.level ? drawLeaf : drawSquares)(node, column - firstColumn, row - firstRow);
    const depth = level - 1 - blockLevel;
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const part = child(nodes, node, quadrant);
      const [partColumn, partRow] = [2 * column + (quadrant & 1), 2 * row + (quadrant >> 1)];
      if (!part || partColumn < blockAt(firstColumn, depth) || partColumn > blockAt(lastColumn, depth)) continue;
      if (partRow >= blockAt(firstRow, depth) && partRow <= blockAt(lastRow, depth))
        walk(part, level - 1, partColumn, partRow);
    }
  };
  cells.fill(0);
  walk(root.node, root.level, -0.5, -0.5);
}

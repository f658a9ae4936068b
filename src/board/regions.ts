// Connected-component labelling by union–find. Each cell of a region points to an earlier cell of it, and the first cell
// points to itself. One more pass in reading order then turns those pointers into labels.

import { checkInteger, checkOptions, describe } from '../support/checks';
import { asBoard, type Board, type BoardLike } from './board';
import { checkEdges, type Edges, sourcesFor } from './edges';
import { type Neighbourhood, type Tap, tapsOf } from './neighbourhood';

/** Options of {@link findRegions}. */
export interface FindRegionsOptions {
  /** The state of the cells that make up regions, which may be 0. Default: every state but 0, all counted alike. */
  state?: number | undefined;
  /** Two cells are connected if either is the other's neighbour. Default `'moore'`. */
  neighbourhood?: Neighbourhood | undefined;
  /** Regions go on across edges that are joined. Default `'dead-outside'`. */
  edges?: Edges | undefined;
}

/** What {@link findRegions} returns. */
export interface Regions {
  /** Each cell's region, laid out as the board's `cells` are, or −1 outside any. Regions count from 0 in reading order. */
  readonly labels: Int32Array<ArrayBuffer>;
  /** How many cells each region has. */
  readonly sizes: number[];
}

const OUTSIDE = -1;

function rootOf(parents: Int32Array, start: number): number {
  let cell = start;
  while (parents[cell] !== cell) {
    parents[cell] = parents[parents[cell]];
    cell = parents[cell];
  }
  return cell;
}

function join(parents: Int32Array, a: number, b: number): void {
  if (parents[a] === parents[b]) return;
  const rootA = rootOf(parents, a);
  const rootB = rootOf(parents, b);
  parents[Math.max(rootA, rootB)] = Math.min(rootA, rootB);
}

/** A tap and its opposite join the same pairs of cells, so only the one that points back in reading order is kept. */
function backwardTaps(taps: readonly Tap[]): Tap[] {
  const backward = taps.map(([dx, dy]): Tap => (dy < 0 || (!dy && dx < 0) ? [dx, dy] : [-dx, -dy]));
  return [...new Map(backward.map((tap) => [`${tap}`, tap])).values()];
}

function joinWithin(parents: Int32Array, { width, height }: Board, taps: readonly Tap[]): void {
  const backward = backwardTaps(taps);
  for (let y = 0; y < height; y++) {
    for (const [dx, dy] of backward) {
      if (y + dy < 0) continue;
      const offset = dy * width + dx;
      const end = y * width + Math.min(width, width - dx);
      for (let cell = y * width + Math.max(0, -dx); cell < end; cell++) {
        // One test for both, as `OUTSIDE` is the only negative value.
        if ((parents[cell] | parents[cell + offset]) >= 0) join(parents, cell, cell + offset);
      }
    }
  }
}

function joinAcross(parents: Int32Array, { width, height }: Board, taps: readonly Tap[], edges: Edges): void {
  const sourceOf = sourcesFor(edges, width, height);
  for (const [dx, dy] of taps) {
    for (let y = 0; y < height; y++) {
      // The cells of this row whose neighbour lies outside the board.
      const isRowOutside = y + dy < 0 || y + dy >= height;
      const start = isRowOutside || dx < 0 ? 0 : Math.max(width - dx, 0);
      const end = isRowOutside || dx >= 0 ? width : Math.min(-dx, width);
      for (let x = start; x < end; x++) {
        const source = parents[y * width + x] === OUTSIDE ? OUTSIDE : sourceOf(x + dx, y + dy);
        if (source >= 0 && parents[source] !== OUTSIDE) join(parents, y * width + x, source);
      }
    }
  }
}

/** Replaces each pointer by a label. A cell's parent comes before it, so the parent has its label already. */
function label(parents: Int32Array<ArrayBuffer>): Regions {
  const sizes: number[] = [];
  for (let cell = 0; cell < parents.length; cell++) {
    const parent = parents[cell];
    if (parent === OUTSIDE) continue;
    parents[cell] = parent === cell ? sizes.push(0) - 1 : parents[parent];
    sizes[parents[cell]]++;
  }
  return { labels: parents, sizes };
}

/**
 * The connected regions of a board: its islands, caves or clusters.
 *
 * @example
 * const { labels, sizes } = findRegions(cave, { state: 0, neighbourhood: 'von-neumann' });
 * const isReachable = labels[start] === labels[exit];
 */
export function findRegions(source: BoardLike, options: FindRegionsOptions = {}): Regions {
  const board = asBoard(source);
  checkOptions('findRegions', options, ['state', 'neighbourhood', 'edges']);
  const { state, neighbourhood = 'moore', edges = 'dead-outside' } = options;
  if (state !== undefined) checkInteger('state', state, 0, 255);
  checkEdges(edges);
  const taps = tapsOf('neighbourhood', neighbourhood);
  const isWide = taps.some(([dx, dy]) => Math.abs(dx) > 1 || Math.abs(dy) > 1);
  if (isWide && (edges === 'sphere' || edges === 'cross-surface')) {
    throw new RangeError(`edges is ${describe(edges)}, which takes no neighbourhood that reaches past 3×3`);
  }

  const { cells } = board;
  const parents = new Int32Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) {
    parents[cell] = (state === undefined ? cells[cell] !== 0 : cells[cell] === state) ? cell : OUTSIDE;
  }
  joinWithin(parents, board, taps);
  joinAcross(parents, board, taps, edges);
  return label(parents);
}

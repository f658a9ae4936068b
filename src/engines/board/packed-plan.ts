import type { EdgeMap } from '../../board/edge-map';
import { BANDS, type BandLayout, layOut, STAGGER, VECTOR_BYTES } from '../../kernels/bands/layout';
import { roundUp } from '../../support/arithmetic';
import { getOrCreate } from '../../support/cache';
import { compileMoves, type MoveTable } from './moves';

/** A large board goes in and out this much of each band at a time, which is still in the cache when it is next read. */
const SLICE_BYTES = 1 << 15;

/**
 * The cells from `start` up to `end` of the board's array, and where they are staged. A slice from each band, or one
 * that is the whole board, makes a piece: `rows` rows of `columns` bytes, `offset` from cell (0, 0) of a plane.
 */
interface Slice {
  readonly start: number;
  readonly end: number;
  /** How many cells it would have if the board did not end. */
  readonly extent: number;
  readonly staged: number;
  readonly offset: number;
  readonly columns: number;
  readonly rows: number;
}

/**
 * What all packed boards of one size and edge map share. A board's memory holds, in order: the moves, one piece of
 * unpacked cells with its bands `pitch` apart, and two generations of planes.
 */
export interface Plan {
  readonly layout: BandLayout;
  readonly moves: MoveTable;
  readonly slices: readonly Slice[];
  readonly staging: number;
  readonly pitch: number;
  /** Whether packing reads staged bytes that no cell covers. It checks them too, so they must be cleared. */
  readonly isRagged: boolean;
  readonly firstPlane: number;
}

function makePlan(edges: EdgeMap): Plan {
  const { width, height } = edges;
  const layout = layOut(width, height);
  const { isSideways, columns, rows, stride } = layout;
  const moves = compileMoves(layout, edges);
  const staging = roundUp(moves.bytes.length, 64);
  const bandCells = isSideways ? columns : rows * width;
  // A small board is staged as it lies, with one copy, unless its rows are shorter than a vector.
  const isWhole = !isSideways && bandCells <= SLICE_BYTES && width >= VECTOR_BYTES;
  const pitch = isWhole ? bandCells : Math.min(bandCells, SLICE_BYTES) + STAGGER;
  const pieceRows = (!isSideways && Math.floor(SLICE_BYTES / width)) || 1;

  const slices: Slice[] = [];
  for (let row = 0; row < rows; row += pieceRows) {
    for (let x = 0; x < columns; x += SLICE_BYTES) {
      const [length, count] = [Math.min(SLICE_BYTES, columns - x), Math.min(pieceRows, rows - row)];
      for (let band = 0; band < (isWhole ? 1 : BANDS); band++) {
        const start = Math.min(band * bandCells + row * width + x, width * height);
        const extent = length * count * (isWhole ? BANDS : 1);
        const end = Math.min(start + extent, width * height);
        slices.push({
          start,
          end,
          extent,
          staged: staging + band * pitch,
          offset: row * stride + x,
          columns: length,
          rows: count,
        });
      }
    }
  }
  const isRagged = width % VECTOR_BYTES > 0 || BANDS * columns * rows > width * height;
  return {
    layout,
    moves,
    slices,
    staging,
    pitch,
    isRagged,
    firstPlane: roundUp(staging + BANDS * pitch + VECTOR_BYTES, 64),
  };
}

const plans = /* @__PURE__ */ new WeakMap<EdgeMap, Plan>();

export function planFor(edges: EdgeMap): Plan {
  return getOrCreate(plans, edges, makePlan);
}

const viewsByBoard = /* @__PURE__ */ new WeakMap<Uint8Array, [Plan, Uint8Array[]]>();

/** Room for a view of each slice of a board. It is kept for as long as the board, so that a steady step makes none. */
export function viewsOf(cells: Uint8Array, plan: Plan): Uint8Array[] {
  let kept = viewsByBoard.get(cells);
  if (kept?.[0] !== plan) {
    kept = [plan, []];
    viewsByBoard.set(cells, kept);
  }
  return kept[1];
}

// The band layout: how `bitwise` and `simd` pack a board into a bit a cell.
//
// The usual way puts neighbouring cells in neighbouring bits. Then a step to the left is a shift, with a carry from the
// next word, and much of a kernel's time goes into that. We put cells that are far apart into one byte instead.
//
// The board is cut into eight bands of `rows` rows, laid one over another: bit k of the byte at (x, row) is cell
// (x, row + k * rows). So the packed board is again a flat array of bytes, and ZX-Life's trick holds for it. The
// neighbours of all the cells in a word or a vector lie at eight fixed offsets, ±1 and ±stride, with no bit to shift
// and no carry between words. Packing is as cheap: eight rows of the board are the eight bits of a row of bytes.
//
// Each row has a ghost byte at both ends. A halo row above and below shows each band the next one, and the ghosts
// beyond the first and last. Bytes and bits that hold no cell or ghost may hold anything.
//
// A long board with too few rows for that is cut the other way, into eight bands of `columns` columns.

import { roundUp } from '../../support/arithmetic';

export const BANDS = 8;
export const VECTOR_BYTES = 16;
const LONG_BOARD = 4096;
const PAGE_BYTES = 4096;
/** A page's golden section, whose multiples keep furthest from one another. */
export const STAGGER = 1568;

export interface BandLayout {
  readonly width: number;
  readonly height: number;
  /** Whether the bands lie side by side on the board, and not one below another. */
  readonly isSideways: boolean;
  /** The size of a band. */
  readonly columns: number;
  readonly rows: number;
  readonly stride: number;
  /** Where cell (0, 0) lies in a plane. */
  readonly origin: number;
  readonly planeBytes: number;
}

export function layOut(width: number, height: number): BandLayout {
  const isSideways = height < BANDS && width >= LONG_BOARD;
  const columns = isSideways ? roundUp(width / BANDS, VECTOR_BYTES) : width;
  const rows = isSideways ? height : Math.ceil(height / BANDS);
  const stride = roundUp(columns + 2, VECTOR_BYTES);
  const origin = VECTOR_BYTES + stride;
  const used = origin + (rows + 1) * stride + VECTOR_BYTES;
  // A processor takes addresses a whole number of pages apart for the same, and stalls. So large planes are staggered.
  const planeBytes = used > 8 * PAGE_BYTES ? roundUp(used, PAGE_BYTES) + STAGGER : used;
  return { width, height, isSideways, columns, rows, stride, origin, planeBytes };
}

/** The band that holds cell or ghost (x, y). */
export function bandOf({ isSideways, columns, rows }: BandLayout, x: number, y: number): number {
  return Math.min(Math.max(Math.floor(isSideways ? x / columns : y / rows), 0), BANDS - 1);
}

/** How far from cell (0, 0) lies the byte that holds cell or ghost (x, y). */
export function byteOf(layout: BandLayout, x: number, y: number): number {
  const { isSideways, columns, rows, stride } = layout;
  return y * stride + x - bandOf(layout, x, y) * (isSideways ? columns : rows * stride);
}

/** The bands in which this row of bytes is an odd row of the board. */
export function oddBands({ isSideways, rows }: BandLayout, row: number): number {
  return (isSideways || rows % 2 === 0 ? 0 : 0b1010_1010) ^ (row % 2 ? 0xff : 0);
}

/** The bits that are cells in the little-endian word at (x, row). */
export function cellMask({ width, height, isSideways, columns, rows }: BandLayout, x: number, row: number): number {
  let mask = 0;
  for (let column = Math.min(x + 3, columns - 1); column >= x; column--) {
    const bands = Math.ceil(isSideways ? (width - column) / columns : (height - row) / rows);
    mask = (mask << 8) | ((1 << bands) - 1);
  }
  return mask;
}

/** Up to this column, every word of a row has the mask of the first. */
export function uniformColumns({ width, isSideways, columns }: BandLayout): number {
  return (isSideways ? width % columns || columns : columns) - 3;
}

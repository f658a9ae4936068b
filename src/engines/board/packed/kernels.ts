/**
 * Copies `count` rows of `length` cells in each of the eight bands between the planes at `cells` and `staging`, where
 * they lie a byte a cell, each band `pitch` after the last. A row's last vector may spill into what follows it.
 * Packing gives a value other than 0 if a cell is in a state that the rule lacks.
 */
export type RowKernel = (
  length: number,
  count: number,
  stride: number,
  planeBytes: number,
  cells: number,
  staging: number,
  pitch: number,
) => unknown;

/**
 * Computes one generation of `rows` rows of bytes, whose ghosts and halo rows have been filled. `oddBands` is that of the
 * first row, and `terms` are those of a Life-like rule.
 */
export type SweepKernel = (
  columns: number,
  rows: number,
  stride: number,
  planeBytes: number,
  cells: number,
  nextCells: number,
  oddBands: number,
  terms: number,
) => unknown;

/**
 * All that `bitwise` and `simd` do differently. Addresses are bytes in the workspace. `cells` is the address of a row's
 * first cell in plane 0, and each further plane lies `planeBytes` on.
 */
export interface Kernels {
  readonly pack: RowKernel;
  readonly unpack: RowKernel;
  /** Runs the moves that lie from `first` up to `end` on one plane. `alive` is all ones if state 1 sets that plane. */
  readonly move: (first: number, end: number, cells: number, alive: number) => unknown;
  /** The sweep for each phase. */
  readonly [phase: number]: SweepKernel;
  /**
   * All of those at once, for one generation of a Life-like rule on a board that is staged whole and clears no ring. It
   * takes `pack`'s parameters, then `nextCells`, the end of the ghosts' moves and the terms, and gives `pack`'s result.
   */
  readonly roundTrip?: (...parameters: number[]) => unknown;
}

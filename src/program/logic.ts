import type { Encoding } from './encoding';
import type { Network } from './gates';

/** One plane's bit of the cell at (dx, dy), each of which is −1, 0 or 1. */
export interface CellInput {
  readonly dx: number;
  readonly dy: number;
  readonly plane: number;
}

/** The other two are 1 where the cell's own x, or y, is odd. */
export type Input = CellInput | 'odd-column' | 'odd-row';

/** A rule as gates. Kernels know nothing more about it than this. */
export interface Logic {
  readonly encoding: Encoding;
  /** What each of the circuit's inputs is, in order. */
  readonly inputs: readonly Input[];
  /** It has an output for each plane. */
  readonly circuit: Network;
}

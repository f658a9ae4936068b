import type { Encoding } from './encoding';
import { FoldingBuilder, inputSignals } from './folding';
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

/** One logic that follows the first of these where x and y are even, then where only x is odd, only y, and both. */
export function byParity(logics: readonly Logic[]): Logic {
  const [{ encoding, inputs }] = logics;
  if (logics.length === 1) return logics[0];
  const gates = new FoldingBuilder(inputs.length + 2);
  const results = logics.map(({ circuit }) => gates.include(circuit, inputSignals(inputs.length)));
  const parities = inputSignals(2, inputs.length);
  const outputs = encoding.map((_, plane) =>
    gates.select(
      parities,
      results.map((planes) => planes[plane]),
    ),
  );
  return { encoding, inputs: [...inputs, 'odd-column', 'odd-row'], circuit: gates.finish(outputs) };
}

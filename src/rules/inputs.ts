// What the circuits of rules with many states share.

import { inputSignals } from '../program/folding';
import type { Signal } from '../program/gates';
import type { CellInput } from '../program/logic';
import type { Tap } from './automaton';

/** Past about this many gates, a table is as fast. */
export const MAX_GATES = 500;

/** The 3×3 neighbourhood in reading order. */
export const NINE = /* @__PURE__ */ Array.from({ length: 9 }, (_, i): Tap => [(i % 3) - 1, Math.floor(i / 3) - 1]);

/** Every plane of each of these cells as a circuit's first inputs, and the signals of each cell. */
export function cellInputs(taps: readonly Tap[], planes: number): [inputs: CellInput[], cells: Signal[][]] {
  const cells = taps.map((_, tap) => inputSignals(planes, tap * planes));
  return [taps.flatMap(([dx, dy], tap) => cells[tap].map((_, plane) => ({ dx, dy, plane }))), cells];
}

// A program whose body is a circuit. Its cells are packed: each keeps one bit in each of several planes, and a gate then
// works on as many cells as a word or a vector has bits.

import type { Tap } from '../board/neighbourhood';
import { FoldingBuilder, inputSignals } from './folding';
import type { Network, Signal } from './gates';
import type { ParityInput } from './program';

/** A plane's bit is set for the states whose bits under `mask` equal `value`, which is never 0. */
export interface PlaneTest {
  readonly mask: number;
  readonly value: number;
}

/** Which planes a state sets. A state must be all the values of its set planes together, so that it can be read back. State 0 sets none. */
export type Encoding = readonly PlaneTest[];

/** A plane for each bit of the state, lowest first. */
export function binaryEncoding(states: number): Encoding {
  return Array.from({ length: 32 - Math.clz32(states - 1) }, (_, bit) => ({ mask: 1 << bit, value: 1 << bit }));
}

/** A state as a bit for each plane. */
export function encode(encoding: Encoding, state: number): number {
  let bits = 0;
  for (let plane = 0; plane < encoding.length; plane++) {
    bits |= +((state & encoding[plane].mask) === encoding[plane].value) << plane;
  }
  return bits;
}

export function decode(encoding: Encoding, bits: number): number {
  let state = 0;
  for (let plane = 0; plane < encoding.length; plane++) if ((bits >> plane) & 1) state |= encoding[plane].value;
  return state;
}

/** One plane's bit of the cell at (dx, dy), each of which is −1, 0 or 1. */
export interface BitInput {
  readonly kind: 'bit';
  readonly dx: number;
  readonly dy: number;
  readonly plane: number;
}

export type CircuitInput = BitInput | ParityInput;

export interface CircuitProgram {
  readonly encoding: Encoding;
  readonly inputs: readonly CircuitInput[];
  /** It has an output for each plane. */
  readonly body: Network;
}

export const PARITIES: readonly ParityInput[] = [
  { kind: 'parity', of: 'x' },
  { kind: 'parity', of: 'y' },
];

export function bitInput([dx, dy]: Tap, plane: number): BitInput {
  return { kind: 'bit', dx, dy, plane };
}

/** Past about this many gates, a table is as fast. */
export const MAX_GATES = 500;

/** The 3×3 neighbourhood in reading order. */
export const NINE = /* @__PURE__ */ Array.from({ length: 9 }, (_, i): Tap => [(i % 3) - 1, Math.floor(i / 3) - 1]);

/** Every plane of each of these cells as a circuit's first inputs, and the signals of each cell. */
export function cellInputs(taps: readonly Tap[], planes: number): [inputs: BitInput[], cells: Signal[][]] {
  const cells = taps.map((_, tap) => inputSignals(planes, tap * planes));
  return [taps.flatMap(([dx, dy], tap) => cells[tap].map((_, plane) => bitInput([dx, dy], plane))), cells];
}

/** One circuit that follows the first of these where x and y are even, then where only x is odd, only y, and both. */
export function byParity(circuits: readonly CircuitProgram[]): CircuitProgram {
  const [{ encoding, inputs }] = circuits;
  if (circuits.length === 1) return circuits[0];
  const gates = new FoldingBuilder(inputs.length + 2);
  const results = circuits.map(({ body }) => gates.include(body, inputSignals(inputs.length)));
  const parities = inputSignals(2, inputs.length);
  const outputs = encoding.map((_, plane) =>
    gates.select(
      parities,
      results.map((planes) => planes[plane]),
    ),
  );
  return { encoding, inputs: [...inputs, ...PARITIES], body: gates.finish(outputs) };
}

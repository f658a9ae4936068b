// Packed cells keep one bit in each of several planes. An encoding says which.

/** A plane's bit is set for the states whose bits under `mask` equal `value`, which is never 0. */
export interface PlaneTest {
  readonly mask: number;
  readonly value: number;
}

/** A state must be all the values of its set planes together, so that it can be read back. State 0 sets none. */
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

// A Life-like rule as twenty bits, for the kernels that serve all such rules.
//
// Those kernels add up the nine cells, into the bits `ones`, `twos`, `fours` and `eight`. With `centre` that makes five
// signals, and any function of signals is an exclusive or of some of their products. Bit i says whether to take the
// product of the signals that i has bits for, `centre` lowest. As the sum is at most 9, only the first twenty can be 1.

import type { Automaton } from '../../../rules/automaton';

export const TERMS = 20;

export function termsOf({ birth, survival }: NonNullable<Automaton['counts']>): number {
  let terms = 0;
  for (let i = 0; i < TERMS; i++) {
    // In case i the terms that are 1 are its subsets. Its own makes up for what the others get wrong.
    let bit = i & 1 ? (survival << 1) >> (i >> 1) : birth >> (i >> 1);
    for (let subset = 0; subset < i; subset++) if ((subset & i) === subset) bit ^= terms >> subset;
    terms |= (bit & 1) << i;
  }
  return terms;
}

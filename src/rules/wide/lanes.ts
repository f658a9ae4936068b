import { type Code, int } from '../../kernels/wasm/instructions';
import * as v128 from '../../kernels/wasm/v128';
import type { Counting } from './counting';
import type { Term } from './sums';

export const sixteen = (byteAt: (i: number) => number) => Array.from({ length: 16 }, (_, i) => byteAt(i));
export const allBytes = (value: number) => v128.splat8(int(value));

const halves8 = (bytes: Code) => [v128.widenLow8(bytes), v128.widenHigh8(bytes)];
const halves16 = (pairs: Code) => [v128.widenLow16(pairs), v128.widenHigh16(pairs)];

/** The vector instructions for lanes of this many bytes. */
function lanesOf(size: 1 | 2 | 4) {
  const pick = <Choice>(...bySize: Choice[]) => bySize[size >> 1];
  return {
    size,
    all: (value: number) => pick(v128.splat8, v128.splat16, v128.splat32)(int(value)),
    add: pick(v128.add8, v128.add16, v128.add32),
    subtract: pick(v128.subtract8, v128.subtract16, v128.subtract32),
    greater: pick(v128.greater8, v128.greater16, v128.greater32),
    /** Lanes of one byte have none. */
    multiply: size > 2 ? v128.multiply32 : v128.multiply16,
    /** Sixteen bytes as lanes, in `size` vectors. */
    widen: (bytes: Code) => pick([bytes], halves8(bytes), halves8(bytes).flatMap(halves16)),
    /** The lanes of `size` masks as sixteen bytes. */
    narrow: ([a, b, c, d]: Code[]) =>
      pick(a, v128.narrow16(a, b), v128.narrow16(v128.narrow32(a, b), v128.narrow32(c, d))),
  };
}

export type Lanes = ReturnType<typeof lanesOf>;

/** The narrowest lanes that hold a rule's counts, and can multiply if these terms need it. */
export function lanesFor({ extent: [least, most] }: Counting, terms: readonly Term[]): Lanes {
  // A span may end one count outside the extent, and that must not wrap round into it.
  const counts = most - least + 2;
  return lanesOf(counts > 0x10000 ? 4 : counts > 0x100 || terms.some(([, , weight]) => Math.abs(weight) > 1) ? 2 : 1);
}

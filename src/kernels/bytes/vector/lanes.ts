// Sixteen numbers of one, two or four bytes each, in as many vectors.

import { type Code, int } from '../../wasm/instructions';
import * as v128 from '../../wasm/v128';

export type LaneBytes = 1 | 2 | 4;

/** The narrowest lanes that hold this many values. */
export function laneBytesFor(size: number): LaneBytes {
  return size > 0x10000 ? 4 : size > 0x100 ? 2 : 1;
}

export const sixteen = (byteAt: (i: number) => number) => Array.from({ length: 16 }, (_, i) => byteAt(i));
export const allBytes = (value: number) => v128.splat8(int(value));

/** No instruction multiplies bytes, so the even ones and the odd ones are multiplied as pairs. */
function multiplyBytes(bytes: Code, factor: number): Code {
  const [even, factors] = [v128.splat16(int(0xff)), v128.splat16(int(factor))];
  return v128.select(v128.multiply16(bytes, factors), v128.multiply16(v128.andNot(bytes, even), factors), even);
}

/** The vector instructions for lanes of this many bytes. */
export function lanesOf(bytes: LaneBytes) {
  const pick = <Choice>(...bySize: Choice[]) => bySize[bytes >> 1];
  const all = (value: number) => pick(v128.splat8, v128.splat16, v128.splat32)(int(value | 0));
  return {
    bytes,
    all,
    add: pick(v128.add8, v128.add16, v128.add32),
    subtract: pick(v128.subtract8, v128.subtract16, v128.subtract32),
    /** It takes its lanes as signed. */
    greater: pick(v128.greater8, v128.greater16, v128.greater32),
    times: (vector: Code, factor: number) =>
      factor === 1
        ? vector
        : pick(
            multiplyBytes(vector, factor),
            v128.multiply16(vector, all(factor)),
            v128.multiply32(vector, all(factor)),
          ),
    /** Sixteen numbers in narrower lanes, as these. */
    widen(parts: readonly Code[]): Code[] {
      const pairs =
        parts.length === 1 && bytes > 1 ? [v128.widenLow8(parts[0]), v128.widenHigh8(parts[0])] : [...parts];
      return pairs.length < bytes ? pairs.flatMap((pair) => [v128.widenLow16(pair), v128.widenHigh16(pair)]) : pairs;
    },
    /** Sixteen masks, or numbers from −128 to 127, as bytes. */
    narrow: ([a, b, c, d]: readonly Code[]) =>
      pick(a, v128.narrow16(a, b), v128.narrow16(v128.narrow32(a, b), v128.narrow32(c, d))),
  };
}

export type Lanes = ReturnType<typeof lanesOf>;

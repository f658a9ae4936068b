// `RowDraws` in WebAssembly, for one cell or for sixteen.
//
// What a row's draws share is kept in the scratch space. In variables, V8 would work it out again at every draw.

import { COLUMN_FACTOR, DRAW_STEP, MIX_FACTORS } from '../../../program/chance';
import type { Block } from '../../wasm/block';
import * as i32 from '../../wasm/i32';
import { type Code, int } from '../../wasm/instructions';
import * as v128 from '../../wasm/v128';
import type { RowFrame } from './frame';
import { sixteen } from './lanes';

/** The two keys and the two factors, each in all four lanes of a vector; then a word for each of sixteen columns. */
const KEYS = [0, 16];
const FACTORS = [32, 48];
const COLUMNS = 64;
export const DRAW_KEY_BYTES = 128;

const ON_WORDS = { type: 'int', xor: i32.xor, multiply: i32.multiply, shift: i32.shiftRight } as const;
const ON_VECTORS = { type: 'vector', xor: v128.xor, multiply: v128.multiply32, shift: v128.shiftRight32 } as const;
type Arithmetic = typeof ON_WORDS | typeof ON_VECTORS;

function xorShift({ type, xor, shift }: Arithmetic, block: Block, word: Code, bits: number): Code {
  const value = block.let(word, type);
  return xor(value, shift(value, int(bits)));
}

/** `mix`, but for its last `xorShift` by 16, which leaves the top half as it is. */
function nearlyMixed(on: Arithmetic, block: Block, word: Code, [first, second]: readonly Code[]): Code {
  const once = on.multiply(xorShift(on, block, word, 16), first);
  return on.multiply(xorShift(on, block, once, 13), second);
}

const mixed = (block: Block, word: Code) =>
  xorShift(ON_WORDS, block, nearlyMixed(ON_WORDS, block, word, MIX_FACTORS.map(int)), 16);

/** Adds the code that starts a row, given the generation's two keys. */
export function enterRow(
  { scratch, drawKeys }: RowFrame,
  block: Block,
  generationKeys: readonly Code[],
  y: Code,
): void {
  const keys = generationKeys.map((key) => block.let(v128.splat32(mixed(block, i32.xor(key, y)))));
  const store = (offset: number, vector: Code) => block.code.push(v128.store(scratch, vector, drawKeys + offset));
  for (const i of [0, 1]) {
    store(KEYS[i], keys[i]);
    store(FACTORS[i], v128.splat32(int(MIX_FACTORS[i])));
  }
  const lowBits = v128.and(keys[0], v128.splat32(int(15)));
  for (const first of [0, 4, 8, 12]) {
    const columns = v128.constant(sixteen((i) => (i % 4 ? 0 : first + i / 4)));
    store(COLUMNS + 4 * first, v128.multiply32(v128.xor(lowBits, columns), v128.splat32(int(COLUMN_FACTOR))));
  }
}

/** The hash of the cell in column `x`. */
export function drawOne({ scratch, drawKeys }: RowFrame, block: Block, x: Code, number: Code): Code {
  const [first, second] = KEYS.map((offset) => i32.load(scratch, drawKeys + offset));
  const place = xorShift(ON_WORDS, block, i32.multiply(i32.xor(first, x), int(COLUMN_FACTOR)), 15);
  return mixed(block, i32.add(place, i32.add(second, i32.multiply(number, int(DRAW_STEP)))));
}

/**
 * Hashes, right in their top halves, of the sixteen cells from column `x` on, which is a multiple of 16. Those differ only
 * in their low four bits, so the first product is one for them all, plus one for each lane that the whole row shares.
 */
export function drawSixteen({ scratch, drawKeys }: RowFrame, block: Block, x: Code, number: number): Code[] {
  const load = (offset: number) => block.let(v128.load(scratch, drawKeys + offset));
  const highBits = i32.and(i32.xor(i32.load(scratch, drawKeys + KEYS[0]), x), int(~15));
  const shared = block.let(v128.splat32(i32.multiply(highBits, int(COLUMN_FACTOR))));
  const added = number
    ? block.let(v128.add32(load(KEYS[1]), v128.splat32(int(Math.imul(number, DRAW_STEP)))))
    : load(KEYS[1]);
  return [0, 16, 32, 48].map((offset) => {
    const place = xorShift(ON_VECTORS, block, v128.add32(shared, load(COLUMNS + offset)), 15);
    return nearlyMixed(ON_VECTORS, block, v128.add32(place, added), FACTORS.map(load));
  });
}

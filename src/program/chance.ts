// Chance without a generator's state: a draw is a hash of the seed, the generation, the place and the draw's number. So
// it does not matter in what order, how often or on which engine cells are computed. Seeds that users have kept depend on
// every constant here.

import { DRAW } from './program';

/** What the column is multiplied by, what each further draw adds, and MurmurHash3's two multipliers. */
export const COLUMN_FACTOR = 0x2c1b3c6d;
export const DRAW_STEP = -0x61c88647;
export const MIX_FACTORS = [-0x7a143595, -0x3d4d51cb] as const;

/** MurmurHash3's last step: every bit of the word affects every bit of the result. */
export function mix(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), MIX_FACTORS[0]);
  const twice = Math.imul(once ^ (once >>> 13), MIX_FACTORS[1]);
  return twice ^ (twice >>> 16);
}

/** One of the two keys, 1 and 2, that a generation's draws have. With only one, rows would now and then match. */
export function generationKey(which: 1 | 2, seed: number, generation: number): number {
  const ofSeed = mix((mix((which + DRAW_STEP) ^ seed) + DRAW_STEP) ^ (seed / 2 ** 32));
  return mix((mix((ofSeed + DRAW_STEP) ^ generation) + DRAW_STEP) ^ (generation / 2 ** 32));
}

/** The draws of one row at a time. */
export class RowDraws {
  private seed = -1;
  private generation = 0;
  private y = 0;
  /** The generation's two keys, then the row's. */
  private readonly keys = new Int32Array(4);

  enterRow(y: number, generation: number, seed: number): void {
    const { keys } = this;
    if (generation !== this.generation || seed !== this.seed) {
      this.generation = generation;
      this.seed = seed;
      keys[0] = generationKey(1, seed, generation);
      keys[1] = generationKey(2, seed, generation);
    } else if (y === this.y) return;
    this.y = y;
    keys[2] = mix(keys[0] ^ y);
    keys[3] = mix(keys[1] ^ y);
  }

  /** A cell's draw, as an unsigned 32-bit number. */
  hash(x: number, number: number): number {
    const { keys } = this;
    const place = Math.imul(keys[2] ^ x, COLUMN_FACTOR);
    return mix(((place ^ (place >>> 15)) + keys[3] + Math.imul(number, DRAW_STEP)) | 0) >>> 0;
  }

  /** What a table's entry comes to for the cell in column `x`. */
  resolve(entry: number, draws: Int32Array, x: number): number {
    let outcome = entry;
    while (outcome < 0) {
      const succeeds = this.hash(x, draws[~outcome + DRAW.number]) <= draws[~outcome + DRAW.limit] >>> 0;
      outcome = draws[~outcome + (succeeds ? DRAW.success : DRAW.failure)];
    }
    return outcome;
  }
}

/** How many of the 2^32 hashes give `random() < p`. */
export function hashesBelow(p: number): number {
  return Math.min(Math.max(Math.ceil(p * 2 ** 32), 0), 2 ** 32);
}

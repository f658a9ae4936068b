import { bitLength } from '../support/arithmetic';
import { badValue, checkInteger, checkOptions, wrongKind } from '../support/checks';
import { type Board, createBoard } from './board';

/** Options of {@link randomBoard}. */
export interface RandomBoardOptions {
  /** Default 32. */
  width?: number | undefined;
  /** Default 16. */
  height?: number | undefined;
  /** The chance that a cell is alive, from 0 to 1. Default 0.5. */
  density?: number | undefined;
  /** In place of `density`, the proportions of the states from 0 up: `[8, 1, 1]` makes a tenth of the cells 1, and a tenth 2. */
  weights?: ArrayLike<number> | undefined;
  /** How many cells at the rim stay dead. Default 0. */
  margin?: number | undefined;
  /** A whole number, 0 or more. The same seed gives the same board in every release. Default: a new one each time. */
  seed?: number | undefined;
}

const WORD = 2 ** 32;

/**
 * Marsaglia's generator (shifts 13, 17, 5): each call returns the next unsigned 32-bit value. `seed` is 1 to 2^32 − 1.
 *
 * @example
 * const next = xorshift32(1);
 * const fraction = next() / 2 ** 32;
 */
export function xorshift32(seed: number): () => number {
  let state = checkInteger('seed', seed, 1, WORD - 1) | 0;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state >>> 0;
  };
}

/** MurmurHash3's finaliser: flipping one bit of the input flips about half of the output's. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** A checked copy. */
function checkWeights(given: ArrayLike<number>): number[] {
  if (!Array.isArray(given) && !ArrayBuffer.isView(given))
    throw wrongKind('weights', given, 'an array with a number for each state');
  checkInteger('the length of weights', given.length, 1, 256);
  const weights = Array.from<number>(given);
  for (const [state, weight] of weights.entries()) {
    if (Number.isFinite(weight) && weight >= 0) continue;
    const refuse = typeof weight === 'number' ? badValue : wrongKind;
    throw refuse(`weights[${state}]`, weight, 'a finite number, 0 or more');
  }
  const total = weights.reduce((sum, weight) => sum + weight);
  if (!total || total === Infinity) throw badValue('the sum of weights', total, 'a finite number above 0');
  return weights;
}

/** For each state, the chance that a cell is in that state or a higher one. */
function tailChances({ density, weights }: RandomBoardOptions): number[] {
  if (weights === undefined) {
    if (density === undefined) return [1, 0.5];
    if (typeof density === 'number' && density >= 0 && density <= 1) return [1, density];
    throw (typeof density === 'number' ? badValue : wrongKind)('density', density, 'a number from 0 to 1');
  }
  if (density !== undefined) throw new TypeError('randomBoard has both density and weights; it takes one of them');
  const tails = checkWeights(weights);
  for (let state = tails.length - 2; state >= 0; state--) tails[state] += tails[state + 1];
  return tails.map((tail) => tail / tails[0]);
}

/**
 * A board filled at random, or reproducibly from a `seed`.
 *
 * @example
 * const soup = randomBoard({ width: 256, height: 256, density: 0.3, seed: 1 });
 * const forest = randomBoard({ width: 256, height: 256, weights: [40, 59, 1] });
 */
export function randomBoard(options: RandomBoardOptions = {}): Board<ArrayBuffer> {
  checkOptions('randomBoard', options, ['width', 'height', 'density', 'weights', 'margin', 'seed']);
  const { width = 32, height = 16, margin = 0, seed = Math.floor(Math.random() * 2 ** 53) } = options;
  const chances = tailChances(options);
  checkInteger('margin', margin, 0);
  checkInteger('seed', seed, 0);
  const board = createBoard(width, height);

  // Saved seeds depend on every constant here. Each cell hashes its own index under two keys, because one
  // xorshift32 stream would make large boards from different seeds shifted copies of each other.
  const firstKey = scramble((seed % WORD) ^ 0x9e3779b9);
  const secondKey = scramble(firstKey + Math.floor(seed / WORD) + 0x7f4a7c15);
  const highestBit = (1 << bitLength(BigInt(chances.length - 1))) >> 1;
  const thresholds = Float64Array.from({ length: 2 * highestBit }, (_, state) => (chances[state] ?? 0) * WORD);
  for (let y = margin; y < height - margin; y++) {
    for (let i = y * width + margin; i < (y + 1) * width - margin; i++) {
      const draw = scramble(scramble((i + firstKey) | 0) ^ secondKey) >>> 0;
      // A binary search for the highest state whose threshold is above the draw, with no branch to mispredict.
      let state = 0;
      for (let bit = highestBit; bit; bit >>= 1) state += bit * +(draw < thresholds[state + bit]);
      board.cells[i] = state;
    }
  }
  return board;
}

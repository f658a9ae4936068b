/** The remainder that is never negative. */
export function modulo(value: number, divisor: number): number {
  return ((value % divisor) + divisor) % divisor;
}

export function roundUp(value: number, unit: number): number {
  return Math.ceil(value / unit) * unit;
}

/** How many of a word's 32 bits are set. */
export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** How many binary digits a count has: 0 for 0. */
export function bitLength(count: bigint): number {
  return count ? count.toString(2).length : 0;
}

/**
 * How many of the numbers from 0 up to `end` pass a test before the first that fails. 0 must pass.
 * If none passes again after a failure, a `leap` above 1 finds out without trying each.
 */
export function countPassing(end: number, passes: (i: number) => boolean, leap = end): number {
  let last = 0;
  for (let ahead = leap; ahead; ) {
    if (last + ahead < end && passes(last + ahead)) last += ahead;
    else ahead >>= 1;
  }
  return last + 1;
}

/** The place of the lowest bit that is set in a word, which is not 0. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/** The greatest common divisor, and the least common multiple. */
export const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : a);
export const lcm = (a: number, b: number): number => (a / gcd(a, b)) * b;

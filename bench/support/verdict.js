/** Times within this factor of each other count as the same. Where the JIT happens to put a loop is worth as much. */
const SAME = 1.05;
/** Ratios that lie further apart than this factor are no one figure. */
const STEADY = 1.25;

/**
 * What independent ratios of one contestant's time to another's say, in words. The highest and the lowest are set aside.
 * Of nine, the rest then span the true median 96 times in 100.
 */
export function verdict(ratios) {
  const sorted = ratios.toSorted((a, b) => a - b);
  const [low, median, high] = [sorted[1], sorted[sorted.length >> 1], sorted.at(-2)];
  if (high / low > STEADY) return 'too noisy';
  if (low > 1 && median > SAME) return `${median.toFixed(2)}× as slow`;
  if (high < 1 && median < 1 / SAME) return `${(1 / median).toFixed(2)}× as fast`;
  return low >= 1 / SAME && high <= SAME ? 'no difference' : 'too noisy';
}

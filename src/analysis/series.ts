// A series of populations can suggest a period, and so say when a proof is worth trying. It proves nothing itself.

/** A population may repeat this often in its pattern's period, if that turns or flips as it goes. */
export const MAX_REPEATS = 8;
/** How many of the latest values must bear a period out, at the least. */
const MIN_EVIDENCE = 16;

/** Whether the value at `index` gained as much in the last period as in the one before. */
function isSteady(series: readonly number[], index: number, period: number): boolean {
  return series[index] - series[index - period] === series[index - period] - series[index - 2 * period];
}

/** The first index from which the series repeats with this period, or grows by the same in each. */
export function steadyFrom(series: readonly number[], period: number, earliest = 0): number {
  let index = series.length - 1;
  while (index - 2 * period >= earliest && isSteady(series, index, period)) index--;
  return Math.max(index + 1 - 2 * period, earliest);
}

export interface Periodicity {
  readonly period: number;
  readonly grows: boolean;
}

/** The shortest period that the series has kept three times over, and for a sixteenth of its length. */
export function periodicityOf(series: readonly number[]): Periodicity | undefined {
  const { length } = series;
  const evidence = Math.max(MIN_EVIDENCE, length >> 4);
  for (let period = 1; ; period++) {
    const from = length - 2 * period - Math.max(period, evidence);
    if (from < 0) return undefined;
    if (steadyFrom(series, period, from) === from) {
      return { period, grows: series.slice(-period).some((value, i) => value !== series[length - 2 * period + i]) };
    }
  }
}

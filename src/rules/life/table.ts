import type { Tap } from '../../board/neighbourhood';

/**
 * A cell's neighbourhood is nine bits in reading order, as in a MAP rule:
 *
 *     256 128  64
 *      32  16   8
 *       4   2   1
 */
export const NEIGHBOURHOODS = 512;
export const CENTRE = 16;

/** The bits of a neighbourhood that each shape counts. */
export const MOORE = 0b111_101_111;
export const HEXAGONAL = 0b110_101_011;
export const VON_NEUMANN = 0b010_101_010;

export function bitAt([dx, dy]: Tap): number {
  return 1 << (4 - 3 * dy - dx);
}

/** Whether a neighbourhood's centre is alive next. */
export type IsAliveNext = (nine: number) => boolean | number;

export function tabulate(isAliveNext: IsAliveNext): Uint8Array {
  return lookupOf(1, (_, nine) => (isAliveNext(nine) ? 1 : 0));
}

/** The table that `Automaton.lookup` offers. */
export function lookupOf(states: number, next: (cell: number, nine: number) => number): Uint8Array {
  const table = new Uint8Array(states * NEIGHBOURHOODS);
  for (let i = 0; i < table.length; i++) table[i] = next(i >> 9, i % NEIGHBOURHOODS);
  return table;
}

/** Whether the state of this neighbour ever changes an answer in such a table. */
export function dependsOnTap(lookup: Uint8Array, tap: Tap): boolean {
  return lookup.some((next, index) => next !== lookup[index ^ bitAt(tap)]);
}

/** Which of a cell and its eight neighbours are in state 1. */
export function nineOf(cell: number, neighbours: Uint8Array): number {
  let eight = 0;
  for (let tap = 0; tap < 8; tap++) eight = (eight << 1) | +(neighbours[tap] === 1);
  return ((eight & 0xf0) << 1) | (cell === 1 ? CENTRE : 0) | (eight & 0x0f);
}

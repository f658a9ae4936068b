// What the kernels for cells of a byte each share, on either target.

import type { Field } from '../../board/board';
import type { Automaton, Site } from '../../rules/automaton';
import { roundUp } from '../../support/arithmetic';

/** The site of a field's cell (0, 0), and the rule's layers, each laid out as the field's own cells are. */
export interface Corner extends Site {
  layers?: readonly Uint8Array[];
}

/**
 * Computes one generation of a field into another of the same shape. It reads the margin of `from` as deep as the rule
 * reaches, and may spoil the margin of `to`. A field may be any range of a larger one's rows. `corner` is left as it was.
 */
export type Sweep = (from: Field, to: Field, corner: Corner) => void;

function complement({ cells }: Field, flips: number): void {
  if (flips) for (let i = 0; i < cells.length; i++) cells[i] ^= 1;
}

/** The sweep of a rule that is seen as differences, given that of the rule itself. */
export function sweepOfDifferences(sweep: Sweep, { background }: NonNullable<Automaton['differences']>): Sweep {
  return (from, to, corner) => {
    const parity = corner.generation & 1;
    complement(from, background[parity]);
    try {
      sweep(from, to, corner);
    } finally {
      complement(from, background[parity]);
    }
    complement(to, background[parity ^ 1]);
  };
}

/** The most running sums that are kept at once, and as many as stay in the cache. */
const MAX_SUMS = 1 << 22;
const CACHED_SUMS = 1 << 17;
const WIDEST = 1 << 14;

/** The largest rectangle of cells that a kernel takes at once, in a field of this stride. Its width is whole vectors. */
export function largestRectangle(reach: number, stride: number): { columns: number; rows: number } {
  const margins = 2 * reach;
  const columns = roundUp(Math.min(stride, WIDEST, MAX_SUMS / (2 * margins)) - margins, 16);
  // Margins are summed again for each rectangle, so it is several times as tall as they are, if there is room.
  const pitch = columns + margins;
  return {
    columns,
    rows: Math.floor(Math.min(Math.max(CACHED_SUMS / pitch, 8 * margins), MAX_SUMS / pitch)) - margins,
  };
}

/** Where the first block starts that covers a field's cell (0, 0), along an axis on which that is at `place`: 0 or −1. */
export function firstBlock(place: number, generation: number): number {
  return -((place ^ generation) & 1) | 0;
}

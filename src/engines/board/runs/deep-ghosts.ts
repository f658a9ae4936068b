// Deep ghosts beside a board are much quicker to fill a row at a time than column by column.

import type { Line } from '../../../board/edge-map';
import { ALIVE } from '../../../board/sources';
import type { FieldPlan, FieldSweep, WordField } from '../bytes/field-engine';
import type { FieldKernels } from './field-kernels';

const WORD = 4;

/** Lines that lie side by side, and so do their sources. */
interface Band extends Line {
  breadth: number;
  readonly lines: Line[];
}

function inBands(lines: readonly Line[]): Band[] {
  const bands: Band[] = [];
  for (const line of [...lines].sort((a, b) => a.target - b.target)) {
    const last = bands.at(-1);
    const isAlike =
      last?.pairs === line.pairs && last.targetStride === line.targetStride && last.sourceStride === line.sourceStride;
    const isNext =
      isAlike &&
      line.target === last.target + last.breadth &&
      line.source === last.source + (last.source < 0 ? 0 : last.breadth);
    if (isNext) last.breadth = last.lines.push(line);
    else bands.push({ ...line, breadth: 1, lines: [line] });
  }
  return bands;
}

function fillBand({ words }: WordField, { target, targetStride, source, sourceStride, pairs, breadth }: Band): void {
  const fixed = source === ALIVE ? 0x01010101 : 0;
  // The last word of a row overlaps the one before it.
  const last = breadth - WORD;
  for (let i = 0, to = target, from = source; i < pairs; i++, to += targetStride, from += sourceStride) {
    for (let x = 0; x < last; x += WORD)
      words.setInt32(to + x, source < 0 ? fixed : words.getInt32(from + x, true), true);
    words.setInt32(to + last, source < 0 ? fixed : words.getInt32(from + last, true), true);
  }
}

/** The same plan, but that its sweep fills whichever ghosts lie in bands a word wide, and its engine only the others. */
export function withGhostsInBands(plan: FieldPlan, kernels?: FieldKernels): FieldPlan {
  if (!plan.fills || plan.edges.depth < WORD) return plan;
  const [ghosts, ring] = plan.fills;
  const all = inBands(ghosts);
  const bands = all.filter(({ breadth }) => breadth >= WORD);
  const sweep: FieldSweep = (from, to, generation, seed) => {
    const { byteOffset } = from.cells;
    for (const band of bands) {
      const { target, targetStride, source, sourceStride, pairs, breadth } = band;
      if (!kernels || source < 0) fillBand(from, band);
      else kernels.copyBand(byteOffset + target, targetStride, byteOffset + source, sourceStride, pairs, breadth);
    }
    plan.sweep(from, to, generation, seed);
  };
  return { ...plan, sweep, fills: [all.flatMap(({ breadth, lines }) => (breadth < WORD ? lines : [])), ring] };
}

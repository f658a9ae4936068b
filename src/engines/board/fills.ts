// An edge map, compiled for a field of bytes into a short list of fills.

import { type EdgeMap, ghostStretches, type Line, linesAlong, ringStretches, type Stretch } from '../../board/edge-map';
import { FILL_WORDS } from '../../kernels/bytes/rectangles';
import { memoryOver } from '../../kernels/memory';
import { getOrCreate } from '../../support/cache';

/** Lines that lie side by side, and so do their sources. */
interface Fill extends Line {
  width: number;
}

/** Deep ghosts beside a board are much quicker to fill a row at a time than column by column. */
function asFills(lines: Line[]): Fill[] {
  const fills: Fill[] = [];
  for (const line of lines.sort((a, b) => a.target - b.target)) {
    const { target, targetStride, source, sourceStride, pairs } = line;
    const last = fills.at(-1);
    const isAlike = last?.pairs === pairs && last.targetStride === targetStride && last.sourceStride === sourceStride;
    if (targetStride === 1 && (source < 0 || sourceStride === 1)) fills.push({ ...line, pairs: 1, width: pairs });
    else if (
      isAlike &&
      target === last.target + last.width &&
      source === last.source + (last.source < 0 ? 0 : last.width) &&
      source < 0 === last.source < 0
    )
      last.width++;
    else fills.push({ ...line, width: 1 });
  }
  return fills;
}

/** Two lists of fills, one after the other. */
export interface FillTable {
  readonly bytes: Uint8Array;
  /** Those up to this byte run before a generation. The rest clear the ring after it. */
  readonly ghostsEnd: number;
}

const tables = /* @__PURE__ */ new WeakMap<EdgeMap, Map<number, FillTable>>();

/** Addresses count from the start of a field of this stride, whose margin is as deep as the ghosts. */
export function fillsFor(edges: EdgeMap, stride: number): FillTable {
  const byStride = getOrCreate(tables, edges, () => new Map<number, FillTable>());
  return getOrCreate(byStride, stride, () => {
    const linesOf = (stretch: Stretch) =>
      linesAlong(edges, stretch, (x, y) => (y + edges.depth) * stride + x + edges.depth);
    const [ghosts, ring] = [ghostStretches(edges), ringStretches(edges)].map((stretches) =>
      asFills(stretches.flatMap(linesOf)),
    );
    const words = [...ghosts, ...ring].flatMap((fill) => [
      fill.target,
      fill.targetStride,
      fill.source,
      fill.sourceStride,
      fill.pairs,
      fill.width,
    ]);
    const { bytes, view } = memoryOver(new ArrayBuffer(4 * words.length));
    for (let i = 0; i < words.length; i++) view.setInt32(4 * i, words[i], true);
    return { bytes, ghostsEnd: 4 * FILL_WORDS * ghosts.length };
  });
}

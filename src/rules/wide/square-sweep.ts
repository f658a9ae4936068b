// The square is by far the commonest neighbourhood, so worlds have a quicker sweep for it than ./vector-sweep.ts. It
// works on fields where they lie, in the world's own memory, and computes only the patches that can see a cell.

import { link } from '../../kernels/wasm/module';
import { lowestBit } from '../../support/arithmetic';
import { getOrCreate } from '../../support/cache';
import type { Automaton, Sweep } from '../automaton';
import { type Counting, nextState } from './counting';
import { compileSquare, OCCUPIED } from './square-kernel';
import { MAX_SPANS } from './vector-steps';

/** A field is cut into bands of at least this many rows, and each band into patches. */
const BAND = 32;

const inVectors = (width: number) => (width + 15) & ~15;

const modules = /* @__PURE__ */ new WeakMap<Counting, ReturnType<typeof compileSquare>>();

/** The rule's way of counting, if that is in a square of which a column fits in a byte. */
export function squareOf({ counting }: Automaton): Counting | undefined {
  if (!counting?.neighbourhood.isSquare || counting.thrivesOn.flat().length > MAX_SPANS) return undefined;
  return 2 * counting.neighbourhood.reach + 1 <= 0xff ? counting : undefined;
}

/**
 * A sweep for fields that lie in this memory after its first `SCRATCH_BYTES`. They are no wider than `WIDEST_FIELD`,
 * and their rows are at least a vector apart.
 */
export function squareSweep(rule: Counting, memory: WebAssembly.Memory): Sweep {
  const { reach } = rule.neighbourhood;
  const margins = 2 * reach;
  // Each patch starts by summing its margins, so a band is taller than they are.
  const band = Math.max(BAND, 2 * margins);
  const isSpaceQuiet = !nextState(rule, 0, 0);
  const { survey, computePatch } = link(memory, getOrCreate(modules, rule, compileSquare));
  const occupiedColumns = new Uint16Array(memory.buffer, OCCUPIED);

  /** Columns count from the margin's left, so a cell in column x is seen by the results from x − margins to x. */
  const computeNearCells = (top: number, offset: number, stride: number, width: number, height: number) => {
    const stop = inVectors(width) + margins;
    survey(top, stride, stop, height + margins);
    // The columns with cells that the next patch is to take.
    let first = 0;
    let end = 0;
    for (let x = 0; x < stop || first < end; x += 16) {
      const occupied = x < stop ? occupiedColumns[x >> 4] : 0;
      if (occupied) {
        if (first === end) first = x + lowestBit(occupied);
        end = x + 32 - Math.clz32(occupied);
      } else if (first < end && x >= end + margins) {
        // No vector of results sees both these cells and any still to be found.
        const left = Math.max(first - margins, 0) & ~15;
        computePatch(
          top + left,
          offset,
          stride,
          inVectors(Math.min(end, width)) - left,
          height,
          first - left,
          end - left,
        );
        first = end;
      }
    }
  };

  return ({ cells, width, height, stride, origin }, to) => {
    const top = cells.byteOffset + origin - reach * (stride + 1);
    const offset = to.cells.byteOffset - cells.byteOffset;
    if (!isSpaceQuiet) computePatch(top, offset, stride, inVectors(width), height, 0, inVectors(width) + margins);
    for (let y = 0; y < height && isSpaceQuiet; y += band) {
      const rows = Math.min(band, height - y);
      to.cells.fill(0, origin + y * stride, origin + (y + rows - 1) * stride + width);
      computeNearCells(top + y * stride, offset, stride, width, rows);
    }
  };
}

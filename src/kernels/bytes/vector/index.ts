// The WebAssembly target for cells of a byte each: ./shape.ts decides what code a program needs, ./compile.ts writes it,
// and this runs it over a field, a rectangle at a time.

import type { Field } from '../../../board/board';
import { generationKey } from '../../../program/chance';
import { nextInRanges, type Program } from '../../../program/program';
import type { Ask, Automaton } from '../../../rules/automaton';
import { getOrCreate } from '../../../support/cache';
import type { VectorMemory } from '../../memory';
import { answersByCalling } from '../answers';
import { plainSweep } from '../plain';
import { type Corner, firstBlock, type Sweep, sweepOfDifferences } from '../sweep';
import { type Kernel, kernelFor } from './compile';
import { forEachOccupied, OCCUPANCY_BYTES, type RectangleVisitor } from './occupancy';
import { type Data, type Shape, shapeOf } from './shape';

/** A kernel reads up to this many bytes before a field and after it. Those must be zeros, or other cells. */
export const SLACK_BYTES = 128;

/** A rule, ready to run in any memory. */
export interface VectorSweeper {
  readonly dataBytes: number;
  /** How much scratch space a field of this stride needs. */
  scratchBytes(stride: number): number;
  /** Copies the rule's data to an address, where the memory is zeros. */
  load(memory: VectorMemory, data: number): void;
  /**
   * A sweep for fields in that memory. Their layers lie evenly spaced, and their stride is at least their width rounded
   * up to whole vectors.
   */
  sweepIn(memory: VectorMemory, data: number, scratch: number): Sweep;
}

/** One phase's program, and where its data lies among the rule's. */
interface Part {
  readonly program: Program;
  readonly shape: Shape;
  readonly data: Data;
  readonly start: number;
  kernelAt(stride: number): Kernel;
}

/** Whether empty space stays empty, and a rectangle is so cheap to start that the space between cells is worth skipping. */
function skipsEmptySpace({ states, inputs, body }: Shape): boolean {
  const sum = inputs[1];
  return (
    body.kind === 'ranges' &&
    sum.kind === 'sum' &&
    sum.summing.way === 'sliding' &&
    sum.weighers[0].kind !== 'tables' &&
    !nextInRanges(body, states, 0, 0)
  );
}

/** Like a sweep, but it says whether a cell met a fault. */
function sweepPart(part: Part, memory: VectorMemory, data: number, scratch: number, ask: Ask) {
  const { program, shape } = part;
  const answerRow = program.body.kind === 'call' && answersByCalling(program, program.body, ask);
  const own = scratch + OCCUPANCY_BYTES;
  const skips = skipsEmptySpace(shape);
  const hasRunningSums = shape.inputs.some((input) => input.kind === 'sum' && input.summing.way === 'running');

  return (from: Field, to: Field, corner: Corner): number => {
    const { stride } = from;
    const kernel = part.kernelAt(stride);
    const { start, rows } = memory.link(kernel.module);
    const { layers, generation, seed, wrapWidth, wrapHeight } = corner;
    const cells = from.cells.byteOffset;
    const results = to.cells.byteOffset;
    const firstLayer = layers?.length ? layers[0].byteOffset : 0;
    const layerBytes = layers && layers.length > 1 ? layers[1].byteOffset - firstLayer : 0;
    const firstKey = generationKey(1, seed, generation);
    const secondKey = generationKey(2, seed, generation);
    let faults = 0;

    const sweepRectangle: RectangleVisitor = (left, top, width, height, first, end) => {
      const origin = from.origin + top * stride + left;
      start(data, own, cells + origin, width, height, first, end);
      const keys = answerRow
        ? kernel.keys.map((at) => new Int32Array(memory.bytes.buffer, own + at, width))
        : undefined;
      for (let row = 0, atOnce = keys ? 1 : height; row < height; row += atOnce) {
        const at = origin + row * stride;
        const x = corner.x + left;
        const y = corner.y + top + row;
        faults |= rows(
          data,
          own,
          cells + at,
          results + at,
          firstLayer + at,
          layerBytes,
          width,
          row,
          row + atOnce,
          x,
          y,
          wrapWidth,
          wrapHeight,
          firstKey,
          secondKey,
        );
        if (answerRow && keys) answerRow(keys, width, to.cells, at, { ...corner, x, y });
      }
    };

    const { columns } = kernel.geometry;
    const tallest = hasRunningSums ? kernel.geometry.rows : from.height + 1;
    for (let top = program.isBlock ? firstBlock(corner.y, generation) : 0; top < from.height; top += tallest) {
      for (let left = program.isBlock ? firstBlock(corner.x, generation) : 0; left < from.width; left += columns) {
        const width = Math.min(columns, from.width - left);
        if (skips) forEachOccupied(memory, scratch, shape.reach, from, to.cells, left, width, sweepRectangle);
        else sweepRectangle(left, top, width, Math.min(tallest, from.height - top), 0, width + 2 * shape.reach);
      }
    }
    return faults;
  };
}

function createSweeper(rule: Automaton): VectorSweeper | null {
  if (rule.differences) {
    const { differences } = rule;
    const inner = vectorSweeper(differences.of);
    return inner && { ...inner, sweepIn: (...place) => sweepOfDifferences(inner.sweepIn(...place), differences) };
  }
  const parts: Part[] = [];
  let dataBytes = 0;
  for (let phase = 0; phase < rule.phases; phase++) {
    const program = rule.program?.(phase);
    if (phase && program === parts[0].program) break;
    const lowered = program && shapeOf(program);
    if (!lowered) return null;
    const kernels = new Map<number, Kernel>();
    const compile = (stride: number) => kernelFor(lowered.shape, stride);
    parts.push({ ...lowered, program, start: dataBytes, kernelAt: (stride) => getOrCreate(kernels, stride, compile) });
    dataBytes += lowered.data.bytes;
  }
  return {
    dataBytes,
    scratchBytes: (stride) =>
      OCCUPANCY_BYTES + Math.max(...parts.map((part) => part.kernelAt(stride).geometry.scratchBytes)),
    load({ bytes }, address) {
      for (const { data, start } of parts) data.copyTo(bytes, address + start);
    },
    sweepIn(memory, data, scratch) {
      const ask = rule.createAsk?.() as Ask;
      const sweeps = parts.map((part) => sweepPart(part, memory, data + part.start, scratch, ask));
      return (from, to, corner) => {
        // JavaScript puts the faulty case to the user's function, and so throws its error.
        if (sweeps[corner.generation & (sweeps.length - 1)](from, to, corner)) plainSweep(rule)(from, to, corner);
      };
    },
  };
}

const sweepers = /* @__PURE__ */ new WeakMap<Automaton, VectorSweeper | null>();

/** Null for a rule that only plain JavaScript runs. */
export function vectorSweeper(rule: Automaton): VectorSweeper | null {
  return getOrCreate(sweepers, rule, createSweeper);
}

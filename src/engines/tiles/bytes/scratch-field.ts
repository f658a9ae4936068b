// Where pieces of tiles are put together into a field, swept, and compared with what they replace. A buffer comes and
// goes as all that it holds of some rows, in one copy, and all the cutting is done here, where vectors can do it.

import type { Field } from '../../../board/board';
import { plainSweep } from '../../../kernels/bytes/plain';
import type { Sweep } from '../../../kernels/bytes/sweep';
import { SLACK_BYTES, type VectorSweeper, vectorSweeper } from '../../../kernels/bytes/vector';
import {
  claimMemory,
  hasVectorMemory,
  memoryOver,
  type Owner,
  releaseMemory,
  SHARED_BYTES,
  type VectorMemory,
} from '../../../kernels/memory';
import { FIRST_ROW } from '../../../pattern/quadtree';
import { type Automaton, siteAt } from '../../../rules/automaton';
import { roundUp } from '../../../support/arithmetic';
import {
  type Area,
  around,
  grown,
  heightOf,
  inVectors,
  isEmpty,
  isSame,
  moved,
  NOWHERE,
  overlap,
  sizeOf,
  widthOf,
} from '../area';
import { createRectangles, differingArea, type Rectangles } from './rectangles';
import { type TileBuffer, tileSide, WIDEST } from './tile-buffer';

/** A buffer, and where its top left lies. */
export interface Piece {
  readonly buffer: TileBuffer;
  readonly x: number;
  readonly y: number;
}

// The memory holds a row of zeros, rows of a buffer, the rule's data and scratch space, and then the two fields. Some
// processors copy ten times slower from the very start of a page to just inside another, which is where a large array begins.
const ZEROS = 16;
const ROWS = ZEROS + WIDEST + 48;

/** A sweep may compile itself for each stride, so there are only four from one power of two to the next. */
function strideFor(width: number): number {
  const step = Math.max(32, 1 << (29 - Math.clz32(width)));
  return Math.ceil(width / step) * step;
}

/** The box round all the pieces' cells that lie in an area. */
export function cellsIn(area: Area, pieces: readonly Piece[]): Area {
  let box = NOWHERE;
  for (let i = 0; i < pieces.length; i++) box = around(box, partIn(area, pieces[i]));
  return box;
}

const partIn = (area: Area, { buffer, x, y }: Piece) => overlap(area, moved(buffer.live, x, y));

/** Copies part of a piece into a field that has its cell (0, 0) at the address `zero`. */
function layOut({ bytes, copy }: Rectangles, { buffer, x, y }: Piece, part: Area, zero: number, stride: number): void {
  const { held } = buffer;
  bytes.set(buffer.rows(part.top - y, part.bottom - y), ROWS);
  const place = zero + part.top * stride + part.left;
  copy(ROWS + part.left - x - held.left, widthOf(held), place, stride, widthOf(part), heightOf(part));
}

function fieldOver(area: Area, stride: number, origin: number, cells: Uint8Array): Field {
  return { width: widthOf(area), height: heightOf(area), stride, origin, cells };
}

export class ScratchField implements Owner {
  isBusy = false;
  private readonly vectors: VectorSweeper | null;
  private readonly data: number;
  private readonly scratch: number;
  private claimed: VectorMemory | undefined;
  private rectangles: Rectangles | undefined;
  private sweep!: Sweep;
  /** How much of the memory has been written to. */
  private used = 0;
  /** Where the last result has its cell (0, 0), and its stride. */
  private origin = 0;
  private stride = 0;

  constructor(private readonly rule: Automaton) {
    this.vectors = hasVectorMemory() ? vectorSweeper(rule) : null;
    this.data = ROWS + tileSide(rule) ** 2;
    this.scratch = this.data + (this.vectors?.dataBytes ?? 0);
  }

  evict(): void {
    this.claimed?.bytes.fill(0, 0, this.used);
    this.claimed = this.rectangles = undefined;
    this.used = 0;
  }

  private moveTo(size: number): Rectangles {
    const { claimed: old, vectors } = this;
    this.evict();
    if (old) releaseMemory(old);
    const claimed = claimMemory(this, size <= SHARED_BYTES ? size : 2 * size);
    this.claimed = claimed;
    this.rectangles = createRectangles(claimed ?? memoryOver(new ArrayBuffer(2 * size)));
    if (claimed) vectors?.load(claimed, this.data);
    this.sweep = claimed && vectors ? vectors.sweepIn(claimed, this.data, this.scratch) : plainSweep(this.rule);
    return this.rectangles;
  }

  /** Computes the next generation in an area of whole vectors. The pieces are all the cells within reach of it. */
  step(area: Area, pieces: readonly Piece[], parity: number): void {
    const { reach, phases } = this.rule;
    const inSight = grown(area, reach);
    const { left, top, right, bottom } = inVectors(inSight);
    const stride = strideFor(right - left);
    const length = stride * (bottom - top);
    const fields = roundUp(this.scratch + (this.vectors?.scratchBytes(stride) ?? 0) + SLACK_BYTES, 64);
    const size = fields + 2 * length + SLACK_BYTES;
    const rectangles = this.rectangles && this.rectangles.bytes.length >= size ? this.rectangles : this.moveTo(size);
    this.used = Math.max(this.used, size);
    const { bytes } = rectangles;
    const zero = fields - top * stride - left;

    bytes.fill(0, fields, fields + length);
    for (let i = 0; i < pieces.length; i++) {
      const part = partIn(inSight, pieces[i]);
      if (!isEmpty(part)) layOut(rectangles, pieces[i], inVectors(part), zero, stride);
    }

    const origin = reach * stride + area.left - left;
    const from = fieldOver(area, stride, origin, bytes.subarray(fields, fields + length));
    const to = fieldOver(area, stride, origin, bytes.subarray(fields + length, fields + 2 * length));
    // A rule on the plane asks of a place only whether it is odd, in which all tiles are alike.
    const corner = siteAt(parity % phases);
    corner.y = FIRST_ROW + area.top;
    this.isBusy = true;
    try {
      this.sweep(from, to, corner);
    } finally {
      this.isBusy = false;
    }
    this.origin = zero + length;
    this.stride = stride;
  }

  /**
   * Gives a piece's buffer the last result in this area, which holds all its cells. It returns an area that holds what
   * changed, and is empty if nothing did.
   */
  keep({ buffer, x, y }: Piece, area: Area): Area {
    const rectangles = this.rectangles as Rectangles;
    const { bytes, copy } = rectangles;
    const { stride } = this;
    const zero = this.origin + y * stride + x;
    const live = differingArea(rectangles, area, zero + area.top * stride + area.left, stride, ZEROS, 0);
    if (isEmpty(live)) return buffer.clear();

    const held = inVectors(live);
    const result = zero + held.top * stride + held.left;
    // If the box round the cells has moved, they have changed, and only how far that reaches is overstated.
    let change = around(buffer.live, live);
    if (isSame(held, inVectors(buffer.live))) {
      bytes.set(buffer.rows(held.top, held.bottom), ROWS);
      change = differingArea(
        rectangles,
        held,
        result,
        stride,
        ROWS + held.left - buffer.held.left,
        widthOf(buffer.held),
      );
    }
    buffer.live = live;
    if (!isEmpty(change)) {
      copy(result, stride, ROWS, widthOf(held), widthOf(held), heightOf(held));
      buffer.cells.set(bytes.subarray(ROWS, ROWS + sizeOf(held)));
      buffer.held = held;
    }
    return change;
  }
}

const scratchFields = /* @__PURE__ */ new WeakMap<Automaton, ScratchField>();

/** All the universes under a rule share one, unless the rule's own function is running another of them. */
export function scratchFieldFor(rule: Automaton): ScratchField {
  let field = scratchFields.get(rule);
  if (!field || field.isBusy) {
    field = new ScratchField(rule);
    scratchFields.set(rule, field);
  }
  return field;
}

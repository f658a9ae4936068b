// Where pieces of tiles are put together into a field, swept, and compared with what they replace. A sheet comes and
// goes as all that it holds of some rows, in one copy, and all the cutting is done here, where vectors can do it.

import type { Field } from '../../../board/field';
import { FIRST_ROW } from '../../../pattern/quadtree';
import { type Automaton, type Sweep, siteAt } from '../../../rules/automaton';
import { fastestSweep } from '../../../rules/sweep';
import { weightForBirth } from '../../../rules/wide/counting';
import { SCRATCH_BYTES, SLACK_BYTES } from '../../../rules/wide/square-kernel';
import { squareOf, squareSweep } from '../../../rules/wide/square-sweep';
import { getOrCreate } from '../../../support/cache';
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
} from './area';
import { diagramSweep } from './diagram-sweep';
import { createRectangles, differingArea, type Rectangles } from './rectangles';
import { type Sheet, WIDEST } from './sheet';

/** A sheet, and where its top left lies. */
export interface Piece {
  readonly sheet: Sheet;
  readonly x: number;
  readonly y: number;
}

// A square's sums, a row of zeros, then rows of a sheet, then the two fields. Some processors copy ten times slower from the very start
// of a page to just inside another, which is where a large array begins.
const ZEROS = SCRATCH_BYTES + 16;
const ROWS = ZEROS + WIDEST + 48;
const FIELDS = ROWS + WIDEST * WIDEST;

/** All universes share one buffer. It is not here while it is in use, as a user's rule may itself run a universe. */
let idle: Rectangles | undefined;

/** A sweep may compile itself for each stride, so there are only four from one power of two to the next. */
function strideFor(width: number): number {
  const step = Math.max(32, 1 << (29 - Math.clz32(width)));
  return Math.ceil(width / step) * step;
}

/**
 * How far apart rows must start if the empty margin after one is also the margin before the next. A rule that needs some
 * weight for a birth allows this, and at a long range it halves the work.
 */
function sharedWidth({ left, right }: Area, seen: Area, reach: number): number {
  return Math.max(right + reach - seen.left, seen.right + reach - left, right - left, widthOf(seen));
}

/** The box round all the pieces' cells that lie in an area. */
export function cellsIn(area: Area, pieces: readonly Piece[]): Area {
  let box = NOWHERE;
  for (let i = 0; i < pieces.length; i++) box = around(box, partIn(area, pieces[i]));
  return box;
}

const partIn = (area: Area, { sheet, x, y }: Piece) => overlap(area, moved(sheet.live, x, y));

/** Copies part of a piece into a field that has its cell (0, 0) at the address `zero`. */
function layOut({ bytes, copy }: Rectangles, { sheet, x, y }: Piece, part: Area, zero: number, stride: number): void {
  const { held } = sheet;
  bytes.set(sheet.rows(part.top - y, part.bottom - y), ROWS);
  const place = zero + part.top * stride + part.left;
  copy(ROWS + part.left - x - held.left, widthOf(held), place, stride, widthOf(part), heightOf(part));
}

function fieldOver(area: Area, stride: number, origin: number, cells: Uint8Array): Field {
  return { width: widthOf(area), height: heightOf(area), stride, origin, cells };
}

export class Workbench {
  private readonly sweeps = new WeakMap<Rectangles, Sweep>();
  /** Where the last result has its cell (0, 0), and its stride. */
  private origin = 0;
  private stride = 0;

  constructor(private readonly rule: Automaton) {}

  private readonly sweepIn = ({ memory }: Rectangles): Sweep => {
    const { rule } = this;
    const square = squareOf(rule);
    if (square && memory) return squareSweep(square, memory);
    const diagram = rule.diagram?.();
    return diagram ? diagramSweep(diagram, fastestSweep(rule)) : fastestSweep(rule);
  };

  /** Computes the next generation in an area of whole vectors. The pieces are all the cells within reach of it. */
  step(area: Area, pieces: readonly Piece[], parity: number): void {
    const { reach, phases, counting } = this.rule;
    const inSight = grown(area, reach);
    const { left, top, right, bottom } = inVectors(inSight);
    const width =
      counting && weightForBirth(counting)
        ? sharedWidth(area, inVectors(cellsIn(inSight, pieces)), reach)
        : right - left;
    const stride = strideFor(width);
    const length = stride * (bottom - top - 1) + Math.max(right - left, stride);
    const size = FIELDS + 2 * length + SLACK_BYTES;
    const rectangles = idle && idle.bytes.length >= size ? idle : createRectangles(2 * size);
    const { bytes } = rectangles;
    const zero = FIELDS - top * stride - left;

    bytes.fill(0, FIELDS, FIELDS + length);
    for (let i = 0; i < pieces.length; i++) {
      const part = partIn(inSight, pieces[i]);
      if (!isEmpty(part)) layOut(rectangles, pieces[i], inVectors(part), zero, stride);
    }

    const origin = reach * stride + area.left - left;
    const from = fieldOver(area, stride, origin, bytes.subarray(FIELDS, FIELDS + length));
    const to = fieldOver(area, stride, origin, bytes.subarray(FIELDS + length, FIELDS + 2 * length));
    // A rule on the plane asks of a place only whether it is odd, in which all tiles are alike.
    const corner = siteAt(parity % phases);
    corner.y = FIRST_ROW + area.top;
    idle = undefined;
    try {
      getOrCreate(this.sweeps, rectangles, this.sweepIn)(from, to, corner);
    } finally {
      idle = rectangles;
    }
    this.origin = zero + length;
    this.stride = stride;
  }

  /**
   * Gives a piece's sheet the last result in this area, which holds all its cells. It returns an area that holds what
   * changed, and is empty if nothing did.
   */
  keep({ sheet, x, y }: Piece, area: Area): Area {
    const rectangles = idle as Rectangles;
    const { bytes, copy } = rectangles;
    const { stride } = this;
    const zero = this.origin + y * stride + x;
    const live = differingArea(rectangles, area, zero + area.top * stride + area.left, stride, ZEROS, 0);
    if (isEmpty(live)) return sheet.clear();

    const held = inVectors(live);
    const result = zero + held.top * stride + held.left;
    // If the box round the cells has moved, they have changed, and only how far that reaches is overstated.
    let change = around(sheet.live, live);
    if (isSame(held, inVectors(sheet.live))) {
      bytes.set(sheet.rows(held.top, held.bottom), ROWS);
      change = differingArea(rectangles, held, result, stride, ROWS + held.left - sheet.held.left, widthOf(sheet.held));
    }
    sheet.live = live;
    if (!isEmpty(change)) {
      copy(result, stride, ROWS, widthOf(held), widthOf(held), heightOf(held));
      sheet.cells.set(bytes.subarray(ROWS, ROWS + sizeOf(held)));
      sheet.held = held;
    }
    return change;
  }
}

// What all the parts of a kernel are written against: its parameters, its scratch space, and the cells at hand.

import { roundUp } from '../../../support/arithmetic';
import type { Block } from '../../wasm/block';
import * as i32 from '../../wasm/i32';
import { type Code, int, whileLoop } from '../../wasm/instructions';
import type { Locals, Variable } from '../../wasm/module';
import * as v128 from '../../wasm/v128';
import { largestRectangle } from '../sweep';
import { allBytes } from './lanes';
import type { ByteTable, Shape } from './shape';

/** The layout that a kernel is written for, so that every neighbour and every running sum is a load at a fixed offset. */
export class Geometry {
  /** The largest rectangle, and how many sums a row of it takes with its margins and some slack. */
  readonly columns: number;
  readonly rows: number;
  readonly pitch: number;
  scratchBytes = 0;

  constructor(
    readonly reach: number,
    readonly stride: number,
  ) {
    ({ columns: this.columns, rows: this.rows } = largestRectangle(reach, stride));
    this.pitch = roundUp(this.columns + 2 * reach, 16) + 32;
  }

  /** Sets aside scratch space, and returns where. */
  reserve(bytes: number): number {
    const at = this.scratchBytes;
    this.scratchBytes += roundUp(bytes, 16);
    return at;
  }
}

/** The variables of a function that works along rows. */
export interface Frame {
  readonly locals: Locals;
  readonly data: Variable;
  readonly scratch: Variable;
  /** The address of the row's first cell, and how many it has. */
  readonly from: Variable;
  readonly width: Variable;
  /** How far along the row the cells at hand are. */
  readonly column: Variable;
}

/** Those of the function that computes rows. */
export interface RowFrame extends Frame {
  readonly shape: Shape;
  readonly geometry: Geometry;
  /** The address of the row's first result, and of its first place in the first layer. */
  readonly to: Variable;
  readonly layers: Variable;
  readonly layerBytes: Variable;
  /** The row's number in its rectangle, and the place of its first cell. */
  readonly row: Variable;
  readonly x: Variable;
  readonly y: Variable;
  /** What to add to a negative x, which only a block has. */
  readonly wrapWidth: Variable;
  /** Where in the scratch space the row's keys for its draws lie. */
  readonly drawKeys: number;
  /** Not 0 once a cell has met a fault. */
  readonly faults: Variable;
}

/** Runs the body for each `step` cells of a row that is this long. */
export function along({ column }: Frame, length: Code, step: number, ...body: Code[]): Code {
  return [column.set(int(0)), whileLoop(i32.less(column, length), body, column.increase(int(step)))];
}

/** A way to load the cells at an offset from those at hand. An instruction's own offset cannot be negative. */
export function cellsNear({ from, column }: Frame, { reach, stride }: Geometry, block: Block) {
  const back = reach * (stride + 1) + 16;
  const address = block.let(i32.add(from, i32.subtract(column, int(back))), 'int');
  return { address, offsetOf: (dx: number, dy: number) => back + dy * stride + dx };
}

export function loadCells(frame: Frame, geometry: Geometry, block: Block, dx: number, dy: number): Code {
  const { address, offsetOf } = cellsNear(frame, geometry, block);
  return block.let(v128.load(address, offsetOf(dx, dy)));
}

/** A swizzle looks up sixteen entries, and gives 0 past them. */
export function lookUp({ data }: Frame, block: Block, { at, vectors }: ByteTable, given: Code): Code {
  let indices: Code = block.let(given);
  let found = v128.swizzle(v128.load(data, at), indices);
  for (let vector = 1; vector < vectors; vector++) {
    indices = block.let(v128.subtract8(indices, allBytes(16)));
    found = v128.or(found, v128.swizzle(v128.load(data, at + 16 * vector), indices));
  }
  return block.let(found);
}

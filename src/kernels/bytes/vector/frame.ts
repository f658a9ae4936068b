// What all the parts of a kernel are written against: its parameters, its scratch space, and the cells at hand.

import { COLUMN_FACTOR, DRAW_STEP, MIX_FACTORS } from '../../../program/chance';
import { roundUp } from '../../../support/arithmetic';
import type { Block } from '../../wasm/block';
import * as i32 from '../../wasm/i32';
import { type Code, int, whileLoop } from '../../wasm/instructions';
import type { Locals, Variable } from '../../wasm/module';
import * as v128 from '../../wasm/v128';
import { largestRectangle } from '../sweep';
import { allBytes, allWords } from './lanes';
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
  /** The row's two keys for its draws. */
  readonly keys: readonly Variable[];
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

/** The instructions that a draw takes, on single words or on four at once. */
export const ON_WORDS = {
  type: 'int',
  of: int,
  add: i32.add,
  xor: i32.xor,
  multiply: i32.multiply,
  shift: i32.shiftRight,
} as const;
export const ON_VECTORS = {
  type: 'vector',
  of: (value: number) => allWords(int(value)),
  add: v128.add32,
  xor: v128.xor,
  multiply: v128.multiply32,
  shift: v128.shiftRight32,
} as const;
type Arithmetic = typeof ON_WORDS | typeof ON_VECTORS;

export function xorShift({ type, xor, shift }: Arithmetic, block: Block, word: Code, bits: number): Code {
  const value = block.let(word, type);
  return xor(value, shift(value, int(bits)));
}

/** `mix`, but for its last `xorShift` by 16, which leaves the top half as it is. */
export function nearlyMixed(on: Arithmetic, block: Block, word: Code): Code {
  const once = on.multiply(xorShift(on, block, word, 16), on.of(MIX_FACTORS[0]));
  return on.multiply(xorShift(on, block, once, 13), on.of(MIX_FACTORS[1]));
}

export const mixed = (block: Block, word: Code) => xorShift(ON_WORDS, block, nearlyMixed(ON_WORDS, block, word), 16);

/** What `RowDraws.hash` mixes. */
export function drawSeed(
  on: Arithmetic,
  block: Block,
  [first, second]: readonly Variable[],
  x: Code,
  number: Code,
): Code {
  const spread = (word: Code) => (on.type === 'int' ? word : allWords(word));
  const place = on.multiply(on.xor(spread(first), x), on.of(COLUMN_FACTOR));
  return on.add(xorShift(on, block, place, 15), spread(i32.add(second, i32.multiply(number, int(DRAW_STEP)))));
}

// One packed tile's step in WebAssembly: what ./plain.ts does, written for one rule.

import type { Input, Logic } from '../../../logic/logic';
import type { Block } from '../../../logic/wasm/block';
import * as i32 from '../../../logic/wasm/i32';
import { type Code, int } from '../../../logic/wasm/instructions';
import * as v128 from '../../../logic/wasm/v128';
import { directionTo } from '../record';
import { ODD_COLUMNS, oddRowBits, VECTORS, vectorOffset } from './layout';

/** The address from which the present cells of a neighbouring tile count. */
type CellsOf = (dx: number, dy: number) => Code;
type Keeper = (planes: Code[], vector: number) => void;

/** Links count words, as JavaScript has them. Addresses count bytes. */
export const addressOf = (words: Code) => i32.shiftLeft(words, int(2));

/** `CellsOf` for the tile at `record`, whose present generation lies `now` bytes into it. */
export function cellsNear(record: Code, now: Code, dx: number, dy: number): Code {
  return i32.add(dx || dy ? addressOf(i32.load(record, 4 * directionTo(dx, dy))) : record, now);
}

/** An input for the four rows of one vector. */
function inputVector(block: Block, cellsOf: CellsOf, input: Input, vector: number): Code {
  if (typeof input === 'string') return v128.splat32(int(input === 'odd-column' ? ODD_COLUMNS : oddRowBits(vector)));
  const { dx, dy, plane } = input;
  const i = vector + dy;
  const rowsOf = (across: number) => {
    const load = (down: number) => v128.load(cellsOf(across, down), vectorOffset(plane, i & 7));
    if (i < 0) return block.let(v128.pick(load(-1), load(0), [3, 4, 5, 6]));
    return block.let(i < VECTORS ? load(0) : v128.pick(load(0), load(1), [1, 2, 3, 4]));
  };
  if (!dx) return rowsOf(0);
  const [along, back] = dx < 0 ? [v128.shiftLeft32, v128.shiftRight32] : [v128.shiftRight32, v128.shiftLeft32];
  return block.let(v128.or(along(rowsOf(0), int(1)), back(rowsOf(dx), int(31))));
}

/** Works out the next generation of the tile at `record`, and hands `keep` the planes of each vector in turn. */
export function stepTile(block: Block, { inputs, circuit }: Logic, record: Code, now: Code, keep: Keeper): void {
  const cellsOf: CellsOf = (dx, dy) => block.let(cellsNear(record, now, dx, dy), 'int');
  for (let vector = 0; vector < VECTORS; vector++) {
    const given = inputs.map((input) => inputVector(block, cellsOf, input, vector));
    keep(block.circuit(circuit, given), vector);
  }
}

/** Stores the planes in the generation whose cells count from `target`. */
export const storeAt =
  (block: Block, target: Code): Keeper =>
  (planes, vector) =>
    block.code.push(planes.map((cells, plane) => v128.store(target, cells, vectorOffset(plane, vector))));

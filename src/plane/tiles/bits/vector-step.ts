// One packed tile's step in WebAssembly: what ./plain.ts does, written for one rule.

import type { Input, Logic } from '../../../logic/logic';
import type { Block } from '../../../logic/wasm/block';
import * as i32 from '../../../logic/wasm/i32';
import { type Code, int } from '../../../logic/wasm/instructions';
import * as v128 from '../../../logic/wasm/v128';
import { directionTo, PLACE } from '../record';
import { ODD_COLUMNS, oddRowBits, VECTORS, vectorOffset } from './layout';

/** The address from which the present cells of a neighbouring tile count. */
type CellsOf = (dx: number, dy: number) => Code;

/** The address of a vector that nothing else uses: tile 0 has no place. */
export const SCRATCH = 4 * PLACE;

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

/** The bits that have changed in any vector so far, once these are added. */
function gathered(block: Block, earlier: Code | undefined, changed: Code): Code {
  const all = earlier ? block.let(v128.or(earlier, changed)) : changed;
  // V8 puts a sum off until it is needed, and meanwhile spills its parts. Storing it needs it now.
  block.code.push(v128.store(int(SCRATCH), all));
  return all;
}

/** See `stepTile`. It is given the bits that changed in the first vector, in any, and in the last. */
function reachOf(block: Block, first: Code, any: Code, last: Code): Code[] {
  const folded = (rows: Code, order: number[]) => block.let(v128.or(rows, v128.pick(rows, rows, order)));
  const anyRow = folded(folded(any, [2, 3, 0, 1]), [1, 0, 3, 2]);
  const upper = v128.pick(first, anyRow, [0, 4, 1, 5]);
  const rows = block.let(v128.pick(upper, last, [0, 1, 7, 7]));
  const topBit = (bits: Code) => v128.shiftRightSigned32(bits, int(31));
  const columns = [topBit(v128.shiftLeft32(rows, int(31))), v128.unequal32(rows, v128.splat32(int(0))), topBit(rows)];
  return columns.map((column) => block.let(column));
}

/**
 * Steps the tile at `record`, from the generation that lies `now` bytes into it to the one at `older`. It gives a vector
 * for each column of directions, whose first three lanes are all ones where what changed can reach.
 */
export function stepTile(block: Block, { inputs, circuit }: Logic, record: Code, now: Code, older: Code): Code[] {
  const cellsOf: CellsOf = (dx, dy) => block.let(cellsNear(record, now, dx, dy), 'int');
  const target = block.let(i32.add(record, older), 'int');
  let anyChanges: Code | undefined;
  const changes = Array.from({ length: VECTORS }, (_, vector) => {
    const outputs = block.circuit(
      circuit,
      inputs.map((input) => inputVector(block, cellsOf, input, vector)),
    );
    const differences = outputs.map((output, plane) =>
      v128.xor(output, v128.load(target, vectorOffset(plane, vector))),
    );
    const changed = block.let(differences.reduce(v128.or));
    block.code.push(outputs.map((output, plane) => v128.store(target, output, vectorOffset(plane, vector))));
    anyChanges = gathered(block, anyChanges, changed);
    return changed;
  });
  return reachOf(block, changes[0], anyChanges as Code, changes[VECTORS - 1]);
}

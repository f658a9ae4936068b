// One packed tile's step in WebAssembly: what ./plain.ts does, written for one rule.

import { compileCircuit } from '../../../kernels/circuit';
import { Block } from '../../../kernels/wasm/block';
import * as i32 from '../../../kernels/wasm/i32';
import { type Code, int } from '../../../kernels/wasm/instructions';
import type { Locals } from '../../../kernels/wasm/module';
import * as v128 from '../../../kernels/wasm/v128';
import type { BitInput, CircuitInput, CircuitProgram } from '../../../program/circuit';
import { getOrCreate } from '../../../support/cache';
import { directionTo } from '../record';
import { ODD_COLUMNS, oddRowBits, VECTORS, vectorOffset } from './layout';

/** The address from which the present cells of a neighbouring tile count. */
type CellsOf = (dx: number, dy: number) => Code;

/** What works out four rows, once the vectors before have been, and then holds each of their planes. */
export interface NextVector {
  readonly code: Code;
  readonly planes: readonly Code[];
}

/** Links count words, as JavaScript has them. Addresses count bytes. */
export const addressOf = (words: Code) => i32.shiftLeft(words, int(2));

/** `CellsOf` for the tile at `record`, whose present generation lies `now` bytes into it. */
export function cellsNear(record: Code, now: Code, dx: number, dy: number): Code {
  return i32.add(dx || dy ? addressOf(i32.load(record, 4 * directionTo(dx, dy))) : record, now);
}

/** The cells that the four rows of one vector see at an offset. */
function rowsAt(block: Block, cellsOf: CellsOf, { dx, dy, plane }: BitInput, vector: number): Code {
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

/** The next generation of the tile at `record`, a vector at a time. */
export function stepTile(locals: Locals, circuit: CircuitProgram, record: Code, now: Code): NextVector[] {
  const block = new Block(locals);
  const cellsOf: CellsOf = (dx, dy) => block.let(cellsNear(record, now, dx, dy), 'int');
  // Three vectors in turn take each row as an input.
  const rows = new Map<string, Code>();
  const given = (input: CircuitInput, vector: number) =>
    input.kind === 'parity'
      ? v128.splat32(int(input.of === 'x' ? ODD_COLUMNS : oddRowBits(vector)))
      : getOrCreate(rows, `${input.plane} ${input.dx} ${vector + input.dy}`, () =>
          rowsAt(block, cellsOf, input, vector),
        );
  return Array.from({ length: VECTORS }, (_, vector) => {
    const planes: Code[] = [];
    compileCircuit(block, circuit, { load: (input) => given(input, vector), store: (_, bits) => planes.push(bits) });
    return { code: block.code.splice(0), planes };
  });
}

/** Stores a vector's planes in the generation whose cells count from `target`. */
export const storeAt = (target: Code, planes: readonly Code[], vector: number): Code =>
  planes.map((cells, plane) => v128.store(target, cells, vectorOffset(plane, vector)));

// A watched step of a packed tile in WebAssembly: it finds what changed, and marks the tiles that this can reach.
//
// Which those are cannot be predicted, so they are marked without a branch: tile 0 takes the marks that are not wanted.

import { Block } from '../../../kernels/wasm/block';
import * as i32 from '../../../kernels/wasm/i32';
import { type Code, int, when } from '../../../kernels/wasm/instructions';
import type { Locals } from '../../../kernels/wasm/module';
import * as v128 from '../../../kernels/wasm/v128';
import { append } from '../kernel-tiles';
import { MARKED, MISSING, markShift, PLACE, WAKE_MASK } from '../record';
import { cellsStart, SIDE, vectorOffset } from './layout';
import { type NextVector, storeAt } from './vector-step';

/** The address of a vector that nothing else uses: tile 0 has no place. */
const SCRATCH = 4 * PLACE;
/** How far a change can spread in a pair of generations. */
const SPREAD = 2;

interface Addresses {
  readonly record: Code;
  /** That from which the tile's older cells count. */
  readonly older: Code;
  readonly marks: Code;
  readonly pending: Code;
}

/** The bits that changed in the vectors that hold the top rows, in any, and in those that hold the bottom rows. */
interface Changes {
  readonly top: Code;
  readonly any: Code;
  readonly bottom: Code;
}

function stepAndCompare(block: Block, step: readonly NextVector[], older: Code): Changes {
  const changes: Code[] = [];
  const soFar: Code[] = [];
  step.forEach(({ code, planes }, vector) => {
    block.code.push(code);
    const differences = planes.map((cells, plane) => v128.xor(cells, v128.load(older, vectorOffset(plane, vector))));
    changes[vector] = block.let(differences.reduce(v128.or));
    block.code.push(storeAt(older, planes, vector));
    soFar[vector] = vector ? block.let(v128.or(soFar[vector - 1], changes[vector])) : changes[0];
    // V8 puts a sum off until it is needed, and meanwhile spills its parts. Storing it needs it now.
    block.code.push(v128.store(int(SCRATCH), soFar[vector]));
  });
  return { top: soFar[SPREAD - 1], any: soFar[soFar.length - 1], bottom: changes.slice(-SPREAD).reduce(v128.or) };
}

/** A vector for each column of directions, whose first three lanes are all ones where no change can reach. */
function outOfReach(block: Block, { top, any, bottom }: Changes): Code[] {
  const folded = (rows: Code, order: number[]) => block.let(v128.or(rows, v128.pick(rows, rows, order)));
  const anyRow = folded(folded(any, [2, 3, 0, 1]), [1, 0, 3, 2]);
  const rows = block.let(v128.pick(v128.pick(top, anyRow, [0, 4, 1, 5]), bottom, [0, 1, 7, 7]));
  const columns = [v128.shiftLeft32(rows, int(SIDE - SPREAD)), rows, v128.shiftRight32(rows, int(SIDE - SPREAD))];
  return columns.map((column) => block.let(v128.equal32(column, v128.splat32(int(0)))));
}

/** Steps a tile, marks those that its changes can reach, and puts those that do not exist yet in its wake mask. */
export function stepAndWake(locals: Locals, step: readonly NextVector[], addresses: Addresses): Code {
  const { record, older, marks, pending } = addresses;
  const block = new Block(locals);
  const spared = outOfReach(block, stepAndCompare(block, step, older));
  const shift = int(markShift(cellsStart(step[0].planes.length, 2)));
  const markings = spared.map((isSpared, column) => {
    const woken = v128.andNot(v128.load(record, 4 * 3 * column), isSpared);
    // Lanes leave a vector through memory, since the rule keeps the vector units busy.
    return [
      v128.store(int(SCRATCH), v128.add32(v128.splat32(marks), v128.shiftRight32(woken, shift))),
      [0, 1, 2].map((row) => i32.storeByte(i32.load(int(SCRATCH + 4 * row)), int(MARKED))),
    ];
  });
  const sparedDirections = spared
    .map((isSpared, column) => i32.shiftLeft(i32.and(v128.topBits32(isSpared), int(0b111)), int(3 * column)))
    .reduce(i32.or);
  const missing = block.let(i32.load(record, 4 * MISSING), 'int');
  const wakeMask = i32.and(i32.xor(sparedDirections, int(-1)), missing);
  const defer = [i32.store(record, wakeMask, 4 * WAKE_MASK), append(pending, i32.shiftRight(record, int(2)))];
  // Inside a soup no neighbour is missing, and the directions are never worked out.
  return [block.code, markings, when(missing, when(wakeMask, defer))];
}

// Generations of packed tiles in WebAssembly: what `Tiles.stepListed` does, written for one rule.
//
// Which neighbours a tile wakes cannot be predicted, so they are marked without a branch: tile 0 takes the marks that are
// not wanted. The next list is then read off the marks. That also puts it in memory's order, which the cache likes.

import type { Logic } from '../../../logic/logic';
import { Block } from '../../../logic/wasm/block';
import * as i32 from '../../../logic/wasm/i32';
import { type Code, doWhile, drop, int, when, whileLoop } from '../../../logic/wasm/instructions';
import type { Definition, Locals, Variable } from '../../../logic/wasm/module';
import * as v128 from '../../../logic/wasm/v128';
import { MARKED, MARKS_AT_ONCE, MISSING, markShift, OWED } from '../record';
import { cellsStart, SIDE, VECTORS, vectorOffset } from './layout';
import { addressOf, cellsNear, SCRATCH, stepTile } from './vector-step';

/** `a` waits on the stack meanwhile. */
const swap = (a: Variable, b: Variable): Code => b.set([a, a.set(b)]);

/** Adds a tile to the list at an address. */
const append = (list: Code, tile: Code): Code => [
  i32.store(list, i32.add(i32.load(list), int(1))),
  i32.store(i32.add(list, addressOf(i32.load(list))), tile),
];

/** Marks the neighbours that a tile's changes reach, and leaves it owing those that do not exist yet. */
function wakeNeighbours(block: Block, record: Code, reach: Code[], shift: number, marks: Code, owing: Code): Code {
  const markings = reach.map((isReached, column) => {
    const woken = v128.and(v128.load(record, 4 * 3 * column), isReached);
    // Lanes leave a vector through memory, since the rule keeps the vector units busy.
    return [
      v128.store(int(SCRATCH), v128.add32(v128.splat32(marks), v128.shiftRight32(woken, int(shift)))),
      [0, 1, 2].map((row) => i32.storeByte(i32.load(int(SCRATCH + 4 * row)), int(MARKED))),
    ];
  });
  const directions = reach
    .map((isReached, column) => i32.shiftLeft(i32.and(v128.topBits32(isReached), int(0b111)), int(3 * column)))
    .reduce(i32.or);
  const missing = block.let(i32.load(record, 4 * MISSING), 'int');
  const owed = i32.and(directions, missing);
  const owe = [i32.store(record, owed, 4 * OWED), append(owing, i32.shiftRight(record, int(2)))];
  // Inside a soup no neighbour is missing, and the directions are never worked out.
  return [markings, when(missing, when(owed, owe))];
}

/** Reads a word of what will soon be needed, so that it is in the cache by then: the tiles below, and the next listed. */
function readAhead(record: Code, now: Code, at: Code): Code {
  const below = [-1, 0, 1].map((dx) => i32.load(cellsNear(record, now, dx, 1), vectorOffset(0, 0)));
  const nextListed = i32.load(addressOf(i32.load(at, 4)));
  return [...below, nextListed].map(drop);
}

/** Makes the list at an address that of the marked tiles before `end`. */
function listMarked(locals: Locals, recordWords: number, marks: Variable, end: Code, list: Code): Code {
  const [first, found, last] = Array.from({ length: 3 }, locals.int);
  const shift = int(markShift(recordWords));
  const bitsAt = (offset: number) =>
    i32.shiftLeft(v128.topBits8(v128.load(i32.add(marks, first), offset)), int(offset));
  const mark = i32.add(first, i32.trailingZeros(found));
  // The tile that starts in the words that a mark stands for is the one that holds the last of them.
  const lastWord = i32.subtract(i32.shiftLeft(i32.add(mark, int(1)), shift), int(1));
  return [
    i32.storeByte(marks, int(0)),
    first.set(int(0)),
    last.set(list),
    whileLoop(
      i32.less(i32.shiftLeft(first, shift), end),
      found.set(i32.or(bitsAt(0), bitsAt(MARKS_AT_ONCE / 2))),
      whileLoop(
        found,
        last.increase(int(4)),
        i32.store(last, i32.multiply(i32.divide(lastWord, int(recordWords)), int(recordWords))),
        found.set(i32.and(found, i32.subtract(found, int(1)))),
      ),
      first.increase(int(MARKS_AT_ONCE)),
    ),
    i32.store(list, i32.shiftRight(i32.subtract(last, list), int(2))),
  ];
}

/** `end` and the three lists are given in words, and the two rows of marks in bytes. */
export function stepListed(logic: Logic): Definition {
  const generationBytes = 4 * SIDE * logic.encoding.length;
  const recordWords = cellsStart(logic.encoding.length, 2);
  const shift = markShift(recordWords);
  return (locals, most, parity, end, owing, listed, woken, marks, nextMarks) => {
    const [done, record, now, older, at, last] = Array.from({ length: 6 }, locals.int);
    const block = new Block(locals);
    const reach = stepTile(block, logic, record, now, older);
    const wake = wakeNeighbours(block, record, reach, shift, nextMarks, owing);
    const generation = [
      at.set(listed),
      last.set(i32.add(listed, addressOf(i32.load(listed)))),
      i32.store(listed, int(0)),
      // The last tile reads ahead to tile 0. A list has room for it, as it is never listed.
      i32.store(last, int(0), 4),
      whileLoop(
        i32.less(at, last),
        at.increase(int(4)),
        record.set(addressOf(i32.load(at))),
        i32.storeByte(i32.add(marks, i32.shiftRight(record, int(shift + 2))), int(0)),
        readAhead(record, now, at),
        block.code,
        wake,
      ),
      listMarked(locals, recordWords, nextMarks, end, woken),
    ];
    return [
      [owing, listed, woken].map((list) => list.set(addressOf(list))),
      now.set(i32.multiply(parity, int(generationBytes))),
      older.set(i32.subtract(int(generationBytes), now)),
      doWhile(
        i32.and(i32.less(done, most), i32.isZero(i32.load(owing))),
        generation,
        [swap(now, older), swap(listed, woken), swap(marks, nextMarks)],
        done.increase(int(1)),
      ),
      done,
    ];
  };
}

/** How many cells are not 0 in the tiles from `first` up to `end`. */
export function countLive(planes: number): Definition {
  return (locals, first, end, recordWords, parity) => {
    const [cells, sums] = [locals.int(), locals.vector()];
    const counts = Array.from({ length: VECTORS }, (_, vector) => {
      const bits = Array.from({ length: planes }, (_, plane) => v128.load(cells, vectorOffset(plane, vector)));
      return v128.countBits8(bits.reduce(v128.or));
    });
    return [
      whileLoop(
        i32.less(first, end),
        cells.set(addressOf(i32.add(first, i32.multiply(parity, int(planes * SIDE))))),
        sums.set(v128.add32(sums, v128.addPairs16(v128.addPairs8(counts.reduce(v128.add8))))),
        first.increase(recordWords),
      ),
      [0, 1, 2, 3].map((lane) => v128.lane32(sums, lane)).reduce(i32.add),
    ];
  };
}

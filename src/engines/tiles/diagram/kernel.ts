// Generations of diagram tiles in WebAssembly: what `Tiles.stepListed` does, but only to the strips that may change.

import * as i32 from '../../../kernels/wasm/i32';
import { type Code, doWhile, int, select, when, whileLoop } from '../../../kernels/wasm/instructions';
import { call, compile, type Definition, type Module } from '../../../kernels/wasm/module';
import * as v128 from '../../../kernels/wasm/v128';
import { KEY_BYTES, type Walk, walkCells } from '../../plane/walk';
import { append, swap } from '../kernel-tiles';
import { CELLS, directionTo, MARKED, MISSING, markShift, WAKE_MASK } from '../record';

export const SIDE = 32;
/** A strip is eight cells of a row, which are stepped together. */
const STRIP = 8;
/** A quarter of a tile's rows has a word's worth of strips. */
const QUARTER = SIDE / 4;

// A record holds the even generation and then the odd one. Each has a word for every row, with a bit for each cell
// that may differ from two generations before, and then the cells. These count bytes.
export const CHANGED = 4 * CELLS;
export const STATES = CHANGED + 4 * SIDE;
export const GENERATION_BYTES = 4 * SIDE + SIDE * SIDE;
export const RECORD_WORDS = CELLS + (2 * GENERATION_BYTES) / 4;
/** This word of a record is 1 after an edit, whose bits must last through the next step. */
export const IS_EDITED = WAKE_MASK + 1;

// The scratch space has two totals for JavaScript, and then what one tile's step needs.
export const TILES_STEPPED = 0;
export const STRIPS_STEPPED = 4;
/** `CHANGED`, widened by a cell each way, for the tile's rows and one more at each end. */
const WIDENED = 28;
/** A quarter's cells, with the ring round them. */
const ROWS = 192;
const STRIDE = 64;
const KEYS = ROWS + (QUARTER + 3) * STRIDE;
export const SCRATCH_BYTES = KEYS + KEY_BYTES;

const times = (value: Code, factor: number) => i32.multiply(value, int(factor));

/** Steps the tile at `record`, whose present generation lies `now` bytes on. It returns the directions to wake. */
function stepTile(walk: Walk): Definition {
  return (locals, record, now, scratch) => {
    const [older, table, top, strips, strip, corner, out, bits] = Array.from({ length: 8 }, locals.int);
    const [changedAbove, changed, changedBelow, links] = Array.from({ length: 4 }, locals.int);
    const [west, middle, east] = Array.from({ length: 3 }, locals.int);
    const [before, rows] = [locals.vector(), locals.vector()];
    const zero = v128.splat32(int(0));
    const quarterVectors = [0, 16];

    /** Points the three at the present generation of the tiles in a row, plus an offset. */
    const findTiles = (dy: Code, offset: Code = int(0)) => [
      links.set(i32.add(record, times(dy, 4))),
      [west, middle, east].map((tile, i) =>
        tile.set(i32.add(times(i32.load(links, 4 * directionTo(i - 1, 0)), 4), i32.add(now, offset))),
      ),
    ];
    const widened = (y: number) => {
      const [left, here, right] = [west, middle, east].map((tile) => v128.load(tile, CHANGED + 4 * y));
      const shifted = [v128.shiftLeft32(rows, int(1)), v128.shiftRight32(rows, int(1))];
      const carried = [v128.shiftRight32(left, int(SIDE - 1)), v128.shiftLeft32(right, int(SIDE - 1))];
      return [rows.set(here), [rows, ...shifted, ...carried].reduce(v128.or)];
    };
    const everyFourRows = Array.from({ length: SIDE / 4 }, (_, i) => 4 * i);
    const widenChanges = [
      [findTiles(int(-1)), i32.store(scratch, v128.lane32(widened(SIDE - 4), 3), WIDENED)],
      [findTiles(int(1)), i32.store(scratch, v128.lane32(widened(0), 0), WIDENED + 4 * (SIDE + 1))],
      [findTiles(int(0)), everyFourRows.map((y) => v128.store(scratch, widened(y), WIDENED + 4 * (y + 1)))],
    ];
    const forgetOlderChanges = [
      when(
        i32.isZero(i32.load(record, 4 * IS_EDITED)),
        everyFourRows.map((y) => v128.store(older, zero, CHANGED + 4 * y)),
      ),
      i32.store(record, int(0), 4 * IS_EDITED),
    ];

    /** A bit for each strip of the quarter that has a change in sight. A strip is a byte of a row's word. */
    const stirred = quarterVectors
      .map((offset) => {
        const inSight = [0, 4, 8].map((row) => v128.load(i32.add(scratch, times(top, 4)), WIDENED + offset + row));
        return i32.shiftLeft(v128.topBits8(v128.not(v128.equal8(inSight.reduce(v128.or), zero))), int(offset));
      })
      .reduce(i32.or);
    const copyRow = (from: number, to: number) => [
      i32.storeByte(scratch, i32.loadByte(west, STATES + SIDE * from + SIDE - 1), ROWS + STRIDE * to + 15),
      [0, 16].map((x) => v128.store(scratch, v128.load(middle, STATES + SIDE * from + x), ROWS + STRIDE * to + 16 + x)),
      i32.storeByte(scratch, i32.loadByte(east, STATES + SIDE * from), ROWS + STRIDE * to + 16 + SIDE),
    ];
    const findRow = (y: Code) => findTiles(i32.shiftRightSigned(y, int(5)), times(i32.and(y, int(SIDE - 1)), SIDE));
    const copyQuarter = [
      [findRow(i32.subtract(top, int(1))), copyRow(0, 0)],
      [findRow(top), Array.from({ length: QUARTER }, (_, y) => copyRow(y, y + 1))],
      [findRow(i32.add(top, int(QUARTER))), copyRow(0, QUARTER + 1)],
    ];

    const column = times(i32.and(strip, int(3)), STRIP);
    const changedByte = i32.add(older, strip);
    const stepStrip = [
      strip.set(i32.trailingZeros(strips)),
      strips.set(i32.and(strips, i32.subtract(strips, int(1)))),
      corner.set(
        i32.add(i32.add(scratch, int(ROWS + 15)), i32.add(times(i32.shiftRight(strip, int(2)), STRIDE), column)),
      ),
      strip.increase(times(top, 4)),
      out.set(i32.add(i32.add(older, int(STATES)), times(strip, STRIP))),
      before.set(v128.load(out)),
      walkCells(locals, walk, STRIP, { table, keys: i32.add(scratch, int(KEYS)), corner, stride: STRIDE, out }),
      bits.set(v128.topBits8(v128.not(v128.equal8(before, v128.load(out))))),
      i32.storeByte(changedByte, i32.or(i32.loadByte(changedByte, CHANGED), bits), CHANGED),
      bits.set(i32.shiftLeft(bits, column)),
      changed.set(i32.or(changed, bits)),
      changedAbove.set(i32.or(changedAbove, select(i32.less(strip, int(4)), bits, int(0)))),
      changedBelow.set(i32.or(changedBelow, select(i32.atLeast(strip, int(4 * (SIDE - 1))), bits, int(0)))),
      i32.store(scratch, i32.add(i32.load(scratch, STRIPS_STEPPED), int(1)), STRIPS_STEPPED),
    ];
    const reached = [changedAbove, changed, changedBelow].flatMap((cells, y) =>
      [1, -1, 1 << (SIDE - 1)].map((columns, x) =>
        select(i32.and(cells, int(columns)), int(1 << directionTo(x - 1, y - 1)), int(0)),
      ),
    );
    return [
      older.set(i32.add(record, i32.subtract(int(GENERATION_BYTES), now))),
      table.set(i32.add(scratch, int(SCRATCH_BYTES))),
      widenChanges,
      forgetOlderChanges,
      doWhile(
        i32.less(top, int(SIDE)),
        strips.set(stirred),
        when(strips, copyQuarter, doWhile(strips, stepStrip)),
        top.increase(int(QUARTER)),
      ),
      reached.reduce(i32.or),
    ];
  };
}

/** Runs up to `most` generations, and returns how many. The three lists and the two rows of marks are addresses. */
const runGenerations: Definition = (locals, most, now, scratch, pending, listed, woken, marks, nextMarks) => {
  const [done, at, tile, directions, missing, neighbour] = Array.from({ length: 6 }, locals.int);
  const record = times(tile, 4);
  const markOf = (row: Code, each: Code) => i32.add(row, i32.shiftRight(each, int(markShift(RECORD_WORDS))));
  const wake = [
    neighbour.set(i32.load(i32.add(record, times(i32.trailingZeros(directions), 4)))),
    when(
      i32.isZero(i32.loadByte(markOf(nextMarks, neighbour))),
      i32.storeByte(markOf(nextMarks, neighbour), int(MARKED)),
      append(woken, neighbour),
    ),
    directions.set(i32.and(directions, i32.subtract(directions, int(1)))),
  ];
  const stepListed = [
    tile.set(i32.load(at)),
    i32.storeByte(markOf(marks, tile), int(0)),
    directions.set(call(locals, 'stepTile', record, now, scratch)),
    missing.set(i32.and(directions, i32.load(record, 4 * MISSING))),
    when(missing, i32.store(record, missing, 4 * WAKE_MASK), append(pending, tile)),
    directions.set(i32.xor(directions, missing)),
    whileLoop(directions, wake),
  ];
  return [
    doWhile(
      i32.and(i32.less(done, most), i32.isZero(i32.load(pending))),
      i32.store(scratch, i32.add(i32.load(scratch, TILES_STEPPED), i32.load(listed)), TILES_STEPPED),
      at.set(i32.add(listed, times(i32.load(listed), 4))),
      whileLoop(i32.greater(at, listed), stepListed, at.increase(int(-4))),
      i32.store(listed, int(0)),
      [now.set(i32.subtract(int(GENERATION_BYTES), now)), swap(listed, woken), swap(marks, nextMarks)],
      done.increase(int(1)),
    ),
    done,
  ];
};

export function compileKernel(walk: Walk): Module<'runGenerations'> {
  return compile({ stepTile: stepTile(walk), runGenerations }) as Module<'runGenerations'>;
}

// Counting in a square. A byte for each column holds the sum of the rows in sight, and slides down by taking one row in
// and dropping another. A running sum across those bytes then gives each count as one difference. That makes only two
// rows of sums, which stay in the nearest cache, and it is cheap to start anywhere.

import * as i32 from '../../kernels/wasm/i32';
import { type Code, doWhile, int, whileLoop } from '../../kernels/wasm/instructions';
import { compile, type Definition, type Variable } from '../../kernels/wasm/module';
import * as v128 from '../../kernels/wasm/v128';
import type { Counting } from './counting';
import { allBytes, lanesFor } from './lanes';
import { nextStates, sumAcross, sumSoFar, weigh } from './vector-steps';

/** The widest field, without its margins. */
export const WIDEST_FIELD = 1 << 14;

// The start of the memory holds a byte for each column, then their running sums of one or two bytes, then a bit each.
const MAX_COLUMNS = WIDEST_FIELD + 512;
const SUMS = MAX_COLUMNS;
export const OCCUPIED = SUMS + 2 * MAX_COLUMNS;
export const SCRATCH_BYTES = OCCUPIED + MAX_COLUMNS / 8;
/** Up to this many bytes past the end of a field are read, and make no difference. */
export const SLACK_BYTES = 128;

const across = (x: Variable, start: Code, end: Code, ...body: Code[]) => [
  x.set(start),
  whileLoop(i32.less(x, end), body, x.increase(int(16))),
];

/** Writes at OCCUPIED a bit for each column from the address `top` on: whether it has a cell in these rows. */
const survey: Definition = (locals, top, stride, width, height) => {
  const [x, at, rowsLeft] = Array.from({ length: 3 }, locals.int);
  // Four vectors at a time are a whole line of the cache.
  const seen = Array.from({ length: 4 }, locals.vector);
  const takeRow = seen.map((cells, i) => cells.set(v128.or(cells, v128.load(at, 16 * i))));
  const bitsOf = (cells: Code) => v128.topBits8(v128.not(v128.equal8(cells, allBytes(0))));
  const surveyColumns = [
    [at.set(i32.add(top, x)), rowsLeft.set(height), seen.map((cells) => cells.set(allBytes(0)))],
    doWhile(rowsLeft, takeRow, at.increase(stride), rowsLeft.increase(int(-1))),
    seen.map((cells, i) => i32.store(i32.shiftRight(x, int(3)), bitsOf(cells), OCCUPIED + 2 * i)),
  ];
  return [doWhile(i32.less(x, width), surveyColumns, x.increase(int(64))), x];
};

/**
 * Computes a patch, whole vectors wide, whose margin starts at the address `top`. Results go `offset` bytes further on
 * than their cells. Counting from the margin's left, only the columns from `first` up to `end` may weigh anything.
 */
function computePatch(rule: Counting): Definition {
  const { reach } = rule.neighbourhood;
  const lanes = lanesFor(rule, []);
  return (locals, top, offset, stride, width, rowsLeft, first, end) => {
    const [x, inSums, at, middle, bottom] = Array.from({ length: 5 }, locals.int);
    const [columns, value, before, cells] = Array.from({ length: 4 }, locals.vector);
    const counts = Array.from({ length: lanes.size }, locals.vector);
    const weightsIn = (row: Variable) => weigh(v128.load(i32.add(row, x)), rule);
    const findSums = inSums.set(i32.multiply(x, int(lanes.size)));
    // The sums start a vector in, since the first cell looks at the one before its margin.
    const placeOf = (column: number, part: number) => SUMS + lanes.size * (16 + column) + 16 * part;
    const sumAt = (column: number, part: number) => v128.load(inSums, placeOf(column, part));
    const fillSums = (column: number, sum: Code) => [
      findSums,
      counts.map((_, part) => v128.store(inSums, sum, placeOf(column, part))),
    ];

    const startColumns = [
      at.set(top),
      columns.set(allBytes(0)),
      doWhile(i32.less(at, bottom), columns.set(v128.add8(columns, weightsIn(at))), at.increase(stride)),
      v128.store(x, columns),
    ];
    const slideColumns = [
      columns.set(v128.add8(v128.load(x), weightsIn(bottom))),
      v128.store(x, v128.subtract8(columns, weightsIn(top))),
    ];
    const sumColumns = lanes
      .widen(columns)
      .map((widened, part) => [
        value.set(widened),
        sumAcross(lanes, value, before, 1),
        v128.store(inSums, value, placeOf(0, part)),
      ]);
    const decide = [
      counts.map((count, part) => count.set(lanes.subtract(sumAt(2 * reach, part), sumAt(-1, part)))),
      at.set(i32.add(middle, x)),
      cells.set(v128.load(at)),
      v128.store(i32.add(at, offset), nextStates(lanes, rule, cells, counts)),
    ];
    const computeRow = [
      before.set(allBytes(0)),
      across(x, first, end, findSums, slideColumns, sumColumns),
      across(x, x, i32.add(width, int(2 * reach)), fillSums(0, sumSoFar(lanes, before, 1))),
      across(x, int(0), width, findSums, decide),
    ];
    return [
      middle.set(i32.add(top, i32.multiply(i32.add(stride, int(1)), int(reach)))),
      bottom.set(i32.add(top, i32.multiply(stride, int(2 * reach)))),
      across(x, int(0), i32.add(first, int(16)), fillSums(-16, allBytes(0))),
      across(x, first, end, startColumns),
      doWhile(
        rowsLeft,
        computeRow,
        [top, middle, bottom].map((row) => row.increase(stride)),
        rowsLeft.increase(int(-1)),
      ),
      x,
    ];
  };
}

export const compileSquare = (rule: Counting) => compile({ survey, computePatch: computePatch(rule) });

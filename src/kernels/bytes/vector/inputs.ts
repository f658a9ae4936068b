// A program's inputs in WebAssembly, for sixteen cells at a time, in the narrowest lanes that hold their values.

import type { Tap } from '../../../board/neighbourhood';
import { carriedTerms, FURTHEST_SHIFT, type Sums, type SumTerm } from '../../../program/sums';
import { Block } from '../../wasm/block';
import * as i32 from '../../wasm/i32';
import { type Code, doWhile, int, whileLoop } from '../../wasm/instructions';
import type { Variable } from '../../wasm/module';
import * as v128 from '../../wasm/v128';
import { along, type Frame, type Geometry, loadCells, lookUp, type RowFrame } from './frame';
import { allBytes, type Lanes, lanesOf, sixteen } from './lanes';
import type { InputShape, MatchShape, SumShape, Weigher } from './shape';

export interface InputCode {
  /** Runs once for a rectangle, and may move `from` so long as it puts it back. See `Kernel` for `occupied`. */
  start?(frame: Frame, rows: Variable, occupied: readonly Variable[]): Code;
  /** Runs before each row. */
  startRow?(frame: Frame): Code;
  /** The values of the cells at hand. */
  values(frame: RowFrame, block: Block): Code[];
}

const BYTES = /* @__PURE__ */ lanesOf(1);

function weigh(frame: Frame, block: Block, weigher: Weigher, lanes: Lanes, cells: Code): Code[] {
  if (weigher.kind === 'state') return lanes.widen([cells]);
  if (weigher.kind === 'only')
    return lanes.widen([block.let(v128.and(v128.equal8(cells, allBytes(weigher.state)), allBytes(1)))]);
  return weigher.tables
    .map((table, byte) =>
      lanes.widen([lookUp(frame, block, table, cells)]).map((part) => lanes.times(part, 1 << (8 * byte))),
    )
    .reduce((low, high) => low.map((part, i) => lanes.add(part, high[i])));
}

/** A function may have 50,000 locals, which is too few to give one to each step of the longest sums. */
const TERMS_PER_LOCAL = 16;

/** `total` and these multiples of something. */
function addMultiples(lanes: Lanes, block: Block, total: Code[], multiples: [parts: Code[], weight: number][]): Code[] {
  return multiples.reduce((sum, [parts, weight], term) => {
    const add = weight < 0 ? lanes.subtract : lanes.add;
    const sums = sum.map((part, i) => add(part, lanes.times(parts[i], Math.abs(weight))));
    return (multiples.length - 1 - term) % TERMS_PER_LOCAL ? sums : sums.map((part) => block.let(part));
  }, total);
}

/** Neighbours of one weight are added as bytes, as many as cannot overflow, and only then widened and multiplied. */
function addDirectly(
  lanes: Lanes,
  block: Block,
  least: number,
  terms: readonly SumTerm[],
  atOnce: number,
  addOne: (sum: Code, dx: number, dy: number) => Code,
): Code[] {
  const multiples: [Code[], number][] = [];
  for (const weight of new Set(terms.map((term) => term[2]))) {
    const alike = terms.filter((term) => term[2] === weight);
    for (let first = 0; first < alike.length; first += atOnce) {
      const sum = alike
        .slice(first, first + atOnce)
        .reduce<Code>((before, [dx, dy]) => block.let(addOne(before, dx, dy)), allBytes(0));
      multiples.push([lanes.widen([sum]), weight]);
    }
  }
  return addMultiples(lanes, block, Array(lanes.bytes).fill(lanes.all(-least)), multiples);
}

/** Takes the sum that goes with each cell's place, if a stencil flips. */
function byChecker(
  { x, y }: RowFrame,
  block: Block,
  lanes: Lanes,
  terms: Sums['terms'],
  sumOf: (terms: readonly SumTerm[]) => Code[],
): Code[] {
  const [even, odd] = terms.map(sumOf);
  if (!odd) return even;
  const isEvenLane = v128.constant(sixteen((byte) => (byte & lanes.bytes ? 0 : 1)));
  const isOddCell = block.let(v128.equal8(isEvenLane, v128.splat8(i32.and(i32.xor(x, y), int(1)))));
  return even.map((part, i) => block.let(v128.select(odd[i], part, isOddCell)));
}

function directSum(
  input: SumShape,
  terms: Sums['terms'],
  weigher: Weigher,
  lanes: Lanes,
  geometry: Geometry,
): InputCode {
  return {
    values(frame, block) {
      const addOne = (sum: Code, dx: number, dy: number) => {
        const cells = loadCells(frame, geometry, block, dx, dy);
        // A comparison gives −1 for true.
        if (weigher.kind === 'only') return v128.subtract8(sum, v128.equal8(cells, allBytes(weigher.state)));
        return v128.add8(sum, weigh(frame, block, weigher, BYTES, cells)[0]);
      };
      const atOnce = Math.floor(0xff / input.heaviest);
      return byChecker(frame, block, lanes, terms, (list) =>
        addDirectly(lanes, block, input.least, list, atOnce, addOne),
      );
    },
  };
}

function matchingSum({ least, terms, matches }: MatchShape, lanes: Lanes, geometry: Geometry): InputCode {
  return {
    values(frame, block) {
      const cellsAt = (dx: number, dy: number) => loadCells(frame, geometry, block, dx, dy);
      const wanted = lookUp(frame, block, matches, cellsAt(0, 0));
      return addDirectly(lanes, block, least, terms, 0xff, (sum, dx, dy) =>
        v128.subtract8(sum, v128.equal8(cellsAt(dx, dy), wanted)),
      );
    },
  };
}

/** The last `dx` lanes of a running sum, repeated across a vector. */
function sumSoFar({ bytes }: Lanes, sums: Code, dx: number): Code {
  return v128.swizzle(sums, v128.constant(sixteen((i) => 16 - dx * bytes + (i % (dx * bytes)))));
}

/** A running sum along a row doubles its way across a vector, and then takes the last lanes of the one before. */
function sumAcross(lanes: Lanes, block: Block, given: Code, before: Variable, dx: number): Code {
  const shifted = (sums: Code, shift: number) =>
    v128.shuffle(
      allBytes(0),
      sums,
      sixteen((i) => 16 - shift + i),
    );
  const within = [1, 2, 4, 8]
    .filter((shift) => shift >= dx * lanes.bytes)
    .reduce((sums, shift) => block.let(lanes.add(sums, shifted(sums, shift))), block.let(given));
  const sums = block.let(lanes.add(within, sumSoFar(lanes, before, dx)));
  block.code.push(before.set(sums));
  return sums;
}

/** Where the cell at hand has its place among sums that lie from `row` on. */
const placeAmongSums = ({ column }: Frame, block: Block, { bytes }: Lanes, row: Code) =>
  block.let(i32.add(row, i32.multiply(column, int(bytes))), 'int');

function runningSum(
  input: SumShape,
  directions: readonly Tap[],
  terms: Sums['terms'],
  weigher: Weigher,
  lanes: Lanes,
  geometry: Geometry,
): InputCode {
  const { reach, least } = input;
  const { pitch, stride } = geometry;
  const start = geometry.reserve(lanes.bytes * pitch * (geometry.rows + 2 * reach + FURTHEST_SHIFT + 1));
  // Each row starts a vector to the left of its margin, since a difference looks a little further than the stencil.
  const load = (address: Code, dx: number, dy: number) =>
    Array.from({ length: lanes.bytes }, (_, part) => v128.load(address, offsetOf(dx, dy) + 16 * part));
  const offsetOf = (dx: number, dy: number) =>
    start + lanes.bytes * ((dy + reach + FURTHEST_SHIFT) * pitch + dx + reach + 16);
  const rowBytes = int(lanes.bytes * pitch);
  return {
    start(frame, rows) {
      const { locals, from, scratch, width } = frame;
      const [sums, rowsLeft] = [locals.int(), locals.int()];
      const block = new Block(locals);
      const address = placeAmongSums(frame, block, lanes, sums);
      const across = directions.filter(([, dy]) => !dy).map(([dx]) => ({ dx, before: locals.vector() }));
      const weights = weigh(frame, block, weigher, lanes, loadCells(frame, geometry, block, -reach - 16, -reach)).map(
        (part) => across.reduce((value, { dx, before }) => sumAcross(lanes, block, value, before, dx), part),
      );
      const carried = carriedTerms(directions.filter(([, dy]) => dy));
      const totals = addMultiples(
        lanes,
        block,
        weights,
        carried.map(([dx, dy, weight]) => [load(address, dx - reach - 16, dy - reach), weight]),
      );
      const stores = totals.map((total, part) => v128.store(address, total, offsetOf(-reach - 16, -reach) + 16 * part));
      const allRows = i32.add(rows, int(2 * reach));
      return [
        [sums.set(scratch), rowsLeft.set(allRows)],
        doWhile(rowsLeft, along(frame, i32.add(width, int(2 * reach + 16)), 16, block.code, stores), [
          from.increase(int(stride)),
          sums.increase(rowBytes),
          rowsLeft.increase(int(-1)),
        ]),
        from.increase(i32.multiply(allRows, int(-stride))),
      ];
    },
    values(frame, block) {
      const address = placeAmongSums(frame, block, lanes, i32.add(frame.scratch, i32.multiply(frame.row, rowBytes)));
      return byChecker(frame, block, lanes, terms, (list) =>
        addMultiples(
          lanes,
          block,
          Array(lanes.bytes).fill(lanes.all(-least)),
          list.map(([dx, dy, weight]) => [load(address, dx, dy), weight]),
        ),
      );
    },
  };
}

function slidingSum(
  { reach }: SumShape,
  hasMiddle: boolean,
  weigher: Weigher,
  lanes: Lanes,
  geometry: Geometry,
): InputCode {
  const occupied = geometry.reserve(8);
  const columns = geometry.reserve(geometry.pitch);
  // The sums start a vector in, since the first cell looks at the one before its margin.
  const sums = geometry.reserve(lanes.bytes * geometry.pitch) + 16;
  const weightsIn = (frame: Frame, block: Block, dy: number) =>
    weigh(frame, block, weigher, BYTES, loadCells(frame, geometry, block, -reach, dy))[0];
  /** Goes on along the row, giving every sum up to this column one value. */
  const fillSums = ({ scratch, column }: Frame, end: Code, value: Code) => {
    const address = i32.add(scratch, i32.multiply(column, int(lanes.bytes)));
    const stores = Array.from({ length: lanes.bytes }, (_, part) => v128.store(address, value, sums + 16 * part));
    return whileLoop(i32.less(column, end), stores, column.increase(int(16)));
  };
  return {
    start(frame, _rows, [first, end]) {
      const { locals, from, scratch, column } = frame;
      const [total, rowsLeft] = [locals.vector(), locals.int()];
      const block = new Block(locals);
      const addRow = total.set(v128.add8(total, weightsIn(frame, block, -reach)));
      return [
        [i32.store(scratch, first, occupied), i32.store(scratch, end, occupied + 4)],
        [v128.store(scratch, allBytes(0), sums - 16), column.set(int(0)), fillSums(frame, first, allBytes(0))],
        whileLoop(
          i32.less(column, end),
          [total.set(allBytes(0)), rowsLeft.set(int(2 * reach))],
          doWhile(rowsLeft, block.code, addRow, from.increase(int(geometry.stride)), rowsLeft.increase(int(-1))),
          from.increase(int(-2 * reach * geometry.stride)),
          [v128.store(i32.add(scratch, column), total, columns), column.increase(int(16))],
        ),
      ];
    },
    startRow(frame) {
      const { locals, scratch, column } = frame;
      const [block, before, end] = [new Block(locals), locals.vector(), locals.int()];
      const [own, address] = [BYTES, lanes].map((each) => placeAmongSums(frame, block, each, scratch));
      const inSight = block.let(v128.add8(v128.load(own, columns), weightsIn(frame, block, reach)));
      const stores = [
        v128.store(own, v128.subtract8(inSight, weightsIn(frame, block, -reach)), columns),
        lanes
          .widen([inSight])
          .map((part, i) => v128.store(address, sumAcross(lanes, block, part, before, 1), sums + 16 * i)),
      ];
      return [
        [before.set(allBytes(0)), column.set(i32.load(scratch, occupied)), end.set(i32.load(scratch, occupied + 4))],
        whileLoop(i32.less(column, end), block.code, stores, column.increase(int(16))),
        fillSums(frame, i32.add(frame.width, int(2 * reach)), sumSoFar(lanes, before, 1)),
      ];
    },
    values(frame, block) {
      const address = placeAmongSums(frame, block, lanes, frame.scratch);
      const sumsAt = (dx: number) =>
        Array.from({ length: lanes.bytes }, (_, part) => v128.load(address, sums + lanes.bytes * dx + 16 * part));
      const square = addMultiples(lanes, block, sumsAt(2 * reach), [[sumsAt(-1), -1]]);
      if (hasMiddle) return square;
      return addMultiples(lanes, block, square, [
        [weigh(frame, block, weigher, lanes, loadCells(frame, geometry, block, 0, 0)), -1],
      ]);
    },
  };
}

function sumCode(input: SumShape, lanes: Lanes, geometry: Geometry): InputCode {
  const { summing, weigherOfState } = input;
  const sums = input.weighers.map((weigher) => {
    if (summing.way === 'direct') return directSum(input, summing.terms, weigher, lanes, geometry);
    if (summing.way === 'sliding') return slidingSum(input, summing.hasMiddle, weigher, lanes, geometry);
    return runningSum(input, summing.directions, summing.terms, weigher, lanes, geometry);
  });
  if (!weigherOfState) return sums[0];
  return {
    start: (...given) => sums.map((sum) => sum.start?.(...given) ?? []),
    startRow: (frame) => sums.map((sum) => sum.startRow?.(frame) ?? []),
    values(frame, block) {
      const own = lanes.widen([lookUp(frame, block, weigherOfState, loadCells(frame, geometry, block, 0, 0))]);
      return sums
        .map((sum) => sum.values(frame, block))
        .reduce((earlier, later, index) =>
          earlier.map((part, i) =>
            block.let(
              v128.select(
                part,
                later[i],
                lanes.greater(lanes.all(index - 128), lanes.subtract(own[i], lanes.all(128))),
              ),
            ),
          ),
        );
    },
  };
}

/** It reserves the scratch space that the input needs. */
export function inputCode(input: InputShape, lanes: Lanes, geometry: Geometry): InputCode {
  if (input.kind === 'sum') return sumCode(input, lanes, geometry);
  if (input.kind === 'match') return matchingSum(input, lanes, geometry);
  return {
    values(frame, block) {
      const { layers, layerBytes, column } = frame;
      if (input.kind === 'cell') return [loadCells(frame, geometry, block, input.dx, input.dy)];
      if (input.kind === 'layer') {
        return [block.let(v128.load(i32.add(i32.add(layers, i32.multiply(layerBytes, int(input.layer))), column)))];
      }
      const first = v128.splat8(i32.and(frame[input.of], int(1)));
      return [block.let(input.of === 'x' ? v128.xor(first, v128.constant(sixteen((i) => i & 1))) : first)];
    },
  };
}

// The bodies that decide sixteen cells at once.

import type { Ranges, Span } from '../../../program/program';
import { Block } from '../../wasm/block';
import * as i32 from '../../wasm/i32';
import { type Code, doWhile, int, when } from '../../wasm/instructions';
import type { Variable } from '../../wasm/module';
import * as v128 from '../../wasm/v128';
import { drawOne, drawSixteen } from './draws';
import { lookUp, type RowFrame } from './frame';
import { allBytes, type Lanes, lanesOf } from './lanes';
import type { RoundShape, StageShape, StagesShape } from './shape';

/** An input's values for the cells at hand. */
export interface Values {
  readonly lanes: Lanes;
  readonly parts: readonly Code[];
}

const halfRange = ({ bytes }: Lanes) => 1 << (8 * bytes - 1);

/** `nextInRanges` for each cell. */
export function decideByRanges(
  states: number,
  { thrivesOn }: Ranges,
  [own, { lanes, parts }]: readonly Values[],
): Code {
  const { all, subtract, greater } = lanes;
  const [cells] = own.parts;
  const half = halfRange(lanes);
  // A sum is outside a span if its distance above the start, which wraps round below it, passes the span's length.
  // Comparisons are signed, so both are moved down by half a lane's range.
  const isOutside = (sum: Code, spans: readonly Span[]) => {
    const tests = spans.map(([least, most]) => greater(subtract(sum, all(least ^ half)), all((most - least) ^ half)));
    return tests.length ? tests.reduce(v128.and) : all(-1);
  };
  const [unborn, dies] = thrivesOn.map((spans) => lanes.narrow(parts.map((sum) => isOutside(sum, spans))));
  // With two states, only the lowest bit of each byte matters.
  if (states === 2) return v128.andNot(allBytes(1), v128.select(dies, unborn, cells));
  const is = (state: number) => v128.equal8(cells, allBytes(state));
  const older = v128.andNot(v128.add8(cells, allBytes(1)), v128.or(is(0), is(states - 1)));
  return v128.select(allBytes(1), older, v128.or(v128.andNot(is(0), unborn), v128.andNot(is(1), dies)));
}

function addClass(
  frame: RowFrame,
  block: Block,
  nodes: Code,
  { classes, bounds }: StageShape,
  { lanes, parts }: Values,
): Code {
  if (!bounds) return v128.add8(nodes, classes ? lookUp(frame, block, classes, parts[0]) : parts[0]);
  const signed = parts.map((part) => block.let(v128.xor(part, lanes.all(halfRange(lanes)))));
  const hasReached = (bound: number) =>
    lanes.narrow(signed.map((part) => lanes.greater(part, v128.load(frame.data, bounds.at + 16 * bound))));
  return Array.from({ length: bounds.vectors }, (_, bound) => hasReached(bound)).reduce(v128.subtract8, nodes);
}

/**
 * Makes one draw, if any of the cells at hand waits for it. The top byte of a hash settles all but 1 in 256, and those
 * are then compared in full, one at a time.
 */
function drawRound(frame: RowFrame, nodes: Variable, round: RoundShape): Code {
  const { locals, scratch, data } = frame;
  const [outer, block, tie] = [0, 1, 2].map(() => new Block(locals));
  const indices = outer.let(v128.subtract8(nodes, allBytes(round.first)));
  const isWaiting = outer.let(v128.equal8(v128.min8(indices, allBytes(round.count - 1)), indices));

  const firstColumn = block.let(i32.add(frame.x, frame.column), 'int');
  const hashes = drawSixteen(frame, block, firstColumn, round.number);
  const top = block.let(lanesOf(4).narrow(hashes.map((hash) => v128.shiftRightSigned32(hash, int(24)))));
  const limit = lookUp(frame, block, round.tops, indices);
  const succeeds = block.let(v128.equal8(v128.max8(limit, top), limit));
  const ties = block.let(v128.topBits8(v128.and(isWaiting, v128.equal8(limit, top))), 'int');
  const [successes, failures] = [round.successes, round.failures].map((table) => lookUp(frame, block, table, indices));

  const spill = frame.geometry.reserve(32);
  const lane = tie.let(i32.trailingZeros(ties), 'int');
  const hash = drawOne(frame, tie, i32.add(firstColumn, lane), int(round.number));
  const wholeLimit = i32.load(
    i32.add(data, i32.shiftLeft(i32.loadByte(i32.add(scratch, lane), spill), int(2))),
    round.limits,
  );
  const settleTies = [
    [v128.store(scratch, indices, spill), v128.store(scratch, succeeds, spill + 16)],
    doWhile(
      ties,
      tie.code,
      i32.storeByte(i32.add(scratch, lane), i32.subtract(int(0), i32.atMostUnsigned(hash, wholeLimit)), spill + 16),
      ties.set(i32.and(ties, i32.subtract(ties, int(1)))),
    ),
    succeeds.set(v128.load(scratch, spill + 16)),
  ];
  const decide = nodes.set(v128.select(v128.select(successes, failures, succeeds), nodes, isWaiting));
  return [outer.code, when(v128.anyTrue(isWaiting), block.code, when(ties, settleTies), decide)];
}

export function decideByStages(
  frame: RowFrame,
  block: Block,
  { stages, rounds }: StagesShape,
  values: readonly Values[],
): Code {
  const nodes = frame.locals.vector();
  const last = stages.reduce<Code>(
    (before, stage, input) => lookUp(frame, block, stage.table, addClass(frame, block, before, stage, values[input])),
    allBytes(0),
  );
  block.code.push(
    nodes.set(last),
    rounds.map((round) => drawRound(frame, nodes, round)),
  );
  if (frame.shape.hasFaults) {
    const { faults, width, column } = frame;
    // The lanes past a row's end hold no cells. With no fault at all, `first` is 32.
    const first = i32.trailingZeros(v128.topBits8(v128.equal8(nodes, allBytes(frame.shape.states))));
    const isFault = i32.and(i32.less(first, int(16)), i32.less(i32.add(column, first), width));
    block.code.push(faults.set(i32.or(faults, isFault)));
  }
  return nodes;
}

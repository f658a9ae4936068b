// What happens to sixteen cells, as WebAssembly code.

import type { Code } from '../../kernels/wasm/instructions';
import type { Variable } from '../../kernels/wasm/module';
import * as v128 from '../../kernels/wasm/v128';
import type { Counting, Span } from './counting';
import { allBytes, type Lanes, sixteen } from './lanes';

/** A swizzle looks up sixteen entries, and gives 0 past them. */
function lookUp(table: readonly number[], indices: Code): Code {
  const found = v128.swizzle(v128.constant(sixteen((i) => table[i] ?? 0)), indices);
  return table.length > 16 ? v128.or(found, lookUp(table.slice(16), v128.subtract8(indices, allBytes(16)))) : found;
}

/** Each cell's weight, as a byte. Under most rules that is the cell itself. */
export function weigh(cells: Code, { states, stateWeights }: Counting): Code {
  return states === 2 && `${stateWeights}` === '0,1' ? cells : lookUp(stateWeights, cells);
}

/** The last `dx` lanes of a running sum, repeated across a vector. */
export function sumSoFar({ size }: Lanes, sums: Variable, dx: number): Code {
  const step = dx * size;
  return v128.swizzle(sums, v128.constant(sixteen((i) => 16 - step + (i % step))));
}

/** A running sum along a row doubles its way across a vector, and then takes the last lanes of the one before. */
export function sumAcross(lanes: Lanes, value: Variable, before: Variable, dx: number): Code {
  const { add, size } = lanes;
  const sixteenFrom = (first: number) => sixteen((i) => first + i);
  const shifted = (shift: number) => v128.shuffle(allBytes(0), value, sixteenFrom(16 - shift));
  const addends = [...[1, 2, 4, 8].filter((shift) => shift >= dx * size).map(shifted), sumSoFar(lanes, before, dx)];
  return [addends.map((addend) => value.set(add(value, addend))), before.set(value)];
}

/** Each span costs three instructions a vector. Past this many, a table in plain JavaScript is quicker. */
export const MAX_SPANS = 500;

/**
 * A count is outside a span if its distance above the start, which wraps round below it, passes the span's length.
 * Comparisons are signed, so both are moved down by half a lane's range.
 */
function isOutside({ size, all, subtract, greater }: Lanes, count: Variable, spans: readonly Span[]): Code {
  const half = 1 << (8 * size - 1);
  const [first = all(-1), ...others] = spans.map(([least, most]) =>
    greater(subtract(count, all(least ^ half)), all((most - least) ^ half)),
  );
  return others.reduce(v128.and, first);
}

/** `nextState` for each cell. */
export function nextStates(lanes: Lanes, { states, thrivesOn }: Counting, cells: Code, counts: Variable[]): Code {
  const [unborn, dies] = thrivesOn.map((spans) => lanes.narrow(counts.map((count) => isOutside(lanes, count, spans))));
  // With two states, only the lowest bit of each byte matters.
  if (states === 2) return v128.andNot(allBytes(1), v128.select(dies, unborn, cells));
  const is = (state: number) => v128.equal8(cells, allBytes(state));
  const older = v128.andNot(v128.add8(cells, allBytes(1)), v128.or(is(0), is(states - 1)));
  return v128.select(allBytes(1), older, v128.or(v128.andNot(is(0), unborn), v128.andNot(is(1), dies)));
}

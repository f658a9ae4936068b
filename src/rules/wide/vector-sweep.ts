// Running sums in WebAssembly, in the narrowest lanes that hold a count: 16, 8 or 4 cells to a vector. A kernel is
// written for one rule and one stride, so that every term is a load at a fixed offset.

import * as i32 from '../../kernels/wasm/i32';
import { type Code, doWhile, int, whileLoop } from '../../kernels/wasm/instructions';
import { type Definition, instantiate, type Variable, vectorMemory } from '../../kernels/wasm/module';
import * as v128 from '../../kernels/wasm/v128';
import { boundedCache, once } from '../../support/cache';
import type { Sweep, Tap } from '../automaton';
import { type Kernel, SUMS, sweepInBlocks, WORKSPACE_BYTES } from './blocks';
import type { Counting } from './counting';
import { type Lanes, lanesFor, sixteen } from './lanes';
import { carriedTerms, type Sums, type Term } from './sums';
import { MAX_SPANS, nextStates, sumAcross, weigh } from './vector-steps';

const workspace = /* @__PURE__ */ once(() => vectorMemory(WORKSPACE_BYTES));

/** What a kernel is written for. */
interface Layout {
  readonly rule: Counting;
  readonly lanes: Lanes;
  readonly stride: number;
}

/** Where the sums of the sixteen cells from `at` on start. They fill a vector for each byte in a lane. */
const sumsOf = ({ lanes }: Layout, at: Variable) => i32.multiply(at, int(lanes.size));

/** Adds terms for one of those vectors to a total. */
function addTerms(layout: Layout, total: Variable, terms: readonly Term[], inSums: Variable, part: number): Code {
  const { size, all, add, subtract, multiply } = layout.lanes;
  return terms.map(([dx, dy, weight]) => {
    const sum = v128.load(inSums, SUMS + 16 * part + size * (dy * layout.stride + dx));
    const multiple = Math.abs(weight) > 1 ? multiply(sum, all(Math.abs(weight))) : sum;
    return total.set((weight < 0 ? subtract : add)(total, multiple));
  });
}

function sumBlock(layout: Layout, directions: readonly Tap[], carried: readonly Term[]): Definition {
  const { rule, lanes } = layout;
  return (locals, from, end) => {
    const [at, inSums, weights, value] = [locals.int(), locals.int(), locals.vector(), locals.vector()];
    const [start, advance] = [inSums.set(sumsOf(layout, at)), at.increase(int(16))];
    const weighed = weigh(v128.load(i32.add(from, at)), rule);
    const parts = lanes.widen(weights);
    const store = (sum: Code, part: number) => v128.store(inSums, sum, SUMS + 16 * part);
    const across = directions.map(([dx, dy]) => (dy ? [] : sumAcross(lanes, value, locals.vector(), dx)));
    const sum = parts.map((widened, part) => [
      value.set(widened),
      across,
      addTerms(layout, value, carried, inSums, part),
      store(value, part),
    ]);
    // Up to the first cell that weighs anything, all sums are 0. On the plane that is often the whole upper margin.
    const isBlank = i32.and(i32.less(at, end), i32.isZero(v128.anyTrue(weighed)));
    const clear = parts.map((_, part) => store(lanes.all(0), part));
    return [
      whileLoop(isBlank, start, clear, advance),
      doWhile(i32.less(at, end), start, weights.set(weighed), sum, advance),
      end,
    ];
  };
}

function decideBlock(layout: Layout, [evenTerms, oddTerms]: Sums['terms']): Definition {
  const { rule, lanes, stride } = layout;
  return (locals, from, to, width, rowsLeft, parity) => {
    const [row, at, inSums] = [locals.int(), locals.int(), locals.int()];
    const [cells, flipped] = [locals.vector(), locals.vector()];
    const counts = Array.from({ length: lanes.size }, locals.vector);
    const isEvenLane = v128.constant(sixteen((byte) => (byte & lanes.size ? 0 : 1)));
    const isOddCell = v128.equal8(isEvenLane, v128.splat8(parity));
    const total = (into: Variable, terms: readonly Term[], part: number) => [
      into.set(lanes.all(0)),
      addTerms(layout, into, terms, inSums, part),
    ];
    const decide = [
      inSums.set(sumsOf(layout, at)),
      counts.map((count, part) => [
        total(count, evenTerms, part),
        oddTerms ? [total(flipped, oddTerms, part), count.set(v128.select(flipped, count, isOddCell))] : [],
      ]),
      cells.set(v128.load(i32.add(from, at))),
      v128.store(i32.add(to, at), nextStates(lanes, rule, cells, counts)),
    ];
    const decideRow = [at.set(row), doWhile(i32.less(at, i32.add(row, width)), decide, at.increase(int(16)))];
    const nextRow = [row.increase(int(stride)), parity.set(i32.isZero(parity)), rowsLeft.increase(int(-1))];
    return [row.set(int(rule.neighbourhood.reach * (stride + 1))), doWhile(rowsLeft, decideRow, nextRow), rowsLeft];
  };
}

function compileKernel(memory: WebAssembly.Memory, rule: Counting, stride: number): Kernel {
  const { directions, terms } = rule.sums();
  const carried = carriedTerms(directions.filter(([, dy]) => dy));
  const layout = { rule, stride, lanes: lanesFor(rule, [...terms.flat(), ...carried]) };
  const passes = instantiate(memory, {
    sumBlock: sumBlock(layout, directions, carried),
    decideBlock: decideBlock(layout, terms),
  });
  return (from, to, width, height, end, parity) => {
    passes.sumBlock(from, end);
    passes.decideBlock(from, to, width, height, parity);
  };
}

/** A world may bring a memory of its own, which starts with a workspace and then holds its fields. */
export function vectorSweep(rule: Counting, own?: WebAssembly.Memory): Sweep | undefined {
  const memory = rule.thrivesOn.flat().length <= MAX_SPANS && (own ?? workspace());
  if (!memory) return undefined;
  const kernels = boundedCache<number, Kernel>(16);
  const compile = (stride: number) => compileKernel(memory, rule, stride);
  const kernelFor = (stride: number) => kernels(stride, compile);
  return sweepInBlocks(rule.neighbourhood.reach, new Uint8Array(memory.buffer), kernelFor);
}

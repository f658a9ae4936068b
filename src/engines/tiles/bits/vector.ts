// Generations of packed tiles in WebAssembly: what `Tiles.stepListed` does, written for one rule.
//
// A sweep marks the tiles that it wakes, and the next list is read off the marks. That puts it in memory's order, which
// the cache likes.

import * as i32 from '../../../kernels/wasm/i32';
import { doWhile, drop, either, int, when, whileLoop } from '../../../kernels/wasm/instructions';
import { call, compile, type Definition, type Module } from '../../../kernels/wasm/module';
import * as v128 from '../../../kernels/wasm/v128';
import type { CircuitProgram } from '../../../program/circuit';
import { swap } from '../kernel-tiles';
import { MARKS_AT_ONCE, markShift } from '../record';
import { cellsStart, SIDE, VECTORS, vectorOffset } from './layout';
import { addressOf } from './vector-step';
import { forEachListed, otherGeneration, STRETCH, sweeps } from './vector-sweeps';

/** Makes the list at an address that of the marked tiles before `end`. */
function listMarked(recordWords: number): Definition {
  const shift = int(markShift(recordWords));
  return (locals, marks, end, list) => {
    const [first, found, last] = Array.from({ length: 3 }, locals.int);
    const bitsAt = (offset: number) =>
      i32.shiftLeft(v128.topBits8(v128.load(i32.add(marks, first), offset)), int(offset));
    const mark = i32.add(first, i32.trailingZeros(found));
    // The tile that starts in the words that a mark stands for is the one that holds the last of them.
    const lastWord = i32.subtract(i32.shiftLeft(i32.add(mark, int(1)), shift), int(1));
    return [
      i32.storeByte(marks, int(0)),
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
      last,
    ];
  };
}

/**
 * Runs up to `most` generations, in pairs after the first `singles`, and returns how many.
 * `end` and the three lists are given in words, and the two rows of marks in bytes.
 */
function runGenerations(planes: number): Definition {
  const shift = int(markShift(cellsStart(planes, 2)));
  return (locals, most, singles, parity, end, pending, listed, woken, marks, nextMarks) => {
    const [done, now, at, last, isPair] = Array.from({ length: 5 }, locals.int);
    const relist = drop(call(locals, 'listMarked', marks, end, listed));
    const takeList = [
      at.set(listed),
      last.set(i32.add(listed, addressOf(i32.load(listed)))),
      forEachListed(at, last, i32.storeByte(i32.add(marks, i32.shiftRight(i32.load(at), shift)), int(0))),
      i32.store(listed, int(0)),
    ];
    const pair = [
      // JavaScript has put the tiles that it woke at the end, out of order.
      when(i32.greater(i32.load(listed), int(STRETCH)), relist),
      takeList,
      drop(call(locals, 'stepTwice', listed, last, now, marks, pending)),
    ];
    const single = [
      takeList,
      drop(call(locals, 'stepSingly', listed, last, now, nextMarks, pending)),
      [now.set(otherGeneration(planes, now)), swap(listed, woken), swap(marks, nextMarks)],
    ];
    return [
      [pending, listed, woken].map((list) => list.set(addressOf(list))),
      now.set(i32.multiply(parity, int(4 * SIDE * planes))),
      doWhile(
        i32.and(i32.less(done, most), i32.isZero(i32.load(pending))),
        isPair.set(i32.and(i32.atLeast(done, singles), i32.less(i32.add(done, int(1)), most))),
        either(isPair, pair, single),
        relist,
        done.increase(i32.add(isPair, int(1))),
      ),
      done,
    ];
  };
}

/** How many cells are not 0 in the tiles from `first` up to `end`. */
function countLive(planes: number): Definition {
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

export type KernelFunction = 'runGenerations' | 'countLive';

/** `phases` is the rule's circuit in each of its phases. */
export function compileKernels(phases: readonly CircuitProgram[]): Module<KernelFunction> {
  const planes = phases[0].encoding.length;
  return compile({
    ...sweeps(phases),
    listMarked: listMarked(cellsStart(planes, 2)),
    runGenerations: runGenerations(planes),
    countLive: countLive(planes),
  }) as Module<KernelFunction>;
}

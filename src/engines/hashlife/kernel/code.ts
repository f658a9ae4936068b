// Phrases that the kernel's functions share.

import * as i32 from '../../../kernels/wasm/i32';
import { type Code, doWhile, int, returnWith, select, when, whileLoop } from '../../../kernels/wasm/instructions';
import type { Locals, Variable } from '../../../kernels/wasm/module';
import * as v128 from '../../../kernels/wasm/v128';
import { SINK, write } from './layout';

export const times = (value: Code, factor: number): Code => (factor === 1 ? value : i32.multiply(value, int(factor)));

const least = (a: Code, b: Code): Code => select(i32.less(a, b), a, b);

export const stopIf = (condition: Code): Code => when(condition, returnWith(int(0)));

/** Runs the body for each word of a list that is not empty. Lists are measured in bytes, so `at` goes up in fours. */
export const forEachWord = (at: Variable, bytes: Code, ...body: Code[]): Code => [
  at.set(int(0)),
  doWhile(i32.less(at, bytes), body, at.increase(int(4))),
];

/** The same, four words at a time. The last four may reach past the end of the list. */
export const forEachFour = (at: Variable, bytes: Code, ...body: Code[]): Code => [
  at.set(int(0)),
  doWhile(i32.less(at, bytes), body, at.increase(int(16))),
];

export const LANES = [0, 1, 2, 3];

/**
 * Brings a word into the cache for each item of a list. There is no instruction for that, so they are read, in a loop so
 * bare that a processor has dozens on their way at once.
 */
export function prefetch(locals: Locals, list: Code, bytes: Code, wordOf: (item: Code) => Code): Code {
  const [at, sink] = [locals.int(), locals.int()];
  const readItem = (lane: number) => sink.increase(wordOf(i32.load(i32.add(list, at), 4 * lane)));
  return [forEachFour(at, bytes, LANES.map(readItem)), write(SINK, sink)];
}

/**
 * Runs the body for each word of a list that passes a test. The tests are made 32 at a time, with no branch or store
 * between them to hold the processor up. They may reach three words past the end, and those must fail.
 */
export function forEachWhere(
  locals: Locals,
  at: Variable,
  bytes: Code,
  test: (lane: number) => Code,
  body: Code,
): Code {
  const [first, end, passed] = [locals.int(), locals.int(), locals.int()];
  const fourBits = LANES.map((lane) => i32.shiftLeft(test(lane), int(lane))).reduce(i32.or);
  return [
    first.set(int(0)),
    doWhile(
      i32.less(first, bytes),
      end.set(least(i32.add(first, int(4 * 32)), bytes)),
      at.set(first),
      doWhile(
        i32.less(at, end),
        passed.set(i32.or(passed, i32.shiftLeft(fourBits, i32.shiftRight(at, int(2))))),
        at.increase(int(16)),
      ),
      whileLoop(
        passed,
        at.set(i32.add(first, times(i32.trailingZeros(passed), 4))),
        passed.set(i32.and(passed, i32.subtract(passed, int(1)))),
        body,
      ),
      first.set(end),
    ),
  ];
}

/** Swaps the rows and the columns of four vectors of words. */
export function transpose(locals: Locals, rows: readonly Variable[]): Code {
  const zipped = LANES.map(() => locals.vector());
  const lanesOf = (half: number) => [0, 4, 1, 5].map((lane) => lane + 2 * half);
  return [
    zipped.map((pairs, i) => pairs.set(v128.pick(rows[i & 2], rows[(i & 2) + 1], lanesOf(i & 1)))),
    rows.map((row, i) => row.set(v128.pick(zipped[i >> 1], zipped[(i >> 1) + 2], [i & 1, (i & 1) + 2]))),
  ];
}

// Passes over a list of packed tiles in WebAssembly. Each takes the entries after one address, up to that at `last`.
//
// Watching for changes is a quarter of a tile's step. So generations go in pairs where they can: the same tiles are
// stepped once blindly and once watched, and a change wakes all that it could reach in two generations.

import * as i32 from '../../../kernels/wasm/i32';
import { type Code, drop, either, int, when, whileLoop } from '../../../kernels/wasm/instructions';
import { call, type Definition, type Variable } from '../../../kernels/wasm/module';
import * as v128 from '../../../kernels/wasm/v128';
import type { CircuitProgram } from '../../../program/circuit';
import { HERE } from '../record';
import { SIDE, vectorOffset } from './layout';
import { addressOf, cellsNear, stepTile, storeAt } from './vector-step';
import { stepAndWake } from './vector-wake';

/** A long list goes in stretches of this many tiles, two of which fit in the cache. */
export const STRETCH = 512;

/** Where the older generation lies in a record, if the present one lies `now` bytes into it. */
export const otherGeneration = (planes: number, now: Code) => i32.subtract(int(4 * SIDE * planes), now);

export const forEachListed = (at: Variable, last: Code, ...body: Code[]) =>
  whileLoop(i32.less(at, last), at.increase(int(4)), body);

/** One generation, which is blind if it is given 0 for `marks`. It returns `last`. */
function sweep(phases: readonly CircuitProgram[]): Definition {
  return (locals, at, last, now, marks, pending) => {
    const [record, older] = [locals.int(), locals.int()];
    const forEachTile = (body: Code) =>
      forEachListed(
        at,
        last,
        record.set(addressOf(i32.load(at))),
        older.set(i32.add(record, otherGeneration(phases[0].encoding.length, now))),
        body,
      );
    const [even, odd] = phases.map((circuit) => {
      const step = stepTile(locals, circuit, record, now);
      const blind = step.map(({ code, planes }, vector) => [code, storeAt(older, planes, vector)]);
      const watched = stepAndWake(locals, step, { record, older, marks, pending });
      return either(marks, forEachTile(watched), forEachTile(blind));
    });
    return [odd ? either(now, odd, even) : even, last];
  };
}

/**
 * Reads a word of the tiles below those of a stretch, and returns its end. WebAssembly cannot prefetch, but a tight loop
 * waits for many reads at once, where a sweep would wait for each.
 */
const readStretch: Definition = (locals, at, now) => {
  const last = locals.int();
  const below = (dx: number) => i32.load(cellsNear(addressOf(i32.load(at)), now, dx, 1), vectorOffset(0, 0));
  return [last.set(i32.add(at, int(4 * STRETCH))), forEachListed(at, last, [-1, 0, 1].map(below).map(drop)), last];
};

const isLong = (at: Code, last: Code) => i32.greater(i32.subtract(last, at), int(4 * STRETCH));

const stepSingly: Definition = (locals, at, last, now, marks, pending) => {
  const watchUpTo = (end: Code) => call(locals, 'sweepTiles', at, end, now, marks, pending);
  return [whileLoop(isLong(at, last), at.set(watchUpTo(call(locals, 'readStretch', at, now)))), watchUpTo(last)];
};

/**
 * Two generations. The second follows a stretch behind the first, while the tiles are still in the cache, and for that a
 * long list must be in memory's order. A tile with a neighbour that the first has yet to pass is left until the end.
 */
function stepTwice(planes: number): Definition {
  return (locals, finished, last, now, marks, pending) => {
    const [begun, previous, at, ready, tile] = Array.from({ length: 5 }, locals.int);
    const beginUpTo = (end: Code) => begun.set(call(locals, 'sweepTiles', begun, end, now, int(0), pending));
    const finishUpTo = (end: Code) =>
      call(locals, 'sweepTiles', finished, end, otherGeneration(planes, now), marks, pending);
    const areAhead = (direction: number) =>
      v128.greater32(v128.load(addressOf(tile), 4 * direction), v128.splat32(i32.load(begun)));
    const moveToFrontIfReady = [
      tile.set(i32.load(at)),
      when(
        i32.isZero(v128.anyTrue(v128.or(areAhead(0), areAhead(HERE + 1)))),
        ready.increase(int(4)),
        i32.store(at, i32.load(ready)),
        i32.store(ready, tile),
      ),
    ];
    return [
      [begun, at, ready].map((place) => place.set(finished)),
      whileLoop(
        isLong(begun, last),
        previous.set(begun),
        beginUpTo(call(locals, 'readStretch', begun, now)),
        forEachListed(at, previous, moveToFrontIfReady),
        finished.set(finishUpTo(ready)),
      ),
      beginUpTo(last),
      finishUpTo(last),
    ];
  };
}

export const sweeps = (phases: readonly CircuitProgram[]) => ({
  sweepTiles: sweep(phases),
  readStretch,
  stepSingly,
  stepTwice: stepTwice(phases[0].encoding.length),
});

import type { Board } from '../../../board/board';
import type { Engine } from '../engine';

/**
 * A board on its way through the generations, which is read, changed and compared where it lies in its engine.
 * All this is apart from the engines so that an app that only steps carries none of it.
 */
export abstract class Run<Kind extends Engine = Engine> {
  constructor(
    readonly engine: Kind,
    readonly seed: number,
  ) {}

  get generation(): number {
    return this.engine.generation;
  }

  advance(generations: number): void {
    this.engine.advance(generations, this.seed);
  }

  /** A copy, this many generations on. */
  later(generations: number): Run {
    const copy = this.copy();
    copy.advance(generations);
    return copy;
  }

  abstract copy(): Run;
  abstract get(x: number, y: number): number;
  abstract set(x: number, y: number, state: number): void;
  abstract population(): number;
  /** Copies the window whose top left is (x, y), and whose size is `into`'s. */
  abstract readWindow(x: number, y: number, into: Board): void;
  /** One run must be a copy of the other, or both of a third. */
  abstract hasCellsOf(other: this): boolean;
  /** Such runs have the same hash if they have the same cells. */
  abstract hash(): number;
}

/** A hash with one more word in it. */
export function mixIn(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** Copies a window out of rows that lie `stride` apart, its top left at `start`. */
export function copyRows(cells: Uint8Array, start: number, stride: number, into: Board): void {
  for (let row = 0, at = start; row < into.height; row++, at += stride) {
    into.cells.set(cells.subarray(at, at + into.width), row * into.width);
  }
}

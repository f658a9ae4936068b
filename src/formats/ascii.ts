// A long text a piece at a time, as bytes. V8 reads those twice as fast as it does the characters of a string.

import { once } from '../support/cache';

export const PIECE_LENGTH = 1 << 13;
/** Anything shorter is not worth the call. */
const SHORTEST_PIECE = 1 << 8;

const encoder = /* @__PURE__ */ once(() => (typeof TextEncoder === 'undefined' ? undefined : new TextEncoder()));
export const sharedCodes = /* @__PURE__ */ once(() => new Uint8Array(PIECE_LENGTH));

/** Puts a piece's codes in the shared array. False unless each character is one byte. */
export function loadCodes(text: string, start: number, end: number): boolean {
  const length = end - start;
  const done = length < SHORTEST_PIECE ? undefined : encoder()?.encodeInto(text.slice(start, end), sharedCodes());
  return done?.read === length && done.written === length;
}

// The quick way along a row of two-state RLE. Counts, `b`, `o` and line breaks are nearly all of a large file.

import { MAX_STEP_GAP, MAX_STEP_LENGTH, type Steps, stepOf } from '../pattern/runs';
import { once } from '../support/cache';
import { encodeUtf8 } from '../support/text';
import { NEWLINE, NINE, ZERO } from './source';

export const SMALL_B = 0x62;
export const SMALL_O = 0x6f;

/** A long text is read a piece at a time, as bytes. V8 reads those twice as fast as it does a string's characters. */
export const PIECE_LENGTH = 1 << 15;
/** Anything shorter is not worth encoding. */
const MIN_PIECE_LENGTH = 1 << 8;

const sharedCodes = /* @__PURE__ */ once(() => new Uint8Array(PIECE_LENGTH));

/** Puts a piece's codes in the shared array. False unless each character is one byte. */
export function loadCodes(text: string, start: number, end: number): boolean {
  if (end - start < MIN_PIECE_LENGTH) return false;
  const codes = encodeUtf8(text.slice(start, end));
  if (codes.length > end - start) return false;
  sharedCodes().set(codes);
  return true;
}

/** Where reading stands in the shared codes, and the steps that it has found. */
export interface Progress extends Steps {
  at: number;
  /** The dead cells since the last run, and a count that awaits its cell. */
  gap: number;
  count: number;
}

/** For any two characters, the length of the run of this letter that they start with, if it is 1 to 9. Otherwise 0. */
function shortLengths(letter: number): Uint8Array {
  const lengths = new Uint8Array(1 << 16).fill(1, letter << 8, (letter + 1) << 8);
  for (let count = 1; count <= 9; count++) lengths[((ZERO + count) << 8) | letter] = count;
  return lengths;
}

/** Of four characters that start with a short run, how many it takes. A letter has bit 6 set, and a digit has not. */
function widthOf(four: number): number {
  return 2 - ((four >> 30) & 1);
}

/**
 * Its `read` goes on for as long as each run is a plain step. That is twice as fast for finding its arrays in a closure,
 * where V8 takes them for constants.
 */
export const plainRuns = /* @__PURE__ */ once(() => {
  const codes = new DataView(sharedCodes().buffer);
  const [deadLengths, liveLengths] = [SMALL_B, SMALL_O].map(shortLengths);
  const steps = new Int32Array(PIECE_LENGTH);
  const progress: Progress = { at: 0, gap: 0, count: 0, steps, length: 0, cells: 0, width: 0 };
  // A bundler makes variables of top-level constants, which V8 would load at each use.
  const smallB = SMALL_B;
  const smallO = SMALL_O;
  const zero = ZERO;
  const nine = NINE;
  const newline = NEWLINE;
  const maxLength = MAX_STEP_LENGTH;
  const maxGap = MAX_STEP_GAP;

  function read(start: number, end: number, firstGap: number, firstCount: number): Progress {
    const lastFour = (end - 4) | 0;
    let at = start | 0;
    let gap = firstGap | 0;
    let count = firstCount | 0;
    let found = 0;
    let cells = 0;
    let width = 0;
    while (at < end) {
      // A soup is mostly pairs like `2bo`. Which of them have counts cannot be predicted, so no branch asks.
      if (!(gap | count) && at <= lastFour) {
        const four = codes.getInt32(at);
        const rest = four << (widthOf(four) << 3);
        const dead = deadLengths[four >>> 16];
        const live = liveLengths[rest >>> 16];
        if (dead && live) {
          steps[found++] = stepOf(1, live, 0, dead);
          cells = (cells + live) | 0;
          width = (width + dead + live) | 0;
          at = (at + widthOf(four) + widthOf(rest)) | 0;
          continue;
        }
      }
      const code = codes.getUint8(at);
      const length = count || 1;
      if (code === smallO && gap && length <= maxLength) {
        steps[found++] = stepOf(1, length, 0, gap);
        cells += length;
        width += gap + length;
        gap = count = 0;
      } else if (code === smallB && gap + length <= maxGap) {
        gap += length;
        count = 0;
      } else if (code <= nine && (count ? code >= zero : code > zero) && count <= maxGap) {
        count = count * 10 + (code - zero);
      } else if (code !== newline) break;
      at++;
    }
    progress.at = at;
    progress.gap = gap;
    progress.count = count;
    progress.length = found;
    progress.cells = cells;
    progress.width = width;
    return progress;
  }
  return read;
});

// Where a board's cells lie in a buffer of 32-bit words.
//
// A circuit's cells are a bit each in several planes, and any other program's a byte each in one plane. Either way a
// plane is rows of words, lowest bits leftmost, inside a margin for the ghosts. So whatever is not a rule, such as
// filling ghosts or drawing, is written once.

import type { Board } from '../board/board';
import { copyRows } from '../engines/board/engine';
import { decode, type Encoding, encode } from '../program/circuit';

export interface Layout {
  readonly width: number;
  readonly height: number;
  /** How deep the ghosts are. */
  readonly depth: number;
  /** Undefined if a cell is a byte. */
  readonly encoding: Encoding | undefined;
  readonly planes: number;
  readonly cellBits: number;
  readonly cellsPerWord: number;
  /** These four count words: to the left of a row's first cell, in a row, before cell (0, 0), and in a plane. */
  readonly margin: number;
  readonly stride: number;
  readonly origin: number;
  readonly planeWords: number;
}

export function layOut(width: number, height: number, depth: number, encoding?: Encoding): Layout {
  const cellBits = encoding ? 1 : 8;
  const cellsPerWord = 32 / cellBits;
  const margin = Math.ceil(depth / cellsPerWord);
  // Cells that start inside a word are read together with the next word, so there is one more on the right.
  const stride = Math.ceil(width / cellsPerWord) + 2 * margin + 1;
  return {
    width,
    height,
    depth,
    encoding,
    planes: encoding?.length ?? 1,
    cellBits,
    cellsPerWord,
    margin,
    stride,
    origin: depth * stride + margin,
    planeWords: stride * (height + 2 * depth),
  };
}

export function bytesOf({ planes, planeWords }: Layout): number {
  return 4 * planes * planeWords;
}

/** A state as a bit for each plane, or as its byte. */
export function codeOf({ encoding }: Layout, state: number): number {
  return encoding ? encode(encoding, state) : state;
}

/** Lays out a board's cells in zeroed bytes. */
export function pack(layout: Layout, cells: Uint8Array, into = new Uint8Array(bytesOf(layout))): Uint8Array {
  const { width, height, encoding, planes, stride, origin, planeWords } = layout;
  if (!encoding) {
    copyRows(cells, 0, width, into, 4 * origin, 4 * stride, width, height);
    return into;
  }
  for (let plane = 0; plane < planes; plane++) {
    const bits = Uint8Array.from({ length: 256 }, (_, state) => (encode(encoding, state) >> plane) & 1);
    for (let y = 0, i = 0; y < height; y++) {
      const row = 4 * (plane * planeWords + origin + y * stride);
      for (let x = 0; x < width; x++) into[row + (x >> 3)] |= bits[cells[i++]] << (x & 7);
    }
  }
  return into;
}

/** Reads a window that starts in column `left`, given its whole rows from each plane in turn. */
export function unpack(layout: Layout, rows: Uint8Array, left: number, { width, height, cells }: Board): void {
  const { encoding, planes, margin, stride } = layout;
  if (!encoding) {
    copyRows(rows, 4 * margin + left, 4 * stride, cells, 0, width, width, height);
    return;
  }
  cells.fill(0);
  for (let plane = 0; plane < planes; plane++) {
    const value = decode(encoding, 1 << plane);
    for (let y = 0, i = 0; y < height; y++) {
      const row = 4 * ((plane * height + y) * stride + margin);
      for (let x = left; x < left + width; x++) cells[i++] |= ((rows[row + (x >> 3)] >> (x & 7)) & 1) * value;
    }
  }
}

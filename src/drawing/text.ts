import { asBoard, type Board, type BoardLike } from '../board/board';
import { checkOptions, wrongKind } from '../support/checks';
import { decodeUtf8, decodeUtf16 } from '../support/text';
import { checkCovered } from './palettes';

/** Options of {@link toText}. */
export interface TextOptions {
  /** What to print for each state: a string with a character for each, or an array. Default `.` and `O`, then `o` for the rest. */
  glyphs?: string | readonly string[] | undefined;
}

const LINE_FEED = 10;

/** The usual case, in which each glyph is one byte. Like `toRgba`, it reads four cells at a time. */
function asciiText({ width, height, cells }: Board, glyphs: readonly string[]): string {
  const codes = Uint8Array.from(glyphs, (glyph) => glyph.charCodeAt(0));
  const bytes = new Uint8Array(cells.length + height);
  const source = new DataView(cells.buffer, cells.byteOffset, cells.length);
  const target = new DataView(bytes.buffer);
  for (let y = 0, i = 0; y < height; y++) {
    const end = i + width;
    for (; i + 4 <= end; i += 4) {
      const four = source.getInt32(i, true);
      const low = codes[four & 0xff] | (codes[(four >> 8) & 0xff] << 8);
      target.setInt32(i + y, low | (codes[(four >> 16) & 0xff] << 16) | (codes[four >>> 24] << 24), true);
    }
    for (; i < end; i++) bytes[i + y] = codes[cells[i]];
    bytes[i + y] = LINE_FEED;
  }
  return decodeUtf8(bytes.subarray(0, -1));
}

/** The other two ways take this many cells at a time, so that their working memory stays small. */
const PIECE = 1 << 14;

/** Blocks, emoji and pairs of characters. Two code units are written for each, and the next covers any excess. */
function shortText({ width, cells }: Board, glyphs: readonly string[]): string {
  const pairs = Int32Array.from(glyphs, (glyph) => glyph.charCodeAt(0) | (glyph.charCodeAt(1) << 16));
  const sizes = Uint8Array.from(glyphs, (glyph) => 2 * glyph.length);
  const units = new DataView(new ArrayBuffer(6 * Math.min(PIECE, cells.length)));
  let text = '';
  for (let i = 0, rowEnd = width; i < cells.length; ) {
    let used = 0;
    for (const end = Math.min(i + PIECE, cells.length); i < end; i++) {
      if (i === rowEnd) {
        units.setUint16(used, LINE_FEED, true);
        used += 2;
        rowEnd += width;
      }
      units.setInt32(used, pairs[cells[i]], true);
      used += sizes[cells[i]];
    }
    text += decodeUtf16(new Uint8Array(units.buffer, 0, used));
  }
  return text;
}

function anyText({ width, cells }: Board, glyphs: readonly string[]): string {
  let text = '';
  for (let start = 0; start < cells.length; start += PIECE) {
    const piece: string[] = [];
    for (let i = start; i < Math.min(start + PIECE, cells.length); i++) {
      if (i && i % width === 0) piece.push('\n');
      piece.push(glyphs[cells[i]]);
    }
    text += piece.join('');
  }
  return text;
}

function quickestFor(glyphs: readonly string[]): typeof anyText {
  if (glyphs.every((glyph) => glyph.length === 1 && glyph < '\x80')) return asciiText;
  // A decoder would replace half of a surrogate pair.
  return glyphs.every((glyph) => glyph.length <= 2 && !/\p{Cs}/u.test(glyph)) ? shortText : anyText;
}

/**
 * A board as text, a line for each row, with no line break at the end.
 *
 * @example
 * console.log(toText(board, { glyphs: ' █' }));
 */
export function toText(board: BoardLike, options: TextOptions = {}): string {
  const source = asBoard(board);
  checkOptions('toText', options, ['glyphs']);
  const { glyphs = '.O'.padEnd(256, 'o') } = options;
  const list = typeof glyphs === 'string' ? [...glyphs] : glyphs;
  if (!Array.isArray(list) || !list.length || list.some((glyph) => typeof glyph !== 'string')) {
    throw wrongKind('glyphs', glyphs, 'a string, or an array of strings, indexed by state');
  }
  checkCovered(source, 'glyphs', list.length);
  return quickestFor(list)(source, list);
}

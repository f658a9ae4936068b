// With no header to go by, a reading must account for every line that could be cells. These checks refuse one that
// passed over a row, took a ruled line in some prose for a board, or ran several boards together.

import type { Pattern } from '../pattern/pattern';
import { describe } from '../support/checks';
import { NO_PATTERN, WHAT_WE_READ } from './decode';
import type { Line, Source } from './source';

/** After more lines of words than this, a row with no header may well be an accident. */
export const FEW_WORDS = 2;

const RULED_LINE = /^([-=_~*])\1+$/;
/** Such as `Bee`, `p44` and `t=11`. */
const SHORT_NAME = /^(?:\p{Lu}\p{Ll}+|\p{L}+[:=]?\d+)$/u;
const WORD = /\p{L}\p{Ll}{2}|\p{Lu}{3}/u;

/** Whether a line is surely for people. `OOO` is not, as it has no word with two letters that differ. */
export function hasWords(text: string): boolean {
  return WORD.test(text.slice(0, 200).replace(/[Oo*XxHt]{2,}|true|false|(.)\1+/gi, '.'));
}

/** A row has few kinds of character and repeats them, or is as long as the first row that was read and has a mark of it. */
function couldBeRow(text: string, firstRow: string): boolean {
  const cells = [...text.slice(0, 200).replace(/[\s,;]/g, '')];
  const kinds = new Set(cells);
  if (RULED_LINE.test(text) || SHORT_NAME.test(cells.join(''))) return false;
  if (kinds.size <= (/^\p{Ll}+$/u.test(text) ? 2 : 3) && kinds.size < cells.length) return true;
  const hasMark = [...kinds].some((kind) => !/[\p{L}\d]/u.test(kind) && firstRow.includes(kind));
  return text.length === firstRow.length && hasMark && !hasWords(text);
}

/** Refuses the lines that were taken for words above the cells, if one could be a row, or a label and a row. */
export function checkTitles(source: Source, titles: readonly Line[]): void {
  const firstRow = source.lineAt(source.contentStart).text;
  for (const { text, start } of titles) {
    const afterLabel = text.slice(Math.max(text.lastIndexOf(':'), text.lastIndexOf('=')) + 1).replace(/^[\s"'`]+/, '');
    const isLabelled = afterLabel.length === firstRow.length && !/^\d+$/.test(afterLabel);
    if (couldBeRow(text, firstRow) || (isLabelled && couldBeRow(afterLabel, firstRow))) {
      const advice = 'write it as the rows below are written, or start it with # if it is a comment';
      throw source.fault(`${describe(text)} could be a row of cells; ${advice}`, start);
    }
  }
}

/** Among rows of numbers, a line such as `#  #` is no comment, but a row of some drawing. */
export function checkComment(source: Source, { text, start }: Line): void {
  if (/^#+[ .]+#[# .]*$/.test(text))
    throw source.fault('this could be a row of cells, though it follows numbers', start);
}

export function noPattern(source: Source, [first]: readonly Line[]): Error {
  const fault = first ? `${NO_PATTERN}: it starts ${describe(first.text.slice(0, 40))}` : 'the file holds no pattern';
  return source.fault(`${fault}; ${WHAT_WE_READ}`, first?.start ?? 0);
}

/** Refuses a file that is mostly words, and whose cells are only a line of dots or stars, or a word such as `bob`. */
export function checkNotProse(source: Source, titles: readonly Line[], pattern: Pattern): void {
  const { format, population, width, height } = pattern;
  const isRuledLine = height === 1 && population === BigInt(width) && titles.length > FEW_WORDS;
  const isWord = format === 'rle' && !/[$!]/.test(source.text);
  if (titles.length && (isWord || (population ? isRuledLine : height <= titles.length)))
    throw noPattern(source, titles);
}

/** Detects several frames of a run saved as one board: rows that gaps divide into blocks of one height. */
export class FrameStackDetector {
  private readonly heights: number[] = [];
  private secondStart = 0;

  addRow(start: number, followsGap: boolean): void {
    const { heights } = this;
    if (!heights.length || followsGap) heights.push(0);
    if (heights.length === 2) this.secondStart ||= start;
    heights[heights.length - 1]++;
  }

  check(source: Source): void {
    const { heights, secondStart } = this;
    if (secondStart && heights[0] > 1 && heights.every((height) => height === heights[0])) {
      const blocks = `the rows come in ${heights.length} blocks of ${heights[0]}, like the frames of a run`;
      throw source.fault(`${blocks}; a file holds one pattern, so keep one, or fill the gaps with cells`, secondStart);
    }
  }
}

/** Words below some rows are the heading of another board, or else a part of the file that no reading accounts for. */
export function wordsAmongRows(source: Source, { text, start, next }: Line): Error {
  const below = source.nextLine(next);
  if (below && !hasWords(below.text)) return source.secondPattern(start);
  return source.fault(`${describe(text)} follows the rows; start it with # if it is a comment`, start);
}

// XLife's files, of which Life 1.05 and Life 1.06 are each one half: blocks that are drawn, and lists of coordinates.
// Old files mix the two under either header, or under none.

import { bodyOf } from '../pattern/body';
import { Runs } from '../pattern/runs';
import { describe } from '../support/checks';
import type { Row } from './brackets';
import { DOTS_AND_LETTERS, indentChecker, type RowReader, rowReader } from './drawn-rows';
import { takeExtension, takeHeading, takeLabelledWords, takeRule } from './header';
import { checkComment } from './headerless';
import type { Reading } from './signature';
import { type Line, type Source, SPREADSHEET_ERROR } from './source';

/** NumPy and spreadsheets write even whole numbers with a point or an exponent. */
export const PAIR =
  /^["']?([+-]?\d+(?:\.\d*)?(?:e\+?\d+)?)["']?[\s,;]+["']?([+-]?\d+(?:\.\d*)?(?:e\+?\d+)?)["']?[,;]*$/i;
/** A line that names a list's columns. Its group is there if y comes first. */
export const COLUMN_NAMES = /^#? ?"?(?:x"?[\s,;]+"?y|(y|row)"?[\s,;]+"?(?:x|col|column))"?(?:[,;\t]"?\w{2,}"?)?$/i;
/** Such a line is no comment, but a row that must be refused. */
const HASHES_AND_DOTS = /^#+\.[#.*]*$/;
/** `#P` starts a drawing, and `#R` a list, at an offset. `#A` starts a list at the origin. */
const BLOCK_START = /^#(?:A|[PR]\s*(?:([+-]?\d+)[\s,]+([+-]?\d+))?)$/;

export class XLifeReader {
  private readonly runs = new Runs();
  private left = 0;
  private top = 0;
  private row = 0;
  private isSwapped = false;
  private hasDrawing = false;
  private hasList = false;
  private hasHeader = false;
  private checkIndent: (line: Line) => void;
  private readonly readRow: RowReader;

  constructor(private readonly source: Source) {
    this.checkIndent = indentChecker(source);
    this.readRow = rowReader(source, this.runs, DOTS_AND_LETTERS);
  }

  readLines(): void {
    const isList = this.source.details.format === 'life106';
    for (const line of this.source.lines()) {
      const { text, start } = line;
      if (text[0] === '.' || text[0] === '*' || HASHES_AND_DOTS.test(text)) this.addDrawnRow(line);
      else if (!this.hasList && COLUMN_NAMES.test(text)) this.takeColumnNames(text);
      else if (text[0] === '#' && !SPREADSHEET_ERROR.test(text)) this.takeDirective(line);
      else if (!isList && !/^[-+\d]/.test(text)) this.addDrawnRow(line);
      else if (/[^\s,;]/.test(text)) this.addPair([text, start]);
    }
  }

  takeColumnNames(text: string): void {
    this.isSwapped = !!COLUMN_NAMES.exec(text)?.[1];
  }

  /** A bare `#N` means the normal rule. */
  private takeDirective(line: Line): void {
    const { source } = this;
    const { text, start } = line;
    if (this.hasList && !this.hasHeader) checkComment(source, line);
    const block = BLOCK_START.exec(text);
    this.hasHeader ||= !!block || /^#Life/i.test(text);
    if (block) {
      [this.left, this.top] = [source.coordinate(block[1] ?? '0', start), source.coordinate(block[2] ?? '0', start)];
      this.row = 0;
      this.checkIndent = indentChecker(source);
    } else if (/^#P(?![a-z])/.test(text)) {
      throw source.fault(`a block starts with ${describe(text)}; it takes #P x y`, start);
    } else if (/^#Life\s+1\.0/i.test(text) && this.runs.count) throw source.secondPattern(start);
    else if (/^#R(?![a-z])/.test(text)) takeRule(source, text.slice(2), start + 2);
    else if (text.startsWith('#CXRLE Gen=')) takeExtension(source, line);
    else if (text.startsWith('#D')) takeLabelledWords(source, text.slice(2), ' ');
    else if (!/^#(?:N$|Life\b)/i.test(text)) takeHeading(source, line);
  }

  addPair([text, start]: Row): void {
    const { source, isSwapped } = this;
    const pair = PAIR.exec(text.trim());
    if (!pair || Number(pair[1]) % 1 || Number(pair[2]) % 1)
      throw source.fault(`a line is ${describe(text)}; a list takes two whole numbers, x and y`, start);
    const x = this.left + source.coordinate(pair[isSwapped ? 2 : 1], start);
    const y = this.top + source.coordinate(pair[isSwapped ? 1 : 2], start);
    if (!Number.isSafeInteger(x) || !Number.isSafeInteger(y)) throw source.tooFar(start);
    this.runs.add(x, y, 1, 1);
    this.hasList = true;
  }

  private addDrawnRow(line: Line): void {
    if (this.hasList && !this.hasHeader)
      throw this.source.fault(
        'a drawing follows pairs of numbers; if those are cells too, put #P 0 0 here',
        line.start,
      );
    const y = this.top + this.row++;
    if (!Number.isSafeInteger(this.left + (line.text.length - 1)) || !Number.isSafeInteger(y))
      throw this.source.tooFar(line.start);
    this.checkIndent(line);
    this.readRow(line, this.left, y);
    this.hasDrawing = true;
  }

  /** The cells. The format that is reported is the one that they turned out to be in. */
  finish(): Reading {
    if (this.hasDrawing || this.hasList) this.source.details.format = this.hasDrawing ? 'life105' : 'life106';
    return { body: bodyOf(this.runs.sorted()) };
  }
}

export function readXLife(source: Source): Reading {
  const reader = new XLifeReader(source);
  reader.readLines();
  return reader.finish();
}

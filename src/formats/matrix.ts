// Rows of states, or of false and true, as people type them and as spreadsheets, JSON and Python print them.

import { Runs } from '../pattern/runs';
import { describe } from '../support/checks';
import { boardSize } from './board-size';
import { afterBrackets, BRACKETED_START, bracketedRows, type Row } from './brackets';
import { inFrame, stateFault, takeHeading } from './header';
import { checkComment, FrameStackDetector, hasWords, wordsAmongRows } from './headerless';
import { type Evidence, FITS, type Format, NONE, type Opening, RESEMBLES, type Reading } from './signature';
import { isComment, type Line, type Source, SPREADSHEET_ERROR } from './source';

const CELL = /^["']?(?:[01](?:\.0*)?(?:e[+-]?0+)?|true|false)["']?$/i;
const STATE = /^\d{1,3}(?:\.0*)?(?:e[+-]?0+)?$/i;
const RUN_TOGETHER = /^["']?(\d+)["']?$/;
/** A cell and what parts it from the next. Its groups are a number, `true`, and a comma or semicolon. */
const NEXT_CELL =
  /["']?(?:(0|[1-9]\d{0,2})(?:\.0*)?(?:e[+-]?0+)?|(true)|false)["']?(?:\s*([,;])\s*|$| *\t *|[^\S\t]+)/iy;
/** What a spreadsheet saves for a row with nothing in it. */
const EMPTY_ROW = /^[\s,;"]*$/;

const isCell = (field: string) => CELL.test(field.trim());

/** Whether a line is a row, though some of its cells may be wrong, as a spreadsheet's `n/a` or `#DIV/0!` is. */
function resemblesRow(text: string): boolean {
  if (SPREADSHEET_ERROR.test(text)) return true;
  if (isComment(text) && (text.includes(' ') || !/[,;\t]/.test(text))) return false;
  const fields = text.split(/[,;\t]/, 100);
  const words = text.split(/ +/, 100);
  return fields.length > 1 ? fields.some(isCell) : 2 * words.filter(isCell).length > words.length;
}

function weighMatrix({ row, ahead }: Opening): Evidence {
  if (BRACKETED_START.test(row)) {
    const first = afterBrackets(ahead);
    if (/^["']?(?:[01]|true|false)/i.test(first)) return FITS;
    return /^-?\d/.test(first) || (row[0] === '[' && resemblesRow(first.split(']', 1)[0])) ? RESEMBLES : NONE;
  }
  // The last cell of a sample may be cut off.
  const fields = row.match(/[^\s,;]+/g)?.slice(0, 20) ?? [];
  const isField = (field: string) => CELL.test(field) || STATE.test(field) || /^["']?[01]+["']?$/.test(field);
  if (fields.length && fields.every(isField)) return FITS;
  const isNumbers = /^["']?\d[^a-zA-Z$!]*$/.test(row);
  return isNumbers || resemblesRow(row) ? RESEMBLES : NONE;
}

const tabsBefore = ({ indent }: Line) => (indent ? indent.split('\t').length - 1 : 0);

/** Without brackets, each line is a row. */
function* rowsByLine(source: Source): Generator<Row> {
  let first: Line | undefined;
  let spacing: number | undefined;
  let emptyRows = 0;
  let hasComment = false;
  const frames = new FrameStackDetector();
  for (const line of source.lines()) {
    const { text, start } = line;
    emptyRows += line.blanksBefore;
    if (EMPTY_ROW.test(text)) emptyRows++;
    else if (isComment(text) && !resemblesRow(text)) {
      if (first) checkComment(source, line);
      takeHeading(source, line);
      hasComment = true;
    } else {
      if (first) {
        if (!/^["']?\d/.test(text) && hasWords(text) && !resemblesRow(text)) throw wordsAmongRows(source, line);
        if (tabsBefore(line) !== tabsBefore(first))
          throw source.fault('a cell is empty; a matrix takes 0 for a dead one', start);
        // Spreadsheets have stray empty rows. Elsewhere a gap parts two boards, unless every row has one.
        const isSpreadsheet = /[,;\t]/.test(first.text.slice(0, 100));
        spacing ??= Math.min(emptyRows, 1);
        if (hasComment || (!isSpreadsheet && emptyRows !== spacing))
          throw source.fault('a blank line or a comment parts these rows; a file holds one matrix, not several', start);
        if (emptyRows)
          source.note('The matrix has empty rows, which were passed over; a row of dead cells takes zeros.');
      }
      frames.addRow(start, emptyRows > 0);
      first ??= line;
      emptyRows = 0;
      hasComment = false;
      yield [text, start];
    }
  }
  frames.check(source);
}

/** Where a row's cells end. A spreadsheet pads it with empty ones if its title is wider. */
function endOfCells(text: string): number {
  let end = text.length;
  while (end && (text[end - 1] === ',' || text[end - 1] === ';' || !text[end - 1].trim())) end--;
  return end;
}

function cellFault(source: Source, text: string, position: number): Error {
  const [word] = text.split(/[\s,;]/, 1);
  const stray = Math.max(word.search(/\D/), 0);
  const cell = word ? describe(word.length > 20 ? word[stray] : word) : 'empty';
  return source.fault(`a cell is ${cell}; a matrix takes 0, 1 or a higher state up to 255`, position + stray);
}

class MatrixReader {
  readonly runs = new Runs();
  width = 0;
  height = 0;
  hasSeparators = false;
  /** The first cell in a state above 1, and whether any lies outside both the first row and the first column. */
  firstHigh: { readonly state: number; readonly position: number } | undefined;
  hasInnerHigh = false;
  /** How many cells of the third column are not 0. */
  thirdColumn = 0;
  /** The empty cells that stand before the first row's, and so may stand before every row's. */
  private margin: string | undefined;

  constructor(private readonly source: Source) {}

  addRow([padded, start]: Row): void {
    const text = padded.slice(0, endOfCells(padded));
    this.margin ??= /^[,;]*/.exec(text)?.[0] ?? '';
    const from = text.length - text.trimStart().length + this.margin.length;
    if (!text.length || !text.trimStart().startsWith(this.margin)) throw cellFault(this.source, '', start);
    const digits = RUN_TOGETHER.exec(text.slice(from))?.[1];
    const length = digits ? this.addDigits(digits, start + from) : this.addCells(text, from, start);
    this.width ||= length;
    if (length !== this.width)
      throw this.source.fault(`this row has ${length} cells; the first has ${this.width}`, start);
    this.height++;
  }

  private addCell(x: number, state: number, position: number): void {
    const { source, height: y } = this;
    if (state > 1) {
      if (state > 255) throw cellFault(source, String(state), position);
      if (source.details.rule && state >= source.stateLimit) throw stateFault(source, state, position);
      this.firstHigh ??= { state, position };
      this.hasInnerHigh ||= x > 0 && y > 0;
    }
    if (x === 2) this.thirdColumn++;
    this.runs.add(x, y, 1, state);
  }

  private addDigits(digits: string, start: number): number {
    for (let x = 0; x < digits.length; x++) if (digits[x] !== '0') this.addCell(x, +digits[x], start + x);
    return digits.length;
  }

  private addCells(text: string, from: number, start: number): number {
    let x = 0;
    let separator: string | undefined;
    for (let at = from; at < text.length; at = NEXT_CELL.lastIndex, x++) {
      NEXT_CELL.lastIndex = at;
      const cell = NEXT_CELL.exec(text);
      if (!cell) throw cellFault(this.source, text.slice(at), start + at);
      const mark = cell[3] ?? ' ';
      separator ??= mark;
      // A decimal comma looks like this, and so do several rows on one line.
      if (mark !== separator && NEXT_CELL.lastIndex < text.length)
        throw this.source.fault(`this row parts its cells with both "${separator}" and "${mark}"`, start + at);
      if (cell[2] || (cell[1] && cell[1] !== '0')) this.addCell(x, cell[2] ? 1 : +cell[1], start + at);
    }
    this.hasSeparators = true;
    return x;
  }
}

/** With no rule to say that there are states above 1, such numbers may be something else. */
function checkHighStates(source: Source, reader: MatrixReader): void {
  const { runs, firstHigh, hasInnerHigh, thirdColumn, width, height } = reader;
  if (!firstHigh || source.details.rule || source.size) return;
  const doubt =
    (!hasInnerHigh && 'it may be a size or the label of a row or column') ||
    (runs.cells === width * height && 'no cell is dead, as in a table of other numbers') ||
    (width === 3 && height > 3 && thirdColumn === height && 'the rows may be a list of x, y and state');
  if (!doubt) return;
  const advice = 'if it is a state, put a line such as "# Rule: WireWorld" above the matrix';
  throw source.fault(`a cell is "${firstHigh.state}", but ${doubt}; ${advice}`, firstHigh.position);
}

function readMatrix(source: Source): Reading {
  const reader = new MatrixReader(source);
  const firstLine = source.lineAt(source.contentStart).text;
  for (const row of BRACKETED_START.test(firstLine) ? bracketedRows(source) : rowsByLine(source)) reader.addRow(row);
  if (!reader.height) throw source.fault('the matrix has no cells', source.contentStart);
  checkHighStates(source, reader);
  const [width, height] = boardSize(source, reader.width, reader.height, 'nothing');
  if (width === 2 && reader.hasSeparators && !source.size && !/true|false/i.test(firstLine))
    source.note('Two columns of 0 and 1 were read as a matrix; if they are coordinates, put a line "x y" above them.');
  return inFrame(source, reader.runs, width, height);
}

export const MATRIX: Format = { name: 'matrix', title: 'a matrix', weigh: weighMatrix, read: readMatrix };

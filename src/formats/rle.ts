import { forEachRun } from '../pattern/cells';
import { cropPattern } from '../pattern/crop';
import { framedOnBlocks } from '../pattern/lattice';
import { insidesOf, type Pattern } from '../pattern/pattern';
import {
  adoptRuleFile,
  inFrame,
  RULE_LINE,
  takeComment,
  takeExtension,
  takeRule,
  takeRuleFile,
  takeWords,
} from './header';
import { captionLines, extensionLines, type Output, ruleWithGrid, written } from './output';
import { HEADER_START, type Header, headerHoldsRule, readHeader } from './rle-header';
import { MAX_RUN, RunLengthReader, STATES_A_PREFIX } from './run-length';
import {
  type Evidence,
  FITS,
  type Format,
  NONE,
  type Opening,
  RESEMBLES,
  type Reading,
  SURE,
  shareOf,
} from './signature';
import type { Source } from './source';

const MAX_LINE_LENGTH = 70;

/** A header with two fields. A line with only one may be a program's. */
const FULL_HEADER = /^(?:x|y|rule|h|v|skip|fps)\s*=.*\b(?:x|y|rule)\s*=/i;
const TWO_STATE_CELLS = /^[\d\s]*[bo.$Axyz][\d\sbo.$Axyz]*$/;
const MANY_STATE_CELLS = /^(?:[\d.$bo]|[p-y]?[A-X])+[p-y]?$/;
/** A word in capitals is cells too, but it is not this long, and has no count or dead cell before a live one. */
const UNLIKE_A_WORD = /[\d.][p-y]?[A-X]|.{30}/;

/** With no header, the format is judged by the cells alone. */
function weighRle({ row, isMarked }: Opening): Evidence {
  if (HEADER_START.test(row)) return /^rule/i.test(row) ? SURE : FITS;
  const [cells] = row.split('!', 1);
  const hasEnd = cells !== row || cells.includes('$');
  if (TWO_STATE_CELLS.test(cells)) return cells.includes('$') || /^[\dbo]+!/.test(row) ? SURE : FITS;
  if (MANY_STATE_CELLS.test(cells) && /[$A-X]/.test(cells)) {
    if (cells.includes('$') || (isMarked && hasEnd)) return SURE;
    return isMarked || hasEnd || UNLIKE_A_WORD.test(cells) ? RESEMBLES : NONE;
  }
  if (/\b(?:x|y|rule)\s*=/i.test(row) && !row.includes('://')) return RESEMBLES;
  const endsRows = /[bo.A-X]\d*\$[\dbo.$A-X]|[bo]\d*\$/.test(cells);
  const share = shareOf(cells, endsRows ? /[\dbo.$A-X]/g : /[\dbo]/g);
  return share > (endsRows ? 0.5 : 0.7) && /[bo$]/.test(cells) ? RESEMBLES : NONE;
}

/** Several lines with no `$` or `!` are a drawing's rows, which as RLE would run together into one. */
function checkNoDrawing(source: Source, start: number, end: number): void {
  const body = source.text.slice(start, end);
  if (/[$!]/.test(body) || !/\n[^\S\n]*[^\s#]/.test(body.trim())) return;
  throw source.fault('these lines have no $ or !, so they are no RLE; a drawing takes . and O, and no header', start);
}

/** Any text may follow the `!`. It is kept as comments, so that saving the pattern loses none of it. */
function takeClosingText(source: Source, from: number): void {
  for (const line of source.lines(from)) {
    const { text } = line;
    if (HEADER_START.test(text) || /^[\dbo$]*[bo]\d*!$/.test(text.slice(-100)))
      source.note('More cells or another pattern follow the !, and were kept only as comments.');
    if (/^#[CcD](?!XRLE)/.test(text)) takeComment(source, line);
    else if (!text.includes('\0')) takeWords(source, 'comment', text);
  }
}

/** Reads all that comes before the cells, and returns where they start. */
function readHeading(source: Source, header: Header): number {
  for (const line of source.lines()) {
    const { text, start } = line;
    if (text[0] === '#' || (text[0] === '!' && start < source.contentStart)) {
      if (/^#CXRLE\b/i.test(text)) takeExtension(source, line);
      else if (RULE_LINE.test(text)) takeRule(source, text.slice(2), start + 2);
      else takeComment(source, line);
      continue;
    }
    const cellsStart = HEADER_START.test(text) ? readHeader(source, line, header) : start;
    // The header may go on over the next line.
    if (cellsStart < start + text.length) return cellsStart;
  }
  return source.text.length;
}

function readRle(source: Source): Reading {
  const header: Header = { width: 0, height: 0 };
  takeRuleFile(source);
  const cellsStart = readHeading(source, header);
  adoptRuleFile(source);

  const reader = new RunLengthReader(source, 'RLE');
  const cellsEnd = reader.read(cellsStart, source.text.length);
  checkNoDrawing(source, cellsStart, cellsEnd);
  const runs = reader.finish();
  if (!reader.isClosed) source.note('The cells do not end with !, so the file may be cut short.');
  takeClosingText(source, cellsEnd);
  return inFrame(source, runs, header.width, header.height);
}

export const RLE: Format = {
  name: 'rle',
  title: 'RLE',
  declaration: FULL_HEADER,
  mark: /^#CXRLE|^#[rR]\s/,
  weigh: weighRle,
  read: readRle,
};

function multiStateToken(state: number): string {
  if (!state) return '.';
  const prefix = Math.floor((state - 1) / STATES_A_PREFIX);
  return (prefix ? 'pqrstuvwxy'[prefix - 1] : '') + String.fromCharCode(65 + ((state - 1) % STATES_A_PREFIX));
}

function writeCells(pattern: Pattern, output: Output): void {
  const { highestState } = insidesOf(pattern);
  const tokens =
    highestState > 1 ? Array.from({ length: highestState + 1 }, (_, state) => multiStateToken(state)) : ['b', 'o'];
  let line = '';
  let column = 0;
  let row = 0;
  const put = (count: number, token: string) => {
    if (!count) return;
    const run = count > 1 ? count + token : token;
    if (line.length + run.length > MAX_LINE_LENGTH) {
      output.line(line);
      line = '';
    }
    line += run;
  };
  forEachRun(pattern, (left, top, length, state) => {
    put(top - row, '$');
    put(top > row ? left : left - column, tokens[0]);
    for (let rest = length; rest > 0; rest -= MAX_RUN) put(Math.min(rest, MAX_RUN), tokens[state]);
    column = left + length;
    row = top;
  });
  put(1, '!');
  output.line(line);
}

/** Golly drops any cell that is further from the frame's top left than the grid is long, so such a frame must go. */
function framedForGolly(pattern: Pattern): Pattern {
  const { bounds, frame } = insidesOf(pattern);
  const { grid } = pattern;
  const overshoots = (start: 'x' | 'y', size: 'width' | 'height') =>
    bounds && grid?.[size] && bounds[start] + bounds[size] - frame[start] > grid[size];
  return overshoots('x', 'width') || overshoots('y', 'height') ? cropPattern(pattern) : pattern;
}

export function writeRle(given: Pattern): string {
  const pattern = framedOnBlocks(framedForGolly(given));
  const { x, y, width, height, generation, grid, ruleFile } = pattern;
  const size = `x = ${width}, y = ${height}`;
  const rule = ruleWithGrid(pattern);
  return written('rle', pattern, 0, (output) => {
    if (x || y || grid || generation) output.lines(extensionLines(pattern, '#', true, true));
    output.lines(captionLines(pattern, '#N', '#O', '#C'));
    // Cells may share the header's line, so a rule that could be taken for some has a line of its own.
    output.lines(headerHoldsRule(rule) ? [`${size}, rule = ${rule}`] : [`#r ${rule}`, size]);
    writeCells(pattern, output);
    if (ruleFile) output.lines(['', ruleFile.trimEnd()]);
  });
}

// Catagolue's names for objects, such as xq4_153: a class, and cells in extended Wechsler format.
// The cells go in strips of five rows, a base-32 digit for each column, with the low bit on top.

import { bodyOf } from '../pattern/body';
import { Runs } from '../pattern/runs';
import { takeHeading, takeRule } from './header';
import { type Evidence, FITS, type Format, NONE, type Opening, RESEMBLES, type Reading } from './signature';
import { isComment, NINE, type Source, ZERO } from './source';

export type Point = readonly [x: number, y: number];

const STRIP_ROWS = 5;
/** `y0` is 4 blank columns, and `yz` 39. */
const MAX_BLANKS = 39;
/** The digits w, x, y and z are no columns: 2 blank ones, 3, a counted number, and the end of the strip. */
const W = 32;
const Y = 34;
const Z = 35;

const CODE_START = /^x[spq]\d+_/;
/** The part of an object's address on Catagolue that comes before its code. Its rule comes after. */
const ADDRESS_START = /catagolue[\w.]{0,40}\/object\/(?=x[spq]\d+_)/i;

function weighApgcode({ row, ahead }: Opening): Evidence {
  if (CODE_START.test(row)) return /\s/.test(row) ? RESEMBLES : FITS;
  // An address above other lines is only a reference.
  return ADDRESS_START.test(row) && !ahead.trim().includes('\n') ? FITS : NONE;
}

function digitAt(code: string, at: number): number {
  const character = code.charCodeAt(at);
  return character <= NINE ? character - ZERO : character - 'a'.charCodeAt(0) + 10;
}

/** Goes along each strip once for each of its rows that has cells, so that they come in reading order. */
function readStrips(code: string): Runs {
  const runs = new Runs(3 * code.length);
  for (let stripStart = 0, top = 0; stripStart < code.length; top += STRIP_ROWS) {
    let at = stripStart;
    for (let row = 0, rowsUsed = 1; rowsUsed >> row; row++) {
      at = stripStart;
      for (let x = 0; at < code.length; ) {
        const digit = digitAt(code, at++);
        if (digit === Z) break;
        if (digit === Y) x += 4 + digitAt(code, at++);
        else if (digit >= W) x += digit - W + 2;
        else {
          if ((digit >> row) & 1) runs.add(x, top + row, 1, 1);
          rowsUsed |= digit;
          x++;
        }
      }
    }
    stripStart = at;
  }
  return runs;
}

/** Reads a line that has a code, perhaps within an address, and returns the code and its position. */
function readCodeLine(source: Source): [code: string, start: number] {
  const { text, start } = source.lineAt(source.contentStart);
  const address = CODE_START.test(text) ? undefined : ADDRESS_START.exec(text);
  const offset = address ? address.index + address[0].length : 0;
  const [, code, rule] = (address ? /^(\w+)(?:\/([\w-]+))?/ : /^([^/]*)(?:\/([^/]*))?/).exec(text.slice(offset)) ?? [];
  if (rule) takeRule(source, rule, start + offset + code.length + 1);
  return [code, start + offset];
}

function readApgcode(source: Source): Reading {
  for (const line of source.lines()) {
    if (isComment(line.text)) takeHeading(source, line);
    else if (line.start !== source.contentStart)
      throw source.fault('a second line follows the apgcode; a file holds one', line.start);
  }
  const [code, start] = readCodeLine(source);
  const cellsStart = code.indexOf('_') + 1;
  const digits = code.slice(cellsStart);
  let lastBlanks = 0;
  while (digits[digits.length - 1 - lastBlanks] === 'y') lastBlanks++;
  // Each y takes the digit after it, which may be another y.
  const stray = `${digits}${lastBlanks & 1 ? '\n' : ''}`.search(/[^\da-z]/);
  if (stray >= 0) throw source.unexpected(start + cellsStart + stray, 'an apgcode takes digits and small letters');

  const runs = readStrips(digits);
  const stated = /^xs(\d+)/.exec(code)?.[1];
  if (stated && Number(stated) !== runs.cells) {
    throw source.fault(`the apgcode is for a still life of ${Number(stated)} cells, but has ${runs.cells}`, start);
  }
  return { body: bodyOf(runs) };
}

export const APGCODE: Format = { name: 'apgcode', title: 'an apgcode', weigh: weighApgcode, read: readApgcode };

function blanks(count: number): string {
  const rest = count % MAX_BLANKS;
  return 'yz'.repeat(Math.floor(count / MAX_BLANKS)) + (['', '0', 'w', 'x'][rest] ?? `y${(rest - 4).toString(36)}`);
}

/** The part of an apgcode after the underscore, for cells at any position. */
export function writeWechsler(points: readonly Point[]): string {
  const [left, top] = [0, 1].map((axis) => points.reduce((least, point) => Math.min(least, point[axis]), Infinity));
  const strips: Map<number, number>[] = [];
  for (const [x, y] of points) {
    const strip = Math.floor((y - top) / STRIP_ROWS);
    strips[strip] ??= new Map();
    strips[strip].set(x - left, (strips[strip].get(x - left) ?? 0) | (1 << ((y - top) % STRIP_ROWS)));
  }
  const writeStrip = (strip: Map<number, number>) =>
    [...strip]
      .sort(([a], [b]) => a - b)
      .map(([x, column], i, all) => blanks(i ? x - all[i - 1][0] - 1 : x) + column.toString(32))
      .join('');
  return strips.map(writeStrip).join('z');
}

// Lists of coordinates: under a Life 1.06 or XLife header, under the names of their columns, in brackets, or bare.

import { forEachRun } from '../pattern/cells';
import type { Pattern } from '../pattern/pattern';
import { afterBrackets, BRACKETED_START, bracketedRows } from './brackets';
import { checkTwoStates, written } from './output';
import { type Evidence, FITS, type Format, NONE, type Opening, RESEMBLES, type Reading, SURE } from './signature';
import type { Source } from './source';
import { COLUMN_NAMES, PAIR, readXLife, XLifeReader } from './xlife';

const LIST_MARK = /^#(?:Life\b|[AR]$|R\s|[PIBEU](?![a-zA-Z])|\s?x[\s,;]+y$)/;
const HALF_A_PAIR = /^[^,;]*[,;] ?-?\d+$|^-?\d+[,;][^,;]*$/;
const PAIR_IN_BRACKETS = /[[{(]\s*([+-]?\d+)[\s,]+([+-]?\d+)\s*[\]})]/g;

/** Two columns of nothing but 0 and 1 are a matrix too. */
function cannotBeMatrix(pairs: Iterable<readonly string[] | null>): boolean {
  const isCell = (digits: string) => Number(digits) === 0 || Number(digits) === 1;
  for (const pair of pairs) if (pair && !(isCell(pair[1]) && isCell(pair[2]))) return true;
  return false;
}

function* pairsByLine(source: Source): Generator<readonly string[] | null> {
  for (const { text } of source.lines()) yield PAIR.exec(text);
}

function weighList({ row, ahead, isMarked, rest }: Opening): Evidence {
  if (COLUMN_NAMES.test(row)) return SURE;
  if (PAIR.test(row)) return isMarked ? SURE : cannotBeMatrix(pairsByLine(rest())) ? FITS : NONE;
  if (HALF_A_PAIR.test(row) && PAIR.test(ahead.split('\n', 2)[1] ?? '')) return RESEMBLES;
  const [firstInBrackets] = BRACKETED_START.test(row) ? afterBrackets(ahead).split(/[\]})]/, 1) : [''];
  if (!PAIR.test(firstInBrackets.trim())) return NONE;
  return isMarked ? SURE : cannotBeMatrix(rest().text.matchAll(PAIR_IN_BRACKETS)) ? FITS : NONE;
}

function readList(source: Source): Reading {
  const first = source.lineAt(source.contentStart);
  const isNamed = COLUMN_NAMES.test(first.text);
  const cellsStart = isNamed ? source.nextLine(first.next) : first;
  const hasHeader =
    first.text[0] === '#' || /(?:^|\n)[\t ]*#(?:Life|[ARP]\b|\s?x)/.test(source.text.slice(0, first.start));
  if (!isNamed && !hasHeader)
    source.note('The file has no header, and its pairs of numbers were read as coordinates, x and then y.');
  if (!cellsStart || !BRACKETED_START.test(cellsStart.text)) return readXLife(source);
  const reader = new XLifeReader(source);
  reader.takeColumnNames(first.text);
  for (const row of bracketedRows(source, cellsStart.start)) reader.addPair(row);
  return reader.finish();
}

export const LIFE_106: Format = {
  name: 'life106',
  title: 'a list of coordinates',
  declaration: /^#Life\s+1\.06/i,
  mark: LIST_MARK,
  weigh: weighList,
  read: readList,
};

export function writeLife106(pattern: Pattern): string {
  checkTwoStates('life106', pattern);
  const population = Number(pattern.population);
  // Short lines soon run out: on average, a line has at least as many characters as the population has digits.
  const minLineLength = Math.max('0 0\n'.length, String(population).length);
  return written('life106', pattern, population * minLineLength, (output) => {
    output.line('#Life 1.06');
    forEachRun(pattern, (x, y, length) => {
      const lineEnd = ` ${pattern.y + y}`;
      for (let i = 0; i < length; i++) output.line(pattern.x + x + i + lineEnd);
    });
  });
}

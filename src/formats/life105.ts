// Drawings in blocks, each at a position of its own.

import { forEachRun } from '../pattern/cells';
import { gridSuffix } from '../pattern/grid';
import type { Pattern } from '../pattern/pattern';
import { LIFE } from '../rules/rule';
import { describe } from '../support/checks';
import { captionLines, checkTwoStates, extensionLines, type Output, written } from './output';
import { type Evidence, type Format, NONE, type Opening, SURE } from './signature';
import { readXLife } from './xlife';

/** The format allows lines of 80 characters, so wider patterns are cut into blocks. */
const BLOCK_WIDTH = 80;
/** They are cut into bands of this many rows too, so that only one band is held at a time. */
const BAND_HEIGHT = 128;
/** Past this many dead rows, a new block is shorter. */
const MAX_GAP = 6;

const BLOCK_MARK = /^#(?:P(?:\s*[-+\d]|$)|R\s+[^\s/]*\/\S*$|Life\s+1\.)/;

/** The first block may have no `#P`, so a later one counts too. */
function weighBlocks({ row, isMarked, rest }: Opening): Evidence {
  return /^[.Oo*X#]+$/.test(row) && (isMarked || /\n[\t ]*#P[\t ]*(?:[-+\d]|\n)/.test(rest().text)) ? SURE : NONE;
}

export const LIFE_105: Format = {
  name: 'life105',
  title: 'Life 1.05',
  declaration: /^#Life\s+1\.05/i,
  mark: BLOCK_MARK,
  weigh: weighBlocks,
  read: readXLife,
};

function ruleLine({ rule, grid }: Pattern): string {
  if (/^[+-]?\d+[\s,]+[+-]?\d+$/.test(rule))
    throw new RangeError(`the rule ${describe(rule)} would read back as a position in life105; write rle`);
  return rule === LIFE && !grid ? '#N' : `#R ${rule.replace(/^B(\d*)\/S(\d*)$/, '$2/$1')}${gridSuffix(grid)}`;
}

/** A row's runs as pairs of start and end, and how many of those numbers are done with. */
interface BandRow {
  readonly y: number;
  readonly edges: number[];
  done: number;
}

/** Draws the part of a row that is in the block that starts at `left`, and moves past it. */
function drawRow(row: BandRow, left: number): string {
  const { edges } = row;
  const right = left + BLOCK_WIDTH;
  let line = '';
  while (edges[row.done] < right) {
    const end = Math.min(edges[row.done + 1], right);
    line = line.padEnd(edges[row.done] - left, '.').padEnd(end - left, '*');
    if (end < edges[row.done + 1]) edges[row.done] = end;
    else row.done += 2;
  }
  return line;
}

function writeBand(pattern: Pattern, band: readonly BandRow[], output: Output): void {
  for (let rows = band; rows.length; rows = rows.filter(({ edges, done }) => done < edges.length)) {
    const first = rows.reduce((least, { edges, done }) => Math.min(least, edges[done]), Infinity);
    const left = first - (first % BLOCK_WIDTH);
    let lastY = -Infinity;
    for (const row of rows) {
      const line = drawRow(row, left);
      if (!line) continue;
      if (row.y - lastY > MAX_GAP) output.line(`#P ${pattern.x + left} ${pattern.y + row.y}`);
      else while (++lastY < row.y) output.line('.');
      output.line(line);
      lastY = row.y;
    }
  }
}

/** The cells and their line ends, and a heading for each block that a run must cross in each band. */
function minSize(pattern: Pattern): number {
  const cells = Number(pattern.population) * (1 + 1 / BLOCK_WIDTH);
  const blocks = Number(pattern.population) / BLOCK_WIDTH / Math.min(pattern.height || 1, BAND_HEIGHT);
  return cells + Math.floor(blocks) * '#P 0 0\n'.length;
}

export function writeLife105(pattern: Pattern): string {
  checkTwoStates('life105', pattern);
  // A comment that looks like a name or an author goes under #C, where it cannot be taken for one.
  const caption = captionLines(pattern, '#D Name:', '#D Author:', '#C').map((line) =>
    line.replace(/^#C(?! (Name|Author):)/, '#D'),
  );
  return written('life105', pattern, minSize(pattern), (output) => {
    output.lines(['#Life 1.05', ...caption, ruleLine(pattern)]);
    // Under Life, a run is the same from any generation.
    output.lines(extensionLines(pattern, '#', false, pattern.rule !== LIFE));
    let band: BandRow[] = [];
    forEachRun(pattern, (x, y, length) => {
      if (y - band[0]?.y >= BAND_HEIGHT) {
        writeBand(pattern, band, output);
        band = [];
      }
      if (band.at(-1)?.y !== y) band.push({ y, edges: [], done: 0 });
      band[band.length - 1].edges.push(x, x + length);
    });
    writeBand(pattern, band, output);
  });
}

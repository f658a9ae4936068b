// The rows of a drawing, as plaintext, dblife and Life 1.05 have them: their characters, and their indentation.

import type { Runs } from '../pattern/runs';
import { checkRun } from './run-length';
import type { Line, Source } from './source';

export interface Glyphs {
  readonly dead: string;
  /** The characters for state 1, for state 2, and so on. */
  readonly states: readonly string[];
  /** What a message says that a row takes. */
  readonly legend: string;
}

const DEAD = '.-_·□';
const LETTERS = 'Oo*X';
/** A drawing in one of these has no other live character. */
const SOLE_LIVE = '#x@█■●';

const twoStates = (dead: string, live: string): Glyphs => ({
  dead,
  states: [live],
  legend: `${dead === ' ' ? 'a space' : dead} for dead and ${live === LETTERS ? 'O, o, * or X' : live} for alive`,
});

export const DOTS_AND_LETTERS = /* @__PURE__ */ twoStates('.', LETTERS);
export const WIREWORLD: Glyphs = {
  dead: ' ',
  states: ['H', 't', '.'],
  legend: 'H, t, . and spaces, as WireWorld does',
};

export const consistsOf = (text: string, characters: string) => new RegExp(`^[${escaped(characters)}]+$`).test(text);
const escaped = (characters: string) => characters.replaceAll('-', '\\-');
const firstOf = (characters: string, text: string) => [...characters].find((character) => text.includes(character));

/** Whether a line is a row in the glyphs of some drawing. */
export function isDrawnRow(text: string): boolean {
  return consistsOf(text, ` ${DEAD}${LETTERS}${SOLE_LIVE}`) || consistsOf(text, 'Ht. ');
}

/** The glyphs that a drawing's first rows show. With no other character for it, a dead cell is a space. */
export function glyphsOf(source: Source): Glyphs {
  let live: string | undefined;
  let dead: string | undefined;
  // A line that starts with # may be a comment, so it counts only if no other has a live cell.
  let deadAmongHashes: string | undefined;
  for (const { text } of source.lines()) {
    if (text[0] === '!' || text.endsWith('!')) continue;
    if (text[0] !== '#') {
      live ??= firstOf(`${LETTERS}${SOLE_LIVE}Ht`, text);
      dead ??= firstOf(DEAD, text);
      if (live && dead) break;
    } else if (deadAmongHashes !== '.' && isDrawnRow(text)) deadAmongHashes = firstOf(DEAD, text) ?? deadAmongHashes;
  }
  if (live === 'H' || live === 't') return WIREWORLD;
  if (!live || live === '#') return twoStates(dead ?? deadAmongHashes ?? ' ', '#');
  return twoStates(dead ?? ' ', LETTERS.includes(live) ? LETTERS : live);
}

function badCell(source: Source, position: number, { legend } = DOTS_AND_LETTERS): Error {
  return source.unexpected(position, `a row takes ${legend}`);
}

/** Adds a row's cells from (x, y) on, and returns its length. A spaced row has a space after each cell. */
export type RowReader = (line: Line, x: number, y: number, isSpaced?: boolean) => number;

export function rowReader(source: Source, runs: Runs, glyphs: Glyphs): RowReader {
  const { dead, states } = glyphs;
  const stray = new RegExp(`[^${escaped(dead + states.join(''))}]`);
  const live = new RegExp(states.map((characters) => `[${characters}]+`).join('|'), 'g');
  return (line, x, y, isSpaced = false) => {
    const text = isSpaced ? unspaced(source, line) : line.text;
    const at = text.search(stray);
    if (at >= 0) throw badCell(source, line.start + (isSpaced ? 2 * at : at), glyphs);
    for (let run = live.exec(text); run; run = live.exec(text)) {
      const state = states.length === 1 ? 1 : states.indexOf(run[0][0]) + 1;
      runs.add(x + run.index, y, run[0].length, state);
    }
    return text.length;
  };
}

/** A check for each row of a drawing in turn, which refuses one whose leading spaces may be meant for dead cells. */
export function indentChecker(source: Source): (line: Line) => void {
  let usual: string | undefined;
  return ({ text, start, indent }) => {
    if (start === source.afterTag) return;
    // Trimming a template string takes the indentation from its first row alone.
    if (start > 0 || !/[._·□-]/.test(text)) usual ??= indent;
    if (usual !== undefined && indent !== usual)
      throw source.fault('this row is indented unlike the others; in this drawing a space is no dead cell', start);
  };
}

/** The cells of a row that has a space after each. */
function unspaced(source: Source, { text, start }: Line): string {
  const cramped = text.search(/\S[^ ]| \s/);
  if (cramped >= 0) throw source.unexpected(start + cramped + 1, 'the first row has one space between its cells');
  return text.replaceAll(' ', '');
}

/** Reads one of dblife's rows, such as `3O9.OO`, and returns its length. */
export function readCountedRow(source: Source, { text, start }: Line, runs: Runs, y: number): number {
  // It never counts to 1, nor the dead cells at a row's end: such digits are more likely states.
  const run = /([2-9]|[1-9]\d+)?(?:([O*])|\.(?!(?<=\d\.)\.*$))/y;
  let x = 0;
  while (run.lastIndex < text.length) {
    const at = start + run.lastIndex;
    const found = run.exec(text);
    if (!found) throw badCell(source, at);
    const length = Number(found[1] ?? 1);
    if (found[2]) {
      checkRun(source, x, length, at);
      runs.add(x, y, length, 1);
    }
    x += length;
    if (x > Number.MAX_SAFE_INTEGER) throw source.tooFar(at);
  }
  return x;
}

/** In a drawing whose dead cells are spaces, a row's indentation is cells too. */
export class Margins {
  /** The narrowest, which may be only the indentation of the whole drawing. */
  least = Infinity;
  private first: Line | undefined;
  private readonly later = new Set<number>();
  /** Bit 0 if a live cell is in an even column, and bit 1 if one is in an odd one. */
  private columns = 0;
  private hasGap = false;
  /** The lengths of the lines, and of the spaces at their ends. */
  private readonly lengths = new Set<number>();
  private readonly paddings = new Set<number>();
  private afterEmptyLine: number | undefined;
  private lastEnd = 0;

  constructor(private readonly source: Source) {}

  /** The column in which a row's text starts. */
  add(line: Line): number {
    const { source } = this;
    const { text, start, indent } = line;
    const followsTag = source.afterTag >= start - indent.length && source.afterTag <= start;
    const margin = followsTag ? start - source.afterTag : indent.length;
    if (this.first && indent.lastIndexOf('\t') !== this.first.indent.lastIndexOf('\t'))
      throw source.fault('this row is indented with tabs unlike the others; a dead cell is one space', start);
    if (this.first) this.later.add(margin);
    if (this.first && source.text.slice(this.lastEnd, start).includes('\n\n')) this.afterEmptyLine ??= start;
    this.lastEnd = line.next - 1;
    this.lengths.add(margin + this.lastEnd - start);
    this.paddings.add(this.lastEnd - start - text.length);
    this.first ??= line;
    this.least = Math.min(this.least, margin);
    this.columns |= /\S(?: {2})*\S/.test(text) ? 3 : 1 << (margin & 1);
    this.hasGap ||= text.length > 1;
    return margin;
  }

  /** Refuses the drawing if its spaces may mean something else. */
  check(): void {
    const { source, first, later } = this;
    if (!first) return;
    // Whoever pads each row to the board's width would not leave a dead row empty.
    if (this.afterEmptyLine && this.paddings.size > 1 && this.lengths.size === 1)
      throw source.secondPattern(this.afterEmptyLine);
    const advice = 'draw dead cells as dots';
    if (this.hasGap && this.columns !== 3)
      throw source.fault(`every other column is blank, so a space may be a cell or part two; ${advice}`, first.start);
    // Trimming a template string takes the indentation from its first row alone.
    if ((first.start === 0 || first.start === source.afterTag) && later.size === 1 && [...later][0] > 1)
      throw source.fault(`this row is indented unlike the others, so a space may be no cell; ${advice}`, first.start);
  }
}

// One row of a drawing, as plaintext, dblife and Life 1.05 have them.

import type { Runs } from '../pattern/runs';
import { DOTS_AND_LETTERS, escaped, type Glyphs } from './glyphs';
import { checkRun } from './run-length';
import type { Line, Source } from './source';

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

/** A function that is shown each row of a drawing, and refuses one whose leading spaces may be meant for dead cells. */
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

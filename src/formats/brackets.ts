// Rows in brackets, as JSON, Python, C, Mathematica and MATLAB have them.

import { takeHeading } from './header';
import type { Source } from './source';

export const BRACKETED_START = /^(?:(?:np\.)?array\()?\s*[[{(]/;

/** What follows the brackets that open a text. */
export function afterBrackets(text: string): string {
  return text.replace(/^(?:(?:np\.)?array)?[\s[{(]+/, '');
}

/** A row's text, and where it starts. */
export type Row = readonly [text: string, start: number];

/** With brackets, a row is an innermost pair of them, wherever the lines break. */
export function* bracketedRows(source: Source, from = source.contentStart): Generator<Row> {
  const { text } = source;
  for (const line of source.lines()) {
    if (line.start >= source.contentStart) break;
    takeHeading(source, line);
  }
  const token = /([[{(])([^[\]{}()]*)[\]})]|([[{(]|(?:np\.)?array\()|([\]})])|[\s,;]+|dtype=[\w.]+/y;
  let depth = 0;
  let rowDepth = -1;
  let hasClosed = false;
  for (let at = from; at < text.length; at = token.lastIndex) {
    token.lastIndex = at;
    const found = token.exec(text);
    depth += found?.[3] ? 1 : found?.[4] ? -1 : 0;
    if (!found || depth < 0) throw source.unexpected(at, 'brackets take rows of numbers');
    if (hasClosed && (found[1] || found[3])) throw source.secondPattern(at);
    // The bracket that closes around a board's rows ends it, though it may be one of a stack.
    hasClosed ||= !!found[4] && depth < Math.max(rowDepth, 1);
    if (!found[1]) continue;
    if (rowDepth >= 0 && depth !== rowDepth) throw source.fault('this row is nested unlike the others', at);
    rowDepth = depth;
    // Inside a single pair, as in MATLAB or a flat array, rows end at semicolons and line breaks.
    let start = at + 1;
    for (const row of depth === 0 && /[\s,]/.test(found[2]) ? found[2].split(/[;\n]/) : [found[2]]) {
      if (depth || row.trim()) yield [row, start];
      start += row.length + 1;
    }
  }
  if (depth) throw source.fault('the file ends before its last bracket closes', text.trimEnd().length);
}

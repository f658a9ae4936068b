// Lines, words and settings, as tables and trees both have them.

import { describe } from '../../support/checks';
import { ParseError } from '../../support/parse-error';

export interface Line {
  /** From 1. */
  readonly number: number;
  readonly text: string;
}

/** A word of a line, which knows where it stands. */
export interface Word {
  readonly text: string;
  readonly line: number;
  readonly column: number;
}

/** A section's lines that are not blank, and the place to blame for what it lacks. */
export interface Section {
  readonly heading: Word;
  readonly lines: Line[];
}

export function fault(reason: string, { line, column }: Word): ParseError {
  return new ParseError(reason, line, column);
}

/** Far more than a node of 256 states needs. */
const MAX_WORDS = 4096;

/** A line's text before any `#`, and the comment from there on. */
export function splitComment(text: string): [code: string, comment: string] {
  const start = text.indexOf('#');
  return start < 0 ? [text, ''] : [text.slice(0, start), text.slice(start)];
}

/** The words before any comment. By default spaces, commas, colons, equals signs and braces only keep them apart. */
export function wordsOf({ number, text }: Line, pattern = /[^\s,:={}]+/g): Word[] {
  const words: Word[] = [];
  for (const found of splitComment(text)[0].matchAll(pattern)) {
    const word = { text: found[0], line: number, column: found.index + 1 };
    if (words.push(word) > MAX_WORDS) throw fault(`a line has more than ${MAX_WORDS} items`, word);
  }
  return words;
}

/** The part of a word from one character up to another. */
export function partOf({ text, line, column }: Word, start: number, end?: number): Word {
  return { text: text.slice(start, end), line, column: column + start };
}

export function isNumber(word: Word): boolean {
  return /^\d+$/.test(word.text);
}

/** As in Golly, a number ends with its digits, and the rest of its word is passed over: `2;` is 2. */
export function numberIn(word: Word, what: string, least: number, most: number): number {
  const value = Number.parseInt(word.text, 10);
  if (value >= least && value <= most) return value;
  throw fault(`${what} is ${describe(word.text)}; it takes a whole number from ${least} to ${most}`, word);
}

/** Which of these settings a line such as `n_states:4` gives, in any letter case. */
export function settingIn<Key extends string>({ text }: Line, keys: readonly Key[]): Key | undefined {
  const name = /^\s*(\w+)(?![^\s:=])/.exec(text)?.[1].toLowerCase();
  return keys.find((key) => key === name);
}

/** The value of each setting. As in Golly, the last one given holds for the whole section. */
export function readSettings<Key extends string>({ heading, lines }: Section, keys: readonly Key[]): Record<Key, Word> {
  const values: Partial<Record<Key, Word>> = {};
  for (const line of lines) {
    const key = settingIn(line, keys);
    if (!key) continue;
    const [name, value, extra] = wordsOf(line);
    // A remark may follow a number, but `rotate4 reflect` is not rotate4.
    if (!value || (extra && !/^\+?\d/.test(value.text))) throw fault(`${key} takes one value`, extra ?? name);
    values[key] = value;
  }
  const missing = keys.find((key) => !values[key]);
  if (!missing) return values as Record<Key, Word>;
  const firstOther = lines.find((line) => !settingIn(line, keys) && wordsOf(line).length);
  throw fault(
    `${missing} is missing; ${keys.join(', ')} must come first`,
    firstOther ? wordsOf(firstOther)[0] : heading,
  );
}

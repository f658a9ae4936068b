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

export function fault(reason: string, { line, column }: Word): ParseError {
  return new ParseError(reason, line, column);
}

/** Far more than a node of 256 states needs. */
const MAX_WORDS = 4096;

/** The words before any `#`. Spaces, commas, colons, equals signs and braces only keep them apart. */
export function wordsOf({ number, text }: Line): Word[] {
  const words: Word[] = [];
  const pattern = /[^\s,:={}#]+|#/g;
  for (let found = pattern.exec(text); found && found[0] !== '#'; found = pattern.exec(text)) {
    const word = { text: found[0], line: number, column: found.index + 1 };
    if (words.push(word) > MAX_WORDS) throw fault(`a line has more than ${MAX_WORDS} items`, word);
  }
  return words;
}

export function isNumber(word: Word): boolean {
  return /^\d+$/.test(word.text);
}

export function numberIn(word: Word, what: string, least: number, most: number): number {
  const value = Number(word.text);
  if (isNumber(word) && value >= least && value <= most) return value;
  throw fault(`${what} is ${describe(word.text)}; it takes a whole number from ${least} to ${most}`, word);
}

/** A section's lines that are not blank, and the place to blame for what it lacks. */
export interface Section {
  readonly heading: Word;
  readonly lines: Line[];
}

/** The lines such as `n_states:4` that open a section. */
export class Settings<Key extends string> {
  private readonly values = new Map<string, Word>();

  constructor(private readonly keys: readonly Key[]) {}

  /** Whether this line was one of them. A later value replaces an earlier one. */
  take([key, value, extra]: readonly Word[]): boolean {
    if (!this.keys.includes(key.text as Key)) return false;
    if (!value || extra) throw fault(`${key.text} takes one value`, extra ?? key);
    this.values.set(key.text, value);
    return true;
  }

  /** `user` is what needs it. */
  get(key: Key, user: Word): Word {
    const value = this.values.get(key);
    if (!value) throw fault(`${key} is missing; ${this.keys.join(', ')} must come first`, user);
    return value;
  }
}

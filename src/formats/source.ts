import type { Details } from '../pattern/pattern';
import { describe } from '../support/checks';
import { ParseError } from '../support/parse-error';

const TAB = 0x9;
export const NEWLINE = 0xa;
export const SPACE = 0x20;
export const ZERO = 0x30;
export const NINE = 0x39;

const MAX_NOTES = 20;

/** A line without the space around it. Positions count characters from the start of the file. */
export interface Line {
  readonly text: string;
  readonly start: number;
  /** The space that was before the text. */
  readonly indent: string;
  /** Where the next line starts. */
  readonly next: number;
  /** How many blank lines lie between it and the line before. */
  readonly blanksBefore: number;
}

export function isComment(text: string): boolean {
  return text[0] === '#' || text[0] === '!';
}

/** What a spreadsheet saves for a cell that went wrong. At the start of a row it looks like a comment. */
export const SPREADSHEET_ERROR = /^#(?:DIV\/0!|N\/A\b|NAME\?|NULL!|NUM!|REF!|VALUE!)/;

/** A file being read: its text, what has been learnt about its pattern, and errors that know their place. */
export class Source {
  readonly details: { -readonly [Key in keyof Details]: Details[Key] } & { comments: string[]; notes: string[] } = {
    comments: [],
    notes: [],
  };
  /** The rule as the file spells it, without its grid suffix. */
  writtenRule = '';
  /** Where an opening tag ends that has the first row on its line. That row is indented from there. */
  afterTag = -1;
  /** The frame's top left, if the file gives it. */
  position: [x: number, y: number] | undefined;
  /** The numbers that stand above the rows for a size, where they start, and where the next line does. */
  size: { readonly numbers: readonly number[]; readonly start: number; readonly next: number } | undefined;
  /** How many times the file has given a rule. */
  ruleLines = 0;
  /** How many states the rule has, as far as we know. */
  states = 2;
  /** A cell in this state or a higher one is a fault. */
  stateLimit = 2;

  /** `contentStart` is where the line begins that showed the format. */
  constructor(
    public text: string,
    readonly contentStart = 0,
  ) {}

  lineAt(position: number, blanksBefore = 0): Line {
    const lineBreak = this.text.indexOf('\n', position);
    const end = lineBreak < 0 ? this.text.length : lineBreak;
    const whole = this.text.slice(position, end);
    const text = whole.trim();
    const indent = text === whole ? '' : whole.slice(0, whole.length - whole.trimStart().length);
    return { text, start: position + indent.length, indent, next: end + 1, blanksBefore };
  }

  /** The first line from this position on that is not blank. Blank ones cost no more than their characters. */
  nextLine(from: number): Line | undefined {
    const { text } = this;
    let lineStart = from;
    for (let at = from, blanks = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === NEWLINE) {
        lineStart = at + 1;
        blanks++;
      } else if (code !== SPACE && code !== TAB && text[at].trim()) return this.lineAt(lineStart, blanks);
    }
    return undefined;
  }

  /** The lines that are not blank. */
  *lines(from = 0): Generator<Line> {
    for (let line = this.nextLine(from); line; line = this.nextLine(line.next)) yield line;
  }

  /** Tells the user what was guessed, dropped or suspected. */
  note(sentence: string): void {
    const { notes } = this.details;
    if (notes.length < MAX_NOTES && !notes.includes(sentence)) notes.push(sentence);
  }

  lineNumberAt(position: number): number {
    let line = 1;
    for (let at = 0; at < position; at++) line += +(this.text.charCodeAt(at) === NEWLINE);
    return line;
  }

  fault(reason: string, position: number): ParseError {
    const lineStart = position && this.text.lastIndexOf('\n', position - 1) + 1;
    return new ParseError(reason, this.lineNumberAt(position), position - lineStart + 1);
  }

  unexpected(position: number, wanted: string): ParseError {
    const character = String.fromCodePoint(this.text.codePointAt(position) ?? NEWLINE);
    return this.fault(`unexpected ${describe(character)}; ${wanted}`, position);
  }

  secondPattern(position: number): ParseError {
    return this.fault('a second pattern starts here; a file holds one', position);
  }

  /** For a file that is well formed, but past a limit. */
  tooLarge(reason: string, position: number): RangeError {
    return new RangeError(this.fault(reason, position).message);
  }

  tooFar(position: number): RangeError {
    return this.tooLarge('a cell lies beyond 2^53; only a macrocell file reaches so far', position);
  }

  coordinate(digits: string, position: number): number {
    const value = Number(digits) + 0;
    if (Number.isSafeInteger(value)) return value;
    throw this.tooLarge(`${describe(digits)} is beyond 2^53; only a macrocell file reaches so far`, position);
  }
}

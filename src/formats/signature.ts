// What each format tells `detect`: how its files are known, and how they are read.

import type { Body } from '../pattern/body';
import type { BigBox } from '../pattern/box';
import type { Pattern } from '../pattern/pattern';
import type { Source } from './source';

/** Evidence that a pattern in some format starts at a line. The strongest wins. */
export type Evidence = typeof NONE | typeof RESEMBLES | typeof FITS | typeof SURE;

/** No format takes the line, so it is words for people. */
export const NONE = 0;
/** It may be a damaged row. To pass over one would misread the file, so the reader gets to say what is wrong. */
export const RESEMBLES = 1;
/** It is a good row, though a title could look so too. */
export const FITS = 2;
/** It is a good row that could be nothing else, or a comment above it agrees. */
export const SURE = 3;

/** A line at which a pattern may start. */
export interface Opening {
  /** The line, or the first part of a long one. */
  readonly row: string;
  /** The same, running on over the next few lines. */
  readonly ahead: string;
  /** Whether a comment before it had the format's `mark`. */
  readonly isMarked: boolean;
  /** All the text that the pattern would have, from this line on. It takes time, so ask only about a row that fits. */
  rest(): Source;
}

/** A file's cells, and the frame that it gives them, if it gives one. Its other details are left in the source. */
export interface Reading {
  readonly body: Body;
  readonly frame?: BigBox;
}

export interface Format {
  /** What `pattern.format` says. */
  readonly name: NonNullable<Pattern['format']>;
  /** What a message calls it. */
  readonly title: string;
  /** A line that settles the format by itself, even if it looks like a comment. */
  readonly declaration?: RegExp;
  /** A comment that is typical of the format. */
  readonly mark?: RegExp;
  weigh?(opening: Opening): Evidence;
  read(source: Source): Reading;
}

/** The share of a text's characters, spaces apart, that are in a class. The expression must be global. */
export function shareOf(text: string, characters: RegExp): number {
  const solid = text.replace(/\s/g, '');
  return 1 - solid.replace(characters, '').length / solid.length;
}

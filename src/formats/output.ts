// What the writers share: a file that cannot grow past what is read, and the lines that come before the cells.

import { isSafeBox } from '../pattern/box';
import { gridSuffix } from '../pattern/grid';
import { insidesOf, type Pattern } from '../pattern/pattern';
import { MAX_FILE_SIZE } from './decode';
import { MAX_GENERATION_DIGITS } from './header';

/** A tree must be spelt out cell by cell before it can be written in any format but its own. */
const MAX_LISTED_CELLS = 1 << 26;
/** A larger file is measured before it is kept, so that refusing one takes no more memory than this. */
const MAX_UNMEASURED = 1 << 25;

/** A file being written. Past `maxKept` characters, it only counts them. */
export class Output {
  size = 0;
  private readonly chunks: string[] = [];
  private pending: string[] = [];

  constructor(
    private readonly maxKept: number,
    private readonly tooLarge: () => Error,
  ) {}

  line(text: string): void {
    this.size += text.length + 1;
    if (this.size > MAX_FILE_SIZE) throw this.tooLarge();
    // Joining as we go flattens the lines, each of which is many small strings.
    if (this.size <= this.maxKept && this.pending.push(text) === 1024) this.flush();
  }

  lines(texts: readonly string[]): void {
    for (const text of texts) this.line(text);
  }

  private flush(): void {
    if (this.pending.length) this.chunks.push(`${this.pending.join('\n')}\n`);
    this.pending = [];
  }

  toString(): string {
    this.flush();
    return this.chunks.join('');
  }
}

/** The text that `write` gives, which may be asked twice. `minSize` is what it is known to need. */
export function written(format: string, pattern: Pattern, minSize: number, write: (output: Output) => void): string {
  const { width, height, population } = pattern;
  const tooLarge = () =>
    new RangeError(`${population} cells in a ${width}×${height} frame are too many for ${format}; write macrocell`);
  const cannotList = 'tree' in insidesOf(pattern).body && population > MAX_LISTED_CELLS;
  if (minSize > MAX_FILE_SIZE || cannotList) throw tooLarge();
  if (!isSafeBox(pattern)) throw new RangeError(`the cells lie beyond 2^53, too far for ${format}; write macrocell`);
  const keeping = (most: number): string => {
    const output = new Output(most, tooLarge);
    write(output);
    return output.size <= most ? output.toString() : keeping(MAX_FILE_SIZE);
  };
  return keeping(MAX_UNMEASURED);
}

export function checkTwoStates(format: string, pattern: Pattern): void {
  const { highestState } = insidesOf(pattern);
  if (highestState > 1)
    throw new RangeError(`a cell is in state ${highestState}; ${format} holds only 0 and 1: write rle or macrocell`);
}

/** Golly takes the rest of a very long line for a line of its own. */
const LINE_PIECE = /[\s\S]{1,4000}/gu;
// biome-ignore lint/suspicious/noControlCharactersInRegex: each of these ends a line for some reader
export const LINE_BREAK = /\r\n|[\0\n\v\f\r\x1a\x85\u2028\u2029]/;

/** Name, author and comments, each line behind its tag, so that no words can ever be read as cells. */
export function captionLines(pattern: Pattern, nameTag: string, authorTag: string, commentTag: string): string[] {
  const tagged = (tag: string, words: string) =>
    (words.match(LINE_PIECE) ?? ['']).map((piece) => `${tag} ${piece}`.trimEnd());
  const oneLine = (tag: string, words: string | undefined) =>
    words ? tagged(tag, words.split(LINE_BREAK).join(' ')) : [];
  const comments = pattern.comments.flatMap((comment) => comment.split(LINE_BREAK));
  return [
    ...oneLine(nameTag, pattern.name),
    ...oneLine(authorTag, pattern.author),
    ...comments.flatMap((line) => tagged(commentTag, line)),
  ];
}

export function ruleWithGrid({ rule, grid }: Pattern): string {
  return rule + gridSuffix(grid);
}

export function generationDigits({ generation }: Pattern): string {
  const digits = String(generation);
  if (digits.length <= MAX_GENERATION_DIGITS) return digits;
  throw new RangeError(`the generation has ${digits.length} digits; a file takes ${MAX_GENERATION_DIGITS}`);
}

/** Golly's line for the position and the generation, behind a comment's mark, if either is to be kept. */
export function extensionLines(pattern: Pattern, mark: string, hasPosition: boolean, hasGeneration: boolean): string[] {
  const position = hasPosition ? ` Pos=${pattern.x},${pattern.y}` : '';
  const generation = hasGeneration && pattern.generation ? ` Gen=${generationDigits(pattern)}` : '';
  return position || generation ? [`${mark}CXRLE${position}${generation}`] : [];
}

// Drawings, as LifeWiki's .cells files have them and as people's own programs print them.
// David Bell's dblife is the same, with counts and an origin.

import { Runs } from '../pattern/runs';
import { boardSize } from './board-size';
import {
  consistsOf,
  type Glyphs,
  glyphsOf,
  indentChecker,
  isDrawnRow,
  Margins,
  type RowReader,
  readCountedRow,
  rowReader,
  WIREWORLD,
} from './drawn-rows';
import { inFrame, takeExtension, takeHeading, takeLabelledWords, takeRule, takeRuleRemark } from './header';
import { FrameStackDetector, hasWords, wordsAmongRows } from './headerless';
import {
  type Evidence,
  FITS,
  type Format,
  NONE,
  type Opening,
  RESEMBLES,
  type Reading,
  SURE,
  shareOf,
} from './signature';
import { isComment, type Line, type Source } from './source';

const COUNTED_ROW = /^(?:(?:[1-9]\d*)?[.O*])+\d*$/;
/** dblife's moves left, down, up and right, as in vi, before it takes that place for the top left. */
const ORIGIN_LINE = /^(?:\d{0,16}[hjkl]){0,4}@!$/;
/** In a drawing with letters, such a line is no comment, but a row that must be refused. */
const STRAY_HASHES = /^#(?!O$)[#.Oo*X]+$/;

function weighPlaintext({ row, ahead, isMarked }: Opening): Evidence {
  // A line of hyphens is a dead row above others of its kind, and otherwise underlines a title.
  const below = /\n\s*(.*)/.exec(ahead)?.[1].trim() ?? row;
  if (/^[-_ ]+$/.test(row) && (below.includes('.') || !isDrawnRow(below))) return NONE;
  if (isDrawnRow(row.trimEnd())) return isMarked ? SURE : FITS;
  if (isMarked && COUNTED_ROW.test(row)) return SURE;
  return shareOf(row, /[.O*#]/g) > 0.5 && !/[$!\d]/.test(row) ? RESEMBLES : NONE;
}

/** It may be a damaged one, which must not be passed over as a comment. */
function isRowOfHashes(text: string, dead: string): boolean {
  return (
    consistsOf(text, `#. ${dead}`) || STRAY_HASHES.test(text) || (/^#[#.]/.test(text) && shareOf(text, /[#.]/g) > 0.5)
  );
}

/** Where the last comment with words ends that comes before any row, or 0. */
function endOfHeading(source: Source, dead: string): number {
  let end = 0;
  for (const { text, next } of source.lines()) {
    if (text === '#') continue;
    if (!isComment(text) || isRowOfHashes(text, dead)) break;
    end = next;
  }
  return end;
}

class DrawingReader {
  private readonly runs = new Runs();
  private readonly glyphs: Glyphs;
  private readonly readRow: RowReader;
  private readonly checkIndent: (line: Line) => void;
  private readonly margins: Margins | undefined;
  private readonly frames = new FrameStackDetector();
  private readonly isInHashes: boolean;
  private readonly headingEnd: number;
  private width = 0;
  private height = 0;
  /** What has come since the last row. */
  private blankLines = 0;
  private hasComment = false;
  private isSpaced: boolean | undefined;
  private isRagged = false;
  private hasDeadEnd = false;
  /** Where a name or an origin came after some rows. Another row then starts a second pattern. */
  private restart: number | undefined;
  private hasRemarks = false;
  private hasOrigin = false;

  constructor(private readonly source: Source) {
    this.glyphs = glyphsOf(source);
    this.readRow = rowReader(source, this.runs, this.glyphs);
    this.checkIndent = indentChecker(source);
    this.margins = this.glyphs.dead === ' ' ? new Margins(source) : undefined;
    this.isInHashes = this.glyphs.states[0] === '#';
    this.headingEnd = this.isInHashes ? endOfHeading(source, this.glyphs.dead) : 0;
  }

  read(): Reading {
    const { source, runs, margins } = this;
    for (const line of source.lines()) {
      if (this.height) this.blankLines += line.blanksBefore;
      if (line.text[0] === '!' || (line.text[0] === '#' && !this.isRow(line))) this.takeComment(line);
      else if (line.text.endsWith('@!') && ORIGIN_LINE.test(line.text)) this.takeOrigin(line);
      else this.addRow(line);
    }
    margins?.check();
    // Whoever writes out the dead cells at a row's end would not leave a dead row blank.
    if (this.hasDeadEnd && !this.isRagged) this.frames.check(source);
    if (margins && !this.hasRemarks) this.checkLetters();
    if (this.glyphs === WIREWORLD && !source.details.rule) takeRule(source, 'WireWorld', 0);

    const indent = margins && this.height && !source.size ? margins.least : 0;
    const omitted = margins ? 'row ends and last rows' : 'row ends';
    const [width, height] = boardSize(source, this.width - indent, this.height, omitted);
    return inFrame(source, runs, width, height, indent);
  }

  /** For a line that starts with #. A lone one is a cell in a drawing of them, unless it is among the comments above. */
  private isRow({ text, start }: Line): boolean {
    if (!this.isInHashes) return STRAY_HASHES.test(text) || (this.height > 0 && text !== '#' && isDrawnRow(text));
    if (text !== '#' || this.height || this.headingEnd === 0) return isRowOfHashes(text, this.glyphs.dead);
    if (start >= this.headingEnd)
      this.source.note('A lone # after the comments was taken for one of them, and not for a cell.');
    return false;
  }

  private takeComment(line: Line): void {
    const { source } = this;
    const { text, start } = line;
    this.hasComment = true;
    this.hasRemarks ||= text[0] === '!';
    if (this.height && text.startsWith('!Name:')) this.restart ??= start;
    if (text[0] === '#') takeHeading(source, line);
    else if (text.startsWith('!CXRLE ')) takeExtension(source, line);
    else if (!takeRuleRemark(source, text.slice(1), start)) takeLabelledWords(source, text.slice(1));
  }

  private takeOrigin({ text, start }: Line): void {
    if (this.height) this.restart ??= start;
    const moves = { h: 0, j: 0, k: 0, l: 0 };
    for (const [, count, key] of text.matchAll(/(\d*)([hjkl])/g)) moves[key as 'h'] += Number(count || 1);
    const along = (distance: number) => this.source.coordinate(String(distance), start);
    this.source.position ??= [along(moves.l - moves.h), along(moves.j - moves.k)];
    this.hasOrigin = true;
  }

  private addRow(line: Line): void {
    const { source, margins } = this;
    const { text, start } = line;
    if (this.restart) throw source.secondPattern(this.restart);
    const isCounted = (this.hasOrigin || this.hasRemarks) && /\d/.test(text);
    if (this.height && /[^.Oo*X#]/.test(text) && hasWords(text)) throw wordsAmongRows(source, line);
    if (isCounted && !this.hasOrigin) source.note('Numbers in the drawing were read as counts, as dblife has them.');
    if (!margins) this.checkIndent(line);
    // Under a size, blank lines above the first row are the board's too.
    if (margins && source.size && !this.height && !this.hasComment)
      this.blankLines = source.lineNumberAt(start) - source.lineNumberAt(source.size.next);
    this.isSpaced ??= !margins && text[1] === ' ';

    const x = margins?.add(line) ?? 0;
    const y = this.height + this.blankLines;
    const end = isCounted ? readCountedRow(source, line, this.runs, y) : x + this.readRow(line, x, y, this.isSpaced);
    // In a .cells file, which has remarks, a blank line is a dead row whatever the other rows are like.
    this.frames.addRow(start, this.hasComment || (this.blankLines > 0 && !this.hasRemarks));
    this.isRagged ||= this.height > 0 && end !== this.width;
    this.hasDeadEnd ||= text.endsWith(this.glyphs.dead);
    this.width = Math.max(this.width, end);
    this.height = y + 1;
    this.blankLines = 0;
    this.hasComment = false;
  }

  /** In a drawing of nothing but X and O, one of them is most likely dead. */
  private checkLetters(): void {
    const { source } = this;
    const rows = source.text.slice(source.contentStart).replace(/#.*/g, '');
    const [one, other] = [...'Oo*X'].filter((letter) => rows.includes(letter));
    if (other)
      throw source.fault(`either ${one} or ${other} may be dead; draw dead cells as dots`, source.contentStart);
  }
}

export const PLAINTEXT: Format = {
  name: 'plaintext',
  title: 'plaintext',
  declaration: ORIGIN_LINE,
  mark: /^!/,
  weigh: weighPlaintext,
  read: (source) => new DrawingReader(source).read(),
};

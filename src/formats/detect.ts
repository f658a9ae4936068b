// Finds where a file's pattern starts, and its format, by content.
//
// The lines are taken in turn. One that declares a format settles it. Any other that is no comment is weighed by every
// format, and the strongest evidence wins. If there is none, the line is words, which are kept as a comment.

import { once } from '../support/cache';
import { describe } from '../support/checks';
import { APGCODE } from './apgcode';
import { mayBeSize, sizeLines } from './board-size';
import { NO_PATTERN, WHAT_WE_READ } from './decode';
import { patternAfterRuleFile, takeRuleRemark } from './header';
import { checkTitles, FEW_WORDS, noPattern } from './headerless';
import { LIFE_105 } from './life105';
import { LIFE_106 } from './life106';
import { MACROCELL } from './macrocell';
import { MATRIX } from './matrix';
import { MCELL } from './mcell';
import { PLAINTEXT } from './plaintext';
import { RLE } from './rle';
import { HEADER_START } from './rle-header';
import { type Evidence, FITS, type Format, NONE, SURE } from './signature';
import { isComment, type Line, Source } from './source';
import {
  blankedOut,
  closingIn,
  type LeadIn,
  leadInOf,
  NO_LEAD_IN,
  type Stretch,
  unwrapped,
  withoutMarkup,
} from './wrapping';

/** Between equal evidence, the earlier wins. */
const FORMATS: readonly Format[] = [MACROCELL, MCELL, APGCODE, LIFE_106, MATRIX, LIFE_105, PLAINTEXT, RLE];

/** How much of a line is looked at to tell what it is. */
const SAMPLE_LENGTH = 1000;
/** How many lines of words, tags and quoted comments may come before a pattern. */
const MAX_WORDS = 5000;
/** How far below a doubtful row a header may be, and still show that the row was a title. */
const LOOK_AHEAD = 10;
/** How often a format may read on through the whole file to weigh a line. */
const MAX_FALSE_STARTS = 10;

const ONLY_A_RULE_FILE =
  'this is a rule file, not a pattern; read it with parseRuleFile, or put it after the ! of an RLE file';
const RULE_FILE = /^(?:@TABLE$|@TREE$|n_states ?:|num_states ?=)/;

export interface Detected {
  readonly format: Format;
  readonly source: Source;
  /** Whether the file said what it is, by a header or a typical comment, or could be nothing else. */
  readonly isSure: boolean;
  /** The lines of words that were passed over on the way to rows that have no header. */
  readonly titles: readonly Line[];
}

/** A line, split from what leads in to it. */
interface SplitLine {
  readonly leadIn: LeadIn;
  readonly start: number;
  /** A sample of the rest, up to any closing tag. */
  readonly row: string;
  readonly hasClosingTag: boolean;
}

interface Verdict {
  readonly format: Format | undefined;
  readonly evidence: Evidence;
}

function declaredBy(row: string): Format | undefined {
  return FORMATS.find(({ declaration }) => declaration?.test(row));
}

class Detector {
  private readonly whole: Source;
  private readonly setAside: Stretch[] = [];
  private readonly titles: Line[] = [];
  private readonly marked = new Set<Format>();
  /** Whether a fence or tag is open. */
  private isInside = false;
  private afterTag = -1;
  /** Where the last line with a tag or fence starts. What stands above it is surely not the pattern. */
  private lastTag = -1;
  private size: Source['size'];
  private falseStarts = 0;

  constructor(
    private readonly text: string,
    private readonly mayHaveMarkup: boolean,
  ) {
    this.whole = new Source(text);
  }

  detect(): Detected {
    let lastComment: Line | undefined;
    for (const line of this.whole.lines()) {
      const split = this.splitLine(line);
      const { leadIn, start, row } = split;
      if (leadIn.bracket === 'html' && this.mayHaveMarkup)
        return new Detector(this.text.slice(0, start) + withoutMarkup(this.text.slice(start)), false).detect();
      if (leadIn.bracket) {
        if (row) this.afterTag = this.text.slice(0, start).trimEnd().length;
        this.lastTag = line.start;
        this.isInside = leadIn.bracket !== 'fence' || !this.isInside;
      }

      const declared = declaredBy(row);
      if (declared) return this.found(declared, line, split, true);
      if (isComment(row) || !row) {
        this.passOver(line, start, leadIn.words);
        if (split.hasClosingTag) this.isInside = false;
        if (row === '' || row === '#') continue;
        for (const format of FORMATS) if (format.mark?.test(row)) this.marked.add(format);
        lastComment = line;
        continue;
      }
      if (/^@RULE\s/.test(row)) return this.afterRuleFile(split);
      if (this.isSize(line, split)) {
        this.passOver(line, line.start + line.text.length, leadIn.words);
        continue;
      }
      const { format, evidence } = this.weigh(split);
      if (format && (evidence === SURE || split.hasClosingTag || !this.startsBelow(line)))
        return this.found(format, line, split, evidence === SURE && this.titles.length <= FEW_WORDS);
      this.checkWords(line);
      if (split.hasClosingTag) this.isInside = false;
      // A spreadsheet pads its title to the width of its rows.
      this.passOver(line, line.start + line.text.length, /[^\s,;]/.test(row) ? line.text : '');
    }
    return this.onlyComments(lastComment);
  }

  private splitLine({ text, start }: Line): SplitLine {
    const sample = text.slice(0, SAMPLE_LENGTH);
    // Most files have only such lines, and are spared the cost of looking for more.
    if (isComment(sample) ? closingIn(sample, false) < 0 : declaredBy(sample))
      return { leadIn: NO_LEAD_IN, start, row: sample, hasClosingTag: false };
    const leadIn = leadInOf(sample);
    const indented = text.slice(leadIn.length, leadIn.length + SAMPLE_LENGTH);
    const rest = indented.trimStart();
    const closing = closingIn(rest, this.isInside || !!leadIn.bracket);
    return {
      leadIn,
      start: start + leadIn.length + indented.length - rest.length,
      row: closing < 0 ? rest : rest.slice(0, closing).trimEnd(),
      hasClosingTag: closing >= 0,
    };
  }

  private rest({ leadIn, start }: SplitLine): string {
    return unwrapped(this.text.slice(start), leadIn.isQuoted, this.isInside);
  }

  private weigh(split: SplitLine): Verdict {
    const { row, start } = split;
    const ahead = unwrapped(this.text.slice(start, start + SAMPLE_LENGTH), split.leadIn.isQuoted, this.isInside);
    const rest = once(() => {
      if (++this.falseStarts > MAX_FALSE_STARTS) throw this.noPattern();
      return new Source(this.rest(split));
    });
    let best: Verdict = { format: undefined, evidence: NONE };
    for (const format of FORMATS) {
      const evidence = format.weigh?.({ row, ahead, rest, isMarked: this.marked.has(format) }) ?? NONE;
      if (evidence > best.evidence) best = { format, evidence };
    }
    return best;
  }

  private afterRuleFile({ start, leadIn }: SplitLine): Detected {
    const { text } = this;
    const end = patternAfterRuleFile(this.whole, start);
    if (end < 0) throw this.whole.fault(ONLY_A_RULE_FILE, start);
    // Its line breaks stay, so that errors name the right line.
    const detected = detect('\n'.repeat(this.whole.lineNumberAt(end) - 1) + text.slice(end));
    detected.source.details.ruleFile = `${unwrapped(text.slice(start, end), leadIn.isQuoted, this.isInside).trim()}\n`;
    return detected;
  }

  /** Whether a line gives the size of a drawing or a matrix below it, or one side of that size. */
  private isSize(line: Line, split: SplitLine): boolean {
    if (this.size) return line.start < this.size.next;
    if (!mayBeSize(split.row) || this.marked.has(LIFE_106) || this.marked.has(LIFE_105)) return false;
    const second = this.whole.nextLine(line.next);
    const lines = [line, second, second && this.whole.nextLine(second.next)].filter((each) => !!each);
    const parts = lines.map((each) => this.splitLine(each));
    const numbers = sizeLines(parts.map(({ row }) => row).filter(Boolean));
    const below = numbers.length ? this.weigh(parts[numbers.length]).format : undefined;
    if (below !== PLAINTEXT && below !== MATRIX) return false;
    this.size = { numbers: numbers.flat(), start: split.start, next: lines[numbers.length - 1].next };
    return true;
  }

  /** Whether a header or a tag follows with no good row between, which shows that this line is only a title. */
  private startsBelow(line: Line): boolean {
    let linesLeft = LOOK_AHEAD;
    for (const below of this.whole.lines(line.next)) {
      const split = this.splitLine(below);
      const { leadIn, row } = split;
      if (declaredBy(row) || leadIn.bracket === 'tag' || leadIn.bracket === 'html') return true;
      if (split.hasClosingTag || (this.isInside && leadIn.bracket === 'fence')) return false;
      if (isComment(row)) continue;
      if (!linesLeft-- || (row && this.weigh(split).evidence >= FITS)) return false;
    }
    return false;
  }

  /** Refuses what cannot be words before a pattern. */
  private checkWords({ text, start }: Line): void {
    if (RULE_FILE.test(text)) throw this.whole.fault(ONLY_A_RULE_FILE, start);
    if (text.includes('\0')) throw this.whole.fault(`${NO_PATTERN}, nor text; ${WHAT_WE_READ}`, start);
  }

  private passOver(line: Line, end: number, words: string): void {
    if (end > line.start) this.setAside.push([line.start, end]);
    if (words) this.titles.push({ ...line, text: words });
    if (this.setAside.length > MAX_WORDS) throw this.noPattern();
  }

  private found(format: Format, line: Line, split: SplitLine, isSure: boolean): Detected {
    this.passOver(line, split.start, split.leadIn.words);
    return this.opened(format, split, isSure);
  }

  /** The text as its reader is to see it, with the words that were passed over. */
  private opened(format: Format, split: SplitLine, isSure: boolean): Detected {
    const { text, titles } = this;
    const rest = this.rest(split);
    const setAside = this.setAside.filter(([start]) => start < split.start);
    const isUntouched = !setAside.length && split.start + rest.length === text.length;
    const source = new Source(
      isUntouched ? text : blankedOut(text.slice(0, split.start), setAside) + rest,
      split.start,
    );
    source.afterTag = this.afterTag;
    source.size = this.size;
    const isBoard = format === PLAINTEXT || format === MATRIX;
    if (this.size && !isBoard)
      throw source.fault('these numbers are a size or a cell, but no rows follow', this.size.start);
    const isBare = !this.marked.has(format) && !declaredBy(split.row) && !HEADER_START.test(split.row);
    const titlesBelowTag = titles.filter(({ start }) => start > this.lastTag);
    if (isBare && format !== RLE && format !== APGCODE) checkTitles(source, titlesBelowTag);
    source.details.format = format.name;
    for (const title of titles) {
      source.details.comments.push(format === MATRIX ? title.text.replace(/(?<![\s,;])[\s,;]+$/, '') : title.text);
      takeRuleRemark(source, title.text, title.start);
    }
    if (titles.length && !isSure && !this.isInside)
      source.note(
        `The lines before the cells were taken for words, and kept as comments: ${describe(titles[0].text)}.`,
      );
    return { format, source, isSure, titles: isBare && !this.isInside ? titles : [] };
  }

  /** A drawing in # may seem to be all comments, and an empty pattern may really be. */
  private onlyComments(last: Line | undefined): Detected {
    if (!last) throw this.noPattern();
    const split = this.splitLine(last);
    const { format, evidence } = this.weigh(split);
    const isBelowTitles = this.titles.length <= FEW_WORDS && last.start > (this.titles.at(-1)?.start ?? -1);
    const likeliest = evidence >= FITS && isBelowTitles ? format : !this.titles.length && this.likeliestEmpty();
    if (!likeliest) throw this.noPattern();
    return this.opened(likeliest, split, evidence < FITS);
  }

  /** Plaintext comes first, because it takes the comments of the others, and they do not take its own. */
  private likeliestEmpty(): Format | undefined {
    return [PLAINTEXT, ...FORMATS].find((format) => this.marked.has(format));
  }

  private noPattern(): Error {
    return noPattern(this.whole, this.titles);
  }
}

export function detect(text: string): Detected {
  return new Detector(text, true).detect();
}

import type { Line, Source } from './source';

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

// The run-length body that RLE and MCell share: `3o2b$` is three live cells, two dead ones and the end of the row.

import { MAX_STEP_GAP, Runs } from '../pattern/runs';
import { stateFault, takeComment } from './header';
import { loadCodes, PIECE_LENGTH, plainRuns, SMALL_B, SMALL_O } from './plain-runs';
import { NEWLINE, NINE, type Source, SPACE, ZERO } from './source';

/** The most live cells that one count may give: a row of the widest board. */
export const MAX_RUN = 1 << 28;
/** Capitals A to X are 24 states, and a small letter before them adds 24 at a time. */
export const STATES_A_PREFIX = 24;

/** No piece's plain runs can reach 2^53 from this column, so they need no check. */
const FAR = 2 ** 52;

const BANG = 0x21;
const DOLLAR = 0x24;
const DOT = 0x2e;
const CAPITAL_A = 0x41;
const CAPITAL_X = 0x58;
const SMALL_A = 0x61;
const SMALL_P = 0x70;
const SMALL_X = 0x78;
const SMALL_Z = 0x7a;

/** Refuses a run of live cells that is past a limit. */
export function checkRun(source: Source, x: number, length: number, position: number): void {
  if (length > MAX_RUN) throw source.tooLarge(`a run has ${length} live cells; it takes at most ${MAX_RUN}`, position);
  if (x + length > Number.MAX_SAFE_INTEGER) throw source.tooFar(position);
}

export class RunLengthReader {
  /** Whether a `!` has ended the cells. */
  isClosed = false;
  private readonly runs: Runs;
  private x = 0;
  private y = 0;
  /** A count, which may be parted from its cell by a line break. */
  private count = 0;
  /** A prefix's share of the state, likewise. */
  private prefix = 0;
  private lastPosition = 0;
  private readonly firstPrefix: number;
  private readonly isTwoState: boolean;

  constructor(
    private readonly source: Source,
    private readonly dialect: 'RLE' | 'MCell',
    /** Whether a state above 1 is only a live cell's age. */
    private readonly hasAges = false,
  ) {
    // A soup has a run for every three characters.
    this.runs = new Runs(source.text.length >> 1);
    this.isTwoState = source.states === 2;
    this.firstPrefix = dialect === 'RLE' ? SMALL_P : SMALL_A;
  }

  /** Reads from `start` up to `end`, or past a `!`, and returns where it stopped. */
  read(start: number, end: number): number {
    let at = start;
    this.isClosed = false;
    while (at < end && !this.isClosed) at = this.readPiece(at, Math.min(at + PIECE_LENGTH, end));
    this.lastPosition = at;
    return at;
  }

  private readPiece(start: number, end: number): number {
    const mayBePlain = this.dialect === 'RLE' && loadCodes(this.source.text, start, end);
    let at = start;
    while (at < end && !this.isClosed) {
      if (mayBePlain && !this.prefix) at = start + this.readPlainRuns(at - start, end - start);
      if (at < end) at = this.readCharacter(at) + 1;
    }
    return at;
  }

  /** Reads what it can of the loaded codes the quick way, which goes on from a run, and returns where it stopped. */
  private readPlainRuns(start: number, end: number): number {
    const { runs, x, count } = this;
    const gap = x - runs.lastEnd;
    if (!runs.count || runs.lastY !== this.y || Math.max(gap, count) > MAX_STEP_GAP || x > FAR) return start;
    const progress = plainRuns()(start, end, gap, count);
    if (progress.length) runs.addSteps(progress);
    this.x = runs.lastEnd + progress.gap;
    this.count = progress.count;
    return progress.at;
  }

  /** Reads any one character, or a comment that starts with it, and returns the last position that it took. */
  private readCharacter(at: number): number {
    const { source, isTwoState } = this;
    const isRle = this.dialect === 'RLE';
    const code = source.text.charCodeAt(at);
    if (code >= CAPITAL_A && code <= CAPITAL_X) {
      this.put(this.hasAges ? 1 : this.prefix + code - CAPITAL_A + 1, at);
      this.prefix = 0;
    } else if (code === NEWLINE || code === SPACE) return at;
    else if (this.prefix) throw source.unexpected(at, 'a state prefix takes a capital from A to X');
    else if (code >= ZERO && code <= NINE) {
      this.count = this.count * 10 + (code - ZERO);
      if (!this.count) throw source.unexpected(at, 'a count starts with 1 to 9, and a live cell is the letter o');
    } else if (code === DOT || (code === SMALL_B && isRle)) this.put(0, at);
    else if (code === DOLLAR) this.endRows();
    else if (code === BANG) this.isClosed = true;
    // Glider syntheses mark some of their live cells with the last three letters.
    else if (code === SMALL_O || (isTwoState && isRle && code >= SMALL_X && code <= SMALL_Z)) this.put(1, at);
    else if (code >= this.firstPrefix && code < this.firstPrefix + 10 && !(isTwoState && isRle))
      this.prefix = (code - this.firstPrefix + 1) * STATES_A_PREFIX;
    else return this.skipOther(at);
    return at;
  }

  private put(state: number, position: number): void {
    const { source, x, y } = this;
    const length = this.count || 1;
    if (state) {
      if (state >= source.stateLimit) throw stateFault(source, state, position);
      checkRun(source, x, length, position);
      this.runs.add(x, y, length, state);
    }
    this.x += length;
    this.count = 0;
  }

  private endRows(): void {
    this.y += this.count || 1;
    this.x = this.count = 0;
  }

  /** Passes over space or a comment line, and returns its last position. Anything else is a fault. */
  private skipOther(position: number): number {
    const { source } = this;
    if (/\s/.test(source.text[position])) return position;
    const line = source.lineAt(source.text.lastIndexOf('\n', position) + 1);
    if (source.text[position] !== '#' || line.start !== position) {
      throw source.unexpected(position, `${this.dialect} takes counts, cells and $`);
    }
    takeComment(source, line);
    return line.next - 1;
  }

  /** A count with no cell is harmless before a `!`, but otherwise shows that the file was cut short. */
  finish(): Runs {
    const { source, lastPosition } = this;
    if (this.prefix || (this.count && !this.isClosed)) {
      throw source.fault('the file ends in the middle of a run', Math.min(lastPosition, source.text.trimEnd().length));
    }
    if (this.runs.lastY > Number.MAX_SAFE_INTEGER) throw source.tooFar(lastPosition - 1);
    return this.runs;
  }
}

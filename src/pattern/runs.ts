// Stretches of equal cells along rows, at four bytes a run.
//
// Most runs are short and lie close after the one before, so each is a step: one word with its state, its length, how
// many rows down it is, and the gap from the end of the last run, or in a new row from column 0. Any other run is a
// step of length 0, and has its row, start and end in a second array.

/** The fields above a step's low byte, its state. V8 loads a bundle's top-level constants at each use, but the compiler writes these in. */
// biome-ignore lint/suspicious/noConstEnum: reading and spelling out runs are a tenth faster for it
const enum Step {
  LengthShift = 8,
  MaxLength = 0xff,
  DropShift = 16,
  MaxDrop = 7,
  GapShift = 19,
  MaxGap = 0xfff,
}

export const MAX_STEP_LENGTH = Step.MaxLength;
export const MAX_STEP_GAP = Step.MaxGap;
const JUMP_FIELDS = 3;
/** Room that is never written to costs only addresses, but those too can run out. */
const MAX_EXPECTED = 1 << 25;

export function stepOf(state: number, length: number, drop: number, gap: number): number {
  return state | (length << Step.LengthShift) | (drop << Step.DropShift) | (gap << Step.GapShift);
}

/** The first `length` of `steps`, all of state 1 and in one row. With their gaps they are `width` columns wide. */
export interface Steps {
  readonly steps: Int32Array;
  length: number;
  cells: number;
  width: number;
}

export type RunVisitor = (x: number, y: number, length: number, state: number) => void;

/** A copy that is twice as long. */
export function doubled<Numbers extends Int32Array | Float64Array>(numbers: Numbers): Numbers {
  const copy = new (numbers.constructor as new (length: number) => Numbers)(2 * numbers.length);
  copy.set(numbers);
  return copy;
}

/** Reads runs one at a time, in the order in which they were added. */
export class RunCursor {
  x = 0;
  y = 0;
  /** The first column after the run. */
  end = 0;
  state = 0;
  private step = 0;
  private jump = 0;

  constructor(
    private readonly steps: Int32Array,
    private readonly jumps: Float64Array,
    private readonly count: number,
  ) {}

  /** Another cursor at the same run. */
  copy(): RunCursor {
    return Object.assign(new RunCursor(this.steps, this.jumps, this.count), this);
  }

  /** Moves to the next run, if there is one. */
  next(): boolean {
    if (this.step === this.count) return false;
    const step = this.steps[this.step++];
    const length = (step >> Step.LengthShift) & Step.MaxLength;
    this.state = step & 0xff;
    if (length) {
      const drop = (step >> Step.DropShift) & Step.MaxDrop;
      this.y += drop;
      this.x = (drop ? 0 : this.end) + (step >> Step.GapShift);
      this.end = this.x + length;
    } else {
      this.y = this.jumps[this.jump++];
      this.x = this.jumps[this.jump++];
      this.end = this.jumps[this.jump++];
    }
    return true;
  }

  /**
   * Writes the plain steps that follow this run in its row, a byte a cell, and moves to the last of them. This run ends
   * at `start`. All from there on must be 0, because up to three more zeros are written.
   */
  writeSteps(bytes: DataView, start: number): void {
    const { steps, count } = this;
    const lastWord = bytes.byteLength - 4;
    let step = this.step;
    let at = start;
    for (; step < count; step++) {
      const word = steps[step];
      const length = (word >> Step.LengthShift) & Step.MaxLength;
      const end = at + (word >> Step.GapShift) + length;
      if (!length || (word >> Step.DropShift) & Step.MaxDrop || end > lastWord) break;
      // Most runs of a soup are short, and one word spares a loop whose length cannot be guessed.
      const four = Math.imul(word & 0xff, 0x01010101);
      for (at = end - length; at + 4 < end; at += 4) bytes.setInt32(at, four, true);
      bytes.setInt32(at, four >>> (32 - 8 * (end - at)), true);
      at = end;
    }
    this.step = step;
    this.end += at - start;
  }

  /**
   * The same, a bit a cell, for steps of up to 32 cells. Columns 0 to 31 are in the word at `first`, and each further 32
   * lie `stride` words on. The word after the last run's is touched too.
   */
  packSteps(words: Int32Array, first: number, stride: number, start: number): void {
    const { steps, count } = this;
    let step = this.step;
    let at = start;
    for (; step < count; step++) {
      const word = steps[step];
      const length = (word >> Step.LengthShift) & Step.MaxLength;
      if (!length || length > 32 || (word >> Step.DropShift) & Step.MaxDrop) break;
      at += word >> Step.GapShift;
      // Whether a run crosses into the next word cannot be predicted, so both are written.
      const ones = -1 >>> (32 - length);
      const index = first + (at >> 5) * stride;
      words[index] |= ones << at;
      words[index + stride] |= (ones >>> 1) >>> (31 - (at & 31));
      at += length;
    }
    this.step = step;
    this.end += at - start;
  }
}

/** Runs of states 1 to 255. One that continues the last is joined to it, so equal cells in order make equal runs. */
export class Runs {
  count = 0;
  /** The first column of any run, and the first after them all. */
  left = Infinity;
  right = -Infinity;
  /** The sum of their lengths, which is rounded beyond 2^53. */
  cells = 0;
  highestState = 0;
  /** The last run's row, and the first column after it. */
  lastY = 0;
  lastEnd = 0;
  /** Whether the runs are in reading order, with none over another. */
  private inOrder = true;
  private steps: Int32Array;
  private jumps = new Float64Array(2 * JUMP_FIELDS);
  private jumpFields = 0;
  private lastState = 0;

  /** There is room for the `expected` number of runs at first. */
  constructor(expected = 0) {
    this.steps = new Int32Array(Math.min(Math.max(expected, 16), MAX_EXPECTED));
  }

  add(x: number, y: number, length: number, state: number): void {
    const drop = y - this.lastY;
    const gap = drop ? x : x - this.lastEnd;
    if (gap === 0 && drop === 0 && state === this.lastState) {
      this.lengthen(length);
    } else {
      const isNear = gap >= 0 && gap <= Step.MaxGap && drop >= 0 && drop <= Step.MaxDrop && length <= Step.MaxLength;
      if (this.count === this.steps.length) this.steps = doubled(this.steps);
      if (!isNear) this.jumpTo(x, y, x + length);
      this.steps[this.count++] = isNear ? stepOf(state, length, drop, gap) : state;
    }
    if (x < this.left) this.left = x;
    if (x + length > this.right) this.right = x + length;
    if (state > this.highestState) this.highestState = state;
    this.cells += length;
    this.lastY = y;
    this.lastEnd = x + length;
    this.lastState = state;
  }

  /** What `add` does for runs that follow the last one, each after a gap. */
  addSteps({ steps, length, cells, width }: Steps): void {
    while (this.count + length > this.steps.length) this.steps = doubled(this.steps);
    this.steps.set(steps.subarray(0, length), this.count);
    this.count += length;
    this.cells += cells;
    this.lastEnd += width;
    this.lastState = 1;
    this.right = Math.max(this.right, this.lastEnd);
  }

  private jumpTo(x: number, y: number, end: number): void {
    if (this.count && (y < this.lastY || (y === this.lastY && x < this.lastEnd))) this.inOrder = false;
    if (this.jumpFields === this.jumps.length) this.jumps = doubled(this.jumps);
    this.jumps[this.jumpFields++] = y;
    this.jumps[this.jumpFields++] = x;
    this.jumps[this.jumpFields++] = end;
  }

  private lengthen(extra: number): void {
    const length = (this.steps[this.count - 1] >> Step.LengthShift) & Step.MaxLength;
    if (!length) this.jumps[this.jumpFields - 1] += extra;
    else if (length + extra <= Step.MaxLength) this.steps[this.count - 1] += extra << Step.LengthShift;
    else {
      const x = this.lastEnd - length;
      const end = this.lastEnd + extra;
      this.lastEnd = x;
      this.jumpTo(x, this.lastY, end);
      this.steps[this.count - 1] = this.lastState;
    }
  }

  cursor(): RunCursor {
    return new RunCursor(this.steps, this.jumps, this.count);
  }

  forEach(visit: RunVisitor): void {
    for (const run = this.cursor(); run.next(); ) visit(run.x, run.y, run.end - run.x, run.state);
  }

  /** These runs in reading order. Where they overlap, the one that starts first counts, and then the one added first. */
  sorted(): Runs {
    if (this.inOrder) return this;
    const { xs, ys, ends, states } = this.listed();
    const order = Array.from(xs, (_, run) => run).sort((a, b) => ys[a] - ys[b] || xs[a] - xs[b]);
    const sorted = new Runs(this.count);
    for (const run of order) {
      const x = sorted.count && ys[run] === sorted.lastY ? Math.max(xs[run], sorted.lastEnd) : xs[run];
      if (x < ends[run]) sorted.add(x, ys[run], ends[run] - x, states[run]);
    }
    return sorted;
  }

  /** The runs as plain arrays, for random access. */
  listed(): ListedRuns {
    const [xs, ys, ends] = [0, 1, 2].map(() => new Float64Array(this.count));
    const states = new Uint8Array(this.count);
    for (let i = 0, run = this.cursor(); run.next(); i++) {
      xs[i] = run.x;
      ys[i] = run.y;
      ends[i] = run.end;
      states[i] = run.state;
    }
    return { xs, ys, ends, states };
  }
}

export interface ListedRuns {
  readonly xs: Float64Array;
  readonly ys: Float64Array;
  readonly ends: Float64Array;
  readonly states: Uint8Array;
}

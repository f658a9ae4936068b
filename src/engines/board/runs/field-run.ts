import type { Board } from '../../../board/board';
import type { Automaton } from '../../../rules/automaton';
import { FieldEngine, type FieldPlan, type WordField } from '../bytes/field-engine';
import { withGhostsInBands } from './deep-ghosts';
import type { FieldKernels } from './field-kernels';
import { residentEngine } from './resident';
import { copyRows, mixIn, Run } from './run';

/** A number that no byte is above: all their bits together. It looks at four at a time. */
function upperBound(bytes: Uint8Array): number {
  const head = Math.min(-bytes.byteOffset & 3, bytes.length);
  const count = (bytes.length - head) >> 2;
  const words = count ? new Int32Array(bytes.buffer, bytes.byteOffset + head, count) : [];
  let bits = 0;
  for (const byte of [...bytes.subarray(0, head), ...bytes.subarray(head + 4 * count)]) bits |= byte;
  for (let i = 0; i < count; i++) bits |= words[i];
  return (bits | (bits >> 8) | (bits >> 16) | (bits >> 24)) & 0xff;
}

/** How many bytes in a stretch are not 0. */
function countAlive({ cells, words }: WordField, start: number, end: number): number {
  let count = 0;
  let at = start;
  for (; at + 4 <= end; at += 4) {
    const four = words.getInt32(at, true);
    // Adding carries into the top bit of each byte that has any lower one, and multiplying adds up the bytes.
    const alive = ((((four & 0x7f7f7f7f) + 0x7f7f7f7f) | four) >>> 7) & 0x01010101;
    count += Math.imul(alive, 0x01010101) >>> 24;
  }
  for (; at < end; at++) count += (cells[at] + 255) >> 8;
  return count;
}

export class FieldRun extends Run<FieldEngine> {
  private readonly kernels: FieldKernels | undefined;

  constructor(
    private readonly plan: FieldPlan,
    private readonly rule: Automaton,
    seed: number,
  ) {
    const [engine, kernels] = residentEngine(plan, rule) ?? [new FieldEngine(withGhostsInBands(plan))];
    super(engine, seed);
    this.kernels = kernels;
  }

  /** Takes a board's cells row by row, if it is plain at a glance that the rule has their states. */
  loadQuickly(board: Uint8Array, highestState = upperBound(board)): boolean {
    if (highestState >= this.rule.states) return false;
    const { cells, width, height } = this.engine.field;
    for (let y = 0; y < height; y++) cells.set(board.subarray(y * width, (y + 1) * width), this.indexOf(0, y));
    return true;
  }

  copy(): Run {
    const copy = new FieldRun(this.plan, this.rule, this.seed);
    const twin = copy.engine;
    // Only one of the two may have found a memory, and fields there are a little longer.
    twin.field.cells.set(this.engine.field.cells.subarray(0, twin.field.cells.length));
    twin.generation = this.generation;
    return copy;
  }

  private indexOf(x: number, y: number): number {
    const { origin, stride } = this.engine.field;
    return origin + y * stride + x;
  }

  get(x: number, y: number): number {
    return this.engine.field.cells[this.indexOf(x, y)];
  }

  set(x: number, y: number, state: number): void {
    this.engine.field.cells[this.indexOf(x, y)] = state;
  }

  population(): number {
    const { field } = this.engine;
    const { cells, origin, stride, width, height } = field;
    if (this.kernels) return this.kernels.countAlive(cells.byteOffset + origin, stride, width, height);
    let count = 0;
    for (let y = 0; y < height; y++) count += countAlive(field, this.indexOf(0, y), this.indexOf(width, y));
    return count;
  }

  readWindow(x: number, y: number, into: Board): void {
    const { cells, width, height, stride } = this.engine.field;
    if (into.cells.length === width * height) this.engine.read(into.cells);
    else copyRows(cells, this.indexOf(x, y), stride, into);
  }

  hasCellsOf(other: this): boolean {
    const { cells, width, height } = this.engine.field;
    const others = other.engine.field.cells;
    for (let y = 0; y < height; y++) {
      for (let at = this.indexOf(0, y), end = at + width; at < end; at++) if (cells[at] !== others[at]) return false;
    }
    return true;
  }

  hash(): number {
    const { cells, width, height } = this.engine.field;
    let hash = 1;
    for (let y = 0; y < height; y++) {
      for (let at = this.indexOf(0, y), end = at + width; at < end; at++) hash = mixIn(hash, cells[at]);
    }
    return hash;
  }
}

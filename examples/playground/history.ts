// The undo and redo stacks, in bounded memory.

import type { Snapshot } from './model';

export type Direction = 'undo' | 'redo';

const MAX_STEPS = 500;
const MAX_BYTES = 2 ** 28;

const bytesOf = ({ cells, settings }: Snapshot) =>
  (typeof cells === 'string' ? cells : cells.cells).length + (settings.ruleFile?.length ?? 0);

export class History<Step> {
  private readonly stacks: Record<Direction, Step[]> = { undo: [], redo: [] };
  private redoBeforeRecord: Step[] = [];

  /** Steps may share snapshots, and each is counted once. */
  constructor(
    private readonly snapshotsOf: (step: Step) => Snapshot[],
    private readonly mostBytes = MAX_BYTES,
  ) {}

  next(direction: Direction): Step | undefined {
    return this.stacks[direction].at(-1);
  }

  /** Takes the state before a change. */
  record(before: Step): void {
    this.stacks.undo.push(before);
    this.redoBeforeRecord = this.stacks.redo;
    this.stacks.redo = [];
    this.trim();
  }

  /** Takes back the last `record`, for a change that was not meant. */
  revoke(): void {
    this.stacks.undo.pop();
    this.stacks.redo = this.redoBeforeRecord;
  }

  /** Gives up the next step in that direction, and keeps the present for coming back. */
  move(direction: Direction, present: Step): void {
    this.stacks[direction].pop();
    this.stacks[direction === 'undo' ? 'redo' : 'undo'].push(present);
    this.trim();
  }

  private get isFull(): boolean {
    const steps = Object.values(this.stacks).flat();
    const snapshots = [...new Set(steps.flatMap(this.snapshotsOf))];
    return steps.length > MAX_STEPS || snapshots.reduce((sum, each) => sum + bytesOf(each), 0) > this.mostBytes;
  }

  /** The furthest steps go first. The nearest each way always stays, however large. */
  private trim(): void {
    for (const stack of [this.stacks.undo, this.stacks.redo]) while (stack.length > 1 && this.isFull) stack.shift();
  }
}

import type { Board } from '../../board/board';
import type { BigBox } from '../../pattern/box';
import type { Pattern } from '../../pattern/pattern';
import { boundsOf, MAX_LEVEL, paddedTo, type Root, trimmed } from '../../pattern/quadtree';
import type { Tree } from '../../pattern/tree';
import type { Automaton } from '../../rules/automaton';
import { bitLength } from '../../support/arithmetic';
import { TABLE_FULL } from '../../support/record-table';
import { OutOfRoom, type Patches, type PatchVisitor, type PlaneEngine } from '../plane/engine';
import { populationOf, stateAt, withCell } from './cells';
import { collect } from './collect';
import { copyRoot, countPatches, exportTree, forEachPatch, PATCH_LEVEL, rootFromPatches } from './exchange';
import { HashLife } from './hashlife';
import { OUT_OF_BUDGET } from './meter';
import { methodFor } from './method';
import { Patience } from './patience';
import { withPattern } from './stamp';
import { drawWindow } from './window';

const LEAST_LEVEL = PATCH_LEVEL + 1;
const EMPTY: Root = { node: 0, level: LEAST_LEVEL };

/**
 * A root and its generation, kept under a memory cap. Work that runs out of room or of budget is abandoned, which is
 * safe because nodes never change. For room, everything but the root is collected, and the work starts again in
 * shorter leaps.
 */
export class HashLifeEngine implements PlaneEngine {
  readonly name = 'hashlife';
  private readonly life: HashLife;
  private root = EMPTY;
  /** The log of the longest leap that is thought to fit. */
  private longest = Infinity;
  /** Watches a run from when it first fills the memory, however it is cut into budgets. */
  private patience: Patience | undefined;
  /** While this is so, a rule's own function may be calling. */
  private isLeaping = false;
  /** How many records there were when the leap that is under way was first begun. */
  private recordsBeforeLeap: number | undefined;

  constructor(
    private readonly rule: Automaton,
    private readonly maxBytes: number,
    public generation: bigint,
  ) {
    this.life = new HashLife(methodFor(rule), maxBytes);
  }

  get work(): number {
    return this.life.meter.work;
  }

  private get records(): number {
    return this.life.nodes.count + this.life.leaves.count;
  }

  private outOfMemory(): OutOfRoom {
    return new OutOfRoom(`the universe needs more than its maxMemory of ${this.maxBytes} bytes`);
  }

  /** Runs work that makes nodes. If there is no room, it collects, and tries again if that may help. */
  private withRoom<Result>(work: () => Result): Result {
    for (;;) {
      const before = this.records;
      try {
        return work();
      } catch (error) {
        if (error !== TABLE_FULL) throw error;
        if (!this.isLeaping) this.collect();
        if (this.records >= before) throw this.outOfMemory();
      }
    }
  }

  private collect(): void {
    this.root = collect(this.life, this.root);
    this.recordsBeforeLeap = undefined;
  }

  private checkNotLeaping(): void {
    if (this.isLeaping) throw new Error('a rule cannot change or advance the universe that is running it');
  }

  private change(work: () => Root): void {
    this.checkNotLeaping();
    this.root = this.withRoom(() => paddedTo(this.life.nodes, work(), LEAST_LEVEL));
    [this.longest, this.patience, this.recordsBeforeLeap] = [Infinity, undefined, undefined];
  }

  private leap(log2Step: number, phase: number): void {
    const { life, root } = this;
    // The result is the middle half, and the cells may spread by the whole step.
    const { node, level } = paddedTo(life.nodes, root, Math.max(root.level + 2, log2Step + 3));
    const next = trimmed(life.nodes, { node: life.leap(node, level, log2Step, phase), level: level - 1 }, LEAST_LEVEL);
    if (next.level > MAX_LEVEL) {
      throw new OutOfRoom(`the cells would spread over 2^${MAX_LEVEL}`);
    }
    this.root = next;
    this.generation += 1n << BigInt(log2Step);
  }

  /** After a leap has run out of room: collects, and shortens the next unless it was older records that took the room. */
  private makeRoom(log2Step: number, left: bigint): void {
    const [before, full] = [this.recordsBeforeLeap as number, this.records];
    this.collect();
    const freedBefore = before - this.records;
    if (!log2Step && freedBefore <= 0) throw this.outOfMemory();
    this.longest = freedBefore > full - before ? log2Step : freedBefore > 0 ? Math.max(log2Step - 1, 0) : log2Step >> 1;
    this.patience ??= new Patience(this.work, left);
    if (!this.patience.isExhausted(this.work, left, this.population())) return;
    this.patience = undefined;
    throw this.outOfMemory();
  }

  advance(generations: bigint, budget: number): void {
    this.checkNotLeaping();
    const goal = this.generation + generations;
    this.life.meter.limit = this.work + budget;
    this.isLeaping = true;
    try {
      while (this.generation < goal) this.tryLeap(goal - this.generation);
      this.patience = undefined;
    } catch (error) {
      if (error !== OUT_OF_BUDGET) throw error;
    } finally {
      this.isLeaping = false;
    }
  }

  private tryLeap(left: bigint): void {
    const phase = Number(this.generation % BigInt(this.rule.phases));
    const log2Step = phase ? 0 : Math.min(bitLength(left) - 1, this.longest);
    this.recordsBeforeLeap ??= this.records;
    try {
      this.leap(log2Step, phase);
      this.recordsBeforeLeap = undefined;
      this.longest++;
    } catch (error) {
      if (error !== TABLE_FULL) throw error;
      this.makeRoom(log2Step, left);
    }
  }

  get(x: number, y: number): number {
    return stateAt(this.life, this.root, x, y);
  }

  set(x: number, y: number, state: number): void {
    this.change(() => withCell(this.life, this.root, x, y, state));
  }

  clear(): void {
    this.change(() => EMPTY);
  }

  stamp(pattern: Pattern, dx: bigint, dy: bigint): void {
    this.change(() => withPattern(this.life, this.root, pattern, dx, dy));
  }

  load(patches: Patches, generation: bigint): void {
    this.change(() => rootFromPatches(this.life, patches));
    this.generation = generation;
  }

  forEachPatch(visit: PatchVisitor): void {
    forEachPatch(this.life, this.root, visit);
  }

  countPatches(): number {
    return countPatches(this.life, this.root);
  }

  population(): bigint {
    return populationOf(this.life, this.root);
  }

  bounds(): BigBox | null {
    const { nodes, leaves } = this.life;
    return boundsOf(nodes, this.root, leaves.level, (leaf, side) => leaves.margin(leaf, side));
  }

  draw(x: bigint, y: bigint, zoom: number, into: Board): void {
    const root = this.withRoom(() => paddedTo(this.life.nodes, this.root, zoom + 1));
    drawWindow(this.life, root, x, y, zoom, into);
  }

  toTree(): Tree {
    return exportTree(this.life, this.root);
  }

  copy(): PlaneEngine {
    const copy = new HashLifeEngine(this.rule, this.maxBytes, this.generation);
    copy.change(() => copyRoot(this.life, this.root, copy.life));
    return copy;
  }
}

import type { Board } from '../../board/board';
import type { BigBox } from '../../pattern/box';
import type { Pattern } from '../../pattern/pattern';
import { boundsOf, MAX_LEVEL, paddedTo, type Root, trimmed } from '../../pattern/quadtree';
import type { Tree } from '../../pattern/tree';
import type { Automaton } from '../../rules/automaton';
import { bitLength } from '../../support/arithmetic';
import { TABLE_FULL } from '../../support/record-table';
import { OutOfRoom, PATCH_LEVEL, type Patches, type PatchVisitor, type PlaneEngine } from '../plane/engine';
import { populationOf, stateAt, withCell } from './cells';
import { copyRoot, countDiffering, countSquares, exportTree, forEachPatch, rootFromPatches } from './exchange';
import { HashLife } from './hashlife';
import { methodFor } from './method';
import { StallDetector } from './stall-detector';
import { withPattern } from './stamp';
import { OUT_OF_BUDGET, Store } from './store';
import { drawWindow } from './window';

const MIN_LEVEL = PATCH_LEVEL + 1;
const EMPTY: Root = { node: 0, level: MIN_LEVEL };

/** Why HashLife cannot run this rule, if it cannot. */
export function hashLifeObjection(rule: Automaton): string | undefined {
  if (rule.varies) return 'it varies with place, time or chance';
  if (rule.reach > 1) return 'it reaches beyond the 3×3 neighbourhood';
  return undefined;
}

/**
 * A root and its generation, kept under a memory cap. Work that runs out of room or of budget is abandoned, which is
 * safe because nodes never change. For room, everything but the root is collected, and the work starts again in
 * shorter leaps.
 */
export class HashLifeEngine implements PlaneEngine {
  readonly name = 'hashlife';
  private readonly store: Store;
  private readonly life: HashLife;
  private root = EMPTY;
  /** The log of the longest leap that is thought to fit. */
  private longest = Infinity;
  /** Watches a run from when it first fills the memory, however it is cut into budgets. */
  private stallDetector: StallDetector | undefined;
  /** While this is so, a rule's own function may be calling. */
  private isLeaping = false;
  /** How many records there were when the leap that is under way was first begun. */
  private recordsBeforeLeap: number | undefined;

  constructor(
    private readonly rule: Automaton,
    private readonly maxBytes: number,
    public generation: bigint,
  ) {
    const method = methodFor(rule);
    this.store = new Store(method.createLeaves(maxBytes * method.leafShare), maxBytes * (1 - method.leafShare));
    this.life = new HashLife(this.store, method);
  }

  get work(): number {
    return this.store.work;
  }

  private outOfMemory(): OutOfRoom {
    return new OutOfRoom(`the universe needs more than its maxMemory of ${this.maxBytes} bytes`);
  }

  /** Runs work that makes nodes. If there is no room, it collects, and tries again if that may help. */
  private withRoom<Result>(work: () => Result): Result {
    for (;;) {
      const before = this.store.recordCount;
      try {
        return work();
      } catch (error) {
        if (error !== TABLE_FULL) throw error;
        if (!this.isLeaping) this.collect();
        if (this.store.recordCount >= before) throw this.outOfMemory();
      }
    }
  }

  private collect(): void {
    this.root = this.store.collect(this.root);
    this.recordsBeforeLeap = undefined;
  }

  private checkNotLeaping(): void {
    if (this.isLeaping) throw new Error('a rule cannot change or advance the universe that is running it');
  }

  private change(work: () => Root): void {
    this.checkNotLeaping();
    this.root = this.withRoom(() => paddedTo(this.store.nodes, work(), MIN_LEVEL));
    this.longest = Infinity;
    this.stallDetector = undefined;
    this.recordsBeforeLeap = undefined;
  }

  private leap(log2Step: number, phase: number): void {
    const { life, store, root } = this;
    // The result is the middle half, and the cells may spread by the whole step.
    const { node, level } = paddedTo(store.nodes, root, Math.max(root.level + 2, log2Step + 3));
    const next = trimmed(store.nodes, { node: life.leap(node, level, log2Step, phase), level: level - 1 }, MIN_LEVEL);
    if (next.level > MAX_LEVEL) {
      throw new OutOfRoom(`the cells would spread over 2^${MAX_LEVEL}`);
    }
    this.root = next;
    this.generation += 1n << BigInt(log2Step);
  }

  /** After a leap has run out of room: collects, and shortens the next unless it was older records that took the room. */
  private makeRoom(log2Step: number, left: bigint): void {
    const [before, full] = [this.recordsBeforeLeap as number, this.store.recordCount];
    this.collect();
    const freedBefore = before - this.store.recordCount;
    if (!log2Step && freedBefore <= 0) throw this.outOfMemory();
    this.longest = freedBefore > full - before ? log2Step : freedBefore > 0 ? Math.max(log2Step - 1, 0) : log2Step >> 1;
    this.stallDetector ??= new StallDetector(this.work, left);
    if (!this.stallDetector.isStalled(this.work, left, this.population())) return;
    this.stallDetector = undefined;
    throw this.outOfMemory();
  }

  /** `runEnd` is the generation at which the whole run ends, if this is only a part of it. */
  advance(generations: bigint, budget: number, runEnd = this.generation + generations): void {
    this.checkNotLeaping();
    const goal = this.generation + generations;
    this.store.workLimit = this.work + budget;
    this.isLeaping = true;
    try {
      while (this.generation < goal) this.tryLeap(goal - this.generation, runEnd);
      if (goal === runEnd) this.stallDetector = undefined;
    } catch (error) {
      if (error !== OUT_OF_BUDGET) throw error;
    } finally {
      this.isLeaping = false;
    }
  }

  private tryLeap(left: bigint, runEnd: bigint): void {
    const phase = Number(this.generation % BigInt(this.rule.phases));
    const log2Step = phase ? 0 : Math.min(bitLength(left) - 1, this.longest);
    this.recordsBeforeLeap ??= this.store.recordCount;
    try {
      this.leap(log2Step, phase);
      this.recordsBeforeLeap = undefined;
      this.longest++;
    } catch (error) {
      if (error !== TABLE_FULL) throw error;
      this.makeRoom(log2Step, runEnd - this.generation);
    }
  }

  get(x: number, y: number): number {
    return stateAt(this.store, this.root, x, y);
  }

  set(x: number, y: number, state: number): void {
    this.change(() => withCell(this.store, this.root, x, y, state));
  }

  clear(): void {
    this.change(() => EMPTY);
  }

  stamp(pattern: Pattern, dx: bigint, dy: bigint): void {
    this.change(() => withPattern(this.store, this.root, pattern, dx, dy));
  }

  load(patches: Patches): void {
    this.change(() => rootFromPatches(this.store, patches));
  }

  forEachPatch(visit: PatchVisitor): void {
    forEachPatch(this.store, this.root, visit);
  }

  /** How many of the tree's squares of side 2^level have cells. */
  countSquares(level: number): number {
    return countSquares(this.store, this.root, level);
  }

  /** How many of those will differ two generations on, or undefined if there is no leap to tell. */
  countChanging(level: number): number | undefined {
    const { life, store, root } = this;
    if (this.generation % BigInt(this.rule.phases)) return undefined;
    store.workLimit = Infinity;
    this.isLeaping = true;
    try {
      const before = paddedTo(store.nodes, root, root.level + 1);
      const after = life.leap(paddedTo(store.nodes, root, root.level + 2).node, root.level + 2, 1, 0);
      return countDiffering(store, before.node, after, before.level - level);
    } catch (error) {
      if (error !== TABLE_FULL) throw error;
    } finally {
      this.isLeaping = false;
    }
  }

  population(): bigint {
    return populationOf(this.store, this.root);
  }

  bounds(): BigBox | null {
    const { nodes, leaves } = this.store;
    return boundsOf(nodes, this.root, leaves.level, (leaf, side) => leaves.margin(leaf, side));
  }

  draw(x: bigint, y: bigint, zoom: number, into: Board): void {
    const root = this.withRoom(() => paddedTo(this.store.nodes, this.root, zoom + 1));
    drawWindow(this.store, root, x, y, zoom, into);
  }

  toTree(): Tree {
    return exportTree(this.store, this.root);
  }

  copy(): HashLifeEngine {
    const copy = new HashLifeEngine(this.rule, this.maxBytes, this.generation);
    copy.change(() => copyRoot(this.store, this.root, copy.store));
    return copy;
  }
}

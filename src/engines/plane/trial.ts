// HashLife on trial against the pace that tiles would keep.
//
// It has a budget, by which it may fall behind them. A leap shows nothing until it is finished, so a trial takes leaps
// that double in length, and each one sharpens a forecast of the rest. HashLife keeps the cells while that forecast beats
// tiles, whatever it has cost so far, or else while the next leap fits in the budget. All costs are in about nanoseconds.

import { bitLength } from '../../support/arithmetic';
import { handoverCost, tilePace } from '../costs';
import type { HashLifeEngine } from '../hashlife/engine';
import type { Tiles } from '../tiles/tiles';
import { Trend } from './trend';

/** With less than this, HashLife has no time to fill its tables. */
export const MIN_TRIAL_BUDGET = 2e5;
/** The first leap is 2^this times shorter than the run. Each different length costs a pass over the whole tree. */
const LOG2_FIRST_LEAP = 5n;
/** A first leap that overruns has shown no cells. One so many times shorter finds most of its work done already. */
const PROBE = 16;
/** Counting the tiles that would be awake takes a short leap, so it waits until this many handovers have been spent. */
const HANDOVERS_A_RECOUNT = 4;
/** A tile that changes wakes some of its neighbours. */
const AWAKE_PER_CHANGING = 1.25;

/** Whoever keeps the accounts of the whole run. */
interface Accounts {
  /** What HashLife may lose, if tiles would go at this pace. */
  budgetAt(pace: number): number;
  wouldHaveCost(generations: number, work: number): void;
}

/** A leap that HashLife is in the middle of. */
interface Leap {
  readonly end: bigint;
  readonly length: number;
  budget: number;
  spent: number;
}

export class Trial {
  /** What it would cost to hand the cells to tiles. */
  handover = 0;
  private readonly tiles: Pick<Tiles, 'side' | 'maxTiles' | 'tileCost'>;
  /** How many tiles would be awake, and what HashLife has spent since they were counted. */
  private awake: number;
  private spentSinceCount = 0;
  /** How far HashLife has fallen behind tiles, and how far it may. It saves nothing up while it is ahead. */
  private deficit = 0;
  private budget = 0;
  /** The generations that it has run since it took the cells, which is as long as a leap may be. */
  private proven = 0n;
  /** Where the present run ends, HashLife's trend in it, and what a generation of the last leap cost. */
  private end = 0n;
  private trend = new Trend();
  private leapPace = 0;
  private leap: Leap | undefined;

  /** Unless it is known how many tiles are awake, all are taken to be. */
  constructor(
    readonly engine: HashLifeEngine,
    { side, maxTiles, tileCost }: Tiles,
    awake: number | undefined,
    private readonly accounts: Accounts,
  ) {
    this.tiles = { side, maxTiles, tileCost };
    const count = this.countTiles();
    this.awake = awake ?? count;
  }

  /** What will have been lost if the cells go back to tiles now. */
  get loss(): number {
    return this.deficit + (this.leap?.spent ?? 0) + 2 * this.handover;
  }

  tilesWouldCost(generations: number): number {
    return generations * tilePace(this.awake, this.tiles.tileCost);
  }

  fitsTiles(): boolean {
    return this.countTiles() <= this.tiles.maxTiles / 4;
  }

  beginRun(end: bigint): void {
    this.end = end;
    this.trend = new Trend();
    this.leap = undefined;
    this.renewBudget();
  }

  /** Lets HashLife go on after it has lost, because tiles cannot take the cells. */
  reprieve(): void {
    this.deficit = 0;
    this.leap ??= this.leapOf(this.nextLength());
    this.leap.budget = Infinity;
  }

  /** Goes on with a leap, for no more work than `limit`. False if HashLife has lost. */
  advance(limit: number): boolean {
    const { engine } = this;
    this.leap ??= this.nextLeap();
    const { leap } = this;
    if (!leap) return false;
    const before = engine.work;
    // A leap that throws is not taken up again.
    this.leap = undefined;
    engine.advance(leap.end - engine.generation, Math.min(leap.budget - leap.spent, limit), this.end);
    leap.spent += engine.work - before;
    if (engine.generation === leap.end) {
      this.record(leap);
      return true;
    }
    this.leap = leap;
    return leap.spent <= leap.budget || this.forgives(leap);
  }

  /** Whether to go on after a leap has overrun. The pattern may have grown, and tiles would then have cost more too. */
  private forgives(leap: Leap): boolean {
    if (!this.proven && !this.deficit && leap.length >= PROBE) {
      this.deficit = leap.spent;
      this.leap = { ...this.leapOf(BigInt(leap.length / PROBE)), budget: leap.spent / PROBE };
      return true;
    }
    this.recount();
    leap.budget = Math.max(leap.budget, this.credit(leap.length));
    return leap.spent <= leap.budget;
  }

  private record({ length, spent }: Leap): void {
    const tileWork = this.tilesWouldCost(length);
    this.accounts.wouldHaveCost(length, tileWork);
    this.trend.add(length, spent);
    this.deficit = Math.max(this.deficit + spent - tileWork, 0);
    this.spentSinceCount += spent;
    this.proven += BigInt(length);
    this.leapPace = spent / length;
  }

  private countTiles(): number {
    const squares = this.engine.countSquares(Math.log2(this.tiles.side));
    const count = Math.min(Math.max(squares, 1), Number.MAX_SAFE_INTEGER);
    this.handover = handoverCost(count, Number(this.engine.population()));
    return count;
  }

  /** The budget is a share of what tiles would cost, and so follows the pattern as it grows or settles. */
  private recount(): void {
    const { engine } = this;
    // A rule must not be asked about generations beyond the run.
    const canLook = this.fitsTiles() && this.end - engine.generation > 1n;
    const changing = canLook ? engine.countChanging(Math.log2(this.tiles.side)) : undefined;
    if (changing !== undefined) this.awake = Math.max(changing * AWAKE_PER_CHANGING, 1);
    this.spentSinceCount = 0;
    this.renewBudget();
  }

  private renewBudget(): void {
    this.budget = Math.max(this.accounts.budgetAt(this.tilesWouldCost(1)), this.handover, MIN_TRIAL_BUDGET);
  }

  /** What HashLife may spend on so many generations before it is further behind than the budget allows. */
  private credit(generations: number): number {
    return this.budget - this.deficit + this.tilesWouldCost(generations);
  }

  private isWorthALeap(length: number): boolean {
    const { trend } = this;
    if (!trend.isKnown) return this.credit(length) > 0;
    // Growth would slow tiles too, so the forecast that is set beside theirs allows for none.
    const forecast = (generations: number) => Math.min(trend.forecast(generations), generations * this.leapPace);
    const left = Number(this.end - this.engine.generation);
    return forecast(length) <= this.credit(length) || forecast(left) <= this.tilesWouldCost(left) + this.handover;
  }

  private nextLength(): bigint {
    const left = this.end - this.engine.generation;
    if (this.proven >= left) return left;
    return 1n << BigInt(Math.max(bitLength(this.proven), bitLength(left >> LOG2_FIRST_LEAP), 1) - 1);
  }

  private leapOf(generations: bigint): Leap {
    const length = Number(generations);
    // To give up a leap is to lose all its work, so one may overrun its forecast by as much again.
    const budget = Math.max(this.credit(length), this.trend.isKnown ? 2 * this.trend.forecast(length) : 0);
    return { end: this.engine.generation + generations, length, budget, spent: 0 };
  }

  private nextLeap(): Leap | undefined {
    const generations = this.nextLength();
    const isWorthIt = () => this.isWorthALeap(Number(generations));
    // No count can favour tiles while HashLife is faster than a single one.
    const isDue = this.leapPace > this.tiles.tileCost && this.spentSinceCount > HANDOVERS_A_RECOUNT * this.handover;
    if (isDue || !isWorthIt()) this.recount();
    return isWorthIt() ? this.leapOf(generations) : undefined;
  }
}

// Which engine `auto` runs on.
//
// What tiles will cost is known: so much for each tile that is awake, in each generation. What HashLife will cost is not,
// and may be a millionth of that or fifty times as much. So HashLife is put on trial, with a budget: it may fall behind
// the pace of tiles by a share of what they would cost. A leap shows nothing until it is finished, so a trial takes leaps
// that double in length, and each one sharpens a forecast of the rest. HashLife keeps the cells while that forecast beats
// tiles, whatever it has cost so far, or while the next leap fits in the budget. Each time that it loses them, the next
// trial must wait until twice the loss can be afforded. All costs are in about nanoseconds.

import { bitLength } from '../../support/arithmetic';
import { handoverCost, tilePace } from '../costs';
import type { HashLifeEngine } from '../hashlife/engine';
import type { TileEngine } from '../tiles/engine';
import type { Tiles } from '../tiles/tiles';
import { OutOfRoom } from './engine';
import { Trend } from './trend';

/** The shares of what tiles have cost, and are about to cost, that may be lost on trials. */
const SHARE_OF_PAST = 1 / 16;
const SHARE_OF_FUTURE = 1 / 5;
/** Cells that are this dense are nearly always chaos, on which HashLife gets a smaller share. */
const DENSE = 0.1;
const SHARE_IF_DENSE = 1 / 64;
/** A soup is left to settle, for as long as its population shrinks to this share while its age doubles. */
const SETTLING = 0.96;
/** With less than this, HashLife has no time to fill its tables. */
const MIN_TRIAL_BUDGET = 2e5;
/** Tiles are judged each time that their run has doubled in cost, within these limits. */
const MIN_CHECK_INTERVAL = 2e4;
const MAX_CHECK_INTERVAL = 1e8;
/** A trial's first leap is 2^this times shorter than the run. Each different length costs a pass over the whole tree. */
const LOG2_FIRST_LEAP = 5n;
/** Counting the tiles that would be awake takes a short leap, so it waits until this many handovers have been spent. */
const HANDOVERS_A_RECOUNT = 4;
/** A tile that changes wakes some of its neighbours. */
const AWAKE_PER_CHANGING = 1.25;
/** When HashLife is out of room, tiles take over if they would be done in about a minute. */
const MAX_FALLBACK_COST = 2 ** 36;

interface Engines {
  readonly engine: TileEngine | HashLifeEngine;
  changeEngine(): boolean;
}

/** A leap that HashLife is in the middle of. */
interface Leap {
  readonly end: bigint;
  readonly length: number;
  budget: number;
  spent: number;
}

export class EngineSelector {
  /** What tiles have cost in all, what failed trials have, and the least budget for the next one. */
  private tileWork = 0;
  private losses = 0;
  private minTrialBudget = MIN_TRIAL_BUDGET;
  /** Tiles that have just taken the cells are all awake, so they run until this much work before they are judged. */
  private nextTrialWork = 0;
  /** A soup's population when tiles had cost this much. Null once it has settled, or if it never was a soup. */
  private soup: { population: number; tileWork: number } | null | undefined;

  /** While HashLife has the cells: how many tiles they would lie in (0 until counted), how many be awake, at what cost. */
  private tileCount = 0;
  private awake = 0;
  private tileCost: number;
  private handover = 0;
  /** What HashLife has spent since those were counted. */
  private spentSinceCount = 0;
  /** How far HashLife has fallen behind tiles, and how far it may. It saves nothing up while it is ahead. */
  private deficit = 0;
  private trialBudget = 0;
  /** The generations that it has run since it took the cells, which is as long as a leap may be. */
  private proven = 0n;
  /** HashLife's in the present run, and what a generation of its last leap cost. */
  private trend = new Trend();
  private leapPace = 0;
  private leap: Leap | undefined;

  /** `sample` is tiles for the same rule, which tell their cost and their room. */
  constructor(
    private readonly plane: Engines,
    private readonly sample: Tiles,
  ) {
    this.tileCost = sample.tileCost;
  }

  runTo(end: bigint, budget: number): void {
    const { plane, tileWork: earlierWork } = this;
    if (plane.engine.name === 'hashlife') this.resume(plane.engine, end);
    for (let spent = 0; plane.engine.generation < end && spent <= budget; ) {
      const { engine } = plane;
      const before = engine.work;
      if (engine.name === 'hashlife') this.runHashLife(engine, end, budget - spent);
      else if (!this.startsTrial(engine, end, earlierWork)) {
        const interval = Math.min(Math.max(this.tileWork, MIN_CHECK_INTERVAL), MAX_CHECK_INTERVAL);
        engine.advance(end - engine.generation, Math.min(interval, budget - spent));
        this.tileWork += engine.work - before;
      }
      spent += engine.work - before;
    }
  }

  private get fitsTiles(): boolean {
    return this.tileCount <= this.sample.maxTiles / 4;
  }

  private tilesWouldCost(generations: number): number {
    return generations * tilePace(this.awake, this.tileCost);
  }

  private isSettling(population: number, isDense: boolean): boolean {
    const { soup, tileWork } = this;
    if (soup && tileWork <= 2 * soup.tileWork) return true;
    const isSoup = soup ? population < soup.population * SETTLING : soup === undefined && isDense;
    this.soup = isSoup ? { population, tileWork } : null;
    return isSoup;
  }

  /** Hands the cells to HashLife, if a trial can be afforded. `earlierWork` is that of the runs before this one. */
  private startsTrial({ tiles, generation }: TileEngine, end: bigint, earlierWork: number): boolean {
    const { awake, atlas } = tiles;
    const future = tilePace(awake, tiles.tileCost) * Number(end - generation);
    // The past counts only as a sign of more runs like it, so not what this run has cost.
    const budgetAt = (share: number) => earlierWork * SHARE_OF_PAST + future * share - this.losses;
    const leastWith = (cells: number) => Math.max(this.minTrialBudget, 4 * handoverCost(atlas.count, cells));
    if (!awake || this.tileWork < this.nextTrialWork || budgetAt(SHARE_OF_FUTURE) < leastWith(0)) return false;

    const population = tiles.population();
    const isDense = population > DENSE * atlas.count * tiles.side ** 2;
    const trialBudget = budgetAt(isDense ? SHARE_IF_DENSE : SHARE_OF_FUTURE);
    if (this.isSettling(population, isDense) || trialBudget < leastWith(population)) return false;
    if (!this.plane.changeEngine()) {
      this.minTrialBudget = Infinity;
      return false;
    }
    this.tileCount = atlas.count;
    this.awake = awake;
    this.tileCost = tiles.tileCost;
    this.spentSinceCount = 0;
    this.handover = handoverCost(atlas.count, population);
    this.trialBudget = trialBudget - 2 * this.handover;
    this.proven = 0n;
    this.trend = new Trend();
    return true;
  }

  private countTiles(engine: HashLifeEngine): void {
    this.tileCount = Math.min(Math.max(engine.countSquares(Math.log2(this.sample.side)), 1), Number.MAX_SAFE_INTEGER);
    this.handover = handoverCost(this.tileCount, Number(engine.population()));
    this.spentSinceCount = 0;
  }

  /** What HashLife may lose is a share of what tiles would cost, and so follows the pattern as it grows or settles. */
  private recount(engine: HashLifeEngine, left: bigint): void {
    const before = this.awake;
    this.countTiles(engine);
    // A rule must not be asked about generations beyond the run.
    const canLook = this.fitsTiles && left > 1n;
    const changing = canLook ? engine.countChanging(Math.log2(this.sample.side)) : undefined;
    if (changing !== undefined) this.awake = Math.max(changing * AWAKE_PER_CHANGING, 1);
    this.trialBudget = Math.max((this.trialBudget * this.awake) / before, this.handover);
  }

  /** A run that begins on HashLife goes on with a leap that was interrupted, or else is a trial of its own. */
  private resume(engine: HashLifeEngine, end: bigint): void {
    if (this.leap && this.leap.end > engine.generation && this.leap.end <= end) return;
    if (!this.tileCount) {
      this.countTiles(engine);
      this.awake = this.tileCount;
    }
    const future = this.tilesWouldCost(Number(end - engine.generation));
    this.trialBudget = Math.max(future * SHARE_OF_FUTURE, this.handover, MIN_TRIAL_BUDGET);
    this.trend = new Trend();
    this.leap = undefined;
  }

  /** A forecast to set beside that for tiles. Growth would slow them too, so it allows for none. */
  private hashLifeWouldCost(generations: number): number {
    return Math.min(this.trend.forecast(generations), generations * this.leapPace);
  }

  /** What HashLife may spend on so many generations before it is further behind than the trial allows. */
  private credit(generations: number): number {
    return this.trialBudget - this.deficit + this.tilesWouldCost(generations);
  }

  private isWorthALeap(length: number, left: number): boolean {
    if (!this.trend.isKnown) return this.credit(length) > 0;
    if (this.hashLifeWouldCost(length) <= this.credit(length)) return true;
    return this.hashLifeWouldCost(left) <= this.tilesWouldCost(left) + this.handover;
  }

  /** Undefined if the cells have gone back to tiles. */
  private nextLeap(engine: HashLifeEngine, left: bigint): Leap | undefined {
    const { trend } = this;
    const log2Length = Math.max(bitLength(this.proven), bitLength(left >> LOG2_FIRST_LEAP), 1) - 1;
    const generations = this.proven >= left ? left : 1n << BigInt(log2Length);
    const length = Number(generations);
    const isWorthIt = () => this.isWorthALeap(length, Number(left));
    if (this.spentSinceCount > HANDOVERS_A_RECOUNT * this.handover || !isWorthIt()) this.recount(engine, left);
    if (!isWorthIt() && this.returnsToTiles(0)) return undefined;
    // To give up a leap is to lose all its work, so one may overrun its forecast by as much again.
    const budget = Math.max(this.credit(length), trend.isKnown ? 2 * trend.forecast(length) : 0);
    return { end: engine.generation + generations, length, budget, spent: 0 };
  }

  private runHashLife(engine: HashLifeEngine, end: bigint, budget: number): void {
    const left = end - engine.generation;
    this.leap ??= this.nextLeap(engine, left);
    const { leap } = this;
    if (!leap) return;
    const before = engine.work;
    try {
      engine.advance(leap.end - engine.generation, Math.min(leap.budget - leap.spent, budget), end);
    } catch (error) {
      this.leap = undefined;
      const isShort = error instanceof OutOfRoom && this.tilesWouldCost(Number(left)) < MAX_FALLBACK_COST;
      if (!isShort || this.minTrialBudget === Infinity || !this.returnsToTiles(Infinity)) throw error;
      return;
    }
    leap.spent += engine.work - before;
    if (engine.generation === leap.end) this.finish(leap);
    else if (leap.spent > leap.budget && !this.returnsToTiles(leap.spent)) leap.budget = Infinity;
  }

  private finish({ length, spent }: Leap): void {
    this.spentSinceCount += spent;
    this.deficit = Math.max(this.deficit + spent - this.tilesWouldCost(length), 0);
    this.proven += BigInt(length);
    this.trend.add(length, spent);
    this.leapPace = spent / length;
    this.leap = undefined;
  }

  /** `spent` is on a leap that is given up. False if the cells do not fit tiles, and then the trial starts afresh. */
  private returnsToTiles(spent: number): boolean {
    const loss = this.deficit + spent + 2 * this.handover;
    this.deficit = 0;
    if (!this.fitsTiles || !this.plane.changeEngine()) return false;
    this.losses += loss;
    this.nextTrialWork = this.tileWork + 2 * this.handover;
    this.minTrialBudget = 2 * Math.max(loss, this.minTrialBudget);
    this.tileCount = 0;
    this.leap = undefined;
    return true;
  }
}

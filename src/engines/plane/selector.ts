// Which engine `auto` runs on.
//
// What tiles will cost is known: so much for each tile that is awake, in each generation. What HashLife will cost is not,
// and may be a millionth of that or fifty times as much. So HashLife is put on trial (./trial.ts), whenever a share of
// what tiles would cost is enough to pay for one. Each time that it loses, the next trial must wait until twice the loss
// can be afforded. All costs are in about nanoseconds.

import { handoverCost, tilePace } from '../costs';
import type { HashLifeEngine } from '../hashlife/engine';
import type { TileEngine } from '../tiles/engine';
import type { Tiles } from '../tiles/tiles';
import { OutOfRoom } from './engine';
import { Trend } from './trend';
import { MIN_TRIAL_BUDGET, Trial } from './trial';

/** The share of what tiles have cost in earlier runs, and are about to cost in this one, that may be lost on trials. */
const SHARE = 1 / 5;
/** Cells that are this dense are usually chaos, on which HashLife gets a smaller share. */
const DENSE = 0.1;
const SHARE_IF_DENSE = 1 / 16;
/** How many times growth is trusted to multiply the cost of the rest of a run. Less may be noise, and more may stop. */
const MIN_GROWTH = 2;
const MAX_GROWTH = 8;
/** A soup is left to settle, for as long as its population shrinks to this share while its age doubles. */
const SETTLING = 0.96;
/** Tiles are judged each time that their run has doubled in cost, within these limits. */
const MIN_CHECK_INTERVAL = 2e4;
const MAX_CHECK_INTERVAL = 1e8;
/** When HashLife is out of room, tiles take over if they would be done in about a minute. */
const MAX_FALLBACK_COST = 2 ** 36;

interface Engines {
  readonly engine: TileEngine | HashLifeEngine;
  changeEngine(): boolean;
}

/** One `advance`, however many budgets it is cut into. */
interface Run {
  readonly end: bigint;
  /** What it has cost tiles, or would have. */
  readonly trend: Trend;
  /** What tiles had cost before it. That counts as a sign of more runs like this one. */
  readonly earlierWork: number;
  share: number;
}

export class EngineSelector {
  /** What tiles have cost in all, what failed trials have, and the least budget for the next one. */
  private tileWork = 0;
  private losses = 0;
  private minTrialBudget = MIN_TRIAL_BUDGET;
  /** Tiles that have just taken the cells are all awake, so they are not judged until they have cost this much. */
  private nextTrialWork = 0;
  /** A soup's population when tiles had cost this much. Null once it has settled, or if it never was a soup. */
  private soup: { population: number; tileWork: number } | null | undefined;
  private run!: Run;
  /** Present while HashLife has the cells. */
  private trial: Trial | undefined;

  /** `sample` is tiles for the same rule, which tell their cost and their room. */
  constructor(
    private readonly plane: Engines,
    private readonly sample: Tiles,
  ) {}

  runTo(end: bigint, budget: number): void {
    const { plane } = this;
    if (end !== this.run?.end) {
      this.run = { end, trend: new Trend(), earlierWork: this.tileWork, share: SHARE };
      this.trial?.beginRun(end);
    }
    for (let spent = 0; plane.engine.generation < end && spent <= budget; ) {
      const { engine } = plane;
      const before = engine.work;
      if (engine.name === 'hashlife') this.runHashLife(engine, budget - spent);
      else if (!this.startsTrial(engine)) this.runTiles(engine, budget - spent);
      spent += engine.work - before;
    }
  }

  private runTiles(engine: TileEngine, budget: number): void {
    const { generation, work } = engine;
    const interval = Math.min(Math.max(this.tileWork, MIN_CHECK_INTERVAL), MAX_CHECK_INTERVAL);
    engine.advance(this.run.end - generation, Math.min(interval, budget));
    this.tileWork += engine.work - work;
    this.run.trend.add(Number(engine.generation - generation), engine.work - work);
  }

  /** What HashLife may lose, if tiles would go at this pace. */
  private trialBudget(pace: number, share = this.run.share): number {
    const { end, trend, earlierWork } = this.run;
    const left = Number(end - this.plane.engine.generation);
    const steady = pace * left;
    const growth = trend.isKnown ? trend.forecast(left) / steady : 1;
    const future = steady * (growth > MIN_GROWTH ? Math.min(growth, MAX_GROWTH) : 1);
    return (earlierWork + future) * share - this.losses;
  }

  private isSettling(population: number, isDense: boolean): boolean {
    const { soup, tileWork } = this;
    if (soup && tileWork <= 2 * soup.tileWork) return true;
    const isSoup = soup ? population < soup.population * SETTLING : soup === undefined && isDense;
    this.soup = isSoup ? { population, tileWork } : null;
    return isSoup;
  }

  /** Hands the cells to HashLife, if a trial can be afforded. */
  private startsTrial({ tiles }: TileEngine): boolean {
    const { awake, atlas } = tiles;
    const affords = (share: number, cells: number) =>
      this.trialBudget(tilePace(awake, tiles.tileCost), share) >=
      Math.max(this.minTrialBudget, 4 * handoverCost(atlas.count, cells));
    // Counting the cells costs about a generation, so it comes second.
    if (!awake || this.tileWork < this.nextTrialWork || !affords(SHARE, 0)) return false;
    const population = tiles.population();
    const isDense = population > DENSE * atlas.count * tiles.side ** 2;
    this.run.share = isDense ? SHARE_IF_DENSE : SHARE;
    if (this.isSettling(population, isDense) || !affords(this.run.share, population)) return false;
    if (!this.plane.changeEngine()) {
      this.minTrialBudget = Infinity;
      return false;
    }
    this.trial = this.createTrial(this.plane.engine as HashLifeEngine, tiles, awake);
    return true;
  }

  private createTrial(engine: HashLifeEngine, tiles: Tiles, awake?: number): Trial {
    const trial = new Trial(engine, tiles, awake, {
      budgetAt: (pace) => this.trialBudget(pace),
      wouldHaveCost: (generations, work) => this.run.trend.add(generations, work),
    });
    trial.beginRun(this.run.end);
    return trial;
  }

  private runHashLife(engine: HashLifeEngine, budget: number): void {
    if (this.trial?.engine !== engine) this.trial = this.createTrial(engine, this.sample);
    const { trial } = this;
    try {
      if (!trial.advance(budget) && !this.returnsToTiles(trial, trial.loss)) trial.reprieve();
    } catch (error) {
      const left = Number(this.run.end - engine.generation);
      const isShort = error instanceof OutOfRoom && trial.tilesWouldCost(left) < MAX_FALLBACK_COST;
      if (!isShort || this.minTrialBudget === Infinity || !this.returnsToTiles(trial, Infinity)) throw error;
    }
  }

  /** False if the cells do not fit them. */
  private returnsToTiles(trial: Trial, loss: number): boolean {
    if (!trial.fitsTiles() || !this.plane.changeEngine()) return false;
    this.losses += loss;
    this.nextTrialWork = this.tileWork + 2 * trial.handover;
    this.minTrialBudget = 2 * Math.max(loss, this.minTrialBudget);
    this.trial = undefined;
    return true;
  }
}

// Which engine `auto` runs on.
//
// What tiles will cost is known: so much for each tile that is awake, in each generation. What HashLife will cost is not,
// and may be a millionth of that or fifty times as much. So HashLife is given a stake, a share of what tiles have cost and
// are about to cost, and races their pace. It keeps the cells for as long as the stake and its winnings last. Each time
// that it loses, the next race must wait until twice the loss can be afforded. All costs are in about nanoseconds.

import { PATCH_COST } from '../costs';
import { TileEngine } from '../tiles/engine';
import type { Tiles } from '../tiles/tiles';
import { OutOfRoom, PATCH_SIDE, type PlaneEngine } from './engine';

/** The shares of what tiles have cost, and are about to cost, that may be lost on races. */
const SHARE_OF_PAST = 1 / 16;
const SHARE_OF_FUTURE = 1 / 3;
/** Cells that are this dense are nearly always chaos, on which HashLife gets a smaller share. */
const DENSE = 0.1;
const SHARE_IF_DENSE = 1 / 64;
/** A soup is left to burn out, for as long as its population shrinks to this share while its age doubles. */
const BURNING_OUT = 0.96;
/** With less than this, HashLife has no time to learn. */
const LEAST_STAKE = 2e5;
/** Tiles are judged each time that their run has doubled in cost, within these limits. */
const SHORTEST_STRETCH = 2e4;
const LONGEST_STRETCH = 1e8;
/** A short leap is this many times shorter than the purse allows. A pattern this many times larger has its stake raised. */
const SHORT_LEAP = 32;
const GROWN = 1.5;
/** When HashLife is out of room, tiles take over if they would be done in about a minute. */
const LONGEST_RESCUE = 2 ** 36;

interface Contestants {
  readonly engine: PlaneEngine;
  changeEngine(): boolean;
}

/** A leap that HashLife is in the middle of. */
interface Race {
  readonly end: bigint;
  readonly length: number;
  readonly budget: number;
  spent: number;
}

export class EngineSelector {
  /** What tiles have cost in all, what races have lost, and the least stake for the next one. */
  private tileWork = 0;
  private losses = 0;
  private leastStake = LEAST_STAKE;
  /** A soup's population when tiles had cost this much. Null once it has burnt out, or if it never was a soup. */
  private soup: { population: number; tileWork: number } | null | undefined;
  /** What tiles would cost a generation, in all and for each patch. The second depends on how much sleeps. */
  private tilePace = 0;
  private patchPace: number;
  /** What HashLife has cost a generation, or undefined before its first race. */
  private hashLifePace: number | undefined;
  /** What HashLife may still lose, and the most that it may save up. */
  private purse = 0;
  private fullPurse = 0;
  private race: Race | undefined;

  /** `sample` is tiles for the same rule, which tell their cost and their room. */
  constructor(
    private readonly plane: Contestants,
    private readonly sample: Tiles,
  ) {
    this.patchPace = sample.tileCost / (sample.side / PATCH_SIDE) ** 2;
  }

  runTo(end: bigint, budget: number): void {
    const { plane, tileWork: earlierWork } = this;
    if (plane.engine.name === 'hashlife') this.resume(plane.engine, end);
    for (let spent = 0; plane.engine.generation < end && spent <= budget; ) {
      const { engine } = plane;
      const before = engine.work;
      if (!(engine instanceof TileEngine)) this.runRace(engine, end, budget - spent);
      else if (!this.startsRace(engine, end, earlierWork)) {
        const stretch = Math.min(Math.max(this.tileWork, SHORTEST_STRETCH), LONGEST_STRETCH);
        engine.advance(end - engine.generation, Math.min(stretch, budget - spent));
        this.tileWork += engine.work - before;
      }
      spent += engine.work - before;
    }
  }

  private isBurningOut(population: number, isDense: boolean): boolean {
    const { soup, tileWork } = this;
    if (soup && tileWork <= 2 * soup.tileWork) return true;
    const isSoup = soup ? population < soup.population * BURNING_OUT : soup === undefined && isDense;
    this.soup = isSoup ? { population, tileWork } : null;
    return isSoup;
  }

  /** Hands the cells to HashLife, if a race can be afforded. `earlierWork` is that of the runs before this one. */
  private startsRace(engine: TileEngine, end: bigint, earlierWork: number): boolean {
    const { tiles } = engine;
    const pace = tiles.awake * tiles.tileCost;
    const future = pace * Number(end - engine.generation);
    const handover = engine.countPatches() * PATCH_COST;
    // The past counts only as a sign of more runs like it, so not what this run has cost.
    const stakeAt = (share: number) => earlierWork * SHARE_OF_PAST + future * share - this.losses;
    const least = Math.max(this.leastStake, 4 * handover);
    if (!pace || stakeAt(SHARE_OF_FUTURE) < least) return false;

    const population = tiles.population();
    const isDense = population > DENSE * tiles.atlas.count * tiles.side ** 2;
    const stake = stakeAt(isDense ? SHARE_IF_DENSE : SHARE_OF_FUTURE);
    if (this.isBurningOut(population, isDense) || stake < least) return false;
    if (!this.plane.changeEngine()) {
      this.leastStake = Infinity;
      return false;
    }
    [this.tilePace, this.patchPace] = [pace, pace / Math.max(this.plane.engine.countPatches(), 1)];
    [this.purse, this.fullPurse, this.hashLifePace] = [stake - 2 * handover, least / 2, undefined];
    return true;
  }

  private estimateTilePace(engine: PlaneEngine): void {
    this.tilePace = Math.min(Math.max(engine.countPatches(), 1), Number.MAX_SAFE_INTEGER) * this.patchPace;
  }

  /** A run that begins on HashLife goes on with a race that a budget cut short, or else gets a stake of its own. */
  private resume(engine: PlaneEngine, end: bigint): void {
    if (!this.tilePace) {
      this.estimateTilePace(engine);
      this.purse = this.fullPurse = Math.max(LEAST_STAKE, (this.tilePace / this.patchPace) * PATCH_COST);
    }
    if (this.race && this.race.end > engine.generation && this.race.end <= end) return;
    const future = this.tilePace * Number(end - engine.generation);
    this.race = undefined;
    this.purse = Math.max(Math.min(this.purse, this.fullPurse), future * SHARE_OF_FUTURE);
  }

  /**
   * One long leap costs HashLife least, so it first tries the whole run on half its purse. If that gets nowhere, a short
   * leap shows whether the pattern grows. After that a race is the longest leap whose likely cost is within the purse.
   */
  private nextRace(generation: bigint, left: bigint): Race {
    const { purse, tilePace, hashLifePace } = this;
    if (hashLifePace === undefined)
      return { end: generation + left, length: Number(left), budget: purse / 2, spent: 0 };
    const affordable = purse / (hashLifePace === Infinity ? SHORT_LEAP * tilePace : Math.min(tilePace, hashLifePace));
    const leap = affordable >= left ? left : 1n << BigInt(Math.max(Math.floor(Math.log2(affordable)), 0));
    return { end: generation + leap, length: Number(leap), budget: Math.max(purse, Number(leap) * tilePace), spent: 0 };
  }

  private runRace(engine: PlaneEngine, end: bigint, budget: number): void {
    const left = end - engine.generation;
    this.race ??= this.nextRace(engine.generation, left);
    const { race } = this;
    const before = engine.work;
    try {
      engine.advance(race.end - engine.generation, Math.min(race.budget - race.spent, budget));
    } catch (error) {
      this.race = undefined;
      const isShort = error instanceof OutOfRoom && this.tilePace * Number(left) < LONGEST_RESCUE;
      if (!isShort || this.leastStake === Infinity || !this.returnsToTiles(engine, Infinity)) throw error;
      return;
    }
    race.spent += engine.work - before;
    if (engine.generation === race.end || race.spent > race.budget) this.settle(engine, race, end - engine.generation);
  }

  /** Pays HashLife for how far it got, and takes the cells from it if its purse is empty. */
  private settle(engine: PlaneEngine, { end, length, spent }: Race, left: bigint): void {
    const { tilePace, purse, fullPurse } = this;
    const done = length - Number(end - engine.generation);
    this.race = undefined;
    this.hashLifePace = done ? spent / done : Infinity;
    this.purse = Math.min(purse + done * tilePace - spent, Math.max(purse, fullPurse));
    if (this.purse > 0 && !left) return;
    this.estimateTilePace(engine);
    if (this.tilePace > GROWN * tilePace) {
      this.purse = Math.max(this.purse + (this.tilePace - tilePace) * Number(left) * SHARE_OF_FUTURE, fullPurse);
      this.hashLifePace = undefined;
    } else if (this.purse <= 0 && !this.returnsToTiles(engine, 2 * Math.max(purse, fullPurse))) {
      this.purse = this.fullPurse = 2 * Math.max(purse, fullPurse, spent);
    }
  }

  private returnsToTiles(engine: PlaneEngine, loss: number): boolean {
    const { maxTiles, side } = this.sample;
    const fits = engine.countPatches() < (maxTiles * (side / PATCH_SIDE) ** 2) / 4;
    if (!fits || !this.plane.changeEngine()) return false;
    [this.losses, this.leastStake, this.tilePace] = [this.losses + loss, 2 * loss, 0];
    return true;
  }
}

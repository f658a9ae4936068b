// The cells of a universe, and the engine that has them. Under `auto`, ./selector.ts says when to change engines.

import { type BigBox, NO_BOX } from '../../pattern/box';
import { insidesOf, type Pattern } from '../../pattern/pattern';
import type { Automaton } from '../../rules/automaton';
import { describe } from '../../support/checks';
import { HashLifeEngine, hashLifeObjection } from '../hashlife/engine';
import { createTiles, TileEngine, tilesUnder } from '../tiles/engine';
import { OutOfRoom, type UniverseEngine } from './engine';
import { EngineSelector } from './selector';
import type { Tube } from './tube';

type Engine = TileEngine | HashLifeEngine;

export interface PlaneSettings {
  /** One under which empty space stays empty. */
  readonly rule: Automaton;
  readonly choice: UniverseEngine | 'auto';
  readonly maxBytes: number;
  readonly tube: Tube | undefined;
}

/** HashLife hands its cells over only within this distance of the origin. */
const HANDOVER_REACH = 0x4000_0000n;
/** A tree of more cells than this is left as a tree. So is anything that may take more tiles than this, if it is thin. */
const MAX_TREE_CELLS = 1 << 12;
const MAX_THIN_TILES = 1 << 16;
const THIN = 64;
/** What a cell can cost HashLife: a leaf of its own, and a node at each level. */
const MAX_BYTES_A_CELL = 4096;

function isNearOrigin(bounds: BigBox | null): boolean {
  const isNear = (start: bigint, length: bigint) => start > -HANDOVER_REACH && start + length < HANDOVER_REACH;
  return !bounds || (isNear(bounds.x, bounds.width) && isNear(bounds.y, bounds.height));
}

/** Whether a pattern goes into tiles at a cost in proportion to what it takes now. */
function suitsTiles(pattern: Pattern): boolean {
  const population = Number(pattern.population);
  if ('tree' in insidesOf(pattern).body) return population <= MAX_TREE_CELLS;
  return tilesUnder(pattern, 32) <= Math.max(MAX_THIN_TILES, Math.min(population / THIN, 4 * MAX_THIN_TILES));
}

/** A large, thin pattern under a rule that is only a diagram. Tiles would hand it over within a few dozen generations. */
function isTableMachine(pattern: Pattern, { rule, maxBytes }: PlaneSettings): boolean {
  const population = Number(pattern.population);
  const { width, height } = insidesOf(pattern).bounds ?? NO_BOX;
  const isThin = population * THIN < width * height;
  const fits = population * MAX_BYTES_A_CELL < maxBytes;
  return population > MAX_TREE_CELLS && isThin && fits && !rule.circuit?.(0) && !!rule.diagram?.();
}

/** The engine that must be used, or undefined if either may. */
function fixedEngine({ rule, choice, tube }: PlaneSettings): UniverseEngine | undefined {
  const objection = tube ? 'only tiles run a tube' : hashLifeObjection(rule);
  if (objection && choice === 'hashlife') {
    throw new RangeError(`engine "hashlife" cannot run ${describe(rule.name)}: ${objection}; use "tiles" or "auto"`);
  }
  return objection ? 'tiles' : choice === 'auto' ? undefined : choice;
}

function createEngine(name: UniverseEngine, { rule, maxBytes, tube }: PlaneSettings, generation: bigint): Engine {
  if (name === 'hashlife') return new HashLifeEngine(rule, maxBytes, generation);
  return new TileEngine(rule, createTiles(rule, maxBytes), generation, tube);
}

export class Plane {
  private readonly mayChange: boolean;
  private selector: EngineSelector | undefined;
  /** Once tiles have run out of room, the cells do not go back to them. */
  private hasOutgrownTiles = false;

  private constructor(
    private readonly settings: PlaneSettings,
    public engine: Engine,
  ) {
    this.mayChange = !fixedEngine(settings);
  }

  static holding(pattern: Pattern, settings: PlaneSettings, generation: bigint): Plane {
    const name =
      fixedEngine(settings) ?? (suitsTiles(pattern) && !isTableMachine(pattern, settings) ? 'tiles' : 'hashlife');
    const plane = new Plane(settings, createEngine(name, settings, generation));
    plane.stamp(pattern, 0n, 0n);
    return plane;
  }

  copy(): Plane {
    return new Plane(this.settings, this.engine.copy());
  }

  /** Hands the cells to the other engine. False, and nothing has changed, if they do not fit it. */
  changeEngine(): boolean {
    const { engine, settings } = this;
    if (engine.name === 'hashlife' && this.hasOutgrownTiles) return false;
    if (engine.name === 'hashlife' && !isNearOrigin(engine.bounds())) return false;
    const next = createEngine(engine.name === 'tiles' ? 'hashlife' : 'tiles', settings, engine.generation);
    try {
      next.load((visit) => engine.forEachPatch(visit));
    } catch (error) {
      if (error instanceof OutOfRoom) return false;
      throw error;
    }
    this.engine = next;
    return true;
  }

  /** Runs something on the engine. What tiles have no room for may still fit HashLife, which shares equal squares. */
  private withRoom(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof OutOfRoom)) throw error;
      if (!this.mayChange || this.engine.name === 'hashlife' || !this.changeEngine()) {
        throw new RangeError(`${error.message}; it stays at generation ${this.engine.generation}`);
      }
      this.hasOutgrownTiles = true;
      this.withRoom(action);
    }
  }

  set(x: number, y: number, state: number): void {
    this.withRoom(() => this.engine.set(x, y, state));
  }

  clear(): void {
    this.engine.clear();
    this.selector = undefined;
    this.hasOutgrownTiles = false;
  }

  stamp(pattern: Pattern, dx: bigint, dy: bigint): void {
    if (this.mayChange && this.engine.name === 'tiles' && !suitsTiles(pattern)) this.changeEngine();
    this.withRoom(() => this.engine.stamp(pattern, dx, dy));
  }

  /** Runs this many generations, or fewer if that costs more than `budget`, in about nanoseconds. */
  advance(generations: bigint, budget: number): void {
    const end = this.engine.generation + generations;
    this.withRoom(() => {
      if (!this.mayChange) return this.engine.advance(end - this.engine.generation, budget);
      this.selector ??= new EngineSelector(this, createTiles(this.settings.rule, this.settings.maxBytes));
      this.selector.runTo(end, budget);
    });
  }
}

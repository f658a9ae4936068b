import type { Board } from '../../board/board';
import { hasVectorMemory } from '../../kernels/memory';
import { type BigBox, isSafeBox, movedBox, roundedBox } from '../../pattern/box';
import { forEachRun } from '../../pattern/cells';
import { insidesOf, type Pattern } from '../../pattern/pattern';
import { FIRST_ROW } from '../../pattern/quadtree';
import { createNodeTable, nodeFromCells, type Tree } from '../../pattern/tree';
import type { CircuitProgram } from '../../program/circuit';
import type { Automaton } from '../../rules/automaton';
import {
  OutOfRoom,
  PATCH_LEVEL,
  PATCH_SIDE,
  type Patches,
  type PatchVisitor,
  type PlaneEngine,
  rootOverPatches,
} from '../plane/engine';
import { Trend } from '../plane/trend';
import type { Tube } from '../plane/tube';
import { walkOf } from '../plane/walk';
import { BitTiles } from './bits/bit-tiles';
import { ByteTiles } from './bytes/byte-tiles';
import { DiagramTiles } from './diagram/diagram-tiles';
import type { Tiles } from './tiles';
import { TubeEdges } from './tube-edges';
import { boundsOfTiles, drawTiles, forEachPatchOf } from './views';

/** A tree is spelt out cell by cell on its way to tiles. */
const MAX_TREE_CELLS = 1 << 26;
/** What counts as a soup: how many cells it has, how much space for each, and how far across. */
const MIN_SOUP_CELLS = 1 << 12;
const SPARSEST_SOUP = 16;
const WIDEST_SOUP = 1 << 20;
/** A run is judged after this much work, and refused if it is on course to take this much more, which is two days. */
const WORK_BEFORE_JUDGING = 1e9;
const MAX_FORECAST = 2 * 86_400e9;

/** Diagram tiles take their own copy of the rule's table wherever they go. */
const MAX_COPIED_ENTRIES = 1 << 20;

export function createTiles(rule: Automaton, maxBytes: number): Tiles {
  const phases = Array.from({ length: rule.phases }, (_, phase) => rule.circuit?.(phase));
  if (phases[0]) return new BitTiles(rule, phases as CircuitProgram[], maxBytes);
  const walk = hasVectorMemory() && walkOf(rule);
  const isSmall = walk && walk.table.length <= MAX_COPIED_ENTRIES;
  return isSmall ? new DiagramTiles(rule, walk, maxBytes) : new ByteTiles(rule, maxBytes);
}

/** At most how many tiles of this side a pattern's cells lie in. */
export function tilesUnder(pattern: Pattern, side: number): number {
  const { width, height } = roundedBox(insidesOf(pattern).bounds ?? { x: 0n, y: 0n, width: 0n, height: 0n });
  return Math.min(Number(pattern.population), (Math.ceil(width / side) + 1) * (Math.ceil(height / side) + 1));
}

/** Stamps a soup in the tiles' quicker way. False if it is none, or they have none. */
function stampDensely(tiles: Tiles, pattern: Pattern, dx: bigint, dy: bigint): boolean {
  const { body, bounds } = insidesOf(pattern);
  if (!bounds || 'tree' in body) return false;
  const box = roundedBox(movedBox(bounds, dx, dy));
  const isSoup = pattern.population >= Math.max(MIN_SOUP_CELLS, (box.width * box.height) / SPARSEST_SOUP);
  if (!isSoup || Math.max(box.width, box.height) > WIDEST_SOUP) return false;
  const [runsX, runsY] = [body.originX - Number(bounds.x), body.originY - Number(bounds.y)];
  return !!tiles.fillDensely?.(body.runs.cursor(), runsX, runsY, box);
}

export class TileEngine implements PlaneEngine {
  readonly name = 'tiles';
  private readonly edges: TubeEdges | undefined;
  /** That of the latest unfinished run, however many budgets it was cut into. */
  private trend: Trend | undefined;

  constructor(
    private readonly rule: Automaton,
    public tiles: Tiles,
    public generation: bigint,
    private readonly tube?: Tube,
  ) {
    tiles.parity = Number(generation & 1n);
    this.edges = tube && new TubeEdges(tube, rule.reach, tiles.side);
  }

  get work(): number {
    return this.tiles.work;
  }

  advance(generations: bigint, budget: number): void {
    const { tiles, edges, trend = new Trend() } = this;
    const count = Number(generations);
    const limit = tiles.work + budget;
    let done = 0;
    this.trend = undefined;
    try {
      while (done < count && !tiles.isAsleep) {
        if (tiles.work > limit) {
          this.trend = trend;
          return;
        }
        if (trend.work > WORK_BEFORE_JUDGING && trend.forecast(count - done) > MAX_FORECAST) {
          throw new OutOfRoom('tiles go one generation at a time, and would take days over so many; advance by fewer');
        }
        const before = tiles.work;
        const stepped = edges ? edges.step(tiles) : tiles.step(count - done);
        trend.add(stepped, tiles.work - before);
        done += stepped;
      }
    } finally {
      this.generation += BigInt(done);
    }
    // Tiles that all sleep hold every generation to come.
    this.generation += generations - BigInt(done);
    tiles.parity = Number(this.generation & 1n);
  }

  get(x: number, y: number): number {
    return this.tiles.get(x, y);
  }

  set(x: number, y: number, state: number): void {
    if (this.tiles.get(x, y) !== state) this.tiles.fill(x, y, 1, state);
  }

  clear(): void {
    this.tiles.clear();
  }

  stamp(pattern: Pattern, dx: bigint, dy: bigint): void {
    const { body, frame } = insidesOf(pattern);
    const box = roundedBox({ ...frame, x: frame.x + dx, y: frame.y + dy });
    if (!isSafeBox(box)) throw new OutOfRoom('the pattern would reach beyond 2^53, which only HashLife does');
    if ('tree' in body && pattern.population > MAX_TREE_CELLS) {
      throw new OutOfRoom(`tiles take a macrocell pattern of at most ${MAX_TREE_CELLS} cells`);
    }
    // What may not fit is tried on a copy, so that a refusal changes nothing.
    const { atlas, side, maxTiles } = this.tiles;
    const tiles = atlas.count + tilesUnder(pattern, side) > maxTiles / 2 ? this.tiles.copy() : this.tiles;
    const { tube } = this;
    const wasEmpty = !atlas.count;
    if (tube || !stampDensely(tiles, pattern, dx, dy)) {
      tiles.fillAll((fill) => {
        forEachRun(pattern, (x, y, length, state) => {
          if (tube) tube.fold(box.x + x, box.y + y, length, (...run) => fill(...run, state));
          else fill(box.x + x, box.y + y, length, state);
        });
      });
    }
    if (wasEmpty && !tube) tiles.assumePopulation(Number(pattern.population));
    this.tiles = tiles;
  }

  load(patches: Patches): void {
    const { tiles } = this;
    tiles.fillAll((fill) => {
      patches((column, row, cells) => {
        const [left, top] = [column * PATCH_SIDE, row * PATCH_SIDE + FIRST_ROW];
        for (let i = 0; i < cells.length; i++) {
          if (cells[i]) fill(left + (i % PATCH_SIDE), top + Math.floor(i / PATCH_SIDE), 1, cells[i]);
        }
      });
    });
  }

  forEachPatch(visit: PatchVisitor): void {
    forEachPatchOf(this.tiles, this.rule.states === 2, visit);
  }

  population(): bigint {
    return BigInt(this.tiles.population());
  }

  bounds(): BigBox | null {
    return boundsOfTiles(this.tiles);
  }

  draw(x: bigint, y: bigint, zoom: number, into: Board): void {
    drawTiles(this.tiles, x, y, zoom, into);
  }

  toTree(): Tree {
    const table = createNodeTable();
    const nodeOf = (cells: Uint8Array) => nodeFromCells(table, PATCH_LEVEL, (x, y) => cells[y * PATCH_SIDE + x]);
    return { table, ...rootOverPatches(table, (visit) => this.forEachPatch(visit), nodeOf) };
  }

  copy(): TileEngine {
    return new TileEngine(this.rule, this.tiles.copy(), this.generation, this.tube);
  }
}

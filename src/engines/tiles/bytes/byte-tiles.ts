// Tiles of a byte a cell, for any rule at all. A step takes only the area of a tile in which something may live. It
// puts that together with the cells in sight of it, sweeps it, and copies back what has changed.
//
// What runs for each tile takes no arrays apart and makes no closures: V8 is slow to run both cold, and to optimise them.

import type { Box } from '../../../pattern/box';
import type { RunCursor } from '../../../pattern/runs';
import { type SumInput, weightForBirth } from '../../../program/program';
import { weightAt } from '../../../program/sums';
import type { Automaton } from '../../../rules/automaton';
import { getOrCreate, once } from '../../../support/cache';
import { TILE_COSTS } from '../../costs';
import { type Area, around, grown, inVectors, isEmpty, moved, NOWHERE, overlap, sizeOf } from '../area';
import { CELLS, DIRECTIONS, dxOf, dyOf, HERE } from '../record';
import { Tiles } from '../tiles';
import { cellsIn, type Piece, type ScratchField, scratchFieldFor } from './scratch-field';
import { TileBuffer, tileSide } from './tile-buffer';

/** How far outside the box round all cells one can be born. Further out, too little of its neighbourhood is inside. */
export function spreadOf({ reach, phases, program }: Automaton): number {
  const only = reach > 1 && phases === 1 ? program?.(0) : undefined;
  const needed = weightForBirth(only);
  const stencil = only && needed > 0 ? (only.inputs[1] as SumInput).stencil : undefined;
  if (!stencil || stencil.flips) return reach;
  // The weight that lies this far out or further: to the right, below, to the left and above.
  const beyond = [0, 0, 0, 0];
  for (let distance = reach; distance > 0; distance--) {
    for (let along = -reach; along <= reach; along++) {
      beyond[0] += Math.max(weightAt(stencil, distance, along), 0);
      beyond[1] += Math.max(weightAt(stencil, along, distance), 0);
      beyond[2] += Math.max(weightAt(stencil, -distance, along), 0);
      beyond[3] += Math.max(weightAt(stencil, along, -distance), 0);
    }
    if (Math.max(...beyond) >= needed) return distance;
  }
  return 0;
}

/** From this reach on, the cells round an area cost so much that neighbouring tiles try to share one sweep. */
const SHARING_REACH = 16;

const MAX_SPARES = 8;

/** A tile to be stepped, where its top left lies, and the area of it that is to be swept. */
interface Job {
  readonly tile: number;
  readonly x: number;
  readonly y: number;
  readonly area: Area;
}

const costOf = (area: Area, reach: number) => sizeOf(area) + sizeOf(grown(area, reach));

/** Adds those of the pieces round a job's tile that are not there already. */
function addPieces(pieces: Piece[], round: readonly Piece[], job: Job): void {
  for (let i = 0; i < round.length; i++) {
    const { buffer, x, y } = round[i];
    let known = 0;
    while (known < pieces.length && pieces[known].buffer !== buffer) known++;
    pieces[known] ??= { buffer, x: job.x + x, y: job.y + y };
  }
}

export class ByteTiles extends Tiles {
  readonly tileCost = TILE_COSTS.byteCell * this.side ** 2;
  /** The buffers of even generations and of odd ones, by tile. An empty one is not kept. */
  private readonly buffers = [new Map<number, TileBuffer>(), new Map<number, TileBuffer>()];
  private readonly whole: Area = { left: 0, top: 0, right: this.side, bottom: this.side };
  /** Empty buffers, for a spaceship to use again ahead of itself. */
  private readonly spares: TileBuffer[] = [];
  private readonly newBuffer = () => this.spares.pop() ?? new TileBuffer(this.whole);
  /** Where the last sweep was done. */
  private scratch!: ScratchField;
  private readonly spread = once(() => spreadOf(this.rule));
  /** What `stepTile` is to return for each tile that has been stepped ahead of its turn. */
  private readonly steppedEarly = new Map<number, number>();

  constructor(rule: Automaton, maxBytes: number) {
    const side = tileSide(rule);
    super(rule, maxBytes, side, CELLS, 2 * side ** 2);
  }

  stateIn(tile: number, x: number, y: number): number {
    return this.buffers[this.parity].get(tile)?.get(x, y) ?? 0;
  }

  liveBits(tile: number, x: number, y: number): number {
    return this.buffers[this.parity].get(tile)?.liveBits(x, y) ?? 0;
  }

  protected countIn(first: number, end: number, parity: number): number {
    let count = 0;
    for (let tile = first; tile < end; tile += CELLS) count += this.buffers[parity].get(tile)?.population() ?? 0;
    return count;
  }

  protected fillIn(tile: number, x: number, y: number, length: number, state: number): void {
    getOrCreate(this.buffers[this.parity], tile, this.newBuffer).fill(x, y, length, state);
  }

  override fillDensely(run: RunCursor, dx: number, dy: number, box: Box): boolean {
    return this.fillFromBoard(run, dx, dy, box, (tile, board, x, y, part) =>
      getOrCreate(this.buffers[this.parity], tile, this.newBuffer).paste(board, x, y, part),
    );
  }

  protected isBlank(tile: number): boolean {
    return this.buffers.every((buffers) => !buffers.has(tile));
  }

  override clear(): void {
    super.clear();
    for (const buffers of this.buffers) buffers.clear();
  }

  /** The buffers of a tile and its neighbours, placed as seen from that tile. */
  private piecesRound(tile: number): Piece[] {
    const { side } = this;
    const pieces: Piece[] = [];
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const buffer = this.buffers[this.parity].get(this.atlas.words[tile + direction]);
      if (buffer) pieces.push({ buffer, x: dxOf(direction) * side, y: dyOf(direction) * side });
    }
    return pieces;
  }

  /** Where a tile may have cells in the next generation, or has old ones to be overwritten. */
  private areaToSweep(tile: number, pieces: readonly Piece[]): Area {
    const { rule, whole } = this;
    const seen = cellsIn(grown(whole, rule.reach), pieces);
    const mayLive = isEmpty(seen) ? NOWHERE : overlap(whole, grown(seen, this.spread()));
    return isEmpty(mayLive)
      ? NOWHERE
      : inVectors(around(mayLive, this.buffers[this.parity ^ 1].get(tile)?.live ?? NOWHERE));
  }

  /**
   * Sweeps this area of a tile, and with it the waiting neighbours that it costs less to sweep together than apart.
   * Those are kept at once.
   */
  private sweepWithCompanions(tile: number, own: Area, pieces: Piece[]): void {
    const { side, atlas, rule } = this;
    const jobs: Job[] = [];
    let shared = own;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const other = atlas.words[tile + direction];
      const isWaiting = other && atlas.isAwake(other, this.parity) && !this.steppedEarly.has(other);
      if (direction === HERE || !isWaiting) continue;
      const round = this.piecesRound(other);
      const job = {
        tile: other,
        x: dxOf(direction) * side,
        y: dyOf(direction) * side,
        area: this.areaToSweep(other, round),
      };
      if (isEmpty(job.area)) continue;
      const both = around(shared, moved(job.area, job.x, job.y));
      if (costOf(both, rule.reach) > costOf(shared, rule.reach) + costOf(job.area, rule.reach)) continue;
      jobs.push(job);
      addPieces(pieces, round, job);
      shared = both;
    }
    this.sweep(shared, pieces);
    for (let i = 0; i < jobs.length; i++) this.steppedEarly.set(jobs[i].tile, this.keep(jobs[i]));
  }

  private sweep(area: Area, pieces: readonly Piece[]): void {
    this.scratch = scratchFieldFor(this.rule);
    this.scratch.step(area, pieces, this.parity);
  }

  /** Overwrites a tile's older generation with the last result, and returns the directions that what changed can reach. */
  private keep({ tile, x, y, area }: Job): number {
    const buffers = this.buffers[this.parity ^ 1];
    if (isEmpty(area) && !buffers.has(tile)) return 0;
    const buffer = getOrCreate(buffers, tile, this.newBuffer);
    const change = isEmpty(area) ? buffer.clear() : this.scratch.keep({ buffer, x, y }, area);
    if (isEmpty(buffer.live)) {
      buffers.delete(tile);
      if (this.spares.length < MAX_SPARES) this.spares.push(buffer);
    }
    return isEmpty(change) ? 0 : this.directionsReached(change);
  }

  protected stepTile(tile: number): number {
    const known = this.steppedEarly.get(tile);
    if (known !== undefined) return known;
    const pieces = this.piecesRound(tile);
    const area = this.areaToSweep(tile, pieces);
    if (!isEmpty(area)) {
      if (this.rule.reach < SHARING_REACH) this.sweep(area, pieces);
      else this.sweepWithCompanions(tile, area, pieces);
    }
    return this.keep({ tile, x: 0, y: 0, area });
  }

  protected override stepListed(most: number): number {
    this.steppedEarly.clear();
    return super.stepListed(most);
  }

  copy(): ByteTiles {
    const twin = new ByteTiles(this.rule, this.maxBytes);
    twin.assign(this);
    this.buffers.forEach((buffers, parity) => {
      for (const [tile, buffer] of buffers) getOrCreate(twin.buffers[parity], tile, twin.newBuffer).assign(buffer);
    });
    return twin;
  }
}

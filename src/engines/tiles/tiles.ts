// The plane as square tiles, which exist only near cells and are stepped only where something is happening.
//
// A tile keeps two generations, the last even one and the last odd one, and each step overwrites the older. If nothing
// that a tile can see differs from two generations ago, its older cells are already the answer, and it sleeps. So still
// lifes and blinkers cost next to nothing. A tile that does change wakes itself, and the neighbours that it can reach.

import { type Board, createBoard } from '../../board/board';
import type { Box } from '../../pattern/box';
import { writeRuns } from '../../pattern/placement';
import { FIRST_ROW } from '../../pattern/quadtree';
import type { RunCursor, RunVisitor } from '../../pattern/runs';
import type { Automaton } from '../../rules/automaton';
import { lowestBit, modulo, roundUp } from '../../support/arithmetic';
import { TILE_COSTS, tilePace } from '../costs';
import { OutOfRoom } from '../plane/engine';
import { type Area, overlap } from './area';
import { Atlas } from './atlas';
import { INDEX_BYTES } from './place-index';
import { directionsNear, dxOf, dyOf, MARKS_AT_ONCE, MISSING, PENDING, WAKE_MASK } from './record';

/** Kernels address the records with 32 bits. */
const MAX_BYTES = 2 ** 31 - 2 ** 16;
/** A soup of up to this many cells comes in as one board. */
const MAX_SPELT_OUT = 1 << 24;
/** What outgrows its first few tiles seldom stops at twice as many. */
const MIN_GROWN = 64;
/** Generations are run in pairs, and cheap ones several pairs to a call, up to this cost. */
const BATCH_COST = 10_000;

/** Tile (column, row) has its top left at (column × side, row × side + 1), as a tree's squares do. */
export abstract class Tiles {
  readonly atlas: Atlas;
  /** The most tiles that fit in the memory allowed. */
  readonly maxTiles: number;
  /** Whether the generation is odd. */
  parity = 0;
  /** What stepping has cost so far, in about nanoseconds. */
  work = 0;
  /** Runs of cells come in rows, so the tile last written to is usually the next one too. */
  private lastWritten = 0;
  /** Those of the even and the odd generation, or NaN. They are kept up while they are asked for in every generation. */
  private readonly populations = [0, 0];
  private isCounted = false;

  /** `side` is a multiple of 32, and no less than the rule's reach. `cellBytes` are those kept outside the record. */
  constructor(
    protected readonly rule: Automaton,
    protected readonly maxBytes: number,
    readonly side: number,
    recordWords: number,
    cellBytes: number,
  ) {
    this.atlas = new Atlas(recordWords);
    const recordBytes = this.atlas.bytesFor(MARKS_AT_ONCE) / MARKS_AT_ONCE;
    this.maxTiles = Math.floor(Math.min(maxBytes / (recordBytes + INDEX_BYTES + cellBytes), MAX_BYTES / recordBytes));
  }

  /** What stepping one tile costs, in about nanoseconds. */
  abstract readonly tileCost: number;
  /** Places in a tile count from its top left. */
  abstract stateIn(tile: number, x: number, y: number): number;
  /** A bit for each of the 32 cells from x on that is not 0. `x` is a multiple of 32. */
  abstract liveBits(tile: number, x: number, y: number): number;
  /** How many cells are not 0 in one generation of the tiles from `first` up to `end`. */
  protected abstract countIn(first: number, end: number, parity: number): number;
  protected abstract fillIn(tile: number, x: number, y: number, length: number, state: number): void;
  /** Whether both of its generations are empty. */
  protected abstract isBlank(tile: number): boolean;
  /** Steps one tile, and returns the directions that what changed can reach. */
  protected abstract stepTile(tile: number): number;
  abstract copy(): Tiles;

  /** How many tiles the next generation steps, leaving out those that are not made yet. */
  get awake(): number {
    return Math.max(this.atlas.lengthOf(this.parity), this.atlas.lengthOf(PENDING));
  }

  /** Whether every cell will for ever be as it was two generations before. */
  get isAsleep(): boolean {
    return !this.awake && !this.atlas.lengthOf(this.parity ^ 1);
  }

  /** Copies an atlas's records, these tiles' own or another's, to where there is room for this many. */
  protected moveRecords(capacity: number, from: Atlas): void {
    this.atlas.resize(capacity, new ArrayBuffer(this.atlas.bytesFor(capacity)), from);
  }

  protected assign(other: Tiles): void {
    this.moveRecords(other.atlas.capacity, other.atlas);
    this.parity = other.parity;
    this.work = other.work;
    this.populations.fill(Number.NaN);
  }

  clear(): void {
    this.atlas.clear();
    this.populations.fill(0);
    this.lastWritten = 0;
  }

  /** Makes room for this many records, or as many as are allowed. False if that is no more than there is. */
  protected growTo(wanted: number): boolean {
    const { atlas } = this;
    const capacity = Math.min(wanted, this.maxTiles + 1);
    if (capacity <= atlas.capacity) return false;
    this.moveRecords(capacity, atlas);
    return true;
  }

  /** Frees the blank tiles that sleep. */
  freeBlank(): void {
    this.lastWritten = 0;
    this.atlas.freeIdle((tile) => this.isBlank(tile));
  }

  /** Frees what it can, and grows if that leaves too little room. */
  private makeRoom(): void {
    const { atlas } = this;
    this.freeBlank();
    if (2 * atlas.count > atlas.capacity && this.growTo(Math.max(2 * atlas.capacity, MIN_GROWN))) return;
    // With hardly any room left, each new tile would mean a search of them all.
    if (atlas.isFull || atlas.count > this.maxTiles * 0.98 - 1) {
      throw new OutOfRoom(`the universe needs more than its maxMemory of ${this.maxBytes} bytes`);
    }
  }

  /** The tile there, made if need be. The caller must wake it, or it may be freed again. */
  tileAt(column: number, row: number): number {
    const { atlas } = this;
    const tile = atlas.find(column, row);
    if (tile) return tile;
    if (atlas.isFull || atlas.count >= this.maxTiles) this.makeRoom();
    return atlas.add(column, row);
  }

  /** After an edit a tile's older cells lead nowhere, so it must be stepped twice, whatever its neighbours do. */
  protected edited(tile: number, directions: number): void {
    this.atlas.wakeLater(tile, directions);
    this.atlas.wake(tile, this.parity ^ 1);
    this.populations[this.parity] = Number.NaN;
  }

  /** Spares a count, for a caller who has just put in all the cells. */
  assumePopulation(population: number): void {
    this.populations[this.parity] = population;
  }

  population(): number {
    const { atlas, parity, populations } = this;
    if (Number.isNaN(populations[parity])) populations[parity] = this.countIn(atlas.recordWords, atlas.end, parity);
    this.isCounted = true;
    return populations[parity];
  }

  /** The cells of the next generation in the first tiles of this one's list, which stay there when it is drained. */
  private countListed(length: number): number {
    const { atlas, parity } = this;
    let count = 0;
    for (let at = atlas.listStart(parity) + length; at > atlas.listStart(parity); at--) {
      count += this.countIn(atlas.words[at], atlas.words[at] + atlas.recordWords, parity ^ 1);
    }
    return count;
  }

  get(x: number, y: number): number {
    const { side } = this;
    const [column, row] = [Math.floor(x / side), Math.floor((y - FIRST_ROW) / side)];
    const tile = this.atlas.find(column, row);
    return tile && this.stateIn(tile, x - column * side, y - FIRST_ROW - row * side);
  }

  /** Sets `length` cells, from (x, y) eastwards. */
  fill(x: number, y: number, length: number, state: number): void {
    const { side, atlas } = this;
    const { reach } = this.rule;
    const row = Math.floor((y - FIRST_ROW) / side);
    const top = (y - FIRST_ROW - row * side) | 0;
    let column = Math.floor(x / side);
    for (let left = (x - column * side) | 0, rest = length; rest > 0; column++, left = 0) {
      const count = Math.min(rest, side - left);
      let tile = this.lastWritten;
      if (!tile || atlas.columnOf(tile) !== column || atlas.rowOf(tile) !== row) tile = this.tileAt(column, row);
      this.lastWritten = tile;
      this.fillIn(tile, left, top, count, state);
      this.edited(tile, directionsNear(left < reach, top < reach, left + count > side - reach, top >= side - reach));
      rest -= count;
    }
  }

  /** Sets a cell of the even or the odd generation, and wakes no tile. */
  overwrite(x: number, y: number, state: number, parity: number): void {
    const { side, parity: present } = this;
    const column = Math.floor(x / side);
    const row = Math.floor((y - FIRST_ROW) / side);
    const tile = this.tileAt(column, row);
    const left = (x - column * side) | 0;
    const top = (y - FIRST_ROW - row * side) | 0;
    this.parity = parity;
    this.populations[parity] += Math.sign(state) - Math.sign(this.stateIn(tile, left, top));
    this.fillIn(tile, left, top, 1, state);
    this.parity = present;
  }

  /** Sets many runs of cells, which come row by row. */
  fillAll(forEachRun: (visit: RunVisitor) => void): void {
    const { side } = this;
    const last = { x: 0, y: Number.NaN, left: 0, row: 0, rim: 0 };
    forEachRun((x, y, length, state) => {
      // Further along a tile's row, and short of its right rim, a run wakes no tile that the one before did not.
      if (y === last.y && x >= last.x && x + length <= last.rim) {
        this.fillIn(this.lastWritten, (x - last.left) | 0, last.row, length | 0, state);
        return;
      }
      this.fill(x, y, length, state);
      last.x = x + length - 1;
      last.y = y;
      last.left = last.x - modulo(last.x, side);
      last.row = modulo(y - FIRST_ROW, side) | 0;
      last.rim = last.left + side - this.rule.reach;
    });
  }

  /**
   * A quicker way to set runs that crowd a box of the plane, from whose top left they count once moved by (dx, dy).
   * False, and nothing is done, if these tiles have none.
   */
  fillDensely?(run: RunCursor, dx: number, dy: number, box: Box): boolean;

  /** `fillDensely` for tiles of a byte a cell. `paste` is given the part of a tile that a board at (x, y) covers. */
  protected fillFromBoard(
    run: RunCursor,
    dx: number,
    dy: number,
    box: Box,
    paste: (tile: number, board: Board, x: number, y: number, part: Area) => void,
  ): boolean {
    const { side } = this;
    if (this.atlas.count || box.width * box.height > MAX_SPELT_OUT) return false;
    const board = createBoard(box.width, box.height);
    writeRuns(run, dx, dy, board);
    const whole = { left: 0, top: 0, right: side, bottom: side };
    const [left, top] = [modulo(box.x, side) | 0, modulo(box.y - FIRST_ROW, side) | 0];
    const [firstColumn, firstRow] = [(box.x - left) / side, (box.y - FIRST_ROW - top) / side];
    for (let row = 0, y = top; y + board.height > 0; row++, y -= side) {
      for (let column = 0, x = left; x + board.width > 0; column++, x -= side) {
        const part = overlap(whole, { left: x, top: y, right: x + board.width, bottom: y + board.height });
        const tile = this.tileAt(firstColumn + column, firstRow + row);
        paste(tile, board, x, y, part);
        this.edited(tile, this.directionsReached(part));
      }
    }
    return true;
  }

  protected directionsReached({ left, top, right, bottom }: Area): number {
    const { side } = this;
    const { reach } = this.rule;
    return directionsNear(left < reach, top < reach, right > side - reach, bottom > side - reach);
  }

  /** Completes the list of the tiles that the next generation steps, making those that do not exist. */
  wakePending(): void {
    const { atlas } = this;
    const areAllAwake = atlas.lengthOf(this.parity) === atlas.count;
    atlas.drain(PENDING, (tile) => {
      const mayBeAsleep = areAllAwake ? atlas.words[tile + MISSING] : -1;
      for (let mask = atlas.words[tile + WAKE_MASK] & mayBeAsleep; mask; mask &= mask - 1) {
        const direction = lowestBit(mask);
        const neighbour =
          atlas.words[tile + direction] ||
          this.tileAt(atlas.columnOf(tile) + dxOf(direction), atlas.rowOf(tile) + dyOf(direction));
        atlas.wake(neighbour, this.parity);
      }
      atlas.words[tile + WAKE_MASK] = 0;
    });
  }

  /**
   * Steps the tiles on this generation's list, and fills the next one's. It may go on for up to `most` generations while
   * no tile has a wake mask, and returns how many it ran.
   */
  protected stepListed(_most: number): number {
    const { atlas, parity } = this;
    const { words } = atlas;
    atlas.drain(parity, (tile) => {
      const reached = this.stepTile(tile);
      atlas.unmark(tile, parity);
      atlas.wakeLater(tile, reached & words[tile + MISSING]);
      for (let rest = reached & ~words[tile + MISSING]; rest; rest &= rest - 1) {
        atlas.wake(words[tile + lowestBit(rest)], parity ^ 1);
      }
    });
    return 1;
  }

  /** Runs from one to `most` generations, and returns how many. If it throws, the cells are as they were. */
  step(most = 1): number {
    const { atlas, parity, populations } = this;
    if (atlas.lengthOf(PENDING)) this.wakePending();
    const listed = atlas.lengthOf(parity);
    const keepsCount = most === 1 && this.isCounted && 3 * listed < atlas.count;
    const sleepingCells = keepsCount ? populations[parity ^ 1] - this.countListed(listed) : Number.NaN;
    populations[parity ^ 1] = Number.NaN;
    this.isCounted = false;
    const cost = TILE_COSTS.generation + atlas.count * TILE_COSTS.sleeper + tilePace(listed, this.tileCost);
    let done: number;
    try {
      done = this.stepListed(Math.min(most, roundUp(BATCH_COST / cost, 2)));
    } catch (error) {
      // A user's rule has thrown, and left some tiles with an older generation that never was.
      atlas.forEachTile((tile) => this.edited(tile, directionsNear(true, true, true, true)));
      throw error;
    }
    if (keepsCount) populations[parity ^ 1] = sleepingCells + this.countListed(listed);
    if (done > 1) populations[parity] = Number.NaN;
    this.parity ^= done & 1;
    this.work += done * cost;
    return done;
  }
}

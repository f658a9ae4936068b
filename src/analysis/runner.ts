import { OutOfRoom } from '../engines/plane/engine';
import { createTiles } from '../engines/tiles/engine';
import { DIRECTIONS } from '../engines/tiles/record';
import type { Tiles } from '../engines/tiles/tiles';
import { boundsOfTiles } from '../engines/tiles/views';
import { type BigBox, type Box, roundedBox } from '../pattern/box';
import { FIRST_ROW } from '../pattern/quadtree';
import type { Automaton } from '../rules/automaton';
import { lowestBit } from '../support/arithmetic';
import { type Cells, MAX_COORDINATE, placeAt, stateOf, xOf, yOf } from './cells';

const MAX_BYTES = 2 ** 29;
/** Room for more tiles than this is given back, and not kept for the next load. */
const MAX_KEPT_TILES = 2 ** 11;
/** The origin lies this far into a tile, so that a small thing needs only one. It is even, as blocks require. */
const INSET = 8;
/** Stepping this many cells as bytes costs about as much as one packed tile. */
const BYTES_FOR_A_STEP = 16;
/** The work of a generation apart from its tiles, and of loading, reading or measuring a cell. */
const GENERATION_WORK = 4;
const CELL_WORK = 4;

/** A plane that is loaded, run and read many times over, under a rule from `onPlane`. It throws `OutOfRoom` for what it cannot hold. */
export class Runner {
  generation = 0;
  /** What it has done since the last load, in steps of a packed tile. Unlike time, that is the same in every run. */
  work = 0;
  private tiles: Tiles;
  private readonly tileWork: number;

  constructor(private readonly rule: Automaton) {
    this.tiles = createTiles(rule, MAX_BYTES);
    this.tileWork = rule.circuit?.(0) ? 1 : this.tiles.side ** 2 / BYTES_FOR_A_STEP;
  }

  /** The cells may come in any order. */
  load(cells: Cells, generation: number): void {
    if (this.tiles.atlas.capacity > MAX_KEPT_TILES) this.tiles = createTiles(this.rule, MAX_BYTES);
    const { tiles } = this;
    tiles.clear();
    tiles.parity = generation & 1;
    this.work = CELL_WORK * cells.length;
    this.generation = generation;
    this.put(cells);
  }

  /** Sets these cells. Those in state 0 are erased. */
  put(cells: Cells): void {
    this.tiles.fillAll((fill) => {
      for (let i = 0; i < cells.length; i++) fill(xOf(cells[i]) + INSET, yOf(cells[i]) + INSET, 1, stateOf(cells[i]));
    });
  }

  advance(generations: number): void {
    const { tiles } = this;
    for (let done = 0; done < generations; ) {
      const cost = GENERATION_WORK + tiles.awake * this.tileWork;
      const count = tiles.step(generations - done);
      this.work += count * cost;
      done += count;
    }
    this.generation += generations;
  }

  population(): number {
    return this.tiles.population();
  }

  /** Whether every cell will for ever be as it was two generations before. */
  get isAsleep(): boolean {
    return this.tiles.isAsleep;
  }

  has(cell: number): boolean {
    return this.tiles.get(xOf(cell) + INSET, yOf(cell) + INSET) === stateOf(cell);
  }

  /** The smallest rectangle that holds the cells. There must be some. */
  bounds(): Box {
    this.work += CELL_WORK * this.population();
    const { x, y, width, height } = roundedBox(boundsOfTiles(this.tiles) as BigBox);
    return { x: x - INSET, y: y - INSET, width, height };
  }

  private allTiles(): number[] {
    const all: number[] = [];
    this.tiles.atlas.forEachTile((tile) => all.push(tile));
    return all;
  }

  freeBlankTiles(): void {
    this.tiles.freeBlank();
  }

  /** The tiles, in groups that do not adjoin one another. */
  clusters(): number[][] {
    const { atlas } = this.tiles;
    const all = this.allTiles();
    const unseen = new Set(all);
    const clusters: number[][] = [];
    for (const first of all) {
      if (!unseen.delete(first)) continue;
      const cluster = [first];
      for (let i = 0; i < cluster.length; i++) {
        for (let direction = 0; direction < DIRECTIONS; direction++) {
          const neighbour = atlas.words[cluster[i] + direction];
          if (neighbour && unseen.delete(neighbour)) cluster.push(neighbour);
        }
      }
      clusters.push(cluster);
    }
    return clusters;
  }

  /** A rectangle that holds the origin and the tiles, less those left out. It is much quicker to find than `bounds`. */
  extent(leftOut: readonly number[] = []): Box {
    const { atlas, side } = this.tiles;
    let left = 0;
    let top = 0;
    let right = 0;
    let bottom = 0;
    atlas.forEachTile((tile) => {
      const column = atlas.columnOf(tile) | 0;
      const row = atlas.rowOf(tile) | 0;
      if ((column >= left && column <= right && row >= top && row <= bottom) || leftOut.includes(tile)) return;
      left = Math.min(left, column);
      right = Math.max(right, column);
      top = Math.min(top, row);
      bottom = Math.max(bottom, row);
    });
    const [width, height] = [(right - left + 1) * side, (bottom - top + 1) * side];
    return { x: left * side - INSET, y: top * side + FIRST_ROW - INSET, width, height };
  }

  /** The cells of these tiles. */
  cells(chosen: number[] = this.allTiles()): Cells {
    const { tiles } = this;
    const { atlas, side } = tiles;
    const hasTwoStates = this.rule.states === 2;
    const cells: number[] = [];
    // Going along a whole row of tiles at a time gives reading order.
    chosen.sort((a, b) => atlas.rowOf(a) - atlas.rowOf(b) || atlas.columnOf(a) - atlas.columnOf(b));
    for (let first = 0, end = 0; first < chosen.length; first = end) {
      const row = atlas.rowOf(chosen[first]);
      while (end < chosen.length && atlas.rowOf(chosen[end]) === row) end++;
      for (let y = 0; y < side; y++) {
        for (let i = first; i < end; i++) {
          const tile = chosen[i];
          for (let start = 0; start < side; start += 32) {
            for (let bits = tiles.liveBits(tile, start, y); bits; bits &= bits - 1) {
              const x = start + lowestBit(bits);
              cells.push(
                checkedPlace(atlas.columnOf(tile) * side + x - INSET, row * side + y + FIRST_ROW - INSET) +
                  (hasTwoStates ? 1 : tiles.stateIn(tile, x, y)),
              );
            }
          }
        }
      }
    }
    this.work += CELL_WORK * cells.length;
    return cells;
  }
}

function checkedPlace(x: number, y: number): number {
  if (Math.abs(x) > MAX_COORDINATE || Math.abs(y) > MAX_COORDINATE)
    throw new OutOfRoom(`a cell has gone further than ${MAX_COORDINATE}`);
  return placeAt(x, y);
}

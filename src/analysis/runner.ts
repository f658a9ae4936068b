import { OutOfRoom } from '../engines/plane/engine';
import { createTiles } from '../engines/tiles/engine';
import type { Tiles } from '../engines/tiles/tiles';
import { boundsOfTiles, forEachCell } from '../engines/tiles/views';
import { type BigBox, type Box, roundedBox } from '../pattern/box';
import type { Automaton } from '../rules/automaton';
import { type Cells, FURTHEST, placeAt, sorted, stateOf, xOf, yOf } from './cells';

const MAX_BYTES = 2 ** 29;
/** Room for more tiles than this is given back, and not kept for the next load. */
const MAX_KEPT_TILES = 2 ** 11;
/** The origin lies this far into a tile, so that a small thing needs only one. It is even, as blocks require. */
const INSET = 8;
/** Stepping so many cells as bytes costs about as much as one packed tile. */
const BYTES_FOR_A_STEP = 16;
/** The work of a generation apart from its tiles, and of loading, reading or measuring a cell. */
const GENERATION_WORK = 4;
const CELL_WORK = 4;
const EVERYWHERE = { x: -Infinity, y: -Infinity, width: Infinity, height: Infinity };

/** A plane that is loaded, run and read many times over, under a rule from `onPlane`. It throws `OutOfRoom` for what it cannot hold. */
export class Runner {
  generation = 0;
  /** What it has done since the last load, in steps of a packed tile. Unlike time, that is the same in every run. */
  work = 0;
  private tiles: Tiles;
  private readonly tileWork: number;

  constructor(private readonly rule: Automaton) {
    this.tiles = createTiles(rule, MAX_BYTES);
    this.tileWork = rule.logic?.(0) ? 1 : this.tiles.side ** 2 / BYTES_FOR_A_STEP;
  }

  /** The cells may come in any order. */
  load(cells: Cells, generation: number): void {
    if (this.tiles.atlas.capacity > MAX_KEPT_TILES) this.tiles = createTiles(this.rule, MAX_BYTES);
    const { tiles } = this;
    tiles.clear();
    tiles.parity = generation & 1;
    this.work = CELL_WORK * cells.length;
    this.generation = generation;
    for (const cell of cells) tiles.fill(xOf(cell) + INSET, yOf(cell) + INSET, 1, stateOf(cell));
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

  cells(): Cells {
    const cells: number[] = [];
    forEachCell(this.tiles, EVERYWHERE, (x, y, state) => {
      if (Math.abs(x) > FURTHEST || Math.abs(y) > FURTHEST)
        throw new OutOfRoom(`a cell has gone further than ${FURTHEST}`);
      cells.push(placeAt(x - INSET, y - INSET) + state);
    });
    this.work += CELL_WORK * cells.length;
    return sorted(cells);
  }
}

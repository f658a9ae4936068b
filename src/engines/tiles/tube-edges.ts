// A tube runs as the plane does, but for the tiles along its two edges.
//
// Before a step, the cells by each edge of a joined tube are drawn as ghosts beyond the other. A step then leaves some
// overflow outside the tube, and that and the ghosts are erased. None of this wakes a tile, and it is done only at the
// places along the tube where one is awake. But a tile sleeps only once its new cells match its older ones, overflow
// included. So the overflow is kept aside, and put back just before the step that overwrites it.

import type { Box } from '../../pattern/box';
import { FIRST_ROW } from '../../pattern/quadtree';
import { TILE_COSTS } from '../costs';
import type { Tube } from '../plane/tube';
import type { Tiles } from './tiles';
import { forEachCell } from './views';

interface Cell {
  readonly x: number;
  readonly y: number;
  readonly state: number;
}

function draw(tiles: Tiles, cells: readonly Cell[] | undefined, parity: number): void {
  if (cells) for (const { x, y, state } of cells) tiles.overwrite(x, y, state, parity);
}

function erase(tiles: Tiles, cells: readonly Cell[] | undefined, parity: number): void {
  if (cells) for (const { x, y } of cells) tiles.overwrite(x, y, 0, parity);
}

export class TubeEdges {
  /** The rows of tiles (or columns, if the tube is upright) in which ghosts are seen or overflow lands. */
  private readonly edgeRows: readonly number[];
  /** That of the even generation and of the odd one, by place: a tile's column, or its row if the tube is upright. */
  private readonly overflow = [new Map<number, Cell[]>(), new Map<number, Cell[]>()];

  constructor(
    private readonly tube: Tube,
    private readonly reach: number,
    private readonly side: number,
  ) {
    const { first, end, axis } = tube;
    const lines = [first - 2 * reach, first - reach, first, first + reach - 1];
    const rowOf = (line: number) => Math.floor((line - axis * FIRST_ROW) / side);
    this.edgeRows = [...new Set(lines.flatMap((line) => [line, first + end - 1 - line]).map(rowOf))];
  }

  /** `Tiles.step`, for one generation. */
  step(tiles: Tiles): number {
    const { parity } = tiles;
    const next = parity ^ 1;
    const places = this.wakeEdges(tiles);
    const ghosts: Cell[] = [];
    const overflow = this.overflow[next];
    if (this.tube.isJoined) for (const place of places) this.listGhosts(tiles, place, ghosts);
    try {
      draw(tiles, ghosts, parity);
      for (const place of places) draw(tiles, overflow.get(place), next);
      tiles.step();
      for (const place of places) this.keepOverflow(tiles, place);
    } finally {
      erase(tiles, ghosts, parity);
      for (const place of places) erase(tiles, overflow.get(place), next);
    }
    tiles.work += TILE_COSTS.tubeGeneration + places.size * TILE_COSTS.tubePlace + ghosts.length * TILE_COSTS.ghost;
    return 1;
  }

  /** The edge tiles at one place wake together, which carries a change across the seam. It returns those places. */
  private wakeEdges(tiles: Tiles): Set<number> {
    const { atlas } = tiles;
    const { axis } = this.tube;
    const places = new Set<number>();
    tiles.wakePending();
    for (const tile of atlas.listed(tiles.parity)) {
      const [column, row] = [atlas.columnOf(tile), atlas.rowOf(tile)];
      if (this.edgeRows.includes(axis ? row : column)) places.add(axis ? column : row);
    }
    for (const place of places) {
      for (const row of this.edgeRows)
        atlas.wake(axis ? tiles.tileAt(place, row) : tiles.tileAt(row, place), tiles.parity);
    }
    return places;
  }

  /** So many lines of the tube from `line` on, for the length of a place and a margin at each end. */
  private boxAt(place: number, margin: number, line: number, lines: number): Box {
    const [start, length] = [place * this.side - margin, this.side + 2 * margin];
    return this.tube.axis
      ? { x: start, y: line, width: length, height: lines }
      : { x: line, y: start + FIRST_ROW, width: lines, height: length };
  }

  private listGhosts(tiles: Tiles, place: number, ghosts: Cell[]): void {
    const { reach } = this;
    const { first, end, axis } = this.tube;
    const girth = end - first;
    const depth = Math.min(reach, girth);
    const copyLines = (start: number, turn: number) =>
      forEachCell(tiles, this.boxAt(place, reach, start, depth), (x, y, state) => {
        // A rule may reach several times round a thin tube.
        for (let line = (axis ? y : x) + turn; line >= first - reach && line < end + reach; line += turn) {
          ghosts.push(axis ? { x, y: line, state } : { x: line, y, state });
        }
      });
    copyLines(first, girth);
    copyLines(end - depth, -girth);
  }

  private keepOverflow(tiles: Tiles, place: number): void {
    const { tube, reach } = this;
    const cells: Cell[] = [];
    for (const start of [tube.first - 2 * reach, tube.end]) {
      forEachCell(tiles, this.boxAt(place, 0, start, 2 * reach), (x, y, state) => cells.push({ x, y, state }));
    }
    if (cells.length) this.overflow[tiles.parity].set(place, cells);
    else this.overflow[tiles.parity].delete(place);
  }
}

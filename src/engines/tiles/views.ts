// Ways to look at tiles: their cells, their bounds, a window on them, and their patches.

import type { Board } from '../../board/board';
import type { BigBox, Box } from '../../pattern/box';
import { FIRST_ROW } from '../../pattern/quadtree';
import { lowestBit } from '../../support/arithmetic';
import { PATCH_SIDE, type PatchVisitor } from '../plane/engine';
import type { Tiles } from './tiles';

/** Visits each stretch of 32 cells of a tile that has any, with a bit for each. */
function forEachWord(tiles: Tiles, tile: number, visit: (x: number, y: number, bits: number) => void): void {
  for (let y = 0; y < tiles.side; y++) {
    for (let x = 0; x < tiles.side; x += 32) {
      const bits = tiles.liveBits(tile, x, y);
      if (bits) visit(x, y, bits);
    }
  }
}

/** Visits the live cells in a small box. */
export function forEachCell(tiles: Tiles, box: Box, visit: (x: number, y: number, state: number) => void): void {
  const { atlas, side } = tiles;
  const [right, bottom] = [box.x + box.width, box.y + box.height];
  const visitTile = (tile: number) => {
    const left = atlas.columnOf(tile) * side;
    const top = atlas.rowOf(tile) * side + FIRST_ROW;
    const firstX = Math.max(box.x - left, 0);
    const endX = Math.min(right - left, side);
    for (let y = Math.max(box.y - top, 0); y < Math.min(bottom - top, side); y++) {
      for (let start = firstX & ~31; start < endX; start += 32) {
        for (let bits = tiles.liveBits(tile, start, y); bits; bits &= bits - 1) {
          const x = start + lowestBit(bits);
          if (x >= firstX && x < endX) visit(left + x, top + y, tiles.stateIn(tile, x, y));
        }
      }
    }
  };
  for (let row = Math.floor((box.y - FIRST_ROW) / side); row * side + FIRST_ROW < bottom; row++) {
    for (let column = Math.floor(box.x / side); column * side < right; column++) {
      const tile = atlas.find(column, row);
      if (tile) visitTile(tile);
    }
  }
}

const SAMPLE_EVERY = 31;

export function boundsOfTiles(tiles: Tiles): BigBox | null {
  const { atlas, side } = tiles;
  // West, north, east and south, each signed so that further out is less: the outermost tile, and the cell within it.
  const outerTiles = [Infinity, Infinity, Infinity, Infinity];
  const outerCells = [0, 0, 0, 0];
  const reach = (edge: number, tile: number, cell: number) => {
    if (tile > outerTiles[edge] || (tile === outerTiles[edge] && cell >= outerCells[edge])) return;
    outerTiles[edge] = tile;
    outerCells[edge] = cell;
  };
  const measure = (tile: number) => {
    const column = atlas.columnOf(tile);
    const row = atlas.rowOf(tile);
    if (column > outerTiles[0] && row > outerTiles[1] && -column > outerTiles[2] && -row > outerTiles[3]) return;
    forEachWord(tiles, tile, (x, y, bits) => {
      reach(0, column, x + lowestBit(bits));
      reach(1, row, y);
      reach(2, -column, Math.clz32(bits) - 31 - x);
      reach(3, -row, -y);
    });
  };
  // Tiles are made in reading order, so each would be the lowest yet. A sample from all over rules most of them out.
  let seen = 0;
  atlas.forEachTile((tile) => ++seen % SAMPLE_EVERY || measure(tile));
  atlas.forEachTile(measure);
  if (outerTiles[0] === Infinity) return null;
  const [west, north, east, south] = outerTiles.map(
    (tile, edge) => BigInt(tile) * BigInt(side) + BigInt(outerCells[edge]),
  );
  return { x: west, y: north + BigInt(FIRST_ROW), width: 1n - east - west, height: 1n - south - north };
}

/** No tile is as large as a square of this zoom, so a larger one cuts it no differently. */
const WIDEST_CUT = 20;

/** Along one axis, the square of a window that holds each cell of a tile, which starts `offset` cells into the window. */
function squaresAlong(offset: bigint, zoom: number): (cell: number) => number {
  const first = Number(offset >> BigInt(zoom));
  const shift = Math.min(zoom, WIDEST_CUT);
  const cellsInFirst = Math.min(Number((1n << BigInt(zoom)) - BigInt.asUintN(zoom, offset)), 1 << shift);
  return (cell) => first + 1 + ((cell - cellsInFirst) >> shift);
}

export function drawTiles(tiles: Tiles, x: bigint, y: bigint, zoom: number, { width, height, cells }: Board): void {
  const { atlas } = tiles;
  const [side, top] = [BigInt(tiles.side), y - BigInt(FIRST_ROW)];
  // Dividing rounds towards 0, so the ranges have a tile to spare.
  const range = (start: bigint, squares: number) => [
    Number(start / side) - 1,
    Number((start + (BigInt(squares) << BigInt(zoom))) / side),
  ];
  const [[firstColumn, lastColumn], [firstRow, lastRow]] = [range(x, width), range(top, height)];
  cells.fill(0);
  atlas.forEachTile((tile) => {
    const [column, row] = [atlas.columnOf(tile), atlas.rowOf(tile)];
    if (column < firstColumn || column > lastColumn || row < firstRow || row > lastRow) return;
    const across = squaresAlong(BigInt(column) * side - x, zoom);
    const down = squaresAlong(BigInt(row) * side - top, zoom);
    // Far out, most tiles lie in a square that an earlier one has filled.
    const [left, upper] = [across(0), down(0)];
    const isInOneSquare = left === across(tiles.side - 1) && upper === down(tiles.side - 1);
    if (isInOneSquare && cells[upper * width + left]) return;
    forEachWord(tiles, tile, (start, dy, live) => {
      const line = down(dy);
      if (line < 0 || line >= height) return;
      const last = across(start + 31 - Math.clz32(live));
      for (let bits = live, square = -Infinity; bits && square < last; bits &= bits - 1) {
        const dx = start + lowestBit(bits);
        square = across(dx);
        if (square >= 0 && square < width) cells[line * width + square] = zoom ? 1 : tiles.stateIn(tile, dx, dy);
      }
    });
  });
}

export function forEachPatchOf(tiles: Tiles, hasTwoStates: boolean, visit: PatchVisitor): void {
  const { atlas, side } = tiles;
  const cells = new Uint8Array(PATCH_SIDE * PATCH_SIDE);
  const readPatch = (tile: number, left: number, top: number) => {
    let hasCells = false;
    for (let y = 0; y < PATCH_SIDE; y++) {
      for (let bits = (tiles.liveBits(tile, left & ~31, top + y) >>> (left & 31)) & 0xffff; bits; bits &= bits - 1) {
        if (!hasCells) cells.fill(0);
        hasCells = true;
        const x = lowestBit(bits);
        cells[y * PATCH_SIDE + x] = hasTwoStates ? 1 : tiles.stateIn(tile, left + x, top + y);
      }
    }
    return hasCells;
  };
  const patches = side / PATCH_SIDE;
  atlas.forEachTile((tile) => {
    for (let row = 0; row < patches; row++) {
      for (let column = 0; column < patches; column++) {
        if (!readPatch(tile, column * PATCH_SIDE, row * PATCH_SIDE)) continue;
        visit(atlas.columnOf(tile) * patches + column, atlas.rowOf(tile) * patches + row, cells);
      }
    }
  });
}

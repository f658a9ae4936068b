// A tube runs as the plane does, with ghosts drawn around it before each step and all that is outside it erased after.

import type { Point, Tube } from '../plane/tube';
import type { Tiles } from './tiles';
import { forEachCell } from './views';

/** Tiles must not be made while they are being visited, so the cells are listed first. */
function cellsIn(tiles: Tiles, tube: Tube, start: number, length: number): [Point, number][] {
  const cells: [Point, number][] = [];
  forEachCell(tiles, tube.strip(start, length), (x, y, state) => cells.push([[x, y], state]));
  return cells;
}

function drawGhosts(tiles: Tiles, tube: Tube, reach: number): void {
  const { first, end, axis } = tube;
  const [girth, depth] = [end - first, Math.min(reach, end - first)];
  for (const [start, turn] of [
    [first, girth],
    [end - depth, -girth],
  ]) {
    for (const [place, state] of cellsIn(tiles, tube, start, depth)) {
      // A rule may reach several times round a thin tube.
      for (let line = place[axis] + turn; line >= first - reach && line < end + reach; line += turn) {
        tiles.fill(...tube.movedTo(place, line), 1, state);
      }
    }
  }
}

/** `Tiles.step`, for one generation. */
export function stepInTube(tiles: Tiles, tube: Tube, reach: number): number {
  try {
    if (tube.isJoined) drawGhosts(tiles, tube, reach);
    return tiles.step();
  } finally {
    for (const start of [tube.first - 2 * reach, tube.end]) {
      for (const [place] of cellsIn(tiles, tube, start, 2 * reach)) tiles.fill(...place, 1, 0);
    }
  }
}

// Step 1: grow a cave. A live cell is a wall.

import { type Board, createBoard, findRegions, getCell, neighbourOffsets, randomBoard, step } from 'flatlife';

export const FLOOR = 0;
export const WALL = 1;

const WIDTH = 96;
const HEIGHT = 72;

/**
 * The floor tiles that can be reached from one, nearest first, each with the tile that it was reached from.
 * The rim is wall, so no offset leads off the board.
 */
export function explore({ cells, width }: Board, start: number): Map<number, number> {
  const [, up, , left, right, , down] = neighbourOffsets(width);
  const reached = new Map([[start, start]]);
  for (const tile of reached.keys()) {
    for (const next of [tile + up, tile + left, tile + right, tile + down]) {
      if (cells[next] === FLOOR && !reached.has(next)) reached.set(next, tile);
    }
  }
  return reached;
}

/** One connected cave inside a sealed rim, and its floor tiles. */
export function growCave(seed: number): { map: Board; floor: number[] } {
  // Noise, smoothed by a majority vote. Counting the outside as rock thickens the walls at the edge.
  const noise = randomBoard({ width: WIDTH, height: HEIGHT, density: 0.46, seed });
  const smooth = step(noise, { rule: 'B5678/S45678', edges: () => WALL, generations: 5 });
  const isRim = (x: number, y: number) => x === 0 || y === 0 || x === WIDTH - 1 || y === HEIGHT - 1;
  const sealed = createBoard(WIDTH, HEIGHT, (x, y) => (isRim(x, y) ? WALL : getCell(smooth, x, y)));

  // Only the largest hollow stays open, so that the player can reach all of it.
  const { labels, sizes } = findRegions(sealed, { state: FLOOR, neighbourhood: 'von-neumann' });
  const largest = sizes.indexOf(Math.max(...sizes));
  const map = createBoard(WIDTH, HEIGHT, (x, y) => (labels[y * WIDTH + x] === largest ? FLOOR : WALL));
  // The player and the gems are picked from this list, so a seed's game depends on its order.
  return { map, floor: [...explore(map, labels.indexOf(largest)).keys()] };
}

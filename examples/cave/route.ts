// Step 3: walking to where the player tapped, round the walls.

import { type Game, type Point, placeOn, TILE } from './game';
import { explore } from './map';

/** The places to pass on the shortest way to the floor tile nearest to `goal`. */
export function routeTo({ map, player }: Game, goal: Point): Point[] {
  const tileAlong = (pixel: number) => Math.floor((pixel + player.size / 2) / TILE);
  const start = tileAlong(player.y) * map.width + tileAlong(player.x);
  const reachedFrom = explore(map, start);
  const distance = (tile: number) => {
    const { x, y } = placeOn(map, tile);
    return Math.hypot(x + player.size / 2 - goal.x, y + player.size / 2 - goal.y);
  };
  const tiles = [[...reachedFrom.keys()].reduce((best, tile) => (distance(tile) < distance(best) ? tile : best))];
  while (tiles[0] !== start) tiles.unshift(reachedFrom.get(tiles[0]) as number);
  // Going to the middle of the first tile would mean a step back whenever the goal moves.
  return (tiles.length > 1 ? tiles.slice(1) : tiles).map((tile) => placeOn(map, tile));
}

/** The middle of the nearest gem within `reach` of a point, or else the point itself. A finger hides what it aims at. */
export function aimAt({ gems, player }: Game, point: Point, reach: number): Point {
  const distance = ({ x, y }: Point) => Math.hypot(x - point.x, y - point.y);
  const middles = gems.map(({ x, y }) => ({ x: x + player.size / 2, y: y + player.size / 2 }));
  return middles.filter((gem) => distance(gem) <= reach).sort((a, b) => distance(a) - distance(b))[0] ?? point;
}

/** The direction to take in this frame. Places that are reached leave the route. */
export function follow(route: Point[], player: Point): Point {
  if (route[0]?.x === player.x && route[0].y === player.y) route.shift();
  const [next = player] = route;
  return { x: Math.sign(next.x - player.x), y: Math.sign(next.y - player.y) };
}

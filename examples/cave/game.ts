// Step 2: the rules. Nothing here draws or reads a clock, so a seed and the keys pressed replay a game exactly.
// Positions are in pixels, as on the MSX, whose screen is 256×192 and has 32 sprite planes.

import { type Board, getCell, xorshift32 } from 'flatlife';
import { growCave, WALL } from './map';

export const TILE = 8;
export const SCREEN = { width: 256, height: 192 };
export const PLANES = 32;
export const GEMS = 12;
export const LIVES = 5;
/** After a hit, the player cannot be hit again for this long. */
export const SAFE_TICKS = 150;

const SPRITE_SIZE = 6;
const FIRST_ENEMIES = 9;
const TOP_SPEED = 2;
/** A side of the camera may be all rock, so placing gives up until the next frame. */
const TRIES_TO_PLACE = 8;

export interface Point {
  x: number;
  y: number;
}

export interface Sprite extends Point {
  readonly size: number;
  readonly plane: number;
}

export interface Enemy extends Sprite {
  dx: number;
  dy: number;
}

export interface Game {
  readonly map: Board;
  readonly random: () => number;
  readonly player: Sprite;
  readonly camera: Point;
  readonly freePlanes: number[];
  enemies: Enemy[];
  gems: Point[];
  lives: number;
  safeTicks: number;
  /** Nothing hurts before the first move, so there is time to read the page. */
  hasMoved: boolean;
}

/** Where a sprite stands to be in the middle of a tile. */
export function placeOn({ width }: Board, tile: number): Point {
  return { x: (tile % width) * TILE + 1, y: Math.floor(tile / width) * TILE + 1 };
}

/** The tile tests for up, down, left and right: a sprite is smaller than a tile, so its corners decide. */
function meetsWall(map: Board, x: number, y: number, size: number): boolean {
  const isWall = (pixelX: number, pixelY: number) =>
    getCell(map, Math.floor(pixelX / TILE), Math.floor(pixelY / TILE)) === WALL;
  return [x, x + size - 1].some((pixelX) => isWall(pixelX, y) || isWall(pixelX, y + size - 1));
}

/** Moves a sprite unless a wall is in the way, and says whether it did. */
function move(map: Board, sprite: Sprite, dx: number, dy: number): boolean {
  if (meetsWall(map, sprite.x + dx, sprite.y + dy, sprite.size)) return false;
  sprite.x += dx;
  sprite.y += dy;
  return true;
}

function overlaps(sprite: Sprite, corner: Point, width: number, height = width): boolean {
  return (
    sprite.x + sprite.size > corner.x &&
    sprite.x < corner.x + width &&
    sprite.y + sprite.size > corner.y &&
    sprite.y < corner.y + height
  );
}

function followPlayer({ camera, player, map }: Game): void {
  camera.x = Math.min(Math.max(player.x - SCREEN.width / 2, 0), map.width * TILE - SCREEN.width);
  camera.y = Math.min(Math.max(player.y - SCREEN.height / 2, 0), map.height * TILE - SCREEN.height);
}

function addEnemy({ map, random, camera, enemies, freePlanes }: Game): void {
  const farX = SCREEN.width - SPRITE_SIZE;
  const farY = SCREEN.height - SPRITE_SIZE;
  for (let tries = 0; tries < TRIES_TO_PLACE; tries++) {
    const side = random() % 4;
    const along = random();
    const x = camera.x + [along % farX, along % farX, 0, farX][side];
    const y = camera.y + [0, farY, along % farY, along % farY][side];
    if (meetsWall(map, x, y, SPRITE_SIZE)) continue;

    const speed = () => (random() % (2 * TOP_SPEED + 1)) - TOP_SPEED;
    const dx = speed();
    const dy = speed();
    const velocity = dx || dy ? { dx, dy } : { dx: -1, dy: -1 };
    enemies.push({ x, y, ...velocity, size: SPRITE_SIZE, plane: freePlanes.pop() as number });
    return;
  }
}

/** `seed` is from 1 to 2^32 − 1. */
export function createGame(seed: number): Game {
  const next = xorshift32(seed);
  // The MSX program kept the low 15 bits.
  const random = () => next() & 0x7fff;
  const { map, floor } = growCave(seed);
  const takeFloorTile = () => placeOn(map, floor.splice(random() % floor.length, 1)[0]);
  const freePlanes = Array.from({ length: PLANES }, (_, i) => PLANES - 1 - i);
  const player = { ...takeFloorTile(), size: SPRITE_SIZE, plane: freePlanes.pop() as number };
  const gems = Array.from({ length: GEMS }, takeFloorTile);
  const health = { lives: LIVES, safeTicks: 0, hasMoved: false };
  const game = { map, random, player, camera: { x: 0, y: 0 }, freePlanes, enemies: [], gems, ...health };
  followPlayer(game);
  return game;
}

export function outcomeOf({ gems, lives }: Game): 'won' | 'lost' | undefined {
  if (!gems.length) return 'won';
  return lives ? undefined : 'lost';
}

/** Each gem gives a life back. */
function collectGems(game: Game): void {
  const left = game.gems.filter((gem) => !overlaps(game.player, gem, SPRITE_SIZE));
  game.lives = Math.min(game.lives + game.gems.length - left.length, LIVES);
  game.gems = left;
}

/** One frame. `direction` is −1, 0 or 1 on each axis. */
export function tick(game: Game, direction: Point): void {
  const { map, player, camera, freePlanes } = game;
  move(map, player, direction.x, 0);
  move(map, player, 0, direction.y);
  followPlayer(game);
  collectGems(game);
  if (direction.x || direction.y) game.hasMoved = true;
  if (game.safeTicks) game.safeTicks--;

  // Each gem brings two more enemies, for as long as there are planes to draw them on.
  const wanted = Math.min(FIRST_ENEMIES + 2 * (GEMS - game.gems.length), PLANES - 1);
  for (let missing = wanted - game.enemies.length; missing > 0; missing--) addEnemy(game);

  game.enemies = game.enemies.filter((enemy) => {
    if (!move(map, enemy, enemy.dx, 0)) enemy.dx = -enemy.dx;
    if (!move(map, enemy, 0, enemy.dy)) enemy.dy = -enemy.dy;
    const hasHit = game.hasMoved && !game.safeTicks && overlaps(enemy, player, player.size);
    if (hasHit) {
      game.lives--;
      game.safeTicks = SAFE_TICKS;
    }
    const stays = !hasHit && overlaps(enemy, camera, SCREEN.width, SCREEN.height);
    if (!stays) freePlanes.push(enemy.plane);
    return stays;
  });
}

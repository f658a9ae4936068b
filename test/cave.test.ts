import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { getCell } from 'flatlife';
import { expect, test } from 'vitest';
import { createGame, LIVES, outcomeOf, PLANES, placeOn, SAFE_TICKS, SCREEN, TILE, tick } from '../examples/cave/game';
import { FLOOR, growCave, WALL } from '../examples/cave/map';
import { follow, routeTo } from '../examples/cave/route';
import { holds, seeds } from './support/arbitraries';

const axis = fc.integer({ min: -1, max: 1 });
/** Directions, each held for a while. */
const walks = fc
  .array(fc.tuple(axis, axis, fc.integer({ min: 1, max: 60 })), { minLength: 10, maxLength: 20 })
  .map((legs) => legs.flatMap(([x, y, frames]) => Array(frames).fill({ x, y })));

test('a cave is sealed, connected and roomy', () => {
  holds(20, seeds, (seed) => {
    const { map, floor } = growCave(seed);
    const { width, height, cells } = map;
    const isRim = (i) => i < width || i >= width * (height - 1) || (i + 1) % width < 2;
    expect(cells.every((tile, i) => tile === WALL || !isRim(i))).toBe(true);
    const reached = new Set([floor[0]]);
    for (const i of reached)
      for (const next of [i - 1, i + 1, i - width, i + width]) if (cells[next] === FLOOR) reached.add(next);
    expect(reached.size).toBe(cells.filter((tile) => tile === FLOOR).length);
    expect(reached.size).toBeGreaterThan(300);
  });
});

test.each([
  [1, 'b8ddb5e6e428'],
  [12, '92da6de6f74e'],
  [4294967295, '7efd33539d96'],
])('the seed %i keeps the map, start and gems that it had in 1.1.0', (seed, hash) => {
  const { map, player, gems } = createGame(seed);
  expect(
    createHash('sha1')
      .update(map.cells)
      .update(JSON.stringify([player, gems]))
      .digest('hex')
      .slice(0, 12),
  ).toBe(hash);
});

test('nobody is ever inside a wall, and no plane is held twice or lost', () => {
  holds(15, seeds, walks, fc.nat(11), (seed, walk, gemsTaken) => {
    const game = createGame(seed);
    game.gems.splice(0, gemsTaken);
    const isInWall = ({ x, y, size }) => {
      for (let row = Math.floor(y / TILE); row * TILE < y + size; row++) {
        for (let column = Math.floor(x / TILE); column * TILE < x + size; column++) {
          if (getCell(game.map, column, row) === WALL) return true;
        }
      }
      return false;
    };
    for (const direction of walk) {
      tick(game, direction);
      const sprites = [game.player, ...game.enemies];
      const planes = [...game.freePlanes, ...sprites.map(({ plane }) => plane)];
      expect([sprites.some(isInWall), planes.length, new Set(planes).size]).toEqual([false, PLANES, PLANES]);
    }
  });
});

test('a seed replays exactly', () => {
  holds(10, seeds, walks, (seed, walk) => {
    const play = (from) => {
      const game = createGame(from);
      for (const direction of walk) tick(game, direction);
      return JSON.stringify({ ...game, map: game.map.cells.join('') });
    };
    expect(play(seed)).toBe(play(seed));
    expect(play(seed)).not.toBe(play(seed + 1));
  });
});

test('enemies come from all four sides, keep moving, and are replaced when they leave', () => {
  const [seen, sides] = [new Set(), new Set()];
  // One side of the camera may be all rock, so this watches several caves.
  const games = [7, 8, 9].map(createGame);
  for (let frame = 0; frame < 6000; frame++) {
    const game = games[frame % games.length];
    tick(game, { x: 0, y: 0 });
    for (const enemy of game.enemies.filter((each) => !seen.has(each))) {
      const [x, y] = [enemy.x - game.camera.x, enemy.y - game.camera.y];
      const gaps = [x, y, SCREEN.width - enemy.size - x, SCREEN.height - enemy.size - y];
      expect(Math.min(...gaps)).toBeLessThanOrEqual(2);
      expect(enemy.dx || enemy.dy).not.toBe(0);
      sides.add(gaps.indexOf(Math.min(...gaps)));
      seen.add(enemy);
    }
  }
  expect(sides.size).toBe(4);
  expect(seen.size).toBeGreaterThan(PLANES);
});

test('a route leads round the walls to any tile, from wherever the keys left the player', () => {
  holds(15, seeds, walks, fc.nat(), (seed, walk, choice) => {
    const game = createGame(seed);
    for (const direction of walk) tick(game, direction);
    const { floor } = growCave(seed);
    const place = placeOn(game.map, floor[choice % floor.length]);
    const route = routeTo(game, { x: place.x + 3, y: place.y + 3 });
    for (let frames = (route.length + 1) * TILE; frames; frames--) tick(game, follow(route, game.player));
    expect([route, game.player.x, game.player.y]).toEqual([[], place.x, place.y]);
  });
});

test('a hit costs a life and brings a respite, a gem gives one back, and the last of either ends the game', () => {
  const game = createGame(12);
  const [still, { x, y }] = [{ x: 0, y: 0 }, game.player];
  const attack = () => {
    Object.assign(game.enemies[0], { x, y, dx: 0, dy: 0 });
    tick(game, still);
    return game.lives;
  };
  tick(game, still);
  expect(attack()).toBe(LIVES);
  game.hasMoved = true;
  expect([attack(), attack()]).toEqual([LIVES - 1, LIVES - 1]);
  game.gems[0] = { x, y };
  tick(game, still);
  expect([game.lives, outcomeOf(game)]).toEqual([LIVES, undefined]);
  for (let frame = 0; frame < LIVES * SAFE_TICKS; frame++) attack();
  expect([game.lives, outcomeOf(game)]).toEqual([0, 'lost']);
  expect(outcomeOf({ ...game, lives: 1, gems: [] })).toBe('won');
});

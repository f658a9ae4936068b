// Step 5: the page. It turns keys and taps into a direction, and runs 60 ticks a second on any display.

import { drawMap, drawOverview, drawScreen } from './draw';
import { createGame, GEMS, LIVES, outcomeOf, PLANES, type Point, tick } from './game';
import { follow, routeTo } from './route';

const TICKS_A_SECOND = 60;
const TICK_MILLISECONDS = 1000 / TICKS_A_SECOND;
const MAX_TICKS_A_FRAME = 4;
const KEYS = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
};

const byId = <Kind extends HTMLElement>(id: string) => document.getElementById(id) as Kind;
const [screen, overview] = ['screen', 'overview'].map(
  (id) => byId<HTMLCanvasElement>(id).getContext('2d') as CanvasRenderingContext2D,
);

/** The seed in the address, or a new one, which goes there so that the cave can be shared and played again. */
function chooseSeed(): number {
  const asked = new URLSearchParams(location.search).get('seed');
  const isSeed = /^\d+$/.test(asked ?? '') && Number(asked) >= 1 && Number(asked) < 2 ** 32;
  const seed = isSeed ? Number(asked) : (Date.now() % 999_999) + 1;
  byId('warning').hidden = isSeed || asked === null;
  byId('seed').textContent = `Seed ${seed}`;
  history.replaceState(null, '', `?seed=${seed}`);
  return seed;
}

const seed = chooseSeed();
let game = createGame(seed);
let route: Point[] = [];
let ticks = 0;
let clock = 0;
const mapPicture = drawMap(game);

const held = new Set<string>();
addEventListener('keydown', (event) => {
  held.add(event.code);
  if (event.code.startsWith('Arrow')) event.preventDefault();
});
addEventListener('keyup', (event) => held.delete(event.code));
addEventListener('blur', () => held.clear());

/** While a pointer is down: the point of the cave that is under it, which moves with the camera. */
let pressed: (() => Point) | undefined;

function walkOnPress(canvas: HTMLCanvasElement, caveWidth: number, corner: () => Point): void {
  // Captured, a pointer still reports its release outside the canvas.
  canvas.addEventListener('pointerdown', ({ pointerId }) => canvas.setPointerCapture(pointerId));
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
    canvas.addEventListener(type, ({ buttons, offsetX, offsetY }) => {
      const scale = caveWidth / canvas.clientWidth;
      pressed = buttons ? () => ({ x: corner().x + offsetX * scale, y: corner().y + offsetY * scale }) : undefined;
      // A tap may be over before the next frame.
      if (pressed) route = routeTo(game, pressed());
    });
  }
}
walkOnPress(screen.canvas, screen.canvas.width, () => game.camera);
walkOnPress(overview.canvas, mapPicture.width, () => ({ x: 0, y: 0 }));

function direction(): Point {
  const isHeld = (codes: string[]) => +codes.some((code) => held.has(code));
  const byKeys = { x: isHeld(KEYS.right) - isHeld(KEYS.left), y: isHeld(KEYS.down) - isHeld(KEYS.up) };
  if (!byKeys.x && !byKeys.y) return follow(route, game.player);
  route = [];
  return byKeys;
}

function showEnding(hasWon: boolean): void {
  byId('outcome').textContent = hasWon ? 'You win!' : 'The bats got you';
  byId('score').textContent =
    `You found ${GEMS - game.gems.length} of the ${GEMS} gems in ${Math.round(ticks / TICKS_A_SECOND)} seconds.`;
  byId('ending').hidden = false;
  byId('again').focus();
}

function frame(now: number): void {
  if (pressed && route.length < 2) route = routeTo(game, pressed());
  clock = Math.max(clock, now - MAX_TICKS_A_FRAME * TICK_MILLISECONDS);
  for (; clock < now && !outcomeOf(game); clock += TICK_MILLISECONDS) {
    tick(game, direction());
    if (game.hasMoved) ticks++;
  }
  drawScreen(screen, game, mapPicture, route.at(-1));
  drawOverview(overview, game, mapPicture);
  byId('gems').textContent = `${GEMS - game.gems.length} of ${GEMS}`;
  byId('lives').textContent = `${game.lives} of ${LIVES}`;
  byId('planes').textContent = `${PLANES - game.freePlanes.length} of ${PLANES}`;
  byId('place').textContent = `${game.player.x}, ${game.player.y}`;
  if (outcomeOf(game)) showEnding(outcomeOf(game) === 'won');
  else requestAnimationFrame(frame);
}

byId('again').addEventListener('click', () => {
  [game, route, ticks] = [createGame(seed), [], 0];
  byId('ending').hidden = true;
  requestAnimationFrame(frame);
});
requestAnimationFrame(frame);

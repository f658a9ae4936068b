// Step 5: the page. It turns keys and taps into a direction, and runs 60 ticks a second on any display.

import { drawMap, drawOverview, drawScreen } from './draw';
import { createGame, GEMS, LIVES, outcomeOf, PLANES, type Point, tick } from './game';
import { aimAt, follow, routeTo } from './route';

const TICKS_A_SECOND = 60;
const TICK_MILLISECONDS = 1000 / TICKS_A_SECOND;
const MAX_TICKS_A_FRAME = 4;
/** In CSS pixels: how far a tap may slip, and how far from a gem it may land. */
const FINGER = 12;
/** A press that lasts this long is no tap, and keeps the player walking. */
const HOLD_TICKS = 20;
/** For this long after the end, a press is still meant for the game. The buttons fade in meanwhile (style.css). */
const REACTION_MILLISECONDS = 800;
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
  // Alt+Left, Ctrl+S and their kin are the browser's.
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  held.add(event.code);
  if (event.code.startsWith('Arrow')) event.preventDefault();
});
addEventListener('keyup', (event) => held.delete(event.code));
addEventListener('blur', () => held.clear());

/** While a pointer is down: its tick, and the point of the cave that is under it, which moves with the camera. */
let press: { tick: number; goal: () => Point } | undefined;

function walkOnPress(canvas: HTMLCanvasElement, caveWidth: number, corner: () => Point): void {
  let anchor = { x: 0, y: 0 };
  const steer = ({ offsetX, offsetY }: PointerEvent) => {
    const scale = caveWidth / canvas.clientWidth;
    const under = () => ({ x: corner().x + offsetX * scale, y: corner().y + offsetY * scale });
    anchor = { x: offsetX, y: offsetY };
    press = { tick: ticks, goal: () => aimAt(game, under(), FINGER * scale) };
    // A tap may be over before the next frame.
    route = routeTo(game, press.goal());
  };
  canvas.addEventListener('pointerdown', (event) => {
    // Captured, a pointer still reports its release outside the canvas.
    canvas.setPointerCapture(event.pointerId);
    steer(event);
  });
  canvas.addEventListener('pointermove', (event) => {
    // The camera has moved since the press, so a slip that counted would aim somewhere else entirely.
    if (press && Math.hypot(event.offsetX - anchor.x, event.offsetY - anchor.y) > FINGER) steer(event);
  });
  for (const type of ['pointerup', 'pointercancel']) canvas.addEventListener(type, () => (press = undefined));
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

let endedAt = Infinity;
let wasSteering = false;
addEventListener('pointerdown', ({ timeStamp }) => (wasSteering = timeStamp < endedAt + REACTION_MILLISECONDS));
byId('ending').addEventListener(
  'click',
  (event) => {
    // A click by keyboard has no detail.
    if (wasSteering && event.detail) {
      event.preventDefault();
      event.stopPropagation();
    }
    wasSteering = false;
  },
  { capture: true },
);

function showEnding(hasWon: boolean): void {
  endedAt = performance.now();
  byId('outcome').textContent = hasWon ? 'You win!' : 'The bats got you';
  byId('score').textContent =
    `You found ${GEMS - game.gems.length} of the ${GEMS} gems in ${Math.round(ticks / TICKS_A_SECOND)} seconds.`;
  byId('ending').hidden = false;
  byId('again').focus();
}

function frame(now: number): void {
  if (press && !route.length && ticks - press.tick >= HOLD_TICKS) route = routeTo(game, press.goal());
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
  game = createGame(seed);
  route = [];
  ticks = 0;
  endedAt = Infinity;
  byId('ending').hidden = true;
  requestAnimationFrame(frame);
});
requestAnimationFrame(frame);

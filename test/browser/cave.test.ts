import { expect, test } from 'vitest';
import { createGame, TILE } from '../../examples/cave/game';
import { routeTo } from '../../examples/cave/route';
import { DESKTOP, LANDSCAPE, PHONE, screenshot, scrollsSideways, textOf, useBrowser, useExamples } from './chromium';

const address = useExamples();
const open = useBrowser();
const SEED = 12;
const { player } = createGame(SEED);
const START = `${player.x}, ${player.y}`;

/** A game whose frames come only when `play` asks, four ticks each, so that it goes the same way on any machine. */
async function openPaused(device, seed = SEED) {
  const page = await open('about:blank', device);
  await page.addInitScript(() => {
    let [now, waiting] = [0, undefined];
    window.requestAnimationFrame = (callback) => (waiting = callback);
    window.play = (ticks) => {
      for (let left = ticks; left > 0 && waiting; left -= 4) {
        const frame = waiting;
        [now, waiting] = [now + 100, undefined];
        frame(now);
      }
    };
  });
  await page.goto(address(`cave/?seed=${seed}`));
  const play = (ticks) => page.evaluate((count) => window.play(count), ticks);
  await play(1);
  return { page, play };
}

/** Clicks a point of the cave on the small map. */
async function clickMap(page, { x, y }) {
  const box = await page.evaluate(() => document.getElementById('overview').getBoundingClientRect().toJSON());
  const scale = box.width / (96 * TILE);
  await page.mouse.click(box.x + x * scale, box.y + y * scale);
}

test('a seed gives the game that it gives in Node, and the keys move the player', async () => {
  const page = await open(address(`cave?seed=${SEED}`));
  await textOf(page, 'place').toBe(START);
  await textOf(page, 'planes').toBe('10 of 32');
  await page.keyboard.down('ArrowRight');
  await textOf(page, 'place').not.toBe(START);
  await screenshot(page, 'cave-desktop');
});

test('one tap walks all the way there', async () => {
  const { page, play } = await openPaused(PHONE);
  const game = createGame(SEED);
  const box = await page.evaluate(() => document.getElementById('screen').getBoundingClientRect().toJSON());
  const goal = routeTo(game, { x: game.camera.x + 40, y: game.camera.y + 40 }).at(-1);
  const onScreen = (axis) => box[axis] + ((goal[axis] + 3 - game.camera[axis]) * box.width) / 256;
  await page.touchscreen.tap(onScreen('x'), onScreen('y'));
  await play(40);
  await screenshot(page, 'cave-phone');
  await play(600);
  await textOf(page, 'place').toBe(`${goal.x}, ${goal.y}`);
  expect(await scrollsSideways(page)).toBe(false);
});

test('a tap that lands beside a gem and slips still collects it', async () => {
  // In this cave a gem is in sight from the start, and the camera is free to move.
  const { page, play } = await openPaused(PHONE, 8);
  const game = createGame(8);
  const steps = ({ x, y }) => routeTo(game, { x: x + 3, y: y + 3 }).length;
  const [gem] = game.gems.toSorted((a, b) => steps(a) - steps(b));
  const box = await page.locator('#screen').boundingBox();
  const onScreen = (axis) => box[axis] + ((gem[axis] + 3 - game.camera[axis]) * box.width) / 256;
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...offsets) => {
    const touchPoints = offsets.map((offset) => ({ x: onScreen('x') + offset, y: onScreen('y') }));
    return session.send('Input.dispatchTouchEvent', { type, touchPoints });
  };
  await touch('touchStart', 7);
  await play(12);
  await touch('touchMove', 9);
  await touch('touchEnd');
  await play(steps(gem) * TILE + 20);
  await textOf(page, 'place').toBe(`${gem.x}, ${gem.y}`);
  await textOf(page, 'gems').not.toBe('0 of 12');
});

test('Alt+Left is left to the browser', async () => {
  const { page, play } = await openPaused(DESKTOP);
  const isLeftAlone = (altKey) =>
    dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowLeft', altKey, cancelable: true }));
  expect(await page.evaluate(isLeftAlone, true)).toBe(true);
  await play(8);
  await textOf(page, 'place').toBe(START);
  expect(await page.evaluate(isLeftAlone, false)).toBe(false);
});

test('a win is shown, a press that was meant for the game does nothing, and the game starts again', async () => {
  const { page, play } = await openPaused(DESKTOP);
  // However slow the machine, a press comes just after the end.
  await page.evaluate(() =>
    Object.defineProperty(PointerEvent.prototype, 'timeStamp', { get: () => 0, configurable: true }),
  );
  const game = createGame(SEED);
  while (game.gems.length) {
    const routes = game.gems.map(({ x, y }) => routeTo(game, { x: x + 3, y: y + 3 }));
    const nearest = routes.toSorted((a, b) => a.length - b.length)[0];
    const [gem] = game.gems.splice(routes.indexOf(nearest), 1);
    await clickMap(page, { x: gem.x + 4, y: gem.y + 4 });
    await play(nearest.length * TILE);
    Object.assign(game.player, gem);
  }
  await textOf(page, 'outcome').toBe('You win!');
  await textOf(page, 'score').toMatch(/12 of the 12 gems/);
  await screenshot(page, 'cave-win');
  await page.click('#ending a');
  await page.click('#again');
  expect([page.url(), await page.isVisible('#ending')]).toEqual([address(`cave/?seed=${SEED}`), true]);
  await page.evaluate(() => delete PointerEvent.prototype.timeStamp);
  await page.waitForTimeout(800);
  await page.click('#again');
  await play(1);
  expect(await page.isVisible('#ending')).toBe(false);
  await textOf(page, 'gems').toBe('0 of 12');
  await textOf(page, 'place').toBe(START);
});

test('a bad seed is explained beside the instructions, on a small screen too, and the new one is in the address', async () => {
  const page = await open(address('cave/?seed=none'), LANDSCAPE);
  await textOf(page, 'seed').toMatch(/Seed \d+/);
  expect(`Seed ${new URL(page.url()).searchParams.get('seed')}`).toBe(await page.textContent('#seed'));
  for (const id of ['warning', 'help', 'screen', 'place']) {
    const { y, height } = await page.locator(`#${id}`).boundingBox();
    expect(y + height).toBeLessThanOrEqual(LANDSCAPE.viewport.height);
  }
  await screenshot(page, 'cave-landscape');
});

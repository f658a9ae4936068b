// Drawing and selecting in the playground, by mouse, keyboard and touch.

import { patterns } from 'flatlife';
import { describe, expect, test } from 'vitest';
import { PATIENCE, PHONE, screenshot, textOf } from './chromium';
import { countOf, fingers, greenBox, keys, paste, savedPattern, stroke, usePlayground } from './playground-page';

const { open } = usePlayground();

const GLIDER = '1,0 2,1 0,2 1,2 2,2';
const moved = (cells, dx, dy) => cells.replace(/(-?\d+),(-?\d+)/g, (_, x, y) => `${+x + dx},${+y + dy}`);
const cellsOn = async (page) => Array.from((await savedPattern(page)).cells(), ({ x, y }) => `${x},${y}`).join(' ');

/** A page with these cells, and the place on it of the middle of their box. */
async function openWith(text, device) {
  const page = await open(device);
  await paste(page, `#N Mine\n${text}`);
  await textOf(page, 'name').toBe('Mine');
  await page.click('#notice-close');
  const { x, y, width, height } = await page.locator('#board').boundingBox();
  return [page, [x + width / 2, y + height / 2]];
}

const isSelected = (page) => expect.poll(() => page.isEnabled('#delete'), PATIENCE);

describe('a selection', () => {
  test('is dragged out, moved, turned, cut and pasted with the mouse, and each step is undone', async () => {
    const [page, [x, y]] = await openWith('bo$2bo$3o!');
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.click('#tool-select');
    await stroke(page, [x - 60, y - 60], [x + 60, y + 60]);
    await isSelected(page).toBe(true);
    const states = [GLIDER];
    const expectAfter = async (action, cells) => {
      await action;
      await expect.poll(() => cellsOn(page), PATIENCE).toBe(cells);
      states.push(cells);
    };
    await expectAfter(stroke(page, [x, y], [x + 90, y - 36]), moved(GLIDER, 5, -2));
    await expectAfter(page.click('#turn'), moved('0,0 0,1 2,1 0,2 1,2', 5, -2));
    await expectAfter(page.click('#flip'), moved('2,0 0,1 2,1 1,2 2,2', 5, -2));
    await screenshot(page, 'playground-selection');
    await expectAfter(page.click('#cut'), '');
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()), PATIENCE)
      .toMatch(/B3\/S23\n2bo\$obo\$b2o!/);
    await page.mouse.move(x - 180, y);
    await expectAfter(keys(page, 'Control+v'), moved('2,0 0,1 2,1 1,2 2,2', -10, 0));
    for (const cells of states.reverse().slice(1)) {
      await page.click('#undo');
      expect(await cellsOn(page)).toBe(cells);
    }
    // Undo has brought the selection back too.
    await keys(page, 'Delete');
    await textOf(page, 'population').toBe('0');
  });

  test('is made, nudged, duplicated and dropped by keyboard', async () => {
    const [page] = await openWith('bo$2bo$3o!');
    await page.focus('#board');
    await keys(
      page,
      'm',
      'ArrowLeft',
      'ArrowDown',
      'Enter',
      'Shift+ArrowRight',
      'Enter',
      'Shift+ArrowDown',
      'ArrowLeft',
    );
    expect(await cellsOn(page)).toBe('1,0 2,1 -1,12 0,12 1,12');
    await keys(page, 'Control+z', 'Control+z', 'Control+a', 'Control+d', 'Escape', 'ArrowUp');
    await isSelected(page).toBe(false);
    expect(await cellsOn(page)).toBe('1,0 7,0 2,1 8,1 0,2 1,2 2,2 6,2 7,2 8,2');
  });

  test('is tapped, dragged, nudged, copied and pasted by touch', async () => {
    const [page, [x, y]] = await openWith('bo$2bo$3o!', PHONE);
    const touch = await fingers(page);
    await page.tap('#tool-select');
    await page.touchscreen.tap(x + 22, y);
    await isSelected(page).toBe(true);
    await touch([[x, y]], [[x - 30, y]], [[x - 88, y]], []);
    await page.tap('#nudge-up');
    expect(await cellsOn(page)).toBe(moved(GLIDER, -4, -1));
    await page.tap('#copy');
    await textOf(page, 'notice-text').toMatch(/^Copied/);
    await page.tap('#paste');
    await textOf(page, 'population').toBe('10');
    await page.tap('#delete');
    await textOf(page, 'population').toBe('5');
    await page.tap('#select-all');
    await page.tap('#tool-draw');
    await page.touchscreen.tap(x + 66, y);
    await textOf(page, 'population').toBe('6');
    await isSelected(page).toBe(false);
  });
});

test('on hexagons, a click lands on the cell that is drawn under it', async () => {
  const [page, [x, y]] = await openWith('x = 1, y = 1, rule = B2/S34H\no!');
  await page.mouse.click(x + 18 * (3 - 4 / 2), y + 4 * 9 * Math.sqrt(3));
  expect(await cellsOn(page)).toBe('0,0 3,4');
  await page.mouse.click(x, y);
  await page.mouse.move(0, 0);
  await expect.poll(async () => (await greenBox(page))?.width, PATIENCE).toBeLessThan(19);
  const box = await greenBox(page);
  expect(Math.hypot(box.x + box.width / 2 - (x + 18), box.y + box.height / 2 - (y + 62))).toBeLessThan(2);
  expect(box.height).toBeGreaterThan(box.width);
  await keys(page, 'm');
  await stroke(page, [x, y + 45], [x + 40, y + 80]);
  await keys(page, 'ArrowDown');
  expect(await cellsOn(page)).toBe('3,5');
});

describe('the brush', () => {
  test('paints the state that is picked, even where the stroke starts on that state', async () => {
    const [page, [x, y]] = await openWith('x = 1, y = 1, rule = WireWorld\nC!');
    await page.click('#states label:last-child');
    await stroke(page, [x, y], [x + 54, y]);
    expect(await cellsOn(page)).toBe('0,0 1,0 2,0 3,0');
    await keys(page, 'e', '.');
    await page.mouse.click(x, y);
    expect(await cellsOn(page)).toBe('2,0 3,0');
  });

  test('keeps pouring while it is held still, and that is one step to undo', async () => {
    const [page, [x, y]] = await openWith('x = 1, y = 1, rule = Sand:P40,200\nB!');
    await page.click('#run');
    await page.mouse.move(x, y - 200);
    await page.mouse.down();
    await countOf(page, 'population').toBeGreaterThan(10);
    await page.mouse.up();
    await page.click('#undo');
    await textOf(page, 'population').toBe('1');
  });
});

describe('on a phone', () => {
  test('a pinch leaves no cell, though its first finger had begun to draw, and Redo survives it', async () => {
    const [page, [x, y]] = await openWith('o!', PHONE);
    const touch = await fingers(page);
    await page.touchscreen.tap(x + 44, y);
    await page.tap('#undo');
    await expect.poll(() => page.isEnabled('#redo'), PATIENCE).toBe(true);
    const first = [x - 80, y - 50];
    await touch([[x - 50, y - 50]], [first], [first, [x + 50, y]], [first, [x + 90, y + 60]], []);
    expect(await cellsOn(page)).toBe('0,0');
    await page.tap('#redo');
    expect(await cellsOn(page)).toBe('0,0 2,0');
  });

  test('a stamp shows under the finger, and lands where that is lifted', async () => {
    const [page, [x, y]] = await openWith(patterns.block, PHONE);
    const touch = await fingers(page);
    const picture = () => page.$eval('#board', (canvas) => canvas.toDataURL());
    await page.tap('#clear');
    await textOf(page, 'population').toBe('0');
    const empty = await picture();
    await page.tap('#tool-stamp');
    await expect.poll(picture, PATIENCE).not.toBe(empty);
    await touch([[x + 11, y + 11]], [[x + 77, y + 11]]);
    await textOf(page, 'pointer').toBe('4, 1');
    expect(await page.textContent('#population')).toBe('0');
    await touch([]);
    expect(await cellsOn(page)).toBe(moved(GLIDER, 3, 0));
  });
});

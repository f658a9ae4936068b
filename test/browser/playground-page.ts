// A user's hands and eyes on the playground.

import { readFileSync } from 'node:fs';
import { parsePattern } from 'flatlife';
import { expect } from 'vitest';
import { PATIENCE, textOf, useBrowser, useExamples } from './chromium';

export const SWAP_RULE = `@RULE Swap
@TABLE
n_states:3
neighborhood:vonNeumann
symmetries:none
1,0,0,0,0,2
2,0,0,0,0,1
@COLORS
2 10 20 250
@NAMES
2 <b>blue</b>
`;

export const fieldOf = (page, id) => expect.poll(() => page.inputValue(`#${id}`), PATIENCE);

export const countOf = (page, id) =>
  expect.poll(async () => Number((await page.textContent(`#${id}`)).replaceAll(',', '')), PATIENCE);

/** A real press: it lasts 100 ms, and is let go where it began, whatever has moved there. */
export async function press(page, id) {
  await page.hover(`#${id}`);
  await page.mouse.down();
  await page.waitForTimeout(100);
  await page.mouse.up();
}

export async function enter(page, id, text) {
  await page.fill(`#${id}`, text);
  await page.press(`#${id}`, 'Enter');
}

export async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

export async function stroke(page, [fromX, fromY], [toX, toY]) {
  await page.mouse.move(fromX, fromY);
  await page.mouse.down();
  await page.mouse.move(toX, toY, { steps: 4 });
  await page.mouse.up();
}

/** Gives a function that takes moments, each a list of where the fingers are. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  let count = 0;
  return async (...moments) => {
    for (const points of moments) {
      const type = !points.length ? 'touchEnd' : points.length > count ? 'touchStart' : 'touchMove';
      count = points.length;
      await session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    }
  };
}

export const paste = (page, text) =>
  page.evaluate((content) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', content);
    document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);

/** `files` has each file's text by its name. */
export const drop = (page, files) =>
  page.evaluate((contents) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(contents)) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, files);

export async function saved(page, kind) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.click(`#save-${kind}`)]);
  // Chromium drops downloads past ten a second.
  await page.waitForTimeout(120);
  return readFileSync(await download.path());
}

export const savedPattern = async (page) => parsePattern(await saved(page, 'rle'));

export async function copiedLink(page) {
  await page.click('#link');
  await expect.poll(() => page.url(), PATIENCE).toMatch(/#v\d/);
  return page.url();
}

/** The box of the board's green pixels, in the page's CSS pixels, or null. */
export const greenBox = (page) =>
  page.evaluate(() => {
    const canvas = document.getElementById('board');
    const { data, width } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
    for (let i = 0; i < data.length / 4; i++) {
      if (data[4 * i + 1] - data[4 * i] < 60) continue;
      const [x, y] = [(i % width) / devicePixelRatio, Math.floor(i / width) / devicePixelRatio];
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
    }
    return right < 0
      ? null
      : { x: left, y: top + canvas.getBoundingClientRect().y, width: right - left, height: bottom - top };
  });

/** Starts a browser and a server for this file. Each page that is opened has empty storage. */
export function usePlayground() {
  const address = useExamples();
  const openPage = useBrowser();
  const open = async (device) => {
    const page = await openPage(address(), device);
    await countOf(page, 'population').toBeGreaterThan(0);
    return page;
  };
  /** A torus that is filled from the seed 7. */
  const openSoup = async (width, height) => {
    const page = await open();
    await paste(page, `x = 0, y = 0, rule = B3/S23:T${width},${height}\n!`);
    await textOf(page, 'population').toBe('0');
    await page.fill('#seed', '7');
    await page.click('#fill');
    await textOf(page, 'name').toBe('Soup, seed 7');
    await countOf(page, 'population').toBeGreaterThan(0);
    return page;
  };
  return { address, openPage, open, openSoup };
}

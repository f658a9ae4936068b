// The recipes for a browser, taken from the pages that show them, and bundled as an app would be.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { census, rulePalette } from 'flatlife';
import { build, preview } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ROOT, scratchFolder } from '../support/processes';
import { PATIENCE, screenshot, textOf, useBrowser } from './chromium';

const open = useBrowser();
const root = scratchFolder();
let server = null;

beforeAll(async () => {
  const page = ['recipes', 'guide'].map((name) => readFileSync(join(ROOT, `docs/${name}.md`), 'utf8')).join('');
  const files = [...page.matchAll(/^```(?:html|js)\n((?:\/\/|<!--) (\S+)[\s\S]*?)^```/gm)];
  for (const [, code, name] of files) writeFileSync(join(root, name), code);
  const input = files.map(([, , name]) => join(root, name)).filter((path) => path.endsWith('.html'));
  const settings = { root, logLevel: 'error', resolve: { alias: { flatlife: join(ROOT, 'dist/index.js') } } };
  await build({ ...settings, build: { rollupOptions: { input } } });
  server = await preview({ ...settings, preview: { host: '127.0.0.1', port: 0 } });
});
afterAll(() => server.close());

const openRecipe = (name) => open(server.resolvedUrls.local[0] + name);

test('the workers’ census is that of one thread', async () => {
  const page = await openRecipe('census.html');
  const { objects } = census({ seed: 'flatlife', soups: 1000 });
  expect(objects[0].name).toBe('block');
  await textOf(page, 'counts').toBe(
    objects.map(({ count, name, apgcode }) => `${count}\t${name ?? apgcode}`).join('\n'),
  );
});

test('a line drawn on the canvas waits for the button to rise, and then blinks', async () => {
  const page = await openRecipe('canvas.html');
  const box = await page.locator('canvas').boundingBox();
  const moveTo = (x, y) => page.mouse.move(box.x + ((x + 0.5) * box.width) / 96, box.y + ((y + 0.5) * box.height) / 64);
  const liveCells = () =>
    page.evaluate((green) => {
      const { data } = document.querySelector('canvas').getContext('2d').getImageData(0, 0, 96, 64);
      const indices = Array.from({ length: 96 * 64 }, (_, i) => i).filter((i) => data[4 * i + 1] === green);
      return indices.map((i) => `${i % 96},${Math.floor(i / 96)}`).join(' ');
    }, rulePalette('Life')[1][1]);

  await moveTo(10, 20);
  await page.mouse.down();
  for (const x of [11, 12]) await moveTo(x, 20);
  await expect.poll(liveCells, PATIENCE).toBe('10,20 11,20 12,20');
  await screenshot(page, 'recipe-canvas');
  await page.mouse.up();
  await expect.poll(liveCells, PATIENCE).toBe('11,19 11,20 11,21');
});

/** The row of each pixel that has this colour. */
const rowsOf = (page, [red, green, blue]) =>
  page.evaluate(
    (colour) => {
      const canvas = document.querySelector('canvas');
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const pixels = Array.from({ length: data.length / 4 }, (_, i) => i);
      return pixels
        .filter((i) => colour.every((level, channel) => data[4 * i + channel] === level))
        .map((i) => Math.floor(i / canvas.width));
    },
    [red, green, blue],
  );

test('sand from the brush lands on the floor, and wood burns only once the slider allows it', async () => {
  const [SAND, WOOD] = [
    [0xe8, 0xc1, 0x70],
    [0x8b, 0x5a, 0x34],
  ];
  const page = await openRecipe('sand.html');
  const count = async (colour) => (await rowsOf(page, colour)).length;
  const box = await page.locator('canvas').boundingBox();
  const press = async (material, x, y) => {
    await page.locator('select').selectOption(material);
    await page.mouse.move(box.x + ((x + 0.5) * box.width) / 240, box.y + ((y + 0.5) * box.height) / 136);
    await page.mouse.down();
  };

  await press('sand', 30, 20);
  await expect.poll(() => count(SAND), PATIENCE).toBeGreaterThan(100);
  await page.mouse.up();
  const grains = await count(SAND);
  await expect.poll(async () => Math.min(...(await rowsOf(page, SAND))), PATIENCE).toBeGreaterThan(100);
  expect(await count(SAND)).toBe(grains);

  await page.locator('input').fill('0');
  await press('wood', 150, 20);
  await expect.poll(() => count(WOOD), PATIENCE).toBe(69);
  await page.mouse.up();
  await press('fire', 150, 29);
  await expect.poll(() => count([0xff, 0x7b, 0x2e]), PATIENCE).toBeGreaterThan(40);
  await screenshot(page, 'recipe-sand');
  expect(await count(WOOD)).toBe(69);
  await page.evaluate(() => {
    const slider = document.querySelector('input');
    slider.value = '1';
    slider.dispatchEvent(new Event('input'));
  });
  await expect.poll(() => count(WOOD), PATIENCE).toBe(0);
  expect(await count(SAND)).toBe(grains);
});

test('the guide’s forest grows and burns', async () => {
  const page = await openRecipe('index.html');
  for (const colour of [
    [0x2f, 0x8f, 0x4e],
    [0xff, 0xb0, 0x2e],
  ]) {
    await expect.poll(async () => (await rowsOf(page, colour)).length, PATIENCE).toBeGreaterThan(50);
  }
  await screenshot(page, 'guide-forest');
});

import { decode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import {
  PATIENCE,
  PHONE,
  SOFTWARE_GPU,
  screenshot,
  scrollsSideways,
  textOf,
  useBrowser,
  useExamples,
} from './chromium';

const address = useExamples();
const SMALL = { viewport: { width: 800, height: 500 }, reducedMotion: 'reduce' };

/** How many colours the window shows in a square that is clear of the panel. */
async function coloursAt(page, x, y, side) {
  const { data, channels } = decode(await page.screenshot({ clip: { x, y, width: side, height: side } }));
  return new Set(
    Array.from({ length: data.length / channels }, (_, i) => `${data.slice(i * channels, i * channels + 3)}`),
  ).size;
}

describe.each([
  ['the GPU', SOFTWARE_GPU],
  ['the processor', []],
])('on %s', (where, flags) => {
  const open = useBrowser(flags);

  test('the spirals fill the window, turn, and can be erased', async () => {
    const page = await open(address('gpu'), SMALL);
    await textOf(page, 'where').toBe(where);
    await textOf(page, 'size').toBe('800 × 500');
    await page.getByRole('button', { name: 'Play' }).click();
    await expect.poll(async () => Number(await page.textContent('#generation')), PATIENCE).toBeGreaterThan(5);
    await page.getByRole('button', { name: 'Pause' }).click();
    expect(await coloursAt(page, 500, 100, 200)).toBeGreaterThan(30);
    await page.mouse.click(600, 200);
    await expect.poll(() => coloursAt(page, 585, 185, 30), PATIENCE).toBe(1);
    await screenshot(page, `spirals-${where.slice(4)}`);
    await page.getByRole('button', { name: 'Start again' }).click();
    await textOf(page, 'generation').toBe('0');
  });
});

describe('when the device is lost', () => {
  const open = useBrowser(SOFTWARE_GPU);

  test('the processor takes over, and the page says why', async () => {
    const page = await open('about:blank', SMALL);
    await page.addInitScript(() => {
      const { requestDevice } = GPUAdapter.prototype;
      GPUAdapter.prototype.requestDevice = async function () {
        window.device = await requestDevice.call(this);
        return window.device;
      };
    });
    await page.goto(address('gpu/'));
    await textOf(page, 'where').toBe('the GPU');
    await page.evaluate(() => window.device.destroy());
    await page.getByRole('button', { name: 'Play' }).click();
    await textOf(page, 'where').toBe('the processor');
    await textOf(page, 'warning').toMatch(/device was lost/);
  });
});

describe('on a phone', () => {
  const open = useBrowser();

  test('the spirals run at once, and the panel fits', async () => {
    const page = await open(address('gpu/'), PHONE);
    await textOf(page, 'generation').not.toBe('0');
    expect(await scrollsSideways(page)).toBe(false);
    await screenshot(page, 'spirals-phone');
  });
});

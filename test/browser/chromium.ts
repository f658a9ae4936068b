import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { build, preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { ROOT, scratchFolder } from '../support/processes';

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const LANDSCAPE = { ...PHONE, viewport: { width: 568, height: 320 } };

/** How long to wait for a condition, which on a busy machine is long. */
export const PATIENCE = { timeout: 60_000 };

const OFFLINE = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

/** WebGPU on SwiftShader, with a compositor that can show its canvases. */
export const SOFTWARE_GPU = [
  '--enable-unsafe-webgpu',
  '--use-webgpu-adapter=swiftshader',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--use-angle=swiftshader',
];

/** A browser's path: from the environment variable, or else the first of these names on the PATH. */
export function findBrowser(variable, names) {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env[variable] ?? onPath.find(existsSync);
  if (!found) throw new Error(`no ${names[0]} is on the PATH; install it, or set ${variable} to its path`);
  return found;
}

/** Starts a browser for this file. The function returned opens a page, and fails the test on any uncaught error in it. */
export function useBrowser(flags = []) {
  let browser = null;
  beforeAll(async () => {
    const executablePath = findBrowser('CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome']);
    browser = await chromium.launch({ executablePath, args: [...OFFLINE, ...flags] });
  });
  afterAll(() => browser.close());
  return async (url, device = DESKTOP) => {
    const page = await browser.newPage(device);
    page.setDefaultTimeout(PATIENCE.timeout);
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.goto(url);
    return page;
  };
}

/** Builds the examples, and serves the static files from a subfolder. The function returned gives a page's address. */
export function useExamples() {
  const settings = {
    root: join(ROOT, 'examples'),
    logLevel: 'error',
    build: { outDir: scratchFolder(), emptyOutDir: true },
  };
  let server = null;
  beforeAll(async () => {
    await build(settings);
    server = await preview({ ...settings, base: '/some/folder/', preview: { host: '127.0.0.1', port: 0 } });
  });
  afterAll(() => server.close());
  return (path = '') => server.resolvedUrls.local[0] + path;
}

/** Screenshots go to a folder that git ignores, to be looked at. */
export const screenshot = (page, name) =>
  page.screenshot({ path: join(ROOT, 'screenshots', `${name}.png`), fullPage: true });

export const textOf = (page, id) => expect.poll(() => page.textContent(`#${id}`), PATIENCE);

export const scrollsSideways = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth);

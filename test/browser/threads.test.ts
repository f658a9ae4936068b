// An app that has the package installed, and tells its bundler nothing of workers.

import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import * as vite from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import webpack from 'webpack';
import { ROOT, scratchFolder } from '../support/processes';
import { useBrowser } from './chromium';
import { useFirefox } from './firefox';
import { useWebKit } from './webkit';

const APP = `
  import { createSimulation, defineRule, randomBoard } from 'flatlife';
  import { createThreadedSimulation } from 'flatlife/threads';

  const fire = defineRule({
    states: 3,
    chance: true,
    inputs: { fires: { count: 2 } },
    next: (cell, { fires }, { chance }) => (cell === 2 ? 0 : cell === 0 ? +chance(0.1) : fires || chance(0.01) ? 2 : 1),
  });

  async function agrees(rule, side) {
    const board = randomBoard({ width: side, height: side, seed: 1 });
    const options = { rule, edges: 'torus', seed: 2 };
    const world = await createThreadedSimulation(board, { ...options, threads: 2 });
    // Only a timer on the page's own thread can end this.
    const controller = new AbortController();
    const timer = setInterval(() => world.generation > 2 && controller.abort('stopped'), 1);
    const reason = await world.advance(1e12, { signal: controller.signal }).catch((error) => error);
    clearInterval(timer);
    const { cells } = await world.toBoard();
    await world.close();
    const plain = createSimulation(board, options);
    plain.advance(world.generation);
    return reason === 'stopped' && plain.toBoard().cells.every((state, i) => state === cells[i]);
  }

  window.outcome = Promise.all([agrees('Life', 1024), agrees(fire, 256)]).catch((error) => error.message);`;

const ISOLATED = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };
const HEADERS = {
  none: {},
  isolated: ISOLATED,
  strict: { ...ISOLATED, 'Content-Security-Policy': "default-src 'self'; worker-src blob:" },
  'no-workers': { ...ISOLATED, 'Content-Security-Policy': "default-src 'self'" },
};

// WebKitGTK gives an isolated page no shared memory unless it is told to.
process.env.JSC_useSharedArrayBuffer = '1';

const root = scratchFolder();
const page = (script) => `<!doctype html><script type="module" src="${script}"></script>`;

// The first part of a path names the headers, and the rest a file.
const server = createServer((request, response) => {
  const [, headers, ...rest] = request.url.split('/');
  const path = join(root, ...rest);
  if (!HEADERS[headers] || !existsSync(path)) return void response.writeHead(404).end();
  response.writeHead(200, {
    ...HEADERS[headers],
    'Content-Type': path.endsWith('.js') ? 'text/javascript' : 'text/html',
  });
  response.end(readFileSync(path));
});
const address = (headers, bundler) => `http://127.0.0.1:${server.address().port}/${headers}/${bundler}/index.html`;

beforeAll(async () => {
  for (const part of ['dist', 'package.json'])
    cpSync(join(ROOT, part), join(root, 'node_modules/flatlife', part), { recursive: true });
  writeFileSync(join(root, 'app.js'), APP);
  writeFileSync(join(root, 'index.html'), page('./app.js'));
  await vite.build({ root, base: './', logLevel: 'error', build: { outDir: 'vite' } });
  const output = { path: join(root, 'webpack') };
  const stats = await promisify(webpack)({ mode: 'production', context: root, entry: './app.js', output });
  expect(stats.compilation.errors).toEqual([]);
  writeFileSync(join(root, 'webpack/index.html'), page('./main.js'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
});
afterAll(() => server.close());

describe.each([
  ['Chromium', useBrowser],
  ['Firefox', useFirefox],
  ['WebKit', useWebKit],
])('in %s', (browser, use) => {
  const open = use();
  const outcomeAt = async (url) => (await open(url)).evaluate(() => window.outcome);

  test.each(['vite', 'webpack'])(
    'an app built by %s gets a simulation’s cells, and its page stays free',
    async (bundler) => {
      expect(await outcomeAt(address('isolated', bundler))).toEqual([true, true]);
    },
  );

  test('so does one under a policy that forbids WebAssembly and eval', async () => {
    expect(await outcomeAt(address('strict', 'vite'))).toEqual([true, true]);
  });

  test('a page that is not isolated is told of the two headers', async () => {
    expect(await outcomeAt(address('none', 'vite'))).toMatch(
      /Cross-Origin-Opener-Policy: same-origin and Cross-Origin-Embedder-Policy: require-corp/,
    );
  });

  test('a policy that forbids the workers rejects the call', async () => {
    expect(await outcomeAt(address('no-workers', 'vite'))).toMatch(/worker-src blob:/);
  });

  test.runIf(browser === 'Chromium')('the app also runs on Vite’s development server', async () => {
    const settings = { host: '127.0.0.1', port: 0, headers: ISOLATED };
    const development = await (await vite.createServer({ root, logLevel: 'error', server: settings })).listen();
    onTestFinished(() => development.close());
    expect(await outcomeAt(development.resolvedUrls.local[0])).toEqual([true, true]);
  });
});

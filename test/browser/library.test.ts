import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import * as flatlife from 'flatlife';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ROOT } from '../support/processes';
import { useBrowser } from './chromium';
import { useFirefox } from './firefox';
import { useWebKit } from './webkit';

function work(life) {
  const board = life.randomBoard({ width: 301, height: 203, seed: 5 });
  const cells = ['B3/S23', 'B3/S2-i34q', '345/2/4', 'WireWorld', 'R5,C0,M1,S34..58,B34..45,NM'].flatMap((rule) => {
    const universe = life.createUniverse(board, { rule });
    universe.advance(37);
    return [life.step(board, { rule, edges: 'torus', generations: 37 }), universe.toBoard()].map((result) =>
      result.cells.join(''),
    );
  });
  return { engine: life.createSimulation(board).engine, cells: cells.join() };
}

const PRELUDE = `import * as life from '/flatlife.js'; const work = ${work};`;
const FILES = {
  '/flatlife.js': readFileSync(join(ROOT, 'dist/index.js')),
  '/worker.js': `${PRELUDE} postMessage(work(life));`,
  '/page.js': `${PRELUDE}
    const worker = new Worker('/worker.js' + location.search, { type: 'module' });
    window.results = new Promise((resolve) => { worker.onmessage = ({ data }) => resolve([work(life), data]); });`,
};

const server = createServer((request, response) => {
  const [path, query] = request.url.split('?');
  if (query) response.setHeader('Content-Security-Policy', "default-src 'self'");
  response.setHeader('Content-Type', FILES[path] ? 'text/javascript' : 'text/html');
  response.end(FILES[path] ?? '<!doctype html><script type="module" src="/page.js"></script>');
});
beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => server.close());

describe.each([
  ['Chromium', useBrowser],
  ['Firefox', useFirefox],
  ['WebKit', useWebKit],
])('in %s', (_, use) => {
  const open = use();

  test.each([
    ['with WebAssembly', '', 'simd'],
    ['under a policy that forbids WebAssembly and eval', '?strict', 'bitwise'],
  ])('a page and a worker get Node’s cells %s', async (_, query, engine) => {
    const page = await open(`http://127.0.0.1:${server.address().port}/${query}`);
    const { cells } = work(flatlife);
    const results = await page.evaluate(() => window.results);
    expect(results.map((result) => [result.engine, result.cells === cells])).toEqual([
      [engine, true],
      [engine, true],
    ]);
  });
});

// flatlife/gpu on Chromium's software adapter, which checks results and says nothing about speed.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ANY_RULES } from '../support/any-rules';
import { FAMILIES } from '../support/arbitraries';
import { ROOT } from '../support/processes';
import { SOFTWARE_GPU, useBrowser } from './chromium';

const [script] = buildSync({
  entryPoints: [join(import.meta.dirname, 'gpu-page.ts')],
  alias: { flatlife: join(ROOT, 'dist/index.js'), 'flatlife/gpu': join(ROOT, 'dist/gpu.js') },
  bundle: true,
  format: 'esm',
  write: false,
  logLevel: 'error',
}).outputFiles;

const server = createServer(({ url }, response) => {
  response.setHeader('Content-Type', url === '/page.js' ? 'text/javascript' : 'text/html');
  response.end(url === '/page.js' ? script.contents : '<!doctype html><script type="module" src="/page.js"></script>');
});
beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => server.close());

const open = useBrowser(SOFTWARE_GPU);

/** Runs a function in a page that has the globals of gpu-page.ts. */
async function inPage(work, argument) {
  const page = await open(`http://127.0.0.1:${server.address().port}/`);
  await page.waitForFunction(() => window.holdsFor);
  return page.evaluate(work, argument);
}

describe('the cells are a simulation’s', () => {
  const kinds = [
    ...Object.keys(ANY_RULES).filter((kind) => !kind.startsWith('varying')),
    'Life-like',
    'MAP',
    'Generations',
  ];

  test.each(kinds)('for random %s rules, under every edge policy', async (kind) => {
    const runs = kind.startsWith('inputs') ? 5 : kind in FAMILIES ? 1 : 2;
    const settings = {
      numRuns: runs * Number(process.env.FLATLIFE_SOAK ?? 1),
      seed: Number(process.env.FLATLIFE_SEED ?? 1970),
    };
    await expect(inPage((given) => holdsFor(...given), [kind, settings])).resolves.toBeUndefined();
  });

  test('across tiles, and on a board that takes more than one dispatch', async () => {
    const work = async () => {
      for (const rule of ['B3/S23|B36/S23', 'M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15'])
        await compare(soup(1000, 100, 1), { rule, edges: { kind: 'torus', shiftY: 6 }, generation: 1 }, 19);
      await compare(soup(2, 262_200, 2, 29), { rule: 'JvN29', edges: 'torus' }, 2);
    };
    await expect(inPage(work)).resolves.toBeUndefined();
  });

  test('for wide sums of each shape, and those that depend on the cell', async () => {
    const work = async () => {
      const ahead = { count: (cell) => (cell + 1) % 3, over: { shape: 'square', range: 6 } };
      const cyclic = life.defineRule({ states: 3, inputs: { ahead }, next: (cell, { ahead }) => (cell + ahead) % 3 });
      const parity = (range, shape) => {
        const odd = Array.from({ length: 60 }, (_, i) => 2 * i + 1);
        return `R${range},C2,S${odd},B${odd},N${shape}`;
      };
      const board = soup(150, 135, 3);
      for (let i = 0; i < board.cells.length; i++) board.cells[i] &= +(i % 7 === 0);
      for (const rule of [cyclic, parity(9, 'N'), parity(9, 'H'), parity(18, 'C'), parity(7, 'L')])
        await compare(board, { rule, edges: 'torus' }, 2);
    };
    await expect(inPage(work)).resolves.toBeUndefined();
  });

  test.each(['WireWorld', 'JvN29'])('after edits, and in a window, under %s', async (rule) => {
    const differences = await inPage(async (rule) => {
      const options = { rule, edges: 'torus' };
      const worlds = [
        await createGpuSimulation(soup(600, 450, 1, 4), { ...options, device }),
        life.createSimulation(soup(600, 450, 1, 4), options),
      ];
      const edit = (world) =>
        Promise.all([
          world.advance(3),
          // It overlaps itself round the torus, and has more cells than are sent at once.
          world.place(soup(620, 440, 2, 4), -5, 20, { replace: true }),
          world.place(soup(9, 9, 3, 4), 30, 4),
          world.place(soup(9, 9, 4), 60, 9, { state: 0 }),
          world.place(life.createBoard(3, 3), 0, 0),
          world.advance(2),
          world.toBoard(),
          world.toBoard({ x: 29, y: 3, width: 37, height: 9, into: soup(37, 9, 5) }),
        ]);
      const [ours, plain] = [await edit(worlds[0]), await edit(worlds[1])];
      return [-2, -1].map((i) => differenceOf(ours.at(i), plain.at(i)));
    }, rule);
    expect(differences).toEqual(['', '']);
  });
});

test('an abort leaves the world whole, at the generation that it reports', async () => {
  const [outcome, generation, difference] = await inPage(async () => {
    const board = soup(100, 60, 1);
    const world = await createGpuSimulation(board, { edges: 'torus', device });
    const controller = new AbortController();
    const running = outcomeOf(world.advance(1e12, { signal: controller.signal }));
    while (!world.generation) await new Promise((resolve) => setTimeout(resolve, 5));
    controller.abort(new Error('enough'));
    const outcome = await running;
    const expected = life.step(board, { edges: 'torus', generations: world.generation });
    return [outcome, world.generation, differenceOf(await world.toBoard(), expected)];
  });
  expect([outcome, generation > 0, difference]).toEqual(['Error: enough', true, '']);
});

test('a case that the function fails on gives its own error, and the world can go on after an edit', async () => {
  const results = await inPage(async () => {
    const next = (cell, { turn }) => {
      if (cell === 20 && turn) throw new Error('too old');
      return cell && (cell + 1) % 30;
    };
    const rule = life.defineRule({ states: 30, inputs: { turn: { parity: 'generation' } }, next });
    const board = life.createBoard(10, 6, (x, y) => +(x === 9 && y === 4));
    const world = await createGpuSimulation(board, { rule, edges: 'torus', device });
    const failure = [await outcomeOf(world.advance(100)), world.generation, (await world.toBoard()).cells[49]];
    await world.place(board, 0, 0, { state: 21 });
    return [...failure, await outcomeOf(world.advance(2)), (await world.toBoard()).cells[49]];
  });
  expect(results).toEqual(['Error: next threw for cell 20 with inputs { turn: 1 }: too old', 19, 20, 'done', 23]);
});

test('what cannot run is refused, with the reason', async () => {
  const outcomes = await inPage(async () => {
    const rule = life.defineRule({ states: 2, varying: true, next: (cell) => cell });
    const refusals = [
      [life.createBoard(), { rule, device }],
      [life.createBoard(), { device: await navigator.gpu.requestAdapter() }],
      [life.createBoard(1, 2 ** 23), { device }],
    ].map(([board, options]) => outcomeOf(createGpuSimulation(board, options)));
    Object.defineProperty(navigator, 'gpu', { value: undefined });
    return Promise.all([...refusals, outcomeOf(createGpuSimulation(life.createBoard()))]);
  });
  expect(outcomes).toEqual([
    expect.stringMatching(/^RangeError: .* is not compiled.* inputs/),
    expect.stringMatching(/^TypeError: device is a value of type GPUAdapter; it takes a GPUDevice/),
    expect.stringMatching(/^RangeError: a 1×8388608 board .* maxStorageBufferBindingSize is 134217728/),
    expect.stringMatching(/^Error: WebGPU is absent/),
  ]);
});

test('a lost device rejects the run, and every later call, with its reason', async () => {
  const outcomes = await inPage(async () => {
    const world = await createGpuSimulation(soup(64, 64, 1), { device });
    const running = world.advance(1e12);
    setTimeout(() => device.destroy(), 50);
    const context = new OffscreenCanvas(8, 8).getContext('webgpu');
    const later = [world.toBoard(), world.countStates(), world.place(soup(4, 4, 1), 0, 0), world.draw(context)];
    const outcomes = await Promise.all([running, ...later].map(outcomeOf));
    await world.close();
    return [...outcomes, await outcomeOf(createGpuSimulation(soup(64, 64, 1), { device }))];
  });
  expect(outcomes).toEqual(Array(6).fill(expect.stringMatching(/^Error: the GPU device was lost \(destroyed\)/)));
});

test('draw gives the pixels of toRgba, and blends cells that share one', async () => {
  const results = await inPage(async () => {
    const pixelsOf = async (world, width, height, options) => {
      const canvas = new OffscreenCanvas(width, height);
      await world.draw(canvas.getContext('webgpu'), options);
      const context = new OffscreenCanvas(width, height).getContext('2d');
      context.drawImage(canvas, 0, 0);
      return `${context.getImageData(0, 0, width, height).data}`;
    };
    const board = soup(37, 20, 1, 4);
    const matches = [];
    for (const rule of ['345/2/4', 'JvN29']) {
      // With no device, it takes the platform's.
      const world = await createGpuSimulation(board, { rule });
      const expected = life.toRgba(board, { palette: life.rulePalette(rule), scale: 3 });
      matches.push((await pixelsOf(world, 111, 60)) === `${expected.data}`);
      await world.close();
    }
    const stripes = await createGpuSimulation(
      life.createBoard(4, 4, (x) => x & 1),
      { device },
    );
    const context = new OffscreenCanvas(0, 0).getContext('webgpu');
    return [
      matches,
      await pixelsOf(stripes, 1, 1, { palette: ['#000', [200, 100, 0]] }),
      await outcomeOf(stripes.draw(context)),
      await outcomeOf(stripes.draw(context, { palette: ['#000'] })),
      await outcomeOf(stripes.draw(new OffscreenCanvas(1, 1).getContext('2d'))),
    ];
  });
  expect(results).toEqual([
    [true, true],
    '100,50,0,255',
    'done',
    'RangeError: palette has 1 colours; rule "B3/S23" takes 2',
    expect.stringMatching(/^TypeError: context is .*getContext\('webgpu'\)/),
  ]);
});

// The package as users get it, installed outside the checkout.

import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, realpathSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import manifest from '../../package.json';
import { ROOT, scratchFolder } from '../support/processes';

const scratch = scratchFolder();
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();
const tool = (name) => join(ROOT, 'node_modules/.bin', name);
let tarball = '';
let files = [];

beforeAll(() => {
  const [packed] = JSON.parse(
    run(ROOT, 'npm', 'pack', '--json', '--foreground-scripts=false', '--pack-destination', scratch),
  );
  [tarball, files] = [join(scratch, packed.filename), packed.files.map(({ path }) => path)];
});

test('the tarball has only what users need', () => {
  const { exports, bin, unpkg } = manifest;
  const targets = JSON.stringify([exports, bin, unpkg]).match(/dist\/[^"]+/g);
  const maps = JSON.stringify(exports)
    .match(/dist\/[\w-]+\.c?js/g)
    .map((file) => `${file}.map`);
  const built = [...new Set([...targets, ...maps])].toSorted();
  expect(files.toSorted()).toEqual(['CHANGELOG.md', 'LICENSE', 'README.md', ...built, 'package.json']);
});

test('publint and attw find nothing', () => {
  expect(run(ROOT, tool('publint'), 'run', '--strict', tarball)).toContain('All good');
  expect(run(ROOT, tool('attw'), tarball)).toContain('No problems found');
});

const FIRST_EXAMPLE = `
  let cells = new Uint8Array(32 * 16);
  for (const x of [4, 5, 6]) cells[(8 << 5) + x] = 1;
  cells = step(cells, { edges: 'torus' });
  console.log(cells.indexOf(1));`;

const THREADS_EXAMPLE = `
  import { parsePattern, parseRule, patterns } from 'flatlife';
  import { createThreadedSimulation } from 'flatlife/threads';
  (async () => {
    const options = { rule: parseRule('Life'), width: 8, height: 8 };
    const world = await createThreadedSimulation(parsePattern(patterns.glider), { ...options, edges: 'torus' });
    await world.advance(100);
    console.log(await world.countStates());
  })();`;

const GPU_EXAMPLE = `
  import { createBoard, parseRule } from 'flatlife';
  import { createGpuSimulation } from 'flatlife/gpu';
  declare const console: { log(text: string): void };
  createGpuSimulation(createBoard(), { rule: parseRule('Life') }).catch((error) => console.log(error.message));`;

/** Makes an app that has the package installed, and gives its folder and what npm warned of. */
function install(name, ...args) {
  const app = join(scratch, name);
  mkdirSync(app);
  writeFileSync(join(app, 'package.json'), '{}');
  const { status, stderr } = spawnSync('npm', ['install', '--no-audit', '--no-fund', ...args], {
    cwd: app,
    encoding: 'utf8',
  });
  expect(status, stderr).toBe(0);
  return { app, warnings: stderr };
}

// An npm that is too old for a flag passes over it.
test.each([
  ['a tarball', () => ['--strict-allow-scripts', tarball]],
  ['a git URL', () => ['--allow-git=root', `git+${pathToFileURL(ROOT)}`]],
])(
  'it installs alone from %s, and works as ESM, CommonJS, TypeScript and a command',
  (name, args) => {
    const { app, warnings } = install(name, ...args());
    expect(warnings).not.toMatch(/flatlife.*(prepare|install):/);
    expect(readdirSync(join(app, 'node_modules')).filter((entry) => !entry.startsWith('.'))).toEqual(['flatlife']);

    const sources = {
      'app.mts': 'flatlife',
      'app.cts': 'flatlife',
      'lite.mts': 'flatlife/lite',
      'lite.cts': 'flatlife/lite',
    };
    for (const [file, entry] of Object.entries(sources))
      writeFileSync(join(app, file), `import 'flatlife/element'; import { step } from '${entry}';${FIRST_EXAMPLE}`);
    const threaded = ['threads.mts', 'threads.cts'];
    for (const file of threaded) writeFileSync(join(app, file), THREADS_EXAMPLE);
    const tsc = (...args) => run(app, tool('tsc'), '--strict', '--module', 'node16', '--target', 'es2022', ...args);
    tsc(...Object.keys(sources), ...threaded);
    // Only a program that knows of `await using` sees the method for it.
    writeFileSync(join(app, 'using.mts'), THREADS_EXAMPLE.replace('const world', 'await using world'));
    tsc('--lib', 'es2022,dom,esnext.disposable', 'using.mts');
    const onGpu = ['gpu.mts', 'gpu.cts'];
    for (const file of onGpu) writeFileSync(join(app, file), GPU_EXAMPLE);
    // Without the DOM's types, a program has none of WebGPU's.
    tsc('--lib', 'es2022', ...onGpu);
    for (const file of onGpu)
      expect(run(app, process.execPath, file.replace(/ts$/, 'js'))).toMatch(/^WebGPU is absent/);
    for (const file of [...threaded, 'using.mts'])
      expect(run(app, process.execPath, file.replace(/ts$/, 'js'))).toBe('[ 59, 5 ]');
    for (const file of Object.keys(sources))
      expect(run(app, process.execPath, file.replace(/ts$/, 'js'))).toBe(`${(7 << 5) + 5}`);
    expect(run(app, 'npx', '--no', 'flatlife', 'identify', 'glider')).toContain('xq4_153');
  },
  600_000,
);

const TOUR = `
  import * as life from 'flatlife';
  import { createThreadedSimulation } from 'flatlife/threads';
  const acorn = life.parsePattern(life.patterns.acorn);
  const soup = life.randomBoard({ width: 300, height: 200, seed: 1 });
  const shift = life.defineRule({ states: 3, next: (_, [northWest]) => northWest });
  const boards = ['Life', 'WireWorld', 'Bosco', shift].map((rule) => life.step(soup, { rule, edges: 'torus', generations: 30 }));
  const universes = ['tiles', 'hashlife'].map((engine) => life.createWorld(acorn, { engine }));
  for (const universe of universes) await life.advanceAsync(universe, 5206);
  const threaded = await createThreadedSimulation(life.randomBoard({ width: 1024, height: 1024, seed: 1 }), { threads: 2 });
  await threaded.advance(30);
  console.log([
    life.createSimulation(soup).engine,
    ...universes.map((universe) => universe.population),
    life.analyse(acorn).lifespan,
    life.census({ seed: 'tour', soups: 20 }).objects[0].count,
    ...boards.map(life.population),
    await threaded.countStates(),
  ].join());`;

describe('other runtimes', () => {
  let app = '';
  beforeAll(() => {
    ({ app } = install('runtimes', tarball));
    writeFileSync(join(app, 'tour.mjs'), TOUR);
  });

  for (const [name, ...flags] of [['node'], ['deno', 'run', '--allow-all'], ['bun', 'run']]) {
    const folders = (process.env.FLATLIFE_RUNTIMES ?? process.env.PATH).split(delimiter);
    const program = folders.map((folder) => join(folder, name)).find(existsSync);

    test.runIf(program && realpathSync(program) !== process.execPath)(
      `${name} gives the same answers, from the library and the command`,
      () => {
        const census = [
          'node_modules/flatlife/dist/cli.js',
          'census',
          '--seed',
          'tour',
          '--soups',
          '200',
          '--threads',
          '2',
          '--json',
        ];
        expect(run(app, process.execPath, 'tour.mjs')).toMatch(/^simd,633,633,5206,/);
        for (const args of [['tour.mjs'], census]) {
          expect(run(app, program, ...flags, ...args)).toBe(run(app, process.execPath, ...args));
        }
      },
    );
  }
});

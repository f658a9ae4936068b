// The package as users get it, installed outside the checkout.

import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import * as vite from 'vite';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import webpack from 'webpack';
import manifest from '../../package.json';
import { SOFTWARE_GPU, useBrowser } from '../browser/chromium';
import { ROOT, scratchFolder } from '../support/processes';
import { ANSWERS, ANSWERS_IN_A_PAGE, tourAs } from './tour';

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
  const maps = JSON.stringify([exports, bin])
    .match(/dist\/[\w-]+\.c?js/g)
    .map((file) => `${file}.map`);
  const built = new Set([...targets, ...maps]);
  const sources = run(ROOT, 'git', 'ls-files', 'docs', 'examples', 'src').split('\n');
  const expected = ['CHANGELOG.md', 'LICENSE', 'README.md', 'package.json', ...built, ...sources];
  expect(files.toSorted()).toEqual(expected.toSorted());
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

/** Jest is 300 packages, which every clone and every install from git would fetch if it were a devDependency. */
const JEST = ['jest@30.5.2', 'jest-environment-jsdom@30.5.2'];
let jest = '';
beforeAll(() => {
  jest = join(install('jest', '--ignore-scripts', '--prefer-offline', ...JEST).app, 'node_modules/.bin/jest');
});

/** Node, and whichever of a newer Node, Deno and Bun are to be had, each with the arguments that run a file. */
const folders = (process.env.FLATLIFE_RUNTIMES ?? process.env.PATH).split(delimiter);
const RUNTIMES = [['node'], ['deno', 'run', '--allow-all'], ['bun', 'run']].map(([name, ...flags]) => {
  const program = folders.map((folder) => join(folder, name)).find(existsSync);
  return { name, flags, program, isOther: program && realpathSync(program) !== process.execPath };
});

const CENSUS = 'node_modules/flatlife/dist/cli.js census --seed tour --soups 200 --threads 2 --json'.split(' ');
const ISOLATED = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

const open = useBrowser(SOFTWARE_GPU);

// An npm that is too old for a flag passes over it.
describe.each([
  ['a tarball', () => ['--strict-allow-scripts', tarball]],
  ['a git URL', () => ['--allow-git=root', `git+${pathToFileURL(ROOT)}`]],
])('from %s', (name, args) => {
  let app = '';
  let warnings = '';
  const write = (file, text) => writeFileSync(join(app, file), text);
  const installed = (...path) => join(app, 'node_modules/flatlife', ...path);

  beforeAll(() => {
    ({ app, warnings } = install(name, ...args()));
    const print = 'tour().then((answers) => console.log(JSON.stringify(answers)));';
    write('tour.mjs', tourAs('esm', print));
    write('tour.cjs', tourAs('cjs', print));
    write('page.mjs', tourAs('esm', 'window.answers = tour({ isPage: true });'));
    write('index.html', '<!doctype html><script type="module" src="./page.mjs"></script>');
  }, 600_000);

  test('it installs alone, with no script to approve', () => {
    expect(warnings).not.toMatch(/flatlife.*(prepare|install):/);
    expect(readdirSync(join(app, 'node_modules')).filter((entry) => !entry.startsWith('.'))).toEqual(['flatlife']);
  });

  test('its pages link only to files that it has', () => {
    const docs = readdirSync(installed('docs')).filter((file) => file.endsWith('.md'));
    const targets = ['README.md', 'CHANGELOG.md', ...docs.map((file) => `docs/${file}`)].flatMap((page) =>
      [...readFileSync(installed(page), 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) =>
        installed(page, '..', target),
      ),
    );
    expect(targets).toContain(installed('docs/images/gun.gif'));
    expect(targets.filter((target) => !existsSync(target))).toEqual([]);
  });

  test('its source maps have each source, or point to it', () => {
    const missing = readdirSync(installed('dist'))
      .filter((file) => file.endsWith('.map'))
      .flatMap((file) => {
        const { sources, sourcesContent } = JSON.parse(readFileSync(installed('dist', file), 'utf8'));
        return sources.filter((source, i) => sourcesContent[i] === null && !existsSync(installed('dist', source)));
      });
    expect(missing).toEqual([]);
  });

  test.each([
    ['import', "import('flatlife').then(({ parseRule }) => parseRule('B9'))"],
    ['require', "require('flatlife').parseRule('B9')"],
  ])('after %s, a stack trace names the line of the source that threw', (_, program) => {
    const { stderr } = spawnSync(process.execPath, ['--enable-source-maps', '-e', program], {
      cwd: app,
      encoding: 'utf8',
    });
    const [, path, line] = /^ +at .*flatlife.(src.+\.ts):(\d+)/m.exec(stderr);
    expect(readFileSync(installed(path), 'utf8').split('\n')[line - 1]).toContain('new ParseError');
  });

  test('TypeScript compiles each entry as ESM and as CommonJS', () => {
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
  });

  test('the command runs by its name', () => {
    expect(run(app, 'npx', '--no', 'flatlife', 'identify', 'glider')).toContain('xq4_153');
    expect(run(app, 'npx', '--no', '--', 'flatlife', '--version')).toBe(manifest.version);
  });

  test.each(['tour.mjs', 'tour.cjs'])('Node runs %s', (file) => {
    expect(JSON.parse(run(app, process.execPath, file))).toEqual(ANSWERS);
  });

  for (const { name, flags, program, isOther } of RUNTIMES) {
    test.runIf(isOther)(`another runtime, ${name}, gives the same answers, from the library and the command`, () => {
      for (const file of ['tour.mjs', 'tour.cjs'])
        expect(JSON.parse(run(app, program, ...flags, file))).toEqual(ANSWERS);
      expect(run(app, program, ...flags, ...CENSUS)).toBe(run(app, process.execPath, ...CENSUS));
    });
  }

  test.each(['node', 'jsdom'])('Jest needs no configuration for its %s environment', (environment) => {
    const save = "require('node:fs').writeFileSync('answers.json', JSON.stringify(await tour()))";
    write('tour.test.js', tourAs('cjs', `test('the tour', async () => ${save}, 100_000);`));
    run(app, jest, '--env', environment, '--no-watchman');
    expect(JSON.parse(readFileSync(join(app, 'answers.json'), 'utf8'))).toEqual(ANSWERS);
  });

  test('an app’s test may render the element under jsdom', () => {
    const render = "require('flatlife/element'); document.body.innerHTML = '<flat-life>3o!</flat-life>'";
    write('tour.test.js', `test('renders', () => { ${render}; expect(document.body.textContent).toBe('3o!'); });`);
    expect(() => run(app, jest, '--env', 'jsdom', '--no-watchman')).not.toThrow();
  });

  describe('in a page', () => {
    const address = { host: '127.0.0.1', port: 0, headers: ISOLATED };
    const answersFrom = async (server) => {
      onTestFinished(() => server.close());
      return (await open(server.resolvedUrls.local[0])).evaluate(() => window.answers);
    };
    const served = (outDir) => vite.preview({ root: app, logLevel: 'error', build: { outDir }, preview: address });

    test('Vite builds an app', async () => {
      await vite.build({ root: app, logLevel: 'error', build: { outDir: 'vite' } });
      expect(await answersFrom(await served('vite'))).toEqual(ANSWERS_IN_A_PAGE);
    });

    test('Vite’s development server serves it', async () => {
      const server = await vite.createServer({ root: app, logLevel: 'error', server: address });
      expect(await answersFrom(await server.listen())).toEqual(ANSWERS_IN_A_PAGE);
    });

    test('webpack builds it', async () => {
      const output = { path: join(app, 'webpack') };
      const options = { mode: 'production', context: app, entry: './page.mjs', output, performance: false };
      const { errors, warnings } = (await promisify(webpack)(options)).compilation;
      expect([...errors, ...warnings]).toEqual([]);
      write('webpack/index.html', '<!doctype html><script type="module" src="./main.js"></script>');
      expect(await answersFrom(await served('webpack'))).toEqual(ANSWERS_IN_A_PAGE);
    });

    test('the classic script gives the library and the element', async () => {
      const script = `<script src="node_modules/flatlife/${manifest.unpkg}"></script>`;
      write('classic.html', `<!doctype html>${script}<flat-life>bo$2bo$3o!</flat-life>`);
      const page = await open(pathToFileURL(join(app, 'classic.html')).href);
      const identified = () => flatlife.identify(document.querySelector('flat-life').world.toPattern()).apgcode;
      expect(await page.evaluate(identified)).toBe('xq4_153');
    });
  });
});

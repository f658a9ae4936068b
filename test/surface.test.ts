// The built package, as a user's tools see it.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { ROOT, runBuilt } from './support/processes';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');

test('every export has a doc comment', () => {
  const declarations = read('dist/index.d.ts');
  const names = /^export \{ (.*) \};$/m.exec(declarations)[1].replaceAll('type ', '').split(', ');
  expect(names).toContain('step');
  const isDocumented = (name) =>
    new RegExp(`\\*/\\n(declare )?(function|const|class|interface|type) ${name}\\b`).test(declarations);
  expect(names.filter((name) => !isDocumented(name))).toEqual([]);
});

test('each layer imports only from those before it, and only the command and the host of threads from Node', () => {
  const layers =
    'support board program rules kernels pattern formats engines worlds analysis drawing machines threads gpu element cli'.split(
      ' ',
    );
  const files = readdirSync(join(ROOT, 'src'), { recursive: true }).filter((file) => /\/.*\.ts$/.test(file));
  const layerOf = (file) => layers.indexOf(file.split('/')[0]);
  const isAllowed = (file, target) => {
    if (file.startsWith('element/')) return /^(flatlife$|\.\/)/.test(target);
    if (target === 'flatlife' && file === 'worlds/async-simulation.ts') return true;
    if (target.startsWith('node:') && file === 'threads/hosts/node.ts') return true;
    if (!target.startsWith('.'))
      return file.startsWith('cli/') || file === 'support/text.ts' || target.startsWith('@noble/');
    const path = join(file, '..', target);
    return file.startsWith('cli/')
      ? /^cli\/|^support\/text$|package\.json$/.test(path)
      : layerOf(path) <= layerOf(file);
  };
  const imports = files.flatMap((file) =>
    [...read(`src/${file}`).matchAll(/ from '([^']+)';$/gm)].map(([, target]) => [file, target]),
  );
  expect(imports.length).toBeGreaterThan(500);
  expect(imports.filter(([file, target]) => layerOf(file) < 0 || !isAllowed(file, target))).toEqual([]);
});

test('the library imports nothing, and makes no code from strings', () => {
  const code = transformSync(read('dist/index.js')).code;
  expect(code).not.toMatch(/^import |\b(import|require|eval)\(|new Function/m);
});

test('an error shows the names of its class and of the functions that it came through', () => {
  const source = `import { step } from 'flatlife';
    try { step(new Uint8Array(64), { rule: '?' }); } catch (error) { console.log(error); }`;
  expect(runBuilt(source)).toMatch(/^ParseError: rule[\s\S]* at refuse [\s\S]* at step /);
});

test('the command carries the licences of what it bundles', () => {
  const command = read('dist/cli.js');
  const bundled = new Set(
    [...command.matchAll(/^\/\/ \S*node_modules\/((?:@[^/]+\/)?[^/]+)/gm)].map(([, name]) => name),
  );
  expect(bundled).toContain('commander');
  for (const name of bundled) expect(command).toMatch(new RegExp(`^${name} [\\d.]+\\n\\n.*(MIT|BSD|Copyright)`, 'm'));
});

// In these examples, a comment after console.log is what it prints.
describe.each([
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
])('%s', (page) => {
  const examples = [...read(page).matchAll(/^```ts\n([\s\S]*?)^```/gm)].map(([, code]) => code);

  test.each(examples)('example %# prints what it says', (code) => {
    const promised = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => line);
    expect(promised).not.toEqual([]);
    expect(runBuilt(transformSync(code, { loader: 'ts' }).code).split('\n')).toEqual(promised);
  });

  test('links only to files that exist', () => {
    const targets = [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) =>
      join(ROOT, page, '..', target),
    );
    expect(targets.filter((target) => !existsSync(target))).toEqual([]);
  });
});

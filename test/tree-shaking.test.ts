// Which of the library's modules an app gets.

import { SourceMap } from 'node:module';
import { join, relative } from 'node:path';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { ROOT } from './support/processes';

/**
 * The source files that have functions in an app which imports one name, as the build's source maps tell. A constant
 * such as `2 ** 20` is no sign, because esbuild keeps any that has arithmetic in it.
 */
function sourcesOf(name, entry) {
  const stdin = { contents: `export { ${name} } from './dist/${entry}.js'`, resolveDir: ROOT };
  const options = { stdin, bundle: true, format: 'esm', sourcemap: true, outfile: join(ROOT, 'app.js'), write: false };
  const [map, code] = buildSync(options).outputFiles.map(({ text }) => text);
  const sourceMap = new SourceMap(JSON.parse(map));
  const sources = code
    .split('\n')
    .map((line, row) => /\b(function|class) |=>/.test(line) && sourceMap.findEntry(row, line.length).originalSource);
  return [...new Set(sources.filter(Boolean))].map((source) => relative(ROOT, join(ROOT, source)));
}

const READERS = ['src/formats/', 'src/rules/file/', 'src/support/text.ts'];
const PLANE = ['src/engines/plane/', 'src/engines/tiles/', 'src/engines/hashlife/'];
const EXTRAS = ['src/analysis/', 'src/drawing/', 'src/machines/', 'node_modules/'];

test.each([
  ['step', 'index', 'src/worlds/step.ts', [...READERS, ...PLANE, ...EXTRAS, 'src/pattern/', 'src/rules/own/define']],
  ['step', 'lite', 'src/worlds/stepper.ts', [...READERS, ...PLANE, ...EXTRAS, 'src/pattern/', 'src/rules/wide/']],
  ['createSimulation', 'index', 'src/worlds/simulation.ts', ['src/formats/', ...PLANE, ...EXTRAS]],
  ['parsePattern', 'index', 'src/formats/rle.ts', ['src/worlds/', ...PLANE, ...EXTRAS]],
  ['findRegions', 'index', 'src/board/regions.ts', ['src/rules/', 'src/kernels/', ...PLANE, ...READERS, ...EXTRAS]],
])('an app that imports %s from %s pays for no other part', (name, entry, own, others) => {
  const sources = sourcesOf(name, entry);
  expect(sources).toContain(own);
  expect(sources.filter((source) => others.some((part) => source.includes(part)))).toEqual([]);
});

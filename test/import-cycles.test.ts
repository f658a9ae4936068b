import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/processes';

/** Each module in a folder, with those in it that it imports values or types from. */
function importsIn(folder) {
  const files = readdirSync(join(ROOT, folder), { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => join(folder, file));
  const importsOf = (file) =>
    [...readFileSync(join(ROOT, file), 'utf8').matchAll(/\b(?:from |import |import\()'(\.[^']*)'/g)]
      .flatMap(([, target]) => [`${target}.ts`, `${target}/index.ts`].map((path) => join(file, '..', path)))
      .filter((path) => files.includes(path));
  return new Map(files.map((file) => [file, importsOf(file)]));
}

/** A cycle for each import that leads back to a module on the way to it. */
function cyclesIn(imports) {
  const cycles = [];
  const seen = new Set();
  const visit = (file, trail) => {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file].join(' → '));
    if (seen.has(file)) return;
    seen.add(file);
    for (const next of imports.get(file)) visit(next, [...trail, file]);
  };
  for (const file of imports.keys()) visit(file, []);
  return cycles;
}

test('there are no import cycles, through types either', () => {
  const imports = importsIn('src');
  expect(cyclesIn(imports)).toEqual([]);
  imports.get('src/board/board.ts').push('src/index.ts');
  expect(cyclesIn(imports)).not.toEqual([]);
});

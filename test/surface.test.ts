// The built package, as a user's tools see it.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { ROOT, runBuilt } from './support/processes';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');

describe('what an editor shows on hover', () => {
  const entries = ['index', 'lite', 'element', 'threads', 'gpu'];
  const pathOf = (entry) => join(ROOT, `dist/${entry}.d.ts`);
  const options = { types: [], lib: ['lib.es2022.d.ts'], module: ts.ModuleKind.Preserve };
  const program = ts.createProgram(entries.map(pathOf), options);
  const checker = program.getTypeChecker();
  const isOurs = ({ declarations }) =>
    declarations.some((each) => each.getSourceFile().fileName.startsWith(join(ROOT, 'dist')));

  /** An export, and the members that it declares or inherits from the package's own types. */
  function* symbolsOf(exported) {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    yield [exported.name, symbol];
    if (!(symbol.flags & (ts.SymbolFlags.Interface | ts.SymbolFlags.Class))) return;
    for (const member of checker.getDeclaredTypeOfSymbol(symbol).getProperties()) {
      if (isOurs(member) && !member.name.startsWith('#')) yield [`${exported.name}.${member.name}`, member];
    }
  }

  test.each(entries)('every name and member of %s has a doc comment, and every function an example', (entry) => {
    const exports = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(pathOf(entry))));
    const symbols = exports.flatMap((exported) => [...symbolsOf(exported)]);
    expect(symbols.length).toBeGreaterThan(exports.length);
    const gaps = symbols.flatMap(([name, symbol]) => {
      if (!symbol.getDocumentationComment(checker).length) return [`${name} has no doc comment`];
      const isFunction = !name.includes('.') && checker.getTypeOfSymbol(symbol).getCallSignatures().length > 0;
      const hasExample = symbol.getJsDocTags(checker).some((tag) => tag.name === 'example');
      return isFunction && !hasExample ? [`${name} has no example`] : [];
    });
    expect(gaps).toEqual([]);
  });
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

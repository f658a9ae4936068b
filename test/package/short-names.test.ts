// The build renames properties by their spelling alone. The type checker knows whether that is safe.

import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { SHORT_NAMES } from '../../build/short-names';
import { ROOT } from '../support/processes';

const [SOURCE, DECLARATIONS] = [join(ROOT, 'src'), join(ROOT, 'test/data/declarations.txt')];
const { options } = ts.getParsedCommandLineOfConfigFile(join(ROOT, 'tsconfig.json'), {}, ts.sys);
const program = ts.createProgram([join(SOURCE, 'index.ts')], options);
const checker = program.getTypeChecker();

function nodesIn(parent, found = []) {
  ts.forEachChild(parent, (node) => void nodesIn(node, found).push(node));
  return found;
}

const isOurs = (node) => join(node.getSourceFile().fileName).startsWith(SOURCE);
const nodes = program
  .getSourceFiles()
  .filter(isOurs)
  .flatMap((file) => nodesIn(file));
const typeOf = (node) => checker.getTypeAtLocation(node);
const membersOf = (type) => (type?.isUnion() ? type.types.flatMap(membersOf) : (type?.getProperties() ?? []));
const namesOf = (type) => membersOf(type).map(({ name }) => name);
const isShortened = (name) => Object.hasOwn(SHORT_NAMES, name);
const shortened = (names) => [...new Set(names)].filter(isShortened);

test('no public member is renamed', () => {
  const declarations = ts.createSourceFile('index.d.ts', ts.sys.readFile(DECLARATIONS), ts.ScriptTarget.Latest);
  const members = nodesIn(declarations).filter((node) => ts.isTypeElement(node) || ts.isClassElement(node));
  const names = members.map(({ name }) => name?.text);
  expect(names).toContain('generations');
  expect(shortened(names)).toEqual([]);
});

test('no member of the language’s own objects is renamed', () => {
  const literals = nodes.filter(ts.isObjectLiteralExpression);
  const used = [
    ...nodes.filter(ts.isPropertyAccessExpression).map(({ name }) => checker.getSymbolAtLocation(name)),
    ...nodes
      .filter(ts.isObjectBindingPattern)
      .flatMap((pattern) =>
        pattern.elements.map(({ propertyName, name }) =>
          typeOf(pattern).getProperty((propertyName ?? name).text ?? ''),
        ),
      ),
    ...literals.flatMap((literal) =>
      membersOf(checker.getContextualType(literal)).filter(({ name }) => typeOf(literal).getProperty(name)),
    ),
  ];
  const names = used.filter((member) => member?.declarations?.some((node) => !isOurs(node))).map(({ name }) => name);
  expect(names).toContain('subarray');
  expect(shortened(names)).toEqual([]);
});

test('no key that is found by a string is renamed', () => {
  const isText = (type) => (type.isUnion() ? type.types.some(isText) : type.flags & ts.TypeFlags.StringLike);
  const isTable = (literal) => checker.getContextualType(literal)?.getStringIndexType();
  const names = nodes.flatMap((node) => {
    if (ts.isObjectLiteralExpression(node)) return isTable(node) ? namesOf(typeOf(node)) : [];
    if (ts.isElementAccessExpression(node))
      return isText(typeOf(node.argumentExpression)) ? namesOf(typeOf(node.expression)) : [];
    return ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.InKeyword ? [node.left.text] : [];
  });
  expect(names).toEqual(expect.arrayContaining(['highlife', 'andNot', 'states']));
  expect(shortened(names)).toEqual([]);
});

test('no object has two members of one short name', () => {
  // What an object is taken for counts too, or a member that it leaves out would seem to be there.
  const objects = nodes.flatMap((node) => {
    if (ts.isObjectLiteralExpression(node)) return [[typeOf(node), checker.getContextualType(node)]];
    if (!ts.isClassLike(node) && !ts.isInterfaceDeclaration(node)) return [];
    return [[node, ...(node.heritageClauses ?? []).flatMap(({ types }) => types)].map(typeOf)];
  });
  const clashes = objects.flatMap((types) => {
    const names = [...new Set(types.flatMap(namesOf))];
    const shorts = names.map((name) => (isShortened(name) ? SHORT_NAMES[name] : name));
    return names.filter((_, i) => shorts.indexOf(shorts[i]) !== shorts.lastIndexOf(shorts[i]));
  });
  expect(objects.length).toBeGreaterThan(500);
  expect(clashes).toEqual([]);
});

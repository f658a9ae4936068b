// Bad input that the other tests have no occasion to give: each gets the right kind of error, and a message with its cause.

import {
  analyse,
  createBoard,
  createSimulation,
  createUniverse,
  cropPattern,
  defineBlockRule,
  defineRule,
  encodeAttribute,
  findPattern,
  findRegions,
  formatPattern,
  ParseError,
  parseGenerations,
  parsePattern,
  parseRule,
  parseRuleFile,
  patternFromCells,
  patterns,
  step,
  summarise,
  toRgba,
  toText,
  translatePattern,
} from 'flatlife';
import { expect, test } from 'vitest';
import { assemble } from '../src/machines/spectrum/assembler';
import { filledSquare } from './support/trees';

const board = createBoard(4, 4);
const glider = parsePattern(patterns.glider);
const farGlider = translatePattern(glider, 2n ** 60n, 0);
const ownRule = (options) => defineRule({ states: 2, next: (cell) => cell, ...options });
const TABLE = '@RULE T\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n';

function expectRefusal(attempt, Kind, message) {
  expect(attempt).toThrow(expect.objectContaining({ name: Kind.name, message: expect.stringContaining(message) }));
}

test.each([
  ['the verdict is null', () => summarise(null)],
  ['neighbourhood is 4', () => findRegions(board, { neighbourhood: 4 })],
  ['palette is "#fff"', () => toRgba(board, { palette: '#fff' })],
  ['it takes an ImageData or its bytes', () => toRgba(board, { into: new Uint32Array(16) })],
  ['glyphs is 7', () => toText(board, { glyphs: 7 })],
  ['comments is "one"', () => formatPattern(glider, 'rle', { comments: 'one' })],
  ['a name, author or comment is 1', () => formatPattern(glider, 'rle', { name: 1 })],
  ['bright is 1; it takes true or false', () => encodeAttribute({ bright: 1 })],
  ['box is 3', () => cropPattern(glider, 3)],
  ['isolated is "yes"', () => findPattern(glider, glider, { isolated: 'yes' })],
  ['name is 1; it takes a string', () => patternFromCells([], { name: 1 })],
  ['stateNames is "on"', () => ownRule({ stateNames: 'on' })],
  ['chance is 0.5', () => ownRule({ chance: 0.5 })],
  ['rule.birth is 3', () => parseRule({ birth: 3, survival: [2, 3] })],
  ['rule is 30', () => parseRule(30)],
  ['has been changed', () => parseRule({ ...ownRule(), states: 3 })],
  ['a pattern file is 5', () => parsePattern(5)],
  ['the count is 5', () => parseGenerations(5)],
])('the wrong kind of thing: %s', (message, attempt) => expectRefusal(attempt, TypeError, message));

test.each([
  ['an image has at most', () => toRgba(board, { scale: 2 ** 13 })],
  ['lies beyond 2^53, where analyse cannot follow', () => analyse(farGlider)],
  ['too far for rle', () => formatPattern(farGlider, 'rle')],
  ['would read back as a position', () => formatPattern(glider, 'life105', { rule: '1,2' })],
  ['the grid of "Life:Q5" is not like', () => formatPattern(glider, 'rle', { rule: 'Life:Q5' })],
  ['a pattern file has at most', () => parsePattern(new Uint8Array(2 ** 28 + 1))],
  ['a cell lies beyond 2^53', () => parsePattern(`x = 1, y = 1\n${2 ** 54}$o!`)],
  ['a rule file is 33554433 long', () => parseRuleFile(new Uint8Array(2 ** 25 + 1))],
  ['at most 1048576 lines', () => parseRuleFile('\n'.repeat(2 ** 20))],
  ['too intricate', () => parseRuleFile('num_states=256\nnum_neighbors=4\nnum_nodes=100000')],
  ['fewer than 2^1000 generations', () => createUniverse(glider).advance(2n ** 1000n)],
  ['replace takes one within it', () => createSimulation(board).place(farGlider, 0, 0, { replace: true })],
  ['zoom out', () => createUniverse(farGlider).toBoard()],
  ['which only HashLife does', () => createUniverse(farGlider, { engine: 'tiles' })],
  ['tiles take a macrocell pattern of at most', () => createUniverse(filledSquare(14), { engine: 'tiles' })],
  ['would spread over 2^1024', () => createUniverse(translatePattern(glider, 2n ** 1023n - 9n, 0)).advance(100)],
  ["as flatlife's B3/S23", () => formatPattern(glider, 'rle', { rule: ownRule({ name: 'Life', varying: true }) })],
  ['at most 65536 variables', () => parseRuleFile(TABLE + 'var a={0}\n'.repeat(2 ** 16 + 1))],
  ['operand nowhere is unknown', () => assemble('call nowhere', 0)],
  ['instruction "halt" is unknown', () => assemble('halt', 0)],
])('a bad value, or past a limit: %s', (message, attempt) => expectRefusal(attempt, RangeError, message));

test.each([
  ['a second line follows the apgcode', 'xs4_33\nxp2_7'],
  ['the first row has one space between its cells', '. O .\n. . O\nOO O'],
  ['gives a rule again and again', `${'#r B3/S23\n'.repeat(101)}x = 1, y = 1\no!`],
  ['this is not a pattern', `${'Some words\n'.repeat(5001)}x = 1, y = 1\no!`],
  ['these numbers are a size or a cell, but no rows follow', '3x3\n.O.\nx = 1, y = 1\no!'],
  ['a node is of level 0', '[M2]\n0 0 0 0 0'],
  ['a timeline of many patterns', '[M2]\n#FRAME 0 1'],
  ['is no Weighted Life rule', '#MCell 4\n#GAME Weighted Life\n#RULE NW1,XX2\n#L A'],
  ['is no General binary rule', '#MCell 4\n#GAME General binary\n#RULE C0,NX\n#L A'],
  ['a sphere takes one', 'x = 1, y = 1, rule = Life:S8,8\no!'],
  ['a twist too many', 'x = 1, y = 1, rule = Life:T8*,8\no!'],
  ['has an infinite side', 'x = 1, y = 1, rule = Life:K0*,8\no!'],
])('a faulty pattern file: %s', (message, text) => expectRefusal(() => parsePattern(text), ParseError, message));

test('a line of a rule file may have only so many items', () => {
  expectRefusal(() => parseRuleFile(TABLE + '0,'.repeat(5000)), ParseError, 'more than 4096 items');
});

test('a stored rule with no tree, or with a table that is damaged, is refused', () => {
  const rule = parseRuleFile(`${TABLE}0,1,0,0,0,1`);
  for (const table of [undefined, { neighbourhood: 'triangular' }]) {
    const definition = { ...rule.definition, tree: undefined, table };
    expectRefusal(() => parseRule({ ...rule, definition }), TypeError, 'has been changed');
  }
});

test('a function that looks for chance in the wrong argument is told where it is', () => {
  const attempt = (rule) => () => step(board, { rule: rule(), from: 0 });
  const ofCells = () => ownRule({ chance: true, next: (_, { chance }) => +chance(0.5) });
  const ofBlocks = () => defineBlockRule({ states: 2, chance: true, next: ({ chance }) => chance(0.5) });
  expectRefusal(attempt(ofCells), Error, 'chance is in its third argument');
  expectRefusal(attempt(ofBlocks), Error, 'chance is in its second argument');
});

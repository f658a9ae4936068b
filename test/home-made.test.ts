// Boards as people's own programs save them. A reading accounts for every line that could be cells, or refuses.

import { boardFromPattern, createWorld, formatPattern, ParseError, parsePattern, toText } from 'flatlife';
import { expect, test } from 'vitest';

const picture = (text) => toText(boardFromPattern(parsePattern(text)), { glyphs: '.O23' }).replaceAll('\n', ' ');

const ROWS = ['.O..', '..O.', 'OOO.'];
const drawnIn = (dead, alive, gap = '') =>
  ROWS.map((row) => [...row].map((cell) => (cell === '.' ? dead : alive)).join(gap)).join('\n');

test.each(['3 4', '4 3', '3,4', '4x3', '4 x 3', '3\n4', '4\n3', '3', 'Generation 7:\n3 4', '3 4\n'])(
  'the size %j is no cell, above any kind of board',
  (size) => {
    const boards = [drawnIn('.', '*'), drawnIn('-', '#'), drawnIn(0, 1), drawnIn(0, 1, ' '), drawnIn(0, 1, ',')];
    for (const board of boards) expect(picture(`${size}\n${board}`), board).toBe(ROWS.join(' '));
  },
);

test.each(['.', '-', '_', '·', '□', ' '])('%j is a dead cell beside any live one', (dead) => {
  for (const alive of 'Oo*Xx#@█■●') {
    expect(picture(`4 3\n${drawnIn(dead, alive)}`), alive).toBe(ROWS.join(' '));
    if (dead !== ' ') expect(picture(drawnIn(dead, alive, ' ')), alive).toBe(ROWS.join(' '));
  }
});

test.each([
  ['3\n111\n101\n111', 'OOO O.O OOO'],
  ['10\n2\n0100000000\n1100000000', '.O........ OO........'],
  ['10\n01\n11', 'O. .O OO'],
  ['4 4\n\n  #\n ##', '.... ..O. .OO. ....'],
  ['    #\n     #\n   ###', '.O. ..O OOO'],
  ['[code] O\n  O\nOOO[/code]', '.O. ..O OOO'],
  ['-----\n--X--\n-----', '..... ..O.. .....'],
  ['Glider\n------\n.O.\n..O\nOOO', '.O. ..O OOO'],
  ['t=11\neggs\n.O\nO.', '.O O.'],
  ['OO\nOO\n\nOO\nOO', 'OO OO .. OO OO'],
  ['!Name: Two\n.O.\nO.O\n\nO.O\n.O.', '.O. O.O ... O.O .O.'],
  ['Generation 9\n..\n..', '.. ..'],
  ['0.0 3.0 0.0\n2.0e+00 3.0 1.0', '.3. 23O'],
  ['```json\n{"rows": [[0, 1, 0]]}\n```', '.O.'],
  ['["0", "1", "0"]', '.O.'],
  ['0330\n2003', '.33. 2..3'],
  ['# Rule: WireWorld\n1 2 3', 'O23'],
  ['tH..\n.  .', '2O33 3..3'],
  ['[[[0, 1, 0], [1, 1, 1]]]', '.O. OOO'],
  ['["010", "111"]', '.O. OOO'],
  ['{"size": [2, 3], "start": {"rows": [" # ", "###"]}}', '.O. OOO'],
  ['{"width": 3, "height": 2, "cells": [0, 1, 0, 1, 1, 1]}', '.O. OOO'],
])('%j is %s', (text, cells) => {
  expect(picture(text)).toBe(cells);
});

test.each([
  ['5 5\n.O.\n..O\nOOO', /size 5 by 5 does not fit the 3 rows of 3/, 1],
  ['2 4\n0 1 0\n1 1 1', /does not fit/, 1],
  ['3 3\n# A glider\n.O.\n..O\nOOO', /a drawing follows pairs/, 3],
  ['0 3\n# #', /could be a row/, 2],
  ['3 3 10\n0 1 0\n0 0 1', /may be a size/, 1],
  ['1,0,1,0\n2,0,0,1\n3,1,1,1', /label of a row/, 2],
  ['1,0,1\n2,1,1\n0,2,1\n1,2,1', /x, y and state/, 2],
  ['Total\n12\n14', /no cell is dead/, 2],
  ['# Rule: Life\n0 1 0\n0 2 0', /state 2/, 3],
  ['0 1 0\n0 300 1', /"300"/, 2],
  ['~O~\n~~O\nOOO', /"~O~" could be a row/, 1],
  ['board: .O.\n..O\nOOO', /could be a row/, 1],
  ['XOX\nOXO', /either O or X may be dead/, 1],
  ['  #\n    #\n# # #', /every other column/, 1],
  ['OO\n    OO', /indented/, 1],
  ['\tOO\n OO', /tabs/, 2],
  ['.O.\n.O.\n\n...\nOOO', /2 blocks of 2/, 4],
  ['# 0\n.O.\n.O.\n# 1\n...\nOOO', /2 blocks of 2/, 5],
  ['0,1,0\n0,1,0\n\n0,0,0\n1,1,1', /2 blocks of 2/, 4],
  [' # \n # \n\n   \n###', /second pattern/, 5],
  ['Gen 0\n.O.\n.O.\n\nGen 1\n...\nOOO', /second pattern/, 5],
  ['Gen 0\n010\n010\nGen 1\n000\n111', /second pattern/, 4],
  ['[[[1, 2], [3, 4]],\n[[1, 3], [5, 5]]]', /second pattern/, 2],
  ['{\n"frames": [[[0, 1, 0]], [[1, 1, 1]]]}', /second pattern/, 2],
  ['{"now": [[0, 1, 0]],\n"next": [[1, 1, 1]]}', /both "now" and "next"/, 2],
  ['.O.\n..O\nOOO\nPopulation: 5', /follows the rows/, 4],
  ['milk\neggs\n......', /not a pattern/, 1],
  ['milk\neggs\njam\n***', /not a pattern/, 1],
  ['{"rows": [[0, 1, 0],]}', /JSON is not valid/, 1],
  ['milk\nbob', /not a pattern/, 1],
  ['P1\n# Made by me\n3 1\n0 1 0', /PBM/, 1],
])('%j is refused', (text, message, line) => {
  expect(() => parsePattern(text)).toThrow(ParseError);
  expect(() => parsePattern(text)).toThrow(expect.objectContaining({ message: expect.stringMatching(message), line }));
});

test('a matrix of several states runs and is saved only under a rule that has them', () => {
  const pattern = parsePattern('0 3 3\n2 1 3');
  expect(pattern.notes).toEqual([expect.stringMatching(/state 3.*names no rule/)]);
  expect(() => createWorld(pattern)).toThrow(/B3\/S23 has states 0 to 1/);
  expect(() => formatPattern(pattern, 'rle')).toThrow(/B3\/S23 has states 0 to 1/);
  expect(formatPattern(pattern, 'rle', { rule: 'WireWorld' })).toBe('x = 3, y = 2, rule = WireWorld\n.2C$BAC!\n');
});

test('a JSON object gives its rule, and keeps its other fields as comments', () => {
  expect(parsePattern('{"label": "dot", "rule": "B36/S23", "rows": [".O"]}')).toMatchObject({
    rule: 'B36/S23',
    comments: ['label: dot'],
    notes: [expect.stringMatching(/other fields/)],
  });
});

const RULE_FILE = '@RULE Fade\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n0,1,0,0,0,2\n';
const RLE = '#N Two\nx = 2, y = 1, rule = Fade\nAB!';

test.each([
  `${RULE_FILE}\n${RLE}`,
  `[code]${RULE_FILE}[/code]\nTry it on:\n[code]\n${RLE}[/code]`,
  `\`\`\`\n${RULE_FILE}${RLE}\n\`\`\``,
])('a rule file and then its RLE read as both: %j', (text) => {
  expect(parsePattern(text)).toMatchObject({ name: 'Two', rule: 'Fade', ruleFile: RULE_FILE, population: 2n });
});

test('an example in the description of a rule file does not make it a pattern', () => {
  expect(() => parsePattern(RULE_FILE.replace('@TABLE', `${RLE}\n@TABLE`))).toThrow(/a rule file, not a pattern/);
});

test.each([
  ['2o!\n#C [[ ZOOM 4\n#C PASTE 3o! 8 0 ]]', /PASTE/],
  ['x = 1, y = 1, rule = R3,C2,S,B1:P4,9\no!', /Golly makes a side .* under 6/],
  ['x = 1, y = 1, rule = R3,C2,S,B1:T0,9\no!', /Golly makes a side/],
  ['x = 1, y = 1, rule = R3,C2,S,B1:K9,9\no!', /Golly has only/],
])('%j has a note on what another program does', (text, note) => {
  expect(parsePattern(text).notes).toContainEqual(expect.stringMatching(note));
});

test('a padded MAP rule may alternate with another', () => {
  expect(parsePattern('x = 1, y = 1, rule = MAPAAD//w==|MAPAAD/Aw==\no!').rule).toContain('|');
});

test('JSON that is nested without end is no pattern', () => {
  expect(() => parsePattern(`{"a":${'['.repeat(1e5)}${']'.repeat(1e5)}}`)).toThrow(/not a pattern/);
});

import fc from 'fast-check';
import {
  createSimulation,
  createWorld,
  defineRule,
  ParseError,
  parsePattern,
  patterns,
  randomBoard,
  ruleDifference,
} from 'flatlife';
import { describe, expect, test } from 'vitest';
import cases from './data/cases.json';
import { holds } from './support/arbitraries';
import { listed, listOf } from './support/cells';
import { filledSquare } from './support/trees';

const GLIDER = listOf([
  [1, 0],
  [2, 1],
  [0, 2],
  [1, 2],
  [2, 2],
]);

/** Cells as text, counted from their own top left if they may lie anywhere. */
function listFrom(cells, anywhere) {
  const [left, top] = [0, 1].map((axis) => (anywhere ? Math.min(...cells.map((cell) => cell[axis])) : 0));
  return listOf(cells.map(([x, y, state]) => [x - left, y - top, state]));
}

test.each(cases)('$about', ({ input, encoding = 'utf8', generations = 0, cells, anywhere, refusal, note }) => {
  const read = () => parsePattern(Buffer.from(input, encoding));
  const run = () => {
    const world = generations && createWorld(read());
    if (world) world.advance(generations);
    const found = [...(world ? world.toPattern() : read()).cells()].map(({ x, y, state }) => [x, y, state]);
    return listFrom(found, anywhere);
  };
  if (refusal) expect(run).toThrow(new RegExp(refusal));
  else expect(run()).toEqual(listFrom(cells, anywhere));
  if (note) expect(read().notes.join(' ')).toMatch(new RegExp(note));
});

const GLIDERS = {
  rle: '#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$\n3o!',
  plaintext: '!Name: Glider\n.O\n..O\nOOO',
  matrix: '0,1,0\n0,0,1\n1,1,1',
  life105: '#Life 1.05\n#N\n#P 0 0\n.*\n\n..*\n***',
  life106: '#Life 1.06\n2 2\n1 0\n2 1\n0 2\n1 2\n1 0',
  macrocell: '[M2]\n$$$$$$$.*$\n..*$***$\n4 0 1 0 2',
  mcell: '#MCell 4.20\n#GAME Life\n#RULE 23/3\n#L .A$..A$\n#L 3B',
  apgcode: 'xq4_456',
};

const DRESSINGS = {
  bare: (text) => text,
  'CRLF and a final line break': (text) => `${text}\n`.replaceAll('\n', '\r\n'),
  'CR alone': (text) => text.replaceAll('\n', '\r'),
  'Control-Z': (text) => `${text}\r\n\x1a`,
  'a BOM, as bytes': (text) => Buffer.from(`\ufeff${text}`),
  'an ArrayBuffer': (text) => new TextEncoder().encode(text).buffer,
  'UTF-16 with no BOM': (text) => Buffer.from(text, 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'indentation and trailing space': (text) => `\n${text.replace(/^(.+)$/gm, '\t  $1 \u00a0')}\n  `,
  'a title and a fence': (text) => `Look at my glider!\n\`\`\`text\n${text}\n\`\`\`\nIsn't it nice?`,
  'code tags': (text) => `[code]${text}[/code]`,
  'code tags on lines of their own': (text) => `Here:\n[CODE]\n${text}\n[/CODE]\n`,
  'an email’s quotation marks': (text) => `You wrote:\n${text.replace(/^/gm, '> > ')}\n\nI agree.\n`,
  'a web page': (text) => `<p>Mine:</p>\n<pre class="rle"><code>${text}</code></pre>\n<p>Yours?</p>`,
  'line breaks and entities': (text) =>
    `<code>${text.replaceAll('\n', '<br />').replaceAll('$', '&#36;').replaceAll(' .', '&nbsp;.')}</code>`,
  'a forum’s headings': (text) => `EDIT 2:\nCODE: SELECT ALL\n${text}`,
};

describe.each(Object.entries(GLIDERS))('%s', (format, text) => {
  test.each(Object.entries(DRESSINGS))('is found under %s', (_, dress) => {
    const pattern = parsePattern(dress(text));
    const expected =
      format === 'apgcode'
        ? listOf([
            [0, 2],
            [1, 0],
            [1, 2],
            [2, 1],
            [2, 2],
          ])
        : GLIDER;
    expect([pattern.format, listed(pattern)]).toEqual([format, expected]);
  });
});

test.each([
  'x = 3, y = 3, rule = B3/S23 bo$2bo$3o!',
  'x = 3, y = 3 bo$2bo$3o!',
  'x = 3, y = 3,\nrule = B3/S23\nbo$2bo$3o!',
  'x=0,y=0\n.A$2.A$\n#C a comment, with o$o! in it\n3A4!',
  'x = 3, y = 3\nbx$2by$3z!\n3o!',
  'x = 3, y = 3, rule = LifeHistory\nBAD$2BC$EAC!',
  'GLIDER\nx = 3, y = 3\nbo$2bo$3o!',
  '.X.\n    ..o\n    O*O',
  '010\n001\n111',
  '0\t1\t0\n0\t0\t1\n1\t1\t1',
  '"0","1","0"\n"0","0","1"\n"1","1","1"',
  '[[0 1 0]\n [0 0 1]\n [1 1 1]]',
  'array([[0., 1., 0.],\n       [0., 0., 1.],\n       [1., 1., 1.]])',
  '[\n  [\n    0,\n    1,\n    0\n  ],\n  [0, 0, 1,],\n  [1, 1, 1],\n];',
  '{{0,1,0},{0,0,1},{1,1,1}}',
  '[0 1 0; 0 0 1; 1 1 1]',
  '#P\n.*\n..*\n***',
  '[0 1 0\n 0 0 1\n 1 1 1]',
  'const cells = [\n  0, 1, 0,\n  0, 0, 1,\n  1, 1, 1,\n];',
  'grid = np.array([[0, 1, 0], [0, 0, 1], [1, 1, 1]])',
  'sep=;\n0;1;0\n0;0;1\n1;1;1',
  'Generation 0\n0 1 0\n\n0 0 1\n\n1 1 1',
  '0.0E+00,1e0,0\n0,0,1\n1,1,1',
  'I found this, period = 4:\nhttps://example.org/viewtopic.php?f=2\nx = 3, y = 3\nbo$2bo$3o!',
  'Here it is: [code]x = 3, y = 3\nbo$2bo$3o![/code]',
  'Code: Select allx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!',
  'It cost me $5, so try this: bo$2bo$3o!',
  '`bo$2bo$3o!`',
  '2024-03-01\n1. A glider\nx = 3, y = 3\nbo$2bo$3o!',
  'https://catagolue.hatsya.com/object/xs4_33/b3s23\n.O\n..O\nOOO',
  'xs4_33\nx = 3, y = 3\nbo$2bo$3o!',
  'rule = Life, y = 3, x = 3\nbo$2bo$3o!',
  'x = 3, y = 3, skip = 10, fps = 5\nbo$2bo$3o!',
  'x = 3, y = 3, rule = Day & Night bo$2bo$3o!',
  'x = 3, y = 3, rule = B3/S23 bo\n$2bo$3o!',
  'x = 3, y = 3, rule = B3/S23\n#I think it flies\nbo$2bo$3o!',
  '# A glider\n.#.\n..#\n###',
  '#\n# A glider\n.#.\n..#\n###',
  '[code].#.\n..#\n###[/code]',
  'A box!\nx = 3, y = 3\nbo$2bo$3o!',
  '. # .\n. . #\n# # #',
  '. O .\n. . O\nO O O',
  '##########\n# Glider\n##########\nbo$2bo$3o!',
  'FALSE,TRUE,FALSE\nFALSE,FALSE,TRUE\nTRUE,TRUE,TRUE',
  '[[false, true, false], [false, false, true], [true, true, true]]',
  'const cells: number[][] = [[0, 1, 0], [0, 0, 1], [1, 1, 1]];',
  'A,B,C\n0,1,0\n0,0,1\n1,1,1',
  'My glider;;;;\n;;;;\n;0;1;0;\n;0;0;1;\n;1;1;1;\n;;;;',
  '1,0\n2,1\n0,2\n1,2\n2,2',
  'x,y\n1,0\n2,1\n0,2\n1,2\n2,2\n,',
  '1.0e+00 0.0e+00\n2.0e+00 1.0e+00\n0 2\n1 2\n2 2',
  'row col\n0 1\n1 2\n2 0\n2 1\n2 2',
  '[(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]',
  '[\n  [\n    1,\n    0\n  ],\n  [2, 1], [0, 2], [1, 2], [2, 2]\n]',
  '(1, 0)\n(2, 1)\n(0, 2)\n(1, 2)\n(2, 2)',
  '#Life 1.03\n#R 1 1\n0 -1\n1 0\n#A\n0 2\n#P 1 2\n**',
  '.*\n..*\n#P0,2\n***',
  '! "glider"\n@!\n.O\n2.O\n3O',
])('%j is a glider', (text) => {
  expect(listed(parsePattern(text))).toEqual(GLIDER);
});

test.each([
  [
    '#N A\n#O B\n#C one\n#c  two\n#D three\n# four\n#r 23/36\no!\n#C five',
    { name: 'A', author: 'B', comments: ['one', ' two', 'three', 'four', 'five'], rule: 'B36/S23' },
  ],
  [
    '#CXRLE Pos=-5,7 Gen=123456789012345678901234567890\nx = 9, y = 1\n$o!',
    { x: -5, y: 7, width: 9, height: 2, generation: 123456789012345678901234567890n },
  ],
  [
    'x = 3, y = 2, rule = b3/s23:t10+13,8\no!',
    { x: -1, y: -1, rule: 'B3/S23', grid: { width: 10, height: 8, edges: { kind: 'torus', shiftX: 3 } } },
  ],
  ['x = 11, y = 2, rule = 23/3:K10,8\no!', { x: -5, y: -4, grid: { width: 10, height: 8, edges: 'klein-bottle' } }],
  ['x = 1, y = 1, rule = Life:S6\no!', { grid: { width: 6, height: 6, edges: 'sphere' } }],
  [
    'x = 1, y = 1, rule = R5,C0,M1,S34..58,B34..45,NM:T0,9\no!',
    { rule: 'R5,C0,M1,S34..58,B34..45,NM', grid: { width: 0, height: 9 } },
  ],
  ['x = 1, y = 1, rule = B3/S23:T0,0\no!', { grid: undefined }],
  ['!Name: A\n!Author: B\n!one\n\nO\n\n\n.O..\n\n', { name: 'A', author: 'B', comments: ['one'], width: 4, height: 4 }],
  ['000\n010\n000', { width: 3, height: 3, population: 1n }],
  ['#Life 1.05\n#D one\n#R 23/36\n*', { name: undefined, comments: ['one'], rule: 'B36/S23' }],
  [
    '#MCell 4\n#GAME Generations\n#RULE 345/2\n#RULE /40\n#BOARD 20x10\n#WRAP 1\n#L 3aA',
    { rule: '345/2/40', x: -1, grid: { width: 20, height: 10, edges: 'torus' } },
  ],
  ['#D one\n#R 23/36\n.*', { rule: 'B36/S23' }],
  ['!Rule: B36/S23\n.O', { rule: 'B36/S23' }],
  ['Rule: B36/S23\n3o!', { rule: 'B36/S23' }],
  ['!Rule: HighLife (B36/S23)\n.O', { rule: 'B36/S23', comments: [] }],
  ['!rule = 23/36, a favourite\n.O', { rule: 'B36/S23' }],
  ['!Rule: Day & Night\n.O', { rule: 'B3678/S34678' }],
  ['!Rule: Mine (my own)\n.O', { rule: 'Mine' }],
  ['# Rule: B36/S23\n0 1 0', { rule: 'B36/S23' }],
  ['#r B36/S23\n0 0\n0 1', { rule: 'B36/S23' }],
  ['#R 23/36\n0 0\n0 1', { rule: 'B36/S23', format: 'life106', population: 2n }],
  ['#U HighLife\n#A\n0 0', { rule: 'B36/S23', population: 1n }],
  ['x y\n0 0\n1 1', { format: 'life106', population: 2n, notes: [] }],
  ['x = 1, y = 1, rule = B36/S23 (HighLife)\no!', { rule: 'B36/S23', notes: [] }],
  ['y = 2, rule = R3,C2,S0,7-12,B8,12,N2:T9,9, x = 3\no!', { rule: 'R3,C2,S0,7-12,B8,12,N2', width: 3 }],
  ['! "main"\n3k2h@!\n.O', { x: -2, y: -3, width: 2, format: 'plaintext', notes: [] }],
  ['##\n##', { population: 4n, comments: [] }],
  ['# one\n##\n#\n.#', { population: 4n, height: 3, comments: ['one'] }],
  ['My glider,,\n0,1,0', { comments: ['My glider'] }],
  ['See https://catagolue.hatsya.com/object/xq4_153/b36s23', { rule: 'B36/S23', population: 5n, format: 'apgcode' }],
  ['[code]xs4_33[/code]\n[code]x = 1, y = 1\no![/code]', { population: 4n }],
  ['#R\n!Name: Nothing\n#', { format: 'plaintext', population: 0n }],
  ['<pre>##\n##</pre>', { population: 4n }],
  ['```\no!\n@RULE Mine\nAs `this` says\n```\nBye', { ruleFile: '@RULE Mine\nAs `this` says\n' }],
  ['xp2_7/b3s23', { population: 3n }],
  ['#MCell 4\n#BOARD 5x6\n#L 2A$A', { x: 0, y: -1 }],
  ['#MCell 4\n#BOARD 6x5\n#L 3A$A$A', { x: -1, y: -1 }],
  [
    '#C first\no!\n#C second\nx = 2, y = 1\n2o!',
    { population: 1n, comments: ['first', 'second', 'x = 2, y = 1', '2o!'] },
  ],
  ['xs8_33yz33', { width: 43, height: 2 }],
  ['x = 0, y = 0\n!', { population: 0n, width: 0 }],
  [Buffer.from('#O André\no!', 'latin1'), { author: 'André' }],
])('%j has its details', (text, details) => {
  expect(parsePattern(text)).toMatchObject(details);
});

test('long RLE reads the same wherever its lines, comments and pieces end', () => {
  const counts = fc.oneof({ weight: 20, arbitrary: fc.integer({ min: 1, max: 12 }) }, fc.constantFrom(255, 256));
  const token = fc.oneof(
    { weight: 60, arbitrary: fc.tuple(counts, fc.constantFrom('b', 'o')) },
    fc.constantFrom([4095, 'b'], [4096, 'b'], [1, '$'], [9, '$'], [2, 'x']),
  );
  const lineLength = fc.integer({ min: 1, max: 90 });
  holds(
    5,
    fc.array(token, { minLength: 900, maxLength: 900 }),
    lineLength,
    fc.boolean(),
    (tokens, width, hasComment) => {
      const cells = [];
      let [x, y, body] = [0, 0, ''];
      for (const [count, letter] of Array(8).fill(tokens).flat()) {
        if (letter === 'o' || letter === 'x') for (let i = 0; i < count; i++) cells.push([x + i, y, 1]);
        [x, y] = letter === '$' ? [0, y + count] : [x + count, y];
        body += `${count > 1 ? count : ''}${letter}`;
      }
      const lines = body.match(new RegExp(`.{1,${width}}`, 'g'));
      if (hasComment) lines.splice(lines.length >> 1, 0, '#C Née 3o$');
      const pattern = parsePattern(`x = 0, y = 0, rule = B3/S23\n${lines.join('\n')}!`);
      expect(pattern.population).toBe(BigInt(cells.length));
      expect(pattern.width).toBe(cells.reduce((right, [column]) => Math.max(right, column + 1), 0));
      expect([...pattern.cells()].map((cell) => [cell.x, cell.y, cell.state]).join(' ')).toBe(cells.join(' '));
    },
  );
});

test('long RLE is exact far along a row, and is refused where it passes 2^53', () => {
  const rowFrom = (x) => `x = 0, y = 0\n${x}b${'2o3b'.repeat(200)}!`;
  for (const x of [2 ** 31 - 500, 2 ** 52 - 500, 2 ** 53 - 1001]) {
    const columns = [...parsePattern(rowFrom(x)).cells()].map((cell) => cell.x - x);
    expect(columns).toEqual(Array.from({ length: 400 }, (_, i) => 5 * (i >> 1) + (i & 1)));
  }
  expect(() => parsePattern(rowFrom(2 ** 53 - 500))).toThrow(/beyond 2\^53/);
});

test('long RLE takes no run between a prefix and its capital', () => {
  const runs = 'ob'.repeat(200);
  expect(() => parsePattern(`x = 0, y = 0, rule = /2/256\n${runs}p2oA${runs}!`)).toThrow(/takes a capital/);
});

test('RLE has states up to 255', () => {
  expect(listed(parsePattern('x = 1, y = 1, rule = /2/256\nX2p\nAyO!'))).toEqual(
    listOf([
      [0, 0, 24],
      [1, 0, 25],
      [2, 0, 25],
      [3, 0, 255],
    ]),
  );
});

test.each([
  ['', /no pattern/, 1, 1],
  ['Dear Sir, here is my pattern', /Dear Sir/, 1, 1],
  ['x = 3, y = 3\nbo$2b?$3o!', /"\?"/, 2, 6],
  ['x = 3, y = 3\nbo$2bo$3', /middle of a run/, 2, 9],
  ['x = 3, y = three, rule = B2/S\n3o!', /header/, 1, 8],
  ['x = 3, y = 3, rul = B2/S\n3o!', /header/, 1, 15],
  ['x = 1, y = 1\n.B!', /state 2/, 2, 2],
  ['#Life 1.05\n#P\n *\n  *\n***', /indented/, 4, 3],
  ['#MCell 4\n#GAME Margolus\n#RULE MS,D0;4;8;12;4;12;12;13;8;12;12;14;12;13;14;15\n#L AB', /state 2/, 4, 5],
  ['.#.\n#.?\n###', /"\?"/, 2, 3],
  ['x,y\n1,2\n#N/A,3', /two whole numbers/, 3, 1],
  ['n/a,5\n1,2', /two whole numbers/, 1, 1],
  ['1.5 2\n1 2', /two whole numbers/, 1, 1],
  ['x,y,state\n0,0,1\n1,0,1', /two whole numbers/, 2, 1],
  ['1\n#REF!\n0', /"#REF!"/, 2, 1],
  ['[[null, 1], [0, 1]]', /"null"/, 1, 3],
  ['#C one\n#I other.l 10 10\nx = 1, y = 1\no!', /includes another/, 2, 1],
  ['#B glider\n#P\n**\n#E', /marks a block/, 1, 1],
  ['#U mine.r\n0 0\n1 1', /needs a rule file/, 1, 1],
  ['#P 0 0\n***\n#.#', /"#"/, 3, 1],
  ['!States\n.O.\n.2.', /"2"/, 3, 2],
  ['@!\nOO\n3l@!\nOO', /second pattern/, 3, 1],
  ['bo$2b?$\n3o!', /"\?"/, 1, 6],
  ['> x = 3, y = 3\n> bo$2b?$3o!', /"\?"/, 2, 8],
  ['xq4_15y', /digits and small letters/, 1, 8],
  ['@RULE Mine\n@TABLE\nn_states:2\n0,1,0,0,0,1', /a rule file, not a pattern/, 1, 1],
  [Uint8Array.of(0x50, 0x4b, 3, 4, 10, 0x6f, 0x21), /zip/, 1, 1],
  ['x = 1, y = 1, rule = /2/256\nyP!', /state 256/, 2, 2],
  ['x = 1, y = 1, rule = B3/S23:T4+1,4+1\no!', /two shifts/, 1, 28],
  ['x = 1, y = 1, rule = B3/S23:Q4\no!', /grid/, 1, 28],
  ['#CXRLE Pos=1\no!', /Pos/, 1, 8],
  ['.O?\n..O', /"\?"/, 1, 3],
  ['0 1\n1', /1 cells; the first has 2/, 2, 1],
  ['0 2 0\n1 0 0', /"2"/, 1, 3],
  ['0,,1\n1,0,1', /empty/, 1, 3],
  ['\t1\n1\t', /empty/, 2, 1],
  ['01\n10\n\n11\n00', /one matrix/, 4, 1],
  ['[[0, 1], [1, 0]', /closes/, 1, 16],
  ['[[0, 1], [], [1, 1]]', /empty/, 1, 11],
  ['0,0;1,0\n1,0;1,0', /both "," and ";"/, 1, 3],
  ['n/a,0,1\n0,1,0', /"n\/a"/, 1, 1],
  ['0 none 1\n0 1 0', /"none"/, 1, 3],
  ['#DIV/0!,0,1\n0,1,0', /"#DIV/, 1, 1],
  ['..qw.O\n.O', /"q"/, 1, 3],
  ['..O.\n####\n....', /"#"/, 2, 1],
  ['.0.\n..0\n000', /letter o/, 1, 2],
  ['x = 3, y = 3\n.o.\n..o\nooo', /no \$ or !/, 2, 1],
  ['!Name: A\nOO\n\n!Name: B\nOO', /second pattern/, 4, 1],
  ['#Life 1.05\n**\n#Life 1.05\n**', /second pattern/, 3, 1],
  ['#Life 1.06\n0 0\n#Life 1.06\n1 1', /second pattern/, 3, 1],
  ['#MCell 4\n#L A\n#MCell 4\n#L A', /second pattern/, 3, 1],
  ['[[0, 1]]\n[[1, 0]]', /second pattern/, 2, 1],
  ['01\n# next\n10', /one matrix/, 3, 1],
  ['#Life 1.06\n1 2 3', /two whole numbers/, 2, 1],
  ['[M2]\n4 1 0 0 0', /node 1 names node 1/, 2, 1],
  ['[M2]\n*$\n5 1 0 0 0', /level 3/, 3, 1],
  ['[M2]\n.........*$', /8×8/, 2, 9],
  ['#MCell 4\n#GAME Cyclic CA\n#L A', /Cyclic CA/, 2, 1],
  ['#MCell 4\n#GAME Vote for Life\n#RULE 23/3\n#L A', /no Vote for Life rule/, 3, 1],
  ['xs5_33', /5 cells, but has 4/, 1, 1],
  [Uint8Array.of(0x1f, 0x8b, 8), /gzip/, 1, 1],
])('%j is refused, with its place', (text, message, line, column) => {
  expect(() => parsePattern(text)).toThrow(ParseError);
  expect(() => parsePattern(text)).toThrow(
    expect.objectContaining({ message: expect.stringMatching(message), line, column }),
  );
});

test.each([
  [
    'a licence',
    'MIT License\n\nCopyright (c) 2026\n\nPermission is hereby granted,\n1. to any person\nTHE SOFTWARE IS PROVIDED "AS IS".',
  ],
  ['one word in capitals', 'README'],
  ['settings', '{"name":"app","version":"1.0.0","files":[1,2]}'],
  ['a script', '#!/bin/sh\nset -e\necho "$HOME costs $5"\nexit 0'],
  ['a program', 'import os\nx = 5\nprint(x)'],
  ['a table of other things', 'name,age\nAda,36\nAlan,1'],
  ['a manual', '# Title\n\nSome words.\n\n***\n\nMore words.'],
  ['a web page', '<!doctype html>\n<pre>Hello</pre>'],
  ['an archive', 'glider.rle\0\0\0\0\nx = 3, y = 3\nbo$2bo$3o!'],
  ['a photograph', Uint8Array.of(0xff, 0xd8, 0xff, 0xe0, 0, 16)],
  ['noise', randomBoard({ seed: 1 }).cells.map((cell, i) => cell + 37 * i)],
])('%s is no pattern, and the message lists what is', (_, file) => {
  expect(() => parsePattern(file)).toThrow(/(no|not a) pattern.*flatlife reads RLE, plaintext/);
});

test.each([
  ['x = 3, y = 3\nbo$2bo', /cut short/],
  ['[M2]\n*$\n**$', /Nothing uses node 1/],
  ['x = 0, y = 0\n!', /no cells/],
  ['#Life 1.06', /no cells/],
  ['0 1\n1 1', /matrix; if they are coordinates/],
  ['0 2\n1 1', /read as coordinates/],
  ['1\t1\t0\n\t\t\n1\t1\t0', /empty rows/],
  ['Glider\n.O\n..O\nOOO', /taken for words.*"Glider"/],
  ['x = 1, y = 1, h = 4\no!', /"h" was passed over/],
  ['#r B2/S\nx = 1, y = 1, rule = Life\no!', /two rules/],
  ['! Rule: B36/S23\nO', /taken to be Life.*B36/],
  ['!Rule: three neighbours give birth\nO', /no rule that flatlife knows/],
  ['o!\nx = 2, y = 1\n2o!', /another pattern/],
  ['!Counted\n2.O', /read as counts/],
  ['# Words\n#\n.#', /lone #/],
  ['x = 1, y = 1, rule = WireWorld\nH!', /state 8.*not flatlife's rule of that name/],
])('%j has a note', (text, note) => {
  expect(parsePattern(text).notes).toEqual([expect.stringMatching(note)]);
});

test('a clean file has no notes, and is its own asWritten', () => {
  for (const text of [...Object.values(GLIDERS), ...Object.values(patterns)]) {
    const pattern = parsePattern(text);
    expect(pattern.notes).toEqual([]);
    expect(pattern.asWritten).toBe(pattern);
  }
});

test.each([
  ['Margolus', 'MS,D0;8;4;3;2;5;9;7;1;6;10;11;12;13;14;15', 'M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15'],
  ['Vote for Life', '46789', 'B4678/S35678'],
  ['Weighted Life', 'NW1,NN1,NE0,WW1,ME0,EE1,SW0,SS1,SE1,HI0,RS3,RS4,RB2', 'B2/S34H'],
  ['Weighted Life', 'NW1,NN1,NE1,WW1,ME1,EE1,SW1,SS1,SE1,HI4,RS4,RS5,RS6,RB2', '345/2/4'],
  ['General binary', 'C0,NN,S16a,Babbab3ab7a', 'B1/SV'],
  [
    'General binary',
    'C0,NM,S256a,Baab253a',
    defineRule({ states: 2, next: (cell, around) => +(!cell && around.join('') === '00100000') }),
  ],
  ['Rules table', `1,0,0,${'0,'.repeat(10)}${'2,'.repeat(9)}0,${'3,'.repeat(9)}0,3,1,1,3,3,3,3,3,3`, 'WireWorld'],
])('MCell’s %s rule %s is ours', (game, rule, ours) => {
  expect(ruleDifference(parsePattern(`#MCell 4.20\n#GAME ${game}\n#RULE ${rule}\n#L A`).rule, ours)).toBeNull();
});

test.each([
  '999999999999o!',
  `${'9'.repeat(400)}bo!`,
  '#Life 1.06\n9007199254740993 0',
  '#Life 1.05\n#P 9007199254740991 0\n**',
  '#R 9007199254740991 0\n2 0',
  '#CXRLE Pos=9007199254740991,0\n2o!',
  '#CXRLE Pos=0,9007199254740991\no$o!',
  '@!\n99999999999999999999.O',
  '[M2]\n1025 0 0 0 0',
])('%j is past a limit', (text) => {
  expect(() => parsePattern(text)).toThrow(RangeError);
  expect(() => parsePattern(text)).toThrow(/2\^53|at most/);
});

test('a macrocell file of 2^60 cells stays a tree', () => {
  const pattern = filledSquare(30);
  expect([pattern.population, pattern.width]).toEqual([2n ** 60n, 2 ** 30]);
  expect(pattern.cells().next().value).toEqual({ x: -(2 ** 29), y: 1 - 2 ** 29, state: 1 });
  const simulation = createSimulation(new Uint8Array(64));
  simulation.place(pattern, -5000, 1);
  expect(simulation.population).toBe(32);
});

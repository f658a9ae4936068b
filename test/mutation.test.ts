// Whatever is done to a file, reading gives a pattern or a clean error, and the pattern survives each writer.

import fc from 'fast-check';
import { formatPattern, ParseError, parsePattern, samePattern } from 'flatlife';
import { expect, test } from 'vitest';
import { holds, soup } from './support/arbitraries';
import { listed } from './support/cells';

const FORMATS = ['rle', 'plaintext', 'matrix', 'life105', 'life106', 'macrocell'];
const CAPTION = { name: 'Soup', comments: ['Hot'], rule: 'B3/S23:T30,30' };

const FILES = {
  ...Object.fromEntries(FORMATS.map((format) => [format, formatPattern(soup(12, 5, 9), format, CAPTION)])),
  'RLE with many states': '#CXRLE Pos=-4,7 Gen=12\nx = 5, y = 2, rule = /2/40\n2.pB$3AX!',
  LifeHistory: 'x = 3, y = 2, rule = LifeHistory\nABC$DE!',
  'RLE with a rule file': 'x = 2, y = 1, rule = Mine\nAB!\n@RULE Mine\n@TABLE\nn_states:3\nneighborhood:vonNeumann\n',
  'RLE with a rule line': '#r Foo 9o\nx = 3, y = 1, h = 2\n3o!',
  'macrocell with many states': '[M2]\n#R 2/3/4\n#G 5\n1 0 1 2 3\n2 1 0 0 1\n3 0 2 2 0',
  MCell: '#MCell 4\n#GAME Generations\n#RULE 3/2/40\n#BOARD 9x9\n#L 2.aB$3A',
  XLife: '#R 23/36\n#P-6,-4\n**.*\n#R 3 3\n0 1\n1 1\n#A\n-2 5',
  dblife: '! "main"\n3k2h@!\n.O\n2.O\nOOO9.OO',
  'a drawing in #': '# Glider\n.#.\n..#\n###',
  'a size and spaces': '3 4\n  #\n#  #\n ##',
  JSON: '{"rule":"/2/3","rows":[[0,2,1],[1,0,2]]}',
  'a rule file and its RLE': '@RULE Mine\n@TABLE\nn_states:3\n\nx = 2, y = 1, rule = Mine\nAB!',
  'a spreadsheet': 'Glider,,\n,,\n0,1,0\nFALSE,FALSE,TRUE\n1,1,1\n,,',
  brackets: 'grid = np.array([[0, 1, 0], [1, 0, 1]])',
  pairs: '[(3, 1), (-2, 0)]',
  'an address': 'https://catagolue.hatsya.com/object/xp15_4r4z4r4/b3s23',
  'a forum post': 'Look:\n> [code]x = 3, y = 3\n> bo$2bo$3o![/code]\n\n<pre>Nice</pre>',
};

// biome-ignore format: a list of small things
const SPLINTERS = [
  '\n', '\r', ' ', '\t', '\0', '\u2028', '9999999999', '9007199254740991', '$', '#', '!', '-', '=', ',', ':T', ':', 'pA', '[', ']',
  '(', ')', '#P', '#R ', '#r ', '#I ', '\n@RULE ', '```', '>', '<br>', '[/code]', 'rule = ', 'History', '/', '0 0\n',
];
const edits = fc.array(
  fc.tuple(fc.nat(999), fc.nat(3), fc.oneof(fc.string({ maxLength: 2 }), fc.constantFrom(...SPLINTERS))),
  { minLength: 1, maxLength: 4 },
);

function edited(text, [place, cut, added]) {
  const at = place % (text.length + 1);
  return text.slice(0, at) + added + text.slice(at + cut);
}

/** A stack overflow and a string that is too long are RangeErrors too, so a refusal must name one of our limits. */
const READING_LIMIT = /^RangeError: .*(2\^53|at most)/s;
const WRITING_LIMIT = /^RangeError: .*(write rle|write macrocell|read back|has states 0 to 1)/s;

function readOrRefuse(text) {
  try {
    return parsePattern(text);
  } catch (error) {
    if (!(error instanceof ParseError)) expect(`${error}`).toMatch(READING_LIMIT);
    else
      expect(error.line >= 1 && error.line <= text.split(/[\r\n]/).length && error.column >= 1, error.message).toBe(
        true,
      );
  }
}

function checkRoundTrip(pattern, format) {
  let text: string;
  try {
    text = formatPattern(pattern, format);
  } catch (error) {
    expect(`${error}`).toMatch(WRITING_LIMIT);
    return;
  }
  const copy = parsePattern(text).asWritten;
  const isDrawing = format === 'plaintext' || format === 'matrix';
  expect([copy.format, samePattern(copy, pattern, isDrawing ? { upTo: 'position' } : {})], text).toEqual([
    format,
    true,
  ]);
  const kept = ({ rule, grid, generation, ruleFile }) =>
    ({
      rle: [rule, grid, generation, ruleFile],
      macrocell: [rule, grid, generation],
      life105: [rule, grid],
      plaintext: [rule, grid],
    })[format];
  expect(kept(copy), text).toEqual(kept(pattern));
}

test.each(Object.entries(FILES))('%s', (_, file) => {
  let read = 0;
  holds(100, edits, (changes) => {
    const pattern = readOrRefuse(changes.reduce(edited, file))?.asWritten;
    if (!pattern || pattern.population > 1000) return;
    read++;
    expect(new Set(listed(pattern)).size).toBe(Number(pattern.population));
    // A drawing of a wide frame is large, and tests nothing more.
    const area = Math.max(pattern.width, 1) * Math.max(pattern.height, 1);
    for (const format of FORMATS)
      if (area < 1e4 || area > 1e9 || !/plaintext|matrix/.test(format)) checkRoundTrip(pattern, format);
  });
  expect(read).toBeGreaterThan(0);
});

// What each format keeps of a world, so that the file runs on as the world would have.

import { createWorld, formatPattern, parsePattern, patterns } from 'flatlife';
import { describe, expect, test } from 'vitest';
import { soup } from './support/arbitraries';
import { listed } from './support/cells';

const BILLIARDS = 'M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15';

function cellsAfter(world, generations, { x, y } = { x: 0, y: 0 }) {
  world.advance(generations);
  return listed(world.toPattern(), x, y);
}

describe.each(['rle', 'macrocell', 'life105', 'plaintext'])('%s', (format) => {
  test.each([
    ['HighLife', 'torus'],
    ['Life', 'klein-bottle'],
    ['Life', 'alive-outside'],
    ['Life', 'dead-border'],
    ['B3/S23|B36/S23', 'torus'],
    [BILLIARDS, 'torus'],
    [BILLIARDS, 'unbounded'],
  ])('resumes %s with the edges %s from an odd generation', (rule, edges) => {
    const world = createWorld(soup(14, 10, 5), { rule, edges });
    world.advance(3);
    const resumed = createWorld(parsePattern(formatPattern(world.toPattern(), format, { comments: ['Mine'] })));
    expect(cellsAfter(resumed, 7)).toEqual(cellsAfter(world, 7));
  });

  test('keeps a pattern where it lies on its grid', () => {
    const pattern = parsePattern('#CXRLE Pos=2,-4\nx = 3, y = 1, rule = B3/S23:P10,10\n3o!');
    expect(listed(parsePattern(formatPattern(pattern, format)))).toEqual(listed(pattern));
  });

  test('keeps the text after the ! of an RLE file', () => {
    const pattern = parsePattern('#C Above\n3o! By me\n\nFound in 1970.\n#C Below');
    expect(parsePattern(formatPattern(pattern, format)).comments).toEqual([
      'Above',
      'By me',
      'Found in 1970.',
      'Below',
    ]);
  });
});

test('plaintext has a heading only for what changes the run', () => {
  const blinker = parsePattern('#CXRLE Pos=5,5 Gen=9\n3o!');
  expect(formatPattern(blinker, 'plaintext')).toBe('OOO\n');
  expect(formatPattern(parsePattern('3o!'), 'plaintext', { rule: 'HighLife' })).toBe('!Rule: B36/S23\nOOO\n');
  expect(formatPattern(parsePattern('3o!'), 'plaintext', { rule: 'Life:T3,1' })).toBe('!Rule: B3/S23:T3,1\nOOO\n');
});

test('a new grid drops what was remarked of the old edges', () => {
  const pattern = createWorld(soup(6, 6, 1), { edges: 'alive-outside' }).toPattern();
  expect(parsePattern(formatPattern(pattern, 'rle', { rule: 'Life:P20,20' })).comments).toEqual([]);
});

test.each(['rle', 'macrocell'])('%s keeps the states of LifeHistory, unless another rule is asked for', (format) => {
  const marked = parsePattern('x = 5, y = 1, rule = LifeHistory\nABCDE!');
  const saved = (options) => parsePattern(formatPattern(marked, format, options)).asWritten;
  for (const options of [{}, { name: 'Marks' }, { rule: 'LifeHistory' }])
    expect([saved(options).rule, listed(saved(options))]).toEqual(['LifeHistory', listed(marked.asWritten)]);
  expect([saved({ rule: 'Life' }).rule, listed(saved({ rule: 'Life' }))]).toEqual(['B3/S23', listed(marked)]);
});

test.each([
  `x = 2, y = 2, rule = ${BILLIARDS}:T8,8\n2o!`,
  `!Rule: ${BILLIARDS}:T8,8\nOO\n..`,
  formatPattern(parsePattern('x = 2, y = 2\n2o!'), 'rle', { rule: `${BILLIARDS}:T8,8` }),
])('with no position of its own, a frame starts a block: %j', (text) => {
  expect(parsePattern(text)).toMatchObject({ x: -2, y: -2 });
});

test('RLE under a block rule has a frame that starts a block', () => {
  const text = formatPattern(parsePattern(`#CXRLE Pos=3,5\n${patterns.block}`), 'rle', { rule: BILLIARDS });
  expect(text).toMatch(/^#CXRLE Pos=2,4\n[\s\S]*x = 3, y = 3.*\n\$b2o\$b2o!/);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBoard, createWorld, elementaryRule, ParseError, parsePattern, parseRule, step } from '../src';
import { symmetriesOf } from '../src/analysis/symmetry';
import { evaluate } from '../src/program/gates';
import { readRule, resolveRule } from '../src/rules/rule';
import answers from './data/rules.json';
import { FAMILIES, holds } from './support/arbitraries';
import { drawn } from './support/cells';

test.each([
  [
    ['B3/S23', 'b3/s23', 'B3S23', 'S23/B3', '23/3', 'B3 / S23', 'Life', 'B3/23', '23/B3', 'B33_S32', '23/3/2'],
    'B3/S23',
    2,
  ],
  [['3/23'], 'B23/S3', 2],
  [['B2/S', '/2', 'B2'], 'B2/S', 2],
  [['/'], 'B/S', 2],
  [['b2/s34h', '34/2H'], 'B2/S34H', 2],
  [['B2/S013V'], 'B2/S013V', 2],
  [['345/2/4', 'B2/S345/4', 'B2/S345/C4', 'g4b2s345'], '345/2/4', 4],
  [['34/2/256H', 'B2/S34H/256'], '34/2/256H', 256],
  [['B2-a/S12', 'B2ceikn/S1ce2', 'b2nkiec/s12'], 'B2-a/S12', 2],
  [['B2c2a/S4-cekainy'], 'B2ac/S4jqrtwz', 2],
  [['B2a2/S'], 'B2a/S', 2],
  [['B22a/S'], 'B2/S', 2],
  [['B2-a2/S', 'B22-a/S'], 'B2-a/S', 2],
  [['B2-a2-c/S'], 'B2-ac/S', 2],
  [['MAPAAD//w', 'MAPAAD//w==', 'MAPAAD///'], 'MAPAAD//w', 2],
  [['MAPAAD//w/5'], 'MAPAAD//w/5', 5],
  [['HighLife', 'high life', ' HIGH-LIFE ', { birth: [6, 3], survival: [2, 3], name: 'Life' }], 'B36/S23', 2],
  [['Day & Night', 'day and night'], 'B3678/S34678', 2],
  [["Brian's Brain", 'Brian’s Brain', 'BriansBrain'], '/2/3', 3],
  [['tlife'], 'B3/S2-i34q', 2],
  [['2x2'], 'B36/S125', 2],
  [["Bosco's Rule", 'bugs'], 'R5,C0,M1,S34..58,B34..45,NM', 2],
  [['B2o/S2m34H', 'b2-mp/s2m3omp4h'], 'B2o/S2m34H', 2],
  [['W30', 'w030'], 'W30', 2],
  [['Rule 30', 'rule30'], 'MAPP8A/wA', 2],
  [
    ['M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15', 'MS,D0;8;4;3;2;5;9;7;1;6;10;11;12;13;14;15'],
    'M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15',
    2,
  ],
])('%j are %s', (spellings, name, states) => {
  for (const spelling of spellings) expect(parseRule(spelling)).toEqual({ name, states });
});

test.each([
  '',
  '23',
  'B9/S',
  'B3/B3',
  'B7/SH',
  'B5/SV',
  'B2a/SH',
  'B1k/S',
  'B2a-c/S',
  'B2a2-c/S',
  'Conway-',
  'Conway--',
  '-Life',
  'HighLife--',
  '2/3/1',
  '2/3/257',
  'MAPabc',
  'B3/S23:T5,5',
  'W31',
  'M0,8,4',
  'M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,16',
  'Rule 256',
  'B1o/SH',
  'B2o/S',
  'LifeInvestigator',
  '345/2/4History',
  'W30History',
  'constructor',
])('%j is refused by name', (text) => {
  expect(() => parseRule(text)).toThrow(ParseError);
  expect(() => parseRule(text)).toThrow(JSON.stringify(text));
});

test('a canonical name reads back as the same rule', () => {
  holds(40, fc.oneof(...Object.values(FAMILIES)), ({ text }) => {
    expect(Buffer.compare(readRule(parseRule(text).name).lookup(), readRule(text).lookup())).toBe(0);
  });
});

test('Life’s derived circuit takes 19 gates for each further row', () => {
  const gates = new Set();
  const gatesAfterRow = (y) => {
    const cells = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => `${dx},${y + dy}`));
    evaluate(resolveRule('B3/S23').circuit(0).body, ['0', '1', ...cells], (operation, a, b) => {
      gates.add(`${operation}(${a} ${b})`);
      return `${operation}(${a} ${b})`;
    });
    return gates.size;
  };
  const [, , third, fourth] = [0, 1, 2, 3].map(gatesAfterRow);
  expect(fourth - third).toBe(19);
});

test.each([
  [['wireworld', 'Wire World'], 'WireWorld', 4],
  [['LifeHistory', 'B3/S23History', 'life history'], 'LifeHistory', 7],
  [['HighLifeSuper', '23/36super'], 'B36/S23Super', 26],
  [['MAPAAD//wHistory'], 'MAPAAD//wHistory', 7],
  [['B3/S2-ei3-History'], 'B3/S2-ei3History', 7],
  [['jvn29'], 'JvN29', 29],
  [['Nobili32'], 'Nobili32', 32],
  [['Hutton 32'], 'Hutton32', 32],
])('%j are %s, with a colour and a name for each state', (spellings, name, states) => {
  for (const spelling of spellings) expect(parseRule(spelling)).toMatchObject({ name, states });
  const { palette, stateNames } = parseRule(name);
  expect([palette.flat().length, new Set(stateNames).size]).toEqual([3 * states, states]);
  expect(resolveRule(structuredClone(parseRule(name)))).toBe(resolveRule(name));
});

test('a MAP whose base64 ends in Super is no Super rule', () => {
  expect(parseRule('MAPASuper')).toEqual({ name: 'MAPASupeg', states: 2 });
});

test.each([
  ['', 'O.. ... ...'],
  ['History', '... .2. .O.'],
  ['Super', '... .2. .O.'],
])('a hexagonal MAP has Golly’s order under %j', (suffix, after) => {
  // Alive if the cell worth 32 is: by itself that is the south-east one, and under a suffix the north one.
  expect(step(drawn('... .O. ...'), { rule: `MAPAAAAAP////8AAAAA/////w${suffix}` })).toEqual(drawn(after));
});

test('under Super, a cell is born in the colour that its parents’ states give', () => {
  const colourOf = (parents) => {
    const seen = [...new Set(parents)].sort((a, b) => a - b);
    const [first, second] = seen;
    if (seen.length === 1 && first >= 9) return first;
    if (seen.length === 2 && ((first === 3 && second >= 13) || (first === 7 && second <= 11))) return second;
    return seen.every((state) => state === 7 || state >= 13) ? 13 : 1;
  };
  const live = [1, 3, 5, 7, 9, 11, 13, 15, 25];
  const triples = live.flatMap((a) => live.flatMap((b) => live.map((c) => [a, b, c])));
  const rule = resolveRule('LifeSuper');
  const born = triples.map((parents) => rule.next(0, Uint8Array.of(...parents, 0, 0, 0, 0, 0)));
  expect(born).toEqual(triples.map(colourOf));
});

test('all ways to give a rule come to one automaton', () => {
  const ways = [
    'Life',
    '23/3',
    { birth: [3], survival: [3, 2] },
    { name: 'HighLife', states: 2, birth: [3], survival: [2, 3] },
    parseRule('Conway'),
    { name: 'B3/S23', states: 2 },
  ];
  expect(new Set(ways.map(resolveRule)).size).toBe(1);
});

test.each([
  { name: 'Life', states: 4, next: () => 0 },
  { name: 'Life', states: 2, next: () => 0 },
  { name: 'Life', states: 4 },
])('%j is not mistaken for Life', (rule) => {
  expect(() => step(createBoard(3, 3), { rule })).toThrow('defineRule');
});

test('the hexagonal letters name the arrangements that they should', () => {
  // Clockwise from north, as indices of the neighbours in reading order.
  const ring = [1, 4, 7, 6, 3, 0];
  const rings = { '2o': '110000', '2m': '101000', '2p': '100100', '3o': '111000', '3m': '110100', '3p': '101010' };
  Object.assign(rings, { '4o': '001111', '4m': '010111', '4p': '011011' });
  for (const [name, live] of Object.entries(rings)) {
    const neighbours = new Uint8Array(8).map((_, i) => +live[ring.indexOf(i)] || 0);
    expect(Object.keys(rings).filter((each) => resolveRule(`B${each}/SH`).next(0, neighbours))).toEqual([name]);
  }
});

test('an elementary rule changes each row by itself', () => {
  expect(step(drawn('...O... OO.O...'), { rule: elementaryRule(30) })).toEqual(drawn('..OOO.. O..OO..'));
  expect(() => elementaryRule(256)).toThrow(RangeError);
});

test('billiard balls fly diagonally, and bounce when they meet', () => {
  const options = { rule: 'M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15', edges: 'torus', from: 0 };
  expect(step(drawn('O... .... .... ....'), { ...options, generations: 2 })).toEqual(drawn('.... .... ..O. ....'));
  expect(step(drawn('O... .O.. .... ....'), options)).toEqual(drawn('.O.. O... .... ....'));
});

test('in WireWorld a pulse runs along a wire', () => {
  expect(step(drawn('2O333'), { rule: 'WireWorld', generations: 2 })).toEqual(drawn('332O3'));
});

test.each([
  ['B3/S23', 8],
  ['B2-a/S12', 8],
  ['B13/S012V', 8],
  ['B/S', 8],
  ['B2/S34H', 12],
  ['B2o/S2m34H', 12],
  ['B/SH', 12],
  ['W90', 2],
  ['W30', 1],
  ['Bosco', 8],
  ['R2,C2,S3-5,B4,NH', 12],
])('%s is the same in %d orientations', (rule, count) => {
  const symmetries = symmetriesOf(resolveRule(rule));
  expect([symmetries[0], new Set(symmetries.map(String)).size]).toEqual([[1, 0, 0, 1], count]);
});

/** The number of cells and a hash of them, wherever they lie. The recorded answers have this form. */
function digest(pattern) {
  const cells = [...pattern.cells()];
  const [left, top] = ['x', 'y'].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
  let sum = 0;
  for (const { x, y, state } of cells) {
    const place = Math.imul((x - left) ^ 0x5bd1e995, 0x9e3779b1) ^ Math.imul(y - top + 1, 0x85ebca77);
    const word = place ^ Math.imul(state - 1, 0x27d4eb2f);
    const mixed = Math.imul(word ^ (word >>> 15), 0xc2b2ae3d);
    sum = (sum + (mixed ^ (mixed >>> 13))) >>> 0;
  }
  return `${cells.length}:${sum.toString(16)}`;
}

test.each(answers)('a soup under $about ends as in bgolly 5.1', ({ input, after }) => {
  const world = createWorld(parsePattern(input).asWritten);
  for (const [generation, cells] of Object.entries(after)) {
    world.advance(Number(generation) - Number(world.generation));
    expect(digest(world.toPattern())).toBe(cells);
  }
});

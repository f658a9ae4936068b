import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { agePalette, createBoard, defineRule, parseRule, rulePalette, toRgba, toText, updateAges } from '../src';
import { holds, seeds, soup } from './support/arbitraries';
import { drawn, expectSameBoard } from './support/cells';
import { runBuilt } from './support/processes';

const boards = fc
  .tuple(fc.integer({ min: 1, max: 170 }), fc.integer({ min: 1, max: 200 }), seeds)
  .map((size) => soup(...size, 256));

afterEach(() => vi.unstubAllGlobals());

test('toText has a glyph for each state', () => {
  const large = soup(301, 300, 1);
  expectSameBoard(drawn(toText(large).replaceAll('\n', ' ')), large);
  expect(toText(drawn('.O 2.'))).toBe('.O\no.');
  expect(toText(drawn('.O'), { glyphs: '⬛🟩' })).toBe('⬛🟩');
  expect(toText(drawn('.O'), { glyphs: ['0 ', '1 '] })).toBe('0 1 ');
  for (let x = 0; x < 6; x++) {
    expect(() => toText(drawn('2'.padStart(x + 1, '.').padEnd(6, '.')), { glyphs: '.#' })).toThrow(
      `cell (${x}, 0) is 2`,
    );
  }
});

test('toRgba gives each cell its state’s colour', () => {
  const palette = Array.from({ length: 256 }, (_, state) => [state, 255 - state, 7, 255]);
  holds(20, boards, (board) => {
    expect([...toRgba(board, { palette }).data]).toEqual([...board.cells].flatMap((state) => palette[state]));
  });
});

test('toRgba scales, and takes a palette and a buffer', () => {
  expect(toRgba(drawn('.O'))).toEqual({
    width: 2,
    height: 1,
    data: Uint8ClampedArray.of(0, 0, 0, 255, 255, 255, 255, 255),
  });
  const into = new Uint8ClampedArray(32);
  const [dead, alive] = [
    [1, 2, 3, 4],
    [255, 0, 0x11, 255],
  ];
  expect(toRgba(drawn('.O'), { palette: [dead, '#f01'], scale: 2, into }).data).toBe(into);
  expect([...into]).toEqual([dead, dead, alive, alive, dead, dead, alive, alive].flat());
  expect(() => toRgba(drawn('.O'), { into })).toThrow(/2×1/);
  expect(() => toRgba(drawn('.O'), { palette: ['black', 'red'] })).toThrow(/"black"/);
});

test.each([
  ['one byte', fc.string({ unit: 'binary-ascii', minLength: 1, maxLength: 1 })],
  ['up to two code units', fc.constantFrom('', '█', '🟩', '[]', '\ufeff', '\x80', '\0')],
  ['any length', fc.oneof(fc.string({ unit: 'binary', maxLength: 3 }), fc.constantFrom('\ud800', '\ufeff', '\x80'))],
])('toText joins glyphs of %s exactly', (_, glyph) => {
  holds(20, boards, fc.array(glyph, { minLength: 256, maxLength: 256 }), ({ width, height, cells }, glyphs) => {
    const rowAt = (y) => Array.from(cells.subarray(y * width, (y + 1) * width), (state) => glyphs[state]).join('');
    const unaligned = Uint8Array.from([0, ...cells]).subarray(1);
    const expected = Array.from({ length: height }, (_, y) => rowAt(y)).join('\n');
    expect(toText({ width, height, cells: unaligned }, { glyphs })).toBe(expected);
  });
});

test('toText takes a very long glyph', () => {
  const long = 'é'.repeat(200_000);
  expect(toText(drawn('O. .O'), { glyphs: ['', long] })).toBe(`${long}\n${long}`);
});

test.each([
  ['there is no decoder', 'undefined'],
  [
    'the decoder knows only UTF-8',
    `class extends TextDecoder {
      constructor(label = 'utf-8', options) {
        if (!/^utf-?8$/i.test(label)) throw new RangeError(label);
        super(label, options);
      }
    }`,
  ],
])('toText works where %s', (_, decoder) => {
  const source = `globalThis.TextDecoder = ${decoder};
    const { toText } = await import('flatlife');
    const board = { width: 2, height: 1, cells: Uint8Array.of(0, 1) };
    console.log(toText(board), toText(board, { glyphs: '·█' }));`;
  expect(runBuilt(source)).toBe('.O ·█');
});

describe('rulePalette', () => {
  test('draws Life green on near black, in arrays that the caller owns', () => {
    rulePalette('B3/S23')[0].fill(9);
    expect(rulePalette({ birth: [3], survival: [2, 3] })).toEqual([
      [13, 17, 23],
      [126, 231, 135],
    ]);
  });

  test.each(['345/2/5', 'R2,C5,S2,B3'])('fades the dying states of %s', (rule) => {
    expect(rulePalette(rule).slice(2).join(' ')).toBe('255,166,87 183,105,99 110,44,110');
  });

  const own = (states, palette) => defineRule({ states, palette, neighbourhood: [[1, 0]], next: (cell) => cell });

  test('gives a rule’s own colours', () => {
    const palette = [0, 1, 2].map((state) => [state, 2, 3]);
    expect(rulePalette(own(3, palette))).toEqual(palette);
    expect(rulePalette('WireWorld')).toEqual(parseRule('WireWorld').palette);
  });

  test.each([
    [8, 140],
    [29, 70],
    [256, 30],
  ])('keeps %i unrelated states at least %i apart', (states, least) => {
    const palette = rulePalette(own(states));
    const gaps = palette.flatMap((a, i) =>
      palette.slice(0, i).map((b) => Math.hypot(...a.map((channel, c) => channel - b[c]))),
    );
    expect(palette).toHaveLength(states);
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(least);
  });
});

describe.each(['with', 'without'])('updateAges, %s WebAssembly,', (how) => {
  test('takes every age and state to the right age', async () => {
    if (how === 'without') vi.stubGlobal('WebAssembly', undefined);
    vi.resetModules();
    const { updateAges } = await import('../src/drawing/ages');
    const [width, height] = [257, 259];
    const filled = (valueAt) => ({ width, height, cells: new Uint8Array(width * height).map((_, i) => valueAt(i)) });
    const [ages, board] = [filled((i) => i), filled((i) => i >> 8)];
    const older = (age) => (age < 128 ? 128 : Math.min(age + 1, 255));
    const fainter = (age) => (age >= 128 ? 127 : Math.max(age - 1, 0));
    const expected = filled((i) => (board.cells[i] ? older : fainter)(ages.cells[i]));
    updateAges(ages, board);
    expectSameBoard(ages, expected);
    const { claimMemory } = await import('../src/kernels/memory');
    const returned = claimMemory({ evict() {} }, 1);
    expect(returned?.bytes.subarray(0, 1 << 17).some(Boolean)).toBe(how === 'with' ? false : undefined);
  });
});

test('updateAges refuses boards that do not match or that share cells', () => {
  const board = createBoard(4, 2);
  expect(() => updateAges(createBoard(2, 4), board)).toThrow('ages is 2×4; it takes a 4×2 board');
  expect(() => updateAges([], board)).toThrow(/^ages is /);
  expect(() => updateAges(board, board)).toThrow(/second board/);
  const both = new Uint8Array(64).fill(1, 32);
  updateAges(both.subarray(0, 32), both.subarray(32));
  expect([...both]).toEqual([...Array(32).fill(128), ...Array(32).fill(1)]);
});

test('agePalette runs between its four colours', () => {
  const palette = agePalette({ dead: '#000', trail: [127, 0, 0], born: '#fff', old: '#ff80ff' });
  expect(palette).toHaveLength(256);
  expect([0, 50, 127, 128, 200, 255].map((age) => palette[age].join())).toEqual([
    '0,0,0',
    '50,0,0',
    '127,0,0',
    '255,255,255',
    '255,183,255',
    '255,128,255',
  ]);
  const clear = agePalette({ dead: '#00000000' });
  expect([0, 127, 255].map((age) => clear[age][3])).toEqual([0, 255, 255]);
  expect([...toRgba(createBoard(1, 1), { palette: agePalette() }).data]).toEqual([...rulePalette('Life')[0], 255]);
  expect(() => agePalette({ young: '#fff' })).toThrow(/no option "young"/);
  expect(() => agePalette({ born: 'white' })).toThrow(/"white"/);
});

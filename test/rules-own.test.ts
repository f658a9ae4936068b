import {
  createBoard,
  createSimulation,
  defineBlockRule,
  defineRule,
  formatRuleFile,
  parseRuleFile,
  population,
  randomBoard,
  ruleDifference,
  step,
} from 'flatlife';
import { describe, expect, test } from 'vitest';
import { drawn } from './support/cells';

const sum = (neighbours) => neighbours.reduce((a, b) => a + b, 0);
const conway = (cell, around) => +(sum(around) === 3 || sum(around) + cell === 3);
const same = (cell) => cell;

describe('defineRule', () => {
  test.each([
    ['moore', [1, 2, 3, 4, 6, 7, 8, 9]],
    ['von-neumann', [2, 4, 6, 8]],
    ['hexagonal', [1, 2, 4, 6, 8, 9]],
    [
      [
        [1, 1],
        [0, 0],
        [0, -1],
        [1, 1],
      ],
      [9, 5, 2, 9],
    ],
  ])('gives the neighbours of %j in order', (neighbourhood, expected) => {
    for (const varying of [false, true]) {
      const next = (cell, around) => +(cell === 5 && `${around}` === `${expected}`);
      expect(
        step(drawn('123 456 789'), { rule: defineRule({ states: 10, neighbourhood, varying, next }), from: 0 })
          .cells[4],
      ).toBe(1);
    }
  });

  test('a compiled function is not called for the cells of a board', () => {
    let calls = 0;
    const next = (cell) => {
      calls++;
      return cell;
    };
    const rule = defineRule({ states: 3, neighbourhood: 'von-neumann', next });
    calls = 0;
    step(createBoard(400, 400), { rule, generations: 3 });
    expect([rule.compiled, calls < 1000]).toEqual([true, true]);
    expect(defineRule({ states: 6, next }).compiled).toBe(false);
  });

  test.each([3, 200])('a function of %d states may change its array', (states) => {
    const next = (_, around) => around.reverse()[0];
    expect(step(drawn('... .1. ..2'), { rule: defineRule({ states, next }) })).toEqual(drawn('1.. .2. ...'));
  });

  test('rules of one name stay apart, and so do their copies', () => {
    const [keeps, clears] = [same, () => 0].map((next) => defineRule({ name: 'B3/S23', states: 2, next }));
    const counts = [keeps, clears, 'B3/S23', { ...keeps }, { ...clears }].map((rule) =>
      population(step(drawn('OO O.'), { rule })),
    );
    expect(counts).toEqual([3, 0, 4, 3, 0]);
    expect(() => structuredClone(keeps)).toThrow('could not be cloned');
    expect(() => step(drawn('O'), { rule: JSON.parse(JSON.stringify(keeps)) })).toThrow('JSON');
  });

  test('keeps its name and colours, in a world too', () => {
    const looks = { name: 'Mine', palette: ['#f80', '#102030', [1, 2, 3]], stateNames: ['a', 'b', 'c'] };
    const rule = defineRule({ states: 3, neighbourhood: [], next: same, ...looks });
    const palette = [
      [255, 136, 0],
      [16, 32, 48],
      [1, 2, 3],
    ];
    for (const each of [rule, createSimulation(createBoard(2, 2), { rule }).rule, parseRuleFile(formatRuleFile(rule))])
      expect(each).toMatchObject({ ...looks, states: 3, palette });
  });

  test.each([
    [{ states: 257 }, RangeError, 'states is 257'],
    [{ next: 'life' }, TypeError, 'a function'],
    [{ neighborhood: 'moore' }, TypeError, 'no option "neighborhood"'],
    [{ neighbourhood: 'vonNeumann' }, RangeError, 'von-neumann'],
    [{ neighbourhood: [[0, 501]] }, RangeError, 'neighbourhood[0][1] is 501'],
    [{ neighbourhood: [0, 1] }, TypeError, '[dx, dy]'],
    [{ next: (_, __, { x }) => x }, Error, 'set varying: true'],
    [{ varying: 1 }, TypeError, 'true or false'],
    [{ name: 'a\nb' }, RangeError, 'a short line'],
    [{ palette: ['#000'] }, RangeError, 'each of 2 states'],
    [{ palette: ['#000', 'red'] }, RangeError, 'palette[1] is "red"'],
  ])('refuses %j', (options, kind, message) => {
    const define = () => defineRule({ states: 2, next: same, ...options });
    expect(define).toThrow(kind);
    expect(define).toThrow(message);
  });

  test.each([-1, 0.5, 200, true, undefined, Number.NaN])('an answer of %s names its neighbourhood', (answer) => {
    const next = (cell, around) => (cell === 1 && sum(around) === 1 && around.fill(7) ? answer : 0);
    const message = `next returned ${answer} for cell 1 with neighbours [`;
    expect(() => defineRule({ states: 2, next })).toThrow(message);
    const board = drawn('OO');
    const run = () => step(board, { rule: defineRule({ states: 200, next }), into: board });
    expect(run).toThrow(new RangeError(`${message}0, 0, 0, 0, 1, 0, 0, 0]; it must return a state from 0 to 199`));
    expect(board).toEqual(drawn('OO'));
  });

  test('what a function throws is the cause of an error that says where', () => {
    const cause = new Error('no');
    const next = (cell) => {
      if (cell) throw cause;
      return 0;
    };
    const rule = defineRule({ states: 2, neighbourhood: [[-1, 0]], varying: true, next });
    const message = 'next threw for cell 1 with neighbours [0] at (2, 0) in generation 7: no';
    expect(() => step(drawn('..O'), { rule, from: 7 })).toThrow(expect.objectContaining({ message, cause }));
  });
});

describe('chance', () => {
  const draws = (skip, options) => {
    const next = (_, __, { random }) => (Array.from({ length: skip + 1 }, random)[skip] * 256) & 255;
    return step(createBoard(128, 128), { rule: defineRule({ states: 256, varying: true, next }), from: 0, ...options })
      .cells;
  };

  test('a seed gives the same draws in every release', () => {
    expect([...draws(1, { seed: 2 ** 40 + 1, from: 5 }).subarray(126, 132)]).toMatchInlineSnapshot(`
      [
        79,
        206,
        46,
        21,
        173,
        3,
      ]
    `);
  });

  test('draws are even, and no draw tells of one beside it in place, time, order or seed', () => {
    const first = draws(0);
    const others = [
      first.subarray(1),
      first.subarray(128),
      draws(1),
      draws(0, { from: 1 }),
      draws(0, { seed: 1 }),
      draws(0, { seed: 2 ** 32 }),
    ];
    for (const other of others) {
      const counts = Array(256).fill(0);
      for (const [i, draw] of other.entries()) counts[(draw & 0xf0) | (first[i] >> 4)]++;
      const mean = other.length / 256;
      // Chi-squared has a mean of 255 here, and a standard deviation of 23.
      expect(Math.abs(sum(counts.map((count) => (count - mean) ** 2 / mean)) - 255)).toBeLessThan(100);
    }
  });
});

describe('defineBlockRule', () => {
  const turn = ([nw, ne, sw, se]) => [sw, nw, se, ne];

  test.each([5, 100])('blocks of %d states alternate', (states) => {
    const options = { rule: defineBlockRule({ states, next: turn }), edges: 'torus' };
    expect(step(drawn('12.. 34.. .... ....'), { ...options, from: 0 })).toEqual(drawn('31.. 42.. .... ....'));
    expect(step(drawn('.... .12. .34. ....'), { ...options, from: 1 })).toEqual(drawn('.... .31. .42. ....'));
  });

  test('a block across a seam gets one answer, so chance loses no particle', () => {
    const rule = defineBlockRule({
      states: 2,
      varying: true,
      next: (block, { random }) => (random() < 0.5 ? turn(block) : block),
    });
    const board = randomBoard({ width: 6, height: 4, seed: 1 });
    for (let generations = 1; generations < 30; generations++)
      expect(population(step(board, { rule, edges: 'torus', from: 0, generations }))).toBe(population(board));
  });

  test.each([[[0, 0, 0]], [[0, 0, 0, 2]], [undefined]])('an answer of %j names its block', (answer) => {
    expect(() => defineBlockRule({ states: 2, next: (block) => (block[1] ? answer : block) })).toThrow(
      /^next returned .* for block \[0, 1, 0, 0\]; it must return four states from 0 to 1$/,
    );
  });
});

describe('ruleDifference', () => {
  const BILLIARDS = 'M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15';
  const large = (next) => defineRule({ states: 20, next });

  test.each([
    [defineRule({ states: 2, next: conway }), 'Life'],
    ['R1,C0,M1,S3..4,B3..3,NM', 'Life'],
    ['R2,C2,S6-10,B8-10', 'R2,C0,M1,S7..11,B8..10,NM'],
    [defineBlockRule({ states: 2, next: (block) => block.toReversed() }), 'M0,8,4,12,2,10,6,14,1,9,5,13,3,11,7,15'],
    [defineBlockRule({ states: 2, next: same }), 'B/S012345678'],
  ])('case %# always agrees', (first, second) => {
    expect(ruleDifference(first, second)).toBeNull();
  });

  test.each([
    ['Life', 'HighLife', 6],
    ['B3/S23', 'B3/S238', 9],
    ['Life', '23/3/3', 1],
    ['JvN29', 'Nobili32', 1],
    ['LifeSuper', 'B36/S23Super', 6],
    ['Bosco', 'R5,C0,M1,S34..58,B34..46,NM', 46],
    ['R20,C2,S3,B4', 'R20,C2,S3,B5', undefined],
    [BILLIARDS, BILLIARDS.replace('14,15', '15,15'), 3],
    [large(same), large((cell, around) => (around[3] === 7 ? 0 : cell)), undefined],
  ])('case %# shows where they differ, in the fewest cells', (a, b, fewest) => {
    const { board, first, second } = ruleDifference(a, b);
    const middle = (rule) => step(board, { rule, from: 0 }).cells[board.cells.length >> 1];
    expect([middle(a), middle(b)]).toEqual([first, second]);
    expect(first).not.toBe(second);
    if (fewest) expect(board.cells.filter(Boolean).length).toBe(fewest);
  });

  test.each([
    [large(same), large(same), '20^9 neighbourhoods'],
    ['Life', defineRule({ states: 2, varying: true, next: same }), 'varies'],
    ['LifeHistory', 'LifeSuper', 'have 7 and 26'],
  ])('case %# cannot be decided', (first, second, reason) => {
    expect(() => ruleDifference(first, second)).toThrow(reason);
  });
});

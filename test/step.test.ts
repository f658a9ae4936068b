import { runInNewContext } from 'node:vm';
import {
  createBoard,
  edgeNames,
  elementaryRule,
  engineNames,
  getCell,
  ParseError,
  parsePattern,
  parseRule,
  population,
  randomBoard,
  setCell,
  spaceTime,
  step,
  xorshift32,
} from 'flatlife';
import { describe, expect, test } from 'vitest';
import { soup } from './support/arbitraries';
import { drawn, expectSameBoard } from './support/cells';
import { LIFE, oracle } from './support/oracle';

describe('step', () => {
  const board = soup(32, 16, 1);
  const next = oracle(board, LIFE, 'dead-outside');

  test('returns the kind that it was given, in a buffer of its own, and leaves its input alone', () => {
    const bare = step(board.cells);
    expect(bare).toEqual(next.cells);
    expect([bare.byteOffset, bare.buffer.byteLength]).toEqual([0, 512]);
    expect(step(board)).toEqual(next);
    expect(board).toEqual(soup(32, 16, 1));
  });

  test.each(['offsets', 'cpc', 'bitwise', 'simd'])(
    '%s takes a Buffer, an unaligned view and another realm’s array',
    (engine) => {
      const padded = new Uint8Array(515).fill(9);
      padded.set(board.cells, 1);
      const foreign = runInNewContext('Uint8Array').from(board.cells);
      for (const cells of [Buffer.from(board.cells), padded.subarray(1, 513), foreign])
        expect(step(cells, { engine })).toEqual(next.cells);
    },
  );

  test.each(['offsets', 'cpc', 'bitwise', 'simd'])('%s writes into the input, or a view that overlaps it', (engine) => {
    const own = structuredClone(board);
    expect(step(own, { engine, into: own })).toBe(own);
    expect(own).toEqual(next);
    const shared = new Uint8Array(520);
    shared.set(board.cells);
    expect(step(shared.subarray(0, 512), { engine, into: shared.subarray(8) })).toEqual(next.cells);
  });

  test('copies for 0 generations', () => {
    const copy = step(board, { generations: 0, edges: 'dead-border' });
    expect(copy).toEqual(board);
    expect(copy.cells).not.toBe(board.cells);
  });

  test('takes a rule as text, as a cloned Rule or as counts', () => {
    const expected = step(board, { rule: 'B36/S23' });
    expect(expected).not.toEqual(next);
    expect(step(board, { rule: structuredClone(parseRule('23/36')) })).toEqual(expected);
    expect(step(board, { rule: { birth: [6, 3], survival: [2, 3] } })).toEqual(expected);
  });

  test('sees a change to an options object that it has met before', () => {
    const options = { rule: { birth: [3], survival: [2, 3] }, edges: { kind: 'torus', shiftX: 1 } };
    step(board, options);
    options.rule.birth.push(6);
    options.edges.shiftX = 2;
    expect(step(board, options)).toEqual(
      step(board, { rule: 'B36/S23', edges: { kind: 'torus', shiftX: 2 }, engine: 'cpc' }),
    );
  });

  test('lets a live ring count for one step under dead-border', () => {
    expectSameBoard(step(drawn('.OOO. ..... .....'), { edges: 'dead-border' }), drawn('..... ..O.. .....'));
  });

  test('holds true states under B0', () => {
    expectSameBoard(step(drawn('... ...'), { rule: 'B0/S' }), drawn('OOO OOO'));
  });
});

test('spaceTime has a row for each generation', () => {
  const picture = spaceTime(drawn('...O...'), { rule: elementaryRule(90), edges: 'torus', generations: 4 });
  expectSameBoard(picture, drawn('...O... ..O.O.. .O...O. O.O.O.O O.....O'));
});

test('the lists of edges and engines are frozen, and step takes all that is in them', () => {
  const block = drawn('.... .OO. .OO. ....');
  expect([edgeNames.length, engineNames.length, Object.isFrozen(edgeNames), Object.isFrozen(engineNames)]).toEqual([
    7,
    4,
    true,
    true,
  ]);
  for (const edges of edgeNames)
    for (const engine of engineNames) expectSameBoard(step(block, { edges, engine }), oracle(block, LIFE, edges));
});

describe('bad input', () => {
  test.each(['offsets', 'cpc', 'bitwise', 'simd', 'auto'])(
    '%s names a state that the rule lacks, and writes nothing',
    (engine) => {
      for (const [width, height, x, y] of [
        [32, 16, 3, 7],
        [17, 9, 16, 8],
        [300, 300, 299, 299],
      ]) {
        const board = soup(width, height, 2);
        const into = soup(width, height, 3);
        setCell(board, x, y, 255);
        expect(() => step(board, { engine, into })).toThrow(
          new RangeError(`cell (${x}, ${y}) is 255; B3/S23 has states 0 to 1`),
        );
        expectSameBoard(into, soup(width, height, 3));
      }
    },
  );

  test.each(['offsets', 'bitwise', 'simd'])('%s refuses the first state past a Generations rule’s last', (engine) => {
    expect(() => step(drawn('.O23 ..4.'), { rule: '345/2/4', engine })).toThrow(
      'cell (2, 1) is 4; 345/2/4 has states 0 to 3',
    );
  });

  const cells = new Uint8Array(64);
  test.each([
    [() => step([0, 1]), TypeError, /Array.*Uint8Array/],
    [() => step(null), TypeError, /null/],
    [() => step(new Uint16Array(32)), TypeError, /Uint16Array/],
    [() => step(parsePattern('o!')), TypeError, /board is a pattern.*boardFromPattern/],
    [
      () => step({ width: 1, height: 1, cells: new Uint8ClampedArray(1) }),
      TypeError,
      /board.cells.*Uint8ClampedArray.*Uint8Array/,
    ],
    [() => step(cells, { rule: 'M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15' }), TypeError, /from.*createSimulation/],
    [() => step(cells, { from: -1 }), RangeError, /from is -1/],
    [() => step(cells, { seed: 0.5 }), RangeError, /seed is 0.5/],
    [() => spaceTime(cells, { generations: 1 }), RangeError, /32×2.*height: 1/],
    [() => spaceTime(createBoard(4, 1), {}), TypeError, /generations is undefined/],
    [() => step(createBoard(2 ** 17, 1), { rule: 'R500,C0,M1,S1..2,B1..2,NM' }), RangeError, /reach of 500/],
    [() => step(new Uint8Array(33)), RangeError, /33 cells.*32/],
    [() => step({ width: 3, height: 3, cells }), RangeError, /64 cells; 3×3 takes 9/],
    [() => step({ width: 0.5, height: 128, cells }), RangeError, /width is 0.5/],
    [() => step(cells, 5), TypeError, /options/],
    [() => step(cells, { edge: 'torus' }), TypeError, /"edge".*edges/],
    [() => step(cells, { edges: 'toroid' }), RangeError, /"toroid".*torus/],
    [() => step(cells, { edges: null }), TypeError, /null/],
    [() => step(cells, { edges: { kind: 'torus', shift: 1 } }), TypeError, /"shift".*shiftX/],
    [() => step(cells, { edges: { kind: 'torus', shiftX: 1, shiftY: 1 } }), RangeError, /one shift/],
    [() => step(cells, { edges: { kind: 'klein-bottle', shiftX: 1 } }), RangeError, /twisted/],
    [() => step(cells, { edges: 'sphere' }), RangeError, /32×2.*square/],
    [() => step(cells, { edges: (x, y) => [x, y] }), RangeError, /\[-1,-1\].*32×2/],
    [() => step(cells, { edges: () => undefined }), TypeError, /undefined.*null/],
    [() => step(cells, { engine: 'gpu' }), RangeError, /"gpu".*simd/],
    [() => step(cells, { engine: 'cpc', rule: '/2/3' }), RangeError, /cpc.*3 states/],
    [() => step(cells, { generations: -1 }), RangeError, /generations is -1/],
    [() => step(cells, { generations: 1.5 }), RangeError, /1\.5/],
    [() => step(cells, { generations: '2' }), TypeError, /"2"/],
    [() => step(cells, { into: createBoard(8, 8) }), RangeError, /8×8.*32×2/],
    [() => step(cells, { rule: 'B9/S' }), ParseError, /9 neighbours/],
    [() => step(cells, { rule: { birth: [9], survival: [] } }), RangeError, /birth is 9/],
    [() => step(cells, { rule: { birth: [3], survive: [] } }), TypeError, /"survive"/],
    [() => createBoard(2 ** 14, 2 ** 14 + 1), RangeError, /at most 268435456/],
    [() => getCell(cells, 32, 0), RangeError, /x is 32/],
    [() => setCell(cells, 0, 0, 256), RangeError, /256/],
    [() => randomBoard({ density: 2 }), RangeError, /density is 2/],
    [() => xorshift32(0), RangeError, /seed is 0/],
  ])('%s', (call, kind, message) => {
    expect(call).toThrow(kind);
    expect(call).toThrow(message);
  });
});

describe('random boards', () => {
  test('a seed gives the same board in every release', () => {
    expect(randomBoard({ width: 16, height: 3, seed: 0 }).cells.join('')).toMatchInlineSnapshot(
      `"111110111100111001100010101110011110100011010101"`,
    );
    expect(
      randomBoard({ width: 8, height: 6, density: 0.3, margin: 1, seed: 2 ** 40 + 5 }).cells.join(''),
    ).toMatchInlineSnapshot(`"000000000000110001000000000100000100101000000000"`);
  });

  test('neighbouring seeds are unrelated, and no seed is new each time', () => {
    const boards = [0, 1, 2, 2 ** 32, undefined, undefined].map(
      (seed) => randomBoard({ width: 200, height: 200, seed }).cells,
    );
    for (const [i, cells] of boards.entries()) {
      const agreeing = cells.filter((state, index) => state === boards[(i + 1) % boards.length][index]).length;
      expect(Math.abs(agreeing / 40_000 - 0.5)).toBeLessThan(0.02);
    }
  });

  test('density and margin hold', () => {
    expect(population(randomBoard({ width: 200, height: 200, density: 0.2, seed: 1 })) / 40_000).toBeCloseTo(0.2, 1.8);
    expect(population(randomBoard({ density: 0 }))).toBe(0);
    expectSameBoard(randomBoard({ width: 4, height: 3, density: 1, margin: 1 }), drawn('.... .OO. ....'));
  });

  test('xorshift32 is Marsaglia’s', () => {
    expect(Array.from({ length: 4 }, xorshift32(1))).toEqual([270369, 67634689, 2647435461, 307599695]);
  });
});

import fc from 'fast-check';
import {
  boardFromPattern,
  combinePatterns,
  cropPattern,
  findPattern,
  formatPattern,
  parsePattern,
  patternFromCells,
  patterns,
  samePattern,
  transformPattern,
  translatePattern,
} from 'flatlife';
import { describe, expect, test } from 'vitest';
import { holds } from './support/arbitraries';
import { drawn, expectSameBoard, listed, listOf } from './support/cells';
import { filledSquare, tangledTree } from './support/trees';

const RULE = '/2/4';
const glider = parsePattern(patterns.glider);
const frameOf = ({ x, y, width, height }) => ({ x, y, width, height });
const cellsOf = (pattern) => [...pattern.cells()].map(({ x, y, state }) => [x, y, state]);
const statesOf = (pattern) => new Map(cellsOf(pattern).map(([x, y, state]) => [`${x},${y}`, state]));

const asTree = (pattern) => parsePattern(formatPattern(pattern, 'macrocell'));
const near = (reach) => fc.integer({ min: -reach, max: reach });

/** Rows of a few states, as runs or as a tree. */
const scatters = (reach, most, states = 3) =>
  fc
    .tuple(
      fc.array(
        fc.tuple(near(reach), near(reach), fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: states })),
        {
          maxLength: most,
          size: 'max',
        },
      ),
      fc.boolean(),
    )
    .map(([runs, isTree]) => {
      const cells = runs.flatMap(([x, y, length, state]) => Array.from({ length }, (_, i) => [x + i, y, state]));
      const pattern = patternFromCells(cells, { rule: RULE });
      return isTree ? asTree(pattern) : pattern;
    });

const TURNS = {
  identity: (x, y) => [x, y],
  'rotate-90': (x, y, _, h) => [h - 1 - y, x],
  'rotate-180': (x, y, w, h) => [w - 1 - x, h - 1 - y],
  'rotate-270': (x, y, w) => [y, w - 1 - x],
  'flip-x': (x, y, w) => [w - 1 - x, y],
  'flip-y': (x, y, _, h) => [x, h - 1 - y],
  'flip-diagonal': (x, y) => [y, x],
  'flip-antidiagonal': (x, y, w, h) => [h - 1 - y, w - 1 - x],
};
const orientations = fc.constantFrom(...Object.keys(TURNS));

describe('patternFromCells', () => {
  test('takes either kind of cell in any order, and the later of two in one place', () => {
    const cells = [[5, 2], { x: -1, y: 0, state: 2 }, { x: 5, y: 2, state: 3 }, [0, 0], [7, 7], [7, 7, 0]];
    const pattern = patternFromCells(new Set(cells), { rule: 'B2/S/4:T30,20', name: 'Three' });
    expect(listed(pattern)).toEqual(['-1,0=2', '0,0=1', '5,2=3']);
    expect(pattern).toMatchObject({ name: 'Three', rule: RULE, grid: { width: 30 }, x: -1, width: 7, notes: [] });
  });

  test('keeps every cell, whatever the gaps and lengths', () => {
    const edges = fc.constantFrom(0, 1, 7, 8, 254, 255, 256, 4095, 4096, 2 ** 31, 2 ** 48);
    const steps = fc.tuple(edges, edges, fc.constantFrom(1, 2, 255, 256), fc.constantFrom(1, 255));
    holds(60, near(5000), fc.array(steps, { maxLength: 6 }), (left, runs) => {
      let [x, y] = [left, -3];
      const cells = runs.flatMap(([drop, gap, length, state]) => {
        [x, y] = [(drop ? left : x) + gap + length, y + drop];
        return Array.from({ length }, (_, i) => [x - length + i, y, state]);
      });
      const pattern = patternFromCells(cells, { rule: '/2/256' });
      for (const copy of [pattern, asTree(pattern)]) expect(cellsOf(copy).join(' ')).toBe(cells.join(' '));
    });
  });

  test.each([
    ['abc', {}, TypeError, /iterable/],
    [[1, 2], {}, TypeError, /a cell is 1/],
    [[[0.5, 0]], {}, RangeError, /x is 0.5/],
    [[{ x: 0 }], {}, TypeError, /y is undefined/],
    [[[0, 0, 256]], {}, RangeError, /state is 256/],
    [[[3, 4, 2]], { rule: 'Life' }, RangeError, /\(3, 4\) is 2/],
    [[], { rules: 'Life' }, TypeError, /no option "rules"/],
  ])('refuses %j with %j', (cells, options, kind, message) => {
    expect(() => patternFromCells(cells, options)).toThrow(kind);
    expect(() => patternFromCells(cells, options)).toThrow(message);
  });
});

describe('transformPattern', () => {
  test('turns the cells within the frame, which keeps its top left', () => {
    holds(80, scatters(9, 8), orientations, (cells, how) => {
      const pattern = cropPattern(cells, { x: -11, y: -10, width: 30, height: 22 });
      const turned = transformPattern(pattern, how);
      const expected = cellsOf(pattern).map(([x, y, state]) => [...TURNS[how](x + 11, y + 10, 30, 22), state]);
      expect(listed(turned, 11, 10)).toEqual(listOf(expected));
      expect(turned).toMatchObject({ x: -11, y: -10, rule: RULE });
    });
  });

  test('takes a board', () => {
    expectSameBoard(boardFromPattern(transformPattern(drawn('O2. O..'), 'rotate-90')), drawn('OO .2 ..'));
  });

  test('turns a very long run without listing its cells', () => {
    const turned = transformPattern(parsePattern('200000000o!'), 'rotate-90');
    expect(turned).toMatchObject({ width: 1, height: 2e8, population: 200_000_000n });
  });
});

describe('translatePattern', () => {
  test('moves cells and frame', () => {
    const distances = fc.oneof(near(70), near(2 ** 52));
    holds(60, scatters(9, 8), distances, distances, (pattern, dx, dy) => {
      const moved = translatePattern(pattern, dx, dy);
      expect(listed(moved)).toEqual(listed(pattern, dx, dy));
      expect(frameOf(moved)).toEqual({ ...frameOf(pattern), x: pattern.x + dx, y: pattern.y + dy });
    });
  });

  test('goes beyond 2^53 and back, but not off the plane', () => {
    for (const far of [2n ** 53n - 2n, 2n ** 900n + 1n]) {
      const away = asTree(translatePattern(glider, far, -far));
      expect(listed(translatePattern(away, -far, far))).toEqual(listed(glider));
    }
    expect(() => translatePattern(glider, 2n ** 1023n, 0)).toThrow(/leave the plane/);
    expect(() => translatePattern(glider, 0.5, 0)).toThrow(/dx is 0.5/);
  });
});

test('cropPattern keeps what is in the box, where it was', () => {
  const boxes = fc.record({ x: near(12), y: near(12), width: fc.nat(25), height: fc.nat(25) });
  holds(100, scatters(9, 20), boxes, (pattern, box) => {
    const isInside = ([x, y]) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
    const inside = cellsOf(pattern).filter(isInside);
    const cropped = cropPattern(pattern, box);
    expect([listed(cropped), frameOf(cropped)]).toEqual([listOf(inside), box]);
    expect(frameOf(cropPattern(cropped))).toEqual(frameOf(patternFromCells(inside)));
  });
  expect(() => cropPattern(glider, { x: 0, y: 0, width: -1, height: 2 })).toThrow(/box.width is -1/);
});

describe('combinePatterns', () => {
  test.each([
    ['union', (a, b) => b ?? a],
    ['intersection', (a, b) => b && a],
    ['difference', (a, b) => (b ? undefined : a)],
    ['xor', (a, b) => (a && b ? undefined : (a ?? b))],
  ])('%s', (how, combine) => {
    holds(60, scatters(4, 12), scatters(4, 12), near(3), (first, unmoved, dx) => {
      const second = translatePattern(unmoved, dx, 1);
      const [a, b] = [statesOf(first), statesOf(second)];
      const states = [...new Set([...a.keys(), ...b.keys()])].map((at) => [at, combine(a.get(at), b.get(at))]);
      const expected = states.filter(([, state]) => state).map(([at, state]) => `${at}=${state}`);
      expect(listed(combinePatterns(first, second, how))).toEqual(expected.sort());
    });
  });

  test('keeps a board’s size, and a pattern’s rule', () => {
    const both = combinePatterns(drawn('O... ....'), parsePattern('x = 2, y = 1, rule = 23/36\n2o!'), 'xor');
    expectSameBoard(boardFromPattern(both), drawn('.O.. ....'));
    expect(both.rule).toBe('B36/S23');
  });
});

test('samePattern compares cells, up to what it is told', () => {
  const fromCorner = (pattern) => listed(pattern, -cropPattern(pattern).x, -cropPattern(pattern).y).join();
  const small = scatters(1, 2, 2);
  holds(150, small, small, orientations, near(1), fc.boolean(), (a, other, how, dx, isKin) => {
    const b = isKin ? translatePattern(how === 'identity' ? a : transformPattern(a, how), dx, 0) : other;
    expect(samePattern(a, b)).toBe(listed(a).join() === listed(b).join());
    expect(samePattern(a, b, { upTo: 'position' })).toBe(fromCorner(a) === fromCorner(b));
    const turns = Object.keys(TURNS).map((turn) => fromCorner(transformPattern(b, turn)));
    expect(samePattern(a, b, { upTo: 'orientation' })).toBe(turns.includes(fromCorner(a)));
  });
  expect(samePattern(drawn('O.O .O.'), drawn('OO. ..O'))).toBe(false);
  expect(samePattern(drawn('O.O .O.'), asTree(patternFromCells(cellsOf(parsePattern('2o$2bo!')))))).toBe(false);
  expect(() => samePattern(glider, glider, { upTo: 'rotation' })).toThrow(/position, orientation/);
});

describe('findPattern', () => {
  function slowlyFound(where, { width, height, cells }, ring) {
    const states = statesOf(where);
    const places = [];
    for (let y = where.y - height; y < where.y + where.height; y++) {
      for (let x = where.x - width; x < where.x + where.width; x++) {
        let matches = true;
        for (let row = -ring; matches && row < height + ring; row++) {
          for (let column = -ring; matches && column < width + ring; column++) {
            const isInside = row >= 0 && row < height && column >= 0 && column < width;
            matches = (states.get(`${x + column},${y + row}`) ?? 0) === (isInside ? cells[row * width + column] : 0);
          }
        }
        if (matches) places.push({ x, y, orientation: 'identity' });
      }
    }
    return places;
  }

  test('finds what a search of every place does', () => {
    const pictures = [
      'O',
      'OO',
      '.O',
      'O.',
      'O O',
      '.. .O',
      'O2',
      '.2 OO',
      'OO.O',
      '... .O. ...',
      `${'.'.repeat(40)}O`,
    ];
    const fields = fc.oneof(scatters(5, 25, 2), scatters(20, 120, 2));
    holds(80, fields, near(40), fc.constantFrom(...pictures), fc.boolean(), (field, shift, picture, isolated) => {
      const where = translatePattern(field, shift, -shift);
      expect(findPattern(where, drawn(picture), { isolated })).toEqual(slowlyFound(where, drawn(picture), +isolated));
    });
  });

  test('names each orientation, and a symmetric pattern once', () => {
    const ship = parsePattern(patterns.lwss);
    const fleet = Object.keys(TURNS).map((how, i) => translatePattern(transformPattern(ship, how), 10 * i, i));
    const where = fleet.reduce((a, b) => combinePatterns(a, b, 'union'));
    const expected = Object.keys(TURNS).map((orientation, i) => ({ x: 10 * i, y: i, orientation }));
    expect(findPattern(where, ship, { anyOrientation: true })).toEqual(expected);
    const blocks = findPattern(parsePattern(patterns.gosperGun), drawn('OO OO'), {
      anyOrientation: true,
      isolated: true,
    });
    expect(blocks.map(({ x, y }) => `${x},${y}`)).toEqual(['34,2', '0,4']);
  });

  test('refuses to look for nothing, or to list too much', () => {
    expect(() => findPattern(glider, drawn('..'))).toThrow(/has 0 cells/);
    expect(() => findPattern(filledSquare(30), drawn('OO'))).toThrow(/over 4194304 matches/);
    expect(() => findPattern(parsePattern('200000000o!'), drawn('O O'))).toThrow(/too many near matches/);
    expect(() => findPattern(translatePattern(glider, 2n ** 60n, 0), glider)).toThrow(/beyond 2\^53/);
  });
});

test('the tools work on 2^80 cells by their nodes', () => {
  const square = filledSquare(40);
  const hole = translatePattern(glider, 2 ** 38 + 3, -77);
  const holed = translatePattern(combinePatterns(square, hole, 'xor'), 1, 1);
  expect(holed.population).toBe(2n ** 80n - 5n);
  expect(findPattern(holed, drawn('O.O OO. ...'))).toEqual([{ x: 2 ** 38 + 4, y: -76, orientation: 'identity' }]);
  expect(cropPattern(holed, { x: -5, y: -1e9, width: 3e11, height: 2e9 }).population).toBe(6n * 10n ** 20n - 5n);
  expect(samePattern(holed, transformPattern(holed, 'flip-y'), { upTo: 'orientation' })).toBe(true);
  expect(samePattern(holed, transformPattern(holed, 'flip-y'))).toBe(false);
});

test('a tree that would grow out of all proportion is refused', () => {
  expect(() => translatePattern(tangledTree(), 1, 1)).toThrow(/moving this pattern would take over \d+ nodes/);
  expect(() => findPattern(tangledTree(), glider)).toThrow(/too many near matches/);
});

test('boardFromPattern spells out runs and gaps of any length, up to the last cell', () => {
  const lengths = fc.constantFrom(1, 2, 3, 4, 5, 8, 9, 255, 256, 4095, 4096);
  const runs = fc.array(fc.tuple(lengths, fc.constantFrom(0, 0, 1, 2, 255)), { minLength: 1, maxLength: 12 });
  holds(60, runs, fc.constantFrom(1, 2, 9), (some, height) => {
    const row = some.flatMap(([length, state]) => Array(length).fill(state));
    const board = { width: row.length, height, cells: Uint8Array.from(Array(height).fill(row).flat()) };
    expectSameBoard(boardFromPattern(transformPattern(board, 'identity')), board);
  });
});

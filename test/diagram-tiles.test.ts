// Tiles that step only the cells near a change, against boards on which every cell is stepped.

import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { createBoard, createSimulation, createUniverse, parsePattern, parseRuleFile } from '../src';
import { walkOf } from '../src/engines/plane/walk';
import { DiagramTiles } from '../src/engines/tiles/diagram/diagram-tiles';
import { createTiles, TileEngine } from '../src/engines/tiles/engine';
import { claimMemory, SHARED_BYTES } from '../src/kernels/memory';
import { resolveRule } from '../src/rules/rule';
import { holds, seeds, soup } from './support/arbitraries';
import { expectSameBoard } from './support/cells';

const COLOURS = 4;
const STATES = Array.from({ length: 5 * COLOURS }, (_, state) => state);

/**
 * Langton's ants on four colours. A state is a colour, plus four times one more than the heading of an ant on it.
 * `sides` are the places in a line of the four neighbours that ants come from, in order round the cell.
 */
function antRule(neighbourhood, sides) {
  const leaves = (state) => (Math.floor(state / COLOURS) - 1 + (state % COLOURS < 2 ? 3 : 1)) % 4;
  const variable = (name, test) => `var ${name} = {${STATES.filter(test)}}`;
  const any = Array.from({ length: sides[3] + 1 }, (_, i) => `any${i}`);
  const four = [0, 1, 2, 3];
  const lines = [
    ...any.map((name) => variable(name, () => true)),
    ...four.map((side) => variable(`from${side}`, (state) => state >= COLOURS && leaves(state) === (side + 2) % 4)),
    ...four.map((colour) => variable(`to${colour}`, (state) => (state + +(state >= COLOURS)) % COLOURS === colour)),
    ...four.flatMap((colour) => [
      ...four.map(
        (side) => `to${colour},${any.with(sides[side], `from${side}`)},${colour + COLOURS * (((side + 2) % 4) + 1)}`,
      ),
      `to${colour},${any},${colour}`,
    ]),
  ];
  return parseRuleFile(
    `@RULE Ants\n@TABLE\nn_states:20\nneighborhood:${neighbourhood}\nsymmetries:none\n${lines.join('\n')}`,
  );
}

const rules = [antRule('vonNeumann', [0, 1, 2, 3]), antRule('Moore', [1, 3, 5, 7])];
const SIDE = 200;
const edits = fc.array(fc.tuple(fc.integer({ min: 88, max: 104 }), fc.integer({ min: 88, max: 104 }), fc.nat(19)), {
  minLength: 1,
  maxLength: 4,
});
const turns = fc.array(fc.tuple(edits, fc.constantFrom(0, 1, 2, 3, 40, 151)), { minLength: 3, maxLength: 5 });

function expectAntsToFollowABoard(runs) {
  holds(runs, fc.constantFrom(...rules), turns, (rule, steps) => {
    const board = createSimulation(createBoard(SIDE, SIDE), { rule });
    let universe = createUniverse(undefined, { rule, engine: 'tiles' });
    for (const [cells, generations] of steps) {
      for (const world of [board, universe]) {
        for (const [x, y, state] of cells) world.set(x, y, state);
        world.advance(generations);
      }
      expectSameBoard(universe.toBoard({ x: 0, y: 0, width: SIDE, height: SIDE }), board.toBoard());
      expect(Number(universe.population)).toBe(board.population);
      universe = universe.copy();
    }
  });
}

describe('diagram tiles', () => {
  test('follow ants across their corners, with edits in between', () => expectAntsToFollowABoard(25));

  test('do the same where no memory can be had', () => {
    vi.spyOn(DiagramTiles.prototype, 'linkKernels').mockReturnValue(undefined);
    expectAntsToFollowABoard(3);
    vi.restoreAllMocks();
  });

  test('cost little for one ant, however many cells lie still round it', () => {
    const rule = resolveRule(rules[0]);
    const workFor = (states) => {
      const engine = new TileEngine(rule, createTiles(rule, 2 ** 30), 0n);
      soup(32, 32, 1, states).cells.forEach((state, i) => {
        engine.set(i % 32, 1 + (i >> 5), state);
      });
      engine.set(16, 16, COLOURS);
      for (let run = 0; run < 2; run++) engine.advance(4n, Infinity);
      return engine.tiles.tileCost;
    };
    expect(workFor(COLOURS)).toBeLessThan(workFor(5 * COLOURS) / 2);
  });

  test('carry ants over the seam of a tube', () => {
    holds(10, fc.constantFrom(...rules), fc.constantFrom(5, 32, 47), seeds, (rule, girth, seed) => {
      const universe = createUniverse(parsePattern(`x = 0, y = 0, rule = B3/S23:T0,${girth}\n!`), { rule });
      const board = createSimulation(createBoard(420, girth), { rule, edges: 'torus' });
      const [x, y] = [-210, -(girth >> 1)];
      universe.place(soup(3, 3, seed, 20), -1, y - 1);
      board.place(soup(3, 3, seed, 20), -1 - x, -1);
      for (const world of [universe, board]) world.advance(200);
      expectSameBoard(universe.toBoard({ x, y, width: 420, height: girth }), board.toBoard());
    });
  });

  test('leave a shared memory all zeros', () => {
    createUniverse(soup(100, 100, 1, 20), { engine: 'tiles', rule: rules[0] }).advance(9);
    createUniverse(soup(100, 100, 1, 20), { engine: 'hashlife', rule: rules[0] }).advance(9);
    const memories = new Set(Array.from({ length: 10 }, () => claimMemory({ evict() {} }, 1)));
    const zeros = Buffer.alloc(SHARED_BYTES);
    expect([...memories].filter(({ bytes }) => !zeros.equals(bytes))).toHaveLength(0);
  });
});

test('a walk asks about several cells at once', () => {
  const rule = resolveRule(rules[0]);
  expect(createTiles(rule, 2 ** 20)).toBeInstanceOf(DiagramTiles);
  expect(walkOf(rule).groups.map((group) => group.length)).toEqual([3, 2]);
});

import {
  advanceAsync,
  type Board,
  createBoard,
  createSimulation,
  createUniverse,
  createWorld,
  type DefineRuleOptions,
  defineBlockRule,
  defineRule,
  formatPattern,
  parsePattern,
  patterns,
  type Simulation,
  step,
  toRgba,
  type Universe,
  type World,
} from 'flatlife';
import { expectTypeOf, test } from 'vitest';

test('step returns the kind that it was given, in a buffer that can be transferred', () => {
  let cells = new Uint8Array(512);
  cells = step(cells, { edges: 'torus' });
  let board = createBoard();
  board = step(board);
  expectTypeOf(step(cells)).toEqualTypeOf<Uint8Array<ArrayBuffer>>();
  expectTypeOf(step(board)).toEqualTypeOf<Board<ArrayBuffer>>();
  expectTypeOf(step(Buffer.alloc(32))).toEqualTypeOf<Uint8Array<ArrayBuffer>>();
  expectTypeOf(step(cells, { into: Buffer.alloc(512) })).toExtend<Buffer>();
  expectTypeOf(new Blob([board.cells])).toEqualTypeOf<Blob>();
});

test('misspellings do not compile', () => {
  const board = createBoard();
  // @ts-expect-error not an edge
  step(board, { edges: 'toroid' });
  // @ts-expect-error not an option
  step(board, { generation: 2 });
  // @ts-expect-error not a board
  step([0, 1]);
  // @ts-expect-error read, but not written
  formatPattern(board, 'mcell');
  // @ts-expect-error not built in
  parsePattern(patterns.glyder);
});

test('an edge policy needs no annotations', () => {
  step(createBoard(), { edges: (x, y, width, height) => (y < 0 || y >= height ? null : [(x + width) % width, y]) });
});

test('worlds count in numbers and in bigints', () => {
  expectTypeOf(createSimulation(createBoard()).population).toEqualTypeOf<number>();
  expectTypeOf(createUniverse().generation).toEqualTypeOf<bigint>();
  const worlds: World<number | bigint>[] = [createSimulation(createBoard()), createUniverse()];
  expectTypeOf(worlds[0].toBoard()).toEqualTypeOf<Board<ArrayBuffer>>();
  // @ts-expect-error only a universe zooms
  createSimulation(createBoard()).toBoard({ zoom: 1 });
});

test('pixels go straight into an ImageData, and back', () => {
  const { data, width, height } = toRgba(createBoard());
  expectTypeOf(toRgba(createBoard(), { into: new ImageData(data, width, height) }).data).toEqualTypeOf<
    Uint8ClampedArray<ArrayBuffer>
  >();
});

test('createWorld gives the exact kind where its arguments decide it, and otherwise one that narrows', () => {
  const glider = parsePattern(patterns.glider);
  expectTypeOf(createWorld(createBoard(), { edges: 'torus' })).toEqualTypeOf<Simulation>();
  expectTypeOf(createWorld(glider, { width: 9, height: 9 })).toEqualTypeOf<Simulation>();
  expectTypeOf(createWorld(createBoard(), { edges: 'unbounded', engine: 'tiles' })).toEqualTypeOf<Universe>();
  const world = createWorld(glider);
  if (world.kind === 'universe') expectTypeOf(world.copy().population).toEqualTypeOf<bigint>();
  else expectTypeOf(world.copy().width).toEqualTypeOf<number>();
  world.advance(2);
  advanceAsync(world, 2n, { signal: AbortSignal.abort() });
  advanceAsync(createUniverse(), 2, { onProgress: (done) => expectTypeOf(done).toEqualTypeOf<bigint>() });
});

test('a rule of one’s own needs no annotations', () => {
  const rule = defineRule({ states: 2, next: (cell, neighbours) => cell ^ neighbours[0] });
  step(createBoard(), { rule });
  defineRule({ states: 2, varying: true, next: (_cell, _neighbours, { random, x }) => +(random() < x) });
  defineBlockRule({ states: 2, next: ([nw, ne, sw, se]) => [se, sw, ne, nw] });
  defineRule({
    states: 3,
    chance: true,
    inputs: {
      ahead: { count: (cell) => cell + 1, over: { shape: 'circle', range: 3 } },
      north: { at: [0, -1] },
      x: { parity: 'x' },
    },
    next(cell, inputs, context) {
      expectTypeOf(inputs).toEqualTypeOf<Readonly<Record<'ahead' | 'north' | 'x', number>>>();
      expectTypeOf<keyof typeof context>().toEqualTypeOf<'chance'>();
      return cell;
    },
  });
  defineRule({
    states: 2,
    varying: true,
    inputs: { n: { sum: (state) => state } },
    next: (_, { n }, { x }) => +(n > x),
  });
  const options: DefineRuleOptions = { states: 2, next: (cell, neighbours) => cell ^ neighbours[0] };
  defineRule(options);
  // @ts-expect-error no such input
  defineRule({ states: 2, inputs: { alive: { count: 1 } }, next: (_, { dead }) => dead });
  // @ts-expect-error not a neighbourhood
  defineRule({ states: 2, neighbourhood: 'neumann', next: (cell) => cell });
});

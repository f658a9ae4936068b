import { pathToFileURL } from 'node:url';
import {
  createBoard,
  createSimulation,
  defineRule,
  formatPattern,
  parsePattern,
  patterns,
  randomBoard,
  step,
} from 'flatlife';
import { createThreadedSimulation } from 'flatlife/threads';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { expectSameBoard } from './support/cells';
import { commandInFolder } from './support/command';
import { ROOT, runBuilt } from './support/processes';

const glider = parsePattern(patterns.glider);
/** Large enough for two threads under Life. */
const large = randomBoard({ width: 1024, height: 1024, seed: 1 });

/** A simulation that is closed after the test, and the workers that it started. */
async function started(source, options) {
  const workers = [];
  const note = (worker) => workers.push(worker);
  process.on('worker', note);
  const world = await createThreadedSimulation(source, options).finally(() => process.off('worker', note));
  onTestFinished(() => world.close());
  return { world, workers };
}

test('calls take effect in order, on copies of their arguments, and one that fails spoils nothing', async () => {
  const board = randomBoard({ width: 40, height: 30, seed: 2 });
  const brush = createBoard(3, 3, () => 1);
  const options = { rule: '345/2/4', edges: 'torus', generation: 5 };
  const plain = createSimulation(board, options);
  const results = (world) => [
    world.advance(3),
    world.toBoard({ x: 4, y: 5, width: 6 }),
    world.place(brush, 38, 29, { state: 2 }),
    world.advance(2n),
    world.countStates(),
    world.toBoard(),
  ];
  const expected = results(plain);

  const starting = started(board, { ...options, threads: 8 });
  board.cells.fill(0);
  const { world, workers } = await starting;
  const tooFar = expect(world.advance(Number.MAX_SAFE_INTEGER)).rejects.toThrow(RangeError);
  const calls = results(world);
  brush.cells.fill(0);
  const closing = world[Symbol.asyncDispose]();
  await expect(world.toBoard()).rejects.toThrow('toBoard was called on a simulation that is closed');
  expect(await Promise.all(calls)).toEqual(expected);
  await Promise.all([tooFar, closing]);
  expect([world.generation, workers.map(({ threadId }) => threadId)]).toEqual([10, [-1]]);
});

test('bad arguments are refused by name', async () => {
  const varying = defineRule({ states: 2, varying: true, next: (cell) => cell });
  const refusal = (source, options) => expect(createThreadedSimulation(source, options)).rejects;
  await refusal(createBoard(), { rule: varying }).toThrow(/not compiled.*inputs/);
  await refusal(createBoard(), { threads: 0 }).toThrow('threads is 0');
  await refusal(createBoard(), { engine: 'simd' }).toThrow('createThreadedSimulation has no option "engine"');
  await refusal(createBoard(2, 2, () => 2)).toThrow('cell (0, 0) is 2');
  await refusal(glider).toThrow('needs width and height');
});

test('an abort leaves the world whole, at the generation that it reports', async () => {
  const { world, workers } = await started(large, { edges: 'torus', threads: 2 });
  expect(workers).toHaveLength(2);
  const controller = new AbortController();
  const running = world.advance(1e12, { signal: controller.signal });
  await vi.waitUntil(() => world.generation > 0, { interval: 1, timeout: 60_000 });
  controller.abort(new Error('enough'));
  await expect(running).rejects.toThrow('enough');
  await expect(world.advance(1, { signal: controller.signal })).rejects.toThrow('enough');
  await world.advance(3);
  expectSameBoard(await world.toBoard(), step(large, { edges: 'torus', generations: world.generation }));
});

test('a case on which the function fails gives its error, with the world whole before it', async () => {
  const cause = new Error('too old');
  const rule = defineRule({
    states: 40,
    inputs: { young: { count: 1 } },
    next(cell) {
      if (cell === 9) throw cause;
      return cell && (cell + 1) % 40;
    },
  });
  const aged = (age) => createBoard(256, 256, (x, y) => (x === 3 && y === 200 ? age : 0));
  const { world, workers } = await started(aged(2), { rule, threads: 2 });
  await expect(world.advance(20)).rejects.toMatchObject({ cause });
  expect([world.generation, workers.length]).toEqual([7, 2]);
  expectSameBoard(await world.toBoard(), aged(9));
  await world.place(aged(10), 0, 0);
  await world.advance(2);
  expectSameBoard(await world.toBoard(), aged(12));
});

test('a worker that dies rejects the call, and ends the others', async () => {
  const { world, workers } = await started(large, { threads: 2 });
  const running = world.advance(1e12);
  await vi.waitUntil(() => world.generation > 0, { interval: 1, timeout: 60_000 });
  const otherEnds = new Promise((resolve) => workers[1].on('exit', resolve));
  workers[0].terminate();
  for (const call of [running, world.toBoard(), world.advance()])
    await expect(call).rejects.toThrow('a worker thread has died');
  await otherEnds;
});

test('if a worker dies while idle, the board can still be read', async () => {
  const { world, workers } = await started(glider, { width: 8, height: 8 });
  await workers[0].terminate();
  await expect(world.advance()).rejects.toThrow('a worker thread has died');
  expect(await world.countStates()).toEqual([59, 5]);
});

test('without WebAssembly or eval, a forgotten simulation frees its worker, and an idle one lets Node exit', () => {
  const source = `
    import { createBoard } from 'flatlife';
    import { createThreadedSimulation } from 'flatlife/threads';
    delete globalThis.WebAssembly;
    const blinker = createBoard(5, 5, (x, y) => +(y === 2 && x > 0 && x < 4));
    let ended = 0;
    process.on('worker', (worker) => worker.on('exit', () => ended++));
    globalThis.idle = await createThreadedSimulation(blinker);
    await createThreadedSimulation(blinker).then((world) => world.advance());
    while (!ended) {
      gc();
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
    await idle.advance();
    console.log(ended, (await idle.toBoard()).cells.indexOf(1));`;
  expect(runBuilt(source, ['--expose-gc', '--disallow-code-generation-from-strings'])).toBe('1 7');
});

describe('flatlife run --threads', () => {
  const { flatlife, expectRefusal, put } = commandInFolder();
  const file = (rule) =>
    `#N Name\n#C A comment\n${formatPattern(glider, 'rle')
      .replace(/^#.*\n/gm, '')
      .replace('B3/S23', rule)}`;
  const importing = `import { defineRule } from '${pathToFileURL(`${ROOT}/dist/index.js`)}';`;
  put('life.rle', file('B3/S23'));
  put('history.rle', 'x = 3, y = 2, rule = LifeHistory\nABC$3A!');
  put(
    'seep.mjs',
    `${importing} export default defineRule({ states: 2, chance: true, inputs: { wet: { count: 1 }, wall: { layer: 2 } },
      next: (cell, { wet, wall }, { chance }) => +(!wall && (cell || (wet > 0 && chance(0.5)))) });
    export const layers = { wall: { width: 12, height: 8, cells: Uint8Array.from({ length: 96 }, (_, i) => +(i % 12 === 4)) } };`,
  );

  test.each([
    'life.rle --size 9x8 --edges dead-border -n 7 -o -',
    'history.rle --size 12 --edges torus -n 9 -o -',
    '--rule seep.mjs --density 0.05 --seed 3 -n 3 -o -',
    '--rule 345/2/4 --seed 1 -n 5 --series - --by-state',
    '--size 6 --seed 2 --stop-when extinct -n 30 --show ends --json',
  ])('prints what run %s does without it', async (line) => {
    const expected = await flatlife(`run ${line}`);
    expect(expected.status, expected.stderr).toBe(0);
    expect(await flatlife(`run ${line} --threads 2`)).toEqual(expected);
  });

  test('refuses the plane, an engine and a rule that is not compiled', async () => {
    put('varying.mjs', `${importing} export default defineRule({ states: 2, varying: true, next: (cell) => cell });`);
    await expectRefusal('run glider --threads 2', '--threads needs a bounded board');
    await expectRefusal('run --threads 2 --engine cpc', 'leave out --engine');
    await expectRefusal('run --threads 2 --seed 1 --rule varying.mjs', 'compiled rule');
  });
});

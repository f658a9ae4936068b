// What shows only in a process of its own: no WebAssembly, and memory.

import { expect, test } from 'vitest';
import { runBuilt } from './support/processes';

const IMPORT = `import { createBoard, createSimulation, createUniverse, randomBoard, step } from 'flatlife';
  const used = () => { gc(); gc(); const { heapUsed, arrayBuffers } = process.memoryUsage(); return heapUsed + arrayBuffers; };`;
const run = (source, ...flags) => JSON.parse(runBuilt(IMPORT + source, ['--expose-gc', ...flags]));

test('without WebAssembly, auto is bitwise, simd says why not, and every result is the same', () => {
  const source = `
    const board = randomBoard({ width: 70, height: 50, seed: 1 });
    const results = ['B3/S23', 'B2-a/S12', '345/2/5'].flatMap((rule) => {
      const universe = createUniverse(board, { rule });
      universe.advance(47);
      return [step(board, { rule, generations: 47 }).cells.join(''), universe.toBoard().cells.join('')];
    });
    let refusal = null;
    try { step(board, { engine: 'simd' }); } catch (error) { refusal = error.message; }
    console.log(JSON.stringify({ engine: createSimulation(board).engine, refusal, results }));`;
  const [withIt, without] = [run(source, '--disallow-code-generation-from-strings'), run(source, '--no-expose-wasm')];
  expect(withIt).toMatchObject({ engine: 'simd', refusal: null });
  expect(without).toEqual({
    engine: 'bitwise',
    refusal: expect.stringContaining('WebAssembly'),
    results: withIt.results,
  });
});

test('30,000 simulations live together in under a byte a cell, and dropped ones are collected', () => {
  const { each, left, agree } = run(`
    const board = randomBoard({ width: 64, height: 64, seed: 1 });
    const before = used();
    let all = Array.from({ length: 30000 }, () => createSimulation(board));
    all.forEach((simulation) => simulation.advance(2));
    const each = (used() - before) / all.length;
    const agree = new Set(all.map((simulation) => simulation.population)).size === 1;
    all = null;
    console.log(JSON.stringify({ each, agree, left: used() - before }));`);
  expect(agree).toBe(true);
  expect(each).toBeLessThan(64 * 64);
  expect(left).toBeLessThan(3e6);
});

test('ever larger boards detach no buffer, and the earlier ones run on', () => {
  const result = run(`
    let grown = 0;
    const { grow } = WebAssembly.Memory.prototype;
    WebAssembly.Memory.prototype.grow = function (pages) { grown++; return grow.call(this, pages); };
    const boards = [20, 700, 1500].map((side) => randomBoard({ width: side, height: side, seed: 1 }));
    const simulations = boards.map((board) => createSimulation(board, { engine: 'simd' }));
    for (const simulation of simulations) simulation.advance();
    const agree = boards.map((board, i) => Buffer.compare(simulations[i].toBoard().cells, step(board, { engine: 'cpc' }).cells));
    console.log(JSON.stringify({ grown, agree }));`);
  expect(result).toEqual({ grown: 0, agree: [0, 0, 0] });
});

/** Lists the size of each WebAssembly memory that is made, counts the modules, and logs each call to one. */
const SPY = `
  const [memories, calls, { Memory, Instance, Module }] = [[], [], WebAssembly];
  let modules = 0;
  WebAssembly.Memory = function (size) { const made = new Memory(size); memories.push([size.initial * 65536, new WeakRef(made)]); return made; };
  WebAssembly.Module = function (bytes) { modules++; return new Module(bytes); };
  WebAssembly.Instance = function (...parts) {
    const logged = ([name, call]) => [name, (...values) => { calls.push([name, ...values]); return call(...values); }];
    return { exports: Object.fromEntries(Object.entries(new Instance(...parts).exports).map(logged)) };
  };`;

test('the fast paths are taken', () => {
  const result = run(`${SPY}
    const during = (work) => { const before = modules; calls.length = 0; work(); return { compiled: modules - before, calls: [...calls] }; };
    const [small, large] = [randomBoard({ seed: 1 }), createBoard(2048, 2048)];
    const first = during(() => step(small));
    step(large);
    const newRules = during(() => [4, 5, 6, 7].forEach((count) => step(large, { rule: { birth: [3, count], survival: [2] } })));
    const longRun = during(() => step(large, { generations: 24 }));
    const sweeps = longRun.calls.filter(([name]) => name.startsWith('sweep'));
    step(small);
    const again = during(() => step(small));
    console.log(JSON.stringify({
      firstSmallStepCompiles: first.compiled,
      newRulesCompile: newRules.compiled,
      newRulesUseVectors: newRules.calls.length > 0,
      longRunCompiles: longRun.compiled,
      longRunSkewsTime: sweeps.length > 0 && sweeps.every(([, , rows]) => rows < 64),
      smallStepCalls: again.calls.map(([name]) => name),
    }));`);
  expect(result).toEqual({
    firstSmallStepCompiles: 0,
    newRulesCompile: 0,
    newRulesUseVectors: true,
    longRunCompiles: 1,
    longRunSkewsTime: true,
    smallStepCalls: ['roundTrip'],
  });
});

test('a long thin board packs into about its size, and the memory of a huge one is given back', () => {
  const { thin, made, held } = run(`${SPY}
    const total = (list) => list.reduce((sum, [bytes]) => sum + bytes, 0);
    step(createBoard(2 ** 24, 1), { edges: 'torus' });
    const thin = total(memories) / 2 ** 24;
    memories.length = 0;
    step(createBoard(2, 2 ** 21), { rule: '345/2/256' });
    createSimulation(createBoard(2, 2 ** 21), { rule: '345/2/256' });
    await new Promise((resolve) => setTimeout(resolve));
    used();
    console.log(JSON.stringify({ thin, made: total(memories), held: total(memories.filter(([, memory]) => memory.deref())) }));`);
  expect(thin).toBeLessThan(1.5);
  expect(made).toBeGreaterThan(150e6);
  expect(held).toBe(0);
});

test('worlds of every kind take turns in a few memories, and rules of one shape share a kernel', () => {
  const result = run(`${SPY}
    const { defineRule } = await import('flatlife');
    const board = randomBoard({ width: 40, height: 40, seed: 1 });
    const noisy = (p) => defineRule({ states: 2, chance: true, inputs: { n: { count: 1 } }, next: (_, { n }, { chance }) => +(n > 3 === chance(p)) });
    createSimulation(board, { rule: noisy(0.1) }).advance();
    const before = modules;
    for (let i = 1; i < 20; i++) createSimulation(board, { rule: noisy(i / 20) }).advance();
    const compiled = modules - before;
    const worlds = ['Life', 'Bosco', 'JvN29'].flatMap((rule) => [1, 2, 3].flatMap(() => [createSimulation, createUniverse].map((make) => make(board, { rule }))));
    for (const world of [...worlds, ...worlds]) world.advance(20);
    console.log(JSON.stringify({ compiled, memories: memories.length }));`);
  expect(result).toEqual({ compiled: 0, memories: 6 });
});

test('where WebAssembly has no memory to give, it is asked once', () => {
  const result = run(`
    let asked = 0;
    WebAssembly.Memory = function () { asked++; throw new RangeError('could not allocate memory'); };
    const engines = [900, 300, 20, 20].map((side) => createSimulation(createBoard(side, side)).engine);
    createUniverse(randomBoard({ seed: 1 })).advance(5);
    console.log(JSON.stringify({ asked, engines: [...new Set(engines)] }));`);
  expect(result).toEqual({ asked: 1, engines: ['bitwise'] });
});

test('a small universe is cheap', () => {
  const each = run(`
    const before = used();
    const all = Array.from({ length: 2000 }, () => createUniverse(randomBoard({ width: 8, height: 8, seed: 1 })));
    console.log((used() - before) / all.length);`);
  expect(each).toBeLessThan(8192);
});

test('changing sizes, rules and edges leave memory flat', () => {
  const growth = run(`
    const churn = (from, to) => {
      for (let i = from; i < to; i++) {
        const rule = { birth: [1, 2, 3, 4, 5, 6, 7, 8].filter((count) => (i >> count) & 1), survival: [i % 9] };
        step(createBoard(1 + (i % 37), 1 + (i % 23)), { rule, edges: { kind: 'torus', shiftX: i }, engine: i % 20 ? 'auto' : 'simd' });
      }
    };
    churn(0, 1500);
    const before = used();
    churn(1500, 6000);
    console.log(used() - before);`);
  expect(growth).toBeLessThan(1.5e6);
});

test.each([
  ['step into a Spectrum board', 'step(small, intoSmall)'],
  ['step into a board that goes in pieces', 'step(large, intoLarge)'],
  ['advance', 'simulation.advance()'],
])('a steady %s allocates nothing', (_, call) => {
  const bytesEach = run(
    `const [small, large] = [randomBoard({ seed: 1 }), randomBoard({ width: 12, height: 250, seed: 1 })];
    const intoSmall = { into: small, rule: { birth: [3], survival: [2, 3] }, edges: { kind: 'torus', shiftX: 1 } };
    const intoLarge = { into: large };
    const simulation = createSimulation(large);
    const measure = () => {
      gc();
      const before = process.memoryUsage().heapUsed;
      for (let i = 0; i < 5000; i++) ${call};
      return (process.memoryUsage().heapUsed - before) / 5000;
    };
    console.log(Math.min(...Array.from({ length: 8 }, measure)));`,
    '--min-semi-space-size=64',
    '--no-concurrent-recompilation',
  );
  expect(bytesEach).toBeLessThan(1);
});

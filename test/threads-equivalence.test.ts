// The boards that the oracle can follow are too small for the public function to share out, so this starts the backend itself.

import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import fc from 'fast-check';
import { createSimulation, randomBoard } from 'flatlife';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { sourceOf } from '../build/as-source';
import { startBackend } from '../src/threads/backend';
import { layoutFor } from '../src/threads/shared-board';
import { prepareRun, QueuedSimulation } from '../src/worlds/async-simulation';
import { ANY_RULES } from './support/any-rules';
import { EDGES, FAMILIES, seeds, soup } from './support/arbitraries';
import { expectSameBoard } from './support/cells';
import { oracle } from './support/oracle';
import { ROOT } from './support/processes';

let workers = [];
beforeAll(async () => {
  const script = `const port = require('node:worker_threads').parentPort;${await sourceOf(join(ROOT, 'src/threads/worker.ts'))}`;
  workers = Array.from({ length: 3 }, () => new Worker(script, { eval: true }));
});
afterAll(() => Promise.all(workers.map((worker) => worker.terminate())));

/** Starting a worker takes far longer than a case does, so the same ones serve them all. */
function lend(onAnswer, onDeath) {
  const worker = workers.shift().on('message', onAnswer).on('error', onDeath);
  return {
    post: (message) => worker.postMessage(message),
    terminate: () => workers.push(worker.off('message', onAnswer).off('error', onDeath)),
  };
}

/** The board after two advances, so that the second may start from either buffer. */
async function onThreads(board, options, first, second) {
  const start = prepareRun('onThreads', board, options, []);
  const layout = layoutFor(start.setup);
  const world = new QueuedSimulation(
    start.setup,
    await startBackend(start, layout, Math.min(layout.rows.count, 3), lend),
  );
  const calls = [world.advance(first), world.advance(second), world.toBoard(), world.close()];
  return (await Promise.all(calls))[2];
}

function isServed(board, options) {
  try {
    return createSimulation(board, options).rule.compiled !== false;
  } catch (error) {
    expect(error.message).toMatch(/ board with \S+ edges: /);
    return false;
  }
}

const LIFE_FAMILY = fc.oneof(...Object.values(FAMILIES));
const KINDS = Object.entries({ Life: LIFE_FAMILY, Generations: FAMILIES.Generations, ...ANY_RULES }).filter(
  ([kind]) => !kind.startsWith('varying'),
);
const widths = fc.constantFrom(2, 14, 15, 16, 18, 33);
const heights = fc.constantFrom(1, 2, 4, 10, 17, 24, 26);

test.each(KINDS)('three threads follow the oracle under %s rules and every edge policy', async (_, rules) => {
  let compared = 0;
  const policies = fc.tuple(...Object.values(EDGES));
  const follows = async (made, policyList, someWidth, height, seed, generation) => {
    for (const edges of policyList) {
      if (made.isBlock && made.varies && typeof edges === 'function') continue;
      const width = edges === 'sphere' ? height : someWidth;
      const board = soup(width, height, seed, made.states);
      const layers = made.layersFor?.(width, height, seed);
      const options = { rule: made.rule ?? made.text, edges, generation, seed, layers };
      if (!isServed(board, options)) continue;
      expectSameBoard(
        await onThreads(board, options, 1, 2),
        oracle(board, made, edges, 3, generation, { seed, layers }),
      );
      compared++;
    }
  };
  await fc.assert(fc.asyncProperty(rules, policies, widths, heights, seeds, fc.nat(3), follows), {
    numRuns: 2 * Number(process.env.FLATLIFE_SOAK ?? 1),
    seed: Number(process.env.FLATLIFE_SEED ?? 1970),
  });
  expect(compared).toBeGreaterThan(0);
});

test.each([
  ['time skewing, with a short last band', 'Life', 'torus', 1390, 1547],
  ['time skewing over two planes', '345/2/4', 'alive-outside', 1392, 1552],
  ['time skewing under blocks', 'M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15', 'torus', 1390, 1546],
  ['rules that take turns', 'B3/S23|B36/S23', 'klein-bottle', 70, 3200],
  ['wide rules that take turns', 'R2,C0,S6-14,B7-11,NM|R3,C0,S9-24,B14-18,NC', 'dead-border', 70, 800],
  ['bands that lie side by side', 'Life', 'torus', 4100, 5],
])('three threads agree with a simulation in %s', async (_, rule, edges, width, height) => {
  const board = randomBoard({ width, height, seed: 1 });
  const plain = createSimulation(board, { rule, edges });
  plain.advance(17 + 21);
  const { cells } = await onThreads(board, { rule, edges }, 17, 21);
  expect([Buffer.compare(cells, plain.toBoard().cells), plain.population > 0]).toEqual([0, true]);
});

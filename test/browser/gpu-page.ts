// What gpu.test.ts runs inside the page, where the random rules' functions have to be made.

import fc from 'fast-check';
import * as life from 'flatlife';
import { createGpuSimulation } from 'flatlife/gpu';
import { ANY_RULES } from '../support/any-rules';
import { EDGES, FAMILIES, seeds, soup } from '../support/arbitraries';

const device = await (await navigator.gpu.requestAdapter()).requestDevice();

/** What a promise comes to, as text. */
const outcomeOf = (promise) =>
  promise.then(
    () => 'done',
    (error) => `${error.name}: ${error.message}`,
  );

function differenceOf({ width, cells }, expected) {
  const at = cells.findIndex((state, i) => state !== expected.cells[i]);
  return at < 0 ? '' : `cell (${at % width}, ${Math.floor(at / width)}) is ${cells[at]}, not ${expected.cells[at]}`;
}

/** Throws unless the GPU does what a simulation does, which may be to refuse the grid. */
async function compare(board, options, generations) {
  const making = createGpuSimulation(board, { ...options, device });
  let plain = null;
  try {
    plain = life.createSimulation(board, options);
  } catch (error) {
    const isAlike = (await outcomeOf(making)) === `${error.name}: ${error.message}`;
    if (!isAlike || !/cannot run on a .* edges/.test(error.message)) throw error;
    return;
  }
  const world = await making;
  plain.advance(generations);
  const [, cells, counts] = await Promise.all([
    world.advance(generations),
    world.toBoard(),
    world.countStates(),
    world.close(),
  ]);
  const difference = differenceOf(cells, plain.toBoard());
  if (difference || `${counts}` !== `${plain.countStates()}` || world.generation !== plain.generation)
    throw new Error(`${difference}; counts ${counts}; edges ${JSON.stringify(options.edges)}`);
}

const lifeLike = Object.entries(FAMILIES).map(([name, rules]) => [
  name,
  rules.map(({ text, states }) => ({ rule: text, states })),
]);
const KINDS = { ...ANY_RULES, ...Object.fromEntries(lifeLike) };

/** Checks random compiled rules of one kind, each under every edge policy. */
async function holdsFor(kind, settings) {
  const rules = KINDS[kind].filter(({ rule }) => rule.compiled !== false);
  const walls = fc.constant((x, y) => (x + y) & 1);
  const policies = fc.tuple(...Object.values(EDGES), walls);
  const widths = fc.constantFrom(1, 3, 4, 14, 30, 32, 33, 64, 66);
  const heights = fc.constantFrom(1, 2, 7, 10, 24, 50);
  const starts = fc.constantFrom(0, 1, 2 ** 40 + 1);
  const property = fc.asyncProperty(
    rules,
    policies,
    widths,
    heights,
    seeds,
    starts,
    async (made, list, someWidth, height, seed, generation) => {
      for (const edges of list) {
        const width = edges === 'sphere' ? height : someWidth;
        const layers = made.layersFor?.(width, height, seed);
        await compare(soup(width, height, seed, made.states), { rule: made.rule, edges, seed, generation, layers }, 11);
      }
    },
  );
  // Shrinking would compile a shader for every step.
  await fc.assert(property, { ...settings, endOnFailure: true, includeErrorInReport: true });
}

Object.assign(window, {
  life,
  createGpuSimulation,
  soup,
  device,
  outcomeOf,
  differenceOf,
  compare,
  holdsFor,
});

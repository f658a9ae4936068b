// What `auto` costs on the plane, beside the better of the two fixed choices. The populations must agree.

import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { advanceAsync, createWorld, parseRuleFile } from 'flatlife';
import { RULES } from './support/golly.js';
import { time } from './support/measure.js';
import { figure, printTable } from './support/table.js';
import { builtIn, collected, readPattern, soup } from './support/workloads.js';

const ENGINES = ['tiles', 'hashlife', 'auto'];

const oneAtATime = (workload) => ({ ...workload, name: `${workload.name}, \`advance(1)\` in a loop`, stride: 1 });
const underTable = (workload) => ({ ...workload, hasTable: true });

const WORKLOADS = [
  soup('Life', 'B3/S23', 256, '5000'),
  soup('Life', 'B3/S23', 256, '2^30'),
  soup('Life', 'B3/S23', 1024, '30000'),
  soup('34 Life', 'B34/S34', 64, '3000'),
  builtIn('rPentomino', '10000'),
  builtIn('acorn', '5206'),
  builtIn('acorn', '2^30'),
  collected('lidka-predecessor.rle', '30000'),
  collected('iwona.rle', '2^20'),
  builtIn('gosperGun', '1000'),
  builtIn('gosperGun', '3000'),
  builtIn('gosperGun', '2^16'),
  builtIn('gosperGun', '2^40'),
  collected('breeder.lif', '10000'),
  collected('Turing-Machine-3-state.rle', '2^12'),
  collected('Turing-Machine-3-state.rle', '2^20'),
  collected('metapixel-galaxy.mc.gz', '2^12'),
  soup('Life on a tube', 'B3/S23:T0,64', 64, '2000'),
  underTable(collected('SDSR-Loop.rle', '2^13')),
  underTable(collected('LangtonsAnt_LLRR.rle', '2^19')),
  underTable(collected('DLA.rle', '2^9')),
  oneAtATime(builtIn('gosperGun', '10000')),
  oneAtATime(soup('Life', 'B3/S23', 512, '2000')),
  oneAtATime(collected('Turing-Machine-3-state.rle', '1000')),
  oneAtATime(collected('metapixel-galaxy.mc.gz', '100')),
];

/** A fixed choice that takes longer than this, in milliseconds, is not the better one, and is not timed. */
const TIME_LIMIT = 1000;
const ROUNDS = 7;

/** The population at the end, or undefined for a run that takes too long or is refused. This also warms the engine up. */
async function tryOut(pattern, { generations, stride = generations, rule }, engine) {
  const signal = engine === 'auto' ? undefined : AbortSignal.timeout(TIME_LIMIT);
  try {
    const world = createWorld(pattern, { engine, rule });
    for (let done = 0; done < generations; done += stride) {
      await advanceAsync(world, stride, { signal });
      if (done % 16 === 0) await setImmediate();
    }
    return world.population;
  } catch (error) {
    // Tiles themselves refuse what would take days, and HashLife refuses a tube.
    if (signal && (signal.aborted || error instanceof RangeError)) return undefined;
    throw error;
  }
}

/** Milliseconds for making the universe, running it and counting it. */
function timer(pattern, { generations, stride = generations, rule }, engine) {
  const run = () => {
    const world = createWorld(pattern, { engine, rule });
    for (let done = 0; done < generations; done += stride) world.advance(stride);
    return world.population;
  };
  // The untimed run that comes first clears up after the engine before.
  return () => time(run, { milliseconds: 40, samples: 1 }).median;
}

async function compare(workload) {
  const { name, count } = workload;
  const file = workload.file();
  if (!file) return [name, count, 'not installed', '', '', ''];
  const pattern = readPattern(file);
  const rule = workload.hasTable ? parseRuleFile(readFileSync(`${RULES}${pattern.rule}.rule`)) : undefined;
  const run = { ...workload, rule };
  const populations = new Map();
  for (const engine of ENGINES) populations.set(engine, await tryOut(pattern, run, engine));
  const engines = ENGINES.filter((engine) => populations.get(engine) !== undefined);
  assert.equal(new Set(engines.map((engine) => populations.get(engine))).size, 1, `the populations of ${name} differ`);

  const timers = engines.map((engine) => timer(pattern, run, engine));
  const rounds = Array.from({ length: ROUNDS }, () => timers.map((measure) => measure()));
  // Noise only ever adds, and is as large as the differences looked for here, so each engine's best round counts.
  const times = new Map(engines.map((engine, i) => [engine, Math.min(...rounds.map((round) => round[i]))]));
  const better = Math.min(times.get('tiles') ?? Infinity, times.get('hashlife') ?? Infinity);
  const cells = ENGINES.map((engine) => (times.has(engine) ? figure(times.get(engine)) : '–'));
  return [name, count, ...cells, `${(times.get('auto') / better).toFixed(2)}×`];
}

const rows = [];
for (const workload of WORKLOADS) rows.push(await compare(workload));
printTable(
  'The engines of the plane, in milliseconds at their best',
  ['', 'Generations', '`tiles`', '`hashlife`', '`auto`', 'Against the better'],
  rows,
);

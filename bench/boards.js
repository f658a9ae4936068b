// How the default engine's speed changes with the rule, the edges, the size and the way that it is called.

import {
  createBoard,
  createSimulation,
  defineBlockRule,
  defineRule,
  randomBoard,
  step,
  updateAges,
  xorshift32,
} from 'flatlife';
import { inFreshProcess, inTurns, rate, time } from './support/measure.js';
import { figure, printTable, shown } from './support/table.js';

const ROUNDS = 7;
const BRIEFLY = { milliseconds: 40, samples: 1 };

/** A soup with every state in equal shares. */
function soupOf(width, height, states) {
  const random = xorshift32(1);
  return { width, height, cells: new Uint8Array(width * height).map(() => (random() >>> 8) % states) };
}

function stepping({ states = 2, ...options }, width = 1024, height = width) {
  const soup = soupOf(width, height, states);
  const settings = { edges: 'torus', generations: 200, into: createBoard(width, height), ...options };
  // A small board's step is shorter than the clock can time.
  const calls = Math.ceil(1e6 / (soup.cells.length * settings.generations));
  const run = () => {
    for (let call = 0; call < calls; call++) step(soup, settings);
  };
  return () => rate(calls * soup.cells.length * settings.generations, time(run, BRIEFLY)).median;
}

function advancing() {
  const simulation = createSimulation(randomBoard({ width: 1024, height: 1024, seed: 1 }), { edges: 'torus' });
  const run = () => simulation.advance();
  return () => rate(1024 * 1024, time(run, BRIEFLY)).median;
}

function changingRules() {
  const [soup, into] = [soupOf(64, 64, 2), createBoard(64, 64)];
  const random = xorshift32(1);
  const counts = () => [1, 2, 3, 4, 5, 6, 7, 8].filter(() => random() & 256);
  const run = () =>
    step(soup, { rule: { birth: counts(), survival: counts() }, edges: 'torus', generations: 100, into });
  return () => rate(100 * soup.cells.length, time(run, BRIEFLY)).median;
}

function ageing() {
  const [soup, ages] = [soupOf(1024, 1024, 2), createBoard(1024, 1024)];
  const run = () => updateAges(ages, soup);
  return () => rate(soup.cells.length, time(run, BRIEFLY)).median;
}

function count(neighbours, state) {
  let total = 0;
  for (let i = 0; i < neighbours.length; i++) total += +(neighbours[i] === state);
  return total;
}

const cyclic = (states) =>
  defineRule({
    states,
    next: (cell, around) => (count(around, (cell + 1) % states) >= 3 ? (cell + 1) % states : cell),
  });
const fire = defineRule({
  states: 3,
  neighbourhood: 'von-neumann',
  varying: true,
  next: (cell, around, { random }) =>
    cell === 1 ? 1 + +(count(around, 2) > 0 || random() < 1e-5) : +(!cell && random() < 0.01),
});
const gas = defineBlockRule({ states: 2, next: ([nw, ne, sw, se]) => [se, sw, ne, nw] });

/** A simulation's share of a new process's memory. It must be too large for the pool, which is reserved whole. */
const bytesEach = (side) =>
  inFreshProcess(
    `import { createBoard, createSimulation } from 'flatlife';
    globalThis.board = createBoard(${side}, ${side});
    createSimulation(createBoard());
    const used = () => { gc(); gc(); return process.memoryUsage().external; };
    const before = used();
    const simulation = createSimulation(board);
    console.log((used() - before) / (simulation.width * simulation.height));`,
    ['--expose-gc'],
  );

const WORKLOADS = [
  ['Life', stepping({})],
  ...['dead-outside', 'dead-border', 'klein-bottle', 'sphere'].map((edges) => [`\`${edges}\``, stepping({ edges })]),
  ['Day & Night, `B3678/S34678`', stepping({ rule: 'B3678/S34678' })],
  ['tlife, `B3/S2-i34q`', stepping({ rule: 'B3/S2-i34q' })],
  ['Star Wars, `345/2/4`', stepping({ rule: '345/2/4' })],
  ['WireWorld', stepping({ rule: 'WireWorld', states: 4 })],
  ["Bosco's rule, a square of range 5", stepping({ rule: 'Bosco', generations: 20 })],
  ['A block rule, as a function', stepping({ rule: gas, from: 0 })],
  ['A function of 3 states', stepping({ rule: cyclic(3), states: 3, generations: 50 })],
  ['A function of 16 states', stepping({ rule: cyclic(16), states: 16, generations: 1 })],
  ['A `varying` function', stepping({ rule: fire, states: 3, from: 0, generations: 1 })],
  ['A new Life-like rule for each 100 generations, 64×64', changingRules()],
  ['Day & Night on `bitwise`', stepping({ rule: 'B3678/S34678', engine: 'bitwise', generations: 20 })],
  ['One `advance()` at a time', advancing()],
  ['One generation a `step`', stepping({ generations: 1 })],
  ['One generation a `step`, 32×16', stepping({ generations: 1 }, 32, 16)],
  ['3240×3240, ten times the cells', stepping({}, 3240)],
  ['8192×8192', stepping({}, 8192)],
  ['`updateAges`', ageing()],
];

const rates = inTurns(
  ROUNDS,
  WORKLOADS.map(([, measure]) => measure),
);
printTable(
  'Life on a 1024×1024 torus, 200 generations a call, unless it says otherwise',
  ['', 'Billion updates/s'],
  WORKLOADS.map(([name], i) => [name, shown(rates[i])]),
);
printTable(
  "A simulation's memory while it runs",
  ['', 'Bytes a cell'],
  [8192].map((side) => [`${side}×${side}`, figure(bytesEach(side))]),
);

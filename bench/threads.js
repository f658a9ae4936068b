// One board on several threads, beside an ordinary simulation.

import { availableParallelism } from 'node:os';
import { createSimulation, defineRule, randomBoard } from 'flatlife';
import { createThreadedSimulation } from 'flatlife/threads';
import { rate, summarise } from './support/measure.js';
import { figure, printTable, shown } from './support/table.js';

const cyclic = defineRule({
  states: 16,
  inputs: { ahead: { count: (cell) => (cell + 1) % 16 } },
  next: (cell, { ahead }) => (ahead ? (cell + 1) % 16 : cell),
});

const forest = defineRule({
  states: 3,
  chance: true,
  inputs: { fires: { count: 2 } },
  next: (cell, { fires }, { chance }) => (cell === 2 ? 0 : cell === 0 ? +chance(0.01) : fires || chance(1e-4) ? 2 : 1),
});

/** A name, a rule, a side, and enough generations for about a tenth of a second. */
const WORKLOADS = [
  ['Life', 'Life', 4096, 400],
  ['Life', 'Life', 1024, 6000],
  ['Bosco', 'Bosco', 2048, 50],
  ['Cyclic, 16 states', cyclic, 2048, 100],
  ['Cyclic, 16 states', cyclic, 512, 1600],
  ['Forest fire', forest, 2048, 30],
];
const ROUNDS = 5;

const cores = availableParallelism();
const counts = [...new Set([1, 2, 4, 8, 16, cores])].filter((count) => count <= cores).sort((a, b) => a - b);

const rows = [];
for (const [name, rule, side, generations] of WORKLOADS) {
  const board = randomBoard({ width: side, height: side, seed: 1, weights: Array(rule.states ?? 2).fill(1) });
  const options = { rule, edges: 'torus' };
  const threaded = await Promise.all(counts.map((threads) => createThreadedSimulation(board, { ...options, threads })));
  const worlds = [createSimulation(board, options), ...threaded];
  const times = worlds.map(() => []);
  // They take turns, so that noise falls on all alike. The first round only warms them up.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [i, world] of worlds.entries()) {
      const start = performance.now();
      await world.advance(generations);
      if (round) times[i].push(performance.now() - start);
    }
  }
  await Promise.all(threaded.map((world) => world.close()));
  const rates = times.map((samples) => rate(side * side * generations, summarise(samples)));
  const gain = rates.at(-1).median / rates[0].median;
  rows.push([`${name}, ${side}²`, ...rates.map((each) => shown(each)), `${figure(gain)}×`]);
}

printTable(
  'A torus on threads, in billions of updates a second',
  ['', 'Simulation', ...counts.map((count) => (count > 1 ? `${count} threads` : '1 thread')), 'Gain'],
  rows,
);

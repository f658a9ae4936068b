// flatlife with its default options, beside the best of Golly's algorithms for each job. The populations must agree.

import assert from 'node:assert';
import { hasGolly, RULES, runGolly } from './support/golly.js';
import { inFreshProcess, summarise } from './support/measure.js';
import { printTable, shown } from './support/table.js';
import { collected, soup } from './support/workloads.js';

const BOSCO = 'R5,C0,M1,S34..58,B34..45,NM';
const TORUS = ':T1024,1024';

const WORKLOADS = {
  QuickLife: [
    soup('Life', 'B3/S23', 1024, '30000'),
    soup('Life', 'B3/S23', 2048, '4000'),
    soup('Life', 'B3/S23', 4096, '1000'),
    soup('34 Life', 'B34/S34', 64, '5000'),
    soup('tlife', 'B3/S2-i34q', 2048, '3000'),
  ],
  HashLife: [
    collected('lidka-predecessor.rle', '2^30'),
    collected('iwona.rle', '2^20'),
    collected('ark1.rle', '2^26'),
    collected('Turing-Machine-3-state.rle', '2^20'),
    collected('metacatacryst.mc', '2^24'),
    collected('metapixel-galaxy.mc.gz', '2^18'),
    collected('hexadecimal.mc.gz', '2^14'),
    collected('breeder.lif', '2^24'),
  ],
  RuleLoader: [
    collected('primes.mc', '2^20'),
    collected('Evoloop.rle', '2^13'),
    collected('LangtonsAnt_LLRR.rle', '2^19'),
    collected('HPP-demo.rle', '2^7'),
    collected('Devore-rep.rle', '2^22'),
    collected('SDSR-Loop.rle', '2^13'),
    collected('worm-1042015.rle', '2^19'),
    collected('DLA.rle', '2^9'),
  ],
  'Larger than Life': [
    soup('Square of range 5, torus', BOSCO + TORUS, 1024, '200'),
    soup('Square of range 5, plane', BOSCO, 768, '400'),
    soup('Square of range 10, torus', `R10,C0,M1,S123..212,B123..170,NM${TORUS}`, 1024, '200'),
    soup('Diamond of range 7, torus', `R7,C0,M1,S31..57,B31..43,NN${TORUS}`, 1024, '100'),
    soup('Circle of range 6, torus', `R6,C0,M1,S38..66,B38..52,NC${TORUS}`, 1024, '50'),
    collected('R100-alien-bug.rle', '2000'),
  ],
};

/** Timed in a new process, from reading the file to knowing the population. */
function runOurs(algorithm, generations, file) {
  const rule =
    algorithm === 'RuleLoader' && `parseRuleFile(readFileSync(${JSON.stringify(RULES)} + pattern.rule + '.rule'))`;
  return inFreshProcess(`
    import { readFileSync } from 'node:fs';
    import { createWorld, parseRuleFile } from 'flatlife';
    import { readPattern } from './support/workloads.js';
    const started = performance.now();
    const pattern = readPattern(${JSON.stringify(file)});
    const world = createWorld(pattern, { rule: ${rule || undefined} });
    world.advance(${generations});
    const population = String(world.population);
    const milliseconds = performance.now() - started;
    console.log(JSON.stringify({ population, milliseconds, kibibytes: process.resourceUsage().maxRSS }));`);
}

function compare(algorithm, { name, count, generations, file }) {
  const path = file();
  if (!path) return [name, count, 'not installed', '', '', ''];
  const turns = [1, 2, 3].map(() => [runGolly(algorithm, generations, path), runOurs(algorithm, generations, path)]);
  for (const [{ printed }, { population }] of turns) {
    assert.equal(population, printed.trim().split(' ').at(-1).replaceAll(',', ''), `the populations of ${name} differ`);
  }
  const [golly, ours] = [0, 1].map((side) => summarise(turns.map((turn) => turn[side].milliseconds)));
  const peak = Math.max(...turns.map(([, { kibibytes }]) => kibibytes)) / 1024;
  return [name, count, shown(golly), shown(ours), peak.toFixed(0), `${(golly.median / ours.median).toFixed(1)}×`];
}

if (!hasGolly) console.log('\nThe comparison with Golly needs bgolly, and its patterns and rules (GOLLY_DATA).');
for (const [algorithm, workloads] of hasGolly ? Object.entries(WORKLOADS) : []) {
  printTable(
    `Beside Golly's ${algorithm}`,
    ['', 'Generations', 'bgolly, ms', 'flatlife, ms', 'Peak, MiB', 'Speed'],
    workloads.map((workload) => compare(algorithm, workload)),
  );
}

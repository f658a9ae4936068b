// Shift against multiply, the test that the ZX-Life article leaves to its reader.

import { INDEXERS } from './support/indexers.js';
import { inFreshProcess, summarise } from './support/measure.js';
import { printTable, shown } from './support/table.js';
import { verdict } from './support/verdict.js';

/** The JIT compiles a little differently in each process, so one process is one sample. */
const PROCESSES = 9;
const SOURCE = `import { timeIndexers } from './support/time-indexers.js'; console.log(JSON.stringify(timeIndexers()));`;

/** For each task, each indexer's samples. */
function samplesWith(flags) {
  const runs = Array.from({ length: PROCESSES }, () => inFreshProcess(SOURCE, flags));
  return runs[0].map((indexers, task) => indexers.map((_, indexer) => runs.map((run) => run[task][indexer])));
}

const heading = ['', 'Alone', 'In a step', 'Alone, `--jitless`', 'In a step, `--jitless`'];
const columns = [...samplesWith([]), ...samplesWith(['--jitless'])];
const rowsOf = (describe) =>
  Object.keys(INDEXERS).map((name, indexer) => [name, ...columns.map((column) => describe(column[indexer]))]);

const times = rowsOf((samples) => shown(summarise(samples.map(({ nanoseconds }) => nanoseconds))));
const [[shift], ...verdicts] = rowsOf((samples) => verdict(samples.map(({ ratio }) => ratio)));

printTable('Shift against multiply on a 32×16 board, in nanoseconds a cell', heading, times);
printTable(`Compared with ${shift}, turn by turn`, heading, verdicts);
if (verdicts.flat().includes('too noisy')) {
  console.log(
    '\nWhere it is too noisy, the processes disagreed, and the times above show nothing. A quieter machine may settle it.',
  );
}

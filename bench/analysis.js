// What it takes to say what becomes of a pattern, and to count what soups leave.

import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { analyse, census, createBoard, identify } from 'flatlife';
import { inFreshProcess, inTurns, time } from './support/measure.js';
import { figure, printTable, shown } from './support/table.js';
import { builtIn, collected, readPattern } from './support/workloads.js';

const PATTERNS = [
  builtIn('rPentomino', '0'),
  builtIn('acorn', '0'),
  collected('lidka-predecessor.rle', '0'),
  builtIn('gosperGun', '0'),
  collected('puffer-train.rle', '0'),
];

function analysing({ name, file }) {
  const path = file();
  if (!path) return [name, 'not installed', ''];
  const pattern = readPattern(path);
  const { kind, lifespan, period } = analyse(pattern);
  assert.notEqual(kind, 'unknown');
  const answer = kind === 'stabilises' ? `stabilises at ${lifespan}` : `${kind} of period ${period}`;
  return [name, answer, shown(time(() => analyse(pattern), { samples: 3 }))];
}

printTable('`analyse`', ['', 'Answer', 'Milliseconds'], PATTERNS.map(analysing));

const BOXES = Array.from({ length: 2 ** 16 - 1 }, (_, i) => createBoard(4, 4, (x, y) => ((i + 1) >> (4 * y + x)) & 1));
const searching = (limit) => () => BOXES.filter((box) => identify(box, { limit }).period > 1);
printTable(
  '`identify` on every pattern in a 4×4 box',
  ['Limit', 'Milliseconds for all 65,535'],
  [8, 64].map((limit) => [`${limit}`, shown(time(searching(limit), { samples: 3 }))]),
);

/** Soups a second. */
function timed(soups, run) {
  return () => {
    const started = performance.now();
    run(soups);
    return (1000 * soups) / (performance.now() - started);
  };
}

const COMMAND = join(import.meta.dirname, '../dist/cli.js');
const inCommand = (threads) => (soups) =>
  execFileSync(process.execPath, [
    COMMAND,
    ...`census --seed bench --soups ${soups} --threads ${threads} --json`.split(' '),
  ]);

const CENSUSES = [
  ['`census`, 5,000 soups', timed(5000, (soups) => census({ seed: 'bench', soups }))],
  ['`flatlife census`, 100,000 soups, one thread', timed(100_000, inCommand(1))],
  ['`flatlife census`, 100,000 soups, two threads', timed(100_000, inCommand(2))],
];
const rates = inTurns(
  3,
  CENSUSES.map(([, measure]) => measure),
);
printTable(
  'A census of Life',
  ['', 'Soups a second'],
  CENSUSES.map(([name], i) => [name, shown(rates[i])]),
);

/** The memory of a process after each of two censuses, one ten times the other. */
const memory = inFreshProcess(
  `import { census } from 'flatlife';
  console.log(JSON.stringify([10_000, 100_000].map((soups) => {
    census({ seed: 'memory ' + soups, soups });
    gc();
    return [soups, process.memoryUsage().heapUsed, 1024 * process.resourceUsage().maxRSS];
  })));`,
  ['--expose-gc'],
);
printTable(
  "A census's memory, in MiB",
  ['Soups', 'Heap kept', 'Peak of the process'],
  memory.map(([soups, ...bytes]) => [soups.toLocaleString('en'), ...bytes.map((each) => figure(each / 2 ** 20))]),
);

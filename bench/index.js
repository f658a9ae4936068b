// `npm run bench` runs every suite, and `npm run bench -- engines` one. Each has a process to itself.

import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { join } from 'node:path';

const SUITES = ['engines', 'boards', 'models', 'threads', 'golly', 'auto', 'analysis', 'costs', 'indexing'];

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !SUITES.includes(name));
if (unknown) {
  console.error(`there is no suite "${unknown}"; there are ${SUITES.join(', ')}`);
  process.exit(2);
}

console.log(`${cpus()[0].model}, Node ${process.version}. Each figure is a median ± its median absolute deviation.`);
for (const name of asked.length ? asked : SUITES) {
  execFileSync(process.execPath, [join(import.meta.dirname, `${name}.js`)], { stdio: 'inherit' });
}

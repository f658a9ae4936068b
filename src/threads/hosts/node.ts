// Workers in Node. The build for browsers has ./browser.ts in place of this file.

import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Spawn } from '../pool';
import source from '../worker?source';

export const countCores = availableParallelism;

/** Node always has shared memory. */
export function checkHost(): void {}

export const spawn: Spawn = (onAnswer, onDeath) => {
  const script = `'use strict';const port=require('node:worker_threads').parentPort;${source}`;
  // `eval` only says that this is a script's text and not its path; Bun takes no data URL this long. The program's own
  // options, such as a loader or --input-type, are nothing to do with that script.
  const worker = new Worker(script, { eval: true, execArgv: [] });
  worker.on('message', onAnswer);
  worker.on('error', onDeath);
  worker.on('exit', (code) => onDeath(new Error(`it exited with code ${code}`)));
  return {
    post: (message) => worker.postMessage(message),
    hold: (isHeld) => (isHeld ? worker.ref() : worker.unref()),
    terminate: () => worker.terminate(),
  };
};

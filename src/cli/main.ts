#!/usr/bin/env node
import { parentPort } from 'node:worker_threads';
import { CommanderError } from 'commander';
import { serveBatches } from './census/threads';
import { messageOf } from './errors';
import { releaseSignals } from './output/signals';
import { note } from './output/terminal';
import { createProgram } from './program';

async function main(): Promise<void> {
  try {
    await createProgram().parseAsync();
  } catch (error) {
    const isHelp = error instanceof CommanderError && /^commander\.(help|version)/.test(error.code);
    if (!isHelp) note(`flatlife: ${messageOf(error).replace(/^error: /, '')}`);
    process.exitCode = error instanceof CommanderError ? error.exitCode && 2 : 1;
  }
  await releaseSignals();
}

if (parentPort) await serveBatches(parentPort);
else await main();

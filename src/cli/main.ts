#!/usr/bin/env node
import { parentPort } from 'node:worker_threads';
import { serveBatches } from './census/threads';
import { runCommand } from './program';

if (parentPort) await serveBatches(parentPort);
else await runCommand(process.argv.slice(2));

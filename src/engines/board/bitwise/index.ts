// 32 cells a word, in plain JavaScript: four columns of eight bands (see ../packed/layout.ts).

import type { EngineFactory } from '../engine';
import { type Backend, createPackedEngine } from '../packed/backend';
import { workspaceOver } from '../packed/workspace';
import { runMoves } from './moves';
import { packRows, unpackRows } from './packing';
import { sweepCircuit, sweepCounts } from './sweep';

const BITWISE: Backend = {
  name: 'bitwise',
  allocate: (bytes) =>
    workspaceOver(new ArrayBuffer(bytes), (program, store) => ({
      ...(program.logics?.map((logic) => sweepCircuit(store, logic)) ?? [sweepCounts(store)]),
      pack: packRows(store, program),
      unpack: unpackRows(store, program),
      move: runMoves(store),
    })),
};

export const createBitwiseEngine: EngineFactory = (rule, edges) => createPackedEngine(BITWISE, rule, edges);

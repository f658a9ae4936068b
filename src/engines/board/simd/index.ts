// 128 cells a vector: sixteen columns of eight bands (see ../packed/layout.ts), in WebAssembly written for the rule.

import { compile, link, type Module, vectorMemory } from '../../../kernels/wasm/module';
import type { Automaton } from '../../../rules/automaton';
import { BEYOND_LIFE } from '../../../rules/families';
import { getOrCreate } from '../../../support/cache';
import type { EngineFactory } from '../engine';
import { ownSweepEngine } from '../other-families';
import { type Backend, createPackedEngine } from '../packed/backend';
import type { Kernels } from '../packed/kernels';
import { circuitProgram, type Program } from '../packed/program';
import { workspaceOver } from '../packed/workspace';
import { tallyUpTo } from '../tally';
import { runMoves } from './moves';
import { packRows, unpackRows } from './packing';
import { roundTrip } from './round-trip';
import { sweepCircuit, sweepCounts } from './sweep';

const modules = /* @__PURE__ */ new WeakMap<Program, Module<keyof Kernels>>();

function compileProgram(program: Program): Module<keyof Kernels> {
  return compile<keyof Kernels>({
    ...(program.logics?.map(sweepCircuit) ?? [sweepCounts]),
    pack: packRows(program),
    unpack: unpackRows(program),
    move: runMoves,
    roundTrip,
  });
}

/** Counting takes as much longer than a circuit, over this many cell updates, as deriving and compiling the circuit does. */
const repaysCircuit = /* @__PURE__ */ tallyUpTo<Automaton>(2 ** 26);

const SIMD: Backend = {
  name: 'simd',
  allocate(bytes) {
    const memory = vectorMemory(bytes);
    // V8 finds a kernel sooner in a plain object than among a module's exports.
    return (
      memory &&
      workspaceOver(memory.buffer, (program) => ({ ...link(memory, getOrCreate(modules, program, compileProgram)) }))
    );
  },
  upgrade: (rule, updates) => (repaysCircuit(rule, updates) ? circuitProgram(rule) : null),
};

export const createSimdEngine: EngineFactory = (rule, edges) => {
  const packed = createPackedEngine(SIMD, rule, edges);
  return (BEYOND_LIFE && typeof packed === 'string' && ownSweepEngine('simd', rule, edges)) || packed;
};

// `--threads`: workers take a board on from where an ordinary simulation has it.

import { type Board, createSimulation, type Layers, type Pattern, type Simulation } from 'flatlife';
import type { AnyWorld } from '../start';
import type { Runner } from './runner';
import { snapshotOfWorld } from './snapshot';

const PROGRESS_MILLISECONDS = 100;

/** A later board as the simulation itself would save it, with the name and comments of its file. */
function patternAfter(start: Simulation, board: Board, generation: number): Pattern {
  const empty = start.copy();
  empty.clear();
  const later = createSimulation(empty.toPattern(), { rule: start.rule, generation });
  later.place(board, 0, 0);
  return later.toPattern();
}

export async function threadedRunnerOf(start: AnyWorld, threads: number, layers: Layers | undefined): Promise<Runner> {
  if (start.kind !== 'simulation') throw new Error('--threads needs a bounded board: add --size WxH');
  if (start.rule.compiled === false)
    throw new Error('--threads needs a compiled rule; give this one inputs, and chance in place of varying');
  // Other runs need not wait for this to load.
  const { createThreadedSimulation } = await import('flatlife/threads');
  const { rule, edges, seed, generation } = start;
  const world = await createThreadedSimulation(start.toBoard(), { rule, edges, seed, generation, layers, threads });
  const first = snapshotOfWorld(start);
  const populationOf = ([dead]: number[]) => BigInt(world.width * world.height - dead);
  return {
    get generation() {
      return BigInt(world.generation);
    },
    async advance(count, { signal, onProgress }) {
      const from = world.generation;
      const timer = onProgress && setInterval(() => onProgress(world.generation - from), PROGRESS_MILLISECONDS);
      await world.advance(count, { signal }).finally(() => clearInterval(timer));
    },
    population: async () => populationOf(await world.countStates()),
    async snapshot() {
      const board = await world.toBoard();
      const counts = await world.countStates();
      return {
        ...first,
        generation: BigInt(world.generation),
        population: populationOf(counts),
        board: () => board,
        zoomedBoard: () => board,
        countStates: () => counts,
        pattern: () => patternAfter(start, board, world.generation),
      };
    },
  };
}

// flatlife/threads: one board, stepped by several workers in a memory that they share.

import type { BoardLike } from '../board/board';
import type { Pattern } from '../pattern/pattern';
import { checkInteger } from '../support/checks';
import {
  type AsyncSimulation,
  type AsyncSimulationOptions,
  prepareRun,
  QueuedSimulation,
} from '../worlds/async-simulation';
import { startBackend } from './backend';
import { checkHost, countCores, spawn } from './hosts/node';
import { layoutFor } from './shared-board';
import { threadsFor } from './strips';

export type { AsyncSimulation };

/** Options of {@link createThreadedSimulation}. */
export interface ThreadedSimulationOptions extends AsyncSimulationOptions {
  /** The most workers to use, up to 1024. A board too small to gain from them all uses fewer. Default: one for each core. */
  threads?: number | undefined;
}

const MAX_THREADS = 1024;

/**
 * A simulation that workers step together, while the calling thread stays free. It takes a board or a pattern as
 * `createSimulation` does, and any compiled rule. A page must be cross-origin isolated.
 *
 * @example
 * const world = await createThreadedSimulation(randomBoard({ width: 4096, height: 4096 }), { edges: 'torus' });
 * await world.advance(1000);
 * const board = await world.toBoard();
 * await world.close();
 */
export async function createThreadedSimulation(
  source: Pattern | BoardLike,
  options: ThreadedSimulationOptions = {},
): Promise<AsyncSimulation> {
  checkHost();
  const start = prepareRun('createThreadedSimulation', source, options, ['threads']);
  const { threads = countCores() } = options;
  checkInteger('threads', threads, 1, MAX_THREADS);
  const layout = layoutFor(start.setup);
  return new QueuedSimulation(start.setup, await startBackend(start, layout, threadsFor(layout.rows, threads), spawn));
}

// What a run needs of the world that it drives. All of it is asynchronous, so a world need not live on this thread.

import { advanceAsync } from 'flatlife';
import type { AnyWorld } from '../start';
import { type Snapshot, snapshotOfWorld } from './snapshot';

export interface AdvanceOptions {
  /** Aborting rejects, and leaves the world whole. */
  signal?: AbortSignal | undefined;
  onProgress?: ((done: bigint | number) => void) | undefined;
}

export interface Runner {
  readonly generation: bigint;
  advance(count: bigint, options: AdvanceOptions): Promise<void>;
  population(): Promise<bigint>;
  snapshot(): Promise<Snapshot>;
}

export function runnerOf(world: AnyWorld): Runner {
  return {
    get generation() {
      return BigInt(world.generation);
    },
    async advance(count, options) {
      // HashLife is quickest in one leap, so a run is cut into pieces only if somebody is listening.
      if (count > 1n && (options.signal || options.onProgress)) await advanceAsync(world, count, options);
      else world.advance(count);
    },
    population: async () => BigInt(world.population),
    snapshot: async () => snapshotOfWorld(world),
  };
}

/** A LifeHistory file is shown and counted as Life, and saved from a second world that has all its states. */
export function withHistory(life: Runner, history: Runner): Runner {
  return {
    get generation() {
      return history.generation;
    },
    async advance(count, options) {
      // The one that is saved goes first, so that an interruption keeps the most.
      await history.advance(count, options);
      await life.advance(count, { signal: options.signal });
    },
    population: () => life.population(),
    snapshot: async () => ({ ...(await life.snapshot()), withAllStates: (await history.snapshot()).pattern }),
  };
}

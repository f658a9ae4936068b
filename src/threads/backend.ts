// The calling thread's side. It never waits on an atomic: it posts a count of generations, and awaits the answers.

import type { Board } from '../board/board';
import { countStatesIn } from '../engines/board/engine';
import type { Backend, Setup, Signal } from '../worlds/async-simulation';
import { Pool, type Spawn } from './pool';
import { CONTROL } from './rounds';
import { type Layout, shareOut } from './shared-board';

/** The control words count in 32 bits. */
const MAX_GENERATIONS_A_CALL = 2 ** 30;
/** A signal may be any object with `aborted`, so it is looked at this often, in milliseconds. */
const SIGNAL_INTERVAL = 10;

const forgotten = /* @__PURE__ */ new FinalizationRegistry<Pool>((pool) => void pool.close());

class ThreadedBackend implements Backend {
  /** Undefined once it is closed, which lets its memory go, or once a worker has died with a generation half done. */
  #engine: Layout['engine'] | undefined;
  /** The generation at which the workers last stopped. */
  #settled: number;

  constructor(
    engine: Layout['engine'],
    generation: number,
    private readonly control: Int32Array,
    private readonly pool: Pool,
  ) {
    this.#engine = engine;
    this.#settled = generation;
    forgotten.register(this, pool);
  }

  get generation(): number {
    return this.#settled + Atomics.load(this.control, CONTROL.progress);
  }

  get #whole(): Layout['engine'] {
    if (!this.#engine) throw this.pool.failure;
    return this.#engine;
  }

  /** Gives how many of the generations were run. */
  async #run(generations: number): Promise<number> {
    const { control, pool } = this;
    if (pool.failure) throw pool.failure;
    const engine = this.#whole;
    Atomics.store(control, CONTROL.end, generations);
    this.#engine = undefined;
    await pool.call(() => generations);
    const done = Atomics.exchange(control, CONTROL.progress, 0);
    this.#settled += done;
    engine.moveOn(done);
    this.#engine = engine;
    return done;
  }

  async advance(generations: number, signal: Signal): Promise<void> {
    const { control } = this;
    Atomics.store(control, CONTROL.isAborted, 0);
    Atomics.store(control, CONTROL.hasFault, 0);
    const watch =
      signal && setInterval(() => Atomics.store(control, CONTROL.isAborted, +signal.aborted), SIGNAL_INTERVAL);
    try {
      for (let left = generations; left > 0; left -= MAX_GENERATIONS_A_CALL) {
        const count = Math.min(left, MAX_GENERATIONS_A_CALL);
        if ((await this.#run(count)) < count) return;
      }
    } finally {
      clearInterval(watch);
    }
  }

  readWindow(x: number, y: number, into: Board): void {
    this.#whole.readWindow(x, y, into);
  }

  edit(paint: (set: (x: number, y: number, state: number) => void) => void): void {
    const engine = this.#whole;
    paint((x, y, state) => engine.set(x, y, state));
  }

  countStates(): number[] {
    return countStatesIn(this.#whole);
  }

  close(): Promise<void> {
    this.#engine = undefined;
    return this.pool.close();
  }
}

/** Starts exactly this many workers on a copy of a board, whose states have been checked. */
export async function startBackend(
  { setup, board, generation }: { setup: Setup; board: Board; generation: number },
  layout: Layout,
  threads: number,
  spawn: Spawn,
): Promise<Backend> {
  const jobs = shareOut(layout, generation, threads);
  const pool = new Pool();
  try {
    for (let thread = 0; thread < threads; thread++) pool.add(spawn);
    layout.engine.load(board.cells, setup.layers);
    await pool.call((thread) => jobs[thread]);
  } catch (error) {
    await pool.close();
    throw error;
  }
  return new ThreadedBackend(layout.engine, generation, jobs[0].control, pool);
}

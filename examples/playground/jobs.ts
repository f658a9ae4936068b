// Long work: it runs in a worker, shows its own progress, and can be cancelled.

import { element, fromTemplate } from './page';
import { Cancelled, Remote } from './remote';
import type { WorkerFunctions } from './worker';

export type LifeWorker = Remote<WorkerFunctions>;
export type Call = LifeWorker['call'];

export const createWorker = (): LifeWorker =>
  new Remote(() => new Worker(new URL('./worker/index.ts', import.meta.url), { type: 'module' }));

/** A job that ends sooner than this is never shown. */
const DELAY_MILLISECONDS = 250;

/** Runs tasks one after another, whether or not those before them fail. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  add<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    const result = this.last.then(task);
    this.last = result.catch(() => {});
    return result;
  }
}

/** A job is on the page from when it is made, so it can be cancelled while it waits for its turn too. */
export class Job {
  private readonly row = fromTemplate('job');
  private readonly timer = setTimeout(() => element('jobs').append(this.row.root), DELAY_MILLISECONDS);
  private readonly controller = new AbortController();

  constructor(private readonly label: string) {
    this.row.part('span').textContent = `${label}…`;
    this.row.part('progress').ariaLabel = label;
    this.row.part('button').addEventListener('click', () => this.cancel());
  }

  cancel(reason: Error = new Cancelled()): void {
    this.controller.abort(reason);
    this.leavePage();
  }

  get isCancelled(): boolean {
    return this.controller.signal.aborted;
  }

  private leavePage(): void {
    clearTimeout(this.timer);
    this.row.root.remove();
  }

  /** The task has the worker to itself, through `call`. Cancelling stops that worker wherever it is. */
  async run<Result>(worker: LifeWorker, task: (call: Call) => Promise<Result>): Promise<Result> {
    const { signal } = this.controller;
    signal.onabort = () => worker.stop(signal.reason);
    worker.onProgress = ({ share, detail }) => {
      this.row.part('span').textContent = `${this.label}: ${detail}`;
      this.row.part('progress').value = share;
    };
    try {
      signal.throwIfAborted();
      return await task((name, ...parameters) => {
        signal.throwIfAborted();
        return worker.call(name, ...parameters);
      });
    } finally {
      signal.onabort = null;
      this.leavePage();
    }
  }
}

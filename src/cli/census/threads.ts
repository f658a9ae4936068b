// A census on many threads. Each takes the next batch of soups, and batches are summed in order, so what is done is
// always one unbroken range, and the sum does not depend on how many threads there are.

import { once } from 'node:events';
import { type MessagePort, Worker, workerData } from 'node:worker_threads';
import { type Census, type CensusOptions, census, mergeCensuses } from 'flatlife';
import { importRule } from '../input/rule-module';

export interface Search extends CensusOptions {
  first: number;
  /** Where `rule` came from, if that is a module. A function cannot be sent to a worker, so each imports it again. */
  module?: string | undefined;
}

type Batch = Pick<Search, 'first' | 'soups'>;

/** Long enough that messages cost nothing, and short enough that Ctrl-C and the last batch waste little. */
const BATCH_MILLISECONDS = 250;
const FIRST_BATCH = 4;

/** All that a worker thread does. */
export async function serveBatches(port: MessagePort): Promise<void> {
  const { module, ...search } = workerData as Search;
  const { rule } = module ? await importRule(module) : search;
  port.on('message', (batch: Batch) => port.postMessage(census({ ...search, rule, ...batch })));
}

export class ThreadedCensus {
  /** The soups from the first on, as far as they are done with no gap. */
  done: Census;
  private readonly waiting = new Map<number, Census>();
  private handedOut = 0;

  constructor(
    private readonly search: Search,
    private readonly threads: number,
  ) {
    const { module: _, ...options } = search;
    this.done = census({ ...options, soups: 0 });
  }

  /** Resolves when all is done, or soon after an abort. */
  async run(signal: AbortSignal, onProgress: (soups: number) => void): Promise<void> {
    const { search } = this;
    const count = Math.min(this.threads, Math.ceil(search.soups / FIRST_BATCH));
    const options = { workerData: { ...search, rule: search.module ? undefined : search.rule } };
    // The command is built as one file, so a worker starts from this one too, and main.ts tells the two apart.
    const workers = Array.from({ length: count }, () => new Worker(new URL(import.meta.url), options));
    try {
      await Promise.race([Promise.all(workers.map((worker) => this.feed(worker, onProgress))), once(signal, 'abort')]);
    } finally {
      await Promise.all(workers.map((worker) => worker.terminate()));
    }
  }

  private async feed(worker: Worker, onProgress: (soups: number) => void): Promise<void> {
    const { search, threads } = this;
    for (let size = FIRST_BATCH; this.handedOut < search.soups; ) {
      const offset = this.handedOut;
      // Batches shrink towards the end, so that the threads finish together.
      const soups = Math.min(size, Math.ceil((search.soups - offset) / threads));
      this.handedOut += soups;
      const started = performance.now();
      worker.postMessage({ first: search.first + offset, soups } satisfies Batch);
      const [part] = await once(worker, 'message');
      size = Math.min(Math.ceil((soups * BATCH_MILLISECONDS) / (performance.now() - started)), 4 * size);
      this.add(offset, part);
      onProgress(this.done.soups);
    }
  }

  private add(offset: number, part: Census): void {
    // A function too wide to fingerprint gets a digest of its own in each thread, but all of them loaded one module.
    const { ruleDigest } = this.done;
    this.waiting.set(offset, ruleDigest?.includes('unproven') ? { ...part, ruleDigest } : part);
    for (let next = this.waiting.get(this.done.soups); next; next = this.waiting.get(this.done.soups)) {
      this.waiting.delete(this.done.soups);
      this.done = mergeCensuses([this.done, next]);
    }
  }
}

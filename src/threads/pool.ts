import type { Message } from './job';

/** A worker, on any host. */
export interface Thread {
  post(message: Message): void;
  /** Whether it keeps the process alive. */
  hold?(isHeld: boolean): void;
  terminate(): unknown;
}

export type Spawn = (onAnswer: () => void, onDeath: (cause: Error) => void) => Thread;

/** The workers of one simulation. While they are idle it refers to nothing else, so the simulation can be collected. */
export class Pool {
  /** Why it can no longer run, once a worker has died. */
  failure: Error | undefined;
  readonly #threads: Thread[] = [];
  #call: { unanswered: number; resolve(): void; reject(error: Error): void } | undefined;

  add(spawn: Spawn): void {
    const onAnswer = () => {
      if (this.#call && !--this.#call.unanswered) this.#call.resolve();
    };
    const onDeath = (cause: Error) => {
      this.failure ??= new Error(`a worker thread has died: ${cause.message}`, { cause });
      this.#call?.reject(this.failure);
      // The others may be waiting for its strip.
      void this.close();
    };
    this.#threads.push(spawn(onAnswer, onDeath));
  }

  /** Sends each worker a message, and resolves when all have answered. */
  async call(messageFor: (thread: number) => Message): Promise<void> {
    if (this.failure) throw this.failure;
    try {
      await new Promise<void>((resolve, reject) => {
        this.#call = { unanswered: this.#threads.length, resolve, reject };
        this.#threads.forEach((thread, index) => {
          thread.hold?.(true);
          thread.post(messageFor(index));
        });
      });
    } finally {
      this.#call = undefined;
      for (const thread of this.#threads) thread.hold?.(false);
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.#threads.splice(0).map((thread) => thread.terminate()));
  }
}

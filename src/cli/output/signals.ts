// With no listener, Ctrl-C ends the process at once, even in the middle of a long step. With one, it waits for the event
// loop. So listening is all that it takes to get synchronous work done, such as turning a draft into a file.

import { setImmediate as nextTurn } from 'node:timers/promises';

const ENDING_SIGNALS = ['SIGHUP', 'SIGINT', 'SIGTERM'] as const;
const CHECK_MILLISECONDS = 20;

let listener: NodeJS.SignalsListener | undefined;

/** The new listener comes before the old one goes, so that there is no moment with none. */
function listenWith(next: NodeJS.SignalsListener | undefined): void {
  if (next === listener) return;
  for (const signal of ENDING_SIGNALS) {
    if (next) process.on(signal, next);
    if (listener) process.off(signal, listener);
  }
  listener = next;
}

/** Dies of the signal itself, which is how a shell knows to leave its loop too. Windows can send no SIGHUP. */
function endBy(signal: NodeJS.Signals): void {
  listenWith(undefined);
  process.kill(process.pid, process.platform === 'win32' ? 'SIGTERM' : signal);
}

export function holdSignals(): void {
  listenWith(listener ?? endBy);
}

/** Lets a held signal act. Only between two turns is the event loop sure to have looked for one. */
async function heedSignals(): Promise<void> {
  await nextTurn();
  await nextTurn();
}

export async function releaseSignals(): Promise<void> {
  if (listener) await heedSignals();
  listenWith(undefined);
}

/** Turns Ctrl-C and its kin into an abort, so that work can be saved before the process ends. */
export class Interruption {
  private readonly controller = new AbortController();
  readonly signal = this.controller.signal;
  private caught: NodeJS.Signals | undefined;
  private nextCheck = 0;

  /** Unless `isCaught`, signals are left to end the process at once. */
  constructor(readonly isCaught = true) {
    if (!isCaught) return;
    // npx passes Ctrl-C on, so one press may come twice, and the second must not cut the saving short.
    listenWith((signal) => {
      this.caught ??= signal;
      this.controller.abort(new Error('interrupted'));
    });
  }

  /** Throws if a signal has come. It is cheap enough for every turn of a loop. */
  async check(): Promise<void> {
    if (!this.isCaught || performance.now() < this.nextCheck) return;
    await heedSignals();
    this.nextCheck = performance.now() + CHECK_MILLISECONDS;
    this.signal.throwIfAborted();
  }

  /** Once the work is safe, a signal that came has its usual effect. */
  async end(): Promise<void> {
    await releaseSignals();
    if (this.caught) endBy(this.caught);
  }
}

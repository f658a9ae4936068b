// Workers in a page, or in another worker. It has the same exports as ./node.ts.

import { once } from '../../support/cache';
import type { Spawn } from '../pool';
import source from '../worker?source';

export function countCores(): number {
  return navigator.hardwareConcurrency || 1;
}

export function checkHost(): void {
  if (globalThis.crossOriginIsolated === false) {
    throw new Error(
      'threads need shared memory, which only a cross-origin isolated page has; serve the page from https or localhost ' +
        'with the headers Cross-Origin-Opener-Policy: same-origin and Cross-Origin-Embedder-Policy: require-corp, ' +
        'or use createSimulation',
    );
  }
  if (typeof SharedArrayBuffer === 'undefined' || typeof Worker === 'undefined')
    throw new Error('threads need SharedArrayBuffer and Worker, which this host does not give; use createSimulation');
}

const scriptUrl = /* @__PURE__ */ once(() =>
  URL.createObjectURL(new Blob([`'use strict';const port=self;${source}`], { type: 'text/javascript' })),
);

const CANNOT_START = 'it could not start; a Content-Security-Policy must allow worker-src blob:';

/** WebKit throws at once for what other browsers report in an event. */
function createWorker(): Worker {
  try {
    return new Worker(scriptUrl(), { name: 'flatlife' });
  } catch (cause) {
    throw new Error(`a worker thread has died: ${CANNOT_START}`, { cause });
  }
}

export const spawn: Spawn = (onAnswer, onDeath) => {
  const worker = createWorker();
  worker.onmessage = onAnswer;
  worker.onerror = (event) => {
    // The call rejects with it, so the page need not also hear of it as uncaught.
    event.preventDefault();
    onDeath(new Error(event.message || CANNOT_START));
  };
  return { post: (message) => worker.postMessage(message), terminate: () => worker.terminate() };
};

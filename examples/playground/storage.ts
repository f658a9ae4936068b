// Keeps the work in the browser. A tab that is reloaded gets its own back, and a new tab gets the latest.

import type { Editor, Resumed } from './editor';
import { Queue } from './jobs';
import { type Entry, editsAfter } from './journal';
import type { Presentation, Snapshot } from './model';
import { attempt, LastingError, showNotice } from './notices';
import type { Run } from './run';
import type { Stage } from './stage';

interface Work {
  readonly tab: string;
  readonly time: number;
  readonly snapshot: Snapshot;
  readonly run: Run;
  readonly presentation: Presentation;
  /** Of the last entry in the journal that the snapshot holds. Release 1.1.0 stored none. */
  readonly serial?: number;
}

/** What a later release cannot read must go under another name. */
const NAME = 'flatlife-work-1';
const JOURNAL = 'flatlife-journal-1';
const MAX_TABS = 8;
const GESTURE_POLL_MILLISECONDS = 50;
const WHILE_RUNNING_MILLISECONDS = 1000;
/** Keeping a large world takes long, so it waits this many times as long before the next time. */
const REST = 10;

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

let database: Promise<IDBDatabase> | undefined;

async function openStore(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  if (!database) {
    const request = indexedDB.open(NAME);
    request.onupgradeneeded = () =>
      request.result.createObjectStore(NAME, { keyPath: 'tab' }).createIndex('time', 'time');
    database = resultOf(request);
  }
  return (await database).transaction(NAME, mode).objectStore(NAME);
}

/** The session's storage belongs to this tab, and can still be written as the page closes. */
const tabState = (): Partial<Work> => JSON.parse(sessionStorage.getItem(NAME) ?? '{}');

function resumed(work: Work): Resumed {
  const { tab, entries = [] }: { tab?: string; entries?: Entry[] } = JSON.parse(localStorage.getItem(JOURNAL) ?? '{}');
  return { ...work, unstored: tab === work.tab ? editsAfter(work.serial ?? Infinity, entries) : [] };
}

/** Undefined if there is none, or the browser keeps nothing. */
export async function storedWork(): Promise<Resumed | undefined> {
  try {
    const { tab, presentation } = tabState();
    const store = await openStore('readonly');
    const own: Work | undefined = tab ? await resultOf(store.get(tab)) : undefined;
    if (own) return resumed({ ...own, presentation: presentation ?? own.presentation });
    const latest: Work | undefined = (await resultOf(store.index('time').openCursor(null, 'prev')))?.value;
    return latest && resumed(latest);
  } catch {
    return undefined;
  }
}

async function store(work: Work): Promise<void> {
  const works = await openStore('readwrite');
  works.put(work);
  const tabs = await resultOf(works.index('time').getAllKeys());
  for (const tab of tabs.slice(0, -MAX_TABS)) works.delete(tab);
  await new Promise((resolve, reject) => {
    works.transaction.oncomplete = resolve;
    works.transaction.onabort = () => reject(works.transaction.error);
  });
}

export function keepStoring(stage: Stage, editor: Editor): void {
  const { journal } = editor;
  const queue = new Queue();
  let tab: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let hasWarned = false;
  let isQueued = false;
  const keep = async () => {
    isQueued = false;
    // The journal holds a stroke until it ends.
    if (editor.gesture && !stage.isRunning) return keepIn(GESTURE_POLL_MILLISECONDS);
    const started = performance.now();
    const serial = journal.applied;
    try {
      tab ??= tabState().tab ?? `${Math.random()}`;
      sessionStorage.setItem(NAME, JSON.stringify({ tab }));
      const { run } = editor;
      const { presentation } = stage;
      await store({ tab, time: Date.now(), serial, run, presentation, snapshot: await stage.snapshot() });
    } catch {
      const problem = new LastingError('This browser will not keep your work, so save a file before you leave.');
      if (!hasWarned) showNotice(problem.message, problem);
      hasWarned = true;
    }
    journal.forgetUpTo(serial);
    if (stage.isRunning) keepIn(Math.max(WHILE_RUNNING_MILLISECONDS, REST * (performance.now() - started)));
  };
  const keepIn = (milliseconds: number) => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (!isQueued) queue.add(keep);
      isQueued = true;
    }, milliseconds);
  };
  stage.on('running', () => keepIn(0));
  // A running world is stored every so often anyway, however much is poured on it.
  stage.on('edit', () => (stage.isRunning && editor.gesture) || keepIn(0));

  const leave = () => {
    if (!tab) return;
    sessionStorage.setItem(NAME, JSON.stringify({ tab, presentation: stage.presentation }));
    const { entries } = journal;
    if (entries.some(({ edit }) => edit)) localStorage.setItem(JOURNAL, JSON.stringify({ tab, entries }));
  };
  addEventListener('pagehide', () => attempt(leave));
  // A phone may end a hidden page without a word.
  document.addEventListener('visibilitychange', () => document.hidden && attempt(leave));
}

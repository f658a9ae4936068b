// Keeps the work in the browser. A tab that is reloaded gets its own back, and a new tab gets the latest.

import type { Editor, Run } from './editor';
import type { Presentation, Snapshot } from './model';
import { showNotice } from './notices';
import type { Stage } from './stage';

export interface Work {
  readonly tab: string;
  readonly time: number;
  readonly snapshot: Snapshot;
  readonly run: Run;
  readonly presentation: Presentation;
}

/** What a later release cannot read must go under another name. */
const NAME = 'flatlife-work-1';
const MAX_TABS = 8;
const AFTER_EDIT_MILLISECONDS = 50;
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

/** Undefined if there is none, or the browser keeps nothing. */
export async function storedWork(): Promise<Work | undefined> {
  try {
    const { tab, presentation } = tabState();
    const store = await openStore('readonly');
    const own: Work | undefined = tab ? await resultOf(store.get(tab)) : undefined;
    if (own) return { ...own, presentation: presentation ?? own.presentation };
    return (await resultOf(store.index('time').openCursor(null, 'prev')))?.value;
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
  let tab: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let hasWarned = false;
  const keep = async () => {
    const started = performance.now();
    try {
      tab ??= tabState().tab ?? `${Math.random()}`;
      sessionStorage.setItem(NAME, JSON.stringify({ tab }));
      const { run } = editor;
      await store({ tab, time: Date.now(), run, presentation: stage.presentation, snapshot: await stage.snapshot() });
    } catch (error) {
      if (!hasWarned) showNotice('This browser will not keep your work, so save a file before you leave.', error);
      hasWarned = true;
    }
    if (stage.isRunning) keepIn(Math.max(WHILE_RUNNING_MILLISECONDS, REST * (performance.now() - started)));
  };
  const keepIn = (milliseconds: number) => {
    clearTimeout(timer);
    timer = setTimeout(keep, milliseconds);
  };
  for (const event of ['edit', 'running'] as const) stage.on(event, () => keepIn(AFTER_EDIT_MILLISECONDS));
  addEventListener(
    'pagehide',
    () => tab && sessionStorage.setItem(NAME, JSON.stringify({ tab, presentation: stage.presentation })),
  );
}

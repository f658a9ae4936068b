// The population of each generation, as CSV. It is written as it comes, so a run that is cut short leaves its rows.

import { closeSync, openSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { naming } from '../errors';
import { checkWritable, destinationOf, firstUnused, packedFor, replace } from '../output/files';
import { notePassing, writeTo } from '../output/terminal';
import type { Plan } from './options';
import type { Recorder, Snapshot } from './snapshot';

const FLUSH_MILLISECONDS = 100;

/** Where the rows go until the run is complete: beside an older file, and otherwise straight to their place. */
function draftFor(path: string): string {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return path;
  return firstUnused((number) => join(dirname(path), basename(path).replace(/\.|$/, `.partial-${number}$&`)));
}

/** The states that get a column. The plane has no end of cells in state 0. */
function statesCounted({ rule, ruleName, isFramed }: Snapshot): number[] {
  if (!rule) throw new Error(`--by-state needs the rule ${ruleName}, to know its states; add --rule`);
  return Array.from({ length: rule.states }, (_, state) => state).slice(isFramed ? 0 : 1);
}

export function seriesRecorder(name: string, first: Snapshot, { byState }: Plan): Recorder {
  checkWritable(name);
  const destination = destinationOf(name);
  const draft = typeof destination === 'string' ? draftFor(destination) : undefined;
  const states = byState ? statesCounted(first) : [];
  let descriptor = typeof destination === 'number' ? destination : undefined;
  let rows = `${['generation', 'population', ...states.map((state) => `state${state}`)]}\n`;
  let lastFlush = -Infinity;

  const flush = () => {
    if (!draft) notePassing('');
    descriptor ??= openSync(draft as string, 'w');
    // Pieces that are packed one by one make a good gzip file.
    writeTo(descriptor, packedFor(name, rows));
    rows = '';
    lastFlush = performance.now();
  };
  const close = () => {
    flush();
    if (draft) closeSync(descriptor as number);
    descriptor = undefined;
  };
  return {
    each(snapshot) {
      const counts = byState ? snapshot.countStates() : [];
      rows += `${[snapshot.generation, snapshot.population, ...states.map((state) => counts[state] ?? 0)]}\n`;
      if (performance.now() - lastFlush > FLUSH_MILLISECONDS) naming(name, flush);
    },
    finish: () =>
      naming(name, () => {
        close();
        if (draft && draft !== destination) replace(destination as string, draft);
      }),
    abandon() {
      if (descriptor === undefined) return undefined;
      close();
      return draft && `The series so far is in ${draft}`;
    },
  };
}

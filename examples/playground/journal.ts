// The changes that were asked for and are not stored yet. Storing takes a worker and a database, and a page that is
// closing can wait for neither, so it leaves its journal behind and the next page makes those edits again.

import type { Choice, Edit } from './model';

export interface Entry {
  /** Later entries have greater serial numbers, from one page to the next too. */
  readonly serial: number;
  /** None for a change that brought another world, which cannot be made again. */
  readonly edit?: Edit | Choice | undefined;
}

export class Journal {
  entries: readonly Entry[] = [];
  /** The serial number of the last change that is in the world on show. */
  applied = Date.now();
  private latest = this.applied;

  add(edit?: Edit | Choice): number {
    this.latest = Math.max(this.latest + 1, Date.now());
    this.entries = [...this.entries, { serial: this.latest, edit }];
    return this.latest;
  }

  remove(serial: number): void {
    this.entries = this.entries.filter((entry) => entry.serial !== serial);
  }

  forgetUpTo(serial: number): void {
    this.entries = this.entries.filter((entry) => entry.serial > serial);
  }
}

/** The edits that a stored world lacks, as far as the first change that brought another. */
export function editsAfter(stored: number, entries: readonly Entry[]): (Edit | Choice)[] {
  const edits: (Edit | Choice)[] = [];
  for (const { edit } of entries.filter(({ serial }) => serial > stored)) {
    if (!edit) break;
    edits.push(edit);
  }
  return edits;
}

// What is left of a table's transitions after some cells have been asked. Equal things are one object here, so that
// they can be compared by identity.

import { getOrCreate } from '../../support/cache';
import { tooIntricate } from '../tree/tree';

export interface StateSet {
  readonly id: number;
  readonly states: readonly number[];
  /** 1 for each state that is in it. */
  readonly has: Uint8Array;
  /** The remainders that want this set next, by what is then left. */
  readonly before: Map<Remainder, Remainder>;
}

/** The next cell may be one of `wanted`, and then `rest` is left. */
export interface Way {
  readonly wanted: StateSet;
  readonly rest: Remainder;
}

export interface Remainder {
  readonly id: number;
  readonly outcome: number;
  /** Whether it matches whatever comes, so that nothing after it matters. */
  readonly certain: boolean;
  /** Under `permute` there are several. There is none once every cell has been asked. */
  readonly ways: readonly Way[];
  /** For whoever goes through a list, to note that it has been met. */
  mark: number;
}

/** A second or two of work. A step is one look at an item of a list, and making an object counts as many. */
const MAX_STEPS = 100_000_000;
export const STEPS_TO_MAKE = 100;

export class Remainders {
  private readonly sets = new Map<string, StateSet>();
  private readonly unordered = new Map<string, Remainder>();
  private readonly ends: Remainder[] = [];
  private count = 0;
  private steps = 0;

  constructor(readonly states: number) {}

  /** Counts work that is done, or about to be. */
  spend(steps: number): void {
    this.steps += steps;
    if (this.steps > MAX_STEPS) throw tooIntricate();
  }

  setOf(members: readonly number[]): StateSet {
    this.spend(STEPS_TO_MAKE + 50 * members.length);
    const states = [...new Set(members)].sort((a, b) => a - b);
    return getOrCreate(this.sets, states.join(), () => {
      const has = new Uint8Array(this.states);
      for (const state of states) has[state] = 1;
      return { id: this.sets.size, states, has, before: new Map() };
    });
  }

  /** What is left of a transition that has matched. */
  end(outcome: number): Remainder {
    this.ends[outcome] ??= this.create(outcome, []);
    return this.ends[outcome];
  }

  before(wanted: StateSet, rest: Remainder): Remainder {
    return getOrCreate(wanted.before, rest, () => this.create(rest.outcome, [{ wanted, rest }]));
  }

  /** The sets must be sorted by their ids. */
  beforeInAnyOrder(sets: readonly StateSet[], rest: Remainder): Remainder {
    if (!sets.length) return rest;
    this.spend(STEPS_TO_MAKE);
    return getOrCreate(this.unordered, `${sets.map(({ id }) => id)} ${rest.id}`, () => {
      const without = (place: number) => sets.filter((_, i) => i !== place);
      const wayBy = (wanted: StateSet) => ({
        wanted,
        rest: this.beforeInAnyOrder(without(sets.indexOf(wanted)), rest),
      });
      return this.create(rest.outcome, [...new Set(sets)].map(wayBy));
    });
  }

  private create(outcome: number, ways: readonly Way[]): Remainder {
    this.spend(STEPS_TO_MAKE);
    const certain = ways.every(({ wanted, rest }) => wanted.states.length === this.states && rest.certain);
    return { id: this.count++, outcome, certain, ways, mark: 0 };
  }
}

// Asks a user's function about every case, and for each way that its calls to `chance` can come out.

import { hashesBelow } from '../../program/chance';
import { countCases, type Program, sizesOf, type Table } from '../../program/program';
import { getOrCreate } from '../../support/cache';
import { checkChance } from './context';
import { blame, type Failure, NO_ENTRY, type UserFunction } from './user-function';

/** A function with no more cases than this is asked about each when its rule is made. */
export const MAX_CASES = 1 << 21;
/** That is given up after this many calls, of which one that throws counts as many; or at a cell with this many draws. */
export const MAX_CALLS = 1 << 22;
const CALLS_A_THROW = 256;
const MAX_DRAWS = 32;
const MAX_DRAW_WORDS = 1 << 20;

const GIVEN_UP = /* @__PURE__ */ Symbol('given up');
const CERTAIN = 2 ** 32;

export interface Tabulating {
  /** Whether a case that the function fails on may be impossible, and so is only marked as a fault. */
  readonly marksFaults: boolean;
  readonly maxCalls: number;
}

class Tabulator {
  readonly draws: number[] = [];
  hasFaults = false;
  private readonly call;
  private readonly context;
  private readonly knownDraws = new Map<string, number>();
  private callsLeft: number;
  /** How the uncertain draws of the present call are to come out. Those past the end fail. */
  private readonly script: boolean[] = [];
  /** The number and the limit of each uncertain draw that the present call has made. */
  private made: [number: number, limit: number][] = [];
  private drawCount = 0;

  constructor(
    private readonly next: UserFunction,
    private readonly options: Tabulating,
  ) {
    this.call = next.createCaller();
    this.context = next.context === 'chance' ? { chance: (p: number) => this.chance(p) } : undefined;
    this.callsLeft = options.maxCalls;
  }

  private chance(p: number): boolean {
    const hashes = hashesBelow(checkChance(p, this.drawCount));
    const number = this.drawCount++;
    if (number >= MAX_DRAWS) throw GIVEN_UP;
    if (hashes === 0 || hashes === CERTAIN) return hashes > 0;
    return this.script[this.made.push([number, (hashes - 1) | 0]) - 1] ?? false;
  }

  private fail(values: Int32Array, failure: Failure): number {
    if (!this.options.marksFaults) throw blame(this.next, this.next.describeCase(values), undefined, failure);
    this.hasFaults = true;
    return this.next.states;
  }

  private callOnce(values: Int32Array): number {
    this.drawCount = 0;
    let answer: unknown;
    let thrown: Failure | undefined;
    try {
      answer = this.call(values, this.context);
    } catch (cause) {
      thrown = { cause };
    }
    this.callsLeft -= thrown ? CALLS_A_THROW : 1;
    if (this.callsLeft < 0 || this.drawCount > MAX_DRAWS) throw GIVEN_UP;
    const entry = thrown ? NO_ENTRY : this.next.entryOf(answer);
    return entry === NO_ENTRY ? this.fail(values, thrown ?? { answer }) : entry;
  }

  /** The entry for a case, given the script so far. Each draw that it leaves open has failed, and now succeeds in turn. */
  entryFor(values: Int32Array): number {
    if (!this.context) return this.callOnce(values);
    const { script } = this;
    const scripted = script.length;
    const made: typeof this.made = [];
    this.made = made;
    let entry = this.callOnce(values);
    for (let draw = made.length - 1; draw >= scripted; draw--) {
      script.length = draw;
      script.fill(false, scripted).push(true);
      entry = this.drawBetween(made[draw], this.entryFor(values), entry);
    }
    script.length = scripted;
    return entry;
  }

  private drawBetween([number, limit]: [number, number], success: number, failure: number): number {
    if (success === failure) return success;
    if (this.draws.length > MAX_DRAW_WORDS) throw GIVEN_UP;
    const words = [number, limit, success, failure];
    return getOrCreate(this.knownDraws, words.join(), () => ~(this.draws.push(...words) - words.length));
  }
}

/** The function's program as a table, or undefined if filling that takes too much. */
export function tabulate(next: UserFunction, options: Tabulating): Program<Table> | undefined {
  const { states, inputs, isBlock } = next;
  const sizes = sizesOf(next);
  const casesOfState = countCases(sizes) / states;
  const Entries = isBlock || next.context === 'chance' ? Int32Array : states < 256 ? Uint8Array : Uint16Array;
  const entries = new Entries(states * casesOfState);
  const tabulator = new Tabulator(next, options);
  const values = new Int32Array(inputs.length);
  try {
    // The first input is a cell. It changes fastest, because it is the cheapest argument to change.
    for (let rest = 0; rest < casesOfState; rest++) {
      for (let state = 0; state < states; state++) {
        values[0] = state;
        entries[state * casesOfState + rest] = tabulator.entryFor(values);
      }
      for (let input = inputs.length - 1; input > 0 && ++values[input] === sizes[input]; input--) values[input] = 0;
    }
  } catch (error) {
    if (error === GIVEN_UP) return undefined;
    throw error;
  }
  const { draws, hasFaults } = tabulator;
  const body: Table = { kind: 'table', entries, draws: Int32Array.from(draws), hasFaults };
  return { states, inputs, body, isBlock };
}

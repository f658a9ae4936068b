// Asks a user's function about every case, and for each way that its calls to `chance` can come out.

import { hashesBelow } from '../../program/chance';
import { countCases, DRAW, type Program, sizesOf, type Table } from '../../program/program';
import { QuadTable } from '../../support/record-table';
import { chanceContext, checkChance } from './context';
import { blame, type Failure, NO_ENTRY, type UserFunction } from './user-function';

/** A function with no more cases than this is asked about each when its rule is made. */
export const MAX_CASES = 1 << 21;
/** Tabulating is given up after this much work, counted in calls of the function. */
export const MAX_CALLS = 1 << 22;
/** What a throw and a draw each cost, beside a plain call. */
const CALLS_A_THROW = 256;
const DRAWS_A_CALL = 4;
/** Tabulating is also given up at a case that makes more draws than this. */
const MAX_DRAWS = 32;
const MAX_DIFFERENT_DRAWS = 1 << 18;

const GIVEN_UP = /* @__PURE__ */ Symbol('given up');
const CERTAIN = 2 ** 32;

export interface Tabulating {
  /** Whether a case that the function fails on may be impossible, and so is only marked as a fault. */
  readonly marksFaults: boolean;
  readonly maxCalls: number;
}

class Tabulator {
  hasFaults = false;
  private readonly call;
  private readonly context;
  /** Each different draw, once. Their ids start at 1. */
  private readonly draws = new QuadTable(DRAW.words, Infinity, 1);
  private callsLeft: number;
  /** A bit for each uncertain draw of the present call, which is 1 if it is to succeed. */
  private script = 0;
  /** How many draws the present call has made, how many of them were uncertain, and the number and limit of each of those. */
  private drawCount = 0;
  private uncertainCount = 0;
  private readonly numbers = new Int32Array(MAX_DRAWS);
  private readonly limits = new Int32Array(MAX_DRAWS);

  constructor(
    private readonly next: UserFunction,
    private readonly options: Tabulating,
  ) {
    this.call = next.createCaller();
    this.context = next.context === 'chance' ? chanceContext((p) => this.chance(p)) : undefined;
    this.callsLeft = options.maxCalls;
  }

  private chance(p: number): boolean {
    const hashes = hashesBelow(checkChance(p, this.drawCount));
    const number = this.drawCount++;
    if (number >= MAX_DRAWS) throw GIVEN_UP;
    if (hashes === 0 || hashes === CERTAIN) return hashes > 0;
    const draw = this.uncertainCount++;
    this.numbers[draw] = number;
    this.limits[draw] = hashes - 1;
    return ((this.script >> draw) & 1) === 1;
  }

  private fail(values: Int32Array, failure: Failure): number {
    if (!this.options.marksFaults) throw blame(this.next, this.next.describeCase(values), undefined, failure);
    this.hasFaults = true;
    return this.next.states;
  }

  private callOnce(values: Int32Array): number {
    this.drawCount = this.uncertainCount = 0;
    let answer: unknown;
    let thrown: Failure | undefined;
    try {
      answer = this.call(values, this.context);
    } catch (cause) {
      thrown = { cause };
    }
    this.callsLeft -= thrown ? CALLS_A_THROW : 1 + Math.floor(this.drawCount / DRAWS_A_CALL);
    if (this.callsLeft < 0 || this.drawCount > MAX_DRAWS) throw GIVEN_UP;
    const entry = thrown ? NO_ENTRY : this.next.entryOf(answer);
    return entry === NO_ENTRY ? this.fail(values, thrown ?? { answer }) : entry;
  }

  /**
   * The entry for a case whose first `scripted` uncertain draws come out as `script` says. All later ones fail at first,
   * and then each succeeds in turn, from the last back.
   */
  entryFor(values: Int32Array, script = 0, scripted = 0): number {
    this.script = script;
    let entry = this.callOnce(values);
    for (let draw = this.uncertainCount - 1; draw >= scripted; draw--) {
      const success = this.entryFor(values, script | (1 << draw), draw + 1);
      if (success === entry) continue;
      if (this.draws.count > MAX_DIFFERENT_DRAWS) throw GIVEN_UP;
      entry = ~(DRAW.words * (this.draws.intern(this.numbers[draw], this.limits[draw], success, entry) - 1));
    }
    return entry;
  }

  listDraws(): Int32Array {
    return this.draws.records.slice(DRAW.words, DRAW.words * this.draws.count);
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
  const body: Table = { kind: 'table', entries, draws: tabulator.listDraws(), hasFaults: tabulator.hasFaults };
  return { states, inputs, body, isBlock };
}

// Turns a list of transitions into a decision tree, much as patterns are compiled into a finite automaton.
//
// After some cells have been asked, what is left of a transition is a *remainder*: the sets of states that it still
// wants. A node of the tree is the list of remainders that may still match, in order of priority. Equal lists
// are one node, so the work follows the size of the tree, not the number of cases. Under `permute` a remainder's sets
// may be met in any order, and so no line is ever multiplied by 8!. The cell itself is asked first: each of its states
// has a few lines of its own, which would otherwise be multiplied together.

import { ITSELF, type Tap } from '../../board/neighbourhood';
import { getOrCreate } from '../../support/cache';
import { growTree, type RuleTree, TooLarge } from '../tree/tree';
import { type Remainder, Remainders, STEPS_TO_MAKE, type StateSet, type Way } from './remainders';
import { bindingsOf, boundVariables, layoutOf, statesOf, type Table } from './table';

type List = readonly Remainder[];

/** Neighbours in a list that have the same outcome may change places. This numbers each item by its run of them. */
function forEachInRun(list: List, visit: (item: Remainder, run: number) => void): void {
  for (let i = 0, run = 0; i < list.length; i++) {
    if (i && list[i].outcome !== list[i - 1].outcome) run++;
    visit(list[i], run);
  }
}

class TreeBuilder extends Remainders {
  private readonly transitions = new Set<Remainder>();
  private readonly lists: List[] = [];
  private readonly listsByHash = new Map<number, number>();
  private lastMark = 0;

  constructor(
    states: number,
    private readonly taps: readonly Tap[],
  ) {
    super(states);
  }

  /** Adds a transition below those so far. Its neighbours are in the order of the taps, unless any order will do. */
  add(cell: StateSet, neighbours: readonly StateSet[], outcome: number, anyOrder: boolean): void {
    const byId = (a: StateSet, b: StateSet) => a.id - b.id;
    const rest = anyOrder
      ? this.beforeInAnyOrder([...neighbours].sort(byId), this.end(outcome))
      : neighbours.reduceRight((later, wanted) => this.before(wanted, later), this.end(outcome));
    this.transitions.add(this.before(cell, rest));
  }

  toTree(): RuleTree {
    const everyState = Array.from({ length: this.states }, (_, state) => state);
    const anything = this.taps.map(() => this.setOf(everyState));
    // Where no line matches, the cell stays.
    for (const state of everyState) this.add(this.setOf([state]), anything, state, false);

    this.lists.push([...this.transitions]);
    const branchesByLevel: number[][] = [];
    return growTree(this.states, [ITSELF, ...this.taps], (list, level, state) => {
      if (!state) branchesByLevel[level] = this.branches(this.lists[list], level === this.taps.length);
      return branchesByLevel[level][state];
    });
  }

  /** For each state of the next cell, the index of the list that may then still match, or at last the outcome. */
  private branches(list: List, isLast: boolean): number[] {
    const ways: Way[] = [];
    for (const remainder of list) for (const way of remainder.ways) ways.push(way);
    const byKind: number[] = [];
    return this.kindsOfState(ways).map((kind, state) => {
      if (byKind[kind] === undefined) {
        const candidates = this.survivors(ways, state);
        byKind[kind] = isLast ? candidates[0].outcome : this.indexOf(candidates);
      }
      return byKind[kind];
    });
  }

  /** Sorts the states into kinds that none of these ways tells apart. */
  private kindsOfState(ways: readonly Way[]): number[] {
    const sets = new Set<StateSet>();
    for (const { wanted } of ways) if (wanted.states.length < this.states) sets.add(wanted);
    this.spend(STEPS_TO_MAKE + 4 * this.states + 2 * ways.length);
    const kinds = Array<number>(this.states).fill(0);
    let count = 1;
    for (const { states } of sets) {
      const renamed: number[] = [];
      for (const state of states) {
        renamed[kinds[state]] ??= count++;
        kinds[state] = renamed[kinds[state]];
      }
      this.spend(4 * states.length);
    }
    return kinds;
  }

  private survivors(ways: readonly Way[], state: number): List {
    const candidates: Remainder[] = [];
    const mark = ++this.lastMark;
    for (const { wanted, rest } of ways) {
      if (!wanted.has[state] || rest.mark === mark) continue;
      rest.mark = mark;
      candidates.push(rest);
      if (rest.certain) break;
    }
    this.spend(STEPS_TO_MAKE / 4 + ways.length / 2 + 2 * candidates.length);
    return candidates;
  }

  /** Of two lists that share a hash by chance, the older is forgotten, which only costs time. */
  private indexOf(list: List): number {
    const firstMark = this.lastMark + 1;
    this.lastMark += list.length;
    let hash = 0;
    forEachInRun(list, (item, run) => {
      item.mark = firstMark + run;
      const word = Math.imul(item.id + (run << 20), 0x9e3779b1);
      hash = (hash + Math.imul(word ^ (word >>> 15), 0x2c1b3c6d)) | 0;
    });
    const known = this.listsByHash.get(hash) ?? 0;
    let isSame = this.lists[known].length === list.length;
    forEachInRun(isSame ? this.lists[known] : [], (item, run) => {
      isSame &&= item.mark === firstMark + run;
    });
    if (isSame) return known;
    this.listsByHash.set(hash, this.lists.length);
    return this.lists.push(list) - 1;
  }
}

function treeOfTable(table: Table): RuleTree {
  const { width, taps, images, anyOrder } = layoutOf(table);
  const builder = new TreeBuilder(table.states, taps);
  const sets = new Map<number, StateSet>();
  const setOf = (item: number) => getOrCreate(sets, item, () => builder.setOf([...statesOf(table, item)]));
  for (let start = 0; start < table.transitions.length; start += width) {
    const transition = table.transitions.subarray(start, start + width);
    const bound = boundVariables(table, transition);
    const bindings = bound.reduce((product, variable) => product * statesOf(table, variable).length, 1);
    builder.spend(STEPS_TO_MAKE * (3 + bindings * images.length));
    for (const items of bindingsOf(table, transition, bound)) {
      for (const image of images) {
        const neighbours = image.map((place) => setOf(items[place]));
        builder.add(setOf(items[0]), neighbours, items[width - 1], anyOrder);
      }
    }
  }
  return builder.toTree();
}

/** Undefined if the tree would be too large, or take more than a second or two to find. */
export function compileTable(table: Table): RuleTree | undefined {
  try {
    return treeOfTable(table);
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
  }
}

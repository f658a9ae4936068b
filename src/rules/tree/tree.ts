// A rule as a decision tree: ask one cell's state, follow that branch, ask the next, and so on to the new state.
// Equal subtrees are one node, so most rules need only hundreds. Tables, functions and named rules all come to this
// form, and it can be walked, compared, written out and turned into gates.

import { indexOfTap, isNeighbour, type Tap } from '../../board/neighbourhood';

export interface RuleTree {
  readonly states: number;
  /** The cells in the order in which they are asked, with the cell itself first or last. No level is ever skipped. */
  readonly variableOrder: readonly Tap[];
  /**
   * A node is an entry for each state, and is known by the index of its first. An entry is the node to ask next, or at
   * the last level the new state. Children come before their parents, and no node serves two levels.
   */
  readonly nodes: Int32Array;
}

export function rootOf({ states, nodes }: RuleTree): number {
  return nodes.length - states;
}

/** The tree as a function of the cell, and of its neighbours in the order in which they are asked. */
export function walker(tree: RuleTree): (cell: number, neighbours: ArrayLike<number>) => number {
  const { nodes, variableOrder } = tree;
  const root = rootOf(tree);
  const cellLast = isNeighbour(variableOrder[0]);
  return (cell, neighbours) => {
    let node = cellLast ? root : nodes[root + cell];
    for (let tap = 0; tap < variableOrder.length - 1; tap++) node = nodes[node + neighbours[tap]];
    return cellLast ? nodes[node + cell] : node;
  };
}

/** Golly's order. Every tree of ours keeps to it, whichever neighbours it leaves out. */
// biome-ignore format: corners, then sides
export const GOLLY_ORDER: readonly Tap[] = [
  [-1, -1], [1, -1], [-1, 1], [1, 1],
  [0, -1], [-1, 0], [1, 0], [0, 1],
];

/** Neighbours from further out come first, in reading order. */
export function compareTaps(a: Tap, b: Tap): number {
  return indexOfTap(GOLLY_ORDER, a) - indexOfTap(GOLLY_ORDER, b) || a[1] - b[1] || a[0] - b[0];
}

export const MAX_ENTRIES = 1 << 22;
/** Each neighbour is a level of recursion. */
export const MAX_TREE_TAPS = 1000;

/** Tells a limit of ours from a `RangeError` about what a user's function returned. */
export class TooLarge extends RangeError {}

export function tooIntricate(): RangeError {
  return new TooLarge(`the rule is too intricate: its decision tree would pass ${MAX_ENTRIES} entries`);
}

/**
 * What is known after one more cell's state, as a number; or at the last level, the new state. Branches that know the
 * same share a subtree. NaN is like nothing else.
 */
export type Follow = (known: number, level: number, state: number) => number;

/** Grows a tree depth first, asking each node's states in order. */
export function growTree(states: number, variableOrder: readonly Tap[], follow: Follow, start = 0): RuleTree {
  const nodes: number[] = [];
  const levels = Array.from(variableOrder, () => ({
    entries: new Int32Array(states),
    byKnown: new Map<number, number>(),
    byHash: new Map<number, number>(),
  }));
  const last = variableOrder.length - 1;
  let branchesShared = 0;

  const grow = (known: number, level: number): number => {
    const { entries, byKnown, byHash } = levels[level];
    let node = byKnown.get(known);
    if (node !== undefined) return node;
    let hash = 0;
    for (let state = 0; state < states; state++) {
      const found = follow(known, level, state);
      entries[state] = level < last ? grow(found, level + 1) : found;
      hash = Math.imul(hash ^ (hash >>> 15) ^ entries[state], 0x2c1b3c6d) + 1;
    }
    for (hash >>= 2; ; hash++) {
      node = byHash.get(hash);
      if (node === undefined) {
        node = nodes.length;
        byHash.set(hash, node);
        if (nodes.push(...entries) > MAX_ENTRIES) throw tooIntricate();
      }
      let same = 0;
      while (same < states && nodes[node + same] === entries[same]) same++;
      if (same === states) break;
    }
    if (!Number.isNaN(known)) {
      if (++branchesShared > MAX_ENTRIES) throw tooIntricate();
      byKnown.set(known, node);
    }
    return node;
  };
  grow(start, 0);
  return { states, variableOrder, nodes: Int32Array.from(nodes) };
}

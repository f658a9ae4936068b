// What a `Rule` from a file carries, so that a clone of it runs. People keep clones in IndexedDB and the like, so this is
// a file format: its types are apart from those that run, a change takes a new version, and old versions are migrated.
// It says each thing once. Circuits are derived afresh, so that no edit can make two engines disagree.

import { compareTaps, growTree, isNeighbour, type RuleTree } from './tree/tree';

export const STORED_VERSION = 2;

/** A decision tree, laid out as in ./tree/tree.ts. */
interface StoredTree {
  /** The `[dx, dy]` of each cell, in the order in which they are asked about. */
  readonly order: readonly (readonly [number, number])[];
  readonly nodes: Int32Array;
}

export interface StoredRule {
  readonly version: typeof STORED_VERSION;
  readonly states: number;
  readonly tree: StoredTree;
  /** The lines of the @TABLE that it came from. They are only ever written back, since a @TREE may be vastly longer. */
  readonly text?: string | undefined;
}

/** What flatlife 1.1.0 stored, under the names that its build gave: `p` is the order, and `S` the nodes. */
interface FirstVersion {
  readonly version?: undefined;
  readonly states: number;
  readonly p: StoredTree['order'];
  readonly S: Int32Array;
  readonly table?: string | undefined;
}

export type AnyVersion = StoredRule | FirstVersion;

export function migrated(stored: AnyVersion): StoredRule {
  if (stored.version !== undefined) return stored;
  return {
    version: STORED_VERSION,
    states: stored.states,
    tree: { order: stored.p, nodes: stored.S },
    text: stored.table,
  };
}

export function storeTree({ states, variableOrder, nodes }: RuleTree, text?: string): StoredRule {
  return { version: STORED_VERSION, states, tree: { order: variableOrder, nodes }, text };
}

/** Whether these are the cell itself, first or last, and some of its eight neighbours in Golly's order. */
function isVariableOrder(order: StoredTree['order']): boolean {
  const isNear = (tap: unknown) => Array.isArray(tap) && tap.length === 2 && tap.every((d) => [-1, 0, 1].includes(d));
  if (!Array.isArray(order) || !order.length || !order.every(isNear)) return false;
  const taps = isNeighbour(order[0]) ? order.slice(0, -1) : order.slice(1);
  const isSorted = taps.every((tap, i) => isNeighbour(tap) && (!i || compareTaps(taps[i - 1], tap) < 0));
  return isSorted && !order.every(isNeighbour);
}

/** Grows the tree afresh, which checks every entry that a walk can reach. */
export function restoreTree({ states, tree }: StoredRule, damaged: () => Error): RuleTree {
  if (!tree?.nodes?.length || !isVariableOrder(tree.order)) throw damaged();
  const { order, nodes } = tree;
  const follow = (node: number, level: number, state: number) => {
    const entry = nodes[node + state];
    if (entry >= 0 && entry < (level < order.length - 1 ? node : states)) return entry;
    throw damaged();
  };
  return growTree(
    states,
    order.map(([dx, dy]) => [dx, dy]),
    follow,
    nodes.length - states,
  );
}

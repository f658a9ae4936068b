// What a `Rule` from a file carries, so that a clone of it runs. People keep clones in IndexedDB and the like, so this is
// a file format: its types are apart from those that run, a change takes a new version, and old versions are migrated.
// It says each thing once. Circuits are derived afresh, so that no edit can make two engines disagree.

import { isNeighbour } from '../board/neighbourhood';
import { FIRST_VARIABLE, layoutOf, SHAPES, type Table } from './table/table';
import { compareTaps, growTree, type RuleTree } from './tree/tree';

export const STORED_VERSION = 2;

/** A decision tree, laid out as in ./tree/tree.ts. */
interface StoredTree {
  /** The `[dx, dy]` of each cell, in the order in which they are asked about. */
  readonly order: readonly (readonly [number, number])[];
  readonly nodes: Int32Array;
}

/** A table that has no tree, laid out as in ./table/table.ts. */
interface StoredTable {
  readonly neighbourhood: string;
  readonly symmetry: string;
  readonly variables: readonly { readonly name: string; readonly states: Uint8Array }[];
  readonly transitions: Int32Array;
}

/** It has a tree or a table. */
export interface StoredRule {
  readonly version: typeof STORED_VERSION;
  readonly states: number;
  readonly tree?: StoredTree;
  readonly table?: StoredTable;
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

export function store(rule: RuleTree | Table, text?: string): StoredRule {
  const common = { version: STORED_VERSION, states: rule.states, text } as const;
  if ('nodes' in rule) return { ...common, tree: { order: rule.variableOrder, nodes: rule.nodes } };
  const { neighbourhood, symmetry, variables, transitions } = rule;
  return { ...common, table: { neighbourhood, symmetry, variables, transitions } };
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
function restoreTree(states: number, { order, nodes }: StoredTree, damaged: () => Error): RuleTree {
  if (!nodes?.length || !isVariableOrder(order)) throw damaged();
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

function restoreTable(states: number, stored: StoredTable, damaged: () => Error): Table {
  const { neighbourhood, symmetry } = stored;
  const isKnown = Object.hasOwn(SHAPES, neighbourhood) && Object.hasOwn(SHAPES[neighbourhood].symmetries, symmetry);
  if (!isKnown || !Array.isArray(stored.variables) || !ArrayBuffer.isView(stored.transitions)) throw damaged();
  const variables = stored.variables.map((each) => ({ name: `${each.name}`, states: Uint8Array.from(each.states) }));
  const table = { states, neighbourhood, symmetry, variables, transitions: Int32Array.from(stored.transitions) };

  const { width } = layoutOf(table);
  const isState = (item: number) => item >= 0 && item < states;
  const isSound = (item: number, at: number, items: Int32Array) =>
    isState(item) ||
    (variables[item - FIRST_VARIABLE]?.states.length > 0 &&
      (at % width < width - 1 || items.subarray(at + 1 - width, at).includes(item)));
  const isWhole = table.transitions.length % width === 0 && table.transitions.every(isSound);
  if (!isWhole || !variables.every((variable) => variable.states.every(isState))) throw damaged();
  return table;
}

/** A checked copy of what was stored. */
export function restore({ states, tree, table }: StoredRule, damaged: () => Error): RuleTree | Table {
  if (tree) return restoreTree(states, tree, damaged);
  if (table) return restoreTable(states, table, damaged);
  throw damaged();
}

// Trees side by side: bringing two to one variable order, and finding where they disagree.

import { indexOfTap, isNeighbour, type Tap } from '../../board/neighbourhood';
import { getOrCreate } from '../../support/cache';
import { type Follow, growTree, MAX_ENTRIES, type RuleTree, rootOf, tooIntricate } from './tree';

/** The same rule as a tree that asks these cells. Its own neighbours must be among them, in the same order. */
export function reordered(tree: RuleTree, variableOrder: readonly Tap[]): RuleTree {
  if (`${variableOrder}` === `${tree.variableOrder}`) return tree;
  const ignored = variableOrder.map((tap) => indexOfTap(tree.variableOrder, tap) < 0);
  let stepsLeft = 8 * MAX_ENTRIES;
  const step: Follow = (node, level, state) => {
    if (!stepsLeft--) throw tooIntricate();
    return ignored[level] ? node : tree.nodes[node + state];
  };
  if (isNeighbour(variableOrder[0]) === isNeighbour(tree.variableOrder[0]))
    return growTree(tree.states, variableOrder, step, rootOf(tree));
  return (isNeighbour(variableOrder[0]) ? withCellLast : withCellFirst)(tree, variableOrder, step);
}

/** A node's index is a multiple of the number of states, which leaves room to carry the cell's state down with it. */
function withCellFirst(tree: RuleTree, variableOrder: readonly Tap[], step: Follow): RuleTree {
  return growTree(tree.states, variableOrder, (known, level, state) => {
    if (!level) return rootOf(tree) + state;
    const cell = known % tree.states;
    const entry = step(known - cell, level, state) + cell;
    return level < variableOrder.length - 1 ? entry : tree.nodes[entry];
  });
}

/** Walks the branches for all of the cell's states side by side. */
function withCellLast(tree: RuleTree, variableOrder: readonly Tap[], step: Follow): RuleTree {
  const walks = [tree.nodes.subarray(rootOf(tree))];
  const indices = new Map<string, number>();
  return growTree(tree.states, variableOrder, (walk, level, state) => {
    if (level === variableOrder.length - 1) return walks[walk][state];
    const nodes = walks[walk].map((node) => step(node, level, state));
    return getOrCreate(indices, nodes.join(), () => walks.push(nodes) - 1);
  });
}

/**
 * The state at each level in a case where two trees that ask alike disagree, with as few live
 * cells as can be. Only states that both have are tried.
 */
export function simplestDisagreement(first: RuleTree, second: RuleTree): number[] | undefined {
  const states = Math.min(first.states, second.states);
  const levels = first.variableOrder.length;
  const known = new Map<number, number>();
  /** The fewest live cells with which these two nodes can be made to disagree. */
  const cost = (a: number, b: number, level: number): number => {
    if (level === levels) return a === b ? Number.POSITIVE_INFINITY : 0;
    const pair = a * second.nodes.length + b;
    let least = known.get(pair);
    if (least === undefined) {
      if (known.size * states > 4 * MAX_ENTRIES) throw tooIntricate();
      least = Number.POSITIVE_INFINITY;
      for (let state = 0; state < states && least > Math.sign(state); state++)
        least = Math.min(least, costBy(a, b, level, state));
      known.set(pair, least);
    }
    return least;
  };
  const costBy = (a: number, b: number, level: number, state: number) =>
    Math.sign(state) + cost(first.nodes[a + state], second.nodes[b + state], level + 1);

  let [a, b] = [rootOf(first), rootOf(second)];
  if (cost(a, b, 0) === Number.POSITIVE_INFINITY) return;
  return Array.from({ length: levels }, (_, level) => {
    let state = 0;
    while (costBy(a, b, level, state) > cost(a, b, level)) state++;
    [a, b] = [first.nodes[a + state], second.nodes[b + state]];
    return state;
  });
}

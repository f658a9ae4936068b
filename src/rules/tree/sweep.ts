import type { Sweep } from '../automaton';
import { offsetsFor } from '../sweep';
import { isNeighbour, type RuleTree, rootOf } from './tree';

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

/** Each walk is a chain of dependent loads, but has no branch to mispredict, so the processor overlaps several cells. */
export function treeSweep(tree: RuleTree): Sweep {
  const { nodes, variableOrder } = tree;
  const root = rootOf(tree);
  const offsetsAt = offsetsFor(variableOrder);
  const levels = variableOrder.length;
  // The usual five or nine levels are spelt out, which is faster than a loop.
  const spelt = levels >= 9 ? 9 : levels >= 5 ? 5 : 1;
  return ({ cells, width, height, stride, origin }, { cells: next }) => {
    const offsets = offsetsAt(stride);
    const { 0: a, 1: b = 0, 2: c = 0, 3: d = 0, 4: e = 0, 5: f = 0, 6: g = 0, 7: h = 0, 8: i = 0 } = offsets;
    for (let y = 0; y < height; y++) {
      for (let at = origin + y * stride, end = at + width; at < end; at++) {
        let node = nodes[root + cells[at + a]];
        if (spelt > 1)
          node = nodes[nodes[nodes[nodes[node + cells[at + b]] + cells[at + c]] + cells[at + d]] + cells[at + e]];
        if (spelt > 5)
          node = nodes[nodes[nodes[nodes[node + cells[at + f]] + cells[at + g]] + cells[at + h]] + cells[at + i]];
        for (let level = spelt; level < levels; level++) node = nodes[node + cells[at + offsets[level]]];
        next[at] = node;
      }
    }
  };
}

// A decision tree as a rule table, with a transition for each path that changes the cell.
//
// Golly's trees ask the cell last, so they must remember all that any of its states might need. A rule whose cell says
// what to count, such as a cyclic one, is then too large as a tree, and small as a table.

import { ITSELF, indexOfTap, isNeighbour } from '../../board/neighbourhood';
import { getOrCreate } from '../../support/cache';
import { FIRST_VARIABLE, SHAPES, type Table, type Variable } from '../table/table';
import { reordered } from './compare';
import { GOLLY_ORDER, type RuleTree, rootOf } from './tree';

/** With no more states than this, any such tree is small enough with the cell last, and Golly runs a tree faster. */
const FEW_STATES = 8;
const MAX_PATHS = 1 << 16;

/** For a tree within the 3×3 neighbourhood. It is undefined if the rule is better off as a tree. */
export function tableOfPaths(tree: RuleTree): Table | undefined {
  if (tree.states <= FEW_STATES || isNeighbour(tree.variableOrder[0])) return;
  const { states, nodes } = reordered(tree, [ITSELF, ...GOLLY_ORDER]);
  const places = GOLLY_ORDER.map((tap) => 1 + indexOfTap(SHAPES.Moore.ring, tap));
  const variables: Variable[] = [];
  const items = new Map<string, number>();
  // A variable that stood twice in a transition would be bound, so each place has its own.
  const itemOf = (level: number, set: number[]) =>
    set.length === 1
      ? set[0]
      : getOrCreate(items, `${level}:${set}`, () => {
          variables.push({ name: `v${variables.length}`, states: Uint8Array.from(set) });
          return FIRST_VARIABLE + variables.length - 1;
        });

  const branches = new Map<number, [child: number, item: number][]>();
  const branchesOf = (node: number, level: number) =>
    getOrCreate(branches, node, () => {
      const sets = new Map<number, number[]>();
      for (let state = 0; state < states; state++) getOrCreate(sets, nodes[node + state], () => []).push(state);
      return Array.from(sets, ([child, set]): [number, number] => [child, itemOf(level, set)]);
    });

  const transitions: number[] = [];
  const path: number[] = [];
  let paths = 0;
  const follow = (node: number, level: number): void => {
    if (paths > MAX_PATHS) return;
    if (level === places.length) {
      paths++;
      if (node !== path[0]) transitions.push(...path, node);
      return;
    }
    for (const [child, item] of branchesOf(node, level)) {
      path[places[level]] = item;
      follow(child, level + 1);
    }
  };
  const root = rootOf({ ...tree, nodes });
  for (path[0] = 0; path[0] < states; path[0]++) follow(nodes[root + path[0]], 0);
  if (paths > MAX_PATHS) return;
  return { states, neighbourhood: 'Moore', symmetry: 'none', variables, transitions: Int32Array.from(transitions) };
}

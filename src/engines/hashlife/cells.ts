// Reading and changing a universe's cells. A change makes new nodes, and returns a new root.

import { blockAt, child, children, FIRST_ROW, paddedTo, type Root } from '../../pattern/quadtree';
import { bitLength, modulo } from '../../support/arithmetic';
import { getOrCreate } from '../../support/cache';
import { NODE_WORDS, POPULATION, type Store } from './store';

const levelToHold = (x: number, row: number) => bitLength(BigInt(Math.max(x, -1 - x, row, -1 - row))) + 1;

function quadrantAt(x: number, row: number, level: number, rootLevel: number): number {
  const quadrant = modulo(blockAt(x, level - 1), 2) + 2 * modulo(blockAt(row, level - 1), 2);
  // The root's first children are numbered −1, which is odd.
  return level === rootLevel ? 3 - quadrant : quadrant;
}

export function stateAt({ nodes, leaves }: Store, root: Root, x: number, y: number): number {
  const row = y - FIRST_ROW;
  if (levelToHold(x, row) > root.level) return 0;
  let { node } = root;
  for (let level = root.level; node && level > leaves.level; level--)
    node = child(nodes, node, quadrantAt(x, row, level, root.level));
  return leaves.stateAt(node, modulo(x, leaves.side), modulo(row, leaves.side));
}

export function withCell({ nodes, leaves }: Store, oldRoot: Root, x: number, y: number, state: number): Root {
  const row = y - FIRST_ROW;
  const root = paddedTo(nodes, oldRoot, levelToHold(x, row));
  const change = (node: number, level: number): number => {
    if (level === leaves.level) {
      leaves.startDraft(node);
      leaves.setInDraft(modulo(x, leaves.side), modulo(row, leaves.side), 1, state);
      return leaves.intern();
    }
    const quarters = children(nodes, node);
    const quadrant = quadrantAt(x, row, level, root.level);
    quarters[quadrant] = change(quarters[quadrant], level - 1);
    return nodes.intern(...quarters);
  };
  return { node: change(root.node, root.level), level: root.level };
}

/** A node of this level or lower has at most 2^30 cells, a count that fits its record. */
const COUNTABLE_LEVEL = 15;

export function populationOf({ nodes: { records }, leaves }: Store, root: Root): bigint {
  const countSmall = (node: number): number => {
    if (node <= 0) return node && leaves.population(node);
    const at = node * NODE_WORDS;
    records[at + POPULATION] ||=
      countSmall(records[at]) + countSmall(records[at + 1]) + countSmall(records[at + 2]) + countSmall(records[at + 3]);
    return records[at + POPULATION];
  };
  const counts = new Map<number, bigint>();
  const count = (node: number, level: number): bigint => {
    if (!node || level <= COUNTABLE_LEVEL) return BigInt(countSmall(node));
    const part = (quadrant: number) => count(records[node * NODE_WORDS + quadrant], level - 1);
    return getOrCreate(counts, node, () => part(0) + part(1) + part(2) + part(3));
  };
  return count(root.node, root.level);
}

import { type Cells, placeAt, placeOf } from './cells';

/** Union–find over the numbers from 0 up to a count. The root of each set is its least member. */
export class DisjointSets {
  private readonly parents: number[] = [];

  constructor(public count: number) {
    for (let member = 0; member < count; member++) this.parents.push(member);
  }

  rootOf(member: number): number {
    const { parents } = this;
    let root = member;
    while (parents[root] !== root) root = parents[root] = parents[parents[root]];
    return root;
  }

  join(a: number, b: number): void {
    const first = this.rootOf(a);
    const second = this.rootOf(b);
    if (first === second) return;
    this.parents[Math.max(first, second)] = Math.min(first, second);
    this.count--;
  }

  /** Given an item for each member, a list of them for each set, in the same order. */
  partition<Item>(items: readonly Item[]): Item[][] {
    const lists: Item[][] = [];
    const listOf: number[] = [];
    for (let member = 0; member < items.length; member++) {
      const root = this.rootOf(member);
      listOf.push(root === member ? lists.push([]) - 1 : listOf[root]);
      lists[listOf[member]].push(items[member]);
    }
    return lists;
  }
}

/** Splits cells wherever no step of at most `gap` along each axis leads from one to another. */
export function islandsOf(cells: Cells, gap: number): Cells[] {
  const groups = new DisjointSets(cells.length);
  const width = placeAt(2 * gap + 1, 0);
  // For each row above, the first cell that may be near the present one.
  const firsts = new Array<number>(gap + 1).fill(0);
  for (let i = 1; i < cells.length; i++) {
    const left = placeOf(cells[i]) - placeAt(gap, 0);
    if (cells[i - 1] >= left) groups.join(i - 1, i);
    for (let rowsUp = 1; rowsUp <= gap; rowsUp++) {
      const start = left - placeAt(0, rowsUp);
      let near = firsts[rowsUp];
      while (cells[near] < start) near++;
      firsts[rowsUp] = near;
      for (; cells[near] < start + width; near++) groups.join(near, i);
    }
  }
  return groups.partition(cells);
}

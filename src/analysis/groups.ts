import { type Cells, placeAt, placeOf } from './cells';

/** The numbers from 0 up to a count, in groups that can only be joined. Each group is known by its least member. */
export class Groups {
  private readonly leaders: number[] = [];

  constructor(public count: number) {
    for (let member = 0; member < count; member++) this.leaders.push(member);
  }

  leaderOf(member: number): number {
    const { leaders } = this;
    let leader = member;
    while (leaders[leader] !== leader) leader = leaders[leader] = leaders[leaders[leader]];
    return leader;
  }

  join(a: number, b: number): void {
    const first = this.leaderOf(a);
    const second = this.leaderOf(b);
    if (first === second) return;
    this.leaders[Math.max(first, second)] = Math.min(first, second);
    this.count--;
  }

  /** Deals out an item for each member into a list for each group, keeping their order. */
  deal<Item>(items: readonly Item[]): Item[][] {
    const lists: Item[][] = [];
    const listOf: number[] = [];
    for (let member = 0; member < items.length; member++) {
      const leader = this.leaderOf(member);
      listOf.push(leader === member ? lists.push([]) - 1 : listOf[leader]);
      lists[listOf[member]].push(items[member]);
    }
    return lists;
  }
}

/** Splits cells wherever no step of at most `gap` along each axis leads from one to another. */
export function islandsOf(cells: Cells, gap: number): Cells[] {
  const groups = new Groups(cells.length);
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
  return groups.deal(cells);
}

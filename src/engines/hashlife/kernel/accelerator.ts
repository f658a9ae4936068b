// Runs a universe's tables through its kernel, for which they must lie in a WebAssembly memory.
//
// A process can have only so many of those, so small tables take turns in one that is shared. They move another's out
// once they have lost as much time outside, while it was idle, as that will take. Tables that outgrow it get a memory
// of their own, with plenty of room, which costs nothing until it is touched. Memories are replaced, and never grown.

import type { QuadTable, RecordTable } from '../../../support/record-table';
import type { TaskCosts } from '../../costs';
import type { Leaves } from '../leaves';
import { NODE_WORDS, RESULT, type Store } from '../store';
import { type Home, type Kernel, SHARED_BYTES } from './kernel';
import * as at from './layout';

/** Moving this many words takes about as long as one task loses by being worked out in JavaScript. */
const WORDS_A_TASK = 256;
/** Any move takes as long as this many would. */
const WORDS_A_MOVE = 2 ** 14;
const FIRST_OWN_BYTES = 2 ** 28;
const MAX_BYTES = 2 ** 32 - 2 ** 16;
const MAX_BUDGET = 2 ** 30;
/** Zeros after each index, since a kernel reads slots four at a time. Rooms start on a cache line. */
const GAP_WORDS = 16;

/** Whose tables are in the shared memory, and what all the others have lost since they last ran. */
let tenant: Accelerator | undefined;
let wordsLostToTenant = 0;

function describe({ records, slots, mask, count, capacity }: RecordTable, { words }: Home, header: number): void {
  words[(header + at.RECORDS) / 4] = records.byteOffset;
  words[(header + at.SLOTS) / 4] = slots.byteOffset;
  words[(header + at.MASK) / 4] = mask;
  words[(header + at.COUNT) / 4] = count;
  words[(header + at.CAPACITY) / 4] = capacity;
}

export class Accelerator {
  /** Whether `run` may stand in for that of the leaves. */
  readonly runsLeaves: boolean;
  private readonly tables: readonly RecordTable[];
  private home: Home | undefined;
  /** What these tables have lost since they last had a home. */
  private wordsLost = 0;
  /** Memory that was refused once is not asked for again. */
  private wasRefused = false;

  constructor(
    private readonly kernel: Kernel,
    private readonly nodes: QuadTable,
    private readonly leaves: Leaves,
    private readonly store: Store,
    private readonly costs: TaskCosts,
  ) {
    this.runsLeaves = !kernel.data.length;
    this.tables = [nodes, leaves];
  }

  /** As `Leaves.run`. The leaves are handed over, so they may lie anywhere. */
  run(nw: number, ne: number, sw: number, se: number, generations: number, phase: number): number {
    const { leaves } = this;
    const { records, draft, recordLength } = leaves;
    const { words, functions } = this.home ?? this.kernel.sharedHome();
    const give = (leaf: number, quadrant: number) => {
      const [from, to] = [leaves.start(leaf), at.GIVEN_LEAVES / 4 + quadrant * recordLength];
      for (let i = 0; i < recordLength; i++) words[to + i] = records[from + i];
      return 4 * to;
    };
    functions.step(give(nw, 0), give(ne, 1), give(sw, 2), give(se, 3), at.DRAFTS, generations, phase);
    for (let i = 0; i < recordLength; i++) draft[i] = words[at.DRAFTS / 4 + i];
    return leaves.intern();
  }

  /** Fills in a task's memo and returns it. It returns 0 if the tables have no home, and the caller must do the work. */
  workOut(task: number, level: number): number {
    const { store, tables, nodes, leaves } = this;
    if (level >= at.FRAME_COUNT) return 0;
    while ((nodes.room && leaves.room) || this.moveWhenWorthIt()) {
      store.checkBudget();
      if (tenant === this) wordsLostToTenant = 0;
      const home = this.home as Home;
      const { words, functions } = home;
      const budget = Math.floor(Math.min(store.workLimit - store.work, MAX_BUDGET));
      words[at.BUDGET / 4] = budget;
      words[at.GIVEN_TASK / 4] = task;
      describe(nodes, home, at.NODES);
      describe(leaves, home, at.LEAVES);
      const isDone = functions.workOut(at.GIVEN_TASK, 4, level);
      store.work += budget - words[at.BUDGET / 4];
      nodes.count = words[(at.NODES + at.COUNT) / 4];
      leaves.count = words[(at.LEAVES + at.COUNT) / 4];
      if (isDone) return nodes.records[task * NODE_WORDS + RESULT];
      for (const table of tables) if (table.count >= table.capacity) table.grow();
    }
    return 0;
  }

  private wordsUsed(): number[] {
    return this.tables.map(({ records, slots }) => records.length + slots.length);
  }

  /** What moving in or out copies. */
  private size(): number {
    const { nodes, leaves, kernel } = this;
    return (
      nodes.count * NODE_WORDS + nodes.mask + leaves.count * leaves.recordLength + leaves.mask + kernel.data.length
    );
  }

  private moveWhenWorthIt(): boolean {
    this.wordsLost += WORDS_A_TASK;
    wordsLostToTenant += WORDS_A_TASK;
    const isCheap = !tenant && this.kernel.data.length < WORDS_A_MOVE;
    const isPaid = this.wordsLost > WORDS_A_MOVE + this.size() && wordsLostToTenant > (tenant?.size() ?? 0);
    return (isCheap || isPaid) && !this.wasRefused && this.move(this.wordsUsed());
  }

  /** The words that each table gets of a memory of this size: its share, up to its cap. */
  private roomsIn(bytes: number): number[] {
    const share = (bytes - this.fixedBytes()) / (this.nodes.maxBytes + this.leaves.maxBytes);
    return this.tables.map(({ maxBytes }) => GAP_WORDS * Math.ceil((Math.min(share, 1) * maxBytes) / 4 / GAP_WORDS));
  }

  private fixedBytes(): number {
    return at.NODE_RECORDS + 4 * (this.kernel.data.length + 4 * GAP_WORDS);
  }

  /** Moves to a home where the tables can take this many words each, if one can be had. */
  private move(wanted: readonly number[]): boolean {
    const { kernel } = this;
    let bytes = SHARED_BYTES;
    while (this.roomsIn(bytes).some((room, i) => room < wanted[i])) bytes = Math.max(4 * bytes, FIRST_OWN_BYTES);
    const rooms = this.roomsIn(bytes);
    if (bytes === SHARED_BYTES) {
      tenant?.leaveSharedMemory();
      tenant = this;
      this.settleIn(kernel.sharedHome(), rooms);
      return true;
    }
    bytes = this.fixedBytes() + 4 * (rooms[0] + rooms[1]);
    const home = bytes <= MAX_BYTES ? kernel.createHome(bytes) : undefined;
    if (home) this.settleIn(home, rooms);
    else this.wasRefused = true;
    if (tenant === this) this.leaveSharedMemory();
    return !!home;
  }

  private settleIn(home: Home, rooms: readonly number[]): void {
    const { words, functions } = home;
    let start = at.NODE_RECORDS / 4;
    this.tables.forEach((table, i) => {
      const fillIndex = () => {
        describe(table, home, i ? at.LEAVES : at.NODES);
        (i ? functions.indexLeaves : functions.indexNodes)();
      };
      const exchange = (wanted: number) => this.move(this.wordsUsed().fill(wanted, i, i + 1));
      table.moveTo({ words: words.subarray(start, start + rooms[i]), fillIndex, exchange });
      start += rooms[i] + GAP_WORDS;
    });
    words.set(this.kernel.data, start);
    words[at.RULE_DATA / 4] = 4 * start;
    words[at.WHOLE_COST / 4] = this.costs.wholeLeap;
    words[at.SHORT_COST / 4] = this.costs.shortLeap;
    words[at.BASE_COST / 4] = this.costs.base;
    [this.home, this.wordsLost] = [home, 0];
  }

  /** Leaves it as it was found, all zeros. */
  private leaveSharedMemory(): void {
    const shared = this.kernel.sharedHome();
    const { words } = shared;
    for (const table of this.tables) if (table.room?.words.buffer === words.buffer) table.moveTo(undefined);
    const data = words[at.RULE_DATA / 4] / 4;
    words.fill(0, data, data + this.kernel.data.length);
    if (this.home === shared) this.home = undefined;
    tenant = undefined;
  }
}

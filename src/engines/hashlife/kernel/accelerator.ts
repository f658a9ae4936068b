// Runs a universe's tables through its kernel, for which they must lie in a memory from the pool.
//
// Small tables are evicted when other worlds need the memory. They move back in once they have lost as much time outside
// as moving takes. Tables that outgrow a shared memory get one with plenty of room, which costs nothing until touched.

import { claimMemory, type Owner, releaseMemory, SHARED_BYTES, type VectorMemory } from '../../../kernels/memory';
import type { Exports } from '../../../kernels/wasm/module';
import type { RecordTable } from '../../../support/record-table';
import { type TaskCosts, WORDS_MOVED_A_TASK } from '../../costs';
import { NODE_WORDS, RESULT, type Store } from '../store';
import type { Kernel, KernelFunction } from './kernel';
import * as at from './layout';

const FIRST_OWN_BYTES = 2 ** 29;
const MAX_BYTES = 2 ** 32 - 2 ** 16;
const MAX_BUDGET = 2 ** 30;
/** Zeros after each index, since a kernel reads several slots at a time. Rooms start on a cache line. */
const GAP_WORDS = 16;

interface Instance {
  readonly memory: VectorMemory;
  readonly words: Int32Array;
  readonly functions: Exports<KernelFunction>;
}

function writeHeader({ records, slots, mask, count, capacity }: RecordTable, words: Int32Array, header: number): void {
  words[(header + at.RECORDS) / 4] = records.byteOffset;
  words[(header + at.SLOTS) / 4] = slots.byteOffset;
  words[(header + at.MASK) / 4] = mask;
  words[(header + at.COUNT) / 4] = count;
  words[(header + at.CAPACITY) / 4] = capacity;
}

export class Accelerator implements Owner {
  private readonly tables: readonly RecordTable[];
  private instance: Instance | undefined;
  private highestLevel = 0;
  /** How many more tasks JavaScript must work out before a move into memory has paid for itself. */
  private tasksToWait: number;

  constructor(
    private readonly kernel: Kernel,
    private readonly store: Store,
    private readonly costs: TaskCosts,
  ) {
    this.tables = [store.nodes, store.leaves];
    this.tasksToWait = kernel.data.length / WORDS_MOVED_A_TASK;
  }

  /** Fills in a task's memo and returns it. It returns 0 if the tables have no memory, and the caller must do the work. */
  workOut(task: number, level: number): number {
    const { store, tables } = this;
    const { nodes, leaves } = store;
    if (level >= at.FRAME_COUNT) return 0;
    if (!this.instance && --this.tasksToWait < 0) this.moveIn(this.wordsNeeded());
    this.highestLevel = Math.max(this.highestLevel, level);
    while (this.instance) {
      store.checkBudget();
      const { words, functions } = this.instance;
      const budget = Math.floor(Math.min(store.workLimit - store.work, MAX_BUDGET));
      words[at.BUDGET / 4] = budget;
      words[at.GIVEN_TASK / 4] = task;
      writeHeader(nodes, words, at.NODES);
      writeHeader(leaves, words, at.LEAVES);
      const isDone = functions.workOut(at.GIVEN_TASK, 4, level);
      store.work += budget - words[at.BUDGET / 4];
      nodes.count = words[(at.NODES + at.COUNT) / 4];
      leaves.count = words[(at.LEAVES + at.COUNT) / 4];
      if (isDone) return nodes.records[task * NODE_WORDS + RESULT];
      for (const table of tables) if (table.count >= table.capacity) table.grow();
    }
    return 0;
  }

  evict(): void {
    const [nodeWords, leafWords] = this.wordsNeeded();
    this.tasksToWait = (nodeWords + leafWords + this.kernel.data.length) / WORDS_MOVED_A_TASK;
    this.moveTo(undefined, []);
  }

  private wordsNeeded(): number[] {
    return this.tables.map(({ records, slots }) => records.length + slots.length);
  }

  private fixedBytes(): number {
    return at.NODE_RECORDS + 4 * (this.kernel.data.length + 4 * GAP_WORDS);
  }

  /** The words that each table gets of a memory of this size: its share, up to its cap. */
  private roomsIn(bytes: number): number[] {
    const share = (bytes - this.fixedBytes()) / (this.tables[0].maxBytes + this.tables[1].maxBytes);
    return this.tables.map(({ maxBytes }) => GAP_WORDS * Math.ceil((Math.min(share, 1) * maxBytes) / 4 / GAP_WORDS));
  }

  /** Moves to a memory where the tables can take this many words each, or out to arrays if none can be had. */
  private moveIn(wanted: readonly number[]): void {
    let size = SHARED_BYTES;
    while (this.roomsIn(size).some((room, i) => room < wanted[i])) size = Math.max(4 * size, FIRST_OWN_BYTES);
    const rooms = this.roomsIn(size);
    const bytes = Math.min(size, this.fixedBytes() + 4 * (rooms[0] + rooms[1]));
    const memory = bytes <= MAX_BYTES ? claimMemory(this, bytes) : undefined;
    if (!memory) this.tasksToWait = Infinity;
    this.moveTo(memory, rooms);
  }

  private moveTo(memory: VectorMemory | undefined, rooms: readonly number[]): void {
    const { instance: old, tables } = this;
    const dirty = old?.memory.bytes.length === SHARED_BYTES ? this.partsInUse(old.words) : [];
    this.instance = memory && this.layOut(memory, rooms);
    if (!memory) for (const table of tables) table.moveTo(undefined);
    for (const part of dirty) part.fill(0);
    if (old) releaseMemory(old.memory);
  }

  private partsInUse(words: Int32Array): Int32Array[] {
    const data = words[at.RULE_DATA / 4] / 4;
    return [
      words.subarray(0, at.DRAFTS / 4 + at.MAX_DRAFTS * this.store.leaves.recordLength),
      words.subarray(at.FRAMES / 4, (at.FRAMES + (this.highestLevel + 1) * at.FRAME_BYTES) / 4),
      words.subarray(data, data + this.kernel.data.length),
      ...this.tables.flatMap((table) => [table.usedRecords(), table.slots]),
    ];
  }

  private layOut(memory: VectorMemory, rooms: readonly number[]): Instance {
    const words = new Int32Array(memory.bytes.buffer);
    const functions = memory.link(this.kernel.module());
    let start = at.NODE_RECORDS / 4;
    this.tables.forEach((table, i) => {
      const fillIndex = () => {
        writeHeader(table, words, i ? at.LEAVES : at.NODES);
        (i ? functions.indexLeaves : functions.indexNodes)();
      };
      const exchange = (wanted: number) => this.moveIn(this.wordsNeeded().fill(wanted, i, i + 1));
      table.moveTo({ words: words.subarray(start, start + rooms[i]), fillIndex, exchange });
      start += rooms[i] + GAP_WORDS;
    });
    words.set(this.kernel.data, start);
    words[at.RULE_DATA / 4] = 4 * start;
    words[at.WHOLE_COST / 4] = this.costs.wholeLeap;
    words[at.SHORT_COST / 4] = this.costs.shortLeap;
    words[at.BASE_COST / 4] = this.costs.base;
    return { memory, words, functions };
  }
}

import { claimMemory, type Owner, releaseMemory, SHARED_BYTES, type VectorMemory } from '../../kernels/memory';
import * as i32 from '../../kernels/wasm/i32';
import { type Code, int } from '../../kernels/wasm/instructions';
import type { Exports, Module, Variable } from '../../kernels/wasm/module';
import { roundUp } from '../../support/arithmetic';
import type { Atlas } from './atlas';
import { Tiles } from './tiles';

/** In a kernel: adds a tile to the list at an address. */
export const append = (list: Code, tile: Code): Code => [
  i32.store(list, i32.add(i32.load(list), int(1))),
  i32.store(i32.add(list, i32.shiftLeft(i32.load(list), int(2))), tile),
];

/** In a kernel: `a` waits on the stack meanwhile. */
export const swap = (a: Variable, b: Variable): Code => b.set([a, a.set(b)]);

/** Tiles that keep their cells in their records, which move into a memory from the pool so that a kernel can step them. */
export abstract class KernelTiles<Name extends string> extends Tiles implements Owner {
  /** Where the records lie, unless they wait in an ordinary array, and the functions that work on them there. */
  private memory: VectorMemory | undefined;
  protected kernels: Exports<Name> | undefined;
  /** What the kernel needs besides the records. It is copied in after them. */
  protected readonly data: ArrayLike<number> = [];
  protected readonly scratchBytes: number = 0;

  protected abstract module(): Module<Name>;

  /** Where the kernel's scratch space starts. Its data follow. */
  protected scratchStart(capacity = this.atlas.capacity): number {
    return roundUp(this.atlas.bytesFor(capacity), 64);
  }

  private bytesFor(capacity: number): number {
    return this.scratchStart(capacity) + this.scratchBytes + 4 * this.data.length;
  }

  /** Large records go straight to a memory of their own. Small ones claim a shared one when they are next stepped. */
  protected override moveRecords(capacity: number, from: Atlas): void {
    const bytes = this.bytesFor(capacity);
    this.moveTo(bytes > SHARED_BYTES ? claimMemory(this, bytes) : undefined, capacity, from);
  }

  evict(): void {
    this.moveTo(undefined);
  }

  private moveTo(memory: VectorMemory | undefined, capacity = this.atlas.capacity, from = this.atlas): void {
    const { atlas, memory: old } = this;
    const oldBytes = this.bytesFor(atlas.capacity);
    atlas.resize(capacity, memory?.bytes.buffer ?? new ArrayBuffer(atlas.bytesFor(capacity)), from);
    if (memory) atlas.words.set(this.data, (this.scratchStart() + this.scratchBytes) / 4);
    this.memory = memory;
    this.kernels = undefined;
    if (!old || oldBytes > SHARED_BYTES) return;
    old.bytes.fill(0, 0, oldBytes);
    releaseMemory(old);
  }

  /** Undefined if no memory can be had. */
  protected linkKernels(): Exports<Name> | undefined {
    const claimed = !this.memory && claimMemory(this, this.bytesFor(this.atlas.capacity));
    if (claimed) this.moveTo(claimed);
    this.kernels ??= this.memory?.link(this.module());
    return this.kernels;
  }
}

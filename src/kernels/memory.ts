// The one pool of WebAssembly memory.
//
// Each memory reserves gigabytes of address space, so thousands of worlds cannot have one each. They take turns in a
// few shared memories, and wait in ordinary arrays meanwhile. What is too large for those gets a memory to itself,
// which is freed along with its owner.
//
// No memory is ever grown. Growing detaches a buffer, and once any buffer has been detached V8 checks for that on every
// typed array access, which makes the app's own loops up to a third slower.

import { getOrCreate } from '../support/cache';
import { type Exports, hasVectors, link, type Module } from './wasm/module';

/** Bytes, with a view for reading words at any alignment. */
export interface Memory {
  readonly bytes: Uint8Array;
  readonly view: DataView;
}

/** A memory that WebAssembly's kernels can work in. */
export interface VectorMemory extends Memory {
  /** A module's functions, working in this memory. */
  link<Name extends string | number>(module: Module<Name>): Exports<Name>;
}

/** Whatever holds a memory from the pool. */
export interface Owner {
  /** Takes what it needs out of its shared memory, and leaves that all zeros, as it came. */
  evict(): void;
  /** While it is calling a user's function, which may run other worlds, it is not evicted. */
  readonly isBusy?: boolean;
}

/** The size of each shared memory. Pages cost nothing until they are touched. */
export const SHARED_BYTES = 1 << 24;
const SHARED_MEMORIES = 6;
export const PAGE_BYTES = 1 << 16;

export function memoryOver(buffer: ArrayBufferLike): Memory {
  return { bytes: new Uint8Array(buffer), view: new DataView(buffer) };
}

/** `isShared` is for a memory that threads share, which is none of the pool's. */
export function vectorMemoryOver(memory: WebAssembly.Memory, isShared = false): VectorMemory {
  const linked = new WeakMap<object, object>();
  return {
    ...memoryOver(memory.buffer),
    // V8 finds a kernel sooner in a plain object than among a module's exports.
    link: <Name extends string | number>(module: Module<Name>) =>
      getOrCreate(linked, module, () => ({ ...link(memory, isShared, module) })) as Exports<Name>,
  };
}

/** Looking for memory that cannot be had takes V8 a tenth of a second, so no size is refused twice. */
let fewestPagesRefused = Infinity;
/** When so little is refused, what is lacking is the address space that every memory reserves, whatever its size. */
const FEW_PAGES = 1 << 10;

function allocate(bytes: number): VectorMemory | undefined {
  const pages = Math.ceil(bytes / PAGE_BYTES);
  if (pages >= fewestPagesRefused || !hasVectors()) return;
  try {
    return vectorMemoryOver(new WebAssembly.Memory({ initial: pages }));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    fewestPagesRefused = pages > FEW_PAGES ? pages : 0;
  }
}

interface Slot {
  readonly memory: VectorMemory;
  owner: Owner | undefined;
}

/** The one that was claimed longest ago is first. */
const slots: Slot[] = [];

function takeSlot(): Slot | undefined {
  let index = slots.findIndex(({ owner }) => !owner);
  const memory = index < 0 && slots.length < SHARED_MEMORIES && allocate(SHARED_BYTES);
  if (memory) return { memory, owner: undefined };
  if (index < 0) index = slots.findIndex(({ owner }) => !owner?.isBusy);
  if (index < 0) return;
  const [slot] = slots.splice(index, 1);
  slot.owner?.evict();
  return slot;
}

/**
 * A memory of zeros, of at least this size. Up to `SHARED_BYTES` it is a shared one, which the owner has until it is
 * evicted. Undefined where WebAssembly is absent, forbidden, without vectors or out of room.
 */
export function claimMemory(owner: Owner, bytes: number): VectorMemory | undefined {
  const slot = bytes <= SHARED_BYTES && takeSlot();
  if (!slot) return allocate(bytes);
  slot.owner = owner;
  slots.push(slot);
  return slot.memory;
}

/** Gives a memory back early. If it is a shared one, its owner has left it all zeros. */
export function releaseMemory(memory: VectorMemory): void {
  const slot = slots.find((each) => each.memory === memory);
  if (slot) slot.owner = undefined;
}

/** Whether a claim for a shared memory is sure to succeed, now and later. */
export function hasVectorMemory(): boolean {
  const memory = !slots.length && allocate(SHARED_BYTES);
  if (memory) slots.push({ memory, owner: undefined });
  return slots.length > 0;
}

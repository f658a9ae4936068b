import { getOrCreate } from '../../../support/cache';
import type { Kernels } from './kernels';
import type { PackedEngine } from './packed-engine';
import type { Program } from './program';

/** Bytes with a view for reading words at any alignment. */
export interface Store {
  readonly bytes: Uint8Array;
  readonly view: DataView;
}

export function storeOver(buffer: ArrayBuffer): Store {
  return { bytes: new Uint8Array(buffer), view: new DataView(buffer) };
}

/**
 * The memory in which a packed engine's kernels work, shared by all its boards but the very large.
 *
 * A `WebAssembly.Memory` reserves gigabytes of address space, so thousands of simulations cannot have one each. Only the
 * board last advanced is resident here. The others wait in ordinary arrays, which the garbage collector can free.
 */
export interface Workspace extends Store {
  resident?: PackedEngine;
  kernelsFor(program: Program): Kernels;
}

export function workspaceOver(buffer: ArrayBuffer, compile: (program: Program, store: Store) => Kernels): Workspace {
  const [store, kernels] = [storeOver(buffer), new WeakMap<Program, Kernels>()];
  return { ...store, kernelsFor: (program) => getOrCreate(kernels, program, () => compile(program, store)) };
}

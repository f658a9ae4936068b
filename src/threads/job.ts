// What a worker is told when it starts. All of it is plain data, or memory that every thread shares.

import type { mapMemory } from '../engines/board/byte-engine';
import type { SteppingPlan } from '../engines/board/packed-stepper';
import type { BandProgram } from '../kernels/bands/kernels';
import type { Corner } from '../kernels/bytes/sweep';
import { type Memory, memoryOver, type VectorMemory, vectorMemoryOver } from '../kernels/memory';
import type { Program } from '../program/program';

/** Where a list of moves or fills lies in memory. */
export type Extent = readonly [start: number, end: number];

/** Rows that one thread takes at a time, with the part of the edge map that writes to them. */
export interface Strip {
  readonly top: number;
  readonly bottom: number;
  readonly ghosts: Extent;
  readonly ring: Extent;
}

/** A board of bits in the band layout. Its strips are rows of bytes, and so cut across all eight bands. */
export interface PackedBoard {
  readonly kind: 'packed';
  readonly plan: SteppingPlan;
  readonly program: BandProgram;
}

export interface ByteBoard {
  readonly kind: 'bytes';
  readonly width: number;
  readonly height: number;
  readonly map: ReturnType<typeof mapMemory>;
  /** One for each phase. */
  readonly programs: readonly Program[];
  readonly layerCount: number;
  readonly corner: Corner;
}

/** Without WebAssembly, plain JavaScript runs the same layouts. */
export type SharedMemory = WebAssembly.Memory | SharedArrayBuffer;

export function viewOf(memory: SharedMemory): Memory | VectorMemory {
  return 'buffer' in memory ? vectorMemoryOver(memory, true) : memoryOver(memory);
}

export interface Job {
  readonly board: PackedBoard | ByteBoard;
  readonly memory: SharedMemory;
  readonly generation: number;
  readonly clearsRing: boolean;
  readonly strips: readonly Strip[];
  /** The words by which threads keep in step: see ./rounds.ts. */
  readonly control: Int32Array;
  /** The strip that this worker starts each round with, and the address of its own scratch space. */
  readonly firstStrip: number;
  readonly scratch: number;
}

/** A job comes first, and then counts of generations to run. A worker answers each message once it is done with it. */
export type Message = Job | number;

// A board in a memory that threads share. An ordinary engine lays it out, and reads and writes its cells between runs.
// After the engine's own bytes come each strip's part of the edge map, and each thread's scratch space.

import { ByteEngine, cornerOf, mapMemory } from '../engines/board/byte-engine';
import { MAX_ENGINE_BYTES } from '../engines/board/engine';
import { PackedEngine } from '../engines/board/packed-engine';
import { circuitProgram, MOVE_BYTES } from '../kernels/bands/kernels';
import { BANDS } from '../kernels/bands/layout';
import { plainSweep } from '../kernels/bytes/plain';
import { FILL_WORDS } from '../kernels/bytes/rectangles';
import { vectorSweeper } from '../kernels/bytes/vector';
import { PAGE_BYTES } from '../kernels/memory';
import { hasVectors } from '../kernels/wasm/module';
import type { Program } from '../program/program';
import { withMembers } from '../rules/automaton';
import { roundUp } from '../support/arithmetic';
import { getOrCreate } from '../support/cache';
import { compiledProgram, type Setup } from '../worlds/async-simulation';
import { type Job, type SharedMemory, viewOf } from './job';
import { createControl } from './rounds';
import { cutIntoStrips, type Rows } from './strips';

/** Each of these takes about ten microseconds under a quick rule. With less to do, a thread mostly waits for the others. */
const MIN_CELLS_A_THREAD = { packed: 1 << 19, bytes: 1 << 15 };
/** The rows of a strip that make its ends negligible: under time skewing, without it, and for each cell of reach. */
const STRIP_ROWS = { skewed: 256, packed: 64, bytes: 16 };

export interface Layout {
  readonly engine: PackedEngine | ByteEngine;
  readonly board: Job['board'];
  readonly rows: Rows;
  readonly scratchBytes: number;
}

function packedLayout({ rule, edgeMap }: Setup): Layout | undefined {
  const program = circuitProgram(rule);
  const engine = program && new PackedEngine('simd', rule, edgeMap, program);
  if (!engine || engine.bytes > MAX_ENGINE_BYTES) return undefined;
  const { layout, moves, firstPlane } = engine.plan;
  const rows: Rows = {
    count: layout.rows,
    stride: layout.stride,
    start: -1,
    leastForThread: Math.ceil(MIN_CELLS_A_THREAD.packed / (BANDS * layout.columns * program.encoding.length)),
    enoughForStrip: engine.isSkewed ? STRIP_ROWS.skewed : STRIP_ROWS.packed,
    table: moves.bytes,
    recordBytes: MOVE_BYTES,
    ghosts: [0, moves.sidesEnd],
    ring: [moves.ghostsEnd, moves.ringEnd],
  };
  return { engine, board: { kind: 'packed', plan: { layout, moves, firstPlane }, program }, rows, scratchBytes: 0 };
}

/** A table may take tens of megabytes, which every worker would otherwise be sent a copy of. */
function withSharedTable(program: Program): Program {
  if (program.body.kind !== 'table') return program;
  const { entries } = program.body;
  const Entries = entries.constructor as new (buffer: SharedArrayBuffer) => typeof entries;
  const shared = new Entries(new SharedArrayBuffer(entries.byteLength));
  shared.set(entries);
  return { ...program, body: { ...program.body, entries: shared } };
}

function byteLayout({ rule: original, edgeMap, width, height, seed, layers }: Setup): Layout {
  // Phases that have one program must still have one, for a worker to find their data where it is laid out here.
  const shared = new Map<Program, Program>();
  const programs = Array.from({ length: original.phases }, (_, phase) =>
    getOrCreate(shared, compiledProgram(original, phase), withSharedTable),
  );
  const rule = withMembers(original, { program: (phase) => programs[phase] });
  const vectors = (hasVectors() && vectorSweeper(rule)) || undefined;
  const engine = new ByteEngine(rule, edgeMap, { name: 'simd', createSweep: () => plainSweep(rule), vectors });
  const map = mapMemory(rule, edgeMap, vectors);
  const { stride, fills } = map;
  return {
    engine,
    board: {
      kind: 'bytes',
      width,
      height,
      map,
      programs,
      layerCount: layers.length,
      corner: { ...cornerOf(edgeMap), seed },
    },
    rows: {
      count: height,
      stride,
      start: rule.reach * stride,
      leastForThread: Math.max(Math.ceil(MIN_CELLS_A_THREAD.bytes / width), 2 * rule.reach),
      enoughForStrip: Math.max(STRIP_ROWS.bytes * rule.reach, (2 * MIN_CELLS_A_THREAD.bytes) / width),
      table: fills.bytes,
      recordBytes: 4 * FILL_WORDS,
      ghosts: [0, fills.ghostsEnd],
      ring: [fills.ghostsEnd, fills.bytes.length],
    },
    scratchBytes: map.firstField - map.scratch,
  };
}

/** A bit a cell if the rule has a circuit, and otherwise a byte. */
export function layoutFor(setup: Setup): Layout {
  return packedLayout(setup) ?? byteLayout(setup);
}

function allocate(bytes: number): SharedMemory {
  if (!hasVectors()) return new SharedArrayBuffer(bytes);
  const pages = Math.ceil(bytes / PAGE_BYTES);
  return new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
}

/** Moves the layout's engine into a new shared memory, and gives a job for each thread. */
export function shareOut(layout: Layout, generation: number, threads: number): Job[] {
  const { engine, board, rows } = layout;
  const tables = roundUp(engine.bytes, 64);
  const { strips, words } = cutIntoStrips(rows, threads, tables);
  const firstScratch = roundUp(tables + 4 * words.length, 64);
  const scratchBytes = roundUp(layout.scratchBytes, 64);
  const bytes = firstScratch + threads * scratchBytes;
  if (bytes > MAX_ENGINE_BYTES) {
    const { width, height } = engine.edges;
    throw new RangeError(`a ${width}×${height} board would take over 2 GB of shared memory; use createSimulation`);
  }

  const memory = allocate(bytes);
  const own = viewOf(memory);
  engine.moveInto(own);
  for (let i = 0; i < words.length; i++) own.view.setInt32(tables + 4 * i, words[i], true);
  const { clearsRing } = engine.edges;
  const shared = { board, memory, generation, clearsRing, strips, control: createControl(strips.length) };
  return Array.from({ length: threads }, (_, thread) => ({
    ...shared,
    firstStrip: (thread * strips.length) / threads,
    scratch: firstScratch + thread * scratchBytes,
  }));
}

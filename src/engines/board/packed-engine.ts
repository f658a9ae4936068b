// `bitwise` and `simd`: a bit a cell in each of a few planes, under a rule that fits a circuit.

import type { Board } from '../../board/board';
import type { EdgeMap } from '../../board/edge-map';
import { type BandProgram, COUNTING, circuitProgram, coefficientsOf, type Kernels } from '../../kernels/bands/kernels';
import { BANDS, bandOf, byteOf, cellMask, uniformColumns, VECTOR_BYTES } from '../../kernels/bands/layout';
import { bandModule } from '../../kernels/bands/vector';
import { claimMemory, type Memory, memoryOver, type Owner, type VectorMemory } from '../../kernels/memory';
import { decode, encode } from '../../program/circuit';
import type { Automaton } from '../../rules/automaton';
import { countBits } from '../../support/arithmetic';
import { tallyUpTo } from '../../support/cache';
import { UPDATES_TO_REPAY_CIRCUIT } from '../costs';
import { copyRows, type Engine, MAX_ENGINE_BYTES, mixIn } from './engine';
import { type Plan, planFor, viewsOf } from './packed-plan';
import { PackedStepper } from './packed-stepper';
import { MAX_GENERATIONS_A_PASS, sweepTrapezoid, sweepWedge } from './time-skewing';

type PackedName = 'bitwise' | 'simd';

/** A window is read cell by cell while it is this many times smaller than the board. A larger one is cut from the whole. */
const SMALL_WINDOW = 32;

const repaysCircuit = /* @__PURE__ */ tallyUpTo<Automaton>(UPDATES_TO_REPAY_CIRCUIT);

export function createPackedEngine(name: PackedName, rule: Automaton, edges: EdgeMap): Engine | string {
  const program = rule.counts ? COUNTING : circuitProgram(rule);
  if (!program) return 'it fits no small circuit on the 3×3 neighbourhood';
  const engine = new PackedEngine(name, rule, edges, program);
  return engine.bytes > MAX_ENGINE_BYTES ? 'a board this thin packs into over 2 GB' : engine;
}

export class PackedEngine extends PackedStepper<Plan> implements Engine, Owner {
  readonly bytes: number;
  seed = 0;
  /** The memory that the kernels work in, or while there are none, just the board. */
  #memory!: Memory;
  /** With a view of each staged slice, reading allocates nothing. */
  #stagedViews: Uint8Array[] = [];
  /** Boards that differed in a row a generation ago nearly always still do, so a comparison starts there. */
  #likelyRow = 0;

  constructor(
    readonly name: PackedName,
    readonly rule: Automaton,
    readonly edges: EdgeMap,
    program: BandProgram,
  ) {
    super(planFor(edges), program, rule.counts ? coefficientsOf(rule.counts) : 0);
    this.bytes = this.plan.firstPlane + 2 * this.boardBytes;
  }

  #planes(): Uint8Array {
    const start = this.cells - this.plan.layout.origin;
    return this.#memory.bytes.subarray(start, start + this.boardBytes);
  }

  /** Should WebAssembly have no memory left, plain JavaScript has the same layout. */
  #moveIn(): Kernels {
    const vectors = this.name === 'simd' ? claimMemory(this, this.bytes) : undefined;
    return this.moveInto(vectors ?? memoryOver(new ArrayBuffer(this.bytes)));
  }

  /** Takes a memory of zeros to work in. */
  moveInto(memory: Memory | VectorMemory): Kernels {
    const { moves, firstPlane } = this.plan;
    memory.bytes.set(moves.bytes);
    if (this.#memory) memory.bytes.set(this.#planes(), firstPlane);
    this.#memory = memory;
    return this.workIn(memory);
  }

  #keep(planes: Uint8Array): void {
    this.#memory = memoryOver(planes.slice().buffer);
    this.cells = this.plan.layout.origin;
  }

  evict(): void {
    const { bytes } = this.#memory;
    this.#keep(this.#planes());
    this.kernels = undefined;
    this.#stagedViews = [];
    bytes.fill(0, 0, this.bytes);
  }

  copy(): Engine {
    const twin = new PackedEngine(this.name, this.rule, this.edges, this.program);
    twin.#keep(this.#planes());
    twin.generation = this.generation;
    return twin;
  }

  load(board: Uint8Array): boolean {
    const { pack } = this.kernels ?? this.#moveIn();
    const { layout, slices, staging, pitch, isRagged } = this.plan;
    const { stride, planeBytes } = layout;
    const { bytes } = this.#memory;
    const views = slices.length > 1 && viewsOf(board, this.plan);
    for (let i = 0; i < slices.length; i++) {
      const { start, end, extent, staged, offset, columns, rows } = slices[i];
      if (isRagged) bytes.fill(0, staged + end - start, staged + extent + VECTOR_BYTES);
      if (views) views[i] ??= board.subarray(start, end);
      bytes.set(views ? views[i] : board, staged);
      if (views && (i + 1) % BANDS) continue;
      if (pack(columns, rows, stride, planeBytes, this.cells + offset, staging, pitch)) return false;
    }
    return true;
  }

  read(into: Uint8Array): void {
    const { unpack } = this.kernels ?? this.#moveIn();
    const { layout, slices, staging, pitch, isRagged } = this.plan;
    const { stride, planeBytes } = layout;
    const views = this.#stagedViews;
    for (let i = 0; i < slices.length; i++) {
      const { start, end, staged, offset, columns, rows } = slices[i];
      if (staged === staging) unpack(columns, rows, stride, planeBytes, this.cells + offset, staging, pitch);
      // In a board that is staged whole, each band's last row has spilt into the first vector of the next band.
      if (isRagged && slices.length === 1) unpack(1, 1, stride, planeBytes, this.cells, staging, pitch);
      views[i] ??= this.#memory.bytes.subarray(staged, staged + end - start);
      into.set(views[i], start);
    }
  }

  stepOnce(board: Uint8Array, into: Uint8Array): boolean {
    const { layout, slices, staging, pitch, isRagged, moves, firstPlane } = this.plan;
    const { stride, planeBytes, columns, rows } = layout;
    const roundTrip = this.kernels?.roundTrip;
    // Only a board that has been read has this view.
    const staged = this.#stagedViews[0];
    const isSimple = this.rule.counts && slices.length === 1 && moves.ghostsEnd === moves.ringEnd;
    if (!roundTrip || !staged || !isSimple) return false;
    if (isRagged) this.#memory.bytes.fill(0, staging, firstPlane);
    staged.set(board);
    const { ghostsEnd } = moves;
    if (
      roundTrip(
        columns,
        rows,
        stride,
        planeBytes,
        this.cells,
        staging,
        pitch,
        this.nextCells,
        ghostsEnd,
        this.coefficients,
      )
    )
      return false;
    into.set(staged);
    return true;
  }

  // The loop is here and not in the kernel, because V8 swaps in optimised WebAssembly only between calls.
  advance(generations: number): void {
    const { layout, moves } = this.plan;
    const kernels = this.kernels ?? this.#moveIn();
    const updates = generations * layout.width * layout.height;
    if (this.program === COUNTING && kernels.roundTrip && repaysCircuit(this.rule, updates)) {
      this.program = circuitProgram(this.rule) as BandProgram;
      this.kernels = (this.#memory as VectorMemory).link(bandModule(this.program));
    }
    let left = generations;
    while (this.isSkewed && left > 1) {
      const count = Math.min(left, MAX_GENERATIONS_A_PASS);
      sweepTrapezoid(this, 0, layout.rows, count);
      sweepWedge(this, layout.rows, 0, count);
      this.moveOn(count);
      left -= count;
    }
    for (; left > 0; left--) {
      this.fillGhosts(0, 0, moves.ghostsEnd);
      this.sweep(0, 0, layout.rows);
      if (moves.ghostsEnd < moves.ringEnd) this.clearRing(moves.ghostsEnd, moves.ringEnd);
      this.moveOn(1);
    }
  }

  get(x: number, y: number): number {
    const { layout } = this.plan;
    const { encoding } = this.program;
    const band = bandOf(layout, x, y);
    let bits = 0;
    for (let plane = 0, at = this.cells + byteOf(layout, x, y); plane < encoding.length; plane++) {
      bits |= ((this.#memory.bytes[at + plane * layout.planeBytes] >> band) & 1) << plane;
    }
    return decode(encoding, bits);
  }

  set(x: number, y: number, state: number): void {
    const { layout } = this.plan;
    const { encoding } = this.program;
    const { bytes } = this.#memory;
    const bits = encode(encoding, state);
    const bandBit = 1 << bandOf(layout, x, y);
    for (let plane = 0, at = this.cells + byteOf(layout, x, y); plane < encoding.length; plane++) {
      bytes[at] = (bits >> plane) & 1 ? bytes[at] | bandBit : bytes[at] & ~bandBit;
      at += layout.planeBytes;
    }
  }

  count(state: number): number {
    const { layout } = this.plan;
    const { encoding } = this.program;
    const { columns, rows, stride, planeBytes } = layout;
    const { view } = this.#memory;
    const bits = encode(encoding, state);
    const uniform = uniformColumns(layout);
    let count = 0;
    for (let row = 0; row < rows; row++) {
      const usual = cellMask(layout, 0, row);
      for (let x = 0, at = this.cells + row * stride; x < columns; x += 4, at += 4) {
        let alike = x < uniform ? usual : cellMask(layout, x, row);
        for (let plane = 0; plane < encoding.length; plane++) {
          alike &= view.getInt32(at + plane * planeBytes, true) ^ (((bits >> plane) & 1) - 1);
        }
        count += countBits(alike);
      }
    }
    return count;
  }

  readWindow(x: number, y: number, into: Board): void {
    const { width, height } = this.edges;
    if (into.cells.length === width * height) {
      this.read(into.cells);
    } else if (into.cells.length * SMALL_WINDOW < width * height) {
      for (let row = 0, i = 0; row < into.height; row++) {
        for (let column = 0; column < into.width; column++) into.cells[i++] = this.get(x + column, y + row);
      }
    } else {
      const whole = new Uint8Array(width * height);
      this.read(whole);
      copyRows(whole, y * width + x, width, into.cells, 0, into.width, into.width, into.height);
    }
  }

  hasCellsOf(other: this): boolean {
    const { layout } = this.plan;
    const { columns, rows, stride, planeBytes } = layout;
    const [ours, theirs] = [this.#memory.view, other.#memory.view];
    for (let tried = 0; tried < rows; tried++) {
      const row = this.#likelyRow;
      for (let start = row * stride; start < this.boardBytes; start += planeBytes) {
        for (let x = 0; x < columns; x += 4) {
          const difference =
            ours.getInt32(this.cells + start + x, true) ^ theirs.getInt32(other.cells + start + x, true);
          if (difference && difference & cellMask(layout, x, row)) return false;
        }
      }
      this.#likelyRow = (row + 1) % rows;
    }
    return true;
  }

  hash(): number {
    const { layout } = this.plan;
    const { columns, rows, stride, planeBytes } = layout;
    const { view } = this.#memory;
    const uniform = uniformColumns(layout);
    let hash = 1;
    for (let row = 0; row < rows; row++) {
      const usual = cellMask(layout, 0, row);
      for (let start = row * stride; start < this.boardBytes; start += planeBytes) {
        for (let x = 0, at = this.cells + start; x < columns; x += 4) {
          hash = mixIn(hash, view.getInt32(at + x, true) & (x < uniform ? usual : cellMask(layout, x, row)));
        }
      }
    }
    return hash;
  }
}

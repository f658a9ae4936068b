import { encode } from '../../../program/encoding';
import type { Automaton } from '../../../rules/automaton';
import { BEYOND_LIFE } from '../../../rules/families';
import type { Engine, EngineName } from '../engine';
import type { Backend } from './backend';
import type { Kernels } from './kernels';
import { BANDS, oddBands, VECTOR_BYTES } from './layout';
import { type Plan, viewsOf } from './plan';
import { COUNTING, type Program } from './program';
import { termsOf } from './terms';
import { advanceInWaves } from './waves';
import { type Store, storeOver, type Workspace } from './workspace';

export function bytesFor({ firstPlane, layout }: Plan, { encoding }: Program): number {
  return firstPlane + 2 * encoding.length * layout.planeBytes;
}

export class PackedEngine implements Engine {
  readonly name: EngineName;
  readonly bytes: number;
  generation = 0;
  /** The workspace while the board is resident, and its home otherwise. */
  store!: Store;
  /** The address in the store of cell (0, 0) in plane 0. */
  cells = 0;
  nextCells = 0;
  #home: Store | undefined;
  /** The planes of one generation, together. */
  readonly #boardBytes: number;
  readonly #terms: number;
  /** State 1, as a bit for each plane. */
  readonly #alive: number;
  #kernels: Kernels;
  /** With a view of each staged slice, reading allocates nothing. */
  readonly #stagedViews: Uint8Array[] = [];

  constructor(
    readonly backend: Backend,
    readonly workspace: Workspace,
    readonly rule: Automaton,
    public program: Program,
    readonly plan: Plan,
  ) {
    this.name = backend.name;
    this.bytes = bytesFor(plan, program);
    this.#boardBytes = program.encoding.length * plan.layout.planeBytes;
    this.#terms = rule.counts ? termsOf(rule.counts) : 0;
    this.#kernels = workspace.kernelsFor(program);
    this.#alive = encode(program.encoding, 1);
  }

  #moveIn(): void {
    const { workspace } = this;
    const { moves, firstPlane, layout } = this.plan;
    workspace.resident?.goHome(workspace.resident);
    workspace.resident = this;
    workspace.bytes.set(moves.bytes);
    if (this.#home) workspace.bytes.set(this.#home.bytes, firstPlane);
    this.store = workspace;
    this.cells = firstPlane + layout.origin;
    this.nextCells = this.cells + this.#boardBytes;
  }

  /** Takes the board of `source`, which may be this engine's own, into an array of its own. */
  goHome({ store, cells }: PackedEngine): void {
    const { origin } = this.plan.layout;
    this.#home ??= storeOver(new ArrayBuffer(this.#boardBytes));
    this.#home.bytes.set(store.bytes.subarray(cells - origin, cells - origin + this.#boardBytes));
    this.cells = origin;
    this.store = this.#home;
  }

  load(board: Uint8Array): boolean {
    if (this.workspace.resident !== this) this.#moveIn();
    const { layout, slices, staging, pitch, isRagged } = this.plan;
    const { stride, planeBytes } = layout;
    const { bytes } = this.store;
    const views = slices.length > 1 && viewsOf(board, this.plan);
    for (let i = 0; i < slices.length; i++) {
      const { start, end, extent, staged, offset, columns, rows } = slices[i];
      if (isRagged) bytes.fill(0, staged + end - start, staged + extent + VECTOR_BYTES);
      if (views) views[i] ??= board.subarray(start, end);
      bytes.set(views ? views[i] : board, staged);
      if (views && (i + 1) % BANDS) continue;
      if (this.#kernels.pack(columns, rows, stride, planeBytes, this.cells + offset, staging, pitch)) return false;
    }
    return true;
  }

  read(into: Uint8Array): void {
    if (this.workspace.resident !== this) this.#moveIn();
    const { layout, slices, staging, pitch, isRagged } = this.plan;
    const { stride, planeBytes } = layout;
    const views = this.#stagedViews;
    for (let i = 0; i < slices.length; i++) {
      const { start, end, staged, offset, columns, rows } = slices[i];
      if (staged === staging)
        this.#kernels.unpack(columns, rows, stride, planeBytes, this.cells + offset, staging, pitch);
      // In a board that is staged whole, each band's last row has spilt into the first vector of the next band.
      if (isRagged && slices.length === 1) this.#kernels.unpack(1, 1, stride, planeBytes, this.cells, staging, pitch);
      views[i] ??= this.store.bytes.subarray(staged, staged + end - start);
      into.set(views[i], start);
    }
  }

  stepOnce(board: Uint8Array, into: Uint8Array): boolean {
    const { layout, slices, staging, pitch, isRagged, moves, firstPlane } = this.plan;
    const { stride, planeBytes, columns, rows } = layout;
    const { roundTrip } = this.#kernels;
    // Only a board that has been read has this view.
    const staged = this.#stagedViews[0];
    const isSimple = this.rule.counts && slices.length === 1 && moves.ghostsEnd === moves.ringEnd;
    if (this.workspace.resident !== this || !roundTrip || !staged || !isSimple) return false;
    if (isRagged) this.store.bytes.fill(0, staging, firstPlane);
    staged.set(board);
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
        moves.ghostsEnd,
        this.#terms,
      )
    )
      return false;
    into.set(staged);
    return true;
  }

  // The loop is here and not in the kernel, because V8 swaps in optimised WebAssembly only between calls.
  advance(generations: number): void {
    const { layout, moves } = this.plan;
    const updates = generations * layout.width * layout.height;
    const faster = this.program === COUNTING && this.backend.upgrade?.(this.rule, updates);
    if (faster) {
      this.program = faster;
      this.#kernels = this.workspace.kernelsFor(faster);
    }
    if (this.workspace.resident !== this) this.#moveIn();
    for (let left = generations - advanceInWaves(this, generations); left > 0; left--) {
      this.fillGhosts(this.cells, 0, moves.ghostsEnd);
      this.sweep(0, 0, layout.rows);
      this.swap();
      for (let at = 0; moves.ghostsEnd < moves.ringEnd && at < this.#boardBytes; at += layout.planeBytes) {
        this.#kernels.move(moves.ghostsEnd, moves.ringEnd, this.cells + at, 0);
      }
    }
  }

  /** Runs these moves on the planes that neighbours see. */
  fillGhosts(cells: number, firstMove: number, end: number): void {
    const { seenPlanes } = this.program;
    for (let i = 0; i < seenPlanes.length; i++) {
      const plane = seenPlanes[i];
      this.#kernels.move(firstMove, end, cells + plane * this.plan.layout.planeBytes, -((this.#alive >> plane) & 1));
    }
  }

  /** Takes these rows on by one generation, from the one that is `ahead` of the board's own. */
  sweep(ahead: number, top: number, bottom: number): void {
    const { layout } = this.plan;
    const { columns, stride, planeBytes } = layout;
    const from = (ahead & 1 ? this.nextCells : this.cells) + top * stride;
    const to = (ahead & 1 ? this.cells : this.nextCells) + top * stride;
    const sweep = this.#kernels[(this.generation + ahead) & (this.rule.phases - 1)];
    sweep(columns, bottom - top, stride, planeBytes, from, to, BEYOND_LIFE ? oddBands(layout, top) : 0, this.#terms);
  }

  /** Makes the next generation the board's own. */
  swap(): void {
    const { cells } = this;
    this.cells = this.nextCells;
    this.nextCells = cells;
    this.generation++;
  }
}

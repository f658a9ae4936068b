// The parts of a generation on a packed board. An engine runs them in order, and threads share them out.

import type { BandProgram, Kernels } from '../../kernels/bands/kernels';
import { oddBands } from '../../kernels/bands/layout';
import { plainKernels } from '../../kernels/bands/plain';
import { bandModule } from '../../kernels/bands/vector';
import type { Memory, VectorMemory } from '../../kernels/memory';
import type { Plan } from './packed-plan';
import type { Skewable } from './time-skewing';

/** As much of a plan as stepping needs. */
export type SteppingPlan = Pick<Plan, 'layout' | 'moves' | 'firstPlane'>;

/** `ahead` counts generations from the board's own, which take turns in two buffers. */
export class PackedStepper<Kind extends SteppingPlan = SteppingPlan> implements Skewable {
  generation = 0;
  readonly isSkewed: boolean;
  /** The planes of one generation, together. */
  protected readonly boardBytes: number;
  protected kernels: Kernels | undefined;
  /** The address of cell (0, 0) in plane 0. */
  protected cells = 0;
  protected nextCells = 0;

  constructor(
    readonly plan: Kind,
    public program: BandProgram,
    readonly coefficients: number,
  ) {
    this.isSkewed = plan.moves.ringEnd < plan.moves.blockSidesEnd;
    this.boardBytes = program.encoding.length * plan.layout.planeBytes;
  }

  /** The memory is laid out by the plan, and has the board in its first buffer. */
  workIn(memory: Memory | VectorMemory): Kernels {
    this.cells = this.plan.firstPlane + this.plan.layout.origin;
    this.nextCells = this.cells + this.boardBytes;
    this.kernels = 'link' in memory ? memory.link(bandModule(this.program)) : plainKernels(memory, this.program);
    return this.kernels;
  }

  #cellsAt(ahead: number): number {
    return ahead & 1 ? this.nextCells : this.cells;
  }

  /** Runs these moves on the planes that neighbours see, so many rows further down. */
  fillGhosts(ahead: number, firstMove: number, end: number, rowsDown = 0): void {
    const { seenPlanes, encoding } = this.program;
    const { stride, planeBytes } = this.plan.layout;
    const cells = this.#cellsAt(ahead) + rowsDown * stride;
    for (let i = 0; i < seenPlanes.length; i++) {
      const plane = seenPlanes[i];
      const { mask, value } = encoding[plane];
      (this.kernels as Kernels).move(firstMove, end, cells + plane * planeBytes, mask, value);
    }
  }

  fillSides(ahead: number, top: number): void {
    const { moves } = this.plan;
    this.fillGhosts(ahead, moves.ringEnd, moves.blockSidesEnd, top - 1);
  }

  fillEnds(ahead: number): void {
    const { moves } = this.plan;
    this.fillGhosts(ahead, moves.sidesEnd, moves.ghostsEnd);
  }

  sweep(ahead: number, top: number, bottom: number): void {
    const { layout } = this.plan;
    const { columns, stride, planeBytes } = layout;
    const from = this.#cellsAt(ahead) + top * stride;
    const to = this.#cellsAt(ahead + 1) + top * stride;
    const { sweepEven, sweepOdd = sweepEven } = this.kernels as Kernels;
    const sweep = (this.generation + ahead) & 1 ? sweepOdd : sweepEven;
    sweep(columns, bottom - top, stride, planeBytes, from, to, oddBands(layout, top), this.coefficients);
  }

  /** Runs these moves on every plane of the next generation. */
  clearRing(firstMove: number, end: number): void {
    for (let at = 0; at < this.boardBytes; at += this.plan.layout.planeBytes) {
      (this.kernels as Kernels).move(firstMove, end, this.nextCells + at, 0, 1);
    }
  }

  /** Takes the cells of so many generations on as the board's own, once they have been computed. */
  moveOn(generations: number): void {
    const cells = this.#cellsAt(generations);
    this.nextCells = this.#cellsAt(generations + 1);
    this.cells = cells;
    this.generation += generations;
  }
}

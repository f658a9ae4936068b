// A board in a GPU's memory. It has two buffers, and each pass reads one and writes the other. So the generation that a
// pass leaves is whole until the next pass starts, and a run can stop after any dispatch.

import type { Board } from '../board/board';
import type { Backend, Setup, Signal } from '../worlds/async-simulation';
import type { Gpu, Region } from './device';
import { type Dispatch, Kernels, MAX_DISPATCHES } from './kernels';
import { bytesOf, codeOf, type Layout, pack, unpack } from './layout';
import { Pace } from './pace';
import { isFixed, type Pass, planPass } from './passes';
import { ghostPatches, Patches, patchDispatch } from './patches';
import { censusShader } from './shaders/census';
import { pictureShader } from './shaders/picture';
import { type Field, GROUP_SIZE } from './shaders/shader';

/** About how many instructions the start of a dispatch is worth. */
const DISPATCH_COST = 1 << 23;
/** An edit is sent this many cells at a time. */
const MAX_EDITED = 1 << 18;
const CENSUS_GROUPS = 1024;

/** A generation, and which of the two buffers holds it. */
interface Progress {
  readonly generation: number;
  readonly board: number;
}

/** A dispatch, and how far the run has come once that is done. */
type Step = readonly [dispatch: Dispatch, reached: Progress];

function fieldOf(layout: Layout, { width, height, edges, edgeMap: { sourceOf, clearsRing } }: Setup): Field {
  return {
    ...layout,
    inset: isFixed(edges) ? +clearsRing : -layout.depth,
    outside: codeOf(layout, +(edges === 'alive-outside')),
    wrapWidth: sourceOf(-1, 0) === width - 1 ? width : 0,
    wrapHeight: sourceOf(0, -1) === (height - 1) * width ? height : 0,
  };
}

export class GpuBackend implements Backend {
  readonly #gpu: Gpu;
  readonly #kernels: Kernels;
  readonly #states: number;
  readonly #layout: Layout;
  readonly #boards: readonly GPUBuffer[];
  readonly #fault: GPUBuffer;
  /** For each board, the dispatch that fills its ghosts. */
  readonly #fills: readonly Dispatch[];
  readonly #pass: Pass;
  readonly #generationsAPass: number;
  readonly #pace = new Pace();
  #progress: Progress;

  static async create(gpu: Gpu, setup: Setup, cells: Uint8Array, generation: number): Promise<GpuBackend> {
    const backend = await gpu.checked(() => new GpuBackend(gpu, setup, cells, generation));
    // The first submission waits for the shaders and the cells, and the second shows what a round trip takes.
    await backend.#submit([]);
    await backend.#submit([]);
    return backend;
  }

  private constructor(gpu: Gpu, setup: Setup, cells: Uint8Array, generation: number) {
    const { layout, generations, compile } = planPass(setup);
    const what = `a ${setup.width}×${setup.height} board under this rule`;
    this.#gpu = gpu;
    this.#states = setup.rule.states;
    this.#layout = layout;
    this.#generationsAPass = generations;
    this.#progress = { generation, board: 0 };
    this.#boards = [0, 1].map(() => gpu.createBuffer(what, bytesOf(layout)));
    this.#fault = gpu.createBuffer('the fault', 4);
    this.#kernels = new Kernels(gpu, fieldOf(layout, setup));
    const ghosts = gpu.createBuffer(`the edge of ${what}`, ghostPatches(layout, setup.edgeMap));
    this.#fills = this.#boards.map((board) => patchDispatch(this.#kernels, layout, board, ghosts));
    this.#pass = compile(this.#kernels, { boards: this.#boards, fault: this.#fault });
    gpu.write(this.#cells, pack(layout, cells));
  }

  get generation(): number {
    return this.#progress.generation;
  }

  get #cells(): GPUBuffer {
    return this.#boards[this.#progress.board];
  }

  *#steps(end: number): Generator<Step, undefined> {
    for (let from = this.#progress; from.generation < end; ) {
      const generations = Math.min(end - from.generation, this.#generationsAPass);
      let last = this.#fills[from.board];
      for (const dispatch of this.#pass(from.board, from.generation, generations)) {
        yield [last, from];
        last = dispatch;
      }
      from = { generation: from.generation + generations, board: 1 - from.board };
      yield [last, from];
    }
  }

  async advance(generations: number, signal: Signal): Promise<void> {
    const end = this.generation + generations;
    const steps = this.#steps(end);
    while (this.generation < end && !signal?.aborted) {
      const batch: Step[] = [];
      let cost = 0;
      do {
        const step = steps.next().value;
        if (!step) break;
        batch.push(step);
        cost += step[0].cost + DISPATCH_COST;
      } while (cost < this.#pace.budget && batch.length < MAX_DISPATCHES);

      const faulty = await this.#submit(batch, cost);
      const done = faulty ? faulty - 1 : batch.length;
      if (done) this.#progress = batch[done - 1][1];
      if (faulty) return;
    }
  }

  /** Gives the number of the step that met a fault, from 1, or else 0. */
  async #submit(steps: readonly Step[], cost = 0): Promise<number> {
    const start = performance.now();
    const report = await this.#gpu.submit((encoder) => {
      encoder.clearBuffer(this.#fault);
      this.#kernels.encode(
        encoder,
        steps.map(([dispatch]) => dispatch),
      );
      return [[this.#fault, 0, 4]];
    });
    this.#pace.record(cost, performance.now() - start);
    return new Uint32Array(report)[0];
  }

  async readWindow(x: number, y: number, into: Board): Promise<void> {
    const { planes, planeWords, depth, stride } = this.#layout;
    const rows = Array.from(
      { length: planes },
      (_, plane): Region => [this.#cells, 4 * (plane * planeWords + (depth + y) * stride), 4 * into.height * stride],
    );
    unpack(this.#layout, new Uint8Array(await this.#gpu.submit(() => rows)), x, into);
  }

  async edit(paint: Parameters<Backend['edit']>[0]): Promise<void> {
    const { width } = this.#layout;
    // Patches are applied in no order, so each cell has only its last state among those that are sent together.
    const states = new Map<number, number>();
    const sent: Promise<unknown>[] = [];
    const send = () => {
      const patches = new Patches(this.#layout);
      for (const [index, state] of states) patches.add(index % width, Math.floor(index / width), -1 - state);
      states.clear();
      sent.push(this.#patch(patches.toWords()));
    };
    paint((x, y, state) => {
      if (states.set(y * width + x, state).size === MAX_EDITED) send();
    });
    send();
    await Promise.all(sent);
  }

  #patch(words: Int32Array): Promise<unknown> {
    return this.#gpu.submit((encoder, temporary) => {
      if (!words.length) return [];
      const patches = temporary('an edit', words);
      this.#kernels.encode(encoder, [patchDispatch(this.#kernels, this.#layout, this.#cells, patches)]);
      return [];
    });
  }

  async countStates(): Promise<number[]> {
    const { width, height, planeWords } = this.#layout;
    const counted = await this.#gpu.submit((encoder, temporary) => {
      const totals = temporary('the counts', 4 * this.#states);
      const kernel = this.#kernels.compute(censusShader(this.#layout), { cells: this.#cells, totals });
      const groups = Math.min(Math.ceil(planeWords / GROUP_SIZE), CENSUS_GROUPS);
      this.#kernels.encode(encoder, [{ kernel, groups: [groups] }]);
      return [[totals, 0, totals.size]];
    });
    const live = [...new Uint32Array(counted)].slice(1);
    return [live.reduce((dead, count) => dead - count, width * height), ...live];
  }

  /** `colours` has RGBA bytes for each state. */
  async draw(context: GPUCanvasContext, colours: Uint8Array): Promise<void> {
    const { device } = this.#gpu;
    // A canvas's texture expires with the task that asked for it, so nothing is awaited between that and the submission.
    await this.#gpu.submit((encoder, temporary) => {
      if (context.canvas.width === 0 || context.canvas.height === 0) return [];
      if (context.getConfiguration?.()?.device !== device) {
        const format = globalThis.navigator?.gpu?.getPreferredCanvasFormat() ?? 'rgba8unorm';
        context.configure({ device, format, alphaMode: 'premultiplied' });
      }
      const buffers = { cells: this.#cells, palette: temporary('the palette', colours) };
      this.#kernels.paint(encoder, pictureShader(this.#layout), buffers, context.getCurrentTexture());
      return [];
    });
  }

  close(): void {
    this.#gpu.close();
  }
}

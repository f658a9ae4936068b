// flatlife/gpu: the same programs as WGSL, on a WebGPU device.

import type { BoardLike } from '../board/board';
import { type Colour, channelsOf, rulePalette } from '../drawing/palettes';
import type { Pattern } from '../pattern/pattern';
import type { Rule } from '../rules/rule';
import { checkOptions, describe, wrongKind } from '../support/checks';
import {
  type AsyncSimulation,
  type AsyncSimulationOptions,
  prepareRun,
  QueuedSimulation,
  type Setup,
} from '../worlds/async-simulation';
import { GpuBackend } from './backend';
import { Gpu } from './device';

export type { AsyncSimulation };

// WebGPU's own types are not named in the declarations, because a program that imports these may have none.

/** Options of {@link createGpuSimulation}. */
export interface GpuSimulationOptions extends AsyncSimulationOptions {
  /** The `GPUDevice` to run on, which stays yours to destroy. Default: a new one from `navigator.gpu`. */
  device?: { createComputePipeline(descriptor: never): unknown } | undefined;
}

/** Options of a {@link GpuSimulation}'s `draw`. */
export interface GpuDrawOptions {
  /** A colour for each of the rule's states. Default: that of `rulePalette`. */
  palette?: readonly Colour[] | undefined;
}

/** An {@link AsyncSimulation} whose cells are in a GPU's memory. */
export interface GpuSimulation extends AsyncSimulation {
  /**
   * Stretches the board over a canvas, without reading the cells back. `context` is a `GPUCanvasContext`, which is
   * configured for the simulation's device unless it is already.
   *
   * @example
   * await world.draw(canvas.getContext('webgpu'), { palette: ['#000', '#fff'] });
   */
  draw(context: object, options?: GpuDrawOptions): Promise<void>;
}

function coloursOf(palette: readonly Colour[], { name, states }: Rule): Uint8Array {
  if (!Array.isArray(palette)) throw wrongKind('palette', palette, 'an array of colours, indexed by state');
  if (palette.length < states)
    throw new RangeError(`palette has ${palette.length} colours; rule ${describe(name)} takes ${states}`);
  const colours = new Uint8Array(4 * states).fill(255);
  for (let state = 0; state < states; state++) colours.set(channelsOf(palette[state]), 4 * state);
  return colours;
}

class SimulationOnGpu extends QueuedSimulation implements GpuSimulation {
  readonly #backend: GpuBackend;
  #usualPalette: readonly Colour[] | undefined;

  constructor(setup: Setup, backend: GpuBackend) {
    super(setup, backend);
    this.#backend = backend;
  }

  async draw(context: object, options: GpuDrawOptions = {}): Promise<void> {
    if (typeof (context as GPUCanvasContext | null)?.getCurrentTexture !== 'function')
      throw wrongKind(
        'context',
        context,
        "a canvas's getContext('webgpu'), which is null if the canvas has another kind",
      );
    checkOptions('draw', options, ['palette']);
    if (options.palette === undefined) this.#usualPalette ??= rulePalette(this.rule);
    const { palette = this.#usualPalette as Colour[] } = options;
    const colours = coloursOf(palette, this.rule);
    await this.enqueue('draw', () => this.#backend.draw(context as GPUCanvasContext, colours));
  }
}

/**
 * A bounded world on a GPU, which has the cells that `createSimulation` would give. The rule must be compiled.
 *
 * @example
 * const world = await createGpuSimulation(randomBoard({ width: 4096, height: 4096 }), { edges: 'torus' });
 * await world.advance(1000);
 * await world.draw(canvas.getContext('webgpu'));
 * await world.close();
 * @throws {RangeError} for a rule that is not compiled, or a board past the device's limits.
 * @throws {Error} where there is no WebGPU.
 */
export async function createGpuSimulation(
  source: Pattern | BoardLike,
  options: GpuSimulationOptions = {},
): Promise<GpuSimulation> {
  const { setup, board, generation } = prepareRun('createGpuSimulation', source, options, ['device']);
  const { device } = options;
  if (device !== undefined && typeof device?.createComputePipeline !== 'function')
    throw wrongKind('device', device, "a GPUDevice, from an adapter's requestDevice");
  const gpu = device ? new Gpu(device as GPUDevice) : await Gpu.request();
  try {
    return new SimulationOnGpu(setup, await GpuBackend.create(gpu, setup, board.cells, generation));
  } catch (error) {
    gpu.close();
    throw error;
  }
}

// A world and its canvas. The two kinds of simulation differ only in how they are drawn, and in what must be awaited.

import { type Board, createSimulation, type Simulation, toRgba } from 'flatlife';
import { createGpuSimulation, type GpuSimulation } from 'flatlife/gpu';
import { palette, rule, spirals } from './medium';

export interface Scene {
  readonly world: Simulation | GpuSimulation;
  readonly canvas: HTMLCanvasElement;
  readonly where: string;
  draw(): Promise<void> | void;
  close?(): Promise<void>;
}

/** The most cells that each takes on, so as to keep up with a display. */
const MAX_CELLS_ON_GPU = 4e6;
const MAX_CELLS_ON_PROCESSOR = 1e6;

/** A board in the window's shape, with a cell for each pixel if that is not too many, and a canvas of its size. */
function fillWindow(maxCells: number): { board: Board; canvas: HTMLCanvasElement } {
  const scale = Math.min(devicePixelRatio, Math.sqrt(maxCells / (innerWidth * innerHeight)));
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(Math.round(innerWidth * scale), 1);
  canvas.height = Math.max(Math.round(innerHeight * scale), 1);
  return { board: spirals(canvas.width, canvas.height), canvas };
}

export async function sceneOnGpu(device: GPUDevice): Promise<Scene> {
  const { board, canvas } = fillWindow(MAX_CELLS_ON_GPU);
  const world = await createGpuSimulation(board, { rule, device });
  const context = canvas.getContext('webgpu') as RenderingContext;
  return { world, canvas, where: 'the GPU', draw: () => world.draw(context, { palette }), close: () => world.close() };
}

export function sceneOnProcessor(): Scene {
  const { board, canvas } = fillWindow(MAX_CELLS_ON_PROCESSOR);
  const world = createSimulation(board, { rule });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const image = context.createImageData(board.width, board.height);
  const draw = () => {
    toRgba(world.toBoard({ into: board }), { palette, into: image });
    context.putImageData(image, 0, 0);
  };
  return { world, canvas, where: 'the processor', draw };
}

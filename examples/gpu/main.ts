// The page: the clock, the pointer and the buttons.

import { createBoard } from 'flatlife';
import { RESTING } from './medium';
import { type Scene, sceneOnGpu, sceneOnProcessor } from './scene';

/** A generation is due at every frame of a 60 Hz display, and no oftener on a faster one. */
const MIN_INTERVAL = 14;
const RADIUS = 28;
const ERASER = createBoard(2 * RADIUS + 1, 2 * RADIUS + 1, (x, y) => +(Math.hypot(x - RADIUS, y - RADIUS) <= RADIUS));

const element = (id: string) => document.getElementById(id) as HTMLElement;
const stage = element('stage');

let isRunning = !matchMedia('(prefers-reduced-motion: reduce)').matches;
let wantsRestart = false;
/** Where the pointer has been dragged since the last frame, in the window's pixels. */
const touched: [x: number, y: number][] = [];

function showRunning(): void {
  element('play').textContent = isRunning ? 'Pause' : 'Play';
}

element('play').onclick = () => {
  isRunning = !isRunning;
  showRunning();
};
element('again').onclick = () => {
  wantsRestart = true;
};

let pointer: PointerEvent | undefined;
stage.onpointerdown = (event) => {
  stage.setPointerCapture(event.pointerId);
  pointer = event;
  touched.push([event.x, event.y]);
};
stage.onpointermove = (event) => {
  if (event.pointerId !== pointer?.pointerId) return;
  const { x, y } = pointer;
  const steps = Math.ceil(Math.hypot(event.x - x, event.y - y) / (RADIUS / 3));
  for (let i = 1; i <= steps; i++) touched.push([x + ((event.x - x) * i) / steps, y + ((event.y - y) * i) / steps]);
  pointer = event;
};
stage.onlostpointercapture = () => {
  pointer = undefined;
};

/** The canvas covers the window, and is cropped if the window has since changed its shape. */
function erase({ world }: Scene, [x, y]: [number, number]): Promise<void> | void {
  const scale = Math.min(world.width / innerWidth, world.height / innerHeight);
  const left = Math.round(world.width / 2 + (x - innerWidth / 2) * scale) - RADIUS;
  const top = Math.round(world.height / 2 + (y - innerHeight / 2) * scale) - RADIUS;
  return world.place(ERASER, left, top, { state: RESTING });
}

/** Shows a scene until another is wanted. */
async function show(scene: Scene): Promise<void> {
  const { world } = scene;
  stage.replaceChildren(scene.canvas);
  element('where').textContent = scene.where;
  element('size').textContent = `${world.width} × ${world.height}`;
  await scene.draw();
  for (let last = 0; !wantsRestart; ) {
    element('generation').textContent = world.generation.toLocaleString('en');
    const now = await new Promise(requestAnimationFrame);
    const isDue = isRunning && now - last >= MIN_INTERVAL;
    if (!isDue && !touched.length) continue;
    last = now;
    // Calls take effect in order, so they can be awaited together.
    const edits = touched.splice(0).map((place) => erase(scene, place));
    await Promise.all([...edits, isDue && world.advance(), scene.draw()]);
  }
  wantsRestart = false;
  await scene.close?.();
}

async function main(): Promise<void> {
  showRunning();
  try {
    const device = await (await navigator.gpu?.requestAdapter())?.requestDevice();
    while (device) await show(await sceneOnGpu(device));
  } catch (error) {
    element('warning').textContent = `The processor has taken over, because ${(error as Error).message}`;
    element('warning').hidden = false;
  }
  while (true) await show(sceneOnProcessor());
}

main();

// flatlife/gpu beside plain shaders, which have one invocation and one word for each cell.
//
//   WEBGPU=folder node bench/gpu.js    # a folder in which the npm package `webgpu` is installed
//   deno run -A bench/gpu.js
//
// On a software adapter it only checks that both give a simulation's cells, because times there say nothing of a GPU.

import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createSimulation, defineRule, randomBoard } from 'flatlife';
import { createGpuSimulation } from 'flatlife/gpu';
import { rate, summarise } from './support/measure.js';
import { figure, printTable, shown } from './support/table.js';

const SIDES = [4096, 16384];
const ROUNDS = 5;
const MILLISECONDS = 300;
const CHECKED = { side: 128, generations: 9 };

/** `plain` is the body of a WGSL function from `cell` to its next state. */
const WORKLOADS = [
  {
    name: 'Life',
    rule: 'B3/S23',
    states: 2,
    plain: 'let alive = moore(1); return u32(alive == 3 || (alive == 2 && cell == 1));',
  },
  {
    name: 'Cyclic, 16 states',
    states: 16,
    rule: defineRule({
      states: 16,
      inputs: { ahead: { count: (cell) => (cell + 1) % 16 } },
      next: (cell, { ahead }) => (ahead ? (cell + 1) % 16 : cell),
    }),
    plain: 'let ahead = (cell + 1) % 16; return select(cell, ahead, moore(ahead) > 0);',
  },
  {
    name: 'Forest fire',
    states: 3,
    rule: defineRule({
      states: 3,
      chance: true,
      inputs: { fires: { count: 2, over: 'von-neumann' } },
      next: (cell, { fires }, { chance }) =>
        cell === 2 ? 0 : cell === 0 ? +chance(0.01) : fires || chance(1e-4) ? 2 : 1,
    }),
    plain: `
      if (cell == 2) { return 0; }
      if (cell == 0) { return u32(draw() < ${Math.ceil(0.01 * 2 ** 32)}); }
      return select(1u, 2u, vonNeumann(2) > 0 || draw() < ${Math.ceil(1e-4 * 2 ** 32)});`,
  },
];

/** A torus whose side is a power of two. Its draws are flatlife's, so that the cells can be compared. */
const plainShader = (side, body) => `
  @group(0) @binding(0) var<storage, read> cells: array<u32>;
  @group(0) @binding(1) var<storage, read_write> next: array<u32>;
  @group(0) @binding(2) var<uniform> keys: vec2u;
  var<private> place: vec2i;

  fn has(dx: i32, dy: i32, state: u32) -> u32 {
    return u32(cells[((place.y + dy) & ${side - 1}) * ${side} + ((place.x + dx) & ${side - 1})] == state);
  }
  fn vonNeumann(state: u32) -> u32 { return has(0, -1, state) + has(-1, 0, state) + has(1, 0, state) + has(0, 1, state); }
  fn moore(state: u32) -> u32 {
    return vonNeumann(state) + has(-1, -1, state) + has(1, -1, state) + has(-1, 1, state) + has(1, 1, state);
  }
  fn mixBits(word: u32) -> u32 {
    let once = (word ^ (word >> 16)) * 0x85ebca6b;
    let twice = (once ^ (once >> 13)) * 0xc2b2ae35;
    return twice ^ (twice >> 16);
  }
  fn draw() -> u32 {
    let column = (mixBits(keys.x ^ u32(place.y)) ^ u32(place.x)) * 0x2c1b3c6d;
    return mixBits((column ^ (column >> 15)) + mixBits(keys.y ^ u32(place.y)));
  }
  fn rule(cell: u32) -> u32 { ${body} }

  @compute @workgroup_size(32, 8)
  fn main(@builtin(global_invocation_id) id: vec3u) {
    _ = keys;
    place = vec2i(id.xy);
    next[id.y * ${side} + id.x] = rule(cells[id.y * ${side} + id.x]);
  }`;

function mix(word) {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** A generation's key under seed 0, as in src/program/chance.ts. */
const keyOf = (which, generation) => [0, 0, generation, 0].reduce((key, word) => mix((key + 0x9e3779b9) ^ word), which);

/** The plain shader, with as much of a simulation's interface as is used here. */
function createPlain(device, { width: side, cells }, body) {
  const { STORAGE, UNIFORM, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
  const BATCH = 32;
  const size = 4 * cells.length;
  const boards = [0, 1].map(() => device.createBuffer({ size, usage: STORAGE | COPY_SRC | COPY_DST }));
  const keys = device.createBuffer({ size: 256 * BATCH, usage: UNIFORM | COPY_DST });
  const module = device.createShaderModule({ code: plainShader(side, body) });
  const pipeline = device.createComputePipeline({ layout: 'auto', compute: { module, entryPoint: 'main' } });
  const bindings = Array.from({ length: BATCH }, (_, slot) => {
    const resources = [
      { buffer: boards[slot & 1] },
      { buffer: boards[~slot & 1] },
      { buffer: keys, offset: 256 * slot, size: 8 },
    ];
    const entries = resources.map((resource, binding) => ({ binding, resource }));
    return device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries });
  });
  device.queue.writeBuffer(boards[0], 0, new Uint32Array(cells));
  let generation = 0;
  return {
    async advance(generations) {
      for (const end = generation + generations; generation < end; ) {
        const encoder = device.createCommandEncoder();
        const pass = encoder.beginComputePass();
        const words = new Int32Array(64 * BATCH);
        pass.setPipeline(pipeline);
        do {
          words.set([keyOf(1, generation), keyOf(2, generation)], 64 * (generation % BATCH));
          pass.setBindGroup(0, bindings[generation % BATCH]);
          pass.dispatchWorkgroups(side / 32, side / 8);
        } while (++generation < end && generation % BATCH);
        pass.end();
        device.queue.writeBuffer(keys, 0, words);
        device.queue.submit([encoder.finish()]);
      }
      await device.queue.onSubmittedWorkDone();
    },
    async toBoard() {
      const copy = device.createBuffer({ size, usage: COPY_DST | MAP_READ });
      const encoder = device.createCommandEncoder();
      encoder.copyBufferToBuffer(boards[generation & 1], 0, copy, 0, size);
      device.queue.submit([encoder.finish()]);
      await copy.mapAsync(GPUMapMode.READ);
      return { cells: new Uint8Array(new Uint32Array(copy.getMappedRange())) };
    },
    close() {
      for (const buffer of [...boards, keys]) buffer.destroy();
    },
  };
}

async function createBoth(device, { rule, states, plain }, side) {
  const board = randomBoard({ width: side, height: side, seed: 1, weights: Array(states).fill(1) });
  const options = { rule, edges: 'torus' };
  return {
    board,
    options,
    worlds: [await createGpuSimulation(board, { ...options, device }), createPlain(device, board, plain)],
  };
}

async function checkCells(device, workload) {
  const { board, options, worlds } = await createBoth(device, workload, CHECKED.side);
  const simulation = createSimulation(board, options);
  simulation.advance(CHECKED.generations);
  for (const world of worlds) {
    await world.advance(CHECKED.generations);
    if (`${(await world.toBoard()).cells}` !== `${simulation.toBoard().cells}`)
      throw new Error(`${workload.name} gives other cells`);
    await world.close();
  }
}

/** Billions of cell updates a second, over runs that are long enough to time. */
async function measure(world, cells) {
  const timeOf = async (generations) => {
    const start = performance.now();
    await world.advance(generations);
    return performance.now() - start;
  };
  await timeOf(8);
  let generations = 8;
  while ((await timeOf(generations)) < MILLISECONDS) generations *= 2;
  const times = [];
  while (times.length < ROUNDS) times.push(await timeOf(generations));
  await world.close();
  return rate(cells * generations, summarise(times));
}

/** It is kept in a global, because the npm package stops working once this is collected. */
async function findGpu() {
  if (globalThis.navigator?.gpu) return navigator.gpu;
  const path = createRequire(resolve(process.env.WEBGPU ?? '.', 'package.json')).resolve('webgpu');
  const { create, globals } = await import(pathToFileURL(path));
  return Object.assign(globalThis, globals, { gpu: create([]) }).gpu;
}

const adapter = await (await findGpu()).requestAdapter({ powerPreference: 'high-performance' });
if (!adapter) throw new Error('WebGPU offers no adapter here');
const { vendor, architecture, device: model, description, isFallbackAdapter } = adapter.info;
const title = [vendor, architecture, model, description].filter(Boolean).join(', ');
const { maxBufferSize, maxStorageBufferBindingSize } = adapter.limits;
const device = await adapter.requestDevice({ requiredLimits: { maxBufferSize, maxStorageBufferBindingSize } });

for (const workload of WORKLOADS) await checkCells(device, workload);

if (isFallbackAdapter || /swiftshader|llvmpipe|lavapipe|basic render|software/i.test(title)) {
  console.log(`The cells are right. No speed is given, because the adapter is software: ${title}`);
} else {
  const rows = [];
  for (const side of SIDES.filter((side) => 4 * side ** 2 <= Math.min(maxBufferSize, maxStorageBufferBindingSize))) {
    for (const workload of WORKLOADS) {
      const { worlds } = await createBoth(device, workload, side);
      const ours = await measure(worlds[0], side ** 2);
      const plain = await measure(worlds[1], side ** 2);
      rows.push([`${workload.name}, ${side}²`, shown(ours), shown(plain), figure(ours.median / plain.median)]);
    }
  }
  printTable(`Billions of cell updates a second on ${title}`, ['Rule', 'flatlife/gpu', 'Plain shader', 'Ratio'], rows);
}
// The npm package would keep Node alive.
process.exit();

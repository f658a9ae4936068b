// Changes to single cells, which are how both ghosts are filled and `place` paints. A patch copies adjacent cells from
// one word into another, or sets them to a fixed state. Any edge map is a list of patches, so no shader knows a policy.

import type { EdgeMap } from '../board/edge-map';
import { type Dispatch, type Kernels, MAX_GROUPS } from './kernels';
import { codeOf, type Layout } from './layout';
import { GROUP_SIZE, type Shader } from './shaders/shader';

/** A patch is three words: its target, its source or `-1 - code`, and as bytes the first bit in each and how many bits. */
const PATCH_WORDS = 3;
/** About how many instructions a patch is worth in each plane, most of them spent waiting for memory. */
const PATCH_COST = 256;

export class Patches {
  #words = new Int32Array(64 * PATCH_WORDS);
  #length = 0;

  constructor(private readonly layout: Layout) {}

  /** Adds one cell, whose source is as in an edge map. No cell may be added twice, or be both a source and a target. */
  add(x: number, y: number, source: number): void {
    const { width, cellBits } = this.layout;
    const target = this.#wordOf(x, y);
    const targetBit = (x * cellBits) & 31;
    const from =
      source < 0 ? -1 - codeOf(this.layout, -1 - source) : this.#wordOf(source % width, Math.floor(source / width));
    const fromBit = source < 0 ? targetBit : ((source % width) * cellBits) & 31;

    const last = this.#length - PATCH_WORDS;
    if (last >= 0 && this.#words[last] === target && this.#words[last + 1] === from) {
      const bits = this.#words[last + 2] >> 16;
      if (
        targetBit === (this.#words[last + 2] & 255) + bits &&
        fromBit === ((this.#words[last + 2] >> 8) & 255) + bits
      ) {
        this.#words[last + 2] += cellBits << 16;
        return;
      }
    }
    if (this.#length === this.#words.length) {
      const more = new Int32Array(2 * this.#length);
      more.set(this.#words);
      this.#words = more;
    }
    this.#words[this.#length++] = target;
    this.#words[this.#length++] = from;
    this.#words[this.#length++] = targetBit | (fromBit << 8) | (cellBits << 16);
  }

  #wordOf(x: number, y: number): number {
    const { origin, stride, cellsPerWord } = this.layout;
    return origin + y * stride + Math.floor(x / cellsPerWord);
  }

  toWords(): Int32Array {
    return this.#words.subarray(0, this.#length);
  }
}

/** The patches that fill a layout's ghosts. They go in reading order, so that neighbours join. */
export function ghostPatches(layout: Layout, { sourceOf }: EdgeMap): Int32Array {
  const { width, height, depth } = layout;
  const patches = new Patches(layout);
  for (let y = -depth; y < height + depth; y++) {
    const isBeside = y >= 0 && y < height;
    for (let x = -depth; x < width + depth; x += isBeside && x === -1 ? width + 1 : 1)
      patches.add(x, y, sourceOf(x, y));
  }
  return patches.toWords();
}

/** Several patches may share a word, and a word may hold both ghosts and their sources, so every access is atomic. */
function patchShader({ planes, cellBits }: Layout): Shader<'cells' | 'patches'> {
  const code = `
    @compute @workgroup_size(${GROUP_SIZE})
    fn main(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
      for (var at = ${PATCH_WORDS} * id.x; at < arrayLength(&patches); at += ${PATCH_WORDS * GROUP_SIZE} * groups.x) {
        let source = patches[at + 1];
        let spans = u32(patches[at + 2]);
        let mask = insertBits(0u, 0xffffffffu, spans & 255, spans >> 16);
        for (var plane = 0; plane < ${planes}; plane++) {
          let start = plane * field.planeWords;
          var bits = extractBits(u32(-1 - source), u32(plane), ${cellBits}u) * ${0xffffffff / (2 ** cellBits - 1)}u;
          if (source >= 0) { bits = (atomicLoad(&cells[start + source]) >> ((spans >> 8) & 255)) << (spans & 255); }
          atomicAnd(&cells[start + patches[at]], ~mask);
          atomicOr(&cells[start + patches[at]], bits & mask);
        }
      }
    }`;
  return { buffers: { cells: 'atomics', patches: 'numbers' }, code };
}

/** Applies a buffer of one or more patches to these cells. */
export function patchDispatch(kernels: Kernels, layout: Layout, cells: GPUBuffer, patches: GPUBuffer): Dispatch {
  const count = patches.size / (4 * PATCH_WORDS);
  return {
    kernel: kernels.compute(patchShader(layout), { cells, patches }),
    groups: [Math.min(Math.ceil(count / GROUP_SIZE), MAX_GROUPS)],
    cost: count * layout.planes * PATCH_COST,
  };
}

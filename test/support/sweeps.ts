// A rule's sweep on each target, for fields in ordinary arrays.

import { plainSweep } from '../../src/kernels/bytes/plain';
import { SLACK_BYTES, vectorSweeper } from '../../src/kernels/bytes/vector';
import { vectorMemoryOver } from '../../src/kernels/memory';

export { plainSweep };

const inVectors = (length) => Math.ceil(length / 16) * 16;

/** Undefined if the rule has none. The scratch space is filled with rubbish, which must make no difference. */
export function vectorSweep(rule) {
  const sweeper = vectorSweeper(rule);
  if (!sweeper) return undefined;
  return (from, to, corner) => {
    const { width, height } = from;
    const margin = from.origin % from.stride;
    const stride = inVectors(from.stride);
    const length = stride * (height + 2 * margin) + SLACK_BYTES;
    const first = sweeper.dataBytes + sweeper.scratchBytes(stride) + SLACK_BYTES;
    const memory = vectorMemoryOver(new WebAssembly.Memory({ initial: Math.ceil((first + 2 * length) / 65536) }));
    const [inner, result] = [first, first + length].map((start) => {
      return {
        width,
        height,
        stride,
        origin: margin * (stride + 1),
        cells: memory.bytes.subarray(start, start + length),
      };
    });
    for (let y = 0; y < height + 2 * margin; y++) {
      inner.cells.set(from.cells.subarray(y * from.stride, (y + 1) * from.stride), y * stride);
    }
    sweeper.load(memory, 0);
    memory.bytes.fill(0xa7, sweeper.dataBytes, first - SLACK_BYTES);
    sweeper.sweepIn(memory, 0, sweeper.dataBytes)(inner, result, corner);
    for (let y = 0; y < height; y++) {
      to.cells.set(result.cells.subarray(result.origin + y * stride).subarray(0, width), to.origin + y * to.stride);
    }
  };
}

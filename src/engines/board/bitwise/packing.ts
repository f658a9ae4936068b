// A word of the board holds four cells, a byte each. Eight words, one from each band, make one of each plane.

import type { RowKernel } from '../packed/kernels';
import type { Program } from '../packed/program';
import type { Store } from '../packed/workspace';

/** 1 in each byte that is 0. */
function zeroBytes(word: number): number {
  return (~(((word & 0x7f7f7f7f) + 0x7f7f7f7f) | word) >>> 7) & 0x01010101;
}

export function packRows({ bytes, view }: Store, { states, encoding }: Program): RowKernel {
  return (length, count, stride, planeBytes, cells, staging, pitch) => {
    let seen = 0;
    for (let plane = 0; plane < encoding.length; plane++) {
      const mask = Math.imul(encoding[plane].mask, 0x01010101);
      const value = Math.imul(encoding[plane].value, 0x01010101);
      for (let row = 0; row < count; row++) {
        for (let x = 0; x < length; x += 4) {
          let bits = 0;
          for (let band = 0, at = staging + row * length + x; band < 8; band++, at += pitch) {
            const word = view.getInt32(at, true);
            bits |= (states === 2 ? word : zeroBytes((word & mask) ^ value)) << band;
            seen |= word;
          }
          view.setInt32(cells + plane * planeBytes + row * stride + x, bits, true);
        }
      }
    }
    if (states === 2) return seen & ~0x01010101;
    for (let start = staging; start < staging + 8 * pitch; start += pitch) {
      for (let at = start; at < start + count * length; at++) if (bytes[at] >= states) return 1;
    }
    return 0;
  };
}

export function unpackRows({ view }: Store, { encoding }: Program): RowKernel {
  return (length, count, stride, planeBytes, cells, staging, pitch) => {
    for (let row = 0; row < count; row++) {
      for (let x = 0; x < length; x += 4) {
        for (let plane = 0; plane < encoding.length; plane++) {
          const bits = view.getInt32(cells + plane * planeBytes + row * stride + x, true);
          const { value } = encoding[plane];
          for (let band = 0, at = staging + row * length + x; band < 8; band++, at += pitch) {
            const part = Math.imul((bits >> band) & 0x01010101, value);
            view.setInt32(at, plane ? view.getInt32(at, true) | part : part, true);
          }
        }
      }
    }
  };
}

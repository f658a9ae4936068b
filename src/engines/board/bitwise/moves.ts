import type { Kernels } from '../packed/kernels';
import { MOVE_BYTES } from '../packed/moves';
import type { Store } from '../packed/workspace';

export function runMoves({ bytes, view }: Store): Kernels['move'] {
  const field = (move: number, index: number) => view.getInt32(move + 4 * index, true);
  return (first, end, cells, alive) => {
    for (let move = first; move < end; move += MOVE_BYTES) {
      let target = cells + field(move, 0);
      const targetStride = field(move, 1);
      let source = cells + field(move, 2);
      const sourceStride = field(move, 3);
      let count = field(move, 4);
      const turn = field(move, 5);
      const keep = field(move, 6);
      const takeHigh = field(move, 7);
      const takeLow = field(move, 8);
      const set = field(move, 9) & alive;
      for (; count >= 4 && targetStride === 1 && sourceStride === 1; count -= 4, target += 4, source += 4) {
        const word = view.getInt32(source, true);
        const moved = ((word << turn) & takeHigh) | ((word >> (8 - turn)) & takeLow);
        view.setInt32(target, (view.getInt32(target, true) & keep) | moved | set, true);
      }
      for (; count > 0; count--, target += targetStride, source += sourceStride) {
        const byte = bytes[source];
        bytes[target] = (bytes[target] & keep) | ((byte << turn) & takeHigh) | ((byte >> (8 - turn)) & takeLow) | set;
      }
    }
  };
}

import type { Layout } from '../layout';
import { GROUP_SIZE, type Shader, stateReader } from './shader';

/**
 * Adds to `totals` how many cells are in each state but 0. Atomic additions are slow, so an invocation makes one only
 * when it meets another state, and makes it in its workgroup's own memory.
 */
export function censusShader(layout: Layout): Shader<'cells' | 'totals'> {
  const { cellsPerWord } = layout;
  const code = `
    ${stateReader(layout)}

    var<workgroup> counts: array<atomic<u32>, 256>;

    @compute @workgroup_size(${GROUP_SIZE})
    fn main(
      @builtin(global_invocation_id) id: vec3u,
      @builtin(num_workgroups) groups: vec3u,
      @builtin(local_invocation_index) local: u32,
    ) {
      let columns = (field.width + ${cellsPerWord - 1}) / ${cellsPerWord};
      var last = 0u;
      var count = 0u;
      for (var word = i32(id.x); word < columns * field.height; word += ${GROUP_SIZE} * i32(groups.x)) {
        let left = word % columns * ${cellsPerWord};
        for (var x = left; x < min(left + ${cellsPerWord}, field.width); x++) {
          let state = stateAt(x, word / columns);
          if (state != 0 && state != last) {
            atomicAdd(&counts[last], count);
            last = state;
            count = 0;
          }
          count += u32(state != 0);
        }
      }
      atomicAdd(&counts[last], count);
      workgroupBarrier();
      for (var state = local; state < arrayLength(&totals); state += ${GROUP_SIZE}) {
        atomicAdd(&totals[state], atomicLoad(&counts[state]));
      }
    }`;
  return { buffers: { cells: 'words', totals: 'atomics' }, code };
}

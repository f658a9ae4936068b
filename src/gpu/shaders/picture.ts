import type { Layout } from '../layout';
import { type Shader, stateReader } from './shader';

/** Where a pixel covers several cells, it is the mean of up to this many each way. */
const MAX_SAMPLES = 4;

/** Stretches the board over a picture of `job.right` by `job.bottom` pixels. The palette has RGBA bytes for each state. */
export function pictureShader(layout: Layout): Shader<'cells' | 'palette'> {
  const code = `
    ${stateReader(layout)}

    // One triangle covers the picture.
    @vertex
    fn corner(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
      return vec4f(f32(index & 1) * 4 - 1, f32(index >> 1) * 4 - 1, 0, 1);
    }

    @fragment
    fn main(@builtin(position) position: vec4f) -> @location(0) vec4f {
      let board = vec2i(field.width, field.height);
      let picture = vec2i(job.right, job.bottom);
      let samples = min((board + picture - 1) / picture, vec2i(${MAX_SAMPLES}));
      var total = vec4f();
      for (var i = 0; i < samples.x * samples.y; i++) {
        let within = (vec2f(vec2i(i % samples.x, i / samples.x)) + 0.5) / vec2f(samples);
        let cell = min(vec2i((floor(position.xy) + within) * vec2f(board) / vec2f(picture)), board - 1);
        let colour = unpack4x8unorm(palette[stateAt(cell.x, cell.y)]);
        total += vec4f(colour.rgb * colour.a, colour.a);
      }
      return total / f32(samples.x * samples.y);
    }`;
  return { buffers: { cells: 'words', palette: 'words' }, code };
}

import type { EdgeMap } from '../../../board/edge-map';
import { vectorMemory } from '../../../kernels/wasm/module';
import { type Automaton, type Sweep, siteAt } from '../../../rules/automaton';
import { WORKSPACE_BYTES } from '../../../rules/wide/blocks';
import { SCRATCH_BYTES, SLACK_BYTES, WIDEST_FIELD } from '../../../rules/wide/square-kernel';
import { squareOf, squareSweep } from '../../../rules/wide/square-sweep';
import { vectorSweep } from '../../../rules/wide/vector-sweep';
import { FieldEngine, type FieldPlan, type FieldSweep } from '../bytes/field-engine';
import { withGhostsInBands } from './deep-ghosts';
import { type FieldKernels, fieldKernelsIn } from './field-kernels';

/** Memories are scarce, so a smaller board gets none of its own. A whole workspace takes a larger board to pay for. */
const MIN_CELLS = 1 << 16;
const MIN_FOR_WORKSPACE = 1 << 19;

/** How many bytes a wide rule needs at the start of a memory, and its sweep for the fields after them. */
type Residence = [reserved: number, sweepIn: (memory: WebAssembly.Memory) => Sweep | undefined];

function residenceFor(rule: Automaton, { width, height }: EdgeMap): Residence | undefined {
  const { counting } = rule;
  if (!counting || width < 16 || width > WIDEST_FIELD || width * height < MIN_CELLS) return undefined;
  if (squareOf(rule)) return [SCRATCH_BYTES, (memory) => squareSweep(counting, memory)];
  if (width * height < MIN_FOR_WORKSPACE) return undefined;
  return [WORKSPACE_BYTES, (memory) => vectorSweep(counting, memory)];
}

/** An engine whose fields stay in WebAssembly's memory, if the rule can sweep them there, and kernels for that memory. */
export function residentEngine(plan: FieldPlan, rule: Automaton): [FieldEngine, FieldKernels] | undefined {
  const residence = plan.name === 'simd' && residenceFor(rule, plan.edges);
  if (!residence) return undefined;
  const [reserved, sweepIn] = residence;
  const { width, height, depth } = plan.edges;
  const stride = width + 2 * depth;
  const length = stride * (height + 2 * depth) + SLACK_BYTES;
  const memory = vectorMemory(reserved + 2 * length);
  const own = memory && sweepIn(memory);
  if (!own) return undefined;
  const corner = siteAt(0);
  const sweep: FieldSweep = (from, to) => own(from, to, corner);
  const [field, spare] = [reserved, reserved + length].map((start) => {
    const [cells, words] = [new Uint8Array(memory.buffer, start, length), new DataView(memory.buffer, start, length)];
    return { width, height, stride, origin: depth * stride + depth, cells, words };
  });
  const kernels = fieldKernelsIn(memory);
  return [new FieldEngine(withGhostsInBands({ ...plan, sweep }, kernels), field, spare), kernels];
}

import type { EdgeMap } from '../../../board/edge-map';
import type { Automaton } from '../../../rules/automaton';
import type { Engine, EngineName } from '../engine';
import { bytesFor, PackedEngine } from './packed-engine';
import { planFor } from './plan';
import { COUNTING, circuitProgram, type Program } from './program';
import type { Workspace } from './workspace';

/** What makes a packed engine `bitwise` or `simd`. */
export interface Backend {
  readonly name: EngineName;
  /** A new workspace of at least this size, if one can be had. */
  allocate(bytes: number): Workspace | undefined;
  /** The largest so far of those that boards share. */
  shared?: Workspace | undefined;
  /** A faster program than counting, if it is by now worth making for a rule that has these cell updates to do. */
  upgrade?(rule: Automaton, updates: number): Program | null;
}

/** Addresses are signed 32-bit numbers. Only a board a few cells thin, with many states, comes near this. */
const MAX_BYTES = 2e9;
const NO_MEMORY = 'WebAssembly with vectors is absent, forbidden or out of memory here';

/** A board that needs more than this has a workspace to itself and its copies, which is freed with them. */
const MAX_SHARED = 16e6;

// A memory is replaced, never grown. Growing detaches a buffer, and once any buffer has been detached V8 checks for
// that on every typed array access, which makes the app's own loops up to a third slower.
function workspaceFor(backend: Backend, bytes: number): Workspace | undefined {
  if (bytes > MAX_SHARED) return backend.allocate(bytes);
  const { shared } = backend;
  const roomy = shared && shared.bytes.length >= bytes ? shared : backend.allocate(bytes * 1.5);
  backend.shared = roomy ?? shared;
  return roomy;
}

export function createPackedEngine(backend: Backend, rule: Automaton, edges: EdgeMap): Engine | string {
  if (!workspaceFor(backend, 1)) return NO_MEMORY;
  const program = rule.counts ? COUNTING : circuitProgram(rule);
  if (!program) return 'it fits no small circuit on the 3×3 neighbourhood';
  const plan = planFor(edges);
  const bytes = bytesFor(plan, program);
  if (bytes > MAX_BYTES) return 'a board this thin packs into over 2 GB';
  const workspace = workspaceFor(backend, bytes);
  return workspace ? new PackedEngine(backend, workspace, rule, program, plan) : NO_MEMORY;
}

// How HashLife treats a rule: which leaves it gets, what its kernel is, and what the work costs.

import { hasVectorMemory } from '../../kernels/memory';
import type { CircuitProgram } from '../../program/circuit';
import type { Automaton } from '../../rules/automaton';
import { getOrCreate } from '../../support/cache';
import { cellTaskCosts, circuitTaskCosts, type TaskCosts } from '../costs';
import { walkOf } from '../plane/walk';
import { BitLeaves } from './bit-leaves';
import { ByteLeaves } from './byte-leaves';
import { circuitBase } from './kernel/circuit';
import { diagramBase } from './kernel/diagram';
import { createKernel, type Kernel } from './kernel/kernel';
import type { Leaves } from './leaves';

export interface Method {
  /** The leaves' share of the memory. The nodes have the rest. */
  readonly leafShare: number;
  readonly costs: TaskCosts;
  /** Absent without WebAssembly, and for a rule that can only be asked through `next`. */
  readonly kernel: Kernel | undefined;
  createLeaves(maxBytes: number): Leaves;
}

/** Past this, walking a rule's diagram on small leaves is faster than running its circuit on large ones. */
const MAX_GATES = 150;

function byCircuit({ states }: Automaton, phases: readonly CircuitProgram[]): Method {
  const gates = phases[0].body.gates.length + phases[0].inputs.length;
  const kernel = createKernel(circuitBase(phases));
  return {
    leafShare: 0.4,
    costs: circuitTaskCosts(gates, !!kernel),
    kernel,
    createLeaves: (maxBytes) => new BitLeaves(states, phases, maxBytes),
  };
}

function byCells(rule: Automaton): Method {
  const walk = hasVectorMemory() ? walkOf(rule) : undefined;
  const kernel = walk && createKernel(diagramBase(walk));
  // Two generations of four leaves are 6×6 cells and then 4×4.
  const reads = 52 * (walk ? walk.groups.length : rule.taps.length + 1);
  return {
    leafShare: 0.2,
    costs: cellTaskCosts(reads, !!kernel),
    kernel,
    createLeaves: (maxBytes) => new ByteLeaves(rule, maxBytes),
  };
}

const methods = /* @__PURE__ */ new WeakMap<Automaton, Method>();

export function methodFor(rule: Automaton): Method {
  return getOrCreate(methods, rule, () => {
    const phases = Array.from({ length: rule.phases }, (_, phase) => rule.circuit?.(phase) ?? []).flat();
    const suits = phases.length && (phases[0].body.gates.length <= MAX_GATES || !rule.diagram?.());
    return suits ? byCircuit(rule, phases) : byCells(rule);
  });
}

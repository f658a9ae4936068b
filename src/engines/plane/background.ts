// Under a rule with B0, empty space comes alive. As in Golly, the plane then holds each cell's difference from the
// background, under a rule that is derived to match, and for which empty space stays empty.

import { createField } from '../../board/board';
import { plainSweep } from '../../kernels/bytes/plain';
import type { CircuitProgram } from '../../program/circuit';
import { evaluate, FIRST_INPUT, NetworkBuilder, TRUE } from '../../program/gates';
import { weightForBirth } from '../../program/program';
import { type Automaton, siteAt } from '../../rules/automaton';
import { getOrCreate, once } from '../../support/cache';
import { describe } from '../../support/checks';

/** The state of empty space in even generations, and in odd ones. */
export type Background = readonly [even: 0 | 1, odd: 0 | 1];

const DEAD: Background = [0, 0];
const ALIVE: Background = [1, 1];
const FLASHING: Background = [0, 1];

/** What a generation of this parity makes of space that is all in one state, or undefined if its cells then differ. */
function afterUniform(rule: Automaton, state: number, parity: number): number | undefined {
  const [from, to] = [0, 1].map(() => createField(rule.lattice, rule.lattice, rule.reach));
  from.cells.fill(state);
  plainSweep(rule)(from, to, siteAt(parity % rule.phases));
  const rowAt = (y: number) => to.cells.subarray(to.origin + y * to.stride).subarray(0, to.width);
  const [first, ...others] = [...rowAt(0), ...rowAt(to.height - 1)];
  return others.every((next) => next === first) ? first : undefined;
}

function backgroundOf(rule: Automaton): Background | undefined {
  // At a long range it takes a while to sweep even one cell.
  if (rule.reach > 1 && rule.phases === 1 && weightForBirth(rule.program?.(0)) > 0) return DEAD;
  const isKept = (background: Background) =>
    background.every((state, parity) => afterUniform(rule, state, parity) === background[parity ^ 1]);
  const comesAlive = rule.states === 2 && afterUniform(rule, 0, 0) === 1;
  return (comesAlive ? [ALIVE, FLASHING] : [DEAD]).find(isKept);
}

function circuitOfDifferences(
  { encoding, inputs, body }: CircuitProgram,
  before: number,
  after: number,
): CircuitProgram {
  const network = new NetworkBuilder(body.inputs);
  const flipped = (signal: number, flips: number | boolean) => (flips ? network.add('xor', signal, TRUE) : signal);
  const signals = inputs.map((input, i) => flipped(FIRST_INPUT + i, before && input.kind === 'bit'));
  const outputs = evaluate(body, [0, TRUE, ...signals], (operation, a, b) => network.add(operation, a, b));
  return { encoding, inputs, body: network.finish(outputs.map((output) => flipped(output, after))) };
}

function ruleOfDifferences(rule: Automaton, background: Background): Automaton {
  const { name, states, reach, lattice, varies } = rule;
  const circuits = background.map((before, phase) =>
    once(() => {
      const circuit = rule.circuit?.(phase % rule.phases);
      return circuit && circuitOfDifferences(circuit, before, background[phase ^ 1]);
    }),
  );
  return {
    name,
    states,
    reach,
    lattice,
    varies,
    phases: background[0] === background[1] ? rule.phases : 2,
    get taps() {
      return rule.taps;
    },
    next(cell, neighbours, site) {
      const parity = site.generation & 1;
      const trueState = (difference: number) => difference ^ background[parity];
      return rule.next(trueState(cell), neighbours.map(trueState), site) ^ background[parity ^ 1];
    },
    circuit: (phase) => circuits[phase](),
    differences: { of: rule, background },
  };
}

interface PlaneRule {
  readonly background: Background;
  /** The rule that the engines run. */
  readonly automaton: Automaton;
}

const planeRules = /* @__PURE__ */ new WeakMap<Automaton, PlaneRule>();

/** How a rule runs on the plane. It refuses one that cannot. */
export function onPlane(rule: Automaton): PlaneRule {
  return getOrCreate(planeRules, rule, () => {
    const refuse = (reason: string) =>
      new RangeError(`rule ${describe(rule.name)} ${reason}; run it on a bounded board, with a width and a height`);
    if (rule.varies) throw refuse('varies with place, time, chance or layers, so it cannot run on the unbounded plane');
    const background = backgroundOf(rule);
    if (!background)
      throw refuse(
        'changes empty space (B0), which on the plane takes two states, and must leave it all alive, for ever or in each odd generation',
      );
    return { background, automaton: background[1] ? ruleOfDifferences(rule, background) : rule };
  });
}

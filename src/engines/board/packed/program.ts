// What the packed engines take from a rule.

import type { Encoding } from '../../../program/encoding';
import type { Logic } from '../../../program/logic';
import type { Automaton } from '../../../rules/automaton';
import { getOrCreate } from '../../../support/cache';

export interface Program {
  readonly states: number;
  readonly encoding: Encoding;
  /** The planes that a cell reads of its neighbours. Only these need ghosts. */
  readonly seenPlanes: readonly number[];
  /** A circuit for each phase. With none, it adds up the nine cells, and applies the rule's terms. */
  readonly logics?: readonly Logic[];
}

/** One program serves every Life-like rule, so that a new one has nothing to derive or compile. */
export const COUNTING: Program = { states: 2, encoding: [{ mask: 1, value: 1 }], seenPlanes: [0] };

function deriveProgram(rule: Automaton): Program | null {
  const logics: Logic[] = [];
  for (let phase = 0; phase < rule.phases; phase++) {
    const logic = rule.logic?.(phase);
    if (!logic) return null;
    logics.push(logic);
  }
  const inputs = logics.flatMap((logic) => logic.inputs);
  const seen = inputs.flatMap((input) => (typeof input === 'object' && (input.dx || input.dy) ? input.plane : []));
  return { states: rule.states, encoding: logics[0].encoding, seenPlanes: [...new Set(seen)], logics };
}

const programs = /* @__PURE__ */ new WeakMap<Automaton, Program | null>();

/** The rule's own circuits, if it has any. This may call a user's function, which may itself run a board. */
export function circuitProgram(rule: Automaton): Program | null {
  return getOrCreate(programs, rule, deriveProgram);
}

// When `step` compiles. A simulation does so at once, but a call to `step` may be all that a rule is ever asked.

import type { EngineChoice } from '../engines/board/choose';
import { COUNTING } from '../engines/board/packed/program';
import { tallyUpTo } from '../engines/board/tally';
import type { Automaton } from '../rules/automaton';

/** Deriving and compiling a rule's kernels takes about as long as this many cell updates on `offsets`. */
const repaysCompiling = /* @__PURE__ */ tallyUpTo(1 << 18);

/** `auto` leaves a rule on `offsets` until it has done enough work. Life-like rules share kernels, and so a tally. */
export function engineToUse(asked: EngineChoice, rule: Automaton, updates: number): EngineChoice {
  // The cost of a cell grows with the square of the reach, or its side, so a wide rule soon repays.
  const work = updates * rule.reach ** 2;
  return asked === 'auto' && !repaysCompiling(rule.counts ? COUNTING : rule, work) ? 'offsets' : asked;
}

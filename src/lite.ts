// `flatlife/lite`: `step`, given a shorter list of notations.

import type { BoardLike } from './board/board';
import { birthSurvival } from './rules/life/birth-survival';
import { readMap } from './rules/life/map';
import { LIFE_NAMES, withNames } from './rules/names';
import { createResolver, type Rule, type RuleLike, ruleWith } from './rules/resolver';
import { describe } from './support/checks';
import type { step as anyStep } from './worlds/step';
import { type StepOptions, stepUnder } from './worlds/stepper';

export * from './board';
export type { EngineChoice } from './engines/board/choose';
export { type EngineName, engineNames } from './engines/board/engine';
export type { NeighbourCounts, Rule, RuleLike } from './rules/resolver';
export * from './support';
export type { RunOptions, StepOptions } from './worlds/stepper';

const UNKNOWN = 'is none of Life’s family, which is all that flatlife/lite reads; import from flatlife';

const resolveRule = /* @__PURE__ */ createResolver({
  notations: [readMap, /* @__PURE__ */ withNames(LIFE_NAMES, /* @__PURE__ */ birthSurvival())],
  unknown: UNKNOWN,
  revive({ name }) {
    throw new TypeError(`rule ${describe(name)} ${UNKNOWN}`);
  },
});

/**
 * Reads a rule of Life's family: `HighLife`, `B3/S23`, `23/3`, `B2/S34H`, `B2-a/S12`, `345/2/4` or `MAP…`.
 *
 * @example
 * parseRule('HighLife'); // { name: 'B36/S23', states: 2 }
 * @throws {ParseError} for any other text.
 */
export function parseRule(rule: RuleLike): Rule {
  const automaton = resolveRule(rule);
  return ruleWith(automaton, automaton);
}

/**
 * The next generation of a board, as the main entry's `step` gives it.
 *
 * @example
 * cells = step(cells, { edges: 'torus' });
 */
export const step = ((board: BoardLike, options?: StepOptions) =>
  stepUnder(resolveRule, board, options)) as typeof anyStep;

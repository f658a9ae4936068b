// Every rule that flatlife knows.

import { withAlternating } from './alternating';
import type { Automaton, Notation } from './automaton';
import { readMargolus } from './block';
import { reviveRule } from './definition';
import { appearanceOf } from './known/appearance';
import { withHistory } from './known/history';
import { hutton32, jvn29, nobili32 } from './known/von-neumann';
import { wireWorld } from './known/wireworld';
import { birthSurvival } from './life/birth-survival';
import { HEXAGONAL_LETTERS } from './life/letters';
import { readMap, readWolfram } from './life/map';
import { LIFE_NAMES, plainName, WIDE_NAMES, withNames } from './names';
import { createResolver, type Rule, type RuleLike, type RuleSet, readRuleIn, ruleWith } from './resolver';
import { readWideRule } from './wide/notation';

export { badState, checkState, checkStates, LIFE, type NeighbourCounts, type Rule, type RuleLike } from './resolver';

const readLists = /* @__PURE__ */ withNames(LIFE_NAMES, /* @__PURE__ */ birthSurvival(HEXAGONAL_LETTERS));
/** MAP comes first, because its base64 may look like any other notation. */
const readLife: Notation = (text, refuse) => readMap(text, refuse) ?? readLists(text, refuse);

/** Rules that have a name and no notation. */
const MAKERS: Readonly<Record<string, () => Automaton>> = { wireworld: wireWorld, jvn29, nobili32, hutton32 };

const readKnownRule: Notation = (text) => {
  const name = plainName(text);
  return Object.hasOwn(MAKERS, name) ? MAKERS[name]() : undefined;
};

const FAMILIES: readonly Notation[] = [
  /* @__PURE__ */ withHistory(readLife),
  readKnownRule,
  readWolfram,
  readMargolus,
  /* @__PURE__ */ withNames(WIDE_NAMES, readWideRule),
];

const EVERY_RULE: RuleSet = {
  notations: /* @__PURE__ */ withAlternating(FAMILIES),
  unknown: 'is none that flatlife knows; it takes rules like B3/S23, HighLife, B2-a/S12, 345/2/4 and MAP…',
  revive: reviveRule,
};

export const resolveRule = /* @__PURE__ */ createResolver(EVERY_RULE);

/** Reads a rule afresh, and keeps nothing. */
export function readRule(text: string): Automaton {
  return readRuleIn(EVERY_RULE, text);
}

export function publicRule(automaton: Automaton): Rule {
  return ruleWith(automaton, appearanceOf(automaton));
}

/**
 * Reads a rule by name or in any usual spelling: `HighLife`, `B3/S23`, `23/3`, `B2/S34H`, `B2-a/S12`, `345/2/4`, `MAP…`,
 * `LifeHistory`, `R5,C0,M1,S34..58,B34..45,NM`; or from `{ birth, survival }`.
 *
 * @example
 * parseRule('HighLife'); // { name: 'B36/S23', states: 2 }
 * @throws {ParseError} for text that is no rule that flatlife runs.
 */
export function parseRule(rule: RuleLike): Rule {
  return publicRule(resolveRule(rule));
}

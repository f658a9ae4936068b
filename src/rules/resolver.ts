// How what a user calls a rule becomes an automaton, and back, for any list of notations.

import { boundedCache } from '../support/cache';
import { checkInteger, checkOptions, describe, wrongKind } from '../support/checks';
import { ParseError } from '../support/parse-error';
import type { Appearance } from './appearance';
import { AUTOMATON_VERSION, type Automaton, type Notation } from './automaton';
import { lifeLike } from './life/automaton';

/** A rule that is ready to run, from {@link parseRule} or its kin. Unless it holds a function, it is plain, cloneable data. */
export interface Rule {
  /** The canonical spelling, such as `B3/S23` or `345/2/4`, or the name that a rule of your own was given. */
  readonly name: string;
  /** How many states a cell has: 2 to 256. */
  readonly states: number;
  /** Red, green and blue for each state, if the rule has colours of its own. */
  readonly palette?: readonly (readonly [red: number, green: number, blue: number])[] | undefined;
  /** What each state is called, if the rule says. */
  readonly stateNames?: readonly string[] | undefined;
  /** For a rule from a function: whether its answers are tabulated, so that it is not called for every cell. */
  readonly compiled?: boolean | undefined;
}

/** A Life-like rule as the neighbour counts, 0 to 8, on which a cell is born and survives. */
export interface NeighbourCounts {
  /** Your own label. The counts alone decide the rule, and its canonical name. */
  readonly name?: string | undefined;
  /** The counts on which a dead cell comes alive. */
  readonly birth: readonly number[];
  /** The counts on which a live cell stays alive. */
  readonly survival: readonly number[];
}

/** A rule string or name such as `'B36/S23'` or `'HighLife'`, a {@link Rule}, or `{ birth, survival }`. */
export type RuleLike = string | Rule | NeighbourCounts;

export const LIFE = 'B3/S23';

function countsAsBits(name: string, counts: unknown): number {
  if (!Array.isArray(counts)) throw wrongKind(name, counts, 'an array of neighbour counts');
  let bits = 0;
  for (let i = 0; i < counts.length; i++) bits |= 1 << checkInteger(name, counts[i], 0, 8);
  return bits;
}

/** Where a `Rule` keeps its automaton, out of sight. Every build of this version in a process looks in the same place. */
const AUTOMATON = /* @__PURE__ */ Symbol.for(`flatlife.automaton.${AUTOMATON_VERSION}`);

/** Whatever object was passed as a rule. */
type Given = Rule &
  Partial<NeighbourCounts> &
  Pick<Automaton, 'definition'> & { readonly [AUTOMATON]?: Automaton; readonly next?: unknown };

const COUNT_KEYS = ['birth', 'survival', 'name'];

function countingRule({ birth, survival }: Given): Automaton {
  return lifeLike(countsAsBits('rule.birth', birth), countsAsBits('rule.survival', survival));
}

/** The rules that an entry of the package knows. */
export interface RuleSet {
  readonly notations: readonly Notation[];
  /** What is said of text that no notation reads. */
  readonly unknown: string;
  /** The automaton of a copy of a rule that came from a file or a function. */
  revive(copy: Given): Automaton;
}

export function readRuleIn({ notations, unknown }: RuleSet, text: string): Automaton {
  const refuse = (reason: string): never => {
    throw new ParseError(`rule ${describe(text)} ${reason}`, 1, 1);
  };
  if (text.includes(':')) refuse('has a grid suffix; give the size and edges apart from the rule');
  for (const notation of notations) {
    const rule = notation(text.trim(), refuse);
    if (rule)
      return rule.states >= 2 && rule.states <= 256 ? rule : refuse(`has ${rule.states} states; it takes 2 to 256`);
  }
  return refuse(unknown);
}

/** A rule in recent use comes back as the same object, so engines can key what they compile on it. */
export type Resolver = (rule: RuleLike) => Automaton;

export function createResolver(ruleSet: RuleSet): Resolver {
  const rulesByText = boundedCache<string, Automaton>(64);
  /** All spellings of a rule share one automaton, and so whatever has been compiled for it. */
  const readShared = (text: string) => {
    const rule = readRuleIn(ruleSet, text);
    return rulesByText(rule.name, () => rule);
  };
  /** A `Rule` that was written out or cloned is taken at its name, unless the rest of it says otherwise. */
  const namedRule = (given: Given) => {
    const { name, states, birth } = given;
    // Counts decide, as they do without `states`, unless the name adds another neighbourhood or more states to them.
    if (birth && states === 2 && !/\d[HV]$/i.test(name)) return countingRule(given);
    const rule = rulesByText(name, readShared);
    if (rule.states === states) return rule;
    throw new RangeError(
      `rule ${describe(name)} has ${rule.states} states, not ${describe(states)}; for a rule of your own, use defineRule`,
    );
  };
  return function resolveRule(rule) {
    if (typeof rule === 'string') return rulesByText(rule, readShared);
    if (typeof rule !== 'object' || !rule) throw wrongKind('rule', rule, 'a string, a Rule or { birth, survival }');
    const given = rule as Given;
    const automaton = given[AUTOMATON];
    if (automaton) return automaton;
    if (given.next || given.definition) return ruleSet.revive(given);
    if ('states' in rule && typeof rule.name === 'string') return namedRule(given);
    checkOptions('rule', rule, COUNT_KEYS);
    return countingRule(given);
  };
}

export function ruleWith(automaton: Automaton, { palette, stateNames }: Appearance): Rule {
  const { name, states, definition, compiled } = automaton;
  const members = Object.entries({ palette, stateNames, compiled, definition }).filter(
    ([, value]) => value !== undefined,
  );
  const rule = { name, states, ...Object.fromEntries(members) };
  return Object.freeze(Object.defineProperty(rule, AUTOMATON, { value: automaton }));
}

export function badState(rule: Rule, x: number, y: number, state: number): RangeError {
  const name = rule.name.length > 200 ? describe(rule.name) : rule.name;
  return new RangeError(`cell (${x}, ${y}) is ${state}; ${name} has states 0 to ${rule.states - 1}`);
}

/** Throws for the first cell in a state that the rule lacks. */
export function checkStates(rule: Rule, cells: Uint8Array, width: number): void {
  const { states } = rule;
  for (let i = 0; i < cells.length; i++) {
    if (cells[i] >= states) throw badState(rule, i % width, Math.floor(i / width), cells[i]);
  }
}

export function checkState(rule: Rule, x: number, y: number, state: number): void {
  if (Number.isInteger(state) && (state < 0 || state >= rule.states)) throw badState(rule, x, y, state);
  checkInteger('state', state, 0, rule.states - 1);
}

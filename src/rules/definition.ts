// A rule from a file or a function cannot be found again by its name, so its `Rule` carries a definition. The original
// also holds its automaton; a copy, made by spreading or `structuredClone`, has only the definition.

import { getOrCreate } from '../support/cache';
import { checkInteger, describe } from '../support/checks';
import { type Appearance, checkAppearance } from './appearance';
import { AUTOMATON_VERSION, type Automaton, withMembers } from './automaton';
import { type AnyVersion, migrated, restore, STORED_VERSION, store } from './stored';
import { matchingAutomaton } from './table/match';
import type { Table } from './table/table';
import { treeAutomaton } from './tree/automaton';
import type { RuleTree } from './tree/tree';

/** A function's rule, which cannot be cloned. Its version changes with the shape of an automaton. */
interface FunctionDefinition {
  readonly automatonVersion: number;
  automaton(): Automaton;
}

export function definedByFunction(automaton: Automaton, appearance: Appearance): Automaton {
  const definition: FunctionDefinition = { automatonVersion: AUTOMATON_VERSION, automaton: () => automaton };
  return withMembers(automaton, { ...appearance, definition });
}

/** `text` is the file's @TABLE, if it had one. */
export function definedByFile(rule: RuleTree | Table, text: string | undefined, appearance: Appearance): Automaton {
  const { name } = appearance;
  const automaton = 'nodes' in rule ? treeAutomaton(name, rule) : matchingAutomaton(name, rule);
  return { ...automaton, ...appearance, definition: store(rule, text) };
}

type Copy = Appearance & Pick<Automaton, 'states' | 'definition'> & { readonly next?: unknown };

function fromDefinition(copy: Copy): Automaton {
  const refuse = (reason: string) => new TypeError(`rule ${describe(copy.name)} ${reason}`);
  const damaged = () => refuse('has been changed, or been through JSON; make it again');
  const states = checkInteger('rule.states', copy.states, 2, 256);
  const definition = copy.definition as AnyVersion & Partial<FunctionDefinition>;

  if (Object.values(definition).some((member) => typeof member === 'function')) {
    const automaton = definition.automatonVersion === AUTOMATON_VERSION && definition.automaton?.();
    if (!automaton)
      throw refuse('was made from a function by another version of flatlife; make it again with this one');
    if (automaton.states !== states) throw damaged();
    return definedByFunction(automaton, checkAppearance(states, copy));
  }

  const stored = migrated(definition);
  if (stored.version > STORED_VERSION) throw refuse('was stored by a later version of flatlife; upgrade to open it');
  if (stored.version !== STORED_VERSION || stored.states !== states) throw damaged();
  return definedByFile(restore(stored, damaged), stored.text, checkAppearance(states, copy));
}

const revived = /* @__PURE__ */ new WeakMap<Copy, Automaton>();

export function reviveRule(copy: Copy): Automaton {
  if (!copy.next) return getOrCreate(revived, copy, fromDefinition);
  throw new TypeError('rule has a next of its own; make a Rule of it with defineRule or defineBlockRule');
}

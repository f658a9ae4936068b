// A rule from a file or a function cannot be found again by its name, so its `Rule` carries a definition. The original
// also holds its automaton; a copy, made by spreading or `structuredClone`, has only this.

import type { Logic } from '../program/logic';
import { getOrCreate } from '../support/cache';
import { describe } from '../support/checks';
import type { Appearance } from './appearance';
import type { Automaton } from './automaton';
import type { Rule } from './rule';
import { treeAutomaton } from './tree/automaton';
import { growTree, type RuleTree, reachOf, rootOf } from './tree/tree';

/** A file's rule, compiled, so that a copy runs without the compiler. */
export interface FileDefinition extends RuleTree {
  /** The text of the table that it came from. Written as a tree in Golly's order, a table may be vastly longer. */
  readonly table?: string | undefined;
  readonly logic?: Logic | undefined;
}

/** A function's rule. It cannot be cloned. */
interface FunctionDefinition {
  automaton(): Automaton;
}

export function definedByFile(definition: FileDefinition, looks: Appearance): Automaton {
  return { ...treeAutomaton(looks.name, definition, () => definition.logic), ...looks, definition };
}

export function definedByFunction(automaton: Automaton, looks: Appearance): Automaton {
  return { ...automaton, ...looks, definition: { automaton: () => automaton } satisfies FunctionDefinition };
}

type Copy = Rule & Pick<Automaton, 'definition'> & { readonly next?: unknown };

function fromDefinition(given: Copy): Automaton {
  const { name, states, palette, stateNames } = given;
  const looks = { name, palette, stateNames };
  const damaged = () => new TypeError(`rule ${describe(name)} has been changed, or been through JSON; make it again`);
  const definition = given.definition as FileDefinition & Partial<FunctionDefinition>;
  const automaton = definition.automaton?.();
  if ((automaton ?? definition).states !== states) throw damaged();
  if (automaton) return definedByFunction(automaton, looks);

  const { variableOrder, nodes } = definition;
  if (!nodes?.length || reachOf(variableOrder) !== 1) throw damaged();
  // Growing it afresh checks every entry that a walk can reach.
  const follow = (node: number, level: number, state: number) => {
    const entry = nodes[node + state];
    if (entry >= 0 && entry < (level < variableOrder.length - 1 ? node : states)) return entry;
    throw damaged();
  };
  return definedByFile({ ...definition, ...growTree(states, variableOrder, follow, rootOf(definition)) }, looks);
}

const revived = /* @__PURE__ */ new WeakMap<Copy, Automaton>();

export function reviveRule(given: Copy): Automaton {
  if (!given.next) return getOrCreate(revived, given, fromDefinition);
  throw new TypeError('rule has a next of its own; make a Rule of it with defineRule or defineBlockRule');
}

// Finds the decision tree of any rule that does not vary, by asking it.

import { ITSELF } from '../../board/neighbourhood';
import { describe } from '../../support/checks';
import { type Automaton, type Site, siteAt } from '../automaton';
import { compareTaps, growTree, MAX_TREE_TAPS, type RuleTree, TooLarge } from './tree';

const whichAreOnes = (summary: number, _: number, state: number) => 2 * summary + +(state === 1);

function summariserOf(rule: Automaton): Automaton['summarise'] {
  return rule.summarise ?? (rule.lookup && whichAreOnes);
}

/** How many neighbourhoods a rule has. */
function casesOf({ states, taps }: Automaton): number {
  return states ** (taps.length + 1);
}

export function findTree(rule: Automaton, site = siteAt(0)): RuleTree {
  const order = rule.taps.map((_, tap) => tap).sort((a, b) => compareTaps(rule.taps[a], rule.taps[b]));
  const neighbours = new Uint8Array(order.length);
  const summarise = summariserOf(rule);
  return growTree(rule.states, [...order.map((tap) => rule.taps[tap]), ITSELF], (summary, level, state) => {
    if (level === order.length) return rule.next(state, neighbours, site);
    neighbours[order[level]] = state;
    return summarise ? summarise(summary, order[level], state, site) : Number.NaN;
  });
}

/** A function with this many cases takes some seconds to ask. */
const MAX_CASES = 1 << 27;

/** The tree of a rule that does not vary. For one that asks whether place or time is odd, it holds at `site`. */
export function treeOf(rule: Automaton, site?: Site): RuleTree {
  const { name, states } = rule;
  const diagram = rule.diagram?.(site);
  if (diagram) return { states, variableOrder: diagram.variableOrder, nodes: diagram.table };
  const neighbours = rule.taps.length;
  if (neighbours <= MAX_TREE_TAPS && (summariserOf(rule) || casesOf(rule) <= MAX_CASES)) return findTree(rule, site);
  throw new TooLarge(
    `rule ${describe(name)} has ${states}^${neighbours + 1} neighbourhoods, and at most 2^27 can be asked about one by one`,
  );
}

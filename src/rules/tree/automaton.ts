import { isNeighbour, reachOf } from '../../board/neighbourhood';
import { cellInput, type Program } from '../../program/program';
import { once } from '../../support/cache';
import { type Automaton, type Diagram, UNIFORM } from '../automaton';
import { lifeAutomaton } from '../life/automaton';
import { bitAt } from '../life/table';
import { treeCircuit } from './circuit';
import { type RuleTree, rootOf, walker } from './tree';

export function diagramOf(tree: RuleTree): Diagram {
  return { variableOrder: tree.variableOrder, root: rootOf(tree), table: tree.nodes };
}

function programOf(tree: RuleTree): Program {
  const { states, variableOrder, nodes } = tree;
  return { states, inputs: variableOrder.map(cellInput), body: { kind: 'diagram', root: rootOf(tree), table: nodes } };
}

/** What a rule can offer by walking its tree, which is grown when first needed. */
export function treeOffers(grow: () => RuleTree): Pick<Automaton, 'diagram' | 'program'> {
  const tree = once(grow);
  return { diagram: once(() => diagramOf(tree())), program: once(() => programOf(tree())) };
}

/** A two-state rule on the 3×3 neighbourhood joins Life's family. */
export function treeAutomaton(name: string, tree: RuleTree): Automaton {
  const { states } = tree;
  const taps = tree.variableOrder.filter(isNeighbour);
  const next = walker(tree);
  const reach = reachOf(taps);
  if (states === 2 && reach === 1) {
    const bits = taps.map(bitAt);
    const neighboursIn = (nine: number) => bits.map((bit) => (nine & bit ? 1 : 0));
    const shape = bits.reduce((sum, bit) => sum | bit, 0);
    return lifeAutomaton(name, 2, (nine) => next((nine >> 4) & 1, neighboursIn(nine)), shape);
  }
  return {
    ...UNIFORM,
    ...treeOffers(() => tree),
    name,
    states,
    reach,
    taps,
    next,
    circuit: once(() => treeCircuit(tree)),
  };
}

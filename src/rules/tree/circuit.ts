// A small decision tree as gates, with states in binary. We take one state of the cell itself at a time, since what is
// left is then far simpler, and each node becomes a choice between its children. Where all that is left asks every
// neighbour the same question, it is a two-state rule, and synthesis does better.

import { ITSELF, indexOfTap, isNeighbour, reachOf } from '../../board/neighbourhood';
import { binaryEncoding, type CircuitProgram, cellInputs, MAX_GATES, NINE } from '../../program/circuit';
import { FoldingBuilder } from '../../program/folding';
import { FALSE, type Signal } from '../../program/gates';
import { synthesise } from '../../program/synthesis';
import { getOrCreate } from '../../support/cache';
import { bitAt, tabulate } from '../life/table';
import { type RuleTree, rootOf, walker } from './tree';

/** Larger trees, and more states, are not worth a try. */
const MAX_ENTRIES = 1 << 13;
const MAX_STATES = 16;

/** The bits of the new state, given those of each cell that the tree asks. Undefined if that takes too many gates. */
function treeGates(
  gates: FoldingBuilder,
  tree: RuleTree,
  cells: readonly Signal[][],
  maxGates: number,
): Signal[] | undefined {
  const { states, variableOrder, nodes } = tree;
  const taps = variableOrder.filter(isNeighbour);
  const next = walker(tree);
  const everyState = Array.from({ length: states }, (_, state) => state);
  const cellBits = cells[indexOfTap(variableOrder, ITSELF)];
  const synthesised = new Map<Signal, Signal>();

  /** One bit of the new state of a cell in this state. */
  const newBit = (cell: number, bit: number): Signal => {
    // Measured against the answer with no neighbours, the bits of a choice between two states are one signal.
    const usual = next(cell, new Uint8Array(taps.length));
    const differs = (state: number) => ((state ^ usual) >> bit) & 1;
    const signals = new Map<number, Signal>();
    const questions = new Map<string, Signal[]>();
    const signalOf = (node: number, level: number): Signal => {
      if (level === variableOrder.length) return differs(node);
      if (cells[level] === cellBits) return signalOf(nodes[node + cell], level + 1);
      return getOrCreate(signals, node, () => {
        const children = everyState.map((state) => signalOf(nodes[node + state], level + 1));
        return [...new Set(children)].reduce((others, child) => {
          const question = children.map((each) => +(each === child));
          questions.set(question.join(), question);
          return gates.choose(gates.select(cells[level], question), child, others);
        });
      });
    };
    const byChoices = signalOf(rootOf(tree), 0);

    const bySynthesis = () => {
      const [question] = questions.values();
      const table = tabulate((nine) => {
        const neighbours = taps.map((tap) => (nine & bitAt(tap) ? question.indexOf(1) : 0));
        return differs(next(cell, neighbours));
      });
      const answers = NINE.map((tap) => cells[indexOfTap(variableOrder, tap)]).map((bits) =>
        bits ? gates.select(bits, question) : FALSE,
      );
      return gates.include(synthesise(table), answers)[0];
    };
    const change =
      questions.size === 1 && taps.length > 4 ? getOrCreate(synthesised, byChoices, bySynthesis) : byChoices;
    return gates.add('xor', change, (usual >> bit) & 1);
  };

  const byState: Signal[][] = [];
  for (const cell of everyState) {
    byState.push(cellBits.map((_, bit) => newBit(cell, bit)));
    if (gates.finish(byState.flat()).gates.length > maxGates) return;
  }
  return cellBits.map((_, bit) =>
    gates.select(
      cellBits,
      byState.map((bits) => bits[bit]),
    ),
  );
}

export function treeCircuit(tree: RuleTree, maxGates = MAX_GATES): CircuitProgram | undefined {
  // Life's family has a better way with two states.
  if (tree.states === 2 || reachOf(tree.variableOrder) > 1) return;
  if (tree.states > MAX_STATES || tree.nodes.length > MAX_ENTRIES) return;
  const encoding = binaryEncoding(tree.states);
  const [inputs, cells] = cellInputs(tree.variableOrder, encoding.length);
  const gates = new FoldingBuilder(inputs.length);
  const outputs = treeGates(gates, tree, cells, maxGates);
  return outputs && { encoding, inputs, body: gates.finish(outputs) };
}

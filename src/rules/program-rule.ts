// A program's inputs, seen a neighbour at a time: for what takes rules as `taps` and `next`, or as decision trees.

import { ITSELF, type Tap } from '../board/neighbourhood';
import { countCases, type Input, type Program, reachOfInputs, sizesOf } from '../program/program';
import { weightAt } from '../program/sums';
import type { Site } from './automaton';
import { compareTaps, growTree, type RuleTree } from './tree/tree';

/** Every place that some input looks at, but the middle, in reading order. */
export function tapsOfInputs(inputs: readonly Input[]): Tap[] {
  const reach = reachOfInputs(inputs);
  const looksAt = (input: Input, x: number, y: number) =>
    input.kind === 'sum'
      ? weightAt(input.stencil, x, y) || (input.stencil.flips && weightAt(input.stencil, x, -y))
      : input.kind === 'cell' && input.dx === x && input.dy === y;
  const taps: Tap[] = [];
  for (let y = -reach; y <= reach; y++) {
    for (let x = -reach; x <= reach; x++)
      if ((x || y) && inputs.some((input) => looksAt(input, x, y))) taps.push([x, y]);
  }
  return taps;
}

/** What one place, in this state, adds to an input's value. */
export function shareOf(input: Input, cell: number, [dx, dy]: Tap, state: number, { x, y }: Site): number {
  if (input.kind === 'cell') return input.dx === dx && input.dy === dy ? state : 0;
  if (input.kind !== 'sum') return 0;
  const { stencil, stateWeights } = input;
  return (
    weightAt(stencil, dx, stencil.flips && (x ^ y) & 1 ? -dy : dy) * (stateWeights[cell] ?? stateWeights[0])[state]
  );
}

/** An input's value before any neighbour is added. */
export function startOf(input: Input, cell: number, site: Site): number {
  if (input.kind === 'parity') return site[input.of] & 1;
  return shareOf(input, cell, ITSELF, cell, site) - (input.kind === 'sum' ? input.least : 0);
}

/** Writes out the case of a cell whose neighbours lie at `taps`. */
export function readValues(
  inputs: readonly Input[],
  taps: readonly Tap[],
  cell: number,
  neighbours: Uint8Array,
  site: Site,
  values: Int32Array,
): void {
  inputs.forEach((input, i) => {
    values[i] = startOf(input, cell, site);
    for (let tap = 0; tap < taps.length; tap++) values[i] += shareOf(input, cell, taps[tap], neighbours[tap], site);
  });
}

/**
 * The tree of a rule whose first input is the cell itself, given the answer at each case's index. Each neighbour adds
 * its share to that index, so the tree takes only as long to find as the rule has cases.
 */
export function growInputsTree(
  rule: Pick<Program, 'states' | 'inputs'>,
  site: Site,
  answerAt: (index: number) => number,
): RuleTree {
  const { states, inputs } = rule;
  const sizes = sizesOf(rule);
  const spans = sizes.map((_, i) => countCases(sizes.slice(i + 1)));
  const variableOrder = [ITSELF, ...tapsOfInputs(inputs).sort(compareTaps)];
  return growTree(states, variableOrder, (known, level, state) => {
    const cell = level ? Math.floor(known / spans[0]) : state;
    const added = (input: Input) =>
      level ? shareOf(input, cell, variableOrder[level], state, site) : startOf(input, cell, site);
    const index = inputs.reduce((sum, input, i) => sum + spans[i] * added(input), known);
    return level < variableOrder.length - 1 ? index : answerAt(index);
  });
}

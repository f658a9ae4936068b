// Which grid a rule is drawn on. The hexagonal grid is sheared onto the square one, by leaving out north-east and south-west.

import { MOORE_TAPS, type Tap } from '../board/neighbourhood';
import type { Automaton, Diagram } from './automaton';
import { bitAt, dependsOnTap } from './life/table';
import { type RuleLike, resolveRule } from './rule';

/** A third of a turn on the hexagonal grid takes (x, y) to (−y, x − y). No neighbourhood of squares is kept by that. */
function isKeptByThirdTurn(taps: readonly Tap[], reach: number): boolean {
  const side = 2 * reach + 1;
  const isTap = new Uint8Array(side * side);
  const indexAt = (x: number, y: number) => (y + reach) * side + x + reach;
  for (const [x, y] of taps) isTap[indexAt(x, y)] = 1;
  return taps.some(([x, y]) => x || y) && taps.every(([x, y]) => Math.abs(x - y) <= reach && isTap[indexAt(-y, x - y)]);
}

/** The cells at which some node of a diagram really branches. */
function branchingTaps({ variableOrder, root, table }: Diagram, states: number): Tap[] {
  let level = new Set([root]);
  return variableOrder.filter(() => {
    const below = new Set<number>();
    let branches = false;
    for (const node of level) {
      for (const child of table.subarray(node, node + states)) {
        below.add(child);
        branches ||= child !== table[node];
      }
    }
    level = below;
    return branches;
  });
}

/** The neighbours that make a difference. Golly's trees, for one, list all eight even for a hexagonal rule. */
function relevantTaps(rule: Automaton): readonly Tap[] {
  const lookup = rule.lookup?.();
  if (lookup) return MOORE_TAPS.filter((tap) => dependsOnTap(lookup, tap));
  const diagram = rule.diagram?.();
  return diagram ? branchingTaps(diagram, rule.states) : [];
}

/** HROT marks a neighbourhood that is spelt out in digits as hexagonal by a last H, whatever its shape. */
const MARKED_HEXAGONAL = /^R\d+,.*,N[@W].*H$/;

/**
 * The grid that a rule's neighbourhood lies on, for {@link toRgba}. It is `'hexagonal'` if the rule's notation says so,
 * or if its neighbours lie evenly round a hexagon, whether it came from a string, a file or a function.
 *
 * @example
 * ruleLattice('B2/S34H'); // 'hexagonal'
 * toRgba(board, { lattice: ruleLattice(rule), palette: rulePalette(rule), scale: 8 });
 */
export function ruleLattice(rule: RuleLike): 'square' | 'hexagonal' {
  const automaton = resolveRule(rule);
  const { name, shape, taps, reach } = automaton;
  const stated = shape === undefined ? taps : MOORE_TAPS.filter((tap) => shape & bitAt(tap));
  const isHexagonal =
    MARKED_HEXAGONAL.test(name) ||
    isKeptByThirdTurn(stated, reach) ||
    isKeptByThirdTurn(relevantTaps(automaton), reach);
  return isHexagonal ? 'hexagonal' : 'square';
}

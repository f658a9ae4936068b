import { badValue, checkChoice, checkInteger, wrongKind } from '../../support/checks';
import { MOORE_TAPS, type Tap } from '../automaton';
import { definedByFunction } from '../definition';
import { publicRule, type Rule } from '../rule';
import { treeAutomaton } from '../tree/automaton';
import { treeLogic } from '../tree/circuit';
import { casesOf, findTree } from '../tree/tabulate';
import { callingAutomaton } from './calling';
import type { RuleContext } from './context';
import { checkOwnRule, MAX_CASES_COMPILED, type OwnRuleOptions } from './options';

/** Which cells are a cell's neighbours: all eight, the four beside it, all but north-east and south-west, or a list of `[dx, dy]`. */
export type Neighbourhood = 'moore' | 'von-neumann' | 'hexagonal' | readonly (readonly number[])[];

/** Options of {@link defineRule}. */
export interface DefineRuleOptions extends OwnRuleOptions {
  /** Default `'moore'`. A list may reach 500 cells each way, and y runs downwards. */
  neighbourhood?: Neighbourhood | undefined;
  /** Whether `next` depends on chance, place or time. Such a rule runs only on boards. Default false. */
  varying?: boolean | undefined;
  /**
   * A cell's next state. `neighbours` is in reading order, or the list's order, and is reused between calls. Only a
   * `varying` rule is given `context`. The answer must depend on the arguments alone.
   */
  next: (cell: number, neighbours: Uint8Array, context: RuleContext) => number;
}

const LONGEST_REACH = 500;

const IS_NEIGHBOUR = {
  moore: () => true,
  'von-neumann': ([dx, dy]: Tap) => !dx || !dy,
  hexagonal: ([dx, dy]: Tap) => dx !== -dy,
};

function tapsOf(neighbourhood: Neighbourhood): Tap[] {
  if (typeof neighbourhood === 'string') {
    const names = Object.keys(IS_NEIGHBOUR) as (keyof typeof IS_NEIGHBOUR)[];
    return MOORE_TAPS.filter(IS_NEIGHBOUR[checkChoice('neighbourhood', neighbourhood, names)]);
  }
  if (!Array.isArray(neighbourhood)) throw wrongKind('neighbourhood', neighbourhood, 'a name, or an array of [dx, dy]');
  return Array.from(neighbourhood, (tap, i) => {
    const name = `neighbourhood[${i}]`;
    if (!Array.isArray(tap) || tap.length !== 2)
      throw (Array.isArray(tap) ? badValue : wrongKind)(name, tap, '[dx, dy]');
    const [dx, dy] = [0, 1].map(
      (axis) => checkInteger(`${name}[${axis}]`, tap[axis], -LONGEST_REACH, LONGEST_REACH) | 0,
    );
    return [dx, dy];
  });
}

/**
 * A rule of your own, which runs wherever ours do. If it does not vary and has at most 2^21 neighbourhoods (five states
 * with eight neighbours, eighteen with four), `next` is asked about each of them now, and the answers are compiled.
 *
 * @example
 * const parity = defineRule({ states: 2, next: (cell, neighbours) => neighbours.reduce((a, b) => a ^ b, cell) });
 * @throws {RangeError} when `next` returns no state, and an `Error` with its `cause` when it throws. Both name the neighbourhood.
 */
export function defineRule(options: DefineRuleOptions): Rule {
  const looks = checkOwnRule('defineRule', options, ['neighbourhood']);
  const { states, next, neighbourhood = 'moore', varying = false } = options;
  const calling = callingAutomaton(looks.name, states, next, tapsOf(neighbourhood), varying);
  const tree = !varying && casesOf(calling) <= MAX_CASES_COMPILED && findTree(calling);
  return publicRule(definedByFunction(tree ? treeAutomaton(looks.name, tree, () => treeLogic(tree)) : calling, looks));
}

import { type Neighbourhood, tapsOf } from '../../board/neighbourhood';
import { definedByFunction } from '../definition';
import { publicRule, type Rule } from '../rule';
import { treeAutomaton } from '../tree/automaton';
import { treeLogic } from '../tree/circuit';
import { casesOf, findTree } from '../tree/tabulate';
import { callingAutomaton } from './calling';
import type { RuleContext } from './context';
import { checkOwnRule, MAX_CASES_COMPILED, type OwnRuleOptions } from './options';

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
  const calling = callingAutomaton(looks.name, states, next, tapsOf('neighbourhood', neighbourhood), varying);
  const tree = !varying && casesOf(calling) <= MAX_CASES_COMPILED && findTree(calling);
  return publicRule(definedByFunction(tree ? treeAutomaton(looks.name, tree, () => treeLogic(tree)) : calling, looks));
}

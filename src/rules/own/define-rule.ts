import { type Neighbourhood, tapsOf } from '../../board/neighbourhood';
import { checkInteger } from '../../support/checks';
import { definedByFunction } from '../definition';
import { parseRule, publicRule, type Rule } from '../rule';
import type { ChanceContext, RuleContext } from './context';
import { type RuleInput, readInputs } from './inputs';
import { inputsAutomaton } from './inputs-rule';
import { neighboursAutomaton } from './neighbours-rule';
import { checkOwnRule, contextKindOf, type OwnRuleOptions } from './options';

/** `Neighbours` for a rule with no inputs, and otherwise `Inputs`. */
type ByInputs<Name, Neighbours, Inputs> = [Name] extends [never] ? Neighbours : Inputs;

/** Options of {@link defineRule}. `Name` is the names of the rule's inputs, and `Varying` its option `varying`. */
export interface DefineRuleOptions<Name extends string = never, Varying extends boolean = boolean>
  extends OwnRuleOptions {
  /** The numbers to read for each cell, under names of your own. Without any, `next` is given the neighbours' states. */
  inputs?: Readonly<Record<Name, RuleInput>> | undefined;
  /** Default `'moore'`. It may reach 500 cells each way, and y runs downwards. */
  neighbourhood?: Neighbourhood | undefined;
  /** Whether `next` may depend on anything, and so is called for every cell. Such a rule runs only on boards. Default false. */
  varying?: Varying | undefined;
  /**
   * A cell's next state. `seen` has the inputs by name, or else the neighbours in reading order or the list's order, and
   * is reused between calls. A `varying` rule is given all of `context`, and one with `chance` only that. Any other answer
   * must depend on the arguments alone.
   */
  next: (
    cell: number,
    seen: NoInfer<ByInputs<Name, Uint8Array, Readonly<Record<Name, number>>>>,
    context: NoInfer<true extends Varying ? RuleContext : ByInputs<Name, RuleContext, ChanceContext>>,
  ) => number;
}

/**
 * A rule of your own, which runs wherever ours do. `next` is asked about each case, and its answers are compiled, unless
 * the rule is `varying` or has too many cases; `compiled` tells which. With `inputs`, a case is the cell and those
 * numbers. Without, it is the cell and all its neighbours, which allows only five states with eight neighbours.
 *
 * @example
 * const fire = defineRule({
 *   states: 3,
 *   chance: true,
 *   inputs: { fires: { count: 2 } },
 *   next: (cell, { fires }, { chance }) => (cell === 2 ? 0 : cell === 0 ? +chance(0.01) : fires || chance(1e-4) ? 2 : 1),
 * });
 * @throws {RangeError} when `next` returns no state, and an `Error` with its `cause` when it throws. Both name the case.
 * Under `inputs`, that is only when a board reaches the case.
 * @throws {TypeError} when `next` gives two answers for one case, and the rule is not `varying`.
 */
export function defineRule<Name extends string = never, Varying extends boolean = false>(
  options: DefineRuleOptions<Name, Varying>,
): Rule {
  const appearance = checkOwnRule('defineRule', options, ['neighbourhood', 'inputs']);
  const { states, neighbourhood = 'moore', inputs } = options;
  const next = options.next as (cell: number, around: unknown, context: unknown) => unknown;
  const context = contextKindOf(options);
  const automaton =
    inputs === undefined
      ? neighboursAutomaton(appearance.name, states, next, tapsOf('neighbourhood', neighbourhood), context)
      : inputsAutomaton(appearance.name, states, next, readInputs(inputs, states, neighbourhood), context);
  return publicRule(definedByFunction(automaton, appearance));
}

/**
 * Wolfram's rule with this number, 0 to 255, applied to each row in place. It is also known as, say, `'Rule 30'`.
 *
 * @example
 * spaceTime(row, { rule: elementaryRule(30), generations: 100 });
 */
export function elementaryRule(number: number): Rule {
  return parseRule(`Rule ${checkInteger('the rule number', number, 0, 255)}`);
}

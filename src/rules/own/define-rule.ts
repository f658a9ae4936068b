import { type Neighbourhood, tapsOf } from '../../board/neighbourhood';
import { checkInteger } from '../../support/checks';
import { definedByFunction } from '../definition';
import { parseRule, publicRule, type Rule } from '../rule';
import type { ChanceContext, RuleContext } from './context';
import { type RuleInput, readInputs } from './inputs';
import { inputsAutomaton } from './inputs-rule';
import { neighboursAutomaton } from './neighbours-rule';
import { checkOwnRule, contextKindOf, type OwnRuleOptions } from './options';

/** Options of {@link defineRule}. */
export interface DefineRuleOptions extends OwnRuleOptions {
  /** Default `'moore'`. It may reach 500 cells each way, and y runs downwards. */
  neighbourhood?: Neighbourhood | undefined;
  /**
   * A cell's next state. `neighbours` is in reading order, or the list's order, and is reused between calls. A `varying`
   * rule is given all of `context`, and one with `chance` only that. Any other answer must depend on the arguments alone.
   */
  next: (cell: number, neighbours: Uint8Array, context: RuleContext) => number;
}

/** Options of {@link defineRule} for a rule that says what it reads. */
export interface DefineInputsRuleOptions<Name extends string = string, Context = ChanceContext>
  extends Omit<DefineRuleOptions, 'next'> {
  /** The numbers to read for each cell, under names of your own. */
  inputs: Readonly<Record<Name, RuleInput>>;
  /** A cell's next state. `inputs` is reused between calls. The answer must depend on the arguments alone, unless the rule is `varying`. */
  next: (cell: number, inputs: Readonly<Record<Name, number>>, context: Context) => number;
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
export function defineRule<Name extends string>(
  options: DefineInputsRuleOptions<Name, RuleContext> & { varying: true },
): Rule;
export function defineRule<Name extends string>(options: DefineInputsRuleOptions<Name>): Rule;
export function defineRule(options: DefineRuleOptions): Rule;
export function defineRule(options: DefineRuleOptions | DefineInputsRuleOptions<string, RuleContext>): Rule {
  const appearance = checkOwnRule('defineRule', options, ['neighbourhood', 'inputs']);
  const { states, neighbourhood = 'moore', inputs } = options as Partial<DefineInputsRuleOptions> & OwnRuleOptions;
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

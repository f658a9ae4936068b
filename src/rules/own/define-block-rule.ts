import type { Program } from '../../program/program';
import type { Automaton } from '../automaton';
import { BLOCK_INPUTS, blockAutomaton, blockOf, cornerOf, type NextBlock, tabulatedBlockAutomaton } from '../block';
import { definedByFunction } from '../definition';
import { publicRule, type Rule } from '../rule';
import type { RuleContext } from './context';
import { checkOwnRule, contextKindOf, type OwnRuleOptions, variationOf } from './options';
import { MAX_CALLS, MAX_CASES, tabulate } from './tabulate';
import { createAsk, listed, NO_ENTRY, reentrant, stateEntry, type UserFunction } from './user-function';
import { watchFunction, watchTable } from './watch';

/** Options of {@link defineBlockRule}. */
export interface DefineBlockRuleOptions extends OwnRuleOptions {
  /**
   * A block's four new states, in the same order. A `varying` rule is given all of `context`, and one with `chance` only
   * that. Any other answer must depend on the arguments alone.
   */
  next: (block: [nw: number, ne: number, sw: number, se: number], context: RuleContext) => ArrayLike<number>;
}

function functionOfBlock(options: DefineBlockRuleOptions): UserFunction {
  const { states, next } = options;
  return {
    states,
    inputs: BLOCK_INPUTS,
    isBlock: true,
    context: contextKindOf(options),
    original: next,
    createCaller: () => (values, context) => next([values[0], values[1], values[2], values[3]], context as RuleContext),
    entryOf(answer) {
      const four = answer as ArrayLike<unknown> | undefined;
      if (four?.length !== 4) return NO_ENTRY;
      const nw = stateEntry(four[0], states);
      const ne = stateEntry(four[1], states);
      const sw = stateEntry(four[2], states);
      const se = stateEntry(four[3], states);
      // Without its sign, so that a block of 255s is not taken for none.
      return (nw | ne | sw | se) < 0 ? NO_ENTRY : blockOf(nw, ne, sw, se) >>> 0;
    },
    describeCase: (values) => `block ${listed(values)}`,
  };
}

function automatonOf(name: string, next: UserFunction): Automaton {
  const { states, inputs, context } = next;
  const watch = context === 'varying' ? undefined : watchFunction(next);
  const table =
    watch && states ** 4 <= MAX_CASES ? tabulate(next, { marksFaults: false, maxCalls: MAX_CALLS }) : undefined;
  const recheck = watch && watchTable(watch, next, table);
  if (table && context === 'none') return { ...tabulatedBlockAutomaton(name, table), compiled: true, recheck };

  const frames = reentrant(next, inputs.length);
  const nextBlock: NextBlock = (block, site) => {
    const frame = frames.take();
    for (let corner = 0; corner < 4; corner++) frame.values[corner] = cornerOf(block, corner);
    const result = frame.ask(frame.values, site);
    frames.giveBack(frame);
    return result;
  };
  const program: Program = table ?? { states, inputs, isBlock: true, body: { kind: 'call', memo: 'none' } };
  return {
    ...blockAutomaton(name, program, nextBlock),
    varies: variationOf(context),
    compiled: !!table,
    createAsk: () => createAsk(next),
    recheck,
  };
}

/**
 * A rule on Margolus's neighbourhood, in which each 2×2 block changes by itself. Blocks start at (0, 0) in even
 * generations, and at (1, 1) in odd ones. If it is not `varying` and has at most 38 states, `next` is asked about each
 * block now, and the answers are compiled.
 *
 * @example
 * const gas = defineBlockRule({ states: 2, next: ([nw, ne, sw, se]) => [se, sw, ne, nw] });
 * @throws {RangeError} when `next` returns no block, and an `Error` with its `cause` when it throws. Both name the block.
 * @throws {TypeError} when `next` gives two answers for one block, and the rule is not `varying`.
 */
export function defineBlockRule(options: DefineBlockRuleOptions): Rule {
  const appearance = checkOwnRule('defineBlockRule', options);
  return publicRule(definedByFunction(automatonOf(appearance.name, functionOfBlock(options)), appearance));
}

import { modulo } from '../../support/arithmetic';
import { siteAt } from '../automaton';
import { type Block, blockAutomaton, blockOf, cornerOf, type NextBlock } from '../block/automaton';
import { definedByFunction } from '../definition';
import { publicRule, type Rule } from '../rule';
import { type RuleContext, Visitor } from './context';
import { badAnswer, isState, listed, nextThrew, placeOf } from './faults';
import { checkOwnRule, MAX_CASES_COMPILED, type OwnRuleOptions } from './options';

/** Options of {@link defineBlockRule}. */
export interface DefineBlockRuleOptions extends OwnRuleOptions {
  /** Whether `next` depends on chance, place or time. Such a rule runs only on boards. Default false. */
  varying?: boolean | undefined;
  /**
   * A block's four new states, in the same order. Only a `varying` rule is given `context`. The answer must depend on
   * the arguments alone.
   */
  next: (block: [nw: number, ne: number, sw: number, se: number], context: RuleContext) => ArrayLike<number>;
}

function cornersOf(block: Block): [number, number, number, number] {
  return [cornerOf(block, 0), cornerOf(block, 1), cornerOf(block, 2), cornerOf(block, 3)];
}

/** A block across a seam is met from both sides, and must be told the same place each time. */
const wrapped = (place: number, size: number) => (size && (place < 0 || place >= size) ? modulo(place, size) : place);

function calling({ states, next, varying }: DefineBlockRuleOptions): NextBlock {
  const visitor = new Visitor();
  const context = (varying ? visitor.context : undefined) as RuleContext;
  const question = (block: Block) => `block ${listed(cornersOf(block))}${placeOf(context)}`;
  return (block, x, y, site) => {
    if (varying) {
      visitor.enterRow(wrapped(y, site.wrapHeight), site);
      visitor.enterCell(wrapped(x, site.wrapWidth));
    }
    let four: ArrayLike<unknown>;
    try {
      four = next(cornersOf(block), context);
    } catch (cause) {
      throw nextThrew(cause, question(block), !varying && next.length > 1);
    }
    if (four?.length === 4) {
      const { 0: nw, 1: ne, 2: sw, 3: se } = four;
      if (isState(nw, states) && isState(ne, states) && isState(sw, states) && isState(se, states))
        return blockOf(nw, ne, sw, se);
    }
    throw badAnswer(four, question(block), `four states from 0 to ${states - 1}`);
  };
}

function tabulated(states: number, nextBlock: NextBlock): NextBlock {
  const site = siteAt(0);
  const digit = (index: number, corner: number) => Math.floor(index / states ** corner) % states;
  const table = new Int32Array(states ** 4).map((_, i) =>
    nextBlock(blockOf(digit(i, 0), digit(i, 1), digit(i, 2), digit(i, 3)), 0, 0, site),
  );
  return (block) =>
    table[
      ((cornerOf(block, 3) * states + cornerOf(block, 2)) * states + cornerOf(block, 1)) * states + cornerOf(block, 0)
    ];
}

/**
 * A rule on Margolus's neighbourhood, in which each 2×2 block changes by itself. Blocks start at (0, 0) in even
 * generations, and at (1, 1) in odd ones. If it does not vary and has at most 38 states, `next` is asked about each
 * block now, and the answers are compiled.
 *
 * @example
 * const gas = defineBlockRule({ states: 2, next: ([nw, ne, sw, se]) => [se, sw, ne, nw] });
 * @throws {RangeError} when `next` returns no block, and an `Error` with its `cause` when it throws. Both name the block.
 */
export function defineBlockRule(options: DefineBlockRuleOptions): Rule {
  const looks = checkOwnRule('defineBlockRule', options);
  const { states, varying } = options;
  const compiles = !varying && states ** 4 <= MAX_CASES_COMPILED;
  const nextBlock = compiles ? tabulated(states, calling(options)) : calling(options);
  return publicRule(definedByFunction(blockAutomaton(looks.name, states, nextBlock, varying), looks));
}

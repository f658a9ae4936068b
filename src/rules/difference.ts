import { type Board, createBoard } from '../board/board';
import { ITSELF, indexOfTap, isNeighbour, type Tap } from '../board/neighbourhood';
import { xorshift32 } from '../board/random';
import { describe } from '../support/checks';
import { halvesOf } from './alternating';
import { type Automaton, type Site, siteAt } from './automaton';
import { type RuleLike, resolveRule } from './rule';
import { reordered, simplestDisagreement } from './tree/compare';
import { treeOf } from './tree/tabulate';
import { compareTaps, TooLarge } from './tree/tree';

/** A case in which two rules disagree. */
export interface RuleDifference {
  /** A neighbourhood. Stepped from `generation`, its middle cell shows the difference. */
  readonly board: Board<ArrayBuffer>;
  /** 0, or 1 if the rules differ only in odd generations. */
  readonly generation: number;
  /** What the first rule makes of the middle cell. */
  readonly first: number;
  /** What the second rule makes of it. */
  readonly second: number;
}

type Pair = readonly [Automaton, Automaton];

/** About how many cells are looked at in random cases, before two rules that are too large to compare are given up on. */
const CELLS_TRIED = 1 << 22;

function boardAround({ x, y }: Site): Board<ArrayBuffer> {
  return createBoard(2 * x + 1, 2 * y + 1);
}

function indexAt({ x, y }: Site, [dx, dy]: Tap): number {
  return (y + dy) * (2 * x + 1) + x + dx;
}

function differenceOn(board: Board<ArrayBuffer>, rules: Pair, middle: Site): RuleDifference | undefined {
  const stateAt = (tap: Tap) => board.cells[indexAt(middle, tap)];
  const [first, second] = rules.map((rule) => rule.next(stateAt(ITSELF), Uint8Array.from(rule.taps, stateAt), middle));
  return first === second ? undefined : { board, generation: middle.generation, first, second };
}

function exactDifference(rules: Pair, middle: Site): RuleDifference | undefined {
  const [a, b] = rules.map((rule) => treeOf(halvesOf(rule).at(middle.generation) ?? rule, middle));
  const taps = [...a.variableOrder, ...b.variableOrder.filter((tap) => indexOfTap(a.variableOrder, tap) < 0)]
    .filter(isNeighbour)
    .sort(compareTaps);
  const variableOrder =
    isNeighbour(a.variableOrder[0]) && isNeighbour(b.variableOrder[0]) ? [...taps, ITSELF] : [ITSELF, ...taps];
  const states = simplestDisagreement(reordered(a, variableOrder), reordered(b, variableOrder));
  if (!states) return;
  const board = boardAround(middle);
  states.forEach((state, level) => {
    board.cells[indexAt(middle, variableOrder[level])] = state;
  });
  return differenceOn(board, rules, middle);
}

/** Tries soups of every density, very thin ones too, some with every state and some with one. */
function sampledDifference(rules: Pair, middle: Site): RuleDifference | undefined {
  const liveStates = Math.min(rules[0].states, rules[1].states) - 1;
  const random = xorshift32(1);
  const board = boardAround(middle);
  const liveState = () => 1 + ((random() >>> 8) % liveStates);
  for (let tried = 0; tried < CELLS_TRIED; tried += board.cells.length + 32) {
    const density = random() >>> (random() & 512 ? random() % 16 : 0);
    const only = random() & 256 ? liveState() : 0;
    for (let i = 0; i < board.cells.length; i++) board.cells[i] = random() < density ? only || liveState() : 0;
    if (only) board.cells[indexAt(middle, ITSELF)] = (random() >>> 8) % (liveStates + 1);
    const difference = differenceOn(board, rules, middle);
    if (difference) return difference;
  }
}

/**
 * Null if two rules always agree, which is decided exactly. Otherwise a neighbourhood on which they do not.
 *
 * @example
 * ruleDifference('Life', 'HighLife'); // { board: six live neighbours, generation: 0, first: 0, second: 1 }
 * @throws {RangeError} if it cannot be decided: a rule varies, or has too many cases and none was found to differ, or
 * they differ only in how many states they have.
 */
export function ruleDifference(first: RuleLike, second: RuleLike): RuleDifference | null {
  const rules: Pair = [resolveRule(first), resolveRule(second)];
  const [a, b] = rules;
  const undecided = (reason: string) =>
    new RangeError(`cannot compare ${describe(a.name)} with ${describe(b.name)}: ${reason}`);
  if (a.varies || b.varies)
    throw undecided('a rule that varies, by chance, place, time or layers, has no one answer for a neighbourhood');
  if (a === b || (a.name === b.name && !a.definition && !b.definition)) return null;

  for (const rule of rules) rule.recheck?.();

  // A larger board puts its middle on the other kind of column or row.
  const reach = Math.max(a.reach, b.reach);
  const shifts = a.lattice > 1 || b.lattice > 1 ? [0, 1, 2, 3] : [0];
  const middles = (a.phases > 1 || b.phases > 1 ? [0, 1] : [0]).flatMap((generation) =>
    shifts.map((shift) => ({ ...siteAt(generation), x: reach + (shift & 1), y: reach + (shift >> 1) })),
  );
  let obstacle =
    a.states === b.states ? '' : `they agree on the states that both have, but have ${a.states} and ${b.states}`;
  for (const middle of middles) {
    let difference: RuleDifference | undefined;
    try {
      difference = exactDifference(rules, middle);
    } catch (error) {
      if (!(error instanceof TooLarge)) throw error;
      difference = sampledDifference(rules, middle);
      obstacle = `random cases showed no difference, but ${error.message}`;
    }
    if (difference) return difference;
  }
  if (obstacle) throw undecided(obstacle);
  return null;
}

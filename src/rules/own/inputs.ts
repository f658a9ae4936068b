// The option `inputs`, checked, and turned into a program's inputs.

import { checkTap, type Neighbourhood, reachOf, shapeOf } from '../../board/neighbourhood';
import { cellInput, type Input, type SumInput, sumInput } from '../../program/program';
import { costOfCount, createStencil, GRAIN_OF_SHAPE, MAX_TERMS, planCount, type Stencil } from '../../program/sums';
import { badValue, checkChoice, checkInteger, checkOptions, describe, wrongKind } from '../../support/checks';
import type { Layer } from '../automaton';
import { watchStateFunction } from './watch';

interface Over {
  /** The neighbours to look at. A list's entry may be `[dx, dy, weight]`, and the cell itself. Default: the rule's neighbourhood. */
  readonly over?: Neighbourhood | undefined;
}

/** One number that a rule reads for each cell. */
export type RuleInput =
  | (Over & {
      /** Counts the neighbours in this state, in any of these, or in the one that a function picks for the cell's own. */
      readonly count: number | readonly number[] | ((cell: number) => number | readonly number[]);
    })
  | (Over & {
      /** Adds up this function of each neighbour's state. It gives whole numbers, which may be negative. */
      readonly sum: (state: number) => number;
    })
  | {
      /** The state of the one cell at `[dx, dy]`, with y downwards. */
      readonly at: readonly number[];
    }
  | {
      /** The state of this place in the board that the option `layers` has under the input's name, which has this many. */
      readonly layer: number;
    }
  | {
      /** 1 if this is odd, and otherwise 0. */
      readonly parity: 'x' | 'y' | 'generation';
    };

/** An input under its name. The user's number is `base + scale × value`. The generation's parity is the phase, and no input. */
export interface NamedInput {
  readonly name: string;
  readonly input: Input | 'phase';
  readonly base: number;
  readonly scale: number;
  /** If it was made from a function: throws once that answers otherwise. */
  readonly recheck?: (() => void) | undefined;
}

const KINDS = ['count', 'sum', 'at', 'layer', 'parity'] as const;
const MAX_INPUTS = 64;
/** All the neighbourhoods together may span this many places, which is four at the longest range. */
const MAX_PLACES = 1 << 22;
const MAX_SUM = 2 ** 31 - 1;

function stencilOf(name: string, over: Neighbourhood, longestEntry: number): Stencil {
  if (!Array.isArray(over)) {
    const { shape, range, has } = shapeOf(name, over);
    return createStencil(range, (x, y) => +has(x, y), GRAIN_OF_SHAPE[shape]);
  }
  const taps = Array.from(over, (tap, i) => checkTap(`${name}[${i}]`, tap, longestEntry));
  const stencil = createStencil(reachOf(taps), () => 0);
  const { reach, weights } = stencil;
  taps.forEach(([dx, dy], i) => {
    const at = (dy + reach) * (2 * reach + 1) + dx + reach;
    const weight = checkInteger(`the weight of ${name}[${i}]`, over[i][2] ?? 1, -MAX_SUM, MAX_SUM);
    weights[at] = checkInteger(
      `the total weight at [${dx}, ${dy}] in ${name}`,
      weights[at] + weight,
      -MAX_SUM,
      MAX_SUM,
    );
  });
  return stencil;
}

/** What a function gives for each state. */
function forEachState(name: string, states: number, give: (state: number) => unknown): unknown[] {
  return Array.from({ length: states }, (_, state) => {
    try {
      return give(state);
    } catch (cause) {
      throw new Error(`${name} threw for state ${state}: ${(cause as Error | null)?.message ?? describe(cause)}`, {
        cause,
      });
    }
  });
}

/** 1 for each state that is counted. */
function countedStates(name: string, states: number, given: unknown): Int32Array {
  const weights = new Int32Array(states);
  for (const state of Array.isArray(given) ? given : [given]) weights[checkInteger(name, state, 0, states - 1)] = 1;
  return weights;
}

function readCount(name: string, states: number, count: unknown): Int32Array[] {
  if (typeof count !== 'function') return [countedStates(name, states, count)];
  const picks = forEachState(name, states, count as (cell: number) => unknown);
  return picks.map((pick, cell) => countedStates(`${name}(${cell})`, states, pick));
}

const greatestDivisor = (a: number, b: number): number => (b ? greatestDivisor(b, a % b) : a);

/** The states' worths as `lowest + scale × weight`, with weights as small as can be. */
function readSum(name: string, states: number, sum: unknown): { weights: Int32Array; lowest: number; scale: number } {
  if (typeof sum !== 'function') throw wrongKind(name, sum, 'a function from a state to a whole number');
  const worths = forEachState(name, states, sum as (state: number) => unknown).map((worth, state) =>
    checkInteger(`${name}(${state})`, worth, -(MAX_SUM >> 1), MAX_SUM >> 1),
  );
  const lowest = Math.min(...worths);
  const scale = worths.reduce((divisor, worth) => greatestDivisor(divisor, worth - lowest), 0) || 1;
  return { weights: Int32Array.from(worths, (worth) => (worth - lowest) / scale), lowest, scale };
}

/** Gives a check of each count or sum in turn, which holds them all together to the limit on terms. */
function createSumChecker(): (name: string, input: SumInput) => SumInput {
  let terms = 0;
  return (name, input) => {
    if (input.size > MAX_SUM) throw new RangeError(`${name} can take ${input.size} values; a sum may take 2^31 − 1`);
    terms += costOfCount(input.stencil, planCount(input.stencil, input.stateWeights));
    if (terms <= MAX_TERMS) return input;
    throw new RangeError(
      `${name} is too intricate; a rule's inputs may have ${MAX_TERMS} neighbours in all, or as many changes of weight down their columns for all the states that they count`,
    );
  };
}

function kindOf(name: string, given: RuleInput): (typeof KINDS)[number] {
  checkOptions(name, given, [...KINDS, 'over']);
  const members = given as Record<string, unknown>;
  const kinds = KINDS.filter((kind) => members[kind] !== undefined);
  if (kinds.length !== 1) {
    throw new TypeError(`${name} has ${kinds.join(' and ') || 'no kind'}; it takes just one of ${KINDS.join(', ')}`);
  }
  if (members.over === undefined || kinds[0] === 'count' || kinds[0] === 'sum') return kinds[0];
  throw new TypeError(`${name} has ${kinds[0]} and over; only count and sum take over`);
}

/** Reads the option `inputs`, and lists the layers that they name. */
export function readInputs(
  given: Readonly<Record<string, RuleInput>>,
  states: number,
  neighbourhood: Neighbourhood,
): { named: NamedInput[]; layers: Layer[] } {
  if (typeof given !== 'object' || !given || Array.isArray(given)) {
    throw wrongKind('inputs', given, 'an object such as { alive: { count: 1 } }');
  }
  const entries = Object.entries(given);
  if (entries.length > MAX_INPUTS) throw badValue('the number of inputs', entries.length, `up to ${MAX_INPUTS}`);
  const usual = stencilOf('neighbourhood', neighbourhood, 2);
  const layers: Layer[] = [];
  const checkSum = createSumChecker();
  let places = 0;

  const named = entries.map(([name, input]): NamedInput => {
    const path = `inputs.${name}`;
    const kind = kindOf(path, input);
    const { [kind]: value, over } = input as Record<string, unknown> & Over;
    const plain = { name, base: 0, scale: 1 };
    if (kind === 'at') return { ...plain, input: cellInput(checkTap(`${path}.at`, value)) };
    if (kind === 'layer') {
      const size = checkInteger(`${path}.layer`, value, 1, 256);
      return { ...plain, input: { kind, size, layer: layers.push({ name, states: size }) - 1 } };
    }
    if (kind === 'parity') {
      const of = checkChoice(`${path}.parity`, value, ['x', 'y', 'generation']);
      return { ...plain, input: of === 'generation' ? 'phase' : { kind, of } };
    }

    const stencil = over === undefined ? usual : stencilOf(`${path}.over`, over, 3);
    places += stencil.weights.length;
    if (places > MAX_PLACES)
      throw new RangeError(`${path} is too wide; a rule's inputs may span ${MAX_PLACES} places in all`);
    const watch = () =>
      typeof value === 'function'
        ? watchStateFunction(`${path}.${kind}`, states, value as (state: number) => unknown)
        : undefined;
    if (kind === 'count') {
      const count = checkSum(path, sumInput(stencil, readCount(`${path}.count`, states, value)));
      return { ...plain, input: count, base: count.least + 0, recheck: watch() };
    }
    const { weights, lowest, scale } = readSum(`${path}.sum`, states, value);
    const sum = checkSum(path, sumInput(stencil, [weights]));
    const totalWeight = stencil.weights.reduce((total, weight) => total + weight, 0);
    return { name, input: sum, base: lowest * totalWeight + scale * sum.least + 0, scale, recheck: watch() };
  });
  return { named, layers };
}

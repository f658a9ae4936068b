// A rule as plain data, from which kernels are compiled.
//
// A program has inputs, each a small whole number that a cell reads from its surroundings, and a body, which turns
// those numbers into the cell's next state. A program holds no functions, so it can be hashed, or sent to a worker. It
// is for one phase: a rule that minds whether the generation is odd has two programs.

import type { Stencil } from './sums';

/** The state of the cell at an offset. */
export interface CellInput {
  readonly kind: 'cell';
  readonly dx: number;
  readonly dy: number;
}

/** The state of the cell's own place in one of the rule's layers. */
export interface LayerInput {
  readonly kind: 'layer';
  readonly layer: number;
  readonly size: number;
}

/** 1 where the cell's own x, or y, is odd. */
export interface ParityInput {
  readonly kind: 'parity';
  readonly of: 'x' | 'y';
}

/** The sum over a stencil of each place's weight times its state's weight, less `least`. A count is such a sum. */
export interface SumInput {
  readonly kind: 'sum';
  readonly stencil: Stencil;
  /** A weight for each state, never negative. There is one such list, or one for each state of the cell itself. */
  readonly stateWeights: readonly Int32Array[];
  /** The lowest that the sum can be, and how many values it can take. */
  readonly least: number;
  readonly size: number;
}

/** Every input is a number from 0 up to its size. */
export type Input = CellInput | LayerInput | ParityInput | SumInput;

/**
 * An entry for each case. A case is a value for each input, and its index has those as digits, the first highest.
 * An entry is a next state. If it is the number of states, the case is a fault: the user's function failed on it.
 * If it is negative, `~entry` is where in `draws` a draw starts that decides it.
 */
export interface Table {
  readonly kind: 'table';
  readonly entries: Uint8Array | Uint16Array | Int32Array;
  readonly draws: Int32Array;
  readonly hasFaults: boolean;
}

/**
 * The four words of a draw: which of the cell's draws it is, the highest unsigned hash that succeeds, and the entries
 * that follow success and failure. Those lead only to later draws.
 */
export const DRAW = { number: 0, limit: 1, success: 2, failure: 3, words: 4 } as const;

/** A decision diagram, laid flat. From `at = root`, each input gives `at = table[at + value]`. The last `at` is the state. */
export interface Diagram {
  readonly kind: 'diagram';
  readonly root: number;
  readonly table: Int32Array;
}

/** The values from one to the other, with both. */
export type Span = readonly [least: number, most: number];

/**
 * Larger than Life's body, whose inputs are the cell and a sum. A live cell that does not survive ages through the other
 * states, as under Generations.
 */
export interface Ranges {
  readonly kind: 'ranges';
  /** The values of the sum on which a dead cell is born, and a live one survives. Each list is in order, with no overlap. */
  readonly thrivesOn: readonly [birth: readonly Span[], survival: readonly Span[]];
}

/**
 * The answers come from the rule's `ask`, as boards need them. They are kept in a table of all the cases, or in a cache
 * of recent ones, or not at all if they depend on more than the inputs.
 */
export interface Call {
  readonly kind: 'call';
  readonly memo: 'table' | 'cache' | 'none';
}

export type Body = Table | Diagram | Ranges | Call;

export interface Program<Kind extends Body = Body> {
  readonly states: number;
  readonly inputs: readonly Input[];
  readonly body: Kind;
  /**
   * Whether it changes 2×2 blocks, which start where x, y and the generation are all even or all odd. Its inputs are then
   * a block's cells in reading order, its body is a table, and an entry has their new states as bytes, lowest first.
   */
  readonly isBlock?: boolean;
}

export const OWN_CELL: CellInput = { kind: 'cell', dx: 0, dy: 0 };

export function cellInput([dx, dy]: readonly [number, number]): CellInput {
  return { kind: 'cell', dx, dy };
}

export function sumInput(stencil: Stencil, stateWeights: readonly Int32Array[]): SumInput {
  const { weights } = stencil;
  let [negative, positive] = [0, 0];
  for (let i = 0; i < weights.length; i++) {
    if (weights[i] < 0) negative += weights[i];
    else positive += weights[i];
  }
  const heaviest = Math.max(...stateWeights.map((list) => Math.max(...list)));
  return { kind: 'sum', stencil, stateWeights, least: negative * heaviest, size: (positive - negative) * heaviest + 1 };
}

/** How many values each input has. */
export function sizesOf({ states, inputs }: Pick<Program, 'states' | 'inputs'>): number[] {
  return inputs.map((input) => (input.kind === 'cell' ? states : input.kind === 'parity' ? 2 : input.size));
}

export function countCases(sizes: readonly number[]): number {
  return sizes.reduce((product, size) => product * size, 1);
}

/** Writes the digits of a case's index into `values`. */
export function valuesOfCase(index: number, sizes: readonly number[], values: Int32Array): Int32Array {
  for (let input = sizes.length - 1, rest = index; input >= 0; input--) {
    values[input] = rest % sizes[input];
    rest = Math.floor(rest / sizes[input]);
  }
  return values;
}

/** The furthest that an input looks along either axis, and at least 1. */
export function reachOfInputs(inputs: readonly Input[]): number {
  const reachOf = (input: Input) =>
    input.kind === 'sum'
      ? input.stencil.reach
      : input.kind === 'cell'
        ? Math.max(input.dx, -input.dx, input.dy, -input.dy)
        : 0;
  return Math.max(1, ...inputs.map(reachOf));
}

function includes(spans: readonly Span[], value: number): boolean {
  for (let start = 0, end = spans.length; start < end; ) {
    const middle = (start + end) >> 1;
    if (value < spans[middle][0]) end = middle;
    else if (value > spans[middle][1]) start = middle + 1;
    else return true;
  }
  return false;
}

export function nextInRanges({ thrivesOn }: Ranges, states: number, cell: number, sum: number): number {
  return cell < 2 && includes(thrivesOn[cell], sum) ? 1 : cell && (cell + 1) % states;
}

/** Under Larger than Life, a cell is born only if its neighbours that are not 0 weigh at least this much. Otherwise 0. */
export function weightForBirth(program: Program | undefined): number {
  if (program?.body.kind !== 'ranges') return 0;
  const {
    least,
    stateWeights: [weights],
  } = program.inputs[1] as SumInput;
  const [[firstSpan]] = program.body.thrivesOn;
  return weights[0] ? 0 : ((firstSpan?.[0] ?? Infinity) + least) / Math.max(...weights);
}

// The first half of compiling a program: every choice is made here. What the code depends on goes into a shape, and
// everything else into data that the code reads. The second half sees only the shape, so rules that differ in a
// probability or a threshold share a kernel, and a slider compiles nothing.

import type { Tap } from '../../../board/neighbourhood';
import {
  type CellInput,
  type Diagram,
  type LayerInput,
  type ParityInput,
  type Program,
  type Ranges,
  reachOfInputs,
  type SumInput,
  sizesOf,
  type Table,
} from '../../../program/program';
import {
  costOfSums,
  onlyCounted,
  planCount,
  planSums,
  type Stencil,
  type Sums,
  type SumTerm,
  termsAfter,
  weightAt,
} from '../../../program/sums';
import { roundUp } from '../../../support/arithmetic';
import { inputsOfKeys } from '../answers';
import { type LaneBytes, laneBytesFor } from './lanes';
import { planStages, type Stages } from './stages';

/** A table of up to 256 bytes in the data, as so many vectors. */
export interface ByteTable {
  readonly at: number;
  readonly vectors: number;
}

/** How a cell's weight is found: it is the state itself, or 1 for one state, or has a table for each of its bytes. */
export type Weigher =
  | { readonly kind: 'state' }
  | { readonly kind: 'only'; readonly state: number }
  | { readonly kind: 'tables'; readonly tables: readonly ByteTable[] };

/**
 * - `direct` weighs each neighbour as it is loaded.
 * - `running` first takes running sums over a whole rectangle.
 * - `sliding` is for a square. A byte for each column holds the sum of the rows in sight, and slides down by taking one
 *   row in and dropping another. That needs only two rows of sums, which stay in the nearest cache.
 */
export type Summing =
  | { readonly way: 'direct'; readonly terms: Sums['terms'] }
  | { readonly way: 'running'; readonly terms: Sums['terms']; readonly directions: readonly Tap[] }
  | { readonly way: 'sliding'; readonly hasMiddle: boolean };

export interface SumShape {
  readonly kind: 'sum';
  readonly reach: number;
  readonly least: number;
  readonly heaviest: number;
  readonly summing: Summing;
  /** If there are several, the cell's own state picks one by `weigherOfState`. */
  readonly weighers: readonly Weigher[];
  readonly weigherOfState?: ByteTable | undefined;
}

/** Counts the neighbours that are in the state which `matches` has for the cell's own. */
export interface MatchShape {
  readonly kind: 'match';
  readonly least: number;
  readonly terms: readonly SumTerm[];
  readonly matches: ByteTable;
}

export type InputShape = CellInput | LayerInput | ParityInput | SumShape | MatchShape;

export interface StageShape {
  readonly classes?: ByteTable | undefined;
  /** A vector for each bound. */
  readonly bounds?: ByteTable | undefined;
  readonly table: ByteTable;
}

export interface RoundShape {
  readonly number: number;
  readonly first: number;
  readonly count: number;
  /** Where the limits lie as words, and their top bytes. */
  readonly limits: number;
  readonly tops: ByteTable;
  readonly successes: ByteTable;
  readonly failures: ByteTable;
}

export interface StagesShape {
  readonly kind: 'stages';
  readonly stages: readonly StageShape[];
  readonly rounds: readonly RoundShape[];
}

/** A table that is looked up a cell at a time. Its entries start the data. */
export interface GatherShape {
  readonly kind: 'gather' | 'blocks';
  readonly entryBytes: number;
  readonly draws: number | undefined;
}

/** `walk` has its diagram at the start of the data. `keys` only leaves a row's keys for ../answers.ts. */
export type BodyShape =
  StagesShape | GatherShape | Ranges | { readonly kind: 'walk'; readonly root: number } | { readonly kind: 'keys' };

export interface Shape {
  readonly states: number;
  readonly reach: number;
  readonly inputs: readonly InputShape[];
  readonly sizes: readonly number[];
  /** The inputs that are the digits of each key that the body needs. */
  readonly keys: readonly (readonly number[])[];
  readonly body: BodyShape;
  readonly hasFaults: boolean;
  readonly hasDraws: boolean;
}

/** The arrays that a kernel reads, each at its place. */
export class Data {
  bytes = 0;
  private readonly parts: [at: number, bytes: Uint8Array][] = [];

  add({ buffer, byteOffset, byteLength }: ArrayBufferView): number {
    const at = this.bytes;
    this.parts.push([at, new Uint8Array(buffer, byteOffset, byteLength)]);
    this.bytes += roundUp(byteLength, 16);
    return at;
  }

  addTable(entries: ArrayLike<number>): ByteTable {
    return { at: this.add(Uint8Array.from(entries)), vectors: Math.ceil(entries.length / 16) };
  }

  /** The memory there must be zeros. */
  copyTo(memory: Uint8Array, start: number): void {
    for (const [at, bytes] of this.parts) memory.set(bytes, start + at);
  }
}

/** With more states or terms, a table of weights is looked up once for each cell, and not again for each of its neighbours. */
const MAX_DIRECT_STATES = 32;
const MAX_DIRECT_TERMS = 64;
/** Each span costs three instructions a vector. Past this many, a table in plain JavaScript is quicker. */
const MAX_SPANS = 500;
/** What it costs a vector of cells, in instructions, to look each up by itself, and then to draw for each. */
const GATHER_COST = 80;
const SCALAR_DRAW_COST = 300;

function weigherOf(weights: Int32Array, data: Data): Weigher {
  if (weights.every((weight, state) => weight === state)) return { kind: 'state' };
  const state = onlyCounted(weights);
  if (state >= 0) return { kind: 'only', state };
  const bytes = Math.max(4 - (Math.clz32(Math.max(...weights)) >> 3), 1);
  const tables = Array.from({ length: bytes }, (_, byte) =>
    data.addTable(weights.map((weight) => weight >> (8 * byte))),
  );
  return { kind: 'tables', tables };
}

/** Whether every place weighs 1, but that the middle may weigh nothing. */
function isSquare({ weights }: Stencil): boolean {
  for (let i = 0; i < weights.length; i++)
    if (weights[i] !== 1 && (weights[i] || i !== weights.length >> 1)) return false;
  return true;
}

function summingOf(stencil: Stencil, heaviest: number, isCheapToWeigh: boolean): Summing {
  const { reach } = stencil;
  const canSlide = isCheapToWeigh && reach > 1 && (2 * reach + 1) * heaviest <= 0xff && isSquare(stencil);
  if (canSlide) return { way: 'sliding', hasMiddle: weightAt(stencil, 0, 0) > 0 };
  const { directions, terms } = planSums(stencil);
  return !directions.length && isCheapToWeigh ? { way: 'direct', terms } : { way: 'running', directions, terms };
}

function sumShape({ stencil, stateWeights, least }: SumInput, data: Data): InputShape {
  const { lists, listOfState, matches } = planCount(stencil, stateWeights);
  if (matches) return { kind: 'match', least, terms: termsAfter(stencil, []), matches: data.addTable(matches) };
  const heaviest = Math.max(1, ...lists.map((weights) => Math.max(...weights)));
  const weighers = lists.map((weights) => weigherOf(weights, data));
  const isShort = lists[0].length <= MAX_DIRECT_STATES && costOfSums(planSums(stencil)) <= MAX_DIRECT_TERMS;
  const isCheapToWeigh = heaviest <= 0xff && (isShort || weighers.every(({ kind }) => kind !== 'tables'));
  const summing = summingOf(stencil, heaviest, isCheapToWeigh);
  const weigherOfState = lists.length > 1 ? data.addTable(listOfState) : undefined;
  return { kind: 'sum', reach: stencil.reach, least, heaviest, summing, weighers, weigherOfState };
}

/** Comparisons are signed, so each bound is moved down by half a lane's range, and by 1 to make "at least" of "greater". */
function boundVectors(bounds: readonly number[], bytes: LaneBytes): number[] {
  const half = 1 << (8 * bytes - 1);
  return bounds.flatMap((bound) => Array.from({ length: 16 }, (_, i) => ((bound - 1) ^ half) >> (8 * (i % bytes))));
}

function stagesShape({ stages, rounds }: Stages, sizes: readonly number[], data: Data): StagesShape {
  return {
    kind: 'stages',
    stages: stages.map(({ classes, bounds, table }, input) => ({
      classes: classes && data.addTable(classes),
      bounds: bounds && data.addTable(boundVectors(bounds, laneBytesFor(sizes[input]))),
      table: data.addTable(table),
    })),
    rounds: rounds.map(({ number, first, limits, successes, failures }) => ({
      number,
      first,
      count: limits.length,
      limits: data.add(Int32Array.from(limits)),
      tops: data.addTable(limits.map((limit) => limit >>> 24)),
      successes: data.addTable(successes),
      failures: data.addTable(failures),
    })),
  };
}

function lookUpShape(program: Program, body: Table | Diagram, data: Data): BodyShape {
  const scalarCost =
    body.kind === 'diagram'
      ? (GATHER_COST / 2) * program.inputs.length
      : GATHER_COST + (body.draws.length && SCALAR_DRAW_COST);
  const stages = program.isBlock ? undefined : planStages(program, body);
  if (stages && stages.cost <= scalarCost) return stagesShape(stages, sizesOf(program), data);
  if (body.kind === 'diagram') {
    data.add(body.table);
    return { kind: 'walk', root: body.root };
  }
  data.add(body.entries);
  const draws = body.draws.length ? data.add(body.draws) : undefined;
  return { kind: program.isBlock ? 'blocks' : 'gather', entryBytes: body.entries.BYTES_PER_ELEMENT, draws };
}

/** Undefined for a program that plain JavaScript runs as fast. */
export function shapeOf(program: Program): { shape: Shape; data: Data } | undefined {
  const { states, body, isBlock } = program;
  if (body.kind === 'ranges' ? body.thrivesOn.flat().length > MAX_SPANS : body.kind === 'call' && isBlock)
    return undefined;
  const data = new Data();
  const bodyShape: BodyShape =
    body.kind === 'call' ? { kind: 'keys' } : body.kind === 'ranges' ? body : lookUpShape(program, body, data);
  const shape = {
    states,
    reach: reachOfInputs(program.inputs),
    inputs: program.inputs.map((input) => (input.kind === 'sum' ? sumShape(input, data) : input)),
    sizes: sizesOf(program),
    keys: bodyShape.kind === 'keys' || bodyShape.kind === 'gather' ? inputsOfKeys(program) : [],
    body: bodyShape,
    hasFaults: body.kind === 'table' && body.hasFaults,
    hasDraws: body.kind === 'table' && body.draws.length > 0,
  };
  return { shape, data };
}

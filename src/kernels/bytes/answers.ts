// The last step for a program whose answers come from the user's function. A kernel on either target leaves a row's
// inputs as keys, and this turns those into states.

import { type Call, countCases, type Program, sizesOf, valuesOfCase } from '../../program/program';
import type { Ask, Site } from '../../rules/automaton';
import { changedAnswer } from '../../support/answer-watch';
import { getOrCreate } from '../../support/cache';

/**
 * The inputs that are the digits of each key. A table has one key, its index, and otherwise each input is its own. In a
 * table that is filled as needed the largest digits go last, which keeps the cases that a board reaches in few pages.
 */
export function inputsOfKeys(program: Program): number[][] {
  const { body } = program;
  const sizes = sizesOf(program);
  const all = sizes.map((_, input) => input);
  if (body.kind === 'call' && body.memo === 'table') return [all.sort((a, b) => sizes[a] - sizes[b])];
  return body.kind === 'table' ? [all] : all.map((input) => [input]);
}

/** Answers a row of cells from `at` on, the first of which is at `site`. `keys` has a row for each key. */
export type AnswerRow = (keys: readonly Int32Array[], width: number, into: Uint8Array, at: number, site: Site) => void;

const CACHE_BITS = 16;

/** What is remembered is each state plus 1, so that 0 is none. Every world under the rule shares it. */
const memos = /* @__PURE__ */ new WeakMap<Program, Uint8Array | Uint16Array | Int32Array>();

/** Answers cells from `first` on, and returns the first whose answer is not known. */
function copyKnown(
  table: ArrayLike<number>,
  indices: Int32Array,
  first: number,
  end: number,
  into: Uint8Array,
  at: number,
): number {
  for (let x = first; x < end; x++) {
    const entry = table[indices[x]];
    if (entry === 0) return x;
    into[at + x] = entry - 1;
  }
  return end;
}

/** Writes out the case of the cell in column `x`. */
type CaseReader = (keys: readonly Int32Array[], x: number) => Int32Array;

function caseReader(program: Program): CaseReader {
  const [order] = inputsOfKeys(program);
  const sizes = order.map((input) => sizesOf(program)[input]);
  const [digits, values] = [new Int32Array(order.length), new Int32Array(program.inputs.length)];
  return (keys, x) => {
    if (keys.length === values.length) for (let i = 0; i < values.length; i++) values[i] = keys[i][x];
    else {
      valuesOfCase(keys[0][x], sizes, digits);
      for (let i = 0; i < order.length; i++) values[order[i]] = digits[i];
    }
    return values;
  };
}

function byTable(program: Program, ask: Ask, caseAt: CaseReader): AnswerRow {
  const createTable = () => new (program.states < 256 ? Uint8Array : Uint16Array)(countCases(sizesOf(program)));
  const table = getOrCreate(memos, program, createTable);
  return (keys, width, into, at, site) => {
    const indices = keys[0];
    const copyFrom = (first: number) => copyKnown(table, indices, first, width, into, at);
    for (let x = copyFrom(0); x < width; x = copyFrom(x)) table[indices[x]] = ask(caseAt(keys, x), site) + 1;
  };
}

/** A case has one slot, which holds its values and then its answer. */
function byCache(program: Program, ask: Ask): AnswerRow {
  const { length } = program.inputs;
  const values = new Int32Array(length);
  const slots = getOrCreate(memos, program, () => new Int32Array((length + 1) << CACHE_BITS));
  return (keys, width, into, at, site) => {
    for (let x = 0; x < width; x++) {
      let hash = 0;
      for (let i = 0; i < length; i++) {
        values[i] = keys[i][x];
        hash = Math.imul(hash ^ (hash >>> 15) ^ values[i], 0x2c1b3c6d);
      }
      const slot = (hash >>> (32 - CACHE_BITS)) * (length + 1);
      let differences = slots[slot + length] ? 0 : 1;
      for (let i = 0; i < length; i++) differences |= slots[slot + i] ^ values[i];
      if (differences) {
        const entry = ask(values, site) + 1;
        for (let i = 0; i < length; i++) slots[slot + i] = values[i];
        slots[slot + length] = entry;
      }
      into[at + x] = slots[slot + length] - 1;
    }
  };
}

function byAsking(_: Program, ask: Ask, caseAt: CaseReader): AnswerRow {
  return (keys, width, into, at, first) => {
    const site = { ...first };
    for (let x = 0; x < width; x++, site.x++) into[at + x] = ask(caseAt(keys, x), site);
  };
}

/** One cell in this many is asked again, in case the function has changed. A prime picks other columns in each row. */
const CELLS_A_RECHECK = 1021;

export function answersByCalling(program: Program, { memo }: Call, ask: Ask): AnswerRow {
  const caseAt = caseReader(program);
  const answerRow = { table: byTable, cache: byCache, none: byAsking }[memo](program, ask, caseAt);
  if (memo === 'none') return answerRow;
  let due = 0;
  return (keys, width, into, at, site) => {
    answerRow(keys, width, into, at, site);
    for (; due < width; due += CELLS_A_RECHECK) {
      if (ask(caseAt(keys, due), site) !== into[at + due])
        throw changedAnswer('next', `the cell at (${site.x + due}, ${site.y})`);
    }
    due -= width;
  };
}

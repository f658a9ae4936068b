// Tells apart the rules from functions and files, whose names prove nothing, so that only one rule's censuses merge.
//
// A digest starts with a hash of what the rule makes of some random boards. Those hold every 3×3 neighbourhood, so for
// most rules nothing more is needed. For a wider rule, or one with two phases, they are only a sample, and a second part
// follows: a hash of its table or of all its answers or, if those are too many to ask for, a random mark that no other rule will have.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { randomBoard } from '../board/random';
import type { Input, Program, Table } from '../program/program';
import { type Automaton, siteAt } from '../rules/automaton';
import { publicRule } from '../rules/rule';
import { lowestBit } from '../support/arithmetic';
import { getOrCreate } from '../support/cache';
import { encodeUtf8 } from '../support/text';
import { step } from '../worlds/step';

/** Those of a 5×5 square. Asking about all their cases takes a few seconds. */
const MAX_TAPS_ASKED = 24;
const UNPROVEN = 'unproven-';

function hashOf(parts: readonly Uint8Array[]): string {
  const hash = sha256.create();
  for (const part of parts) hash.update(part);
  return bytesToHex(hash.digest().subarray(0, 8));
}

/** Stored censuses hold this hash, so it must never change. */
function hashOfSamples(rule: Automaton): string {
  const boards = [0.1, 0.3, 0.5, 0.7, 0.9].map((density) => randomBoard({ width: 128, height: 128, density, seed: 1 }));
  return hashOf(boards.map((board) => step(board, { rule: publicRule(rule), edges: 'torus', from: 0 }).cells));
}

/** Undefined if the boards reach a case that the user's function fails on, which soups need not. Its table has that too. */
function samplesOf(rule: Automaton): string | undefined {
  try {
    return hashOfSamples(rule);
  } catch (error) {
    if (!rule.tabulated) throw error;
  }
}

/** A bit for each case of a two-state rule, whose neighbours are taken in this order. */
function answersOf(rule: Automaton, order: readonly number[], phase: number): Uint8Array {
  const site = siteAt(phase);
  const neighbours = new Uint8Array(order.length);
  const cases = 2 ** order.length;
  const answers = new Uint8Array(Math.ceil(cases / 4));
  for (let i = 0; i < cases; i++) {
    // A Gray code, in which each case differs from the last in one neighbour.
    if (i) neighbours[order[lowestBit(i)]] ^= 1;
    answers[i >> 2] |= (rule.next(0, neighbours, site) | (rule.next(1, neighbours, site) << 1)) << (2 * (i & 3));
  }
  return answers;
}

function hashOfAnswers(rule: Automaton): string {
  const { taps } = rule;
  // The order in which a function lists its neighbours is no part of what it does.
  const order = taps.map((_, tap) => tap).sort((a, b) => taps[a][1] - taps[b][1] || taps[a][0] - taps[b][0]);
  const answers = Array.from({ length: rule.phases }, (_, phase) => answersOf(rule, order, phase));
  return hashOf([encodeUtf8(`${order.map((tap) => taps[tap])}`), ...answers]);
}

/** All that decides an input's value, and nothing of how it is computed. */
function meaningOf(input: Input): string {
  if (input.kind === 'sum') return `sum ${input.stencil.weights} of ${input.stateWeights.join(' or ')}`;
  return input.kind === 'cell' ? `cell ${input.dx},${input.dy}` : input.kind;
}

function hashOfTables(programs: readonly Program<Table>[]): string {
  return hashOf(
    programs.flatMap(({ inputs, body }) => [encodeUtf8(inputs.map(meaningOf).join(';')), new Uint8Array(body.entries)]),
  );
}

function randomMark(): string {
  return UNPROVEN + hashOf([encodeUtf8(`${Math.random()} ${Math.random()} ${Date.now()}`)]);
}

function proofOf(rule: Automaton): string {
  const { tabulated, phases } = rule;
  if (tabulated) return hashOfTables(Array.from({ length: phases }, (_, phase) => tabulated(phase)));
  return rule.taps.length <= MAX_TAPS_ASKED ? hashOfAnswers(rule) : randomMark();
}

const proofs = /* @__PURE__ */ new WeakMap<Automaton, string>();

/** That of a two-state rule, unless its name says what it does. */
export function digestOf(rule: Automaton): string | undefined {
  if (!rule.definition) return undefined;
  const sampled = samplesOf(rule);
  if (sampled && rule.reach === 1 && rule.phases === 1) return sampled;
  return `${sampled ?? 'unsampled'}:${getOrCreate(proofs, rule, proofOf)}`;
}

/** Why the rules with these unequal digests cannot be told to be one, or undefined if they are known to be two. */
export function doubtBetween(first = '', second = ''): string | undefined {
  const [[sampleA, proofA], [sampleB, proofB]] = [first, second].map((digest) => digest.split(':'));
  if (sampleA !== sampleB) return undefined;
  if (!proofA || !proofB) return 'one digest only samples the rule, as those of flatlife 1.1 did for a wide one';
  const isUnproven = proofA.startsWith(UNPROVEN) || proofB.startsWith(UNPROVEN);
  return isUnproven ? 'a function that is not compiled has too many cases to compare' : undefined;
}

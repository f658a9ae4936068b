// A function that is not `varying` must depend on its arguments alone. One that does not would be frozen without a word
// once its answers were kept, so some cases are asked over and over when the rule is made, and again as it is used.

import { hashesBelow, mix, RowDraws } from '../../program/chance';
import { countCases, type Program, sizesOf, type Table, valuesOfCase } from '../../program/program';
import { AnswerWatch, changedAnswer, watchAnswers } from '../../support/answer-watch';
import { siteAt } from '../automaton';
import { chanceContext, checkChance } from './context';
import { blame, createAsk, type Failure, NO_ENTRY, type UserFunction } from './user-function';

/** How many cases are watched, unless they are so wide that they would have more values than this in all. */
const QUESTIONS = 1024;
const MAX_VALUES = 1 << 15;
/** With this many, a chance of 1 in 200 is all but sure to show, even if only a quarter of the cases take it. */
const ROUNDS = 8;

const ADVICE = 'for chance, set chance: true and call its chance(p), or else set varying: true';

/**
 * Whether a function calls `Math.random` while it is asked. No sample finds a very rare chance, but its usual source can be
 * caught in the act. That is tried only for a function that names it, since replacing a built-in slows its other callers.
 */
function callsMathRandom(original: unknown, ask: () => void): boolean {
  if (!String(original).includes('Math.random')) return false;
  const { random } = Math;
  let isCalled = false;
  Reflect.set(Math, 'random', () => {
    isCalled = true;
    return random();
  });
  try {
    ask();
  } finally {
    Reflect.set(Math, 'random', random);
  }
  return isCalled;
}

/** Throws if a function is unsteady already, and otherwise returns a check that it still answers as it did. */
function startWatching(
  name: string,
  original: unknown,
  count: number,
  ask: (question: number) => number | undefined,
  describe: (question: number) => string,
): () => void {
  const watch = watchAnswers(count, ask);
  const unsteady = watch.findChange(ROUNDS * count);
  if (unsteady !== undefined)
    throw new TypeError(
      `${name} gave two answers for ${describe(unsteady)}, and must depend on its arguments alone; ${ADVICE}`,
    );
  if (callsMathRandom(original, () => watch.findChange(count)))
    throw new TypeError(`${name} calls Math.random, and must depend on its arguments alone; ${ADVICE}`);
  return () => {
    const changed = watch.findChangeOnUse();
    if (changed !== undefined) throw changedAnswer(name, describe(changed));
  };
}

/** Watches the function under a `count` or a `sum`, which gives a number or a list of them. */
export function watchStateFunction(name: string, states: number, give: (state: number) => unknown): () => void {
  const digestOf = (state: number) =>
    [give(state)].flat().reduce((digest: number, number) => mix(digest + (number as number)) + 1, 0);
  return startWatching(name, give, states, digestOf, (state) => `state ${state}`);
}

/** A case such as boards have: from empty to full, and of every state or of just one. */
function sampleCase(question: number, sizes: readonly number[], values: Int32Array): void {
  const style = mix(question + 1);
  const density = (style & 15) ** 2;
  for (let input = 0, word = style; input < sizes.length; input++) {
    word = Math.imul(word, 0x2c1b3c6d) + 1;
    const isLive = input ? word >>> 24 < density : style & 0x60;
    const pick = input && style & 16 ? style >>> 8 : word >>> 4;
    values[input] = isLive ? pick % sizes[input] : 0;
  }
}

/** Watches `next`. */
export function watchFunction(next: UserFunction): () => void {
  const sizes = sizesOf(next);
  const cases = countCases(sizes);
  const values = new Int32Array(sizes.length);
  const count = Math.min(QUESTIONS, Math.ceil(MAX_VALUES / sizes.length));
  const questions = new Int32Array(count * sizes.length);
  for (let question = 0; question < count; question++) {
    if (question < cases && cases <= count) valuesOfCase(question, sizes, values);
    else sampleCase(question, sizes, values);
    questions.set(values, question * sizes.length);
  }

  // The probabilities are part of an answer, and each draw comes out by a hash of all that went before.
  let digest = 0;
  let draws = 0;
  const chance = (p: number) => {
    const hashes = hashesBelow(checkChance(p, draws++));
    digest = mix((digest + hashes + 1) | 0);
    return p >= 1 || (p > 0 && digest < 0);
  };
  const context = next.context === 'chance' ? chanceContext(chance) : undefined;
  let thrown: Failure | undefined;
  const call = next.createCaller();
  const ask = (question: number) => {
    for (let i = 0; i < values.length; i++) values[i] = questions[question * values.length + i];
    digest = question;
    draws = 0;
    thrown = undefined;
    try {
      const entry = next.entryOf(call(values, context));
      return entry === NO_ENTRY ? undefined : digest ^ entry;
    } catch (cause) {
      // At first, the case may be one that no board reaches.
      thrown = { cause };
      return undefined;
    }
  };
  // The case that was asked last is the one to speak of.
  const describe = () => {
    if (thrown) throw blame(next, next.describeCase(values), undefined, thrown);
    return next.describeCase(values);
  };
  return startWatching('next', next.original, count, ask, describe);
}

/** A prime above the length of any table, so that steps of this size visit every case, in a scattered order. */
const SCATTER = 2_097_169;

/**
 * Adds a function's whole table to what `recheck` covers. Moving a threshold by one may change a single case of
 * thousands, which a sample would miss for good.
 */
export function watchTable(recheck: () => void, next: UserFunction, table: Program<Table> | undefined): () => void {
  if (!table || table.body.entries.length <= QUESTIONS) return recheck;
  const { entries, draws } = table.body;
  const sizes = sizesOf(next);
  const values = new Int32Array(sizes.length);
  const [ask, rowDraws, site] = [createAsk(next), new RowDraws(), siteAt(0)];
  rowDraws.enterRow(site.y, site.generation, site.seed);
  const watch = new AnswerWatch(entries.length, (question) => {
    const index = (question * SCATTER) % entries.length;
    site.x = (site.x + 1) | 0;
    const kept = rowDraws.resolve(entries[index], draws, site.x);
    const isFault = table.body.hasFaults && kept === next.states;
    return !isFault && ask(valuesOfCase(index, sizes, values), site) !== kept;
  });
  return () => {
    recheck();
    if (watch.findChangeOnUse() !== undefined) throw changedAnswer('next', next.describeCase(values));
  };
}

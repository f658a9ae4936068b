// A function that is not `varying` must depend on its arguments alone. One that does not would be frozen without a word
// once its answers were kept, so some cases are asked over and over when the rule is made, and again as it is used.

import { hashesBelow, mix } from '../../program/chance';
import { countCases, sizesOf, valuesOfCase } from '../../program/program';
import { AnswerWatch } from '../../support/answer-watch';
import { checkChance } from './context';
import { blame, type Failure, NO_ENTRY, type UserFunction } from './user-function';

/** How many cases are watched, unless they are so wide that they would have more values than this in all. */
const QUESTIONS = 1024;
const MAX_VALUES = 1 << 15;
/** With this many, a chance of 1 in 200 is all but sure to show, even if only a tenth of the cases take it. */
const ROUNDS = 16;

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

/** Throws if a function answers one case in two ways. It returns a check that it still answers as it did. */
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
  const context = next.context === 'chance' ? { chance } : undefined;
  let thrown: Failure | undefined;
  const call = next.createCaller();
  const watch = new AnswerWatch(count, (question) => {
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
  });

  if (watch.findChange(ROUNDS * count) !== undefined) {
    throw new TypeError(
      `next gave two answers for ${next.describeCase(values)}, and must depend on its arguments alone; ` +
        'for chance, set chance: true and call its chance(p), or else set varying: true',
    );
  }
  return () => {
    if (watch.findChangeOnUse() === undefined) return;
    if (thrown) throw blame(next, next.describeCase(values), undefined, thrown);
    throw new TypeError(
      `next has changed its answer for ${next.describeCase(values)}, and the old one is kept; ` +
        'for each value of a parameter, make a new rule and use copy({ rule })',
    );
  };
}

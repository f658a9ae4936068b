// The three ways to write `next` (of neighbours, of inputs and of a block) are one thing inside: a function of a case.

import type { Input } from '../../program/program';
import { describe } from '../../support/checks';
import type { Ask, Site } from '../automaton';
import { ContextError, type ContextKind, createContext } from './context';

export interface UserFunction {
  readonly states: number;
  /** What a case has a value for. */
  readonly inputs: readonly Input[];
  readonly isBlock?: boolean;
  readonly context: ContextKind;
  /** The function as the user wrote it. */
  readonly original: (...given: never[]) => unknown;
  /** Makes a way to call it, with arguments of its own. */
  createCaller(): (values: Int32Array, context: object | undefined) => unknown;
  /** An answer as a table's entry, or `NO_ENTRY` if it is none. */
  entryOf(answer: unknown): number;
  /** A case in words, so that it can be tried again by hand. */
  describeCase(values: Int32Array): string;
}

export const NO_ENTRY = -1;

export function stateEntry(answer: unknown, states: number): number {
  return typeof answer === 'number' && (answer | 0) === answer && answer >= 0 && answer < states
    ? answer | 0
    : NO_ENTRY;
}

const MAX_LISTED = 50;

export function listed(values: ArrayLike<unknown>): string {
  const shown = Array.from({ length: Math.min(values.length, MAX_LISTED) }, (_, i) => describe(values[i]));
  return `[${shown.join(', ')}${values.length > MAX_LISTED ? ', …' : ''}]`;
}

export type Failure = { cause: unknown } | { answer: unknown };

/** What to say when a function has failed on a case. Only one that has a context can tell one site from another. */
export function blame(next: UserFunction, question: string, site: Site | undefined, failure: Failure): Error {
  const { states, isBlock, context, original } = next;
  const place = site && context !== 'none' ? ` at (${site.x}, ${site.y}) in generation ${site.generation}` : '';
  if ('answer' in failure) {
    const shown = Array.isArray(failure.answer) ? listed(failure.answer) : describe(failure.answer);
    const wanted = `${isBlock ? 'four states' : 'a state'} from 0 to ${states - 1}`;
    return new RangeError(`next returned ${shown} for ${question}${place}; it must return ${wanted}`);
  }
  const { cause } = failure;
  if (cause instanceof ContextError) return new RangeError(`next failed for ${question}${place}: ${cause.message}`);
  const said = typeof cause === 'string' ? cause : ((cause as Error | null)?.message ?? describe(cause));
  const usage =
    context === 'none' && original.length > (isBlock ? 1 : 2)
      ? ['for chance, set chance: true', 'for x, y, generation and random, set varying: true']
      : [];
  if (context !== 'none' && original.length === (isBlock ? 1 : 2))
    usage.push(`chance is in its ${isBlock ? 'second' : 'third'} argument`);
  const parts =
    (cause as Error | null)?.name === 'TypeError' && usage.length ? [said.replace(/\.$/, ''), ...usage] : [said];
  return new Error(`next threw for ${question}${place}: ${parts.join('; ')}`, { cause });
}

export function createAsk(next: UserFunction): Ask {
  const call = next.createCaller();
  const contextAt = createContext(next.context);
  return (values, site) => {
    let answer: unknown;
    try {
      answer = call(values, contextAt(site));
    } catch (cause) {
      throw blame(next, next.describeCase(values), site, { cause });
    }
    const entry = next.entryOf(answer);
    if (entry === NO_ENTRY) throw blame(next, next.describeCase(values), site, { answer });
    return entry;
  };
}

/** Gives each call the use of an `Ask` and of room for a case, even one that is made from inside the function. */
export function reentrant(next: UserFunction, length: number) {
  const idle: { ask: Ask; values: Int32Array }[] = [];
  return {
    take: () => idle.pop() ?? { ask: createAsk(next), values: new Int32Array(length) },
    giveBack: (frame: (typeof idle)[number]) => idle.push(frame),
  };
}

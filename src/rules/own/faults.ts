// What to say when a user's function fails. Each message names the case, so that it can be tried again by hand.

import { describe } from '../../support/checks';
import type { RuleContext } from './context';

const MAX_LISTED = 50;

export function isState(value: unknown, states: number): value is number {
  return typeof value === 'number' && (value | 0) === value && value >= 0 && value < states;
}

export function listed(states: readonly unknown[]): string {
  return `[${states.slice(0, MAX_LISTED).map(describe).join(', ')}${states.length > MAX_LISTED ? ', …' : ''}]`;
}

export function placeOf(context: RuleContext | undefined): string {
  return context ? ` at (${context.x}, ${context.y}) in generation ${context.generation}` : '';
}

/** `lacksContext` is whether the function has a parameter for the context that it was not given. */
export function nextThrew(cause: unknown, question: string, lacksContext: boolean): Error {
  const said = typeof cause === 'string' ? cause : ((cause as Error | null)?.message ?? describe(cause));
  const hint = lacksContext ? '; for x, y, generation and random, set varying: true' : '';
  return new Error(`next threw for ${question}: ${said}${hint}`, { cause });
}

export function badAnswer(answer: unknown, question: string, wanted: string): RangeError {
  const shown = Array.isArray(answer) ? listed(answer) : describe(answer);
  return new RangeError(`next returned ${shown} for ${question}; it must return ${wanted}`);
}

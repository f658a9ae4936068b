import { checkInteger, checkOptions, wrongKind } from '../../support/checks';
import { type Appearance, type AppearanceOptions, checkAppearance } from '../appearance';

/** What every rule of your own gives. */
export interface OwnRuleOptions extends AppearanceOptions {
  /** How many states a cell has: 2 to 256. */
  states: number;
}

/** A function with no more cases than this is asked about each, once, and never called again. */
export const MAX_CASES_COMPILED = 1 << 21;

export function checkOwnRule(
  owner: string,
  options: OwnRuleOptions & { next: unknown; varying?: unknown },
  furtherKeys: readonly string[] = [],
): Appearance {
  checkOptions(owner, options, ['states', 'next', ...furtherKeys, 'varying', 'name', 'palette', 'stateNames']);
  const { states, next, varying = false } = options;
  checkInteger('states', states, 2, 256);
  if (typeof next !== 'function') throw wrongKind('next', next, 'a function');
  if (typeof varying !== 'boolean') throw wrongKind('varying', varying, 'true or false');
  return checkAppearance(states, options);
}

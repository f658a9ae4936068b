import { checkFlag, checkInteger, checkOptions, wrongKind } from '../../support/checks';
import { type Appearance, type AppearanceOptions, checkAppearance } from '../appearance';
import type { Variation } from '../automaton';
import type { ContextKind } from './context';

/** What every rule of your own gives. */
export interface OwnRuleOptions extends AppearanceOptions {
  /** How many states a cell has: 2 to 256. */
  states: number;
  /** Whether `next` takes `{ chance }` as its last argument. Such a rule is compiled, and runs only on boards. Default false. */
  chance?: boolean | undefined;
  /** Whether `next` may depend on anything, and so is called for every cell. Such a rule runs only on boards. Default false. */
  varying?: boolean | undefined;
}

const OWN_OPTIONS = ['states', 'next', 'chance', 'varying', 'name', 'palette', 'stateNames'];

export function checkOwnRule(
  owner: string,
  options: OwnRuleOptions & { next: unknown },
  furtherKeys: readonly string[] = [],
): Appearance {
  checkOptions(owner, options, [...OWN_OPTIONS, ...furtherKeys]);
  const { states, next, chance = false, varying = false } = options;
  checkInteger('states', states, 2, 256);
  if (typeof next !== 'function') throw wrongKind('next', next, 'a function');
  checkFlag('chance', chance);
  checkFlag('varying', varying);
  return checkAppearance(states, options);
}

export function contextKindOf({ chance, varying }: OwnRuleOptions): ContextKind {
  return varying ? 'varying' : chance ? 'chance' : 'none';
}

export function variationOf(context: ContextKind, hasLayers = false): Variation | false {
  const isVarying = context === 'varying';
  return (
    (context !== 'none' || hasLayers) && { chance: context !== 'none', place: isVarying || hasLayers, time: isVarying }
  );
}

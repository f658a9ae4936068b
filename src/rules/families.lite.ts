// What the build puts in place of ./families.ts for `flatlife/lite`.

import { describe } from '../support/checks';
import type { Appearance } from './appearance';
import type { Automaton, Notation } from './automaton';
import { birthSurvival } from './life/birth-survival';
import { readMap } from './life/map';
import { LIFE_NAMES } from './life/names';
import { withNames } from './names';

export const BEYOND_LIFE = false;

export const NOTATIONS: readonly Notation[] = [
  readMap,
  /* @__PURE__ */ withNames(LIFE_NAMES, /* @__PURE__ */ birthSurvival()),
];

export const UNKNOWN = 'is none of Life’s family, which is all that flatlife/lite runs; import from flatlife';

export const appearanceOf = (rule: Automaton): Appearance => rule;

export function reviveRule({ name }: Appearance): Automaton {
  throw new TypeError(`rule ${describe(name)} ${UNKNOWN}`);
}

import { withAlternating } from './alternating';
import type { Notation } from './automaton';
import { readMargolus } from './block/margolus';
import { withHistory } from './known/history';
import { readKnownRule, WIDE_NAMES } from './known/names';
import { birthSurvival } from './life/birth-survival';
import { HEXAGONAL_LETTERS } from './life/letters';
import { readMap } from './life/map';
import { LIFE_NAMES } from './life/names';
import { readWolfram } from './life/wolfram';
import { withNames } from './names';
import { readWideRule } from './wide/notation';

export { reviveRule } from './definition';
export { appearanceOf } from './known/appearance';

/** Whether there are rules that are no table of nine cells. Without any, a bundler drops what only they need. */
export const BEYOND_LIFE: boolean = true;

const readLists = /* @__PURE__ */ withNames(LIFE_NAMES, /* @__PURE__ */ birthSurvival(HEXAGONAL_LETTERS));
/** MAP comes first, because its base64 may look like any other notation. */
const readLife: Notation = (text, refuse) => readMap(text, refuse) ?? readLists(text, refuse);

const FAMILIES: readonly Notation[] = [
  /* @__PURE__ */ withHistory(readLife),
  readKnownRule,
  readWolfram,
  readMargolus,
  /* @__PURE__ */ withNames(WIDE_NAMES, readWideRule),
];

export const NOTATIONS: readonly Notation[] = /* @__PURE__ */ withAlternating(FAMILIES);

/** What is said of text that no notation reads. */
export const UNKNOWN = 'is none that flatlife knows; it takes rules like B3/S23, HighLife, B2-a/S12, 345/2/4 and MAP…';

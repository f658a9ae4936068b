// An app's bundler shortens variables, but cannot know which properties are ours alone. These are, and `step` uses them.
// test/package/short-names.test.ts proves that each may be renamed, and that no object gets one short name twice.

import { transformSync } from 'esbuild';

/**
 * What a rule holds or is handed. Rules pass between copies of the library, and a clone of one may be stored, so every
 * build of every release must agree on these: only add at the end.
 */
const SHARED = `
  origin gates inputs encoding stride reach mask sweep words varies circuit logic plane counts operation asks phases
  lookup shape vectorSweep extent directions nodes outputs decays grain flips lattice weighsMiddle weight sums terms
  automaton wrapWidth wrapHeight thrivesOn stateWeights isSquare root diagram counting taps`;

/** These never leave a build. Each list starts the alphabet again, since the fewer letters, the better it compresses. */
const PRIVATE = [
  `bytes layout rows columns plan planeBytes swap isSideways view nextCells stepOnce resident store program
   kernelsFor load backend fillGhosts field workspace goHome`,
  `moves seenPlanes ghostsEnd staging sidesEnd pitch ringEnd slices firstPlane staged logics end start offset
   isRagged allocate upgrade shared`,
  `take target pairs sourceStride targetStride sourceOf turn source isStraight isBusy depth bits isPlain choice
   fills clearsRing isInPlace`,
  `increase code probe type all lanes body greater subtract known widen multiply narrow let locals`,
  `spelling see lettersFor finish arrangements decide choose any holds byKnown include added byHash select`,
];

/** Minified code uses the first ones most. Those left out are whole names of properties, ours or SHA-256's. */
const LETTERS = 'tehsriongucldfmpwvjOqzSIPRTXUVWYJKQZLMNk_$';

function shortName(place: number): string {
  return LETTERS[place % LETTERS.length] + (Math.floor(place / LETTERS.length) || '');
}

export const SHORT_NAMES: Record<string, string> = Object.fromEntries(
  [SHARED, ...PRIVATE].flatMap((list) => (list.match(/\w+/g) ?? []).map((name, place) => [name, shortName(place)])),
);

export function shortenNames(code: string): string {
  const mangleProps = new RegExp(`^(${Object.keys(SHORT_NAMES).join('|')})$`);
  return transformSync(code, { mangleProps, mangleCache: SHORT_NAMES }).code;
}

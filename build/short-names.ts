// An app's bundler shortens variables, but cannot know which properties are ours alone. These are, and `step` uses them.

import { transformSync } from 'esbuild';

/**
 * A name's place here decides its short form, so only add at the end. Rules pass between copies of the library, and a
 * clone of one may be stored, so every build of every release must agree. None may be public, or used as a string.
 */
const INTERNAL_NAMES = `
  stride origin plan rows columns layout planeBytes bytes store encoding gates inputs source target
  sourceStride targetStride gate tables take bits turn staging pitch plane increase let sum counts lookup
  logic taps reach kernels moves workspace program sweep nextCells slices ghostsEnd ringEnd sidesEnd
  isSideways firstPlane operation outputs circuit mask code view resident field words depth nodes asks
  added allocate arrangements backend body byHash byKnown capacity choice choose clearsRing shared
  countNeighbours counting decays decide diagram directions end extent fillGhosts finish flips goHome grain
  greater holds include isBusy isInPlace isPlain isRagged isSquare isStraight kernelsFor known lanes lattice
  lettersFor load locals logics names multiply narrow offset phases read
  root see seenPlanes shape sourceOf spelling staged start stateWeights fills sums swap
  terms thrivesOn upgrade varies vectorSweep weighsMiddle weight weightForBirth widen wrapHeight
  wrapWidth subtract
`;

/** Without those that are whole names of properties already. Minified code uses the first ones most. */
const LETTERS = 'tensriocluhfdpmgwvkjqzESIORTPFUVWYJKQZ_$';

function shortName(place: number): string {
  const round = Math.floor(place / LETTERS.length);
  return LETTERS[place % LETTERS.length] + (round ? round : '');
}

export const SHORT_NAMES: Record<string, string> = Object.fromEntries(
  INTERNAL_NAMES.trim()
    .split(/\s+/)
    .map((name, place) => [name, shortName(place)]),
);

export function shortenNames(code: string): string {
  const mangleProps = new RegExp(`^(${Object.keys(SHORT_NAMES).join('|')})$`);
  return transformSync(code, { mangleProps, mangleCache: SHORT_NAMES }).code;
}

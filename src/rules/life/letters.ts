// In an isotropic rule, letters name the arrangements of n neighbours that differ by more than a turn or a mirror.

import { imagesOfRing } from '../../board/neighbourhood';

/** Names for the ways in which a number of neighbours can lie. */
export interface Lettering {
  /** The letters that `count` neighbours take, in the order in which they are written. */
  lettersFor(count: number): string[];
  /** All turns and mirrors of one lettered arrangement, as neighbourhoods without their centre. */
  arrangements(count: number, letter: string): number[];
}

/** Alan Hensel's, for the square grid. */
const LETTERS = 'cekainyqjrtwz';

/**
 * For 0 to 4 neighbours, one arrangement for each letter, as a ring whose bits run clockwise from north.
 * Those for 5 to 8 are the complements of those for 3 to 0.
 */
const EXAMPLES = [
  [],
  [2, 1],
  [10, 5, 9, 3, 17, 34],
  [42, 21, 37, 7, 14, 11, 41, 35, 13, 19],
  [170, 85, 45, 15, 27, 46, 43, 39, 53, 23, 57, 54, 51],
];

/** The neighbourhood's bit at each place of that ring. */
const ROUND_SQUARE = [128, 64, 8, 1, 2, 4, 32, 256];

/** A ring's bits laid round `places` in each of so many turns, and in their mirror images. */
function turnsAndMirrors(ring: number, places: readonly number[], turns: number): number[] {
  return imagesOfRing(places.length, turns, true).map((image) =>
    places.reduce((sum, bit, place) => sum + bit * ((ring >> image[place]) & 1), 0),
  );
}

export const HENSEL: Lettering = {
  lettersFor: (count) => [...LETTERS.slice(0, EXAMPLES[Math.min(count, 8 - count)].length)].sort(),
  arrangements(count, letter) {
    const example = EXAMPLES[Math.min(count, 8 - count)][LETTERS.indexOf(letter)];
    return turnsAndMirrors(count > 4 ? ~example : example, ROUND_SQUARE, 4);
  },
};

/** On the hexagonal grid the letters are the chemist's: neighbours lie ortho, meta or para. */
const CHEMISTS_LETTERS = 'omp';

/** For two and three neighbours, a ring for each letter. Four are named by their two gaps. */
const PAIRS = [0b11, 0b101, 0b1001];
const TRIPLES = [0b111, 0b1011, 0b10101];

/** The neighbourhood's bit at each place of the ring, from north. */
const ROUND_HEXAGON = [128, 8, 1, 2, 32, 256];

export const HEXAGONAL_LETTERS: Lettering = {
  lettersFor: (count) => (count > 1 && count < 5 ? [...CHEMISTS_LETTERS] : []),
  arrangements(count, letter) {
    const example = (count === 3 ? TRIPLES : PAIRS)[CHEMISTS_LETTERS.indexOf(letter)];
    return turnsAndMirrors(count > 3 ? ~example : example, ROUND_HEXAGON, 6);
  },
};

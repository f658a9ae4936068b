// Rules that list the neighbours for birth and survival: B3/S23, 23/3, B2/S34H, B2-a/S12, 345/2/4, g4b2s345.

import { countBits } from '../../support/arithmetic';
import type { Notation } from '../automaton';
import { lifeAutomaton, lifeLike } from './automaton';
import { HENSEL, type Lettering } from './letters';
import { CENTRE, HEXAGONAL, type IsAliveNext, MOORE, VON_NEUMANN } from './table';

/** Longer text is none of these rules, and would keep the expression below busy. */
const MAX_LENGTH = 500;
const LIST = '((?:\\d-?[aceijkm-rtwyz]*)*)';
const SPELLING = /* @__PURE__ */ new RegExp(
  `^(?:g(\\d+)/?)?([bs]?)${LIST}(/?)([bs]?)${LIST}([hv]?)(?:/[cg]?(\\d+)([hv]?))?$`,
);

const NO_LETTERS: Lettering = { lettersFor: () => [], arrangements: () => [] };

interface Condition {
  readonly spelling: string;
  readonly holds: IsAliveNext;
}

/** Reads a birth or survival list such as `2-a34q`, for neighbours of the given shape. */
function readList(list: string, shape: number, lettering: Lettering, refuse: (reason: string) => never): Condition {
  const { lettersFor, arrangements } = lettering;
  const most = countBits(shape);
  const lettersByCount: string[][] = [];
  const signs: string[] = [];
  for (const [term, digit, minus, written] of list.matchAll(/(\d)(-?)([a-z]*)/g)) {
    const count = +digit;
    if (count > most) refuse(`counts ${count} neighbours; a cell has ${most}`);
    const valid = lettersFor(count);
    if ((minus && !written) || [...written].some((letter) => !valid.includes(letter))) {
      refuse(`has ${term}; ${count} takes ${valid.join('') || 'no letters'}`);
    }
    if (written) {
      signs[count] ??= minus;
      if (signs[count] !== minus) refuse(`both adds letters to ${count} and takes them away; give ${count} once`);
    }
    // As in Golly, a count's first term says what it starts from, and only letters change that: 2a2 is 2a.
    const before = lettersByCount[count] ?? (written && !minus ? [] : valid);
    lettersByCount[count] = valid.filter((letter) => (written.includes(letter) ? !minus : before.includes(letter)));
  }

  const someArrangements: number[] = [];
  let wholeCounts = 0;
  let spelling = '';
  lettersByCount.forEach((present, count) => {
    const absent = lettersFor(count).filter((letter) => !present.includes(letter));
    if (!absent.length) {
      wholeCounts |= 1 << count;
      spelling += count;
    } else if (present.length) {
      someArrangements.push(...present.flatMap((letter) => arrangements(count, letter)));
      spelling += count + (absent.length + 1 < present.length ? `-${absent.join('')}` : present.join(''));
    }
  });
  return {
    spelling,
    holds: (neighbours) => (wholeCounts >> countBits(neighbours)) & 1 || someArrangements.includes(neighbours),
  };
}

/** The notation, with these letters for hexagonal rules. */
export function birthSurvival(hexagonalLetters = NO_LETTERS): Notation {
  return (text, refuse) => {
    const parts = text.length <= MAX_LENGTH && SPELLING.exec(text.toLowerCase().replace(/\s/g, '').replace(/_/g, '/'));
    if (!parts) return;
    const [, statesBefore, firstLabel, firstList, slash, secondLabel, secondList, early, statesAfter, late = ''] =
      parts;
    const labelsClash = firstLabel ? firstLabel === secondLabel : !slash && !secondLabel;
    if (labelsClash || (statesBefore && statesAfter) || (early && late)) return;

    const suffix = (early + late).toUpperCase();
    const [shape, lettering] =
      suffix === 'H' ? [HEXAGONAL, hexagonalLetters] : suffix === 'V' ? [VON_NEUMANN, NO_LETTERS] : [MOORE, HENSEL];
    // Bare digits are survival first.
    const birthFirst = firstLabel === 'b' || secondLabel === 's';
    const birth = readList(birthFirst ? firstList : secondList, shape, lettering, refuse);
    const survival = readList(birthFirst ? secondList : firstList, shape, lettering, refuse);
    const states = Number(statesBefore ?? statesAfter ?? 2);
    const name =
      states > 2 ? `${survival.spelling}/${birth.spelling}/${states}` : `B${birth.spelling}/S${survival.spelling}`;
    const isAliveNext = (nine: number) => (nine & CENTRE ? survival : birth).holds(nine & shape);
    const rule = lifeAutomaton(name + suffix, states, isAliveNext, shape);
    return rule.counts && !suffix ? lifeLike(rule.counts.birth, rule.counts.survival) : rule;
  };
}

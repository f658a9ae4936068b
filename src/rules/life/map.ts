// Rules that spell out their whole truth table: MAP rules in base64, and Wolfram's as a number, whose bit
// 4·left + 2·middle + right says what follows three cells in a row.

import type { Automaton, Notation } from '../automaton';
import { plainName } from '../names';
import { lifeAutomaton } from './automaton';
import { CENTRE, HEXAGONAL, type IsAliveNext, MOORE, NEIGHBOURHOODS, VON_NEUMANN } from './table';

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

const spelling = (digits: readonly number[]) => `MAP${digits.map((digit) => BASE64[digit]).join('')}`;

/** A hexagonal neighbourhood with the pair of cells below in place of the pair above. */
const mirrored = (nine: number) => ((nine & 0b011) << 7) | (nine & 0b111_000) | (nine >> 7);

function mapNotation(mirrorsHexagons: boolean): Notation {
  return (text, refuse) => {
    if (!text.startsWith('MAP')) return;
    const [, written, stateCount = 2] =
      /^MAP([A-Za-z\d+/]{86}|[A-Za-z\d+/]{22}|[A-Za-z\d+/]{6})(?:==)?(?:\/(\d+))?$/.exec(text) ??
      refuse('is no MAP rule, which takes 86, 22 or 6 base64 characters');
    const digits = [...written].map((character) => BASE64.indexOf(character));
    // Only two bits of the last character belong to the table.
    digits[digits.length - 1] &= 0b110000;
    const shape = digits.length === 86 ? MOORE : digits.length === 22 ? HEXAGONAL : VON_NEUMANN;
    const states = +stateCount;
    const isMirrored = mirrorsHexagons && shape === HEXAGONAL && states === 2;
    const isAliveNext = (nine: number) => {
      const cells = isMirrored ? mirrored(nine) : nine;
      let entry = 0;
      for (let bit = 256; bit; bit >>= 1) if ((shape | CENTRE) & bit) entry = entry * 2 + (cells & bit ? 1 : 0);
      return digits[Math.floor(entry / 6)] & (32 >> (entry % 6));
    };
    return lifeAutomaton(spelling(digits) + (states > 2 ? `/${states}` : ''), states, isAliveNext, shape);
  };
}

/** Golly runs a two-state hexagonal table as the mirror image of what its help says, and so do we. */
export const readMap = /* @__PURE__ */ mapNotation(true);

/** Under History and Super, Golly keeps to its help. */
export const readUnmirroredMap = /* @__PURE__ */ mapNotation(false);

/** The MAP spelling of a two-state rule that sees only the neighbours in `shape`. */
export function spellMap(isAliveNext: IsAliveNext, shape = MOORE): string {
  const digits: number[] = [];
  for (let nine = 0, entry = 0; nine < NEIGHBOURHOODS; nine++) {
    if (nine & ~(shape | CENTRE)) continue;
    digits[Math.floor(entry / 6)] |= isAliveNext(nine) ? 32 >> (entry % 6) : 0;
    entry++;
  }
  return spelling(digits);
}

/** Each row follows the rule by itself. It is spelt as a MAP rule, since that is how Golly can run it. */
function elementaryAutomaton(number: number): Automaton {
  const isAliveNext = (nine: number) => (number >> ((nine >> 3) & 7)) & 1;
  return lifeAutomaton(spellMap(isAliveNext, VON_NEUMANN), 2, isAliveNext, VON_NEUMANN);
}

/** `Rule 30` is the elementary rule. Golly's `W30` draws its history downwards: the row above gives birth, and none die. */
export const readWolfram: Notation = (text, refuse) => {
  const [, prefix, digits] = /^(w|rule)(\d+)$/.exec(plainName(text)) ?? [];
  if (!prefix) return;
  const number = Number(digits);
  if (number > 255) refuse('is past the last of Wolfram’s rules, which is 255');
  if (prefix === 'rule') return elementaryAutomaton(number);
  if (number & 1) refuse(`is odd, and W rules take even numbers; "Rule ${number}" runs in one dimension`);
  return lifeAutomaton(`W${number}`, 2, (nine) => nine & CENTRE || (number >> (nine >> 6)) & 1);
};

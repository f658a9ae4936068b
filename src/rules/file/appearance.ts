// @COLORS and @NAMES. As in Golly, a line that does not start with its numbers is only a remark, and states that the
// rule lacks are passed over.

import type { Appearance } from '../appearance';
import { isNumber, type Section, wordsOf } from './lines';

type Colour = NonNullable<Appearance['palette']>[number];

/** Live states fade evenly from the first colour to the second. */
function paintGradient(palette: Colour[], ends: readonly number[]): void {
  for (let state = 1; state < palette.length; state++) {
    const along = (state - 1) / Math.max(1, palette.length - 2);
    const [red, green, blue] = [0, 1, 2].map((i) => Math.round(ends[i] + along * (ends[i + 3] - ends[i])));
    palette[state] = [red, green, blue];
  }
}

/** States that the section leaves out are black when empty, and otherwise run from red to yellow. */
export function readColours({ lines }: Section, states: number): Colour[] {
  const palette = Array<Colour>(states).fill([0, 0, 0]);
  paintGradient(palette, [255, 0, 0, 255, 255, 0]);
  for (const line of lines) {
    const words = wordsOf(line).slice(0, 6);
    const numbers = words.every(isNumber) ? words.length : words.findIndex((word) => !isNumber(word));
    // Golly keeps the low byte of a number that is too large.
    const channels = (from: number, to: number) => words.slice(from, to).map(({ text }) => Number(text) & 255);
    if (numbers === 6) paintGradient(palette, channels(0, 6));
    else if (numbers >= 4 && Number(words[0].text) < states) {
      const [red, green, blue] = channels(1, 4);
      palette[Number(words[0].text)] = [red, green, blue];
    }
  }
  return palette;
}

export function readStateNames({ lines }: Section, states: number): string[] {
  const names = Array.from({ length: states }, (_, state) => `state ${state}`);
  for (const { text } of lines) {
    const [, state, name] = /^\s*(\d+)\s(.*)/.exec(text) ?? [];
    if (Number(state) < states && name.trim()) names[Number(state)] = name.trim();
  }
  return names;
}

export function writeAppearance({ palette, stateNames }: Appearance): string[] {
  const section = (heading: string, items?: readonly string[]) =>
    items ? ['', heading, ...items.map((item, state) => `${state} ${item}`.replace(/[\s\p{Cc}]+/gu, ' '))] : [];
  const colours = palette?.map((colour) => colour.join(' '));
  return [...section('@COLORS', colours), ...section('@NAMES', stateNames)];
}

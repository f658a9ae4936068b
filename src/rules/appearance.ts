// A rule's name, colours and names for states, none of which changes what it does.

import { badValue, checkInteger, checkText, wrongKind } from '../support/checks';
import type { Automaton } from './automaton';

type Palette = NonNullable<Automaton['palette']>;

export type Appearance = Pick<Automaton, 'name' | 'palette' | 'stateNames'>;

/** What a rule of your own may say about itself. */
export interface AppearanceOptions {
  /** For messages and files. Default `'Unnamed'`. */
  name?: string | undefined;
  /** A colour for each state: `'#rgb'`, `'#rrggbb'`, or red, green and blue from 0 to 255. */
  palette?: readonly (string | readonly number[])[] | undefined;
  /** A name for each state. */
  stateNames?: readonly string[] | undefined;
}

export const UNNAMED = 'Unnamed';
export const MAX_RULE_NAME_LENGTH = 200;

/** A name goes into the header of a file, where a colon starts the grid. */
function isRuleName(name: string): boolean {
  return /^[^\p{Cc}:]+$/u.test(name) && [...name].length <= MAX_RULE_NAME_LENGTH;
}

function readColour(colour: unknown, state: number): Palette[number] {
  const name = `palette[${state}]`;
  const digits = typeof colour === 'string' && /^#(?:[\da-f]{3}){1,2}$/i.test(colour) && colour.slice(1);
  const parts = digits ? digits.match(digits[3] ? /../g : /./g)?.map((part) => +`0x${part.padEnd(2, part)}`) : colour;
  if (!Array.isArray(parts) || parts.length !== 3) throw badValue(name, colour, "'#rgb', '#rrggbb' or [r, g, b]");
  return Object.freeze(parts.map((part) => checkInteger(name, part, 0, 255))) as Palette[number];
}

/** A checked and frozen copy. */
export function checkAppearance(
  states: number,
  { name = UNNAMED, palette, stateNames }: AppearanceOptions,
): Appearance {
  if (!isRuleName(checkText('name', name))) throw badValue('name', name, 'a short line with no colon');
  const eachState = <Item>(option: string, list: unknown, read: (item: unknown, state: number) => Item) => {
    if (list === undefined) return;
    if (Array.isArray(list) && list.length === states) return Object.freeze(Array.from(list, read));
    const wanted = `an array with an item for each of ${states} states`;
    if (!Array.isArray(list)) throw wrongKind(option, list, wanted);
    throw new RangeError(`${option} has ${list.length} items; it takes ${wanted}`);
  };
  return {
    name,
    palette: eachState('palette', palette, readColour),
    stateNames: eachState('stateNames', stateNames, (text, state) => checkText(`stateNames[${state}]`, text)),
  };
}

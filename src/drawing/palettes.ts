// Colours, and lists that have one for each state.

import type { Board } from '../board/board';
import { checkStates, publicRule, type RuleLike, resolveRule } from '../rules/rule';
import { badValue, checkInteger, checkOptions, wrongKind } from '../support/checks';

/** `'#rgb'`, `'#rrggbb'` or `'#rrggbbaa'`, or red, green, blue and optionally alpha, each from 0 to 255. */
export type Colour = string | readonly number[];

/** Red, green and blue, and alpha if the colour gives it. */
export function channelsOf(colour: Colour): readonly number[] {
  if (typeof colour === 'string' && /^#([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/i.test(colour)) {
    const digits = colour.length === 4 ? colour.replace(/\w/g, '$&$&') : colour;
    return (digits.match(/\w\w/g) ?? []).map((pair) => Number.parseInt(pair, 16));
  }
  if (Array.isArray(colour) && (colour.length === 3 || colour.length === 4)) {
    return colour.map((channel) => checkInteger('a colour channel', channel, 0, 255));
  }
  throw (typeof colour === 'string' ? badValue : wrongKind)('a colour', colour, "'#rrggbb' or [red, green, blue]");
}

/** Every bit that is set in some cell, which is at least the highest state. It reads four cells at a time. */
function allBitsOf(cells: Uint8Array): number {
  const view = new DataView(cells.buffer, cells.byteOffset, cells.length);
  const wordsEnd = cells.length & ~3;
  let bits = 0;
  for (let i = 0; i < wordsEnd; i += 4) bits |= view.getInt32(i, true);
  for (let i = wordsEnd; i < cells.length; i++) bits |= cells[i];
  return (bits | (bits >> 8) | (bits >> 16) | (bits >> 24)) & 0xff;
}

/** Throws for the first cell whose state has no entry in a list of glyphs or colours. */
export function checkCovered({ cells, width }: Board, option: string, entries: number): void {
  if (entries <= 255 && allBitsOf(cells) >= entries) checkStates({ name: option, states: entries }, cells, width);
}

const DEAD = [13, 17, 23];
const ALIVE = [126, 231, 135];
const FIRST_DYING = [255, 166, 87];
const LAST_DYING = [110, 44, 110];

/** So many colours, evenly spaced from one to the other. */
function gradient(first: readonly number[], last: readonly number[], length: number): number[][] {
  return Array.from({ length }, (_, i) =>
    first.map((channel, c) => Math.round(channel + ((last[c] - channel) * i) / Math.max(length - 1, 1))),
  );
}

/** The levels of a channel from which distinct colours are mixed: enough for 256. */
const LEVELS = [255, 220, 185, 150, 115, 80, 45];

/** How unlike two colours look, roughly: the eye is keenest for green. */
function difference(a: readonly number[], b: readonly number[]): number {
  return 3 * (a[0] - b[0]) ** 2 + 4 * (a[1] - b[1]) ** 2 + 2 * (a[2] - b[2]) ** 2;
}

/** Dead, alive, and then each time the colour that is least like any so far. */
function distinctColours(length: number): number[][] {
  const candidates = LEVELS.flatMap((red) => LEVELS.flatMap((green) => LEVELS.map((blue) => [red, green, blue])));
  const colours = [DEAD, ALIVE];
  let nearest = candidates.map((candidate) => difference(candidate, DEAD));
  while (colours.length < length) {
    const latest = colours[colours.length - 1];
    nearest = nearest.map((least, i) => Math.min(least, difference(candidates[i], latest)));
    colours.push(candidates[nearest.indexOf(Math.max(...nearest))]);
  }
  return colours;
}

/**
 * A colour for each state of a rule, for {@link toRgba}: the rule's own, if it has any. Otherwise live cells are green
 * on near black, the dying states of a Generations rule fade from orange to purple, and other states differ clearly.
 *
 * @example
 * toRgba(board, { palette: rulePalette('WireWorld') });
 */
export function rulePalette(rule: RuleLike): [red: number, green: number, blue: number][] {
  const automaton = resolveRule(rule);
  const { palette, states } = publicRule(automaton);
  const colours =
    palette ??
    (automaton.decays || states === 2
      ? [DEAD, ALIVE, ...gradient(FIRST_DYING, LAST_DYING, states - 2)]
      : distinctColours(states));
  return colours.map(([red, green, blue]) => [red, green, blue]);
}

/** Options of {@link agePalette}. */
export interface AgeColours {
  /** A cell that has just been born. Default pale yellow. */
  born?: Colour | undefined;
  /** One that has been alive for 128 updates or more. Default green. */
  old?: Colour | undefined;
  /** One that has just died. Default purple. */
  trail?: Colour | undefined;
  /** One that has been dead for 128 updates or more, or was never alive. Default near black. */
  dead?: Colour | undefined;
}

/**
 * A palette of 256 colours for a board from {@link updateAges}: live cells mature, and dead ones leave fading trails.
 *
 * @example
 * toRgba(ages, { palette: agePalette({ born: '#fff', dead: '#00000000' }) });
 */
export function agePalette(colours: AgeColours = {}): number[][] {
  checkOptions('agePalette', colours, ['born', 'old', 'trail', 'dead']);
  const { born = [255, 250, 190], old = [46, 160, 67], trail = LAST_DYING, dead = DEAD } = colours;
  const ends = [dead, trail, born, old].map(channelsOf);
  const hasAlpha = ends.some((channels) => channels.length === 4);
  const [longDead, justDead, justBorn, longAlive] = ends.map(([red, green, blue, alpha = 255]) =>
    hasAlpha ? [red, green, blue, alpha] : [red, green, blue],
  );
  return [...gradient(longDead, justDead, 128), ...gradient(justBorn, longAlive, 128)];
}

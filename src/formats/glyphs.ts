// The characters in which a drawing shows its cells.

import type { Source } from './source';

export interface Glyphs {
  readonly dead: string;
  /** The characters for state 1, for state 2, and so on. */
  readonly states: readonly string[];
  /** What a message says that a row takes. */
  readonly legend: string;
}

const DEAD = '.-_·□';
const LETTERS = 'Oo*X';
/** A drawing in one of these has no other live character. */
const SOLE_LIVE = '#x@█■●';

const twoStates = (dead: string, live: string): Glyphs => ({
  dead,
  states: [live],
  legend: `${dead === ' ' ? 'a space' : dead} for dead and ${live === LETTERS ? 'O, o, * or X' : live} for alive`,
});

export const DOTS_AND_LETTERS = /* @__PURE__ */ twoStates('.', LETTERS);
export const WIREWORLD: Glyphs = {
  dead: ' ',
  states: ['H', 't', '.'],
  legend: 'H, t, . and spaces, as WireWorld does',
};

export const consistsOf = (text: string, characters: string) => new RegExp(`^[${escaped(characters)}]+$`).test(text);
export const escaped = (characters: string) => characters.replaceAll('-', '\\-');
const firstOf = (characters: string, text: string) => [...characters].find((character) => text.includes(character));

/** Whether a line is a row in the glyphs of some drawing. */
export function isDrawnRow(text: string): boolean {
  return consistsOf(text, ` ${DEAD}${LETTERS}${SOLE_LIVE}`) || consistsOf(text, 'Ht. ');
}

/** The glyphs that a drawing's first rows show. With no other character for it, a dead cell is a space. */
export function glyphsOf(source: Source): Glyphs {
  let live: string | undefined;
  let dead: string | undefined;
  // A line that starts with # may be a comment, so it counts only if no other has a live cell.
  let deadAmongHashes: string | undefined;
  for (const { text } of source.lines()) {
    if (text[0] === '!' || text.endsWith('!')) continue;
    if (text[0] !== '#') {
      live ??= firstOf(`${LETTERS}${SOLE_LIVE}Ht`, text);
      dead ??= firstOf(DEAD, text);
      if (live && dead) break;
    } else if (deadAmongHashes !== '.' && isDrawnRow(text)) deadAmongHashes = firstOf(DEAD, text) ?? deadAmongHashes;
  }
  if (live === 'H' || live === 't') return WIREWORLD;
  if (!live || live === '#') return twoStates(dead ?? deadAmongHashes ?? ' ', '#');
  return twoStates(dead ?? ' ', LETTERS.includes(live) ? LETTERS : live);
}

// A @TABLE: settings, variables and transitions. We read every spelling that Golly does and a few more, so each line is
// also respelt as it is read, in a way that Golly is sure to load.

import { describe } from '../../support/checks';
import { FIRST_VARIABLE, layoutOf, SHAPES, statesOf, type Table, type Variable } from '../table/table';
import {
  fault,
  type Line,
  numberIn,
  partOf,
  readSettings,
  type Section,
  settingIn,
  splitComment,
  type Word,
  wordsOf,
} from './lines';

export const TABLE_SETTINGS = ['n_states', 'neighborhood', 'symmetries'] as const;

const MAX_VARIABLES = 1 << 16;
/** Golly 3.3 takes 999 bytes of a line, and a character may need three. */
const MAX_COMMENT_LENGTH = 300;

function keyIn(word: Word, what: string, choices: object): string {
  if (Object.hasOwn(choices, word.text)) return word.text;
  throw fault(`${what} is ${describe(word.text)}; it takes one of ${Object.keys(choices).join(', ')}`, word);
}

const spelt = (words: readonly Word[]) => words.map(({ text }) => text).join();

/** Reads the variables and transitions in order. Its `read` methods return their line, respelt. */
class TableReader {
  readonly variables: Variable[] = [];
  readonly transitions: number[] = [];
  /** A name stands for the last variable that was given it. */
  private readonly itemsByName = new Map<string, number>();

  constructor(
    private readonly states: number,
    private readonly sides: number,
  ) {}

  private itemIn(word: Word): number {
    const variable = this.itemsByName.get(word.text);
    if (variable !== undefined) return variable;
    if (/^[+-]?\d/.test(word.text)) return numberIn(word, 'a state', 0, this.states - 1);
    const wayOut = word.text.startsWith('{') ? '; give a set of states a name first, as in var a={0,1}' : '';
    throw fault(`${describe(word.text)} is no state, and no variable above this line${wayOut}`, word);
  }

  readVariable(line: Line): string {
    // A colon may stand inside a name, and elsewhere does the work of the equals sign.
    const [keyword, name, ...members] = wordsOf(line, /[^\s,:={}](?:[^\s,={}]*[^\s,:={}])?/g);
    if (!members.length) throw fault('a variable takes a name and its states, as in var a={0,1}', keyword);
    if (this.variables.length === MAX_VARIABLES)
      throw new RangeError(`a table takes at most ${MAX_VARIABLES} variables`);
    const states = new Set<number>();
    for (const item of new Set(members.map((member) => this.itemIn(member)))) {
      for (const state of statesOf(this, item)) states.add(state);
    }
    this.itemsByName.set(name.text, FIRST_VARIABLE + this.variables.length);
    this.variables.push({ name: name.text, states: Uint8Array.from(states) });
    return `var ${name.text}={${spelt(members)}}`;
  }

  /** Commas and spaces keep items apart, as do colons and equals signs outside a variable's name. */
  private wordsOfTransition(line: Line): Word[] {
    const words = wordsOf(line, /[^\s,]+/g).flatMap((word) => {
      if (this.itemsByName.has(word.text) || !/[:={]/.test(word.text)) return word;
      const parts = [...word.text.matchAll(/\{([^:=}]+)\}|[^:=]+/g)];
      return parts.map(({ 0: part, 1: inBraces, index }) => ({ ...partOf(word, index), text: inBraces ?? part }));
    });
    // Below eleven states, commas may be left out.
    const digits = /^\d*/.exec(words[0]?.text ?? '')?.[0] ?? '';
    const isPacked =
      words.length === 1 || (digits.length >= this.sides + 2 && !splitComment(line.text)[0].includes(','));
    if (this.states > 10 || !digits || !isPacked) return words;
    return Array.from(digits.slice(0, this.sides + 2), (_, place) => partOf(words[0], place, place + 1));
  }

  readTransition(line: Line): string {
    const { sides } = this;
    // Golly passes over whatever follows the new state.
    const words = this.wordsOfTransition(line).slice(0, sides + 2);
    if (!words.length) return '';
    if (words.length < sides + 2) {
      const wanted = `${sides + 2}: the cell, its ${sides} neighbours and the new state`;
      throw fault(
        `a transition has ${words.length} ${words.length > 1 ? 'items' : 'item'}; it takes ${wanted}`,
        words[0],
      );
    }
    const last = words.pop() as Word;
    const inputs = words.map((word) => this.itemIn(word));
    const outcome = this.outcomeIn(last, inputs);
    this.transitions.push(...inputs, outcome);
    // Golly counts a state that a variable lists twice, and would not take that variable for one state.
    const isSpeltOut = outcome < FIRST_VARIABLE && !this.itemsByName.has(`${outcome}`);
    return `${spelt(words)},${isSpeltOut ? outcome : last.text}`;
  }

  private outcomeIn(word: Word, inputs: readonly number[]): number {
    const item = this.itemIn(word);
    if (inputs.includes(item)) return item;
    const states = statesOf(this, item);
    if (states.length === 1) return states[0];
    if (/^\d/.test(word.text)) return numberIn(word, 'a state', 0, this.states - 1);
    throw fault(`the new state ${describe(word.text)} must also stand earlier in its line`, word);
  }
}

/** A line with its comment. A long comment goes underneath, in pieces. */
function commented(code: string, comment: string): string[] {
  if (!comment) return code ? [code] : [];
  if (code.length + comment.length <= MAX_COMMENT_LENGTH) return [code ? `${code} ${comment}` : comment];
  const pieces = comment.slice(1).match(new RegExp(`.{1,${MAX_COMMENT_LENGTH}}`, 'gsu')) ?? [];
  return [...commented(code, ''), ...pieces.map((piece) => `#${piece}`)];
}

/** The table, and its text as Golly loads it. */
export function readTable(section: Section): { table: Table; text: string } {
  const settings = readSettings(section, TABLE_SETTINGS);
  const states = numberIn(settings.n_states, 'n_states', 2, 256);
  const neighbourhood = keyIn(settings.neighborhood, 'neighborhood', SHAPES);
  const { ring, symmetries } = SHAPES[neighbourhood];
  const symmetry = keyIn(settings.symmetries, 'symmetries', symmetries);

  const reader = new TableReader(states, ring.length);
  // Golly wants the settings first, and in this order.
  const settingLines = [`n_states:${states}`, `neighborhood:${neighbourhood}`, `symmetries:${symmetry}`];
  let neighbourhoodSoFar = neighbourhood;
  const respelt = section.lines.flatMap((line) => {
    const [code, comment] = splitComment(line.text);
    if (!code.trim()) return commented('', comment);
    const opening = settingLines.splice(0);
    const setting = settingIn(line, TABLE_SETTINGS);
    if (setting === 'neighborhood') {
      const [key, { text }] = wordsOf(line);
      if (reader.transitions.length && text !== neighbourhoodSoFar)
        throw fault('neighborhood must come before the transitions', key);
      neighbourhoodSoFar = text;
    }
    if (setting) return [...opening, ...commented('', comment)];
    const statement = /^\s*var(\s|$)/i.test(code) ? reader.readVariable(line) : reader.readTransition(line);
    return [...opening, ...commented(statement, comment)];
  });
  const transitions = Int32Array.from(reader.transitions);
  return {
    table: { states, neighbourhood, symmetry, variables: reader.variables, transitions },
    text: respelt.join('\n'),
  };
}

export function writeTable(table: Table): string[] {
  const { states, neighbourhood, symmetry, variables, transitions } = table;
  const { width } = layoutOf(table);
  const wordOf = (item: number) => (item < FIRST_VARIABLE ? item : variables[item - FIRST_VARIABLE].name);
  return [
    `n_states:${states}`,
    `neighborhood:${neighbourhood}`,
    `symmetries:${symmetry}`,
    ...variables.map(({ name, states }) => `var ${name}={${states}}`),
    ...Array.from({ length: transitions.length / width }, (_, line) =>
      Array.from(transitions.subarray(line * width, (line + 1) * width), wordOf).join(),
    ),
  ];
}

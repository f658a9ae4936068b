// A @TABLE: settings, variables, and transitions of the form cell, neighbours…, new state. The first that matches wins.

import { describe } from '../../support/checks';
import { compareTaps, type RuleTree } from '../tree/tree';
import { fault, isNumber, numberIn, type Section, Settings, type Word, wordsOf } from './lines';
import { Matcher } from './matcher';
import { STEPS_TO_MAKE, type StateSet } from './remainders';
import { imagesOf, SHAPES } from './shapes';

export const TABLE_SETTINGS = ['n_states', 'neighborhood', 'symmetries'] as const;

/** A variable, or a plain state. */
interface Term {
  /** In the order given. */
  readonly states: readonly number[];
  readonly set: StateSet;
}

function choiceIn<Choice>(word: Word, what: string, choices: Readonly<Record<string, Choice>>): Choice {
  if (Object.hasOwn(choices, word.text)) return choices[word.text];
  throw fault(`${what} is ${describe(word.text)}; it takes one of ${Object.keys(choices).join(', ')}`, word);
}

class Table {
  readonly matcher: Matcher;
  private readonly states: number;
  private readonly variables = new Map<string, Term>();
  private readonly constants: Term[];
  private readonly anyOrder: boolean;
  /** For each image of a line under the symmetry, where in the line each of the tree's neighbours stands. */
  private readonly images: number[][];

  constructor(settings: Settings<(typeof TABLE_SETTINGS)[number]>, user: Word) {
    this.states = numberIn(settings.get('n_states', user), 'n_states', 2, 256);
    const { ring, symmetries } = choiceIn(settings.get('neighborhood', user), 'neighborhood', SHAPES);
    const symmetry = settings.get('symmetries', user);
    const images = imagesOf(ring.length, choiceIn(symmetry, 'symmetries', { ...symmetries, permute: symmetries.none }));
    const taps = [...ring].sort(compareTaps);
    this.anyOrder = symmetry.text === 'permute';
    this.images = images.map((image) => taps.map((tap) => 1 + image[ring.indexOf(tap)]));
    this.matcher = new Matcher(this.states, taps);
    this.constants = Array.from({ length: this.states }, (_, state) => this.termOf([state]));
  }

  private termOf(states: readonly number[]): Term {
    return { states: [...new Set(states)], set: this.matcher.setOf(states) };
  }

  private termIn(word: Word): Term {
    const variable = this.variables.get(word.text);
    if (!variable && !isNumber(word))
      throw fault(`${describe(word.text)} is no state, and no variable above this line`, word);
    return variable ?? this.constants[numberIn(word, 'a state', 0, this.states - 1)];
  }

  readVariable([keyword, name, ...members]: readonly Word[]): void {
    if (!members.length) throw fault('a variable takes a name and its states, as in var a={0,1}', keyword);
    this.variables.set(name.text, this.termOf(members.flatMap((member) => this.termIn(member).states)));
  }

  readTransition(given: readonly Word[]): void {
    const length = this.images[0].length + 2;
    const words = this.states <= 10 && given.length === 1 && isNumber(given[0]) ? digitsOf(given[0]) : given;
    if (words.length !== length) {
      const wanted = `${length}: the cell, its ${length - 2} neighbours and the new state`;
      throw fault(
        `a transition has ${words.length} ${words.length > 1 ? 'items' : 'item'}; it takes ${wanted}`,
        words[length] ?? words[0],
      );
    }
    const terms = words.map((word) => this.termIn(word));
    const names = words.map(({ text }) => text);
    const outcome = names[length - 1];
    const uses = (name: string) => names.filter((each) => each === name).length;
    if (terms[length - 1].states.length > 1 && uses(outcome) === 1)
      throw fault(`the new state ${describe(outcome)} must also stand earlier in its line`, words[length - 1]);

    // A variable that stands twice is the same state each time, so the line is added once for each of its states.
    const isBound = (name: string, place: number) =>
      terms[place].states.length > 1 && uses(name) > 1 && names.indexOf(name) === place;
    // Where images of a line overlap, the order decides. Golly changes the first name of the alphabet fastest.
    const bound = names.filter(isBound).sort();
    const bindings = bound.reduce((product, name) => product * terms[names.indexOf(name)].states.length, 1);
    this.matcher.spend(STEPS_TO_MAKE * (3 + bindings * this.images.length));
    const addEach = (terms: readonly Term[], unbound: number): void => {
      const name = bound[unbound - 1];
      if (!unbound) this.addImages(terms, terms[length - 1].states[0]);
      else {
        for (const state of terms[names.indexOf(name)].states) {
          addEach(
            terms.map((term, place) => (names[place] === name ? this.constants[state] : term)),
            unbound - 1,
          );
        }
      }
    };
    addEach(terms, bound.length);
  }

  private addImages(terms: readonly Term[], outcome: number): void {
    for (const image of this.images) {
      const neighbours = image.map((place) => terms[place].set);
      this.matcher.add(terms[0].set, neighbours, outcome, this.anyOrder);
    }
  }
}

/** Below eleven states, commas may be left out. */
function digitsOf({ text, line, column }: Word): Word[] {
  return [...text].map((digit, i) => ({ text: digit, line, column: column + i }));
}

export function readTable({ heading, lines }: Section): RuleTree & { table: string } {
  const settings = new Settings(TABLE_SETTINGS);
  let table: Table | undefined;
  for (const line of lines) {
    const words = wordsOf(line);
    if (!words.length) continue;
    if (settings.take(words)) {
      if (table) throw fault(`${words[0].text} must come before the variables and transitions`, words[0]);
      continue;
    }
    table ??= new Table(settings, words[0]);
    if (words[0].text === 'var') table.readVariable(words);
    else table.readTransition(words);
  }
  table ??= new Table(settings, heading);
  return { ...table.matcher.toTree(), table: lines.map(({ text }) => text).join('\n') };
}

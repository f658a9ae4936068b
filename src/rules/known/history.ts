// History and Super wrap a two-state rule in states that only record and label. Odd states are alive. State 6 is a
// wall, which never changes and kills what it touches. History has the first 7 of Super's 26 states.

import { binaryEncoding, type CircuitProgram, cellInputs, NINE } from '../../program/circuit';
import { FoldingBuilder } from '../../program/folding';
import { once } from '../../support/cache';
import type { Automaton, Notation } from '../automaton';
import { readUnmirroredMap } from '../life/map';
import { bitAt, MOORE } from '../life/table';
import { findTree } from '../tree/tabulate';
import { GOLLY_ORDER, rootOf } from '../tree/tree';
import { foldingAutomaton } from './folding';

const MARKED_ON = 3;
const MARKED_OFF = 4;
const ON_FROM_START = 5;
const WALL = 6;
const STOPPER_ON = 7;
const STOPPER_OFF = 8;
const FIRST_COLOUR = 9;
const NO_TRAIL = 13;
const VANISHING = 14;
const HISTORY_STATES = 7;
const SUPER_STATES = 26;

/** A marked cell stays marked. Any other is born in its parents' colour. */
function bornAs(cell: number, colour: number): number {
  if (cell & 1 || cell === WALL) return cell;
  return cell === MARKED_OFF || cell === STOPPER_OFF ? cell - 1 : colour;
}

/** Below the trailless states, a live one dies to its own trail. */
function deadAs(cell: number): number {
  if (cell === ON_FROM_START) return MARKED_OFF;
  if (!(cell & 1)) return cell;
  return cell < NO_TRAIL ? cell + 1 : 0;
}

/** For each label: what it turns to, and which states make it. Live cells stand for themselves as bit 1. */
const LABELS: Readonly<Record<number, readonly [next: number, causes: number]>> = {
  16: [14, (1 << 1) | (1 << 14)],
  18: [22, 1 << 22],
  20: [18, 1 << 18],
  22: [20, 1 << 20],
  24: [18, (1 << 1) | (1 << 14) | (1 << 18)],
};

// What a cell has seen, as bits: how far it has come in the two-state rule's tree, two flags, and its parents.
const PLACE = 0xfff;
const WALLED = 1 << 12;
const TOUCHED = 1 << 13;
const SAW_MARKED = 1 << 14;
const SAW_STOPPER = 1 << 15;
/** From this bit up: the one colour that its other parents have, or one of the two values below. */
const COLOUR = 16;
const PLAIN = 1;
const SEVERAL_TRAILLESS = 31;

function withParent(seen: number, parent: number): number {
  if (parent === MARKED_ON) return seen | SAW_MARKED;
  if (parent === STOPPER_ON) return seen | SAW_STOPPER;
  const before = seen >> COLOUR;
  const own = parent < FIRST_COLOUR ? PLAIN : parent;
  const mixture = before >= NO_TRAIL && own >= NO_TRAIL ? SEVERAL_TRAILLESS : PLAIN;
  return (seen & ((1 << COLOUR) - 1)) | ((before && before !== own ? mixture : own) << COLOUR);
}

/** A marked parent hands on only a trailless colour. A stopper hands on only one with a trail, and makes the others 13. */
function colourOf(seen: number): number {
  const colour = seen >> COLOUR;
  const isTrailless = colour >= NO_TRAIL;
  if (seen & SAW_MARKED) return isTrailless && colour !== SEVERAL_TRAILLESS && !(seen & SAW_STOPPER) ? colour : PLAIN;
  if (seen & SAW_STOPPER) return isTrailless || !colour ? NO_TRAIL : colour;
  return colour === SEVERAL_TRAILLESS ? NO_TRAIL : colour || PLAIN;
}

/** In History's seven states, the low bit says who is alive, and only a wall has both of the others. */
function historyCircuit(base: Automaton, shape: number): CircuitProgram | undefined {
  const life = base.circuit?.(0);
  if (!life) return;
  const encoding = binaryEncoding(HISTORY_STATES);
  const [inputs, nine] = cellInputs(NINE, 3);
  const gates = new FoldingBuilder(inputs.length);
  const own = nine[4];
  const [isAliveNext] = gates.include(
    life.body,
    nine.map(([alive]) => alive),
  );
  const walls = nine.filter((_, place) => shape & bitAt(NINE[place])).map(([, b, c]) => gates.add('and', b, c));
  const lives = gates.add('andNot', isAliveNext, gates.add('and', own[0], gates.any(walls)));
  const outcomes = Array.from({ length: HISTORY_STATES }, (_, cell) => [deadAs(cell), bornAs(cell, 1)]).flat();
  const bitOf = (bit: number) => outcomes.map((state) => (state >> bit) & 1);
  const outputs = own.map((_, bit) => gates.select([lives, ...own], bitOf(bit)));
  return { encoding, inputs, body: gates.finish(outputs) };
}

function historyAutomaton(base: Automaton, isSuper: boolean): Automaton {
  const { shape = MOORE } = base;
  const states = isSuper ? SUPER_STATES : HISTORY_STATES;
  const tree = findTree(base);
  const root = rootOf(tree);
  const touches = GOLLY_ORDER.map((tap) => shape & bitAt(tap));

  const see = (cell: number, before: number, tap: number, state: number) => {
    const seen = (before & ~PLACE) | (root - tree.nodes[root - (before & PLACE) + (state & 1)]);
    if (!touches[tap]) return seen;
    if (state === WALL) return seen | WALLED;
    const touched = cell > VANISHING && (LABELS[cell]?.[1] >> (state & 1 || state)) & 1 ? TOUCHED : 0;
    return (isSuper && state & 1 && !bornAs(cell, 0) ? withParent(seen, state) : seen) | touched;
  };
  const decide = (cell: number, seen: number) => {
    if (seen & WALLED && (cell === STOPPER_ON || cell === STOPPER_OFF || cell >= NO_TRAIL)) return 0;
    const lives = tree.nodes[root - (seen & PLACE) + (cell & 1)] && !(seen & WALLED && cell & 1);
    if (lives) return bornAs(cell, isSuper ? colourOf(seen) : 1);
    return seen & TOUCHED ? LABELS[cell][0] : cell === VANISHING ? 0 : deadAs(cell);
  };

  const name = (base.name === 'B3/S23' ? 'Life' : base.name) + (isSuper ? 'Super' : 'History');
  return {
    ...foldingAutomaton(name, { states, taps: GOLLY_ORDER, see, decide }),
    shape,
    circuit: once(() => (isSuper ? undefined : historyCircuit(base, shape))),
  };
}

/** Reads a suffix after any rule that `readBase` does. */
export function withHistory(readBase: Notation): Notation {
  return (text, refuse) => {
    // Base64 may end in these words by chance.
    const isWholeMap = /^MAP([\w+/]{86}|[\w+/]{22}|[\w+/]{6})$/.test(text);
    const [suffix, word] = (!isWholeMap && /(?:\s|\b-)?(history|super|investigator)$/i.exec(text)) || [];
    if (!suffix) return readBase(text, refuse);
    const baseText = text.slice(0, -suffix.length);
    const base = readUnmirroredMap(baseText, refuse) ?? readBase(baseText, refuse);
    if (!base) return;
    const kind = word.toLowerCase();
    if (kind === 'investigator')
      refuse('is an Investigator rule, which flatlife does not run; History and Super rules do');
    if (base.states !== 2) refuse(`puts ${word} after a rule of ${base.states} states; it takes one of 2`);
    return historyAutomaton(base, kind === 'super');
  };
}

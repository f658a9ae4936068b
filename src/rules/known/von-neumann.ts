// John von Neumann's automaton of 29 states, Renato Nobili's of 32, in which signals can cross, and Tim Hutton's
// variant, in which an arm builds and withdraws with far fewer pulses.
//
// Arrows carry pulses, and are ordinary or special. A pulse of one kind destroys an arrow of the other. A pulse into
// empty space starts a cell off through the sensitised states, and the pulses that follow spell what it becomes. A
// confluent cell fires when all of its ordinary inputs do, and feeds every arrow that does not point at it.

import type { Tap } from '../../board/neighbourhood';
import { countBits } from '../../support/arithmetic';
import { foldingAutomaton } from './folding';

/** Directions, and the sides of a cell, count anticlockwise from east. */
// biome-ignore format: a line
const SIDES: readonly Tap[] = [[1, 0], [0, -1], [-1, 0], [0, 1]];

// States 1 to 8 are sensitised. Each kind of arrow has a state for each direction, and is EXCITED further on.
const EMPTY = 0;
const ORDINARY = 9;
const SPECIAL = 17;
const EXCITED = 4;
// A confluent cell holds two bits: it will fire next, and it is firing. Crossings fire along a row, a column or both.
const CONFLUENT = 25;
const WILL_FIRE = 1;
const FIRING = 2;
const CROSSING = 28;

const isArrow = (state: number) => state >= ORDINARY && state < CONFLUENT;
const isExcited = (arrow: number) => ((arrow - ORDINARY) & EXCITED) > 0;
const directionOf = (arrow: number) => (arrow - ORDINARY) & 3;
const atRest = (arrow: number) => arrow - ((arrow - ORDINARY) & EXCITED);

// What a cell has seen. Pulses, and idle ordinary arrows, have a bit for each direction in which they arrive.
const PULSES = 0xf;
const SPECIAL_PULSES = 0xf0;
const IDLE_INPUTS = 0xf00;
const OUTPUTS = 0xf000;
const FED_BY_CONFLUENT = 1 << 16;
const ATTACKED = 1 << 17;
const NOT_ALL_ARROWS = 1 << 18;
/** Where an arrow of Hutton's keeps the state in front of it. */
const AHEAD = 19;

function signalFrom(side: number, state: number): number {
  if (state >= CONFLUENT) {
    const fires = state > CROSSING ? (state - CROSSING) & (1 << (side & 1)) : (state - CONFLUENT) & FIRING;
    return fires && FED_BY_CONFLUENT;
  }
  if (!isArrow(state)) return 0;
  const inwards = 1 << (side ^ 2);
  if (directionOf(state) !== (side ^ 2)) return inwards << 12;
  return isExcited(state) ? inwards << (state < SPECIAL ? 0 : 4) : state < SPECIAL ? inwards << 8 : 0;
}

function see(cell: number, seen: number, side: number, state: number): number {
  const signal = signalFrom(side, state);
  if (cell >= CONFLUENT) return seen | (isArrow(state) ? signal : NOT_ALL_ARROWS);
  if (cell < ORDINARY) return seen | (signal & (PULSES | SPECIAL_PULSES));
  const attack = signal & (cell < SPECIAL ? SPECIAL_PULSES : PULSES) ? ATTACKED : 0;
  // An arrow takes no input from the side that it points at, and does not care from which other side one comes.
  if (side === directionOf(cell)) return seen | attack;
  const kindOf = (group: number) => (signal & group ? group : 0);
  return seen | attack | kindOf(PULSES) | kindOf(SPECIAL_PULSES) | kindOf(IDLE_INPUTS) | kindOf(FED_BY_CONFLUENT);
}

/** What each of the states 0 to 8 becomes without a pulse, and with one. */
const WITHOUT_PULSE = [0, 2, 4, 6, 8, 12, 18, 20, 9];
const WITH_PULSE = [1, 3, 5, 7, 11, 17, 19, 25, 10];

const isFed = (arrow: number, seen: number) => seen & (FED_BY_CONFLUENT | (arrow < SPECIAL ? PULSES : SPECIAL_PULSES));
const allFire = (seen: number) => +(seen & PULSES && !(seen & IDLE_INPUTS));

function vonNeumann(cell: number, seen: number): number {
  if (cell < ORDINARY) return (seen ? WITH_PULSE : WITHOUT_PULSE)[cell];
  if (cell < CONFLUENT) return seen & ATTACKED ? EMPTY : atRest(cell) + (isFed(cell, seen) ? EXCITED : 0);
  if (seen & SPECIAL_PULSES) return EMPTY;
  return CONFLUENT + allFire(seen) * WILL_FIRE + (cell <= CROSSING && (cell - CONFLUENT) & WILL_FIRE ? FIRING : 0);
}

/** A crossing that passes on the pulses that it has seen. */
function crossing(seen: number): number {
  const ways = (seen | (seen >> 2)) & 3;
  return ways ? CROSSING + ways : CONFLUENT;
}

/** Whether two arrows point at the cell, and two do not. */
function isCrossroads(seen: number): boolean {
  return !(seen & NOT_ALL_ARROWS) && countBits(seen & OUTPUTS) === 2;
}

function nobili(cell: number, seen: number): number {
  if (cell >= CONFLUENT && !(seen & SPECIAL_PULSES)) {
    const inputs = (seen | (seen >> 8)) & 15;
    if (isCrossroads(seen) && inputs & 0b0101 && inputs & 0b1010) return crossing(seen);
    // With no way out, a confluent cell remembers.
    if (cell <= CROSSING && !(seen & OUTPUTS) && !allFire(seen)) return cell;
  }
  return vonNeumann(cell, seen);
}

// Hutton's rule. It is given here as Golly runs it, with its answers to signals that no real machine sends.

/** The sensitised states, named by the pulses that have followed the first. */
const S = 1;
const S0 = 2;
const S1 = 3;
const S00 = 4;
const S01 = 5;
const S10 = 6;
const S11 = 7;
const S000 = 8;
/** Between an ordinary arrow and the special one that points the same way. */
const TO_SPECIAL = 8;

function huttonSees(cell: number, seen: number, side: number, state: number): number {
  const isAhead = isArrow(cell) && side === directionOf(cell);
  // Beyond the sensitised states, all that matters is whether it is an idle special arrow.
  const ahead = state < ORDINARY ? state : state >= SPECIAL && state < SPECIAL + EXCITED ? SPECIAL : ORDINARY;
  return see(cell, seen, side, state) | (isAhead ? ahead << AHEAD : 0);
}

/** Cells are built facing relative to the arrow that builds them, and only ordinary pulses spell. */
function huttonBuilds(cell: number, seen: number): number {
  if (!seen) return [EMPTY, S0, S00, S10, S000, S11, SPECIAL, ORDINARY + EXCITED + 2, S000][cell];
  const direction = [0, 1, 2, 3].findIndex((each) => (seen >> each) & 0x11);
  const [ordinary, special] = [ORDINARY, SPECIAL].map((arrow) => (turns: number) => arrow + ((direction + turns) & 3));
  const straightOn = (seen >> direction) & 1 ? special(0) : CONFLUENT + direction;
  return seen & PULSES
    ? [S, S1, S01, S11, ordinary(2), straightOn, special(2), CONFLUENT, ordinary(1)][cell]
    : [ordinary(0), S0, S00, S10, S000, ordinary(3), special(1), special(3), ordinary(0)][cell];
}

/** The tip of an arm turns special while it builds, and withdraws when it has finished. */
function huttonArrow(cell: number, seen: number): number {
  const ahead = seen >> AHEAD;
  const excited = isExcited(cell);
  if (cell < SPECIAL && !(seen & ATTACKED)) {
    const fed = isFed(cell, seen);
    if (excited && ahead === S11) return fed ? S : EMPTY;
    if (fed && (ahead === SPECIAL || ahead === S000 || ahead === (excited ? S00 : S01))) return EMPTY;
    if (!fed && excited && ahead <= S1) return cell + TO_SPECIAL;
  }
  if (cell >= SPECIAL && excited && ahead < ORDINARY) {
    if (ahead === EMPTY) return seen & SPECIAL_PULSES ? cell : atRest(cell);
    if (seen & PULSES) return ahead <= S00 ? cell - TO_SPECIAL : EMPTY;
    if (seen & IDLE_INPUTS) return ahead <= S00 ? cell : atRest(cell) - TO_SPECIAL;
  }
  return vonNeumann(cell, seen);
}

function hutton(cell: number, seen: number): number {
  if (cell < ORDINARY) return huttonBuilds(cell, seen);
  if (cell < CONFLUENT) return huttonArrow(cell, seen);
  if (!(seen & SPECIAL_PULSES) && (cell > CROSSING || (cell === CONFLUENT && isCrossroads(seen))))
    return crossing(seen);
  return vonNeumann(cell, seen);
}

const automaton = (name: string, states: number, decide: typeof vonNeumann, sees = see) =>
  foldingAutomaton(name, { states, taps: SIDES, see: sees, decide });

export const jvn29 = () => automaton('JvN29', 29, vonNeumann);
export const nobili32 = () => automaton('Nobili32', 32, nobili);
export const hutton32 = () => automaton('Hutton32', 32, hutton, huttonSees);

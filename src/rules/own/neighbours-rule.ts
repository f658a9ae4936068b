// A rule whose function is given the states of its neighbours.

import { ITSELF, reachOf, type Tap } from '../../board/neighbourhood';
import { cellInput, countCases, sizesOf } from '../../program/program';
import { withoutIdleInputs } from '../../program/table';
import { type Automaton, type Callback, UNIFORM } from '../automaton';
import { treeAutomaton } from '../tree/automaton';
import { findTree } from '../tree/tabulate';
import { type ContextKind, createContext } from './context';
import { variationOf } from './options';
import { MAX_CALLS, MAX_CASES, tabulate } from './tabulate';
import { blame, listed, reentrant, stateEntry, type UserFunction } from './user-function';
import { watchFunction, watchTable } from './watch';

type Next = (cell: number, neighbours: Uint8Array, context: object | undefined) => unknown;

const describeCase = (cell: number, neighbours: ArrayLike<number>) =>
  `cell ${cell} with neighbours ${listed(neighbours)}`;

/** The cell and each different place in a list, and where among those each entry of the list is. */
function placesIn(list: readonly Tap[]): { places: Tap[]; indices: Int32Array } {
  const places = [ITSELF];
  const side = 2 * reachOf(list) + 1;
  const known = new Map([[0, 0]]);
  const indices = Int32Array.from(list, (tap) => {
    const key = tap[1] * side + tap[0];
    if (!known.has(key)) known.set(key, places.push(tap) - 1);
    return known.get(key) as number;
  });
  return { places, indices };
}

/** `list` is the neighbourhood as the user gave it, which may name a place twice, or the cell itself. */
export function neighboursAutomaton(
  name: string,
  states: number,
  next: Next,
  list: readonly Tap[],
  context: ContextKind,
): Automaton {
  const { places, indices } = placesIn(list);
  const userFunction: UserFunction = {
    states,
    inputs: places.map(cellInput),
    context,
    original: next,
    createCaller() {
      const neighbours = new Uint8Array(list.length);
      return (values, given) => {
        for (let i = 0; i < indices.length; i++) neighbours[i] = values[indices[i]];
        return next(values[0], neighbours, given);
      };
    },
    entryOf: (answer) => stateEntry(answer, states),
    describeCase: (values) =>
      describeCase(
        values[0],
        indices.map((index) => values[index]),
      ),
  };
  const callback: Callback = {
    taps: list,
    create() {
      if (context === 'none') return (cell, neighbours) => next(cell, neighbours, undefined);
      const contextAt = createContext(context);
      return (cell, neighbours, site) => next(cell, neighbours, contextAt(site));
    },
    blame: (cell, neighbours, site, failure) => blame(userFunction, describeCase(cell, neighbours), site, failure),
  };
  const frames = reentrant(userFunction, places.length);
  const calling: Automaton = {
    ...UNIFORM,
    name,
    states,
    reach: reachOf(list),
    varies: variationOf(context),
    taps: places.slice(1),
    next(cell, neighbours, site) {
      const frame = frames.take();
      const { ask, values } = frame;
      values[0] = cell;
      for (let tap = 1; tap < values.length; tap++) values[tap] = neighbours[tap - 1];
      const state = ask(values, site);
      frames.giveBack(frame);
      return state;
    },
    compiled: false,
    callback,
  };
  if (context === 'varying') return calling;

  const recheck = watchFunction(userFunction);
  if (countCases(sizesOf(userFunction)) > MAX_CASES) return { ...calling, recheck };
  if (context === 'none') {
    const tree = findTree(calling);
    return { ...treeAutomaton(name, tree), compiled: true, recheck };
  }
  const table = tabulate(userFunction, { marksFaults: false, maxCalls: MAX_CALLS });
  if (!table) return { ...calling, recheck };
  const program = withoutIdleInputs(table);
  return { ...calling, compiled: true, program: () => program, recheck: watchTable(recheck, userFunction, table) };
}

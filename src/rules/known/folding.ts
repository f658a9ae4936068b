import { ITSELF, type Tap } from '../../board/neighbourhood';
import { type Automaton, UNIFORM } from '../automaton';
import { treeOffers } from '../tree/automaton';
import { compareTaps, growTree } from '../tree/tree';

/** A rule in which a cell gathers what matters to it from each neighbour in turn, as one number, and then decides. */
interface Folding {
  /** At most 32. */
  readonly states: number;
  readonly taps: readonly Tap[];
  /** What a cell has seen after one more neighbour. It starts with 0, and has at most 26 bits. */
  see(cell: number, seen: number, tap: number, state: number): number;
  decide(cell: number, seen: number): number;
}

/** However many cases such a rule has, its tree takes only as long to find as there are things to have seen. */
export function foldingAutomaton(name: string, { states, taps, see, decide }: Folding): Automaton {
  const grow = () => {
    const variableOrder = [ITSELF, ...[...taps].sort(compareTaps)];
    const order = variableOrder.map((tap) => taps.indexOf(tap));
    return growTree(states, variableOrder, (known, level, state) => {
      if (!level) return state;
      const cell = known & 31;
      const seen = see(cell, known >> 5, order[level], state);
      return level < taps.length ? (seen << 5) | cell : decide(cell, seen);
    });
  };
  return {
    ...UNIFORM,
    ...treeOffers(grow),
    name,
    states,
    taps,
    next(cell, neighbours) {
      let seen = 0;
      for (let tap = 0; tap < taps.length; tap++) seen = see(cell, seen, tap, neighbours[tap]);
      return decide(cell, seen);
    },
  };
}

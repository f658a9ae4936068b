// Brian Silverman's WireWorld: a head becomes a tail, a tail wire, and wire a head when one or two neighbours are heads.

import { ITSELF, MOORE_TAPS } from '../../board/neighbourhood';
import { bitInput, type CircuitProgram, cellInputs, NINE } from '../../program/circuit';
import { FoldingBuilder, inputSignals } from '../../program/folding';
import { synthesise } from '../../program/synthesis';
import { countBits } from '../../support/arithmetic';
import { once } from '../../support/cache';
import type { Automaton } from '../automaton';
import { MOORE, tabulate } from '../life/table';
import { foldingAutomaton } from './folding';

const HEAD = 1;
const TAIL = 2;
const WIRE = 3;
const USUAL_NEXT = [0, TAIL, WIRE, WIRE];

const becomesHead = (heads: number) => heads === 1 || heads === 2;

/** A plane for each state but the empty one, so that neighbours need look only at the heads. */
function wireWorldCircuit(): CircuitProgram {
  const [heads, nine] = cellInputs(NINE, 1);
  const [tail, wire] = inputSignals(2, 9);
  const gates = new FoldingBuilder(11);
  const headNetwork = synthesise(tabulate((cells) => becomesHead(countBits(cells & MOORE))));
  const fires = gates.add('and', wire, gates.include(headNetwork, nine.flat())[0]);
  return {
    encoding: [HEAD, TAIL, WIRE].map((value) => ({ mask: 0xff, value })),
    inputs: [...heads, ...[1, 2].map((plane) => bitInput(ITSELF, plane))],
    body: gates.finish([fires, nine[4][0], gates.add('or', tail, gates.add('xor', wire, fires))]),
  };
}

export function wireWorld(): Automaton {
  return {
    ...foldingAutomaton('WireWorld', {
      states: 4,
      taps: MOORE_TAPS,
      see: (_cell, heads, _tap, state) => heads + +(state === HEAD),
      decide: (cell, heads) => (cell === WIRE && becomesHead(heads) ? HEAD : USUAL_NEXT[cell]),
    }),
    circuit: once(wireWorldCircuit),
  };
}

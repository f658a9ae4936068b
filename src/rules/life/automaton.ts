// Life's family: a table says in which neighbourhoods a cell is alive next, and under Generations the others age.

import { MOORE_TAPS } from '../../board/neighbourhood';
import { OWN_CELL, type Program, sumInput } from '../../program/program';
import { createStencil } from '../../program/sums';
import { plainTable } from '../../program/table';
import { countBits } from '../../support/arithmetic';
import { boundedCache, once } from '../../support/cache';
import { type Automaton, UNIFORM } from '../automaton';
import { lifeCircuit } from './circuit';
import { bitAt, CENTRE, type IsAliveNext, lookupOf, MOORE, NEIGHBOURHOODS, nineOf, tabulate } from './table';

/** Birth counts are bits 0 to 8 of a number, and survival counts bits 9 to 17. */
const countBit = (nine: number) => 1 << (countBits(nine & MOORE) + (nine & CENTRE ? 9 : 0));
const asCounts = (bits: number) => ({ birth: bits & 511, survival: bits >> 9 });

function countsOf(isAliveNext: IsAliveNext): Automaton['counts'] {
  let living = 0;
  let dying = 0;
  for (let nine = 0; nine < NEIGHBOURHOODS; nine++) {
    if (isAliveNext(nine)) living |= countBit(nine);
    else dying |= countBit(nine);
  }
  return living & dying ? undefined : asCounts(living);
}

/** A lookup's index is the cell and one sum, in which each place weighs its own bit. */
function lookupProgram(states: number, lookup: Uint8Array): Program {
  const isAlive = new Int32Array(states).fill(1, 1, 2);
  const nine = sumInput(
    createStencil(1, (x, y) => bitAt([x, y])),
    [isAlive],
  );
  return { states, inputs: [OWN_CELL, nine], body: plainTable(lookup) };
}

/** Dying cells count as dead, and cannot be born into. */
export function lifeAutomaton(
  name: string,
  states: number,
  isAliveNext: IsAliveNext,
  shape = MOORE,
  counts?: Automaton['counts'],
): Automaton {
  const lookup = once(() =>
    lookupOf(states, (cell, nine) => (cell < 2 && isAliveNext(nine) ? 1 : cell && (cell + 1) % states)),
  );
  return {
    name,
    states,
    shape,
    counts: counts ?? (states === 2 ? countsOf(isAliveNext) : undefined),
    decays: true,
    taps: MOORE_TAPS,
    next: (cell, neighbours) => lookup()[(cell << 9) | nineOf(cell, neighbours)],
    lookup,
    program: once(() => lookupProgram(states, lookup())),
    circuit: once(() => lifeCircuit(tabulate(isAliveNext), states)),
    ...UNIFORM,
  };
}

function countsSpelling(bits: number): string {
  let digits = '';
  for (let count = 0; count < 9; count++) if ((bits >> count) & 1) digits += count;
  return digits;
}

function fromCounts(bits: number): Automaton {
  const name = `B${countsSpelling(bits)}/S${countsSpelling(bits >> 9)}`;
  return lifeAutomaton(name, 2, (nine) => bits & countBit(nine), MOORE, asCounts(bits));
}

const rulesByCounts = /* @__PURE__ */ boundedCache<number, Automaton>(64);

/** The Life-like rule with these counts, as bits 0 to 8. It builds no table until asked, so a search may make millions. */
export function lifeLike(birth: number, survival: number): Automaton {
  return rulesByCounts(birth | (survival << 9), fromCounts);
}

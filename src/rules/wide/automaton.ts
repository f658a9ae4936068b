import { nextInRanges, type Program, type Ranges, type SumInput } from '../../program/program';
import { forEachWeight } from '../../program/sums';
import { once } from '../../support/cache';
import { type Automaton, type Site, UNIFORM } from '../automaton';
import { lifeAutomaton } from '../life/automaton';
import { bitAt, CENTRE } from '../life/table';
import { shareOf, startOf, tapsOfInputs } from '../program-rule';

/** A rule of range 1 in which only live cells count is one of Life's family, and gains its circuits and HashLife. */
function asLife(name: string, { states, body }: Program<Ranges>, { stencil, least }: SumInput): Automaton {
  const isAliveNext = (nine: number) => {
    let sum = -least;
    forEachWeight(stencil, (x, y, weight) => {
      if (nine & bitAt([x, y])) sum += weight;
    });
    return nextInRanges(body, states, nine & CENTRE ? 1 : 0, sum) === 1;
  };
  return lifeAutomaton(name, states, isAliveNext);
}

export function wideAutomaton(name: string, program: Program<Ranges>): Automaton {
  const { states, inputs, body } = program;
  const sum = inputs[1] as SumInput;
  const { reach, flips } = sum.stencil;
  if (reach === 1 && sum.stateWeights[0].every((weight, state) => weight === +(state === 1))) {
    return asLife(name, program, sum);
  }
  const taps = once(() => tapsOfInputs(inputs));
  const summarise = (total: number, tap: number, state: number, site: Site) =>
    total + shareOf(sum, 0, taps()[tap], state, site);
  return {
    ...UNIFORM,
    name,
    states,
    reach,
    lattice: flips ? 2 : 1,
    tiling: flips ? 'triangles' : undefined,
    decays: true,
    get taps() {
      return taps();
    },
    next(cell, neighbours, site) {
      const total = neighbours.reduce(
        (before, state, tap) => summarise(before, tap, state, site),
        startOf(sum, cell, site),
      );
      return nextInRanges(body, states, cell, total);
    },
    summarise,
    program: () => program,
  };
}

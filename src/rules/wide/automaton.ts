import { once } from '../../support/cache';
import { type Automaton, type Site, type Tap, UNIFORM } from '../automaton';
import { lifeAutomaton } from '../life/automaton';
import { CENTRE } from '../life/table';
import { type Counting, nextState } from './counting';
import { forEachWeight, type Neighbourhood } from './neighbourhoods';
import { plainSweep } from './plain-sweep';
import { vectorSweep } from './vector-sweep';

/** Every place that counts for some cell, but the middle. */
function tapsOf({ reach, weight, flips }: Neighbourhood): Tap[] {
  const taps: Tap[] = [];
  const eitherWayUp = (x: number, y: number) => (x || y ? weight(x, y) || (flips ? weight(x, -y) : 0) : 0);
  forEachWeight({ reach, weight: eitherWayUp }, (x, y) => taps.push([x, y]));
  return taps;
}

/** A rule of range 1 in which only live cells count is one of Life's family, and gains its circuits and HashLife. */
function asLife(name: string, rule: Counting): Automaton {
  const isAliveNext = (nine: number) => {
    let count = 0;
    forEachWeight(rule.neighbourhood, (x, y, weight) => {
      count += weight * ((nine >> (4 - 3 * y - x)) & 1);
    });
    return nextState(rule, nine & CENTRE ? 1 : 0, count) === 1;
  };
  return lifeAutomaton(name, rule.states, isAliveNext);
}

export function wideAutomaton(name: string, rule: Counting): Automaton {
  const { states, neighbourhood, stateWeights } = rule;
  const { reach, weight, flips } = neighbourhood;
  if (reach === 1 && stateWeights.every((value, state) => value === +(state === 1))) return asLife(name, rule);
  const taps = once(() => tapsOf(neighbourhood));
  const summarise = (count: number, tap: number, state: number, { x, y }: Site) => {
    const [dx, dy] = taps()[tap];
    return count + (stateWeights[state] ?? 0) * weight(dx, flips && (x ^ y) & 1 ? -dy : dy);
  };
  return {
    name,
    states,
    ...UNIFORM,
    reach,
    lattice: flips ? 2 : 1,
    decays: true,
    get taps() {
      return taps();
    },
    next(cell, neighbours, site) {
      const middle = weight(0, 0) * (stateWeights[cell] ?? 0);
      const count = neighbours.reduce((total, state, tap) => summarise(total, tap, state, site), middle);
      return nextState(rule, cell, count);
    },
    summarise,
    counting: rule,
    sweep: once(() => plainSweep(rule)),
    vectorSweep: once(() => vectorSweep(rule)),
  };
}

// Two rules that take turns, in LifeViewer's notation: B3/S23|B36/S23. The first takes an even generation to an odd one.

import type { Tap } from '../board/neighbourhood';
import { once } from '../support/cache';
import { describe } from '../support/checks';
import type { Automaton, Notation } from './automaton';

type Halves = readonly [even: Automaton, odd: Automaton];

interface Alternating extends Automaton {
  readonly halves: Halves;
}

/** The two rules that take turns under an alternating rule, or any other rule by itself. */
export function halvesOf(rule: Automaton): readonly Automaton[] {
  return (rule as Partial<Alternating>).halves ?? [rule];
}

/** The neighbours of either rule, and for each rule where it lists each of them, or −1. */
function joinTaps(halves: Halves, reach: number): { taps: Tap[]; places: Int32Array[] } {
  const keyOf = ([dx, dy]: Tap) => dy * (2 * reach + 1) + dx;
  const joined = new Map(halves.flatMap((half) => half.taps.map((tap) => [keyOf(tap), tap] as const)));
  const places = halves.map((half) => {
    const placeByKey = new Map(half.taps.map((tap, place) => [keyOf(tap), place]));
    return Int32Array.from(joined.keys(), (key) => placeByKey.get(key) ?? -1);
  });
  return { taps: [...joined.values()], places };
}

function alternating(halves: Halves): Alternating {
  const [even, odd] = halves;
  const reach = Math.max(even.reach, odd.reach);
  const joined = once(() => joinTaps(halves, reach));
  const gathered = once(() => halves.map((half) => new Uint8Array(half.taps.length)));
  const circuits = once(() => halves.map((half, phase) => half.circuit?.(phase % half.phases)));
  const programs = halves.flatMap((half) => half.program ?? []);
  return {
    name: `${even.name}|${odd.name}`,
    halves,
    states: even.states,
    reach,
    phases: 2,
    lattice: Math.max(even.lattice, odd.lattice),
    tiling: even.tiling ?? odd.tiling,
    varies: false,
    decays: even.decays,
    shape: even.shape && odd.shape && even.shape | odd.shape,
    get taps() {
      return joined().taps;
    },
    next(cell, neighbours, site) {
      const phase = site.generation & 1;
      const places = joined().places[phase];
      const own = gathered()[phase];
      for (let tap = 0; tap < places.length; tap++) if (places[tap] >= 0) own[places[tap]] = neighbours[tap];
      return halves[phase].next(cell, own, site);
    },
    circuit: (phase) => (circuits().every(Boolean) ? circuits()[phase] : undefined),
    ...(programs.length === 2 && { program: (phase: number) => programs[phase](phase % halves[phase].phases) }),
  };
}

/** Reads two rules with a bar between them. Each of these notations is a family, and both rules must be of one. */
function alternatingNotation(families: readonly Notation[]): Notation {
  return (text, refuse) => {
    const parts = text.split('|', 3).map((part) => part.trim());
    if (parts.length === 1) return;
    if (parts.length > 2) refuse('has more than two rules; an alternating rule takes two, as in B3/S23|B36/S23');
    const [even, odd] = parts.map((part) => {
      const refusePart = (reason: string) => refuse(`alternates with ${describe(part)}, which ${reason}`);
      for (const family of families) {
        const rule = family(part, refusePart);
        if (rule) return { family, rule };
      }
      return refusePart('is no rule that flatlife knows');
    });
    if (even.rule.states !== odd.rule.states)
      refuse(`alternates rules of ${even.rule.states} and ${odd.rule.states} states; both take the same number`);
    // History is read with Life's family, but its states do not decay.
    if (even.family !== odd.family || even.rule.decays !== odd.rule.decays)
      refuse('alternates rules of two families; write both in one notation');
    return even.rule.name === odd.rule.name ? even.rule : alternating([even.rule, odd.rule]);
  };
}

/** These notations, and any two rules of one of them in turn. */
export function withAlternating(families: readonly Notation[]): Notation[] {
  return [alternatingNotation(families), ...families];
}

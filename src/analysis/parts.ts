// Splits an orbit into its objects: the smallest parts that would evolve the same alone.
//
// Each cell of the start begins as a part. As a period goes by, a live cell joins all that it sees, and all that it
// came from. What is left to ask is about the dead cells that see several parts, and stay dead: if one of those parts
// alone would give birth there, it needs another. That is why a table on table is one object, and a bi-block two.

import type { Tap } from '../board/neighbourhood';
import { halvesOf } from '../rules/alternating';
import { type Automaton, answerOrFault, type Site, siteAt } from '../rules/automaton';
import { dependsOnTap } from '../rules/life/table';
import { getOrCreate } from '../support/cache';
import { type Cells, moved, placeAt, placeOf, stateOf, xOf, yOf } from './cells';
import { DisjointSets } from './groups';
import { type Orbit, type Tracer, type Track, trackOf } from './orbits';

/** A live neighbour of some cell: through which tap, in what state, and of which part. */
interface Neighbour {
  readonly tap: number;
  readonly state: number;
  readonly part: number;
}

/** A dead cell that stays dead between several parts. */
interface Contact {
  readonly site: Site;
  readonly neighbours: readonly Neighbour[];
}

/** Whether a tap ever makes a difference to the rule. A hexagonal one lists all eight, and ignores two. */
function dependsOn(rule: Automaton, tap: Tap): boolean {
  return halvesOf(rule).some((half) => !half.lookup || dependsOnTap(half.lookup(), tap));
}

const relevantTaps = /* @__PURE__ */ new WeakMap<Automaton, readonly { tap: number; move: number }[]>();

/** What is seen from each place near the cells, whose parts are given in the same order. */
function neighboursByPlace(
  { rule, givenRule }: Tracer,
  cells: Cells,
  parts: readonly number[],
): Map<number, Neighbour[]> {
  const taps = getOrCreate(relevantTaps, rule, () =>
    rule.taps.flatMap((each, tap) => (dependsOn(givenRule, each) ? [{ tap, move: placeAt(...each) }] : [])),
  );
  const seen = new Map<number, Neighbour[]>();
  cells.forEach((cell, i) => {
    for (const { tap, move } of taps) {
      getOrCreate(seen, placeOf(cell) - move, () => []).push({ tap, state: stateOf(cell), part: parts[i] });
    }
  });
  return seen;
}

/** Follows the cells through one generation, joining parts and noting contacts. Returns the parts of `next`. */
function follow(
  tracer: Tracer,
  [cells, next]: readonly [Cells, Cells],
  generation: number,
  parts: readonly number[],
  { groups, contacts }: { groups: DisjointSets; contacts: Contact[] },
): number[] {
  const { rule } = tracer;
  const seen = neighboursByPlace(tracer, cells, parts);
  const partAt = new Map(cells.map((cell, i) => [placeOf(cell), parts[i]]));
  const joinAllSeen = (cell: number) => {
    const place = placeOf(cell);
    const neighbours = seen.get(place) ?? [];
    const part = partAt.get(place) ?? neighbours[0].part;
    for (const neighbour of neighbours) groups.join(part, neighbour.part);
    seen.delete(place);
    return part;
  };
  const nextParts = next.map(joinAllSeen);
  cells.forEach(joinAllSeen);
  for (const [place, neighbours] of seen) {
    if (neighbours.some(({ part }) => groups.rootOf(part) !== groups.rootOf(neighbours[0].part)))
      contacts.push({ site: { ...siteAt(generation % rule.phases), x: xOf(place), y: yOf(place) }, neighbours });
  }
  return nextParts;
}

/** Joins parts until none, alone, would give birth at a contact. */
function joinDependants(rule: Automaton, groups: DisjointSets, contacts: readonly Contact[]): void {
  const states = new Uint8Array(rule.taps.length);
  const givesBirth = ({ site, neighbours }: Contact, ...roots: number[]) => {
    states.fill(0);
    for (const { tap, state, part } of neighbours) if (roots.includes(groups.rootOf(part))) states[tap] = state;
    return answerOrFault(rule, 0, states, site) !== 0;
  };
  // Where one of several others would do, the choice waits until no join is forced, since that may settle it.
  for (let mayChoose = false; ; ) {
    const before = groups.count;
    for (const contact of contacts) {
      const roots = [...new Set(contact.neighbours.map(({ part }) => groups.rootOf(part)))];
      const dependant = roots.find((root) => givesBirth(contact, root));
      const others = roots.filter((root) => root !== dependant);
      if (dependant === undefined || (others.length > 1 && !mayChoose)) continue;
      groups.join(dependant, others.find((other) => !givesBirth(contact, dependant, other)) ?? others[0]);
      mayChoose = false;
    }
    if (groups.count === before && mayChoose) return;
    mayChoose = groups.count === before;
  }
}

function split(tracer: Tracer, orbit: Orbit): Cells[] {
  const { rule } = tracer;
  const { start, phase, period, dx, dy } = orbit;
  const found = { groups: new DisjointSets(start.length), contacts: [] };
  let cells = start;
  let parts = start.map((_, i) => i);
  let generation = phase;
  for (const next of tracer.framesOf(orbit)) {
    if (next === start) continue;
    parts = follow(tracer, [cells, next], generation++, parts, found);
    cells = next;
    if (found.groups.count === 1) return [start];
  }
  follow(tracer, [cells, moved(start, placeAt(dx, dy))], phase + period - 1, parts, found).forEach((part, i) => {
    found.groups.join(part, i);
  });
  joinDependants(rule, found.groups, found.contacts);
  return found.groups.partition(start);
}

const partsByOrbit = /* @__PURE__ */ new WeakMap<Orbit, readonly Track[]>();

/** The objects of an orbit, placed as they are in its start. */
export function partsOf(tracer: Tracer, orbit: Orbit): readonly Track[] {
  return getOrCreate(partsByOrbit, orbit, () => {
    const pieces = split(tracer, orbit);
    // Each piece evolves as it does in the whole, so it returns when the whole does, if not sooner.
    const tracks = pieces.length > 1 ? pieces.map((cells) => tracer.trace(cells, orbit.phase, orbit.period)) : [];
    return tracks.length && tracks.every((track) => !!track) ? tracks : [trackOf(orbit, 0, orbit.phase)];
  });
}

/** The objects that some tracks are made of. */
export function objectsOf(tracer: Tracer, tracks: readonly Track[]): Track[] {
  return tracks.flatMap(({ orbit, place, since }) =>
    partsOf(tracer, orbit).map((part) => trackOf(part.orbit, place + part.place, since)),
  );
}

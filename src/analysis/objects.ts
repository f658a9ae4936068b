// Objects by name, and counts of them.

import { getOrCreate } from '../support/cache';
import { areSame, type Cells } from './cells';
import {
  alternates,
  alternatingMotion,
  type Identity,
  identityOf,
  MAX_LISTED_CELLS,
  type PhasedMotion,
} from './identity';
import { NAMES } from './names';
import type { Orbit, Tracer, Track } from './orbits';
import { symmetriesOf } from './symmetry';

/** How many there are of one object, in whatever phase and orientation. */
export interface ObjectCount {
  /** As {@link identify} gives it. */
  readonly apgcode: string | null;
  /** Such as `'block'` or `'glider'`. Only the commonest objects have one. */
  readonly name: string | null;
  /** How many there are. */
  readonly count: number;
}

export type NamedIdentity = Identity & Pick<ObjectCount, 'name'>;

function* framesToCode(tracer: Tracer, orbit: Orbit, { period, phases }: PhasedMotion): Generator<Cells> {
  let age = 0;
  for (const frame of tracer.framesOf(orbit)) {
    if (age < period && (orbit.phase + age) % phases === 0) yield frame;
    age++;
  }
}

function motionOf(tracer: Tracer, orbit: Orbit): PhasedMotion {
  const { start, phase, period, dx, dy, populations } = orbit;
  const rule = tracer.givenRule;
  if (alternates(rule) && populations.reduce((a, b) => a + b) <= MAX_LISTED_CELLS) {
    const framesFrom = (first: number) =>
      tracer.framesOf({ start, phase: first, period: period + 1, frames: undefined });
    return alternatingMotion(orbit, [...framesFrom(phase)], framesFrom(phase ^ 1));
  }
  // A block rule takes both of its phases to show that nothing changes.
  const isStill = period === rule.phases && !dx && !dy && areSame(start, tracer.after(start, phase, rule.phases - 1));
  return { period: isStill ? 1 : period, dx, dy, phases: tracer.rule.phases };
}

function recognise(tracer: Tracer, orbit: Orbit): NamedIdentity {
  const rule = tracer.givenRule;
  const motion = motionOf(tracer, orbit);
  const identity = identityOf(rule, motion, orbit.start.length, framesToCode(tracer, orbit, motion));
  // Life's names suit the same shapes under its relatives, but not on another grid.
  const isOnLifesGrid = rule.reach === 1 && symmetriesOf(rule).length === 8;
  return { ...identity, name: (isOnLifesGrid && identity.apgcode && NAMES[identity.apgcode]) || null };
}

const identities = /* @__PURE__ */ new WeakMap<Orbit, NamedIdentity>();

export function identityOfOrbit(tracer: Tracer, orbit: Orbit): NamedIdentity {
  return getOrCreate(identities, orbit, () => recognise(tracer, orbit));
}

/** Compares by code unit, which unlike `localeCompare` is the same on every machine. */
export const compareText = (a: string, b: string): number => +(a > b) - +(a < b);

export const commonestFirst = (a: ObjectCount, b: ObjectCount): number =>
  b.count - a.count || +!a.apgcode - +!b.apgcode || compareText(a.apgcode ?? '', b.apgcode ?? '');

/** Counts each object `times` over. Those that have no code are counted together. */
export function countObjects(tracer: Tracer, objects: readonly Track[], times = 1): ObjectCount[] {
  const counts = new Map<string | null, ObjectCount>();
  for (const { orbit } of objects) {
    const { apgcode, name } = identityOfOrbit(tracer, orbit);
    counts.set(apgcode, { apgcode, name, count: (counts.get(apgcode)?.count ?? 0) + times });
  }
  return [...counts.values()].sort(commonestFirst);
}

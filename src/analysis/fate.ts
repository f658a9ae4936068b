// The fates that a run can be shown to have, at the age that it has reached.

import { lcm } from '../support/arithmetic';
import { provenGrowth } from './growth';
import type { History } from './history';
import { type Identity, kindOf, type Motion } from './identity';
import { countObjects, identityOfOrbit, type ObjectCount } from './objects';
import type { Tracer, Track } from './orbits';
import { objectsOf } from './parts';
import { sameVelocity, type Velocity } from './paths';
import { steadyFrom } from './series';
import { type SearchLimits, survey } from './survey';

/** What becomes of a pattern. */
export interface Fate {
  /** `stabilises` if it turns into periodic objects that never meet. A `gun` stays and fires; a `puffer` moves and leaves things behind. */
  readonly kind: Identity['kind'] | 'stabilises' | 'gun' | 'puffer';
  /**
   * The first generation at which only periodic objects are left, and none will ever meet another. For a gun or a
   * puffer, that from which its population grows steadily; if `unknown`, that at which the search ended.
   */
  readonly lifespan: number;
  /** The population at `lifespan`. */
  readonly population: number;
  /** That of the whole if it all keeps together, of a puffer's engine, or else of the part that stays. 0 if `unknown`. */
  readonly period: number;
  /** How far that moves to the right in one period. */
  readonly dx: number;
  /** How far that moves down in one period. */
  readonly dy: number;
  /** What is left, or what a gun or a puffer makes in each period, commonest first. */
  readonly objects: readonly ObjectCount[];
}

const AT_REST: Velocity = { vx: 0, vy: 0 };

export function fateOf(
  { populations }: History,
  lifespan: number,
  { kind, period, dx, dy }: Pick<Fate, 'kind'> & Motion,
  objects: readonly ObjectCount[] = [],
): Fate {
  return { kind, lifespan, population: populations[lifespan], period, dx, dy, objects };
}

/** The period and move of the objects with this velocity, along with something else of that velocity and `period`. */
function motionWith(tracer: Tracer, objects: readonly Track[], velocity: Velocity, period = 1): Motion {
  const common = objects
    .filter((object) => sameVelocity(object, velocity))
    .reduce((soFar, { orbit }) => lcm(soFar, identityOfOrbit(tracer, orbit).period), period);
  return { period: common, dx: Math.round(velocity.vx * common), dy: Math.round(velocity.vy * common) };
}

export function settledFate(history: History, limits: SearchLimits | undefined): Fate | undefined {
  const { tracer } = history;
  const { tracks, isSettled } = survey(tracer, history.cells(), history.generation, limits);
  if (!isSettled) return undefined;
  const lifespan = history.settledSince(tracks);
  const objects = objectsOf(tracer, tracks);
  const keepsTogether = objects.every((object) => sameVelocity(object, objects[0]));
  const motion = motionWith(tracer, objects, keepsTogether ? objects[0] : AT_REST);
  const kind = keepsTogether && !lifespan ? kindOf(motion) : 'stabilises';
  return fateOf(history, lifespan, { kind, ...motion }, countObjects(tracer, objects));
}

/** `populationPeriod` is the period with which the population grows. The proof may look `maxPeriod` generations ahead. */
export function growingFate(history: History, populationPeriod: number, maxPeriod: number): Fate | undefined {
  const { tracer, populations, generation } = history;
  const lifespan = steadyFrom(populations, populationPeriod);
  // The core was there when the steady growth began, so the whole pattern of that time is a measure for it.
  const maxCoreCells =
    2 * populations.slice(lifespan, lifespan + 2 * populationPeriod).reduce((a, b) => Math.max(a, b));
  const growth = provenGrowth(tracer, history.cells(), generation, { populationPeriod, maxPeriod, maxCoreCells });
  if (!growth) return undefined;
  const { period, dx, dy, made, others } = growth;
  const motion = motionWith(tracer, others, { vx: dx / period, vy: dy / period }, period);
  const objects = countObjects(tracer, made, motion.period / period);
  const kind = dx || dy ? 'puffer' : 'gun';
  return fateOf(history, lifespan, { kind, ...motion }, objects);
}

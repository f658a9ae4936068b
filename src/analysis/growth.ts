// Proves that a pattern is a gun or a puffer.
//
// Over one period, everything outside some zone, which may move, is periodic objects going their own way. The core is
// all that touches the zone. If a period later the core is back, and the only other change is that some objects have
// left it, then the same will happen in every period, so long as nothing outside ever meets anything. Paths show that.

import { areSame, type Cells, matcherOf, moved, placeAt, stateOf, together, without, xOf, yOf } from './cells';
import type { Motion } from './identity';
import { type Tracer, type Track, trackOf } from './orbits';
import { objectsOf } from './parts';
import { emptyOctagon, enclose, mayMeet, type Path, sameVelocity, streamMayMeet } from './paths';
import { Runner } from './runner';
import { MAX_REPEATS } from './series';
import { type SearchLimits, separateIsland, survey } from './survey';

interface Growth extends Motion {
  /** The objects that leave the core in each period. */
  readonly made: readonly Track[];
  /** The objects that are clear of it already. */
  readonly others: readonly Track[];
}

/** A generation as objects and the rest. The objects may yet meet. */
interface Scene {
  readonly tracer: Tracer;
  readonly limits: SearchLimits;
  readonly cells: Cells;
  readonly generation: number;
  readonly objects: readonly Track[];
  readonly rest: Cells;
}

/** How many times in a period the pattern is compared with its objects, unless that is more often than `MIN_STRIDE`. */
const SAMPLES = 64;
const MIN_STRIDE = 8;
/** How many margins are tried round a zone, and how many moves for a period, until this much work has gone on them. */
const MARGINS = 6;
const MAX_MOVES = 4;
const MAX_WORK = 2 ** 26;
/** So much of a trail has in it every way in which its objects can touch. */
const TRAIL_SAMPLED = 64;

function sceneOf(tracer: Tracer, cells: Cells, generation: number, period: number): Scene {
  const limits = { maxPeriod: period, maxGap: 8 * tracer.gap };
  const { tracks, rest } = survey(tracer, cells, generation, limits);
  const separated = rest.map((island) => separateIsland(tracer, island, generation));
  const objects = objectsOf(tracer, [...tracks, ...separated.flatMap((each) => each.tracks)]);
  return { tracer, limits, cells, generation, objects, rest: together(separated.flatMap((each) => each.rest)) };
}

/** A population can repeat sooner than its pattern, or later if what is made has phases: so divisors and multiples. */
function periodsSuggestedBy(populationPeriod: number, longest: number, phases: number): number[] {
  const periods: number[] = [];
  for (let period = phases; period <= Math.min(MAX_REPEATS * populationPeriod, longest); period += phases) {
    if ((3 * MAX_REPEATS * populationPeriod) % period === 0) periods.push(period);
  }
  return periods;
}

/** The first few moves, of at most `furthest` each way, after which all of `part` is on the runner's plane. */
function movesInto(part: Cells, runner: Runner, furthest: number): number[] {
  if (!part.length) return [0];
  const isFound = matcherOf(part, (cell) => runner.has(cell));
  const moves: number[] = [];
  for (const cell of runner.cells()) {
    const move = cell - part[0];
    const isInReach = !stateOf(move) && Math.max(Math.abs(xOf(move)), Math.abs(yOf(move))) <= furthest;
    if (isInReach && isFound(move) && moves.push(move) === MAX_MOVES) break;
  }
  return moves;
}

/** The path that holds the rest, and every cell in which the samples of a period differ from what the objects predict. */
function zoneOf({ tracer, cells, generation, objects, rest }: Scene, { period, dx, dy }: Motion, stride: number): Path {
  const [vx, vy] = [dx / period, dy / period];
  const octagon = emptyOctagon();
  enclose(octagon, rest, generation * vx, generation * vy);
  for (let now = cells, at = generation; at < generation + period; ) {
    const step = Math.min(stride, generation + period - at);
    now = tracer.after(now, at, step);
    at += step;
    const predicted = tracer.allAt(objects, at);
    for (const odd of [without(now, predicted), without(predicted, now)]) enclose(octagon, odd, at * vx, at * vy);
  }
  return { octagon, x: 0, y: 0, vx, vy };
}

/** Whether the objects outside the zone, and all that are still to be made, leave each other alone for ever. */
function staysClear({ tracer, limits, generation }: Scene, zone: Path, growth: Growth): boolean {
  const { period, dx, dy, made, others } = growth;
  const outside = [...others, ...made];
  const crosses = (first: Track) =>
    outside.some((other) => !sameVelocity(first, other) && streamMayMeet(first, zone, generation, other, tracer.gap));
  if (made.some(crosses)) return false;

  // Objects of one velocity may touch for ever without harm, as in a row of bi-blocks. Those are run together.
  const periods = 1 + Math.ceil(TRAIL_SAMPLED / period);
  const toCome = Array.from({ length: periods }, (_, i) =>
    made.map(({ orbit, place, since }) => trackOf(orbit, place + (i + 1) * placeAt(dx, dy), since + (i + 1) * period)),
  );
  const isSettled = (tracks: readonly Track[], at: number) =>
    survey(tracer, tracer.allAt(tracks, at), at, limits).isSettled;
  return isSettled(outside, generation) && isSettled([...outside, ...toCome.flat()], generation + periods * period);
}

/** `later` is the pattern a period on. */
function prove(scene: Scene, later: Cells, motion: Motion): Growth | undefined {
  const { tracer, generation, objects, rest } = scene;
  const end = generation + motion.period;
  const stride = Math.max(MIN_STRIDE, Math.ceil(motion.period / SAMPLES));
  const zone = zoneOf(scene, motion, stride);
  // The least margin is as far as a change can spread between samples. Wider ones take in streams that cross.
  for (let i = 0, margin = stride * tracer.rule.reach + tracer.gap; i < MARGINS; i++, margin *= 2) {
    const inCore = objects.filter((object) => mayMeet(object, zone, margin, generation));
    const others = objects.filter((object) => !mayMeet(object, zone, margin, generation));
    const made = inCore.filter((object) => !mayMeet(object, zone, margin, end));
    const core = moved(together([rest, tracer.allAt(inCore, generation)]), placeAt(motion.dx, motion.dy));
    if (!made.length || !areSame(later, together([core, tracer.allAt([...made, ...others], end)]))) break;
    const growth = { ...motion, made, others };
    if (staysClear(scene, zone, growth)) return growth;
  }
  return undefined;
}

/** What a run's populations suggest, and how far ahead it may be followed. */
interface GrowthHints {
  /** Its growth repeats after this many generations. */
  readonly populationPeriod: number;
  readonly maxPeriod: number;
  /** Its aperiodic part has no more cells than this, unless it is that which grows. */
  readonly maxCoreCells: number;
}

/** Looks for a period and a move after which the aperiodic cells are back, and tries a proof with each. */
export function provenGrowth(tracer: Tracer, cells: Cells, generation: number, hints: GrowthHints): Growth | undefined {
  const { reach, phases, lattice } = tracer.rule;
  const scene = sceneOf(tracer, cells, generation, hints.populationPeriod);
  if (scene.rest.length > hints.maxCoreCells) return undefined;
  const ahead = new Runner(tracer.rule);
  ahead.load(cells, generation);
  const maxWork = tracer.work + MAX_WORK;
  for (const period of periodsSuggestedBy(hints.populationPeriod, hints.maxPeriod, phases)) {
    ahead.advance(generation + period - ahead.generation);
    for (const move of movesInto(scene.rest, ahead, period * reach)) {
      const [dx, dy] = [xOf(move), yOf(move)];
      const growth = dx % lattice || dy % lattice ? undefined : prove(scene, ahead.cells(), { period, dx, dy });
      if (growth || tracer.work > maxWork) return growth;
    }
  }
  return undefined;
}

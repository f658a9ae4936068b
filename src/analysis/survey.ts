// Sorts cells into periodic things that leave each other alone, and the rest.
//
// Cells that share no neighbour cannot act on each other. So if each island returns to its shape when run alone, and
// no two of their paths ever come that close, the whole is known for all time. Islands that stay that close are
// run together. One that does not return may be a piece of something larger, such as a queen bee between its blocks.

import { type Cells, MAX_COORDINATE, together } from './cells';
import { DisjointSets, islandsOf } from './groups';
import type { Tracer, Track } from './orbits';
import { emptyOctagon, enclose, forEachNearPair, mayMeet, type Path, sameVelocity } from './paths';
import { MAX_REPEATS } from './series';

/** Nearly every object's period is within this. */
const SHORT_PERIOD = 60;
/** A survey tries no more groups once it has spent this much work on ones that were not periodic. */
const MAX_WASTED = 2 ** 23;

/** How hard to look for objects that fall into several islands, or have a long period. */
export interface SearchLimits {
  readonly maxPeriod: number;
  readonly maxGap: number;
}

/** Looks at groups of any width. */
export const limitsUpTo = (maxPeriod: number): SearchLimits => ({ maxPeriod, maxGap: 4 * MAX_COORDINATE });

/** The limits for a pattern whose population repeats every `populationPeriod` generations. */
export const limitsFor = (populationPeriod: number): SearchLimits => limitsUpTo(MAX_REPEATS * populationPeriod);

interface Survey {
  /** Each is periodic alone, and those with one velocity never meet. */
  readonly tracks: readonly Track[];
  readonly rest: readonly Cells[];
  /** Whether there is no rest, and no tracks ever meet. */
  readonly isSettled: boolean;
}

interface Group {
  readonly cells: Cells;
  readonly track: Track | undefined;
}

interface Periodic extends Group {
  readonly track: Track;
}

const traced = (tracer: Tracer, cells: Cells, generation: number, longest: number): Group => ({
  cells,
  track: tracer.trace(cells, generation, Math.max(longest, SHORT_PERIOD)),
});

const pathOf = ({ cells, track }: Group): Path =>
  track ?? { octagon: enclose(emptyOctagon(), cells, 0, 0), x: 0, y: 0, vx: 0, vy: 0 };

const cellsOf = (groups: readonly Group[]) => together(groups.map(({ cells }) => cells));

const isPeriodic = (group: Group): group is Periodic => !!group.track;

/** Gathers round each seed the groups that lie within `gap` of it, and that may join it. */
function gather(
  groups: readonly Group[],
  gap: number,
  generation: number,
  isSeed: (group: Group) => boolean,
  mayJoin: (a: Group, b: Group) => boolean = () => true,
): Group[][] {
  const gathered = new DisjointSets(groups.length);
  const join = (a: number, b: number) => mayJoin(groups[a], groups[b]) && gathered.join(a, b);
  forEachNearPair(groups.map(pathOf), (i) => isSeed(groups[i]), gap, generation, join);
  return gathered.partition(groups);
}

const moveTogether = (a: Group, b: Group) => isPeriodic(a) && isPeriodic(b) && sameVelocity(a.track, b.track);

/** Runs as one the tracks that stay close for ever. */
function joinClose(tracer: Tracer, groups: readonly Group[], generation: number, longest: number): readonly Group[] {
  const clusters = gather(groups, tracer.gap, generation, isPeriodic, moveTogether);
  if (clusters.length === groups.length) return groups;
  const joined = clusters.map((cluster) =>
    cluster.length > 1 ? traced(tracer, cellsOf(cluster), generation, longest) : cluster[0],
  );
  return joinClose(tracer, joined, generation, longest);
}

/** The groups that are not periodic, or may meet one with another velocity. */
function unsettledAmong(groups: readonly Group[], gap: number, generation: number): Set<Group> {
  const unsettled = new Set(groups.filter((group) => !isPeriodic(group)));
  for (let unchecked = groups.filter(isPeriodic); unchecked.length; ) {
    const [{ track: first }] = unchecked;
    const alike = unchecked.filter(({ track }) => sameVelocity(track, first));
    unchecked = unchecked.filter(({ track }) => !sameVelocity(track, first));
    for (const a of alike) {
      for (const b of unchecked) if (mayMeet(a.track, b.track, gap, generation)) unsettled.add(a).add(b);
    }
  }
  return unsettled;
}

/** Runs each unsettled group with all that lies ever further round it, and joins those that then prove periodic. */
function widened(tracer: Tracer, start: readonly Group[], generation: number, limits: SearchLimits): readonly Group[] {
  const { maxPeriod, maxGap } = limits;
  const maxWork = tracer.work + MAX_WASTED;
  let groups = start;
  let unsettled = unsettledAmong(start, tracer.gap, generation);
  /** How many cells there were in the last failure that began with each cell. */
  const failures = new Map<number, number>();
  const joinIfPeriodic = (near: readonly Group[]): readonly Group[] => {
    if ((near.length === 1 && isPeriodic(near[0])) || tracer.work > maxWork) return near;
    const cells = cellsOf(near);
    if (failures.get(cells[0]) === cells.length) return near;
    const whole = traced(tracer, cells, generation, maxPeriod);
    if (isPeriodic(whole)) return [whole];
    failures.set(cells[0], cells.length);
    return near;
  };
  for (let gap = tracer.gap; unsettled.size && gap <= maxGap && tracer.work <= maxWork; gap *= 2) {
    const known = new Set(groups);
    const gathered = gather(groups, gap, generation, (group) => unsettled.has(group));
    groups = joinClose(tracer, gathered.flatMap(joinIfPeriodic), generation, maxPeriod);
    if (gathered.length === 1) break;
    if (groups.some((group) => !known.has(group))) unsettled = unsettledAmong(groups, tracer.gap, generation);
  }
  return groups;
}

/** Without `limits`, it finds only what is plain to see, which is quick. */
export function survey(tracer: Tracer, cells: Cells, generation: number, limits?: SearchLimits): Survey {
  const islands = islandsOf(cells, tracer.gap).map((island) => traced(tracer, island, generation, SHORT_PERIOD));
  const plain = joinClose(tracer, islands, generation, SHORT_PERIOD);
  const groups = limits ? widened(tracer, plain, generation, limits) : plain;
  const rest = groups.filter((group) => !isPeriodic(group)).map((group) => group.cells);
  const tracks = groups.filter(isPeriodic).map(({ track }) => track);
  return { tracks, rest, isSettled: !rest.length && !unsettledAmong(groups, tracer.gap, generation).size };
}

/**
 * Guesses which pieces of an aperiodic island are objects that merely lie close by, as a trail does behind its puffer.
 * Nothing here shows that they are left alone.
 */
export function separateIsland(tracer: Tracer, island: Cells, generation: number): Pick<Survey, 'tracks' | 'rest'> {
  const tracks: Track[] = [];
  const isAperiodic = (piece: Cells) => {
    const track = tracer.trace(piece, generation, SHORT_PERIOD);
    if (track) tracks.push(track);
    return !track;
  };
  const aperiodic = islandsOf(island, tracer.rule.reach).filter(isAperiodic);
  return { tracks, rest: islandsOf(together(aperiodic), tracer.gap).filter(isAperiodic) };
}

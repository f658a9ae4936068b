// Sorts cells into periodic things that leave each other alone, and the rest.
//
// Cells that share no neighbour cannot act on each other. So if each island returns to its shape when run alone, and
// no two of their paths ever come that close, the whole is known for all time. Islands that keep company are run
// together. One that does not return may be a piece of something larger, such as a queen bee between its blocks.

import { type Cells, FURTHEST, together } from './cells';
import { Groups, islandsOf } from './groups';
import type { Tracer, Track } from './orbits';
import { emptyOctagon, enclose, forEachNearPair, mayMeet, type Path, sameVelocity } from './paths';
import { MAX_REPEATS } from './series';

/** Nearly every object's period is within this. */
const SHORT_PERIOD = 60;
/** A survey tries no more groups once it has wasted this much work on them. */
const MAX_WASTED = 2 ** 23;

/** How hard to look for objects that fall into several islands, or have a long period. */
export interface Effort {
  readonly longestPeriod: number;
  readonly widestGap: number;
}

/** Looks at groups of any width. */
export const effortUpTo = (longestPeriod: number): Effort => ({ longestPeriod, widestGap: 4 * FURTHEST });

/** The effort for a pattern whose population repeats every `rhythm` generations. */
export const effortFor = (rhythm: number): Effort => effortUpTo(MAX_REPEATS * rhythm);

export interface Survey {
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

/** Gathers groups that lie within `gap` of one that `draws` them, and that `belong` with it. */
function gather(
  groups: readonly Group[],
  gap: number,
  generation: number,
  draws: (group: Group) => boolean,
  belong: (a: Group, b: Group) => boolean = () => true,
): Group[][] {
  const gathered = new Groups(groups.length);
  const join = (a: number, b: number) => belong(groups[a], groups[b]) && gathered.join(a, b);
  forEachNearPair(groups.map(pathOf), (i) => draws(groups[i]), gap, generation, join);
  return gathered.deal(groups);
}

const keepCompany = (a: Group, b: Group) => isPeriodic(a) && isPeriodic(b) && sameVelocity(a.track, b.track);

/** Runs as one the tracks that stay close for ever. */
function withCompany(tracer: Tracer, groups: readonly Group[], generation: number, longest: number): readonly Group[] {
  const companies = gather(groups, tracer.gap, generation, isPeriodic, keepCompany);
  if (companies.length === groups.length) return groups;
  const joined = companies.map((company) =>
    company.length > 1 ? traced(tracer, cellsOf(company), generation, longest) : company[0],
  );
  return withCompany(tracer, joined, generation, longest);
}

/** The groups that are not periodic, or may meet one with another velocity. */
function troubledAmong(groups: readonly Group[], gap: number, generation: number): Set<Group> {
  const troubled = new Set(groups.filter((group) => !isPeriodic(group)));
  for (let unchecked = groups.filter(isPeriodic); unchecked.length; ) {
    const [{ track: first }] = unchecked;
    const fleet = unchecked.filter(({ track }) => sameVelocity(track, first));
    unchecked = unchecked.filter(({ track }) => !sameVelocity(track, first));
    for (const a of fleet) {
      for (const b of unchecked) if (mayMeet(a.track, b.track, gap, generation)) troubled.add(a).add(b);
    }
  }
  return troubled;
}

/** Runs each troubled group with all that lies ever further round it, and joins those that then prove periodic. */
function widened(tracer: Tracer, start: readonly Group[], generation: number, effort: Effort): readonly Group[] {
  const { longestPeriod, widestGap } = effort;
  const mostWork = tracer.work + MAX_WASTED;
  let groups = start;
  let troubled = troubledAmong(start, tracer.gap, generation);
  /** How many cells there were in the last failure that began with each cell. */
  const failures = new Map<number, number>();
  const joinIfPeriodic = (near: readonly Group[]): readonly Group[] => {
    if ((near.length === 1 && isPeriodic(near[0])) || tracer.work > mostWork) return near;
    const cells = cellsOf(near);
    if (failures.get(cells[0]) === cells.length) return near;
    const whole = traced(tracer, cells, generation, longestPeriod);
    if (isPeriodic(whole)) return [whole];
    failures.set(cells[0], cells.length);
    return near;
  };
  for (let gap = tracer.gap; troubled.size && gap <= widestGap && tracer.work <= mostWork; gap *= 2) {
    const known = new Set(groups);
    const gathered = gather(groups, gap, generation, (group) => troubled.has(group));
    groups = withCompany(tracer, gathered.flatMap(joinIfPeriodic), generation, longestPeriod);
    if (gathered.length === 1) break;
    if (groups.some((group) => !known.has(group))) troubled = troubledAmong(groups, tracer.gap, generation);
  }
  return groups;
}

/** Without an `effort`, it finds only what is plain to see, which is quick. */
export function survey(tracer: Tracer, cells: Cells, generation: number, effort?: Effort): Survey {
  const islands = islandsOf(cells, tracer.gap).map((island) => traced(tracer, island, generation, SHORT_PERIOD));
  const plain = withCompany(tracer, islands, generation, SHORT_PERIOD);
  const groups = effort ? widened(tracer, plain, generation, effort) : plain;
  const rest = groups.filter((group) => !isPeriodic(group)).map((group) => group.cells);
  const tracks = groups.filter(isPeriodic).map(({ track }) => track);
  return { tracks, rest, isSettled: !rest.length && !troubledAmong(groups, tracer.gap, generation).size };
}

/**
 * Guesses which pieces of a restless island are objects that merely lie close by, as a trail does behind its puffer.
 * Nothing here shows that they are left alone.
 */
export function peel(tracer: Tracer, island: Cells, generation: number): Pick<Survey, 'tracks' | 'rest'> {
  const tracks: Track[] = [];
  const isRestless = (piece: Cells) => {
    const track = tracer.trace(piece, generation, SHORT_PERIOD);
    if (track) tracks.push(track);
    return !track;
  };
  const restless = islandsOf(island, tracer.rule.reach).filter(isRestless);
  return { tracks, rest: islandsOf(together(restless), tracer.gap).filter(isRestless) };
}

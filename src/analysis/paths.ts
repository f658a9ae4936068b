// Whether things that move at a steady speed can ever come near each other, without running them.
//
// Each is wrapped in an octagon that holds all of its phases and moves with it. Two octagons are apart if their projections
// on any of four axes are: x, y, x + y and x − y. The diagonal two let a glider pass close by a corner.

import type { Box } from '../pattern/box';
import { type Cells, xOf, yOf } from './cells';

const AXES = 4;
/** Speeds are fractions, so sums of them are rounded. This errs towards a meeting. */
const SLACK = 1e-6;
/** Paths lie in a row if they spread this many times as far across as down. */
const ROW_SHAPE = 8;

export interface Velocity {
  readonly vx: number;
  readonly vy: number;
}

/** The least and the greatest projection on each axis in turn. */
export type Octagon = readonly number[];

/** An octagon on the move, which at generation g has been moved by (x + g × vx, y + g × vy). */
export interface Path extends Velocity {
  readonly octagon: Octagon;
  readonly x: number;
  readonly y: number;
}

const projectionOn = (axis: number, x: number, y: number) =>
  axis === 0 ? x : axis === 1 ? y : axis === 2 ? x + y : x - y;

/** How long the projection is of a step of `distance` along both x and y. */
const longestProjection = (axis: number, distance: number) => (axis < 2 ? distance : 2 * distance) + SLACK;

export const sameVelocity = (a: Velocity, b: Velocity): boolean => a.vx === b.vx && a.vy === b.vy;

export const emptyOctagon = (): number[] => Array.from({ length: 2 * AXES }, (_, i) => (i % 2 ? -Infinity : Infinity));

/** Grows an octagon to hold cells, which count from (x, y). */
export function enclose(octagon: number[], cells: Cells, x: number, y: number): Octagon {
  for (const cell of cells) {
    for (let axis = 0; axis < AXES; axis++) {
      const projection = projectionOn(axis, xOf(cell) - x, yOf(cell) - y);
      octagon[2 * axis] = Math.min(octagon[2 * axis], projection);
      octagon[2 * axis + 1] = Math.max(octagon[2 * axis + 1], projection);
    }
  }
  return octagon;
}

/** The path of a rectangle that stands still. */
export function pathOfBox({ x, y, width, height }: Box): Path {
  const [right, bottom] = [width - 1, height - 1];
  return { octagon: [0, right, 0, bottom, 0, right + bottom, -bottom, right], x, y, vx: 0, vy: 0 };
}

/** Whether the paths come within `gap` of each other at some generation from `from` to `until`. */
export function mayMeet(a: Path, b: Path, gap: number, from: number, until = Infinity): boolean {
  let first = from;
  let last = until;
  for (let axis = 0; axis < AXES; axis++) {
    // They overlap on this axis while a has gained between `least` and `most` on b.
    const lead = projectionOn(axis, a.x - b.x, a.y - b.y);
    const least = b.octagon[2 * axis] - a.octagon[2 * axis + 1] - longestProjection(axis, gap) - lead;
    const most = b.octagon[2 * axis + 1] - a.octagon[2 * axis] + longestProjection(axis, gap) - lead;
    const speed = projectionOn(axis, a.vx - b.vx, a.vy - b.vy);
    if (Math.abs(speed) > SLACK ** 2) {
      first = Math.max(first, (speed > 0 ? least : most) / speed);
      last = Math.min(last, (speed > 0 ? most : least) / speed);
      if (first > last) return false;
    } else if (least > 0 || most < 0) return false;
  }
  return true;
}

/** Where a path's projection on x or y starts (side 0) or ends (side 1). */
function edgeOf({ octagon, x, y, vx, vy }: Path, axis: number, side: number, generation: number): number {
  return octagon[2 * axis + side] + (axis ? y + generation * vy : x + generation * vx);
}

function spreadOf(paths: readonly Path[], axis: number, generation: number): number {
  let least = Infinity;
  let most = -Infinity;
  for (const path of paths) {
    least = Math.min(least, edgeOf(path, axis, 0, generation));
    most = Math.max(most, edgeOf(path, axis, 0, generation));
  }
  return most - least;
}

/** Visits each pair of paths that lie within `gap` of each other at this generation, and of which one `matters`. */
export function forEachNearPair(
  paths: readonly Path[],
  matters: (path: number) => boolean,
  gap: number,
  generation: number,
  visit: (a: number, b: number) => void,
): void {
  // A sweep in which each path is compared with those that start before it ends. Paths mostly come in reading order, so
  // it goes downwards, unless they lie in a row.
  const axis = spreadOf(paths, 0, generation) > ROW_SHAPE * spreadOf(paths, 1, generation) ? 0 : 1;
  const starts = paths.map((path) => edgeOf(path, axis, 0, generation));
  const all = paths.map((_, i) => i).sort((a, b) => starts[a] - starts[b]);
  const chosen = all.filter(matters);
  for (let rank = 0, chosenPassed = 0; rank < all.length; rank++) {
    const a = all[rank];
    const isChosen = chosen[chosenPassed] === a;
    const later = isChosen ? all : chosen;
    if (isChosen) chosenPassed++;
    const end = edgeOf(paths[a], axis, 1, generation) + gap + SLACK;
    for (let i = isChosen ? rank + 1 : chosenPassed; i < later.length && starts[later[i]] <= end; i++) {
      if (mayMeet(paths[a], paths[later[i]], gap, generation, generation)) visit(a, later[i]);
    }
  }
}

/**
 * Whether a stream may ever come within `gap` of `other`. The stream is `first`, which sets out at generation `from`,
 * and a copy of it for each later generation, which sets out from where `source` has got to by then.
 */
export function streamMayMeet(first: Path, source: Velocity, from: number, other: Path, gap: number): boolean {
  // A meeting is a delay and an age, neither below 0, that meet every limit: perDelay × delay + perAge × age ≤ bound.
  const limits = [{ perDelay: 0, perAge: -1, bound: 0 }];
  const [vx, vy] = [first.vx - other.vx, first.vy - other.vy];
  for (let axis = 0; axis < AXES; axis++) {
    const lead = projectionOn(axis, first.x - other.x + from * vx, first.y - other.y + from * vy);
    const perDelay = projectionOn(axis, source.vx - other.vx, source.vy - other.vy);
    const perAge = projectionOn(axis, vx, vy);
    const room = longestProjection(axis, gap);
    limits.push(
      { perDelay, perAge, bound: other.octagon[2 * axis + 1] - first.octagon[2 * axis] + room - lead },
      {
        perDelay: -perDelay,
        perAge: -perAge,
        bound: first.octagon[2 * axis + 1] - other.octagon[2 * axis] + room + lead,
      },
    );
  }

  // Fourier and Motzkin's elimination: some age will do if each of its upper limits lies above each of its lower ones.
  let least = 0;
  let most = Infinity;
  const limitDelay = (perDelay: number, bound: number) => {
    if (perDelay > SLACK ** 2) most = Math.min(most, bound / perDelay);
    else if (perDelay < -(SLACK ** 2)) least = Math.max(least, bound / perDelay);
    else if (bound < 0) most = -1;
  };
  for (const upper of limits) {
    if (upper.perAge === 0) limitDelay(upper.perDelay, upper.bound);
    if (upper.perAge <= 0) continue;
    for (const lower of limits) {
      const weight = -lower.perAge / upper.perAge;
      if (weight > 0) limitDelay(lower.perDelay + weight * upper.perDelay, lower.bound + weight * upper.bound);
    }
  }
  return least <= most;
}

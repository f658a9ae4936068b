// Every kind of edge is one idea, the Amstrad CPC's: ghost cells surround the board, as deep as the rule reaches, and
// each ghost copies a cell inside it or is fixed. Engines see only this map, never the policy that it came from.

import { watchAnswers } from '../support/answer-watch';
import { countPassing } from '../support/arithmetic';
import { boundedCache } from '../support/cache';
import { type Edges, type SourceFinder, sourcesFor } from './edges';

export interface EdgeMap {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  readonly sourceOf: SourceFinder;
  /** Whether the board's own outer ring dies after each step. */
  readonly clearsRing: boolean;
  /** Whether sources are evenly spaced along each side. Ours are, but a user's function may do anything between two ghosts. */
  readonly isStraight: boolean;
  /** Whether the ghosts are all dead, all alive, or those of a torus with no shift. */
  readonly isPlain: boolean;
  /** For a user's function: asks about a few ghosts again, and throws if an answer has changed. */
  readonly recheck?: () => void;
}

/** At most this many ghosts are watched, evenly spread. */
const MAX_WATCHED = 1 << 14;

function watchGhosts({ width, height, depth, sourceOf }: EdgeMap): () => void {
  const across = width + 2 * depth;
  const inRows = 2 * depth * across;
  const ghosts = inRows + 2 * depth * height;
  const count = Math.min(ghosts, MAX_WATCHED);
  const outside = (ring: number, side: number) => (ring < depth ? -1 - ring : side + ring - depth);
  const placeOf = (question: number): [number, number] => {
    const ghost = Math.floor((question * ghosts) / count);
    if (ghost < inRows) return [(ghost % across) - depth, outside(Math.floor(ghost / across), height)];
    return [outside(Math.floor((ghost - inRows) / height), width), (ghost - inRows) % height];
  };
  const watch = watchAnswers(count, (question) => sourceOf(...placeOf(question)));
  return () => {
    const changed = watch.findChangeOnUse();
    if (changed === undefined) return;
    throw new TypeError(
      `edges has changed its answer for (${placeOf(changed).join(', ')}), and the old one is kept; ` +
        'for other edges, make a new function and pass that',
    );
  };
}

const edgeMaps = /* @__PURE__ */ boundedCache<string, EdgeMap>(64);

/**
 * The map of checked `edges` at this size, for a rule of this reach and so many states. Boards of one size and named or
 * plain-data edges share one map.
 */
export function compileEdges(edges: Edges, width: number, height: number, depth = 1, states = 2): EdgeMap {
  const build = () => ({
    width,
    height,
    depth,
    sourceOf: sourcesFor(edges, width, height, states),
    clearsRing: edges === 'dead-border',
    isStraight: typeof edges !== 'function',
    isPlain: edges === 'torus' || edges === 'dead-outside' || edges === 'alive-outside',
  });
  if (typeof edges === 'function') {
    const map = build();
    return { ...map, recheck: watchGhosts(map) };
  }
  const policy = typeof edges === 'string' ? edges : [edges.kind, edges.twist, edges.shiftX, edges.shiftY];
  return edgeMaps(`${[width, height, depth, policy]}`, build);
}

/** `length` places from (x, y) on, along a row or down a column. */
export type Stretch = readonly [x: number, y: number, isDown: 0 | 1, length: number];

/** All the ghosts, ring by ring. */
export function ghostStretches({ width, height, depth }: EdgeMap): Stretch[] {
  const stretches: Stretch[] = [];
  for (let out = 1; out <= depth; out++) {
    stretches.push([-out, 0, 1, height], [width - 1 + out, 0, 1, height]);
    for (const y of [-out, height - 1 + out])
      stretches.push([0, y, 0, width], [-depth, y, 0, depth], [width, y, 0, depth]);
  }
  return stretches;
}

/** The cells that die after each step. */
export function ringStretches({ width, height, clearsRing }: EdgeMap): Stretch[] {
  if (!clearsRing) return [];
  return [
    [0, 0, 0, width],
    [0, height - 1, 0, width],
    [0, 0, 1, height],
    [width - 1, 0, 1, height],
  ];
}

/** Evenly spaced addresses, each to be copied from another such. A fixed one has the source `-1 - state`. */
export interface Line {
  readonly target: number;
  readonly targetStride: number;
  readonly source: number;
  readonly sourceStride: number;
  readonly pairs: number;
}

/** Addresses as far apart as this are never in one line, so that an engine can keep some apart. */
export const FAR_APART = 1e12;

/** A stretch as the fewest lines, for an engine that keeps place (x, y) at an address of 0 or more. */
export function linesAlong(
  { width, height, sourceOf, isStraight }: EdgeMap,
  [left, top, isDown, length]: Stretch,
  addressOf: (x: number, y: number) => number,
): Line[] {
  const pairAt = (i: number) => {
    const [x, y] = isDown ? [left, top + i] : [left + i, top];
    const index = sourceOf(x, y);
    return [addressOf(x, y), index < 0 ? index : addressOf(index % width, Math.floor(index / width))];
  };
  const lines: Line[] = [];
  for (let done = 0; done < length; ) {
    const [target, source] = pairAt(done);
    const [nextTarget, nextSource] = pairAt(Math.min(done + 1, length - 1));
    const targetStride = nextTarget - target;
    const sourceStride = source < 0 ? 0 : nextSource - source;
    const isInLine = (i: number) => {
      const [to, from] = pairAt(done + i);
      const isNear = Math.abs(to - target) + Math.abs(from - source) < FAR_APART / 2 && from < 0 === source < 0;
      return isNear && to === target + i * targetStride && from === source + i * sourceStride;
    };
    const leap = isStraight && length <= (isDown ? height : width) ? length - done - 1 : 1;
    const pairs = countPassing(length - done, isInLine, leap);
    lines.push({ target, targetStride, source, sourceStride, pairs });
    done += pairs;
  }
  return lines;
}

export function forEachGhost(map: EdgeMap, visit: (x: number, y: number, source: number) => void): void {
  for (const [left, top, isDown, length] of ghostStretches(map)) {
    for (let i = 0; i < length; i++) {
      const [x, y] = isDown ? [left, top + i] : [left + i, top];
      visit(x, y, map.sourceOf(x, y));
    }
  }
}

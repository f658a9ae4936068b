// The kinds of edge that a board may have, and what each says lies at a place outside it.

import { modulo } from '../support/arithmetic';
import { checkChoice, checkInteger, checkOptions, describe } from '../support/checks';

/** Every {@link EdgeName}, for a menu. */
export const edgeNames: readonly EdgeName[] = /* @__PURE__ */ Object.freeze([
  'dead-outside',
  'dead-border',
  'alive-outside',
  'torus',
  'klein-bottle',
  'cross-surface',
  'sphere',
]);

/**
 * - `dead-outside`: cells beyond the edge count as dead.
 * - `dead-border`: the board's own outer ring is dead after every step.
 * - `alive-outside`: cells beyond the edge count as alive.
 * - `torus`, `klein-bottle`, `cross-surface`, `sphere`: the edges are joined. A sphere is square.
 */
export type EdgeName =
  'dead-outside' | 'dead-border' | 'alive-outside' | 'torus' | 'klein-bottle' | 'cross-surface' | 'sphere';

/** Golly's shifted and twisted grids. At most one pair of edges is shifted: on a Klein bottle, the twisted pair. */
export interface JoinedEdges {
  /** The surface that the joined edges make. */
  readonly kind: 'torus' | 'klein-bottle';
  /** Which edges of a Klein bottle join reversed: `horizontal` is top and bottom. Default `vertical`, left and right. */
  readonly twist?: 'horizontal' | 'vertical' | undefined;
  /** How far the top and bottom edges slide along each other, as in Golly's `:T30+5,20`. */
  readonly shiftX?: number | undefined;
  /** How far the left and right edges slide along each other, as in Golly's `:T30,20+5`. */
  readonly shiftY?: number | undefined;
}

/**
 * Says what stands at (x, y), which lies outside the board but within the rule's reach: the board's cell at `[x, y]`, a
 * fixed state, or null for a dead cell. Its answers are remembered for each size, so they must depend on the arguments alone.
 */
export type EdgePolicy = (
  x: number,
  y: number,
  width: number,
  height: number,
) => readonly [number, number] | number | null;

/** What lies beyond the edges of a board. */
export type Edges = EdgeName | JoinedEdges | EdgePolicy;

const JOINED_KEYS = ['kind', 'twist', 'shiftX', 'shiftY'];
const JOINED_KINDS = ['torus', 'klein-bottle'];
const TWISTS = ['horizontal', 'vertical'];

export function checkEdges(edges: Edges): void {
  if (typeof edges === 'function') return;
  if ((edges as string) === 'unbounded') {
    throw new RangeError('edges is "unbounded", which no board is; use createWorld or createUniverse');
  }
  if (typeof edges !== 'object' || !edges) {
    checkChoice('edges', edges, edgeNames);
    return;
  }
  checkOptions('edges', edges, JOINED_KEYS);
  const { kind, twist = 'vertical', shiftX = 0, shiftY = 0 } = edges;
  checkChoice('edges.kind', kind, JOINED_KINDS);
  checkChoice('edges.twist', twist, TWISTS);
  checkInteger('edges.shiftX', shiftX);
  checkInteger('edges.shiftY', shiftY);
  const untwistedShift = twist === 'vertical' ? shiftX : shiftY;
  if (kind === 'torus' ? edges.twist || (shiftX && shiftY) : untwistedShift) {
    throw new RangeError(
      `edges is ${JSON.stringify(edges)}; a torus takes one shift and no twist, a klein-bottle a shift of its twisted edges`,
    );
  }
}

/** A torus or a Klein bottle in its long form, and undefined for other edges. */
export function joinsOf(edges: Edges): JoinedEdges | undefined {
  if (edges === 'torus' || edges === 'klein-bottle') return { kind: edges };
  return typeof edges === 'object' ? edges : undefined;
}

/** Edges that a later change to the caller's object cannot reach. */
export function frozenEdges(edges: Edges): Edges {
  return typeof edges === 'object' ? Object.freeze({ ...edges }) : edges;
}

export function sameEdges(a: Edges, b: Edges): boolean {
  if (typeof a !== 'object' || typeof b !== 'object') return a === b;
  return a.kind === b.kind && a.twist === b.twist && a.shiftX === b.shiftX && a.shiftY === b.shiftY;
}

/** A source says what stands at a place outside: the index of a cell, or `-1 - state` for a fixed state, as these are. */
const DEAD = -1;
export const ALIVE = -2;

export type SourceFinder = (x: number, y: number) => number;

/** How many whole sides lie before this place. Plain division would round near 2^53. */
function crossings(place: number, side: number): number {
  const rest = place % side;
  return (place - rest) / side - +(rest < 0);
}

/** Where a place along one pair of edges comes out, when that pair has been crossed this many times. */
function wrapped(place: number, side: number, times: number, shift: number, isTwisted: boolean): number {
  const near = place % side;
  if (isTwisted) return modulo(times % 2 ? -1 - near - (shift % side) : near, side);
  return modulo(near + (shift && Number((BigInt(times) * BigInt(shift)) % BigInt(side))), side);
}

/** The sources of a torus or a Klein bottle, which are exact at any safe integer. */
export function joinedSources(edges: JoinedEdges, width: number, height: number): SourceFinder {
  const { kind, shiftX = 0, shiftY = 0 } = edges;
  const twist = kind === 'klein-bottle' && (edges.twist ?? 'vertical');
  return (x, y) =>
    wrapped(y, height, crossings(x, width), shiftY, twist === 'vertical') * width +
    wrapped(x, width, crossings(y, height), shiftX, twist === 'horizontal');
}

function customSources(policy: EdgePolicy, width: number, height: number, states: number): SourceFinder {
  const within = (value: number, size: number) => Number.isInteger(value) && value >= 0 && value < size;
  return (x, y) => {
    const cell = policy(x, y, width, height);
    if (cell === null) return DEAD;
    if (typeof cell === 'number' && within(cell, states)) return -1 - cell;
    const isPair = Array.isArray(cell) && cell.length === 2;
    if (isPair && within(cell[0], width) && within(cell[1], height)) return cell[1] * width + cell[0];
    throw new (isPair || typeof cell === 'number' ? RangeError : TypeError)(
      `edges gave ${isPair ? `[${cell}]` : describe(cell)} for (${x}, ${y}); it takes null, a state from 0 to ${states - 1}, or [x, y] on the ${width}×${height} board`,
    );
  };
}

/** The sources of any edges. A sphere and a cross-surface answer only for the places that touch the board. */
export function sourcesFor(edges: Edges, width: number, height: number, states = 256): SourceFinder {
  if (typeof edges === 'function') return customSources(edges, width, height, states);
  const joins = joinsOf(edges);
  if (joins) return joinedSources(joins, width, height);
  if (edges !== 'sphere' && edges !== 'cross-surface') return () => (edges === 'alive-outside' ? ALIVE : DEAD);
  if (edges === 'sphere' && width !== height) {
    throw new RangeError(`the board is ${width}×${height}; a sphere takes a square one`);
  }
  return (x, y) => {
    const nearX = Math.min(Math.max(x, 0), width - 1);
    const nearY = Math.min(Math.max(y, 0), height - 1);
    const nearest = nearY * width + nearX;
    // On both surfaces a corner cell is its own neighbour.
    if (nearX !== x && nearY !== y) return nearest;
    return edges === 'sphere' ? nearX * width + nearY : width * height - 1 - nearest;
  };
}

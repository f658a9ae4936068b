import { checkChoice, checkInteger, checkOptions } from '../support/checks';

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
  if (kind === 'torus' ? edges.twist || (shiftX && shiftY) : twist === 'vertical' ? shiftX : shiftY) {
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

// What each edge policy says lies at a place outside the board.

import { modulo } from '../support/arithmetic';
import { describe } from '../support/checks';
import { type EdgePolicy, type Edges, type JoinedEdges, joinsOf } from './edges';

/** A source is the index of a cell, or `-1 - state` for a fixed state, as these are. */
export const DEAD = -1;
export const ALIVE = -2;

export type SourceFinder = (x: number, y: number) => number;

/** How many whole sides lie before this place. Plain division would round near 2^53. */
function crossings(place: number, side: number): number {
  const rest = place % side;
  return (place - rest) / side - +(rest < 0);
}

/** Where a place along one pair of edges comes out, when that pair has been crossed this many times. */
function carried(place: number, side: number, times: number, shift: number, isTwisted: boolean): number {
  const near = place % side;
  if (isTwisted) return modulo(times % 2 ? -1 - near - (shift % side) : near, side);
  return modulo(near + (shift && Number((BigInt(times) * BigInt(shift)) % BigInt(side))), side);
}

/** It is exact at any safe integer. */
export function joinedSources(edges: JoinedEdges, width: number, height: number): SourceFinder {
  const { kind, shiftX = 0, shiftY = 0 } = edges;
  const twist = kind === 'klein-bottle' && (edges.twist ?? 'vertical');
  return (x, y) =>
    carried(y, height, crossings(x, width), shiftY, twist === 'vertical') * width +
    carried(x, width, crossings(y, height), shiftX, twist === 'horizontal');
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

/** A sphere and a cross-surface answer only for the places that touch the board. */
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

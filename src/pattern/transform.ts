// Turning, flipping and moving a pattern.

import type { BoardLike } from '../board/board';
import { checkChoice, checkInteger } from '../support/checks';
import { movedBox } from './box';
import { movedRuns, treeOf } from './cells';
import { asPattern, createPattern, detailsAfter, insidesOf, type Pattern } from './pattern';
import { FIRST_ROW, MAX_LEVEL, NE, NW, SE, SW } from './quadtree';
import { rearranged, shifted } from './tree';

/** Turns are clockwise. `flip-x` swaps left and right, and `flip-y` top and bottom. */
export type Transform = 'rotate-90' | 'rotate-180' | 'rotate-270' | 'flip-x' | 'flip-y';

/** All eight ways that a pattern can lie. `flip-diagonal` swaps x and y, and `flip-antidiagonal` is the other mirror. */
export type Orientation = 'identity' | Transform | 'flip-diagonal' | 'flip-antidiagonal';

/** Where the new north-west, north-east, south-west and south-east quarters come from. */
const SOURCES: Record<Orientation, readonly number[]> = {
  identity: [NW, NE, SW, SE],
  'rotate-90': [SW, NW, SE, NE],
  'rotate-180': [SE, SW, NE, NW],
  'rotate-270': [NE, SE, NW, SW],
  'flip-x': [NE, NW, SE, SW],
  'flip-y': [SW, SE, NW, NE],
  'flip-diagonal': [NW, SW, NE, SE],
  'flip-antidiagonal': [SE, NE, SW, NW],
};

export const ORIENTATIONS = /* @__PURE__ */ Object.keys(SOURCES) as Orientation[];

/** Whether rows become columns. */
export function turnsSideways(how: Orientation): boolean {
  return (SOURCES[how][NW] ^ SOURCES[how][NE]) === SW;
}

/**
 * The pattern or board turned or flipped. Its frame keeps its top left, and its rule and grid stay as they are.
 *
 * @example
 * const upright = transformPattern(parsePattern(patterns.lwss), 'rotate-90');
 */
export function transformPattern(source: Pattern | BoardLike, how: Orientation): Pattern {
  const pattern = asPattern(source);
  const sources = SOURCES[checkChoice('how', how, ORIENTATIONS)];
  if (how === 'identity') return pattern;
  const { frame } = insidesOf(pattern);

  // Rearranging turns the tree about its centre. The frame's new top left is the old corner that `sources` lists first.
  const [left, top] = [frame.x, frame.y - BigInt(FIRST_ROW)];
  const fromColumns = sources[0] & 1 ? -(left + frame.width) : left;
  const fromRows = sources[0] & 2 ? -(top + frame.height) : top;
  const [x, y] = turnsSideways(how) ? [fromRows, fromColumns] : [fromColumns, fromRows];
  return createPattern(
    { tree: shifted(rearranged(treeOf(pattern), sources), left - x, top - y) },
    detailsAfter(pattern, (original) => transformPattern(original, how)),
    turnsSideways(how) ? { ...frame, width: frame.height, height: frame.width } : frame,
  );
}

function checkDistance(name: string, distance: number | bigint): bigint {
  return typeof distance === 'bigint' ? distance : BigInt(checkInteger(name, distance));
}

/**
 * The pattern or board moved right by `dx` and down by `dy`, frame and all.
 *
 * @example
 * const moved = translatePattern(glider, 10, -4);
 * @throws {RangeError} if that is beyond the plane, or would make a tree grow out of all proportion.
 */
export function translatePattern(source: Pattern | BoardLike, dx: number | bigint, dy: number | bigint): Pattern {
  const pattern = asPattern(source);
  const [right, down] = [checkDistance('dx', dx), checkDistance('dy', dy)];
  const { body, frame } = insidesOf(pattern);
  const moved = movedBox(frame, right, down);
  const reach = 1n << BigInt(MAX_LEVEL - 1);
  const isOnPlane = (start: bigint, size: bigint) => start >= -reach && start + size <= reach;
  if (!isOnPlane(moved.x, moved.width) || !isOnPlane(moved.y - BigInt(FIRST_ROW), moved.height))
    throw new RangeError(`the pattern would leave the plane, which ends 2^${MAX_LEVEL - 1} cells from the origin`);
  return createPattern(
    ('runs' in body && movedRuns(body, frame, right, down)) || { tree: treeOf(pattern, right, down) },
    detailsAfter(pattern, (original) => translatePattern(original, right, down)),
    moved,
  );
}

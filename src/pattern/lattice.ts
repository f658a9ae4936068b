// Under a block rule or on triangles, it matters whether a cell's x and y are odd. They count from the top left of a
// finite grid, and otherwise from the origin. A pattern that moves between the two must keep that parity.

import { gridStart } from './grid';
import { createPattern, insidesOf, type Pattern } from './pattern';
import type { Placement } from './placement';
import { ruleIfKnown } from './rule';
import { translatePattern } from './transform';

/** Where x and y count from for this pattern. */
export function latticeOrigin({ grid }: Pick<Pattern, 'grid'>): [x: number, y: number] {
  return grid?.width && grid.height ? [gridStart(grid.width), gridStart(grid.height)] : [0, 0];
}

/** A placement that is left to us, moved by a cell where the pattern would otherwise change its parity on the board. */
export function alignedPlacement(pattern: Pattern, placement: Placement): Placement {
  const [originX, originY] = latticeOrigin(pattern);
  const along = (start: number, origin: number, size: number, room: number | undefined) => {
    if (room === undefined) return undefined;
    const usual = pattern.grid ? start - gridStart(room) : Math.floor((room - size) / 2);
    if ((usual - start + origin) % 2 === 0) return usual;
    return usual + size < room ? usual + 1 : usual - 1;
  };
  const { width, height } = placement;
  const { x = along(pattern.x, originX, pattern.width, width), y = along(pattern.y, originY, pattern.height, height) } =
    placement;
  return { width, height, x, y };
}

/** Under a block rule, how far the frame's top left lies into a block of generation 0. Under any other, nowhere. */
function offsetInBlock(pattern: Pattern): [dx: bigint, dy: bigint] {
  const { frame } = insidesOf(pattern);
  const rule = ruleIfKnown(pattern);
  if (!rule || rule.lattice === 1 || rule.phases === 1) return [0n, 0n];
  const [originX, originY] = latticeOrigin(pattern);
  return [(frame.x - BigInt(originX)) & 1n, (frame.y - BigInt(originY)) & 1n];
}

/**
 * Cells with no position of their own have their blocks start at the top left of the frame, as in LifeViewer. Once they
 * are centred on a grid, this moves them back by a cell if that aligns them with its blocks.
 */
export function movedOntoBlocks(pattern: Pattern): Pattern {
  const [dx, dy] = offsetInBlock(pattern);
  if (!dx && !dy) return pattern;
  // Only a tube's first line can lie half way through a block, and there is no room before it.
  const along = (offset: bigint, start: number, side = 0) => (side && start === gridStart(side) ? offset : -offset);
  return translatePattern(
    pattern,
    along(dx, pattern.x, pattern.grid?.width),
    along(dy, pattern.y, pattern.grid?.height),
  );
}

/** The same cells in a frame whose top left starts a block, so that a program which ignores the position runs them alike. */
export function framedOnBlocks(pattern: Pattern): Pattern {
  const [dx, dy] = offsetInBlock(pattern);
  if (!dx && !dy) return pattern;
  const { body, details, frame } = insidesOf(pattern);
  return createPattern(body, details, {
    x: frame.x - dx,
    y: frame.y - dy,
    width: frame.width + dx,
    height: frame.height + dy,
  });
}

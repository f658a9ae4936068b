// Brushes, turns and flips, on squares and on hexagons.

import { type Board, createBoard, type Pattern, patternFromCells, transformPattern } from 'flatlife';
import type { Lattice, Reorientation } from './model';

/** Hexagons are turned one by one. */
const MAX_HEXAGONS = 2 ** 20;

/** A disc that is `width` cells across, which is an odd number. */
export function brushOf(width: number, lattice: Lattice): Board {
  const radius = width >> 1;
  return createBoard(width, width, (column, row) => {
    const [x, y] = [column - radius, row - radius];
    return +(x * x + y * y - (lattice === 'hexagonal' ? x * y : 0) <= radius * radius + radius);
  });
}

/** Turns clockwise by a quarter, or on hexagons by a sixth, or swaps left and right. Only the result's shape counts. */
export function reoriented(pattern: Pattern, how: Reorientation, lattice: Lattice): Pattern {
  if (lattice === 'square') return transformPattern(pattern, how === 'turn' ? 'rotate-90' : 'flip-x');
  if (pattern.population > MAX_HEXAGONS) throw new RangeError(`That is too many hexagons to ${how}.`);
  return patternFromCells(
    Array.from(pattern.cells(), ({ x, y, state }) =>
      how === 'turn' ? { x: x - y, y: x, state } : { x: y - x, y, state },
    ),
    { rule: pattern.rule },
  );
}

// Golly's grids with one infinite side. The finite one ends in dead cells (`:P`), or is joined to itself (`:T`).

import { type Grid, gridStart, gridSuffix } from '../../pattern/grid';
import type { Automaton } from '../../rules/automaton';
import { modulo } from '../../support/arithmetic';
import { describe } from '../../support/checks';

export function isTube({ width, height }: Grid): boolean {
  return !width || !height;
}

export class Tube {
  readonly isJoined: boolean;
  /** The axis that is finite: 0 for x, and 1 for y. Its lines are numbered from `first` up to `end`. */
  readonly axis: number;
  readonly first: number;
  readonly end: number;

  constructor(
    readonly grid: Grid,
    rule: Automaton,
  ) {
    const girth = grid.width || grid.height;
    this.isJoined = grid.edges === 'torus';
    this.axis = grid.width ? 0 : 1;
    this.first = gridStart(girth);
    this.end = this.first + girth;
    if (this.isJoined && girth % rule.lattice) {
      throw new RangeError(
        `the tube ${gridSuffix(grid)} is an odd way round; ${describe(rule.name)} takes an even one`,
      );
    }
  }

  /** Whether these lines along the finite axis are all inside. */
  holds(start: number, length = 1): boolean {
    return start >= this.first && start + length <= this.end;
  }

  /** The line inside that one anywhere is joined to. */
  private wrapped(line: number): number {
    const girth = this.end - this.first;
    return this.first + modulo((line % girth) - this.first, girth);
  }

  /** Visits what lands inside of a run of cells from (x, y) eastwards: it wraps if the tube is joined, or is cut off. */
  fold(x: number, y: number, length: number, visit: (x: number, y: number, length: number) => void): void {
    const { first, end, isJoined } = this;
    if (this.axis) {
      if (isJoined || this.holds(y)) visit(x, this.wrapped(y), length);
      return;
    }
    const start = isJoined ? this.wrapped(x) : x;
    const [left, right] = [Math.max(start, first), Math.min(start + length, end)];
    if (left < right) visit(left, y, right - left);
    if (isJoined && start + length > end) visit(first, y, Math.min(start + length - end, end - first));
  }
}

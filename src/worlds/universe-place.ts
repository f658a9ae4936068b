// A universe's `place`. The engines can only lay live cells on, so erasing is done here.

import { MAX_CELLS } from '../board/board';
import { Plane, type PlaneSettings } from '../engines/plane/plane';
import type { Tube } from '../engines/plane/tube';
import { isSafeBox } from '../pattern/box';
import { forEachRun } from '../pattern/cells';
import { combinePatterns } from '../pattern/combine';
import { type Cell, createPattern, insidesOf, type Pattern } from '../pattern/pattern';
import { translatePattern } from '../pattern/transform';
import type { Stroke } from './place';

/** Up to this many cells are erased one at a time, which costs the same in any universe and keeps what HashLife has learnt. */
const MAX_ERASED_SINGLY = 1 << 16;

/** How far a pattern moves for its frame to lie where the stroke does. */
function shiftOf(pattern: Pattern, { x, y }: Stroke): [dx: bigint, dy: bigint] {
  const { frame } = insidesOf(pattern);
  return [BigInt(x) - frame.x, BigInt(y) - frame.y];
}

/** The plane's live cells that lie under those of a stencil. */
function cellsUnder(stencil: Pattern, { x, y }: Stroke, plane: Plane, tube: Tube | undefined): Cell[] {
  const cells: Cell[] = [];
  const gather = (left: number, row: number, length: number) => {
    for (let column = left; column < left + length; column++) {
      const state = plane.engine.get(column, row);
      if (state) cells.push({ x: column, y: row, state });
    }
  };
  forEachRun(stencil, (left, row, length) =>
    tube ? tube.fold(x + left, y + row, length, gather) : gather(x + left, y + row, length),
  );
  return cells;
}

/** The plane after a stroke, which may be a new one. If the cells do not fit, it throws and nothing has changed. */
export function strokeOnPlane(stroke: Stroke, plane: Plane, settings: PlaneSettings): Plane {
  const { x, y, erase, paint } = stroke;
  const { tube } = settings;
  const painted = (target: Plane) => {
    if (paint) target.stamp(paint, ...shiftOf(paint, stroke));
    return target;
  };
  if (!erase) return painted(plane);

  if (erase.population > (tube ? MAX_CELLS : MAX_ERASED_SINGLY) || !isSafeBox({ ...erase, x, y })) {
    if (tube)
      throw new RangeError(
        `the pattern is too large to erase with on a tube, which takes ${MAX_CELLS} cells within 2^53`,
      );
    const all = createPattern({ tree: plane.engine.toTree() }, {});
    const rest = combinePatterns(all, translatePattern(erase, ...shiftOf(erase, stroke)), 'difference');
    return painted(Plane.holding(rest, settings, plane.engine.generation));
  }

  const erased = cellsUnder(erase, stroke, plane, tube);
  try {
    for (const cell of erased) plane.set(cell.x, cell.y, 0);
    return painted(plane);
  } catch (error) {
    for (const cell of erased) plane.set(cell.x, cell.y, cell.state);
    throw error;
  }
}

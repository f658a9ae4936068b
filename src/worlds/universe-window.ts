// From the options of a universe's `toBoard` to the squares that they stand for.

import { MAX_CELLS } from '../board/board';
import type { BigBox } from '../pattern/box';
import { MAX_LEVEL } from '../pattern/quadtree';
import { badValue, checkInteger, checkOptions } from '../support/checks';
import { WINDOW_OPTIONS, type WindowOptions } from './world';

/** A window of the plane. Its position and size count the plane's own cells, whatever the zoom. */
export interface ZoomedWindowOptions extends WindowOptions {
  /** The board gets one cell for each square of 2^zoom, from the window's top left: 1 if it has any cells. Default 0. */
  zoom?: number | undefined;
}

/** Its top left is a cell of the plane, and its size counts squares. */
interface Squares {
  readonly x: bigint;
  readonly y: bigint;
  readonly width: number;
  readonly height: number;
  readonly zoom: number;
}

/** Along one axis: where a window starts on the plane, and how many squares it spans. */
function axisOf(
  names: ['x', 'width'] | ['y', 'height'],
  window: WindowOptions,
  bounds: BigBox,
  zoom: number,
): [bigint, number] {
  const [position, size] = names;
  const scale = BigInt(zoom);
  // A zoomed window may lie beyond 2^53, as long as it does not when counted in squares.
  const reach = Math.min(Number.MAX_SAFE_INTEGER * 2 ** zoom, Number.MAX_VALUE);
  const start =
    window[position] === undefined ? bounds[position] : BigInt(checkInteger(position, window[position], -reach, reach));
  if (!Number.isSafeInteger(Number(start >> scale)))
    throw badValue(position, start, 'a place within 2^53 squares: zoom out');
  const span =
    window[size] === undefined
      ? bounds[position] + bounds[size] - start
      : BigInt(checkInteger(size, window[size], 1, reach));
  return [start, Math.max(Number((span - 1n) >> scale) + 1, 1)];
}

/** What the options leave out reaches to the edge of the cells. */
export function squaresOf(window: ZoomedWindowOptions, boundsOfCells: () => BigBox | null): Squares {
  checkOptions('toBoard', window, [...WINDOW_OPTIONS, 'zoom']);
  const { zoom = 0 } = window;
  checkInteger('zoom', zoom, 0, MAX_LEVEL);
  const given = [window.x, window.y, window.width, window.height];
  const bounds = (given.includes(undefined) && boundsOfCells()) || { x: 0n, y: 0n, width: 1n, height: 1n };
  const [x, width] = axisOf(['x', 'width'], window, bounds, zoom);
  const [y, height] = axisOf(['y', 'height'], window, bounds, zoom);
  if (width * height > MAX_CELLS) {
    throw new RangeError(
      `${width}×${height} is too large for a board of ${MAX_CELLS} cells; give a smaller window or a higher zoom`,
    );
  }
  return { x, y, width, height, zoom };
}

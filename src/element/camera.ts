// Which part of a world is on the canvas. Lengths here are in cell widths as they lie on the screen, unless they say pixels.

import type { Box } from 'flatlife';

/** A lattice as a shear: cell (x, y) lies at (x − lean × y, pitch × y). */
export interface Shear {
  readonly lean: number;
  readonly pitch: number;
}

export const SHEARS = { square: { lean: 0, pitch: 1 }, hexagonal: { lean: 0.5, pitch: Math.sqrt(3) / 2 } };

/** The point in the middle of the canvas, and the pixels to a cell. */
export interface View {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The upright rectangle round a box of cells, by its middle. */
export interface Extent extends Size {
  readonly x: number;
  readonly y: number;
}

export function extentOf({ x, y, width, height }: Box, { lean, pitch }: Shear): Extent {
  const middleRow = y + height / 2;
  return {
    x: x + width / 2 - lean * middleRow,
    y: pitch * middleRow,
    width: width + lean * height,
    // A hexagon's points stand out above and below its row.
    height: pitch * height + lean,
  };
}

/** From this scale up, every cell is the same whole number of pixels. Below it, that would waste too much of the canvas. */
export const MIN_WHOLE_SCALE = 4;

const evened = (scale: number) => (scale < MIN_WHOLE_SCALE ? scale : Math.floor(scale));

/** The view that shows all of an extent, as large as it can. */
export function viewOf({ x, y, width, height }: Extent, canvas: Size): View {
  return { x, y, scale: evened(Math.min(canvas.width / width, canvas.height / height)) };
}

function shows({ x, y, scale }: View, extent: Extent, canvas: Size): boolean {
  return (
    (2 * Math.abs(extent.x - x) + extent.width) * scale <= canvas.width &&
    (2 * Math.abs(extent.y - y) + extent.height) * scale <= canvas.height
  );
}

/** An extent with a margin of so many cells, and such a part of itself, on every side. */
function padded(extent: Extent, cells: number, part: number): Extent {
  const pad = (length: number) => length + 2 * (cells + part * length);
  return { ...extent, width: pad(extent.width), height: pad(extent.height) };
}

/** The time in which the view covers about two thirds of the way to its goal, in milliseconds. */
const GLIDE_TIME = 150;
/** The camera closes in only if it can gain this much, so that it does not zoom in and out with an oscillator. */
const MIN_ZOOM_IN = 3;

/** Follows a pattern on the plane. It stands still until the pattern nears an edge, so that a spaceship is seen to move. */
export class Camera {
  #goal: View;
  #view: View;

  constructor(
    extent: Extent,
    private readonly canvas: Size,
  ) {
    this.#view = this.#goal = this.#framing(extent);
  }

  get view(): View {
    return { ...this.#view, scale: evened(this.#view.scale) };
  }

  get isGliding(): boolean {
    return this.#view !== this.#goal;
  }

  #framing(extent: Extent): View {
    return viewOf(padded(extent, 6, 0.15), this.canvas);
  }

  /** Moves on by `elapsed` milliseconds, or all the way if it would otherwise lose sight of the pattern. */
  follow(extent: Extent, elapsed: number): void {
    const framing = this.#framing(extent);
    const { scale } = this.#goal;
    if (framing.scale > MIN_ZOOM_IN * scale) this.#goal = framing;
    else if (!shows(this.#goal, padded(extent, 2, 0.04), this.canvas)) {
      this.#goal = { ...framing, scale: Math.min(framing.scale, scale) };
    }

    const goal = this.#goal;
    const left = Math.exp(-elapsed / GLIDE_TIME);
    const eased = (key: keyof View) => goal[key] + left * (this.#view[key] - goal[key]);
    const view = { x: eased('x'), y: eased('y'), scale: eased('scale') };
    const pixelsToGo =
      Math.hypot(view.x - goal.x, view.y - goal.y) * goal.scale +
      Math.abs(view.scale / goal.scale - 1) * this.canvas.width;
    this.#view = pixelsToGo > 1 && shows(view, extent, this.canvas) ? view : goal;
  }
}

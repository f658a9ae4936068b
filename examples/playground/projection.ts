// Between the world and the canvas. Cell (x, y) has its middle at (x + ½, y + ½) of the world.

import type { Box } from 'flatlife';
import type { CameraState, Lattice, Point, Size } from './model';

/** In cell widths: how far to the left of the row above a row lies, and how far below it. */
const ROWS = { square: { slant: 0, pitch: 1 }, hexagonal: { slant: 0.5, pitch: Math.sqrt(3) / 2 } };

/** The room that a box of cells takes on the canvas, in cell widths. */
export function extentOf({ width, height }: Size, lattice: Lattice): Size {
  const { slant, pitch } = ROWS[lattice];
  return { width: width + height * slant, height: height * pitch };
}

/** A camera at one moment, on a canvas of one size. */
export class Projection {
  readonly scale: number;
  private readonly middle: Point;

  constructor(
    { x, y, scale }: CameraState,
    readonly canvas: Size,
    readonly lattice: Lattice,
  ) {
    this.scale = scale;
    this.middle = [x, y];
  }

  toCanvas([x, y]: Point): Point {
    const { slant, pitch } = ROWS[this.lattice];
    const dx = x - this.middle[0];
    const dy = y - this.middle[1];
    return [(dx - dy * slant) * this.scale + this.canvas.width / 2, dy * pitch * this.scale + this.canvas.height / 2];
  }

  /** How far through the world a move across the canvas goes. */
  distanceOf([right, down]: Point): Point {
    const { slant, pitch } = ROWS[this.lattice];
    const dy = down / pitch / this.scale;
    return [right / this.scale + dy * slant, dy];
  }

  toWorld([x, y]: Point): Point {
    const [dx, dy] = this.distanceOf([x - this.canvas.width / 2, y - this.canvas.height / 2]);
    return [this.middle[0] + dx, this.middle[1] + dy];
  }

  middleOfCell([x, y]: Point): Point {
    return this.toCanvas([x + 0.5, y + 0.5]);
  }

  /** A hexagon is all the points that are nearer to its middle than to any other. */
  cellAt(point: Point): Point {
    const [x, y] = this.toWorld(point);
    if (this.lattice === 'square') return [Math.floor(x), Math.floor(y)];
    const around = (at: number) => [Math.floor(at - 0.5), Math.floor(at + 0.5)];
    const distanceTo = (cell: Point) => Math.hypot(...this.middleOfCell(cell).map((at, axis) => at - point[axis]));
    return around(x)
      .flatMap((column) => around(y).map((row): Point => [column, row]))
      .reduce((nearest, cell) => (distanceTo(cell) < distanceTo(nearest) ? cell : nearest));
  }

  /** The smallest box of the world that covers the canvas. Its sides need not be whole. */
  get window(): Box {
    const [width, height] = this.distanceOf([this.canvas.width, this.canvas.height]);
    return { x: this.middle[0] - width / 2, y: this.middle[1] - height / 2, width, height };
  }
}

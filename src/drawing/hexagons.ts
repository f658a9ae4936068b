// Cells as hexagons with a point at the top. Each row lies half a cell to the left of the one above, which puts a cell
// between its neighbours to the north-west and north, and makes a board a parallelogram.

import type { Board } from '../board/board';

/** From one row to the next, in pixels. It is never under one, or rows would be lost. */
const pitchAt = (scale: number) => Math.max(1, (scale * Math.sqrt(3)) / 2);

/** A hexagon is 4/3 of the pitch high, so its points reach this part of a pitch into the rows above and below. */
const POINT = 1 / 3;

export function sizeOfHexagons({ width, height }: Board, scale: number): [width: number, height: number] {
  return [Math.ceil((width + (height - 1) / 2) * scale), Math.round((height + POINT) * pitchAt(scale))];
}

/** Paints a line of pixels at a time. Where it crosses the points of one row, the row above fills the gaps. */
export function paintHexagons(board: Board, colours: Int32Array, pixels: Int32Array, scale: number): void {
  const { width, height, cells } = board;
  const [imageWidth, imageHeight] = sizeOfHexagons(board, scale);
  const paintRow = (y: number, start: number, run: number) => {
    for (let i = y * width, end = i + width; i < end; i++, start += scale) {
      const colour = colours[cells[i]];
      for (let at = start; at < start + run; at++) pixels[at] = colour;
    }
  };
  pixels.fill(colours[0]);
  for (let line = 0; line < imageHeight; line++) {
    const depth = (line + 0.5) / pitchAt(scale);
    const y = Math.floor(depth);
    const middle = ((height - y) * scale) / 2;
    const halfWidth = (Math.min(1, (depth - y) / POINT) * scale) / 2;
    const left = Math.round(middle - halfWidth);
    const run = Math.round(middle + halfWidth) - left;
    const start = line * imageWidth + left;
    if (y < height) paintRow(y, start, run);
    if (y > 0 && run < scale) paintRow(y - 1, start + run, scale - run);
  }
}

// Where a file's frame lies on the plane, and the `CXRLE` line of Golly's that says so.

import { gridStart } from '../pattern/grid';
import { describe } from '../support/checks';
import { takeGeneration } from './header';
import type { Line, Source } from './source';

type Point = [x: number, y: number];

/** Takes `Pos=x,y` and `Gen=n` from a line that starts with `#CXRLE`, or in plaintext `!CXRLE`. */
export function takeExtension(source: Source, { text, start }: Line): void {
  for (const { 1: key, 2: value, index } of text.replace(/ ?([=,]) ?/g, '$1').matchAll(/\b(Pos|Gen)=(\S*)/gi)) {
    if (key.toLowerCase() === 'gen') {
      takeGeneration(source, value, start + index);
      continue;
    }
    const position = /^([+-]?\d+),([+-]?\d+)$/.exec(value);
    if (!position) throw source.fault(`Pos is ${describe(value)}; it takes x,y`, start + index);
    source.position = [source.coordinate(position[1], start + index), source.coordinate(position[2], start + index)];
  }
}

/** The top left of a frame of this size: where the file says, or else where Golly puts it. */
export function topLeft({ position, details: { grid } }: Source, width: number, height: number): Point {
  if (position || !grid) return position ?? [0, 0];
  const fits = (size: number, side: number) => size > 0 && (!side || size <= side);
  const box = fits(width, grid.width) && fits(height, grid.height) ? { width, height } : grid;
  return [gridStart(box.width), gridStart(box.height)];
}

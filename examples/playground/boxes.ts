import type { Box } from 'flatlife';
import type { Point, Size } from './model';

/** Further out than this, a number cannot name each cell. */
export const WITHIN_REACH = { x: -(2 ** 50), y: -(2 ** 50), width: 2 ** 51, height: 2 ** 51 };

export const clamp = (value: number, least: number, most: number) => Math.max(Math.min(value, most), least);

export const middleOf = ({ x, y, width, height }: Box): Point => [x + width / 2, y + height / 2];

export const boxAround = ([x, y]: Point, { width, height }: Size): Box => ({
  x: Math.round(x - width / 2),
  y: Math.round(y - height / 2),
  width,
  height,
});

export const fitsIn = (size: Size, room: Size) => size.width <= room.width && size.height <= room.height;

export const holds = ({ x, y, width, height }: Box, [cellX, cellY]: Point) =>
  cellX >= x && cellY >= y && cellX < x + width && cellY < y + height;

export function overlap(a: Box, b: Box): Box | null {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [width, height] = [Math.min(a.x + a.width, b.x + b.width) - x, Math.min(a.y + a.height, b.y + b.height) - y];
  return width > 0 && height > 0 ? { x, y, width, height } : null;
}

export const boxOf = ({ x, y, width, height }: Box): Box => ({ x, y, width, height });

/** The box that has these cells in opposite corners. */
export const boxBetween = ([fromX, fromY]: Point, [toX, toY]: Point): Box => ({
  x: Math.min(fromX, toX),
  y: Math.min(fromY, toY),
  width: Math.abs(toX - fromX) + 1,
  height: Math.abs(toY - fromY) + 1,
});

export const widened = ({ x, y, width, height }: Box, margin: number): Box => ({
  x: x - margin,
  y: y - margin,
  width: width + 2 * margin,
  height: height + 2 * margin,
});

/** The box moved into a room, with its top left there if it is too large. */
export const movedOnto = (room: Box, box: Box): Box => ({
  ...box,
  x: clamp(box.x, room.x, room.x + room.width - box.width),
  y: clamp(box.y, room.y, room.y + room.height - box.height),
});

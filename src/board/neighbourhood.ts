// A neighbourhood is a list of taps. Users give one by name, by shape and range, or as that list.

import { badValue, checkChoice, checkInteger, checkOptions, wrongKind } from '../support/checks';

/** Where a neighbour lies from its cell, with y downwards. */
export type Tap = readonly [dx: number, dy: number];

// biome-ignore format: laid out as they lie
export const MOORE_TAPS: readonly Tap[] = [
  [-1, -1], [0, -1], [1, -1],
  [-1,  0],          [1,  0],
  [-1,  1], [0,  1], [1,  1],
];

export const ITSELF: Tap = [0, 0];

export function isNeighbour([dx, dy]: Tap): boolean {
  return dx !== 0 || dy !== 0;
}

export function indexOfTap(taps: readonly Tap[], [dx, dy]: Tap): number {
  return taps.findIndex(([x, y]) => x === dx && y === dy);
}

/** How far the furthest tap lies along either axis, and at least 1. */
export function reachOf(taps: readonly Tap[]): number {
  return taps.reduce((reach, [dx, dy]) => Math.max(reach, Math.abs(dx), Math.abs(dy)), 1);
}

/** For each of so many equal turns of a ring of neighbours, and perhaps its mirror image: where each place comes from. */
export function imagesOfRing(sides: number, turns: number, mirrored: boolean): number[][] {
  return (mirrored ? [1, sides - 1] : [1]).flatMap((direction) =>
    Array.from({ length: turns }, (_, turn) =>
      Array.from({ length: sides }, (_, place) => ((turn * sides) / turns + direction * place) % sides),
    ),
  );
}

/** The cells within a range, in reading order and without the middle. */
export interface NeighbourhoodShape {
  /** A circle has x² + y² ≤ range² + range. A hexagon is sheared, as Golly's is, and a row is one-dimensional. */
  readonly shape: 'square' | 'diamond' | 'circle' | 'hexagon' | 'row';
  /** How far it reaches: 1 to 500. */
  readonly range: number;
  /** Leaves out the same shape at this smaller range, which makes a ring. Default 0. */
  readonly inner?: number | undefined;
}

/**
 * Which cells are a cell's neighbours: all eight, the four beside it, all but north-east and south-west, a shape with a
 * range, or a list of `[dx, dy]`.
 */
export type Neighbourhood = 'moore' | 'von-neumann' | 'hexagonal' | NeighbourhoodShape | readonly (readonly number[])[];

const MAX_REACH = 500;

export type ShapeName = NeighbourhoodShape['shape'];

/** Whether a place, which is no further than `range` along either axis, lies in each shape. */
export const IS_IN_SHAPE: Record<ShapeName, (x: number, y: number, range: number) => boolean> = {
  square: () => true,
  diamond: (x, y, range) => Math.abs(x) + Math.abs(y) <= range,
  circle: (x, y, range) => x * x + y * y <= range * range + range,
  hexagon: (x, y, range) => Math.abs(x - y) <= range,
  row: (_, y) => y === 0,
};

const SHAPE_OF_NAME = { moore: 'square', 'von-neumann': 'diamond', hexagonal: 'hexagon' } as const;

export interface Shape {
  readonly shape: ShapeName;
  readonly range: number;
  has(x: number, y: number): boolean;
}

/** The checked shape of a neighbourhood that is no list. */
export function shapeOf(name: string, given: unknown): Shape {
  if (typeof given === 'string') {
    const names = Object.keys(SHAPE_OF_NAME) as (keyof typeof SHAPE_OF_NAME)[];
    return shapeOf(name, { shape: SHAPE_OF_NAME[checkChoice(name, given, names)], range: 1 });
  }
  if (typeof given !== 'object' || !given) {
    throw wrongKind(name, given, 'a name, { shape, range }, or an array of [dx, dy]');
  }
  checkOptions(name, given, ['shape', 'range', 'inner']);
  const { shape, range, inner = 0 } = given as NeighbourhoodShape;
  const isInShape = IS_IN_SHAPE[checkChoice(`${name}.shape`, shape, Object.keys(IS_IN_SHAPE) as ShapeName[])];
  checkInteger(`${name}.range`, range, 1, MAX_REACH);
  checkInteger(`${name}.inner`, inner, 0, range - 1);
  const isWithin = (x: number, y: number, r: number) => Math.max(Math.abs(x), Math.abs(y)) <= r && isInShape(x, y, r);
  return { shape, range, has: (x, y) => isWithin(x, y, range) && !isWithin(x, y, inner) };
}

/** A checked copy of `[dx, dy]`. Where `longest` is 3, a weight may follow, which is the caller's to check. */
export function checkTap(name: string, tap: unknown, longest = 2): Tap {
  if (!Array.isArray(tap) || tap.length < 2 || tap.length > longest) {
    throw (Array.isArray(tap) ? badValue : wrongKind)(
      name,
      tap,
      longest > 2 ? '[dx, dy] or [dx, dy, weight]' : 'just [dx, dy]',
    );
  }
  const [dx, dy] = [0, 1].map((axis) => checkInteger(`${name}[${axis}]`, tap[axis], -MAX_REACH, MAX_REACH) | 0);
  return [dx, dy];
}

/** A neighbourhood as a checked list. One that was given as a list may name a place twice, or the cell itself. */
export function tapsOf(name: string, neighbourhood: Neighbourhood): Tap[] {
  if (Array.isArray(neighbourhood)) return Array.from(neighbourhood, (tap, i) => checkTap(`${name}[${i}]`, tap));
  const { range, has } = shapeOf(name, neighbourhood);
  const taps: Tap[] = [];
  for (let y = -range; y <= range; y++) for (let x = -range; x <= range; x++) if (has(x, y)) taps.push([x, y]);
  return taps;
}

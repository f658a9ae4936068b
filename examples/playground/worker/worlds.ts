// What a board and the plane both answer, in the page's coordinates: a board counts from its top left.

import {
  type Box,
  cropPattern,
  type Pattern,
  patternFromCells,
  type Simulation,
  translatePattern,
  type Universe,
} from 'flatlife';
import { boxOf, overlap, WITHIN_REACH } from '../boxes';
import { LONGEST_SIDE, type Size } from '../model';

export type AnyWorld = Simulation | Universe;

/** A box with a cell in this many is crowded: it is not worth writing as text, or searching for its cells' bounds. */
const CROWDED = 64;
const LARGEST_CROWD = 2 * LONGEST_SIDE ** 2;
/** A box of the plane with no more places than this is quicker to read alone than to cut out of all the cells. */
const SMALL_AREA = 2 ** 18;

export const isCrowded = ({ population }: AnyWorld, { width, height }: Size) =>
  width * height < Math.min(Number(population) * CROWDED, LARGEST_CROWD);

export const boardOf = (world: AnyWorld): Box | null =>
  world.kind === 'simulation' ? { x: 0, y: 0, width: world.width, height: world.height } : null;

/** Where cells can be put: on the board, along the tube, or as far out as they can be named. */
export function roomOf(world: AnyWorld): Box {
  const { width = 0, height = 0 } = (world.kind === 'universe' && world.grid) || {};
  const tube = { ...(width && { x: -(width >> 1), width }), ...(height && { y: -(height >> 1), height }) };
  return boardOf(world) ?? { ...WITHIN_REACH, ...tube };
}

export const cellsOf = (world: AnyWorld): Pattern =>
  cropPattern(world.kind === 'simulation' ? world.toBoard() : world.toPattern());

export function cellsIn(world: AnyWorld, asked: Box): Pattern {
  const box = overlap(asked, roomOf(world));
  if (!box) return patternFromCells([]);
  if (world.kind === 'universe' && box.width * box.height > SMALL_AREA) return cropPattern(world.toPattern(), box);
  return translatePattern(world.toBoard(box), box.x, box.y);
}

export function boundsOf(world: AnyWorld): Box | null {
  if (world.kind === 'universe') return world.bounds;
  if (!world.population) return null;
  return isCrowded(world, world) ? boardOf(world) : boxOf(cellsOf(world));
}

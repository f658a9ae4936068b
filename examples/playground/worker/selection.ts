// Selected cells. They stay in the world, so that it can be saved or run at any moment, and they remember what they
// cover, so that passing over other cells does those no harm.

import {
  type Box,
  combinePatterns,
  cropPattern,
  formatPattern,
  type Pattern,
  parsePattern,
  patternFromCells,
  translatePattern,
} from 'flatlife';
import { boxAround, boxOf, fitsIn, holds, movedOnto, overlap, WITHIN_REACH } from '../boxes';
import type { Choice, Lattice, Point, SelectionEdit, StoredSelection } from '../model';
import { reoriented } from '../shapes';
import { type AnyWorld, cellsIn, roomOf } from './worlds';

export interface Selection {
  /** Their frame just holds them. */
  readonly cells: Pattern;
  readonly covered: Pattern;
}

/** Cells this close to each other share a neighbour, so they are parts of one object. */
const NEAR = 2;
/** A tap selects what lies within this many cells of it. */
const OBJECT_REACH = 128;
/** Undo and a reload bring back a selection of up to this many cells. */
const MAX_STORED_CELLS = 2 ** 16;

const NOTHING = patternFromCells([]);

const movedTo = (cells: Pattern, [x, y]: Point) => translatePattern(cells, x - cells.x, y - cells.y);

/** The cells that are linked to a place by a chain of near ones. */
function objectAt(world: AnyWorld, [x, y]: Point): Pattern {
  const around = cellsIn(world, boxAround([x, y], { width: 2 * OBJECT_REACH, height: 2 * OBJECT_REACH }));
  const unvisited = new Map(Array.from(around.cells(), (cell) => [`${cell.x},${cell.y}`, cell]));
  const found: { x: number; y: number; state: number }[] = [];
  const visit = (from: { x: number; y: number }, reach: number) => {
    for (let row = from.y - reach; row <= from.y + reach; row++) {
      for (let column = from.x - reach; column <= from.x + reach; column++) {
        const cell = unvisited.get(`${column},${row}`);
        if (cell) found.push(cell);
        unvisited.delete(`${column},${row}`);
      }
    }
  };
  visit({ x, y }, unvisited.has(`${x},${y}`) ? 0 : 1);
  for (const cell of found) visit(cell, NEAR);
  return patternFromCells(found, { rule: 'AnyStates' });
}

export function choose(world: AnyWorld, choice: Choice): Selection | undefined {
  if (choice.kind === 'deselect') return undefined;
  const cells =
    choice.kind === 'select-object'
      ? objectAt(world, choice.at)
      : cellsIn(world, choice.kind === 'select' ? choice.box : WITHIN_REACH);
  return cells.population ? { cells: cropPattern(cells), covered: NOTHING } : undefined;
}

/** Where cells can go that are wanted in a box. They stop at the world's edges, so that none is lost. */
function cornerFor(world: AnyWorld, box: Box): Point {
  const room = roomOf(world);
  if (!holds(WITHIN_REACH, [box.x, box.y])) throw new RangeError('That is too far out to name a cell. Zoom in first.');
  if (!fitsIn(box, room)) throw new RangeError(`There is no room here for ${box.width}×${box.height} cells.`);
  const { x, y } = movedOnto(room, box);
  return [x, y];
}

function putDown(world: AnyWorld, cells: Pattern): Selection {
  const covered = combinePatterns(cellsIn(world, boxOf(cells)), cells, 'intersection');
  world.place(cells, cells.x, cells.y);
  return { cells, covered };
}

function takeUp(world: AnyWorld, { cells, covered }: Selection): void {
  world.place(cells, cells.x, cells.y, { state: 0 });
  if (covered.population) world.place(covered, covered.x, covered.y);
}

/** Beside the original, on the first side that has room. */
function cornerOfDuplicate(world: AnyWorld, box: Box): Point {
  const across = box.width + NEAR + 1;
  const down = box.height + NEAR + 1;
  const corners = [{ x: box.x + across }, { y: box.y + down }, { x: box.x - across }, { y: box.y - down }].map((side) =>
    cornerFor(world, { ...box, ...side }),
  );
  return corners.find(([x, y]) => !overlap(box, { ...box, x, y })) ?? corners[0];
}

/** Trails and marks are kept if the world has states for them. */
function parsePasted(text: string, { rule }: AnyWorld): Pattern {
  const pattern = parsePattern(text);
  const cells = cropPattern(pattern.asWritten.rule === rule.name ? pattern.asWritten : pattern);
  if (!cells.population) throw new RangeError('What was pasted has no cells.');
  return cells;
}

/** Returns the new selection, which is the same one if nothing has changed. A refusal leaves the world as it was. */
export function editSelection(
  world: AnyWorld,
  selection: Selection | undefined,
  edit: SelectionEdit,
  lattice: Lattice,
): Selection | undefined {
  if (edit.kind === 'paste') {
    const cells = parsePasted(edit.text, world);
    return putDown(world, movedTo(cells, cornerFor(world, boxAround(edit.at, cells))));
  }
  if (!selection) return undefined;
  const box = boxOf(selection.cells);
  const becomes = (cells: Pattern, x: number, y: number) => {
    const corner = cornerFor(world, { ...boxOf(cells), x, y });
    if (cells === selection.cells && `${corner}` === `${[box.x, box.y]}`) return selection;
    const moved = movedTo(cells, corner);
    takeUp(world, selection);
    return putDown(world, moved);
  };
  switch (edit.kind) {
    case 'move':
      return becomes(selection.cells, box.x + edit.by[0], box.y + edit.by[1]);
    case 'turn':
    case 'flip': {
      // Rounding towards zero brings the cells back to their place after a full turn.
      const cells = reoriented(selection.cells, edit.kind, lattice);
      const inset = (side: 'width' | 'height') => Math.trunc((box[side] - cells[side]) / 2);
      return becomes(cells, box.x + inset('width'), box.y + inset('height'));
    }
    case 'duplicate':
      return putDown(world, movedTo(selection.cells, cornerOfDuplicate(world, box)));
    case 'delete':
      takeUp(world, selection);
      return undefined;
  }
}

export const selectionText = ({ cells }: Selection, rule: string) =>
  formatPattern(movedTo(cells, [0, 0]), 'rle', { rule });

export function storedSelection({ cells, covered }: Selection): StoredSelection | undefined {
  return cells.population > MAX_STORED_CELLS ? undefined : { cells: [...cells.cells()], covered: [...covered.cells()] };
}

export function restoredSelection(stored: StoredSelection): Selection {
  const [cells, covered] = [stored.cells, stored.covered].map((list) => patternFromCells(list, { rule: 'AnyStates' }));
  return { cells, covered };
}

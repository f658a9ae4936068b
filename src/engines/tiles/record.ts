// How tiles lie in one array of 32-bit words, which JavaScript and WebAssembly both work on.
//
// First come the records, a tile each. A tile is known by where its record starts, and tile 0 is empty for ever: it
// stands in for each neighbour that does not exist. Then come three lists of tiles, each behind its length, and for
// each of the first two a row of marks: a byte for each tile, which says whether it is on that list.

/** Directions are numbered 0 to 8 column by column, as a vector's lanes give them, and a set of them is nine bits. */
export const DIRECTIONS = 9;
export const HERE = 4;

export const directionTo = (dx: number, dy: number) => HERE + 3 * dx + dy;
export const dxOf = (direction: number) => ((direction / 3) | 0) - 1;
export const dyOf = (direction: number) => (direction % 3) - 1;

// A record starts with its neighbour in each direction, and itself at `HERE`. These follow.

/** The directions in which it has no neighbour yet. */
export const MISSING = 9;
/** The directions in which it has yet to wake a neighbour. */
export const WAKE_MASK = 10;
/** Its column and row among the tiles, as two 64-bit floats. */
export const PLACE = 12;
/** Packed tiles keep their cells from here on: those of even generations, then those of odd ones. */
export const CELLS = 16;

/** Lists 0 and 1 hold the tiles to step from an even and an odd generation. This one holds those whose wake mask is not 0. */
export const PENDING = 2;
export const LISTS = 3;

/** A vector reads the top bit of each byte. A row of marks is a whole number of the groups in which it is read. */
export const MARKED = 0x80;
export const MARKS_AT_ONCE = 32;

/** A tile, shifted right by this, is the place of its mark. That leaves a few places unused, and spares a division. */
export const markShift = (recordWords: number) => 31 - Math.clz32(recordWords);

/** The directions that a change can reach, if it lies near these sides of its tile. */
export function directionsNear(west: boolean, north: boolean, east: boolean, south: boolean): number {
  const down = +north | 0b010 | (+south << 2);
  return (west ? down : 0) | (down << 3) | (east ? down << 6 : 0);
}

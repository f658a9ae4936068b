// Finds a tile by its column and row: a hash table with open addressing, which is rebuilt when tiles are removed.

/** It is at most a quarter full, since most of what is looked for is not there. */
const SLOTS_A_TILE = 4;
/** The most that it takes for each tile, as its length is rounded up to a power of two. */
export const INDEX_BYTES = 2 * SLOTS_A_TILE * 4;

interface Places {
  columnOf(tile: number): number;
  rowOf(tile: number): number;
}

/** Its high bits are the best mixed. Places run up to 2^48, so both halves of each count. */
function hashOf(column: number, row: number): number {
  const low = Math.imul(column, 0x9e3779b1) + Math.imul(row, 0x85ebca77);
  const high = Math.imul(column * 2 ** -32, 0xc2b2ae3d) + Math.imul(row * 2 ** -32, 0x27d4eb2f);
  return Math.imul(low ^ (low >>> 15) ^ high, 0x2c1b3c6d);
}

export class PlaceIndex {
  private slots = new Int32Array(0);

  constructor(private readonly places: Places) {}

  /** Empties it, with room for this many tiles. */
  reset(capacity: number): void {
    const length = 1 << (32 - Math.clz32(SLOTS_A_TILE * capacity - 1));
    this.slots = this.slots.length === length ? this.slots.fill(0) : new Int32Array(length);
  }

  /** Where the tile at this place is, or would be put. */
  private slotOf(column: number, row: number): number {
    const { slots, places } = this;
    const mask = slots.length - 1;
    for (let slot = hashOf(column, row) >>> Math.clz32(mask); ; slot = (slot + 1) & mask) {
      const tile = slots[slot];
      if (!tile || (places.columnOf(tile) === column && places.rowOf(tile) === row)) return slot;
    }
  }

  /** The tile there, or 0. */
  find(column: number, row: number): number {
    return this.slots[this.slotOf(column, row)];
  }

  add(tile: number): void {
    this.slots[this.slotOf(this.places.columnOf(tile), this.places.rowOf(tile))] = tile;
  }
}

import { roundUp } from '../../support/arithmetic';
import { PlaceIndex } from './place-index';
import {
  DIRECTIONS,
  HERE,
  LISTS,
  MARKED,
  MARKS_AT_ONCE,
  MISSING,
  markShift,
  PENDING,
  PLACE,
  WAKE_MASK,
} from './record';

const FIRST_CAPACITY = 8;

/** The tiles' records (see ./record.ts): which tiles exist, how they adjoin, and which are on a list. */
export class Atlas {
  words!: Int32Array;
  bytes!: Uint8Array;
  private places!: Float64Array;
  /** Those of the even generation's list, and of the odd one's. */
  marks: Uint8Array[] = [];
  private readonly markShift: number;
  /** How many records there is room for, and where the used ones end. */
  capacity = 0;
  end: number;
  private free: number[] = [];
  private readonly index = new PlaceIndex(this);

  constructor(readonly recordWords: number) {
    this.end = recordWords;
    this.markShift = markShift(recordWords);
    this.resize(FIRST_CAPACITY, new ArrayBuffer(this.bytesFor(FIRST_CAPACITY)));
  }

  get count(): number {
    return this.end / this.recordWords - 1 - this.free.length;
  }

  get isFull(): boolean {
    return this.count + 1 === this.capacity;
  }

  private marksFor(capacity: number): number {
    return roundUp((capacity * this.recordWords) >> this.markShift, MARKS_AT_ONCE);
  }

  bytesFor(capacity: number): number {
    return roundUp(4 * this.listStart(LISTS, capacity), Float64Array.BYTES_PER_ELEMENT) + 2 * this.marksFor(capacity);
  }

  /** Where a list's length lies. Its tiles follow. */
  listStart(list: number, capacity = this.capacity): number {
    return capacity * this.recordWords + list * (capacity + 1);
  }

  /** Copies the records, lists and marks, its own or another's, into a buffer of at least `bytesFor(capacity)`. */
  resize(capacity: number, buffer: ArrayBufferLike, from: Atlas = this): void {
    const words = new Int32Array(buffer);
    const length = this.marksFor(capacity);
    const marks = [2, 1].map((row) => new Uint8Array(buffer, this.bytesFor(capacity) - row * length, length).fill(0));
    if (from.words) {
      for (const parity of [0, 1]) marks[parity].set(from.marks[parity]);
      words.set(from.words.subarray(0, from.end));
      for (let list = 0; list < LISTS; list++) {
        const start = from.listStart(list);
        words.set(from.words.subarray(start, start + 1 + from.words[start]), this.listStart(list, capacity));
      }
    }
    if (from !== this) {
      this.end = from.end;
      this.free = [...from.free];
    }
    const isAlike = from === this && capacity === this.capacity;
    this.words = words;
    this.bytes = new Uint8Array(buffer);
    this.places = new Float64Array(buffer);
    this.marks = marks;
    this.capacity = capacity;
    if (!isAlike) this.reindex();
  }

  clear(): void {
    this.end = this.recordWords;
    this.free = [];
    this.index.reset(this.capacity);
    for (const marks of this.marks) marks.fill(0);
    for (let list = 0; list < LISTS; list++) this.words[this.listStart(list)] = 0;
  }

  columnOf(tile: number): number {
    return this.places[(tile + PLACE) >> 1];
  }

  rowOf(tile: number): number {
    return this.places[((tile + PLACE) >> 1) + 1];
  }

  private reindex(): void {
    this.index.reset(this.capacity);
    this.forEachTile((tile) => this.index.add(tile));
  }

  /** The tile there, or 0. */
  find(column: number, row: number): number {
    return this.index.find(column, row);
  }

  forEachTile(visit: (tile: number) => void): void {
    for (let tile = this.recordWords; tile < this.end; tile += this.recordWords) {
      if (this.words[tile + HERE]) visit(tile);
    }
  }

  /** Makes an empty tile where there is none. There must be room. */
  add(column: number, row: number): number {
    const { words, recordWords } = this;
    const tile = this.free.pop() ?? this.end;
    this.end = Math.max(this.end, tile + recordWords);
    words.fill(0, tile, tile + recordWords);
    this.places[(tile + PLACE) >> 1] = column;
    this.places[((tile + PLACE) >> 1) + 1] = row;
    this.index.add(tile);
    let missing = 0;
    for (let dx = -1, direction = 0; dx <= 1; dx++) {
      for (let dy = -1; dy <= 1; dy++, direction++) {
        const neighbour = this.index.find(column + dx, row + dy);
        words[tile + direction] = neighbour;
        if (neighbour) this.link(neighbour, DIRECTIONS - 1 - direction, tile);
        else missing |= 1 << direction;
      }
    }
    words[tile + MISSING] = missing;
    return tile;
  }

  /** Frees the tiles that are on no list, and blank. */
  freeIdle(isBlank: (tile: number) => boolean): void {
    const { words, count } = this;
    this.forEachTile((tile) => {
      const isIdle = !this.isAwake(tile, 0) && !this.isAwake(tile, 1) && !words[tile + WAKE_MASK];
      if (isIdle && isBlank(tile)) this.remove(tile);
    });
    if (this.count < count) this.reindex();
  }

  private remove(tile: number): void {
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const neighbour = this.words[tile + direction];
      if (neighbour) this.link(neighbour, DIRECTIONS - 1 - direction, 0);
    }
    this.words[tile + HERE] = 0;
    this.free.push(tile);
  }

  private link(tile: number, direction: number, neighbour: number): void {
    const { words } = this;
    words[tile + direction] = neighbour;
    words[tile + MISSING] = (words[tile + MISSING] & ~(1 << direction)) | (+!neighbour << direction);
  }

  lengthOf(list: number): number {
    return this.words[this.listStart(list)];
  }

  listed(list: number): Int32Array {
    const start = this.listStart(list) + 1;
    return this.words.subarray(start, start + this.lengthOf(list));
  }

  /** Takes the tiles off a list, last first. One stays on it if `visit` throws. */
  drain(list: number, visit: (tile: number) => void): void {
    for (let length = this.lengthOf(list); length > 0; length--) {
      visit(this.words[this.listStart(list) + length]);
      this.words[this.listStart(list)]--;
    }
  }

  private append(list: number, tile: number): void {
    const start = this.listStart(list);
    this.words[start + ++this.words[start]] = tile;
  }

  /** Has the tile stepped when next the generation is even (0) or odd (1). */
  wake(tile: number, parity: number): void {
    if (this.isAwake(tile, parity)) return;
    this.marks[parity][tile >> this.markShift] = MARKED;
    this.append(parity, tile);
  }

  isAwake(tile: number, parity: number): boolean {
    return this.marks[parity][tile >> this.markShift] !== 0;
  }

  /** For a tile that is being drained from that generation's list. */
  unmark(tile: number, parity: number): void {
    this.marks[parity][tile >> this.markShift] = 0;
  }

  /** Has the neighbours in these directions woken, and made if need be, before the next step. */
  wakeLater(tile: number, directions: number): void {
    if (directions && !this.words[tile + WAKE_MASK]) this.append(PENDING, tile);
    this.words[tile + WAKE_MASK] |= directions;
  }
}

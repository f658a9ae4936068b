/** Thrown by a table that has reached its size. It is no `Error`, so throwing it takes no stack trace. */
export const TABLE_FULL = /* @__PURE__ */ Symbol('table full');

const NO_WORDS = /* @__PURE__ */ new Int32Array(0);
const FIRST_SLOTS = 64;
const CACHED_SLOTS = 1 << 20;
/** Tags make long probes cheap, and a fuller index misses the cache less: 0.75 measured up to 15% faster than 0.5. */
const MAX_LOAD = 0.75;
/** Typed arrays are indexed by 32-bit numbers. */
const MAX_WORDS = 1 << 30;

/** Borrowed memory in which a table lies and grows: its records from the front, and its index from the back. */
export interface Room {
  readonly words: Int32Array;
  /** Puts every record in the empty index. Whoever lends the room has a faster way. */
  fillIndex(): void;
  /** Moves the table to a room of this many words, if there is one. */
  exchange(words: number): void;
}

/**
 * Records of 32-bit words in one flat array, each stored once and known by its position: hash-consing with no objects.
 * The index uses open addressing. A slot holds an id in the bits under `mask`, and the top of the record's hash in
 * the rest, so that most wrong candidates are passed over without touching their record.
 */
export abstract class RecordTable {
  records: Int32Array = NO_WORDS;
  slots: Int32Array = NO_WORDS;
  mask = 0;
  capacity = 0;
  /** The next id. Those below `firstId` are never handed out. */
  count: number;
  room: Room | undefined;

  constructor(
    readonly recordLength: number,
    readonly maxBytes: number,
    private readonly firstId: number,
  ) {
    this.count = firstId;
    this.grow();
  }

  protected abstract hashAt(start: number): number;

  private capacityWith(slots: number): number {
    const { recordLength, maxBytes } = this;
    return Math.floor(Math.min(slots * MAX_LOAD, (maxBytes / 4 - slots) / recordLength, MAX_WORDS / recordLength));
  }

  private nextSlots(): number {
    // Growing fourfold halves the time spent re-indexing, which pays until the index outgrows the cache.
    let wanted = this.slots.length * (this.slots.length < CACHED_SLOTS ? 4 : 2) || FIRST_SLOTS;
    while (wanted < 4 * this.firstId) wanted *= 2;
    while (wanted > 2 && this.capacityWith(wanted / 2) >= this.capacityWith(wanted)) wanted /= 2;
    if (this.capacityWith(wanted) <= this.capacity) throw TABLE_FULL;
    return wanted;
  }

  grow(): void {
    const slots = this.nextSlots();
    const words = slots + this.capacityWith(slots) * this.recordLength;
    const roomFor = () => (this.room && this.room.words.length >= words ? this.room : undefined);
    if (!roomFor()) this.room?.exchange(words);
    this.layOut(slots, roomFor());
    this.index();
  }

  /** Moves into a room of zeros, or into arrays of its own. */
  moveTo(room: Room | undefined): void {
    this.layOut(this.slots.length, room);
  }

  usedRecords(): Int32Array {
    return this.records.subarray(0, this.count * this.recordLength);
  }

  /** An index that changes its size must then be built. */
  private layOut(slotCount: number, room: Room | undefined): void {
    const capacity = this.capacityWith(slotCount);
    const recordWords = capacity * this.recordLength;
    const records = room?.words.subarray(0, recordWords) ?? new Int32Array(recordWords);
    const slots = room?.words.subarray(-slotCount) ?? new Int32Array(slotCount);
    if (!room || room !== this.room) {
      records.set(this.usedRecords());
      if (this.slots.length === slotCount) slots.set(this.slots);
    }
    this.records = records;
    this.slots = slots;
    this.room = room;
    this.capacity = capacity;
    this.mask = slotCount - 1;
  }

  /** Builds the index afresh. Clearing it first also brings in new pages with one fault each, where reading takes two. */
  index(): void {
    const { slots, mask, recordLength } = this;
    slots.fill(0);
    if (this.room) {
      this.room.fillIndex();
      return;
    }
    for (let id = this.firstId; id < this.count; id++) {
      const hash = this.hashAt(id * recordLength);
      let slot = hash & mask;
      while (slots[slot]) slot = (slot + 1) & mask;
      slots[slot] = (hash & ~mask) | id;
    }
  }

  /** Starts a collection by giving up the index, whose memory then holds a mark for each id. */
  startMarking(): Int32Array {
    return this.slots.fill(0);
  }

  /** Drops the unmarked records and closes the gaps. Each mark becomes its record's new id. */
  compact(): void {
    const { slots, records, recordLength } = this;
    let kept = this.firstId;
    for (let id = kept; id < this.count; id++) {
      if (!slots[id]) continue;
      for (let word = 0; word < recordLength; word++)
        records[kept * recordLength + word] = records[id * recordLength + word];
      slots[id] = kept++;
    }
    records.fill(0, kept * recordLength, this.count * recordLength);
    this.count = kept;
  }
}

const FIRST = -0x61c8864f;
const SECOND = -0x7a143589;
const THIRD = -0x3d4d51c3;
const FOURTH = 0x27d4eb2f;
/** A hash multiplies words by these, and then folds its better, upper bits down by `HASH_FOLD`. */
export const HASH_FACTORS = [FIRST, SECOND, THIRD, FOURTH];
export const HASH_FOLD = 15;

function hashOfFour(a: number, b: number, c: number, d: number): number {
  const sum = Math.imul(a, FIRST) + Math.imul(b, SECOND) + Math.imul(c, THIRD) + Math.imul(d, FOURTH);
  return sum ^ (sum >>> HASH_FOLD);
}

/** Records known by their first four words. Further words start as 0, and are the owner's. */
export class QuadTable extends RecordTable {
  protected hashAt(start: number): number {
    const { records } = this;
    return hashOfFour(records[start], records[start + 1], records[start + 2], records[start + 3]);
  }

  /** This record's fifth word, or 0 if there is no such record. HashLife's inner loop is a tenth slower through `intern`. */
  memoOf(a: number, b: number, c: number, d: number): number {
    const { records, slots, mask, recordLength } = this;
    const hash = hashOfFour(a, b, c, d);
    for (let slot = hash & mask, entry = slots[slot]; entry !== 0; slot = (slot + 1) & mask, entry = slots[slot]) {
      if (((entry ^ hash) & ~mask) !== 0) continue;
      const at = Math.imul(entry & mask, recordLength);
      if (records[at] === a && records[at + 1] === b && records[at + 2] === c && records[at + 3] === d)
        return records[at + 4];
    }
    return 0;
  }

  /** The id of this record, which is added if it is new. Four zeros are always id 0. */
  intern(a: number, b: number, c: number, d: number): number {
    if ((a | b | c | d) === 0) return 0;
    if (this.count >= this.capacity) this.grow();
    const { records, slots, mask, recordLength } = this;
    const hash = hashOfFour(a, b, c, d);
    let slot = hash & mask;
    for (let entry = slots[slot]; entry !== 0; entry = slots[slot]) {
      if (((entry ^ hash) & ~mask) === 0) {
        const at = Math.imul(entry & mask, recordLength);
        if (records[at] === a && records[at + 1] === b && records[at + 2] === c && records[at + 3] === d)
          return entry & mask;
      }
      slot = (slot + 1) & mask;
    }
    const id = this.count++;
    const at = Math.imul(id, recordLength);
    records[at] = a;
    records[at + 1] = b;
    records[at + 2] = c;
    records[at + 3] = d;
    slots[slot] = (hash & ~mask) | id;
    return id;
  }
}

import { countBits } from '../../support/arithmetic';
import { HASH_FACTORS, HASH_FOLD, RecordTable } from '../../support/record-table';

/**
 * The squares at the bottom of the tree, whose size and packing follow the rule. A leaf is known by its id negated, so
 * that it never equals a node.
 */
export abstract class Leaves extends RecordTable {
  readonly side: number;
  /** A leaf being made. `intern` files it. */
  readonly draft: Int32Array;

  constructor(
    readonly states: number,
    readonly level: number,
    words: number,
    maxBytes: number,
  ) {
    super(words, maxBytes, 1);
    this.side = 1 << level;
    this.draft = new Int32Array(words);
  }

  abstract stateAt(leaf: number, x: number, y: number): number;
  /** Sets `length` cells of one of the draft's rows. */
  abstract setInDraft(x: number, y: number, length: number, state: number): void;
  /** Makes the draft the square of a patch whose top left cell is at this index. */
  abstract draftFromPatch(cells: Uint8Array, corner: number): void;
  /** A bit for each cell of the row that is not 0, lowest first. */
  abstract occupiedRow(leaf: number, y: number): number;
  /** The square in the middle of four leaves. */
  abstract centre(nw: number, ne: number, sw: number, se: number): number;
  /** The same square some generations on, from this phase. They may be up to half a leaf's side. */
  abstract run(nw: number, ne: number, sw: number, se: number, generations: number, phase: number): number;

  protected hashAt(start: number, words = this.records): number {
    const factor = HASH_FACTORS[0];
    let hash = 0;
    for (let i = start; i < start + this.recordLength; i++) {
      hash = Math.imul(hash ^ words[i], factor);
      hash ^= hash >>> HASH_FOLD;
    }
    return hash;
  }

  /** Where a leaf's words start. The empty leaf, 0, has words too. */
  start(leaf: number): number {
    return Math.imul(leaf, -this.recordLength);
  }

  startDraft(leaf: number, from: Leaves = this): void {
    const { draft } = this;
    for (let i = 0, at = this.start(leaf); i < draft.length; i++) draft[i] = from.records[at + i];
  }

  intern(): number {
    const { draft, recordLength } = this;
    let anyCells = 0;
    for (let i = 0; i < recordLength; i++) anyCells |= draft[i];
    if (anyCells === 0) return 0;
    if (this.count >= this.capacity) this.grow();

    const { records, slots, mask } = this;
    const hash = this.hashAt(0, draft);
    let slot = hash & mask;
    for (let entry = slots[slot]; entry !== 0; entry = slots[slot]) {
      if (((entry ^ hash) & ~mask) === 0) {
        const at = Math.imul(entry & mask, recordLength);
        let difference = 0;
        for (let i = 0; i < recordLength; i++) difference |= records[at + i] ^ draft[i];
        if (difference === 0) return -(entry & mask) | 0;
      }
      slot = (slot + 1) & mask;
    }
    const id = this.count++;
    for (let i = 0, at = Math.imul(id, recordLength); i < recordLength; i++) records[at + i] = draft[i];
    slots[slot] = (hash & ~mask) | id;
    return -id | 0;
  }

  /** Visits each cell that is not 0. */
  forEachCell(leaf: number, visit: (x: number, y: number, state: number) => void): void {
    for (let y = 0; y < this.side; y++) {
      for (let bits = this.occupiedRow(leaf, y); bits; bits &= bits - 1) {
        const x = 31 - Math.clz32(bits & -bits);
        visit(x, y, this.stateAt(leaf, x, y));
      }
    }
  }

  population(leaf: number): number {
    let count = 0;
    for (let y = 0; y < this.side; y++) count += countBits(this.occupiedRow(leaf, y));
    return count;
  }

  /** The empty space at the west (0), north, east or south (3) side of a leaf that has cells. */
  margin(leaf: number, side: number): number {
    let used = 0;
    for (let y = 0; y < this.side; y++) {
      const row = this.occupiedRow(leaf, y);
      used |= side & 1 ? +(row !== 0) << y : row;
    }
    return side < 2 ? 31 - Math.clz32(used & -used) : Math.clz32(used) - 32 + this.side;
  }

  /** The cells of `top` over those of `bottom`. */
  overlay(bottom: number, top: number): number {
    this.startDraft(bottom);
    this.forEachCell(top, (x, y, state) => this.setInDraft(x, y, 1, state));
    return this.intern();
  }
}

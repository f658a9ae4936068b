// Leaves for a rule that is a small circuit: 16×16 cells, a bit for each in every plane.

import { interpretCircuit, type WordLayout } from '../../kernels/circuit';
import { type CircuitProgram, decode, type Encoding, encode } from '../../program/circuit';
import { countBits } from '../../support/arithmetic';
import { Leaves } from './leaves';

/** Word i of a plane holds row i in its low half and row i + 8 in its high half. Bit x of a row is column x. */
export const PLANE_WORDS = 8;
export const ODD_COLUMNS = ~0x55555555;

/** One generation of `count` rows, in place. */
function stepRows(circuit: CircuitProgram, rows: Int32Array, top: number, count: number): void {
  const layout: WordLayout = {
    load(input, wires, wire) {
      if (input.kind === 'bit') {
        const first = 32 * input.plane + top + input.dy;
        const [up, down] = [+(input.dx < 0), +(input.dx > 0)];
        for (let i = 0; i < count; i++) wires[wire + i] = (rows[first + i] << up) >>> down;
      } else if (input.of === 'x') wires.fill(ODD_COLUMNS, wire, wire + count);
      // Tree row 0 is y = 1, so it is the even rows that have an odd y.
      else for (let i = 0; i < count; i++) wires[wire + i] = ((top + i) & 1) - 1;
    },
    store(plane, wires, wire) {
      for (let i = 0; i < count; i++) rows[32 * plane + top + i] = wires[wire + i];
    },
  };
  interpretCircuit(circuit, layout, count);
}

export class BitLeaves extends Leaves {
  private readonly encoding: Encoding;
  /** The 32 rows of four leaves, a word to a row, for each plane in turn. */
  private readonly rows = new Int32Array(4 * this.recordLength);

  /** `phases` has the rule's circuit for each of them. */
  constructor(
    states: number,
    private readonly phases: readonly CircuitProgram[],
    maxBytes: number,
  ) {
    super(states, 4, phases[0].encoding.length * PLANE_WORDS, maxBytes);
    this.encoding = phases[0].encoding;
  }

  stateAt(leaf: number, x: number, y: number): number {
    let bits = 0;
    for (let plane = 0, at = this.start(leaf) + (y & 7); plane < this.encoding.length; plane++, at += PLANE_WORDS) {
      bits |= ((this.records[at] >> (x + 2 * (y & 8))) & 1) << plane;
    }
    return decode(this.encoding, bits);
  }

  setInDraft(x: number, y: number, length: number, state: number): void {
    const { draft } = this;
    const cells = ((1 << length) - 1) << (x + 2 * (y & 8));
    for (let at = y & 7, bits = encode(this.encoding, state); at < draft.length; at += PLANE_WORDS, bits >>= 1) {
      draft[at] = bits & 1 ? draft[at] | cells : draft[at] & ~cells;
    }
  }

  /** A leaf is a whole patch. */
  draftFromPatch(cells: Uint8Array): void {
    this.draft.fill(0);
    for (let at = 0; at < cells.length; at++) if (cells[at]) this.setInDraft(at & 15, at >> 4, 1, cells[at]);
  }

  /** One word's cells that are not 0. */
  private occupied(leaf: number, word: number): number {
    let bits = 0;
    for (let at = word; at < this.recordLength; at += PLANE_WORDS) bits |= this.records[this.start(leaf) + at];
    return bits;
  }

  occupiedRow(leaf: number, y: number): number {
    return (this.occupied(leaf, y & 7) >>> (2 * (y & 8))) & 0xffff;
  }

  override population(leaf: number): number {
    let count = 0;
    for (let word = 0; word < PLANE_WORDS; word++) count += countBits(this.occupied(leaf, word));
    return count;
  }

  centre(nw: number, ne: number, sw: number, se: number): number {
    const { records, draft } = this;
    const [a, b, c, d] = [this.start(nw), this.start(ne), this.start(sw), this.start(se)];
    for (let i = 0; i < this.recordLength; i++) {
      const north = (records[a + i] >>> 24) | ((records[b + i] >>> 8) & 0xff00);
      draft[i] = north | ((records[c + i] & 0xff00) << 8) | (records[d + i] << 24);
    }
    return this.intern();
  }

  /** Each generation spoils one more ring of the 32×32 cells, which leaves the middle exact. */
  run(nw: number, ne: number, sw: number, se: number, generations: number, phase: number): number {
    const { records, draft, recordLength, phases, rows } = this;
    const rowOf = (word: number) => 4 * (word & ~7) + (word & 7);
    const join = (west: number, east: number, top: number) => {
      for (let word = 0; word < recordLength; word++) {
        rows[top + rowOf(word)] = (records[west + word] & 0xffff) | (records[east + word] << 16);
        rows[top + rowOf(word) + 8] = (records[west + word] >>> 16) | (records[east + word] & 0xffff0000);
      }
    };
    join(this.start(nw), this.start(ne), 0);
    join(this.start(sw), this.start(se), 16);
    for (let done = 0, left = generations - 1; left >= 0; done++, left--) {
      stepRows(phases[(phase + done) % phases.length], rows, 8 - left, 16 + 2 * left);
    }
    for (let word = 0; word < recordLength; word++) {
      draft[word] = ((rows[rowOf(word) + 8] >> 8) & 0xffff) | ((rows[rowOf(word) + 16] >> 8) << 16);
    }
    return this.intern();
  }
}

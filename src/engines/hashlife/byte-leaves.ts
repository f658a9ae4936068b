// Leaves for a rule that must be asked cell by cell: 4×4 cells, a byte each and a word to a row. They are small so that
// where little moves, little is asked.

import type { Field } from '../../board/board';
import { plainSweep } from '../../kernels/bytes/plain';
import type { Sweep } from '../../kernels/bytes/sweep';
import { type Automaton, type Site, siteAt } from '../../rules/automaton';
import { PATCH_SIDE } from '../plane/engine';
import { Leaves } from './leaves';

/** The 8×8 cells of four leaves: as words, and as fields without the outermost ring, and without two. */
function createSquare(): { words: Int32Array; outer: Field; inner: Field } {
  const words = new Int32Array(16);
  const cells = new Uint8Array(words.buffer);
  const inside = (rings: number) => ({
    width: 8 - 2 * rings,
    height: 8 - 2 * rings,
    stride: 8,
    origin: 9 * rings,
    cells,
  });
  return { words, outer: inside(1), inner: inside(2) };
}

const middleOf = (west: number, east: number) => (west >>> 16) | (east << 16);

export class ByteLeaves extends Leaves {
  private readonly squares = [createSquare(), createSquare()];
  private readonly corner: Site = siteAt(0);
  private readonly sweep: Sweep;
  private readonly phases: number;

  constructor(rule: Automaton, maxBytes: number) {
    super(rule.states, 2, 4, maxBytes);
    this.sweep = plainSweep(rule);
    this.phases = rule.phases;
  }

  stateAt(leaf: number, x: number, y: number): number {
    return (this.records[this.start(leaf) + y] >>> (8 * x)) & 0xff;
  }

  setInDraft(x: number, y: number, length: number, state: number): void {
    const cells = (-1 >>> (32 - 8 * length)) << (8 * x);
    this.draft[y] = (this.draft[y] & ~cells) | (Math.imul(state, 0x01010101) & cells);
  }

  draftFromPatch(cells: Uint8Array, corner: number): void {
    for (let y = 0, at = corner; y < 4; y++, at += PATCH_SIDE) {
      this.draft[y] = cells[at] | (cells[at + 1] << 8) | (cells[at + 2] << 16) | (cells[at + 3] << 24);
    }
  }

  occupiedRow(leaf: number, y: number): number {
    const row = this.records[this.start(leaf) + y];
    return (row & 0xff ? 1 : 0) | (row & 0xff00 ? 2 : 0) | (row & 0xff0000 ? 4 : 0) | (row >>> 24 ? 8 : 0);
  }

  centre(nw: number, ne: number, sw: number, se: number): number {
    const { records, draft } = this;
    for (let y = 0; y < 2; y++) {
      draft[y] = middleOf(records[this.start(nw) + y + 2], records[this.start(ne) + y + 2]);
      draft[y + 2] = middleOf(records[this.start(sw) + y], records[this.start(se) + y]);
    }
    return this.intern();
  }

  run(nw: number, ne: number, sw: number, se: number, generations: number, phase: number): number {
    const { records, draft, squares } = this;
    const { words } = squares[0];
    for (let y = 0; y < 4; y++) {
      words[2 * y] = records[this.start(nw) + y];
      words[2 * y + 1] = records[this.start(ne) + y];
      words[2 * y + 8] = records[this.start(sw) + y];
      words[2 * y + 9] = records[this.start(se) + y];
    }
    if (generations === 2) this.step(squares[0].outer, squares[1].outer, 1, phase);
    const result = squares[generations & 1];
    this.step(squares[generations - 1].inner, result.inner, 2, phase + generations - 1);
    for (let y = 0; y < 4; y++) draft[y] = middleOf(result.words[2 * y + 4], result.words[2 * y + 5]);
    return this.intern();
  }

  /** Four leaves start at an even x and an odd y, and a rule that comes here asks no more of a place than that. */
  private step(from: Field, to: Field, rings: number, generation: number): void {
    const { corner } = this;
    corner.x = rings;
    corner.y = rings + 1;
    corner.generation = generation % this.phases;
    this.sweep(from, to, corner);
  }
}

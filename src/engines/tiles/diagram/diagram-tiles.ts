// Tiles of a byte a cell, for a rule table or any other decision diagram on the 3×3 neighbourhood.
//
// Under such rules it is common for little to move: an ant, or signals on a wire. So what tiles do with one another, each does
// again with its own cells. It keeps a bit for every cell that differs from two generations before, and steps only the
// strips of eight that have one in sight.

import type { Module } from '../../../kernels/wasm/module';
import type { Box } from '../../../pattern/box';
import type { RunCursor } from '../../../pattern/runs';
import type { Automaton } from '../../../rules/automaton';
import { countBits } from '../../../support/arithmetic';
import { getOrCreate } from '../../../support/cache';
import { TILE_COSTS } from '../../costs';
import type { Walk } from '../../plane/walk';
import { KernelTiles } from '../kernel-tiles';
import { directionsNear, directionTo, PENDING } from '../record';
import * as layout from './kernel';
import { CHANGED, compileKernel, GENERATION_BYTES, IS_EDITED, SIDE, STATES } from './kernel';

/** For this many generations after an edit, a tile's cost says little about what it will be. */
const UNSETTLED_GENERATIONS = 2;

const TILE_WORDS = (SIDE * SIDE) / 4;

const modules = /* @__PURE__ */ new WeakMap<Walk, Module<'runGenerations'>>();

export class DiagramTiles extends KernelTiles<'runGenerations'> {
  /** It depends on how many strips are stepped, so this is what the latest generations cost. */
  tileCost = TILE_COSTS.unmeasuredDiagramTile;
  protected override readonly data: Int32Array;
  protected override readonly scratchBytes = layout.SCRATCH_BYTES;
  private sinceEdit = 0;

  constructor(
    rule: Automaton,
    private readonly walk: Walk,
    maxBytes: number,
  ) {
    super(rule, maxBytes, SIDE, layout.RECORD_WORDS, 0);
    this.data = walk.table;
  }

  protected module(): Module<'runGenerations'> {
    return getOrCreate(modules, this.walk, compileKernel);
  }

  protected override stepListed(most: number): number {
    const kernels = this.linkKernels();
    if (!kernels) return super.stepListed(most);
    const { atlas, parity } = this;
    const scratch = this.scratchStart();
    const expected = atlas.lengthOf(parity) * this.tileCost;
    const done = kernels.runGenerations(
      most,
      parity * GENERATION_BYTES,
      scratch,
      4 * atlas.listStart(PENDING),
      4 * atlas.listStart(parity),
      4 * atlas.listStart(parity ^ 1),
      atlas.marks[parity].byteOffset,
      atlas.marks[parity ^ 1].byteOffset,
    );
    const tiles = this.takeTotal(scratch + layout.TILES_STEPPED);
    const steps = this.takeTotal(scratch + layout.STRIPS_STEPPED) * (this.walk.groups.length + 1);
    const cost = tiles * TILE_COSTS.diagramTile + steps * TILE_COSTS.walkStep;
    // The caller counts what was expected.
    this.work += cost - done * expected;
    if (tiles && this.sinceEdit >= UNSETTLED_GENERATIONS) this.tileCost = cost / tiles;
    this.sinceEdit += done;
    return done;
  }

  private takeTotal(address: number): number {
    const total = this.atlas.words[address / 4];
    this.atlas.words[address / 4] = 0;
    return total;
  }

  /** Without a memory for the kernel, every cell is stepped. */
  protected stepTile(tile: number): number {
    const { words, bytes } = this.atlas;
    const { states, groups, table } = this.walk;
    const older = this.parity ^ 1;
    const stateAt = (x: number, y: number) =>
      this.stateIn(words[tile + directionTo(x >> 5, y >> 5)], x & (SIDE - 1), y & (SIDE - 1));
    let directions = 0;
    for (let y = 0; y < SIDE; y++) {
      for (let x = 0; x < SIDE; x++) {
        let at = 0;
        for (const taps of groups)
          at = table[at / 4 + taps.reduce((key, [dx, dy]) => key * states + stateAt(x + dx, y + dy), 0)];
        const place = this.rowAt(tile, y, older) + x;
        if (bytes[place] !== at) directions |= directionsNear(x === 0, y === 0, x === SIDE - 1, y === SIDE - 1);
        bytes[place] = at;
      }
      this.markChanged(tile, y, -1, older);
    }
    return directions;
  }

  private rowAt(tile: number, y: number, parity = this.parity): number {
    return 4 * tile + parity * GENERATION_BYTES + STATES + SIDE * y;
  }

  private markChanged(tile: number, y: number, cells: number, parity: number): void {
    this.atlas.words[tile + (parity * GENERATION_BYTES + CHANGED) / 4 + y] |= cells;
  }

  stateIn(tile: number, x: number, y: number): number {
    return this.atlas.bytes[this.rowAt(tile, y) + x];
  }

  liveBits(tile: number, _x: number, y: number): number {
    const { bytes } = this.atlas;
    let bits = 0;
    for (let x = 0, row = this.rowAt(tile, y); x < SIDE; x++) bits |= ((bytes[row + x] + 255) >> 8) << x;
    return bits;
  }

  protected countIn(first: number, end: number, parity: number): number {
    const { words, recordWords } = this.atlas;
    let count = 0;
    for (let tile = first; tile < end; tile += recordWords) {
      for (let at = this.rowAt(tile, 0, parity) >> 2, stop = at + TILE_WORDS; at < stop; at++) {
        // A byte's top bit is set if it was, or if any of the others carries into it.
        if (words[at]) count += countBits((words[at] | ((words[at] & 0x7f7f7f7f) + 0x7f7f7f7f)) & 0x80808080);
      }
    }
    return count;
  }

  protected fillIn(tile: number, x: number, y: number, length: number, state: number): void {
    const { bytes } = this.atlas;
    for (let at = this.rowAt(tile, y) + x, end = at + length; at < end; at++) bytes[at] = state;
    this.markEdited(tile, y, (-1 >>> (SIDE - length)) << x);
  }

  /** The older cells lead to what was there before, so an edit must be seen by two steps. */
  private markEdited(tile: number, y: number, cells: number): void {
    this.markChanged(tile, y, cells, 0);
    this.markChanged(tile, y, cells, 1);
    this.atlas.words[tile + IS_EDITED] = 1;
    this.sinceEdit = 0;
  }

  override fillDensely(run: RunCursor, dx: number, dy: number, box: Box): boolean {
    return this.fillFromBoard(run, dx, dy, box, (tile, { cells, width }, x, y, { left, top, right, bottom }) => {
      for (let row = top; row < bottom; row++) {
        const start = (row - y) * width - x;
        this.atlas.bytes.set(cells.subarray(start + left, start + right), this.rowAt(tile, row) + left);
        this.markEdited(tile, row, -1);
      }
    });
  }

  protected isBlank(tile: number): boolean {
    const { words } = this.atlas;
    for (const parity of [0, 1]) {
      for (let at = this.rowAt(tile, 0, parity) >> 2, stop = at + TILE_WORDS; at < stop; at++)
        if (words[at]) return false;
    }
    return true;
  }

  copy(): DiagramTiles {
    const twin = new DiagramTiles(this.rule, this.walk, this.maxBytes);
    twin.assign(this);
    return twin;
  }
}

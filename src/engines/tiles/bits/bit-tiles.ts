// Tiles of a bit a cell, for a rule that fits a circuit.

import { hasVectorMemory } from '../../../kernels/memory';
import type { Module } from '../../../kernels/wasm/module';
import type { Box } from '../../../pattern/box';
import { FIRST_ROW } from '../../../pattern/quadtree';
import type { RunCursor, RunVisitor } from '../../../pattern/runs';
import { type CircuitProgram, decode, type Encoding, encode } from '../../../program/circuit';
import type { Automaton } from '../../../rules/automaton';
import { countBits } from '../../../support/arithmetic';
import { getOrCreate } from '../../../support/cache';
import { TILE_COSTS } from '../../costs';
import { KernelTiles } from '../kernel-tiles';
import { directionsNear, PENDING } from '../record';
import { forEachBand } from './band';
import { cellsStart, SIDE, wordOfRow } from './layout';
import { stepPlainly } from './plain';
import { compileKernels, type KernelFunction } from './vector';

/** The vector kernel counts in 32 bits, so it takes this many tiles at a time. */
const TILES_COUNTED = 1 << 18;
/** A pair of generations rests on a comparison with the cells of two before, and an edit leaves none for that long. */
const SINGLES_AFTER_AN_EDIT = 2;

const modules = /* @__PURE__ */ new WeakMap<Automaton, Module<KernelFunction>>();

export class BitTiles extends KernelTiles<KernelFunction> {
  private readonly encoding: Encoding;
  /** How many generations the kernel must run singly before it may run pairs. */
  private singles = SINGLES_AFTER_AN_EDIT;

  /** `phases` is the rule's circuit in each of its phases. */
  constructor(
    rule: Automaton,
    private readonly phases: readonly CircuitProgram[],
    maxBytes: number,
  ) {
    super(rule, maxBytes, SIDE, cellsStart(phases[0].encoding.length, 2), 0);
    this.encoding = phases[0].encoding;
  }

  get tileCost(): number {
    const { body } = this.phases[0];
    return (body.inputs + body.gates.length) * (hasVectorMemory() ? TILE_COSTS.vectorGate : TILE_COSTS.plainGate);
  }

  protected module(): Module<KernelFunction> {
    return getOrCreate(modules, this.rule, () => compileKernels(this.phases));
  }

  protected override edited(tile: number, directions: number): void {
    super.edited(tile, directions);
    this.singles = SINGLES_AFTER_AN_EDIT;
  }

  protected override stepListed(most: number): number {
    const { atlas, parity } = this;
    const kernels = this.linkKernels();
    if (!kernels) {
      // Plain steps wake only what one generation reaches, which is too little for a pair.
      this.singles = SINGLES_AFTER_AN_EDIT;
      return super.stepListed(most);
    }
    const done = kernels.runGenerations(
      most,
      this.singles,
      parity,
      atlas.end,
      atlas.listStart(PENDING),
      atlas.listStart(parity),
      atlas.listStart(parity ^ 1),
      atlas.marks[parity].byteOffset,
      atlas.marks[parity ^ 1].byteOffset,
    );
    this.singles = Math.max(this.singles - done, 0);
    return done;
  }

  protected stepTile(tile: number): number {
    return stepPlainly(this.phases[this.parity % this.phases.length], this.atlas.words, tile, this.parity);
  }

  /** Where plane 0 of a tile's row lies. Each further plane is `SIDE` words on. */
  private rowAt(tile: number, y: number, parity = this.parity): number {
    return tile + cellsStart(this.encoding.length, parity) + wordOfRow(y);
  }

  stateIn(tile: number, x: number, y: number): number {
    let bits = 0;
    for (let plane = 0, at = this.rowAt(tile, y); plane < this.encoding.length; plane++, at += SIDE) {
      bits |= ((this.atlas.words[at] >> x) & 1) << plane;
    }
    return decode(this.encoding, bits);
  }

  liveBits(tile: number, _x: number, y: number, parity = this.parity): number {
    let bits = 0;
    for (let plane = 0, at = this.rowAt(tile, y, parity); plane < this.encoding.length; plane++, at += SIDE) {
      bits |= this.atlas.words[at];
    }
    return bits;
  }

  protected countIn(first: number, end: number, parity: number): number {
    const { recordWords } = this.atlas;
    let count = 0;
    if (this.kernels) {
      for (let start = first, piece = TILES_COUNTED * recordWords; start < end; start += piece) {
        count += this.kernels.countLive(start, Math.min(start + piece, end), recordWords, parity);
      }
    } else {
      for (let tile = first; tile < end; tile += recordWords) {
        for (let y = 0; y < SIDE; y++) count += countBits(this.liveBits(tile, 0, y, parity));
      }
    }
    return count;
  }

  /** Puts the cells of a row that `mask` picks in this state. */
  private paint(tile: number, y: number, mask: number, state: number): void {
    const { words } = this.atlas;
    const bits = encode(this.encoding, state);
    for (let plane = 0, at = this.rowAt(tile, y); plane < this.encoding.length; plane++, at += SIDE) {
      words[at] = (bits >> plane) & 1 ? words[at] | mask : words[at] & ~mask;
    }
  }

  protected fillIn(tile: number, x: number, y: number, length: number, state: number): void {
    this.paint(tile, y, (-1 >>> (SIDE - length)) << x, state);
  }

  /** Puts the cells that `mask` picks, in row `y` of tile (column, row), in this state. */
  private fillBits(column: number, row: number, y: number, mask: number, state: number): void {
    const tile = this.tileAt(column, row);
    this.paint(tile, y, mask, state);
    this.edited(tile, directionsNear((mask & 1) === 1, y === 0, (mask | 0) < 0, y === SIDE - 1));
  }

  /** A soup has several runs in each row of a tile, and they go in together. */
  override fillAll(forEachRun: (visit: RunVisitor) => void): void {
    const word = { x: Number.NaN, y: Number.NaN, state: 0, mask: 0 };
    const flush = () => {
      const row = Math.floor((word.y - FIRST_ROW) / SIDE);
      if (word.mask) this.fillBits(word.x / SIDE, row, word.y - FIRST_ROW - row * SIDE, word.mask, word.state);
      word.mask = 0;
    };
    forEachRun((x, y, length, state) => {
      for (let start = x, rest = length; rest > 0; ) {
        if (y !== word.y || state !== word.state || start < word.x || start >= word.x + SIDE) {
          flush();
          word.x = Math.floor(start / SIDE) * SIDE;
          word.y = y;
          word.state = state;
        }
        const left = (start - word.x) | 0;
        const count = Math.min(rest, SIDE - left) | 0;
        word.mask |= (-1 >>> (SIDE - count)) << left;
        start += count;
        rest -= count;
      }
    });
    flush();
  }

  override fillDensely(run: RunCursor, dx: number, dy: number, box: Box): boolean {
    if (this.encoding.length > 1) return false;
    const [firstColumn, firstRow] = [Math.floor(box.x / SIDE), Math.floor((box.y - FIRST_ROW) / SIDE)];
    const [left, top] = [box.x - firstColumn * SIDE, box.y - FIRST_ROW - firstRow * SIDE];
    const columns = Math.ceil((left + box.width) / SIDE);
    // Room for the ring round the soup too. Growing once costs far less than doubling up to the size.
    const needed = this.atlas.count + (columns + 2) * (Math.ceil((top + box.height) / SIDE) + 2);
    if (needed > this.atlas.capacity) this.growTo(2 * needed);
    forEachBand(run, dx + left, dy + top, columns, (row, band) => {
      for (let column = 0; column < columns; column++) {
        const plane = band.subarray(column * SIDE, (column + 1) * SIDE);
        if (plane.some(Boolean)) this.addPlane(this.tileAt(firstColumn + column, firstRow + row), plane);
      }
    });
    return true;
  }

  private addPlane(tile: number, plane: Int32Array): void {
    const { words } = this.atlas;
    for (let word = 0, start = this.rowAt(tile, 0); word < SIDE; word++) words[start + word] |= plane[word];
    this.edited(tile, directionsNear(true, true, true, true));
    // `wakePending` has next to nothing to do if it finds every tile awake.
    this.atlas.wake(tile, this.parity);
  }

  protected isBlank(tile: number): boolean {
    const { words, recordWords } = this.atlas;
    for (let at = tile + cellsStart(this.encoding.length, 0); at < tile + recordWords; at++)
      if (words[at]) return false;
    return true;
  }

  copy(): BitTiles {
    const twin = new BitTiles(this.rule, this.phases, this.maxBytes);
    twin.assign(this);
    return twin;
  }
}

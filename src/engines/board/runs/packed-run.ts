import type { Board } from '../../../board/board';
import { decode, encode } from '../../../program/encoding';
import { countBits } from '../../../support/arithmetic';
import { bandOf, byteOf, type Layout } from '../packed/layout';
import { PackedEngine } from '../packed/packed-engine';
import { copyRows, mixIn, Run } from './run';

/** A window is read cell by cell while it is this many times smaller than the board. A larger one is cut from the whole. */
const SMALL_WINDOW = 32;

/** The bits that are cells in the little-endian word at (x, row). */
function cellMask({ width, height, isSideways, columns, rows }: Layout, x: number, row: number): number {
  let mask = 0;
  for (let column = Math.min(x + 3, columns - 1); column >= x; column--) {
    const bands = Math.ceil(isSideways ? (width - column) / columns : (height - row) / rows);
    mask = (mask << 8) | ((1 << bands) - 1);
  }
  return mask;
}

/** Up to here, every word of a row has the mask of the first. */
function evenUpTo({ width, isSideways, columns }: Layout): number {
  return (isSideways ? width % columns || columns : columns) - 3;
}

/** Boards that differed in a row a generation ago nearly always still do, so a comparison starts there. */
let likelyRow = 0;

export class PackedRun extends Run<PackedEngine> {
  private readonly layout = this.engine.plan.layout;
  private readonly encoding = this.engine.program.encoding;

  copy(): Run {
    const { backend, workspace, rule, program, plan } = this.engine;
    const twin = new PackedEngine(backend, workspace, rule, program, plan);
    twin.goHome(this.engine);
    twin.generation = this.generation;
    return new PackedRun(twin, this.seed);
  }

  get(x: number, y: number): number {
    const { layout, encoding, engine } = this;
    const band = bandOf(layout, x, y);
    let bits = 0;
    for (let plane = 0, at = engine.cells + byteOf(layout, x, y); plane < encoding.length; plane++) {
      bits |= ((engine.store.bytes[at + plane * layout.planeBytes] >> band) & 1) << plane;
    }
    return decode(encoding, bits);
  }

  set(x: number, y: number, state: number): void {
    const { layout, encoding, engine } = this;
    const { bytes } = engine.store;
    const [bits, bandBit] = [encode(encoding, state), 1 << bandOf(layout, x, y)];
    for (let plane = 0, at = engine.cells + byteOf(layout, x, y); plane < encoding.length; plane++) {
      bytes[at] = (bits >> plane) & 1 ? bytes[at] | bandBit : bytes[at] & ~bandBit;
      at += layout.planeBytes;
    }
  }

  population(): number {
    const { layout, engine } = this;
    const { columns, rows, stride, planeBytes } = layout;
    const [{ view }, planes, even] = [engine.store, this.encoding.length, evenUpTo(layout)];
    let count = 0;
    for (let row = 0; row < rows; row++) {
      const usual = cellMask(layout, 0, row);
      for (let x = 0, at = engine.cells + row * stride; x < columns; x += 4, at += 4) {
        let occupied = view.getInt32(at, true);
        for (let plane = 1; plane < planes; plane++) occupied |= view.getInt32(at + plane * planeBytes, true);
        count += countBits(occupied & (x < even ? usual : cellMask(layout, x, row)));
      }
    }
    return count;
  }

  readWindow(x: number, y: number, into: Board): void {
    const { width, height } = this.layout;
    if (into.cells.length === width * height) {
      this.engine.read(into.cells);
    } else if (into.cells.length * SMALL_WINDOW < width * height) {
      for (let row = 0, i = 0; row < into.height; row++) {
        for (let column = 0; column < into.width; column++) into.cells[i++] = this.get(x + column, y + row);
      }
    } else {
      const whole = new Uint8Array(width * height);
      this.engine.read(whole);
      copyRows(whole, y * width + x, width, into);
    }
  }

  hasCellsOf({ engine: other }: this): boolean {
    const { layout, engine } = this;
    const { columns, rows, stride, planeBytes } = layout;
    const [ours, theirs] = [engine.store.view, other.store.view];
    for (let tried = 0; tried < rows; tried++, likelyRow++) {
      likelyRow %= rows;
      for (let plane = 0, start = likelyRow * stride; plane < this.encoding.length; plane++, start += planeBytes) {
        for (let x = 0; x < columns; x += 4) {
          const at = start + x;
          const difference = ours.getInt32(engine.cells + at, true) ^ theirs.getInt32(other.cells + at, true);
          if (difference && difference & cellMask(layout, x, likelyRow)) return false;
        }
      }
    }
    return true;
  }

  hash(): number {
    const { layout, engine } = this;
    const { columns, rows, stride, planeBytes } = layout;
    const [{ view }, even] = [engine.store, evenUpTo(layout)];
    let hash = 1;
    for (let row = 0; row < rows; row++) {
      const usual = cellMask(layout, 0, row);
      for (let plane = 0, at = engine.cells + row * stride; plane < this.encoding.length; plane++, at += planeBytes) {
        for (let x = 0; x < columns; x += 4) {
          hash = mixIn(hash, view.getInt32(at + x, true) & (x < even ? usual : cellMask(layout, x, row)));
        }
      }
    }
    return hash;
  }
}

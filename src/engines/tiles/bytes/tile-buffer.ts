import type { Board } from '../../../board/board';
import { type Area, around, inVectors, NOWHERE, widthOf } from '../area';

export const WIDEST = 1024;

/** Small tiles sleep sooner, and large ones spend less on the cells round them. */
export function tileSide({ reach }: { reach: number }): number {
  return reach === 1 ? 32 : 32 * Math.ceil(Math.min(Math.max(192, 4 * reach), WIDEST) / 32);
}

/** One generation of a byte tile. It knows where its cells are, so that empty space costs next to nothing. */
export class TileBuffer {
  readonly cells: Uint8Array;
  /** Outside this, every cell is 0. */
  live = NOWHERE;
  /** What `cells` holds, row after row: after a step just the vectors of `live`, and after an edit the whole tile. */
  held = NOWHERE;

  constructor(private readonly whole: Area) {
    this.cells = new Uint8Array(whole.right * whole.bottom);
  }

  private indexOf(x: number, y: number): number {
    const { held } = this;
    return (y - held.top) * widthOf(held) + x - held.left;
  }

  /** All that it holds of some rows. */
  rows(top: number, bottom: number): Uint8Array {
    const { left } = this.held;
    return this.cells.subarray(this.indexOf(left, top), this.indexOf(left, bottom));
  }

  assign({ cells, live, held }: TileBuffer): void {
    this.cells.set(cells);
    this.live = live;
    this.held = held;
  }

  /** Empties it, and returns where its cells were. */
  clear(): Area {
    const { live } = this;
    this.live = this.held = NOWHERE;
    return live;
  }

  private holdWhole(): void {
    const { cells, held } = this;
    const [packed, width] = [this.rows(held.top, held.bottom).slice(), widthOf(held)];
    cells.fill(0);
    this.held = this.whole;
    for (let y = held.top, at = 0; y < held.bottom; y++, at += width) {
      cells.set(packed.subarray(at, at + width), this.indexOf(held.left, y));
    }
  }

  get(x: number, y: number): number {
    const { live } = this;
    return x < live.left || x >= live.right || y < live.top || y >= live.bottom ? 0 : this.cells[this.indexOf(x, y)];
  }

  fill(x: number, y: number, length: number, state: number): void {
    const { cells, live } = this;
    if (this.held !== this.whole) this.holdWhole();
    for (let at = this.indexOf(x, y), end = at + length; at < end; at++) cells[at] = state;
    if (state && (x < live.left || x + length > live.right || y < live.top || y >= live.bottom)) {
      this.live = around(live, inVectors({ left: x, top: y, right: x + length, bottom: y + 1 }));
    }
  }

  /** Copies in the part of a board that covers this area, when the board has its top left at (x, y). */
  paste({ cells, width }: Board, x: number, y: number, area: Area): void {
    if (this.held !== this.whole) this.holdWhole();
    for (let row = area.top; row < area.bottom; row++) {
      const start = (row - y) * width + area.left - x;
      this.cells.set(cells.subarray(start, start + widthOf(area)), this.indexOf(area.left, row));
    }
    this.live = around(this.live, inVectors(area));
  }

  /** A bit for each of the 32 cells from x on that is not 0. */
  liveBits(x: number, y: number): number {
    const { cells, live } = this;
    if (y < live.top || y >= live.bottom) return 0;
    const at = this.indexOf(x, y);
    const end = Math.min(live.right - x, 32);
    let bits = 0;
    for (let i = Math.max(live.left - x, 0); i < end; i++) bits |= ((cells[at + i] + 255) >> 8) << i;
    return bits;
  }

  population(): number {
    const cells = this.rows(this.live.top, this.live.bottom);
    let count = 0;
    for (let at = 0; at < cells.length; at++) count += (cells[at] + 255) >> 8;
    return count;
  }
}

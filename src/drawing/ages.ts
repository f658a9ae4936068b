import { asBoard, type BoardLike, targetCells } from '../board/board';
import { claimMemory, type Owner, releaseMemory, type VectorMemory } from '../kernels/memory';
import * as i32 from '../kernels/wasm/i32';
import { doWhile, int } from '../kernels/wasm/instructions';
import { compile } from '../kernels/wasm/module';
import * as v128 from '../kernels/wasm/v128';
import { once } from '../support/cache';

const JUST_DEAD = 127;
const JUST_BORN = 128;

/** By `isAlive << 8 | age`. A table has no branch to mispredict on a soup. */
const nextAges = /* @__PURE__ */ once(() =>
  new Uint8Array(512).map((_, i) =>
    i < 256 ? Math.min(Math.max(i - 1, 0), JUST_DEAD) : Math.max(Math.min(i - 255, 255), JUST_BORN),
  ),
);

function ageByTable(ages: Uint8Array, cells: Uint8Array): void {
  const table = nextAges();
  for (let i = 0; i < cells.length; i++) ages[i] = table[((cells[i] + 255) & 256) | ages[i]];
}

/** Boards pass through WebAssembly's memory in pieces that stay in the cache. */
const PIECE = 1 << 15;

/** Large arrays start just inside a page, and some processors copy to there ten times slower from a page's very start. */
const AGES = 2048;
const CELLS = AGES + PIECE;

const kernel = /* @__PURE__ */ once(() =>
  compile({
    age(locals, end) {
      const all = (value: number) => v128.splat8(int(value));
      const at = locals.int();
      const living = v128.max8(v128.addSaturating8(v128.load(at, AGES), all(1)), all(JUST_BORN));
      const fading = v128.min8(v128.subtractSaturating8(v128.load(at, AGES), all(1)), all(JUST_DEAD));
      const next = v128.select(fading, living, v128.equal8(v128.load(at, CELLS), all(0)));
      return [doWhile(i32.less(at, end), v128.store(at, next, AGES), at.increase(int(16))), at];
    },
  }),
);

/** The memory goes back within the call that claimed it, so there is never anything to evict. */
const BORROWER: Owner = { evict() {} };

function ageByVectors(ages: Uint8Array, cells: Uint8Array, memory: VectorMemory): void {
  const { bytes } = memory;
  const { age } = memory.link(kernel());
  for (let start = 0; start < cells.length; start += PIECE) {
    const end = Math.min(start + PIECE, cells.length);
    bytes.set(ages.subarray(start, end), AGES);
    bytes.set(cells.subarray(start, end), CELLS);
    age(end - start);
    ages.set(bytes.subarray(AGES, AGES + end - start), start);
  }
  bytes.fill(0, AGES, CELLS + Math.min(cells.length, PIECE));
  releaseMemory(memory);
}

/**
 * Brings `ages`, a second board of the same size, up to date in place. Start with an empty one, and call this after
 * each step. A cell that is not 0 counts up from 128 to 255, and a dead one down from 127 to 0. To draw ages and
 * trails, give it to {@link toRgba} with an {@link agePalette}.
 *
 * @example
 * const ages = createBoard(board.width, board.height);
 * board = step(board);
 * updateAges(ages, board);
 */
export function updateAges(ages: BoardLike, board: BoardLike): void {
  const { width, height, cells } = asBoard(board);
  const target = targetCells(ages, width, height, 'ages');
  const gap = Math.abs(target.byteOffset - cells.byteOffset);
  if (target.buffer === cells.buffer && gap < cells.length) {
    throw new RangeError('ages shares its cells with the board; it takes a second board, such as createBoard makes');
  }
  const memory = claimMemory(BORROWER, CELLS + PIECE);
  if (memory) ageByVectors(target, cells, memory);
  else ageByTable(target, cells);
}

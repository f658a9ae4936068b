// Walks a rule's decision diagram in WebAssembly. A walk is a chain of dependent loads, and JavaScript's checks leave a
// processor room for only two or three at once. Here eight go side by side.

import * as i32 from '../../../kernels/wasm/i32';
import { doWhile, int } from '../../../kernels/wasm/instructions';
import { type Definition, type Exports, instantiate, vectorMemory } from '../../../kernels/wasm/module';
import type { Diagram, Sweep } from '../../../rules/automaton';
import { MAX_ENTRIES } from '../../../rules/tree/tree';
import { boundedCache, getOrCreate, once } from '../../../support/cache';

const WALKS = 8;
/** The memory holds a field, its next generation, and one diagram. */
const FIELD_BYTES = 1 << 16;
const TABLE = 2 * FIELD_BYTES;
/** What it costs to bring a diagram in, as a number of cells that JavaScript could have swept meanwhile. */
const CELLS_A_MOVE = 1 << 14;
const ENTRIES_A_CELL = 16;

type Kernel = Exports<'sweep'>;

const workspace = /* @__PURE__ */ once(() => vectorMemory(TABLE + 4 * MAX_ENTRIES));
const kernels = /* @__PURE__ */ boundedCache<string, Kernel>(16);
/** Stands for the sweep whose diagram is in the memory, without keeping it alive. */
let tenant: symbol | undefined;

/** `offsets` are where the cells that are asked about lie from the cell itself. */
function walkRows(offsets: readonly number[]): Definition {
  const least = Math.min(...offsets);
  return (locals, root, origin, width, rowsLeft, stride) => {
    // An instruction's own offset cannot be negative, so these two trail the cell.
    const [row, at] = [locals.int(), locals.int()];
    const walks = Array.from({ length: WALKS }, () => locals.int());
    const ask = (offset: number, depth: number) =>
      walks.map((walk, x) => {
        const entry = i32.add(depth ? walk : root, i32.loadByte(at, x + offset - least));
        return walk.set(i32.load(i32.shiftLeft(entry, int(2)), TABLE));
      });
    const keep = walks.map((walk, x) => i32.storeByte(at, walk, FIELD_BYTES + x - least));
    const walkRow = doWhile(i32.less(at, i32.add(row, width)), offsets.map(ask), keep, at.increase(int(WALKS)));
    return [
      row.set(i32.add(origin, int(least))),
      doWhile(rowsLeft, at.set(row), walkRow, row.increase(stride), rowsLeft.increase(int(-1))),
      int(0),
    ];
  };
}

/**
 * A sweep for fields whose width is whole vectors. Diagrams take turns in one memory, so each leaves its fields to
 * `plain` until they would have paid for moving in.
 */
export function diagramSweep({ variableOrder, root, table }: Diagram, plain: Sweep): Sweep {
  const self = Symbol();
  const byStride = new Map<number, Kernel>();
  let cellsLost = 0;
  return (from, to, corner) => {
    const { cells, width, height, stride, origin } = from;
    if (tenant !== self) cellsLost += width * height;
    const isPaid = tenant === self || cellsLost > CELLS_A_MOVE + table.length / ENTRIES_A_CELL;
    const memory = isPaid && cells.length <= FIELD_BYTES && workspace();
    if (!memory) return plain(from, to, corner);

    if (tenant !== self) new Int32Array(memory.buffer, TABLE).set(table);
    [tenant, cellsLost] = [self, 0];
    const kernel = getOrCreate(byStride, stride, () => {
      const offsets = variableOrder.map(([dx, dy]) => dy * stride + dx);
      return kernels(offsets.join(), () => instantiate(memory, { sweep: walkRows(offsets) }));
    });
    const bytes = new Uint8Array(memory.buffer);
    bytes.set(cells);
    kernel.sweep(root, origin, width, height, stride);
    to.cells.set(bytes.subarray(FIELD_BYTES, FIELD_BYTES + cells.length));
  };
}

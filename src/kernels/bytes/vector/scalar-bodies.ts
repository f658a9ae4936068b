// The bodies that decide a cell at a time, because WebAssembly cannot look a vector up in a large table.

import { type CellInput, DRAW } from '../../../program/program';
import { Block } from '../../wasm/block';
import * as i32 from '../../wasm/i32';
import { type Code, doWhile, int, select, whileLoop } from '../../wasm/instructions';
import * as v128 from '../../wasm/v128';
import { drawOne } from './draws';
import { along, cellsNear, type RowFrame } from './frame';
import type { GatherShape } from './shape';

/** This many cells go side by side, so that their loads are in flight together. */
const ABREAST = 8;
const EACH = /* @__PURE__ */ Array.from({ length: ABREAST }, (_, i) => i);

/** Each cell of a row walks a diagram. */
export function walkRow(frame: RowFrame, root: number): Code {
  const { locals, data, to, column } = frame;
  const block = new Block(locals);
  const { address, offsetOf } = cellsNear(frame, frame.geometry, block);
  const walks = EACH.map(() => locals.int());
  const steps = (frame.shape.inputs as CellInput[]).map(({ dx, dy }, level) =>
    walks.map((walk, i) => {
      const entry = i32.add(level ? walk : int(root), i32.loadByte(address, offsetOf(dx + i, dy)));
      return walk.set(i32.load(i32.add(data, i32.shiftLeft(entry, int(2)))));
    }),
  );
  const stores = walks.map((walk, i) => i32.storeByte(i32.add(to, column), walk, i));
  return along(frame, frame.width, ABREAST, block.code, steps, stores);
}

/** What is looked up in a table: a cell, or a block. Each is known by its column in the row. */
interface Units {
  readonly step: number;
  /** The index of each that lies in one step, and how far along that is. */
  indices(block: Block): [index: Code, offset: number][];
  store(column: Code, offset: number, entry: Code): Code;
  xOf(column: Code): Code;
}

/**
 * Looks a row up. Those that come to a draw are listed, and drawn for afterwards, round by round, so that no branch
 * depends on a cell.
 */
function lookUpRow(frame: RowFrame, { entryBytes, draws }: GatherShape, units: Units): Code {
  const { locals, shape, data, scratch, column, faults } = frame;
  const [waiting, read, end] = [locals.int(), locals.int(), locals.int()];
  const list = draws === undefined ? 0 : frame.geometry.reserve(8 * (frame.geometry.columns + ABREAST));
  const keep = (at: Code, offset: number, entry: Code): Code => [
    units.store(at, offset, entry),
    shape.hasFaults ? faults.set(i32.or(faults, i32.equal(entry, int(shape.states)))) : [],
    draws === undefined
      ? []
      : [
          i32.store(waiting, i32.add(at, int(offset)), list),
          i32.store(waiting, entry, list + 4),
          waiting.increase(i32.shiftLeft(i32.shiftRight(entry, int(31)), int(3))),
        ],
  ];

  const block = new Block(locals);
  const load = [i32.loadByte, i32.loadPair, i32.load][entryBytes >> 1];
  for (const [index, offset] of units.indices(block)) {
    const entry = block.let(load(i32.add(data, i32.multiply(index, int(entryBytes)))), 'int');
    block.code.push(keep(column, offset, entry));
  }
  const lookUpAll = along(frame, frame.width, units.step, block.code);
  if (draws === undefined) return lookUpAll;

  const draw = new Block(locals);
  const at = draw.let(i32.load(read, list), 'int');
  const record = draw.let(i32.add(data, i32.shiftLeft(i32.xor(i32.load(read, list + 4), int(-1)), int(2))), 'int');
  const word = (index: number) => i32.load(record, draws + 4 * index);
  const hash = drawOne(frame, draw, units.xOf(at), word(DRAW.number));
  const outcome = draw.let(
    select(i32.atMostUnsigned(hash, word(DRAW.limit)), word(DRAW.success), word(DRAW.failure)),
    'int',
  );
  const drawRound = doWhile(i32.less(read, end), draw.code, keep(at, 0, outcome), read.increase(int(8)));
  return [
    waiting.set(scratch),
    lookUpAll,
    whileLoop(i32.unequal(waiting, scratch), end.set(waiting), read.set(scratch), waiting.set(scratch), drawRound),
  ];
}

/** `keys` is where vectors have left the row's indices. */
export function gatherRow(frame: RowFrame, body: GatherShape, keys: number): Code {
  const { scratch, to, column, width } = frame;
  const keyAt = (place: Code) => i32.add(scratch, i32.shiftLeft(place, int(2)));
  // The last step runs past the row's end, where it finds copies of the first index.
  const pad = [0, 16].map((offset) => v128.store(keyAt(width), v128.splat32(i32.load(scratch, keys)), keys + offset));
  const cells: Units = {
    step: ABREAST,
    indices: (block) => EACH.map((i) => [i32.load(block.let(keyAt(column), 'int'), keys + 4 * i), i]),
    store: (at, offset, entry) => i32.storeByte(i32.add(to, at), entry, offset),
    xOf: (at) => i32.add(frame.x, at),
  };
  return [pad, lookUpRow(frame, body, cells)];
}

/** A row of blocks, which is two rows of cells. */
export function blockRow(frame: RowFrame, body: GatherShape): Code {
  const { shape, geometry, from, to, column } = frame;
  const { stride } = geometry;
  return lookUpRow(frame, body, {
    step: 2,
    indices(block) {
      const address = block.let(i32.add(from, column), 'int');
      const corners = [0, 1, stride, stride + 1].map((offset) => i32.loadByte(address, offset));
      return [[corners.reduce((index, state) => i32.add(i32.multiply(index, int(shape.states)), state)), 0]];
    },
    store: (at, _, entry) => [
      i32.storePair(i32.add(to, at), entry),
      i32.storePair(i32.add(to, at), i32.shiftRight(entry, int(16)), stride),
    ],
    xOf(at) {
      // A block across a seam is met from both sides, and must have the same place each time.
      const x = i32.add(frame.x, at);
      return i32.add(x, i32.and(frame.wrapWidth, i32.shiftRightSigned(x, int(31))));
    },
  });
}

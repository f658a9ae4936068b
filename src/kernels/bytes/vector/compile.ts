// The second half of compiling a program: WebAssembly for one shape and one stride.

import { boundedCache } from '../../../support/cache';
import { Block } from '../../wasm/block';
import * as i32 from '../../wasm/i32';
import { type Code, doWhile, int } from '../../wasm/instructions';
import { compile, type Definition, type Module } from '../../wasm/module';
import * as v128 from '../../wasm/v128';
import { DRAW_KEY_BYTES, enterRow } from './draws';
import { along, Geometry, type RowFrame } from './frame';
import { type InputCode, inputCode } from './inputs';
import { laneBytesFor, lanesOf } from './lanes';
import { blockRow, gatherRow, walkRow } from './scalar-bodies';
import type { Shape } from './shape';
import { decideByRanges, decideByStages, type Values } from './vector-bodies';

/**
 * A rectangle of cells is computed by one call to `start`, and then calls to `rows` for its rows in order. `rows` gives
 * a value other than 0 if a cell met a fault. `start` is told the columns outside which nothing weighs anything, counted
 * from the margin's left, the first a multiple of 16. Under a rule whose cells draw, so is `x`. The last vector of a row spills past its end, into the margin.
 */
export interface Kernel {
  readonly module: Module<'start' | 'rows'>;
  readonly geometry: Geometry;
  /** Where in the scratch space each key's row lies, as 32-bit words. */
  readonly keys: readonly number[];
}

/** Inputs as the digits of one number, in lanes that widen as it grows. */
function keyOf(block: Block, digits: readonly number[], sizes: readonly number[], values: readonly Values[]): Code[] {
  const [first, ...others] = digits;
  let [key, size] = [values[first].parts, sizes[first]];
  for (const input of others) {
    size *= sizes[input];
    const lanes = lanesOf(laneBytesFor(size));
    const digit = lanes.widen(values[input].parts);
    key = lanes.widen(key).map((part, i) => block.let(lanes.add(lanes.times(block.let(part), sizes[input]), digit[i])));
  }
  return lanesOf(4).widen(key);
}

function computeRow(frame: RowFrame, inputs: readonly InputCode[], keys: readonly number[]): Code {
  const { locals, shape, scratch, to, column } = frame;
  const { body, sizes } = shape;
  if (body.kind === 'walk') return walkRow(frame, body.root);
  if (body.kind === 'blocks') return blockRow(frame, body);

  const block = new Block(locals);
  const values = inputs.map((input, i) => ({
    lanes: lanesOf(laneBytesFor(sizes[i])),
    parts: input.values(frame, block),
  }));
  const overRow = (...last: Code[]) => [
    inputs.map((input) => input.startRow?.(frame) ?? []),
    along(frame, frame.width, 16, block.code, last),
  ];
  if (body.kind === 'stages')
    return overRow(v128.store(i32.add(to, column), decideByStages(frame, block, body, values)));
  if (body.kind === 'ranges')
    return overRow(v128.store(i32.add(to, column), decideByRanges(shape.states, body, values)));
  const address = block.let(i32.add(scratch, i32.shiftLeft(column, int(2))), 'int');
  const stores = shape.keys.map((digits, key) =>
    keyOf(block, digits, sizes, values).map((part, i) => v128.store(address, part, keys[key] + 16 * i)),
  );
  return [overRow(stores), body.kind === 'keys' ? [] : gatherRow(frame, body, keys[0])];
}

function compileShape(shape: Shape, stride: number): Kernel {
  const geometry = new Geometry(shape.reach, stride);
  const keys = shape.keys.map(() => geometry.reserve(4 * (geometry.columns + 16)));
  const inputs = shape.inputs.map((input, i) => inputCode(input, lanesOf(laneBytesFor(shape.sizes[i])), geometry));

  const start: Definition = (locals, data, scratch, from, width, height, first, end) => {
    const frame = { locals, data, scratch, from, width, column: locals.int() };
    return [inputs.map((input) => input.start?.(frame, height, [first, end]) ?? []), int(0)];
  };

  // `row` is the first to be computed, and `end` the one after the last.
  const rows: Definition = (
    locals,
    data,
    scratch,
    from,
    to,
    layers,
    layerBytes,
    width,
    row,
    end,
    x,
    y,
    wrapWidth,
    wrapHeight,
    firstKey,
    secondKey,
  ) => {
    const [column, faults] = [locals.int(), locals.int()];
    const frame = {
      locals,
      shape,
      geometry,
      data,
      scratch,
      from,
      to,
      layers,
      layerBytes,
      width,
      row,
      x,
      y,
      wrapWidth,
      column,
      faults,
      drawKeys: geometry.reserve(DRAW_KEY_BYTES),
    };
    const block = new Block(locals);
    const wrappedY = i32.add(y, i32.and(wrapHeight, i32.shiftRightSigned(y, int(31))));
    if (shape.hasDraws) enterRow(frame, block, [firstKey, secondKey], wrappedY);
    const step = shape.body.kind === 'blocks' ? 2 : 1;
    const nextRow = [
      [from, to, layers].map((address) => address.increase(int(step * stride))),
      [row, y].map((count) => count.increase(int(step))),
    ];
    return [doWhile(i32.less(row, end), block.code, computeRow(frame, inputs, keys), nextRow), faults];
  };

  return { module: compile({ start, rows }), geometry, keys };
}

const kernels = /* @__PURE__ */ boundedCache<string, Kernel>(64);

export function kernelFor(shape: Shape, stride: number): Kernel {
  return kernels(JSON.stringify([stride, shape]), () => compileShape(shape, stride));
}

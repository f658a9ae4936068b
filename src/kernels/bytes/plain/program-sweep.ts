// The JavaScript target for cells of a byte each. Without `eval` it can only interpret a program, so it takes a whole
// row through each input in turn, which spreads the cost of choosing what to do.

import { RowDraws } from '../../../program/chance';
import {
  type CellInput,
  type Diagram,
  nextInRanges,
  type Program,
  type Ranges,
  reachOfInputs,
  sizesOf,
  type Table,
  valuesOfCase,
} from '../../../program/program';
import type { Ask } from '../../../rules/automaton';
import { type AnswerRow, answersByCalling, inputsOfKeys } from '../answers';
import { firstBlock, largestRectangle, type Sweep } from '../sweep';
import { createInputReader } from './inputs';

/** A fault is put to the user's function again, which then throws its own error. */
function answersInTable(program: Program, { entries, draws }: Table, ask: Ask): AnswerRow {
  const { states } = program;
  const sizes = sizesOf(program);
  const rowDraws = new RowDraws();
  return (keys, width, into, at, site) => {
    const indices = keys[0];
    if (draws.length) rowDraws.enterRow(site.y, site.generation, site.seed);
    for (let x = 0; x < width; x++) {
      let entry = entries[indices[x]];
      if (entry < 0) entry = rowDraws.resolve(entry, draws, site.x + x);
      if (entry === states)
        entry = ask(valuesOfCase(indices[x], sizes, new Int32Array(sizes.length)), { ...site, x: site.x + x });
      into[at + x] = entry;
    }
  };
}

/** Sums below this are looked up, which has no branch to mispredict. */
const MAX_TABULATED = 1 << 16;

function answersInRanges(program: Program, body: Ranges): AnswerRow {
  const { states } = program;
  const tabulated = Math.min(sizesOf(program)[1], MAX_TABULATED);
  // The next state of a dead cell for each sum, and then that of a live one.
  const table = new Uint8Array(2 * tabulated).fill(2 % states, tabulated);
  body.thrivesOn.forEach((spans, cell) => {
    const fates = table.subarray(cell * tabulated, (cell + 1) * tabulated);
    for (const [least, most] of spans) fates.fill(1, least, most + 1);
  });
  return ([cells, sums], width, into, at) => {
    for (let x = 0; x < width; x++) {
      const cell = cells[x];
      const sum = sums[x];
      into[at + x] =
        cell < 2 && sum < tabulated ? table[cell * tabulated + sum] : nextInRanges(body, states, cell, sum);
    }
  };
}

function sweepByRows(program: Program, answerRow: AnswerRow): Sweep {
  const sizes = sizesOf(program);
  const reach = reachOfInputs(program.inputs);
  const readers = program.inputs.map(createInputReader);
  const digits = inputsOfKeys(program);
  let keys = digits.map(() => new Int32Array(0));

  return (from, to, corner) => {
    const { cells, stride } = from;
    const { columns, rows } = largestRectangle(reach, stride);
    if (keys[0].length < columns) keys = digits.map(() => new Int32Array(columns));
    for (let top = 0; top < from.height; top += rows) {
      for (let left = 0; left < from.width; left += columns) {
        const [width, height] = [Math.min(columns, from.width - left), Math.min(rows, from.height - top)];
        const rectangle = { cells, width, height, stride, origin: from.origin + top * stride + left };
        const ownCorner = { ...corner, x: corner.x + left, y: corner.y + top };
        const site = { ...ownCorner };
        for (const reader of readers) reader.start?.(rectangle);
        for (let y = 0; y < height; y++, site.y++) {
          for (let key = 0; key < keys.length; key++) {
            const row = keys[key];
            let multiplier = 0;
            for (const input of digits[key]) {
              multiplier &&= sizes[input];
              for (let x = 0; x < width; x++) row[x] = Math.imul(row[x], multiplier);
              readers[input].addRow(row, rectangle, y, ownCorner);
              multiplier = 1;
            }
          }
          answerRow(keys, width, to.cells, rectangle.origin + y * stride, site);
        }
      }
    }
  };
}

/** Each walk is a chain of dependent loads, but has no branch to mispredict, so the processor overlaps several cells. */
function sweepByWalking(inputs: readonly CellInput[], { root, table }: Diagram): Sweep {
  const levels = inputs.length;
  const offsets = new Int32Array(levels);
  // The usual five or nine levels are spelt out, which is faster than a loop.
  const spelt = levels >= 9 ? 9 : levels >= 5 ? 5 : 1;
  return ({ cells, width, height, stride, origin }, { cells: next }) => {
    for (let level = 0; level < levels; level++) offsets[level] = inputs[level].dy * stride + inputs[level].dx;
    const { 0: a, 1: b = 0, 2: c = 0, 3: d = 0, 4: e = 0, 5: f = 0, 6: g = 0, 7: h = 0, 8: i = 0 } = offsets;
    for (let y = 0; y < height; y++) {
      for (let at = origin + y * stride, end = at + width; at < end; at++) {
        let node = table[root + cells[at + a]];
        if (spelt > 1)
          node = table[table[table[table[node + cells[at + b]] + cells[at + c]] + cells[at + d]] + cells[at + e]];
        if (spelt > 5)
          node = table[table[table[table[node + cells[at + f]] + cells[at + g]] + cells[at + h]] + cells[at + i]];
        for (let level = spelt; level < levels; level++) node = table[node + cells[at + offsets[level]]];
        next[at] = node;
      }
    }
  };
}

/** Blocks that straddle the edge are done whole, and their outer cells land in the margin. */
function sweepByBlocks({ states, body }: Program, ask: Ask): Sweep {
  const table = body.kind === 'table' ? body : undefined;
  const rowDraws = new RowDraws();
  const values = new Int32Array(4);
  return ({ cells, width, height, stride, origin }, { cells: next }, corner) => {
    const { generation, seed, wrapWidth, wrapHeight } = corner;
    const site = { ...corner };
    for (let y = firstBlock(corner.y, generation); y < height; y += 2) {
      // A block across a seam is met from both sides, and must be told the same place each time.
      site.y = corner.y + y < 0 ? corner.y + y + wrapHeight : corner.y + y;
      rowDraws.enterRow(site.y, generation, seed);
      for (let x = firstBlock(corner.x, generation); x < width; x += 2) {
        const upper = origin + y * stride + x;
        const lower = upper + stride;
        site.x = corner.x + x < 0 ? corner.x + x + wrapWidth : corner.x + x;
        values[0] = cells[upper];
        values[1] = cells[upper + 1];
        values[2] = cells[lower];
        values[3] = cells[lower + 1];
        const index = ((values[0] * states + values[1]) * states + values[2]) * states + values[3];
        const block = table ? rowDraws.resolve(table.entries[index], table.draws, site.x) : ask(values, site);
        next[upper] = block;
        next[upper + 1] = block >> 8;
        next[lower] = block >> 16;
        next[lower + 1] = block >> 24;
      }
    }
  };
}

/** `ask` is the rule's, if its program has any use for one. */
export function compilePlainSweep(program: Program, ask: Ask): Sweep {
  const { inputs, body, isBlock } = program;
  if (isBlock) return sweepByBlocks(program, ask);
  if (body.kind === 'diagram') return sweepByWalking(inputs as CellInput[], body);
  if (body.kind === 'table') return sweepByRows(program, answersInTable(program, body, ask));
  return sweepByRows(
    program,
    body.kind === 'call' ? answersByCalling(program, body, ask) : answersInRanges(program, body),
  );
}

// A program over cells of a byte each, as WGSL. An invocation computes one word, so every value is a vector of four
// cells. In the code, `at` is that word, `xs` and `y` say where its cells are, and `own` holds their states.

import { COLUMN_FACTOR, DRAW_STEP, MIX_FACTORS } from '../../program/chance';
import { type Diagram, DRAW, type Input, type Program, type Ranges, sizesOf, type Table } from '../../program/program';
import { Data } from './data';
import { GROUP_COLUMNS, GROUP_ROWS, lines, type Shader } from './shader';
import { type Scan, type SumTiles, SumWriter, sumReaders } from './sums';

/** About how many instructions a cell takes for an input, and for everything else. */
const INPUT_COST = 8;
const CELL_COST = 24;

const READERS = `
  fn split(word: u32) -> vec4i { return vec4i((vec4u(word) >> vec4u(0, 8, 16, 24)) & vec4u(255)); }
  fn isOdd(numbers: vec4i) -> vec4<bool> { return (numbers & vec4i(1)) == vec4i(1); }
  fn gather(at: vec4i) -> vec4i { return vec4i(data[at.x], data[at.y], data[at.z], data[at.w]); }

  fn statesAt(word: i32, dx: i32, dy: i32) -> vec4i {
    let at = word + dy * field.stride + (dx >> 2);
    let shift = u32(dx & 3) * 8;
    // A shift by 32 would be one by 0.
    if (shift == 0) { return split(cells[at]); }
    return split((cells[at] >> shift) | (cells[at + 1] << ((32 - shift) & 31)));
  }`;

/** A part of a shader: statements of its main function, and the functions that they call. */
interface Part {
  readonly statements: string;
  readonly functions?: string;
}

const perCell = (expression: (lane: string) => string) => `vec4i(${[...'xyzw'].map(expression).join(', ')})`;
const unsigned = (number: number) => `${number >>> 0}u`;

/** Follows the draws that `entries` lead to, for the places `sites` in the row `siteY`. See program/chance.ts. */
function drawsOf(start: number): Part {
  const functions = `
    fn mixBits(word: u32) -> u32 {
      let once = (word ^ (word >> 16)) * ${unsigned(MIX_FACTORS[0])};
      let twice = (once ^ (once >> 13)) * ${unsigned(MIX_FACTORS[1])};
      return twice ^ (twice >> 16);
    }

    fn resolve(entry: i32, x: i32, rowKeys: vec2u) -> i32 {
      let place = (rowKeys.x ^ u32(x)) * ${unsigned(COLUMN_FACTOR)};
      var outcome = entry;
      while (outcome < 0) {
        let draw = ${start} + ~outcome;
        let hash = mixBits((place ^ (place >> 15)) + rowKeys.y + u32(data[draw + ${DRAW.number}]) * ${unsigned(DRAW_STEP)});
        outcome = data[draw + select(${DRAW.failure}, ${DRAW.success}, hash <= u32(data[draw + ${DRAW.limit}]))];
      }
      return outcome;
    }`;
  const statements = `
    let rowKeys = vec2u(mixBits(u32(job.firstKey ^ siteY)), mixBits(u32(job.secondKey ^ siteY)));
    entries = ${perCell((lane) => `resolve(entries.${lane}, sites.${lane}, rowKeys)`)};`;
  return { functions, statements };
}

function tableBody(program: Program, { entries, draws }: Table, values: readonly string[], data: Data): Part {
  const sizes = sizesOf(program);
  const start = data.add(entries);
  const bits = 8 * entries.BYTES_PER_ELEMENT;
  const word = `gather(${start} + index / ${32 / bits})`;
  const chance = draws.length ? drawsOf(data.add(draws)) : { statements: '' };
  const statements = lines(
    'var index = vec4i();',
    values.map((value, input) => `index = index * ${sizes[input]} + ${value};`),
    `var entries = ${bits === 32 ? word : `(${word} >> vec4u(index % ${32 / bits} * ${bits})) & vec4i(${2 ** bits - 1})`};`,
    chance.statements,
    `var states = ${program.isBlock ? '(entries >> vec4u(8 * (2 * down + rights))) & vec4i(255)' : 'entries'};`,
  );
  return { ...chance, statements };
}

function diagramBody({ root, table }: Diagram, values: readonly string[], data: Data): Part {
  const start = data.add(table);
  const walk = values.map((value) => `states = gather(${start} + states + ${value});`);
  return { statements: lines(`var states = vec4i(${root});`, walk) };
}

function rangesBody(states: number, { thrivesOn }: Ranges, [cell, sum]: readonly string[], data: Data): Part {
  const [births, all] = [thrivesOn[0].length, thrivesOn.flat().length];
  const start = data.add(thrivesOn.flat(2));
  const functions = `
    fn nextInRanges(cell: i32, sum: i32) -> i32 {
      var first = select(${births}, 0, cell == 0);
      var end = select(${all}, ${births}, cell == 0);
      while (cell < 2 && first < end) {
        let middle = (first + end) / 2;
        if (sum < data[${start} + 2 * middle]) { end = middle; }
        else if (sum > data[${start} + 2 * middle + 1]) { first = middle + 1; }
        else { return 1; }
      }
      return select((cell + 1) % ${states}, 0, cell == 0);
    }`;
  return {
    functions,
    statements: `var states = ${perCell((lane) => `nextInRanges(${cell}.${lane}, ${sum}.${lane})`)};`,
  };
}

/** Each cell works out its whole block, and keeps its own corner. A block across a seam has one site from both sides. */
const BLOCK_SITES = `
  let rights = (xs ^ vec4i(job.phase)) & vec4i(1);
  let down = (y ^ job.phase) & 1;
  let sites = xs - rights + select(vec4i(), vec4i(field.wrapWidth), xs < rights);
  let siteY = y - down + select(0, field.wrapHeight, y < down);`;

function readInput(input: Exclude<Input, { kind: 'sum' }>, isBlock: boolean | undefined): string {
  if (input.kind === 'layer') return `split(layers[${input.layer} * field.planeWords + at])`;
  if (input.kind === 'parity') return `${input.of === 'x' ? 'xs' : 'vec4i(y)'} & vec4i(1)`;
  const { dx, dy } = input;
  if (!isBlock) return `statesAt(at, ${dx}, ${dy})`;
  return `select(statesAt(at, ${dx}, ${dy} - down), statesAt(at, ${dx - 1}, ${dy} - down), isOdd(rights))`;
}

export type ProgramBuffer = 'cells' | 'next' | 'data' | 'layers' | 'sums' | 'fault';

export interface CompiledProgram {
  readonly data: Uint8Array;
  /** The running sums to take before each dispatch, and how many planes they fill. */
  readonly scans: readonly Scan[];
  readonly planes: number;
  /** About how many instructions a cell takes, apart from the scans. */
  readonly cost: number;
  shader(tiles: SumTiles): Shader<ProgramBuffer>;
}

/**
 * A cell that meets a fault writes the job's number to `fault`. Later dispatches then do nothing, so the generation
 * before the fault is left whole. `mayHalt` says whether the rule has a fault in any phase.
 */
export function compileProgram(program: Program<Table | Diagram | Ranges>, mayHalt: boolean): CompiledProgram {
  const { states, inputs, body, isBlock } = program;
  const data = new Data();
  const sums = new SumWriter(data);
  const values = inputs.map((_, i) => `input${i}`);
  const reads = inputs.map((input, i) =>
    input.kind === 'sum' ? sums.write(values[i], input) : `let ${values[i]} = ${readInput(input, isBlock)};`,
  );
  const { statements, functions = '' } =
    body.kind === 'table'
      ? tableBody(program, body, values, data)
      : body.kind === 'diagram'
        ? diagramBody(body, values, data)
        : rangesBody(states, body, values, data);
  const hasFaults = body.kind === 'table' && body.hasFaults;
  const reportFaults = `
    let areFaults = states == vec4i(${states});
    if (any(areFaults & (xs < vec4i(field.width)))) { atomicStore(&fault[0], u32(job.number)); }
    states = select(states, vec4i(), areFaults);`;

  const main = `
    @compute @workgroup_size(${GROUP_COLUMNS}, ${GROUP_ROWS})
    fn main(@builtin(global_invocation_id) id: vec3u) {
      let xs = job.left + 4 * i32(id.x) + vec4i(0, 1, 2, 3);
      let y = job.top + i32(id.y);
      if (xs.x >= job.right || y >= job.bottom) { return; }
      ${mayHalt ? 'if (atomicLoad(&fault[0]) != 0) { return; }' : ''}
      let at = field.origin + y * field.stride + xs.x / 4;
      let own = split(cells[at]);
      ${isBlock ? BLOCK_SITES : 'let sites = xs; let siteY = y;'}
      ${lines(reads, statements, hasFaults ? reportFaults : [])}
      let areLive = (min(xs, vec4i(y)) >= vec4i(field.inset)) & (max(xs - field.width, vec4i(y - field.height)) < vec4i(-field.inset));
      next[at] = dot(vec4u(select(vec4i(field.outside), states, areLive)), vec4u(1, 0x100, 0x10000, 0x1000000));
    }`;
  return {
    data: data.toBytes(),
    scans: sums.scans,
    planes: sums.planes,
    cost: CELL_COST + INPUT_COST * inputs.length + sums.cost,
    shader: (tiles) => ({
      buffers: {
        cells: 'words',
        next: 'ownWords',
        data: 'numbers',
        layers: 'words',
        sums: 'numbers',
        fault: 'atomics',
      },
      code: lines(READERS, sums.planes ? sumReaders(tiles) : [], functions, main),
    }),
  };
}

// A circuit as WGSL, with several generations for each pass over memory.
//
// A workgroup takes a tile 32 words wide. Each invocation keeps a short column of its words in registers, and shows
// them to its neighbours through workgroup memory. The tile's rim has no neighbours, so its cells go wrong, one further
// in with each generation. Tiles therefore overlap by a halo, and only what lies inside that is stored.

import type { CircuitInput, CircuitProgram } from '../../program/circuit';
import { evaluate } from '../../program/gates';
import { Block, GROUP_COLUMNS, GROUP_ROWS, lines, range, type Shader } from './shader';

/** The workgroup memory that every device has, in words. */
const SHARED_WORDS = 4096;
/** A column's gates are all written out. More than about this many are slow to compile, and outgrow the registers. */
const MAX_GATES_WRITTEN = 1024;

const OPERATORS = { and: '&', or: '|', xor: '^', andNot: '& ~' };

export interface CircuitShader extends Shader<'cells' | 'next'> {
  /** The cells that a workgroup stores. */
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** The most generations in a pass, which is the halo's height. */
  readonly generations: number;
  /** About how many instructions a workgroup takes for each generation. */
  readonly cost: number;
}

/** The variable for one of an invocation's own words. */
const own = (plane: number, row: number) => `plane${plane}row${row}`;

/** One generation of a column of words. Its rows are in one block, so they share the gates that they have in common. */
function generationOf({ inputs, body }: CircuitProgram, rows: number, seen: readonly number[]): string {
  const block = new Block();
  const word = (plane: number, row: number, column: string) => {
    if (column === 'middle' && row >= 0 && row < rows) return own(plane, row);
    const line = row < 0 ? 'above' : row < rows ? `first + ${row}` : 'below';
    return block.let(`tile[${seen.indexOf(plane)}][${line}][${column}]`);
  };
  const load = (input: CircuitInput, row: number) => {
    if (input.kind === 'parity') return input.of === 'x' ? '0xaaaaaaaau' : block.let(`everyBit((top + ${row}) & 1)`);
    const { dx, dy, plane } = input;
    const middle = word(plane, row + dy, 'middle');
    if (dx < 0) return block.let(`(${middle} << 1) | (${word(plane, row + dy, 'west')} >> 31)`);
    return dx ? block.let(`(${middle} >> 1) | (${word(plane, row + dy, 'east')} << 31)`) : middle;
  };
  const assignments = range(rows).flatMap((row) => {
    const given = ['0u', '0xffffffffu', ...inputs.map((input) => load(input, row))];
    const planes = evaluate(body, given, (operation, a, b) => block.let(`${a} ${OPERATORS[operation]} ${b}`));
    const live = block.let(`liveColumns & liveRow(top + ${row})`);
    return planes.map((bits, plane) => {
      const outside = block.let(`everyBit((field.outside >> ${plane}) & 1)`);
      return `${own(plane, row)} = ${block.let(`(${bits} & ${live}) | (${outside} & ~${live})`)};`;
    });
  });
  return lines(block.statements, assignments);
}

/** The shader for a rule, given its circuit in each phase. */
export function circuitShader(circuits: readonly CircuitProgram[]): CircuitShader {
  const planes = circuits[0].encoding.length;
  const isSeen = (plane: number) =>
    circuits.some(({ inputs }) =>
      inputs.some((input) => input.kind === 'bit' && input.plane === plane && (input.dx || input.dy)),
    );
  // Plane 0 is shown even if no neighbour looks, because an array cannot be empty.
  const seen = range(planes).filter((plane) => !plane || isSeen(plane));
  const gates = circuits.reduce((total, { inputs, body }) => total + inputs.length + body.gates.length, 0);
  const fits = (rows: number) =>
    rows * gates <= MAX_GATES_WRITTEN && rows * seen.length * GROUP_COLUMNS * GROUP_ROWS <= SHARED_WORDS;
  const rows = [16, 8].find(fits) ?? 4;
  const tileRows = rows * GROUP_ROWS;
  const halo = tileRows / 8;
  const each = (list: readonly number[], statement: (plane: number, row: number) => string) =>
    lines(list.flatMap((plane) => range(rows).map((row) => statement(plane, row))));
  const [even, odd] = circuits.map((circuit) => generationOf(circuit, rows, seen));

  const code = `
    var<workgroup> tile: array<array<array<u32, ${GROUP_COLUMNS}>, ${tileRows}>, ${seen.length}>;

    fn everyBit(bit: i32) -> u32 { return u32(-bit); }
    fn lowestBits(count: i32) -> u32 { return extractBits(0xffffffffu, 0, u32(clamp(count, 0, 32))); }
    fn liveRow(y: i32) -> u32 { return everyBit(i32(y >= field.inset && y < field.height - field.inset)); }

    // What lies past the ghosts never reaches the board within a pass, so any word will do for it.
    fn load(plane: i32, column: i32, y: i32) -> u32 {
      let row = clamp(y, -field.depth, field.height + field.depth - 1);
      return cells[plane * field.planeWords + field.origin + row * field.stride + min(column, field.stride - field.margin - 1)];
    }

    fn store(plane: i32, column: i32, y: i32, rowOfTile: i32, word: u32) {
      if (rowOfTile >= ${halo} && rowOfTile < ${tileRows - halo} && y < job.bottom) {
        next[plane * field.planeWords + field.origin + y * field.stride + column] = word;
      }
    }

    @compute @workgroup_size(${GROUP_COLUMNS}, ${GROUP_ROWS})
    fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) local: vec3u) {
      let middle = i32(local.x);
      let west = max(middle - 1, 0);
      let east = min(middle + 1, ${GROUP_COLUMNS - 1});
      let first = i32(local.y) * ${rows};
      let above = max(first - 1, 0);
      let below = min(first + ${rows}, ${tileRows - 1});
      let column = job.left / 32 + i32(group.x) * ${GROUP_COLUMNS - 2} + middle - 1;
      let top = job.top + i32(group.y) * ${tileRows - 2 * halo} + first - ${halo};
      let liveColumns = lowestBits(field.width - field.inset - 32 * column) & ~lowestBits(field.inset - 32 * column);
      ${each(range(planes), (plane, row) => `var ${own(plane, row)} = load(${plane}, column, top + ${row});`)}

      for (var done = 0; done < job.generations; done++) {
        workgroupBarrier();
        ${each(seen, (plane, row) => `tile[${seen.indexOf(plane)}][first + ${row}][middle] = ${own(plane, row)};`)}
        workgroupBarrier();
        ${odd ? `if (((job.phase + done) & 1) == 0) {\n${even}\n} else {\n${odd}\n}` : even}
      }

      if (middle == west || middle == east || 32 * column >= job.right) { return; }
      ${each(range(planes), (plane, row) => `store(${plane}, column, top + ${row}, first + ${row}, ${own(plane, row)});`)}
    }`;
  return {
    buffers: { cells: 'words', next: 'ownWords' },
    code,
    tileWidth: 32 * (GROUP_COLUMNS - 2),
    tileHeight: tileRows - 2 * halo,
    generations: halo,
    cost: GROUP_COLUMNS * tileRows * (gates + 8 * planes),
  };
}

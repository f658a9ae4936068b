// Margolus's neighbourhood: the grid is cut into 2×2 blocks, which start at (0, 0) in even generations and at (1, 1) in
// odd ones, and each block changes by itself. To the engines it is a 3×3 rule that asks whether x, y and time are odd.

import { MOORE_TAPS } from '../board/neighbourhood';
import { binaryEncoding, type CircuitProgram, cellInputs, MAX_GATES, NINE, PARITIES } from '../program/circuit';
import { FoldingBuilder, inputSignals } from '../program/folding';
import { cellInput, type Input, type Program, type Table } from '../program/program';
import { plainTable } from '../program/table';
import { once } from '../support/cache';
import { type Automaton, type Notation, type Site, UNIFORM } from './automaton';

/** A block's four states as the bytes of a word, lowest first: north-west, north-east, south-west, south-east. */
export type Block = number;

/** The block that follows one whose top left is at this site. */
export type NextBlock = (block: Block, site: Site) => Block;

export const BLOCK_INPUTS: readonly Input[] = /* @__PURE__ */ [0, 1, 2, 3].map((i) => cellInput([i & 1, i >> 1]));

export const blockOf = (nw: number, ne: number, sw: number, se: number): Block =>
  nw | (ne << 8) | (sw << 16) | (se << 24);
export const cornerOf = (block: Block, corner: number) => (block >> (8 * corner)) & 255;

/** Where a block's corners are among the nine cells in reading order, from its top left. */
const CORNERS = [0, 1, 3, 4];

/** Rules of more states than this have too many blocks for a small circuit. */
const MAX_STATES = 8;

/** Each cell picks out its block, works out all of the new one, and keeps its own corner. */
function blockCircuit(states: number, nextBlock: (block: Block) => Block, phase: number): CircuitProgram | undefined {
  const encoding = binaryEncoding(states);
  const [inputs, nine] = cellInputs(NINE, encoding.length);
  const gates = new FoldingBuilder(inputs.length + 2);
  const parities = inputSignals(2, inputs.length);
  const byOwnCorner = (choices: number[][]) =>
    encoding.map((_, plane) =>
      gates.select(
        parities,
        choices.map((_, parity) => choices[parity ^ (3 * phase)][plane]),
      ),
    );
  const block = CORNERS.map((corner) => byOwnCorner(CORNERS.map((own) => nine[4 - own + corner])));
  const planes = encoding.length;
  // Bits that spell no state never come. Taking them as without their top bit spares gates.
  const unpad = (state: number) => (state < states ? state : state - (1 << (planes - 1)));
  const answers = Array.from({ length: 1 << (4 * planes) }, (_, bits) => {
    const [nw, ne, sw, se] = CORNERS.map((_, corner) => unpad((bits >> (corner * planes)) % (1 << planes)));
    return nextBlock(blockOf(nw, ne, sw, se));
  });
  const bitOf = (bit: number) =>
    gates.select(
      block.flat(),
      answers.map((answer) => (answer >> bit) & 1),
    );
  const body = gates.finish(
    byOwnCorner(CORNERS.map((_, corner) => encoding.map((_, plane) => bitOf(8 * corner + plane)))),
  );
  return body.gates.length > MAX_GATES ? undefined : { encoding, inputs: [...inputs, ...PARITIES], body };
}

const ownCorner = ({ x, y, generation }: Site) => ((x ^ generation) & 1) | (((y ^ generation) & 1) << 1);

/** `nextBlock` gives the same answers as the program. */
export function blockAutomaton(name: string, program: Program, nextBlock: NextBlock): Automaton {
  const { states } = program;
  return {
    ...UNIFORM,
    name,
    states,
    phases: 2,
    lattice: 2,
    tiling: 'blocks',
    taps: MOORE_TAPS,
    next(cell, neighbours, site) {
      const own = ownCorner(site);
      let block = 0;
      for (let corner = 0; corner < 4; corner++) {
        const place = 4 - CORNERS[own] + CORNERS[corner];
        block |= (place === 4 ? cell : neighbours[place - +(place > 4)]) << (8 * corner);
      }
      return cornerOf(nextBlock(block, { ...site, x: site.x - (own & 1), y: site.y - (own >> 1) }), own);
    },
    summarise: (summary, tap, state, site) =>
      CORNERS.includes(tap + +(tap > 3) - 4 + CORNERS[ownCorner(site)]) ? summary * states + state : summary,
    program: () => program,
  };
}

/** A block rule whose table has no chance in it. */
export function tabulatedBlockAutomaton(name: string, program: Program<Table>): Automaton {
  const { states, body } = program;
  const nextBlock = (block: Block) =>
    body.entries[CORNERS.reduce((index, _, corner) => index * states + cornerOf(block, corner), 0)];
  const circuits = once(() => {
    const both = states > MAX_STATES ? [] : [0, 1].map((phase) => blockCircuit(states, nextBlock, phase));
    return both.every(Boolean) ? both : [];
  });
  return { ...blockAutomaton(name, program, nextBlock), circuit: (phase) => circuits()[phase] };
}

/** A table's index has the same four bits as a block's number in a Margolus rule, but north-west highest. */
const reversed = (bits: number) => ((bits & 1) << 3) | ((bits & 2) << 1) | ((bits & 4) >> 1) | (bits >> 3);

/** The new block for each of the sixteen old ones, whose corners are worth 1, 2, 4 and 8: M0,8,4,… or MCell's MS,D0;8;4;… */
export const readMargolus: Notation = (text, refuse) => {
  const list = /^M(?:S, *D)?(\d+[,;][\d,; ]*)$/i.exec(text)?.[1];
  if (!list) return;
  const numbers = list.split(/[,;]/, 17).map((digits) => (digits.trim() ? Number(digits) : Number.NaN));
  if (numbers.length !== 16 || !numbers.every((number) => number < 16))
    refuse('is no Margolus rule, which takes sixteen numbers from 0 to 15');
  const blocks = numbers.map((number) => blockOf(number & 1, (number >> 1) & 1, (number >> 2) & 1, number >> 3));
  const body = plainTable(Int32Array.from(blocks, (_, index) => blocks[reversed(index)]));
  return tabulatedBlockAutomaton(`M${numbers}`, { states: 2, inputs: BLOCK_INPUTS, body, isBlock: true });
};

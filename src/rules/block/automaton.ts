// Margolus's neighbourhood: the grid is cut into 2×2 blocks, which start at (0, 0) in even generations and at (1, 1) in
// odd ones, and each block changes by itself. To the engines it is a 3×3 rule that asks whether x, y and time are odd.

import { binaryEncoding } from '../../program/encoding';
import { FoldingBuilder, inputSignals } from '../../program/folding';
import type { Logic } from '../../program/logic';
import { once } from '../../support/cache';
import { type Automaton, MOORE_TAPS, type Site, type Sweep, siteAt } from '../automaton';
import { cellInputs, MAX_GATES, NINE } from '../inputs';

/** A block's four states as the bytes of a word, lowest first: north-west, north-east, south-west, south-east. */
export type Block = number;

/** The block that follows one whose top left is at (x, y). */
export type NextBlock = (block: Block, x: number, y: number, site: Site) => Block;

export const blockOf = (nw: number, ne: number, sw: number, se: number): Block =>
  nw | (ne << 8) | (sw << 16) | (se << 24);
export const cornerOf = (block: Block, corner: number) => (block >> (8 * corner)) & 255;

/** Where a block's corners are among the nine cells in reading order, from its top left. */
const CORNERS = [0, 1, 3, 4];

/** Rules of more states than this have too many blocks for a small circuit. */
const MAX_STATES = 8;

function blockSweep(nextBlock: NextBlock): Sweep {
  return ({ cells, width, height, stride, origin }, { cells: next }, corner) => {
    // Blocks that straddle the edge are done whole, and their outer cells land in the margin.
    const left = -((corner.x ^ corner.generation) & 1) | 0;
    for (let y = -((corner.y ^ corner.generation) & 1) | 0; y < height; y += 2) {
      for (let x = left; x < width; x += 2) {
        const upper = origin + y * stride + x;
        const lower = upper + stride;
        const old = blockOf(cells[upper], cells[upper + 1], cells[lower], cells[lower + 1]);
        const block = nextBlock(old, corner.x + x, corner.y + y, corner);
        next[upper] = block;
        next[upper + 1] = block >> 8;
        next[lower] = block >> 16;
        next[lower + 1] = block >> 24;
      }
    }
  };
}

/** Each cell picks out its block, works out all of the new one, and keeps its own corner. */
function blockLogic(states: number, nextBlock: NextBlock, phase: number): Logic | undefined {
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
  const site = siteAt(0);
  const planes = encoding.length;
  // Bits that spell no state never come. Taking them as without their top bit spares gates.
  const unpad = (state: number) => (state < states ? state : state - (1 << (planes - 1)));
  const answers = Array.from({ length: 1 << (4 * planes) }, (_, bits) => {
    const [nw, ne, sw, se] = CORNERS.map((_, corner) => unpad((bits >> (corner * planes)) % (1 << planes)));
    return nextBlock(blockOf(nw, ne, sw, se), 0, 0, site);
  });
  const bitOf = (bit: number) =>
    gates.select(
      block.flat(),
      answers.map((answer) => (answer >> bit) & 1),
    );
  const circuit = gates.finish(
    byOwnCorner(CORNERS.map((_, corner) => encoding.map((_, plane) => bitOf(8 * corner + plane)))),
  );
  return circuit.gates.length > MAX_GATES
    ? undefined
    : { encoding, inputs: [...inputs, 'odd-column', 'odd-row'], circuit };
}

export function blockAutomaton(name: string, states: number, nextBlock: NextBlock, varies = false): Automaton {
  const ownCorner = ({ x, y, generation }: Site) => ((x ^ generation) & 1) | (((y ^ generation) & 1) << 1);
  const circuits = once(() => {
    const both = varies || states > MAX_STATES ? [] : [0, 1].map((phase) => blockLogic(states, nextBlock, phase));
    return both.every(Boolean) ? both : [];
  });
  return {
    name,
    states,
    reach: 1,
    phases: 2,
    lattice: 2,
    varies,
    taps: MOORE_TAPS,
    next(cell, neighbours, site) {
      const own = ownCorner(site);
      let block = 0;
      for (let corner = 0; corner < 4; corner++) {
        const place = 4 - CORNERS[own] + CORNERS[corner];
        block |= (place === 4 ? cell : neighbours[place - +(place > 4)]) << (8 * corner);
      }
      return cornerOf(nextBlock(block, site.x - (own & 1), site.y - (own >> 1), site), own);
    },
    summarise: (summary, tap, state, site) =>
      CORNERS.includes(tap + +(tap > 3) - 4 + CORNERS[ownCorner(site)]) ? summary * states + state : summary,
    sweep: once(() => blockSweep(nextBlock)),
    logic: (phase) => circuits()[phase],
  };
}

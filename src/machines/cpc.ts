import { asBoard, type Board, type BoardLike } from '../board/board';
import { compileEdges, forEachGhost } from '../board/edge-map';
import { checkEdges, type Edges } from '../board/edges';
import { NEXT, NOW } from '../engines/board/cpc';
import { LIFE, type RuleLike, resolveRule } from '../rules/rule';
import { checkInteger, checkOptions, describe } from '../support/checks';
import { step } from '../worlds/step';

/** Options of {@link cpcCompute}. */
export interface CpcOptions {
  /** A two-state rule. Default `'B3/S23'`. */
  rule?: RuleLike | undefined;
  /** Default `'dead-outside'`. */
  edges?: Edges | undefined;
}

const COLUMNS = 78;
const ROWS = 24;
const BASE = 0x4000;
const PAGE = 256;

function asCpcBoard(board: BoardLike): Board {
  const checked = asBoard(board);
  const { cells, width } = checked;
  const stray = cells.findIndex((byte) => (byte & ~(NOW | NEXT)) !== 0);
  if (stray < 0) return checked;
  throw new RangeError(
    `cell (${stray % width}, ${Math.floor(stray / width)}) is ${cells[stray]}; a CPC cell has only bits 0 and 7`,
  );
}

/**
 * The CPC's first pass, in place: each cell's next state goes to its bit 7, and bit 0 stays as it was.
 *
 * @example
 * cpcCompute(board, { edges: 'torus' });
 * cpcCommit(board);
 */
export function cpcCompute(board: BoardLike, options: CpcOptions = {}): void {
  const { width, height, cells } = asCpcBoard(board);
  checkOptions('cpcCompute', options, ['rule', 'edges']);
  const { rule: ruleLike = LIFE, edges = 'dead-outside' } = options;
  const rule = resolveRule(ruleLike);
  const refuse = (reason: string) => new RangeError(`cpcCompute cannot run ${describe(rule.name)}: ${reason}`);
  if (rule.states > 2) throw refuse(`it takes two-state rules, and this has ${rule.states} states`);
  if (rule.phases > 1 || rule.varies) throw refuse('it counts no generations, which this needs; use createSimulation');
  const now = cells.map((byte) => byte & NOW);
  const next = step({ width, height, cells: now }, { rule: ruleLike, edges, engine: 'cpc' }).cells;
  for (let i = 0; i < cells.length; i++) cells[i] = now[i] | (next[i] && NEXT);
}

/**
 * The CPC's second pass, in place: bit 7 moves to bit 0, and is cleared.
 *
 * @example
 * cpcCompute(board);
 * cpcCommit(board); // the board is now a generation on
 */
export function cpcCommit(board: BoardLike): void {
  const { cells } = asCpcBoard(board);
  for (let i = 0; i < cells.length; i++) cells[i] >>= 7;
}

/**
 * Where the CPC keeps cell (x, y): a page for each row, so (0, 0) is &4101. Ghosts, at −1 and past the end, have
 * addresses too.
 *
 * @example
 * cpcAddress(0, 0); // 0x4101
 */
export function cpcAddress(x: number, y: number): number {
  return BASE + PAGE * (checkInteger('y', y, -1, ROWS) + 1) + checkInteger('x', x, -1, COLUMNS) + 1;
}

/**
 * The CPC's memory from &4000 for a board up to 78×24: a page for each row and ghost row, with the ghosts filled in.
 *
 * @example
 * const memory = toCpcMemory(board, { edges: 'torus' });
 * const state = memory[cpcAddress(3, 2) - 0x4000];
 */
export function toCpcMemory(board: BoardLike, options: Pick<CpcOptions, 'edges'> = {}): Uint8Array<ArrayBuffer> {
  const { width, height, cells } = asCpcBoard(board);
  if (width > COLUMNS || height > ROWS)
    throw new RangeError(`the board is ${width}×${height}; a CPC holds at most ${COLUMNS}×${ROWS}`);
  checkOptions('toCpcMemory', options, ['edges']);
  const { edges = 'dead-outside' } = options;
  checkEdges(edges);
  const memory = new Uint8Array(PAGE * (height + 2));
  for (let y = 0; y < height; y++) memory.set(cells.subarray(y * width, (y + 1) * width), cpcAddress(0, y) - BASE);
  forEachGhost(compileEdges(edges, width, height), (x, y, source) => {
    memory[cpcAddress(x, y) - BASE] = source >= 0 ? cells[source] : -1 - source;
  });
  return memory;
}

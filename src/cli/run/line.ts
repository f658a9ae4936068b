// A one-dimensional rule runs on a single row, and is drawn with time going down the page.

import { type Board, createBoard, type Pattern, type Simulation, spaceTime } from 'flatlife';
import type { RuleChoice } from '../input/rule';
import type { Setup } from '../start';
import type { Snapshot } from './snapshot';

/** The picture from one cell is then 63 wide, which fits a terminal. */
const DEFAULT_GENERATIONS = 31n;

export function runsOnLine(
  pattern: Pattern | undefined,
  { isElementary, text = '' }: RuleChoice,
  setup: Setup,
): boolean {
  const isOneDimensional = isElementary || /^[ \t]*neighborhood\s*:\s*oneDimensional/im.test(text);
  const grid = pattern?.grid;
  const isRow = !pattern || (pattern.height <= 1 && (!grid || (grid.height === 1 && grid.width > 0)));
  return isOneDimensional && isRow && setup.edges !== 'unbounded' && !setup.tube;
}

/** Without `-n`, `--size` is the size of the picture. */
export function generationsOnLine({ size }: Setup): bigint {
  return size && size.height > 1 ? BigInt(size.height - 1) : DEFAULT_GENERATIONS;
}

/** A row with no width of its own is a ring on which nothing has time to come round, so it runs as an endless one would. */
export function setupOnLine(pattern: Pattern | undefined, setup: Setup, generations: bigint): Setup {
  if (setup.size) return { ...setup, size: { width: setup.size.width, height: 1 } };
  if (pattern?.grid || pattern?.format === 'matrix') return setup;
  const width = (pattern?.width || 1) + 2 * Number(generations);
  return { ...setup, size: { width, height: 1 }, edges: setup.edges ?? 'torus' };
}

export function rowWithOneCell(width: number): Board {
  const row = createBoard(width, 1);
  row.cells[width >> 1] = 1;
  return row;
}

/** Makes a later snapshot draw every generation from this one to its own. */
export function spaceTimeFrom(line: Simulation): (snapshot: Snapshot, generations: bigint) => Snapshot {
  const { rule, edges, width, seed } = line;
  const row = line.toBoard();
  return (snapshot, count) => {
    const generations = Number(count);
    const board = () => spaceTime(row, { rule, edges, seed, generations });
    const frame = () => ({ x: 0, y: 0, width, height: generations + 1 });
    return { ...snapshot, isPicture: true, frame, board, zoomedBoard: board };
  };
}

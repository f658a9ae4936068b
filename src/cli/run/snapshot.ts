import { type Board, type Box, boardFromPattern, createUniverse, type Edges, type Pattern, type Rule } from 'flatlife';
import { EVERY_STATE } from '../input/rule';
import type { AnyWorld } from '../start';

/**
 * One generation to show or save: of a world, or of a pattern that is only being converted and may not even run.
 * Its methods look at the world, so they serve only until that advances.
 */
export interface Snapshot {
  readonly generation: bigint;
  readonly population: bigint;
  readonly ruleName: string;
  /** Undefined for a rule that cannot run. */
  readonly rule: Rule | undefined;
  readonly edges: Edges | undefined;
  /** Whether the frame is the user's own, so that its dead margins belong in a drawing. */
  readonly isFramed: boolean;
  /** Whether the board is the history of a row, and not the cells of `pattern`. */
  readonly isPicture?: boolean;
  /** The whole board, or the part of the plane that has cells. */
  frame(): Box;
  board(): Board;
  /** The cells in a window, a cell for each square of 2^zoom. */
  zoomedBoard(window: Box, zoom: number): Board;
  /** How many cells are in each state. That of state 0 counts only if `isFramed`. */
  countStates(): number[];
  pattern(): Pattern;
  /** For LifeHistory that is shown as Life: the pattern to save where a format holds states. */
  readonly withAllStates?: (() => Pattern) | undefined;
  /** The rule to save in place of the pattern's own. */
  readonly newRule?: Rule | undefined;
}

/** What makes a file of a run's snapshots. */
export interface Recorder {
  /** Learns how many generations the run will take at most. `window` gives a box that holds them all. */
  begin?(generations: bigint, window: () => Promise<Box>): void | Promise<void>;
  /** Sees the first generation, the last, and those between that `--every` picks. */
  each?(snapshot: Snapshot): void;
  finish?(last: Snapshot): void;
  /** Keeps whatever is unfinished, and leaves any older file as it was. It returns a sentence on where that is. */
  abandon?(): string | undefined;
}

const NOTHING: Box = { x: 0, y: 0, width: 1, height: 1 };
/** The plane's states are counted a cell at a time. */
const MAX_CELLS_COUNTED = 2 ** 26;

function countStatesIn(pattern: Pattern): number[] {
  if (pattern.population > MAX_CELLS_COUNTED)
    throw new RangeError(`the plane has ${pattern.population} cells; --by-state counts at most ${MAX_CELLS_COUNTED}`);
  const counts = new Array<number>(256).fill(0);
  for (const { state } of pattern.cells()) counts[state]++;
  return counts;
}

export function snapshotOfWorld(world: AnyWorld): Snapshot {
  const isFramed = world.kind === 'simulation';
  return {
    generation: BigInt(world.generation),
    population: BigInt(world.population),
    ruleName: world.rule.name,
    rule: world.rule,
    edges: isFramed ? world.edges : world.grid?.edges,
    isFramed,
    frame: () => (isFramed ? { x: 0, y: 0, width: world.width, height: world.height } : (world.bounds ?? NOTHING)),
    // A pattern gives its cells from any distance, where a universe's window must lie within 2^53.
    board: () => (isFramed ? world.toBoard() : boardFromPattern(world.toPattern())),
    zoomedBoard: (window, zoom) => (isFramed ? world.toBoard() : world.toBoard({ ...window, zoom })),
    countStates: () => (isFramed ? world.countStates() : countStatesIn(world.toPattern())),
    pattern: () => world.toPattern(),
  };
}

export function snapshotOfPattern(pattern: Pattern, rule: Rule | undefined, isNewRule: boolean): Snapshot {
  const { generation, population, x, y, width, height } = pattern;
  const board = () => boardFromPattern(pattern);
  const zoomedBoard = (window: Box, zoom: number) => {
    if (!zoom) return board();
    const universe = createUniverse(undefined, { rule: EVERY_STATE });
    universe.place(pattern, 0, 0);
    return universe.toBoard({ ...window, x: 0, y: 0, zoom });
  };
  const newRule = isNewRule ? rule : undefined;
  return {
    generation,
    population,
    ruleName: newRule?.name ?? pattern.rule,
    rule,
    newRule,
    edges: pattern.grid?.edges,
    isFramed: false,
    frame: () => ({ x, y, width: width || 1, height: height || 1 }),
    board,
    zoomedBoard,
    countStates: () => countStatesIn(pattern),
    pattern: () => pattern,
    withAllStates: isNewRule || pattern.asWritten === pattern ? undefined : () => pattern.asWritten,
  };
}

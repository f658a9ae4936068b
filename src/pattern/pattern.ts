import { asBoard, type BoardLike } from '../board/board';
import type { EdgePolicy } from '../board/edges';
import { LIFE, type Rule } from '../rules/rule';
import { getOrCreate } from '../support/cache';
import { wrongKind } from '../support/checks';
import { type Body, bodyOf, type Summary, summaryOf } from './body';
import { type BigBox, type Box, bigBox, isSafeBox, NO_BOX, roundedBox, union } from './box';
import { runsFromTree } from './convert';
import type { Grid } from './grid';
import { child, FIRST_ROW } from './quadtree';
import { Runs } from './runs';
import type { Tree } from './tree';

/** One cell that is not dead. */
export interface Cell {
  /** Its column. */
  readonly x: number;
  /** Its row, with y downwards. */
  readonly y: number;
  /** From 1 to 255. */
  readonly state: number;
}

/** The formats that {@link formatPattern} writes. */
export type PatternFormat = 'rle' | 'plaintext' | 'matrix' | 'life105' | 'life106' | 'macrocell';

/**
 * Cells on a plane, with what their file says about them. Immutable and opaque: send it to a worker as text.
 * `x`, `y`, `width` and `height` are its frame as written, grown to hold every cell, and rounded beyond 2^53.
 */
export interface Pattern extends Box {
  /** What the file calls it. Like the author and the comments, it is a stranger's text, and no markup. */
  readonly name: string | undefined;
  /** Who the file says found it. */
  readonly author: string | undefined;
  /** The file's comments, a line each. */
  readonly comments: readonly string[];
  /** Canonical if flatlife runs it, else as written, and without its grid suffix. `B3/S23` if the file names none. */
  readonly rule: string;
  /** The text of a `@RULE` that the file carries. A world runs it, and RLE writes it back. */
  readonly ruleFile: string | undefined;
  /** Present only when the file's rule has a grid suffix. */
  readonly grid: Grid | undefined;
  /** The format that it was read from, if it was read. */
  readonly format: PatternFormat | 'mcell' | 'apgcode' | undefined;
  /** The generation that it was saved at, or 0. */
  readonly generation: bigint;
  /** How many cells are not 0. */
  readonly population: bigint;
  /** What reading guessed, dropped or suspects, a sentence each. Empty for a clean file. */
  readonly notes: readonly string[];
  /** LifeHistory reads as Life, and this is the pattern with the file's own rule and states. For any other, itself. */
  readonly asWritten: Pattern;
  /** Every cell that is not 0, one at a time, in no promised order. */
  cells(): IterableIterator<Cell>;
}

type PublicDetail = 'name' | 'author' | 'comments' | 'rule' | 'ruleFile' | 'grid' | 'format' | 'generation' | 'notes';

/** All that a pattern has apart from its cells. */
export interface Details extends Partial<Pick<Pattern, PublicDetail>> {
  /** What `rule` stands for, where the pattern came from a world: a name alone may be missing, or another rule's. */
  readonly ownRule?: Rule | undefined;
  /** What a simulation ran with. Text cannot hold a function, and holds a seed only where it matters: see ./remarks.ts. */
  readonly edgeFunction?: EdgePolicy | undefined;
  readonly layers?: Readonly<Record<string, BoardLike>> | undefined;
  readonly seed?: number | undefined;
  /** Makes `asWritten`, where that is another pattern. */
  readonly original?: (() => Pattern) | undefined;
}

interface Insides extends Summary {
  readonly body: Body;
  readonly frame: BigBox;
  readonly details: Details;
}

/** Every build of the library in a process looks here. The number must change whenever `Insides` or its parts do. */
const INSIDES = /* @__PURE__ */ Symbol.for('flatlife.pattern.1');

function* cellsOfTree({ table, node: root, level: rootLevel }: Tree): IterableIterator<Cell> {
  // Columns and rows count nodes of each level. The root is centred, so it starts half a node before 0.
  const stack = [{ node: root, level: rootLevel, column: -0.5, row: -0.5 }];
  for (let top = stack.pop(); top; top = stack.pop()) {
    const { node, level, column, row } = top;
    if (level === 0) yield { x: column, y: row + FIRST_ROW, state: node };
    for (let quadrant = 3; level && quadrant >= 0; quadrant--) {
      const part = child(table, node, quadrant);
      if (!part) continue;
      stack.push({ node: part, level: level - 1, column: 2 * column + (quadrant & 1), row: 2 * row + (quadrant >> 1) });
    }
  }
}

function* cellsOf(pattern: Pattern): IterableIterator<Cell> {
  const { body } = insidesOf(pattern);
  // Reading order is friendlier, but a tree can give it only by listing its cells first.
  if ('tree' in body && (pattern.population > 2 ** 20 || !isSafeBox(pattern))) return yield* cellsOfTree(body.tree);
  const { runs, originX, originY } = 'tree' in body ? bodyOf(runsFromTree(body.tree, pattern)) : body;
  for (const run = runs.cursor(); run.next(); ) {
    for (let x = run.x; x < run.end; x++) yield { x: originX + x, y: originY + run.y, state: run.state };
  }
}

/** Runs must be sorted. Without a `writtenFrame`, the frame is the cells' bounds. */
export function createPattern(body: Body, details: Details, writtenFrame?: BigBox): Pattern {
  const { population, bounds, highestState } = summaryOf(body);
  const frame = writtenFrame && bounds ? union(writtenFrame, bounds) : (writtenFrame ?? bounds ?? NO_BOX);
  return assemble({ body, frame, bounds, population, highestState, details });
}

/** The same cells, with some of the details changed. */
export function withDetails(pattern: Pattern, changes: Details): Pattern {
  const insides = insidesOf(pattern);
  return assemble({ ...insides, details: { ...insides.details, ...changes } });
}

/** The details of a pattern that a tool makes from this one. Its `asWritten` is the same `change` made to this one's. */
export function detailsAfter(pattern: Pattern, change: (original: Pattern) => Pattern): Details {
  const { details } = insidesOf(pattern);
  return details.original ? { ...details, original: () => change(pattern.asWritten) } : details;
}

const originals = /* @__PURE__ */ new WeakMap<Pattern, Pattern>();

/** All patterns share this getter, and so one hidden class. */
function asWritten(this: Pattern): Pattern {
  const { original } = insidesOf(this).details;
  return original ? getOrCreate(originals, this, original) : this;
}

function assemble(insides: Insides): Pattern {
  const { name, author, comments = [], notes = [] } = insides.details;
  const { rule = LIFE, ruleFile, grid, format, generation = 0n } = insides.details;
  const visible: Omit<Pattern, 'asWritten'> = {
    name,
    author,
    comments: Object.freeze([...comments]),
    notes: Object.freeze([...notes]),
    rule,
    ruleFile,
    grid,
    format,
    generation,
    population: insides.population,
    ...roundedBox(insides.frame),
    cells: () => cellsOf(pattern),
  };
  // Neither of these is enumerable, so a copy is no pattern, and whoever walks the members meets no cycle.
  const hidden = { [INSIDES]: { value: insides }, asWritten: { get: asWritten } };
  const pattern = Object.freeze(Object.defineProperties(visible, hidden)) as Pattern;
  return pattern;
}

const insidesIfAny = (value: unknown) => (value as { [INSIDES]?: Insides } | null | undefined)?.[INSIDES];

export function isPattern(value: unknown): value is Pattern {
  return insidesIfAny(value) !== undefined;
}

export function insidesOf(pattern: Pattern): Insides {
  const found = insidesIfAny(pattern);
  if (!found) throw wrongKind('pattern', pattern, 'a Pattern, as parsePattern returns');
  return found;
}

/** A board as a pattern whose frame is the board, with its top left at (x, y). */
export function patternFromBoard(board: BoardLike, details: Details = {}, x = 0, y = 0): Pattern {
  const { width, height, cells } = asBoard(board);
  const runs = new Runs();
  for (let row = 0, start = 0; row < height; row++, start += width) {
    for (let left = 0, end = 1; left < width; left = end++) {
      const state = cells[start + left];
      while (end < width && cells[start + end] === state) end++;
      if (state) runs.add(left, row, end - left, state);
    }
  }
  return createPattern({ runs, originX: x, originY: y }, details, bigBox({ x, y, width, height }));
}

/** Refuses what is neither a pattern nor a board in terms of both, since either would have done. */
export function checkPatternOrBoard(source: Pattern | BoardLike): void {
  if (isPattern(source) || ArrayBuffer.isView(source) || ArrayBuffer.isView((source as { cells?: unknown })?.cells))
    return;
  if (typeof (source as { toPattern?: unknown })?.toPattern === 'function') {
    throw new TypeError('the source is a world; give its toPattern() or its toBoard()');
  }
  throw wrongKind('the source', source, 'a board, or a Pattern as parsePattern returns');
}

export function asPattern(source: Pattern | BoardLike): Pattern {
  checkPatternOrBoard(source);
  return isPattern(source) ? source : patternFromBoard(source);
}

// Where one set of runs lies within other runs or within a tree, with nothing else in its frame.

import { bitLength, countPassing } from '../support/arithmetic';
import { forEachRunOfTree } from './convert';
import { FIRST_ROW, paddedTo } from './quadtree';
import { type ListedRuns, Runs } from './runs';
import { innerSquare, NodeMemo, rearranged, type Tree } from './tree';

/** What is looked for: runs that count from the top left of a frame, in which every other cell must be dead. */
export interface Needle extends ListedRuns {
  readonly width: number;
  readonly height: number;
}

/** A search may take this many steps, and more in proportion to what it looks through. */
const FREE_STEPS = 1 << 23;
const STEPS_A_RUN = 64;

/** Counts a search's work, and ends one that is out of proportion. */
export class SearchBudget {
  private left = FREE_STEPS;

  allow(runs: number): void {
    this.left += STEPS_A_RUN * runs;
  }

  spend(steps: number): void {
    this.left -= steps;
    if (this.left < 0)
      throw new RangeError('the search meets too many near matches; crop the pattern, or look for a smaller one');
  }
}

/** The first run from `from` on that reaches past column x of row y, or lies in a later row. */
function firstRunPast({ ys, ends }: ListedRuns, from: number, x: number, y: number): number {
  const isBefore = (run: number) => ys[run] < y || (ys[run] === y && ends[run] <= x);
  if (from >= ys.length || !isBefore(from)) return from;
  // What is wanted is seldom far off, so the reach grows until it is passed.
  let reach = 1;
  while (from + reach < ys.length && isBefore(from + reach)) reach *= 2;
  return from + countPassing(Math.min(reach, ys.length - from), (ahead) => isBefore(from + ahead), reach >> 1);
}

/** Whether the frame with its top left at (x, y) holds the needle's runs and no others. None before `from` is in it. */
function matchesAt(
  haystack: ListedRuns,
  from: number,
  needle: Needle,
  x: number,
  y: number,
  budget: SearchBudget,
): boolean {
  const { xs, ys, ends, states } = haystack;
  const [right, bottom] = [x + needle.width, y + needle.height];
  let wanted = 0;
  for (let run = firstRunPast(haystack, from, x, y); ys[run] < bottom; ) {
    budget.spend(1);
    if (ends[run] <= x) run = firstRunPast(haystack, run, x, ys[run]);
    else if (xs[run] >= right) run = firstRunPast(haystack, run, x, ys[run] + 1);
    else {
      const isWanted =
        ys[run] - y === needle.ys[wanted] &&
        Math.max(xs[run], x) - x === needle.xs[wanted] &&
        Math.min(ends[run], right) - x === needle.ends[wanted] &&
        states[run] === needle.states[wanted];
      if (!isWanted) return false;
      run++;
      wanted++;
    }
  }
  return wanted === needle.xs.length;
}

/** Visits the top left of each place where the needle's frame matches, in reading order. The needle has a cell. */
export function forEachMatch(
  haystack: ListedRuns,
  needle: Needle,
  budget: SearchBudget,
  visit: (x: number, y: number) => void,
): void {
  const { xs, ys, ends, states } = haystack;
  const start = needle.xs[0];
  const row = needle.ys[0];
  const end = needle.ends[0];
  // The needle's first run lies in one of the field's. An end of it that is inside the frame is that run's end too.
  for (let run = 0, firstInReach = 0; run < xs.length; run++) {
    if (states[run] !== needle.states[0]) continue;
    const [leftmost, rightmost] = [xs[run] - start, ends[run] - end];
    const first = end < needle.width ? Math.max(leftmost, rightmost) : leftmost;
    const last = start > 0 ? Math.min(leftmost, rightmost) : rightmost;
    const y = ys[run] - row;
    for (let x = first; x <= last; x++) {
      firstInReach = firstRunPast(haystack, firstInReach, x, y);
      if (matchesAt(haystack, firstInReach, needle, x, y, budget)) visit(x, y);
    }
  }
}

/** A tree is searched as runs from this level down, at the least. */
const SEARCHED_LEVEL = 5;
/** What each new square costs a search, and how many runs' worth of steps each node of the tree allows. */
const STEPS_A_SQUARE = 96;
const RUNS_A_NODE = 16;

/** Takes the number of matches before they are listed, so that too many are refused at once. */
export interface MatchSink {
  expect(count: number): void;
  add(x: number, y: number): void;
}

/** What a square of a tree holds: matches of its own as x and y, or the numbers of its quarters' findings. */
type Finding = { readonly count: number } & ({ readonly places: number[] } | { readonly quarters: number[] });

/**
 * A match that starts in a node lies within it and its neighbours to the east and south. Each different square of four
 * such nodes is searched once, and only then are the findings listed, in all the places where they recur.
 */
export function searchTree(tree: Tree, needle: Needle, sink: MatchSink): void {
  const lowest = Math.max(SEARCHED_LEVEL, bitLength(BigInt(Math.max(needle.width, needle.height))));
  const { table, ...unpadded } = rearranged(tree);
  // A frame may start outside the tree.
  const root = paddedTo(table, unpadded, Math.max(tree.level, lowest) + 2);
  const squares = new NodeMemo('searching', table);
  const budget = new SearchBudget();
  budget.allow(RUNS_A_NODE * table.count);
  const findings: Finding[] = [{ count: 0, places: [] }];
  const side = 2 ** lowest;

  const searchRuns = ([nw, ne, sw, se]: readonly number[]): Finding => {
    const box = { x: -side, y: FIRST_ROW - side, width: side + needle.width, height: side + needle.height };
    const haystack = new Runs();
    forEachRunOfTree({ table, node: table.intern(nw, ne, sw, se), level: lowest + 1 }, box, (x, y, length, state) => {
      budget.spend(1);
      haystack.add(x, y, length, state);
    });
    const places: number[] = [];
    forEachMatch(haystack.listed(), needle, budget, (x, y) => {
      if (x >= box.x && x < box.x + side && y >= box.y && y < box.y + side) places.push(x - box.x, y - box.y);
    });
    return { count: places.length / 2, places };
  };
  const searchQuarters = (square: readonly number[], level: number): Finding => {
    const quarters = [0, 1, 2, 3].map((i) => search(innerSquare(table, square, i & 1, i >> 1), level - 1));
    return { count: quarters.reduce((sum, quarter) => sum + findings[quarter].count, 0), quarters };
  };
  const search = (square: readonly number[], level: number): number =>
    squares.get(square, () => {
      budget.spend(STEPS_A_SQUARE);
      const finding = level === lowest ? searchRuns(square) : searchQuarters(square, level);
      return finding.count && findings.push(finding) - 1;
    });

  const list = (finding: Finding, size: bigint, x: bigint, y: bigint) => {
    if ('places' in finding) {
      const { places } = finding;
      for (let i = 0; i < places.length; i += 2)
        sink.add(Number(x + BigInt(places[i])), Number(y + BigInt(places[i + 1])));
      return;
    }
    const half = size >> 1n;
    finding.quarters.forEach((quarter, i) => {
      if (quarter) list(findings[quarter], half, i & 1 ? x + half : x, i & 2 ? y + half : y);
    });
  };
  const whole = findings[search([root.node, 0, 0, 0], root.level)];
  const corner = -(1n << BigInt(root.level - 1));
  sink.expect(whole.count);
  list(whole, -2n * corner, corner, corner + BigInt(FIRST_ROW));
}

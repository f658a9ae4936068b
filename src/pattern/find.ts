import type { BoardLike } from '../board/board';
import { checkFlag, checkOptions } from '../support/checks';
import type { Body } from './body';
import { forEachRun } from './cells';
import { samePattern } from './compare';
import { forEachMatch, type MatchSink, type Needle, SearchBudget, searchTree } from './match';
import { asPattern, insidesOf, type Pattern } from './pattern';
import { Runs } from './runs';
import { ORIENTATIONS, type Orientation, transformPattern } from './transform';

/** Options of {@link findPattern}. */
export interface FindPatternOptions {
  /** Also finds it turned and flipped. Default false. */
  anyOrientation?: boolean | undefined;
  /** Also wants a ring of dead cells, one wide, round its frame. Default false. */
  isolated?: boolean | undefined;
}

/** One place where {@link findPattern} found what it looked for. */
export interface Match {
  /** The left column of the frame, once turned. */
  readonly x: number;
  /** Its top row. */
  readonly y: number;
  /** What {@link transformPattern} must do to make it lie as it does there. */
  readonly orientation: Orientation;
}

const MAX_MATCHES = 1 << 22;
const MAX_SOUGHT_CELLS = 1 << 22;

function searcherOf(body: Body): (needle: Needle, sink: MatchSink) => void {
  if ('tree' in body) return (needle, sink) => searchTree(body.tree, needle, sink);
  const haystack = body.runs.listed();
  return (needle, sink) => {
    const budget = new SearchBudget();
    budget.allow(body.runs.count);
    forEachMatch(haystack, needle, budget, (x, y) => {
      sink.expect(1);
      sink.add(body.originX + x, body.originY + y);
    });
  };
}

function needleOf(pattern: Pattern, ring: number): Needle {
  const runs = new Runs();
  forEachRun(pattern, (x, y, length, state) => runs.add(x + ring, y + ring, length, state));
  return { ...runs.listed(), width: pattern.width + 2 * ring, height: pattern.height + 2 * ring };
}

/** Each different way that the pattern and its frame can lie, under the first name for it. */
function distinctOrientations(pattern: Pattern): Map<Orientation, Pattern> {
  const distinct = new Map<Orientation, Pattern>();
  for (const how of ORIENTATIONS) {
    const turned = transformPattern(pattern, how);
    const isKnown = [...distinct.values()].some((known) => known.width === turned.width && samePattern(known, turned));
    if (!isKnown) distinct.set(how, turned);
  }
  return distinct;
}

/**
 * Each place in `where` that is just like the frame of `what`, dead cells and states included, in reading order.
 *
 * @example
 * const blocks = findPattern(board, parsePattern(patterns.block), { isolated: true });
 * @throws {RangeError} if `what` has no cells, or past a limit, such as 2^22 matches.
 */
export function findPattern(
  where: Pattern | BoardLike,
  what: Pattern | BoardLike,
  options: FindPatternOptions = {},
): Match[] {
  const [haystack, sought] = [asPattern(where), asPattern(what)];
  checkOptions('findPattern', options, ['anyOrientation', 'isolated']);
  const { anyOrientation = false, isolated = false } = options;
  checkFlag('anyOrientation', anyOrientation);
  checkFlag('isolated', isolated);
  if (!sought.population || sought.population > MAX_SOUGHT_CELLS || Math.max(sought.width, sought.height) > 2 ** 50) {
    throw new RangeError(
      `the pattern to find has ${sought.population} cells in a ${sought.width}×${sought.height} frame; it takes 1 to ${MAX_SOUGHT_CELLS}, within 2^50`,
    );
  }

  const search = searcherOf(insidesOf(haystack).body);
  const matches: Match[] = [];
  const ring = +isolated;
  for (const [orientation, turned] of anyOrientation ? distinctOrientations(sought) : [['identity', sought] as const]) {
    search(needleOf(turned, ring), {
      expect(count) {
        if (matches.length + count > MAX_MATCHES)
          throw new RangeError(`there are over ${MAX_MATCHES} matches; crop the pattern, and search it in parts`);
      },
      add(x, y) {
        if (!Number.isSafeInteger(x) || !Number.isSafeInteger(y))
          throw new RangeError('a match lies beyond 2^53; move that part to the origin, and crop it');
        matches.push({ x: x + ring, y: y + ring, orientation });
      },
    });
  }
  return matches.sort((a, b) => a.y - b.y || a.x - b.x);
}

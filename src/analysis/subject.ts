// What the analyses ask of a pattern and a rule before they start.

import type { BoardLike } from '../board/board';
import { NO_BOX, roundedBox } from '../pattern/box';
import { gridSuffix } from '../pattern/grid';
import { asPattern, insidesOf, type Pattern } from '../pattern/pattern';
import { checkPatternStates, detailsToKeep, ruleToRun } from '../pattern/rule';
import type { Automaton } from '../rules/automaton';
import type { RuleLike } from '../rules/rule';
import { getOrCreate } from '../support/cache';
import { describe } from '../support/checks';
import { type Cells, cellsFromPattern, patternOf } from './cells';
import { Tracer } from './orbits';

/** Separating lists what each cell sees, so its cost grows with the square of this. */
const MAX_REACH = 16;
const MAX_SIDE = 2 ** 20;
const MAX_CELLS = 2 ** 22;

export function refuseVaryingRule(caller: string, rule: Automaton): void {
  rule.recheck?.();
  if (rule.varies) {
    throw new RangeError(
      `rule ${describe(rule.name)} is varying or has chance or layers, so nothing need repeat under it, and ${caller} cannot tell; run it with createSimulation`,
    );
  }
}

export function onThePlane(caller: string, source: Pattern | BoardLike): Pattern {
  const pattern = asPattern(source);
  if (pattern.grid) {
    throw new RangeError(
      `${caller} runs on the unbounded plane, and this pattern has the grid ${gridSuffix(pattern.grid)}; give it the ` +
        'board alone, or use settle (in the command, run --stop-when settled)',
    );
  }
  return pattern;
}

const tracers = /* @__PURE__ */ new WeakMap<Automaton, Tracer>();

/** A rule keeps its tracer, and so the shapes that it has met, from one call to the next. */
export function tracerFor(caller: string, rule: Automaton): Tracer {
  refuseVaryingRule(caller, rule);
  if (rule.reach > MAX_REACH) {
    throw new RangeError(
      `rule ${describe(rule.name)} reaches ${rule.reach} cells, and ${caller} takes rules that reach up to ${MAX_REACH}; identify takes any`,
    );
  }
  return getOrCreate(tracers, rule, () => new Tracer(rule));
}

/** A pattern brought near the origin, with its places and its generation as odd or even as they were. */
interface Subject {
  readonly tracer: Tracer;
  readonly cells: Cells;
  readonly generation: number;
  /** Puts cells back where the pattern was. */
  restore(cells: Cells, name: string | undefined): Pattern;
}

export function subjectOf(caller: string, source: Pattern | BoardLike, option: RuleLike | undefined): Subject {
  const pattern = onThePlane(caller, source);
  const rule = ruleToRun(pattern, option);
  const tracer = tracerFor(caller, rule);
  checkPatternStates(pattern, rule);
  const { bounds } = insidesOf(pattern);
  const { x, y, width, height } = roundedBox(bounds ?? NO_BOX);
  if (pattern.population > MAX_CELLS || Math.max(width, height) > MAX_SIDE) {
    throw new RangeError(
      `this pattern has ${pattern.population} cells in ${width}×${height}, and ${caller} takes up to ${MAX_CELLS} ` +
        `within ${MAX_SIDE} a side; crop it, or use identify`,
    );
  }
  if (![x, y, x + width, y + height, pattern.x, pattern.y].every(Number.isSafeInteger))
    throw new RangeError(`this pattern lies beyond 2^53, where ${caller} cannot follow; move it with translatePattern`);
  const [left, top] = [x, y].map((place) => 2 * Math.floor(place / 2));
  const details = { ...detailsToKeep(undefined, rule), generation: pattern.generation };
  return {
    tracer,
    cells: cellsFromPattern(pattern, left, top),
    generation: Number(pattern.generation % 2n),
    restore: (cells, name) => patternOf(cells, left, top, { ...details, name }),
  };
}

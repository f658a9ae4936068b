import { asBoard, type Board, type BoardLike, createBoard } from '../board/board';
import { startEngine } from '../engines/board/choose';
import type { Engine } from '../engines/board/engine';
import { layersFor } from '../engines/board/layers';
import { LIFE, resolveRule } from '../rules/rule';
import { checkInteger, checkOptions } from '../support/checks';
import { cycleFrom, cycleStart, isRepeat, later, refuseVarying } from './cycles';
import type { RunOptions } from './stepper';

/** Options of {@link settle}. */
export interface SettleOptions extends RunOptions {
  /** A cycle that closes within this many generations is found. Default 100,000. */
  limit?: number | undefined;
  /** The generation that the board is at, from which the answer counts on. Default 0. */
  from?: number | undefined;
}

/** Where a bounded board ends up. */
export interface Settled {
  /** What the board comes to, or `unknown` if no cycle closed within the limit. */
  readonly kind: 'extinct' | 'still-life' | 'periodic' | 'unknown';
  /** The first generation of the final cycle, or the last one tried if `unknown`. */
  readonly generation: number;
  /** 1 for an extinct board or a still life, and 0 if `unknown`. */
  readonly period: number;
  /** The board at that generation. */
  readonly board: Board<ArrayBuffer>;
}

/** Brent's method: each board is compared with an anchor, which moves up to it at ever longer intervals. */
function findCycle(origin: Engine, limit: number, phases: number): [last: Engine, period: number] {
  const runner = origin.copy();
  let previous = origin;
  let anchor = origin;
  for (;;) {
    const done = anchor.generation - origin.generation;
    const interval = done === limit ? limit : Math.min(done + 1, limit - done);
    for (let period = 1; period <= interval; period++) {
      runner.advance(1);
      if (!isRepeat(runner, anchor, phases)) continue;
      // If the previous anchor had time to come back and did not, the cycle starts after it.
      const before = period <= anchor.generation - previous.generation ? previous : origin;
      const first = cycleStart(before, anchor.generation - before.generation, period);
      return first.generation - origin.generation + period <= limit ? [first, period] : [later(origin, limit), 0];
    }
    if (done === limit) return [anchor, 0];
    previous = anchor;
    anchor = runner.copy();
  }
}

function kindOf(period: number, hasCells: boolean): Settled['kind'] {
  if (period !== 1) return period ? 'periodic' : 'unknown';
  return hasCells ? 'still-life' : 'extinct';
}

/**
 * Runs a copy of a board until it dies out, stands still or repeats. Exact, and in the memory of a few packed boards.
 *
 * @example
 * const { kind, generation, period } = settle(randomBoard({ seed: 1 }), { edges: 'torus' });
 */
export function settle(board: BoardLike, options: SettleOptions = {}): Settled {
  const start = asBoard(board);
  checkOptions('settle', options, ['rule', 'edges', 'engine', 'layers', 'limit', 'from']);
  const { rule: ruleLike = LIFE, edges = 'dead-outside', engine: choice = 'auto', limit = 100_000, from = 0 } = options;
  checkInteger('limit', limit, 0);
  checkInteger('from', from, 0);
  const rule = resolveRule(ruleLike);
  refuseVarying('settle', rule);
  rule.recheck?.();
  const layers = layersFor(rule, options.layers, start.width, start.height);

  // The rule depends only on the phase of the generation.
  const phase = from % rule.phases;
  const origin = startEngine(start, phase, { rule, edges, choice, layers, seed: 0 });
  const [last, found] = findCycle(origin, limit, rule.phases);
  const period = found && cycleFrom(last, found).period;
  const result = createBoard(start.width, start.height);
  last.read(result.cells);
  return {
    kind: kindOf(period, last.count(0) < result.cells.length),
    generation: from - phase + last.generation,
    period,
    board: result,
  };
}

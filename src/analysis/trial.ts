// A pattern on the plane, stepped one generation at a time and compared with how it started.

import { onPlane } from '../engines/plane/background';
import type { Point } from '../formats/apgcode';
import { samePattern } from '../pattern/compare';
import { insidesOf, type Pattern } from '../pattern/pattern';
import type { Automaton } from '../rules/automaton';
import { getOrCreate } from '../support/cache';
import type { Universe } from '../worlds/universe';
import { areSame, type Cells, cellsFromPattern, MAX_COORDINATE, moved, placeAt, stateOf, xOf, yOf } from './cells';
import { Runner } from './runner';

export interface Trial {
  /** Rounded beyond 2^53. */
  readonly population: number;
  /** True only if every cell will for ever be as it was two generations before. */
  readonly isAsleep: boolean;
  advance(): void;
  /** How far the pattern has moved, if it has its first shape. Its population must be the first one. */
  displacement(): Point | undefined;
  /** The cells, counted from one place in every generation, unless they lie too far from it to be listed. */
  cells(): Cells | undefined;
}

/** For a pattern of any size. */
export class UniverseTrial implements Trial {
  readonly isAsleep = false;
  private readonly start: Pattern;

  constructor(private readonly universe: Universe) {
    this.start = universe.toPattern();
  }

  get population(): number {
    return Number(this.universe.population);
  }

  advance(): void {
    this.universe.advance();
  }

  /** How far the frame of a later generation lies from the first. */
  private offsetOf(now: Pattern): [x: bigint, y: bigint] {
    const [from, to] = [this.start, now].map((pattern) => insidesOf(pattern).frame);
    return [to.x - from.x, to.y - from.y];
  }

  displacement(): Point | undefined {
    const { start, universe } = this;
    const { bounds } = universe;
    if (bounds?.width !== start.width || bounds.height !== start.height) return undefined;
    const now = universe.toPattern();
    const [dx, dy] = this.offsetOf(now);
    return samePattern(start, now, { upTo: 'position' }) ? [Number(dx), Number(dy)] : undefined;
  }

  cells(): Cells | undefined {
    const now = this.universe.toPattern();
    const [x, y] = this.offsetOf(now).map(Number);
    if (Math.max(-x, -y, x + now.width, y + now.height) > MAX_COORDINATE / 2) return undefined;
    return moved(cellsFromPattern(now, now.x, now.y), placeAt(x, y));
  }
}

const runners = /* @__PURE__ */ new WeakMap<Automaton, Runner>();

/**
 * For a small pattern, which is over sooner than a universe can be made. All such trials of a rule use one runner, so
 * starting one ends the one before.
 */
export class SmallTrial implements Trial {
  private readonly runner: Runner;
  private readonly start: Cells;

  constructor(pattern: Pattern, rule: Automaton, generation: bigint) {
    this.runner = getOrCreate(runners, rule, () => new Runner(onPlane(rule).automaton));
    // Odd places stay odd, for a block rule.
    this.start = cellsFromPattern(pattern, pattern.x - (pattern.x & 1), pattern.y - (pattern.y & 1));
    this.runner.load(this.start, Number(generation & 1n));
  }

  get population(): number {
    return this.runner.population();
  }

  get isAsleep(): boolean {
    return this.runner.isAsleep;
  }

  advance(): void {
    this.runner.advance(1);
  }

  displacement(): Point | undefined {
    const now = this.runner.cells();
    const move = now[0] - this.start[0];
    return !stateOf(move) && areSame(this.start, now, move) ? [xOf(move), yOf(move)] : undefined;
  }

  cells(): Cells {
    return this.runner.cells();
  }
}

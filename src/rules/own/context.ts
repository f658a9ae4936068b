// The last argument of a user's `next`.

import { RowDraws } from '../../program/chance';
import { describe } from '../../support/checks';
import type { Site } from '../automaton';

/** What a rule with `chance: true` is given. */
export interface ChanceContext {
  /** True with probability `p`. It is exactly `random() < p` of a varying rule, so a seed gives the same run everywhere. */
  readonly chance: (p: number) => boolean;
}

/** What a varying rule is told. It is reused between calls. */
export interface RuleContext extends ChanceContext {
  /** The cell's column on the board; for a block, that of its top left. */
  readonly x: number;
  /** The cell's row on the board; for a block, that of its top left. */
  readonly y: number;
  /** The generation that is being left. */
  readonly generation: number;
  /** A number from 0 up to 1, which depends only on the seed, the place, the generation and the draws made here so far. */
  readonly random: () => number;
}

/** Which context a function is given, if any. */
export type ContextKind = 'none' | 'chance' | 'varying';

/** A wrong use of the context. */
export class ContextError extends RangeError {}

/** A function that calls `chance` more often than this for one cell is taken never to stop. */
const MAX_CHANCES = 1 << 16;

/** `made` is how many draws the cell has made already. */
export function checkChance(p: unknown, made: number): number {
  if (typeof p !== 'number' || Number.isNaN(p)) {
    throw new ContextError(`chance was given ${describe(p)}; it takes a probability, from 0 to 1`);
  }
  if (made < MAX_CHANCES) return p;
  throw new ContextError(`it calls chance without end; one cell may call it ${MAX_CHANCES} times`);
}

/** The context of a rule with `chance`. A member that only a varying rule has would otherwise read as undefined. */
export function chanceContext(chance: (p: number) => boolean): ChanceContext {
  const context = { chance };
  for (const name of ['x', 'y', 'generation', 'random']) {
    const get = () => {
      throw new ContextError(
        `it reads ${name}, which takes varying: true; a compiled rule has only chance, parity and layers`,
      );
    };
    Object.defineProperty(context, name, { get });
  }
  return context;
}

/** Gives a function that moves one context to a site, and returns it. */
export function createContext(kind: ContextKind): (site: Site) => object | undefined {
  if (kind === 'none') return () => undefined;
  const draws = new RowDraws();
  let column = 0;
  let made = 0;
  const random = () => draws.hash(column, made++) * 2 ** -32;
  const chance = (p: number) => checkChance(p, made) > random();
  const context = { x: 0, y: 0, generation: 0, random, chance };
  const given = kind === 'varying' ? context : chanceContext(chance);
  return ({ x, y, generation, seed }) => {
    draws.enterRow(y, generation, seed);
    context.x = column = x;
    context.y = y;
    context.generation = generation;
    made = 0;
    return given;
  };
}

import type { BoardLike } from '../board/board';
import { onPlane } from '../engines/plane/background';
import type { Point } from '../formats/apgcode';
import { treeOf } from '../pattern/body';
import { insidesOf, type Pattern } from '../pattern/pattern';
import { trimmed } from '../pattern/quadtree';
import { ruleToRun } from '../pattern/rule';
import { createNodeTable, rearranged, type Tree } from '../pattern/tree';
import type { RuleLike } from '../rules/rule';
import { checkBigCount, checkCallback, checkInteger, checkOptions } from '../support/checks';
import { createUniverse, type Universe } from '../worlds/universe';
import { type Cells, cellsFromPattern } from './cells';
import { EXTINCT, fitsCode, type Identity, identityOf, UNKNOWN } from './identity';
import { checkSteady, onThePlane } from './subject';

/** Options of {@link identify}. */
export interface IdentifyOptions {
  /** Default: the pattern's, or `'B3/S23'`. */
  rule?: RuleLike | undefined;
  /** How many generations to look ahead. Default 4096. */
  limit?: number | undefined;
  /** It gives up on a pattern that explodes past this many cells. Default: 16 times those at the start, plus 65,536. */
  maxPopulation?: number | undefined;
  /** As for a universe. */
  maxMemory?: number | undefined;
  /** Called now and then with the number of generations run so far. */
  onProgress?: ((generation: number) => void) | undefined;
}

const PROGRESS_EVERY = 64;

/** How far `now` lies from `start`, if it has the same shape. Both have cells, and frames that just hold them. */
function displacement(start: Pattern, now: Pattern): Point | undefined {
  const [from, to] = [insidesOf(start).frame, insidesOf(now).frame];
  // In one table, equal trees are one node.
  const table = createNodeTable();
  const nodeOf = (tree: Tree) => trimmed(table, rearranged(tree, undefined, table), 1).node;
  const [a, b] = [treeOf(start), treeOf(now, from.x - to.x, from.y - to.y)].map(nodeOf);
  return a === b ? [Number(to.x - from.x), Number(to.y - from.y)] : undefined;
}

/** The cells of each generation of a period in which the rule is in its first phase. */
function* framesOf(universe: Universe, period: number, phases: number): Generator<Cells | undefined> {
  for (let age = 0; age < period; age++, universe.advance()) {
    if (universe.generation % BigInt(phases)) continue;
    const pattern = universe.toPattern();
    const { x, y, width, height, population } = pattern;
    yield fitsCode(Number(population), width, height) ? cellsFromPattern(pattern, x, y) : undefined;
  }
}

/** Runs a pattern on the unbounded plane until it returns to its own shape, and says what it is. */
export function identify(source: Pattern | BoardLike, options: IdentifyOptions = {}): Identity {
  checkOptions('identify', options, ['rule', 'limit', 'maxPopulation', 'maxMemory', 'onProgress']);
  const { limit = 4096, maxMemory, onProgress } = options;
  checkInteger('limit', limit, 0);
  checkCallback('onProgress', onProgress);
  const pattern = onThePlane('identify', source);
  const rule = ruleToRun(pattern, options.rule);
  checkSteady('identify', rule);
  const universe = createUniverse(pattern, { rule: options.rule, maxMemory });
  const { phases, lattice } = onPlane(rule).automaton;
  const start = universe.toPattern();
  const { maxPopulation = 16n * start.population + 65_536n } = options;
  const mostCells = checkBigCount('maxPopulation', maxPopulation);
  const extinct = { ...EXTINCT, apgcode: 'xs0_0' };
  if (!start.population) return extinct;

  let stillFor = 0;
  for (let age = 1; age <= limit; age++) {
    universe.advance();
    if (age % PROGRESS_EVERY === 0) onProgress?.(age);
    const { population } = universe;
    if (!population) return extinct;
    if (population > mostCells) break;
    const bounds = population === start.population && universe.bounds;
    const moved =
      bounds &&
      bounds.width === start.width &&
      bounds.height === start.height &&
      displacement(start, universe.toPattern());
    if (!moved) continue;
    const [dx, dy] = moved;
    if (!dx && !dy) stillFor++;
    // The same shape has the same future only in the same phase of the rule, and the same way round among its blocks.
    if (age % phases || dx % lattice || dy % lattice) continue;
    const period = stillFor === age && age === rule.phases ? 1 : age;
    return identityOf(rule, { period, dx, dy }, Number(population), framesOf(universe, age, phases));
  }
  return { ...UNKNOWN, apgcode: null };
}

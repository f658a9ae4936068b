import { asBoard, type Board, type BoardLike, checkSize } from '../board/board';
import { checkEdges, frozenEdges } from '../board/edges';
import { startEngine } from '../engines/board/choose';
import { copyLayers } from '../engines/board/layers';
import { gridStart, gridSuffix } from '../pattern/grid';
import { alignedPlacement } from '../pattern/lattice';
import { checkPatternOrBoard, insidesOf, isPattern, type Pattern, patternFromBoard } from '../pattern/pattern';
import { boardFromPattern, fitsAt, PLACEMENT_OPTIONS, type Placement } from '../pattern/placement';
import { onSavedGrid, savedEdges, savedSeed } from '../pattern/remarks';
import { detailsToKeep, ruleToRun } from '../pattern/rule';
import { weightForBirth } from '../program/program';
import { type Automaton, siteAt } from '../rules/automaton';
import { LIFE, resolveRule } from '../rules/rule';
import { checkFlag, checkInteger, checkOptions, describe } from '../support/checks';
import { boundedWorld } from './bounded-world';
import type { RunOptions } from './stepper';
import type { Simulation } from './world';

/** Options of {@link createSimulation}. Each overrides what a pattern says. */
export interface SimulationOptions extends RunOptions, Placement {
  /** The generation to count from. Default: the pattern's, or 0. */
  generation?: number | bigint | undefined;
  /** What a rule's chance depends on: a whole number, 0 or more. Default: the pattern's, or 0. */
  seed?: number | undefined;
  /** Whether to watch for the board repeating, and tell of it in `cycle`. Default false. */
  detectCycles?: boolean | undefined;
}

const SIMULATION_OPTIONS = ['rule', 'edges', 'engine', 'generation', 'seed', 'layers', 'detectCycles'];

function boardFor(pattern: Pattern, placement: Placement): Board {
  const { grid } = pattern;
  const { width = grid?.width, height = grid?.height } = placement;
  if (width === undefined || height === undefined) {
    throw new RangeError('a pattern with no grid needs width and height to be a simulation; or use createUniverse');
  }
  if (!grid) return boardFromPattern(pattern, { width, height, x: placement.x, y: placement.y });
  if ((!grid.width && !width) || (!grid.height && !height)) {
    throw new RangeError(
      `the grid ${gridSuffix(grid)} has an infinite side; run it with createUniverse, or give it a finite size`,
    );
  }
  checkSize(width, height);
  const { x = pattern.x - gridStart(width), y = pattern.y - gridStart(height) } = placement;
  if (!fitsAt(pattern, x, y, width, height))
    throw new RangeError(`the pattern has a cell outside its ${width}×${height} grid`);
  return boardFromPattern(pattern, { width, height, x, y });
}

function placementFor(pattern: Pattern, { width, height, x, y }: Placement, { lattice }: Automaton): Placement {
  return lattice > 1 ? alignedPlacement(pattern, { width, height, x, y }) : { width, height, x, y };
}

function placed(board: Board, placement: Placement, rule: Automaton): Board {
  if ((placement.width ?? placement.height ?? placement.x ?? placement.y) === undefined) return board;
  const pattern = patternFromBoard(board);
  return boardFromPattern(pattern, placementFor(pattern, placement, rule));
}

/** Whether empty space comes alive under a rule string. Golly then saves a file's cells as differences from it. */
function hasB0(rule: Automaton): boolean {
  // Golly runs no rule that changes with the generation. A wide rule may have a million taps, so its sums are tried first.
  if (rule.definition || rule.phases > 1 || (rule.reach > 1 && weightForBirth(rule.program?.(0)) > 0)) return false;
  return rule.next(0, new Uint8Array(rule.taps.length), siteAt(0)) !== 0;
}

/** Such a pattern has true states. Only a world's pattern carries its `Rule`, and only a simulation's has a finite grid. */
function isFromSimulation(pattern: Pattern): boolean {
  return !!(insidesOf(pattern).details.ownRule && pattern.grid?.width && pattern.grid.height);
}

/**
 * A bounded world that starts from a copy of a board, or from a pattern with its rule, generation, grid, edges and seed.
 * A pattern with no grid needs `width` and `height`. It is the fastest way to run many generations and look at some.
 *
 * @example
 * const simulation = createSimulation(randomBoard({ width: 256, height: 256 }), { edges: 'torus' });
 * simulation.advance(1000);
 * const board = simulation.toBoard();
 */
export function createSimulation(source: Pattern | BoardLike, options: SimulationOptions = {}): Simulation {
  checkPatternOrBoard(source);
  checkOptions('createSimulation', options, [...SIMULATION_OPTIONS, ...PLACEMENT_OPTIONS]);
  const pattern = isPattern(source) ? onSavedGrid(source) : undefined;
  const { rule: ruleLike = LIFE, engine: choice = 'auto', detectCycles = false } = options;
  const { edges = (pattern && savedEdges(pattern)) ?? 'dead-outside' } = options;
  const { generation: start = pattern?.generation ?? 0, seed = pattern ? savedSeed(pattern) : 0 } = options;
  checkEdges(edges);
  checkInteger('seed', seed, 0);
  checkFlag('detectCycles', detectCycles);
  const generation = checkInteger('generation', typeof start === 'bigint' ? Number(start) : start, 0);
  const rule = pattern ? ruleToRun(pattern, options.rule) : resolveRule(ruleLike);
  if (pattern && options.rule === undefined && hasB0(rule) && !isFromSimulation(pattern)) {
    throw new RangeError(
      `a file under the B0 rule ${describe(rule.name)} is ambiguous, because Golly saves the cells that differ from a flashing ` +
        'background; to take them as true states, give the option rule yourself (in the command, --rule)',
    );
  }

  const board = pattern
    ? boardFor(pattern, placementFor(pattern, options, rule))
    : placed(asBoard(source as BoardLike), options, rule);
  const { width, height } = board;
  const caption = detailsToKeep(pattern, rule);
  const layers = copyLayers(rule, options.layers, width, height, pattern && insidesOf(pattern).details.layers);
  const config = { width, height, rule, edges: frozenEdges(edges), choice, seed, layers, detectCycles, caption };
  return boundedWorld(config, startEngine(board, generation, config));
}

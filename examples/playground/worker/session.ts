// A world with its settings and caption, to and from a snapshot.

import {
  type Board,
  boardFromPattern,
  createBoard,
  createWorld,
  type EngineChoice,
  formatPattern,
  type Pattern,
  parsePattern,
  type Rule,
  ruleLattice,
  translatePattern,
  type UniverseEngine,
} from 'flatlife';
import { holds, WITHIN_REACH } from '../boxes';
import {
  boardSize,
  type Caption,
  type Lattice,
  LONGEST_SIDE,
  type RuleSource,
  type Settings,
  type Size,
  type Snapshot,
  type Summary,
} from '../model';
import { messageOf } from '../words';
import { modelOf, parameterOf, readRule, standInRule, statesOf } from './rules';
import { type AnyWorld, boardOf, boundsOf, isCrowded } from './worlds';

export interface Session {
  readonly world: AnyWorld;
  readonly settings: Settings;
  readonly caption: Caption;
  readonly ruleProblem?: string | undefined;
}

/** A new session, with what the page should know of how it was made. */
export type Made = Session & Partial<Pick<Summary, 'notice' | 'shift' | 'presentation' | 'setup' | 'bounds'>>;

/** Half of the library's default, since a job's worker may hold a second copy. */
const maxMemory = 2 ** 29;

export function checkSize({ width, height }: Size): void {
  if ([width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= LONGEST_SIDE)) return;
  throw new RangeError(`The size is ${width}×${height}; the playground takes sides from 1 to ${LONGEST_SIDE}.`);
}

export const isOnPlane = ({ edges }: Settings) => edges === 'unbounded' || edges === 'tube';

export const latticeOf = ({ world }: Session): Lattice => ruleLattice(world.rule);

export function ruleOrStandIn(settings: RuleSource): { rule: Rule; ruleProblem?: string } {
  try {
    return { rule: readRule(settings) };
  } catch (error) {
    const { rule, ruleFile } = settings;
    const isMissing = !ruleFile && /^[\w -]+$/.test(rule);
    const ruleProblem = isMissing
      ? `The rule ${rule} is missing, so the cells cannot run. Drop ${rule}.rule on the page, or choose another rule.`
      : `The cells cannot run under their rule: ${messageOf(error)}. Choose another.`;
    return { rule: standInRule(), ruleProblem };
  }
}

export function createSession(
  cells: Board | Pattern,
  settings: Settings,
  caption: Caption,
  generation = 0n,
  { rule, ruleProblem } = ruleOrStandIn(settings),
): Session {
  checkSize(settings);
  const { hasChance, layer } = modelOf(settings) ?? {};
  if (!ruleProblem && isOnPlane(settings) && (hasChance || layer))
    throw new RangeError(`${rule.name} runs only on a bounded board, such as a torus.`);
  const { edges, engine } = settings;
  const size = boardSize(settings);
  const layers =
    layer && !ruleProblem
      ? { [layer.name]: createBoard(size.width, size.height, (x, y) => layer.stateAt(x, y, size)) }
      : undefined;
  const onPlane = { rule, generation, maxMemory, engine: engine as UniverseEngine };
  const world =
    edges === 'unbounded' || edges === 'tube'
      ? createWorld(cells, edges === 'tube' ? onPlane : { ...onPlane, edges })
      : createWorld(cells, { rule, generation, edges, ...size, layers, engine: engine as EngineChoice });
  return { world, settings, caption, ruleProblem };
}

/** A board as RLE, or the plane as macrocell. The settings hold the rule, so the text names one that takes any state. */
export function textOf({ world }: Session, { name, author, comments = [] }: Caption = {}): string {
  const options = { name, author, comments, rule: 'AnyStates' };
  return world.kind === 'simulation'
    ? formatPattern(world.toBoard(), 'rle', options)
    : formatPattern(world.toPattern(), 'macrocell', options);
}

/** The reverse of `textOf`, once the text is parsed. */
export function cellsFor(settings: Settings, pattern: Pattern): Board | Pattern {
  checkSize(settings);
  return isOnPlane(settings) ? pattern : boardFromPattern(pattern, boardSize(settings));
}

export function toSnapshot(session: Session): Snapshot {
  const { world, settings, caption } = session;
  // Only text can hold a tube's grid, or a place that is out of reach.
  const box = world.kind === 'simulation' ? boardOf(world) : !world.grid && world.bounds;
  const isBytes = box && holds(WITHIN_REACH, [box.x, box.y]) && isCrowded(world, box);
  const cells = isBytes ? { ...box, cells: world.toBoard().cells } : textOf(session);
  return { settings, caption, generation: BigInt(world.generation), cells };
}

export function fromSnapshot({ settings, caption, generation, cells }: Snapshot): Session {
  if (typeof cells === 'string')
    return createSession(cellsFor(settings, parsePattern(cells)), settings, caption, generation);
  return createSession(
    cells.x || cells.y ? translatePattern(cells, cells.x, cells.y) : cells,
    settings,
    caption,
    generation,
  );
}

export function summaryOf({ world, ruleProblem, ...rest }: Made, lattice: Lattice): Summary {
  return {
    ...rest,
    ruleProblem,
    lattice,
    parameter: parameterOf(rest.settings),
    states: statesOf(world.rule),
    board: boardOf(world),
    bounds: rest.bounds ?? boundsOf(world),
  };
}

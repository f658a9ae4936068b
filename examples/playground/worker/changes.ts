// A session from the one before: under another rule, in another shape, or with other cells.

import { type Board, type Box, createBoard, type Pattern, type Rule, randomBoard } from 'flatlife';
import { boxAround, fitsIn, middleOf, movedOnto, overlap } from '../boxes';
import {
  boardSize,
  type Caption,
  type RuleSource,
  type Settings,
  type Shape,
  type Size,
  type Snapshot,
} from '../model';
import { counted } from '../words';
import { readRule } from './rules';
import { unrolled } from './seams';
import { checkSize, createSession, fromSnapshot, isOnPlane, type Made, type Session } from './session';
import { ruleUnderTrail } from './trails';
import { bestWindow, boardThrough } from './windows';
import { type AnyWorld, boardOf, cellsOf } from './worlds';

/** More cells than this are not gone through one by one. */
const MAX_CELLS_TO_SIFT = 2 ** 26;

function lossNotice(before: bigint | number, after: AnyWorld, reason: string): string | undefined {
  const lost = BigInt(before) - BigInt(after.population);
  return lost > 0 ? `Dropped ${counted(lost, 'cell')} ${reason}. Undo brings back what was there.` : undefined;
}

/** Empties the cells in states that a rule lacks. Under History and Super, though, any odd state is a live cell. */
function siftStates(session: Session, { states }: Rule): void {
  const { world } = session;
  if (states >= world.rule.states || world.population > MAX_CELLS_TO_SIFT) return;
  const areOddAlive = ruleUnderTrail(session);
  for (const { x, y, state } of cellsOf(world).cells())
    if (state >= states) world.set(x, y, areOddAlive ? state % 2 : 0);
}

export function withRule(session: Session, source: RuleSource): Made {
  const { world, settings, caption, ruleProblem } = session;
  const rule = readRule(source);
  // Another spelling of the same rule changes nothing.
  if (!ruleProblem && rule.name === world.rule.name && source.ruleFile === settings.ruleFile) return session;
  const { population } = world;
  siftStates(session, rule);
  const cells = world.kind === 'simulation' ? world.toBoard() : world.toPattern();
  const changed = { ...settings, rule: rule.name, ruleFile: source.ruleFile };
  const next = createSession(cells, changed, caption, BigInt(world.generation), { rule });
  const isNews = source.ruleFile || ruleProblem;
  return {
    ...next,
    notice:
      lossNotice(population, next.world, `in states that ${rule.name} lacks`) ??
      (isNews ? `The rule is now ${rule.name}.` : undefined),
  };
}

/** A board grows and shrinks about its middle if that loses nothing. Otherwise it goes where the cells are. */
function windowFor(cells: Pattern, old: Box | null, size: Size, view: Box): Box {
  const centred = old && boxAround(middleOf(old), size);
  const kept = centred && overlap(centred, cells);
  if (centred && (!cells.population || (kept && fitsIn(cells, kept)))) return centred;
  const best = bestWindow(cells, size, view);
  if (!old || fitsIn(cells, size)) return best;
  // Where there is more than room, none is wasted on what lay outside the old board.
  const reach = {
    ...old,
    width: Math.max(old.width, cells.x + cells.width),
    height: Math.max(old.height, cells.y + cells.height),
  };
  return movedOnto(reach, best);
}

/** On a sphere, either side sets both. Off it, the board stays square if the old size would now lose cells. */
function settingsAfter({ world, settings: old }: Session, changes: Partial<Shape>): Settings {
  const asked = { ...old, ...changes };
  const side = changes.width ?? changes.height;
  if (asked.edges === 'sphere') return side === undefined ? asked : { ...asked, width: side, height: side };
  return old.edges === 'sphere' && !fitsIn(cellsOf(world), asked) ? { ...asked, ...boardSize(old) } : asked;
}

export function withShape(session: Session, changes: Partial<Shape>, view: Box): Made {
  const { world, settings: old, caption } = session;
  const asked = settingsAfter(session, changes);
  checkSize(asked);
  // Boards and the plane have no engine in common.
  const settings = isOnPlane(asked) === isOnPlane(old) ? asked : { ...asked, engine: 'auto' as const };
  const size = boardSize(settings);
  const holding = (cells: Board | Pattern) => createSession(cells, settings, caption, BigInt(world.generation));
  const moveOnto = (cells: Pattern): Made => {
    const window = windowFor(cells, boardOf(world), size, view);
    const next = holding(boardThrough(window, cells));
    return {
      ...next,
      shift: [-window.x, -window.y],
      notice: lossNotice(world.population, next.world, 'that did not fit'),
    };
  };

  if (world.kind === 'universe') return isOnPlane(settings) ? holding(world.toPattern()) : moveOnto(cellsOf(world));
  if (isOnPlane(settings)) return holding(unrolled(world.toBoard(), world.edges, ['x', 'y']));
  // A seam is cut open if its edges will move apart, or will no longer be joined as they were.
  const isRejoined = changes.edges !== undefined && changes.edges !== old.edges;
  const cut = (['x', 'y'] as const).filter(
    (axis) => isRejoined || (axis === 'x' ? size.width !== world.width : size.height !== world.height),
  );
  return cut.length ? moveOnto(unrolled(world.toBoard(), world.edges, cut)) : holding(world.toBoard());
}

/** The same rule and shape at generation 0, with nothing in it. Only a pattern can give a world a tube. */
export function emptied(snapshot: Snapshot, caption: Caption = {}): Session {
  const { settings } = snapshot;
  if (settings.edges !== 'tube') return createSession(createBoard(1, 1), settings, caption);
  const { world } = fromSnapshot(snapshot);
  world.clear();
  return createSession(world.toPattern(), settings, caption);
}

/** The same rule and shape, with only these cells, in the middle. */
export function holdingOnly(snapshot: Snapshot, cells: Board | Pattern, caption: Caption): Session {
  const session = emptied(snapshot, caption);
  const board = boardOf(session.world);
  if (board && !fitsIn(cells, board)) {
    throw new RangeError(`It is ${cells.width}×${cells.height}, and the board only ${board.width}×${board.height}.`);
  }
  const { x, y } = boxAround(board ? middleOf(board) : [0, 0], cells);
  session.world.place(cells, x, y);
  return session;
}

/** A seed gives the same places for any state, and in every release. */
export function soup(shape: Shape, seed: number, density: number, state: number): Board {
  const board = randomBoard({ ...boardSize(shape), seed, density });
  return state === 1 ? board : { ...board, cells: board.cells.map((cell) => cell * state) };
}

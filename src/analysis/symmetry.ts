// The turns and mirrors under which a rule behaves as it did.

import { indexOfTap, MOORE_TAPS, type Tap } from '../board/neighbourhood';
import type { Point } from '../formats/apgcode';
import { weightAt } from '../program/sums';
import { halvesOf } from '../rules/alternating';
import { type Automaton, answerOrFault, siteAt } from '../rules/automaton';
import { ruleLattice } from '../rules/lattice';
import { HEXAGONAL } from '../rules/life/table';
import { publicRule } from '../rules/rule';
import { getOrCreate } from '../support/cache';
import { type Cells, xOf, yOf } from './cells';

/** Takes (x, y) to (xx·x + xy·y, yx·x + yy·y), with y downwards. */
export type Isometry = readonly [xx: number, xy: number, yx: number, yy: number];

const IDENTITY: Isometry = [1, 0, 0, 1];
const QUARTER_TURN: Isometry = [0, -1, 1, 0];
/** The hexagonal grid is sheared onto the square one: east turns to south-east, and south to west. */
const SIXTH_TURN: Isometry = [1, -1, 1, 0];

function orient([xx, xy, yx, yy]: Isometry, [x, y]: Tap): Tap {
  return [xx * x + xy * y + 0, yx * x + yy * y + 0];
}

/** Cells turned or flipped about the origin, in the order in which they were. */
export function orientedPoints([xx, xy, yx, yy]: Isometry, cells: Cells): Point[] {
  return cells.map((cell) => [xx * xOf(cell) + xy * yOf(cell), yx * xOf(cell) + yy * yOf(cell)]);
}

/** Each of a grid's turns, and its mirror image in the line x = y, which both grids have. */
function isometries(turn: Isometry, turns: number): Isometry[] {
  const all: Isometry[] = [];
  for (let [xx, xy, yx, yy] = IDENTITY; all.length < 2 * turns; ) {
    all.push([xx, xy, yx, yy], [yx, yy, xx, xy]);
    [[xx, yx], [xy, yy]] = [orient(turn, [xx, yx]), orient(turn, [xy, yy])];
  }
  return all;
}

/** Whether a rule has two states on the 3×3 neighbourhood, and is the same at every cell. */
const hasTable = ({ states, reach, lattice }: Automaton): boolean => states === 2 && reach === 1 && lattice === 1;

/** Such a rule's answers in one phase. Bits 0 to 7 of a case are its neighbours in reading order, and bit 8 its middle. */
function tableOf(rule: Automaton, phase: number): number[] {
  const site = siteAt(phase);
  const bits = rule.taps.map((tap) => indexOfTap(MOORE_TAPS, tap));
  const neighboursIn = (cells: number) => Uint8Array.from(bits, (bit) => (cells >> bit) & 1);
  return Array.from({ length: 512 }, (_, cells) => answerOrFault(rule, cells >> 8, neighboursIn(cells), site));
}

/** A test of whether an orientation leaves a two-state rule on the 3×3 neighbourhood as it was. */
function byTable(rule: Automaton, phase: number): (isometry: Isometry) => boolean {
  const table = tableOf(rule, phase);
  // A sixth of a turn takes two corners out of the square. A rule that sees them then fails, as it should.
  return (isometry) => {
    const targets = MOORE_TAPS.map((tap) => indexOfTap(MOORE_TAPS, orient(isometry, tap)));
    const oriented = (cells: number) =>
      targets.reduce((sum, target, bit) => (target < 0 ? sum : sum | (((cells >> bit) & 1) << target)), cells & 256);
    return table.every((next, cells) => next === table[oriented(cells)]);
  };
}

/** The same for a rule that only sums its neighbours, at any reach. */
function byWeights(rule: Automaton, phase: number): ((isometry: Isometry) => boolean) | undefined {
  const inputs = rule.program?.(phase).inputs.filter((input) => input.kind !== 'cell' || input.dx || input.dy);
  if (!inputs?.every((input) => input.kind === 'sum') || rule.lattice > 1 || rule.varies) return;
  return (isometry) =>
    inputs.every(({ stencil }) =>
      rule.taps.every((tap) => weightAt(stencil, ...tap) === weightAt(stencil, ...orient(isometry, tap))),
    );
}

function findSymmetries(rule: Automaton): Isometry[] {
  const tests = halvesOf(rule).flatMap((half) =>
    Array.from({ length: half.phases }, (_, phase) => (hasTable(half) ? byTable(half, phase) : byWeights(half, phase))),
  );
  if (!tests.every(Boolean)) return [IDENTITY];
  const keeps = (isometry: Isometry) => tests.every((test) => test?.(isometry));
  const square = isometries(QUARTER_TURN, 4).filter(keeps);
  const hexagonal = isometries(SIXTH_TURN, 6).filter(keeps);
  // A rule that ignores its neighbours has both sets whole, and its notation then says which grid is meant.
  const isHexagonal = square.length === 8 ? rule.shape === HEXAGONAL : hexagonal.length > square.length;
  return isHexagonal ? hexagonal : square;
}

const known = /* @__PURE__ */ new WeakMap<Automaton, Isometry[]>();

/**
 * The orientations in which every pattern behaves as it did, the identity first: up to eight on the square grid, and
 * twelve on the hexagonal. Two-state 3×3 rules and rules that sum are examined; others have just the identity.
 */
export function symmetriesOf(rule: Automaton): readonly Isometry[] {
  return getOrCreate(known, rule, findSymmetries);
}

/** All the turns and mirrors of the grid that a rule is drawn on, whether the rule is the same under them or not. */
export function isometriesOfGrid(rule: Automaton): readonly Isometry[] {
  return ruleLattice(publicRule(rule)) === 'hexagonal' ? isometries(SIXTH_TURN, 6) : isometries(QUARTER_TURN, 4);
}

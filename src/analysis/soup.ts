// Catagolue's soups: sixteen rows of sixteen cells from the SHA-256 of an id, and copies of them laid round a centre.

import { sha256 } from '@noble/hashes/sha2.js';
import { bodyOf } from '../pattern/body';
import { bigBox } from '../pattern/box';
import { createPattern, type Pattern } from '../pattern/pattern';
import { Runs } from '../pattern/runs';
import { checkChoice, checkOptions, checkText } from '../support/checks';
import { encodeUtf8 } from '../support/text';
import { placeAt, sorted, xOf, yOf } from './cells';

/** The symmetries of soups, by Catagolue's names. */
export const soupSymmetries = /* @__PURE__ */ Object.freeze([
  'C1',
  'C2_1',
  'C2_2',
  'C2_4',
  'C4_1',
  'C4_4',
  'D2_+1',
  'D2_+2',
  'D2_x',
  'D4_+1',
  'D4_+2',
  'D4_+4',
  'D4_x1',
  'D4_x4',
  'D8_1',
  'D8_4',
] as const);

/** One of {@link soupSymmetries}. */
export type SoupSymmetry = (typeof soupSymmetries)[number];

/** Options of {@link soupPattern}. */
export interface SoupOptions {
  /** Default `'C1'`, which has none. */
  symmetry?: SoupSymmetry | undefined;
}

const SIDE = 16;

/** A copy of the square has its axes swapped or not, and is then flipped along x, along y, both or neither. */
const FLIP_X = 1;
const FLIP_Y = 2;
const HALF_TURN = 3;
const SWAP = 4;

interface Layout {
  /** The copies of the cells on or above the diagonal, and of those on or below it. */
  readonly above: readonly number[];
  readonly below: readonly number[];
  readonly width: number;
  readonly height: number;
}

function layoutOf(symmetry: SoupSymmetry): Layout {
  // A mirror that runs through cells shares them, and makes a side of 31.
  const centre = symmetry.at(-1);
  const [width, height] = [centre === '1' ? 31 : 32, centre === '4' ? 32 : 31];
  const whole = (...copies: number[]) => ({ above: copies, below: copies, width, height });
  const diagonal = [0, SWAP];
  if (symmetry === 'C1') return { ...whole(0), width: SIDE, height: SIDE };
  if (symmetry === 'D2_x') return { above: diagonal, below: [], width: SIDE, height: SIDE };
  if (symmetry.startsWith('D2')) return { ...whole(0, FLIP_Y), width: SIDE, height: centre === '1' ? 31 : 32 };
  if (symmetry.startsWith('C2')) return whole(0, HALF_TURN);
  if (symmetry.startsWith('C4')) return whole(0, HALF_TURN, SWAP | FLIP_X, SWAP | FLIP_Y);
  if (symmetry.startsWith('D4_+')) return whole(0, FLIP_X, FLIP_Y, HALF_TURN);
  const quarters = (...flips: number[]) => flips.flatMap((flip) => [flip, flip | SWAP]);
  return symmetry.startsWith('D8')
    ? { above: quarters(0, FLIP_X, FLIP_Y, HALF_TURN), below: [], width, height }
    : { above: quarters(0, HALF_TURN), below: quarters(FLIP_X, FLIP_Y), width, height };
}

/** Where a copy puts the square's first cell, its moves for one column and one row, and the bits of each row that it takes. */
interface Copy {
  readonly corner: number;
  readonly across: number;
  readonly down: number;
  readonly columnsIn: readonly number[];
}

function copiesIn({ above, below, width, height }: Layout): Copy[] {
  return [...new Set([...above, ...below])].map((copy) => {
    const corner = placeAt(copy & FLIP_X ? SIDE - 1 : width - SIDE, copy & FLIP_Y ? SIDE - 1 : height - SIDE);
    const moves = [placeAt(copy & FLIP_X ? -1 : 1, 0), placeAt(0, copy & FLIP_Y ? -1 : 1)];
    const [across, down] = copy & SWAP ? moves.reverse() : moves;
    const columnsIn = Array.from(
      { length: SIDE },
      (_, y) => (above.includes(copy) ? 0xffff >> y : 0) | (below.includes(copy) ? -0x8000 >> y : 0),
    );
    return { corner, across, down, columnsIn };
  });
}

/** Makes the soups of one symmetry. */
export class SoupMaker {
  readonly layout: Layout;
  private readonly copies: readonly Copy[];

  constructor(symmetry: SoupSymmetry) {
    this.layout = layoutOf(checkChoice('symmetry', symmetry, soupSymmetries));
    this.copies = copiesIn(this.layout);
  }

  /** How many squares of 16×16 a soup covers. */
  get squares(): number {
    return Math.ceil((this.layout.width * this.layout.height) / SIDE ** 2);
  }

  /** Its cells, with the top left of its frame at (0, 0). They are in no order, and some may come twice. */
  cellsOf(id: string): number[] {
    const bytes = sha256(encodeUtf8(id));
    const cells: number[] = [];
    for (const { corner, across, down, columnsIn } of this.copies) {
      for (let y = 0; y < SIDE; y++) {
        // The leftmost cell is the highest bit.
        for (let row = (((bytes[2 * y] << 8) | bytes[2 * y + 1]) & columnsIn[y]) << SIDE; row; ) {
          const x = Math.clz32(row);
          cells.push(corner + x * across + y * down + 1);
          row ^= 1 << (31 - x);
        }
      }
    }
    return cells;
  }
}

/**
 * The soup that Catagolue and {@link census} make from this id.
 *
 * @example
 * analyse(soupPattern('small17', { symmetry: 'D8_1' })).objects;
 */
export function soupPattern(id: string, options: SoupOptions = {}): Pattern {
  checkText('id', id);
  checkOptions('soupPattern', options, ['symmetry']);
  const { symmetry = 'C1' } = options;
  const maker = new SoupMaker(symmetry);
  const runs = new Runs();
  for (const cell of new Set(sorted(maker.cellsOf(id)))) runs.add(xOf(cell), yOf(cell), 1, 1);
  const { width, height } = maker.layout;
  return createPattern(bodyOf(runs), {}, bigBox({ x: 0, y: 0, width, height }));
}

// From a world to the pixels of each screen.

import {
  type Board,
  type Box,
  type Colour,
  createBoard,
  decodeAttribute,
  type Simulation,
  toRgba,
  toSpectrumAttributes,
} from 'flatlife';
import { boxOf, clamp } from '../boxes';
import { type Frame, SCREEN_SIZES, type View } from '../model';
import type { Coloured } from './colouring';
import type { AnyWorld } from './worlds';

type Picture = Pick<Frame, 'view' | 'image' | 'bytes'>;

/** With no bitmap, each attribute byte shows as its paper. */
const SPECTRUM_PALETTE = Array.from({ length: 256 }, (_, byte) => {
  const { paper, bright } = decodeAttribute(byte);
  return [2, 4, 1].map((bit) => (paper & bit ? (bright ? 0xff : 0xd7) : 0));
});

const CPC_BLUE = '#000080';
const CPC_YELLOW = '#ffff00';
const CPC_PALETTE = [CPC_BLUE, ...Array(255).fill(CPC_YELLOW)];
/** Between the passes: bit 0 alone is about to die, bit 7 alone is about to be born, and both together stay. */
const CPC_HALFWAY: Record<number, Colour> = { 1: '#ff0000', 128: '#00ffff', 129: CPC_YELLOW };
const CPC_HALFWAY_PALETTE = Array.from({ length: 130 }, (_, byte) => CPC_HALFWAY[byte] ?? CPC_BLUE);

/** The part of a view that is on the board, or the nearest square of it. */
function clipped(view: View, board: Simulation): Box {
  const square = 2 ** view.zoom;
  const along = (start: number, size: number, side: number) => {
    const first = clamp(start, 0, Math.floor((side - 1) / square) * square);
    return [first, clamp(start + size - first, 1, side - first)];
  };
  const [[x, width], [y, height]] = [along(view.x, view.width, board.width), along(view.y, view.height, board.height)];
  return { x, y, width, height };
}

/** A cell for each square of 2^zoom, which shows any that is in it, so that a lone glider is not lost between pixels. */
function shrunk({ width, height, cells }: Board, zoom: number): Board {
  const small = createBoard(Math.ceil(width / 2 ** zoom), Math.ceil(height / 2 ** zoom));
  for (let y = 0; y < height; y++) {
    const [row, smallRow] = [y * width, (y >> zoom) * small.width];
    for (let x = 0; x < width; x++) if (cells[row + x]) small.cells[smallRow + (x >> zoom)] = cells[row + x];
  }
  return small;
}

/** The cells in view, and the part of the world that they cover. */
export function look(world: AnyWorld, asked: View): { board: Board; view: View } {
  const { zoom } = asked;
  if (world.kind === 'universe') return { board: world.toBoard({ ...boxOf(asked), zoom }), view: asked };
  const box = clipped(asked, world);
  const board = zoom ? shrunk(world.toBoard(box), zoom) : world.toBoard(box);
  return { board, view: { ...asked, ...box, width: board.width << zoom, height: board.height << zoom } };
}

/** `spent` is a buffer to use again, if it fits. */
export function plainPicture({ board, palette }: Coloured, view: View, spent?: ArrayBuffer): Picture {
  if (view.hexagonWidth)
    return { view, image: toRgba(board, { palette, lattice: 'hexagonal', scale: view.hexagonWidth }) };
  const into = spent?.byteLength === 4 * board.cells.length ? new Uint8ClampedArray(spent) : undefined;
  return { view, image: toRgba(board, { palette, into }) };
}

export function spectrumPicture(board: Board, view: View): Picture {
  const bytes = toSpectrumAttributes(board);
  const image = toRgba({ ...SCREEN_SIZES.zx, cells: bytes }, { palette: SPECTRUM_PALETTE });
  return { view: { ...view, ...SCREEN_SIZES.zx }, image, bytes };
}

/** `halfway` is the whole board between the passes, if it is there. */
export function cpcPicture(board: Board, view: View, halfway: Board | undefined): Picture {
  const { x, y, width } = view;
  const bytes = halfway
    ? board.cells.map((_, i) => halfway.cells[(y + Math.floor(i / width)) * halfway.width + x + (i % width)])
    : board.cells;
  return {
    view,
    bytes,
    image: toRgba({ ...board, cells: bytes }, { palette: halfway ? CPC_HALFWAY_PALETTE : CPC_PALETTE }),
  };
}

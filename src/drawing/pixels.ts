import { asBoard, type Board, type BoardLike, MAX_CELLS } from '../board/board';
import { once } from '../support/cache';
import { checkChoice, checkInteger, checkOptions, wrongKind } from '../support/checks';
import { type Colour, channelsOf, checkCovered } from './palettes';

/** Options of {@link toRgba}. */
export interface RgbaOptions {
  /** A colour for each state. Default: black, white, then ever darker greys. */
  palette?: readonly Colour[] | undefined;
  /** The width of a cell, in pixels. Default 1. */
  scale?: number | undefined;
  /**
   * The shape of the cells, which {@link ruleLattice} gives for a rule. Hexagons make the board a parallelogram, with
   * the colour of state 0 around it, and look like hexagons from a `scale` of about 6. Default `'square'`.
   */
  lattice?: 'square' | 'hexagonal' | undefined;
  /** An image of the right size, such as an `ImageData`, or just its bytes, to write to. */
  into?: RgbaImage | Uint8ClampedArray | undefined;
}

/** Pixels, ready for `new ImageData(data, width, height)`. */
export interface RgbaImage<Backing extends ArrayBufferLike = ArrayBufferLike> {
  /** In pixels. */
  readonly width: number;
  /** In pixels. */
  readonly height: number;
  /** Red, green, blue and alpha for each pixel, in reading order. */
  readonly data: Uint8ClampedArray<Backing>;
}

/** Each state's pixel as one word, in the machine's own byte order. */
function pixelsOf(palette: readonly Colour[]): Int32Array {
  if (!Array.isArray(palette) || !palette.length)
    throw wrongKind('palette', palette, 'an array of colours, indexed by state');
  const bytes = new Uint8Array(4 * palette.length).fill(255);
  palette.forEach((colour, state) => {
    bytes.set(channelsOf(colour), 4 * state);
  });
  return new Int32Array(bytes.buffer);
}

const greys = /* @__PURE__ */ once(() =>
  pixelsOf(Array.from({ length: 256 }, (_, state) => Array(3).fill(state && Math.round(48 + 207 / state)))),
);

function targetBytes(into: RgbaImage | Uint8ClampedArray, width: number, height: number): Uint8ClampedArray {
  const data = ArrayBuffer.isView(into) ? into : into?.data;
  if (!ArrayBuffer.isView(data) || data.BYTES_PER_ELEMENT !== 1)
    throw wrongKind('into', into, 'an ImageData or its bytes');
  if (data.length !== 4 * width * height || ('width' in into && into.width !== width) || data.byteOffset % 4) {
    throw new RangeError(`into has ${data.length} bytes; it takes a ${width}×${height} image, on a 4-byte boundary`);
  }
  return data;
}

/** Four cells a read, which is twice as fast as one. */
function paint(cells: Uint8Array, colours: Int32Array, pixels: Int32Array): void {
  const view = new DataView(cells.buffer, cells.byteOffset, cells.length);
  const wordsEnd = cells.length & ~3;
  for (let i = 0; i < wordsEnd; i += 4) {
    const four = view.getInt32(i, true);
    pixels[i] = colours[four & 0xff];
    pixels[i + 1] = colours[(four >> 8) & 0xff];
    pixels[i + 2] = colours[(four >> 16) & 0xff];
    pixels[i + 3] = colours[four >>> 24];
  }
  for (let i = wordsEnd; i < cells.length; i++) pixels[i] = colours[cells[i]];
}

function paintScaled({ width, cells }: Board, colours: Int32Array, pixels: Int32Array, scale: number): void {
  const line = width * scale;
  for (let row = 0, i = 0; i < cells.length; row += line * scale) {
    for (let at = row; at < row + line; i++) {
      for (let repeat = 0; repeat < scale; repeat++) pixels[at++] = colours[cells[i]];
    }
    for (let repeat = 1; repeat < scale; repeat++) pixels.copyWithin(row + repeat * line, row, row + line);
  }
}

// Hexagons have a point at the top. Each row lies half a cell to the left of the one above, which puts a cell between
// its neighbours to the north-west and north, and makes a board a parallelogram.

/** From one row to the next, in pixels. It is never under one, or rows would be lost. */
const pitchAt = (scale: number) => Math.max(1, (scale * Math.sqrt(3)) / 2);

/** A hexagon is 4/3 of the pitch high, so its points reach this part of a pitch into the rows above and below. */
const POINT = 1 / 3;

function sizeOfHexagons({ width, height }: Board, scale: number): [width: number, height: number] {
  return [Math.ceil((width + (height - 1) / 2) * scale), Math.round((height + POINT) * pitchAt(scale))];
}

/** Paints a line of pixels at a time. Where it crosses the points of one row, the row above fills the gaps. */
function paintHexagons(board: Board, colours: Int32Array, pixels: Int32Array, scale: number): void {
  const { width, height, cells } = board;
  const [imageWidth, imageHeight] = sizeOfHexagons(board, scale);
  const paintRow = (y: number, start: number, run: number) => {
    for (let i = y * width, end = i + width; i < end; i++, start += scale) {
      const colour = colours[cells[i]];
      for (let at = start; at < start + run; at++) pixels[at] = colour;
    }
  };
  pixels.fill(colours[0]);
  for (let line = 0; line < imageHeight; line++) {
    const depth = (line + 0.5) / pitchAt(scale);
    const y = Math.floor(depth);
    const middle = ((height - y) * scale) / 2;
    const halfWidth = (Math.min(1, (depth - y) / POINT) * scale) / 2;
    const left = Math.round(middle - halfWidth);
    const run = Math.round(middle + halfWidth) - left;
    const start = line * imageWidth + left;
    if (y < height) paintRow(y, start, run);
    if (y > 0 && run < scale) paintRow(y - 1, start + run, scale - run);
  }
}

/**
 * A board as pixels, for a canvas or an image encoder.
 *
 * @example
 * const { data, width, height } = toRgba(board, { palette: rulePalette(rule), scale: 4 });
 * context.putImageData(new ImageData(data, width, height), 0, 0);
 */
export function toRgba(
  board: BoardLike,
  options?: RgbaOptions & { into?: RgbaImage<ArrayBuffer> | Uint8ClampedArray<ArrayBuffer> },
): RgbaImage<ArrayBuffer>;
export function toRgba(board: BoardLike, options?: RgbaOptions): RgbaImage;
export function toRgba(board: BoardLike, options: RgbaOptions = {}): RgbaImage {
  const source = asBoard(board);
  checkOptions('toRgba', options, ['palette', 'scale', 'lattice', 'into']);
  const { palette, scale = 1, lattice = 'square', into } = options;
  checkInteger('scale', scale, 1);
  const isHexagonal = checkChoice('lattice', lattice, ['square', 'hexagonal']) === 'hexagonal';
  const [width, height] = isHexagonal ? sizeOfHexagons(source, scale) : [source.width * scale, source.height * scale];
  if (width * height > MAX_CELLS)
    throw new RangeError(`${width}×${height} is too large; an image has at most ${MAX_CELLS} pixels`);
  const colours = palette === undefined ? greys() : pixelsOf(palette);
  checkCovered(source, 'palette', colours.length);

  const data = into === undefined ? new Uint8ClampedArray(4 * width * height) : targetBytes(into, width, height);
  const pixels = new Int32Array(data.buffer, data.byteOffset, width * height);
  if (isHexagonal) paintHexagons(source, colours, pixels, scale);
  else if (scale === 1) paint(source.cells, colours, pixels);
  else paintScaled(source, colours, pixels, scale);
  return { width, height, data };
}

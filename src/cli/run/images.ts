import { encode } from 'fast-png';
import { type Box, ruleLattice, rulePalette, toRgba } from 'flatlife';
import { GIFEncoder } from 'gifenc';
import { EVERY_STATE } from '../input/rule';
import { note } from '../output/terminal';
import type { Size } from '../values';
import type { Snapshot } from './snapshot';

type Lattice = ReturnType<typeof ruleLattice>;

/** Left to itself, an image is at most this wide. A hexagon needs more pixels than a square to look like one. */
const PLEASANT_SIDE = { square: 640, hexagonal: 1280 };
/** A larger part of the plane is zoomed out. */
const LONGEST_SIDE = 4096;
const LARGEST_SCALE = 12;
const FRAME_MILLISECONDS = 70;
/** The library's limit. */
const MAX_PIXELS = 2 ** 28;

const paletteOf = ({ rule }: Snapshot) => rulePalette(rule ?? EVERY_STATE);
const latticeOf = ({ rule }: Snapshot): Lattice => (rule ? ruleLattice(rule) : 'square');

function zoomFor({ isFramed }: Snapshot, { width, height }: Box): number {
  const zoom = isFramed ? 0 : Math.max(Math.ceil(Math.log2(Math.max(width, height) / LONGEST_SIDE)), 0);
  if (zoom) note(`the image is zoomed out: a pixel for each square of 2^${zoom} cells`);
  return zoom;
}

/** The size of a board's image, in the widths of a cell. Hexagons make a parallelogram, whose rows interlock. */
function extentOf({ width, height }: Size, lattice: Lattice): Size {
  if (lattice === 'square') return { width, height };
  return { width: width + (height - 1) / 2, height: ((height + 1 / 3) * Math.sqrt(3)) / 2 };
}

function scaleFor(size: Size, lattice: Lattice): number {
  const { width, height } = extentOf(size, lattice);
  const scale = Math.min(Math.floor(PLEASANT_SIDE[lattice] / Math.max(width, height)), LARGEST_SCALE);
  // Rows of hexagons lie half a cell apart, which is a whole number of pixels at an even scale.
  return Math.max(lattice === 'square' ? scale : scale - (scale % 2), 1);
}

export function checkImageSize(snapshot: Snapshot, chosenScale: number | undefined): void {
  const lattice = latticeOf(snapshot);
  const extent = extentOf(snapshot.frame(), lattice);
  const scale = chosenScale ?? scaleFor(snapshot.frame(), lattice);
  const [width, height] = [extent.width, extent.height].map((side) => Math.round(side * scale));
  if (width * height > MAX_PIXELS)
    throw new RangeError(`the image would be ${width}×${height}, and takes at most ${MAX_PIXELS} pixels`);
}

export function toPng(snapshot: Snapshot, scale: number | undefined): Uint8Array {
  const frame = snapshot.frame();
  const board = snapshot.zoomedBoard(frame, zoomFor(snapshot, frame));
  const lattice = latticeOf(snapshot);
  const options = { palette: paletteOf(snapshot), lattice, scale: scale ?? scaleFor(board, lattice) };
  const { width, height, data } = toRgba(board, options);
  return encode({ width, height, data, channels: 4 });
}

export class Animation {
  frames = 0;
  private readonly gif = GIFEncoder();
  private readonly zoom: number;
  private readonly lattice: Lattice;
  private bytes: Uint8Array | undefined;

  /** `window` is the part of the world that every frame shows. */
  constructor(
    first: Snapshot,
    private readonly window: Box,
    private readonly scale: number | undefined,
  ) {
    this.zoom = zoomFor(first, window);
    this.lattice = latticeOf(first);
  }

  add(snapshot: Snapshot): void {
    const { lattice } = this;
    const board = snapshot.zoomedBoard(this.window, this.zoom);
    const palette = paletteOf(snapshot);
    // A GIF's pixels are palette indexes, so each state is drawn with itself for its red.
    const { width, height, data } = toRgba(board, {
      palette: palette.map((_, state) => [state, 0, 0]),
      lattice,
      scale: this.scale ?? scaleFor(board, lattice),
    });
    if (Math.max(width, height) > 0xffff)
      throw new RangeError(`the image is ${width}×${height}; a GIF has sides of at most 65535`);
    const pixels = new Uint8Array(width * height);
    for (let i = 0; i < pixels.length; i++) pixels[i] = data[4 * i];
    const colorDepth = Math.max(Math.ceil(Math.log2(palette.length)), 2);
    this.gif.writeFrame(pixels, width, height, {
      palette: this.frames ? undefined : palette,
      delay: FRAME_MILLISECONDS,
      colorDepth,
    });
    this.frames++;
  }

  finish(): Uint8Array {
    if (!this.bytes) this.gif.finish();
    this.bytes ??= this.gif.bytes();
    return this.bytes;
  }
}

import { encode } from 'fast-png';
import { type Box, rulePalette, toRgba } from 'flatlife';
import { GIFEncoder } from 'gifenc';
import { EVERY_STATE } from '../input/rule';
import { note } from '../output/terminal';
import type { Size } from '../values';
import type { Snapshot } from './snapshot';

/** Left to itself, an image is about this wide, and a part of the plane is zoomed out to the longer limit. */
const PLEASANT_SIDE = 640;
const LONGEST_SIDE = 4096;
const LARGEST_SCALE = 12;
const FRAME_MILLISECONDS = 70;
/** The library's limit. */
const MAX_PIXELS = 2 ** 28;

const paletteOf = ({ rule }: Snapshot) => rulePalette(rule ?? EVERY_STATE);

function zoomFor({ isFramed }: Snapshot, { width, height }: Box): number {
  const zoom = isFramed ? 0 : Math.max(Math.ceil(Math.log2(Math.max(width, height) / LONGEST_SIDE)), 0);
  if (zoom) note(`the image is zoomed out: a pixel for each square of 2^${zoom} cells`);
  return zoom;
}

function scaleFor({ width, height }: Size): number {
  return Math.min(Math.max(Math.floor(PLEASANT_SIDE / Math.max(width, height)), 1), LARGEST_SCALE);
}

export function checkImageSize(size: Size, scale = scaleFor(size)): void {
  const [width, height] = [size.width * scale, size.height * scale];
  if (width * height > MAX_PIXELS)
    throw new RangeError(`the image would be ${width}×${height}, and takes at most ${MAX_PIXELS} pixels`);
}

export function toPng(snapshot: Snapshot, scale: number | undefined): Uint8Array {
  const frame = snapshot.frame();
  const board = snapshot.zoomedBoard(frame, zoomFor(snapshot, frame));
  const { width, height, data } = toRgba(board, { palette: paletteOf(snapshot), scale: scale ?? scaleFor(board) });
  return encode({ width, height, data, channels: 4 });
}

export class Animation {
  private readonly gif = GIFEncoder();
  private zoom: number | undefined;

  /** `window` is the part of the world that every frame shows. */
  constructor(
    private readonly window: Box,
    private readonly scale: number | undefined,
  ) {}

  add(snapshot: Snapshot): void {
    const isFirst = this.zoom === undefined;
    this.zoom ??= zoomFor(snapshot, this.window);
    const board = snapshot.zoomedBoard(this.window, this.zoom);
    const palette = paletteOf(snapshot);
    // A GIF's pixels are palette indexes, so each state is drawn with itself for its red.
    const { width, height, data } = toRgba(board, {
      palette: palette.map((_, state) => [state, 0, 0]),
      scale: this.scale ?? scaleFor(board),
    });
    if (Math.max(width, height) > 0xffff)
      throw new RangeError(`the image is ${width}×${height}; a GIF has sides of at most 65535`);
    const pixels = new Uint8Array(width * height);
    for (let i = 0; i < pixels.length; i++) pixels[i] = data[4 * i];
    const colorDepth = Math.max(Math.ceil(Math.log2(palette.length)), 2);
    this.gif.writeFrame(pixels, width, height, {
      palette: isFirst ? palette : undefined,
      delay: FRAME_MILLISECONDS,
      colorDepth,
    });
  }

  finish(): Uint8Array {
    this.gif.finish();
    return this.gif.bytes();
  }
}

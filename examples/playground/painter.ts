// Paints a frame through the projection that it was asked for with. The camera may be anywhere by then.

import type { Box } from 'flatlife';
import { fitsIn } from './boxes';
import type { Frame, Point } from './model';
import type { Projection } from './projection';
import { hex } from './words';

const SURROUND = { plain: '#070a0e', zx: '#141414', cpc: '#000058' };
const GRID = { plain: '#32415259', zx: '#ffffff1c', cpc: '#00005899' };
const EDGE = '#3d5066';
const MARK = '#ffffff66';
const SELECTION = { fillStyle: '#58a6ff30', strokeStyle: '#79b8ff' };
/** The cell sizes, in pixels, from which there is room for a grid, and for a byte in hex. */
const GRID_FROM = { square: 6, hexagonal: 10 };
const BYTES_FROM = 20;
/** The least that is drawn round a cursor or a selection, so that it can be found. */
const RING = 6;

/** A cell's corners from its middle, clockwise. A hexagon's first four are those of its upper and right sides. */
const CORNERS = {
  square: [-1, -1, 1, -1, 1, 1, -1, 1].map((half) => half / 2),
  hexagonal: [-2, -1, -1, -2, 1, -1, 2, 1, 1, 2, -1, 1].map((third) => third / 3),
};

/** What the tools show over the cells. */
export interface Overlay {
  /** The brush, or the stamp in hand. */
  readonly cells: readonly Point[];
  /** A selection that is being dragged out. */
  readonly marquee?: Box;
}

/** Sizes a canvas to its place on the page, and returns a context that draws in CSS pixels. */
export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  return context;
}

export function putImage(canvas: HTMLCanvasElement, { data, width, height }: Frame['image']): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.getContext('2d')?.putImageData(new ImageData(data, width, height), 0, 0);
}

/** Adds the first `count` corners of a cell to a path. */
function traceCell(path: Path2D, projection: Projection, [x, y]: Point, count = Infinity): void {
  const corners = CORNERS[projection.lattice];
  for (let i = 0; i < Math.min(2 * count, corners.length); i += 2) {
    const corner = projection.toCanvas([x + 0.5 + corners[i], y + 0.5 + corners[i + 1]]);
    path[i ? 'lineTo' : 'moveTo'](...corner);
  }
}

/** The line round a box, `margin` cells out from it. The points of hexagons reach a sixth of a cell further. */
function outlineOf({ x, y, width, height }: Box, projection: Projection, margin = 0): Path2D {
  const out = Math.max(margin, projection.lattice === 'hexagonal' ? 1 / 6 : 0);
  const path = new Path2D();
  path.moveTo(...projection.toCanvas([x - out, y - out]));
  path.lineTo(...projection.toCanvas([x + width + out, y - out]));
  path.lineTo(...projection.toCanvas([x + width + out, y + height + out]));
  path.lineTo(...projection.toCanvas([x - out, y + height + out]));
  path.closePath();
  return path;
}

function paintGrid(context: CanvasRenderingContext2D, { view }: Frame, projection: Projection): void {
  const { scale, lattice } = projection;
  if (lattice === 'square') {
    const [left, top] = projection.toCanvas([view.x, view.y]);
    context.fillStyle = GRID[view.screen];
    for (let x = 0; x <= view.width; x++) context.fillRect(Math.round(left + x * scale), top, 1, view.height * scale);
    for (let y = 0; y <= view.height; y++) context.fillRect(left, Math.round(top + y * scale), view.width * scale, 1);
    return;
  }
  context.strokeStyle = GRID[view.screen];
  for (let y = view.y; y < view.y + view.height; y++) {
    const row = new Path2D();
    for (let x = view.x; x < view.x + view.width; x++) traceCell(row, projection, [x, y], 4);
    context.stroke(row);
  }
}

function paintBytes(context: CanvasRenderingContext2D, { view, bytes }: Frame, projection: Projection): void {
  const font = `${projection.scale * 0.4}px monospace`;
  Object.assign(context, { font, textAlign: 'center', textBaseline: 'middle', fillStyle: '#ffffffb0' });
  bytes?.forEach((byte, i) => {
    const cell: Point = [view.x + (i % view.width), view.y + Math.floor(i / view.width)];
    if (byte) context.fillText(hex(byte, 2), ...projection.middleOfCell(cell));
  });
}

function paintOverlay(context: CanvasRenderingContext2D, { cells, marquee }: Overlay, projection: Projection): void {
  const path = new Path2D();
  for (const cell of cells) traceCell(path, projection, cell);
  Object.assign(context, { fillStyle: MARK, strokeStyle: MARK });
  context.fill(path);
  if (cells.length === 1 && projection.scale < RING) {
    const [x, y] = projection.middleOfCell(cells[0]);
    context.strokeRect(x - RING, y - RING, 2 * RING, 2 * RING);
  }
  if (!marquee) return;
  const outline = outlineOf(marquee, projection, RING / 2 / projection.scale);
  Object.assign(context, SELECTION);
  context.fill(outline);
  context.stroke(outline);
}

export class Painter {
  /** The frame's image, from which the browser scales it. */
  private readonly image = document.createElement('canvas');

  constructor(private readonly canvas: HTMLCanvasElement) {
    // Opaque canvases need no blending, which counts where there is no graphics card.
    for (const each of [canvas, this.image]) each.getContext('2d', { alpha: false });
  }

  private paintCells(context: CanvasRenderingContext2D, { view, image }: Frame, projection: Projection): void {
    putImage(this.image, image);
    context.save();
    context.imageSmoothingEnabled = view.hexagonWidth > 0;
    if (view.hexagonWidth) {
      // The image is the rectangle round a parallelogram, from the top of its first row and the left of its last.
      const [left] = projection.toCanvas([view.x, view.y + view.height - 0.5]);
      const [, top] = projection.toCanvas([view.x, view.y - 1 / 6]);
      const ratio = projection.scale / view.hexagonWidth;
      context.clip(outlineOf(view, projection));
      context.drawImage(this.image, left, top, image.width * ratio, image.height * ratio);
    } else {
      const [left, top] = projection.toCanvas([view.x, view.y]);
      const [bottomLeft, bottom] = projection.toCanvas([view.x, view.y + view.height]);
      context.transform(view.width * projection.scale, 0, bottomLeft - left, bottom - top, left, top);
      context.drawImage(this.image, 0, 0, 1, 1);
    }
    context.restore();
  }

  paint(frame: Frame, projection: Projection, board: Box | null, overlay: Overlay): void {
    const { view, selection } = frame;
    const { scale, lattice } = projection;
    const context = contextOf(this.canvas);
    context.fillStyle = SURROUND[view.screen];
    context.fillRect(0, 0, this.canvas.clientWidth, this.canvas.clientHeight);
    this.paintCells(context, frame, projection);
    if (scale >= GRID_FROM[lattice]) paintGrid(context, frame, projection);
    if (board && (view.screen === 'plain' || fitsIn(board, view))) {
      context.strokeStyle = EDGE;
      context.stroke(outlineOf(board, projection));
    }
    if (scale >= BYTES_FROM) paintBytes(context, frame, projection);
    paintOverlay(context, { marquee: selection, ...overlay }, projection);
  }
}

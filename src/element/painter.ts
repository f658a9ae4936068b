// Draws one world on a canvas, in the canvas's own pixels.

import { type Board, type Box, createBoard, type RgbaImage, ruleLattice, rulePalette, toRgba } from 'flatlife';
import { Camera, extentOf, MIN_WHOLE_SCALE, SHEARS, type Shear, type Size, type View, viewOf } from './camera';
import type { AnyWorld } from './markup';

/** Cells get lines between them from this many CSS pixels. */
const MIN_RULED_CELL = 7;
const LINE_COLOUR = '#50505058';

/** A board with one cell for each square of 2^zoom, in the square's highest state, so that a lone cell still shows. */
function shrunk(board: Board, zoom: number): Board {
  if (!zoom) return board;
  const { width, height, cells } = board;
  const small = createBoard(((width - 1) >> zoom) + 1, ((height - 1) >> zoom) + 1);
  const highest = small.cells;
  for (let y = 0, i = 0; y < height; y++) {
    const row = (y >> zoom) * small.width;
    for (let x = 0; x < width; x++, i++) {
      if (cells[i] > highest[row + (x >> zoom)]) highest[row + (x >> zoom)] = cells[i];
    }
  }
  return small;
}

/** The cells that a view of the plane takes in, from a corner that is a multiple of `side`, so that squares do not shimmer. */
function boxInView(view: View, canvas: Size, { lean, pitch }: Shear, side: number): Box {
  const across = canvas.width / 2 / view.scale + side;
  const down = canvas.height / 2 / view.scale + side;
  const top = (view.y - down) / pitch;
  const bottom = (view.y + down) / pitch;
  const x = Math.floor((view.x - across + lean * top) / side) * side;
  const y = Math.floor(top / side) * side;
  return { x, y, width: Math.ceil(view.x + across + lean * bottom - x), height: Math.ceil(bottom - y) };
}

export class Painter {
  readonly #context: CanvasRenderingContext2D;
  /** Pixels pass through here, since `putImageData` can neither scale nor shear. */
  readonly #staging = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  readonly #palette: number[][];
  readonly #shear: Shear;
  #camera: Camera | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly world: AnyWorld,
  ) {
    this.#context = canvas.getContext('2d') as CanvasRenderingContext2D;
    this.#palette = rulePalette(world.rule);
    this.#shear = SHEARS[ruleLattice(world.rule)];
  }

  /** The shape that suits the world, as width over height. */
  get aspectRatio(): number {
    if (this.world.kind === 'universe') return 3 / 2;
    const { width, height } = extentOf({ x: 0, y: 0, width: this.world.width, height: this.world.height }, this.#shear);
    return Math.min(width / height, 4);
  }

  /** Whether the picture would change even if the world did not. */
  get isGliding(): boolean {
    return this.#camera?.isGliding ?? false;
  }

  /** `elapsed` is how long the camera has had to move, in milliseconds. */
  paint(size: Size, elapsed: number): void {
    const { canvas, world } = this;
    if (canvas.width !== size.width || canvas.height !== size.height) {
      Object.assign(canvas, size);
      this.#camera = undefined;
    }
    const board = world.kind === 'simulation' ? { x: 0, y: 0, width: world.width, height: world.height } : undefined;
    const view = board ? viewOf(extentOf(board, this.#shear), size) : this.#follow(size, elapsed);
    const zoom = Math.max(Math.ceil(-Math.log2(view.scale * this.#shear.pitch)), 0);
    const box = board ?? boxInView(view, size, this.#shear, 2 ** zoom);
    const cells = world.kind === 'universe' ? world.toBoard({ ...box, zoom }) : shrunk(world.toBoard(), zoom);

    const context = this.#context;
    context.clearRect(0, 0, size.width, size.height);
    context.save();
    this.#moveTo(box, view);
    if (this.#shear.lean && view.scale >= MIN_WHOLE_SCALE) this.#drawHexagons(cells, view.scale);
    else this.#drawSquares(cells, view.scale * 2 ** zoom);
    context.restore();
  }

  #follow(size: Size, elapsed: number): View {
    const bounds = this.world.kind === 'universe' ? this.world.bounds : null;
    const extent = extentOf(bounds ?? { x: 0, y: 0, width: 1, height: 1 }, this.#shear);
    this.#camera ??= new Camera(extent, size);
    if (bounds) this.#camera.follow(extent, elapsed);
    return this.#camera.view;
  }

  /** Puts the origin at the top left of a box of cells, on a whole pixel. */
  #moveTo({ x, y }: Box, view: View): void {
    const { lean, pitch } = this.#shear;
    this.#context.translate(
      Math.round(this.canvas.width / 2 + (x - lean * y - view.x) * view.scale),
      Math.round(this.canvas.height / 2 + (pitch * y - view.y) * view.scale),
    );
  }

  #drawImage({ data, width, height }: RgbaImage<ArrayBuffer>, x: number, y: number): void {
    const staging = this.#staging.canvas;
    if (staging.width < width) staging.width = width;
    if (staging.height < height) staging.height = height;
    this.#staging.putImageData(new ImageData(data, width, height), 0, 0);
    this.#context.imageSmoothingEnabled = false;
    this.#context.drawImage(staging, 0, 0, width, height, x, y, width, height);
  }

  /** Hexagons too, when they are so small that only their places show. */
  #drawSquares(cells: Board, scale: number): void {
    const context = this.#context;
    const { lean, pitch } = this.#shear;
    context.save();
    context.transform(scale, 0, -lean * scale, pitch * scale, 0, 0);
    this.#drawImage(toRgba(cells, { palette: this.#palette }), 0, 0);
    context.restore();
    if (scale < Math.max(MIN_RULED_CELL * devicePixelRatio, MIN_WHOLE_SCALE)) return;

    const line = Math.max(Math.floor(devicePixelRatio), 1);
    context.fillStyle = LINE_COLOUR;
    for (let x = 1; x < cells.width; x++) context.fillRect(x * scale, 0, line, cells.height * scale);
    for (let y = 1; y < cells.height; y++) context.fillRect(0, y * scale, cells.width * scale, line);
  }

  #drawHexagons(cells: Board, scale: number): void {
    const context = this.#context;
    const { lean, pitch } = this.#shear;
    // The image's corners are cut off, so that a board's edges show. A hexagon juts a sixth of a cell out of its place.
    context.save();
    context.transform(scale, 0, -lean * scale, pitch * scale, 0, 0);
    context.beginPath();
    context.rect(-1 / 6, -1 / 6, cells.width + 1 / 3, cells.height + 1 / 3);
    context.restore();
    context.clip();
    const image = toRgba(cells, { palette: this.#palette, lattice: 'hexagonal', scale });
    this.#drawImage(image, Math.round((lean / 2 - lean * cells.height) * scale), Math.round((-pitch / 6) * scale));
  }
}

import type { Box } from 'flatlife';
import { boxAround, clamp, fitsIn, middleOf, movedOnto, overlap } from './boxes';
import {
  type CameraState,
  type Lattice,
  type Point,
  type Presentation,
  SCREEN_SIZES,
  type ScreenKind,
  type Size,
  type View,
} from './model';
import { extentOf, Projection } from './projection';

export const IS_TOUCH_SCREEN = matchMedia('(pointer: coarse)').matches;
/** The scale from which a finger can pick out a cell. */
export const FINGER_SCALE = 22;

const LARGEST_SCALE = 64;
const LARGEST_FITTED_SCALE = IS_TOUCH_SCREEN ? FINGER_SCALE : 18;
/** Below this scale a lone cell is hard to see. */
const SMALLEST_CLEAR_SCALE = 2;
/** Below this scale, squares in slanting rows look the same as hexagons. */
const SMALLEST_HEXAGON = 4;
const SMALLEST_SCALE = 2 ** -900;
const MARGIN = 24;
/** An image of hexagons is as sharp as the screen for as long as the canvas then has no more pixels than this. */
const MAX_SHARP_PIXELS = 2 ** 20;

/** Far from the origin, only a coarse view has exact coordinates. */
function largestScaleAt({ x, y }: Pick<CameraState, 'x' | 'y'>): number {
  return Math.min(LARGEST_SCALE, 2 ** 48 / Math.max(Math.abs(x), Math.abs(y)));
}

/** What the canvas looks at. An 8-bit screen has a fixed window of square cells, and fills the canvas with it. */
export class Camera {
  state: CameraState = { x: 0, y: 0, scale: 8 };
  screen: ScreenKind = 'plain';
  lattice: Lattice = 'square';
  /** The bounded board, if there is one. */
  board: Box | null = null;

  constructor(private readonly canvas: HTMLElement) {}

  get canvasSize(): Size {
    return { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
  }

  get middle(): Point {
    return middleOf({ x: 0, y: 0, ...this.canvasSize });
  }

  private scaleToFit(size: Size, lattice = this.lattice): number {
    const { clientWidth, clientHeight } = this.canvas;
    const { width, height } = extentOf(size, lattice);
    return Math.min(Math.max(clientWidth - MARGIN, 1) / width, Math.max(clientHeight - MARGIN, 1) / height);
  }

  private machineWindow(screen: 'zx' | 'cpc'): Box {
    const window = boxAround([this.state.x, this.state.y], SCREEN_SIZES[screen]);
    return this.board ? movedOnto(this.board, window) : window;
  }

  get projection(): Projection {
    if (this.screen === 'plain') return new Projection(this.state, this.canvasSize, this.lattice);
    const window = this.machineWindow(this.screen);
    const [x, y] = middleOf(window);
    return new Projection({ x, y, scale: this.scaleToFit(window, 'square') }, this.canvasSize, 'square');
  }

  private get hexagonWidth(): number {
    const { width, height } = this.canvasSize;
    if (this.lattice === 'square' || this.state.scale < SMALLEST_HEXAGON) return 0;
    const density = Math.max(Math.min(devicePixelRatio, Math.sqrt(MAX_SHARP_PIXELS / (width * height))), 1);
    return 2 * Math.ceil((this.state.scale * density) / 2);
  }

  view(): View {
    const { screen } = this;
    if (screen !== 'plain') return { ...this.machineWindow(screen), zoom: 0, screen, hexagonWidth: 0 };
    const { window } = this.projection;
    const zoom = Math.max(Math.ceil(-Math.log2(this.state.scale)), 0);
    const square = 2 ** zoom;
    // A square to spare all round holds the hexagons whose points reach into the window.
    const start = (at: number) => (Math.floor(at / square) - 1) * square;
    const side = (cells: number) => (Math.ceil(cells / square) + 3) * square;
    const box = { x: start(window.x), y: start(window.y), width: side(window.width), height: side(window.height) };
    return { ...box, zoom, screen, hexagonWidth: this.hexagonWidth };
  }

  pan(right: number, down: number): void {
    const [dx, dy] = this.projection.distanceOf([right, down]);
    this.state.x -= dx;
    this.state.y -= dy;
  }

  /** Keeps the point of the canvas that is given, or its middle, over the same cell. */
  zoom(factor: number, about = this.middle): void {
    if (this.screen !== 'plain') return;
    const { state, board } = this;
    const anchor = this.projection.toWorld(about);
    state.scale = clamp(
      state.scale * factor,
      board ? Math.min(this.scaleToFit(board) / 4, 1) : SMALLEST_SCALE,
      largestScaleAt(state),
    );
    const [x, y] = this.projection.toCanvas(anchor);
    this.pan(about[0] - x, about[1] - y);
  }

  private frame(box: Box, share: number, largestScale: number): void {
    const [x, y] = middleOf(box);
    this.state = { x, y, scale: Math.min(this.scaleToFit(box) * share, largestScale, largestScaleAt({ x, y })) };
  }

  /** Shows the whole board, or only the cells if they would be hard to see on it. */
  fit(bounds: Box | null): void {
    const { board } = this;
    const showsBoard = board && (!bounds || fitsIn(board, bounds) || this.scaleToFit(board) >= SMALLEST_CLEAR_SCALE);
    if (showsBoard) this.frame(board, 1, LARGEST_SCALE);
    else this.frame(bounds ?? { x: 0, y: 0, width: 0, height: 0 }, 0.9, LARGEST_FITTED_SCALE);
  }

  /** For an empty world: where a brush this many cells wide is too small to aim, the camera comes closer. */
  forDrawing(brush: number): CameraState {
    const { state, board } = this;
    const isClose = state.scale * brush >= (IS_TOUCH_SCREEN ? FINGER_SCALE : SMALLEST_CLEAR_SCALE);
    if (isClose && largestScaleAt(state) === LARGEST_SCALE) return state;
    const [x, y] = board ? middleOf(board) : [0, 0];
    return { x, y, scale: Math.max(LARGEST_FITTED_SCALE / brush, SMALLEST_CLEAR_SCALE) };
  }

  /** Takes a view that was made on another canvas, and steps back if this one would cut off any of what it showed. */
  restore({ camera, canvas }: Presentation, bounds: Box | null): void {
    const seenOn = (size: Size) => new Projection(camera, size, this.lattice).window;
    const shown = bounds && overlap(seenOn(canvas), this.board ?? bounds);
    const kept = shown && overlap(shown, seenOn(this.canvasSize));
    if (shown && !(kept && fitsIn(shown, kept))) this.frame(shown, 1, camera.scale);
    else this.state = { ...camera, scale: clamp(camera.scale, SMALLEST_SCALE, largestScaleAt(camera)) };
  }

  get showsWholeBoard(): boolean {
    const seen = this.board && overlap(this.board, this.projection.window);
    return !!this.board && !!seen && fitsIn(this.board, seen);
  }
}

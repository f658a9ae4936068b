// The world on show: it asks its worker for frames, and paints them.

import { middleOf } from './boxes';
import { Camera } from './camera';
import { createWorker, type LifeWorker } from './jobs';
import { Meters } from './meters';
import type { CameraState, Choice, Edit, Frame, Presentation, Snapshot, Summary } from './model';
import { attempt } from './notices';
import { element } from './page';
import { type Overlay, Painter } from './painter';

/** After a stall, such as a hidden tab, the world does not hurry to catch up. */
const LONGEST_FRAME_SECONDS = 0.1;

/** `summary` is for a new world or rule, and `edit` for any change that running did not make. */
type StageEvent = 'summary' | 'edit' | 'running' | 'frame' | 'presentation';

/** Where the camera goes for a new world. It cannot keep its place on a board of another size. */
export type Framing = 'fit' | 'keep' | CameraState;

export class Stage {
  readonly canvas = element<HTMLCanvasElement>('board');
  readonly camera = new Camera(this.canvas);
  summary: Summary | undefined;
  frame: Frame | undefined;
  isRunning = false;
  /** Generations a second, as a power of two. */
  speed = 6;
  showsAges = false;
  /** Asked for each frame, since what a tool shows may depend on the camera and the rule. */
  overlay = (): Overlay => ({ cells: [] });

  private worker = createWorker();
  private readonly events = new EventTarget();
  private readonly painter = new Painter(this.canvas);
  private readonly meters = new Meters();
  /** Kept for as long as it is true, since undo, storage and analysis all ask for it. */
  private lastSnapshot: Promise<Snapshot> | undefined;
  private holds = 0;
  private owed = 0;
  private lastTime = 0;
  private isStale = true;
  private isWaiting = false;
  /** Whether the screen has refreshed while a frame was on its way. */
  private isLate = false;

  constructor() {
    new ResizeObserver(() => this.refresh()).observe(this.canvas);
    requestAnimationFrame((time) => this.tick(time));
  }

  on(event: StageEvent, listener: () => void): void {
    this.events.addEventListener(event, listener);
  }

  private announce(event: StageEvent): void {
    this.events.dispatchEvent(new Event(event));
  }

  /** Asks for a new frame, because the camera or the overlay moved. */
  refresh(): void {
    this.isStale = true;
  }

  snapshot(): Promise<Snapshot> {
    this.lastSnapshot ??= this.worker.call('snapshot');
    return this.lastSnapshot;
  }

  /** Returns whether the edit did anything. */
  async edit(edit: Edit): Promise<boolean> {
    this.lastSnapshot = undefined;
    if (!(await this.worker.call('edit', edit))) return false;
    if (edit.kind === 'tune') {
      this.summary = await this.worker.call('summary');
      this.announce('summary');
    }
    this.refresh();
    this.announce('edit');
    return true;
  }

  choose(choice: Choice): Promise<void> {
    this.lastSnapshot = undefined;
    this.refresh();
    return this.worker.call('choose', choice);
  }

  selectionText(): Promise<string> {
    return this.worker.call('selectionText');
  }

  async computeHalfway(): Promise<void> {
    await this.worker.call('computeHalfway');
    this.refresh();
  }

  /** Takes on a worker that has just made a world, and returns the one that it replaces. */
  show(worker: LifeWorker, summary: Summary, view: Framing): LifeWorker {
    const { camera, worker: old } = this;
    const { board, bounds, lattice, presentation, setup, shift } = summary;
    const isNewBoard = board && JSON.stringify(board) !== JSON.stringify(camera.board);
    // The camera follows cells that have moved, unless it has all of their board in view.
    const [dx, dy] = (!(board && camera.showsWholeBoard) && shift) || [0, 0];
    const isReshaped = isNewBoard || (board && lattice !== camera.lattice && camera.showsWholeBoard);
    this.worker = worker;
    this.summary = summary;
    this.lastSnapshot = undefined;
    Object.assign(camera, { board, lattice });
    // This comes before the camera, since a slider may come or go below the canvas.
    this.announce('summary');
    if (setup) this.present({ speed: setup.speed, showsAges: false, screen: 'plain' });
    if (presentation) {
      this.present(presentation);
      camera.restore(presentation, bounds);
    } else if (typeof view === 'object') camera.state = { ...view };
    else if (view === 'keep' && !isReshaped) {
      camera.state = { ...camera.state, x: camera.state.x + dx, y: camera.state.y + dy };
    } else {
      camera.fit(bounds);
      attempt(() => this.centreScreen());
    }
    this.meters.forgetHistory();
    this.refresh();
    this.announce('edit');
    return old;
  }

  get presentation(): Presentation {
    const { speed, showsAges, camera } = this;
    return { speed, showsAges, screen: camera.screen, camera: { ...camera.state }, canvas: camera.canvasSize };
  }

  private present({ speed, showsAges, screen }: Pick<Presentation, 'speed' | 'showsAges' | 'screen'>): void {
    Object.assign(this, { speed, showsAges });
    this.camera.screen = screen;
    this.announce('presentation');
  }

  async fit(): Promise<void> {
    this.camera.fit(await this.worker.call('bounds'));
    await this.centreScreen();
    this.refresh();
  }

  /** An 8-bit screen is small, so it goes to the cells: those in `view` first. */
  async centreScreen(view = this.camera.view()): Promise<void> {
    const { screen } = this.camera;
    if (screen === 'plain') return;
    const [x, y] = middleOf(await this.worker.call('screenWindow', screen, view));
    this.camera.state = { ...this.camera.state, x, y };
    this.refresh();
  }

  setRunning(isRunning: boolean): void {
    if (isRunning === this.isRunning) return;
    this.isRunning = isRunning;
    this.owed = 0;
    this.meters.restartRates();
    this.refresh();
    this.announce('running');
  }

  /** No generation passes until the task is done. */
  async whileHeld<Result>(task: () => Promise<Result>): Promise<Result> {
    this.holds++;
    try {
      return await task();
    } finally {
      this.holds--;
    }
  }

  async step(): Promise<void> {
    await this.fetchFrame(1);
    this.announce('edit');
  }

  private tick(time: number): void {
    requestAnimationFrame((next) => this.tick(next));
    const perSecond = this.isRunning ? 2 ** this.speed : 0;
    this.owed = Math.min(
      this.owed + ((time - this.lastTime) / 1000) * perSecond,
      1 + perSecond * LONGEST_FRAME_SECONDS,
    );
    this.lastTime = time;
    this.isLate = this.isWaiting;
    this.askIfDue();
  }

  private askIfDue(): void {
    const generations = this.holds ? 0 : Math.floor(this.owed);
    if (!this.summary || this.isWaiting || !(this.isStale || generations)) return;
    this.owed -= generations;
    attempt(() => this.fetchFrame(generations));
  }

  private async fetchFrame(generations: number): Promise<void> {
    const { worker } = this;
    const { projection, board } = this.camera;
    this.isWaiting = true;
    this.isStale = false;
    if (generations) this.lastSnapshot = undefined;
    try {
      // The last frame's pixels go back to be filled again, since fresh megabytes cost more than filling them.
      const spent = this.frame?.image.data;
      const frame = await worker.call(
        'frame',
        this.camera.view(),
        this.showsAges,
        generations,
        spent?.length ? spent.buffer : undefined,
      );
      if (worker !== this.worker) return;
      this.frame = frame;
    } catch (error) {
      this.setRunning(false);
      throw error;
    } finally {
      this.isWaiting = false;
    }
    this.painter.paint(this.frame, projection, board, this.overlay());
    this.meters.record(this.frame, this.isRunning, this.summary?.states ?? []);
    this.announce('frame');
    if (this.isLate) this.askIfDue();
  }
}

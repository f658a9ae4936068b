// Mouse, pen and touch on the board.

import type { Point } from './model';
import { attempt } from './notices';
import type { Stage } from './stage';
import type { Tools } from './tools';

const midpointOf = ([a, b]: Point[]): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
const spanOf = ([a, b]: Point[]) => Math.hypot(a[0] - b[0], a[1] - b[1]) || 1;
/** A finger that slips by less than this many pixels is still tapping the cell that it first touched. */
const TOUCH_SLACK = 6;
/** A finger is pressed to the board once it has moved, or has been still for this long. */
const HOLD_MILLISECONDS = 150;
/** A second finger that comes this soon makes a pinch, and what the first has done is taken back. */
const PINCH_MILLISECONDS = 1500;

export function listenToPointer(stage: Stage, tools: Tools): void {
  const { canvas, camera } = stage;
  const down = new Map<number, Point>();
  let gesture: 'undecided' | 'tool' | 'pan' = 'pan';
  let began = 0;
  let slack = 0;
  let holdTimer: ReturnType<typeof setTimeout> | undefined;
  const pointOf = (event: MouseEvent): Point => [event.offsetX, event.offsetY];
  const cellAt = (point: Point) => camera.projection.cellAt(point);
  const pressIfUndecided = (point: Point) => {
    if (gesture !== 'undecided') return;
    gesture = 'tool';
    attempt(() => tools.press(cellAt(point)));
  };

  canvas.addEventListener('pointerdown', (event) => {
    const point = pointOf(event);
    canvas.setPointerCapture(event.pointerId);
    down.set(event.pointerId, point);
    clearTimeout(holdTimer);
    if (down.size > 1) attempt(() => (event.timeStamp - began < PINCH_MILLISECONDS ? tools.cancel() : tools.release()));
    began = event.timeStamp;
    slack = event.pointerType === 'touch' ? TOUCH_SLACK : 0;
    gesture = down.size > 1 || event.button || event.shiftKey || tools.current === 'pan' ? 'pan' : 'undecided';
    if (slack) holdTimer = setTimeout(() => pressIfUndecided(point), HOLD_MILLISECONDS);
    else pressIfUndecided(point);
  });

  canvas.addEventListener('pointermove', (event) => {
    const from = down.get(event.pointerId);
    const to = pointOf(event);
    if (!from) return void attempt(() => tools.moveTo(cellAt(to)));
    if (gesture !== 'pan' && spanOf([from, to]) < slack) return;
    slack = 0;
    const before = [...down.values()];
    down.set(event.pointerId, to);
    pressIfUndecided(from);
    if (gesture === 'tool') return void attempt(() => tools.moveTo(cellAt(to)));
    if (down.size === 1) camera.pan(to[0] - from[0], to[1] - from[1]);
    else {
      const after = [...down.values()];
      const [oldMiddle, middle] = [midpointOf(before), midpointOf(after)];
      camera.pan(middle[0] - oldMiddle[0], middle[1] - oldMiddle[1]);
      camera.zoom(spanOf(after) / spanOf(before), middle);
    }
    tools.pointAt(event.pointerType === 'touch' ? undefined : cellAt(to));
  });

  for (const type of ['pointerup', 'pointercancel'] as const) {
    canvas.addEventListener(type, ({ pointerId }) => {
      const point = down.get(pointerId);
      if (!point) return;
      down.delete(pointerId);
      if (type === 'pointerup') pressIfUndecided(point);
      gesture = 'pan';
      attempt(() => (type === 'pointerup' ? tools.release() : tools.cancel()));
    });
  }
  canvas.addEventListener('pointerleave', () => tools.pointAt(undefined));
  // Otherwise Chromium takes a quick stroke for a fling, and the next tap on a button only stops it.
  canvas.addEventListener('touchmove', (event) => event.preventDefault(), { passive: false });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  canvas.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      camera.zoom(2 ** (-event.deltaY / (event.deltaMode ? 10 : 300)), pointOf(event));
      stage.refresh();
    },
    { passive: false },
  );
}

// Shortcuts, and the board by keyboard. Every other control is a native one, and needs nothing.

import { holds, middleOf, movedOnto } from './boxes';
import type { Point } from './model';
import { attempt, closeNotice } from './notices';
import { element, takesText } from './page';
import type { Stage } from './stage';
import type { Tools } from './tools';

type Actions = Record<string, ((event: KeyboardEvent) => unknown) | undefined>;

/** The cursor stays this many pixels inside the canvas, and pushes the view along. */
const EDGE = 24;
/** With Shift it moves ten cells, or this many pixels if that is further. */
const STRIDE = 40;

const click = (id: string) => () => element(id).click();

function cursorKeys({ camera }: Stage, tools: Tools): Actions {
  const ontoWorld = ([x, y]: Point): Point => {
    const room = camera.screen === 'plain' ? camera.board : null;
    const cell = room ? movedOnto(room, { x, y, width: 1, height: 1 }) : { x, y };
    return [cell.x, cell.y];
  };
  // A cursor that the view has left behind comes to the middle.
  const cursor = (): Point => {
    const { projection, canvasSize, middle } = camera;
    const isInView = tools.cursor && holds({ x: 0, y: 0, ...canvasSize }, projection.middleOfCell(tools.cursor));
    return ontoWorld((isInView && tools.cursor) || projection.cellAt(middle));
  };
  const bringIntoView = (cell: Point) => {
    const [x, y] = camera.projection.middleOfCell(cell);
    const overshoot = (at: number, size: number) => Math.max(EDGE - at, 0) + Math.min(size - EDGE - at, 0);
    camera.pan(overshoot(x, camera.canvasSize.width), overshoot(y, camera.canvasSize.height));
  };
  const move = (dx: number, dy: number) => (event: KeyboardEvent) => {
    const cells = event.shiftKey ? Math.max(10, Math.round(STRIDE / camera.projection.scale)) : 1;
    const by: Point = [dx * cells, dy * cells];
    const selection = !tools.isPressed && tools.selector.box;
    const [x, y] = selection ? middleOf(selection) : cursor();
    const cell = ontoWorld([x + by[0], y + by[1]]);
    bringIntoView(cell);
    return selection ? tools.selector.apply({ kind: 'move', by }) : tools.moveTo(cell);
  };
  /** Enter is held down like a mouse button. But to select, it is pressed at one corner and again at the other. */
  const enter = ({ repeat }: KeyboardEvent) => {
    if (repeat) return;
    if (tools.isPressed) return tools.release();
    return tools.selector.box ? tools.selector.deselect() : tools.press(cursor());
  };
  return {
    arrowleft: move(-1, 0),
    arrowright: move(1, 0),
    arrowup: move(0, -1),
    arrowdown: move(0, 1),
    enter,
    ' ': click('run'),
  };
}

/** After a click on a control, the keys go back to the board. A control that was reached by Tab keeps them. */
function returnFocusTo(canvas: HTMLElement): void {
  let wasPointer = false;
  for (const type of ['pointerdown', 'keydown']) {
    document.addEventListener(type, () => (wasPointer = type === 'pointerdown'), { capture: true });
  }
  for (const type of ['click', 'change']) {
    document.addEventListener(type, ({ target }) => {
      const isDone = type === 'click' ? target instanceof HTMLButtonElement : !takesText(target);
      if (wasPointer && isDone) canvas.focus({ preventScroll: true });
    });
  }
}

export function listenToKeyboard(stage: Stage, tools: Tools): void {
  const onBoard = cursorKeys(stage, tools);
  const withControl: Actions = { z: (event) => click(event.shiftKey ? 'redo' : 'undo')(), y: click('redo') };
  const onSelection: Actions = { c: click('copy'), x: click('cut'), d: click('duplicate') };
  const anywhere: Actions = {
    n: click('step'),
    b: click('back'),
    0: click('reset'),
    d: click('tool-draw'),
    e: click('tool-erase'),
    s: click('tool-stamp'),
    m: click('tool-select'),
    p: click('tool-pan'),
    r: click('turn'),
    x: click('flip'),
    a: click('ages'),
    f: click('fit'),
    '+': click('zoom-in'),
    '=': click('zoom-in'),
    '-': click('zoom-out'),
    '[': () => tools.brush.states.pickNext(-1),
    ']': () => tools.brush.states.pickNext(1),
    ',': () => tools.brush.resize(-1),
    '.': () => tools.brush.resize(1),
    g: click('open-gallery'),
    delete: click('delete'),
    backspace: click('delete'),
    escape: () => {
      closeNotice();
      return tools.isPressed ? tools.cancel() : tools.selector.deselect();
    },
  };
  let beingTyped: EventTarget | null = null;
  document.addEventListener('input', ({ target }) => (beingTyped = takesText(target) ? target : null));
  document.addEventListener('change', () => (beingTyped = null));
  const actionFor = ({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent) => {
    const name = key.toLowerCase();
    if (altKey || document.querySelector('dialog[open]')) return undefined;
    if (ctrlKey || metaKey) {
      // A field has its own undo, but only while there is typing in it to undo.
      if (takesText(target) || `${getSelection()}`) return target === beingTyped ? undefined : withControl[name];
      if (name === 'a') return click('select-all');
      return withControl[name] ?? (tools.selector.box && onSelection[name]);
    }
    if (takesText(target) || target instanceof HTMLSelectElement) return undefined;
    return anywhere[name] ?? (target === stage.canvas || target === document.body ? onBoard[name] : undefined);
  };

  document.addEventListener('keydown', (event) => {
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    attempt(() => action(event));
  });
  const lift = () => tools.current !== 'select' && attempt(() => tools.release());
  document.addEventListener('keyup', ({ key }) => key === 'Enter' && lift());
  addEventListener('blur', lift);
  returnFocusTo(stage.canvas);
}

// The toolbar, and what the pointer or the keyboard does to a cell with the tool that is chosen there.

import { attributeAddress, cpcAddress } from 'flatlife';
import { holds } from './boxes';
import { Brush } from './brush';
import type { Editor } from './editor';
import type { Point } from './model';
import { on } from './notices';
import { element, setText } from './page';
import { Selector } from './selector';
import type { Stage } from './stage';
import { Stamp } from './stamp';
import type { Tool } from './tool';
import { hex } from './words';

const NAMES = ['draw', 'erase', 'stamp', 'select', 'pan'] as const;
type ToolName = (typeof NAMES)[number];

const PAN: Tool = { overlayAt: (cell) => ({ cells: cell ? [cell] : [] }) };

export class Tools {
  current: ToolName = 'draw';
  /** The cell under the pointer, or the keyboard's. */
  cursor: Point | undefined;
  readonly brush: Brush;
  readonly stamp: Stamp;
  readonly selector: Selector;
  /** The tool that is pressed to the board, which keeps the gesture even if another is chosen meanwhile. */
  private pressed: Tool | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly editor: Editor,
  ) {
    this.brush = new Brush(stage, editor, () => this.choose('draw'));
    this.stamp = new Stamp(stage, editor, () => this.choose('stamp'));
    this.selector = new Selector(stage, editor, () => (this.selector.box ? this.choose('select') : this.showOptions()));
    for (const name of NAMES) on(`tool-${name}`, 'click', () => this.choose(name));
    for (const how of ['turn', 'flip'] as const) {
      on(how, 'click', () => (this.selector.box ? this.selector.apply({ kind: how }) : this.stamp.reorient(how)));
    }
    on('brush', 'input', () => stage.refresh());
    stage.overlay = () => (this.pressed ?? this.tool).overlayAt(this.cursor);
    stage.on('frame', () => setText('pointer', this.readout()));
    this.choose('draw');
  }

  private get tool(): Tool {
    return { draw: this.brush, erase: this.brush, stamp: this.stamp, select: this.selector, pan: PAN }[this.current];
  }

  get isPressed(): boolean {
    return !!this.pressed;
  }

  private choose(chosen: ToolName): void {
    this.current = chosen;
    this.brush.erases = chosen === 'erase';
    if (chosen !== 'select' && chosen !== 'pan') this.selector.deselect();
    this.showOptions();
  }

  private showOptions(): void {
    const { current: chosen } = this;
    for (const name of NAMES) element(`tool-${name}`).ariaPressed = `${name === chosen}`;
    for (const option of document.querySelectorAll<HTMLElement>('[data-tools]'))
      option.hidden = !option.dataset.tools?.includes(chosen);
    for (const id of ['turn', 'flip'])
      element(id).toggleAttribute('disabled', chosen === 'select' && !this.selector.box);
    this.pointAt(this.cursor);
  }

  pointAt(cell: Point | undefined): void {
    this.cursor = cell;
    const isOnSelection = this.current === 'select' && cell && this.selector.isAt(cell);
    this.stage.canvas.style.cursor = this.current === 'pan' ? 'grab' : isOnSelection ? 'move' : '';
    this.stage.refresh();
  }

  /** Until the first world is on show, there is nothing to aim at. */
  async press(cell: Point): Promise<void> {
    if (!this.stage.frame || this.pressed) return;
    if (!cell.every(Number.isSafeInteger)) throw new RangeError('That is too far out to name a cell. Zoom in first.');
    this.pressed = this.tool;
    const done = this.pressed.press?.(cell);
    this.pointAt(cell);
    await done;
  }

  async moveTo(cell: Point): Promise<void> {
    const done = cell.every(Number.isSafeInteger) && this.pressed?.drag?.(cell);
    this.pointAt(cell);
    await done;
  }

  async release(): Promise<void> {
    await this.end((tool) => Promise.all([tool.release?.(true), this.editor.endGesture()]));
  }

  /** Takes back all that the gesture has done. */
  async cancel(): Promise<void> {
    await this.end((tool) => Promise.all([tool.release?.(false), this.editor.cancelGesture()]));
  }

  private async end(finish: (tool: Tool) => Promise<unknown>): Promise<void> {
    const done = this.pressed && finish(this.pressed);
    this.pressed = undefined;
    this.pointAt(this.cursor);
    await done;
  }

  /** The cursor's place, and on an 8-bit screen the byte that is there. */
  private readout(): string {
    const { frame } = this.stage;
    if (!this.cursor || !frame) return '';
    const { view, bytes } = frame;
    const place = this.cursor.join(', ');
    if (!bytes || !holds(view, this.cursor)) return place;
    const [x, y] = [this.cursor[0] - view.x, this.cursor[1] - view.y];
    const byte = bytes[y * view.width + x];
    if (view.screen === 'zx') return `${place} · address ${attributeAddress(x, y)} holds ${byte}`;
    return `${place} · &${hex(cpcAddress(x, y), 4)} holds &${hex(byte, 2)}`;
  }
}

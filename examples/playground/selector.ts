// The Select tool and the clipboard. The worker has the selected cells; the page knows only their box.

import type { Box } from 'flatlife';
import { boxBetween, holds, movedOnto, WITHIN_REACH, widened } from './boxes';
import type { Editor } from './editor';
import type { Choice, Point, SelectionEdit } from './model';
import { attempt, on, showNotice } from './notices';
import { copyText, element, field } from './page';
import type { Overlay } from './painter';
import type { Stage } from './stage';
import type { Tool } from './tool';

/** A press this many pixels outside the selection still takes hold of it. */
const GRIP = 8;
const NUDGES: Record<string, Point> = { left: [-1, 0], up: [0, -1], down: [0, 1], right: [1, 0] };

export class Selector implements Tool {
  /** As of the last frame, or as it is expected to be while the worker is behind. */
  box: Box | undefined;
  /** What was last copied here, which Paste falls back on if the browser keeps its clipboard to itself. */
  copied: string | undefined;
  private isCopiedCurrent = false;
  private gesture: { readonly from: Point; to: Point; readonly grabbed: Box | undefined } | undefined;
  private pending = 0;

  constructor(
    private readonly stage: Stage,
    private readonly editor: Editor,
    /** Called when a selection comes or goes. */
    private readonly onChange: () => void,
  ) {
    stage.on('frame', () => this.pending || this.show(stage.frame?.selection));
    addEventListener('blur', () => (this.isCopiedCurrent = false));
    on('select-all', 'click', () => this.choose({ kind: 'select-all' }, stage.camera.view()));
    on('copy', 'click', () => this.copy());
    on('cut', 'click', () => Promise.all([this.copy(), this.apply({ kind: 'delete' })]));
    on('paste', 'click', () => this.pasteClipboard());
    for (const kind of ['duplicate', 'delete'] as const) on(kind, 'click', () => this.apply({ kind }));
    for (const [name, by] of Object.entries(NUDGES))
      on(`nudge-${name}`, 'click', () => this.apply({ kind: 'move', by }));
  }

  private show(box: Box | undefined): void {
    const isChange = !box !== !this.box;
    this.box = box;
    if (!isChange) return;
    for (const id of ['cut', 'copy', 'duplicate', 'delete']) field(id).disabled = !box;
    element('nudge').hidden = !box;
    this.onChange();
  }

  /** Until the worker has answered, frames tell of an older selection. */
  private async expecting(box: Box | undefined, request: Promise<void>): Promise<void> {
    this.pending++;
    this.show(box);
    await request.finally(() => this.pending--);
    this.stage.refresh();
  }

  private choose(choice: Choice, expected?: Box): Promise<void> {
    if (expected) this.stage.setRunning(false);
    return this.expecting(expected, this.editor.choose(choice));
  }

  deselect(): void {
    if (this.box) attempt(() => this.choose({ kind: 'deselect' }));
  }

  /** Makes an edit that is one step of the history. */
  async apply(edit: SelectionEdit): Promise<void> {
    await Promise.all([this.editor.edit(edit), this.editor.endGesture()]);
  }

  private async copy(): Promise<void> {
    const text = this.editor.inTurn(() => this.stage.selectionText());
    const isShared = await copyText(text);
    this.copied = await text;
    this.isCopiedCurrent = true;
    showNotice(isShared ? 'Copied as RLE.' : 'Copied, but this browser lets only the Paste button have it.');
  }

  /** Asking for the clipboard makes a browser ask the user, so that is done only if it may have changed. */
  private async pasteClipboard(): Promise<void> {
    const read = async () => navigator.clipboard.readText();
    const text = (!this.isCopiedCurrent && (await read().catch(() => ''))) || this.copied;
    if (!text) throw new Error('There is nothing to paste, or the browser will not hand it over. Try Ctrl+V.');
    await this.paste(text);
  }

  /** The pasted cells have their middle at the cursor, or else in the middle of the canvas, and become the selection. */
  paste(text: string, cursor?: Point): Promise<void> {
    const { projection, middle } = this.stage.camera;
    const at = cursor ?? projection.cellAt(middle);
    this.stage.setRunning(false);
    return this.expecting(boxBetween(at, at), this.apply({ kind: 'paste', text, at }));
  }

  isAt(cell: Point): boolean {
    return !!this.box && holds(widened(this.box, Math.floor(GRIP / this.stage.camera.projection.scale)), cell);
  }

  overlayAt(cursor: Point | undefined): Overlay {
    const { gesture } = this;
    if (gesture && !gesture.grabbed) return { cells: [], marquee: boxBetween(gesture.from, gesture.to) };
    return { cells: cursor && !this.isAt(cursor) ? [cursor] : [] };
  }

  press(cell: Point): void {
    this.stage.setRunning(false);
    this.gesture = { from: cell, to: cell, grabbed: this.isAt(cell) ? this.box : undefined };
  }

  async drag(cell: Point): Promise<void> {
    const { gesture } = this;
    if (!gesture) return;
    const { from, to, grabbed } = gesture;
    gesture.to = cell;
    if (!grabbed) return;
    // The selection waits at the board's edge until the pointer comes back to it.
    const boxAt = ([x, y]: Point) =>
      movedOnto(this.stage.camera.board ?? WITHIN_REACH, {
        ...grabbed,
        x: grabbed.x + x - from[0],
        y: grabbed.y + y - from[1],
      });
    const [old, next] = [to, cell].map(boxAt);
    if (next.x !== old.x || next.y !== old.y)
      await this.editor.edit({ kind: 'move', by: [next.x - old.x, next.y - old.y] });
  }

  async release(isMeant: boolean): Promise<void> {
    const { gesture } = this;
    this.gesture = undefined;
    if (!isMeant || !gesture || gesture.grabbed) return;
    const box = boxBetween(gesture.from, gesture.to);
    const isTap = box.width * box.height === 1;
    await this.choose(isTap ? { kind: 'select-object', at: gesture.to } : { kind: 'select', box }, box);
  }
}

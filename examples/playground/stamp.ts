// A known pattern in hand. It follows the pointer, and lands where that is let go, so that a finger can aim it too.

import { formatPattern, type Pattern, parsePattern, patterns } from 'flatlife';
import { holds } from './boxes';
import type { Editor } from './editor';
import type { Point, Reorientation } from './model';
import { on } from './notices';
import { field } from './page';
import type { Overlay } from './painter';
import { reoriented } from './shapes';
import type { Stage } from './stage';
import type { Tool } from './tool';

export class Stamp implements Tool {
  private pattern: Pattern = parsePattern(patterns.glider);
  private target: Point = [0, 0];
  /** Until it is first put down, a stamp with no cursor to follow is shown in the middle of the canvas. */
  private isNew = true;

  constructor(
    private readonly stage: Stage,
    private readonly editor: Editor,
    private readonly onChange: () => void,
  ) {
    for (const [key, text] of Object.entries(patterns)) field('stamp').append(new Option(parsePattern(text).name, key));
    field('stamp').value = 'glider';
    on('stamp', 'change', () => this.take(parsePattern(patterns[field('stamp').value as keyof typeof patterns])));
    on('tool-stamp', 'click', () => this.take(this.pattern));
    on('load-stamp', 'click', () => {
      const text = formatPattern(this.pattern, 'rle');
      this.isNew = false;
      return editor.replace('Loading', (call, before) => call('loadStamp', before, text));
    });
  }

  private take(pattern: Pattern): void {
    this.pattern = pattern;
    this.isNew = true;
    this.onChange();
  }

  reorient(how: Reorientation): void {
    this.take(reoriented(this.pattern, how, this.stage.camera.lattice));
  }

  private cornerFor([x, y]: Point): Point {
    return [x - (this.pattern.width >> 1), y - (this.pattern.height >> 1)];
  }

  overlayAt(cursor: Point | undefined): Overlay {
    const { pattern } = this;
    const { projection, middle } = this.stage.camera;
    if (!cursor && !this.isNew) return { cells: [] };
    const [left, top] = this.cornerFor(cursor ?? projection.cellAt(middle));
    return { cells: Array.from(pattern.cells(), ({ x, y }) => [left + x - pattern.x, top + y - pattern.y]) };
  }

  press(cell: Point): void {
    this.target = cell;
    this.isNew = false;
  }

  drag(cell: Point): void {
    this.target = cell;
  }

  async release(isMeant: boolean): Promise<void> {
    const { board } = this.stage.camera;
    if (!isMeant || (board && !holds(board, this.target))) return;
    const pattern = formatPattern(this.pattern, 'rle');
    await this.editor.edit({ kind: 'stamp', pattern, corner: this.cornerFor(this.target) });
  }
}

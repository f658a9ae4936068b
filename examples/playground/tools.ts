// What the pointer or the keyboard does to a cell: draw on it, stamp at it, or just look.

import {
  attributeAddress,
  cpcAddress,
  formatPattern,
  type Pattern,
  parsePattern,
  patterns,
  type Transform,
  transformPattern,
} from 'flatlife';
import { clamp, holds } from './boxes';
import type { Editor } from './editor';
import type { Point } from './model';
import { on } from './notices';
import { element, field, setText } from './page';
import type { Stage } from './stage';
import { StatePicker } from './states';
import { hex } from './words';

const TOOLS = ['draw', 'stamp', 'pan'] as const;
type Tool = (typeof TOOLS)[number];

/** When zoomed far out, a stroke is dotted rather than millions of cells long. */
const MAX_CELLS_A_MOVE = 2000;

function cellsBetween([fromX, fromY]: Point, [toX, toY]: Point): Point[] {
  const steps = clamp(Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY)), 1, MAX_CELLS_A_MOVE);
  const along = (from: number, to: number, step: number) => Math.round(from + ((to - from) * step) / steps);
  return Array.from({ length: steps + 1 }, (_, step) => [along(fromX, toX, step), along(fromY, toY, step)]);
}

export class Tools {
  current: Tool = 'draw';
  /** The cell under the pointer, or the keyboard's. */
  cursor: Point | undefined;
  readonly states: StatePicker;
  private stamp: Pattern = parsePattern(patterns.glider);
  private isEditing = false;

  constructor(
    private readonly stage: Stage,
    private readonly editor: Editor,
  ) {
    this.states = new StatePicker(stage, () => this.choose('draw'));
    for (const [key, text] of Object.entries(patterns)) field('stamp').append(new Option(parsePattern(text).name, key));
    field('stamp').value = 'glider';
    for (const tool of TOOLS) on(`tool-${tool}`, 'click', () => this.choose(tool));
    on('stamp', 'change', () => {
      this.stamp = parsePattern(patterns[field('stamp').value as keyof typeof patterns]);
      this.choose('stamp');
    });
    on('turn', 'click', () => this.transform('rotate-90'));
    on('flip', 'click', () => this.transform('flip-x'));
    stage.on('frame', () => setText('pointer', this.readout()));
  }

  get stampText(): string {
    return formatPattern(this.stamp, 'rle');
  }

  private choose(chosen: Tool): void {
    this.current = chosen;
    for (const tool of TOOLS) element(`tool-${tool}`).ariaPressed = `${tool === chosen}`;
    this.stage.canvas.style.cursor = chosen === 'pan' ? 'grab' : '';
    this.pointAt(this.cursor);
  }

  private transform(how: Transform): void {
    this.stamp = transformPattern(this.stamp, how);
    this.choose('stamp');
  }

  private stampCorner([x, y]: Point): Point {
    return [x - (this.stamp.width >> 1), y - (this.stamp.height >> 1)];
  }

  pointAt(cell: Point | undefined): void {
    this.cursor = cell;
    if (cell && this.current === 'stamp') {
      const [left, top] = this.stampCorner(cell);
      this.stage.marks = Array.from(this.stamp.cells(), ({ x, y }) => [left + x, top + y]);
    } else this.stage.marks = cell ? [cell] : [];
    this.stage.refresh();
  }

  /** Until the first world is on show, there is nothing to aim at. */
  private isOnWorld(cell: Point): boolean {
    const { frame, camera } = this.stage;
    if (!cell.every(Number.isSafeInteger)) throw new RangeError('That is too far out to draw on.');
    return !!frame && (!camera.board || holds(camera.board, cell));
  }

  /** Stamps, or starts a stroke. */
  async press(cell: Point): Promise<void> {
    if (this.current !== 'stamp') return this.draw([cell]);
    if (!this.isOnWorld(cell)) return;
    const [text, corner] = [this.stampText, this.stampCorner(cell)];
    this.isEditing = true;
    await this.editor.edit((call) => call('stamp', text, corner));
  }

  async drag(from: Point, to: Point): Promise<void> {
    if (this.current === 'draw') await this.draw(cellsBetween(from, to));
  }

  async release(): Promise<void> {
    if (!this.isEditing) return;
    this.isEditing = false;
    await this.editor.endEdit();
  }

  private async draw(line: readonly Point[]): Promise<void> {
    const cells = line.filter((cell) => this.isOnWorld(cell));
    if (!cells.length) return;
    const [isFirst, state] = [!this.isEditing, this.states.chosen];
    this.isEditing = true;
    await this.editor.edit((call) => call('draw', cells, isFirst ? state : undefined), { isFirst });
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

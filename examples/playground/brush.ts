// Drawing and erasing.

import { cropPattern } from 'flatlife';
import { clamp, holds } from './boxes';
import type { Editor } from './editor';
import type { Point } from './model';
import { attempt, on } from './notices';
import { field, setText } from './page';
import type { Overlay } from './painter';
import { brushOf } from './shapes';
import type { Stage } from './stage';
import { StatePicker } from './states';
import type { Tool } from './tool';

/** When zoomed far out, a stroke is dotted rather than millions of cells long. */
const MAX_CELLS_A_MOVE = 2000;

function cellsBetween([fromX, fromY]: Point, [toX, toY]: Point): Point[] {
  const steps = clamp(Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY)), 1, MAX_CELLS_A_MOVE);
  const along = (from: number, to: number, step: number) => Math.round(from + ((to - from) * step) / steps);
  return Array.from({ length: steps + 1 }, (_, step) => [along(fromX, toX, step), along(fromY, toY, step)]);
}

export class Brush implements Tool {
  readonly states: StatePicker;
  erases = false;
  private stroke: { at: Point; hasBegun: boolean } | undefined;
  private isPouring = false;

  constructor(
    private readonly stage: Stage,
    private readonly editor: Editor,
    onPick: () => void,
  ) {
    this.states = new StatePicker(stage, onPick);
    const showWidth = () => setText('brush-text', `${this.width}`);
    on('brush', 'input', showWidth);
    stage.on('summary', () => {
      field('brush').valueAsNumber = stage.summary?.setup?.brush ?? this.width;
      showWidth();
    });
    stage.on('frame', () => attempt(() => this.pour()));
  }

  get width(): number {
    return field('brush').valueAsNumber;
  }

  resize(steps: 1 | -1): void {
    field('brush').stepUp(steps);
    field('brush').dispatchEvent(new Event('input'));
  }

  overlayAt(cursor: Point | undefined): Overlay {
    if (!cursor) return { cells: [] };
    const [left, top] = cursor.map((at) => at - (this.width >> 1));
    const disc = cropPattern(brushOf(this.width, this.stage.camera.lattice));
    return { cells: Array.from(disc.cells(), ({ x, y }) => [left + x, top + y]) };
  }

  press(cell: Point): Promise<void> {
    this.stroke = { at: cell, hasBegun: false };
    return this.drag(cell);
  }

  async drag(cell: Point): Promise<void> {
    const { stroke, width } = this;
    const { board } = this.stage.camera;
    if (!stroke) return;
    const cells = cellsBetween(stroke.at, cell).filter((each) => !board || holds(board, each));
    stroke.at = cell;
    if (!cells.length) return;
    // With more states, or a wider brush, the first cell says nothing of what is meant.
    const toggles = width === 1 && !this.states.isOffered;
    const ink = stroke.hasBegun ? 'same' : this.erases ? 0 : toggles ? 'opposite' : this.states.chosen;
    stroke.hasBegun = true;
    await this.editor.edit({ kind: 'draw', cells, width, ink });
  }

  release(): void {
    this.stroke = undefined;
  }

  /** A brush that is held still on a running world paints again for each frame. */
  private async pour(): Promise<void> {
    if (!this.stroke || !this.stage.isRunning || this.isPouring) return;
    this.isPouring = true;
    await this.drag(this.stroke.at).finally(() => (this.isPouring = false));
  }
}

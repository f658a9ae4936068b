import {
  type EdgeMap,
  ghostStretches,
  type Line,
  linesAlong,
  ringStretches,
  type Stretch,
} from '../../../board/edge-map';
import type { Field } from '../../../board/field';
import { ALIVE } from '../../../board/sources';
import type { Engine, EngineName } from '../engine';

/** A field that can also be read four cells at a time. A word that starts at any cell or ghost ends inside it. */
export interface WordField extends Field {
  readonly words: DataView;
}

export type FieldSweep = (from: WordField, to: WordField, generation: number, seed: number) => void;

/** All of a field engine that its copies share. */
export interface FieldPlan {
  readonly name: EngineName;
  readonly states: number;
  readonly edges: EdgeMap;
  readonly sweep: FieldSweep;
  /** Whether the sweep needs no second field. */
  readonly isInPlace?: boolean;
  /** The ghosts and the ring that dies, once the first engine has worked them out. */
  fills?: readonly (readonly Line[])[];
}

function fieldFor({ width, height, depth }: EdgeMap): WordField {
  const stride = width + 2 * depth;
  const cells = new Uint8Array(stride * (height + 2 * depth) + 3);
  return { width, height, stride, origin: depth * stride + depth, cells, words: new DataView(cells.buffer) };
}

/** A call to copy a line of bytes costs as much as this many done singly. */
const LONG_LINE = 24;

function fill(cells: Uint8Array, lines: readonly Line[]): void {
  for (let line = 0; line < lines.length; line++) {
    const { target, targetStride, source, sourceStride, pairs } = lines[line];
    if (source < 0) for (let i = 0; i < pairs; i++) cells[target + i * targetStride] = +(source === ALIVE);
    else if (pairs > LONG_LINE && targetStride * sourceStride === 1) cells.copyWithin(target, source, source + pairs);
    else for (let i = 0; i < pairs; i++) cells[target + i * targetStride] = cells[source + i * sourceStride];
  }
}

/** A byte a cell, inside a margin of ghosts. Each generation fills the ghosts, and sweeps the field. */
export class FieldEngine implements Engine {
  readonly name: EngineName;
  readonly bytes: number;
  generation = 0;
  field: WordField;
  /** Results go to a second field, so that every cell sees its neighbours as they were, and a throw spoils nothing. */
  #spare: WordField | undefined;

  constructor(
    readonly plan: FieldPlan,
    field = fieldFor(plan.edges),
    spare?: WordField,
  ) {
    const { edges } = plan;
    this.name = plan.name;
    this.field = field;
    this.#spare = spare;
    const { cells, origin, stride } = field;
    this.bytes = 2 * cells.length;
    const linesOf = (stretch: Stretch) => linesAlong(edges, stretch, (x, y) => origin + y * stride + x);
    plan.fills ??= [ghostStretches(edges).flatMap(linesOf), ringStretches(edges).flatMap(linesOf)];
  }

  load(board: Uint8Array): boolean {
    const { cells, width, stride, origin } = this.field;
    const { states } = this.plan;
    for (let i = 0, row = origin; i < board.length; row += stride) {
      for (let at = row; at < row + width; at++, i++) {
        if (board[i] >= states) return false;
        cells[at] = board[i];
      }
    }
    return true;
  }

  advance(generations: number, seed: number): void {
    const { edges, sweep, isInPlace, fills } = this.plan as Required<FieldPlan>;
    for (let done = 0; done < generations; done++) {
      const from = this.field;
      const to = isInPlace ? from : (this.#spare ?? fieldFor(edges));
      fill(from.cells, fills[0]);
      sweep(from, to, this.generation, seed);
      fill(to.cells, fills[1]);
      this.field = to;
      this.#spare = from;
      this.generation++;
    }
  }

  read(into: Uint8Array): void {
    const { cells, width, stride, origin } = this.field;
    for (let i = 0, row = origin; i < into.length; row += stride) {
      for (let at = row; at < row + width; at++) into[i++] = cells[at];
    }
  }
}

// A byte a cell, inside a margin of ghosts. Each generation fills the ghosts, and sweeps the field.

import type { Board, Field } from '../../board/board';
import type { EdgeMap } from '../../board/edge-map';
import { plainRectangles, type RectangleKernels, vectorRectangles } from '../../kernels/bytes/rectangles';
import type { Corner } from '../../kernels/bytes/sweep';
import { SLACK_BYTES, type VectorSweeper } from '../../kernels/bytes/vector';
import { claimMemory, type Memory, memoryOver, type Owner, type VectorMemory } from '../../kernels/memory';
import { type Automaton, siteAt } from '../../rules/automaton';
import { roundUp } from '../../support/arithmetic';
import { copyRows, type Engine, type EngineName, mixIn } from './engine';
import { type FillTable, fillsFor } from './fills';

/** A field that can also be read four cells at a time. A word that starts at any cell or ghost ends inside it. */
export interface WordField extends Field {
  readonly words: DataView;
}

export type FieldSweep = (from: WordField, to: WordField, corner: Corner) => void;

/** What makes a byte engine `offsets`, `cpc` or `simd`. */
export interface ByteMethod {
  readonly name: EngineName;
  /** In plain JavaScript. */
  createSweep(): FieldSweep;
  /** Whether that sweep needs no second field. */
  readonly isInPlace?: boolean;
  /** What is used in its place while WebAssembly has memory. */
  readonly vectors?: VectorSweeper;
}

/** Where things lie in an engine's memory, after the fills: the rule's data, scratch space, two fields and the layers. */
export function mapMemory({ layers = [] }: Automaton, edges: EdgeMap, vectors: VectorSweeper | undefined) {
  const { width, height, depth } = edges;
  const stride = roundUp(width + 2 * depth, vectors ? 16 : 1);
  const fills: FillTable = fillsFor(edges, stride);
  const data = roundUp(fills.bytes.length, 64);
  const scratch = data + (vectors?.dataBytes ?? 0);
  const firstField = roundUp(scratch + (vectors?.scratchBytes(stride) ?? 0) + SLACK_BYTES, 64);
  const fieldBytes = roundUp(stride * (height + 2 * depth) + SLACK_BYTES, 64);
  const bytes = firstField + (2 + layers.length) * fieldBytes;
  return { stride, origin: depth * (stride + 1), fills, data, scratch, firstField, fieldBytes, bytes };
}

/** The site of a board's cell (0, 0). A function may join just one pair of edges, as a cylinder does. */
export function cornerOf({ width, height, sourceOf }: EdgeMap): Corner {
  const corner = siteAt(0);
  if (sourceOf(-1, 0) === width - 1) corner.wrapWidth = width;
  if (sourceOf(0, -1) === (height - 1) * width) corner.wrapHeight = height;
  return corner;
}

/** What an engine has while it is in a memory that it can work in. */
interface Workspace {
  readonly memory: Memory;
  readonly sweep: FieldSweep;
  /** Results go to a second field, so that every cell sees its neighbours as they were, and a throw spoils nothing. */
  spare: WordField;
}

export class ByteEngine implements Engine, Owner {
  readonly name: EngineName;
  readonly bytes: number;
  generation = 0;
  seed = 0;
  isBusy = false;
  readonly #method: ByteMethod;
  readonly #map: ReturnType<typeof mapMemory>;
  readonly #corner: Corner;
  #layers: readonly Uint8Array[] = [];
  #workspace: Workspace | undefined;
  /** The board, and the kernels for the memory that it lies in. Without a workspace, that holds nothing else. */
  #field!: WordField;
  #kernels!: RectangleKernels;

  constructor(
    readonly rule: Automaton,
    readonly edges: EdgeMap,
    method: ByteMethod,
  ) {
    this.name = method.name;
    this.#method = method;
    this.#map = mapMemory(rule, edges, method.vectors);
    this.bytes = this.#map.bytes;
    this.#corner = cornerOf(edges);
  }

  #fieldAt({ bytes: { buffer } }: Memory, start: number): WordField {
    const { width, height } = this.edges;
    const { stride, origin, fieldBytes } = this.#map;
    return {
      width,
      height,
      stride,
      origin,
      cells: new Uint8Array(buffer, start, fieldBytes),
      words: new DataView(buffer, start, fieldBytes),
    };
  }

  #moveIn(): Workspace {
    const claimed = this.#method.vectors && claimMemory(this, this.bytes);
    return this.moveInto(claimed ?? memoryOver(new ArrayBuffer(this.bytes)));
  }

  /** Takes a memory of zeros to work in. */
  moveInto(memory: Memory | VectorMemory): Workspace {
    const { vectors, createSweep } = this.#method;
    const { fills, data, scratch, firstField, fieldBytes } = this.#map;
    const claimed = vectors && 'link' in memory && memory;
    const fieldAt = (index: number) => this.#fieldAt(memory, firstField + index * fieldBytes);
    const field = fieldAt(0);
    memory.bytes.set(fills.bytes);
    if (claimed) vectors.load(claimed, data);
    if (this.#field) field.cells.set(this.#field.cells);
    this.#field = field;
    this.#kernels = claimed ? vectorRectangles(claimed) : plainRectangles(memory);
    this.#corner.layers = this.rule.layers?.map((_, layer) => fieldAt(2 + layer).cells);
    this.#layOutLayers();
    this.#workspace = {
      memory,
      sweep: claimed ? vectors.sweepIn(claimed, data, scratch) : createSweep(),
      spare: fieldAt(1),
    };
    return this.#workspace;
  }

  #layOut(board: Uint8Array, cells: Uint8Array): void {
    const { width, height, stride, origin } = this.#field;
    copyRows(board, 0, width, cells, origin, stride, width, height);
  }

  #layOutLayers(): void {
    const { layers = [] } = this.#corner;
    for (let i = 0; i < this.#layers.length; i++) this.#layOut(this.#layers[i], layers[i]);
  }

  #keep({ cells }: Field): void {
    const memory = memoryOver(cells.slice().buffer);
    this.#field = this.#fieldAt(memory, 0);
    this.#kernels = plainRectangles(memory);
  }

  evict(): void {
    this.#keep(this.#field);
    this.#workspace?.memory.bytes.fill(0, 0, this.bytes);
    this.#workspace = undefined;
  }

  copy(): Engine {
    const twin = new ByteEngine(this.rule, this.edges, this.#method);
    twin.#keep(this.#field);
    twin.#layers = this.#layers;
    twin.generation = this.generation;
    twin.seed = this.seed;
    return twin;
  }

  #highestIn({ byteOffset }: Uint8Array): number {
    const { width, height, stride, origin } = this.#field;
    return this.#kernels.highest(byteOffset + origin, stride, width, height);
  }

  load(board: Uint8Array, layers: readonly Uint8Array[]): boolean {
    this.#layers = layers;
    if (this.#workspace) this.#layOutLayers();
    else this.#moveIn();
    this.#layOut(board, this.#field.cells);
    const { states, layers: wanted = [] } = this.rule;
    const { layers: laidOut = [] } = this.#corner;
    return (
      this.#highestIn(this.#field.cells) < states &&
      wanted.every((layer, i) => this.#highestIn(laidOut[i]) < layer.states)
    );
  }

  advance(generations: number): void {
    const workspace = this.#workspace ?? this.#moveIn();
    const { fills } = this.#map;
    const { fill } = this.#kernels;
    const corner = this.#corner;
    corner.seed = this.seed;
    this.isBusy = true;
    try {
      for (let done = 0; done < generations; done++) {
        const from = this.#field;
        const to = this.#method.isInPlace ? from : workspace.spare;
        corner.generation = this.generation;
        fill(0, fills.ghostsEnd, from.cells.byteOffset);
        workspace.sweep(from, to, corner);
        fill(fills.ghostsEnd, fills.bytes.length, to.cells.byteOffset);
        this.moveOn(1);
      }
    } finally {
      this.isBusy = false;
    }
  }

  /** Takes the cells of so many generations on as the board's own, once they have been computed. */
  moveOn(generations: number): void {
    const workspace = this.#workspace as Workspace;
    this.generation += generations;
    if (!(generations & 1) || this.#method.isInPlace) return;
    const { spare } = workspace;
    workspace.spare = this.#field;
    this.#field = spare;
  }

  read(into: Uint8Array): void {
    const { cells, width, height, stride, origin } = this.#field;
    copyRows(cells, origin, stride, into, 0, width, width, height);
  }

  #indexOf(x: number, y: number): number {
    return this.#map.origin + y * this.#map.stride + x;
  }

  get(x: number, y: number): number {
    return this.#field.cells[this.#indexOf(x, y)];
  }

  set(x: number, y: number, state: number): void {
    this.#field.cells[this.#indexOf(x, y)] = state;
  }

  count(state: number): number {
    const { cells, width, height, stride, origin } = this.#field;
    return this.#kernels.count(cells.byteOffset + origin, stride, width, height, state);
  }

  readWindow(x: number, y: number, { cells, width, height }: Board): void {
    copyRows(this.#field.cells, this.#indexOf(x, y), this.#map.stride, cells, 0, width, width, height);
  }

  hasCellsOf(other: this): boolean {
    const { cells, width, height } = this.#field;
    const others = other.#field.cells;
    for (let y = 0; y < height; y++) {
      for (let at = this.#indexOf(0, y), end = at + width; at < end; at++) if (cells[at] !== others[at]) return false;
    }
    return true;
  }

  hash(): number {
    const { cells, width, height } = this.#field;
    let hash = 1;
    for (let y = 0; y < height; y++) {
      for (let at = this.#indexOf(0, y), end = at + width; at < end; at++) hash = mixIn(hash, cells[at]);
    }
    return hash;
  }
}

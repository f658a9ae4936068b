// What the page and its workers say to each other. All of it is plain data.

import type { Board, Box, EdgeName, EngineChoice, JoinedEdges, RgbaImage, UniverseEngine } from 'flatlife';

export type Point = readonly [x: number, y: number];
export type Size = Pick<Box, 'width' | 'height'>;
export type Lattice = 'square' | 'hexagonal';

/** A rule as text: a notation, the name of one in the library or of a preset's, or a rule file. Never code. */
export interface RuleSource {
  readonly rule: string;
  readonly ruleFile?: string | undefined;
}

export interface Shape extends Size {
  /** A tube's grid is in its pattern. On it and on the plane, the size is only that of a random fill. */
  readonly edges: EdgeName | JoinedEdges | 'unbounded' | 'tube';
  readonly engine: EngineChoice | UniverseEngine;
}

export type Settings = RuleSource & Shape;

/** A sphere is square. Its settings keep both sides, so that other edges get their old size back. */
export function boardSize({ edges, width, height }: Shape): Size {
  const side = Math.max(width, height);
  return edges === 'sphere' ? { width: side, height: side } : { width, height };
}

/** Cells to paint, each with a brush that is `width` across. */
export interface Stroke {
  readonly kind: 'draw';
  readonly cells: readonly Point[];
  readonly width: number;
  /** A state; or the one that the first cell is not in, of two; or the one that the stroke has used so far. */
  readonly ink: number | 'opposite' | 'same';
}

export type Reorientation = 'turn' | 'flip';

export type SelectionEdit =
  | { readonly kind: 'move'; readonly by: Point }
  | { readonly kind: 'paste'; readonly text: string; readonly at: Point }
  | { readonly kind: Reorientation | 'duplicate' | 'delete' };

/** A change to the world on show. `tune` gives its rule another value of its parameter. */
export type Edit =
  | Stroke
  | SelectionEdit
  | { readonly kind: 'stamp'; readonly pattern: string; readonly corner: Point }
  | { readonly kind: 'tune'; readonly rule: string };

/** A change to what is selected. */
export type Choice =
  | { readonly kind: 'select'; readonly box: Box }
  | { readonly kind: 'select-object'; readonly at: Point }
  | { readonly kind: 'select-all' }
  | { readonly kind: 'deselect' };

export const isChoice = (change: Edit | Choice): change is Choice => change.kind.includes('select');

/** The selected cells, and those that they lie on top of. */
export type StoredSelection = Record<'cells' | 'covered', readonly { x: number; y: number; state: number }[]>;

export interface Caption {
  readonly name?: string | undefined;
  readonly author?: string | undefined;
  readonly comments?: readonly string[];
  readonly notes?: readonly string[];
}

/** A whole world, as undo, jobs and the browser's storage hold it. */
export interface Snapshot {
  readonly settings: Settings;
  readonly caption: Caption;
  readonly generation: bigint;
  /** The plane as macrocell, and a board as RLE. A crowd of cells is quicker to keep as a board, with its place. */
  readonly cells: string | (Board & Box);
  readonly selection?: StoredSelection | undefined;
}

export const SCREEN_KINDS = ['plain', 'zx', 'cpc'] as const;
export type ScreenKind = (typeof SCREEN_KINDS)[number];

export interface CameraState {
  /** The point of the world in the middle of the canvas. */
  x: number;
  y: number;
  /** CSS pixels for a cell. */
  scale: number;
}

/** How the world was being watched. */
export interface Presentation {
  /** Generations a second, as a power of two. */
  readonly speed: number;
  readonly screen: ScreenKind;
  readonly showsAges: boolean;
  readonly camera: CameraState;
  /** In CSS pixels, so that a smaller canvas can show as much. */
  readonly canvas: Size;
}

/** What is wanted on the canvas: a window of the world, with a pixel for each square of 2^zoom cells. */
export interface View extends Box {
  readonly zoom: number;
  readonly screen: ScreenKind;
  /** If it is not 0, each cell is a hexagon this many pixels wide. */
  readonly hexagonWidth: number;
}

export interface Frame {
  /** What the image covers, which may be more or less than was asked for. */
  readonly view: View;
  readonly image: RgbaImage<ArrayBuffer>;
  /** On an 8-bit screen, the machine's byte for each pixel. */
  readonly bytes?: Uint8Array;
  readonly generation: bigint;
  readonly population: bigint;
  /** Whether a History rule's trail is in the population, because there is too much to tell from the live cells. */
  readonly includesTrail: boolean;
  /** By state, on a board that has a few. */
  readonly stateCounts: readonly number[] | undefined;
  readonly selection: Box | undefined;
  /** The engine in use, which on the plane may change as it runs. */
  readonly engine: string;
  /** Cells computed for this frame. A plane counts its bounding box. */
  readonly updates: number;
  /** Whether the CPC is between its two passes. */
  readonly isHalfway: boolean;
}

export interface CellState {
  readonly name: string;
  /** For CSS. */
  readonly colour: string;
}

/** The number in a rule's name, such as the 2.5 in `Ising-2.5`, which a slider sets. */
export interface Parameter {
  /** The rule's name without it. */
  readonly family: string;
  readonly label: string;
  readonly min: number;
  readonly max: number;
  readonly step: number;
  readonly value: number;
}

/** The speed and the brush that suit a preset. */
export interface Setup {
  readonly speed: number;
  readonly brush: number;
}

export interface Verdict {
  readonly fate: string;
  readonly measures?: string | undefined;
}

/** A world that a worker has just made. */
export interface Summary {
  readonly settings: Settings;
  readonly caption: Caption;
  readonly states: readonly CellState[];
  readonly lattice: Lattice;
  readonly parameter: Parameter | undefined;
  /** Why the rule cannot run, if it cannot. */
  readonly ruleProblem: string | undefined;
  /** The bounded board, if there is one. */
  readonly board: Box | null;
  /** A box that holds every cell, if there are any. */
  readonly bounds: Box | null;
  /** What the user should know about how it was made. */
  readonly notice?: string | undefined;
  /** How far the cells have moved, if they came from another world. */
  readonly shift?: Point;
  /** How to watch it, if it came from a link. */
  readonly presentation?: Presentation;
  readonly setup?: Setup;
}

export const SAVE_KINDS = ['rle', 'mc', 'png', 'scr', 'tap'] as const;
export type SaveKind = (typeof SAVE_KINDS)[number];

export const LONGEST_SIDE = 4096;
export const SCREEN_SIZES = { zx: { width: 32, height: 24 }, cpc: { width: 78, height: 24 } };
export const DEFAULT_SETTINGS: Settings = {
  rule: 'B3/S23',
  edges: 'unbounded',
  width: 256,
  height: 160,
  engine: 'auto',
};

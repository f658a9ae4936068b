import type { Board } from '../../board/board';
import { histogram } from '../../board/cells';
import type { EdgeMap } from '../../board/edge-map';
import { LONG_LINE } from '../../kernels/bytes/rectangles';
import type { Automaton } from '../../rules/automaton';

/** The ways to compute a generation. All give identical cells. */
export type EngineName = 'offsets' | 'cpc' | 'bitwise' | 'simd';

/** Every {@link EngineName}, for a menu. */
export const engineNames: readonly EngineName[] = /* @__PURE__ */ Object.freeze(['offsets', 'cpc', 'bitwise', 'simd']);

/** One board, under one rule and edge map, in whatever form the engine likes. It trusts its arguments, and `load` comes first. */
export interface Engine {
  readonly name: EngineName;
  readonly rule: Automaton;
  readonly edges: EdgeMap;
  /** About how much memory it works in. */
  readonly bytes: number;
  /** The generation that the board is at, even after a rule has thrown. */
  generation: number;
  seed: number;
  /**
   * Takes a copy of the cells, and the rule's layers, which must not change while it runs. False, and the board is
   * undefined, if a cell or a layer has a state that it should not.
   */
  load(cells: Uint8Array, layers: readonly Uint8Array[]): boolean;
  advance(generations: number): void;
  read(into: Uint8Array): void;
  /** A quicker way to load, advance by one and read. False, with `into` untouched, if it does not serve here. */
  stepOnce?(cells: Uint8Array, into: Uint8Array): boolean;
  copy(): Engine;
  get(x: number, y: number): number;
  set(x: number, y: number, state: number): void;
  /** How many cells are in a state. */
  count(state: number): number;
  /** Copies the window whose top left is (x, y), and whose size is `into`'s. */
  readWindow(x: number, y: number, into: Board): void;
  /** One engine must be a copy of the other, or both of a third. */
  hasCellsOf(other: this): boolean;
  /** Such engines have the same hash if they have the same cells. */
  hash(): number;
}

/** Makes an engine, or says why this one cannot run. */
export type EngineFactory = (rule: Automaton, edges: EdgeMap) => Engine | string;

/** Addresses are signed 32-bit numbers. Only a board a few cells thin comes near this. */
export const MAX_ENGINE_BYTES = 2e9;

/** Up to here, a pass for each state in the engine's own form is quicker than one over a copy of the board. */
const MAX_STATES_COUNTED_APART = 8;

/** How many cells are in each of the rule's states. */
export function countStatesIn(engine: Engine): number[] {
  const { states } = engine.rule;
  const cells = engine.edges.width * engine.edges.height;
  if (states > MAX_STATES_COUNTED_APART) {
    const board = new Uint8Array(cells);
    engine.read(board);
    return histogram(board).slice(0, states);
  }
  const live = Array.from({ length: states - 1 }, (_, i) => engine.count(i + 1));
  return [live.reduce((dead, count) => dead - count, cells), ...live];
}

/** A hash with one more word in it. */
export function mixIn(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** Copies `height` rows of `width` bytes, which lie a stride apart in each array. */
export function copyRows(
  from: Uint8Array,
  start: number,
  fromStride: number,
  to: Uint8Array,
  target: number,
  toStride: number,
  width: number,
  height: number,
): void {
  for (let row = 0, at = start, place = target; row < height; row++, at += fromStride, place += toStride) {
    if (width > 2 * LONG_LINE) to.set(from.subarray(at, at + width), place);
    else for (let x = 0; x < width; x++) to[place + x] = from[at + x];
  }
}

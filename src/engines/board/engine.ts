import type { EdgeMap } from '../../board/edge-map';
import type { Automaton } from '../../rules/automaton';

/** The ways to compute a generation. All give identical cells. */
export type EngineName = 'offsets' | 'cpc' | 'bitwise' | 'simd';

/** Every {@link EngineName}, for a menu. */
export const engineNames: readonly EngineName[] = /* @__PURE__ */ Object.freeze(['offsets', 'cpc', 'bitwise', 'simd']);

/** One board, under one rule and edge map, in whatever form the engine likes. It trusts its arguments, and `load` comes first. */
export interface Engine {
  readonly name: EngineName;
  /** About how much memory it works in. */
  readonly bytes: number;
  /** The generation that the board is at, even after a rule has thrown. */
  generation: number;
  /** Takes a copy of the cells. False, and the board is undefined, if one is in a state that the rule lacks. */
  load(cells: Uint8Array): boolean;
  advance(generations: number, seed: number): void;
  read(into: Uint8Array): void;
  /** A quicker way to load, advance by one and read. False, with `into` untouched, if it does not serve here. */
  stepOnce?(cells: Uint8Array, into: Uint8Array): boolean;
}

/** Makes an engine, or says why this one cannot run. */
export type EngineFactory = (rule: Automaton, edges: EdgeMap) => Engine | string;

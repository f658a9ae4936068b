import type { Board } from '../../board/board';
import { compileEdges, type EdgeMap } from '../../board/edge-map';
import { checkEdges, type Edges, joinsOf } from '../../board/edges';
import { plainSweep } from '../../kernels/bytes/plain';
import { vectorSweeper } from '../../kernels/bytes/vector';
import { hasVectorMemory } from '../../kernels/memory';
import type { Automaton } from '../../rules/automaton';
import { checkStates } from '../../rules/resolver';
import { checkChoice, describe } from '../../support/checks';
import { ByteEngine } from './byte-engine';
import { createCpcEngine } from './cpc';
import { type Engine, type EngineFactory, type EngineName, MAX_ENGINE_BYTES } from './engine';
import { checkLayerStates } from './layers';
import { createOffsetsEngine } from './offsets';
import { createPackedEngine } from './packed-engine';

/** An engine by name, or `auto` for the fastest that can run here. */
export type EngineChoice = EngineName | 'auto';

/** A bit a cell if the rule has a circuit, and otherwise a byte. */
const createSimdEngine: EngineFactory = (rule, edges) => {
  if (!hasVectorMemory()) return 'WebAssembly with vectors is absent, forbidden or out of memory here';
  const packed = createPackedEngine('simd', rule, edges);
  if (typeof packed !== 'string') return packed;
  const vectors = vectorSweeper(rule);
  if (!vectors) return 'it is asked cell by cell, which vectors cannot do; a function with inputs need not be';
  const engine = new ByteEngine(rule, edges, { name: 'simd', createSweep: () => plainSweep(rule), vectors });
  return engine.bytes > MAX_ENGINE_BYTES ? 'it would take over 2 GB' : engine;
};

const FASTEST_FIRST: Record<EngineName, EngineFactory> = {
  simd: createSimdEngine,
  bitwise: (rule, edges) => createPackedEngine('bitwise', rule, edges),
  offsets: createOffsetsEngine,
  cpc: createCpcEngine,
};

/** Only a very thin board, under a rule that reaches far, has a margin of this many cells beyond its first ring. */
const MAX_GHOSTS = 2 ** 26;

function objection({ reach, tiling, varies }: Automaton, edges: Edges, width: number, height: number) {
  const joins = joinsOf(edges);
  const isFolded = edges === 'sphere' || edges === 'cross-surface';
  if (2 * (reach - 1) * (width + height) > MAX_GHOSTS) return `a reach of ${reach} needs a shorter board`;
  if (isFolded && reach > 1) return `it reaches ${reach} cells, and this grid serves only 1; a torus serves any`;
  if (!tiling) return;
  if (isFolded || joins?.kind === 'klein-bottle') return 'its lattice does not match across a twist; use a torus';
  // The two halves of a block must agree across a seam.
  if (!joins || tiling !== 'blocks') return;
  const shift = joins.shiftX || joins.shiftY || 0;
  if (varies && shift) return 'its blocks vary by place, and need a torus with no shift';
  if (width % 2 || height % 2 || shift % 2) return 'its blocks need an even width, height and shift';
}

/** Refuses a grid that cannot serve the rule's reach or lattice. */
function checkFit(rule: Automaton, edges: Edges, width: number, height: number): void {
  const reason = objection(rule, edges, width, height);
  if (!reason) return;
  const grid = typeof edges === 'function' ? 'custom' : (joinsOf(edges)?.kind ?? edges);
  throw new RangeError(
    `rule ${describe(rule.name)} cannot run on a ${width}×${height} board with ${grid} edges: ${reason}`,
  );
}

/** The map of these edges for a rule. It checks them, and that they can serve the rule. */
export function edgeMapFor(rule: Automaton, edges: Edges, width: number, height: number): EdgeMap {
  checkEdges(edges);
  checkFit(rule, edges, width, height);
  return compileEdges(edges, width, height, rule.reach, rule.states);
}

/** It checks the choice and the edges. */
export function createEngine(
  choice: EngineChoice,
  rule: Automaton,
  edges: Edges,
  width: number,
  height: number,
): Engine {
  checkChoice('engine', choice, ['auto', ...Object.keys(FASTEST_FIRST)]);
  const map = edgeMapFor(rule, edges, width, height);
  let made: Engine | string = '';
  for (const create of choice === 'auto' ? Object.values(FASTEST_FIRST) : [FASTEST_FIRST[choice]]) {
    made = create(rule, map);
    if (typeof made !== 'string') return made;
  }
  throw new RangeError(`engine "${choice}" cannot run ${describe(rule.name)}: ${made}; leave the engine to auto`);
}

/** Gives an engine a copy of these cells. It throws for a state that the rule, or a layer, lacks. */
export function loadEngine(
  engine: Engine,
  cells: Uint8Array,
  layers: readonly Uint8Array[],
  generation: number,
  seed: number,
): void {
  const { rule, edges } = engine;
  if (!engine.load(cells, layers)) {
    checkStates(rule, cells, edges.width);
    checkLayerStates(rule, layers, edges.width);
  }
  engine.generation = generation;
  engine.seed = seed;
}

/** What stays the same throughout a run. */
export interface RunConfig {
  readonly rule: Automaton;
  readonly edges: Edges;
  readonly choice: EngineChoice;
  readonly seed: number;
  readonly layers: readonly Uint8Array[];
}

/** An engine with a copy of this board. It checks the edges, the choice of engine and the cells. */
export function startEngine({ width, height, cells }: Board, generation: number, config: RunConfig): Engine {
  const { rule, edges, choice, seed, layers } = config;
  const engine = createEngine(choice, rule, edges, width, height);
  loadEngine(engine, cells, layers, generation, seed);
  return engine;
}

/**
 * Throws if one of the user's functions has changed an answer that is kept. An engine keeps none of a rule that it calls
 * for every cell, but whatever looks for cycles does.
 */
export function recheck({ rule, edges }: Pick<Engine, 'rule' | 'edges'>, looksForCycles = false): void {
  if (looksForCycles || rule.program || rule.compiled) rule.recheck?.();
  edges.recheck?.();
}

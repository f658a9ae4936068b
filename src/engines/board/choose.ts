import { compileEdges } from '../../board/edge-map';
import type { Edges } from '../../board/edges';
import type { Automaton } from '../../rules/automaton';
import { BEYOND_LIFE } from '../../rules/families';
import { checkStates } from '../../rules/rule';
import { checkChoice, describe } from '../../support/checks';
import { createBitwiseEngine } from './bitwise';
import { createCpcEngine } from './bytes/cpc';
import { createOffsetsEngine } from './bytes/offsets';
import type { Engine, EngineFactory, EngineName } from './engine';
import { checkFit } from './other-families';
import { createSimdEngine } from './simd';

/** An engine by name, or `auto` for the fastest that can run here. */
export type EngineChoice = EngineName | 'auto';

const FASTEST_FIRST: Record<EngineName, EngineFactory> = {
  simd: createSimdEngine,
  bitwise: createBitwiseEngine,
  offsets: createOffsetsEngine,
  cpc: createCpcEngine,
};

/** It checks the choice, and that it and the grid can serve the rule. */
export function createEngine(
  choice: EngineChoice,
  rule: Automaton,
  edges: Edges,
  width: number,
  height: number,
): Engine {
  checkChoice('engine', choice, ['auto', ...Object.keys(FASTEST_FIRST)]);
  if (BEYOND_LIFE) checkFit(rule, edges, width, height);
  const map = compileEdges(edges, width, height, rule.reach);
  let made: Engine | string = '';
  for (const create of choice === 'auto' ? Object.values(FASTEST_FIRST) : [FASTEST_FIRST[choice]]) {
    made = create(rule, map);
    if (typeof made !== 'string') return made;
  }
  throw new RangeError(`engine "${choice}" cannot run ${describe(rule.name)}: ${made}; leave the engine to auto`);
}

/** Gives an engine a copy of these cells, as of that generation. It throws for a state that the rule lacks. */
export function loadEngine(
  engine: Engine,
  rule: Automaton,
  cells: Uint8Array,
  width: number,
  generation: number,
): void {
  if (!engine.load(cells)) checkStates(rule, cells, width);
  engine.generation = generation;
}

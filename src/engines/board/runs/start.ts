import type { Board } from '../../../board/board';
import { checkEdges, type Edges } from '../../../board/edges';
import type { Automaton } from '../../../rules/automaton';
import { FieldEngine } from '../bytes/field-engine';
import { createEngine, type EngineChoice, loadEngine } from '../choose';
import type { PackedEngine } from '../packed/packed-engine';
import { FieldRun } from './field-run';
import { PackedRun } from './packed-run';
import type { Run } from './run';

/** What stays the same throughout a run. */
export interface Terms {
  readonly rule: Automaton;
  readonly edges: Edges;
  readonly choice: EngineChoice;
  readonly seed: number;
}

/** A run from a copy of this board. It checks the edges, the choice of engine and the cells, of which the highest may be known. */
export function startRun(
  { width, height, cells }: Board,
  generation: number,
  terms: Terms,
  highestState?: number,
): Run {
  const { rule, edges, choice, seed } = terms;
  checkEdges(edges);
  const engine = createEngine(choice, rule, edges, width, height);
  const run =
    engine instanceof FieldEngine ? new FieldRun(engine.plan, rule, seed) : new PackedRun(engine as PackedEngine, seed);
  if (run instanceof FieldRun && run.loadQuickly(cells, highestState)) run.engine.generation = generation;
  else loadEngine(run.engine, rule, cells, width, generation);
  return run;
}

// The engines that `step` keeps between calls, so that stepping a board again makes and allocates nothing.

import { checkEdges, type Edges, frozenEdges, sameEdges } from '../board/edges';
import { createEngine, type EngineChoice } from '../engines/board/choose';
import type { Engine } from '../engines/board/engine';
import type { Automaton } from '../rules/automaton';

/** An engine, and what it was made for. */
export interface Stepper {
  readonly width: number;
  readonly height: number;
  readonly rule: Automaton;
  readonly edges: Edges;
  readonly choice: EngineChoice;
  readonly engine: Engine;
  /** Whether a call is using it. A rule's own function may call `step`, which must then take another. */
  isBusy: boolean;
}

const STEPPERS_KEPT = 4;
/** An engine of more bytes than the first is kept only until a call for another, and one above the second is not kept. */
const LARGE = 8e6;
const HUGE = 64e6;

let steppers: Stepper[] = [];

export function keptStepper(
  width: number,
  height: number,
  rule: Automaton,
  edges: Edges,
  choice: EngineChoice,
): Stepper | undefined {
  for (let i = 0; i < steppers.length; i++) {
    const old = steppers[i];
    const isAlike = old.width === width && old.height === height && old.rule === rule && old.choice === choice;
    if (isAlike && !old.isBusy && sameEdges(old.edges, edges)) return old;
  }
}

/** A kept one, or else a new one. It checks the edges and the choice. */
export function stepperFor(
  width: number,
  height: number,
  rule: Automaton,
  edges: Edges,
  choice: EngineChoice,
): Stepper {
  checkEdges(edges);
  const kept = keptStepper(width, height, rule, edges, choice);
  if (kept) return kept;
  const engine = createEngine(choice, rule, edges, width, height);
  const stepper = { width, height, rule, edges: frozenEdges(edges), choice, engine, isBusy: false };
  steppers = steppers.filter((old) => old.engine.bytes <= LARGE).slice(0, STEPPERS_KEPT - 1);
  if (engine.bytes <= HUGE) steppers.unshift(stepper);
  return stepper;
}

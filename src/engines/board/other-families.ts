// What boards need only for rules beyond Life's family.

import type { EdgeMap } from '../../board/edge-map';
import { type Edges, joinsOf } from '../../board/edges';
import { type Automaton, siteAt } from '../../rules/automaton';
import { plainSweep } from '../../rules/sweep';
import { describe } from '../../support/checks';
import { FieldEngine, type FieldSweep } from './bytes/field-engine';
import type { Engine, EngineName } from './engine';

/** Only a very thin board, under a rule that reaches far, has a margin of this many cells beyond its first ring. */
const MAX_GHOSTS = 2 ** 26;

function objection({ reach, lattice, phases, varies }: Automaton, edges: Edges, width: number, height: number) {
  const joins = joinsOf(edges);
  const isFolded = edges === 'sphere' || edges === 'cross-surface';
  if (2 * (reach - 1) * (width + height) > MAX_GHOSTS) return `a reach of ${reach} needs a shorter board`;
  if (isFolded && reach > 1) return `it reaches ${reach} cells, and this grid serves only 1; a torus serves any`;
  if (lattice === 1) return;
  if (isFolded || joins?.kind === 'klein-bottle') return 'its lattice does not match across a twist; use a torus';
  // A lattice that moves is one of blocks, and the two halves of a block must agree across a seam.
  if (!joins || phases === 1) return;
  const shift = joins.shiftX || joins.shiftY || 0;
  if (varies && shift) return 'its blocks vary by place, and need a torus with no shift';
  if (width % 2 || height % 2 || shift % 2) return 'its blocks need an even width, height and shift';
}

/** Refuses a grid that cannot serve the rule's reach or lattice. */
export function checkFit(rule: Automaton, edges: Edges, width: number, height: number): void {
  const reason = objection(rule, edges, width, height);
  if (!reason) return;
  const grid = typeof edges === 'function' ? 'custom' : (joinsOf(edges)?.kind ?? edges);
  throw new RangeError(
    `rule ${describe(rule.name)} cannot run on a ${width}×${height} board with ${grid} edges: ${reason}`,
  );
}

/** The generation that `step` may take a board to be at, when it is not told. */
export function anyGeneration({ name, phases, varies }: Automaton): number {
  if (phases === 1 && !varies) return 0;
  throw new TypeError(
    `rule ${describe(name)} depends on the generation, so step needs the option from, the one that the board is at; ` +
      'or use createSimulation, which counts',
  );
}

/** An engine that runs the rule's own way over a field. For `simd` that is with vectors, which not every rule offers. */
export function ownSweepEngine(name: EngineName, rule: Automaton, edges: EdgeMap): Engine | undefined {
  const own = name === 'simd' ? rule.vectorSweep?.() : plainSweep(rule);
  if (!own) return;
  const { width, height, sourceOf } = edges;
  const corner = siteAt(0);
  // A function may join just one pair of edges, as a cylinder does.
  if (sourceOf(-1, 0) === width - 1) corner.wrapWidth = width;
  if (sourceOf(0, -1) === (height - 1) * width) corner.wrapHeight = height;
  const sweep: FieldSweep = (from, to, generation, seed) => {
    corner.generation = generation;
    corner.seed = seed;
    own(from, to, corner);
  };
  return new FieldEngine({ name, states: rule.states, edges, sweep });
}

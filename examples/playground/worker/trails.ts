// History and Super rules keep trails and marks in their even states. Only the odd states are alive.

import type { Session } from './session';
import { type AnyWorld, cellsOf } from './worlds';

const SUFFIX = /(History|Super)$/;
/** Past this many cells, a plane is too slow to go through for each frame. */
const MAX_CELLS_TO_COUNT = 2 ** 18;

/** The two-state rule that the live cells follow, if the session's rule keeps a trail. */
export const ruleUnderTrail = ({ world, settings }: Session) =>
  !settings.ruleFile && SUFFIX.test(world.rule.name) ? world.rule.name.replace(SUFFIX, '') : undefined;

/** How many cells are in each state, or undefined if there are too many to count. */
export function statesIn(world: AnyWorld): number[] | undefined {
  if (world.kind === 'simulation') return world.countStates();
  if (world.population > MAX_CELLS_TO_COUNT) return undefined;
  const counts = Array<number>(world.rule.states).fill(0);
  for (const { state } of cellsOf(world).cells()) counts[state]++;
  return counts;
}

/** The live cells, or undefined if they cannot be told from a trail in good time. */
export function livePopulation(session: Session): bigint | undefined {
  if (!ruleUnderTrail(session)) return BigInt(session.world.population);
  return statesIn(session.world)?.reduce((sum, count, state) => sum + BigInt(count * (state % 2)), 0n);
}

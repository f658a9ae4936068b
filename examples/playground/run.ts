// What is remembered of a run, for Reset and Back. It is stored as it is here.

import type { Call } from './jobs';
import type { CameraState, Settings, Snapshot, Summary } from './model';
import { figure } from './words';

export interface Run {
  /** Where it began. */
  readonly start?: { readonly snapshot: Snapshot; readonly camera: CameraState } | undefined;
  /** Points of it since it was last drawn on, earliest first. Any later generation can be computed from one again. */
  readonly waypoints: readonly Snapshot[];
}

export const NO_RUN: Run = { waypoints: [] };

/** Stepping back leaves a waypoint this far behind, so that the next steps are quick. */
const WAYPOINT_GAP = 64n;

/** The settings that decide what the cells do. The engine does not, nor on the plane the size of a random fill. */
function behaviourOf({ rule, ruleFile, edges, width, height }: Settings): string {
  return JSON.stringify([rule, ruleFile, edges, edges === 'unbounded' || edges === 'tube' || [width, height]]);
}

export const runAlike = (a: Settings, b: Settings) => behaviourOf(a) === behaviourOf(b);

/** The same run, so that going back through it keeps these settings. */
export function withSettings({ start, waypoints }: Run, changes: Partial<Settings>): Run {
  const changed = (snapshot: Snapshot) => ({ ...snapshot, settings: { ...snapshot.settings, ...changes } });
  return { start: start && { ...start, snapshot: changed(start.snapshot) }, waypoints: waypoints.map(changed) };
}

/** Life cannot run backwards, so an earlier generation is computed again, from the last waypoint before it. */
export async function computeGeneration(
  call: Call,
  waypoints: Run['waypoints'],
  present: Snapshot,
  target: bigint,
): Promise<{ summary: Summary; waypoints: Run['waypoints'] }> {
  const from = [...waypoints, present].findLast(({ generation }) => generation <= target);
  if (!from) {
    const { generation } = waypoints[0] ?? present;
    throw new RangeError(
      `This board was made or changed at generation ${figure(generation)}, so only Undo goes further back.`,
    );
  }
  if (from === present || target - from.generation < 2n * WAYPOINT_GAP)
    return { summary: await call('runTo', from, target), waypoints };
  await call('runTo', from, target - WAYPOINT_GAP);
  const near = await call('snapshot');
  return { summary: await call('runTo', near, target), waypoints: [waypoints[0], near] };
}

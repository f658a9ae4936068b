// What is remembered of a run, for Reset and Back. It is stored as it is here.

import type { CameraState, Settings, Snapshot } from './model';

export interface Run {
  /** Where it began. */
  readonly start?: { readonly snapshot: Snapshot; readonly camera: CameraState } | undefined;
  /** Points of it since it was last drawn on, earliest first. Any later generation can be computed from one again. */
  readonly waypoints: readonly Snapshot[];
}

export const NO_RUN: Run = { waypoints: [] };

/** The settings that decide what the cells do. The engine does not, nor on the plane the size of a random fill. */
function lawOf({ rule, ruleFile, edges, width, height }: Settings): string {
  return JSON.stringify([rule, ruleFile, edges, edges === 'unbounded' || edges === 'tube' || [width, height]]);
}

export const runAlike = (a: Settings, b: Settings) => lawOf(a) === lawOf(b);

/** The same run, so that going back through it keeps these settings. */
export function withSettings({ start, waypoints }: Run, changes: Partial<Settings>): Run {
  const changed = (snapshot: Snapshot) => ({ ...snapshot, settings: { ...snapshot.settings, ...changes } });
  return { start: start && { ...start, snapshot: changed(start.snapshot) }, waypoints: waypoints.map(changed) };
}

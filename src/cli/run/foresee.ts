// What must be known before a run starts, and takes a run of its own to know. The world itself is left alone.

import { type Box, createSimulation, type Settled, type Simulation, settle, type Universe } from 'flatlife';
import { Progress } from '../output/progress';
import type { Interruption } from '../output/signals';
import type { AnyWorld } from '../start';
import type { Plan } from './options';
import { runnerOf } from './runner';

/** Why a run stopped before its count was up. */
export type Ending = Pick<Settled, 'kind' | 'period'>;

/** How many generations a run will take at most, and why it then stops, if that is known. */
export interface Forecast {
  readonly generations: bigint;
  readonly ending?: Ending;
}

export const least = (a: bigint, b: bigint) => (a < b ? a : b);

function boxAround(boxes: readonly Box[]): Box {
  if (!boxes.length) return { x: 0, y: 0, width: 1, height: 1 };
  const x = Math.min(...boxes.map((box) => box.x)) - 1;
  const y = Math.min(...boxes.map((box) => box.y)) - 1;
  const right = Math.max(...boxes.map((box) => box.x + box.width)) + 1;
  const bottom = Math.max(...boxes.map((box) => box.y + box.height)) + 1;
  return { x, y, width: right - x, height: bottom - y };
}

/** Runs copies of a world ahead of it. */
export class Lookahead {
  /** The copy that ran last. If the run is cut short now, this holds the work that was done. */
  latest: AnyWorld;
  private readonly progress: Progress;

  constructor(
    private readonly world: AnyWorld,
    private readonly plan: Plan,
    private readonly interruption: Interruption,
  ) {
    this.latest = world;
    this.progress = new Progress(plan.generations);
  }

  private async advance(copy: AnyWorld, count: bigint): Promise<void> {
    const { progress, interruption, world } = this;
    const show = () => progress.show(BigInt(copy.generation) - BigInt(world.generation), 'generations searched');
    const signal = interruption.isCaught ? interruption.signal : undefined;
    this.latest = copy;
    await runnerOf(copy).advance(count, { signal, onProgress: progress.isWatched ? show : undefined });
    await interruption.check();
  }

  /** How many generations a universe takes to die out, if it does within the run. */
  private async generationsToExtinction(universe: Universe): Promise<bigint | undefined> {
    if (!universe.population) return 0n;
    const limit = this.plan.generations;
    let copy = universe.copy();
    // Leaps double until one ends with no cells, and then halve from the last generation that had some.
    for (let alive = 0n, leap = 1n, hasOvershot = false; alive < limit; ) {
      const before = copy.copy();
      const count = least(leap, limit - alive);
      await this.advance(copy, count);
      if (copy.population) {
        alive += count;
        if (!hasOvershot) leap *= 2n;
      } else if (count === 1n) return alive + 1n;
      else {
        copy = before;
        leap = count / 2n;
        hasOvershot = true;
      }
    }
    return undefined;
  }

  /** Where a board first enters a cycle that closes within the run. */
  private async settling(simulation: Simulation): Promise<Forecast | undefined> {
    const { rule, edges, engine, generation: start } = simulation;
    const { generations: limit, layers } = this.plan;
    const options = { rule, layers, edges, engine };
    if (!this.interruption.isCaught && !this.progress.isWatched) {
      // This is the quicker way, but it can neither be interrupted nor tell how far it is.
      const settled = settle(simulation.toBoard(), { ...options, from: start, limit: Number(limit) });
      return settled.kind === 'unknown'
        ? undefined
        : { generations: BigInt(settled.generation - start), ending: settled };
    }
    const copy = createSimulation(simulation.toBoard(), { ...options, generation: start, detectCycles: true });
    await this.advance(copy, limit);
    // A cycle is noticed up to a period after it closes.
    if (!copy.cycle) await this.advance(copy, least(limit, BigInt(Number.MAX_SAFE_INTEGER - copy.generation)));
    if (!copy.cycle) return undefined;
    const { generation, period } = copy.cycle;
    if (generation + period - start > limit) return undefined;
    const kind = period > 1 ? 'periodic' : copy.population ? 'still-life' : 'extinct';
    return { generations: BigInt(generation - start), ending: { kind, period } };
  }

  /** When `--stop-when` will end the run, as far as that can be told beforehand. */
  async forecast(): Promise<Forecast> {
    const { world } = this;
    const { stopWhen, generations } = this.plan;
    if (world.kind === 'universe' && stopWhen === 'extinct')
      return { generations: (await this.generationsToExtinction(world)) ?? generations };
    if (world.kind === 'simulation' && stopWhen === 'settled') return (await this.settling(world)) ?? { generations };
    return { generations };
  }

  /** The box that holds all the frames of a run: the board, or their part of the plane with a cell to spare. */
  async window(generations: bigint): Promise<Box> {
    const { world } = this;
    const { every } = this.plan;
    if (world.kind === 'simulation') return { x: 0, y: 0, width: world.width, height: world.height };
    const copy = world.copy();
    const boxes = [copy.bounds];
    for (let left = generations; left > 0n; left -= every) {
      await this.advance(copy, least(left, every));
      boxes.push(copy.bounds);
    }
    return boxAround(boxes.filter((box) => box !== null));
  }
}

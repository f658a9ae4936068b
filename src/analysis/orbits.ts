// Cells that return to their own shape when left alone, and the memory of those that have been seen before.

import { onPlane } from '../engines/plane/background';
import type { Automaton } from '../rules/automaton';
import { modulo } from '../support/arithmetic';
import { areSame, type Cells, matcherOf, moved, placeAt, placeOf, together, xOf, yOf } from './cells';
import { emptyOctagon, enclose, type Octagon, type Path, type Velocity } from './paths';
import { Runner } from './runner';

/** The most cells that an orbit may have, in all of its phases together. */
const MAX_CELLS = 2 ** 25;
/** The most work that goes on finding one, which takes a second or two. */
const MAX_WORK = 2 ** 26;
/** Only orbits as small as this are remembered, and only so many of them. */
const MAX_KEPT_CELLS = 2 ** 10;
const MAX_KEPT_ORBITS = 2 ** 12;

/** A shape that returns, moved by (dx, dy), after `period` generations. */
export interface Orbit extends Velocity {
  /** The shape, near the origin, and the phase of the rule in which it has it. */
  readonly start: Cells;
  readonly phase: number;
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
  /** For each generation of the period. */
  readonly populations: readonly number[];
  readonly octagon: Octagon;
  /** Those of each generation, if they are few. */
  readonly frames: readonly Cells[] | undefined;
}

/** An orbit in place: at generation `since` it is its start, moved to `place`. */
export interface Track extends Path {
  readonly orbit: Orbit;
  readonly place: number;
  readonly since: number;
}

export function trackOf(orbit: Orbit, place: number, since: number): Track {
  const { octagon, vx, vy } = orbit;
  return { orbit, place, since, octagon, vx, vy, x: xOf(place) - since * vx, y: yOf(place) - since * vy };
}

export function populationAt({ orbit, since }: Track, generation: number): number {
  return orbit.populations[modulo(generation - since, orbit.period)];
}

function hashOf(cells: Cells, origin: number, phase: number): number {
  let hash = phase;
  for (let i = 0; i < cells.length; i++) {
    const relative = cells[i] - origin;
    // The low 32 bits of a cell are its x and its state.
    hash = (Math.imul(hash ^ (hash >>> 15), 0x9e3779b1) + (yOf(relative) << 20) + (relative | 0)) | 0;
  }
  return hash >> 2;
}

/** Runs cells alone, under one rule. What it answers never depends on what it remembers. */
export class Tracer {
  /** The rule as the plane runs it, which differs under B0. */
  readonly rule: Automaton;
  /** Cells this close have a neighbour in common. */
  readonly gap: number;
  /** The work done so far, leaving out the finding of orbits, since that depends on what is remembered. */
  work = 0;
  private readonly runner: Runner;
  private readonly kept = new Map<number, Orbit>();

  constructor(readonly givenRule: Automaton) {
    this.rule = onPlane(givenRule).automaton;
    this.gap = 2 * this.rule.reach;
    this.runner = new Runner(this.rule);
  }

  /** The track of cells that return to their shape within `longest` generations. */
  trace(cells: Cells, generation: number, longest: number): Track | undefined {
    const { lattice, phases } = this.rule;
    const first = cells[0];
    // Under a block rule, a shape is the same only where it lies the same way among the blocks.
    const origin = placeOf(first) - placeAt(xOf(first) & (lattice - 1), yOf(first) & (lattice - 1));
    const phase = generation % phases;
    const hash = hashOf(cells, origin, phase);
    let orbit = this.kept.get(hash);
    if (orbit?.phase !== phase || !areSame(orbit.start, cells, origin)) {
      orbit = this.orbitOf(moved(cells, -origin), phase, longest);
      if (orbit?.frames) this.keep(hash, orbit);
    }
    return orbit && orbit.period <= longest ? trackOf(orbit, origin, generation) : undefined;
  }

  private keep(hash: number, orbit: Orbit): void {
    // The common shapes are back within a few soups.
    if (this.kept.size >= MAX_KEPT_ORBITS) this.kept.clear();
    this.kept.set(hash, orbit);
  }

  /** Runs cells until they return, and gives the population of each generation on the way, and how far they moved. */
  private returnOf(start: Cells, phase: number, longest: number): Pick<Orbit, 'populations' | 'dx' | 'dy'> | undefined {
    const { runner } = this;
    const { reach, phases, lattice } = this.rule;
    runner.load(start, phase);
    const from = runner.bounds();
    // What grows or spreads past these is taken never to come back.
    const maxCells = 16 * start.length + 256 * reach ** 2;
    const widest = 4 * (from.width + from.height) + 256 * reach;
    const isBack = matcherOf(start, (cell) => runner.has(cell));
    const populations = [start.length];
    for (let total = start.length; populations.length <= longest && total <= MAX_CELLS && runner.work <= MAX_WORK; ) {
      runner.advance(1);
      const population = runner.population();
      const age = populations.length;
      if (population === start.length && age % phases === 0) {
        const { x, y, width, height } = runner.bounds();
        const [dx, dy] = [x - from.x, y - from.y];
        if (dx % lattice === 0 && dy % lattice === 0 && isBack(placeAt(dx, dy))) return { populations, dx, dy };
        if (width + height > widest) break;
      }
      if (!population || population > maxCells || (age > 2 && runner.isAsleep)) break;
      populations.push(population);
      total += population;
    }
    this.work += runner.work;
    return undefined;
  }

  private orbitOf(start: Cells, phase: number, longest: number): Orbit | undefined {
    const found = this.returnOf(start, phase, longest);
    if (!found) return undefined;
    const { populations, dx, dy } = found;
    const period = populations.length;
    const [vx, vy] = [dx / period, dy / period];
    const octagon = emptyOctagon();
    const frames: Cells[] | undefined = populations.reduce((a, b) => a + b) <= MAX_KEPT_CELLS ? [] : undefined;
    let age = 0;
    for (const frame of this.framesOf({ start, phase, period, frames: undefined })) {
      enclose(octagon, frame, age * vx, age * vy);
      frames?.push(frame);
      age++;
    }
    return { start, phase, period, dx, dy, vx, vy, populations, octagon, frames };
  }

  /** The cells of each generation of a period. Nothing may be traced until the last has been taken. */
  *framesOf({ start, phase, period, frames }: Pick<Orbit, 'start' | 'phase' | 'period' | 'frames'>): Generator<Cells> {
    if (frames) return yield* frames;
    yield start;
    if (period > 1) this.runner.load(start, phase);
    for (let age = 1; age < period; age++) {
      this.runner.advance(1);
      yield this.runner.cells();
    }
  }

  /** Where a track's cells are at any generation, earlier or later. */
  cellsAt({ orbit, place, since }: Track, generation: number): Cells {
    const age = modulo(generation - since, orbit.period);
    const periods = (generation - since - age) / orbit.period;
    const frame = orbit.frames?.[age] ?? this.after(orbit.start, orbit.phase, age);
    return moved(frame, place + placeAt(periods * orbit.dx, periods * orbit.dy));
  }

  allAt(tracks: readonly Track[], generation: number): Cells {
    return together(tracks.map((track) => this.cellsAt(track, generation)));
  }

  /** What cells that are alone at one generation are some generations later. */
  after(cells: Cells, generation: number, generations: number): Cells {
    if (!generations) return cells;
    this.runner.load(cells, generation);
    this.runner.advance(generations);
    const later = this.runner.cells();
    this.work += this.runner.work;
    return later;
  }
}

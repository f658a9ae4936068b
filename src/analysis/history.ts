import { getOrCreate } from '../support/cache';
import { areSame, type Cells } from './cells';
import { type Orbit, populationAt, type Tracer, type Track } from './orbits';
import { Runner } from './runner';

/** A snapshot is taken each time that the run has grown longer by this factor. */
const SNAPSHOT_SPACING = 1.25;
const FIRST_SNAPSHOT = 256;

/** A run that remembers the population at every age, and enough snapshots to get back to any age cheaply. */
export class History {
  readonly populations: number[];
  private readonly runner: Runner;
  private readonly snapshots: { readonly age: number; readonly cells: Cells }[];
  private nextSnapshot = FIRST_SNAPSHOT;

  /** Ages count from `start`, the generation of the first cells. */
  constructor(
    readonly tracer: Tracer,
    cells: Cells,
    private readonly start: number,
  ) {
    this.runner = new Runner(tracer.rule);
    this.runner.load(cells, start);
    this.populations = [cells.length];
    this.snapshots = [{ age: 0, cells }];
  }

  get age(): number {
    return this.populations.length - 1;
  }

  get generation(): number {
    return this.start + this.age;
  }

  get population(): number {
    return this.populations[this.age];
  }

  get work(): number {
    return this.runner.work;
  }

  cells(): Cells {
    return this.runner.cells();
  }

  step(): void {
    this.runner.advance(1);
    this.populations.push(this.runner.population());
    if (this.age < this.nextSnapshot) return;
    this.snapshots.push({ age: this.age, cells: this.cells() });
    this.nextSnapshot = this.age * SNAPSHOT_SPACING;
  }

  /** The first age from which the population is that of these tracks, which were all found in one generation. */
  private countedFrom(tracks: readonly Track[]): number {
    const byOrbit = new Map<Orbit, Track[]>();
    for (const track of tracks) getOrCreate(byOrbit, track.orbit, () => []).push(track);
    const kinds = [...byOrbit.values()];
    const predicted = (age: number) =>
      kinds.reduce((sum, alike) => sum + alike.length * populationAt(alike[0], this.start + age), 0);
    let { age } = this;
    while (age && this.populations[age - 1] === predicted(age - 1)) age--;
    return age;
  }

  /** The first age from which the pattern has been just these tracks, as it is now. */
  settledSince(tracks: readonly Track[]): number {
    const { tracer, start } = this;
    // The count may be right before the cells are, so the answer lies from `early` to `late`, and is mostly `early`.
    let early = this.countedFrom(tracks);
    let late = this.age;
    let known = this.snapshots.filter(({ age }) => age <= early).pop() ?? this.snapshots[0];
    for (let leap = 0; early < late; leap = 2 * leap + 1) {
      const age = early + Math.min(leap, Math.floor((late - early) / 2));
      const cells = tracer.after(known.cells, start + known.age, age - known.age);
      if (areSame(cells, tracer.allAt(tracks, start + age))) {
        late = age;
      } else {
        early = age + 1;
        known = { age, cells };
      }
    }
    return early;
  }
}

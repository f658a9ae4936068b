// Runs a soup until it is shown to have settled.
//
// Half of the work of a Life soup would go on gliders that left long ago. So a spaceship that is well clear of all else
// is taken off the plane, and followed by its track alone. It is put back before anything could reach it.

import { OutOfRoom } from '../engines/plane/engine';
import { type Cells, placeOf } from './cells';
import { populationAt, type Tracer, type Track } from './orbits';
import { mayMeet, type Path, pathOfBox } from './paths';
import type { Runner } from './runner';
import { periodicityOf, steadyFrom } from './series';
import { limitsFor, type SearchLimits, survey } from './survey';

/** Ships are first looked for in this generation, and again each time that the run has grown longer by this factor. */
const FIRST_LOOK = 1000;
const LOOK_SPACING = 1.2;
/** Ships that are larger or slower to repeat are rare, and stay on the plane. */
const MAX_SHIP_TILES = 6;
const MAX_SHIP_PERIOD = 8;

/** Runs what a runner holds, with the same cells in every generation, but without stepping the ships that have escaped. */
class EscapeRunner {
  /** No two of these ever meet. */
  private ships: Track[] = [];
  private nextLook = FIRST_LOOK;

  constructor(
    private readonly tracer: Tracer,
    private readonly runner: Runner,
  ) {}

  population(): number {
    const { runner } = this;
    return this.ships.reduce((sum, ship) => sum + populationAt(ship, runner.generation), runner.population());
  }

  /** The tracks of all that there is, if a survey shows it to have settled. */
  ash(limits?: SearchLimits): readonly Track[] | undefined {
    const { runner, tracer, ships } = this;
    const { tracks, isSettled } = survey(tracer, runner.cells(), runner.generation, limits);
    const isHit = (ship: Track) => tracks.some((track) => mayMeet(ship, track, tracer.gap, runner.generation));
    return isSettled && !ships.some(isHit) ? tracks.concat(ships) : undefined;
  }

  advance(generations: number): void {
    const { runner, tracer } = this;
    // From further off than this, nothing on the plane can touch a ship in that time.
    const safeDistance = tracer.gap + generations * tracer.rule.reach;
    const isTimeToLook = runner.generation >= this.nextLook;
    if (isTimeToLook) this.putBackNear(this.takeOffClear(safeDistance), safeDistance, generations);
    else if (this.ships.length) this.putBackNear(pathOfBox(runner.extent()), safeDistance, generations);
    runner.advance(generations);
    // The tiles that ships were taken from would count in the extent.
    if (isTimeToLook) runner.freeBlankTiles();
  }

  private shipIn(tiles: number[]): Track | undefined {
    const { runner, tracer } = this;
    const cells = tiles.length <= MAX_SHIP_TILES ? runner.cells(tiles) : [];
    const track = cells.length ? tracer.trace(cells, runner.generation, MAX_SHIP_PERIOD) : undefined;
    return track?.vx || track?.vy ? track : undefined;
  }

  /** Takes off the ships that are leaving all else behind, and returns what holds the cells that remain. */
  private takeOffClear(distance: number): Path {
    const { runner, tracer, ships } = this;
    const { generation } = runner;
    this.nextLook = generation * LOOK_SPACING;
    runner.freeBlankTiles();
    const found = runner.clusters().map((tiles) => ({ tiles, ship: this.shipIn(tiles) }));
    const others = pathOfBox(runner.extent(found.flatMap(({ tiles, ship }) => (ship ? tiles : []))));
    const vacated: number[] = [];
    for (const { tiles, ship } of found) {
      if (!ship || mayMeet(ship, others, distance, generation)) continue;
      if (ships.some((other) => mayMeet(ship, other, tracer.gap, generation))) continue;
      ships.push(ship);
      runner.put(tracer.cellsAt(ship, generation).map(placeOf));
      vacated.push(...tiles);
    }
    return pathOfBox(runner.extent(vacated));
  }

  private putBackNear(others: Path, distance: number, generations: number): void {
    const { runner, tracer } = this;
    const { generation } = runner;
    this.ships = this.ships.filter((ship) => {
      const isNear = mayMeet(ship, others, distance, generation, generation + generations);
      if (isNear) runner.put(tracer.cellsAt(ship, generation));
      return !isNear;
    });
  }
}

/** The population is counted this often, since nearly all ash has a period that divides it. */
const STRIDE = 24;
/** How many counts in a row must stay the same before the ash is looked at. */
const EQUAL_COUNTS = 2;
/** From this many counts on, longer periods are looked for too. */
const FIRST_PERIOD_SEARCH = 48;
const LAST_GENERATION = 100_000;
/** A soup that has grown steadily for this many counts is given up, as a gun or a puffer. */
const MAX_GROWING_COUNTS = 250;
/** For each 16×16 of a soup. It is a few times what Life's longest-lived need. */
const MAX_WORK = 2 ** 24;

/** For each 16×16 of a soup, Life's longest-lived stay well within this. What explodes soon passes it. */
const maxCellsAt = (generation: number) => Math.min(2000 + generation, 8000);

function runToAsh(tracer: Tracer, runner: Runner, squares: number): readonly Track[] | undefined {
  const soup = new EscapeRunner(tracer, runner);
  const counts = [soup.population()];
  for (
    let equalCounts = 0, equalCountsWanted = EQUAL_COUNTS, nextLook = FIRST_PERIOD_SEARCH;
    runner.generation < LAST_GENERATION;
  ) {
    soup.advance(STRIDE);
    const population = soup.population();
    if (population > squares * maxCellsAt(runner.generation) || runner.work > squares * MAX_WORK) break;
    if (population === counts[counts.length - 1]) equalCounts++;
    else {
      equalCounts = 0;
      equalCountsWanted = EQUAL_COUNTS;
    }
    counts.push(population);

    if (equalCounts === equalCountsWanted) {
      const ash = soup.ash();
      if (ash) return ash;
      equalCountsWanted *= 2;
    } else if (counts.length >= nextLook) {
      const periodicity = periodicityOf(counts);
      if (periodicity?.grows && counts.length - steadyFrom(counts, periodicity.period) > MAX_GROWING_COUNTS) break;
      const ash = periodicity && !periodicity.grows && soup.ash(limitsFor(STRIDE * periodicity.period));
      if (ash) return ash;
      nextLook = counts.length * 1.5;
    }
  }
  return undefined;
}

/** What a soup settles into, if it does. `squares` is the size of its frame, in squares of 16×16. */
export function ashOf(tracer: Tracer, runner: Runner, soup: Cells, squares: number): readonly Track[] | undefined {
  try {
    runner.load(soup, 0);
    return runToAsh(tracer, runner, squares);
  } catch (error) {
    if (error instanceof OutOfRoom) return undefined;
    throw error;
  }
}

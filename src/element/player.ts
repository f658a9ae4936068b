// Runs a world against the clock, and keeps its picture up to date.

import { advanceAsync } from 'flatlife';
import type { Size } from './camera';
import type { AnyWorld, Scene } from './markup';
import { Painter } from './painter';

/** A longer gap between turns, in milliseconds, is a rest or an overload, and is not made up for. */
const MAX_GAP = 250;
const MIN_STRIDE = 16;

/** Runs as many of these generations as fit in the first piece of `advanceAsync`, which is about 20 ms, and says how many. */
function advanceBriefly(world: AnyWorld, generations: number): Promise<number> {
  return new Promise((resolve, reject) => {
    const enough = new AbortController();
    const onProgress = (done: number | bigint) => {
      enough.abort();
      resolve(Number(done));
    };
    advanceAsync(world, generations, { signal: enough.signal, onProgress }).catch(reject);
  });
}

export class Player {
  readonly world: AnyWorld;
  readonly #painter: Painter;
  /** The scene as it began, for a reset. It is never run. */
  readonly #start: Scene;
  /** The part of a generation that has fallen due. */
  #due = 0;
  /** The most to ask for in one turn. It follows the pace, since a universe refuses a run that would take it days. */
  #stride = MIN_STRIDE;
  #lastTurn: number | undefined;
  #isPictureStale = true;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    { world, name }: Scene,
    start: Scene = { world: world.copy(), name },
  ) {
    this.world = world;
    this.#painter = new Painter(canvas, world);
    this.#start = start;
  }

  get name(): string {
    return this.#start.name ?? `A pattern under the rule ${this.world.rule.name}`;
  }

  /** The generation and the population, in words. */
  get figures(): string {
    const { generation, population } = this.world;
    const cells = Number(population) === 1 ? 'cell' : 'cells';
    return `Generation ${generation.toLocaleString('en')}, ${population.toLocaleString('en')} ${cells}`;
  }

  get aspectRatio(): number {
    return this.#painter.aspectRatio;
  }

  /** Has the next turn paint, even if it runs nothing. */
  invalidate(): void {
    this.#isPictureStale = true;
  }

  restarted(): Player {
    return new Player(this.canvas, { world: this.#start.world.copy() }, this.#start);
  }

  /** Runs what has fallen due by `now` at this speed, which is 0 for a pause. It says whether it painted. */
  async takeTurn(now: number, speed: number, size: Size): Promise<boolean> {
    const elapsed = Math.min(now - (this.#lastTurn ?? now), MAX_GAP);
    this.#lastTurn = speed ? now : undefined;
    this.#due += (elapsed * speed) / 1000;
    const generations = Math.floor(this.#due);
    this.#due -= generations;
    if (generations) {
      const done = await advanceBriefly(this.world, Math.min(generations, this.#stride));
      this.#stride = Math.max(4 * done, MIN_STRIDE);
    }
    if (!generations && !this.#isPictureStale && !this.#painter.isGliding) return false;
    this.#isPictureStale = false;
    this.#painter.paint(size, speed ? elapsed : Infinity);
    return true;
  }
}

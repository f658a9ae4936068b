// What the engines' work costs, in about nanoseconds on one core of a recent x86.
//
// Engines count their work with these figures and never read a clock, so the same calls make the same choices on any
// machine. A figure that is out by half changes little. Each comment names the benchmark that shows when it is wrong.

/** Tiles. `npm run bench -- auto` times them on soups and machines, where the counted work should match the time. */
export const TILE_COSTS = {
  /** A generation with no tiles at all, and what each tile adds to it even while it sleeps. */
  generation: 30,
  sleeper: 1 / 16,
  /** Each gate and input of a circuit, for one packed tile. */
  vectorGate: 1.25,
  plainGate: 60,
  /** Each cell of a byte tile. Only rules of reach 1 are ever weighed against HashLife. */
  byteCell: 8,
  /** A tile that walks a diagram, each step of the walks of eight of its cells, and a guess at a whole tile's cost. */
  diagramTile: 70,
  walkStep: 5,
  unmeasuredDiagramTile: 200,
  /** What each awake tile adds beyond the first so many. */
  cacheMiss: 90,
  tilesInCache: 8192,
  /** A generation of a tube, each place along its edges that is awake, and each ghost. The same suite has a tube. */
  tubeGeneration: 400,
  tubePlace: 1000,
  ghost: 200,
};

/** A generation of so many tiles that are awake. The more of them outgrow the cache, the more wait on memory. */
export function tilePace(awake: number, tileCost: number): number {
  return awake * tileCost + Math.max(awake - TILE_COSTS.tilesInCache, 0) * TILE_COSTS.cacheMiss;
}

/** What working out one task costs HashLife. */
export interface TaskCosts {
  readonly wholeLeap: number;
  readonly shortLeap: number;
  /** Running four leaves. */
  readonly base: number;
}

/** HashLife on a circuit of so many gates and inputs. `npm run bench -- golly` times it on Life's large patterns. */
export function circuitTaskCosts(gates: number, hasKernel: boolean): TaskCosts {
  return hasKernel
    ? { wholeLeap: 220, shortLeap: 500, base: 80 + 6 * gates }
    : { wholeLeap: 500, shortLeap: 1200, base: 200 * gates };
}

/** HashLife on a rule that takes so many look-ups for four leaves. The same suite times it on rule tables. */
export function cellTaskCosts(reads: number, hasKernel: boolean): TaskCosts {
  return hasKernel
    ? { wholeLeap: 220, shortLeap: 500, base: 100 + (reads >> 1) }
    : { wholeLeap: 500, shortLeap: 1200, base: 5 * reads };
}

/**
 * So many words go in and out of WebAssembly's memory in the time that one task loses by running in JavaScript. It shows
 * when twenty universes on HashLife take a generation each in turn.
 */
export const WORDS_MOVED_A_TASK = 128;

/** HashLife's garbage collection, from the same runs under a small `maxMemory`. `start` covers resuming the leap. */
export const COLLECTION_COSTS = { start: 40_000, record: 10, liveRecord: 100 };

/** Handing a pattern from either engine to the other. It shows in the short runs of `npm run bench -- auto`. */
export function handoverCost(tiles: number, cells: number): number {
  return 3000 * tiles + 50 * cells;
}

// Boards, in cell updates. `npm run bench -- costs` times what compiling takes, and `engines` what it gains.

/** Deriving and compiling a rule's kernels takes about as long as this many on `offsets`. */
export const UPDATES_TO_REPAY_COMPILING = 1 << 18;
/** Over this many, a Life-like rule's own circuit saves as much beside the common kernel as it costs to make. */
export const UPDATES_TO_REPAY_CIRCUIT = 1 << 26;

/** The cells within a range, in reading order and without the middle. */
interface NeighbourhoodShape {
    /** A circle has x² + y² ≤ range² + range. A hexagon is sheared, as Golly's is, and a row is one-dimensional. */
    readonly shape: 'square' | 'diamond' | 'circle' | 'hexagon' | 'row';
    /** How far it reaches: 1 to 500. */
    readonly range: number;
    /** Leaves out the same shape at this smaller range, which makes a ring. Default 0. */
    readonly inner?: number | undefined;
}
/**
 * Which cells are a cell's neighbours: all eight, the four beside it, all but north-east and south-west, a shape with a
 * range, or a list of `[dx, dy]`.
 */
type Neighbourhood = 'moore' | 'von-neumann' | 'hexagonal' | NeighbourhoodShape | readonly (readonly number[])[];

/** A rule that is ready to run, from {@link parseRule} or its kin. Unless it holds a function, it is plain, cloneable data. */
interface Rule {
    /** The canonical spelling, such as `B3/S23` or `345/2/4`, or the name that a rule of your own was given. */
    readonly name: string;
    /** How many states a cell has: 2 to 256. */
    readonly states: number;
    /** Red, green and blue for each state, if the rule has colours of its own. */
    readonly palette?: readonly (readonly [red: number, green: number, blue: number])[] | undefined;
    /** What each state is called, if the rule says. */
    readonly stateNames?: readonly string[] | undefined;
    /** For a rule from a function: whether its answers are tabulated, so that it is not called for every cell. */
    readonly compiled?: boolean | undefined;
}
/** A Life-like rule as the neighbour counts, 0 to 8, on which a cell is born and survives. */
interface NeighbourCounts {
    /** Your own label. The counts alone decide the rule, and its canonical name. */
    readonly name?: string | undefined;
    /** The counts on which a dead cell comes alive. */
    readonly birth: readonly number[];
    /** The counts on which a live cell stays alive. */
    readonly survival: readonly number[];
}
/** A rule string or name such as `'B36/S23'` or `'HighLife'`, a {@link Rule}, or `{ birth, survival }`. */
type RuleLike = string | Rule | NeighbourCounts;

/**
 * Plain data, like `ImageData`: cell (x, y) is `cells[y * width + x]`.
 * 0 is dead, 1 is alive, and 2 and up are a rule's further states.
 * Boards that flatlife makes are `Board<ArrayBuffer>`: they own their buffer, so it can be transferred.
 */
interface Board<Backing extends ArrayBufferLike = ArrayBufferLike> {
    /** How many cells a row has. */
    readonly width: number;
    /** How many rows there are. */
    readonly height: number;
    /** The state of each cell, row by row from the top left. */
    readonly cells: Uint8Array<Backing>;
}
/** A board, or a bare array that stands for a board 32 wide. */
type BoardLike = Board | Uint8Array;
/**
 * A board of up to 2^28 cells. It is empty, or has the state that `stateAt` gives for each place, asked in reading order.
 *
 * @example
 * const empty = createBoard(64, 48);
 * const disc = createBoard(9, 9, (x, y) => (Math.hypot(x - 4, y - 4) < 4.5 ? 1 : 0));
 */
declare function createBoard(width?: number, height?: number, stateAt?: (x: number, y: number) => number): Board<ArrayBuffer>;

/** Every {@link EdgeName}, for a menu. */
declare const edgeNames: readonly EdgeName[];
/**
 * - `dead-outside`: cells beyond the edge count as dead.
 * - `dead-border`: the board's own outer ring is dead after every step.
 * - `alive-outside`: cells beyond the edge count as alive.
 * - `torus`, `klein-bottle`, `cross-surface`, `sphere`: the edges are joined. A sphere is square.
 */
type EdgeName = 'dead-outside' | 'dead-border' | 'alive-outside' | 'torus' | 'klein-bottle' | 'cross-surface' | 'sphere';
/** Golly's shifted and twisted grids. At most one pair of edges is shifted: on a Klein bottle, the twisted pair. */
interface JoinedEdges {
    /** The surface that the joined edges make. */
    readonly kind: 'torus' | 'klein-bottle';
    /** Which edges of a Klein bottle join reversed: `horizontal` is top and bottom. Default `vertical`, left and right. */
    readonly twist?: 'horizontal' | 'vertical' | undefined;
    /** How far the top and bottom edges slide along each other, as in Golly's `:T30+5,20`. */
    readonly shiftX?: number | undefined;
    /** How far the left and right edges slide along each other, as in Golly's `:T30,20+5`. */
    readonly shiftY?: number | undefined;
}
/**
 * Says what stands at (x, y), which lies outside the board but within the rule's reach: the board's cell at `[x, y]`, a
 * fixed state, or null for a dead cell. Its answers are remembered for each size, so they must depend on the arguments alone.
 */
type EdgePolicy = (x: number, y: number, width: number, height: number) => readonly [number, number] | number | null;
/** What lies beyond the edges of a board. */
type Edges = EdgeName | JoinedEdges | EdgePolicy;

/** The ways to compute a generation. All give identical cells. */
type EngineName = 'offsets' | 'cpc' | 'bitwise' | 'simd';
/** Every {@link EngineName}, for a menu. */
declare const engineNames: readonly EngineName[];

/** An engine by name, or `auto` for the fastest that can run here. */
type EngineChoice = EngineName | 'auto';

/** A board for each of a rule's inputs of the kind `layer`, under that input's name. */
type Layers = Readonly<Record<string, BoardLike>>;

/** How a bounded board runs. */
interface RunOptions {
    /** Default `'B3/S23'`, Conway's Life. */
    rule?: RuleLike | undefined;
    /** Default `'dead-outside'`. */
    edges?: Edges | undefined;
    /** Default `'auto'`. All engines give identical cells. */
    engine?: EngineChoice | undefined;
    /** A board for each of the rule's layers, under its input's name, and of the same size as the one that runs. */
    layers?: Layers | undefined;
}
/** Options of {@link step}. */
interface StepOptions extends RunOptions {
    /** How many generations to run, 0 or more. Default 1. */
    generations?: number | undefined;
    /** The board to write to and return, so that nothing is allocated. It may be the input. */
    into?: BoardLike | undefined;
    /** The generation that the board is at. A rule with blocks, chance or any other use for it needs it, and other rules ignore it. */
    from?: number | undefined;
    /** What a rule's chance depends on: a whole number, 0 or more. Default 0. */
    seed?: number | undefined;
}

/**
 * The next generation of a board, of the kind that it was given: a bare array is a board 32 wide.
 * The input is left alone, unless it is also `into`.
 *
 * @example
 * cells = step(cells, { edges: 'torus' });
 * step(board, { rule: 'B36/S23', generations: 100, into: board });
 */
declare function step$1<Into extends BoardLike>(board: BoardLike, options: StepOptions & {
    into: Into;
}): Into;
declare function step$1(board: Uint8Array, options?: StepOptions): Uint8Array<ArrayBuffer>;
declare function step$1(board: Board, options?: StepOptions): Board<ArrayBuffer>;
declare function step$1(board: BoardLike, options?: StepOptions): Board<ArrayBuffer> | Uint8Array<ArrayBuffer>;

/**
 * Where cell (x, y) lies in a board's `cells`. At width 32 that is `(y << 5) + x`. It checks no bounds.
 *
 * @example
 * board.cells[cellIndex(3, 2, board.width)] = 1;
 */
declare function cellIndex(x: number, y: number, width?: number): number;
/**
 * What to add to a cell's index to reach its neighbours, in reading order. At width 32: −33, −32, −31, −1, 1, 31, 32, 33.
 *
 * @example
 * const around = neighbourOffsets(board.width).map((offset) => board.cells[index + offset]);
 */
declare function neighbourOffsets(width?: number): number[];
/**
 * The state of cell (x, y). Throws outside the board.
 *
 * @example
 * const isAlive = getCell(board, 3, 2) === 1;
 */
declare function getCell(board: BoardLike, x: number, y: number): number;
/**
 * Sets cell (x, y) to a state from 0 to 255, in place. Throws outside the board.
 *
 * @example
 * setCell(board, 3, 2, 1);
 */
declare function setCell(board: BoardLike, x: number, y: number, state: number): void;
/**
 * How many cells are not 0.
 *
 * @example
 * const isExtinct = population(step(board)) === 0;
 */
declare function population(board: BoardLike): number;
/**
 * How many cells are in each state, from 0 up to the highest that the board has.
 *
 * @example
 * const [empty, trees = 0, fires = 0] = countStates(forest);
 */
declare function countStates(board: BoardLike): number[];

/** Options of {@link randomBoard}. */
interface RandomBoardOptions {
    /** Default 32. */
    width?: number | undefined;
    /** Default 16. */
    height?: number | undefined;
    /** The chance that a cell is alive, from 0 to 1. Default 0.5. */
    density?: number | undefined;
    /** In place of `density`, the proportions of the states from 0 up: `[8, 1, 1]` makes a tenth of the cells 1, and a tenth 2. */
    weights?: ArrayLike<number> | undefined;
    /** How many cells at the rim stay dead. Default 0. */
    margin?: number | undefined;
    /** A whole number, 0 or more. The same seed gives the same board in every release. Default: a new one each time. */
    seed?: number | undefined;
}
/**
 * Marsaglia's generator (shifts 13, 17, 5): each call returns the next unsigned 32-bit value. `seed` is 1 to 2^32 − 1.
 *
 * @example
 * const next = xorshift32(1);
 * const fraction = next() / 2 ** 32;
 */
declare function xorshift32(seed: number): () => number;
/**
 * A board filled at random, or reproducibly from a `seed`.
 *
 * @example
 * const soup = randomBoard({ width: 256, height: 256, density: 0.3, seed: 1 });
 * const forest = randomBoard({ width: 256, height: 256, weights: [40, 59, 1] });
 */
declare function randomBoard(options?: RandomBoardOptions): Board<ArrayBuffer>;

/** Options of {@link findRegions}. */
interface FindRegionsOptions {
    /** The state of the cells that make up regions, which may be 0. Default: every state but 0, all counted alike. */
    state?: number | undefined;
    /** Two cells are connected if either is the other's neighbour. Default `'moore'`. */
    neighbourhood?: Neighbourhood | undefined;
    /** Regions go on across edges that are joined. Default `'dead-outside'`. */
    edges?: Edges | undefined;
}
/** What {@link findRegions} returns. */
interface Regions {
    /** Each cell's region, laid out as the board's `cells` are, or −1 outside any. Regions count from 0 in reading order. */
    readonly labels: Int32Array<ArrayBuffer>;
    /** How many cells each region has. */
    readonly sizes: number[];
}
/**
 * The connected regions of a board: its islands, caves or clusters.
 *
 * @example
 * const { labels, sizes } = findRegions(cave, { state: 0, neighbourhood: 'von-neumann' });
 * const isReachable = labels[start] === labels[exit];
 */
declare function findRegions(source: BoardLike, options?: FindRegionsOptions): Regions;

/** Text that cannot be read as a pattern or a rule. The message ends with the place. */
declare class ParseError extends Error {
    /** Always `'ParseError'`. */
    readonly name = "ParseError";
    /** What is wrong, without the place. */
    readonly reason: string;
    /** The line of the fault, from 1. */
    readonly line: number;
    /** The column of the fault, from 1. */
    readonly column: number;
    constructor(reason: string, line: number, column: number);
    /** True for a `ParseError` from `import` or from `require`. A subclass tests its own instances as usual. */
    static [Symbol.hasInstance](value: unknown): boolean;
}

/**
 * Reads a rule of Life's family: `HighLife`, `B3/S23`, `23/3`, `B2/S34H`, `B2-a/S12`, `345/2/4` or `MAP…`.
 *
 * @example
 * parseRule('HighLife'); // { name: 'B36/S23', states: 2 }
 * @throws {ParseError} for any other text.
 */
declare function parseRule(rule: RuleLike): Rule;
/**
 * The next generation of a board, as the main entry's `step` gives it.
 *
 * @example
 * cells = step(cells, { edges: 'torus' });
 */
declare const step: typeof step$1;

export { type Board, type BoardLike, type EdgeName, type EdgePolicy, type Edges, type EngineChoice, type EngineName, type FindRegionsOptions, type JoinedEdges, type NeighbourCounts, ParseError, type RandomBoardOptions, type Regions, type Rule, type RuleLike, type RunOptions, type StepOptions, cellIndex, countStates, createBoard, edgeNames, engineNames, findRegions, getCell, neighbourOffsets, parseRule, population, randomBoard, setCell, step, xorshift32 };

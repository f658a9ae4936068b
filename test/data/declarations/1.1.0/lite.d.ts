/**
 * Plain data, like `ImageData`: cell (x, y) is `cells[y * width + x]`.
 * 0 is dead, 1 is alive, and 2 and up are a rule's further states.
 * Boards that flatlife makes are `Board<ArrayBuffer>`: they own their buffer, so it can be transferred.
 */
interface Board<Backing extends ArrayBufferLike = ArrayBufferLike> {
    readonly width: number;
    readonly height: number;
    readonly cells: Uint8Array<Backing>;
}
/** A board, or a bare array that stands for a board 32 wide. */
type BoardLike = Board | Uint8Array;
/** An empty board of up to 2^28 cells. */
declare function createBoard(width?: number, height?: number): Board<ArrayBuffer>;

/** Where cell (x, y) lies in a board's `cells`. At width 32 that is `(y << 5) + x`. It checks no bounds. */
declare function cellIndex(x: number, y: number, width?: number): number;
/** What to add to a cell's index to reach its neighbours, in reading order. At width 32: −33, −32, −31, −1, 1, 31, 32, 33. */
declare function neighbourOffsets(width?: number): number[];
/** The state of cell (x, y). Throws outside the board. */
declare function getCell(board: BoardLike, x: number, y: number): number;
/** Sets cell (x, y) to a state from 0 to 255, in place. Throws outside the board. */
declare function setCell(board: BoardLike, x: number, y: number, state: number): void;
/** How many cells are not 0. */
declare function population(board: BoardLike): number;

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
    readonly kind: 'torus' | 'klein-bottle';
    /** Which edges of a Klein bottle join reversed: `horizontal` is top and bottom. Default `vertical`, left and right. */
    readonly twist?: 'horizontal' | 'vertical' | undefined;
    /** How far the top and bottom edges slide along each other, as in Golly's `:T30+5,20`. */
    readonly shiftX?: number | undefined;
    /** How far the left and right edges slide along each other, as in Golly's `:T30,20+5`. */
    readonly shiftY?: number | undefined;
}
/**
 * Names the cell that stands in for (x, y), which lies outside the board but within the rule's reach, or null for a dead
 * one. Its answers are remembered for each size, so they must depend on the arguments alone.
 */
type EdgePolicy = (x: number, y: number, width: number, height: number) => readonly [number, number] | null;
/** What lies beyond the edges of a board. */
type Edges = EdgeName | JoinedEdges | EdgePolicy;

/** Options of {@link randomBoard}. */
interface RandomBoardOptions {
    /** Default 32. */
    width?: number | undefined;
    /** Default 16. */
    height?: number | undefined;
    /** The chance that a cell is alive, from 0 to 1. Default 0.5. */
    density?: number | undefined;
    /** How many cells at the rim stay dead. Default 0. */
    margin?: number | undefined;
    /** A whole number, 0 or more. The same seed gives the same board in every release. Default: a new one each time. */
    seed?: number | undefined;
}
/** Marsaglia's generator (shifts 13, 17, 5): each call returns the next unsigned 32-bit value. `seed` is 1 to 2^32 − 1. */
declare function xorshift32(seed: number): () => number;
/** A board filled at random, or reproducibly from a `seed`. */
declare function randomBoard(options?: RandomBoardOptions): Board<ArrayBuffer>;

/** The ways to compute a generation. All give identical cells. */
type EngineName = 'offsets' | 'cpc' | 'bitwise' | 'simd';
/** Every {@link EngineName}, for a menu. */
declare const engineNames: readonly EngineName[];

/** An engine by name, or `auto` for the fastest that can run here. */
type EngineChoice = EngineName | 'auto';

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
}
/** A Life-like rule as the neighbour counts, 0 to 8, on which a cell is born and survives. */
interface NeighbourCounts {
    /** Your own label. The counts alone decide the rule, and its canonical name. */
    readonly name?: string | undefined;
    readonly birth: readonly number[];
    readonly survival: readonly number[];
}
/** A rule string or name such as `'B36/S23'` or `'HighLife'`, a {@link Rule}, or `{ birth, survival }`. */
type RuleLike = string | Rule | NeighbourCounts;
/**
 * Reads a rule by name or in any usual spelling: `HighLife`, `B3/S23`, `23/3`, `B2/S34H`, `B2-a/S12`, `345/2/4`, `MAP…`,
 * `LifeHistory`, `R5,C0,M1,S34..58,B34..45,NM`; or from `{ birth, survival }`.
 * @throws {ParseError} for text that is no rule that flatlife runs.
 */
declare function parseRule(rule: RuleLike): Rule;

/** How a bounded board runs. */
interface RunOptions {
    /** Default `'B3/S23'`, Conway's Life. */
    rule?: RuleLike | undefined;
    /** Default `'dead-outside'`. */
    edges?: Edges | undefined;
    /** Default `'auto'`. All engines give identical cells. */
    engine?: EngineChoice | undefined;
}
/** Options of {@link step}. */
interface StepOptions extends RunOptions {
    /** How many generations to run, 0 or more. Default 1. */
    generations?: number | undefined;
    /** The board to write to and return, so that nothing is allocated. It may be the input. */
    into?: BoardLike | undefined;
    /** The generation that the board is at. A block rule and a varying rule need it, and other rules ignore it. */
    from?: number | undefined;
    /** What a varying rule's `random` depends on: a whole number, 0 or more. Default 0. */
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
declare function step<Into extends BoardLike>(board: BoardLike, options: StepOptions & {
    into: Into;
}): Into;
declare function step(board: Uint8Array, options?: StepOptions): Uint8Array<ArrayBuffer>;
declare function step(board: Board, options?: StepOptions): Board<ArrayBuffer>;
declare function step(board: BoardLike, options?: StepOptions): Board<ArrayBuffer> | Uint8Array<ArrayBuffer>;

/** Text that cannot be read as a pattern or a rule. The message ends with the place. */
declare class ParseError extends Error {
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

export { type Board, type BoardLike, type EdgeName, type EdgePolicy, type Edges, type EngineChoice, type EngineName, type JoinedEdges, type NeighbourCounts, ParseError, type RandomBoardOptions, type Rule, type RuleLike, type RunOptions, type StepOptions, cellIndex, createBoard, edgeNames, engineNames, getCell, neighbourOffsets, parseRule, population, randomBoard, setCell, step, xorshift32 };

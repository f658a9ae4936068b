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

/** A rectangle of cells. */
interface Box {
    readonly x: number;
    readonly y: number;
    readonly width: number;
    readonly height: number;
}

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

/** The bounded grid that a file asks for. Its top left is (−⌊width / 2⌋, −⌊height / 2⌋). */
interface Grid {
    /** 0 for an infinite side. */
    readonly width: number;
    /** 0 for an infinite side. */
    readonly height: number;
    readonly edges: EdgeName | JoinedEdges;
}

/** One cell that is not dead. */
interface Cell {
    readonly x: number;
    readonly y: number;
    readonly state: number;
}
/** The formats that {@link formatPattern} writes. */
type PatternFormat = 'rle' | 'plaintext' | 'matrix' | 'life105' | 'life106' | 'macrocell';
/**
 * Cells on a plane, with what their file says about them. Immutable and opaque: send it to a worker as text.
 * `x`, `y`, `width` and `height` are its frame as written, grown to hold every cell, and rounded beyond 2^53.
 */
interface Pattern extends Box {
    readonly name: string | undefined;
    readonly author: string | undefined;
    readonly comments: readonly string[];
    /** Canonical if flatlife runs it, else as written, and without its grid suffix. `B3/S23` if the file names none. */
    readonly rule: string;
    /** The text of a `@RULE` that the file carries. A world runs it, and RLE writes it back. */
    readonly ruleFile: string | undefined;
    /** Present only when the file's rule has a grid suffix. */
    readonly grid: Grid | undefined;
    /** The format that it was read from, if it was read. */
    readonly format: PatternFormat | 'mcell' | 'apgcode' | undefined;
    readonly generation: bigint;
    /** How many cells are not 0. */
    readonly population: bigint;
    /** What reading guessed, dropped or suspects, a sentence each. Empty for a clean file. */
    readonly notes: readonly string[];
    /** LifeHistory reads as Life, and this is the pattern with the file's own rule and states. For any other, itself. */
    readonly asWritten: Pattern;
    /** Every cell that is not 0, one at a time, in no promised order. */
    cells(): IterableIterator<Cell>;
}

/** What a pattern is. */
interface Identity {
    /** `extinct` if it dies out, and `unknown` if it neither does that nor returns to its own shape within the limits. */
    readonly kind: 'extinct' | 'still-life' | 'oscillator' | 'spaceship' | 'unknown';
    /** 1 for a still life or an extinct pattern, and 0 if `unknown`. */
    readonly period: number;
    /** How far it moves to the right in one period. */
    readonly dx: number;
    /** How far it moves down in one period. */
    readonly dy: number;
    /** Its canonical code. Null if `unknown`, above two states, under a block rule, or past 10,000 cells a side or 2^22 cells in all phases. */
    readonly apgcode: string | null;
}

/** How many there are of one object, in whatever phase and orientation. */
interface ObjectCount {
    /** As {@link identify} gives it. */
    readonly apgcode: string | null;
    /** Such as `'block'` or `'glider'`. Only the commonest objects have one. */
    readonly name: string | null;
    readonly count: number;
}

/** What becomes of a pattern. */
interface Fate {
    /** `stabilises` if it turns into periodic objects that never meet. A `gun` stays and fires; a `puffer` moves and leaves things behind. */
    readonly kind: Identity['kind'] | 'stabilises' | 'gun' | 'puffer';
    /**
     * The first generation at which only periodic objects are left, and none will ever meet another. For a gun or a
     * puffer, that from which its population grows steadily; if `unknown`, that at which the search ended.
     */
    readonly lifespan: number;
    /** The population at `lifespan`. */
    readonly population: number;
    /** That of the whole if it all keeps together, of a puffer's engine, or else of the part that stays. 0 if `unknown`. */
    readonly period: number;
    /** How far that moves to the right in one period. */
    readonly dx: number;
    /** How far that moves down in one period. */
    readonly dy: number;
    /** What is left, or what a gun or a puffer makes in each period, commonest first. */
    readonly objects: readonly ObjectCount[];
}

/** Options of {@link analyse}. */
interface AnalyseOptions {
    /** Default: the pattern's, or `'B3/S23'`. */
    rule?: RuleLike | undefined;
    /** How many generations to look ahead, up to 10,000,000. Default 100,000. */
    limit?: number | undefined;
    /** It gives up on a pattern that explodes past this many cells. Default: 16 times those at the start, plus 65,536. */
    maxPopulation?: number | undefined;
    /** Called now and then with the number of generations run so far. */
    onProgress?: ((generation: number) => void) | undefined;
}
/**
 * Runs a pattern on the unbounded plane, and says what becomes of it: its lifespan and the objects that are left, or
 * the period of a gun or a puffer and what it makes. It answers `'unknown'` rather than guess.
 */
declare function analyse(source: Pattern | BoardLike, options?: AnalyseOptions): Fate;

/** The symmetries of soups, by Catagolue's names. */
declare const soupSymmetries: readonly ["C1", "C2_1", "C2_2", "C2_4", "C4_1", "C4_4", "D2_+1", "D2_+2", "D2_x", "D4_+1", "D4_+2", "D4_+4", "D4_x1", "D4_x4", "D8_1", "D8_4"];
/** One of {@link soupSymmetries}. */
type SoupSymmetry = (typeof soupSymmetries)[number];
/** Options of {@link soupPattern}. */
interface SoupOptions {
    /** Default `'C1'`, which has none. */
    symmetry?: SoupSymmetry | undefined;
}
/** The soup that Catagolue and {@link census} make from this id. */
declare function soupPattern(id: string, options?: SoupOptions): Pattern;

/** The soups whose ids are `seed` followed by `first`, `first + 1` and so on. */
interface SoupRange {
    readonly seed: string;
    readonly first: number;
    readonly soups: number;
}
/** Options of {@link census}. */
interface CensusOptions {
    /** The text that each soup's id starts with. */
    seed: string;
    /** How many soups to run. */
    soups: number;
    /** The number of the first. Default 0. */
    first?: number | undefined;
    /** Any rule of two states. Catagolue's spelling, `b3s23`, will do. Default `'B3/S23'`. */
    rule?: RuleLike | undefined;
    /** Default `'C1'`. */
    symmetry?: SoupSymmetry | undefined;
}
/** How often one object came up. */
interface CensusObject extends ObjectCount {
    readonly apgcode: string;
    /** The ids of the first ten soups that held it. */
    readonly samples: readonly string[];
}
/** What some soups settled into, as plain data. */
interface Census {
    /** The rule's canonical name. */
    readonly rule: string;
    /** For a rule from a function or a file, whose name proves nothing: a digest of what it does. */
    readonly ruleDigest?: string;
    readonly symmetry: SoupSymmetry;
    /** In order, and with those that adjoin made one. */
    readonly ranges: readonly SoupRange[];
    /** How many soups were run, the unresolved among them. */
    readonly soups: number;
    /** Commonest first, and then by apgcode. */
    readonly objects: readonly CensusObject[];
    /** The ids of the soups that were not shown to settle. Nothing in them is counted. */
    readonly unresolved: readonly string[];
}
/** Runs Catagolue's soups until they settle, and counts the objects that they leave. */
declare function census(options: CensusOptions): Census;

/** Options of {@link identify}. */
interface IdentifyOptions {
    /** Default: the pattern's, or `'B3/S23'`. */
    rule?: RuleLike | undefined;
    /** How many generations to look ahead. Default 4096. */
    limit?: number | undefined;
    /** It gives up on a pattern that explodes past this many cells. Default: 16 times those at the start, plus 65,536. */
    maxPopulation?: number | undefined;
    /** As for a universe. */
    maxMemory?: number | undefined;
    /** Called now and then with the number of generations run so far. */
    onProgress?: ((generation: number) => void) | undefined;
}
/** Runs a pattern on the unbounded plane until it returns to its own shape, and says what it is. */
declare function identify(source: Pattern | BoardLike, options?: IdentifyOptions): Identity;

/**
 * Sums censuses of one rule and symmetry. The result is the same however the soups were shared out, and in any order.
 * @throws {RangeError} for another rule or symmetry, or for ranges that overlap.
 */
declare function mergeCensuses(censuses: readonly Census[]): Census;

/** Options of {@link separate}. */
interface SeparateOptions {
    /** Default: the pattern's, or `'B3/S23'`. */
    rule?: RuleLike | undefined;
}
/** One object of a pattern. */
interface SeparatedObject extends Identity {
    /** Such as `'block'` or `'glider'`. Only the commonest objects have one. */
    readonly name: string | null;
    /** Its cells, where they lie in the whole. */
    readonly pattern: Pattern;
}
/**
 * Splits settled ash into its objects, the smallest parts that would evolve the same alone, in reading order of their
 * first cells. An island that has not settled comes back whole, as `'unknown'`.
 */
declare function separate(source: Pattern | BoardLike, options?: SeparateOptions): SeparatedObject[];

/** What {@link identify} or {@link analyse} found, in one line: `spaceship, period 4, c/4 diagonal, xq4_153`. */
declare function summarise(verdict: Identity | Fate): string;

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

/** The boards that a bounded world comes to repeat for ever. */
interface Cycle {
    /** The first generation that comes back. */
    readonly generation: number;
    /** How many generations that takes: 1 for an extinct board or a still life. */
    readonly period: number;
}

/** An engine by name, or `auto` for the fastest that can run here. */
type EngineChoice = EngineName | 'auto';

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

/** Options of {@link settle}. */
interface SettleOptions extends RunOptions {
    /** A cycle that closes within this many generations is found. Default 100,000. */
    limit?: number | undefined;
    /** The generation that the board is at, from which the answer counts on. Default 0. */
    from?: number | undefined;
}
/** Where a bounded board ends up. */
interface Settled {
    readonly kind: 'extinct' | 'still-life' | 'periodic' | 'unknown';
    /** The first generation of the final cycle, or the last one tried if `unknown`. */
    readonly generation: number;
    /** 1 for an extinct board or a still life, and 0 if `unknown`. */
    readonly period: number;
    /** The board at that generation. */
    readonly board: Board<ArrayBuffer>;
}
/** Runs a copy of a board until it dies out, stands still or repeats. Exact, and in the memory of a few packed boards. */
declare function settle(board: BoardLike, options?: SettleOptions): Settled;

/** Where a pattern goes on a board. */
interface Placement {
    /** The board's width. Default: just enough for the frame. */
    width?: number | undefined;
    /** The board's height. Default: just enough for the frame. */
    height?: number | undefined;
    /** The column of the frame's left edge. Default: centred. */
    x?: number | undefined;
    /** The row of the frame's top edge. Default: centred. */
    y?: number | undefined;
}
/**
 * The pattern's frame as a board, or the pattern centred (or put at `x`, `y`) on a board of the size given.
 * @throws {RangeError} rather than lose a live cell.
 */
declare function boardFromPattern(pattern: Pattern, placement?: Placement): Board<ArrayBuffer>;

/** The part of a world to copy. What is left out reaches to the edge of a simulation, or of a universe's cells. */
interface WindowOptions {
    x?: number | undefined;
    y?: number | undefined;
    width?: number | undefined;
    height?: number | undefined;
    /** The board to write to and return, which must be of the result's size. */
    into?: BoardLike | undefined;
}
/** What a simulation and a universe share. The first counts in numbers, and the second in bigints. */
interface World<Count extends number | bigint> {
    readonly generation: Count;
    /** How many cells are not 0. */
    readonly population: Count;
    readonly rule: Rule;
    /** Runs this many generations. Default 1. */
    advance(generations?: number): void;
    /** The state of cell (x, y). */
    get(x: number, y: number): number;
    /** Sets cell (x, y) to one of the rule's states. */
    set(x: number, y: number, state: number): void;
    /** Kills every cell. The generation stays. */
    clear(): void;
    /**
     * Stamps the live cells, with the frame's top left at (x, y).
     * Past a simulation's edge they wrap on a torus, and are otherwise dropped.
     */
    place(pattern: Pattern | BoardLike, x: number, y: number): void;
    /** A copy of a window, or of everything. */
    toBoard<Into extends BoardLike>(window: WindowOptions & {
        into: Into;
    }): Into;
    toBoard(window?: WindowOptions): Board<ArrayBuffer>;
    /** The cells, rule and generation as a pattern. A simulation's has Golly's coordinates and grid. */
    toPattern(): Pattern;
}

/** Options of {@link createSimulation}. Each overrides what a pattern says. */
interface SimulationOptions extends RunOptions, Placement {
    /** The generation to count from. Default: the pattern's, or 0. */
    generation?: number | bigint | undefined;
    /** What a varying rule's `random` depends on: a whole number, 0 or more. Default 0. */
    seed?: number | undefined;
    /** Whether to watch for the board repeating, and tell of it in `cycle`. Default false. */
    detectCycles?: boolean | undefined;
}
/** A bounded world that keeps its board packed between calls. It counts from its top left, and throws outside itself. */
interface Simulation extends World<number> {
    /** Tells a simulation from a universe. */
    readonly kind: 'simulation';
    readonly width: number;
    readonly height: number;
    readonly edges: Edges;
    /** The engine in use. */
    readonly engine: EngineName;
    readonly seed: number;
    /**
     * With `detectCycles`, the cycle that the board has entered since it was last edited, known within a period of its
     * closing. Otherwise null.
     */
    readonly cycle: Cycle | null;
    /** Runs this many generations, fewer than 2^53. Default 1. */
    advance(generations?: number | bigint): void;
    /** An independent simulation with the same cells, generation and options, under this rule or another. */
    copy(options?: {
        rule?: RuleLike | undefined;
    }): Simulation;
}
/**
 * A bounded world that starts from a copy of a board, or from a pattern with its rule, generation and grid.
 * A pattern with no grid needs `width` and `height`. It is the fastest way to run many generations and look at some.
 */
declare function createSimulation(source: Pattern | BoardLike, options?: SimulationOptions): Simulation;

/** Options of {@link spaceTime}. */
interface SpaceTimeOptions extends RunOptions {
    /** How many generations to run, 0 or more. */
    generations: number;
    /** What a varying rule's `random` depends on. Default 0. */
    seed?: number | undefined;
}
/**
 * The history of a board one row high, as a board of `generations` + 1 rows: row g is the board at generation g.
 *
 * @example
 * spaceTime(row, { rule: elementaryRule(30), generations: 100 });
 */
declare function spaceTime(row: BoardLike, options: SpaceTimeOptions): Board<ArrayBuffer>;

/**
 * Brings `ages`, a second board of the same size, up to date in place. Start with an empty one, and call this after
 * each step. A cell that is not 0 counts up from 128 to 255, and a dead one down from 127 to 0. To draw ages and
 * trails, give it to {@link toRgba} with an {@link agePalette}.
 */
declare function updateAges(ages: BoardLike, board: BoardLike): void;

/** `'#rgb'`, `'#rrggbb'` or `'#rrggbbaa'`, or red, green, blue and optionally alpha, each from 0 to 255. */
type Colour = string | readonly number[];

/**
 * A colour for each state of a rule, for {@link toRgba}: the rule's own, if it has any. Otherwise live cells are green
 * on near black, the dying states of a Generations rule fade from orange to purple, and other states differ clearly.
 */
declare function rulePalette(rule: RuleLike): [red: number, green: number, blue: number][];
/** Options of {@link agePalette}. */
interface AgeColours {
    /** A cell that has just been born. Default pale yellow. */
    born?: Colour | undefined;
    /** One that has been alive for 128 updates or more. Default green. */
    old?: Colour | undefined;
    /** One that has just died. Default purple. */
    trail?: Colour | undefined;
    /** One that has been dead for 128 updates or more, or was never alive. Default near black. */
    dead?: Colour | undefined;
}
/** A palette of 256 colours for a board from {@link updateAges}: live cells mature, and dead ones leave fading trails. */
declare function agePalette(colours?: AgeColours): number[][];

/** Options of {@link toRgba}. */
interface RgbaOptions {
    /** A colour for each state. Default: black, white, then ever darker greys. */
    palette?: readonly Colour[] | undefined;
    /** The side of a cell, in pixels. Default 1. */
    scale?: number | undefined;
    /** An image of the right size, such as an `ImageData`, or just its bytes, to write to. */
    into?: RgbaImage | Uint8ClampedArray | undefined;
}
/** Pixels, ready for `new ImageData(data, width, height)`. */
interface RgbaImage<Backing extends ArrayBufferLike = ArrayBufferLike> {
    readonly width: number;
    readonly height: number;
    readonly data: Uint8ClampedArray<Backing>;
}
/** A board as pixels, for a canvas or an image encoder. */
declare function toRgba(board: BoardLike, options?: RgbaOptions & {
    into?: RgbaImage<ArrayBuffer> | Uint8ClampedArray<ArrayBuffer>;
}): RgbaImage<ArrayBuffer>;
declare function toRgba(board: BoardLike, options?: RgbaOptions): RgbaImage;

/** Options of {@link toText}. */
interface TextOptions {
    /** What to print for each state: a string with a character for each, or an array. Default `.` and `O`, then `o` for the rest. */
    glyphs?: string | readonly string[] | undefined;
}
/** A board as text, a line for each row, with no line break at the end. */
declare function toText(board: BoardLike, options?: TextOptions): string;

/** Options of {@link formatPattern}. Each overrides what a pattern says. */
interface FormatOptions {
    /**
     * A board has no rule of its own, and is written as Life without one. A string may end in a grid suffix, and may name
     * a rule that flatlife does not run.
     */
    rule?: RuleLike | undefined;
    name?: string | undefined;
    author?: string | undefined;
    comments?: readonly string[] | undefined;
}
/**
 * A pattern or a board as the text of a file. Name, author, comments, rule, position and generation go in wherever
 * the format has a place for them.
 * @throws {RangeError} rather than lose a cell that the format cannot hold, or write what would read back otherwise.
 */
declare function formatPattern(source: Pattern | BoardLike, format: PatternFormat, options?: FormatOptions): string;

/**
 * Reads RLE, plaintext, a 0/1 matrix, a list of coordinates, Life 1.05 or 1.06, macrocell, MCell or an apgcode, told
 * apart by content. Memory follows the file, not the pattern's area or population.
 * @throws {ParseError} with the line and column of a fault.
 * @throws {RangeError} past a limit, such as 256 MiB of file.
 */
declare function parsePattern(textOrBytes: string | Uint8Array | ArrayBuffer): Pattern;

/** Options of {@link cpcCompute}. */
interface CpcOptions {
    /** A two-state rule. Default `'B3/S23'`. */
    rule?: RuleLike | undefined;
    /** Default `'dead-outside'`. */
    edges?: Edges | undefined;
}
/** The CPC's first pass, in place: each cell's next state goes to its bit 7, and bit 0 stays as it was. */
declare function cpcCompute(board: BoardLike, options?: CpcOptions): void;
/** The CPC's second pass, in place: bit 7 moves to bit 0, and is cleared. */
declare function cpcCommit(board: BoardLike): void;
/** Where the CPC keeps cell (x, y): a page for each row, so (0, 0) is &4101. Ghosts, at −1 and past the end, have addresses too. */
declare function cpcAddress(x: number, y: number): number;
/** The CPC's memory from &4000 for a board up to 78×24: a page for each row and ghost row, with the ghosts filled in. */
declare function toCpcMemory(board: BoardLike, options?: Pick<CpcOptions, 'edges'>): Uint8Array<ArrayBuffer>;

declare const COLOURS: readonly ["black", "blue", "red", "magenta", "green", "cyan", "yellow", "white"];
/** A Spectrum colour by name, or by its number from 0 (black) to 7 (white). */
type SpectrumColour = (typeof COLOURS)[number] | number;
/** The look of one 8×8 square of a Spectrum's screen. What is left out is 0 or off. */
interface Attribute {
    ink?: SpectrumColour | undefined;
    paper?: SpectrumColour | undefined;
    bright?: boolean | undefined;
    flash?: boolean | undefined;
}
/** How cells look on a Spectrum. */
interface SpectrumColours {
    /** Any cell that is not 0. Default: blue paper. */
    alive?: Attribute | undefined;
    /** A dead cell, and the screen around the board. Default: black. */
    dead?: Attribute | undefined;
}
/** The attribute byte: `flash << 7 | bright << 6 | paper << 3 | ink`. */
declare function encodeAttribute(attribute?: Attribute): number;
/** The parts of an attribute byte, with colours as numbers. */
declare function decodeAttribute(byte: number): {
    ink: number;
    paper: number;
    bright: boolean;
    flash: boolean;
};
/** Where a Spectrum keeps the attribute of column x (0 to 31), row y (0 to 23): `22528 + (y << 5) + x`. */
declare function attributeAddress(x: number, y: number): number;
/** The screen's 768 attribute bytes, with the board, up to 32×24, at the top left. */
declare function toSpectrumAttributes(board: BoardLike, colours?: SpectrumColours): Uint8Array<ArrayBuffer>;
/** A 6912-byte `.scr` file. Its bitmap is blank, since a cell is drawn by its attribute alone. */
declare function toSpectrumScreen(board: BoardLike, colours?: SpectrumColours): Uint8Array<ArrayBuffer>;

/** Options of {@link toSpectrumTape}. */
interface SpectrumTapeOptions extends SpectrumColours {
    /** A Life-like rule. Default `'B3/S23'`. */
    rule?: RuleLike | undefined;
    /** Default `'dead-outside'`. */
    edges?: Edges | undefined;
}
/**
 * A `.tap` file that loads itself and runs this board (up to 32×24), rule and edges on a 48K Spectrum,
 * drawing through the attribute file. The key R fills the board anew.
 */
declare function toSpectrumTape(board: BoardLike, options?: SpectrumTapeOptions): Uint8Array<ArrayBuffer>;

/**
 * The 32×16 board that ZX-Life (Santiago Romero, 2004) starts with when its frame counter reads `seed`, of which
 * the low 16 bits count. Run it with `edges: 'dead-border'`.
 */
declare function zxLifeBoard(seed: number): Board<ArrayBuffer>;

/** Classic Life patterns as RLE text: `parsePattern(patterns.glider)`. */
declare const patterns: Readonly<{
    block: string;
    beehive: string;
    loaf: string;
    boat: string;
    tub: string;
    eater: string;
    blinker: string;
    toad: string;
    beacon: string;
    pulsar: string;
    pentadecathlon: string;
    glider: string;
    lwss: string;
    mwss: string;
    hwss: string;
    rPentomino: string;
    acorn: string;
    diehard: string;
    smallExploder: string;
    exploder: string;
    gosperGun: string;
}>;

/** The ways in which {@link combinePatterns} lays one pattern on another. */
type Combination = 'union' | 'intersection' | 'difference' | 'xor';
/**
 * Two patterns or boards, each where it lies, as one. Where both have a cell, `'union'` takes the second's state and
 * `'intersection'` the first's. The rule, grid and generation are the first's, or the second's if the first is a board.
 * @throws {RangeError} if two trees would make one that is out of all proportion to them.
 */
declare function combinePatterns(a: Pattern | BoardLike, b: Pattern | BoardLike, how: Combination): Pattern;

/** Options of {@link samePattern}. */
interface SamePatternOptions {
    /** What may differ: `'position'`, or `'orientation'` and position too. Default: nothing. */
    upTo?: 'position' | 'orientation' | undefined;
}
/** Whether two patterns or boards have the same cells in the same states. Frames, rules and names do not count. */
declare function samePattern(a: Pattern | BoardLike, b: Pattern | BoardLike, options?: SamePatternOptions): boolean;

/** The cells inside a box of the plane, where they were, with the box for a frame. With no box, the frame shrinks to the cells. */
declare function cropPattern(source: Pattern | BoardLike, box?: Box | null): Pattern;

/** Turns are clockwise. `flip-x` swaps left and right, and `flip-y` top and bottom. */
type Transform = 'rotate-90' | 'rotate-180' | 'rotate-270' | 'flip-x' | 'flip-y';
/** All eight ways that a pattern can lie. `flip-diagonal` swaps x and y, and `flip-antidiagonal` is the other mirror. */
type Orientation = 'identity' | Transform | 'flip-diagonal' | 'flip-antidiagonal';
/** The pattern or board turned or flipped. Its frame keeps its top left, and its rule and grid stay as they are. */
declare function transformPattern(source: Pattern | BoardLike, how: Orientation): Pattern;
/**
 * The pattern or board moved right by `dx` and down by `dy`, frame and all.
 * @throws {RangeError} if that is beyond the plane, or would make a tree grow out of all proportion.
 */
declare function translatePattern(source: Pattern | BoardLike, dx: number | bigint, dy: number | bigint): Pattern;

/** Options of {@link findPattern}. */
interface FindPatternOptions {
    /** Also finds it turned and flipped. Default false. */
    anyOrientation?: boolean | undefined;
    /** Also wants a ring of dead cells, one wide, round its frame. Default false. */
    isolated?: boolean | undefined;
}
/** One place where {@link findPattern} found what it looked for. */
interface Match {
    /** The top left of the frame, once turned. */
    readonly x: number;
    readonly y: number;
    /** What {@link transformPattern} must do to make it lie as it does there. */
    readonly orientation: Orientation;
}
/**
 * Each place in `where` that is just like the frame of `what`, dead cells and states included, in reading order.
 * @throws {RangeError} if `what` has no cells, or past a limit, such as 2^22 matches.
 */
declare function findPattern(where: Pattern | BoardLike, what: Pattern | BoardLike, options?: FindPatternOptions): Match[];

/** A cell as {@link patternFromCells} takes it. Its state is 1 unless it says otherwise. */
type CellLike = {
    readonly x: number;
    readonly y: number;
    readonly state?: number | undefined;
} | readonly number[];
/** Options of {@link patternFromCells}. */
interface PatternFromCellsOptions {
    /** A string may end in a grid suffix. Default `'B3/S23'`. */
    rule?: RuleLike | undefined;
    name?: string | undefined;
}
/**
 * A pattern of these cells, each `{ x, y, state }` or `[x, y]`, in any order. Of two in one place, the later counts.
 * @throws {RangeError} for a state that a given rule lacks.
 */
declare function patternFromCells(cells: Iterable<CellLike>, options?: PatternFromCellsOptions): Pattern;

/** The ways to run the unbounded plane. Both give identical cells. */
type UniverseEngine = 'hashlife' | 'tiles';

/** A window of the plane. Its position and size count the plane's own cells, whatever the zoom. */
interface ZoomedWindowOptions extends WindowOptions {
    /** The board gets one cell for each square of 2^zoom, from the window's top left: 1 if it has any cells. Default 0. */
    zoom?: number | undefined;
}

/** Options of {@link createUniverse}. Each overrides what a pattern says. */
interface UniverseOptions {
    /** Any rule that does not vary. Default: the pattern's, or `'B3/S23'`. */
    rule?: RuleLike | undefined;
    /** The generation to count from. Default: the pattern's, or 0. */
    generation?: number | bigint | undefined;
    /** Default `'auto'`, which moves between the two as the pattern changes. All give identical cells. */
    engine?: UniverseEngine | 'auto' | undefined;
    /** The most bytes that the engine may take, 4096 or more. Default 2^30. */
    maxMemory?: number | undefined;
}
/** The unbounded plane, or a tube: a grid with one infinite side. */
interface Universe extends World<bigint> {
    readonly kind: 'universe';
    /** The engine in use. */
    readonly engine: UniverseEngine;
    /** The state of empty space in this generation, which is 1 only under B0. Cells are differences from it. */
    readonly background: 0 | 1;
    /** Present only for a tube. */
    readonly grid: Grid | undefined;
    /** The smallest rectangle that holds every cell, rounded beyond 2^53, or null if there are none. */
    readonly bounds: Box | null;
    /**
     * Runs this many generations. Default 1.
     * @throws {RangeError} if it cannot fit in `maxMemory`. The universe stays usable, at the generation that it reports.
     */
    advance(generations?: number | bigint): void;
    /** A copy of a window of the plane, or of all its cells. */
    toBoard<Into extends BoardLike>(window: ZoomedWindowOptions & {
        into: Into;
    }): Into;
    toBoard(window?: ZoomedWindowOptions): Board<ArrayBuffer>;
    /** An independent universe with the same cells, generation and options, or with another rule. */
    copy(options?: {
        rule?: RuleLike | undefined;
    }): Universe;
}
/**
 * The unbounded plane: empty, or holding a board at (0, 0), or a pattern with its rule and generation.
 * Soups run on it at vector speed, and guns, breeders and computers for billions of generations.
 */
declare function createUniverse(source?: Pattern | BoardLike, options?: UniverseOptions): Universe;

/** A case in which two rules disagree. */
interface RuleDifference {
    /** A neighbourhood. Stepped from generation 0, its middle cell shows the difference. */
    readonly board: Board<ArrayBuffer>;
    /** What each rule makes of the middle cell. */
    readonly first: number;
    readonly second: number;
}
/**
 * Null if two rules always agree, which is decided exactly. Otherwise a neighbourhood on which they do not.
 *
 * @example
 * ruleDifference('Life', 'HighLife'); // { board: six live neighbours, first: 0, second: 1 }
 * @throws {RangeError} if it cannot be decided: a rule varies, or has too many cases and none was found to differ, or
 * they differ only in how many states they have.
 */
declare function ruleDifference(first: RuleLike, second: RuleLike): RuleDifference | null;

/**
 * Reads the text of Golly's `.rule` file, or of an old `.table` or `.tree`. The rule is plain data, and can be cloned.
 * @throws {ParseError} with the line and cause of a fault.
 * @throws {RangeError} for a rule whose decision tree would pass 2^22 entries, or take more than a second or two to find.
 */
declare function parseRuleFile(file: string | Uint8Array | ArrayBuffer): Rule;
/**
 * A `.rule` file that Golly runs, for a rule on the 3×3 neighbourhood that is the same everywhere and always. Save it
 * under the name in its first line, which is the rule's own with `_` for anything but letters, digits and hyphens.
 * @throws {RangeError} for any other rule, or a function with more than 2^27 neighbourhoods.
 */
declare function formatRuleFile(rule: RuleLike): string;

/** What a varying rule is told. It is reused between calls. */
interface RuleContext {
    /** The cell's place on the board; for a block, that of its top left. */
    readonly x: number;
    readonly y: number;
    /** The generation that is being left. */
    readonly generation: number;
    /** A number from 0 up to 1, which depends only on the seed, the place, the generation and the draws made here so far. */
    readonly random: () => number;
}

/** What a rule of your own may say about itself. */
interface LookOptions {
    /** For messages and files. Default `'Unnamed'`. */
    name?: string | undefined;
    /** A colour for each state: `'#rgb'`, `'#rrggbb'`, or red, green and blue from 0 to 255. */
    palette?: readonly (string | readonly number[])[] | undefined;
    /** A name for each state. */
    stateNames?: readonly string[] | undefined;
}

/** What every rule of your own gives. */
interface OwnRuleOptions extends LookOptions {
    /** How many states a cell has: 2 to 256. */
    states: number;
}

/** Options of {@link defineBlockRule}. */
interface DefineBlockRuleOptions extends OwnRuleOptions {
    /** Whether `next` depends on chance, place or time. Such a rule runs only on boards. Default false. */
    varying?: boolean | undefined;
    /**
     * A block's four new states, in the same order. Only a `varying` rule is given `context`. The answer must depend on
     * the arguments alone.
     */
    next: (block: [nw: number, ne: number, sw: number, se: number], context: RuleContext) => ArrayLike<number>;
}
/**
 * A rule on Margolus's neighbourhood, in which each 2×2 block changes by itself. Blocks start at (0, 0) in even
 * generations, and at (1, 1) in odd ones. If it does not vary and has at most 38 states, `next` is asked about each
 * block now, and the answers are compiled.
 *
 * @example
 * const gas = defineBlockRule({ states: 2, next: ([nw, ne, sw, se]) => [se, sw, ne, nw] });
 * @throws {RangeError} when `next` returns no block, and an `Error` with its `cause` when it throws. Both name the block.
 */
declare function defineBlockRule(options: DefineBlockRuleOptions): Rule;

/** Which cells are a cell's neighbours: all eight, the four beside it, all but north-east and south-west, or a list of `[dx, dy]`. */
type Neighbourhood = 'moore' | 'von-neumann' | 'hexagonal' | readonly (readonly number[])[];
/** Options of {@link defineRule}. */
interface DefineRuleOptions extends OwnRuleOptions {
    /** Default `'moore'`. A list may reach 500 cells each way, and y runs downwards. */
    neighbourhood?: Neighbourhood | undefined;
    /** Whether `next` depends on chance, place or time. Such a rule runs only on boards. Default false. */
    varying?: boolean | undefined;
    /**
     * A cell's next state. `neighbours` is in reading order, or the list's order, and is reused between calls. Only a
     * `varying` rule is given `context`. The answer must depend on the arguments alone.
     */
    next: (cell: number, neighbours: Uint8Array, context: RuleContext) => number;
}
/**
 * A rule of your own, which runs wherever ours do. If it does not vary and has at most 2^21 neighbourhoods (five states
 * with eight neighbours, eighteen with four), `next` is asked about each of them now, and the answers are compiled.
 *
 * @example
 * const parity = defineRule({ states: 2, next: (cell, neighbours) => neighbours.reduce((a, b) => a ^ b, cell) });
 * @throws {RangeError} when `next` returns no state, and an `Error` with its `cause` when it throws. Both name the neighbourhood.
 */
declare function defineRule(options: DefineRuleOptions): Rule;

/** Wolfram's rule with this number, 0 to 255, applied to each row in place. It is also known as, say, `'Rule 30'`. */
declare function elementaryRule(number: number): Rule;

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

/** Options of {@link advanceAsync}. */
interface AdvanceAsyncOptions<Count extends number | bigint = number | bigint> {
    /** Aborting rejects the promise with the signal's reason. The world is whole, at the generation that it reports. */
    signal?: {
        readonly aborted: boolean;
        readonly reason?: unknown;
    } | undefined;
    /** Called after each piece with how many of the generations are done, in the world's own kind of count. */
    onProgress?: ((done: Count, total: Count) => void) | undefined;
}
/** `world.advance(generations)` in pieces, between which the event loop runs. */
declare function advanceAsync(world: Simulation, generations: number | bigint, options?: AdvanceAsyncOptions<number>): Promise<void>;
declare function advanceAsync(world: Universe, generations: number | bigint, options?: AdvanceAsyncOptions<bigint>): Promise<void>;
declare function advanceAsync(world: Simulation | Universe, generations: number | bigint, options?: AdvanceAsyncOptions): Promise<void>;

/** Options of {@link createWorld}: those of a simulation, and those of a universe. */
interface WorldOptions extends Omit<SimulationOptions, 'edges' | 'engine'>, Omit<UniverseOptions, 'engine'> {
    /** `'unbounded'` makes a universe of anything, and drops a pattern's grid. */
    edges?: Edges | 'unbounded' | undefined;
    engine?: EngineChoice | UniverseEngine | undefined;
}
/**
 * The world that a board or a pattern asks for. It is a simulation for a board, a finite grid, or a given `width` and
 * `height`, and otherwise a universe. `edges: 'unbounded'` forces a universe. `kind` tells the two apart.
 */
declare function createWorld(source: Pattern | BoardLike, options: UniverseOptions & {
    edges: 'unbounded';
}): Universe;
declare function createWorld(source: Pattern, options: UniverseOptions & {
    engine: UniverseEngine;
}): Universe;
declare function createWorld(source: BoardLike, options?: SimulationOptions): Simulation;
declare function createWorld(source: Pattern | BoardLike, options: SimulationOptions & {
    width: number;
    height: number;
}): Simulation;
declare function createWorld(source: Pattern | BoardLike, options?: WorldOptions): Simulation | Universe;

/**
 * A count of generations as people type one, exactly: `500`, `1,000,000`, `1e9`, `2.5e6` or `2^40`.
 * @throws {ParseError} for anything else.
 */
declare function parseGenerations(text: string): bigint;

export { type AdvanceAsyncOptions, type AgeColours, type AnalyseOptions, type Attribute, type Board, type BoardLike, type Box, type Cell, type CellLike, type Census, type CensusObject, type CensusOptions, type Colour, type Combination, type CpcOptions, type Cycle, type DefineBlockRuleOptions, type DefineRuleOptions, type EdgeName, type EdgePolicy, type Edges, type EngineChoice, type EngineName, type Fate, type FindPatternOptions, type FormatOptions, type Grid, type IdentifyOptions, type Identity, type JoinedEdges, type Match, type NeighbourCounts, type Neighbourhood, type ObjectCount, type Orientation, ParseError, type Pattern, type PatternFormat, type PatternFromCellsOptions, type Placement, type RandomBoardOptions, type RgbaImage, type RgbaOptions, type Rule, type RuleContext, type RuleDifference, type RuleLike, type RunOptions, type SamePatternOptions, type SeparateOptions, type SeparatedObject, type SettleOptions, type Settled, type Simulation, type SimulationOptions, type SoupOptions, type SoupRange, type SoupSymmetry, type SpaceTimeOptions, type SpectrumColour, type SpectrumColours, type SpectrumTapeOptions, type StepOptions, type TextOptions, type Transform, type Universe, type UniverseEngine, type UniverseOptions, type WindowOptions, type World, type WorldOptions, type ZoomedWindowOptions, advanceAsync, agePalette, analyse, attributeAddress, boardFromPattern, cellIndex, census, combinePatterns, cpcAddress, cpcCommit, cpcCompute, createBoard, createSimulation, createUniverse, createWorld, cropPattern, decodeAttribute, defineBlockRule, defineRule, edgeNames, elementaryRule, encodeAttribute, engineNames, findPattern, formatPattern, formatRuleFile, getCell, identify, mergeCensuses, neighbourOffsets, parseGenerations, parsePattern, parseRule, parseRuleFile, patternFromCells, patterns, population, randomBoard, ruleDifference, rulePalette, samePattern, separate, setCell, settle, soupPattern, soupSymmetries, spaceTime, step, summarise, toCpcMemory, toRgba, toSpectrumAttributes, toSpectrumScreen, toSpectrumTape, toText, transformPattern, translatePattern, updateAges, xorshift32, zxLifeBoard };

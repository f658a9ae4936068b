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

/** What a rule of your own may say about itself. */
interface AppearanceOptions {
    /** For messages and files. Default `'Unnamed'`. */
    name?: string | undefined;
    /** A colour for each state: `'#rgb'`, `'#rrggbb'`, or red, green and blue from 0 to 255. */
    palette?: readonly (string | readonly number[])[] | undefined;
    /** A name for each state. */
    stateNames?: readonly string[] | undefined;
}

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
 * Reads a rule by name or in any usual spelling: `HighLife`, `B3/S23`, `23/3`, `B2/S34H`, `B2-a/S12`, `345/2/4`, `MAP…`,
 * `LifeHistory`, `R5,C0,M1,S34..58,B34..45,NM`; or from `{ birth, survival }`.
 *
 * @example
 * parseRule('HighLife'); // { name: 'B36/S23', states: 2 }
 * @throws {ParseError} for text that is no rule that flatlife runs.
 */
declare function parseRule(rule: RuleLike): Rule;

/** A rectangle of cells. */
interface Box {
    /** Its left column. */
    readonly x: number;
    /** Its top row, with y downwards. */
    readonly y: number;
    /** How many columns it has. */
    readonly width: number;
    /** How many rows it has. */
    readonly height: number;
}

/** The bounded grid that a file asks for. Its top left is (−⌊width / 2⌋, −⌊height / 2⌋). */
interface Grid {
    /** 0 for an infinite side. */
    readonly width: number;
    /** 0 for an infinite side. */
    readonly height: number;
    /** What lies beyond it. */
    readonly edges: EdgeName | JoinedEdges;
}

/** One cell that is not dead. */
interface Cell {
    /** Its column. */
    readonly x: number;
    /** Its row, with y downwards. */
    readonly y: number;
    /** From 1 to 255. */
    readonly state: number;
}
/** The formats that {@link formatPattern} writes. */
type PatternFormat = 'rle' | 'plaintext' | 'matrix' | 'life105' | 'life106' | 'macrocell';
/**
 * Cells on a plane, with what their file says about them. Immutable and opaque: send it to a worker as text.
 * `x`, `y`, `width` and `height` are its frame as written, grown to hold every cell, and rounded beyond 2^53.
 */
interface Pattern extends Box {
    /** What the file calls it. Like the author and the comments, it is a stranger's text, and no markup. */
    readonly name: string | undefined;
    /** Who the file says found it. */
    readonly author: string | undefined;
    /** The file's comments, a line each. */
    readonly comments: readonly string[];
    /** Canonical if flatlife runs it, else as written, and without its grid suffix. `B3/S23` if the file names none. */
    readonly rule: string;
    /** The text of a `@RULE` that the file carries. A world runs it, and RLE writes it back. */
    readonly ruleFile: string | undefined;
    /** Present only when the file's rule has a grid suffix. */
    readonly grid: Grid | undefined;
    /** The format that it was read from, if it was read. */
    readonly format: PatternFormat | 'mcell' | 'apgcode' | undefined;
    /** The generation that it was saved at, or 0. */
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
    /** How many there are. */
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
 *
 * @example
 * analyse(parsePattern(patterns.rPentomino)); // { kind: 'stabilises', lifespan: 1103, population: 116, … }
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
/**
 * The soup that Catagolue and {@link census} make from this id.
 *
 * @example
 * analyse(soupPattern('small17', { symmetry: 'D8_1' })).objects;
 */
declare function soupPattern(id: string, options?: SoupOptions): Pattern;

/** The soups whose ids are `seed` followed by `first`, `first + 1` and so on. */
interface SoupRange {
    /** The text that each id starts with. */
    readonly seed: string;
    /** The number of the first soup. */
    readonly first: number;
    /** How many soups there are. */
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
    /** As {@link identify} gives it. */
    readonly apgcode: string;
    /** The ids of the first ten soups that held it. */
    readonly samples: readonly string[];
}
/** What some soups settled into, as plain data. */
interface Census {
    /** The rule's canonical name. */
    readonly rule: string;
    /** For a rule from a function or a file, whose name proves nothing: a digest of what it does. Censuses merge only if theirs are equal. */
    readonly ruleDigest?: string;
    /** That of the soups. */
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
/**
 * Runs Catagolue's soups until they settle, and counts the objects that they leave.
 *
 * @example
 * const [commonest] = census({ seed: 'small', soups: 2000 }).objects; // { name: 'block', count: 13864, … }
 */
declare function census(options: CensusOptions): Census;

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

/** The ways to run the unbounded plane. Both give identical cells. */
type UniverseEngine = 'hashlife' | 'tiles';

/** The ways to compute a generation. All give identical cells. */
type EngineName = 'offsets' | 'cpc' | 'bitwise' | 'simd';
/** Every {@link EngineName}, for a menu. */
declare const engineNames: readonly EngineName[];

/** A board for each of a rule's inputs of the kind `layer`, under that input's name. */
type Layers = Readonly<Record<string, BoardLike>>;

/** The boards that a bounded world comes to repeat for ever. */
interface Cycle {
    /** The first generation that comes back. */
    readonly generation: number;
    /** How many generations that takes: 1 for an extinct board or a still life. */
    readonly period: number;
}

/** Options of a world's `place`. */
interface PlaceOptions {
    /** The state to paint wherever the source is live, so that 0 makes it an eraser. Default: each cell's own. */
    state?: number | undefined;
    /** Whether to copy the source's whole frame, dead cells too. Default false. */
    replace?: boolean | undefined;
}

/** The part of a world to copy. What is left out reaches to the edge of a simulation, or of a universe's cells. */
interface WindowOptions {
    /** The window's left column. */
    x?: number | undefined;
    /** The window's top row. */
    y?: number | undefined;
    /** How many columns it has. */
    width?: number | undefined;
    /** How many rows it has. */
    height?: number | undefined;
    /** The board to write to and return, which must be of the result's size. */
    into?: BoardLike | undefined;
}
/** What a simulation and a universe share. The first counts in numbers, and the second in bigints. */
interface World<Count extends number | bigint> {
    /** The generation that the cells are at. Only `advance` changes it. */
    readonly generation: Count;
    /** How many cells are not 0. */
    readonly population: Count;
    /** The rule that it runs. To change it, use `copy({ rule })`. */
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
     *
     * @example
     * world.place(parsePattern(patterns.glider), 10, 10);
     * world.place(brush, x, y, { state: 0 }); // an eraser in the brush's shape
     */
    place(pattern: Pattern | BoardLike, x: number, y: number, options?: PlaceOptions): void;
    /** A copy of a window, or of everything. */
    toBoard<Into extends BoardLike>(window: WindowOptions & {
        into: Into;
    }): Into;
    toBoard(window?: WindowOptions): Board<ArrayBuffer>;
    /** The cells, rule and generation as a pattern. A simulation's has Golly's coordinates and grid, and resumes with its edges and seed. */
    toPattern(): Pattern;
}
/** A bounded world that keeps its board packed between calls. It counts from its top left, and throws outside itself. */
interface Simulation extends World<number> {
    /** Tells a simulation from a universe. */
    readonly kind: 'simulation';
    /** How many cells a row has. */
    readonly width: number;
    /** How many rows there are. */
    readonly height: number;
    /** What lies beyond the board. */
    readonly edges: Edges;
    /** The engine in use. */
    readonly engine: EngineName;
    /** What a rule's chance depends on. */
    readonly seed: number;
    /**
     * With `detectCycles`, the cycle that the board has entered since it was last edited, known within a period of its
     * closing. Otherwise null.
     */
    readonly cycle: Cycle | null;
    /** Runs this many generations, fewer than 2^53. Default 1. */
    advance(generations?: number | bigint): void;
    /** How many cells are in each of the rule's states, from 0 up. */
    countStates(): number[];
    /** An independent simulation with the same cells, generation and options, under this rule or another. Layers that are not given are kept. */
    copy(options?: {
        rule?: RuleLike | undefined;
        layers?: Layers | undefined;
    }): Simulation;
}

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
    /** Tells a universe from a simulation. */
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
    /**
     * An independent universe with the same cells, generation and options, or with another rule.
     * @throws {RangeError} if `background` is 1, and would be 0 under the other rule.
     */
    copy(options?: {
        rule?: RuleLike | undefined;
    }): Universe;
}
/**
 * The unbounded plane: empty, or holding a board at (0, 0), or a pattern with its rule and generation.
 * Soups run on it at vector speed, and guns, breeders and computers for billions of generations.
 *
 * @example
 * const universe = createUniverse(parsePattern(patterns.gosperGun));
 * universe.advance(10n ** 12n);
 */
declare function createUniverse(source?: Pattern | BoardLike, options?: UniverseOptions): Universe;

/** Options of {@link identify} and {@link measure}. */
interface IdentifyOptions {
    /** Default: the pattern's, or `'B3/S23'`. */
    rule?: RuleLike | undefined;
    /** How many generations to look ahead. Default 4096. */
    limit?: number | undefined;
    /** The search gives up on a pattern that explodes past this many cells. Default: 16 times those at the start, plus 65,536. */
    maxPopulation?: number | undefined;
    /** The most bytes that the run may take, as for {@link createUniverse}. */
    maxMemory?: number | undefined;
    /** Called now and then with the number of generations run so far. */
    onProgress?: ((generation: number) => void) | undefined;
}
/**
 * Runs a pattern on the unbounded plane until it returns to its own shape, and says what it is.
 *
 * @example
 * identify(parsePattern('bo$2bo$3o!')); // { kind: 'spaceship', period: 4, dx: 1, dy: 1, apgcode: 'xq4_153' }
 */
declare function identify(source: Pattern | BoardLike, options?: IdentifyOptions): Identity;

/**
 * What a pattern is, and its figures. All are null if it is `'extinct'` or `'unknown'`, and all but the populations
 * if it has more than 2^22 cells in all phases together.
 */
interface Measures extends Identity {
    /** The first generation at which the pattern has its own shape again, turned or flipped or not. A glider's is 2. */
    readonly mod: number | null;
    /** The fewest cells in any generation. */
    readonly minPopulation: number | null;
    /** The most cells in any generation. */
    readonly maxPopulation: number | null;
    /** The mean number of cells that change in a generation. A spaceship's is counted on the fixed grid. */
    readonly heat: number | null;
    /** Of the cells that are ever alive, the share that change. Null for a spaceship. */
    readonly volatility: number | null;
    /** Of the cells that are ever alive, the share whose own period is the whole period. Null for a spaceship. */
    readonly strictVolatility: number | null;
    /**
     * The isotropic rule with the fewest transitions under which every generation is the same. Null unless the pattern's
     * rule is isotropic, of two states, on the 3×3 neighbourhood, and without B0.
     */
    readonly minRule: string | null;
    /** The isotropic rule with the most such transitions, B0 apart. Null when `minRule` is. */
    readonly maxRule: string | null;
}
/**
 * Identifies a pattern as {@link identify} does, and adds its heat, volatility and mod, the range of its population,
 * and the range of rules in which it works.
 *
 * @example
 * measure(parsePattern(patterns.glider)); // { kind: 'spaceship', period: 4, mod: 2, heat: 4, minRule: 'B3aijn/S2ae3jnr', … }
 */
declare function measure(source: Pattern | BoardLike, options?: IdentifyOptions): Measures;

/**
 * Sums censuses of one rule and symmetry. The result is the same however the soups were shared out, and in any order.
 *
 * @example
 * mergeCensuses([census({ seed: 'a', soups: 100 }), census({ seed: 'a', first: 100, soups: 100 })]).soups; // 200
 * @throws {RangeError} for another symmetry, for a rule that is not known to be the same, or for ranges that overlap.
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
 *
 * @example
 * separate(parsePattern('2ob2o$2ob2o!')).map(({ name }) => name); // ['block', 'block']
 */
declare function separate(source: Pattern | BoardLike, options?: SeparateOptions): SeparatedObject[];

/**
 * What {@link identify} or {@link analyse} found, in one line for people.
 *
 * @example
 * summarise(identify(parsePattern(patterns.glider))); // 'spaceship, period 4, c/4 diagonal, xq4_153'
 */
declare function summarise(verdict: Identity | Fate): string;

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

/**
 * Brings `ages`, a second board of the same size, up to date in place. Start with an empty one, and call this after
 * each step. A cell that is not 0 counts up from 128 to 255, and a dead one down from 127 to 0. To draw ages and
 * trails, give it to {@link toRgba} with an {@link agePalette}.
 *
 * @example
 * const ages = createBoard(board.width, board.height);
 * board = step(board);
 * updateAges(ages, board);
 */
declare function updateAges(ages: BoardLike, board: BoardLike): void;

/** `'#rgb'`, `'#rrggbb'` or `'#rrggbbaa'`, or red, green, blue and optionally alpha, each from 0 to 255. */
type Colour = string | readonly number[];
/**
 * A colour for each state of a rule, for {@link toRgba}: the rule's own, if it has any. Otherwise live cells are green
 * on near black, the dying states of a Generations rule fade from orange to purple, and other states differ clearly.
 *
 * @example
 * toRgba(board, { palette: rulePalette('WireWorld') });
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
/**
 * A palette of 256 colours for a board from {@link updateAges}: live cells mature, and dead ones leave fading trails.
 *
 * @example
 * toRgba(ages, { palette: agePalette({ born: '#fff', dead: '#00000000' }) });
 */
declare function agePalette(colours?: AgeColours): number[][];

/** Options of {@link toRgba}. */
interface RgbaOptions {
    /** A colour for each state. Default: black, white, then ever darker greys. */
    palette?: readonly Colour[] | undefined;
    /** The width of a cell, in pixels. Default 1. */
    scale?: number | undefined;
    /**
     * The shape of the cells, which {@link ruleLattice} gives for a rule. Hexagons make the board a parallelogram, with
     * the colour of state 0 around it, and look like hexagons from a `scale` of about 6. Default `'square'`.
     */
    lattice?: 'square' | 'hexagonal' | undefined;
    /** An image of the right size, such as an `ImageData`, or just its bytes, to write to. */
    into?: RgbaImage | Uint8ClampedArray | undefined;
}
/** Pixels, ready for `new ImageData(data, width, height)`. */
interface RgbaImage<Backing extends ArrayBufferLike = ArrayBufferLike> {
    /** In pixels. */
    readonly width: number;
    /** In pixels. */
    readonly height: number;
    /** Red, green, blue and alpha for each pixel, in reading order. */
    readonly data: Uint8ClampedArray<Backing>;
}
/**
 * A board as pixels, for a canvas or an image encoder.
 *
 * @example
 * const { data, width, height } = toRgba(board, { palette: rulePalette(rule), scale: 4 });
 * context.putImageData(new ImageData(data, width, height), 0, 0);
 */
declare function toRgba(board: BoardLike, options?: RgbaOptions & {
    into?: RgbaImage<ArrayBuffer> | Uint8ClampedArray<ArrayBuffer>;
}): RgbaImage<ArrayBuffer>;
declare function toRgba(board: BoardLike, options?: RgbaOptions): RgbaImage;

/** Options of {@link toText}. */
interface TextOptions {
    /** What to print for each state: a string with a character for each, or an array. Default `.` and `O`, then `o` for the rest. */
    glyphs?: string | readonly string[] | undefined;
}
/**
 * A board as text, a line for each row, with no line break at the end.
 *
 * @example
 * console.log(toText(board, { glyphs: ' █' }));
 */
declare function toText(board: BoardLike, options?: TextOptions): string;

/** Options of {@link formatPattern}. Each overrides what a pattern says. */
interface FormatOptions {
    /**
     * A board has no rule of its own, and is written as Life without one. A string may end in a grid suffix, and may name
     * a rule that flatlife does not run.
     */
    rule?: RuleLike | undefined;
    /** The pattern's name, on one line. */
    name?: string | undefined;
    /** Who found or made the pattern, on one line. */
    author?: string | undefined;
    /** Words for people. Each line of them is written as a comment. */
    comments?: readonly string[] | undefined;
}
/**
 * A pattern or a board as the text of a file. Name, author, comments, rule, position and generation go in wherever
 * the format has a place for them.
 * @example
 * formatPattern(parsePattern('3o!'), 'plaintext', { rule: 'HighLife' }); // '!Rule: B36/S23\nOOO\n'
 * @throws {RangeError} rather than lose a cell that the format cannot hold, or write what would read back otherwise.
 */
declare function formatPattern(source: Pattern | BoardLike, format: PatternFormat, options?: FormatOptions): string;

/**
 * Reads RLE, plaintext, a matrix, a list of coordinates, Life 1.05 or 1.06, macrocell, MCell or an apgcode, told
 * apart by content. Memory follows the file, not the pattern's area or population.
 * @example
 * parsePattern('x = 3, y = 3\nbo$2bo$3o!').population; // 5n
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
/**
 * The CPC's first pass, in place: each cell's next state goes to its bit 7, and bit 0 stays as it was.
 *
 * @example
 * cpcCompute(board, { edges: 'torus' });
 * cpcCommit(board);
 */
declare function cpcCompute(board: BoardLike, options?: CpcOptions): void;
/**
 * The CPC's second pass, in place: bit 7 moves to bit 0, and is cleared.
 *
 * @example
 * cpcCompute(board);
 * cpcCommit(board); // the board is now a generation on
 */
declare function cpcCommit(board: BoardLike): void;
/**
 * Where the CPC keeps cell (x, y): a page for each row, so (0, 0) is &4101. Ghosts, at −1 and past the end, have
 * addresses too.
 *
 * @example
 * cpcAddress(0, 0); // 0x4101
 */
declare function cpcAddress(x: number, y: number): number;
/**
 * The CPC's memory from &4000 for a board up to 78×24: a page for each row and ghost row, with the ghosts filled in.
 *
 * @example
 * const memory = toCpcMemory(board, { edges: 'torus' });
 * const state = memory[cpcAddress(3, 2) - 0x4000];
 */
declare function toCpcMemory(board: BoardLike, options?: Pick<CpcOptions, 'edges'>): Uint8Array<ArrayBuffer>;

declare const COLOURS: readonly ["black", "blue", "red", "magenta", "green", "cyan", "yellow", "white"];
/** A Spectrum colour by name, or by its number from 0 (black) to 7 (white). */
type SpectrumColour = (typeof COLOURS)[number] | number;
/** The look of one 8×8 square of a Spectrum's screen. What is left out is 0 or off. */
interface Attribute {
    /** The colour of the square's pixels that are set. */
    ink?: SpectrumColour | undefined;
    /** The colour of the others, which is all that shows of a cell. */
    paper?: SpectrumColour | undefined;
    /** Whether both colours are at full brightness. */
    bright?: boolean | undefined;
    /** Whether the two colours swap about three times a second. */
    flash?: boolean | undefined;
}
/** How cells look on a Spectrum. */
interface SpectrumColours {
    /** Any cell that is not 0. Default: blue paper. */
    alive?: Attribute | undefined;
    /** A dead cell, and the screen around the board. Default: black. */
    dead?: Attribute | undefined;
}
/**
 * The attribute byte: `flash << 7 | bright << 6 | paper << 3 | ink`.
 *
 * @example
 * encodeAttribute({ ink: 'white', paper: 'blue', bright: true }); // 0x4f
 */
declare function encodeAttribute(attribute?: Attribute): number;
/**
 * The parts of an attribute byte, with colours as numbers.
 *
 * @example
 * decodeAttribute(0x4f); // { ink: 7, paper: 1, bright: true, flash: false }
 */
declare function decodeAttribute(byte: number): {
    ink: number;
    paper: number;
    bright: boolean;
    flash: boolean;
};
/**
 * Where a Spectrum keeps the attribute of column x (0 to 31), row y (0 to 23): `22528 + (y << 5) + x`.
 *
 * @example
 * attributeAddress(3, 2); // 22595
 */
declare function attributeAddress(x: number, y: number): number;
/**
 * The screen's 768 attribute bytes, with the board, up to 32×24, at the top left.
 *
 * @example
 * toSpectrumAttributes(board, { alive: { paper: 'green', bright: true } });
 */
declare function toSpectrumAttributes(board: BoardLike, colours?: SpectrumColours): Uint8Array<ArrayBuffer>;
/**
 * A 6912-byte `.scr` file. Its bitmap is blank, since a cell is drawn by its attribute alone.
 *
 * @example
 * writeFileSync('life.scr', toSpectrumScreen(board));
 */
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
 *
 * @example
 * writeFileSync('life.tap', toSpectrumTape(board, { edges: 'torus' }));
 */
declare function toSpectrumTape(board: BoardLike, options?: SpectrumTapeOptions): Uint8Array<ArrayBuffer>;

/**
 * The 32×16 board that ZX-Life (Santiago Romero, 2004) starts with when its frame counter reads `seed`, of which
 * the low 16 bits count. Run it with `edges: 'dead-border'`.
 *
 * @example
 * step(zxLifeBoard(1), { edges: 'dead-border' });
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
 * `'intersection'` the first's. The rule, grid, edges and generation are the first's, or the second's if the first is a board.
 *
 * @example
 * const pair = combinePatterns(glider, translatePattern(glider, 10, 0), 'union');
 * @throws {RangeError} if two trees would make one that is out of all proportion to them.
 */
declare function combinePatterns(a: Pattern | BoardLike, b: Pattern | BoardLike, how: Combination): Pattern;

/** Options of {@link samePattern}. */
interface SamePatternOptions {
    /** What may differ: `'position'`, or `'orientation'` and position too. Default: nothing. */
    upTo?: 'position' | 'orientation' | undefined;
}
/**
 * Whether two patterns or boards have the same cells in the same states. Frames, rules and names do not count.
 *
 * @example
 * samePattern(glider, transformPattern(glider, 'flip-x'), { upTo: 'orientation' }); // true
 */
declare function samePattern(a: Pattern | BoardLike, b: Pattern | BoardLike, options?: SamePatternOptions): boolean;

/**
 * The cells inside a box of the plane, where they were, with the box for a frame. With no box, the frame shrinks to the cells.
 *
 * @example
 * const corner = cropPattern(pattern, { x: 0, y: 0, width: 100, height: 100 });
 */
declare function cropPattern(source: Pattern | BoardLike, box?: Box | null): Pattern;

/** Turns are clockwise. `flip-x` swaps left and right, and `flip-y` top and bottom. */
type Transform = 'rotate-90' | 'rotate-180' | 'rotate-270' | 'flip-x' | 'flip-y';
/** All eight ways that a pattern can lie. `flip-diagonal` swaps x and y, and `flip-antidiagonal` is the other mirror. */
type Orientation = 'identity' | Transform | 'flip-diagonal' | 'flip-antidiagonal';
/**
 * The pattern or board turned or flipped. Its frame keeps its top left, and its rule and grid stay as they are.
 *
 * @example
 * const upright = transformPattern(parsePattern(patterns.lwss), 'rotate-90');
 */
declare function transformPattern(source: Pattern | BoardLike, how: Orientation): Pattern;
/**
 * The pattern or board moved right by `dx` and down by `dy`, frame and all.
 *
 * @example
 * const moved = translatePattern(glider, 10, -4);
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
    /** The left column of the frame, once turned. */
    readonly x: number;
    /** Its top row. */
    readonly y: number;
    /** What {@link transformPattern} must do to make it lie as it does there. */
    readonly orientation: Orientation;
}
/**
 * Each place in `where` that is just like the frame of `what`, dead cells and states included, in reading order.
 *
 * @example
 * const blocks = findPattern(board, parsePattern(patterns.block), { isolated: true });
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
    /** The name that a file made from the pattern gives. */
    name?: string | undefined;
}
/**
 * A pattern of these cells, each `{ x, y, state }` or `[x, y]`, in any order. Of two in one place, the later counts.
 *
 * @example
 * const blinker = patternFromCells([[0, 0], [1, 0], [2, 0]]);
 * @throws {RangeError} for a state that a given rule lacks.
 */
declare function patternFromCells(cells: Iterable<CellLike>, options?: PatternFromCellsOptions): Pattern;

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
 *
 * @example
 * const board = boardFromPattern(parsePattern(patterns.glider), { width: 32, height: 16 });
 * @throws {RangeError} rather than lose a live cell.
 */
declare function boardFromPattern(pattern: Pattern, placement?: Placement): Board<ArrayBuffer>;

/** A case in which two rules disagree. */
interface RuleDifference {
    /** A neighbourhood. Stepped from `generation`, its middle cell shows the difference. */
    readonly board: Board<ArrayBuffer>;
    /** 0, or 1 if the rules differ only in odd generations. */
    readonly generation: number;
    /** What the first rule makes of the middle cell. */
    readonly first: number;
    /** What the second rule makes of it. */
    readonly second: number;
}
/**
 * Null if two rules always agree, which is decided exactly. Otherwise a neighbourhood on which they do not.
 *
 * @example
 * ruleDifference('Life', 'HighLife'); // { board: six live neighbours, generation: 0, first: 0, second: 1 }
 * @throws {RangeError} if it cannot be decided: a rule varies, or has too many cases and none was found to differ, or
 * they differ only in how many states they have.
 */
declare function ruleDifference(first: RuleLike, second: RuleLike): RuleDifference | null;

/**
 * Reads Golly's `.rule` file, or an old `.table` or `.tree`, from its text or its bytes. The rule is plain data, and can
 * be cloned. A file with no `@RULE` line is called `Unnamed`; a copy of the rule may have any name.
 *
 * @example
 * const loops = parseRuleFile(await file.arrayBuffer());
 * const named = parseRule({ ...parseRuleFile(oldTable), name: 'Langtons-Loops' });
 * @throws {ParseError} with the line and cause of a fault.
 * @throws {RangeError} past 32 MiB, 2^20 lines or 2^16 variables, or for a `@TREE` of more than 2^22 entries.
 */
declare function parseRuleFile(file: string | Uint8Array | ArrayBuffer): Rule;
/**
 * A `.rule` file that Golly runs, for a rule on the 3×3 neighbourhood that is the same everywhere and always. Save it
 * under the name in its first line, which is the rule's own with `_` for anything but letters, digits and hyphens.
 *
 * @example
 * writeFileSync('B2o_S2m34H.rule', formatRuleFile('B2o/S2m34H'));
 * @throws {RangeError} for any other rule, or a function with more than 2^27 neighbourhoods.
 */
declare function formatRuleFile(rule: RuleLike): string;

/**
 * The grid that a rule's neighbourhood lies on, for {@link toRgba}. It is `'hexagonal'` if the rule's notation says so,
 * or if its neighbours lie evenly round a hexagon, whether it came from a string, a file or a function.
 *
 * @example
 * ruleLattice('B2/S34H'); // 'hexagonal'
 * toRgba(board, { lattice: ruleLattice(rule), palette: rulePalette(rule), scale: 8 });
 */
declare function ruleLattice(rule: RuleLike): 'square' | 'hexagonal';

/** What a rule with `chance: true` is given. */
interface ChanceContext {
    /** True with probability `p`. It is exactly `random() < p` of a varying rule, so a seed gives the same run everywhere. */
    readonly chance: (p: number) => boolean;
}
/** What a varying rule is told. It is reused between calls. */
interface RuleContext extends ChanceContext {
    /** The cell's column on the board; for a block, that of its top left. */
    readonly x: number;
    /** The cell's row on the board; for a block, that of its top left. */
    readonly y: number;
    /** The generation that is being left. */
    readonly generation: number;
    /** A number from 0 up to 1, which depends only on the seed, the place, the generation and the draws made here so far. */
    readonly random: () => number;
}

/** What every rule of your own gives. */
interface OwnRuleOptions extends AppearanceOptions {
    /** How many states a cell has: 2 to 256. */
    states: number;
    /** Whether `next` takes `{ chance }` as its last argument. Such a rule is compiled, and runs only on boards. Default false. */
    chance?: boolean | undefined;
    /** Whether `next` may depend on anything, and so is called for every cell. Such a rule runs only on boards. Default false. */
    varying?: boolean | undefined;
}

/** Options of {@link defineBlockRule}. */
interface DefineBlockRuleOptions extends OwnRuleOptions {
    /**
     * A block's four new states, in the same order. A `varying` rule is given all of `context`, and one with `chance` only
     * that. Any other answer must depend on the arguments alone.
     */
    next: (block: [nw: number, ne: number, sw: number, se: number], context: RuleContext) => ArrayLike<number>;
}
/**
 * A rule on Margolus's neighbourhood, in which each 2×2 block changes by itself. Blocks start at (0, 0) in even
 * generations, and at (1, 1) in odd ones. If it is not `varying` and has at most 38 states, `next` is asked about each
 * block now, and the answers are compiled.
 *
 * @example
 * const gas = defineBlockRule({ states: 2, next: ([nw, ne, sw, se]) => [se, sw, ne, nw] });
 * @throws {RangeError} when `next` returns no block, and an `Error` with its `cause` when it throws. Both name the block.
 * @throws {TypeError} when `next` gives two answers for one block, and the rule is not `varying`.
 */
declare function defineBlockRule(options: DefineBlockRuleOptions): Rule;

interface Over {
    /** The neighbours to look at. A list's entry may be `[dx, dy, weight]`, and the cell itself. Default: the rule's neighbourhood. */
    readonly over?: Neighbourhood | undefined;
}
/** One number that a rule reads for each cell. */
type RuleInput = (Over & {
    /** Counts the neighbours in this state, in any of these, or in the one that a function picks for the cell's own. */
    readonly count: number | readonly number[] | ((cell: number) => number | readonly number[]);
}) | (Over & {
    /** Adds up this function of each neighbour's state. It gives whole numbers, which may be negative. */
    readonly sum: (state: number) => number;
}) | {
    /** The state of the one cell at `[dx, dy]`, with y downwards. */
    readonly at: readonly number[];
} | {
    /** The state of this place in the board that the option `layers` has under the input's name, which has this many. */
    readonly layer: number;
} | {
    /** 1 if this is odd, and otherwise 0. */
    readonly parity: 'x' | 'y' | 'generation';
};

/** `Neighbours` for a rule with no inputs, and otherwise `Inputs`. */
type ByInputs<Name, Neighbours, Inputs> = [Name] extends [never] ? Neighbours : Inputs;
/** Options of {@link defineRule}. `Name` is the names of the rule's inputs, and `Varying` its option `varying`. */
interface DefineRuleOptions<Name extends string = never, Varying extends boolean = boolean> extends OwnRuleOptions {
    /** The numbers to read for each cell, under names of your own. Without any, `next` is given the neighbours' states. */
    inputs?: Readonly<Record<Name, RuleInput>> | undefined;
    /** Default `'moore'`. It may reach 500 cells each way, and y runs downwards. */
    neighbourhood?: Neighbourhood | undefined;
    /** Whether `next` may depend on anything, and so is called for every cell. Such a rule runs only on boards. Default false. */
    varying?: Varying | undefined;
    /**
     * A cell's next state. `seen` has the inputs by name, or else the neighbours in reading order or the list's order, and
     * is reused between calls. A `varying` rule is given all of `context`, and one with `chance` only that. Any other answer
     * must depend on the arguments alone.
     */
    next: (cell: number, seen: NoInfer<ByInputs<Name, Uint8Array, Readonly<Record<Name, number>>>>, context: NoInfer<true extends Varying ? RuleContext : ByInputs<Name, RuleContext, ChanceContext>>) => number;
}
/**
 * A rule of your own, which runs wherever ours do. `next` is asked about each case, and its answers are compiled, unless
 * the rule is `varying` or has too many cases; `compiled` tells which. With `inputs`, a case is the cell and those
 * numbers. Without, it is the cell and all its neighbours, which allows only five states with eight neighbours.
 *
 * @example
 * const fire = defineRule({
 *   states: 3,
 *   chance: true,
 *   inputs: { fires: { count: 2 } },
 *   next: (cell, { fires }, { chance }) => (cell === 2 ? 0 : cell === 0 ? +chance(0.01) : fires || chance(1e-4) ? 2 : 1),
 * });
 * @throws {RangeError} when `next` returns no state, and an `Error` with its `cause` when it throws. Both name the case.
 * Under `inputs`, that is only when a board reaches the case.
 * @throws {TypeError} when `next` gives two answers for one case, and the rule is not `varying`.
 */
declare function defineRule<Name extends string = never, Varying extends boolean = false>(options: DefineRuleOptions<Name, Varying>): Rule;
/**
 * Wolfram's rule with this number, 0 to 255, applied to each row in place. It is also known as, say, `'Rule 30'`.
 *
 * @example
 * spaceTime(row, { rule: elementaryRule(30), generations: 100 });
 */
declare function elementaryRule(number: number): Rule;

/** An engine by name, or `auto` for the fastest that can run here. */
type EngineChoice = EngineName | 'auto';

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
/**
 * `world.advance(generations)` in pieces, between which the event loop runs.
 *
 * @example
 * await advanceAsync(world, 1e9, { signal: AbortSignal.timeout(5000), onProgress: (done) => show(done) });
 */
declare function advanceAsync(world: Simulation, generations: number | bigint, options?: AdvanceAsyncOptions<number>): Promise<void>;
declare function advanceAsync(world: Universe, generations: number | bigint, options?: AdvanceAsyncOptions<bigint>): Promise<void>;
declare function advanceAsync(world: Simulation | Universe, generations: number | bigint, options?: AdvanceAsyncOptions): Promise<void>;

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

/** Options of {@link createSimulation}. Each overrides what a pattern says. */
interface SimulationOptions extends RunOptions, Placement {
    /** The generation to count from. Default: the pattern's, or 0. */
    generation?: number | bigint | undefined;
    /** What a rule's chance depends on: a whole number, 0 or more. Default: the pattern's, or 0. */
    seed?: number | undefined;
    /** Whether to watch for the board repeating, and tell of it in `cycle`. Default false. */
    detectCycles?: boolean | undefined;
}
/**
 * A bounded world that starts from a copy of a board, or from a pattern with its rule, generation, grid, edges and seed.
 * A pattern with no grid needs `width` and `height`. It is the fastest way to run many generations and look at some.
 *
 * @example
 * const simulation = createSimulation(randomBoard({ width: 256, height: 256 }), { edges: 'torus' });
 * simulation.advance(1000);
 * const board = simulation.toBoard();
 */
declare function createSimulation(source: Pattern | BoardLike, options?: SimulationOptions): Simulation;

/** Options of {@link createWorld}: those of a simulation, and those of a universe. */
interface WorldOptions extends Omit<SimulationOptions, 'edges' | 'engine'>, Omit<UniverseOptions, 'engine'> {
    /** `'unbounded'` makes a universe of anything, and drops a pattern's grid. */
    edges?: Edges | 'unbounded' | undefined;
    /** Default `'auto'`. An engine of the other kind of world is an error. */
    engine?: EngineChoice | UniverseEngine | undefined;
}
/**
 * The world that a board or a pattern asks for. It is a simulation for a board, a finite grid, or a given `width` and
 * `height`, and otherwise a universe. `edges: 'unbounded'` forces a universe. `kind` tells the two apart.
 *
 * @example
 * const world = createWorld(parsePattern(text));
 * world.advance(1000);
 * const saved = formatPattern(world.toPattern(), 'rle');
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
 *
 * @example
 * universe.advance(parseGenerations('2^40'));
 * @throws {ParseError} for anything else.
 */
declare function parseGenerations(text: string): bigint;

/** Options of {@link settle}. */
interface SettleOptions extends RunOptions {
    /** A cycle that closes within this many generations is found. Default 100,000. */
    limit?: number | undefined;
    /** The generation that the board is at, from which the answer counts on. Default 0. */
    from?: number | undefined;
}
/** Where a bounded board ends up. */
interface Settled {
    /** What the board comes to, or `unknown` if no cycle closed within the limit. */
    readonly kind: 'extinct' | 'still-life' | 'periodic' | 'unknown';
    /** The first generation of the final cycle, or the last one tried if `unknown`. */
    readonly generation: number;
    /** 1 for an extinct board or a still life, and 0 if `unknown`. */
    readonly period: number;
    /** The board at that generation. */
    readonly board: Board<ArrayBuffer>;
}
/**
 * Runs a copy of a board until it dies out, stands still or repeats. Exact, and in the memory of a few packed boards.
 *
 * @example
 * const { kind, generation, period } = settle(randomBoard({ seed: 1 }), { edges: 'torus' });
 */
declare function settle(board: BoardLike, options?: SettleOptions): Settled;

/** Options of {@link spaceTime}. */
interface SpaceTimeOptions extends RunOptions {
    /** How many generations to run, 0 or more. */
    generations: number;
    /** What a rule's chance depends on. Default 0. */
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

export { type AdvanceAsyncOptions, type AgeColours, type AnalyseOptions, type Attribute, type Board, type BoardLike, type Box, type Cell, type CellLike, type Census, type CensusObject, type CensusOptions, type ChanceContext, type Colour, type Combination, type CpcOptions, type Cycle, type DefineBlockRuleOptions, type DefineRuleOptions, type EdgeName, type EdgePolicy, type Edges, type EngineChoice, type EngineName, type Fate, type FindPatternOptions, type FindRegionsOptions, type FormatOptions, type Grid, type IdentifyOptions, type Identity, type JoinedEdges, type Layers, type Match, type Measures, type NeighbourCounts, type Neighbourhood, type NeighbourhoodShape, type ObjectCount, type Orientation, ParseError, type Pattern, type PatternFormat, type PatternFromCellsOptions, type PlaceOptions, type Placement, type RandomBoardOptions, type Regions, type RgbaImage, type RgbaOptions, type Rule, type RuleContext, type RuleDifference, type RuleInput, type RuleLike, type RunOptions, type SamePatternOptions, type SeparateOptions, type SeparatedObject, type SettleOptions, type Settled, type Simulation, type SimulationOptions, type SoupOptions, type SoupRange, type SoupSymmetry, type SpaceTimeOptions, type SpectrumColour, type SpectrumColours, type SpectrumTapeOptions, type StepOptions, type TextOptions, type Transform, type Universe, type UniverseEngine, type UniverseOptions, type WindowOptions, type World, type WorldOptions, type ZoomedWindowOptions, advanceAsync, agePalette, analyse, attributeAddress, boardFromPattern, cellIndex, census, combinePatterns, countStates, cpcAddress, cpcCommit, cpcCompute, createBoard, createSimulation, createUniverse, createWorld, cropPattern, decodeAttribute, defineBlockRule, defineRule, edgeNames, elementaryRule, encodeAttribute, engineNames, findPattern, findRegions, formatPattern, formatRuleFile, getCell, identify, measure, mergeCensuses, neighbourOffsets, parseGenerations, parsePattern, parseRule, parseRuleFile, patternFromCells, patterns, population, randomBoard, ruleDifference, ruleLattice, rulePalette, samePattern, separate, setCell, settle, soupPattern, soupSymmetries, spaceTime, step, summarise, toCpcMemory, toRgba, toSpectrumAttributes, toSpectrumScreen, toSpectrumTape, toText, transformPattern, translatePattern, updateAges, xorshift32, zxLifeBoard };

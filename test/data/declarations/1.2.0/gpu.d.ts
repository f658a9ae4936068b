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

/** `'#rgb'`, `'#rrggbb'` or `'#rrggbbaa'`, or red, green, blue and optionally alpha, each from 0 to 255. */
type Colour = string | readonly number[];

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

/** The ways to compute a generation. All give identical cells. */
type EngineName = 'offsets' | 'cpc' | 'bitwise' | 'simd';

/** A board for each of a rule's inputs of the kind `layer`, under that input's name. */
type Layers = Readonly<Record<string, BoardLike>>;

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
    /** A board for each of the rule's layers, under its input's name, and of the same size as the one that runs. */
    layers?: Layers | undefined;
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

/** The options that an {@link AsyncSimulation} shares with an ordinary one. */
type AsyncSimulationOptions = Omit<SimulationOptions, 'engine' | 'detectCycles'>;
/** `Symbol.asyncDispose`, for a program whose own types know it. */
type AsyncDispose = SymbolConstructor extends {
    asyncDispose: infer Key extends symbol;
} ? Key : never;
/**
 * A bounded world that runs away from the calling thread, and has the cells that an ordinary simulation would. Calls take
 * effect in the order in which they were made, so one need not be awaited before the next. They reject, and never throw.
 */
interface AsyncSimulation extends Record<AsyncDispose, () => Promise<void>> {
    /** How many cells a row has. */
    readonly width: number;
    /** How many rows there are. */
    readonly height: number;
    /** The rule that it runs. */
    readonly rule: Rule;
    /** The generation that the cells are at. During an `advance`, one that they have reached. */
    readonly generation: number;
    /**
     * Runs this many generations, fewer than 2^53. Default 1. Aborting `signal` rejects with its reason, and leaves the
     * world whole, at the generation that it reports.
     *
     * @example
     * await world.advance(1e6, { signal: AbortSignal.timeout(5000) });
     */
    advance(generations?: number | bigint, options?: Pick<AdvanceAsyncOptions, 'signal'>): Promise<void>;
    /** A copy of a window, or of everything. */
    toBoard<Into extends BoardLike>(window: WindowOptions & {
        into: Into;
    }): Promise<Into>;
    toBoard(window?: WindowOptions): Promise<Board<ArrayBuffer>>;
    /** Stamps the live cells, as a simulation's `place` does. The source is copied at once. */
    place(pattern: Pattern | BoardLike, x: number, y: number, options?: PlaceOptions): Promise<void>;
    /** How many cells are in each of the rule's states, from 0 up. */
    countStates(): Promise<number[]>;
    /** Frees what it runs on, once the calls before it are done. Later calls reject. `await using` calls this. */
    close(): Promise<void>;
}

/** Options of {@link createGpuSimulation}. */
interface GpuSimulationOptions extends AsyncSimulationOptions {
    /** The `GPUDevice` to run on, which stays yours to destroy. Default: a new one from `navigator.gpu`. */
    device?: {
        createComputePipeline(descriptor: never): unknown;
    } | undefined;
}
/** Options of a {@link GpuSimulation}'s `draw`. */
interface GpuDrawOptions {
    /** A colour for each of the rule's states. Default: that of `rulePalette`. */
    palette?: readonly Colour[] | undefined;
}
/** An {@link AsyncSimulation} whose cells are in a GPU's memory. */
interface GpuSimulation extends AsyncSimulation {
    /**
     * Stretches the board over a canvas, without reading the cells back. `context` is a `GPUCanvasContext`, which is
     * configured for the simulation's device unless it is already.
     *
     * @example
     * await world.draw(canvas.getContext('webgpu'), { palette: ['#000', '#fff'] });
     */
    draw(context: object, options?: GpuDrawOptions): Promise<void>;
}
/**
 * A bounded world on a GPU, which has the cells that `createSimulation` would give. The rule must be compiled.
 *
 * @example
 * const world = await createGpuSimulation(randomBoard({ width: 4096, height: 4096 }), { edges: 'torus' });
 * await world.advance(1000);
 * await world.draw(canvas.getContext('webgpu'));
 * await world.close();
 * @throws {RangeError} for a rule that is not compiled, or a board past the device's limits.
 * @throws {Error} where there is no WebGPU.
 */
declare function createGpuSimulation(source: Pattern | BoardLike, options?: GpuSimulationOptions): Promise<GpuSimulation>;

export { type AsyncSimulation, type GpuDrawOptions, type GpuSimulation, type GpuSimulationOptions, createGpuSimulation };

// A pass takes the board from one buffer to the other, by one generation or several. This plans its dispatches.

import { type Edges, joinsOf } from '../board/edges';
import { generationKey } from '../program/chance';
import type { CircuitProgram } from '../program/circuit';
import { reachOfInputs } from '../program/program';
import { roundUp } from '../support/arithmetic';
import { compiledProgram, type Setup } from '../worlds/async-simulation';
import { type Dispatch, type Kernels, MAX_GROUPS } from './kernels';
import { bytesOf, type Layout, layOut, pack } from './layout';
import { circuitShader } from './shaders/circuit';
import { type CompiledProgram, compileProgram } from './shaders/program';
import { type Area, GROUP_COLUMNS, GROUP_ROWS, GROUP_SIZE, range } from './shaders/shader';
import { SCAN_COST, type SumTiles, scanShader, sumTiles } from './shaders/sums';

/** No dispatch has many more instructions than this, which a weak GPU runs in a small part of a second. */
export const MAX_COST = 2 ** 31;
/** Running sums are taken for as many tiles at once as fit in this. */
const SUM_BYTES = 1 << 26;

/** The buffers of a run: two for the cells, and one in which a fault is reported. */
export interface Buffers {
  readonly boards: readonly GPUBuffer[];
  readonly fault: GPUBuffer;
}

/** The dispatches that leave a generation in board 0 or 1, whose ghosts are filled, and write a later one to the other. */
export type Pass = (board: number, generation: number, generations: number) => Iterable<Dispatch>;

export interface PassPlan {
  readonly layout: Layout;
  /** The most generations in a pass. */
  readonly generations: number;
  compile(kernels: Kernels, buffers: Buffers): Pass;
}

/** Cuts a board into areas, each of at most so many whole tiles. */
function areasOf({ width, height }: Layout, tileWidth: number, tileHeight: number, most: number): Area[] {
  const tiles = Math.max(Math.floor(most), 1);
  const across = Math.min(Math.ceil(width / tileWidth), tiles, MAX_GROUPS);
  const areaWidth = across * tileWidth;
  const areaHeight = Math.min(Math.floor(tiles / across), MAX_GROUPS) * tileHeight;
  const areas: Area[] = [];
  for (let top = 0; top < height; top += areaHeight) {
    for (let left = 0; left < width; left += areaWidth) {
      areas.push({ left, top, right: Math.min(left + areaWidth, width), bottom: Math.min(top + areaHeight, height) });
    }
  }
  return areas;
}

function tilesIn(
  { left, top, right, bottom }: Area,
  tileWidth: number,
  tileHeight: number,
): [across: number, down: number] {
  return [Math.ceil((right - left) / tileWidth), Math.ceil((bottom - top) / tileHeight)];
}

/** Whether the same state stands all round the board. */
export function isFixed(edges: Edges): boolean {
  return edges === 'dead-outside' || edges === 'dead-border' || edges === 'alive-outside';
}

/** Whether ghosts that follow the rule stay copies of their sources. They do on a torus, if the lattice matches. */
function ghostsKeepStep({ width, height, edges, rule }: Setup): boolean {
  const joins = joinsOf(edges);
  const periods = [width, height, joins?.shiftX ?? 0, joins?.shiftY ?? 0];
  return joins?.kind === 'torus' && periods.every((period) => period % rule.lattice === 0);
}

/** A pass has several generations if the edges can be left alone meanwhile. Others need their ghosts filled each time. */
function planCircuit(setup: Setup, circuits: readonly CircuitProgram[]): PassPlan {
  const { width, height, edges } = setup;
  const shader = circuitShader(circuits);
  const { tileWidth, tileHeight } = shader;
  // The ghosts of a thin board would otherwise far outnumber its cells.
  const depth = ghostsKeepStep(setup) ? Math.min(shader.generations, width, height) : 1;
  const most = isFixed(edges) ? shader.generations : depth;
  const layout = layOut(width, height, depth, circuits[0].encoding);
  return {
    layout,
    generations: most,
    compile(kernels, { boards }) {
      const bound = boards.map((cells, board) => kernels.compute(shader, { cells, next: boards[1 - board] }));
      const areas = areasOf(layout, tileWidth, tileHeight, MAX_COST / (shader.cost * most));
      return (board, generation, generations) =>
        areas.map((area) => {
          const groups = tilesIn(area, tileWidth, tileHeight);
          const job = { ...area, phase: generation % 2, generations };
          return { kernel: bound[board], groups, job, cost: groups[0] * groups[1] * shader.cost * generations };
        });
    },
  };
}

const bytesOfTile = ({ pitch, planes }: SumTiles) => 4 * planes * pitch ** 2;

/** Tiles as large as their borders are, so that those are not most of the work, unless one would be too much at once. */
function tilesFor({ planes, cost }: CompiledProgram, reach: number, { width, height }: Layout): SumTiles {
  let tiles = sumTiles(roundUp(Math.min(Math.max(2 * reach, 128), Math.max(width, height)), 32), reach, planes);
  while (tiles.side > 32 && (bytesOfTile(tiles) > SUM_BYTES || cost * tiles.side ** 2 > MAX_COST)) {
    tiles = sumTiles(roundUp(tiles.side / 2, 32), reach, planes);
  }
  return tiles;
}

/** The pass for one phase of a rule whose cells are bytes. */
function programPass(
  program: CompiledProgram,
  reach: number,
  { rule, seed }: Setup,
  layout: Layout,
  kernels: Kernels,
  { boards, fault, layers }: Buffers & { layers: GPUBuffer },
): Pass {
  const groupWidth = layout.cellsPerWord * GROUP_COLUMNS;
  const tiles = tilesFor(program, reach, layout);
  const { side, pitch, planes } = tiles;
  const areas = planes
    ? areasOf(layout, side, side, Math.min(MAX_COST / (program.cost * side ** 2), SUM_BYTES / bytesOfTile(tiles)))
    : areasOf(layout, groupWidth, GROUP_ROWS, MAX_COST / (program.cost * groupWidth * GROUP_ROWS));
  const countTiles = (area: Area) => tilesIn(area, side, side).reduce((across, down) => across * down);

  const data = kernels.gpu.createBuffer("the rule's table", program.data);
  const sums = kernels.gpu.createBuffer("the rule's sums", countTiles(areas[0]) * bytesOfTile(tiles));
  const shader = program.shader(tiles);
  const bound = boards.map((cells, board) =>
    kernels.compute(shader, { cells, next: boards[1 - board], data, layers, sums, fault }),
  );
  const scanners = planes
    ? boards.map((cells) => kernels.compute(scanShader(tiles, rule.states), { cells, data, sums }))
    : [];

  return function* (board, generation) {
    const time = {
      phase: generation % 2,
      firstKey: generationKey(1, seed, generation),
      secondKey: generationKey(2, seed, generation),
    };
    for (const area of areas) {
      for (const { directions, plane, lists, weights } of program.scans) {
        for (const [i, [dx, dy]] of directions.entries()) {
          yield {
            kernel: scanners[board],
            groups: [Math.ceil(pitch / GROUP_SIZE), countTiles(area), lists],
            job: { ...area, dx, dy, plane, weights: i ? -1 : weights },
            cost: countTiles(area) * lists * pitch ** 2 * SCAN_COST,
          };
        }
      }
      const groups = tilesIn(area, groupWidth, GROUP_ROWS);
      const cost = groups[0] * groupWidth * groups[1] * GROUP_ROWS * program.cost;
      yield { kernel: bound[board], groups, job: { ...area, ...time }, cost };
    }
  };
}

function planPrograms(setup: Setup): PassPlan {
  const { width, height, rule } = setup;
  const layout = layOut(width, height, rule.reach);
  return {
    layout,
    generations: 1,
    compile(kernels, buffers) {
      const what = `the layers of a ${width}×${height} board`;
      const bytes = bytesOf(layout);
      kernels.gpu.checkSize(what, setup.layers.length * bytes);
      const packed = new Uint8Array(setup.layers.length * bytes);
      for (const [i, cells] of setup.layers.entries()) pack(layout, cells, packed.subarray(i * bytes));
      const layers = kernels.gpu.createBuffer(what, packed);

      // Both phases of a block rule have the same program.
      const programs = [...new Set(range(rule.phases).map((phase) => compiledProgram(rule, phase)))];
      const mayHalt = programs.some(({ body }) => body.kind === 'table' && body.hasFaults);
      const passes = programs.map((program) =>
        programPass(compileProgram(program, mayHalt), reachOfInputs(program.inputs), setup, layout, kernels, {
          ...buffers,
          layers,
        }),
      );
      return (board, generation) => passes[generation % passes.length](board, generation, 1);
    },
  };
}

/** A bit a cell if the rule has a circuit, and otherwise a byte. */
export function planPass(setup: Setup): PassPlan {
  const circuits = range(setup.rule.phases).map((phase) => setup.rule.circuit?.(phase));
  return circuits.every((circuit) => !!circuit) ? planCircuit(setup, circuits) : planPrograms(setup);
}

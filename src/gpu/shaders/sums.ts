// A program's sums as WGSL.
//
// A narrow stencil is summed neighbour by neighbour. A wide one is a few terms of running sums, as on the other targets
// (see program/sums.ts). A running sum is serial along its line, so the board is cut into tiles, each with sums of its
// own that reach a little past it. There are then enough short lines to keep a GPU busy.

import type { Tap } from '../../board/neighbourhood';
import type { SumInput } from '../../program/program';
import { FURTHEST_SHIFT, forEachWeight, onlyCounted, planCount, planSums, type SumTerm } from '../../program/sums';
import type { Data } from './data';
import { GROUP_SIZE, lines, type Shader } from './shader';

/** About how many instructions a cell takes for a term, and for a running sum, which goes to memory and back. */
const TERM_COST = 4;
export const SCAN_COST = 64;
/** More terms than this are a loop over a list in the data. */
const MAX_TERMS_WRITTEN = 64;

/** One input's running sums: a plane of them for each list of weights, which start at `weights` in the data. */
export interface Scan {
  readonly directions: readonly Tap[];
  readonly plane: number;
  readonly lists: number;
  readonly weights: number;
}

/** The running sums of a tile of `side` cells are squares of `pitch` words, one for each plane. */
export interface SumTiles {
  readonly side: number;
  readonly pitch: number;
  readonly planes: number;
}

export function sumTiles(side: number, reach: number, planes: number): SumTiles {
  return { side, pitch: side + 2 * (reach + FURTHEST_SHIFT), planes };
}

/** Writes the sums of one program. Each becomes statements that leave four cells' values in a variable. */
export class SumWriter {
  readonly scans: Scan[] = [];
  planes = 0;
  /** About how many instructions they take for a cell, apart from the scans. */
  cost = 0;

  constructor(private readonly data: Data) {}

  write(name: string, input: SumInput): string {
    const { stencil, stateWeights, least } = input;
    const { lists, listOfState } = planCount(stencil, stateWeights);
    const { directions, terms } = planSums(stencil);
    const taps = stencil.weights.reduce((count, weight) => count + +(weight !== 0), 0);
    const costBySums = lists.length * (SCAN_COST * directions.length + TERM_COST * terms[0].length);
    const isDirect = TERM_COST * taps <= costBySums;
    const [setUp, valueAt] = isDirect
      ? this.#weighing(name, stateWeights)
      : this.#scanning(name, directions, lists, listOfState);
    const [even, odd] = isDirect ? tapsOf(input) : terms;
    const add = (total: string, list: readonly SumTerm[]) =>
      lines(`var ${total} = vec4i(${-least});`, this.#addTerms(total, list, valueAt));
    return lines(
      setUp,
      add(name, even),
      odd ? [add(`${name}Flipped`, odd), `${name} = select(${name}, ${name}Flipped, isOdd(xs + y));`] : [],
    );
  }

  /** What the four neighbours at an offset weigh. A comparison is cheaper than a look-up. */
  #weighing(name: string, stateWeights: readonly Int32Array[]): Source {
    const counted = stateWeights.map(onlyCounted);
    const isOneList = stateWeights.length === 1;
    if (!counted.includes(-1)) {
      const wanted = isOneList ? `vec4i(${counted[0]})` : `gather(${this.data.add(counted)} + own)`;
      return [`let ${name}Wanted = ${wanted};`, (offset) => `vec4i(statesAt(at, ${offset}) == ${name}Wanted)`];
    }
    if (isOneList && stateWeights[0].every((weight, state) => weight === state))
      return ['', (offset) => `statesAt(at, ${offset})`];
    const [start] = stateWeights.map((weights) => this.data.add(weights));
    return [
      `let ${name}Weights = ${start} + own * ${isOneList ? 0 : stateWeights[0].length};`,
      (offset) => `gather(${name}Weights + statesAt(at, ${offset}))`,
    ];
  }

  /** The four running sums at an offset, each in the plane for its cell's own state. */
  #scanning(
    name: string,
    directions: readonly Tap[],
    lists: readonly Int32Array[],
    listOfState: readonly number[],
  ): Source {
    const [weights] = lists.map((list) => this.data.add(list));
    const plane = this.planes;
    this.scans.push({ directions, plane, lists: lists.length, weights });
    this.planes += lists.length;
    const list = lists.length > 1 ? `gather(${this.data.add(listOfState)} + own)` : 'vec4i()';
    return [
      `let ${name}Places = placesOfSums(xs, y, ${plane} + ${list});`,
      (offset) => `sumsAt(${name}Places, ${offset})`,
    ];
  }

  #addTerms(total: string, terms: readonly SumTerm[], valueAt: Source[1]): string {
    this.cost += TERM_COST * terms.length;
    if (terms.length <= MAX_TERMS_WRITTEN)
      return lines(terms.map(([dx, dy, weight]) => `${total} += ${weight} * ${valueAt(`${dx}, ${dy}`)};`));
    const start = this.data.add(terms.flat());
    return `
      for (var term = ${start}; term < ${start + 3 * terms.length}; term += 3) {
        ${total} += data[term + 2] * ${valueAt('data[term], data[term + 1]')};
      }`;
  }
}

/** Where the terms of a sum come from: a statement to run first, and the expression for those at `dx, dy`. */
type Source = [setUp: string, valueAt: (offset: string) => string];

/** A stencil's own places as terms: a list for all cells, or one for even cells and one for odd. */
function tapsOf({ stencil }: SumInput): SumTerm[][] {
  const taps: SumTerm[] = [];
  forEachWeight(stencil, (x, y, weight) => taps.push([x, y, weight]));
  return stencil.flips ? [taps, taps.map(([x, y, weight]) => [x, -y, weight])] : [taps];
}

/** What both shaders know of the tiles, which are numbered in reading order within the job's area. */
function tileConstants({ side, pitch, planes }: SumTiles): string {
  return `
    const SIDE = ${side};
    const PITCH = ${pitch};
    const BORDER = ${(pitch - side) / 2};
    fn tilesAcross() -> i32 { return (job.right - job.left + SIDE - 1) / SIDE; }
    fn startOfTile(tile: i32) -> i32 { return tile * ${planes} * PITCH * PITCH; }`;
}

/** The functions by which a program's shader reads the running sums. */
export function sumReaders(tiles: SumTiles): string {
  return `
    ${tileConstants(tiles)}

    fn placesOfSums(xs: vec4i, y: i32, planes: vec4i) -> vec4i {
      let columns = xs - job.left;
      let row = y - job.top;
      let start = startOfTile(row / SIDE * tilesAcross() + columns.x / SIDE);
      return start + (planes * PITCH + row % SIDE + BORDER) * PITCH + columns % SIDE + BORDER;
    }

    fn sumsAt(places: vec4i, dx: i32, dy: i32) -> vec4i {
      let at = places + dy * PITCH + dx;
      return vec4i(sums[at.x], sums[at.y], sums[at.z], sums[at.w]);
    }`;
}

/**
 * Takes running sums along the job's direction. A dispatch has an invocation for each line, in each tile, for each list
 * of weights. A diagonal that leaves the square comes in at the other side: what a sum brings along cancels.
 */
export function scanShader(tiles: SumTiles, states: number): Shader<'cells' | 'data' | 'sums'> {
  const code = `
    ${tileConstants(tiles)}

    fn weightAt(place: vec2i, weights: i32) -> i32 {
      if (any(place < vec2i(-field.depth)) || any(place >= vec2i(field.width, field.height) + field.depth)) { return 0; }
      let word = cells[field.origin + place.y * field.stride + (place.x >> 2)];
      return data[weights + i32(extractBits(word, u32(place.x & 3) * 8, 8))];
    }

    @compute @workgroup_size(${GROUP_SIZE})
    fn main(@builtin(global_invocation_id) id: vec3u) {
      let line = i32(id.x);
      let tile = i32(id.y);
      let list = i32(id.z);
      if (line >= PITCH) { return; }
      let corner = vec2i(job.left, job.top) + vec2i(tile % tilesAcross(), tile / tilesAcross()) * SIDE - BORDER;
      let start = startOfTile(tile) + (job.plane + list) * PITCH * PITCH;
      var place = select(vec2i(0, line), vec2i(line, 0), job.dy != 0);
      var sum = 0;
      for (var done = 0; done < PITCH; done++) {
        let at = start + place.y * PITCH + place.x;
        if (job.weights < 0) { sum += sums[at]; } else { sum += weightAt(corner + place, job.weights + list * ${states}); }
        sums[at] = sum;
        place = vec2i((place.x + job.dx + PITCH) % PITCH, place.y + job.dy);
      }
    }`;
  return { buffers: { cells: 'words', data: 'numbers', sums: 'ownNumbers' }, code };
}

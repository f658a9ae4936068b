// A table or a diagram as a chain of tables so small that a vector can look sixteen cells up at once.
//
// Read the inputs one at a time. After each, all that matters of those so far is which of a few different futures they
// leave: a node of the reduced decision diagram. Values of an input that no node tells apart form a class. So a stage
// is `node = table[node + class]`, with nodes already multiplied by the number of classes that comes next. The cyclic
// rule of 16 states has 144 cases, but its count has only two classes, which leaves two tables of sixteen.

import { countCases, type Diagram, DRAW, type Program, sizesOf, type Table } from '../../../program/program';
import { getOrCreate } from '../../../support/cache';

/** A lane has one byte. */
const MAX_ENTRIES = 256;
/** A look-up takes about this many instructions for every sixteen entries, and a comparison this many. */
const LOOK_UP_COST = 4;
const COMPARISON_COST = 2;

const costOfLookUp = (entries: number) => LOOK_UP_COST * Math.ceil(entries / 16);

/** A value is its own class, unless `classes` gives one for each value, or `bounds` the values at which a new one starts. */
export interface Stage {
  readonly classes?: readonly number[];
  readonly bounds?: readonly number[];
  readonly table: readonly number[];
}

/** Decides the nodes from `first` on, all of which wait for the same draw. A node below them all is a state, or the fault. */
export interface Round {
  readonly number: number;
  readonly first: number;
  readonly limits: readonly number[];
  readonly successes: readonly number[];
  readonly failures: readonly number[];
}

export interface Stages {
  /** One for each input. */
  readonly stages: readonly Stage[];
  readonly rounds: readonly Round[];
  /** In instructions for each vector, without the draws themselves. */
  readonly cost: number;
}

/** Numbers the draws in their order, from just after the fault. */
function planRounds(states: number, draws: Int32Array): { rounds: Round[]; nodeOf: (entry: number) => number } {
  const starts = Array.from({ length: draws.length / DRAW.words }, (_, i) => i * DRAW.words);
  starts.sort((a, b) => draws[a + DRAW.number] - draws[b + DRAW.number]);
  const nodeOf = (entry: number) => (entry < 0 ? states + 1 + starts.indexOf(~entry) : entry);
  const rounds = [...new Set(starts.map((start) => draws[start + DRAW.number]))].map((number) => {
    const own = starts.filter((start) => draws[start + DRAW.number] === number);
    const wordsAt = (word: number) => own.map((start) => draws[start + word]);
    const [successes, failures] = [DRAW.success, DRAW.failure].map((word) => wordsAt(word).map(nodeOf));
    return { number, first: nodeOf(~own[0]), limits: wordsAt(DRAW.limit), successes, failures };
  });
  return { rounds, nodeOf };
}

/** Each level's different nodes, as the node or the result that follows each value. Undefined if a level has too many. */
function reduce(
  sizes: readonly number[],
  body: Table | Diagram,
  nodeOf: (entry: number) => number,
): number[][][] | undefined {
  const levels = sizes.map((_, level) => ({
    span: countCases(sizes.slice(level + 1)),
    nodes: [] as number[][],
    byChildren: new Map<string, number>(),
    visited: new Map<number, number>(),
  }));
  let isTooWide = false;
  const visit = (at: number, level: number): number => {
    if (level === sizes.length) return nodeOf(body.kind === 'table' ? body.entries[at] : at);
    const { span, nodes, byChildren, visited } = levels[level];
    const known = visited.get(at);
    if (known !== undefined) return known;
    const children: number[] = [];
    for (let value = 0; value < sizes[level] && !isTooWide; value++) {
      children.push(visit(body.kind === 'table' ? at + value * span : body.table[at + value], level + 1));
    }
    const node = getOrCreate(byChildren, children.join(), () => {
      // A level has at least as many classes as any of its nodes has different children.
      isTooWide ||= nodes.push(children) * new Set(children).size > MAX_ENTRIES;
      return nodes.length - 1;
    });
    if (body.kind === 'diagram') visited.set(at, node);
    return node;
  };
  visit(body.kind === 'table' ? 0 : body.root, 0);
  return isTooWide ? undefined : levels.map(({ nodes }) => nodes);
}

/** A way to sort an input's values into classes: an example of each, and what the stage then costs. */
interface Sorting extends Omit<Stage, 'table'> {
  readonly examples: readonly number[];
  readonly cost: number;
}

function cheapestSorting(nodes: readonly number[][]): Sorting {
  const values = nodes[0].map((_, value) => value);
  const areAlike = (a: number, b: number) => nodes.every((children) => children[a] === children[b]);
  const priced = (examples: number[], cost: number): Sorting => {
    const entries = nodes.length * examples.length;
    return { examples, cost: entries > MAX_ENTRIES ? Infinity : cost + costOfLookUp(entries) };
  };
  const bounds = values.filter((value) => value && !areAlike(value - 1, value));
  const ways = [priced(values, 0), { ...priced([0, ...bounds], COMPARISON_COST * bounds.length), bounds }];
  if (values.length <= MAX_ENTRIES) {
    const examples: number[] = [];
    const classes = values.map((value) => {
      const known = examples.findIndex((example) => areAlike(example, value));
      return known < 0 ? examples.push(value) - 1 : known;
    });
    ways.push({ ...priced(examples, costOfLookUp(values.length) - 1), classes });
  }
  return ways.reduce((best, way) => (way.cost < best.cost ? way : best));
}

/** Undefined if some stage would be too large. */
export function planStages(program: Program, body: Table | Diagram): Stages | undefined {
  const { draws, hasFaults } = body.kind === 'table' ? body : { draws: new Int32Array(0), hasFaults: false };
  const extraNodes = draws.length ? 1 + draws.length / DRAW.words : +hasFaults;
  if (program.states + extraNodes > MAX_ENTRIES) return undefined;
  const { rounds, nodeOf } = planRounds(program.states, draws);
  const levels = reduce(sizesOf(program), body, nodeOf);
  if (!levels) return undefined;

  const sortings = levels.map(cheapestSorting);
  const costs = [...sortings.map(({ cost }) => cost), ...rounds.map(({ limits }) => 3 * costOfLookUp(limits.length))];
  if (costs.includes(Infinity)) return undefined;
  const stages = sortings.map(({ classes, bounds, examples }, level) => {
    const scale = sortings[level + 1]?.examples.length ?? 1;
    return {
      classes,
      bounds,
      table: levels[level].flatMap((children) => examples.map((value) => children[value] * scale)),
    };
  });
  return { stages, rounds, cost: costs.reduce((a, b) => a + b) };
}

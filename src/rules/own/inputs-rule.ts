// A rule whose function is given numbers that have been read for it: counts, sums, cells, layers and parities.

import { byParity } from '../../program/circuit';
import {
  type Call,
  countCases,
  type Input,
  OWN_CELL,
  type Program,
  reachOfInputs,
  sizesOf,
  type Table,
  valuesOfCase,
} from '../../program/program';
import { withoutIdleInputs } from '../../program/table';
import { once } from '../../support/cache';
import { type Ask, type Automaton, type Diagram, type Layer, type Site, siteAt } from '../automaton';
import { growInputsTree, readValues, tapsOfInputs } from '../program-rule';
import { diagramOf, treeAutomaton } from '../tree/automaton';
import { treeCircuit } from '../tree/circuit';
import { MAX_ENTRIES, MAX_TREE_TAPS, type RuleTree } from '../tree/tree';
import type { ContextKind } from './context';
import type { NamedInput } from './inputs';
import { variationOf } from './options';
import { MAX_CALLS, MAX_CASES, tabulate } from './tabulate';
import { createAsk, reentrant, stateEntry, type UserFunction } from './user-function';
import { watchFunction, watchTable } from './watch';

type Next = (cell: number, inputs: Record<string, number>, context: object | undefined) => unknown;

/** A larger table than `MAX_CASES`, up to this, is filled in as boards reach its cases. */
const MAX_CASES_AS_NEEDED = 1 << 25;
/** Past this many gates the rule's table is faster. With more states a circuit is seldom so small, and takes long to look for. */
const MAX_GATES = 200;
const MAX_CIRCUIT_STATES = 8;

function functionOfInputs(
  states: number,
  next: Next,
  named: readonly NamedInput[],
  context: ContextKind,
  phase: number,
): UserFunction {
  const read = named.filter(({ input }) => input !== 'phase');
  // Where each name's value is in a case, after the cell's; or 0 for the phase.
  const places = named.map((input) => read.indexOf(input) + 1);
  const numberOf = (values: Int32Array, i: number) =>
    places[i] ? named[i].base + named[i].scale * values[places[i]] : phase;
  return {
    states,
    inputs: [OWN_CELL, ...read.map(({ input }) => input as Input)],
    context,
    original: next,
    createCaller() {
      const numbers = Object.fromEntries(named.map(({ name }) => [name, 0]));
      const names = named.map(({ name }) => name);
      const [a, b, c] = names;
      return (values, given) => {
        // All are set each time, as the function may have changed any. A line that always sets one name is many times faster.
        if (a !== undefined) numbers[a] = numberOf(values, 0);
        if (b !== undefined) numbers[b] = numberOf(values, 1);
        if (c !== undefined) numbers[c] = numberOf(values, 2);
        for (let i = 3; i < names.length; i++) numbers[names[i]] = numberOf(values, i);
        return next(values[0], numbers, given);
      };
    },
    entryOf: (answer) => stateEntry(answer, states),
    describeCase: (values) =>
      `cell ${values[0]} with inputs { ${named.map(({ name }, i) => `${name}: ${numberOf(values, i)}`).join(', ')} }`,
  };
}

/** One phase of the rule: its program, and its answers by other ways. */
class Phase {
  readonly program: Program;
  readonly compiled: boolean;
  readonly tabulated: () => Program<Table>;
  readonly recheck: (() => void) | undefined;
  private readonly table: Program<Table> | undefined;
  private readonly frames;

  constructor(readonly next: UserFunction) {
    const { states, inputs, context } = next;
    const cases = countCases(sizesOf(next));
    const fill = (maxCalls: number) => tabulate(next, { marksFaults: true, maxCalls });
    const watch = context === 'varying' ? undefined : watchFunction(next);
    this.table = watch && cases <= MAX_CASES ? fill(MAX_CALLS) : undefined;
    this.recheck = watch && watchTable(watch, next, this.table);
    const memo: Call['memo'] = context !== 'none' ? 'none' : cases <= MAX_CASES_AS_NEEDED ? 'table' : 'cache';
    // A fault is asked again for its error, and that takes every input.
    const lean = (table: Program<Table>) => (table.body.hasFaults ? table : withoutIdleInputs(table));
    this.tabulated = once(() => lean(this.table ?? (fill(Infinity) as Program<Table>)));
    this.program = this.table ? this.tabulated() : { states, inputs, body: { kind: 'call', memo } };
    this.compiled = !!this.table || memo === 'table';
    this.frames = reentrant(next, inputs.length);
  }

  /** The answer to the case that `pose` writes out. */
  answer(site: Site, pose: (values: Int32Array) => void): number {
    const frame = this.frames.take();
    pose(frame.values);
    const state = frame.ask(frame.values, site);
    this.frames.giveBack(frame);
    return state;
  }

  /** It throws if the function fails on a case that a board can reach. */
  growTree(site: Site): RuleTree {
    const { next, table } = this;
    const sizes = sizesOf(next);
    return growInputsTree(next, site, (index) => {
      const entry = table?.body.entries[index] ?? next.states;
      return entry < next.states ? entry : this.answer(site, (values) => valuesOfCase(index, sizes, values));
    });
  }
}

/** What a rule that does not vary can offer by way of its decision trees: one for each phase and kind of place. */
function treeOffers(
  phases: readonly Phase[],
  lattice: number,
  countTaps: () => number,
): Pick<Automaton, 'diagram' | 'circuit'> {
  const { states, inputs } = phases[0].next;
  const treesOf = (phase: Phase, generation: number) =>
    once(() => {
      if (countCases(sizesOf(phase.next)) * countTaps() > MAX_ENTRIES / 2 || countTaps() > MAX_TREE_TAPS)
        return undefined;
      try {
        return Array.from({ length: lattice ** 2 }, (_, i) =>
          phase.growTree({ ...siteAt(generation), x: i & 1, y: i >> 1 }),
        );
      } catch {
        // The rule then runs by its program, which fails only if a board reaches the case.
        return undefined;
      }
    });
  const trees = phases.map(treesOf);
  const circuits = once(() => {
    const circuitOf = (tree: RuleTree) =>
      states > 2 ? treeCircuit(tree, MAX_GATES) : treeAutomaton('', tree).circuit?.(0);
    const all = trees.map((grow) => {
      const byPlace = grow()?.map(circuitOf);
      return byPlace?.every((circuit) => !!circuit) ? byParity(byPlace) : undefined;
    });
    return all.every((circuit) => circuit && circuit.body.gates.length <= MAX_GATES) ? all : [];
  });
  const diagram = ({ x, y, generation } = siteAt(0)): Diagram | undefined => {
    const tree = trees[generation % phases.length]()?.[lattice > 1 ? (x & 1) + 2 * (y & 1) : 0];
    return tree && diagramOf(tree);
  };
  const mayBeCircuit = states <= MAX_CIRCUIT_STATES && reachOfInputs(inputs) === 1;
  return mayBeCircuit ? { diagram, circuit: (phase) => circuits()[phase] } : { diagram };
}

export function inputsAutomaton(
  name: string,
  states: number,
  next: Next,
  { named, layers }: { named: readonly NamedInput[]; layers: readonly Layer[] },
  context: ContextKind,
): Automaton {
  const functions = (named.some(({ input }) => input === 'phase') ? [0, 1] : [0]).map((phase) =>
    functionOfInputs(states, next, named, context, phase),
  );
  const phases = functions.map((each) => new Phase(each));
  const { inputs } = functions[0];
  const taps = once(() => tapsOfInputs(inputs));
  const lattice = inputs.some(({ kind }) => kind === 'parity') ? 2 : 1;
  const varies = variationOf(context, layers.length > 0);
  const compiled = phases.every((phase) => phase.compiled);
  return {
    name,
    states,
    reach: reachOfInputs(inputs),
    phases: phases.length,
    lattice,
    varies,
    layers: layers.length ? layers : undefined,
    get taps() {
      return taps();
    },
    next: (cell, neighbours, site) =>
      phases[site.generation % phases.length].answer(site, (values) =>
        readValues(inputs, taps(), cell, neighbours, site, values),
      ),
    program: (phase) => phases[phase].program,
    compiled,
    tabulated: compiled ? (phase) => phases[phase].tabulated() : undefined,
    createAsk(): Ask {
      const asks = functions.map(createAsk);
      return (values, site) => asks[site.generation % asks.length](values, site);
    },
    recheck() {
      for (const input of named) input.recheck?.();
      for (const phase of phases) phase.recheck?.();
    },
    ...(varies ? {} : treeOffers(phases, lattice, () => taps().length)),
  };
}

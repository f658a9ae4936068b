// How both of the plane's engines walk a rule's decision diagram in WebAssembly.
//
// A walk is a chain of loads, one for each cell of the neighbourhood. So the diagram is made shallower: a group of cells
// is asked about at once, by a key that has a digit for each. Vectors make the keys of eight cells together, and the
// eight walks go side by side, so that their loads are in flight together.

import type { Tap } from '../../board/neighbourhood';
import * as i32 from '../../kernels/wasm/i32';
import { type Code, int } from '../../kernels/wasm/instructions';
import type { Locals } from '../../kernels/wasm/module';
import * as v128 from '../../kernels/wasm/v128';
import type { Automaton, Diagram } from '../../rules/automaton';
import { getOrCreate } from '../../support/cache';

/** A diagram whose root is at 0. An entry is the byte offset of the next row, or in the last group's rows a state. */
export interface Walk {
  readonly states: number;
  readonly groups: readonly (readonly Tap[])[];
  readonly table: Int32Array;
}

/** A group grows while all its rows take no more entries than this, and four times a key fits in 16 bits. */
const MAX_GROUP_ENTRIES = 1 << 15;
const MAX_KEYS = 1 << 14;
/** A vector of keys for each group. */
export const KEY_BYTES = 16 * 9;

function childrenOf(nodes: Int32Array, table: Int32Array, states: number): Int32Array {
  const children = new Int32Array(nodes.length * states);
  for (let i = 0, at = 0; i < nodes.length; i++) {
    for (let state = 0; state < states; state++) children[at++] = table[nodes[i] + state];
  }
  return children;
}

function grouped({ variableOrder, root, table }: Diagram, states: number): Walk {
  const groups: Tap[][] = [];
  // Each group's entries. At first those of all but the last hold the number of a row in the next.
  const levels: Int32Array[] = [];
  let entries: Int32Array = Int32Array.of(root);
  let group: Tap[] = [];
  variableOrder.forEach((tap, depth) => {
    group.push(tap);
    entries = childrenOf(entries, table, states);
    const isLast = depth === variableOrder.length - 1;
    if (!isLast && entries.length * states <= MAX_GROUP_ENTRIES && states ** (group.length + 1) <= MAX_KEYS) return;
    groups.push(group);
    levels.push(entries);
    if (isLast) return;
    const rows: number[] = [];
    const rowsSoFar = new Int32Array(table.length);
    for (let i = 0; i < entries.length; i++) {
      rowsSoFar[entries[i]] ||= rows.push(entries[i]);
      entries[i] = rowsSoFar[entries[i]] - 1;
    }
    entries = Int32Array.from(rows);
    group = [];
  });

  const joined = new Int32Array(levels.reduce((sum, level) => sum + level.length, 0));
  let at = 0;
  levels.forEach((level, depth) => {
    const next = groups[depth + 1];
    const [start, rowBytes] = next ? [4 * (at + level.length), 4 * states ** next.length] : [0, 1];
    for (let i = 0; i < level.length; i++) joined[at++] = start + level[i] * rowBytes;
  });
  return { states, groups, table: joined };
}

const walks = /* @__PURE__ */ new WeakMap<Diagram, Walk>();

/** Undefined unless the rule has one diagram for every time and place, on the 3×3 neighbourhood. */
export function walkOf(rule: Automaton): Walk | undefined {
  const diagram = rule.reach === 1 && rule.phases * rule.lattice === 1 ? rule.diagram?.() : undefined;
  return diagram && getOrCreate(walks, diagram, () => grouped(diagram, rule.states));
}

interface Addresses {
  readonly table: Code;
  /** Scratch space of `KEY_BYTES`. */
  readonly keys: Code;
  /** The cell to the north-west of the first, among rows that lie `stride` apart. */
  readonly corner: Code;
  readonly stride: number;
  readonly out: Code;
}

/** Stores the next states of up to eight cells of a row. */
export function walkCells(locals: Locals, { states, groups }: Walk, count: number, addresses: Addresses): Code {
  const { table, keys, corner, stride, out } = addresses;
  const places = Array.from({ length: count }, () => locals.int());
  const times = (digits: Code, factor: number) => v128.multiply16(digits, v128.splat16(int(factor)));
  const keysOf = (group: readonly Tap[]) =>
    group
      .map(([dx, dy]) => v128.widenLow8(v128.load(corner, (dy + 1) * stride + dx + 1)))
      .reduce((key, digit) => v128.add16(times(key, states), digit));
  const follow = (depth: number, x: number) => {
    const entry = i32.add(table, i32.loadPair(keys, 16 * depth + 2 * x));
    return i32.load(depth ? i32.add(entry, places[x]) : entry);
  };
  return [
    groups.map((group, depth) => v128.store(keys, times(keysOf(group), 4), 16 * depth)),
    groups.map((_, depth) => places.map((place, x) => place.set(follow(depth, x)))),
    places.map((place, x) => i32.storeByte(out, place, x)),
  ];
}

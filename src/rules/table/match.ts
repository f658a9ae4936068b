// Runs a table whose decision tree would be too large, by searching its transitions for each neighbourhood that really
// occurs. A pattern meets few of them, and again and again, so the answers are remembered.

import { once } from '../../support/cache';
import { type Automaton, UNIFORM } from '../automaton';
import { bindingsOf, boundVariables, FIRST_VARIABLE, type Layout, layoutOf, statesOf, type Table } from './table';

type Next = (cell: number, neighbours: Uint8Array) => number;

/** At `item * states + state`, 1 if the item takes that state. */
function membership(table: Table): Uint8Array {
  const { states, variables } = table;
  const items = FIRST_VARIABLE + variables.length;
  const takes = new Uint8Array(items * states);
  for (let item = 0; item < items; item++) {
    for (const state of statesOf(table, item)) if (state < states) takes[item * states + state] = 1;
  }
  return takes;
}

function searcherOf(table: Table, { width, images, anyOrder }: Layout): Next {
  const { states, transitions } = table;
  const takes = membership(table);
  const sides = width - 2;
  const isDeadEnd = new Uint8Array(1 << sides);

  const fitsInOrder = (items: Int32Array, start: number, neighbours: Uint8Array) => {
    for (const image of images) {
      let tap = 0;
      while (tap < sides && takes[items[start + image[tap]] * states + neighbours[tap]]) tap++;
      if (tap === sides) return true;
    }
    return false;
  };

  /** Gives each neighbour in turn an item that is not yet `taken`, which has a bit for each. */
  const fitsInAnyOrder = (items: Int32Array, start: number, neighbours: Uint8Array, tap = 0, taken = 0): boolean => {
    if (tap === sides) return true;
    if (!tap) isDeadEnd.fill(0);
    if (isDeadEnd[taken]) return false;
    for (let place = 0; place < sides; place++) {
      if ((taken >> place) & 1 || !takes[items[start + 1 + place] * states + neighbours[tap]]) continue;
      if (fitsInAnyOrder(items, start, neighbours, tap + 1, taken | (1 << place))) return true;
    }
    isDeadEnd[taken] = 1;
    return false;
  };

  const neighboursFit = anyOrder ? fitsInAnyOrder : fitsInOrder;
  return (cell, neighbours) => {
    const fits = (items: Int32Array, start = 0) =>
      takes[items[start] * states + cell] > 0 && neighboursFit(items, start, neighbours);
    for (let start = 0; start < transitions.length; start += width) {
      // Most transitions fail even while a variable may be a different state in each place.
      if (!fits(transitions, start)) continue;
      const items = transitions.subarray(start, start + width);
      for (const match of bindingsOf(table, items, boundVariables(table, items), fits)) return match[width - 1];
    }
    return cell;
  };
}

/** The cache has 2^18 slots of 12 bytes, which is 3 MiB. */
const SLOT_BITS = 18;
const FILLED = 1 << 8;

/** A direct-mapped cache: a neighbourhood has one slot, and takes it from whichever was there. */
function withCache(search: Next): Next {
  // A slot is four neighbours, four more, and then the cell and FILLED with the answer above them.
  const cache = once(() => new Int32Array(3 << SLOT_BITS));
  return (cell, neighbours) => {
    let low = 0;
    let high = 0;
    for (let tap = 0; tap < neighbours.length; tap += 2) {
      low = (low << 8) | neighbours[tap];
      high = (high << 8) | neighbours[tap + 1];
    }
    const mixed = Math.imul(low ^ Math.imul(high ^ (high >>> 15), 0x85ebca77), 0x2c1b3c6d) + cell;
    const slot = 3 * (Math.imul(mixed ^ (mixed >>> 15), 0x9e3779b1) >>> (32 - SLOT_BITS));
    const slots = cache();
    if (slots[slot] !== low || slots[slot + 1] !== high || (slots[slot + 2] & 0xffff) !== (FILLED | cell)) {
      slots.set([low, high, (search(cell, neighbours) << 16) | FILLED | cell], slot);
    }
    return slots[slot + 2] >> 16;
  };
}

export function matchingAutomaton(name: string, table: Table): Automaton {
  const layout = layoutOf(table);
  return { ...UNIFORM, name, states: table.states, taps: layout.taps, next: withCache(searcherOf(table, layout)) };
}

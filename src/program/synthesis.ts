// Turns a rule's truth table into few boolean gates, with no list of favoured rules.
//
// Each signal is known by its truth table: a bigint with a bit for each of the 512 neighbourhoods. We first lay out an
// adder that counts the neighbours, because most rules are simple in terms of its wires. Then we look for a signal that
// is 1 on the set `on` and 0 on the set `off`. Either one exists already, or is the xor of two that do; or one decides a good share of the cases, and
// a single gate peels those off; or we split the cases in two. Gates that end up unused, the adder's too, are dropped.
// Life comes out at 19 gates a cell, once neighbouring rows share their sums.

import { FALSE, FIRST_INPUT, type Network, NetworkBuilder, type Operation, type Signal, TRUE } from './gates';

/** Peeling off a smaller share of the cases than this costs more gates than splitting does. */
const WORTH_PEELING = 0.2;

const truthTable = (digits: string) => BigInt(`0b${digits}`);
/** The table of the cell at this bit of a neighbourhood. It is every other field of that many bits. */
const cellTable = (bit: number) => truthTable(('0'.repeat(bit) + '1'.repeat(bit)).repeat(256 / bit));
const FIELD_MASKS = /* @__PURE__ */ [1, 2, 4, 8].map(cellTable);

/** How many cases a table has, which is wanted thousands of times. */
function sizeOf(cases: bigint): number {
  let sums = cases;
  FIELD_MASKS.forEach((mask, level) => {
    sums = (sums & mask) + ((sums >> BigInt(1 << level)) & mask);
  });
  return Number(sums % 0xffffn);
}

/** Chooses the signals on which to split cases, given a way to lay out the adder. */
type Order = (countNeighbours: (whole: boolean) => Signal[]) => Signal[];

/** A network for one order of splits. `tables` are those of the constants and the cells, and gain one for each gate. */
function attempt(wanted: bigint, tables: bigint[], cells: readonly Signal[], order: Order): Network {
  const network = new NetworkBuilder(9);

  /** Adds a gate, unless some signal already computes the same. */
  const gate = (operation: Operation, a: Signal, b: Signal): Signal => {
    const left = tables[a];
    const right = operation === 'andNot' ? ~tables[b] : tables[b];
    const table = operation === 'or' ? left | right : operation === 'xor' ? left ^ right : left & right;
    const existing = tables.indexOf(table);
    if (existing >= 0) return existing;
    tables.push(table);
    return network.add(operation, a, b);
  };

  /** The sum of up to three bits, as its low bit and its carry. */
  const sum = (a: Signal, b: Signal, c: Signal = FALSE) => {
    const odd = gate('xor', a, b);
    return [gate('xor', odd, c), gate('or', gate('and', a, b), gate('and', odd, c))];
  };

  /**
   * Wires that together give the neighbour count, highest first: its four bits if `whole`, else the carries before them.
   * Each row is summed alike, outer cells first, so that rows can share.
   */
  const countNeighbours = (whole: boolean) => {
    const [nw, n, ne, w, , e, sw, s, se] = cells;
    const [above, beside, below] = [sum(nw, ne, n), sum(w, e), sum(sw, se, s)];
    const [ones, onesCarry] = sum(above[0], beside[0], below[0]);
    const [pairs, pairsCarry] = sum(above[1], beside[1], below[1]);
    const [twos, twosCarry] = sum(pairs, onesCarry);
    return whole ? [...sum(pairsCarry, twosCarry).reverse(), twos, ones] : [pairsCarry, twos, twosCarry, ones];
  };
  const splits = [...order(countNeighbours), ...cells];

  /** A signal that is 1 in the cases `on` and 0 in the cases `off`. */
  const realise = (on: bigint, off: bigint): Signal => {
    const cases = on | off;
    const highs = tables.map((table) => table & cases);
    if (highs.includes(on)) return highs.indexOf(on);
    const term = highs.findIndex((high) => highs.includes(high ^ on));
    if (term >= 0) return gate('xor', term, highs.indexOf(highs[term] ^ on));

    let mostDecided = sizeOf(cases) * WORTH_PEELING;
    let peel: (() => Signal) | undefined;
    highs.forEach((high, signal) => {
      const consider = (decided: bigint, exceptions: bigint, operation: Operation) => {
        if (!decided || decided & exceptions || sizeOf(decided) <= mostDecided) return;
        mostDecided = sizeOf(decided);
        peel = () => gate(operation, realise(on & ~decided, off & ~decided), signal);
      };
      consider(high, off, 'or');
      consider(high, on, 'andNot');
      consider(high ^ cases, on, 'and');
    });
    if (peel) return peel();

    // The nine cells are among the splits, and tell any two cases apart, so one is always found.
    const split = splits.find((signal) => highs[signal] && highs[signal] !== cases) as Signal;
    const half = (region: bigint, confine: Operation) => {
      const part = realise(on & region, off & region);
      return tables[part] & off ? gate(confine, part, split) : part;
    };
    return gate('or', half(highs[split], 'and'), half(~highs[split], 'andNot'));
  };

  return network.finish([realise(wanted, tables[TRUE] ^ wanted)]);
}

/** A network from the nine cells, in reading order, to the table's entry. */
export function synthesise(table: Uint8Array): Network {
  const cellBits = [256, 128, 64, 32, 16, 8, 4, 2, 1];
  const inputTables = cellBits.map(cellTable);
  const on = truthTable(table.join(''));
  // A cell that the rule ignores, as a hexagonal rule does two, is left out of the count.
  const cells = cellBits.map((bit, i) => ((on ^ (on >> BigInt(bit))) & inputTables[i] ? FIRST_INPUT + i : FALSE));

  // No one order of splits is best for every rule.
  const orders: Order[] = [
    (count) => [...count(false), cells[4]],
    (count) => [...count(true), cells[4]],
    (count) => [cells[4], ...count(true).reverse()],
    () => [],
  ];
  let best: Network | undefined;
  for (const order of orders) {
    const network = attempt(on, [0n, truthTable('1'.repeat(table.length)), ...inputTables], cells, order);
    if (!best || network.gates.length < best.gates.length) best = network;
    // What is this close to the bare adder cannot get much smaller.
    if (best.gates.length <= 27) break;
  }
  return best as Network;
}

// Bill Gosper's HashLife ("Exploiting regularities in large cellular spaces", 1984).
//
// Space. The plane is a quadtree. A node of level L is a square of side 2^L, and is nothing but the ids of its four
// quarters. Every node is made by `intern`, which looks those four up in a hash table, so equal squares are one node
// however often and wherever they occur.
//
// Time. Nothing travels faster than a cell a generation. So a node decides its own middle half for the next 2^(L−2)
// generations, whatever lies around it. That future is the node's result. It is worked out once, and kept in the node.
//
// A result is made of thirteen results of the level below. Take a node's sixteen grandchildren:
//
//     a b c d         Each two by two of them (abef, bcfg, … klop) is a node of half the side. There are nine, and
//     e f g h         their results tile the middle three quarters of the node, half way through the time.
//     i j k l         Each two by two of those results is again a node of half the side. There are four, and their
//     m n o p         results tile the middle half, at the end of the time.
//
// The recursion ends at a node of four leaves, the base case, where the rule is run on the cells. Thirteen calls where
// plain stepping would do the work of eight is a loss, and on chaos HashLife is slow. But a pattern that repeats itself,
// in space or in time, meets the same nodes again and again. Then most calls are answered from the table, and each
// further level doubles the generations for about the same work.
//
// That is a whole leap. A short leap, of fewer than 2^(L−2) generations, takes the nine squares' middles as they are,
// and spends its time in the four. Its result is kept in a record of its own for that node and step, so changing the
// step never loses a memo. A run is a leap for each binary digit of its length.
//
// This file is the whole idea, and runs anywhere. Where it can, it hands its tasks to kernel/, which does the same to
// the same tables in WebAssembly.

import { child, NE, NW, SE, SW } from '../../pattern/quadtree';
import type { QuadTable } from '../../support/record-table';
import type { TaskCosts } from '../costs';
import { Accelerator } from './kernel/accelerator';
import type { Leaves } from './leaves';
import type { Method } from './method';
import { KNOWN, NODE_WORDS, RESULT, type Store, TASK_LOG2_STEP, TASK_MARK, TASK_NODE, TASK_PHASE } from './store';

export class HashLife {
  private readonly nodes: QuadTable;
  private readonly leaves: Leaves;
  private readonly costs: TaskCosts;
  private readonly accelerator: Accelerator | undefined;

  constructor(
    private readonly store: Store,
    { costs, kernel }: Method,
  ) {
    this.nodes = store.nodes;
    this.leaves = store.leaves;
    this.costs = costs;
    this.accelerator = kernel && new Accelerator(kernel, store, costs);
  }

  /**
   * The middle half of a node, 2^log2Step generations on. `log2Step` is at most `level` − 2. Only a leap of one
   * generation may start in phase 1, so every longer one starts and ends in phase 0, and its memo need not say.
   */
  leap(node: number, level: number, log2Step: number, phase: number): number {
    const isWhole = node === 0 || log2Step === level - 2;
    return this.result(isWhole ? node : this.nodes.intern(node, log2Step, phase, KNOWN), level);
  }

  private result(task: number, level: number): number {
    return (this.nodes.records[Math.imul(task, NODE_WORDS) + RESULT] || this.workOut(task, level)) ^ KNOWN;
  }

  /** The result of the square with these quarters. */
  private resultOf(nw: number, ne: number, sw: number, se: number, level: number): number {
    if ((nw | ne | sw | se) === 0) return 0;
    return (this.nodes.memoOf(nw, ne, sw, se) || this.workOut(this.nodes.intern(nw, ne, sw, se), level)) ^ KNOWN;
  }

  /** Fills in a task's memo, and returns it. */
  private workOut(task: number, level: number): number {
    const { nodes, store, costs } = this;
    const memo = this.accelerator?.workOut(task, level);
    if (memo) return memo;
    store.checkBudget();
    const isShort = child(nodes, task, TASK_MARK) === KNOWN;
    const node = isShort ? child(nodes, task, TASK_NODE) : task;
    const log2Step = isShort ? child(nodes, task, TASK_LOG2_STEP) : level - 2;
    const phase = isShort ? child(nodes, task, TASK_PHASE) : 0;
    const isBase = level === this.leaves.level + 1;
    let result: number;
    if (isBase) result = this.runLeaves(node, 1 << log2Step, phase);
    else result = isShort ? this.shortLeap(node, level, log2Step, phase) : this.wholeLeap(node, level - 1);
    store.work += isBase ? costs.base : isShort ? costs.shortLeap : costs.wholeLeap;
    nodes.records[Math.imul(task, NODE_WORDS) + RESULT] = result ^ KNOWN;
    return result ^ KNOWN;
  }

  /** `level` is that of the node's children. */
  private wholeLeap(node: number, level: number): number {
    const { nodes } = this;
    const part = (quarter: number, quadrant: number) => nodes.records[Math.imul(quarter, NODE_WORDS) + quadrant];
    const [nw, ne, sw, se] = [part(node, NW), part(node, NE), part(node, SW), part(node, SE)];

    const northWest = this.result(nw, level);
    const northEast = this.result(ne, level);
    const southWest = this.result(sw, level);
    const southEast = this.result(se, level);
    const north = this.resultOf(part(nw, NE), part(ne, NW), part(nw, SE), part(ne, SW), level);
    const west = this.resultOf(part(nw, SW), part(nw, SE), part(sw, NW), part(sw, NE), level);
    const middle = this.resultOf(part(nw, SE), part(ne, SW), part(sw, NE), part(se, NW), level);
    const east = this.resultOf(part(ne, SW), part(ne, SE), part(se, NW), part(se, NE), level);
    const south = this.resultOf(part(sw, NE), part(se, NW), part(sw, SE), part(se, SW), level);

    return nodes.intern(
      this.resultOf(northWest, north, west, middle, level),
      this.resultOf(north, northEast, middle, east, level),
      this.resultOf(west, middle, southWest, south, level),
      this.resultOf(middle, east, south, southEast, level),
    );
  }

  /** The middle half of the square with these quarters, as it is now. */
  private centreOf(nw: number, ne: number, sw: number, se: number): number {
    const { nodes } = this;
    const areLeaves = (nw | ne | sw | se) < 0;
    if (areLeaves) return this.leaves.centre(nw, ne, sw, se);
    return nodes.intern(child(nodes, nw, SE), child(nodes, ne, SW), child(nodes, sw, NE), child(nodes, se, NW));
  }

  private shortLeap(node: number, level: number, log2Step: number, phase: number): number {
    const { nodes } = this;
    const nw = child(nodes, node, NW);
    const ne = child(nodes, node, NE);
    const sw = child(nodes, node, SW);
    const se = child(nodes, node, SE);

    // biome-ignore format: the sixteen grandchildren, laid out as they lie
    const a = child(nodes, nw, NW), b = child(nodes, nw, NE), c = child(nodes, ne, NW), d = child(nodes, ne, NE),
          e = child(nodes, nw, SW), f = child(nodes, nw, SE), g = child(nodes, ne, SW), h = child(nodes, ne, SE),
          i = child(nodes, sw, NW), j = child(nodes, sw, NE), k = child(nodes, se, NW), l = child(nodes, se, NE),
          m = child(nodes, sw, SW), n = child(nodes, sw, SE), o = child(nodes, se, SW), p = child(nodes, se, SE);

    const north = this.centreOf(b, c, f, g);
    const west = this.centreOf(e, f, i, j);
    const middle = this.centreOf(f, g, j, k);
    const east = this.centreOf(g, h, k, l);
    const south = this.centreOf(j, k, n, o);

    return nodes.intern(
      this.leap(nodes.intern(this.centreOf(a, b, e, f), north, west, middle), level - 1, log2Step, phase),
      this.leap(nodes.intern(north, this.centreOf(c, d, g, h), middle, east), level - 1, log2Step, phase),
      this.leap(nodes.intern(west, middle, this.centreOf(i, j, m, n), south), level - 1, log2Step, phase),
      this.leap(nodes.intern(middle, east, south, this.centreOf(k, l, o, p)), level - 1, log2Step, phase),
    );
  }

  private runLeaves(node: number, generations: number, phase: number): number {
    const part = (quadrant: number) => child(this.nodes, node, quadrant);
    return this.leaves.run(part(NW), part(NE), part(SW), part(SE), generations, phase);
  }
}

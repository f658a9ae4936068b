// Where HashLife keeps its squares: a table of nodes and a table of leaves, each holding every different square once.

import type { Root } from '../../pattern/quadtree';
import { QuadTable } from '../../support/record-table';
import { COLLECTION_COSTS } from '../costs';
import type { Leaves } from './leaves';

/** After a node's four children come its memos, which are 0 until they are known. */
export const RESULT = 4;
export const POPULATION = 5;
export const NODE_WORDS = 6;

/** No node or leaf has this id. A result is kept with these bits flipped, so that even the empty one is not 0. */
export const KNOWN = 1 << 29;

/**
 * A task is a record whose memo is to be worked out. For a whole leap that is the node itself. For a shorter one it is
 * a record of these four words, the last of which is `KNOWN`, as no child is.
 */
export const TASK_NODE = 0;
export const TASK_LOG2_STEP = 1;
export const TASK_PHASE = 2;
export const TASK_MARK = 3;

/** Thrown out of a leap whose budget is spent. It is no `Error`, so throwing it takes no stack trace. */
export const OUT_OF_BUDGET = /* @__PURE__ */ Symbol('out of budget');

export type OfFour = (a: number, b: number, c: number, d: number, level: number) => number;

export class Store {
  readonly nodes: QuadTable;
  /** What has been done in these tables, in about nanoseconds, and the total at which a leap is interrupted. */
  work = 0;
  workLimit = Infinity;

  constructor(
    readonly leaves: Leaves,
    nodeBytes: number,
  ) {
    this.nodes = new QuadTable(NODE_WORDS, nodeBytes, 1);
    // Empty space stays empty.
    this.nodes.records[RESULT] = KNOWN;
  }

  get recordCount(): number {
    return this.nodes.count + this.leaves.count;
  }

  /**
   * A task is checked for when it is begun, and charged when it is finished. So finding the way back into an interrupted
   * leap is free, and the smallest budget gets somewhere.
   */
  checkBudget(): void {
    if (this.work > this.workLimit) throw OUT_OF_BUDGET;
  }

  /** Frees everything but the root's own nodes and leaves. Ids change, so it returns the new root, and results are lost. */
  collect(root: Root): Root {
    const { nodes, leaves, recordCount } = this;
    const { records } = nodes;
    const nodeMarks = nodes.startMarking();
    const leafMarks = leaves.startMarking();
    const mark = (id: number) => {
      if (id < 0) leafMarks[-id] = 1;
      if (id <= 0 || nodeMarks[id]) return;
      nodeMarks[id] = 1;
      for (let quadrant = 0; quadrant < 4; quadrant++) mark(records[id * NODE_WORDS + quadrant]);
    };
    mark(root.node);
    nodes.compact();
    leaves.compact();

    const moved = (id: number) => (id < 0 ? -leafMarks[-id] : nodeMarks[id]);
    for (let at = NODE_WORDS; at < nodes.count * NODE_WORDS; at += NODE_WORDS) {
      for (let quadrant = 0; quadrant < 4; quadrant++) records[at + quadrant] = moved(records[at + quadrant]);
      records[at + RESULT] = 0;
    }
    const node = moved(root.node);
    nodes.index();
    leaves.index();
    const { start, record, liveRecord } = COLLECTION_COSTS;
    this.work += start + record * recordCount + liveRecord * this.recordCount;
    return { node, level: root.level };
  }

  /** Remembers a function's answers by its first four arguments, in about as much memory as the nodes may take. */
  memoised(compute: OfFour): OfFour {
    const memos = new QuadTable(RESULT + 1, this.nodes.maxBytes + 2 ** 20, 1);
    return (a, b, c, d, level) => {
      if ((a | b | c | d) === 0) return 0;
      const at = memos.intern(a, b, c, d) * memos.recordLength + RESULT;
      if (memos.records[at] === 0) {
        const answer = compute(a, b, c, d, level);
        memos.records[at] = answer ^ KNOWN;
      }
      return memos.records[at] ^ KNOWN;
    };
  }
}

import { QuadTable } from '../../support/record-table';

/** After a node's four children come its memos, which are 0 until they are known. */
export const RESULT = 4;
export const POPULATION = 5;
export const NODE_WORDS = 6;

/** No node or leaf has this id. A result is kept with these bits flipped, so that even the empty one is not 0. */
export const KNOWN = 1 << 29;

export function createNodes(maxBytes: number): QuadTable {
  const nodes = new QuadTable(NODE_WORDS, maxBytes, 1);
  // Empty space stays empty.
  nodes.records[RESULT] = KNOWN;
  return nodes;
}

/**
 * A task is a record whose memo is to be worked out. For a whole leap that is the node itself. For a shorter one it is
 * a record of these four words, the last of which is `KNOWN`, as no child is.
 */
export const TASK_NODE = 0;
export const TASK_LOG2_STEP = 1;
export const TASK_PHASE = 2;
export const TASK_MARK = 3;

import type { Root } from '../../pattern/quadtree';
import type { HashLife } from './hashlife';
import { NODE_WORDS, RESULT } from './nodes';

/** In about nanoseconds. The first covers starting the work again. */
const FIXED_COST = 40_000;
const RECORD_COST = 10;
const LIVE_RECORD_COST = 100;

/** Frees everything but the root's own nodes and leaves. Ids change, so it returns the new root, and results are lost. */
export function collect({ nodes, leaves, meter }: HashLife, root: Root): Root {
  const { records } = nodes;
  const recordsBefore = nodes.count + leaves.count;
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
  meter.work += FIXED_COST + RECORD_COST * recordsBefore + LIVE_RECORD_COST * (nodes.count + leaves.count);
  return { node, level: root.level };
}

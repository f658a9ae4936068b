// Patterns that are all in one state, which serve as brushes and stencils.

import { type Box, bigBox } from './box';
import { levelToHold } from './cells';
import { cropPattern } from './crop';
import { createPattern, insidesOf, type Pattern } from './pattern';
import { Runs } from './runs';
import { createNodeTable, treeFolder } from './tree';

/** The same frame, with every live cell in this state, which is not 0. */
export function inState(pattern: Pattern, state: number): Pattern {
  const { body, frame } = insidesOf(pattern);
  if ('runs' in body) {
    const runs = new Runs();
    for (const run = body.runs.cursor(); run.next(); ) runs.add(run.x, run.y, run.end - run.x, state);
    return createPattern({ ...body, runs }, {}, frame);
  }
  const table = createNodeTable();
  const repainted = treeFolder(
    body.tree.table,
    (old) => old && state,
    (nw, ne, sw, se) => table.intern(nw, ne, sw, se),
  );
  return createPattern({ tree: { ...body.tree, table, node: repainted(body.tree.node) } }, {}, frame);
}

/** A box that is full of live cells. It is a tree, so its area costs nothing. */
export function solidPattern(box: Box): Pattern {
  const table = createNodeTable();
  const level = levelToHold(bigBox(box));
  let node = 1;
  for (let below = 0; below < level; below++) node = table.intern(node, node, node, node);
  return cropPattern(createPattern({ tree: { table, node, level } }, {}), box);
}

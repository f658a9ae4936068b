// LifeHistory is Life with a trail: odd states are alive, and even ones dead. Most files that name it were only drawn
// in it, so they read as Life.

import type { Body } from '../pattern/body';
import { createPattern, type Details, type Pattern } from '../pattern/pattern';
import { Runs } from '../pattern/runs';
import { createNodeTable, treeFolder } from '../pattern/tree';
import { LIFE } from '../rules/rule';
import type { Reading } from './signature';

/** This state kills its neighbours, so a pattern that has it does not run as Life. */
export const FIRST_STATE_BEYOND_LIFE = 6;

const NOTE = 'LifeHistory was read as Life, without its marks and trails.';

function liveCells(body: Body): Body {
  if ('runs' in body) {
    const runs = new Runs();
    body.runs.forEach((x, y, length, state) => {
      if (state & 1) runs.add(x, y, length, 1);
    });
    return { ...body, runs };
  }
  const table = createNodeTable();
  const copy = treeFolder(
    body.tree.table,
    (state) => state & 1,
    (nw, ne, sw, se) => table.intern(nw, ne, sw, se),
  );
  return { tree: { table, node: copy(body.tree.node), level: body.tree.level } };
}

/** A LifeHistory pattern as Life, with the original for its `asWritten`. */
export function asLife(original: Pattern, { body, frame }: Reading, details: Details): Pattern {
  const notes = [...original.notes, NOTE];
  return createPattern(liveCells(body), { ...details, rule: LIFE, notes, original: () => original }, frame);
}

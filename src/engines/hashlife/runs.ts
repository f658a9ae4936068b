// Cuts a pattern's runs into leaves. A long run of cells becomes a run of leaves, and then of nodes, so it costs its
// logarithm, and little is held on the way but the tree itself.

import type { RunsBody } from '../../pattern/body';
import type { BigBox } from '../../pattern/box';
import { levelToHold } from '../../pattern/cells';
import { append, nodeOverRows, type Row } from '../../pattern/convert';
import { FIRST_ROW, type Root } from '../../pattern/quadtree';
import type { RunCursor } from '../../pattern/runs';
import type { Leaves } from './leaves';
import type { Store } from './store';

/** The runs of one row of cells, and which row of a leaf that is. */
interface Line {
  readonly run: RunCursor;
  readonly y: number;
  hasRun: boolean;
}

function step(line: Line): void {
  const { y } = line.run;
  line.hasRun = line.run.next() && line.run.y === y;
}

/** Moves to the first run of the next row, if there is one. */
function skipRow(run: RunCursor): boolean {
  for (const { y } = run; run.next(); ) if (run.y !== y) return true;
  return false;
}

/** Adds the leaves that these lines make, moved by `dx`, to a row. */
function addLeaves(leaves: Leaves, lines: readonly Line[], dx: number, row: Row): void {
  const { side } = leaves;
  let column = Math.floor((Math.min(...lines.map(({ run }) => run.x)) + dx) / side);
  while (column < Infinity) {
    const left = column * side;
    const right = left + side;
    let nextChange = Infinity;
    leaves.startDraft(0);
    for (let i = 0; i < lines.length; i++) {
      const line = lines[i];
      const { run } = line;
      while (line.hasRun && run.end + dx <= left) step(line);
      if (line.hasRun) nextChange = Math.min(nextChange, (run.x + dx > left ? run.x : run.end) + dx);
      for (; line.hasRun && run.x + dx < right; step(line)) {
        const start = Math.max(run.x + dx, left);
        leaves.setInDraft(start - left, line.y, Math.min(run.end + dx, right) - start, run.state);
        if (run.end + dx > right) break;
      }
    }
    const end = Math.max(Math.floor(nextChange / side), column + 1);
    append(row, column, end, leaves.intern());
    column = end;
  }
}

/** The runs under a root. `box` is where they lie, and must have safe coordinates. */
export function rootFromRuns({ nodes, leaves }: Store, body: RunsBody, box: BigBox): Root {
  const { runs, originX: dx, originY: dy } = body;
  const level = Math.max(levelToHold(box), leaves.level + 1);
  const node = nodeOverRows(nodes, level - leaves.level, (rowAt) => {
    const run = runs.cursor();
    const treeRow = () => run.y + dy - FIRST_ROW;
    for (let hasRun = run.next(); hasRun; ) {
      const band = Math.floor(treeRow() / leaves.side);
      const lines: Line[] = [];
      while (hasRun && treeRow() - band * leaves.side < leaves.side) {
        lines.push({ run: run.copy(), y: treeRow() - band * leaves.side, hasRun });
        hasRun = skipRow(run);
      }
      addLeaves(leaves, lines, dx, rowAt(band));
    }
  });
  return { node, level };
}

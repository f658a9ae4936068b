// A pattern's cells in the form that a caller needs, whichever body it has.

import { bitLength } from '../support/arithmetic';
import type { RunsBody } from './body';
import { type BigBox, type Box, isSafeBox, movedBox, NO_BOX, roundedBox } from './box';
import { forEachRunOfTree, treeFromRuns } from './convert';
import { insidesOf, type Pattern } from './pattern';
import { FIRST_ROW } from './quadtree';
import type { RunVisitor } from './runs';
import { shifted, type Tree } from './tree';

/** The lowest level of root that holds a box. */
export function levelToHold({ x, y, width, height }: BigBox): number {
  const top = y - BigInt(FIRST_ROW);
  return (
    1 + Math.max(...[-1n - x, x + width - 1n, -1n - top, top + height - 1n].map((d) => (d > 0n ? bitLength(d) : 0)))
  );
}

/** Whether a box has safe coordinates, with a cell to spare on every side. */
function isWellWithin({ x, y, width, height }: BigBox): boolean {
  return isSafeBox(roundedBox({ x: x - 1n, y: y - 1n, width: width + 2n, height: height + 2n }));
}

/** The same runs moved by (dx, dy), unless that takes the box that holds them to where numbers are not exact. */
export function movedRuns(body: RunsBody, box: BigBox, dx: bigint, dy: bigint): RunsBody | undefined {
  const [originX, originY] = [Number(BigInt(body.originX) + dx), Number(BigInt(body.originY) + dy)];
  const isExact = [originX, originY].every(Number.isSafeInteger) && isWellWithin(movedBox(box, dx, dy));
  return isExact ? { runs: body.runs, originX, originY } : undefined;
}

/** The pattern's cells as a tree, moved by (dx, dy). Its table must not be added to. */
export function treeOf(pattern: Pattern, dx = 0n, dy = 0n): Tree {
  const { body, bounds } = insidesOf(pattern);
  if ('tree' in body) return dx || dy ? shifted(body.tree, dx, dy) : body.tree;
  const box = bounds ?? NO_BOX;
  const moved = movedRuns(body, box, dx, dy);
  if (moved) return treeFromRuns(body.runs, moved.originX, moved.originY, levelToHold(movedBox(box, dx, dy)));
  // Numbers are not exact out there, so the tree is made where the runs themselves lie, and then moved.
  const [x, y] = [BigInt(body.originX), BigInt(body.originY)];
  return shifted(treeFromRuns(body.runs, 0, 0, levelToHold(movedBox(box, -x, -y))), x + dx, y + dy);
}

/** Visits the runs in reading order. Positions count from the frame's top left, as does the `window` that clips them. */
export function forEachRun(pattern: Pattern, visit: RunVisitor, window?: Box): void {
  const { body, frame } = insidesOf(pattern);
  const { x: left, y: top, width, height } = window ?? { x: 0, y: 0, width: pattern.width, height: pattern.height };
  if ('runs' in body) {
    const [dx, dy] = [body.originX - pattern.x, body.originY - pattern.y];
    for (const run = body.runs.cursor(); run.next() && run.y + dy < top + height; ) {
      const start = Math.max(run.x + dx, left);
      const end = Math.min(run.end + dx, left + width);
      if (start < end && run.y + dy >= top) visit(start, run.y + dy, end - start, run.state);
    }
  } else if (isSafeBox(pattern)) {
    const box = { x: pattern.x + left, y: pattern.y + top, width, height };
    forEachRunOfTree(body.tree, box, (x, y, length, state) => visit(x - pattern.x, y - pattern.y, length, state));
  } else {
    forEachRunOfTree(treeOf(pattern, -frame.x, -frame.y), { x: left, y: top, width, height }, visit);
  }
}

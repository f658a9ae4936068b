import type { BoardLike } from '../board/board';
import { getOrCreate } from '../support/cache';
import { checkInteger, wrongKind } from '../support/checks';
import type { RunsBody } from './body';
import { type BigBox, type Box, bigBox, NO_BOX } from './box';
import { asPattern, createPattern, detailsAfter, insidesOf, type Pattern } from './pattern';
import { child, FIRST_ROW } from './quadtree';
import { Runs } from './runs';
import { createNodeTable, nodeCopier, type Tree } from './tree';

function croppedRuns({ runs, originX, originY }: RunsBody, { x, y, width, height }: Box): RunsBody {
  const kept = new Runs();
  for (const run = runs.cursor(); run.next() && originY + run.y < y + height; ) {
    const start = Math.max(originX + run.x, x);
    const end = Math.min(originX + run.end, x + width);
    if (start < end && originY + run.y >= y) kept.add(start - originX, run.y, end - start, run.state);
  }
  return { runs: kept, originX, originY };
}

/** Only nodes that an edge of the box cuts are taken apart. Along one edge, all of a level are cut alike. */
function croppedTree(tree: Tree, box: BigBox): Tree {
  const table = createNodeTable();
  const copy = nodeCopier(tree.table, table);
  const top = box.y - BigInt(FIRST_ROW);
  const cropped = new Map<string, number>();
  const crop = (node: number, side: bigint, x: bigint, y: bigint): number => {
    if (!node) return 0;
    const margins = [box.x - x, top - y, x + side - box.x - box.width, y + side - top - box.height];
    const cuts = margins.map((margin) => (margin > 0n ? margin : 0n));
    if (cuts[0] + cuts[2] >= side || cuts[1] + cuts[3] >= side) return 0;
    if (!cuts.some(Boolean)) return copy(node);
    return getOrCreate(cropped, `${node} ${cuts.map((cut) => +(cut > 0n))}`, () => {
      const half = side >> 1n;
      const part = (quadrant: number) =>
        crop(child(tree.table, node, quadrant), half, quadrant & 1 ? x + half : x, quadrant & 2 ? y + half : y);
      return table.intern(part(0), part(1), part(2), part(3));
    });
  };
  const corner = -(1n << BigInt(tree.level - 1));
  return { table, node: crop(tree.node, -2n * corner, corner, corner), level: tree.level };
}

function checkBox(box: Box): Box {
  if (typeof box !== 'object' || !box) throw wrongKind('box', box, '{ x, y, width, height }');
  const [x, y] = [checkInteger('box.x', box.x), checkInteger('box.y', box.y)];
  const sideFrom = (start: number, name: 'width' | 'height') =>
    checkInteger(`box.${name}`, box[name], 0, Number.MAX_SAFE_INTEGER - Math.max(start - 1, 0));
  return { x, y, width: sideFrom(x, 'width'), height: sideFrom(y, 'height') };
}

/**
 * The cells inside a box of the plane, where they were, with the box for a frame. With no box, the frame shrinks to the cells.
 *
 * @example
 * const corner = cropPattern(pattern, { x: 0, y: 0, width: 100, height: 100 });
 */
export function cropPattern(source: Pattern | BoardLike, box?: Box | null): Pattern {
  const pattern = asPattern(source);
  const { body, bounds } = insidesOf(pattern);
  const details = detailsAfter(pattern, (original) => cropPattern(original, frame));
  const frame = box === undefined || box === null ? undefined : checkBox(box);
  if (!frame) return createPattern(body, details, bounds ?? NO_BOX);
  const cropped = 'tree' in body ? { tree: croppedTree(body.tree, bigBox(frame)) } : croppedRuns(body, frame);
  return createPattern(cropped, details, bigBox(frame));
}

import { child, type Root, trimmed } from '../../pattern/quadtree';
import { bitLength } from '../../support/arithmetic';
import type { QuadTable } from '../../support/record-table';
import type { HashLife } from './hashlife';
import { memoised, type OfFour } from './memo';

/** A tree, and a way to draw one of its nodes of a leaf's size on the draft, with its top left at (x, y). */
interface Source extends Root {
  readonly table: QuadTable;
  draw(node: number, x: number, y: number): void;
}

/**
 * The source moved by any distance, in the universe's own tables. A node of the answer is a window on four neighbouring nodes of the source, and at
 * each level every window lies at the same offset in its four.
 */
export function moved(life: HashLife, { table, node, level: top, draw }: Source, dx: bigint, dy: bigint): Root {
  const { nodes, leaves } = life;
  const rootLevel = Math.max(top, ...[dx, dy].map((d) => bitLength(d < 0n ? -d : d) + 1)) + 1;
  const corner = [dx, dy].map((d) => (1n << BigInt(rootLevel - 1)) + d - (1n << BigInt(top - 1)));
  const bitsOf = (value: bigint) => [...BigInt.asUintN(rootLevel, value).toString(2)].reverse().map(Number);
  const [offsetX, offsetY] = corner.map((start) => bitsOf(-start));
  const [leafX, leafY] = corner.map((start) => Number(BigInt.asUintN(leaves.level, -start)));
  const [lowestX, lowestY] = [offsetX.indexOf(1), offsetY.indexOf(1)];

  const windowOn: OfFour = (nw, ne, sw, se, level) => {
    // A window that is in line with the nodes does not reach their neighbours.
    const [east, south] = [level > lowestX ? -1 : 0, level > lowestY ? -1 : 0];
    return remember(nw, ne & east, sw & south, se & east & south, level);
  };
  const remember = memoised(life, (nw, ne, sw, se, level) => {
    const four = [nw, ne, sw, se];
    if (level === leaves.level) {
      leaves.startDraft(0);
      for (let i = 0; i < 4; i++)
        if (four[i]) draw(four[i], (i & 1) * leaves.side - leafX, (i >> 1) * leaves.side - leafY);
      return leaves.intern();
    }
    const at = (x: number, y: number) => child(table, four[(y & 2) + (x >> 1)], (y & 1) * 2 + (x & 1));
    const part = (x: number, y: number) => windowOn(at(x, y), at(x + 1, y), at(x, y + 1), at(x + 1, y + 1), level - 1);
    const [x, y] = [offsetX[level - 1] ?? 0, offsetY[level - 1] ?? 0];
    return nodes.intern(part(x, y), part(x + 1, y), part(x, y + 1), part(x + 1, y + 1));
  });

  // The source lies in two by two windows of its own size. These climb to the root together.
  const [across, down] = [+(top > lowestX), +(top > lowestY)];
  let block = [0, 1, 2, 3].map((i) => {
    const sourceAt = (x: number, y: number) => ((i & 1) + x === across && (i >> 1) + y === down ? node : 0);
    return windowOn(sourceAt(0, 0), sourceAt(1, 0), sourceAt(0, 1), sourceAt(1, 1), top);
  });
  const [cornerX, cornerY] = corner.map(bitsOf);
  for (let level = top; level < rootLevel; level++) {
    const at = (x: number, y: number) => ((x | y) & ~1 ? 0 : block[2 * y + x]);
    block = block.map((_, i) => {
      const [x, y] = [2 * (i & 1) - (cornerX[level] ?? 0), 2 * (i >> 1) - (cornerY[level] ?? 0)];
      return nodes.intern(at(x, y), at(x + 1, y), at(x, y + 1), at(x + 1, y + 1));
    });
  }
  return trimmed(nodes, { node: block[0], level: rootLevel }, leaves.level + 1);
}

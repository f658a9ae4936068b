// Writing the two formats that spell out every cell of the frame: plaintext and a matrix.

import { forEachRun } from '../pattern/cells';
import { gridStart } from '../pattern/grid';
import type { Pattern } from '../pattern/pattern';
import { ruleIfKnown } from '../pattern/rule';
import { LIFE } from '../rules/rule';
import { captionLines, checkTwoStates, extensionLines, ruleWithGrid, written } from './output';

/** Writes every row of the frame in full, with `gap` between cells. A frame with no size becomes one dead cell. */
function writeDrawnRows(format: string, pattern: Pattern, heading: string[], [dead, alive]: string, gap = ''): string {
  checkTwoStates(format, pattern);
  const [width, height] = [Math.max(pattern.width, 1), Math.max(pattern.height, 1)];
  return written(format, pattern, (width * (1 + gap.length) + 1) * height, (output) => {
    output.lines(heading);
    let line = '';
    let column = 0;
    let row = 0;
    const finishRowsUpTo = (end: number) => {
      for (; row < end; row++, line = '', column = 0)
        output.line((line + (dead + gap).repeat(width - column)).trimEnd());
    };
    forEachRun(pattern, (x, y, length) => {
      finishRowsUpTo(y);
      line += (dead + gap).repeat(x - column) + (alive + gap).repeat(length);
      column = x + length;
    });
    finishRowsUpTo(height);
  });
}

/** Life on the plane needs no settings. For any other world, the heading has those that may change its run. */
export function writePlaintext(pattern: Pattern): string {
  const { rule, grid, x, y, width, height } = pattern;
  const fillsGrid =
    width === grid?.width && height === grid.height && x === gridStart(width) && y === gridStart(height);
  const hasLattice = (ruleIfKnown(pattern)?.lattice ?? 1) > 1;
  const heading = [
    ...captionLines(pattern, '!Name:', '!Author:', '!'),
    ...(rule !== LIFE || grid ? [`!Rule: ${ruleWithGrid(pattern)}`] : []),
    ...extensionLines(pattern, '!', grid ? !fillsGrid : hasLattice, rule !== LIFE),
  ];
  return writeDrawnRows('plaintext', pattern, heading, '.O');
}

export function writeMatrix(pattern: Pattern): string {
  return writeDrawnRows('matrix', pattern, [], '01', ' ');
}

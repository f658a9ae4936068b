import type { PatternFormat } from 'flatlife';
import { messageOf } from '../errors';
import { writeAside } from '../output/files';
import { print, printableLines } from '../output/terminal';
import { EXTENSIONS, patternText } from './pattern-file';
import type { Snapshot } from './snapshot';

/** RLE can carry a rule's file, and macrocell any cells. */
const MAX_CELLS_AS_RLE = 2n ** 22n;

function keep(snapshot: Snapshot, ruleFile: string | undefined): string {
  const pattern = snapshot.withAllStates?.() ?? snapshot.pattern();
  const { generation, population, x, y, width, height } = pattern;
  const isNear = [x, y, width, height].every((value) => Math.abs(value) < 2 ** 30);
  const format: PatternFormat = isNear && population <= MAX_CELLS_AS_RLE ? 'rle' : 'macrocell';
  const text = patternText(snapshot, pattern, format, ruleFile);
  const path = writeAside(`generation-${`${generation}`.slice(0, 100)}${EXTENSIONS[format][0]}`, text);
  if (!path) print(printableLines(text));
  return `Generation ${generation} is ${path ? `saved in ${path}` : 'on standard output'}`;
}

/** Keeps the generation that a run had reached when it failed or was interrupted, and says where it is. */
export function rescue(snapshot: Snapshot, ruleFile: string | undefined): string {
  try {
    return keep(snapshot, ruleFile);
  } catch (error) {
    return `Nor can generation ${snapshot.generation} be kept: ${messageOf(error)}`;
  }
}

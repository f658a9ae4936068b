import type { PatternFormat } from 'flatlife';
import { messageOf } from '../errors';
import { writeAside } from '../output/files';
import { releaseSignals } from '../output/signals';
import { print, printableLines } from '../output/terminal';
import { EXTENSIONS, patternText } from './pattern-file';
import type { Snapshot } from './snapshot';

/** RLE can carry a rule's file, and macrocell any cells. */
const MAX_CELLS_AS_RLE = 2n ** 22n;

function keep(snapshot: Snapshot, ruleFile: string | undefined): string {
  const pattern = snapshot.pattern();
  const isNear = [pattern.x, pattern.y, pattern.width, pattern.height].every((value) => Math.abs(value) < 2 ** 30);
  const format: PatternFormat = isNear && pattern.population <= MAX_CELLS_AS_RLE ? 'rle' : 'macrocell';
  const text = patternText(snapshot, pattern, format, ruleFile);
  const path = writeAside(`generation-${`${snapshot.generation}`.slice(0, 100)}${EXTENSIONS[format][0]}`, text);
  if (path) return `saved in ${path}`;
  print(printableLines(text));
  return 'on standard output';
}

/** A run that fails keeps the generation that it reached, and its error says where. */
export async function rescued(error: unknown, snapshot: Snapshot, ruleFile: string | undefined): Promise<Error> {
  try {
    return new Error(`${messageOf(error)}. Generation ${snapshot.generation} is ${keep(snapshot, ruleFile)}`);
  } catch (second) {
    return new Error(`${messageOf(error)}. Nor can generation ${snapshot.generation} be kept: ${messageOf(second)}`);
  } finally {
    await releaseSignals();
  }
}

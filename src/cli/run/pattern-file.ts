// A generation as a pattern file, and what the user should know of it.

import { extname } from 'node:path';
import { type Board, createBoard, cropPattern, formatPattern, type Pattern, type PatternFormat } from 'flatlife';
import { destinationOf } from '../output/files';
import { note } from '../output/terminal';
import { lossesIn } from './losses';
import type { Plan } from './options';
import type { Snapshot } from './snapshot';

/** A format's first extension is the one that we choose ourselves. */
export const EXTENSIONS: Record<PatternFormat, readonly string[]> = {
  rle: ['.rle'],
  plaintext: ['.cells'],
  matrix: ['.txt', '.csv'],
  life105: ['.lif'],
  life106: ['.life'],
  macrocell: ['.mc'],
};

/** Reading a file back takes about as long as writing it. What a run's first few files lose, the others lose too. */
const FILES_READ_BACK = 4;
const GOLLY_REACH = 2 ** 31;
const GOLLY_LONGEST_LINE = 20_000;

const isDrawing = (format: PatternFormat) => format === 'plaintext' || format === 'matrix';
const holdsStates = (format: PatternFormat) => format === 'rle' || format === 'macrocell';

/** The extension that says what `-o` writes. Standard output and its kin take RLE. */
export function extensionOf(output: string, { format }: Plan): string {
  const isStream = typeof destinationOf(output) === 'number';
  return extname(output.toLowerCase().replace(/\.gz$/, '')) || (isStream && !format ? '.rle' : '');
}

/** The format of the pattern file that `-o` names. */
export function formatOf(extension: string, { format, saveEach }: Plan): PatternFormat | undefined {
  const formats = Object.keys(EXTENSIONS) as PatternFormat[];
  const byExtension = formats.find((name) => EXTENSIONS[name].includes(extension) || extension === `.${name}`);
  // Beside --save-each, --format is meant for the folder.
  return saveEach ? (byExtension ?? format) : (format ?? byExtension);
}

/** Whether a run writes a pattern file that can hold more than two states. */
export function savesStates(plan: Plan): boolean {
  const { output, saveEach, format = 'rle' } = plan;
  const formats = [output && formatOf(extensionOf(output, plan), plan), saveEach && format];
  return formats.some((each) => each && holdsStates(each));
}

function hasLongLine(text: string): boolean {
  for (let start = 0, end = text.indexOf('\n'); end >= 0; start = end + 1, end = text.indexOf('\n', start)) {
    if (end - start > GOLLY_LONGEST_LINE) return true;
  }
  return false;
}

/** Why Golly would open the file without a word, and have other cells. */
function misreadingOf(
  format: PatternFormat,
  { x, y, width, height, grid, rule }: Pattern,
  { edges }: Snapshot,
  text: string,
): string | undefined {
  if (format !== 'matrix' && hasLongLine(text)) {
    const remedy = format === 'plaintext' ? '; write rle' : '';
    return `Golly will misread this file, as it has a line of over ${GOLLY_LONGEST_LINE} characters${remedy}`;
  }
  if (format === 'macrocell' && /^R\d+,/.test(rule))
    return 'Golly cannot open macrocell under Larger than Life; write rle';
  if (holdsStates(format) && edges === 'alive-outside') return 'Golly will run this file with dead edges';
  if (format === 'macrocell' || isDrawing(format)) return undefined;
  if (Math.min(x, y) < -GOLLY_REACH || Math.max(x + width, y + height, width, height) > GOLLY_REACH)
    return 'Golly will misread this file, as it has cells past 2^31; write macrocell';
  if (format === 'rle' && grid && (width > (grid.width || width) || height > (grid.height || height)))
    return 'Golly may lose cells of this file, as its frame is larger than its grid';
  return undefined;
}

/** What to write of a generation. A drawing keeps the size that the user gave. */
function sourceFor(format: PatternFormat, snapshot: Snapshot, pattern: Pattern): Pattern | Board {
  if (!snapshot.isFramed || !isDrawing(format)) return pattern;
  if (snapshot.isPicture) return snapshot.board();
  // A dead border's pattern leaves its ring out.
  const { width, height } = snapshot.frame();
  const ring = (width - pattern.width) / 2;
  return ring ? cropPattern(pattern, { x: pattern.x - ring, y: pattern.y - ring, width, height }) : pattern;
}

export function patternText(
  snapshot: Snapshot,
  pattern: Pattern,
  format: PatternFormat,
  ruleFile: string | undefined,
): string {
  const { name, author, comments } = pattern;
  const source = sourceFor(format, snapshot, pattern);
  const text = formatPattern(source, format, { name, author, comments, rule: snapshot.newRule });
  return format === 'rle' && ruleFile && !/^@RULE\b/m.test(text) ? `${text}\n${ruleFile}` : text;
}

/** Gives a run's generations as text, and says each thing that is amiss once. It refuses now a format that would fail later. */
export function patternEncoder(format: PatternFormat, first: Snapshot, plan: Plan): (snapshot: Snapshot) => string {
  const { ruleName, rule } = first;
  if (plan.generations && rule && rule.states > 2 && !holdsStates(format))
    throw new Error(`${ruleName} has ${rule.states} states, and ${format} holds only 0 and 1: write rle or macrocell`);
  // A rule of the user's own may have a name that would read back as another rule's.
  if (plan.generations) formatPattern(createBoard(1, 1), format, { rule });
  const said = new Set<string>();
  let written = 0;
  return (snapshot) => {
    const pattern = (holdsStates(format) && snapshot.withAllStates?.()) || snapshot.pattern();
    const text = patternText(snapshot, pattern, format, plan.ruleFile);
    const losses = written++ < FILES_READ_BACK ? lossesIn(text, pattern, format, snapshot, plan) : [];
    for (const warning of [...losses, misreadingOf(format, pattern, snapshot, text)]) {
      if (!warning || said.has(warning)) continue;
      said.add(warning);
      note(warning);
    }
    return text;
  };
}

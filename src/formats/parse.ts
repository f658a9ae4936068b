import { mapStates } from '../pattern/body';
import { gridSuffix } from '../pattern/grid';
import { movedOntoBlocks } from '../pattern/lattice';
import { createPattern, type Details, insidesOf, type Pattern, withDetails } from '../pattern/pattern';
import { definesRule, knownRule } from '../pattern/rule';
import { LIFE } from '../rules/rule';
import { describe } from '../support/checks';
import { ParseError } from '../support/parse-error';
import { decode, WHAT_WE_READ } from './decode';
import { type Detected, detect } from './detect';
import { remarkedRule, takeRuleRemark, withoutAlias } from './header';
import { checkNotProse } from './headerless';
import { boardInJson, type JsonBoard } from './json';
import type { Reading } from './signature';
import { Source } from './source';

/** A format that was only guessed, and fails within its first two lines, was most likely a wrong guess. */
function read({ format, source, isSure }: Detected): Reading {
  try {
    return format.read(source);
  } catch (error) {
    if (isSure || !(error instanceof ParseError)) throw error;
    const second = source.nextLine(source.lineAt(source.contentStart).next);
    if (error.line > source.lineNumberAt(second?.start ?? source.text.length)) throw error;
    const reason = `as ${format.title}, ${error.reason}. It may be no pattern at all: ${WHAT_WE_READ}`;
    throw new ParseError(reason, error.line, error.column);
  }
}

/** A comment is never a setting, or words that we write could become one. But its writer may have meant it to be. */
function noteRuleInComments(source: Source): void {
  const comment = source.details.comments.find((words) => words.length > 5 && remarkedRule(words.trim()));
  const rule = comment && knownRule(withoutAlias(remarkedRule(comment.trim()) ?? ''));
  if (rule && rule.name !== LIFE)
    source.note(`The rule was taken to be Life, though a comment says ${describe(comment)}.`);
}

/** What another program would do with the file, and flatlife does not. */
function noteOtherPrograms(source: Source): void {
  const { comments, rule = LIFE, grid } = source.details;
  if (comments.some((words) => words.includes('[[')) && comments.some((words) => /\bPASTE\b/.test(words)))
    source.note('The comments have a LifeViewer script whose PASTE adds cells, and flatlife runs no scripts.');
  const range = Number(/^R(\d+),/.exec(rule)?.[1]);
  if (!grid || !range) return;
  if (!/^:[PT][\d,]+$/.test(gridSuffix(grid)))
    source.note('The grid runs as written, though Golly has only planes and plain toruses under Larger than Life.');
  else if (Math.min(grid.width, grid.height) < 2 * range)
    source.note(
      `The grid runs as written, though Golly makes a side that is infinite or under ${2 * range} that long.`,
    );
}

/** A fault in the rows is given the place of their field, since JSON may have them all on one line. */
function readJson(file: Source, { text, start, remarks }: JsonBoard): [Detected, Reading] {
  try {
    const detected = detect(text);
    const { source } = detected;
    const others = remarks.filter((remark) => !takeRuleRemark(source, remark, 0));
    source.details.comments = source.details.comments.concat(others);
    if (others.length) source.note(`The object's other fields were kept only as comments: ${describe(others[0])}.`);
    return [detected, read(detected)];
  } catch (error) {
    throw error instanceof ParseError ? file.fault(error.reason, start) : error;
  }
}

function readFile(file: Source): [Detected, Reading] {
  const json = boardInJson(file);
  if (json) return readJson(file, json);
  const detected = detect(file.text);
  return [detected, read(detected)];
}

/** This state of LifeHistory kills its neighbours, so a pattern that has it does not run as Life. */
const FIRST_STATE_BEYOND_LIFE = 6;

/**
 * LifeHistory is Life with a trail: odd states are alive, and even ones dead. Most files that name it were only drawn
 * in it, so they read as Life, with the original for their `asWritten`.
 */
function asLife(original: Pattern, { body, frame }: Reading, details: Details): Pattern {
  const notes = [...original.notes, 'LifeHistory was read as Life, without its marks and trails.'];
  const live = mapStates(body, (state) => state & 1);
  return createPattern(live, { ...details, rule: LIFE, notes, original: () => original }, frame);
}

/**
 * Reads RLE, plaintext, a matrix, a list of coordinates, Life 1.05 or 1.06, macrocell, MCell or an apgcode, told
 * apart by content. Memory follows the file, not the pattern's area or population.
 * @example
 * parsePattern('x = 3, y = 3\nbo$2bo$3o!').population; // 5n
 * @throws {ParseError} with the line and column of a fault.
 * @throws {RangeError} past a limit, such as 256 MiB of file.
 */
export function parsePattern(textOrBytes: string | Uint8Array | ArrayBuffer): Pattern {
  const [{ source, titles }, reading] = readFile(new Source(decode(textOrBytes)));
  const { details } = source;
  noteOtherPrograms(source);
  if (details.rule === undefined) noteRuleInComments(source);

  const placed = createPattern(reading.body, details, reading.frame);
  const isCentred = details.grid && reading.frame && !source.position;
  const pattern = isCentred ? movedOntoBlocks(placed) : placed;
  checkNotProse(source, titles, pattern);
  const { highestState } = insidesOf(pattern);
  if (!pattern.population) source.note('The file has no cells.');
  if (highestState > 1 && details.rule === undefined) {
    source.note(
      `A cell is in state ${highestState}, but the file names no rule, so it runs only under one that is given.`,
    );
  } else if (highestState >= source.states) {
    details.rule = source.writtenRule;
    source.note(
      `A cell is in state ${highestState}, so ${describe(details.rule)} is not flatlife's rule of that name.`,
    );
  }
  const whole = details.notes.length > pattern.notes.length ? withDetails(pattern, details) : pattern;
  const isHistory = /^LifeHistory$/i.test(source.writtenRule) && !definesRule(details.ruleFile, source.writtenRule);
  return isHistory && highestState < FIRST_STATE_BEYOND_LIFE ? asLife(whole, reading, details) : whole;
}

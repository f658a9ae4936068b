// Reading what formats have in common apart from their cells: the rule, any rule file that comes with it, the generation,
// the position, and words for people.

import { bigBox } from '../pattern/box';
import { gridStart, parseGrid } from '../pattern/grid';
import { definesRule, hasTransitions, knownRule, nameOfRuleFile } from '../pattern/rule';
import type { Runs } from '../pattern/runs';
import { LIFE } from '../rules/rule';
import { describe } from '../support/checks';
import type { Reading } from './signature';
import type { Line, Source } from './source';

const MAX_RULE_LINES = 100;
export const MAX_GENERATION_DIGITS = 1_000_000;

const withoutGrid = (written: string) => written.split(':', 1)[0].trim();

/** Of `B36/S23 (HighLife)` or `HighLife (B36/S23)`, the part that we run. Any other text is left whole. */
export function withoutAlias(written: string): string {
  const open = written.endsWith(')') ? written.indexOf('(') : -1;
  const parts = open < 0 ? [] : [written.slice(0, open), written.slice(open + 1, -1)];
  return parts.find((part) => knownRule(withoutGrid(part))) ?? written;
}

/** Somebody's rule file may have the name of one of our rules, and more states. A notation means only one thing. */
const isName = (text: string) => /^(?!life$|map)[a-z]{2}[^/,]*$/i.test(text);

/** Takes a rule as a file gives it, grid suffix and all. One that we cannot run, or that it carries, is kept as written. */
export function takeRule(source: Source, given: string, position: number): void {
  const { details } = source;
  if (++source.ruleLines > MAX_RULE_LINES) throw source.fault('the file gives a rule again and again', position);
  const written = withoutAlias(given.trimEnd());
  const colon = written.indexOf(':');
  const suffix = colon < 0 ? '' : written.slice(colon + 1);
  details.grid = parseGrid(suffix, (reason) => {
    throw source.fault(`the grid ${describe(`:${suffix}`)} ${reason}`, position + colon);
  });

  const text = withoutGrid(written) || LIFE;
  const rule = definesRule(details.ruleFile, text) ? undefined : knownRule(text);
  const name = rule?.name ?? text;
  if (details.rule !== undefined && details.rule !== name)
    source.note(`The file gives two rules; ${describe(name)} was taken, and not ${describe(details.rule)}.`);
  details.rule = name;
  source.writtenRule = text;
  source.states = rule?.states ?? 256;
  source.stateLimit = isName(text) ? 256 : source.states;
}

/** What follows the label in `Rule: B36/S23`, if this is such a remark. */
export function remarkedRule(words: string): string | undefined {
  const label = /^rule\s*[:=]\s*/i.exec(words)?.[0];
  return label && words.slice(label.length);
}

/** Takes the rule from a remark such as `Rule: B36/S23`, and says whether it did. A sentence about the rule gives none. */
export function takeRuleRemark(source: Source, words: string, position: number): boolean {
  const remark = remarkedRule(words);
  if (!remark || source.ruleLines >= MAX_RULE_LINES) return false;
  const [firstWord] = remark.split(/\s/, 1);
  const readings = [withoutAlias(remark), firstWord.includes('/') ? firstWord.replace(/[,.;]$/, '') : ''];
  const rule = readings.find((text) => knownRule(withoutGrid(text))) ?? /^(\S+)(?: \(.*\))?$/.exec(remark)?.[1];
  if (rule) takeRule(source, rule, position);
  else {
    source.ruleLines++;
    source.note(`The file says ${describe(words)}, which is no rule that flatlife knows, and was kept as a comment.`);
  }
  return !!rule;
}

export function stateFault(source: Source, state: number, position: number): Error {
  const { details, states } = source;
  return source.fault(`a cell is in state ${state}; ${details.rule ?? LIFE} has states 0 to ${states - 1}`, position);
}

export function takeGeneration(source: Source, digits: string, position: number): void {
  if (!/^\+?\d[\d,]*$/.test(digits))
    throw source.fault(`the generation ${describe(digits)} is no whole number`, position);
  const plain = digits.replace(/[+,]/g, '');
  if (plain.length > MAX_GENERATION_DIGITS)
    throw source.tooLarge(`the generation has ${plain.length} digits; it takes ${MAX_GENERATION_DIGITS}`, position);
  source.details.generation = BigInt(plain);
}

/** The first name or author counts. A later one becomes a comment, so that it is not lost. */
export function takeWords({ details }: Source, kind: 'name' | 'author' | 'comment', words: string): void {
  if (kind === 'comment' || details[kind] !== undefined)
    details.comments.push(words[0] === ' ' ? words.slice(1) : words);
  else details[kind] = words.trim() || undefined;
}

/** Takes a comment in a format whose names and authors are comments that start with `Name:` and `Author:`. */
export function takeLabelledWords(source: Source, words: string, gap = ''): void {
  const kind = words.startsWith(`${gap}Name:`) ? 'name' : words.startsWith(`${gap}Author:`) ? 'author' : 'comment';
  takeWords(source, kind, kind === 'comment' ? words : words.slice(words.indexOf(':') + 1));
}

/** XLife's includes, named blocks and rule files. They look like comments, but change the cells. */
const XLIFE_DIRECTIVE = /^#(?:I[\s:]+\S+(?:\s+[-+]?\d+){0,5}|[BU]\s+\S+|[BE])$/;

function takeDirective(source: Source, { text, start }: Line): void {
  if (text[1] !== 'U' || !knownRule(text.slice(2))) {
    const does = { I: 'includes another pattern', U: 'needs a rule file' }[text[1]] ?? 'marks a block to include';
    throw source.fault(`${describe(text)} ${does}; flatlife reads only XLife files that stand alone`, start);
  }
  takeRule(source, text.slice(2), start + 2);
}

/** Takes a `#N` name, a `#O` author, or any other line that starts with `#` or `!` as a comment. */
export function takeComment(source: Source, line: Line): void {
  const { text } = line;
  const tag = /^#[NOCcD](?![a-z])/.test(text) && text[1];
  if (!tag && XLIFE_DIRECTIVE.test(text)) takeDirective(source, line);
  else takeWords(source, tag === 'N' ? 'name' : tag === 'O' ? 'author' : 'comment', text.slice(tag ? 2 : 1));
}

/** `#r` and a rule, or `#R` and one with a slash: in RLE, `#R` is otherwise a position. */
export const RULE_LINE = /^#r\s|^#R\s+[^\s/]*\/\S*$/;

/** Takes a comment that comes before the cells, where it may give their rule. */
export function takeHeading(source: Source, line: Line): void {
  const { text, start } = line;
  if (RULE_LINE.test(text)) takeRule(source, text.slice(2), start + 2);
  else if (text[0] !== '#' || !takeRuleRemark(source, text.slice(1).trimStart(), start)) takeComment(source, line);
}

/** Takes `Pos=x,y` and `Gen=n` from a line that starts with `#CXRLE`, or in plaintext `!CXRLE`. */
export function takeExtension(source: Source, { text, start }: Line): void {
  for (const { 1: key, 2: value, index } of text.replace(/ ?([=,]) ?/g, '$1').matchAll(/\b(Pos|Gen)=(\S*)/gi)) {
    if (key.toLowerCase() === 'gen') {
      takeGeneration(source, value, start + index);
      continue;
    }
    const position = /^([+-]?\d+),([+-]?\d+)$/.exec(value);
    if (!position) throw source.fault(`Pos is ${describe(value)}; it takes x,y`, start + index);
    source.position = [source.coordinate(position[1], start + index), source.coordinate(position[2], start + index)];
  }
}

/** The top left of a frame of this size: where the file says, or else where Golly puts it. */
function topLeft({ position, details: { grid } }: Source, width: number, height: number): [number, number] {
  if (position || !grid) return position ?? [0, 0];
  const fits = (size: number, side: number) => size > 0 && (!side || size <= side);
  const box = fits(width, grid.width) && fits(height, grid.height) ? { width, height } : grid;
  return [gridStart(box.width), gridStart(box.height)];
}

/** Runs in a frame of this size, whose left edge is at their column `left`. */
export function inFrame(source: Source, runs: Runs, width: number, height: number, left = 0): Reading {
  const [x, y] = topLeft(source, width, height);
  return { body: { runs, originX: x - left, originY: y }, frame: bigBox({ x, y, width, height }) };
}

/**
 * Where the pattern starts that follows a rule file, with its own comments, or −1. One that stands before the file's last
 * section is only an example in its description.
 */
export function patternAfterRuleFile(file: Source, from: number): number {
  let found = -1;
  let comments: number | undefined;
  for (const { text, start, indent, blanksBefore } of file.lines(from)) {
    const row = text.slice(0, 200).replace(/^(?:\[code\]|>)[>\s]*/i, '');
    if (/^@[A-Z]/.test(row)) found = -1;
    else if (found < 0 && /^(?:x\s*=\s*\d+\s*,\s*y\s*=|\[M2\])/i.test(row)) found = comments ?? start - indent.length;
    if (blanksBefore) comments = undefined;
    comments = /^#(?:[NOCcD](?: |$)|CXRLE)/.test(row) ? (comments ?? start - indent.length) : undefined;
  }
  return found;
}

/** Splits a `@RULE` from the end of the text. It comes first, because it changes what the header's rule means. */
export function takeRuleFile(source: Source): void {
  const { text, details } = source;
  const start = text.includes('@') ? text.search(/\n[\t ]*@RULE[\t ]+\S/) : -1;
  if (start >= 0) {
    details.ruleFile = `${text.slice(start).trim()}\n`;
    source.text = text.slice(0, start);
  }
  // Unless the header says otherwise, the rule is this one.
  if (details.rule === undefined && hasTransitions(details.ruleFile)) source.states = source.stateLimit = 256;
}

/** Settles the rule of a file that carries one, once its header has been read. */
export function adoptRuleFile(source: Source): void {
  const { details } = source;
  if (!hasTransitions(details.ruleFile)) return;
  const name = nameOfRuleFile(details.ruleFile);
  // What follows a colon would be a grid, and such a file cannot run in any case.
  details.rule ??= name.replaceAll(':', '_');
  if (details.rule.toLowerCase() !== name.toLowerCase())
    source.note(`The file names the rule ${describe(details.rule)}, but carries one called ${describe(name)}.`);
}

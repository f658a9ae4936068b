// Reading what formats have in common apart from their cells: the rule, the generation, and words for people.

import { parseGrid } from '../pattern/grid';
import { knownRule } from '../pattern/rule';
import { definesRule } from '../pattern/rule-file';
import { LIFE } from '../rules/rule';
import { describe } from '../support/checks';
import type { Line, Source } from './source';

const MAX_RULE_LINES = 100;
export const MAX_GENERATION_DIGITS = 1_000_000;

const withoutGrid = (written: string) => written.split(':', 1)[0].trim();

/** Of `B36/S23 (HighLife)` or `HighLife (B36/S23)`, the part that we run. Any other text is left whole. */
export function withoutGloss(written: string): string {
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
  const written = withoutGloss(given.trimEnd());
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
  const readings = [withoutGloss(remark), firstWord.includes('/') ? firstWord.replace(/[,.;]$/, '') : ''];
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

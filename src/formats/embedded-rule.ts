// A rule file that comes with an RLE or macrocell file, after its cells or before them.

import { nameOfRuleFile, saysWhatRuleDoes } from '../pattern/rule-file';
import { describe } from '../support/checks';
import type { Source } from './source';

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

/** Parts a `@RULE` from the end of the text. It comes first, because it changes what the header's rule means. */
export function takeRuleFile(source: Source): void {
  const { text, details } = source;
  const start = text.includes('@') ? text.search(/\n[\t ]*@RULE[\t ]+\S/) : -1;
  if (start >= 0) {
    details.ruleFile = `${text.slice(start).trim()}\n`;
    source.text = text.slice(0, start);
  }
  // Unless the header says otherwise, the rule is this one.
  if (details.rule === undefined && saysWhatRuleDoes(details.ruleFile)) source.states = source.stateLimit = 256;
}

/** Settles the rule of a file that carries one, once its header has been read. */
export function adoptRuleFile(source: Source): void {
  const { details } = source;
  if (!saysWhatRuleDoes(details.ruleFile)) return;
  const name = nameOfRuleFile(details.ruleFile);
  // What follows a colon would be a grid, and such a file cannot run in any case.
  details.rule ??= name.replaceAll(':', '_');
  if (details.rule.toLowerCase() !== name.toLowerCase())
    source.note(`The file names the rule ${describe(details.rule)}, but carries one called ${describe(name)}.`);
}

// A rule file that a pattern carries. It is only text until a world needs it, so reading a pattern stays cheap.

import type { Automaton } from '../rules/automaton';
import { parseRuleFile } from '../rules/file';
import { resolveRule } from '../rules/rule';
import { boundedCache } from '../support/cache';
import { ParseError } from '../support/parse-error';

export function nameOfRuleFile(ruleFile: string): string {
  return /^@RULE\s+(\S*)/.exec(ruleFile)?.[1] ?? '';
}

/** A file with neither a table nor a tree only gives colours to a rule that exists. */
export function saysWhatRuleDoes(ruleFile: string | undefined): ruleFile is string {
  return !!ruleFile && /\n[\t ]*@(?:TABLE|TREE)\b/.test(ruleFile);
}

export function definesRule(ruleFile: string | undefined, name: string): boolean {
  return saysWhatRuleDoes(ruleFile) && nameOfRuleFile(ruleFile).toLowerCase() === name.toLowerCase();
}

const rulesByFile = /* @__PURE__ */ boundedCache<string, Automaton>(4);
const filesByRule = /* @__PURE__ */ new WeakMap<Automaton, string>();

function compile(ruleFile: string): Automaton {
  try {
    const rule = resolveRule(parseRuleFile(ruleFile));
    filesByRule.set(rule, ruleFile);
    return rule;
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    throw new ParseError(`in the pattern's ruleFile, counting from @RULE: ${error.reason}`, error.line, error.column);
  }
}

export function ruleInFile(ruleFile: string): Automaton {
  return rulesByFile(ruleFile, compile);
}

/** The text that a rule came from, if a pattern carried it. */
export function fileOfRule(rule: Automaton): string | undefined {
  return filesByRule.get(rule);
}

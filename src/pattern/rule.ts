// How a pattern's rule meets the world that will run it. A rule file that a pattern carries is only text until a world
// needs it, so reading a pattern stays cheap.

import type { Automaton } from '../rules/automaton';
import { parseRuleFile } from '../rules/file';
import { plainName } from '../rules/names';
import { badState, publicRule, type Rule, type RuleLike, resolveRule } from '../rules/rule';
import { boundedCache } from '../support/cache';
import { describe } from '../support/checks';
import { ParseError } from '../support/parse-error';
import { parseGrid } from './grid';
import { type Details, insidesOf, type Pattern } from './pattern';
import { child, FIRST_ROW } from './quadtree';
import { isRemark } from './remarks';
import { treeFolder } from './tree';

export function nameOfRuleFile(ruleFile: string): string {
  return /^@RULE\s+(\S*)/.exec(ruleFile)?.[1] ?? '';
}

/** A file with neither a table nor a tree only gives colours to a rule that exists. */
export function hasTransitions(ruleFile: string | undefined): ruleFile is string {
  return !!ruleFile && /\n[\t ]*@(?:TABLE|TREE)\b/.test(ruleFile);
}

export function definesRule(ruleFile: string | undefined, name: string): boolean {
  return hasTransitions(ruleFile) && nameOfRuleFile(ruleFile).toLowerCase() === name.toLowerCase();
}

const rulesByFile = /* @__PURE__ */ boundedCache<string, Automaton>(4);
const filesByRule = /* @__PURE__ */ new WeakMap<Automaton, string>();

function compileRuleFile(ruleFile: string): Automaton {
  try {
    const rule = resolveRule(parseRuleFile(ruleFile));
    filesByRule.set(rule, ruleFile);
    return rule;
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    throw new ParseError(`in the pattern's ruleFile, counting from @RULE: ${error.reason}`, error.line, error.column);
  }
}

function ruleInFile(ruleFile: string): Automaton {
  return rulesByFile(ruleFile, compileRuleFile);
}

/** The text that a rule came from, if a pattern carried it. */
function fileOfRule(rule: Automaton): string | undefined {
  return filesByRule.get(rule);
}

/** LifeViewer, in which most shared files are opened, reads these names as other rules than we do. */
const LIFEVIEWER_RULES = /* @__PURE__ */ new Map([
  ['bugs', 'B3567/S15678'],
  ['gnarl', 'B1/S1'],
  ['majority', 'B45678/S5678'],
]);

/** Such a name in a rule's text, which may be that of two alternating rules. */
function ambiguousName(text: string): string | undefined {
  return text.split('|', 2).find((name) => LIFEVIEWER_RULES.has(plainName(name)));
}

/** The built-in rule that this text names in a file, if it names one and only one. */
export function knownRule(text: string): Automaton | undefined {
  return ambiguousName(text) ? undefined : builtInRule(text);
}

/** The built-in rule that this text names as an option, if it names one. */
export function builtInRule(text: string): Automaton | undefined {
  try {
    return resolveRule(text);
  } catch (error) {
    if (error instanceof ParseError) return undefined;
    throw error;
  }
}

/** What may name a rule that we do not run: one word, with nothing in it that a file gives a meaning of its own. */
const FOREIGN_RULE = /^[^\s!$\p{Cc}]+$/u;
/** This is no other program's rule, but a slip in one of ours. */
const COUNTS_ALONE = /^[BS]?\d*\/[BS]?\d*(\/[CG]?\d+)?$/i;

/** What a `rule` option makes of a pattern's details. A string may end in a grid suffix, and need not be one that we run. */
export function detailsOfRule(option: RuleLike): Details {
  const replaced = { ruleFile: undefined, ownRule: undefined, original: undefined };
  if (typeof option !== 'string') {
    const rule = resolveRule(option);
    return { ...replaced, rule: rule.name, ruleFile: fileOfRule(rule), ownRule: publicRule(rule) };
  }
  const colon = option.indexOf(':');
  const text = colon < 0 ? option : option.slice(0, colon);
  const isForeign = FOREIGN_RULE.test(text) && !COUNTS_ALONE.test(text) && !builtInRule(text);
  const details = { ...replaced, rule: isForeign ? text : resolveRule(text).name };
  if (colon < 0) return details;
  const grid = parseGrid(option.slice(colon + 1), (reason) => {
    throw new RangeError(`the grid of ${describe(option)} ${reason}`);
  });
  return { ...details, grid };
}

/** The rule file that the pattern runs by. One under another name than its rule's counts only if that is none of ours. */
function ruleFileInUse({ rule, ruleFile }: Pattern): string | undefined {
  return hasTransitions(ruleFile) && (definesRule(ruleFile, rule) || !knownRule(rule)) ? ruleFile : undefined;
}

/** Whether the pattern's rule is from a file or a function, so that its name alone does not say what it is. */
export function hasRuleOfItsOwn(pattern: Pattern): boolean {
  const { ownRule } = insidesOf(pattern).details;
  return !!(ownRule ? resolveRule(ownRule).definition : ruleFileInUse(pattern));
}

/** The rule that the pattern holds or names, if that is known without reading a rule file. */
export function ruleIfKnown(pattern: Pattern): Automaton | undefined {
  const { ownRule } = insidesOf(pattern).details;
  return ownRule ? resolveRule(ownRule) : knownRule(pattern.rule);
}

/** The rule that a world takes: the option, else the one that the pattern carries, else the one that it names. */
export function ruleToRun(pattern: Pattern, option: RuleLike | undefined): Automaton {
  const given = option === undefined ? insidesOf(pattern).details.ownRule : option;
  if (given !== undefined) return resolveRule(given);
  const ruleFile = ruleFileInUse(pattern);
  if (ruleFile) return ruleInFile(ruleFile);
  const name = ambiguousName(pattern.rule);
  if (name) {
    const theirs = LIFEVIEWER_RULES.get(plainName(name));
    throw new RangeError(
      `the rule ${describe(name)} is ambiguous in a file: it is ${resolveRule(name).name} in Golly's help, ` +
        `and ${theirs} in LifeViewer; give one of them as the option rule (in the command, --rule)`,
    );
  }
  try {
    return resolveRule(pattern.rule);
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    throw new RangeError(
      `this pattern cannot run: ${error.reason}. If it has a rule file, read that with parseRuleFile, and pass it as rule`,
    );
  }
}

/** What a world that starts from this pattern and runs this rule gives back in `toPattern`. */
export function detailsToKeep(pattern: Pattern | undefined, rule: Automaton): Details {
  const { name, author, comments, ownRule, ruleFile }: Details = pattern ? insidesOf(pattern).details : {};
  // The other build of the library may have compiled the file.
  const keptFile = ownRule && resolveRule(ownRule) === rule ? ruleFile : fileOfRule(rule);
  const ownComments = comments?.filter((comment) => !isRemark(comment)) ?? [];
  return { name, author, comments: ownComments, rule: rule.name, ruleFile: keptFile, ownRule: publicRule(rule) };
}

/** Throws for a cell in a state that the rule lacks. */
export function checkPatternStates(pattern: Pattern, rule: Rule): void {
  const { body, highestState } = insidesOf(pattern);
  if (highestState < rule.states) return;
  if ('runs' in body) {
    const { runs, originX, originY } = body;
    const run = runs.cursor();
    while (run.state < rule.states) run.next();
    throw badState(rule, originX + run.x, originY + run.y, run.state);
  }
  const { table } = body.tree;
  const highestIn = treeFolder(table, (state) => state, Math.max);
  let node = body.tree.node;
  let column = -0.5;
  let row = -0.5;
  for (let level = body.tree.level; level > 0; level--) {
    const quadrant = [0, 1, 2, 3].findIndex((each) => highestIn(child(table, node, each)) >= rule.states);
    node = child(table, node, quadrant);
    column = 2 * column + (quadrant & 1);
    row = 2 * row + (quadrant >> 1);
  }
  throw badState(rule, column, row + FIRST_ROW, node);
}

/** The same for the rule that the pattern has, where that is known without reading a rule file. */
export function checkOwnStates(pattern: Pattern): void {
  const rule = insidesOf(pattern).details.ownRule ?? (ruleFileInUse(pattern) ? undefined : knownRule(pattern.rule));
  if (rule) checkPatternStates(pattern, rule);
}

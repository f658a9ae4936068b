// A file gives its rule by name, and the name must bring back that same rule.

import { type Details, insidesOf, type Pattern, type PatternFormat } from '../pattern/pattern';
import { builtInRule, detailsOfRule, hasRuleOfItsOwn, knownRule, ruleToRun } from '../pattern/rule';
import type { Automaton } from '../rules/automaton';
import { ruleDifference } from '../rules/difference';
import { fileNameOf, formatRuleFile } from '../rules/file';
import { publicRule } from '../rules/rule';
import { describe } from '../support/checks';
import { ParseError } from '../support/parse-error';
import { withoutGloss } from './header';
import { LINE_BREAK } from './output';

const WAY_OUT = 'save it under another name, with the rule option';

/** The result, or undefined if a limit or a fault in a rule file stands in the way. */
function ifPossible<Result>(compute: () => Result): Result | undefined {
  try {
    return compute();
  } catch (error) {
    if (error instanceof RangeError || error instanceof ParseError) return undefined;
    throw error;
  }
}

/** For a rule from a file or a function that has the name of one of ours. */
function detailsOfNamesake(pattern: Pattern, namesake: Automaton, format: PatternFormat): Details {
  const rule = () => publicRule(ruleToRun(pattern, undefined));
  if (ifPossible(() => ruleDifference(rule(), namesake.name)) === null) return detailsOfRule(namesake.name);
  const ruleFile = format === 'rle' && ifPossible(() => formatRuleFile(rule()));
  if (ruleFile) return { rule: fileNameOf(ruleToRun(pattern, undefined)), ruleFile };
  throw new RangeError(
    `the pattern's own rule ${describe(pattern.rule)} would read back from ${format} as flatlife's ${namesake.name}; ${WAY_OUT}`,
  );
}

/** What must change in a pattern's rule for it to read back from a format that holds one. */
export function savedRule(pattern: Pattern, format: PatternFormat): Details {
  const { rule, ruleFile } = pattern;
  const { ownRule } = insidesOf(pattern).details;
  if (hasRuleOfItsOwn(pattern) && !(ruleFile && format === 'rle')) {
    // Golly takes no space in a name.
    const name = ownRule && /\s/.test(rule) ? fileNameOf(ruleToRun(pattern, undefined)) : rule;
    const namesake = builtInRule(withoutGloss(name));
    if (namesake) return detailsOfNamesake(pattern, namesake, format);
    if (name !== rule) return { rule: name };
  }
  // In plaintext, several words that name no rule of ours are a remark.
  const isRemark = format === 'plaintext' && /\s/.test(rule) && !knownRule(rule);
  if (isRemark || LINE_BREAK.test(rule) || /[[<]\//.test(rule))
    throw new RangeError(`the rule ${describe(rule)} would not read back from ${format}; ${WAY_OUT}`);
  return {};
}

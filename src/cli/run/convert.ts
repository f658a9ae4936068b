import { parseRule, parseRuleFile, type Rule } from 'flatlife';
import type { Input } from '../input/pattern';
import { chooseRule } from '../input/rule';
import { withHeading, zippedRuleFile } from '../input/rule-files';
import type { Plan } from './options';
import { finishAll, recordersFor } from './recorders';
import { Report } from './report';
import { snapshotOfPattern } from './snapshot';

/** A conversion wants its rule only to draw with, and does without one that is missing or faulty. */
async function ownRule(input: Input, plan: Plan): Promise<Rule | undefined> {
  try {
    const { rule, text } = await chooseRule(input, plan);
    return rule ?? (text ? parseRuleFile(text) : parseRule(input.pattern.rule));
  } catch {
    return undefined;
  }
}

/** `-n 0` needs no world, so it converts even a file whose rule or grid cannot run. */
export async function convert(input: Input, asked: Plan, newRule: Rule | undefined): Promise<void> {
  const { pattern } = input;
  const zipped = await zippedRuleFile(pattern.rule, input.member);
  const ruleFile = newRule ? asked.ruleFile : (pattern.ruleFile ?? (zipped && withHeading(zipped)));
  const plan = { ...asked, ruleFile };
  const snapshot = snapshotOfPattern(pattern, newRule ?? (await ownRule(input, plan)), newRule !== undefined);
  const report = new Report(plan, snapshot);
  const recorders = recordersFor(snapshot, plan);
  for (const recorder of recorders) {
    await recorder.begin?.(0n, async () => snapshot.frame());
    recorder.each?.(snapshot);
  }
  finishAll(recorders, snapshot);
  report.finish(snapshot, undefined, {});
}

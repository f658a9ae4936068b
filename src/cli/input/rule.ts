// From `--rule`, or from the name in a pattern, to a rule.

import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  createBoard,
  elementaryRule,
  formatPattern,
  type Grid,
  type Layers,
  parsePattern,
  parseRule,
  parseRuleFile,
  type Rule,
} from 'flatlife';
import { decodeFile } from '../../support/text';
import { faultIn, messageOf, naming } from '../errors';
import { note } from '../output/terminal';
import type { Size } from '../values';
import { readBytes } from './bytes';
import type { Input } from './pattern';
import {
  builtInName,
  findRuleFile,
  gollyFolders,
  hasHeading,
  namesIn,
  type RuleFile,
  withHeading,
  zippedRuleFile,
} from './rule-files';
import { importRule, MODULE_PATH } from './rule-module';

export interface RuleOptions {
  rule?: string | undefined;
  /** Folders of rule files. */
  rules?: readonly string[] | undefined;
}

export type GridSuffix = Grid & { readonly suffix: string };

export interface RuleChoice {
  /** Undefined where a world needs no telling: for Life, or a pattern whose rule is built in or embedded. */
  readonly rule?: Rule | undefined;
  /** The text of the rule's file, if it has one. */
  readonly text?: string | undefined;
  /** The file or the module that it was read from. */
  readonly path?: string | undefined;
  /** Whether that is a module. */
  readonly isModule?: boolean | undefined;
  /** Whether it needs a board and a seed. */
  readonly varies?: boolean | undefined;
  /** A module's layers, and their size. */
  readonly layers?: Layers | undefined;
  readonly size?: Size | undefined;
  /** Whether a saved pattern must take that text along, as no search would find it again. */
  readonly travels?: boolean | undefined;
  /** Whether it was asked for as an elementary rule. Under its MAP name it runs and is drawn like any other. */
  readonly isElementary?: boolean | undefined;
  /** From a suffix on `--rule`. */
  readonly grid?: GridSuffix | undefined;
}

/** It stands in for a rule that need not run, and may have any states. */
export const EVERY_STATE = '/2/256';

const RULE_PATH = /\.(rule|table|tree)(\.gz)?$/i;
const isPath = (text: string) => RULE_PATH.test(text) || MODULE_PATH.test(text);
/** Such as `B3/S9` or `R5,C0`, which is no name, and whose reader knows best what is wrong with it. */
const RULE_STRING = /^[bsrgm]?(\d.*)?[/,]/i;

function fromFile(file: RuleFile, travels: boolean): RuleChoice {
  // A fault's line must be that of the file as it is.
  const rule = naming(file.label, () => parseRuleFile(file.text));
  const text = withHeading(file);
  return { rule: hasHeading(file) ? rule : parseRuleFile(text), text, travels, path: file.label };
}

async function readRuleFile(path: string): Promise<RuleFile> {
  try {
    return { label: path, text: decodeFile(await readBytes(path)) };
  } catch (error) {
    throw faultIn(path, error);
  }
}

/** A pattern that says `Seeds` has been read as B2/S, so this finds `Seeds.rule` by that name too. */
function namesakeIn(folder: string, name: string): RuleFile | undefined {
  const stems = namesIn(folder).flatMap((each) => /(.*)\.rule$/i.exec(each)?.[1] ?? []);
  // Life is also what a pattern with no rule has.
  const stem = name !== 'B3/S23' && stems.find((each) => builtInName(each) === name);
  return stem ? findRuleFile(stem, [folder]) : undefined;
}

const folderOf = (input: Input | undefined) => (input?.path && input.path !== '-' ? dirname(input.path) : undefined);

/** For a name from anywhere, a stranger's file included: it is never taken for a path. */
export async function ruleNamed(
  name: string,
  input: Input | undefined,
  folders: readonly string[],
): Promise<RuleChoice> {
  const zipped = await zippedRuleFile(name, input?.member);
  if (zipped) return fromFile(zipped, true);
  try {
    return { rule: parseRule(name) };
  } catch (error) {
    const golly = gollyFolders();
    const searched = [...new Set([folderOf(input) ?? '.', ...folders, ...golly])];
    const file = findRuleFile(name, searched);
    if (file) return fromFile(file, false);
    if (RULE_STRING.test(name)) throw error;
    const places = [input?.member?.zip.label, ...searched.map((folder) => (folder === '.' ? 'this folder' : folder))];
    throw new Error(
      `${messageOf(error)} (nor is there a file for it in ${places.filter(Boolean).join(' or ')}` +
        `${golly.length ? '' : ', and Golly is not installed'}; add --rules DIR, or --rule FILE.rule)`,
    );
  }
}

async function ruleGiven(text: string, input: Input | undefined, folders: readonly string[]): Promise<RuleChoice> {
  if (MODULE_PATH.test(text)) return { ...(await importRule(text)), path: text, isModule: true };
  if (RULE_PATH.test(text)) return fromFile(await readRuleFile(text), true);
  const number = /^(?:rule[ _-]*)?(\d+)$/i.exec(text)?.[1];
  if (number) return { rule: elementaryRule(Number(number)), isElementary: true };
  const choice = await ruleNamed(text, input, folders);
  const wolfram = /^W(\d+)$/i.exec(text)?.[1];
  if (wolfram)
    note(`${text} is Golly's rule, which grows downwards on a board; the one-dimensional rule is --rule ${wolfram}`);
  return choice;
}

function gridOf(suffix: string): GridSuffix | undefined {
  const { grid } = parsePattern(formatPattern(createBoard(1, 1), 'rle', { rule: `B3/S23${suffix}` }));
  return grid && { ...grid, suffix };
}

/** For what runs only on the unbounded plane. */
export function withoutGrid({ rule, grid }: RuleChoice): Rule | undefined {
  if (grid) throw new Error('--rule has a grid suffix, and this runs on the unbounded plane; leave the suffix out');
  return rule;
}

/** The rule that `--rule` gives, or else that the pattern names. `rule` may be imported, so it must be the user's own words. */
export async function chooseRule(input: Input | undefined, { rule, rules = [] }: RuleOptions): Promise<RuleChoice> {
  for (const folder of rules) {
    if (!naming(folder, () => statSync(folder)).isDirectory()) throw new Error(`${folder}: --rules takes a folder`);
  }
  if (rule !== undefined) {
    const [, text = rule, suffix] = (!isPath(rule) && /^(.*)(:[^:]*)$/s.exec(rule)) || [];
    return { ...(await ruleGiven(text.trim(), input, rules)), grid: suffix ? gridOf(suffix) : undefined };
  }
  if (!input) return {};
  const { ruleFile, rule: name } = input.pattern;
  if (ruleFile) return { text: ruleFile, travels: true };
  try {
    const choice = await ruleNamed(name, input, rules);
    if (choice.text) return choice;
    const folder = folderOf(input);
    const unused = folder && namesakeIn(folder, name);
    if (unused)
      note(`the built-in ${name} runs, not the file beside the pattern; for that, add --rule ${unused.label}`);
    return {};
  } catch (error) {
    throw new Error(`this pattern cannot run: ${messageOf(error)}`);
  }
}

// Golly's .rule files: sections that each start with a line such as @TABLE. Old .table and .tree files are one bare section.

import { checkTextOrBytes, describe } from '../../support/checks';
import { ParseError } from '../../support/parse-error';
import { decodeFile, encodeUtf8 } from '../../support/text';
import { checkAppearance, MAX_RULE_NAME_LENGTH, UNNAMED } from '../appearance';
import type { Automaton } from '../automaton';
import { definedByFile } from '../definition';
import { appearanceOf } from '../known/appearance';
import { publicRule, type Rule, type RuleLike, resolveRule } from '../rule';
import { type StoredRule, store } from '../stored';
import { compileTable } from '../table/compile';
import type { Table } from '../table/table';
import { tableOfPaths } from '../tree/paths';
import { treeOf } from '../tree/tabulate';
import type { RuleTree } from '../tree/tree';
import { readColours, readStateNames, writeAppearance } from './appearance';
import { fault, type Section, settingIn, wordsOf } from './lines';
import { readTable, TABLE_SETTINGS, writeTable } from './table';
import { readTree, TREE_SETTINGS, writeTree } from './tree';

const MAX_FILE_SIZE = 1 << 25;
const MAX_LINES = 1 << 20;
/** In bytes, for Golly 3.3. */
const MAX_TABLE_LINE_BYTES = 998;

/** The sections in order. What comes before any heading is the first, with an empty one. */
function sectionsOf(text: string): Section[] {
  const sections: Section[] = [{ heading: { text: '', line: 1, column: 1 }, lines: [] }];
  const lines = text.split(/\r\n?|\n/, MAX_LINES + 1);
  if (lines.length > MAX_LINES) throw new RangeError(`a rule file takes at most ${MAX_LINES} lines`);
  lines.forEach((text, index) => {
    if (/^(@|\s+@[A-Z])/.test(text)) sections.push({ heading: { text, line: index + 1, column: 1 }, lines: [] });
    else if (text.trim()) sections[sections.length - 1].lines.push({ number: index + 1, text });
  });
  return sections;
}

const headingWords = ({ heading }: Section) => heading.text.trim().split(/\s+/, 2);

/** The first section with one of these headings. Golly wants a heading alone on its line, so prose that starts so gives way. */
function findSection(sections: readonly Section[], ...headings: string[]): Section | undefined {
  return (
    sections.find(({ heading }) => headings.includes(heading.text)) ??
    sections.find((section) => headings.includes(headingWords(section)[0]))
  );
}

/** The section that says what the rule does, and whether it is a table. */
function behaviourIn(sections: readonly Section[]): [section: Section, isTable: boolean] {
  const headed = findSection(sections, '@TABLE', '@TREE');
  if (headed) return [headed, headingWords(headed)[0] === '@TABLE'];
  // An old file may have been given a name.
  const bare = findSection(sections, '@RULE') ?? sections[0];
  const first = bare.lines.find((line) => wordsOf(line).length);
  if (first && settingIn(first, [...TABLE_SETTINGS, ...TREE_SETTINGS]))
    return [bare, !!settingIn(first, TABLE_SETTINGS)];
  throw fault('the file has no @TABLE or @TREE, so it does not say what its rule does', bare.heading);
}

function readBehaviour(sections: readonly Section[]): [rule: RuleTree | Table, text?: string] {
  const [section, isTable] = behaviourIn(sections);
  if (!isTable) return [readTree(section)];
  const { table, text } = readTable(section);
  return [compileTable(table) ?? table, text];
}

/** Golly goes by the name of the file, and so loads one whose @RULE has no name, or a name that no header could hold. */
function nameIn(sections: readonly Section[]): string {
  const section = sections.find((each) => headingWords(each)[0] === '@RULE');
  const name = section && headingWords(section)[1];
  return name ? name.replace(/[\p{Cc}:]/gu, '_').slice(0, MAX_RULE_NAME_LENGTH) : UNNAMED;
}

function textOf(content: string | Uint8Array | ArrayBuffer): string {
  const file = checkTextOrBytes('a rule file', content);
  if (file.length > MAX_FILE_SIZE)
    throw new RangeError(`a rule file is ${file.length} long; it takes at most ${MAX_FILE_SIZE}`);
  return typeof file === 'string' ? file : decodeFile(file);
}

/**
 * Reads Golly's `.rule` file, or an old `.table` or `.tree`, from its text or its bytes. The rule is plain data, and can
 * be cloned. A file with no `@RULE` line is called `Unnamed`; a copy of the rule may have any name.
 *
 * @example
 * const loops = parseRuleFile(await file.arrayBuffer());
 * const named = parseRule({ ...parseRuleFile(oldTable), name: 'Langtons-Loops' });
 * @throws {ParseError} with the line and cause of a fault.
 * @throws {RangeError} past 32 MiB, 2^20 lines or 2^16 variables, or for a `@TREE` of more than 2^22 entries.
 */
export function parseRuleFile(file: string | Uint8Array | ArrayBuffer): Rule {
  const sections = sectionsOf(textOf(file));
  const [rule, text] = readBehaviour(sections);
  const colours = findSection(sections, '@COLORS');
  const names = findSection(sections, '@NAMES');
  const appearance = checkAppearance(rule.states, {
    name: nameIn(sections),
    palette: colours && readColours(colours, rule.states),
    stateNames: names && readStateNames(names, rule.states),
  });
  return publicRule(definedByFile(rule, text, appearance));
}

/** The name in a rule's file, which Golly also takes for the name of the file. */
export function fileNameOf({ name }: Automaton): string {
  return name.replace(/[^\w-]/g, '_').slice(0, MAX_RULE_NAME_LENGTH);
}

function fingerprint({ states, tree, table }: StoredRule): string {
  return JSON.stringify([states, tree, table], (_, value) => (ArrayBuffer.isView(value) ? `${value}` : value));
}

/** The table that a rule came from, as Golly loads it. A clone's may have been edited, so it must still give this rule. */
function tableOf({ definition }: Automaton): string | undefined {
  const stored = definition as StoredRule | undefined;
  if (typeof stored?.text !== 'string') return;
  try {
    const { table, text } = readTable(sectionsOf(stored.text)[0]);
    const again = store((stored.tree && compileTable(table)) ?? table);
    const fitsGolly = text.split('\n').every((line) => encodeUtf8(line).length <= MAX_TABLE_LINE_BYTES);
    if (fitsGolly && fingerprint(again) === fingerprint(stored)) return text;
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
  }
}

/** The section that says what a rule does. */
function writeBehaviour(rule: Automaton): string[] {
  const text = tableOf(rule);
  if (text) return ['@TABLE', text];
  const tree = treeOf(rule);
  const table = rule.compiled && tableOfPaths(tree);
  return table ? ['@TABLE', ...writeTable(table)] : ['@TREE', ...writeTree(tree)];
}

/** Why a rule can have no file, if it cannot. */
function obstacleToFile({ reach, varies, phases, lattice }: Automaton): string | undefined {
  if (varies) return 'varies';
  if (reach > 1) return `reaches ${reach} cells`;
  if (lattice > 1) return 'works on blocks, or differs between odd and even places';
  if (phases > 1) return 'differs between odd and even generations';
}

/**
 * A `.rule` file that Golly runs, for a rule on the 3×3 neighbourhood that is the same everywhere and always. Save it
 * under the name in its first line, which is the rule's own with `_` for anything but letters, digits and hyphens.
 *
 * @example
 * writeFileSync('B2o_S2m34H.rule', formatRuleFile('B2o/S2m34H'));
 * @throws {RangeError} for any other rule, or a function with more than 2^27 neighbourhoods.
 */
export function formatRuleFile(rule: RuleLike): string {
  const automaton = resolveRule(rule);
  const obstacle = obstacleToFile(automaton);
  if (obstacle) {
    throw new RangeError(
      `rule ${describe(automaton.name)} ${obstacle}; a rule file holds a 3×3 rule that is the same everywhere and always`,
    );
  }
  const sections = [...writeBehaviour(automaton), ...writeAppearance(appearanceOf(automaton))];
  return [`@RULE ${fileNameOf(automaton)}`, '', ...sections, ''].join('\n');
}

// Golly's .rule files: sections that each start with a line such as @TABLE. Old .table and .tree files are one bare section.

import { checkTextOrBytes, describe } from '../../support/checks';
import { checkAppearance, isRuleName, UNNAMED } from '../appearance';
import type { Automaton } from '../automaton';
import { definedByTree } from '../definition';
import { appearanceOf } from '../known/appearance';
import { publicRule, type Rule, type RuleLike, resolveRule } from '../rule';
import type { StoredRule } from '../stored';
import { treeOf } from '../tree/compare';
import type { RuleTree } from '../tree/tree';
import { readColours, readStateNames, writeLooks } from './appearance';
import { fault, type Section, wordsOf } from './lines';
import { readTable, TABLE_SETTINGS } from './table';
import { readTree, TREE_SETTINGS, writeTree } from './tree';

const LONGEST_FILE = 1 << 25;
const MAX_LINES = 1 << 20;

/** The sections in order. Of two with one heading, the first counts. What comes before any is under ''. */
function sectionsOf(text: string): Map<string, Section> {
  let section: Section = { heading: { text: '', line: 1, column: 1 }, lines: [] };
  const sections = new Map([['', section]]);
  const lines = text.split(/\r\n?|\n/, MAX_LINES + 1);
  if (lines.length > MAX_LINES) throw new RangeError(`a rule file takes at most ${MAX_LINES} lines`);
  lines.forEach((line, index) => {
    const heading = /^\s*(@[A-Z]\S*)/.exec(line)?.[1];
    if (heading) {
      section = { heading: { text: line.trim(), line: index + 1, column: 1 }, lines: [] };
      if (!sections.has(heading)) sections.set(heading, section);
    } else if (line.trim()) section.lines.push({ number: index + 1, text: line });
  });
  return sections;
}

function treeIn(sections: Map<string, Section>): RuleTree & { table?: string } {
  for (const [heading, section] of sections) {
    if (heading === '@TABLE') return readTable(section);
    if (heading === '@TREE') return readTree(section);
  }
  // An old file may have been given a name.
  const bare = (sections.get('@RULE') ?? sections.get('')) as Section;
  const first = bare.lines.map(wordsOf).find((words) => words.length)?.[0];
  if (TABLE_SETTINGS.some((key) => key === first?.text)) return readTable(bare);
  if (TREE_SETTINGS.some((key) => key === first?.text)) return readTree(bare);
  throw fault('the file has no @TABLE or @TREE, so it does not say what its rule does', bare.heading);
}

function nameIn(section: Section | undefined): string {
  if (!section) return UNNAMED;
  const name = section.heading.text.split(/\s+/)[1] ?? '';
  if (isRuleName(name)) return name;
  throw fault(`the rule's name is ${describe(name)}; @RULE takes one short word with no colon`, section.heading);
}

function textOf(content: string | Uint8Array | ArrayBuffer): string {
  const file = checkTextOrBytes('a rule file', content);
  if (file.length > LONGEST_FILE)
    throw new RangeError(`a rule file is ${file.length} long; it takes at most ${LONGEST_FILE}`);
  return typeof file === 'string' ? file : new TextDecoder().decode(file);
}

/**
 * Reads the text of Golly's `.rule` file, or of an old `.table` or `.tree`. The rule is plain data, and can be cloned.
 * @throws {ParseError} with the line and cause of a fault.
 * @throws {RangeError} for a rule whose decision tree would pass 2^22 entries, or take more than a second or two to find.
 */
export function parseRuleFile(file: string | Uint8Array | ArrayBuffer): Rule {
  const sections = sectionsOf(textOf(file));
  const name = nameIn(sections.get('@RULE'));
  const tree = treeIn(sections);
  const [colours, names] = [sections.get('@COLORS'), sections.get('@NAMES')];
  const palette = colours && readColours(colours, tree.states);
  const stateNames = names && readStateNames(names, tree.states);
  return publicRule(definedByTree(tree, tree.table, checkAppearance(tree.states, { name, palette, stateNames })));
}

/** The name in a rule's file, which Golly also takes for the name of the file. */
export function fileNameOf({ name }: Automaton): string {
  return name.replace(/[^\w-]/g, '_').slice(0, 200);
}

/**
 * A `.rule` file that Golly runs, for a rule on the 3×3 neighbourhood that is the same everywhere and always. Save it
 * under the name in its first line, which is the rule's own with `_` for anything but letters, digits and hyphens.
 * @throws {RangeError} for any other rule, or a function with more than 2^27 neighbourhoods.
 */
export function formatRuleFile(rule: RuleLike): string {
  const automaton = resolveRule(rule);
  const { name, reach, varies, phases, lattice } = automaton;
  const obstacle = varies ? 'varies' : reach > 1 ? `reaches ${reach} cells` : phases * lattice > 1 && 'works on blocks';
  if (obstacle) {
    throw new RangeError(
      `rule ${describe(name)} ${obstacle}; a rule file holds a 3×3 rule that is the same everywhere and always`,
    );
  }
  const table = (automaton.definition as StoredRule | undefined)?.text;
  const behaviour = table ? ['@TABLE', table] : ['@TREE', writeTree(treeOf(automaton)).join('\n')];
  return [`@RULE ${fileNameOf(automaton)}`, '', ...behaviour, ...writeLooks(appearanceOf(automaton)), ''].join('\n');
}

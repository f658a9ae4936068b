import type { BoardLike } from '../board/board';
import { gridStart, gridSuffix } from '../pattern/grid';
import { movedOntoBlocks } from '../pattern/lattice';
import { asPattern, type Details, insidesOf, type Pattern, type PatternFormat, withDetails } from '../pattern/pattern';
import { isRemark, savedSeed, seedRemark } from '../pattern/remarks';
import { builtInRule, checkOwnStates, detailsOfRule, hasRuleOfItsOwn, knownRule, ruleToRun } from '../pattern/rule';
import { translatePattern } from '../pattern/transform';
import type { Automaton } from '../rules/automaton';
import { ruleDifference } from '../rules/difference';
import { fileNameOf, formatRuleFile } from '../rules/file';
import { publicRule, type RuleLike } from '../rules/rule';
import { checkChoice, checkOptions, checkText, describe, wrongKind } from '../support/checks';
import { ParseError } from '../support/parse-error';
import { withoutAlias } from './header';
import { writeLife105 } from './life105';
import { writeLife106 } from './life106';
import { writeMacrocell } from './macrocell';
import { LINE_BREAK } from './output';
import { writeRle } from './rle';
import { writeMatrix, writePlaintext } from './write-drawing';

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
function detailsForClashingName(pattern: Pattern, builtIn: Automaton, format: PatternFormat): Details {
  const rule = () => publicRule(ruleToRun(pattern, undefined));
  if (ifPossible(() => ruleDifference(rule(), builtIn.name)) === null) return detailsOfRule(builtIn.name);
  const ruleFile = format === 'rle' && ifPossible(() => formatRuleFile(rule()));
  if (ruleFile) return { rule: fileNameOf(ruleToRun(pattern, undefined)), ruleFile };
  throw new RangeError(
    `the pattern's own rule ${describe(pattern.rule)} would read back from ${format} as flatlife's ${builtIn.name}; ${WAY_OUT}`,
  );
}

/** A file gives its rule by name, and the name must bring back that same rule. These are the details that must change. */
function savedRule(pattern: Pattern, format: PatternFormat): Details {
  const { rule, ruleFile } = pattern;
  const { ownRule } = insidesOf(pattern).details;
  if (hasRuleOfItsOwn(pattern) && !(ruleFile && format === 'rle')) {
    // Golly takes no space in a name.
    const name = ownRule && /\s/.test(rule) ? fileNameOf(ruleToRun(pattern, undefined)) : rule;
    const builtIn = builtInRule(withoutAlias(name));
    if (builtIn) return detailsForClashingName(pattern, builtIn, format);
    if (name !== rule) return { rule: name };
  }
  // In plaintext, several words that name no rule of ours are a remark.
  const isRemark = format === 'plaintext' && /\s/.test(rule) && !knownRule(rule);
  if (isRemark || LINE_BREAK.test(rule) || /[[<]\//.test(rule))
    throw new RangeError(`the rule ${describe(rule)} would not read back from ${format}; ${WAY_OUT}`);
  return {};
}

/** Options of {@link formatPattern}. Each overrides what a pattern says. */
export interface FormatOptions {
  /**
   * A board has no rule of its own, and is written as Life without one. A string may end in a grid suffix, and may name
   * a rule that flatlife does not run.
   */
  rule?: RuleLike | undefined;
  /** The pattern's name, on one line. */
  name?: string | undefined;
  /** Who found or made the pattern, on one line. */
  author?: string | undefined;
  /** Words for people. Each line of them is written as a comment. */
  comments?: readonly string[] | undefined;
}

interface Writer {
  write(pattern: Pattern): string;
  readonly holdsRule?: boolean;
  /** The others refuse any state above 1, whatever the rule. */
  readonly holdsStates?: boolean;
}

const WRITERS: Record<PatternFormat, Writer> = {
  rle: { write: writeRle, holdsRule: true, holdsStates: true },
  plaintext: { write: writePlaintext, holdsRule: true },
  matrix: { write: writeMatrix },
  life105: { write: writeLife105, holdsRule: true },
  life106: { write: writeLife106 },
  macrocell: { write: writeMacrocell, holdsRule: true, holdsStates: true },
};

/** Cells with no position of their own are centred on a new grid, as Golly would have them. */
function onNewGrid(original: Pattern, caption: Details, newRule: Details): Pattern {
  const isSameGrid = gridSuffix(original.grid) === gridSuffix(newRule.grid);
  // What was remarked of the old grid's edges no longer holds.
  const seed = seedRemark(savedSeed(original));
  const comments = caption.comments?.filter((comment) => isSameGrid || !isRemark(comment) || comment === seed) ?? [];
  const pattern = withDetails(original, { ...caption, ...newRule, comments });
  if (original.grid || original.x || original.y || 'tree' in insidesOf(original).body) return pattern;
  return movedOntoBlocks(translatePattern(pattern, gridStart(pattern.width), gridStart(pattern.height)));
}

/** A LifeHistory file reads as Life, but is saved with its own rule and states unless another rule is asked for. */
function withAllStates(pattern: Pattern, rule: RuleLike | undefined): Pattern {
  const { asWritten } = pattern;
  if (asWritten === pattern || rule === undefined) return asWritten;
  return detailsOfRule(rule).rule === asWritten.rule ? asWritten : pattern;
}

/**
 * A pattern or a board as the text of a file. Name, author, comments, rule, position and generation go in wherever
 * the format has a place for them.
 * @example
 * formatPattern(parsePattern('3o!'), 'plaintext', { rule: 'HighLife' }); // '!Rule: B36/S23\nOOO\n'
 * @throws {RangeError} rather than lose a cell that the format cannot hold, or write what would read back otherwise.
 */
export function formatPattern(source: Pattern | BoardLike, format: PatternFormat, options: FormatOptions = {}): string {
  const given = asPattern(source);
  const { write, holdsRule, holdsStates } =
    WRITERS[checkChoice('format', format, Object.keys(WRITERS) as PatternFormat[])];
  checkOptions('formatPattern', options, ['rule', 'name', 'author', 'comments']);
  const original = holdsStates ? withAllStates(given, options.rule) : given;
  const {
    rule = original.rule,
    name = original.name,
    author = original.author,
    comments = original.comments,
  } = options;
  if (!Array.isArray(comments)) throw wrongKind('comments', comments, 'an array of strings');
  for (const words of [name ?? '', author ?? '', ...comments]) checkText('a name, author or comment', words);

  const newRule = rule === original.rule ? {} : detailsOfRule(rule);
  // The remarks on a world's edges and seed go with its grid, whatever the other comments are.
  const remarks = original.comments.filter((comment) => isRemark(comment) && !comments.includes(comment));
  const caption = { name, author, comments: [...comments, ...remarks] };
  const pattern = newRule.grid
    ? onNewGrid(original, caption, newRule)
    : withDetails(original, { ...caption, ...newRule });
  // A reader has already held a file's cells to its own rule, but a matrix may name none.
  if (holdsStates && (newRule.rule || !pattern.format || pattern.format === 'matrix')) checkOwnStates(pattern);
  return write(holdsRule ? withDetails(pattern, savedRule(pattern, format)) : pattern);
}

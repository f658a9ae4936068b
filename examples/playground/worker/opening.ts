// A session from a file or pasted text.

import { type Board, createBoard, createSimulation, type Pattern, parsePattern, step } from 'flatlife';
import { nameInRuleFile } from '../contents';
import { type Caption, DEFAULT_SETTINGS, type Settings, type Shape, type Snapshot } from '../model';
import { counted } from '../words';
import { withRule } from './changes';
import { modelOf, standInRule } from './rules';
import { checkSize, createSession, fromSnapshot, type Made, ruleOrStandIn, type Session } from './session';
import { livePopulation } from './trails';

/** Rule files that the user has opened, by name in lower case. */
export type RuleFiles = ReadonlyMap<string, string>;

const B0_NOTE = 'Under B0 these cells are taken as true states. Golly saves the cells that differ from the background.';

/** A comment in which the library keeps a simulation's edges or seed. The world writes its own when it is saved. */
const REMARK = /^\s*Ran with /;

export function captionOf({ name, author, comments, notes }: Pattern): Caption {
  return { name, author, comments: comments.filter((comment) => !REMARK.test(comment)), notes };
}

/** A file runs on its own grid, a matrix on its own frame, and anything else on the plane. */
function sessionOf(pattern: Pattern, old: Settings): Session {
  const { grid, format, generation } = pattern;
  const rule = ruleOrStandIn(old);
  const holding = (cells: Board | Pattern, shape: Partial<Shape>) =>
    createSession(cells, { ...old, engine: 'auto', ...shape }, {}, generation, rule);
  if (grid?.width && grid.height) {
    checkSize(grid);
    // Only the library knows the size and edges that a file's comments give, and a layer cannot be made before that.
    const simulation = createSimulation(pattern, { rule: modelOf(old)?.layer ? standInRule() : rule.rule });
    const { width, height, edges } = simulation;
    return holding(simulation.toBoard(), { width, height, edges: edges as Shape['edges'] });
  }
  const { width, height } = pattern;
  if (format === 'matrix') return holding(pattern, { edges: 'dead-outside', width, height });
  return holding(pattern, { edges: grid ? 'tube' : 'unbounded' });
}

/** A file may carry only colours, or a rule other than the one that it names. */
function carriedRuleFile({ rule, ruleFile = '' }: Pattern): string | undefined {
  const isNamed = nameInRuleFile(ruleFile)?.toLowerCase() === rule.toLowerCase();
  return isNamed && /@(TABLE|TREE)\b/.test(ruleFile) ? ruleFile : undefined;
}

function isBoardUnderB0({ world, settings }: Session): boolean {
  if (world.kind === 'universe' || modelOf(settings)) return false;
  return step(createBoard(2, 2), { rule: world.rule, from: 0 }).cells.includes(1);
}

/** A pattern has a built-in rule's canonical name, unless programs disagree on the name in its file. */
function doubtsAbout(session: Session): string[] {
  const { world, settings, ruleProblem } = session;
  const isDisputed = !ruleProblem && !settings.ruleFile && !modelOf(settings) && world.rule.name !== settings.rule;
  return [
    ...(isDisputed ? [`Programs disagree on what the rule ${settings.rule} is. Here it is ${world.rule.name}.`] : []),
    ...(isBoardUnderB0(session) ? [B0_NOTE] : []),
  ];
}

function edgesInWords({ edges, width, height }: Settings): string {
  if (edges === 'unbounded' || edges === 'tube') return edges === 'tube' ? 'on a tube' : 'on the unbounded plane';
  return `on a ${width}×${height} board (${(typeof edges === 'string' ? edges : edges.kind).replace('-', ' ')})`;
}

/** Pasted text has no `fileName`. */
export async function openPattern(
  content: Blob,
  fileName: string | undefined,
  before: Snapshot,
  ruleFiles: RuleFiles,
): Promise<Made> {
  const pattern = parsePattern(await content.arrayBuffer()).asWritten;
  const { rule } = pattern;
  const ruleFile = carriedRuleFile(pattern) ?? ruleFiles.get(rule.toLowerCase());
  // A wrong file can look like an empty pattern. One that gives a grid is a new board, and one that gives a rule is that.
  if (!pattern.population && !pattern.grid) {
    if (rule === DEFAULT_SETTINGS.rule) throw new RangeError('it has no cells');
    const ruled = withRule(fromSnapshot(before), { rule, ruleFile });
    return { ...ruled, notice: `It has no cells, so only its rule was taken. ${ruled.notice ?? ''}`.trim() };
  }

  const session = sessionOf(pattern, { ...before.settings, rule, ruleFile });
  const population = livePopulation(session) ?? pattern.population;
  const notes = [...pattern.notes, ...doubtsAbout(session)];
  const name = pattern.name ?? fileName?.replace(/(.)\.\w+(\.gz)?$/, '$1');
  const opened = `Opened ${fileName ?? 'the pasted text'}: ${counted(population, 'cell')} under ${rule}, ${edgesInWords(session.settings)}.`;
  return {
    ...session,
    caption: { ...captionOf(pattern), name, notes },
    notice: [opened, session.ruleProblem ?? notes[0], 'Undo brings back what was there.'].filter(Boolean).join(' '),
  };
}

import { type Cell, edgeNames, parsePattern } from 'flatlife';
import { readPattern } from '../input/pattern';
import { chooseRule } from '../input/rule';
import { boundsOf } from '../start';
import { parseChance, parseCount, wholeNumber } from '../values';
import type { Prompt } from './prompt';
import type { Settings } from './settings';

export interface Item {
  readonly label: string;
  value(settings: Settings): string;
  /** Asks for the setting, and returns what changes. */
  edit(prompt: Prompt, settings: Settings): Promise<Partial<Settings>>;
}

const LONGEST_SIDE = 4096;

async function askForRule(prompt: Prompt): Promise<Partial<Settings>> {
  const birth = await prompt.ask('x: a dead cell is born with this many neighbours', wholeNumber(0, 8));
  const fewest = await prompt.ask('y: a live cell survives with at least', wholeNumber(0, 8));
  const most = await prompt.ask('z: and with at most', wholeNumber(fewest, 8));
  return { rule: `B${birth}/S${'012345678'.slice(fewest, most + 1)}` };
}

function askForFile(prompt: Prompt, { size, edges, rule }: Settings): Promise<Partial<Settings>> {
  return prompt.ask('File or built-in name (nothing to go back)', async (from) => {
    if (!from) return {};
    if (from === '-') throw new Error('The menu is using standard input; give a file.');
    const input = await readPattern(from);
    const { pattern } = input;
    const hasRuleFile = (await chooseRule(input, {})).text !== undefined;
    const { grid, width, height } = pattern;
    const side = Math.max(size.width, width + 2, height + 2);
    const own = boundsOf(pattern);
    return {
      start: { ...input, from },
      size: { width: own?.width || side, height: own?.height || side },
      edges: grid ? undefined : (edges ?? 'dead-border'),
      // Life is also what a file with no rule has, so it does not replace the user's choice.
      rule: pattern.rule === 'B3/S23' && !hasRuleFile ? rule : undefined,
    };
  });
}

function askForMatrix(prompt: Prompt, { edges = 'dead-border' }: Settings): Promise<Partial<Settings>> {
  return prompt.ask('Type rows of 0 and 1, then an empty line\nRow 1', async (first) => {
    if (!first) return {};
    const rows = [first];
    for (let row = await prompt.line('Row 2: '); row; row = await prompt.line(`Row ${rows.length + 1}: `))
      rows.push(row);
    const pattern = parsePattern(rows.join('\n'));
    const isAsTyped = pattern.format === 'matrix' && pattern.height === rows.length;
    if (!isAsTyped || [...pattern.cells()].some(({ state }) => state > 1)) throw new Error('It takes rows of 0 and 1.');
    const { width, height } = pattern;
    const isOnRing = ({ x, y }: Cell) => x === 0 || y === 0 || x === width - 1 || y === height - 1;
    const wouldDie = edges === 'dead-border' && [...pattern.cells()].some(isOnRing);
    if (wouldDie) prompt.say('  A dead border would kill its outer cells, so the edges are now dead-outside.');
    return { start: { pattern, from: rows }, size: { width, height }, edges: wouldDie ? 'dead-outside' : edges };
  });
}

async function askForStart(prompt: Prompt, settings: Settings): Promise<Partial<Settings>> {
  const kind = await prompt.choose('Start from', ['random', 'file', 'matrix']);
  if (kind === 'random') return { start: undefined, edges: settings.edges ?? 'dead-border' };
  return (kind === 'file' ? askForFile : askForMatrix)(prompt, settings);
}

export const ITEMS: readonly Item[] = [
  {
    label: 'Side of the board',
    value: ({ size }) => (size.width === size.height ? `${size.width}` : `${size.width}x${size.height}`),
    async edit(prompt) {
      const side = await prompt.ask('Side', wholeNumber(1, LONGEST_SIDE));
      return { size: { width: side, height: side } };
    },
  },
  {
    label: 'Turns',
    value: ({ turns }) => `${turns}`,
    edit: async (prompt) => ({ turns: await prompt.ask('Turns', parseCount) }),
  },
  {
    label: 'Chance of starting alive',
    value: ({ chance }) => `${chance}`,
    edit: async (prompt) => ({ chance: await prompt.ask('Chance, from 0 to 1', parseChance) }),
  },
  { label: 'Rule (x, y, z)', value: ({ rule, start }) => rule ?? start?.pattern.rule ?? 'B3/S23', edit: askForRule },
  {
    label: 'Turns to show',
    value: ({ show }) => (show === 'all' ? 'all' : 'the first and last'),
    edit: async (prompt) => ({ show: await prompt.choose('Show every turn, or the two ends', ['all', 'ends']) }),
  },
  {
    label: 'Edges',
    value: ({ edges }) => edges ?? "the file's own",
    edit: async (prompt) => ({ edges: await prompt.choose('Edges', edgeNames) }),
  },
  {
    label: 'Starting board',
    value: ({ start }) => (start ? (typeof start.from === 'string' ? start.from : 'the typed matrix') : 'random'),
    edit: askForStart,
  },
  {
    label: 'Save each board in',
    value: ({ folder }) => folder ?? 'nowhere',
    edit: async (prompt) => ({ folder: (await prompt.line('Folder (nothing for nowhere): ')) || undefined }),
  },
  {
    label: 'Stop at extinction',
    value: ({ stopsAtExtinction }) => (stopsAtExtinction ? 'yes' : 'no'),
    edit: async (prompt) => ({
      stopsAtExtinction: (await prompt.choose('Stop at extinction', ['yes', 'no'])) === 'yes',
    }),
  },
];

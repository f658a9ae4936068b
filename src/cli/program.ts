import { Command, CommanderError, Option } from 'commander';
import { edgeNames, engineNames, patterns, soupSymmetries } from 'flatlife';
import { version } from '../../package.json';
import { analyseCommand, identifyCommand } from './analyse';
import { censusCommand, DEFAULT_SOUPS } from './census/census';
import { messageOf } from './errors';
import { type ReadOptions, readPattern } from './input/pattern';
import { menu } from './menu/menu';
import { releaseSignals } from './output/signals';
import { note, print, printToStderr } from './output/terminal';
import { play } from './play/play';
import { EXTENSIONS } from './run/pattern-file';
import { run } from './run/run';
import { PLANE_ENGINES } from './start';
import { parseChance, parseCount, parseSize, parseWeights, wholeNumber } from './values';

const PATTERN_HELP = 'a file (also .gz or .zip), a built-in name, an apgcode, soup:ID, or - for standard input';
const RULE_HELP =
  'such as B36/S23, HighLife, 345/2/4, WireWorld, a .rule file, a .mjs or .js module that exports a rule, or 30 for the one-dimensional rule 30';
const MAX_THREADS = 256;

const choice = (flags: string, description: string, choices: readonly string[]) =>
  new Option(flags, description).choices(choices);
const examples = (...lines: string[]) => `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;
const builtIns = () =>
  `\nBuilt-in patterns:\n  ${Object.keys(patterns)
    .join(', ')
    .replace(/(.{60,76}) /g, '$1\n  ')}`;
const readIfGiven = (argument: string | undefined, options: ReadOptions) =>
  argument === undefined ? undefined : readPattern(argument, options);

function withRuleOptions(command: Command, fallback: string): Command {
  const another = (folder: string, folders: string[] = []) => [...folders, folder];
  return command
    .option('--rule <rule>', `${RULE_HELP} (default: ${fallback})`)
    .option('--rules <dir>', "a folder to look for a rule's file in; may be repeated", another);
}

function withPatternOptions(command: Command): Command {
  return withRuleOptions(command, "the pattern's, or Life").option(
    '--keep-history',
    'show and count LifeHistory with all its states, not as Life',
  );
}

function withWorldOptions(command: Command): Command {
  return withPatternOptions(command)
    .argument('[pattern]', `${PATTERN_HELP}; without one the board is random`)
    .option(
      '--size <WxH>',
      'a bounded board of this size; without it a pattern runs on its own grid or the unbounded plane',
      parseSize,
    )
    .option('--density <chance>', 'of a random cell being alive (default: 0.5)', parseChance)
    .addOption(
      new Option('--weights <list>', 'the share of each state on a random board, from state 0, such as 6,3,1')
        .argParser(parseWeights)
        .conflicts('density'),
    )
    .option('--margin <cells>', 'at the rim of a random board that stay dead', wholeNumber(0))
    .option(
      '--seed <number>',
      'for a random board, or a rule with chance (default: a new one, which is printed)',
      wholeNumber(0),
    )
    .addOption(
      choice('--edges <kind>', "of a bounded board; unbounded drops a file's grid", [...edgeNames, 'unbounded']),
    )
    .addOption(choice('--engine <name>', 'the last two are for the plane', ['auto', ...engineNames, ...PLANE_ENGINES]))
    .option('--max-memory <bytes>', 'for the unbounded plane (default: 2^30)', wholeNumber(4096));
}

function addPlay(program: Command): void {
  withWorldOptions(program.command('play').description('animate in the terminal'))
    .addOption(choice('--machine <name>', "ZX-Life on the Spectrum, or the Amstrad CPC's program", ['zx', 'cpc']))
    .option('--reseed', 'refill a bounded board whenever it has died out, stands still or repeats')
    .addHelpText(
      'after',
      '\nKeys:\n  space pause, n step, r refill, + and - speed, q quit\n  arrows pan, i and o zoom in and out, f fit',
    )
    .addHelpText(
      'after',
      examples('flatlife play gosperGun', 'flatlife play --machine zx', 'flatlife play --rule 345/2/4 --edges torus'),
    )
    .addHelpText('after', builtIns)
    .action(async (argument, options) => play(await readIfGiven(argument, options), options));
}

function addRun(program: Command): void {
  const extensions = Object.values(EXTENSIONS).flat().join(' ');
  withWorldOptions(program.command('run').description('run in batch, or convert'))
    .option(
      '-n, --generations <count>',
      'such as 500, 1e9 or 2^40 (default: 1, or 100000 with --stop-when)',
      parseCount,
    )
    .option('--threads <count>', 'share a bounded board among this many threads', wholeNumber(1, MAX_THREADS))
    .addOption(
      choice('--show <which>', 'boards to print (default: last, or none when saving)', ['all', 'ends', 'last', 'none']),
    )
    .option('--glyphs <characters>', 'what to print for each state, such as " #"')
    .addOption(choice('--stop-when <state>', 'stop early, and name the generation', ['extinct', 'settled']))
    .option('--save-each <dir>', 'save every generation in this folder')
    .option('--series <file>', "save each generation's population as CSV; - for standard output")
    .option('--by-state', 'give --series a column for each state')
    .option(
      '--every <count>',
      'take only every nth generation for --show all, --save-each, --series and a GIF',
      parseCount,
    )
    .option(
      '-o, --output <file>',
      `by extension: ${extensions} (each also .gz) .png .gif .scr .tap; - for standard output`,
    )
    .addOption(choice('--format <name>', 'of a pattern file, whatever its extension', Object.keys(EXTENSIONS)))
    .option('--scale <pixels>', "a cell's side in an image", wholeNumber(1, 256))
    .option('--json', 'print one JSON object')
    .addHelpText(
      'after',
      examples(
        'flatlife run glider -n 4 --show all',
        'flatlife run gosperGun -n 2^40 --json',
        'flatlife run --size 64x64 --seed 1 --edges torus --stop-when settled',
        'flatlife run pulsar -n 2 -o pulsar.gif',
        'flatlife run --rule 30 -n 200 -o rule30.png',
        'flatlife run loop.rle --rule Loops.rule -n 1000 -o loop.png',
        'flatlife run --rule forest.mjs --size 200 -n 500 --series forest.csv --by-state',
        'flatlife run old.lif -n 0 -o new.rle',
      ),
    )
    .addHelpText('after', builtIns)
    .action(async (argument, options) => run(await readIfGiven(argument, options), options));
}

function addQuestions(program: Command): void {
  withPatternOptions(program.command('identify').description('name and measure a still life, oscillator or spaceship'))
    .argument('<pattern>', PATTERN_HELP)
    .addOption(choice('--edges <kind>', "drop a file's grid", ['unbounded']))
    .option('--limit <count>', 'how many generations to look ahead', wholeNumber(0), 4096)
    .option('--json', 'print one JSON object')
    .addHelpText('after', examples('flatlife identify lwss', 'flatlife identify found.rle --json'))
    .action(identifyCommand);
  withPatternOptions(program.command('analyse').alias('analyze'))
    .description('say what becomes of patterns: lifespan, ash, guns and puffers')
    .argument('<patterns...>', `each ${PATTERN_HELP}`)
    .addOption(choice('--edges <kind>', "drop a file's grid", ['unbounded']))
    .option('--limit <count>', 'how many generations to look ahead', wholeNumber(0), 100_000)
    .option('--json', 'print a JSON object on a line for each')
    .addHelpText('after', examples('flatlife analyse acorn gosperGun', 'flatlife analyse *.rle --json'))
    .action(analyseCommand);
}

function addCensus(program: Command): void {
  withRuleOptions(program.command('census').description('count the objects that random soups leave'), 'Life')
    .option('--seed <text>', "a soup's id is this and its number (default: a new one, which is printed)")
    .option('--soups <count>', `how many to run (default: ${DEFAULT_SOUPS}, or none with --merge)`, wholeNumber(0))
    .option('--first <number>', 'the number of the first soup (default: 0)', wholeNumber(0))
    .addOption(choice('--symmetry <name>', 'of the soups (default: C1)', soupSymmetries))
    .option('--threads <count>', 'default: one for each core', wholeNumber(1, MAX_THREADS))
    .option('--merge <files...>', 'add in censuses that --json printed; - for standard input')
    .option('--json', 'print one JSON object')
    .addHelpText(
      'after',
      examples(
        'flatlife census --seed demo --soups 1e5',
        'flatlife census --seed demo --first 1e5 --soups 1e5 --json > second.json',
        'flatlife census --merge first.json second.json',
      ),
    )
    .action(censusCommand);
}

function createProgram(): Command {
  const program = new Command('flatlife')
    .description("Conway's Life and its relatives")
    .version(version)
    .exitOverride()
    // Errors are printed where they are caught, on one line.
    .configureOutput({ writeOut: print, writeErr: printToStderr, outputError: () => {} })
    .addHelpText(
      'after',
      examples('flatlife play gosperGun', 'flatlife run acorn -n 5206 -o acorn.png', 'flatlife analyse acorn'),
    );
  addPlay(program);
  addRun(program);
  addQuestions(program);
  addCensus(program);
  program.command('menu').description('set up a run by answering questions').action(menu);
  return program;
}

/** Carries out a command line. An error is printed on one line, and sets the exit code. */
export async function runCommand(words: readonly string[]): Promise<void> {
  try {
    await createProgram().parseAsync(words, { from: 'user' });
  } catch (error) {
    const isHelp = error instanceof CommanderError && /^commander\.(help|version)/.test(error.code);
    if (!isHelp) note(`flatlife: ${messageOf(error).replace(/^error: /, '')}`);
    process.exitCode = error instanceof CommanderError ? error.exitCode && 2 : 1;
  }
  await releaseSignals();
}

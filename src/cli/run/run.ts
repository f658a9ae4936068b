import type { Pattern } from 'flatlife';
import type { Input } from '../input/pattern';
import { chooseRule } from '../input/rule';
import { note } from '../output/terminal';
import {
  type AnyWorld,
  boardWorld,
  checkNothingRandom,
  needsSeed,
  newSeed,
  patternWorld,
  randomOptionIn,
  randomWorld,
  type Setup,
  setupOf,
} from '../start';
import { convert } from './convert';
import { generationsOnLine, rowWithOneCell, runsOnLine, setupOnLine } from './line';
import { checkRunOptions, planOf, type RunOptions, writesKind } from './options';
import { savesStates } from './pattern-file';
import { runWorld } from './run-world';
import { runnerOf, withHistory } from './runner';
import { threadedRunnerOf } from './threaded-runner';

/** How far `--stop-when` looks without `-n`. */
const DEFAULT_LIMIT = 100_000n;

function needsWorld(options: RunOptions): boolean {
  const { generations, size, edges, engine, stopWhen } = options;
  return generations !== 0n || Boolean(size || edges || engine || stopWhen) || writesKind(options, 'tap|scr');
}

/** The world, and its seed if it depends on one. */
function begin(pattern: Pattern | undefined, setup: Setup, isLine: boolean): [AnyWorld, number?] {
  const row = !pattern && isLine && setup.size && !randomOptionIn(setup) && rowWithOneCell(setup.size.width);
  if (row) return [boardWorld(row, setup)];
  const seed = needsSeed(pattern, setup) ? newSeed() : setup.seed;
  const world = pattern ? patternWorld(pattern, { ...setup, seed }) : randomWorld({ ...setup, seed });
  if (seed !== setup.seed) note(`seed ${seed}`);
  return [world, setup.varies && world.kind === 'simulation' ? world.seed : seed];
}

/** Runs a pattern, or without one a random board. */
export async function run(input: Input | undefined, options: RunOptions): Promise<void> {
  checkRunOptions(options);
  const mayConvert = input && !needsWorld(options);
  const choice = mayConvert && options.rule === undefined ? {} : await chooseRule(input, options);
  if (input) checkNothingRandom(options, choice);
  if (mayConvert && !choice.grid && !choice.varies && !choice.layers)
    return convert(input, planOf(options, 0n, input, choice), choice.rule);

  const pattern = input?.pattern;
  const setup = setupOf(options, choice);
  const isLine = runsOnLine(pattern, choice, setup);
  const { generations = options.stopWhen ? DEFAULT_LIMIT : isLine ? generationsOnLine(setup) : 1n } = options;
  const plan = planOf(options, generations, input, choice);
  const [world, seed] = begin(pattern, isLine ? setupOnLine(pattern, setup, generations) : setup, isLine);
  const keepsHistory = pattern && pattern.asWritten !== pattern && !choice.rule && savesStates(plan);
  const runnerFor = async (start: AnyWorld) =>
    options.threads ? threadedRunnerOf(start, options.threads, setup.layers) : runnerOf(start);
  const shown = await runnerFor(world);
  const runner = keepsHistory
    ? withHistory(shown, await runnerFor(patternWorld(pattern.asWritten, { ...setup, engine: undefined })))
    : shown;
  await runWorld(world, runner, { ...plan, seed }, isLine);
}

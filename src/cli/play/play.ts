import { type Pattern, zxLifeBoard } from 'flatlife';
import type { Input } from '../input/pattern';
import { chooseRule } from '../input/rule';
import { note } from '../output/terminal';
import { Report } from '../run/report';
import { snapshotOfWorld } from '../run/snapshot';
import {
  boardWorld,
  checkNothingRandom,
  needsSeed,
  newSeed,
  patternWorld,
  randomWorld,
  type Setup,
  setupOf,
  type WorldOptions,
} from '../start';
import { cpcLook, plainLook, spectrumLook } from './looks';
import { playInTerminal, type Scene } from './player';
import { openKeyboard, Screen } from './screen';

type Machine = 'zx' | 'cpc';

export interface PlayOptions extends WorldOptions {
  machine?: Machine;
  reseed?: boolean;
}

type PlaySetup = Setup & { machine?: Machine };

const GENERATIONS_WITHOUT_TERMINAL = 4;

/** What each machine's program fixes. */
const MACHINES: Record<Machine, Setup> = {
  zx: {
    size: { width: 32, height: 16 },
    edges: 'dead-border',
    density: undefined,
    weights: undefined,
    margin: undefined,
  },
  cpc: { size: { width: 78, height: 24 }, engine: 'cpc' },
};

function withMachine(options: PlaySetup): PlaySetup {
  if (!options.machine) return options;
  const fixed = MACHINES[options.machine];
  for (const name of Object.keys(fixed) as (keyof Setup)[]) {
    if (options[name] !== undefined && JSON.stringify(options[name]) !== JSON.stringify(fixed[name])) {
      throw new Error(`--machine ${options.machine} sets its own --${name}; leave one of them out`);
    }
  }
  return { ...options, ...fixed };
}

function randomScene(options: PlaySetup, seed: number, fillsWindow: boolean): Scene {
  const title = `seed ${seed}`;
  if (options.machine === 'zx') return { world: boardWorld(zxLifeBoard(seed), { ...options, seed }), title };
  const { columns, rows } = Screen.size();
  const [width, height] = options.edges === 'sphere' ? [2 * rows, 2 * rows] : [columns, 2 * rows];
  const { size = (fillsWindow && !options.tube) || options.edges === 'sphere' ? { width, height } : undefined } =
    options;
  return { world: randomWorld({ ...options, size, seed }), title };
}

function patternScene(pattern: Pattern, options: PlaySetup, seed: number): Scene {
  const setup = needsSeed(pattern, options) ? { ...options, seed } : options;
  return { world: patternWorld(pattern, setup), title: pattern.name ?? 'pattern' };
}

function printGenerations({ world }: Scene): void {
  const report = new Report({}, snapshotOfWorld(world));
  for (let done = 0; done <= GENERATIONS_WITHOUT_TERMINAL; done++) {
    if (done) world.advance();
    report.finish(snapshotOfWorld(world), undefined, {});
  }
}

export async function play(input: Input | undefined, asked: PlayOptions): Promise<void> {
  const pattern = input?.pattern;
  const choice = await chooseRule(input, asked);
  const setup = setupOf(asked, choice);
  const options = withMachine({ ...setup, machine: asked.machine, detectCycles: asked.reseed });
  const { machine, seed = newSeed() } = options;
  if (pattern) checkNothingRandom(options, choice);
  const keyboard = openKeyboard();
  try {
    const begin = (nextSeed: number): Scene =>
      pattern ? patternScene(pattern, options, nextSeed) : randomScene(options, nextSeed, !!keyboard);
    const scene = begin(seed);
    if (needsSeed(pattern, options)) note(`seed ${seed}`);
    if (!keyboard) return printGenerations(scene);

    const { rule } = scene.world;
    const refill = () => (machine ? randomScene({ ...options, rule }, newSeed(), true) : begin(newSeed()));
    const fixedLook = machine === 'zx' ? spectrumLook() : plainLook(rule);
    await playInTerminal(keyboard, scene, refill, () => (machine === 'cpc' ? cpcLook(Screen.size().rows) : fixedLook));
  } finally {
    keyboard?.destroy();
  }
}

import { messageOf, refuseAny } from '../errors';
import { destinationOf } from '../output/files';
import { Progress } from '../output/progress';
import { Interruption } from '../output/signals';
import { hasReader, note, STDOUT } from '../output/terminal';
import type { AnyWorld } from '../start';
import { type Ending, Lookahead, least } from './foresee';
import { spaceTimeFrom } from './line';
import type { Plan } from './options';
import { abandonAll, finishAll, recordersFor } from './recorders';
import { Report } from './report';
import { rescue } from './rescue';
import type { Runner } from './runner';
import { type Recorder, type Snapshot, snapshotOfWorld } from './snapshot';

/** Where the generations of a run go. */
interface Outputs {
  readonly report: Report;
  readonly recorders: readonly Recorder[];
}

function savesFiles({ output, series, saveEach }: Plan): boolean {
  return Boolean(saveEach) || [output, series].some((name) => name && destinationOf(name) !== STDOUT);
}

/**
 * Goes from frame to frame, and says so if it stopped at an empty world. It gives up once all that it would make goes
 * to a pipe that has closed.
 */
async function runFrames(
  runner: Runner,
  plan: Plan,
  { report, recorders }: Outputs,
  interruption: Interruption,
): Promise<Ending | undefined> {
  const { generations, every, stopWhen } = plan;
  const progress = new Progress(generations);
  const signal = interruption.isCaught ? interruption.signal : undefined;
  const start = runner.generation;
  const hasFiles = savesFiles(plan);
  // The plane's end has been foreseen. A board may come back to life under B0, so each generation is looked at.
  const longestLeap = stopWhen === 'extinct' && (await runner.snapshot()).isFramed ? 1n : generations;
  for (let done = 0n; ; done = runner.generation - start) {
    const hasDied = stopWhen === 'extinct' && !(await runner.population());
    const isLast = hasDied || done === generations;
    const wantsFrames = report.wantsEach || recorders.some((recorder) => recorder.each);
    if (wantsFrames && (isLast || done % every === 0n)) {
      const snapshot = await runner.snapshot();
      report.each(snapshot);
      for (const recorder of recorders) recorder.each?.(snapshot);
    }
    if (hasDied) return { kind: 'extinct', period: 1 };
    if (isLast || !(hasFiles || hasReader())) return undefined;
    progress.show(done);
    await interruption.check();
    const count = least(generations - done, wantsFrames ? least(every, longestLeap) : longestLeap);
    const onProgress = progress.isWatched ? (part: bigint | number) => progress.show(done + BigInt(part)) : undefined;
    await runner.advance(count, { signal, onProgress });
  }
}

function checkRunnable(world: AnyWorld, { generations, stopWhen }: Plan): void {
  const isBounded = world.kind === 'simulation';
  refuseAny(
    isBounded &&
      generations > Number.MAX_SAFE_INTEGER - world.generation &&
      `-n is ${generations}; a bounded board takes fewer than 2^53 generations`,
    !isBounded && stopWhen === 'settled' && '--stop-when settled needs a bounded board: add --size WxH',
  );
}

/** `world` is where the run starts, and `runner` takes it on from there. */
export async function runWorld(world: AnyWorld, runner: Runner, plan: Plan, isLine: boolean): Promise<void> {
  checkRunnable(world, plan);
  const drawn = isLine && world.kind === 'simulation' ? spaceTimeFrom(world) : (snapshot: Snapshot) => snapshot;
  const first = await runner.snapshot();
  const expected = drawn(first, plan.stopWhen ? 0n : plan.generations);
  const report = new Report(plan, expected);
  const recorders = recordersFor(expected, plan);

  // With nothing to save, Ctrl-C may as well end the process at once.
  const interruption = new Interruption(recorders.length > 0);
  const lookahead = new Lookahead(world, plan, interruption);
  try {
    const { generations, ending } = await lookahead.forecast();
    for (const recorder of recorders) await recorder.begin?.(generations, () => lookahead.window(generations));
    report.first(first);
    const death = await runFrames(runner, { ...plan, generations }, { report, recorders }, interruption);
    const last = drawn(await runner.snapshot(), runner.generation - first.generation);
    finishAll(recorders, last);
    const background = (world.kind === 'universe' && world.background) || undefined;
    if (background)
      note('empty space is alive in this generation, so the cells shown, counted and saved are the dead ones');
    report.finish(last, death ?? ending, { engine: world.engine, seed: plan.seed, background });
  } catch (error) {
    const kept = abandonAll(recorders);
    if (runner.generation > first.generation) kept.unshift(rescue(await runner.snapshot(), plan.ruleFile));
    else if (lookahead.latest.generation > first.generation)
      kept.unshift(rescue(snapshotOfWorld(lookahead.latest), plan.ruleFile));
    const message = [messageOf(error), ...kept].join('. ');
    if (!interruption.signal.aborted) throw new Error(message);
    note(`flatlife: ${message}`);
  } finally {
    await interruption.end();
  }
}

// Every change to the world goes through here. Changes happen in the order in which they were asked for, and each
// first leaves a snapshot in the history. One that may take long is made by a spare worker, which takes the stage only
// once it has succeeded, so a change that fails or is cancelled has touched nothing.

import { type Direction, History } from './history';
import { type Call, createWorker, Job, Queue } from './jobs';
import { Journal } from './journal';
import {
  type CameraState,
  type Choice,
  type Edit,
  isChoice,
  type Presentation,
  type Snapshot,
  type Summary,
} from './model';
import { attempt, outdatingNotice, showNotice, withdrawNews } from './notices';
import { field } from './page';
import { computeGeneration, NO_RUN, type Run, runAlike, withSettings } from './run';
import type { Framing, Stage } from './stage';

interface Moment {
  readonly snapshot: Snapshot;
  readonly run: Run;
  /** Only if the change moved the camera, so that undoing a stroke does not. */
  readonly camera?: CameraState | undefined;
}

/** Stored work, with the edits that came too late to be in its snapshot. */
export interface Resumed extends Moment {
  readonly presentation: Presentation;
  readonly unstored: readonly (Edit | Choice)[];
}

/** Has a worker make a new world, given the old. */
export type Build = (call: Call, before: Snapshot) => Promise<Summary>;

const SPARES_NEWS = { sparesNews: true };

const snapshotsOf = ({ snapshot, run }: Moment) => [snapshot, run.start?.snapshot ?? snapshot, ...run.waypoints];

export class Editor {
  run = NO_RUN;
  /** Settles when the changes that were asked for are made, but for a jump. */
  steady: Promise<unknown> = Promise.resolve();
  /** The edits of one stroke or drag are undone together. They enter the history with the first that does anything. */
  gesture: { readonly before: Moment; isRecorded: boolean } | undefined;
  readonly journal = new Journal();

  private readonly history = new History(snapshotsOf);
  private readonly queue = new Queue();
  private spare = createWorker();
  private jumping: { readonly job: Job; readonly target: bigint } | undefined;

  constructor(private readonly stage: Stage) {
    this.spare.wake();
  }

  /** Does something that changes no cell, after all that was asked for before it. */
  inTurn<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    return this.queue.add(task);
  }

  /** A jump may take for ever, so whatever is asked for after it wins. */
  private enqueue(change: () => unknown, jump?: Editor['jumping']): Promise<void> {
    this.jumping?.job.cancel(jump ? undefined : new Error('The jump was cancelled, because the board changed.'));
    this.jumping = jump;
    const done = this.queue.add(async () => {
      try {
        await change();
      } finally {
        if (this.jumping === jump) this.jumping = undefined;
        for (const direction of ['undo', 'redo'] as const) field(direction).disabled = !this.history.next(direction);
        for (const id of ['reset', 'back']) field(id).disabled = !this.run.start;
      }
    });
    if (!jump) this.steady = done.catch(() => {});
    return done;
  }

  /** The same for a change that puts another world on the stage. No generation passes while it is made. */
  private enqueueSwap(change: () => Promise<unknown>, jump?: Editor['jumping']): Promise<void> {
    const { stage, journal } = this;
    const serial = journal.add();
    return this.enqueue(async () => {
      const old = stage.summary;
      await stage.whileHeld(change).finally(() => {
        journal.applied = serial;
        if (stage.summary === old) journal.remove(serial);
      });
    }, jump);
  }

  private async present(): Promise<Moment> {
    return { snapshot: await this.stage.snapshot(), run: this.run };
  }

  /** Puts a new world on the stage, and returns the moment before. */
  private async swap(job: Job, build: Build, view: Framing): Promise<Moment> {
    const { stage } = this;
    const [before, summary] = await job.run(this.spare, async (call) => {
      const moment = await this.present();
      return [moment, await build(call, moment.snapshot)] as const;
    });
    const camera = { ...stage.camera.state };
    this.gesture = undefined;
    this.spare = stage.show(this.spare, summary, view);
    this.spare.call('forget').catch(() => {});
    if (summary.notice) showNotice(summary.notice);
    return JSON.stringify(camera) === JSON.stringify(stage.camera.state) ? before : { ...before, camera };
  }

  /** Notes that time is about to pass from this snapshot. */
  private runFrom(snapshot: Snapshot, camera = this.stage.camera.state): void {
    const { start = { snapshot, camera: { ...camera } }, waypoints } = this.run;
    this.run = { start, waypoints: waypoints.length ? waypoints : [snapshot] };
  }

  /** A world that was changed as it ran goes on from there. */
  private async carryOn(): Promise<void> {
    if (this.stage.isRunning) this.runFrom(await this.stage.snapshot());
  }

  /** Changes the settings, and keeps the cells. That begins a new run only if the cells will now do something else. */
  adjust(label: string, build: Build): Promise<void> {
    const job = new Job(label);
    const change = this.enqueueSwap(async () => {
      const before = await this.swap(job, build, 'keep');
      const old = before.snapshot.settings;
      const { settings, ruleProblem } = this.stage.summary as Summary;
      const isSameRun = runAlike(old, settings);
      if (!isSameRun || (['engine', 'width', 'height'] as const).some((key) => old[key] !== settings[key]))
        this.history.record(before);
      this.run = isSameRun ? withSettings(this.run, settings) : NO_RUN;
      if (ruleProblem) this.stage.setRunning(false);
      await this.carryOn();
    });
    return outdatingNotice(change, SPARES_NEWS);
  }

  /** Brings other cells, which begins a new run. */
  replace(label: string, build: Build, { view = 'fit' as Framing, pauses = true } = {}): Promise<void> {
    const job = new Job(label);
    const change = this.enqueueSwap(async () => {
      // News of the old cells may have come while this change waited for its turn.
      this.history.record(await this.swap(job, (call, before) => build(call, before).finally(withdrawNews), view));
      this.run = NO_RUN;
      if (pauses || this.stage.summary?.ruleProblem) this.stage.setRunning(false);
      await this.carryOn();
    });
    return outdatingNotice(change);
  }

  /** Shows the first world: the work that was stored, or if there is none or it does not open, a welcome. */
  begin(stored: Promise<Resumed | undefined>, welcome: Build): Promise<void> {
    return this.enqueueSwap(async () => {
      const work = await stored;
      if (work) await attempt(() => this.resume(work));
      if (this.stage.summary) return;
      await this.swap(new Job('Loading'), welcome, 'fit');
      // Work that did not open is not lost to what is stored next.
      if (work) this.history.record(work);
    });
  }

  private async resume({ snapshot, run, presentation, unstored }: Resumed): Promise<void> {
    const load: Build = async (call) => ({ ...(await call('load', snapshot)), presentation });
    await this.swap(new Job('Restoring your work'), load, 'fit');
    this.run = run;
    try {
      for (const each of unstored) await (isChoice(each) ? this.stage.choose(each) : this.makeEdit(each));
    } finally {
      this.gesture = undefined;
    }
  }

  private async makeEdit(edit: Edit, serial = this.journal.applied): Promise<void> {
    this.gesture ??= { before: await this.present(), isRecorded: false };
    const { gesture } = this;
    this.journal.applied = serial;
    if (!(await this.stage.edit(edit))) return;
    if (!gesture.isRecorded) this.history.record(gesture.before);
    gesture.isRecorded = true;
    const isAtStart = gesture.before.snapshot.generation === this.run.start?.snapshot.generation;
    this.run = isAtStart ? NO_RUN : { ...this.run, waypoints: [] };
    if (edit.kind === 'tune') this.run = withSettings(this.run, { rule: edit.rule });
  }

  /** Changes the world where it is, as part of a gesture. */
  edit(edit: Edit): Promise<void> {
    const serial = this.journal.add(edit);
    return outdatingNotice(this.enqueue(() => this.makeEdit(edit, serial)));
  }

  async endGesture(): Promise<void> {
    // A press that made no edit is no reason to stop a jump.
    if (this.jumping) return;
    await this.enqueue(() => {
      this.gesture = undefined;
      return this.carryOn();
    });
  }

  /** Leaves the world and the history as if the gesture had never begun. */
  async cancelGesture(): Promise<void> {
    if (this.jumping) return;
    await this.enqueueSwap(async () => {
      const { gesture } = this;
      this.gesture = undefined;
      if (!gesture?.isRecorded) return;
      await this.load('Undoing', gesture.before);
      this.history.revoke();
    });
  }

  /** Selecting changes no cell, so it is no step of the history. */
  choose(choice: Choice): Promise<void> {
    const serial = this.journal.add(choice);
    return this.inTurn(() => {
      this.journal.applied = serial;
      return this.stage.choose(choice);
    });
  }

  private checkRule(): void {
    const problem = this.stage.summary?.ruleProblem;
    if (problem) throw new Error(problem);
  }

  /** Lets time pass on the stage, as one step of the history. */
  private async setOff(): Promise<void> {
    this.checkRule();
    const before = await this.present();
    this.gesture = undefined;
    this.history.record(before);
    this.runFrom(before.snapshot);
  }

  toggleRunning(): Promise<void> {
    const { stage } = this;
    const change = this.enqueue(async () => {
      if (!stage.isRunning) await this.setOff();
      stage.setRunning(!stage.isRunning);
    });
    return outdatingNotice(change, SPARES_NEWS);
  }

  step(): Promise<void> {
    const change = this.enqueue(async () => {
      this.stage.setRunning(false);
      await this.setOff();
      await this.stage.step();
    });
    return outdatingNotice(change, SPARES_NEWS);
  }

  private async travel(job: Job, targetFrom: (now: bigint) => bigint, view: Framing): Promise<void> {
    this.stage.setRunning(false);
    const { generation: now } = await this.stage.snapshot();
    const target = targetFrom(now);
    if (target === now) return job.cancel();
    let { waypoints } = this.run;
    const build: Build = async (call, present) => {
      this.checkRule();
      const result = await computeGeneration(call, waypoints, present, target);
      waypoints = result.waypoints;
      return result.summary;
    };
    const before = await this.swap(job, build, view);
    this.history.record(before);
    this.run = { ...this.run, waypoints };
    this.runFrom(before.snapshot, before.camera);
  }

  /** Asking again for the jump that is under way changes nothing, and asking for another replaces it. */
  async jump(target: bigint): Promise<void> {
    if (this.jumping?.target === target && !this.jumping.job.isCancelled) return;
    const job = new Job('Jumping');
    const travel = () => this.travel(job, () => target, this.stage.camera.board ? 'keep' : 'fit');
    await outdatingNotice(this.enqueueSwap(travel, { job, target }), SPARES_NEWS);
  }

  stepBack(): Promise<void> {
    const job = new Job('Stepping back');
    return outdatingNotice(this.enqueueSwap(() => this.travel(job, (now) => now - 1n, 'keep')));
  }

  private async load(label: string, { snapshot, run, camera }: Moment): Promise<Moment> {
    const before = await this.swap(new Job(label), (call) => call('load', snapshot), camera ?? 'keep');
    this.run = run;
    withdrawNews();
    return before;
  }

  reset(): Promise<void> {
    const change = this.enqueueSwap(async () => {
      const { start } = this.run;
      if (!start) return;
      this.stage.setRunning(false);
      this.history.record(await this.load('Resetting', { ...start, run: NO_RUN }));
    });
    return outdatingNotice(change);
  }

  /** During a jump, undoing only cancels it. */
  async retrace(direction: Direction): Promise<void> {
    if (this.jumping && direction === 'undo') return this.jumping.job.cancel();
    const change = this.enqueueSwap(async () => {
      const moment = this.history.next(direction);
      if (!moment) return;
      this.stage.setRunning(false);
      this.history.move(direction, await this.load(direction === 'undo' ? 'Undoing' : 'Redoing', moment));
    });
    await outdatingNotice(change);
  }
}

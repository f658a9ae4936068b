// One loop of animation frames for every element on the page, so that together they leave the page half of its time.

/** Does some work, and says whether it wants another turn. It must not throw. */
type Task = (now: number) => Promise<boolean>;

interface Entry {
  /** How long its last turn took, in milliseconds. */
  cost: number;
  readyAt: number;
  isWanted: boolean;
}

/** No turn starts later than this many milliseconds into a frame. */
const FRAME_BUDGET = 8;

const entries = new Map<Task, Entry>();

/**
 * Max-min fairness: a task waits for twice the time in which every task could have a turn that is no longer than its
 * own. So an expensive task slows itself down, and not its cheap neighbours.
 */
function intervalAfter(cost: number): number {
  let round = 0;
  for (const other of entries.values()) round += Math.min(other.cost, cost);
  return 2 * round;
}

async function runFrame(now: number): Promise<void> {
  const deadline = performance.now() + FRAME_BUDGET;
  for (const [task, entry] of [...entries].sort(([, a], [, b]) => a.readyAt - b.readyAt)) {
    const start = performance.now();
    if (start > deadline || start < entry.readyAt) break;
    if (!entry.isWanted) continue;
    entry.isWanted = false;
    if (await task(now)) entry.isWanted = true;
    entry.cost = performance.now() - start;
    entry.readyAt = start + intervalAfter(entry.cost);
  }
  for (const [task, { isWanted, readyAt }] of entries) if (!isWanted && readyAt < now) entries.delete(task);
  if (entries.size) requestAnimationFrame(runFrame);
}

/** Gives a task a turn in a coming frame. The loop stops once no task wants one. */
export function schedule(task: Task): void {
  if (!entries.size) requestAnimationFrame(runFrame);
  entries.set(task, Object.assign(entries.get(task) ?? { cost: 0, readyAt: 0 }, { isWanted: true }));
}

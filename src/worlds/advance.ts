import { bitLength } from '../support/arithmetic';
import { checkCallback, checkInteger, checkOptions, wrongKind } from '../support/checks';
import { checkGenerations } from './generations';
import type { Interruptible, Universe } from './universe';
import type { Simulation } from './world';

/** Options of {@link advanceAsync}. */
export interface AdvanceAsyncOptions<Count extends number | bigint = number | bigint> {
  /** Aborting rejects the promise with the signal's reason. The world is whole, at the generation that it reports. */
  signal?: { readonly aborted: boolean; readonly reason?: unknown } | undefined;
  /** Called after each piece with how many of the generations are done, in the world's own kind of count. */
  onProgress?: ((done: Count, total: Count) => void) | undefined;
}

/** The event loop gets a turn about this often, in milliseconds. */
const PIECE_TIME = 20;
/** HashLife shows no progress within a leap, but gains most from long ones. So a run takes at least 2^this many. */
const LOG2_LEAPS = 3;
/** A universe's effort is a budget, in units of about this many nanoseconds. */
const BUDGET_UNIT = 1e5;
/** A simulation's effort is generations. Until a clock says better, each takes this many nanoseconds, and one for each cell. */
const GENERATION_COST = 250;

/** A timer would wait a millisecond or more, but it is all that browsers have that lets everything else in. */
function yieldToEventLoop(): Promise<void> {
  const { setImmediate = setTimeout } = globalThis as { setImmediate?: (resume: () => void) => unknown };
  return new Promise((resume) => setImmediate(resume));
}

/** Makes some progress, as much as `effort` allows, and returns how many generations that was. */
function advanceSome(world: Simulation | Universe, left: bigint, total: bigint, effort: number): bigint {
  const before = BigInt(world.generation);
  if (world.kind === 'simulation') {
    // Whole turns of a known cycle cost nothing.
    const free = world.cycle ? Number(left) - (Number(left) % world.cycle.period) : 0;
    world.advance(Math.min(Number(left), free + effort));
  } else {
    // Each leap ends at a multiple of its length, so that one which is cut short goes on as it was.
    const leap = 1n << BigInt(Math.max(bitLength(total) - 1 - LOG2_LEAPS, 0));
    const toLeapEnd = leap - ((total - left) % leap);
    (world as Universe & Interruptible).advanceWithin(left < toLeapEnd ? left : toLeapEnd, effort * BUDGET_UNIT);
  }
  return BigInt(world.generation) - before;
}

/**
 * `world.advance(generations)` in pieces, between which the event loop runs.
 *
 * @example
 * await advanceAsync(world, 1e9, { signal: AbortSignal.timeout(5000), onProgress: (done) => show(done) });
 */
export function advanceAsync(
  world: Simulation,
  generations: number | bigint,
  options?: AdvanceAsyncOptions<number>,
): Promise<void>;
export function advanceAsync(
  world: Universe,
  generations: number | bigint,
  options?: AdvanceAsyncOptions<bigint>,
): Promise<void>;
export function advanceAsync(
  world: Simulation | Universe,
  generations: number | bigint,
  options?: AdvanceAsyncOptions,
): Promise<void>;
export async function advanceAsync(
  world: Simulation | Universe,
  generations: number | bigint,
  options: AdvanceAsyncOptions<number> | AdvanceAsyncOptions<bigint> = {},
): Promise<void> {
  if (world?.kind !== 'simulation' && world?.kind !== 'universe')
    throw wrongKind('world', world, 'a simulation or a universe');
  checkOptions('advanceAsync', options, ['signal', 'onProgress']);
  const { signal, onProgress } = options as AdvanceAsyncOptions;
  if (signal !== undefined && typeof signal?.aborted !== 'boolean') throw wrongKind('signal', signal, 'an AbortSignal');
  checkCallback('onProgress', onProgress);
  const total = checkGenerations(generations);
  if (world.kind === 'simulation')
    checkInteger('generations', Number(total), 0, Number.MAX_SAFE_INTEGER - world.generation);
  const asCount = world.kind === 'simulation' ? Number : BigInt;

  const unitCost = world.kind === 'simulation' ? GENERATION_COST + world.width * world.height : BUDGET_UNIT;
  const effortInPiece = Math.ceil((PIECE_TIME * 1e6) / unitCost);
  // Some hosts, such as Cloudflare Workers, stop the clock while code runs. Until it is seen to move, effort ends a piece.
  let clockMoves = false;

  for (let left = total, effort = 1; ; await yieldToEventLoop()) {
    if (signal?.aborted) throw signal.reason;
    let now = performance.now();
    const end = now + PIECE_TIME;
    for (let spent = 0; left && now < end && (clockMoves || spent < effortInPiece); ) {
      left -= advanceSome(world, left, total, effort);
      spent += effort;
      const took = performance.now() - now;
      now += took;
      clockMoves ||= took > 0;
      // A universe's leap may cost nothing, and the next one much, so its budget never passes a piece.
      const maxEffort = clockMoves && world.kind === 'simulation' ? Infinity : effortInPiece;
      effort = took < PIECE_TIME / 4 ? Math.min(2 * effort, maxEffort) : Math.ceil(effort / 2);
    }
    onProgress?.(asCount(total - left), asCount(total));
    if (!left) return;
  }
}

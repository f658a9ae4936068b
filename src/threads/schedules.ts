// A board's generations as rounds. Within a round, no strip writes what another reads.

import type { Field } from '../board/board';
import { PackedStepper } from '../engines/board/packed-stepper';
import { MAX_GENERATIONS_A_PASS, MIN_SKEWED_ROWS, sweepTrapezoid, sweepWedge } from '../engines/board/time-skewing';
import { plainSweep } from '../kernels/bytes/plain';
import { plainRectangles, vectorRectangles } from '../kernels/bytes/rectangles';
import { vectorSweeper } from '../kernels/bytes/vector';
import { reachOfInputs } from '../program/program';
import { type Automaton, UNIFORM } from '../rules/automaton';
import { type ByteBoard, type Job, type PackedBoard, type Strip, viewOf } from './job';
import { CONTROL, Rounds } from './rounds';

/** The rounds that compute some generations. `after` runs once, when `each` has run for every strip. The last has none. */
interface Pass {
  readonly generations: number;
  readonly rounds: readonly { each(strip: Strip): void; after?(): void }[];
}

interface Schedule {
  /** The next pass, of at most this many generations. */
  passOf(limit: number): Pass;
  /** Makes the result of a pass the board's own. */
  moveOn(generations: number): void;
}

function packedSchedule({ plan, program }: PackedBoard, { memory, generation, strips, clearsRing }: Job): Schedule {
  const board = new PackedStepper(plan, program, 0);
  board.workIn(viewOf(memory));
  board.generation = generation;
  const single: Pass = {
    generations: 1,
    rounds: [
      { each: ({ ghosts }) => board.fillGhosts(0, ...ghosts), after: () => board.fillEnds(0) },
      { each: ({ top, bottom }) => board.sweep(0, top, bottom) },
      ...(clearsRing ? [{ each: ({ ring }: Strip) => board.clearRing(...ring) }] : []),
    ],
  };
  const skewed = (generations: number): Pass => ({
    generations,
    rounds: [
      { each: ({ top, bottom }) => sweepTrapezoid(board, top, bottom, generations) },
      { each: ({ top }) => sweepWedge(board, top || plan.layout.rows, top, generations) },
    ],
  });
  const isSkewed = board.isSkewed && strips.every(({ top, bottom }) => bottom - top >= MIN_SKEWED_ROWS);
  return {
    passOf: (limit) => (isSkewed && limit > 1 ? skewed(Math.min(limit, MAX_GENERATIONS_A_PASS)) : single),
    moveOn: (generations) => board.moveOn(generations),
  };
}

class Fault extends Error {}

/** The user's function stays on the calling thread. A sweep asks for it only about a case on which it failed. */
function ruleOf({ programs }: ByteBoard): Automaton {
  const fail = () => {
    throw new Fault();
  };
  return {
    ...UNIFORM,
    name: '',
    states: programs[0].states,
    reach: reachOfInputs(programs.flatMap(({ inputs }) => inputs)),
    phases: programs.length,
    taps: [],
    next: fail,
    createAsk: () => fail,
    program: (phase) => programs[phase],
  };
}

function byteSchedule(board: ByteBoard, job: Job): Schedule {
  const { width, height, map, layerCount } = board;
  const { stride, origin, firstField, fieldBytes } = map;
  const memory = viewOf(job.memory);
  const rule = ruleOf(board);
  const hasVectors = 'link' in memory;
  const { fill } = hasVectors ? vectorRectangles(memory) : plainRectangles(memory);
  const sweep = (hasVectors && vectorSweeper(rule)?.sweepIn(memory, map.data, job.scratch)) || plainSweep(rule);

  const fieldAt = (index: number): Field => {
    const cells = new Uint8Array(memory.bytes.buffer, firstField + index * fieldBytes, fieldBytes);
    return { width, height, stride, origin, cells };
  };
  const layers = Array.from({ length: layerCount }, (_, layer) => fieldAt(2 + layer).cells);
  const corner = { ...board.corner, generation: job.generation, layers };
  const fields = [fieldAt(0), fieldAt(1)];

  // A block that lies across two strips is computed for both, alike.
  const sweepStrip = ({ top, bottom }: Strip) => {
    const [from, to] = fields.map((field) => ({ ...field, height: bottom - top, origin: origin + top * stride }));
    corner.y = top;
    try {
      sweep(from, to, corner);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      Atomics.store(job.control, CONTROL.hasFault, 1);
    }
  };
  const pass: Pass = {
    generations: 1,
    rounds: [
      { each: ({ ghosts }) => fill(...ghosts, fields[0].cells.byteOffset) },
      { each: sweepStrip },
      ...(job.clearsRing ? [{ each: ({ ring }: Strip) => fill(...ring, fields[1].cells.byteOffset) }] : []),
    ],
  };
  return {
    passOf: () => pass,
    moveOn() {
      fields.reverse();
      corner.generation++;
    },
  };
}

/** A function that runs this thread's share of some generations. It returns early after an abort or a fault. */
export function startJob(job: Job): (generations: number) => void {
  const { board, control, strips } = job;
  const schedule = board.kind === 'packed' ? packedSchedule(board, job) : byteSchedule(board, job);
  const rounds = new Rounds(control, job.firstStrip);

  /** A pass with a fault has written only to the spare buffer, and is dropped. */
  const endPass = (generations: number) => {
    const hasFault = Atomics.load(control, CONTROL.hasFault);
    if (!hasFault) Atomics.add(control, CONTROL.progress, generations);
    if (hasFault || Atomics.load(control, CONTROL.isAborted))
      Atomics.store(control, CONTROL.end, Atomics.load(control, CONTROL.progress));
  };

  return (generations) => {
    for (let done = 0; done < Atomics.load(control, CONTROL.end); ) {
      const pass = schedule.passOf(generations - done);
      for (const round of pass.rounds) {
        const after = round === pass.rounds.at(-1) ? () => endPass(pass.generations) : round.after;
        rounds.run((strip) => round.each(strips[strip]), after);
      }
      done += pass.generations;
      if (done <= Atomics.load(control, CONTROL.end)) schedule.moveOn(pass.generations);
    }
  };
}

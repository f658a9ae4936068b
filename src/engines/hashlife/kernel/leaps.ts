// HashLife's leaps in WebAssembly. They do what hashlife.ts does, but to a batch of tasks of one level at a time: all
// their nine parts, then all their four, then all their results. One task's look-ups depend on each other, and a
// batch's do not. Each function returns 0 if it ran out of budget or of room, and then so do its callers.

import * as i32 from '../../../kernels/wasm/i32';
import { type Code, drop, either, int, returnWith, select, when, whileLoop } from '../../../kernels/wasm/instructions';
import { call, type Definition, type Locals, type Variable } from '../../../kernels/wasm/module';
import * as v128 from '../../../kernels/wasm/v128';
import { NE, NW, SE, SW } from '../../../pattern/quadtree';
import { KNOWN, NODE_WORDS, RESULT, TASK_LOG2_STEP, TASK_MARK, TASK_NODE, TASK_PHASE } from '../store';
import { forEachWhere, forEachWord, stopIf, times } from './code';
import * as layout from './layout';
import { BATCH, BUDGET, DRAFTS, GRID, NODE_RECORDS, PARTS, read, write } from './layout';
import type { Table } from './tables';

/** The memo of a task that is in a frame, so that it is not put there twice. */
const PENDING = 1;
const QUADRANTS = [NW, NE, SW, SE];
/** Of nine squares in reading order, those that make up each of the four. */
const FOUR_OF_NINE = [0, 1, 3, 4, 1, 2, 4, 5, 3, 4, 6, 7, 4, 5, 7, 8];

const placeOf = (node: Code) => times(node, 4 * NODE_WORDS);
const wordOf = (node: Code, word: number) => i32.load(placeOf(node), NODE_RECORDS + 4 * word);
const childrenOf = (node: Code) => v128.load(placeOf(node), NODE_RECORDS);
const setMemo = (task: Code, memo: Code) => i32.store(placeOf(task), memo, NODE_RECORDS + 4 * RESULT);
const item = (list: Code, at: Code, offset = 0) => i32.load(i32.add(list, at), offset);
const negated = (value: Code) => i32.subtract(int(0), value);
/** A batch's tasks are alike in all but their nodes. */
const inEachTask = (batch: Code, word: number) => wordOf(i32.load(batch), word);
const isShort = (batch: Code) => i32.equal(inEachTask(batch, TASK_MARK), int(KNOWN));

/** Takes a list of tasks, its bytes and their level, and fills in each memo that is missing. */
export function workOut(baseLevel: number): Definition {
  return (locals, list, listBytes, level) => {
    const [task, batch, end, bytes, at, isDone] = Array.from({ length: 6 }, () => locals.int());
    const isNew = (each: Code) => i32.isZero(wordOf(each, RESULT));
    const take = [
      task.set(item(list, at)),
      when(isNew(task), setMemo(task, int(PENDING)), i32.store(end, task), end.increase(int(4))),
    ];
    const left = i32.subtract(end, batch);
    const runBy = (name: string) => isDone.set(call(locals, name, batch, bytes, level));
    return [
      batch.set(i32.add(times(level, layout.FRAME_BYTES), int(layout.FRAMES))),
      end.set(batch),
      // The empty node pads the list, as its result is known.
      v128.store(i32.add(list, listBytes), v128.splat32(int(0))),
      forEachWhere(locals, at, listBytes, (lane) => isNew(item(list, at, 4 * lane)), take),
      whileLoop(
        left,
        // A little too many for one batch make two of a fair size.
        bytes.set(select(i32.greater(left, int(4 * BATCH)), int((4 * BATCH * 3) / 4), left)),
        isDone.set(int(0)),
        when(
          i32.atLeast(read(BUDGET), int(0)),
          either(
            i32.equal(level, int(baseLevel)),
            runBy('runLeaves'),
            either(isShort(batch), runBy('shortLeaps'), runBy('wholeLeaps')),
          ),
        ),
        when(i32.isZero(isDone), forEachWord(at, left, setMemo(item(batch, at), int(0))), returnWith(int(0))),
        batch.increase(bytes),
      ),
      int(1),
    ];
  };
}

/** Writes the steps that are taken for every task of a batch. Their parts are listed in the level's frame. */
class Steps {
  /** Where the present task is in the batch. */
  readonly at: Variable;
  readonly task: Code;
  readonly parts: Variable;

  constructor(
    private readonly locals: Locals,
    batch: Code,
    private readonly bytes: Code,
    private readonly level: Code,
  ) {
    this.at = locals.int();
    this.task = item(batch, this.at);
    this.parts = locals.int();
  }

  /** This comes first. */
  begin(): Code {
    return this.parts.set(i32.add(times(this.level, layout.FRAME_BYTES), int(layout.FRAMES + PARTS)));
  }

  forEach(...body: Code[]): Code {
    return forEachWord(this.at, this.bytes, body);
  }

  /** The present task's items, in a list that has so many for each. */
  itemsIn(list: Code, count: number): Code[] {
    return Array.from({ length: count }, (_, i) => item(list, times(this.at, count), 4 * i));
  }

  resultsIn(list: Code, count: number): Code[] {
    return this.itemsIn(list, count).map((task) => i32.xor(wordOf(task, RESULT), int(KNOWN)));
  }

  draft(words: readonly Code[]): Code {
    return words.map((word, i) => i32.store(times(this.at, words.length), word, DRAFTS + 4 * i));
  }

  draftFour(nine: readonly Code[]): Code {
    const held = nine.map(() => this.locals.int());
    return this.forEach(
      held.map((variable, i) => variable.set(nine[i])),
      this.draft(FOUR_OF_NINE.map((i) => held[i])),
    );
  }

  /** Looks up so many drafts for each task. */
  intern(table: 'Nodes' | 'Leaves', count: number, into: Code = this.parts): Code {
    return stopIf(i32.isZero(call(this.locals, `intern${table}`, into, times(this.bytes, count))));
  }

  workOutParts(count: number): Code {
    const { parts, bytes, level } = this;
    return stopIf(i32.isZero(call(this.locals, 'workOut', parts, times(bytes, count), i32.subtract(level, int(1)))));
  }

  /** Works out the four parts, and joins their results. */
  joinFour(): Code {
    return [this.workOutParts(4), this.forEach(this.draft(this.resultsIn(this.parts, 4))), this.intern('Nodes', 1)];
  }

  /** Keeps each task's one part as its result, and pays for them. */
  finish(cost: number, resultOf = (part: Code) => part): Code {
    return [
      this.forEach(setMemo(this.task, i32.xor(resultOf(item(this.parts, this.at)), int(KNOWN)))),
      write(BUDGET, i32.subtract(read(BUDGET), i32.multiply(i32.shiftRight(this.bytes, int(2)), read(cost)))),
      int(1),
    ];
  }
}

export const wholeLeaps: Definition = (locals, batch, bytes, level) => {
  const steps = new Steps(locals, batch, bytes, level);
  const { at, task, parts } = steps;
  const node = locals.int();
  const [nw, ne, sw, se, north, south] = Array.from({ length: 6 }, () => locals.vector());
  const sideBySide = (west: Code, east: Code) => v128.pick(west, east, [1, 4, 3, 6]);
  const oneAbove = (upper: Code, lower: Code) => v128.pick(upper, lower, [1, 2]);

  // The four corners of the nine are the node's children. They are listed first, and then the five between them.
  const between = i32.add(parts, times(bytes, 4));
  const results = [...steps.resultsIn(parts, 4), ...steps.resultsIn(between, 5)];
  return [
    steps.begin(),
    steps.forEach(
      node.set(task),
      v128.store(i32.add(parts, times(at, 4)), childrenOf(node)),
      [nw, ne, sw, se].map((quarter, quadrant) => quarter.set(childrenOf(wordOf(node, quadrant)))),
      north.set(sideBySide(nw, ne)),
      south.set(sideBySide(sw, se)),
      [north, oneAbove(nw, sw), oneAbove(north, south), oneAbove(ne, se), south].map((square, i) =>
        v128.store(times(at, 4 * 5), square, DRAFTS + 16 * i),
      ),
    ),
    steps.intern('Nodes', 5, between),
    steps.workOutParts(9),
    steps.draftFour([0, 4, 1, 5, 6, 7, 2, 8, 3].map((i) => results[i])),
    steps.intern('Nodes', 4),
    steps.joinFour(),
    steps.finish(layout.WHOLE_COST),
  ];
};

export function shortLeaps({ keyWords, addressOf }: Table, leafLevel: number): Definition {
  return (locals, batch, bytes, level) => {
    const steps = new Steps(locals, batch, bytes, level);
    const { at, task, parts } = steps;
    const [quarter, ninth, corner, draft, areLeaves] = Array.from({ length: 5 }, () => locals.int());
    const fillGrid = QUADRANTS.map((outer) => [
      quarter.set(wordOf(wordOf(task, TASK_NODE), outer)),
      QUADRANTS.map((inner) =>
        write(GRID + 8 * (outer & 1) + 16 * (outer & 2) + 4 * (inner & 1) + 8 * (inner & 2), wordOf(quarter, inner)),
      ),
    ]);
    const four = [0, 1, 4, 5].map((offset) => i32.load(corner, GRID + 4 * offset));
    const draftCentre = [
      corner.set(i32.add(ninth, times(i32.divide(ninth, int(4 * 3)), 4))),
      when(
        areLeaves,
        drop(call(locals, 'step', ...four.map((leaf) => addressOf(negated(leaf))), draft, int(0), int(0))),
        draft.increase(int(4 * keyWords)),
      ),
      when(
        i32.isZero(areLeaves),
        four.map((node, quadrant) => i32.store(draft, wordOf(node, SE - quadrant), 4 * quadrant)),
        draft.increase(int(4 * 4)),
      ),
    ];
    const part = item(parts, at);
    // The empty node is its own task.
    const taskWords = [
      part,
      ...[TASK_LOG2_STEP, TASK_PHASE, TASK_MARK].map((word) => select(part, inEachTask(batch, word), int(0))),
    ];
    return [
      steps.begin(),
      areLeaves.set(i32.equal(level, int(leafLevel + 2))),
      draft.set(int(DRAFTS)),
      steps.forEach(fillGrid, forEachWord(ninth, int(4 * 9), draftCentre)),
      when(i32.isZero(areLeaves), steps.intern('Nodes', 9)),
      when(
        areLeaves,
        steps.intern('Leaves', 9),
        forEachWord(at, times(bytes, 9), i32.store(i32.add(parts, at), negated(part))),
      ),
      steps.draftFour(steps.itemsIn(parts, 9)),
      steps.intern('Nodes', 4),
      when(
        i32.less(inEachTask(batch, TASK_LOG2_STEP), i32.subtract(level, int(3))),
        forEachWord(at, times(bytes, 4), steps.draft(taskWords)),
        steps.intern('Nodes', 4),
      ),
      steps.joinFour(),
      steps.finish(layout.SHORT_COST),
    ];
  };
}

export function runLeaves({ keyWords, addressOf }: Table, maxGenerations: number): Definition {
  return (locals, batch, bytes, level) => {
    const steps = new Steps(locals, batch, bytes, level);
    const [node, generations, phase, sink] = Array.from({ length: 4 }, () => locals.int());
    const findNode = node.set(select(isShort(batch), wordOf(steps.task, TASK_NODE), steps.task));
    const leaves = QUADRANTS.map((quadrant) => addressOf(negated(wordOf(node, quadrant))));
    const draft = i32.add(times(steps.at, keyWords), int(DRAFTS));
    return [
      steps.begin(),
      generations.set(int(maxGenerations)),
      when(
        isShort(batch),
        generations.set(i32.shiftLeft(int(1), inEachTask(batch, TASK_LOG2_STEP))),
        phase.set(inEachTask(batch, TASK_PHASE)),
      ),
      // Every leaf is prefetched before any is needed.
      steps.forEach(findNode, ...leaves.map((leaf) => sink.increase(i32.load(leaf)))),
      write(layout.SINK, sink),
      steps.forEach(findNode, drop(call(locals, 'step', ...leaves, draft, generations, phase))),
      steps.intern('Leaves', 1),
      steps.finish(layout.BASE_COST, negated),
    ];
  };
}

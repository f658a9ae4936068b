import assert from 'node:assert';
import { population, randomBoard, step } from 'flatlife';
import { INDEXERS } from './indexers.js';
import { summarise } from './measure.js';

/** A turn is far shorter than the scheduler's time slice, so that most turns are never interrupted. */
const TURN_MILLISECONDS = 0.2;
const WARM_UP_MILLISECONDS = 150;
const ROUNDS = 200;

const { width, height, cells } = randomBoard({ margin: 1, seed: 1 });
const alive = population(cells);
const expected = step(cells, { edges: 'dead-border' });

// Every result is checked inside the timed call, which also keeps the work from being removed as dead.
const TASKS = [
  (indexer, calls) => {
    let total = 0;
    for (let call = 0; call < calls; call++) total += indexer.sum(cells, width, height);
    assert(total === calls * alive);
  },
  (indexer, calls) => {
    const into = new Uint8Array(cells.length);
    for (let call = 0; call < calls; call++) indexer.step(cells, into, width, height);
    assert(!Buffer.compare(into, expected));
  },
];

/** Each indexer's milliseconds for one turn. `first` says which goes first, so that none always follows the same other. */
function playRound(task, calls, first) {
  const indexers = Object.values(INDEXERS);
  const times = [];
  for (let turn = 0; turn < indexers.length; turn++) {
    const index = (first + turn) % indexers.length;
    const start = performance.now();
    task(indexers[index], calls);
    times[index] = performance.now() - start;
  }
  return times;
}

/**
 * For each task, alone and then in a step, each indexer's `nanoseconds` a cell and its `ratio` to the first indexer.
 * A ratio is taken within a round, where both met the same machine.
 */
export function timeIndexers() {
  return TASKS.map((task) => {
    let calls = 1;
    for (const end = performance.now() + WARM_UP_MILLISECONDS; performance.now() < end; ) {
      if (Math.min(...playRound(task, calls, 0)) < TURN_MILLISECONDS) calls *= 2;
    }
    const rounds = Array.from({ length: ROUNDS }, (_, round) => playRound(task, calls, round));
    const medianOf = (figure) => summarise(rounds.map(figure)).median;
    return rounds[0].map((_, index) => ({
      nanoseconds: (medianOf((times) => times[index]) * 1e6) / (calls * (width - 2) * (height - 2)),
      ratio: medianOf((times) => times[index] / times[0]),
    }));
  });
}

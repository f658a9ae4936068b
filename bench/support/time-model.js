import assert from 'node:assert';
import { countStates, createSimulation, randomBoard } from 'flatlife';
import { handWorld, layoutOf, withMargin } from './hand-loops.js';
import { inTurns, rate, time } from './measure.js';
import { MODELS } from './models.js';

const ROUNDS = 7;
const BRIEFLY = { milliseconds: 80, samples: 1, warmup: false };
/** Two runs with different draws may differ this much in the share of a state. */
const TOLERANCE = 0.05;

const soupOf = (side, states, seed) => randomBoard({ width: side, height: side, weights: Array(states).fill(1), seed });

function checkAlike({ name, hasChance }, ours, theirs) {
  if (!hasChance) return assert(Buffer.compare(ours.cells, theirs.cells) === 0, `${name}: the cells differ`);
  const counts = countStates(theirs);
  const gaps = countStates(ours).map((count, state) => Math.abs(count - (counts[state] ?? 0)) / ours.cells.length);
  assert(Math.max(...gaps) < TOLERANCE, `${name}: the shares of the states differ`);
}

/** The rates of flatlife and of the hand-written loop, once they are seen to agree, and the time to make the rule. */
export function timeModel(index) {
  const model = MODELS[index];
  const { side = 512, reach = 1, generations = 4, parameters = [undefined], layer } = model;
  const soup = soupOf(side, model.rule(parameters[0]).states, 1);
  const terrain = layer && soupOf(side, layer.states, 2);
  const layers = layer && { [layer.name]: terrain };
  const layout = layoutOf(side, reach);
  const update = model.byHand(layout, terrain && withMargin(layout, terrain));

  const starts = [
    (parameter) => createSimulation(soup, { rule: model.rule(parameter), edges: 'torus', layers }),
    (parameter) => {
      model.tune?.(parameter);
      return handWorld(layout, soup, update);
    },
  ];
  const worlds = starts.map((start) => start(parameters[0]));
  for (const world of worlds) world.advance(30);
  checkAlike(model, ...worlds.map((world) => world.toBoard()));

  // A sweep pays for each rule and world that it makes. Any other model runs on.
  const runs = starts.map((start, i) => () => {
    for (const parameter of parameters) (parameters.length > 1 ? start(parameter) : worlds[i]).advance(generations);
  });
  const updates = side * side * generations * parameters.length;
  const [ours, byHand] = inTurns(
    ROUNDS,
    runs.map((run) => () => rate(updates, time(run, BRIEFLY)).median),
  );
  return { ours, byHand, making: time(() => model.rule(parameters[0]), BRIEFLY) };
}

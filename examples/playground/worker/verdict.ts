// What becomes of a world, in words.

import { analyse, type Measures, measure, type Simulation, settle, summarise, type Universe } from 'flatlife';
import type { Verdict } from '../model';
import { figure } from '../words';
import { withRule } from './changes';
import { modelOf } from './rules';
import type { Session } from './session';
import { ruleUnderTrail, statesIn } from './trails';

const SETTLE_LIMIT = 20_000;
const MEASURE_LIMIT = 4096;
const PERIODIC = ['still-life', 'oscillator', 'spaceship'];
/** Under History and Super this state kills its neighbours, so the live cells do not follow their own rule. */
const WALL = 6;
const EMPTY = { fate: 'The board is empty.' };

function measuresInWords(measures: Measures): string {
  const { kind, mod, minPopulation: least, maxPopulation: most, heat, volatility, strictVolatility } = measures;
  const short = (value: number | null) => value?.toLocaleString('en', { maximumFractionDigits: 2 });
  const figures = {
    mod: short(mod),
    heat: short(heat),
    volatility: short(volatility),
    'strict volatility': short(strictVolatility),
  };
  return [
    `population ${short(least)}${least === most ? '' : ` to ${short(most)}`}`,
    ...Object.entries(kind === 'still-life' ? {} : figures).map(([name, value]) => value && `${name} ${value}`),
    measures.minRule && `works from ${measures.minRule} to ${measures.maxRule}`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** A RangeError is the library's refusal of a pattern or a rule that is past its limits. */
function unlessRefused<Result>(analysis: () => Result): Result | undefined {
  try {
    return analysis();
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** What is already so may have been so for long, unless the run has only just begun. Then no date is given. */
function fateOfBoard(world: Simulation): Verdict {
  const { rule, edges, generation: from } = world;
  const board = world.toBoard();
  const { kind, generation, period } = settle(board, { rule, edges, from, limit: SETTLE_LIMIT });
  const when = `generation ${generation.toLocaleString('en')}`;
  const isAlreadySo = generation === from;
  if (kind === 'unknown') return { fate: `Does not repeat by ${when}.` };
  if (kind === 'extinct') return isAlreadySo ? EMPTY : { fate: `Dies out at ${when}.` };
  const fate = `${kind === 'periodic' ? `Period ${period}` : 'Still'}${isAlreadySo && from ? '' : ` from ${when}`}.`;
  const alone = isAlreadySo && unlessRefused(() => measure(board, { rule, limit: Math.min(period, MEASURE_LIMIT) }));
  if (!alone || !PERIODIC.includes(alone.kind)) return { fate };
  return { fate, measures: `On the plane: ${summarise(alone)}, ${measuresInWords(alone)}` };
}

function fateOnPlane(world: Universe): Verdict {
  if (!world.population) return EMPTY;
  if (world.grid) return { fate: 'What happens on a tube cannot be analysed.' };
  const pattern = world.toPattern();
  const fate = unlessRefused(() => analyse(pattern));
  if (!fate) return { fate: 'This is too large, too far out or under too wide a rule to analyse.' };
  const { kind, lifespan, period } = fate;
  // A lifespan counts from the pattern as it is, and the page from generation 0.
  const words =
    kind === 'stabilises' && !lifespan
      ? summarise(fate).replace(/^[^,]*/, 'Has stabilised')
      : summarise(fate).replace(/(?<=generation )\d+/, figure(world.generation + BigInt(lifespan)));
  const measures = PERIODIC.includes(kind) ? unlessRefused(() => measure(pattern, { limit: period })) : undefined;
  return { fate: words, measures: measures?.period ? measuresInWords(measures) : undefined };
}

export function verdictOn(session: Session): Verdict {
  const { world, settings, ruleProblem } = session;
  if (ruleProblem) return { fate: ruleProblem };
  const model = modelOf(settings);
  if (model?.describe) return { fate: model.describe(world.toBoard()) };
  if (model?.hasChance) return { fate: 'What becomes of it depends on chance.' };
  const rule = ruleUnderTrail(session);
  if (rule && statesIn(world)?.[WALL] === 0) {
    const verdict = verdictOn(withRule(session, { rule }));
    return verdict === EMPTY && world.population ? { fate: 'Only the trail is left.' } : verdict;
  }
  const verdict = world.kind === 'simulation' ? fateOfBoard(world) : fateOnPlane(world);
  return rule ? { ...verdict, measures: 'The trail and the marks count as cells here.' } : verdict;
}

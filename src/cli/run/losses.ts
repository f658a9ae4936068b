// What a saved file fails to hold. It is found by reading the file back, so nothing here knows what each format can do.

import { isDeepStrictEqual } from 'node:util';
import {
  createSimulation,
  createUniverse,
  cropPattern,
  type Pattern,
  parsePattern,
  type Rule,
  randomBoard,
  samePattern,
  translatePattern,
} from 'flatlife';
import { messageOf } from '../errors';
import { builtInName } from '../input/rule-files';
import { quoted } from '../output/terminal';
import { type Bounds, boundsOf } from '../start';
import type { Plan } from './options';
import type { Snapshot } from './snapshot';

/** Enough cells for each 3×3 neighbourhood of two states to be there some thirty times. */
const PROBE_SIDE = 128;
const BOUNDS = 'the bounds of the board';

/** One spelling for a rule's name, since a file has only letters, digits, `_` and `-` for that of one's own. */
const ruleKey = (name: string) => builtInName(name) ?? name.replace(/[^\w-]/g, '_');

const anyOf = (parts: readonly string[]) => new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(parts);

const isBoard = (bounds: Bounds | undefined) => Boolean(bounds?.width && bounds.height);

/** Whether a random board goes on differently when it starts where and when `back` does, and not as `saved` does. */
function isOutOfStep(rule: Rule, saved: Pattern, back: Pattern, onBoard: boolean, { layers }: Plan): boolean {
  const [first, second] = [saved, back].map((pattern) => {
    const { x, y } = onBoard ? { x: 0, y: 0 } : cropPattern(pattern);
    return { x: x & 1, y: y & 1, generation: pattern.generation & 1n };
  });
  if (isDeepStrictEqual(first, second)) return false;
  const weights = Array.from({ length: rule.states }, (_, state) => (state < 2 ? rule.states : 1));
  const { width = PROBE_SIDE, height = PROBE_SIDE } = (layers && saved.grid) || {};
  const soup = randomBoard({ width, height, weights, seed: 1 });
  const [a, b] = [first, second].map(({ x, y, generation }) => {
    const options = { rule, generation };
    const world = onBoard
      ? createSimulation(soup, { ...options, layers })
      : createUniverse(translatePattern(soup, x, y), options);
    world.advance();
    return world.toPattern();
  });
  return !samePattern(a, b, { upTo: 'position' });
}

function lostBounds(before: Bounds | undefined, after: Bounds | undefined): (string | false)[] {
  if (!before) return [Boolean(after) && 'the unbounded plane'];
  const hasEdges = isDeepStrictEqual(before.edges, after?.edges ?? 'dead-outside');
  return [
    (before.width !== after?.width || before.height !== after.height) && BOUNDS,
    !hasEdges && 'these edges',
    Boolean(before.seed) && before.seed !== after?.seed && 'the seed',
  ];
}

function lostPhase(saved: Pattern, back: Pattern, rule: Rule, onBoard: boolean, plan: Plan): string | false {
  if (plan.varies) return saved.generation !== back.generation && 'the generation';
  if (!isOutOfStep(rule, saved, back, onBoard, plan)) return false;
  return (saved.generation - back.generation) & 1n ? 'the generation, which is odd' : 'the position, which is odd';
}

/** The parts of the world, other than its rule, that are missing from the file. */
function partsLost(saved: Pattern, back: Pattern, rule: Rule | undefined, plan: Plan): string[] {
  const [before, after] = [saved, back].map(boundsOf);
  const hasMoved = saved.grid && isDeepStrictEqual(saved.grid, back.grid) && !samePattern(saved, back);
  return [
    ...lostBounds(before, after),
    hasMoved && 'where the cells lie on the grid',
    rule && lostPhase(saved, back, rule, isBoard(before), plan),
  ].filter((part) => typeof part === 'string');
}

/** For a file that names the right rule: whether the name is enough to find it again. */
function missingDefinition(back: Pattern, format: string, { ruleFile, ruleModule }: Plan): string | undefined {
  if (back.ruleFile) return undefined;
  if (ruleFile) return `${format} names the rule ${back.rule}, but has no place for its file; rle has`;
  if (!ruleModule || builtInName(back.rule)) return undefined;
  return `${format} has no place for a rule's code; run the file with --rule ${quoted(ruleModule)}`;
}

/** A sentence for each way in which the file `text` would not run as `saved`, the snapshot's pattern, does. */
export function lossesIn(text: string, saved: Pattern, format: string, snapshot: Snapshot, plan: Plan): string[] {
  try {
    const back = parsePattern(text).asWritten;
    const ruleName = snapshot.newRule?.name ?? saved.rule;
    const hasRule = ruleKey(ruleName) === ruleKey(back.rule);
    const lost = [...(hasRule ? [] : [`the rule ${ruleName}`]), ...partsLost(saved, back, snapshot.rule, plan)];
    // Most formats could hold a matrix's frame as a grid, but a conversion does not make one up.
    const loss =
      saved.format === 'matrix' && lost.join() === BOUNDS
        ? "the file will run on the unbounded plane; for a board with the matrix's bounds, add --edges dead-outside"
        : lost.length && `${format} has no place for ${anyOf(lost)}, so the file will run differently`;
    return [loss, hasRule && missingDefinition(back, format, plan)].filter((each) => typeof each === 'string');
  } catch (error) {
    // The file is still worth having, for another program.
    return [`flatlife will not be able to run this file: ${messageOf(error)}`];
  }
}

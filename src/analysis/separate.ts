import type { BoardLike } from '../board/board';
import type { Pattern } from '../pattern/pattern';
import type { RuleLike } from '../rules/rule';
import { checkOptions } from '../support/checks';
import { areSame, type Cells } from './cells';
import { type Identity, UNKNOWN } from './identity';
import { identityOfOrbit, type NamedIdentity } from './objects';
import { objectsOf } from './parts';
import { subjectOf } from './subject';
import { limitsUpTo, separateIsland, survey } from './survey';

/** Options of {@link separate}. */
export interface SeparateOptions {
  /** Default: the pattern's, or `'B3/S23'`. */
  rule?: RuleLike | undefined;
}

/** One object of a pattern. */
export interface SeparatedObject extends Identity {
  /** Such as `'block'` or `'glider'`. Only the commonest objects have one. */
  readonly name: string | null;
  /** Its cells, where they lie in the whole. */
  readonly pattern: Pattern;
}

const MAX_PERIOD = 4096;
/** Objects in one island that are unharmed this much later are taken to be passing by. */
const PASSING_TIME = 32;

/**
 * Splits settled ash into its objects, the smallest parts that would evolve the same alone, in reading order of their
 * first cells. An island that has not settled comes back whole, as `'unknown'`.
 *
 * @example
 * separate(parsePattern('2ob2o$2ob2o!')).map(({ name }) => name); // ['block', 'block']
 */
export function separate(source: Pattern | BoardLike, options: SeparateOptions = {}): SeparatedObject[] {
  checkOptions('separate', options, ['rule']);
  const { tracer, cells, generation, restore } = subjectOf('separate', source, options.rule);
  const found = survey(tracer, cells, generation, limitsUpTo(MAX_PERIOD));
  const tracks = [...found.tracks];
  const objects: { identity: NamedIdentity; cells: Cells }[] = [];
  for (const island of found.rest) {
    const pieces = separateIsland(tracer, island, generation);
    const arePassing =
      !pieces.rest.length &&
      areSame(tracer.after(island, generation, PASSING_TIME), tracer.allAt(pieces.tracks, generation + PASSING_TIME));
    if (arePassing) for (const track of pieces.tracks) tracks.push(track);
    else objects.push({ identity: { ...UNKNOWN, apgcode: null, name: null }, cells: island });
  }
  for (const track of objectsOf(tracer, tracks)) {
    objects.push({ identity: identityOfOrbit(tracer, track.orbit), cells: tracer.cellsAt(track, generation) });
  }
  return objects
    .sort((a, b) => a.cells[0] - b.cells[0])
    .map(({ identity, cells }) => ({ ...identity, pattern: restore(cells, identity.name ?? undefined) }));
}

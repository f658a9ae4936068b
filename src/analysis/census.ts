import { LIFE, type RuleLike, resolveRule } from '../rules/rule';
import { getOrCreate } from '../support/cache';
import { checkInteger, checkOptions, checkText, describe } from '../support/checks';
import { ashOf } from './ash';
import { digestOf } from './digest';
import { hasCodes } from './identity';
import { commonestFirst, identityOfOrbit, type NamedIdentity, type ObjectCount } from './objects';
import type { Orbit, Tracer, Track } from './orbits';
import { partsOf } from './parts';
import { Runner } from './runner';
import { SoupMaker, type SoupSymmetry } from './soup';
import { tracerFor } from './subject';

/** The soups whose ids are `seed` followed by `first`, `first + 1` and so on. */
export interface SoupRange {
  /** The text that each id starts with. */
  readonly seed: string;
  /** The number of the first soup. */
  readonly first: number;
  /** How many soups there are. */
  readonly soups: number;
}

/** Options of {@link census}. */
export interface CensusOptions {
  /** The text that each soup's id starts with. */
  seed: string;
  /** How many soups to run. */
  soups: number;
  /** The number of the first. Default 0. */
  first?: number | undefined;
  /** Any rule of two states. Catagolue's spelling, `b3s23`, will do. Default `'B3/S23'`. */
  rule?: RuleLike | undefined;
  /** Default `'C1'`. */
  symmetry?: SoupSymmetry | undefined;
}

/** How often one object came up. */
export interface CensusObject extends ObjectCount {
  /** As {@link identify} gives it. */
  readonly apgcode: string;
  /** The ids of the first ten soups that held it. */
  readonly samples: readonly string[];
}

/** What some soups settled into, as plain data. */
export interface Census {
  /** The rule's canonical name. */
  readonly rule: string;
  /** For a rule from a function or a file, whose name proves nothing: a digest of what it does. Censuses merge only if theirs are equal. */
  readonly ruleDigest?: string;
  /** That of the soups. */
  readonly symmetry: SoupSymmetry;
  /** In order, and with those that adjoin made one. */
  readonly ranges: readonly SoupRange[];
  /** How many soups were run, the unresolved among them. */
  readonly soups: number;
  /** Commonest first, and then by apgcode. */
  readonly objects: readonly CensusObject[];
  /** The ids of the soups that were not shown to settle. Nothing in them is counted. */
  readonly unresolved: readonly string[];
}

export const MAX_SAMPLES = 10;

type Kind = Pick<CensusObject, 'apgcode' | 'name'>;

const kindsByOrbit = /* @__PURE__ */ new WeakMap<Orbit, readonly NamedIdentity[]>();

/** What each object of some ash is, unless one is too large for a code. */
function kindsIn(tracer: Tracer, ash: readonly Track[]): Kind[] | undefined {
  const kindsOf = (orbit: Orbit) => partsOf(tracer, orbit).map((part) => identityOfOrbit(tracer, part.orbit));
  const kinds: NamedIdentity[] = [];
  for (const { orbit } of ash) for (const kind of getOrCreate(kindsByOrbit, orbit, kindsOf)) kinds.push(kind);
  return kinds.every((kind): kind is NamedIdentity & Kind => kind.apgcode !== null) ? kinds : undefined;
}

/**
 * Runs Catagolue's soups until they settle, and counts the objects that they leave.
 *
 * @example
 * const [commonest] = census({ seed: 'small', soups: 2000 }).objects; // { name: 'block', count: 13864, … }
 */
export function census(options: CensusOptions): Census {
  checkOptions('census', options, ['seed', 'soups', 'first', 'rule', 'symmetry']);
  const { seed, soups, first = 0, symmetry = 'C1' } = options;
  checkText('seed', seed);
  checkInteger('soups', soups, 0);
  checkInteger('first', first, 0, Number.MAX_SAFE_INTEGER - soups);
  const maker = new SoupMaker(symmetry);
  const rule = resolveRule(options.rule ?? LIFE);
  const tracer = tracerFor('census', rule);
  if (!hasCodes(rule)) {
    throw new RangeError(
      `rule ${describe(rule.name)} has no apgcodes to count by; census takes a rule of two states that is the same at every cell, and separate takes the others`,
    );
  }

  const ruleDigest = digestOf(rule);
  const runner = new Runner(tracer.rule);
  const objects = new Map<string, Kind & { count: number; samples: string[] }>();
  const unresolved: string[] = [];
  for (let number = first; number < first + soups; number++) {
    const id = seed + number;
    const ash = ashOf(tracer, runner, maker.cellsOf(id), maker.squares);
    const kinds = ash && kindsIn(tracer, ash);
    if (!kinds) unresolved.push(id);
    for (const { apgcode, name } of kinds ?? []) {
      const object = objects.get(apgcode) ?? { apgcode, name, count: 0, samples: [] };
      if (!object.count++) objects.set(apgcode, object);
      if (object.samples.length < MAX_SAMPLES && object.samples.at(-1) !== id) object.samples.push(id);
    }
  }
  return {
    rule: rule.name,
    ...(ruleDigest && { ruleDigest }),
    symmetry,
    ranges: soups ? [{ seed, first, soups }] : [],
    soups,
    objects: [...objects.values()].sort(commonestFirst),
    unresolved,
  };
}

import { badValue, checkChoice, checkInteger, checkText, describe, wrongKind } from '../support/checks';
import { type Census, type CensusObject, MAX_SAMPLES, type SoupRange } from './census';
import { doubtBetween } from './digest';
import { commonestFirst, compareText } from './objects';
import { soupSymmetries } from './soup';

const MAX_DIGITS = 16;

function checkList<Item>(name: string, list: readonly Item[], check: (name: string, item: Item) => void): void {
  if (!Array.isArray(list)) throw wrongKind(name, list, 'an array');
  for (let i = 0; i < list.length; i++) check(`${name}[${i}]`, list[i]);
}

const soupsIn = (ranges: readonly SoupRange[]) => ranges.reduce((sum, { soups }) => sum + soups, 0);

/** A census may have come from a file, so nothing about it is taken on trust. */
function checkCensus(name: string, census: Census): void {
  if (typeof census !== 'object' || !census) throw wrongKind(name, census, 'what census returns');
  checkText(`${name}.rule`, census.rule);
  checkText(`${name}.ruleDigest`, census.ruleDigest ?? '');
  checkChoice(`${name}.symmetry`, census.symmetry, soupSymmetries);
  checkList(`${name}.ranges`, census.ranges, (label, range) => {
    checkText(`${label}.seed`, range?.seed);
    const soups = checkInteger(`${label}.soups`, range.soups, 0);
    checkInteger(`${label}.first`, range.first, 0, Number.MAX_SAFE_INTEGER - soups);
  });
  if (census.soups !== soupsIn(census.ranges))
    throw badValue(`${name}.soups`, census.soups, `the sum of its ranges, ${soupsIn(census.ranges)}`);
  checkList(`${name}.objects`, census.objects, (label, object) => {
    checkText(`${label}.apgcode`, object?.apgcode);
    checkText(`${label}.name`, object.name ?? '');
    checkInteger(`${label}.count`, object.count, 1);
    checkList(`${label}.samples`, object.samples, checkText);
  });
  checkList(`${name}.unresolved`, census.unresolved, checkText);
}

/** An id that two ranges share. They may even if `b` has a longer seed: soup 23 of `run1` is soup 3 of `run12`. */
function sharedId(a: SoupRange, b: SoupRange): string | undefined {
  const extra = b.seed.slice(a.seed.length);
  if (!b.seed.startsWith(a.seed) || !/^([1-9]\d*)?$/.test(extra)) return undefined;
  for (let digits = 1; digits + extra.length <= MAX_DIGITS; digits++) {
    const offset = Number(extra) * 10 ** digits;
    const first = Math.max(a.first, offset + Math.max(b.first, digits > 1 ? 10 ** (digits - 1) : 0));
    if (first < Math.min(a.first + a.soups, offset + Math.min(b.first + b.soups, 10 ** digits))) return a.seed + first;
  }
  return undefined;
}

function mergeRanges(ranges: readonly SoupRange[]): SoupRange[] {
  const merged: SoupRange[] = [];
  const inOrder = ranges.filter(({ soups }) => soups).sort((a, b) => compareText(a.seed, b.seed) || a.first - b.first);
  for (const range of inOrder) {
    for (const earlier of merged) {
      const id = sharedId(earlier, range);
      if (id)
        throw new RangeError(
          `the ranges overlap, so the soup ${describe(id)} would count twice; leave out a census that has it`,
        );
    }
    const { seed, first, soups } = range;
    const last = merged.at(-1);
    if (last?.seed === seed && last.first + last.soups === first)
      merged[merged.length - 1] = { ...last, soups: last.soups + soups };
    else merged.push({ seed, first, soups });
  }
  return merged;
}

/** For one seed this is the order of the soups' numbers. */
const earliestFirst = (a: string, b: string) => a.length - b.length || compareText(a, b);

function mergeObjects(objects: readonly CensusObject[]): CensusObject[] {
  const merged = new Map<string, CensusObject>();
  for (const { apgcode, name, count, samples } of objects) {
    const soFar = merged.get(apgcode);
    merged.set(apgcode, {
      apgcode,
      name: soFar?.name ?? name ?? null,
      count: (soFar?.count ?? 0) + count,
      samples: [...(soFar?.samples ?? []), ...samples].sort(earliestFirst).slice(0, MAX_SAMPLES),
    });
  }
  return [...merged.values()].sort(commonestFirst);
}

function checkSameRule({ rule, ruleDigest }: Census, other: Census): void {
  if (other.rule === rule && other.ruleDigest === ruleDigest) return;
  const doubt = other.rule === rule && doubtBetween(ruleDigest, other.ruleDigest);
  if (doubt) {
    throw new RangeError(
      `the censuses may be of two rules called ${describe(rule)}, since ${doubt}; if you know that they are of one ` +
        "rule, give them all the newest one's ruleDigest",
    );
  }
  const both =
    other.rule === rule ? `two rules called ${describe(rule)}` : `${describe(rule)} and ${describe(other.rule)}`;
  throw new RangeError(`the censuses are of ${both}; only those of one rule can be merged`);
}

/**
 * Sums censuses of one rule and symmetry. The result is the same however the soups were shared out, and in any order.
 *
 * @example
 * mergeCensuses([census({ seed: 'a', soups: 100 }), census({ seed: 'a', first: 100, soups: 100 })]).soups; // 200
 * @throws {RangeError} for another symmetry, for a rule that is not known to be the same, or for ranges that overlap.
 */
export function mergeCensuses(censuses: readonly Census[]): Census {
  checkList('censuses', censuses, checkCensus);
  if (!censuses.length) throw new RangeError('censuses is empty; it takes at least one, to say the rule and symmetry');
  const [{ rule, ruleDigest, symmetry }] = censuses;
  for (const other of censuses) {
    checkSameRule(censuses[0], other);
    if (other.symmetry !== symmetry)
      throw new RangeError(
        `the censuses are of ${symmetry} and ${other.symmetry}; only those of one symmetry can be merged`,
      );
  }
  const ranges = mergeRanges(censuses.flatMap((each) => each.ranges));
  return {
    rule,
    ...(ruleDigest && { ruleDigest }),
    symmetry,
    ranges,
    soups: soupsIn(ranges),
    objects: mergeObjects(censuses.flatMap((each) => each.objects)),
    unresolved: censuses.flatMap((each) => each.unresolved).sort(earliestFirst),
  };
}

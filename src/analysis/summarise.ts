import { gcd } from '../support/arithmetic';
import { checkChoice, wrongKind } from '../support/checks';
import type { Fate } from './fate';
import type { Identity, Motion } from './identity';
import type { ObjectCount } from './objects';

const KINDS = ['extinct', 'still-life', 'oscillator', 'spaceship', 'stabilises', 'gun', 'puffer', 'unknown'];
const MAX_LISTED = 3;
/** Most names make their plural so, but not `loaf`, `eater 1` or `tub with tail`. */
const TAKES_AN_S = /^(?!.* (on|with) ).*[^fhsy\dS]$/;

/** A speed as Life users write it, in lowest terms: `c/4 diagonal`, `2c/5 orthogonal`, `(2,1)c/6 oblique`. */
function speedOf({ period, dx, dy }: Motion): string {
  const [minor, major] = [Math.abs(dx), Math.abs(dy)].sort((a, b) => a - b);
  const divisor = gcd(gcd(major, minor), period);
  const perPeriod = period === divisor ? 'c' : `c/${period / divisor}`;
  if (minor && minor !== major) return `(${major / divisor},${minor / divisor})${perPeriod} oblique`;
  return `${major === divisor ? '' : major / divisor}${perPeriod} ${minor ? 'diagonal' : 'orthogonal'}`;
}

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

const totalOf = (objects: readonly ObjectCount[]) => objects.reduce((sum, { count }) => sum + count, 0);

/** A few objects by name, and more by their number. */
function listOf(objects: readonly ObjectCount[]): string {
  if (objects.length > MAX_LISTED || objects.some(({ apgcode }) => !apgcode))
    return counted(totalOf(objects), 'object');
  const items = objects.map(({ count, name, apgcode }) =>
    name && TAKES_AN_S.test(name) ? counted(count, name) : `${count} × ${name ?? apgcode}`,
  );
  return [items.slice(0, -1).join(', '), items.at(-1)].filter(Boolean).join(' and ');
}

function periodic(verdict: Identity | Fate, last: string | null): string {
  const { kind, period, dx, dy } = verdict;
  const parts = [
    kind.replace('-', ' '),
    kind !== 'still-life' && `period ${period}`,
    (dx || dy) && speedOf(verdict),
    last,
  ];
  return parts.filter(Boolean).join(', ');
}

function inWords(fate: Fate): string {
  const { kind, lifespan, population, objects } = fate;
  const cells = counted(population, 'cell');
  if (kind === 'unknown') return `unknown: no end was found by generation ${lifespan}, when it had ${cells}`;
  if (kind === 'extinct') return lifespan ? `extinct at generation ${lifespan}` : 'extinct';
  if (kind === 'stabilises') return `stabilises at generation ${lifespan}, with ${cells} in ${listOf(objects)}`;
  if (kind === 'gun' || kind === 'puffer')
    return periodic(fate, `${kind === 'gun' ? 'firing' : 'leaving'} ${listOf(objects)} each period`);
  return periodic(fate, totalOf(objects) === 1 ? objects[0].apgcode : listOf(objects));
}

/**
 * What {@link identify} or {@link analyse} found, in one line for people.
 *
 * @example
 * summarise(identify(parsePattern(patterns.glider))); // 'spaceship, period 4, c/4 diagonal, xq4_153'
 */
export function summarise(verdict: Identity | Fate): string {
  if (typeof verdict !== 'object' || !verdict)
    throw wrongKind('the verdict', verdict, 'what identify or analyse returns');
  checkChoice('kind', verdict.kind, KINDS);
  if ('lifespan' in verdict) return inWords(verdict);
  if (verdict.kind === 'unknown') return 'unknown: it explodes, or does not return to its own shape within the limit';
  return verdict.kind === 'extinct' ? 'extinct' : periodic(verdict, verdict.apgcode);
}

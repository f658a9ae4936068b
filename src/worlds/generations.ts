// Counts of generations, which may pass 2^53.

import { checkBigCount, checkText, describe } from '../support/checks';
import { ParseError } from '../support/parse-error';

/**
 * A count of generations as people type one, exactly: `500`, `1,000,000`, `1e9`, `2.5e6` or `2^40`.
 *
 * @example
 * universe.advance(parseGenerations('2^40'));
 * @throws {ParseError} for anything else.
 */
export function parseGenerations(text: string): bigint {
  checkText('the count', text);
  const plain = text.trim().replace(/(?<=\d)[_,](?=\d{3}\b|\d{3}[_,])/g, '');
  const power = /^(\d{1,9})(?:\^|\*\*)(\d{1,4})$/.exec(plain);
  if (power) return BigInt(power[1]) ** BigInt(power[2]);
  const [, whole, fraction = '', exponent = '0'] = /^(\d+)(?:\.(\d+))?(?:e\+?(\d{1,3}))?$/i.exec(plain) ?? [];
  const zeros = Number(exponent) - fraction.length;
  if (whole && zeros >= 0) return BigInt(whole + fraction) * 10n ** BigInt(zeros);
  throw new ParseError(
    `the count is ${describe(text)}; it takes a whole number, 0 or more, such as 500, 1e9 or 2^40`,
    1,
    1,
  );
}

/** A leap takes a tree a few levels deeper than this, which must stay within the deepest that a file may have. */
const MAX_LOG2_GENERATIONS = 1000;

export function checkGenerations(generations: number | bigint): bigint {
  const count = checkBigCount('generations', generations);
  if (count >> BigInt(MAX_LOG2_GENERATIONS)) {
    throw new RangeError(`one advance takes fewer than 2^${MAX_LOG2_GENERATIONS} generations`);
  }
  return count;
}

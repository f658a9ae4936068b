// The line that gives an RLE pattern its size and rule.

import { knownRule } from '../pattern/rule';
import { describe } from '../support/checks';
import { takeRule } from './header';
import type { Line, Source } from './source';

export const HEADER_START = /^(?:x|y|rule|h|v|skip|fps)\s*=/i;

export interface Header {
  width: number;
  height: number;
}

/** How much of the text after `rule =` is the rule. Another field may follow it, or the cells, if a forum joined the lines. */
function ruleLength(text: string): number {
  const nextField = text.search(/[\s,;][a-z]{1,12}\s{0,9}=/i);
  const value = nextField < 0 ? text : text.slice(0, nextField);
  const gaps = Array.from(value.slice(0, 100).matchAll(/\s+/g), ({ index }) => index).slice(0, 4);
  const afterKnown = gaps.find((gap) => knownRule(value.slice(0, gap).split(':', 1)[0]));
  if (/[$!]/.test(value)) return afterKnown ?? value.search(/\s/);
  const cellsFollow = afterKnown !== undefined && /^[\s\d]*[bo][\s\dbo]*$/.test(value.slice(afterKnown));
  return cellsFollow && !knownRule(value.split(':', 1)[0]) ? afterKnown : value.length;
}

/** A MAP rule may end in the padding of its base64. */
const STRAY_EQUALS = /=(?!=?(?:[:|]|\/\d|$))/;
const LAST_SEPARATOR = /[,;]$/;

/** Whether this text after `rule =` would be read as it stands. */
export function headerHoldsRule(text: string): boolean {
  return ruleLength(text) === text.length && !STRAY_EQUALS.test(text) && !LAST_SEPARATOR.test(text);
}

/** Reads the rule that starts at a position and runs on over `text`, and returns its length. */
function readRuleField(source: Source, text: string, position: number): number {
  const length = ruleLength(text);
  const rule = text.slice(0, length).trimEnd().replace(LAST_SEPARATOR, '');
  if (length < 0 || STRAY_EQUALS.test(rule))
    throw source.fault(`the rule ${describe(text)} is run together with something else`, position);
  takeRule(source, rule, position);
  return length;
}

/** Reads `x = 3, y = 3, rule = B3/S23` in any order, and returns where the cells start, which may be on the same line. */
export function readHeader(source: Source, { text, start }: Line, header: Header): number {
  const field = /(rule)\s*=\s*|([a-z]+)\s*=\s*([+-]?\d+)/iy;
  const separator = /[\s,;]*/y;
  for (let at = 0; ; at = separator.lastIndex) {
    field.lastIndex = at;
    const [, isRule, label = '', digits] = field.exec(text) ?? [];
    const key = label.toLowerCase();
    const isSize = key === 'x' || key === 'y';
    if (isRule) {
      separator.lastIndex =
        field.lastIndex + readRuleField(source, text.slice(field.lastIndex), start + field.lastIndex);
    } else if (digits && !(isSize && digits[0] === '-') && !text.startsWith('/', field.lastIndex)) {
      if (isSize) header[key === 'x' ? 'width' : 'height'] = source.coordinate(digits, start + at);
      else source.note(`The header's ${describe(label)} was passed over, as Golly passes over it.`);
      separator.lastIndex = field.lastIndex;
    } else {
      const rest = text.slice(at);
      if (at && !/^[^!]*=/.test(rest) && (!rest || /\s/.test(text[at - 1]))) return start + at;
      throw source.fault(`the header has ${describe(rest)}; it takes x = width, y = height, rule = name`, start + at);
    }
    separator.test(text);
  }
}

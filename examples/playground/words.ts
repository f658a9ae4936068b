import { ParseError } from 'flatlife';

export const counted = (count: number | bigint, noun: string) =>
  `${count.toLocaleString('en')} ${noun}${Number(count) === 1 ? '' : 's'}`;

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** The library's messages have neither a capital nor a full stop. */
export const asSentence = (text: string) => capitalised(/[.…?]$/.test(text) ? text : `${text}.`);

/** The end of a library's message may name a function to call, which is advice for a programmer. */
const ADVICE = /(?:; |\. )[^;."]*\b(?:parse|create|define|format)[A-Z][^"]*?(?= \(line|$)/;

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : `${error}`).replace(ADVICE, '');

/** Parses what was typed in a field. That is one line, so its error needs no place. */
export function parseTyped<Result>(parse: (text: string) => Result, text: string): Result {
  try {
    return parse(text);
  } catch (error) {
    throw error instanceof ParseError ? new RangeError(error.reason) : error;
  }
}

export const hex = (value: number, digits: number) => value.toString(16).toUpperCase().padStart(digits, '0');

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

export const brief = (value: number) =>
  value < 1e15 ? compact.format(value) : value.toExponential(2).replace('+', '');

/** In full for as long as that is short. */
export const figure = (count: bigint) =>
  count < 1e12 ? count.toLocaleString('en') : Number(count).toExponential(3).replace('+', '');

// Readers for what people type, in options and in the menu.

import { InvalidArgumentError } from 'commander';
import { parseGenerations } from 'flatlife';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** `500`, `1e9`, `2.5e6` or `2^40`, exactly. */
export function parseCount(text: string): bigint {
  try {
    return parseGenerations(text);
  } catch {
    throw new InvalidArgumentError('It takes a whole number, 0 or more, such as 500, 1e9 or 2^40.');
  }
}

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = /^\s*\d(?!\d*\.\d*\s*$)/.test(text) ? Number(parseCount(text)) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It takes a whole number from ${least} to ${most}.`);
  };
}

export function parseSize(text: string): Size {
  const [, width, height = width] = /^(\d+)(?:\s*[x×]\s*(\d+))?$/i.exec(text.trim()) ?? [];
  if (Number(width) >= 1 && Number(height) >= 1) return { width: Number(width), height: Number(height) };
  throw new InvalidArgumentError('It takes a width and a height of 1 or more, such as 80x24.');
}

/** `6,3,1` or `0.6,0.3,0.1`: the share of each state, from state 0. */
export function parseWeights(text: string): number[] {
  const weights = text.split(',').map((word) => (/^\s*[\d.]/.test(word) ? Number(word) : Number.NaN));
  if (weights.every(Number.isFinite) && weights.some(Boolean)) return weights;
  throw new InvalidArgumentError('It takes a number for each state from 0, such as 6,3,1, and not all of them 0.');
}

/** `0.3` or `30%`. */
export function parseChance(text: string): number {
  const [, digits, percent] = /^(\d+\.?\d*(?:e-\d+)?|\.\d+)\s*(%?)$/.exec(text.trim()) ?? [];
  const chance = Number(digits) / (percent ? 100 : 1);
  if (chance <= 1) return chance;
  throw new InvalidArgumentError('It takes a chance from 0 to 1, or a percentage such as 30%.');
}

// Larger than Life, R5,C0,M1,S34..58,B34..45,NM; Kellie Evans's 5,34,45,34,58; and HROT, R3,C2,S0,7-12,B8,12,N2.

import { OWN_CELL, type Span, sumInput } from '../../program/program';
import { MAX_TERMS, planSums, weightAt } from '../../program/sums';
import { describe } from '../../support/checks';
import type { Notation } from '../automaton';
import { wideAutomaton } from './automaton';
import { readNeighbourhood } from './neighbourhoods';

const EVANS = /^(\d+),(\d+),(\d+),(\d+),(\d+)$/;
const SPELLING =
  /^r(\d+),c(\d+),(?:m([01]),)?s([\d,.-]*),b([\d,.-]*)(?:,n(?:([^@w])|([@w])([\da-f]+)(?:,([\da-f]+))?([hl]?)))?$/;

/** Reads a list such as `0,7-12` or `34..58`, and joins the spans that touch. */
function readSpans(list: string, highest: number, refuse: (reason: string) => never): Span[] {
  const written = (list.match(/[^,]+/g) ?? []).map((item) => {
    const [, least, most = least] = /^(\d+)(?:(?:-|\.\.)(\d+))?$/.exec(item) ?? [];
    if (!(+least <= +most && +most <= highest)) {
      refuse(`counts ${describe(item)}; it takes a count or a rising span, from 0 to ${highest}`);
    }
    return [+least, +most];
  });
  const spans: [number, number][] = [];
  for (const [least, most] of written.sort(([a], [b]) => a - b)) {
    const last = spans.at(-1);
    if (last && least <= last[1] + 1) last[1] = Math.max(last[1], most);
    else spans.push([least, most]);
  }
  return spans;
}

export const readWideRule: Notation = (text, refuse) => {
  const plain = text.toLowerCase().replace(/\s/g, '').replace(EVANS, 'r$1,c0,m1,s$4..$5,b$2..$3');
  if (!/^r\d+,/.test(plain)) return;
  const [, range, stateCount, middle, survivalList, birthList, named, drawn, digits = '', byState, grid = ''] =
    SPELLING.exec(plain) ?? refuse('is not like R5,C0,M1,S34..58,B34..45,NM or R3,C2,S0,7-12,B8,12,N2');
  if (/\d\s+\d/.test(text)) refuse('has a space between digits; a list takes commas');

  const states = Math.max(+stateCount, 2);
  if (states > 256) refuse(`has ${states} states; it takes 2 to 256`);
  if (grid === 'l') refuse('has its own neighbourhood on a triangular grid, which runs only under NL');
  const letter = (named ?? drawn ?? 'm').toUpperCase();
  const stencil = readNeighbourhood(letter, digits, +range, refuse);
  if (byState && (letter !== 'W' || byState.length !== states)) {
    refuse(`has ${byState.length} state weights; NW takes one for each of its ${states} states, and N@ none`);
  }
  const stateWeights = new Int32Array(states);
  stateWeights.set([...(byState ?? '01')].map((digit) => Number.parseInt(digit, 16)));
  if (drawn && planSums(stencil).terms[0].length > MAX_TERMS) {
    refuse(`is too intricate; it takes up to ${MAX_TERMS} weights that are not 0, or as many changes down its columns`);
  }

  // Sums take the middle as the shape has it. Whatever else M asks for only moves the counts on which a cell survives.
  const ownMiddle = letter === 'W' || letter === 'G' ? 0 : weightAt(stencil, 0, 0);
  const extra = (middle === '1' && letter !== 'W' ? 1 : 0) - ownMiddle;
  const sum = sumInput(stencil, [stateWeights]);
  const highest = sum.least + sum.size - 1 + extra;
  const [birth, survival] = [birthList, survivalList].map((list) => readSpans(list, highest, refuse));
  if (middle && (birth.length !== 1 || survival.length !== 1)) {
    refuse('has M, so S and B take one span each; leave out M to give lists');
  }

  const spell = (spans: Span[]) =>
    spans.map(([least, most]) => (middle ? `${least}..${most}` : least < most ? `${least}-${most}` : least));
  const name = [
    `R${+range},C${middle && states === 2 ? 0 : states}`,
    middle && `M${middle}`,
    `S${spell(survival)},B${spell(birth)}`,
    (middle || letter !== 'M') && `N${letter}${digits}`,
    byState,
  ];
  const asValues = (spans: Span[], lowest: number) =>
    spans
      .map(([least, most]): Span => [Math.max(least - lowest, 0), Math.min(most - lowest, sum.size - 1)])
      .filter(([least, most]) => least <= most);
  const thrivesOn = [asValues(birth, sum.least), asValues(survival, sum.least + extra)] as const;
  const program = { states, inputs: [OWN_CELL, sum], body: { kind: 'ranges', thrivesOn } } as const;
  return wideAutomaton(name.filter(Boolean).join() + grid.toUpperCase(), program);
};

// The new block for each of the sixteen old ones, whose corners are worth 1, 2, 4 and 8: M0,8,4,… or MCell's MS,D0;8;4;…

import { plainTable } from '../../program/table';
import type { Notation } from '../automaton';
import { BLOCK_INPUTS, blockOf, tabulatedBlockAutomaton } from './automaton';

/** A table's index has the same four bits as these numbers, but north-west highest. */
const reversed = (bits: number) => ((bits & 1) << 3) | ((bits & 2) << 1) | ((bits & 4) >> 1) | (bits >> 3);

export const readMargolus: Notation = (text, refuse) => {
  const list = /^M(?:S, *D)?(\d+[,;][\d,; ]*)$/i.exec(text)?.[1];
  if (!list) return;
  const numbers = list.split(/[,;]/, 17).map((digits) => (digits.trim() ? Number(digits) : Number.NaN));
  if (numbers.length !== 16 || !numbers.every((number) => number < 16))
    refuse('is no Margolus rule, which takes sixteen numbers from 0 to 15');
  const blocks = numbers.map((number) => blockOf(number & 1, (number >> 1) & 1, (number >> 2) & 1, number >> 3));
  const body = plainTable(Int32Array.from(blocks, (_, index) => blocks[reversed(index)]));
  return tabulatedBlockAutomaton(`M${numbers}`, { states: 2, inputs: BLOCK_INPUTS, body, isBlock: true });
};

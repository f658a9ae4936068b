// Instructions on vectors. A number in a name is the width of the lanes that it takes, which are unsigned.

import { type Code, memoryAt } from './instructions';

const VECTOR = 0xfd;

export const load = (address: Code, offset = 0): Code => [address, VECTOR, 0x00, memoryAt(offset)];
export const store = (address: Code, value: Code, offset = 0): Code => [address, value, VECTOR, 0x0b, memoryAt(offset)];
/** One byte, into every lane and from the first. */
export const loadByte = (address: Code, offset = 0): Code => [address, VECTOR, 0x07, memoryAt(offset)];
export const storeByte = (address: Code, value: Code, offset = 0): Code => [
  address,
  value,
  VECTOR,
  0x58,
  memoryAt(offset),
  0,
];

export const constant = (bytes: readonly number[]): Code => [VECTOR, 0x0c, bytes];
/** Bytes 0 to 15 are `a`'s, and 16 to 31 are `b`'s. */
export const shuffle = (a: Code, b: Code, bytes: readonly number[]): Code => [a, b, VECTOR, 0x0d, bytes];
export const lane32 = (a: Code, lane: number): Code => [a, VECTOR, 0x1b, lane];

export const swizzle = (a: Code, b: Code): Code => [a, b, VECTOR, 0x0e];
export const splat8 = (a: Code): Code => [a, VECTOR, 0x0f];
export const splat16 = (a: Code): Code => [a, VECTOR, 0x10];
export const splat32 = (a: Code): Code => [a, VECTOR, 0x11];
export const equal8 = (a: Code, b: Code): Code => [a, b, VECTOR, 0x23];
/** These three take their lanes as signed. */
export const greater8 = (a: Code, b: Code): Code => [a, b, VECTOR, 0x27];
export const greater16 = (a: Code, b: Code): Code => [a, b, VECTOR, 0x31];
export const greater32 = (a: Code, b: Code): Code => [a, b, VECTOR, 0x3b];
export const equal32 = (a: Code, b: Code): Code => [a, b, VECTOR, 0x37];
export const not = (a: Code): Code => [a, VECTOR, 0x4d];
export const and = (a: Code, b: Code): Code => [a, b, VECTOR, 0x4e];
export const andNot = (a: Code, b: Code): Code => [a, b, VECTOR, 0x4f];
export const or = (a: Code, b: Code): Code => [a, b, VECTOR, 0x50];
export const xor = (a: Code, b: Code): Code => [a, b, VECTOR, 0x51];
export const select = (a: Code, b: Code, c: Code): Code => [a, b, c, VECTOR, 0x52];
export const anyTrue = (a: Code): Code => [a, VECTOR, 0x53];
export const countBits8 = (a: Code): Code => [a, VECTOR, 0x62];
export const topBits8 = (a: Code): Code => [a, VECTOR, 0x64];
export const narrow16 = (a: Code, b: Code): Code => [a, b, VECTOR, 0x65];
export const add8 = (a: Code, b: Code): Code => [a, b, VECTOR, 0x6e];
export const addSaturating8 = (a: Code, b: Code): Code => [a, b, VECTOR, 0x70];
export const subtract8 = (a: Code, b: Code): Code => [a, b, VECTOR, 0x71];
export const subtractSaturating8 = (a: Code, b: Code): Code => [a, b, VECTOR, 0x73];
export const min8 = (a: Code, b: Code): Code => [a, b, VECTOR, 0x77];
export const max8 = (a: Code, b: Code): Code => [a, b, VECTOR, 0x79];
export const addPairs8 = (a: Code): Code => [a, VECTOR, 0x7d];
export const addPairs16 = (a: Code): Code => [a, VECTOR, 0x7f];
export const narrow32 = (a: Code, b: Code): Code => [a, b, VECTOR, 0x85, 1];
export const widenLow8 = (a: Code): Code => [a, VECTOR, 0x89, 1];
export const widenHigh8 = (a: Code): Code => [a, VECTOR, 0x8a, 1];
export const add16 = (a: Code, b: Code): Code => [a, b, VECTOR, 0x8e, 1];
export const subtract16 = (a: Code, b: Code): Code => [a, b, VECTOR, 0x91, 1];
export const multiply16 = (a: Code, b: Code): Code => [a, b, VECTOR, 0x95, 1];
export const topBits32 = (a: Code): Code => [a, VECTOR, 0xa4, 1];
export const widenLow16 = (a: Code): Code => [a, VECTOR, 0xa9, 1];
export const widenHigh16 = (a: Code): Code => [a, VECTOR, 0xaa, 1];
export const shiftLeft32 = (a: Code, b: Code): Code => [a, b, VECTOR, 0xab, 1];
export const shiftRightSigned32 = (a: Code, b: Code): Code => [a, b, VECTOR, 0xac, 1];
export const shiftRight32 = (a: Code, b: Code): Code => [a, b, VECTOR, 0xad, 1];
export const add32 = (a: Code, b: Code): Code => [a, b, VECTOR, 0xae, 1];
export const subtract32 = (a: Code, b: Code): Code => [a, b, VECTOR, 0xb1, 1];
export const multiply32 = (a: Code, b: Code): Code => [a, b, VECTOR, 0xb5, 1];
export const min32 = (a: Code, b: Code): Code => [a, b, VECTOR, 0xb7, 1];

/** Picks lanes from two vectors, numbered through both. How many there are tells their width. */
export function pick(a: Code, b: Code, lanes: readonly number[]): Code {
  const width = 16 / lanes.length;
  const bytes: number[] = [];
  for (const lane of lanes) for (let byte = 0; byte < width; byte++) bytes.push(lane * width + byte);
  return shuffle(a, b, bytes);
}

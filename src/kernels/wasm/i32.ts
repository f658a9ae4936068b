// Instructions on 32-bit numbers. Comparisons are signed; division and plain shifts are not.

import { type Code, memoryAt } from './instructions';

export const load = (address: Code, offset = 0): Code => [address, 0x28, memoryAt(offset)];
export const loadByte = (address: Code, offset = 0): Code => [address, 0x2d, memoryAt(offset)];
export const loadPair = (address: Code, offset = 0): Code => [address, 0x2f, memoryAt(offset)];
export const storePair = (address: Code, value: Code, offset = 0): Code => [address, value, 0x3b, memoryAt(offset)];
export const store = (address: Code, value: Code, offset = 0): Code => [address, value, 0x36, memoryAt(offset)];
export const storeByte = (address: Code, value: Code, offset = 0): Code => [address, value, 0x3a, memoryAt(offset)];

export const isZero = (a: Code): Code => [a, 0x45];
export const equal = (a: Code, b: Code): Code => [a, b, 0x46];
export const unequal = (a: Code, b: Code): Code => [a, b, 0x47];
export const less = (a: Code, b: Code): Code => [a, b, 0x48];
export const greater = (a: Code, b: Code): Code => [a, b, 0x4a];
export const atLeast = (a: Code, b: Code): Code => [a, b, 0x4e];
export const trailingZeros = (a: Code): Code => [a, 0x68];
export const add = (a: Code, b: Code): Code => [a, b, 0x6a];
export const subtract = (a: Code, b: Code): Code => [a, b, 0x6b];
export const multiply = (a: Code, b: Code): Code => [a, b, 0x6c];
export const divide = (a: Code, b: Code): Code => [a, b, 0x6e];
export const and = (a: Code, b: Code): Code => [a, b, 0x71];
export const or = (a: Code, b: Code): Code => [a, b, 0x72];
export const xor = (a: Code, b: Code): Code => [a, b, 0x73];
export const shiftLeft = (a: Code, b: Code): Code => [a, b, 0x74];
export const shiftRightSigned = (a: Code, b: Code): Code => [a, b, 0x75];
export const shiftRight = (a: Code, b: Code): Code => [a, b, 0x76];
export const atMostUnsigned = (a: Code, b: Code): Code => [a, b, 0x4d];

// The WebAssembly instructions that our kernels use, as functions from operands to code: here, and in i32 and v128.
// Opcodes are from the WebAssembly 2.0 core specification, section 5.4.

/** Bytes, nested as the expressions were. */
export type Code = number | readonly Code[];

/** A whole number in signed LEB128. Decoders take the same bytes for a count or an index, as it is never negative. */
export function leb128(value: number): Code {
  const low = value & 0x7f;
  return value >= -64 && value < 64 ? low : [low | 0x80, leb128(value >> 7)];
}

/** What follows a load's or a store's opcode: no promise of alignment, and an offset that is never negative. */
export const memoryAt = (offset: number): Code => [0, leb128(offset)];

export const int = (value: number): Code => [0x41, leb128(value)];

/** One of two values, without a branch. */
export const select = (condition: Code, ifTrue: Code, ifFalse: Code): Code => [ifTrue, ifFalse, condition, 0x1b];

export const returnWith = (value: Code): Code => [value, 0x0f];

export const drop = (value: Code): Code => [value, 0x1a];

const NO_RESULT = 0x40;
const ELSE = 0x05;
const END = 0x0b;

export const when = (condition: Code, ...body: Code[]): Code => [condition, 0x04, NO_RESULT, body, END];

export const either = (condition: Code, ifTrue: Code, ifFalse: Code): Code => when(condition, ifTrue, ELSE, ifFalse);

/** Runs the body, and again for as long as the condition then holds. */
export const doWhile = (condition: Code, ...body: Code[]): Code => [0x03, NO_RESULT, body, condition, 0x0d, 0, END];

export const whileLoop = (condition: Code, ...body: Code[]): Code => when(condition, doWhile(condition, body));

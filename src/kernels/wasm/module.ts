// Writes a WebAssembly module's bytes (core specification, section 5.5), and compiles it on the spot.

import { once } from '../../support/cache';
import * as i32 from './i32';
import { type Code, leb128 } from './instructions';
import * as v128 from './v128';

const I32 = 0x7f;
const V128 = 0x7b;
const HEADER = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

/** A parameter or local. As code, it is its value. */
export type Variable = readonly Code[] & {
  set(value: Code): Code;
  increase(amount: Code): Code;
};

export interface Locals {
  int(): Variable;
  vector(): Variable;
  /** Those of the module's functions, in order. */
  readonly names: readonly string[];
}

/** A function's body, given its locals and 32-bit parameters. Every function ends by leaving a 32-bit result. */
export type Definition = (locals: Locals, ...parameters: Variable[]) => Code;

/** The result of one of the module's own functions. */
export function call({ names }: Locals, name: string, ...operands: Code[]): Code {
  return [operands, 0x10, leb128(names.indexOf(name))];
}

function variable(index: number): Variable {
  const get = [0x20, leb128(index)];
  const set = (value: Code) => [value, 0x21, leb128(index)];
  return Object.assign(get, { set, increase: (amount: Code) => set(i32.add(get, amount)) });
}

function flatten(code: readonly Code[], bytes: number[] = []): number[] {
  for (let i = 0; i < code.length; i++) {
    const part = code[i];
    if (typeof part === 'number') bytes.push(part);
    else flatten(part, bytes);
  }
  return bytes;
}

const list = (items: readonly Code[]) => [leb128(items.length), items];
const sized = (code: readonly Code[]) => list(flatten(code));
const text = (name: string) => list([...name].map((character) => character.charCodeAt(0)));
const section = (id: number, items: readonly Code[]) => [id, sized(list(items))];

function compileFunction(define: Definition, names: readonly string[]): { type: Code; body: Code } {
  const parameters = Array.from({ length: define.length - 1 }, (_, index) => variable(index));
  const declarations: Code[] = [];
  const declare = (type: number) => () => variable(parameters.length + declarations.push([1, type]) - 1);
  const code = define({ int: declare(I32), vector: declare(V128), names }, ...parameters);
  return { type: [0x60, list(parameters.map(() => I32)), list([I32])], body: sized([list(declarations), code, 0x0b]) };
}

export type Exports<Name extends string | number> = Record<Name, (...parameters: number[]) => number>;

/**
 * Functions that can be linked to any number of memories. A module must say whether threads share its memory, so there
 * are two, each compiled when first needed. `names` is only for the type checker.
 */
export interface Module<Name extends string | number> {
  unshared(): WebAssembly.Module;
  shared(): WebAssembly.Module;
  readonly names?: Name;
}

/** The limits of an imported memory (threads proposal): no least size, and for a shared one the greatest that any has. */
const UNSHARED = [0, 0];
const SHARED = [3, 0, 0x80, 0x80, 4];

function moduleOf<Name extends string | number>(before: Uint8Array, after: Uint8Array): Module<Name> {
  const forMemory = (limits: Code) =>
    once(() => {
      // The one import is the memory, which needs no name.
      const start = flatten([[...before], section(2, [[text(''), text(''), 2, limits]])]);
      const bytes = new Uint8Array(start.length + after.length);
      bytes.set(start);
      bytes.set(after, start.length);
      return new WebAssembly.Module(bytes);
    });
  return { unshared: forMemory(UNSHARED), shared: forMemory(SHARED) };
}

export function compile<Name extends string | number>(definitions: Record<Name, Definition>): Module<Name> {
  const names = Object.keys(definitions) as (Name & string)[];
  const functions = names.map((name) => compileFunction(definitions[name], names));
  const types = functions.map(({ type }) => type);
  const indices = functions.map((_, index) => index);
  const exports = names.map((name, index) => [text(name), 0, index]);
  const bodies = functions.map(({ body }) => body);
  return moduleOf(
    new Uint8Array(flatten([HEADER, section(1, types)])),
    new Uint8Array(flatten([section(3, indices), section(7, exports), section(10, bodies)])),
  );
}

export function link<Name extends string | number>(
  memory: WebAssembly.Memory,
  isShared: boolean,
  module: Module<Name>,
): Exports<Name> {
  const compiled = isShared ? module.shared() : module.unshared();
  return new WebAssembly.Instance(compiled, { '': { '': memory } }).exports as Exports<Name>;
}

/** A page's policy reports every refusal, so we ask once. After this, a module that does not compile is our own fault. */
export const hasVectors = /* @__PURE__ */ once(() => {
  try {
    // WebKit's policy lets a module be compiled, and refuses only to run one.
    new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(HEADER)));
    return !!compile({ probe: (locals) => v128.anyTrue(locals.vector()) }).unshared();
  } catch {
    return false;
  }
});

// What every shader is given, and the means to write one.
//
// The board's size, its edges and a rule's tables are data, so that many simulations share one compiled shader.
// WGSL leaves open what an access out of bounds does, so none is made, even for a result that is then dropped.

import { decode } from '../../program/circuit';
import { getOrCreate } from '../../support/cache';
import type { Layout } from '../layout';

/** A workgroup has 128 invocations, which every device allows. A row of them is 32, so that it reads adjacent words. */
export const GROUP_COLUMNS = 32;
export const GROUP_ROWS = 4;
export const GROUP_SIZE = GROUP_COLUMNS * GROUP_ROWS;

/** The members of the uniform `field`, which stay the same throughout a run. */
export const FIELD_MEMBERS = [
  'width',
  'height',
  'depth',
  'margin',
  'stride',
  'origin',
  'planeWords',
  'inset',
  'outside',
  'wrapWidth',
  'wrapHeight',
] as const;

/**
 * A layout's numbers, and what a rule must know of the edges. A cell less than `inset` from the edge is not computed, but
 * given the code `outside`. `wrapWidth` and `wrapHeight` are a site's.
 */
export type Field = Record<(typeof FIELD_MEMBERS)[number], number>;

/** A rectangle of cells, without its right and bottom. */
export type Area = Record<'left' | 'top' | 'right' | 'bottom', number>;

/** The members of the uniform `job`, which each dispatch has to itself. */
export const JOB_MEMBERS = [
  // Its number within the submission, from 1, and the area to compute.
  ...['number', 'left', 'top', 'right', 'bottom'],
  // Whether the generation that is left is odd, how many to run, and the keys of its draws.
  ...['phase', 'generations', 'firstKey', 'secondKey'],
  // For running sums: the direction, the first plane of sums, and where the states' weights are, or −1 to sum sums.
  ...['dx', 'dy', 'plane', 'weights'],
] as const;

export type Job = Partial<Record<(typeof JOB_MEMBERS)[number], number>>;

/** The ways in which a shader takes a storage buffer. */
export const ACCESS = {
  words: ['read', 'u32'],
  numbers: ['read', 'i32'],
  ownWords: ['read_write', 'u32'],
  ownNumbers: ['read_write', 'i32'],
  atomics: ['read_write', 'atomic<u32>'],
} as const;

export interface Shader<Name extends string = string> {
  /** The storage buffers, by the names that the code has for them. */
  readonly buffers: Readonly<Record<Name, keyof typeof ACCESS>>;
  readonly code: string;
}

/** The code with its declarations. The bindings are `field`, `job`, and then the buffers in order. */
export function sourceOf({ buffers, code }: Shader): string {
  const struct = (members: readonly string[]) => `{ ${members.map((member) => `${member}: i32`).join(', ')} }`;
  const variables = Object.entries(buffers).map(([name, access]) => {
    const [mode, element] = ACCESS[access];
    return `var<storage, ${mode}> ${name}: array<${element}>`;
  });
  return lines(
    `struct Field ${struct(FIELD_MEMBERS)}`,
    `struct Job ${struct(JOB_MEMBERS)}`,
    ['var<uniform> field: Field', 'var<uniform> job: Job', ...variables].map(
      (variable, binding) => `@group(0) @binding(${binding}) ${variable};`,
    ),
    code,
  );
}

export function lines(...parts: (string | readonly string[])[]): string {
  return parts.flat().join('\n');
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, i) => i);
}

/** Statements in order, in which no expression is computed twice. */
export class Block {
  readonly statements: string[] = [];
  readonly #names = new Map<string, string>();

  /** The name of an expression's value. */
  let(expression: string): string {
    return getOrCreate(this.#names, expression, () => {
      const name = `v${this.#names.size}`;
      this.statements.push(`let ${name} = ${expression};`);
      return name;
    });
  }
}

/** The function `stateAt(x, y)`, for a cell of the board in the buffer `cells`. */
export function stateReader({ encoding, planes, cellBits, cellsPerWord }: Layout): string {
  const share = (plane: number) =>
    `(extractBits(cells[at + ${plane} * field.planeWords], shift, ${cellBits}u) * ${encoding ? decode(encoding, 1 << plane) : 1}u)`;
  return `
    fn stateAt(x: i32, y: i32) -> u32 {
      let at = field.origin + y * field.stride + x / ${cellsPerWord};
      let shift = u32(x % ${cellsPerWord} * ${cellBits});
      return ${range(planes).map(share).join(' | ')};
    }`;
}

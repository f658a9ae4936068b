// The public declarations only gain. At each release, copy dist/*.d.ts into data/declarations/<version>/.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { version } from '../package.json';
import { lostDeclarations } from './support/declarations';
import { ROOT } from './support/processes';

const RELEASES = join(ROOT, 'test/data/declarations');
const releases = readdirSync(RELEASES);

test('the declarations of this version are on record', () => expect(releases).toContain(version));

test.each(releases.flatMap((release) => readdirSync(join(RELEASES, release)).map((file) => [release, file])))(
  'nothing is lost that %s had in %s',
  (release, file) => {
    const path = join(ROOT, 'dist', file);
    const [released, current] = [join(RELEASES, release, file), path].map((each) => readFileSync(each, 'utf8'));
    expect(lostDeclarations(released, current, path)).toEqual([]);
  },
);

describe('the comparison', () => {
  const released = `
    type Edges = 'dead' | 'torus';
    interface RunOptions { edges?: Edges; seed?: number; }
    interface World<Count> { readonly count: Count; readonly kind: 'flat'; set(x: number, state?: number): void; }
    declare function run(world: World<number>, options?: RunOptions): number;
    declare function run(text: string): string;
    declare const patterns: { glider: string; gun: string };
    declare class Fault extends Error { readonly line: number; }
    interface Tag { play(): void; }
    declare const Tag: new () => Tag;
    export { type Edges, Fault, Tag, type RunOptions, type World, patterns, run };`;
  const lostBy = (from, to) => {
    expect(released).toContain(from);
    return lostDeclarations(released, released.replace(from, to), join(ROOT, 'dist/sample.d.ts'));
  };

  test.each([
    ["'torus'", "'torus' | 'sphere'"],
    ['seed?: number;', 'seed?: number | bigint; fast?: boolean;'],
    ['state?: number): void;', 'state?: number, options?: object): void; clear(): void;'],
    ['export {', 'declare function run(cells: number[]): void; declare const more: 1; export { more,'],
  ])('lets %s become %s', (from, to) => expect(lostBy(from, to)).toEqual([]));

  test.each([
    [', run }', ' }', 'run is gone'],
    ['declare function run(text: string): string;', '', 'run has changed'],
    [', options?: RunOptions', '', 'run has lost a parameter'],
    [" | 'torus'", '', 'Edges has changed'],
    ['seed?: number;', '', 'RunOptions.seed is gone'],
    ['seed?:', 'seed:', 'RunOptions.seed has changed'],
    ['seed?: number;', 'seed?: number; size: number;', 'RunOptions.size is new and required'],
    [', state?: number', '', 'World.set has lost a parameter'],
    ["'flat'", "'flat' | 'round'", 'World.kind has changed'],
    ['; gun: string', '', 'patterns has changed'],
    ['readonly line: number;', '', 'Fault has changed'],
    ['play(): void;', '', 'Tag.play is gone'],
  ])('finds the loss of %s', (from, to, loss) => expect(lostBy(from, to)).toEqual([loss]));
});

import type { Layers, PatternFormat } from 'flatlife';
import { naming, refuseAny } from '../errors';
import type { Input } from '../input/pattern';
import type { RuleChoice } from '../input/rule';
import { destinationOf, isSameFile } from '../output/files';
import type { WorldOptions } from '../start';

export interface RunOptions extends WorldOptions {
  generations?: bigint;
  show?: 'all' | 'ends' | 'last' | 'none';
  glyphs?: string;
  every?: bigint;
  stopWhen?: 'extinct' | 'settled';
  saveEach?: string;
  series?: string;
  byState?: boolean;
  output?: string;
  format?: PatternFormat;
  scale?: number;
  json?: boolean;
  threads?: number;
}

/** A run's options with their defaults, and what saving must know of its input. */
export interface Plan extends RunOptions {
  generations: bigint;
  every: bigint;
  /** The pattern's file, or the descriptor of standard input. */
  patternPath?: string | number | undefined;
  /** The text of a rule file that saved patterns must take along. */
  ruleFile?: string | undefined;
  /** The module that the rule came from, which they cannot take along. */
  ruleModule?: string | undefined;
  /** Whether the rule depends on chance, place or time. */
  varies?: boolean | undefined;
  layers?: Layers | undefined;
}

const STDIN = 0;

/** Only a pattern file may be saved over, and only by `-o`, which brings it up to date. */
function checkInputsSpared({ output, series }: RunOptions, input: Input | undefined, rulePath?: string): void {
  const [outputPlace, seriesPlace] = [output, series].map((name) => name && naming(name, () => destinationOf(name)));
  const overwrites = (place: typeof outputPlace, path: string | undefined) =>
    place !== undefined && path !== undefined && isSameFile(place, path === '-' ? STDIN : path);
  refuseAny(
    output && outputPlace === seriesPlace && '-o and --series name the same place',
    overwrites(seriesPlace, input?.path) && '--series would overwrite the pattern that it reads; give it another name',
    overwrites(seriesPlace, rulePath) && "--series would overwrite the rule's file; give it another name",
    overwrites(outputPlace, rulePath) && "-o would overwrite the rule's file; give it another name",
    input?.member && overwrites(outputPlace, input.path) && '-o would overwrite the zip file; give it another name',
  );
}

export function planOf(options: RunOptions, generations: bigint, input: Input | undefined, choice: RuleChoice): Plan {
  checkInputsSpared(options, input, choice.path);
  return {
    ...options,
    generations,
    every: options.every ?? 1n,
    patternPath: input?.path === '-' ? STDIN : input?.path,
    ruleFile: choice.travels ? choice.text : undefined,
    varies: choice.varies,
    layers: choice.layers,
    ruleModule: choice.isModule ? choice.path : undefined,
  };
}

export function writesKind({ output = '' }: RunOptions, extensions: string): boolean {
  return new RegExp(`\\.(${extensions})(\\.gz)?$`, 'i').test(output);
}

/** Refuses options that clash, or that would have no effect. */
export function checkRunOptions(options: RunOptions): void {
  const {
    output,
    saveEach,
    series,
    byState,
    json,
    show = 'none',
    every,
    format,
    scale,
    threads,
    engine = 'auto',
  } = options;
  const writes = (extensions: string) => writesKind(options, extensions);
  const takesStdout = (output === '-' && '-o') || (series === '-' && '--series');
  const hasFrames = show === 'all' || saveEach || series || writes('gif');
  refuseAny(
    [output, saveEach, series].includes('') && 'the name to save to is empty',
    byState && !series && '--by-state needs --series',
    takesStdout &&
      (json || show !== 'none') &&
      `${takesStdout} - takes standard output for itself: leave out --json and --show`,
    threads && engine !== 'auto' && '--threads chooses its own engine; leave out --engine',
    every === 0n && '--every is 0; it takes 1 or more',
    every && !hasFrames && '--every needs --show all, --save-each, --series or a GIF',
    format && !saveEach && (!output || writes('png|gif|scr|tap')) && '--format needs a pattern file: -o or --save-each',
    scale && !writes('png|gif') && '--scale needs -o with a .png or a .gif',
  );
}

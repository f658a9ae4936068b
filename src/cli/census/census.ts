import { randomBytes } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { type Census, mergeCensuses, type SoupSymmetry } from 'flatlife';
import { decodeFile } from '../../support/text';
import { faultIn, messageOf, naming, refuseAny } from '../errors';
import { labelOf, readBytes } from '../input/bytes';
import { chooseRule, type RuleOptions, ruleNamed, withoutGrid } from '../input/rule';
import { writeAside } from '../output/files';
import { toJson } from '../output/json';
import { Progress } from '../output/progress';
import { Interruption } from '../output/signals';
import { tableOf } from '../output/table';
import { hasReader, note, print, printable, quoted } from '../output/terminal';
import { type Search, ThreadedCensus } from './threads';

interface CensusCommandOptions extends RuleOptions {
  seed?: string;
  soups?: number;
  first?: number;
  symmetry?: SoupSymmetry;
  threads?: number;
  merge?: string[];
  json?: boolean;
}

export const DEFAULT_SOUPS = 10_000;
const MAX_UNRESOLVED_LISTED = 10;

/** One JSON value, or one on each line, as when the outputs of many runs are put together. */
function valuesIn(text: string): Census[] {
  try {
    return [JSON.parse(text)];
  } catch {
    return text.split('\n').flatMap((line, i) => {
      try {
        return line.trim() ? [JSON.parse(line)] : [];
      } catch {
        throw new Error(`line ${i + 1} is not JSON; --merge takes what census --json printed`);
      }
    });
  }
}

async function sumOfFiles(paths: readonly string[]): Promise<Census | undefined> {
  let sum: Census | undefined;
  let piped = '';
  for (const path of paths) {
    try {
      const text = decodeFile(await readBytes(path));
      if (path === '-') piped ||= text.trim();
      const parts = valuesIn(text);
      refuseAny(!parts.length && 'it is empty; --merge takes what census --json printed');
      sum = mergeCensuses(sum ? [sum, ...parts] : parts);
    } catch (error) {
      // What came down a pipe may be days of other machines' work, and is nowhere else.
      const saved = piped && writeAside('input.json', `${piped}\n`);
      const fault = faultIn(labelOf(path), error);
      throw saved ? new Error(`${fault.message}. Standard input is saved in ${saved}`) : fault;
    }
  }
  return sum;
}

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

function unresolvedInWords({ rule, symmetry, unresolved }: Census, ruleGiven = rule): string {
  if (!unresolved.length) return '';
  const listed = unresolved.slice(0, MAX_UNRESOLVED_LISTED).join(' ');
  const rest = unresolved.length > MAX_UNRESOLVED_LISTED ? ' … (--json lists all)' : '';
  const line = ['flatlife', 'analyse', `soup:${symmetry}:${unresolved[0]}`, '--rule', ruleGiven].map(quoted).join(' ');
  return `\n${unresolved.length} never settled: ${printable(listed)}${rest}\nTo look into one: ${printable(line)}\n`;
}

function inWords({ rule, symmetry, soups, objects }: Census): string {
  const total = objects.reduce((sum, { count }) => sum + count, 0);
  const heading = `${counted(soups, 'soup')} of ${rule} with symmetry ${symmetry}: ${counted(total, 'object')} of ${counted(objects.length, 'kind')}`;
  const rows = objects.map(({ count, name, apgcode, samples }) => [count, name ?? '', samples[0] ?? '', apgcode]);
  const table = rows.length ? `\n${tableOf([['count', 'name', 'first soup', 'apgcode'], ...rows])}` : '';
  return `${printable(heading)}\n${table}`;
}

/** Saves a census in a temporary folder, and returns the path if that worked. */
const saveAside = (result: Census) => writeAside('census.json', `${toJson(result)}\n`);

/** Prints a census, or saves it if the disk is full or nobody reads. */
function show(result: Census, { json, rule }: CensusCommandOptions): void {
  const whereItIs = () => {
    const saved = saveAside(result);
    return saved ? `The census is saved in ${saved}` : `Nor can the census be saved, so here it is: ${toJson(result)}`;
  };
  try {
    print(json ? `${toJson(result)}\n` : inWords(result) + unresolvedInWords(result, rule));
  } catch (error) {
    throw new Error(`standard output: ${messageOf(error)}. ${whereItIs()}`);
  }
  if (!hasReader()) note(`Standard output has closed. ${whereItIs()}`);
}

/** A table cannot be merged, and Ctrl-C ends a pipe's reader too, so what is done is always saved as well. */
function tellHowToGoOn(result: Census, rest: Search, options: CensusCommandOptions): void {
  const { rule, rules = [], json } = options;
  const saved = saveAside(result);
  const words = [
    ...['flatlife', 'census', '--seed', rest.seed, '--first', `${rest.first}`, '--soups', `${rest.soups}`],
    ...(rule === undefined ? [] : ['--rule', rule]),
    ...rules.flatMap((folder) => ['--rules', folder]),
    ...(saved ? ['--merge', saved] : ['--symmetry', result.symmetry]),
    ...(json ? ['--json'] : []),
  ];
  note(`stopped with ${counted(rest.soups, 'soup')} to do; to go on:`);
  note(words.map(quoted).join(' '));
}

async function searchOf(options: CensusCommandOptions, earlier: Census | undefined): Promise<Search> {
  if (earlier?.ruleDigest && options.rule === undefined)
    throw new Error(`what is merged ran under ${earlier.rule}, which is no built-in rule: add --rule with its file`);
  const { seed = `${randomBytes(6).toString('hex')}_`, soups = DEFAULT_SOUPS, first = 0 } = options;
  const { symmetry = earlier?.symmetry, rules = [] } = options;
  const choice =
    earlier && options.rule === undefined
      ? await ruleNamed(earlier.rule, undefined, rules)
      : await chooseRule(undefined, options);
  return { seed, soups, first, symmetry, rule: withoutGrid(choice), module: choice.isModule ? choice.path : undefined };
}

async function search(options: CensusCommandOptions, earlier: Census | undefined): Promise<void> {
  const asked = await searchOf(options, earlier);
  const { seed, first, soups } = asked;
  const threaded = new ThreadedCensus(asked, options.threads ?? availableParallelism());
  const withEarlier = (part: Census) => (earlier ? naming('--merge', () => mergeCensuses([earlier, part])) : part);
  // Another rule, or soups that were counted before, are better refused before the search than after it.
  if (soups) withEarlier({ ...threaded.done, soups, ranges: [{ seed, first, soups }] });
  if (options.seed === undefined) note(`seed ${seed}`);

  const progress = new Progress(soups);
  const started = performance.now();
  const interruption = new Interruption();
  const { signal } = interruption;
  const perSecond = (done: number) => Math.round((1000 * done) / (performance.now() - started));
  try {
    await threaded.run(signal, (done) => progress.show(done, `soups, ${perSecond(done)} a second`));
  } finally {
    const done = threaded.done.soups;
    const result = withEarlier(threaded.done);
    try {
      if (done || signal.aborted || !soups) show(result, options);
    } finally {
      if (done < soups && (done || signal.aborted))
        tellHowToGoOn(result, { ...asked, first: first + done, soups: soups - done }, options);
    }
  }
  await interruption.end();
}

export async function censusCommand(options: CensusCommandOptions): Promise<void> {
  const earlier = await sumOfFiles(options.merge ?? []);
  if (!earlier || options.soups !== undefined) return search(options, earlier);
  const idle = (['seed', 'first', 'rule', 'symmetry'] as const).find((name) => options[name] !== undefined);
  refuseAny(idle && `--${idle} is for a search; add --soups N to search as well as merge`);
  show(earlier, options);
}

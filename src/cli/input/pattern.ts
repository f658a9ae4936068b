import { existsSync, statSync } from 'node:fs';
import { type Pattern, parsePattern, patterns, soupPattern, soupSymmetries } from 'flatlife';
import { decodeFile } from '../../support/text';
import { faultIn } from '../errors';
import { note } from '../output/terminal';
import { gunzipped, labelOf, readBytes } from './bytes';
import { builtInName, type Member, withHeading, zippedRuleFile } from './rule-files';
import { isZip, memberPath, Zip } from './zip';

/** A pattern, and the places where its rule may be. */
export interface Input {
  readonly pattern: Pattern;
  /** The file that it was read from, which may be a zip file, or `-`. */
  readonly path?: string | undefined;
  readonly member?: Member | undefined;
}

export interface ReadOptions {
  keepHistory?: boolean;
  rule?: string | undefined;
}

/** Rules that have LifeHistory's states, so that to run one is to ask for them. */
const HISTORY_RULE = /(History|Super)(:[^:]*)?$/i;

const CODE_OR_ADDRESS = /^x[spq]\d+_\w*$|^(https?:\/\/)?[\w.]*catagolue[\w.]*\//;
const PATTERN_FILE = /\.(rle|mc|lif|life|cells|mcl|l)(\.gz)?$/i;
/** Rules, scripts, help and pictures. Golly takes any other member of a zip file for a pattern. */
const COMPANION_FILE = /\.(rule|table|tree|colors|icons|lua|py|pl|html?|txt|md|doc|pdf|png|gif|jpe?g|bmp)$|readme/i;
const RULE_IN_HEADER = /^[ \t]*(?:x *=.{0,80}rule *= *|#R )([\w-]+)(?=[\s:])/im;
const LONGEST_HEADER = 1 << 20;
const MAX_NAMES_LISTED = 12;

function onlyPatternIn({ paths: names }: Zip, label: string): string {
  const certain = names.filter((name) => PATTERN_FILE.test(name));
  const found = certain.length ? certain : names.filter((name) => !COMPANION_FILE.test(name));
  if (found.length === 1) return found[0];
  const shown = found.length ? found : names;
  const list = shown.slice(0, MAX_NAMES_LISTED).join(', ') + (shown.length > MAX_NAMES_LISTED ? ', …' : '');
  if (!found.length) throw new Error(`this zip file holds no pattern${list && `, only ${list}`}`);
  throw new Error(`this zip file holds ${found.length} patterns; choose one, as in ${label}/${found[0]}: ${list}`);
}

/** `loops.zip/demo/arm.mc` is a member of a zip file. */
function splitAtZip(argument: string): [path: string, member?: string] {
  const [, path, member] = /^(.*?\.zip)[/\\](.+)$/is.exec(argument) ?? [];
  return path && existsSync(path) && statSync(path).isFile() ? [path, memberPath(member)] : [argument];
}

/** `soup:ID` or `soup:SYMMETRY:ID`, without the `soup:`. */
function soupNamed(name: string): Pattern {
  const symmetry = soupSymmetries.find((each) => name.startsWith(`${each}:`));
  return soupPattern(symmetry ? name.slice(symmetry.length + 1) : name, { symmetry });
}

function patternNamed(argument: string): Pattern {
  if (argument.startsWith('soup:')) return soupNamed(argument.slice('soup:'.length));
  const simplified = (name: string) => name.toLowerCase().replace(/[-_ ]/g, '');
  const builtIn = Object.entries(patterns).find(([name]) => simplified(name) === simplified(argument));
  if (builtIn) return parsePattern(builtIn[1]);
  if (CODE_OR_ADDRESS.test(argument)) return parsePattern(argument);
  throw new Error(`no such file, and no such built-in pattern (${Object.keys(patterns).join(', ')})`);
}

/** A rule that was packed for a pattern outranks a built-in one of its name, and the reader knows that of an embedded one. */
async function patternIn(member: Member): Promise<Pattern> {
  const bytes = await gunzipped(await member.zip.read(member.path));
  const name = RULE_IN_HEADER.exec(decodeFile(bytes.subarray(0, LONGEST_HEADER)))?.[1];
  const namesake = name && builtInName(name) && (await zippedRuleFile(name, member));
  return parsePattern(namesake ? `${decodeFile(bytes)}\n${withHeading(namesake)}` : bytes);
}

async function open(argument: string): Promise<Input> {
  const [path, chosen] = splitAtZip(argument);
  let label = labelOf(argument);
  try {
    if (path !== '-' && !existsSync(path)) return { pattern: patternNamed(path) };
    const bytes = await readBytes(path);
    if (!chosen && !isZip(bytes)) return { pattern: parsePattern(bytes), path };
    const zip = await Zip.open(labelOf(path), bytes);
    const member = { zip, path: chosen ?? onlyPatternIn(zip, path === '-' ? 'FILE.zip' : path) };
    label = `${zip.label}/${member.path}`;
    return { pattern: await patternIn(member), path, member };
  } catch (error) {
    throw faultIn(label, error);
  }
}

/** A file, gzipped or zipped or not; `-` for standard input; a built-in name, an apgcode or a soup. It prints the reader's notes. */
export async function readPattern(argument: string, { keepHistory, rule = '' }: ReadOptions = {}): Promise<Input> {
  const input = await open(argument);
  const pattern = keepHistory || HISTORY_RULE.test(rule) ? input.pattern.asWritten : input.pattern;
  for (const text of pattern.notes) note(`${labelOf(argument)}: ${text}`);
  if (pattern.asWritten !== pattern && !rule)
    note(
      `${labelOf(argument)}: RLE and macrocell are saved with all its states; --keep-history shows and counts them too`,
    );
  return { ...input, pattern };
}
